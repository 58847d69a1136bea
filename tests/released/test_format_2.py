"""Save files of format 2, with every kind of saved thing. The JSON is what the game read from each."""

import json
import shutil
from contextlib import closing
from dataclasses import asdict

import pytest

from game.analysis.coach import Coach
from game.analysis.leaks import Leaks
from game.cabinet.cabinet import Ledger, Options
from game.cabinet.pin import Pin
from game.cabinet.takings import Takings
from game.modes import saved
from game.modes.calendar import Calendar
from game.modes.casino import Casino
from game.modes.course import progress as course
from game.modes.course import setup
from game.modes.practice import Practice
from game.modes.tour import Tour
from game.modes.tour.progress import Progress
from game.modes.tour.scores import BOARD, EARLIER_BOARD, HighScores
from game.modes.tour.weekly import WeeklyScores
from game.modes.versus import Versus
from game.rules import Move
from game.rules.course.steps import Step
from game.screens.tour.start import LastStart
from game.settings import Placement, Settings
from game.store import Store, database
from tests.store.playing import FIXTURES

DOCUMENTS = Settings, Placement, Progress, LastStart, setup.Options, Options, Ledger, Takings, Calendar, Pin
GAMES = {
    "desktop": [(Tour, "tour"), (Casino, "strip"), (Practice, "strip"), (Versus, "versus")],
    "cabinet": [(Tour, "tour+cabinet")],
}


def games_of(store, name):
    return [mode.load(key, store, Coach(inline=True)) for mode, key in GAMES[name]]


def game_facts(game):
    facts = {
        "bankroll": game.bankroll,
        "tally": asdict(game.tally),
        "cards": " ".join(game.round.cards),
        "actions": game.round.actions,
        "next_cards": " ".join(game.shoe.cards[::-1][:5]),
    }
    if isinstance(game, Tour):
        run = game.run
        facts |= {"build": run.build, "pockets": run.pockets, "journal": run.journal.as_dict()}
        facts["run"] = run.table, run.opponent, run.bank, run.minutes, run.multiplier, run.score
    elif isinstance(game, Practice):
        facts["marks"] = sorted([*cell, mark] for cell, mark in game.mastery().items())
    elif isinstance(game, Versus):
        facts["match"] = game.match.as_dict()
    return facts


def facts_of(store, name):
    leaks, weekly = Leaks(store), WeeklyScores(store)
    facts = {
        "documents": {kind.key: asdict(kind.load(store)) for kind in DOCUMENTS},
        "games": {game.mode: game_facts(game) for game in games_of(store, name)},
        "boards": {board: HighScores(store, board).top() for board in (BOARD, EARLIER_BOARD)},
        "weekly": sorted([*weekly.top(), *(score for _monday, score in weekly.winners())]),
        "tiers": HighScores(store).unlocked,
        "course": {step: asdict(course.Progress(store, "hi-lo")[step]) for step in Step},
        "leaks": leaks.ranked(),
        "rounds": {key: sum(1 for _round in store.rounds(key)) for key in store.games()},
        "last": saved.last_key(store),
        "set_aside": store.get(saved.SET_ASIDE),
    }
    return json.loads(json.dumps(facts, default=sorted))


def within(found, recorded):
    """What was found, without the keys that a later version has added."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: within(value, recorded[key]) for key, value in found.items() if key in recorded}
    return found


@pytest.mark.parametrize("name", GAMES)
def test_everything_opens_as_it_was_left_and_every_open_hand_plays_on(tmp_path, name):
    recorded = json.loads((FIXTURES / "save-format-2.json").read_text("utf-8"))[name]
    shutil.copy(FIXTURES / f"save-format-2-{name}.sqlite3", tmp_path / database.NAME)
    with closing(Store.open(tmp_path)) as store:
        assert within(facts_of(store, name), recorded) == recorded
        assert store.notice == ""
        for game in games_of(store, name):
            while not game.round.result:
                game.play(Move.STAND)
            game.close_round()
            assert game.tally.rounds == recorded["games"][game.mode]["tally"]["rounds"] + 1
