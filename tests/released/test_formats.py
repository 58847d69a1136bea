"""Save files of formats 2 and 3, with every kind of saved thing. The JSON is what the game read from each."""

import json
import shutil
from contextlib import closing
from dataclasses import asdict, replace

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
from game.modes.tour import Tour, load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.saved_run import run_as_dict
from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, BOARDS, HighScores
from game.modes.tour.weekly import WeeklyScores
from game.modes.versus import Versus
from game.rules import CHIP, Move
from game.rules.course.steps import Step
from game.screens.tour.start import LastStart
from game.settings import Placement, Settings
from game.store import Store, database
from tests.modes.damage import store_of
from tests.store.playing import FIXTURES

DOCUMENTS = Settings, Placement, Progress, LastStart, setup.Options, Options, Ledger, Takings, Calendar, Pin
GAMES = {
    "desktop": [(Tour, "tour"), (Casino, "strip"), (Practice, "strip"), (Versus, "versus")],
    "cabinet": [(Tour, "tour+cabinet")],
}


def games_of(store, name):
    return [mode.load(key, store, Coach()) for mode, key in GAMES[name]]


def game_facts(game):
    facts = {
        "bankroll": game.bankroll,
        "tally": asdict(game.tally),
        "cards": " ".join(game.round.cards),
        "actions": game.round.actions,
        "next_cards": " ".join(game.shoe.cards[::-1][:5]),
    }
    if isinstance(game, Tour):
        facts |= {"pockets": game.run.pockets, "run": run_as_dict(game.run), "entry": game.entry.score}
        facts["terms"] = game.round.terms.as_dict()
    elif isinstance(game, Practice):
        facts["marks"] = sorted([*cell, mark] for cell, mark in game.mastery().items())
    elif isinstance(game, Versus):
        facts["match"] = game.match.as_dict()
    return facts


def facts_of(store, name):
    leaks, weeks = Leaks(store), [WeeklyScores(store, board) for board in (BOARD, BEFORE_SLEEVE)]
    facts = {
        "documents": {kind.key: asdict(kind.load(store)) for kind in DOCUMENTS},
        "games": {game.mode: game_facts(game) for game in games_of(store, name)},
        "boards": {board: HighScores(store, board).top() for board in BOARDS},
        "weekly": sorted(
            score for weekly in weeks for score in (*weekly.top(), *dict(weekly.winners()).values())
        ),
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
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(within, found, recorded))
    return found


def recorded_of(number, name):
    """Format 2's run and last daily run change their form. `test_runs.py` holds what becomes of them."""
    recorded = json.loads((FIXTURES / f"save-format-{number}.json").read_text("utf-8"))[name]
    if name == "desktop":  # It never stored a cabinet's options, so it gets today's defaults.
        del recorded["documents"][Options.key]
        for player in recorded["games"]["versus"]["match"]["players"]:  # The upgrade adds these up.
            if "staked" in player:
                player["expected"] = -round(player.pop("staked") * 0.004) - player.pop("mistakes")
    if number == 2:
        tour = recorded["games"]["tour"]
        table, _opponent, _bank, minutes, _multiplier, score = tour["run"]
        tour["run"] = {"table": table, "minutes": minutes, "score": score}
        tour["bankroll"] += -tour["bankroll"] % CHIP
        del tour["build"], tour["journal"], recorded["documents"][Progress.key]["daily"]
    return recorded


@pytest.fixture
def _retuned(monkeypatch):
    """A saved run must not depend on the banks and prices that it was played under."""
    plan = load_plan()
    prices = {name: 3 * price for name, price in plan.prices.items()}
    retuned = replace(plan, banks=[7 * bank for bank in plan.banks], prices=prices)
    monkeypatch.setattr("game.modes.tour.game.load_plan", lambda: retuned)


@pytest.mark.usefixtures("_retuned")
@pytest.mark.parametrize("number", [2, 3])
@pytest.mark.parametrize("name", GAMES)
def test_everything_opens_as_it_was_left_and_every_open_hand_plays_on(tmp_path, name, number):
    recorded = recorded_of(number, name)
    shutil.copy(FIXTURES / f"save-format-{number}-{name}.sqlite3", tmp_path / database.NAME)
    with closing(Store.open(tmp_path)) as store:
        assert within(facts_of(store, name), recorded) == recorded
        assert store.notice == ""
        for game in games_of(store, name):
            while isinstance(game, Versus) and game.picking:
                game.pick(game.round.on_offer[0])
            while not game.round.result:
                game.play(Move.STAND)
            game.close_round()
            assert game.tally.rounds == recorded["games"][game.mode]["tally"]["rounds"] + 1


@pytest.mark.usefixtures("_retuned")
def test_a_visit_to_the_bar_opens_as_it_was_left():
    recorded = recorded_of(3, "bar")
    tour = Tour.load("tour", store_of({"game:tour": recorded}), Coach())
    assert within(json.loads(json.dumps(tour.as_dict())), recorded)["run"] == recorded["run"]
    assert tour.bar.price(tour.run.visit.gift) == 0 < tour.bar.price(tour.run.visit.appraised)
