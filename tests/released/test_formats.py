"""Save files of formats 2 and 3, with every kind of saved thing. The JSON is what the game read from each.

Those that are named `unordered` are of format 3 as it was before charms had an order.
"""

import json
import shutil
from contextlib import closing
from dataclasses import asdict, replace

import pytest

from game.analysis.coach import Coach
from game.analysis.leaks import Leaks
from game.analysis.systems.count_file import count_in
from game.cabinet.cabinet import Ledger, Options
from game.cabinet.pin import Pin
from game.cabinet.takings import Takings
from game.modes import saved
from game.modes.calendar import Calendar
from game.modes.casino import Casino
from game.modes.casino.plans import plan_at
from game.modes.course import progress as course
from game.modes.course import setup
from game.modes.practice import Practice
from game.modes.practice.record import PracticeRecord
from game.modes.tour import Tour, load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.saved_run import run_as_dict
from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, BOARDS, HighScores
from game.modes.tour.weekly import WeeklyScores
from game.modes.versus import Versus
from game.rules import CHIP, Move, Outcome
from game.rules.course.steps import Step
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.journal import Journal
from game.rules.tour.terms import Terms
from game.screens.plan.planner import PlanOptions
from game.screens.tour.bar.order_tip import TipsGiven
from game.screens.tour.menus.start import LastStart
from game.settings import Placement, Settings
from game.store import Store, database
from game.store.document import Document
from game.store.rounds import pack_rules
from tests.modes.damage import store_of
from tests.store.playing import FIXTURES

DESKTOP_DOCUMENTS = Settings, Placement, Progress, LastStart, setup.Options, PlanOptions, TipsGiven
DOCUMENTS = *DESKTOP_DOCUMENTS, Options, Ledger, Takings, Calendar, Pin
# Each game's name in the JSON, with its mode and key.
GAMES = {
    "desktop": {
        "tour": (Tour, "tour"),
        "casino": (Casino, "strip"),
        "practice": (Practice, "strip"),
        "versus": (Versus, "versus"),
        "challenge": (Tour, "tour+challenge"),
        "daily": (Tour, "tour+daily"),
        "switching": (Casino, "switchback"),
        "free": (Casino, "on-the-house"),
        "redoubled": (Casino, "own:twists"),
    },
    "cabinet": {"tour": (Tour, "tour+cabinet"), "drafting": (Versus, "versus+cabinet")},
}
UNORDERED = "3-unordered"
PRACTISED = "switchback", "on-the-house", "seville"
OWN_COUNT = count_in(
    "tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]\nred_tags = [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1]\nends_at = 2",
    "Mine",
)


def games_of(store, name):
    """Load the games that the file has. The older files lack some."""
    games = {label: mode.load(key, store, Coach()) for label, (mode, key) in GAMES[name].items()}
    return {label: game for label, game in games.items() if game}


def hand_facts(played):
    return [[hand.ranks, hand.stake, hand.free_stake, hand.doubles, hand.outcome] for hand in played.hands]


def round_facts(played):
    record = played.record
    again = record.replay()
    assert again.result.net == played.net
    return {
        "actions": record.actions,
        "hands": hand_facts(again),
        "net": played.net,
        "limit": record.terms and record.terms.limit,
        "take": record.terms and again.take,
        "draft": record.draft,
        "reds": played.reds,
        "bet_verdict": played.bet_verdict,
    }


def practice_facts(store, key):
    return saved.load(store, Practice.slot_of(key), lambda kept: PracticeRecord.from_saved(kept).as_saved())


def bet_figures(summary):
    return summary.bets, summary.good_bets, summary.bad_bets, summary.bet_risk


def game_facts(game):
    facts = {
        "bankroll": game.bankroll,
        "tally": asdict(game.tally),
        "cards": " ".join(game.round.cards),
        "actions": game.round.actions,
        "hands": hand_facts(game.round),
        "moves": game.round.legal_moves,
        "suits": [choice.position.unseen_suits for choice in game.choices],
        "next_cards": " ".join(game.shoe.cards[::-1][:5]),
    }
    if isinstance(game, Tour):
        facts |= {"pockets": game.run.pockets, "run": run_as_dict(game.run), "entry": game.entry.score}
        facts["terms"] = game.round.terms.as_dict()
    elif isinstance(game, Practice):
        facts["marks"] = sorted([*cell, mark] for cell, mark in game.mastery().items())
    elif isinstance(game, Versus):
        facts |= {"match": game.match.as_dict(), "draft": game.round.draft, "pickers": game.round.pickers}
    else:
        facts |= {"rules": json.loads(pack_rules(game.rules)), "bet_verdict": game.bet_verdict}
        facts["plan"] = plan_at(game.store, game.key, game.rules, OWN_COUNT)
        facts["standards"] = game.as_dict()["standards"]
    return facts


def facts_of(store, name):
    leaks, weeks = Leaks(store), [WeeklyScores(store, board) for board in (BOARD, BEFORE_SLEEVE)]
    facts = {
        "documents": {kind.key: asdict(kind.load(store)) for kind in DOCUMENTS},
        "games": {label: game_facts(game) for label, game in games_of(store, name).items()},
        "boards": {board: HighScores(store, board).top() for board in BOARDS},
        "weekly": sorted(
            score for weekly in weeks for score in (*weekly.top(), *dict(weekly.winners()).values())
        ),
        "tiers": HighScores(store).unlocked,
        "course": {step: asdict(course.Progress(store, "hi-lo")[step]) for step in Step},
        "leaks": leaks.ranked(),
        "rounds": {key: sum(1 for _round in store.rounds(key)) for key in store.games()},
        "latest": {key: list(map(round_facts, store.rounds(key, last=3))) for key in store.games()},
        "bets": {key: bet_figures(store.summary(key)) for key in store.games()},
        "practised": {key: practice_facts(store, key) for key in PRACTISED},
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


def _json_of(number):
    return json.loads((FIXTURES / f"save-format-{number}.json").read_text("utf-8"))


def recorded_of(number, name):
    """Format 2's run and last daily run change their form. `test_runs.py` holds what becomes of them."""
    recorded = _json_of(number)[name]
    if name == "desktop":  # It never stored a cabinet's options, so it gets today's defaults.
        del recorded["documents"][Options.key]
    if name == "desktop" and number == 2:
        for player in recorded["games"]["versus"]["match"]["players"]:  # The upgrade adds these up.
            player["expected"] = -round(player.pop("staked") * 0.004) - player.pop("mistakes")
    if number == UNORDERED:
        return _as_ordered(recorded, name)
    if number == 2:
        tour = recorded["games"]["tour"]
        table, _opponent, _bank, minutes, _multiplier, score = tour["run"]
        tour["run"] = {"table": table, "minutes": minutes, "score": score}
        tour["bankroll"] += -tour["bankroll"] % CHIP
        del tour["build"], tour["journal"], recorded["documents"][Progress.key]["daily"]
    return recorded


def _as_ordered(recorded, name):
    """Its charms and terms change their form. `test_unordered.py` holds what becomes of them."""
    tour = recorded if name == "bar" else recorded["games"]["tour"]
    del tour["run"]["build"]["charms"]
    if name != "bar":
        rows = tour["terms"]["rows"] + tour["terms"].pop("swap_rows")
        tour["terms"]["rows"] = sorted(rows, key=lambda row: "times" in row)
    return recorded


def _trebled(charm):
    effect = replace(charm.effect, pays=tuple(row.scaled(3) for row in charm.effect.pays))
    return replace(charm, effect=effect, grows=charm.grows.scaled(3), counts=3 * charm.counts)


@pytest.fixture
def _retuned(monkeypatch):
    """A saved run must not depend on the banks, prices and amounts that it was played under."""
    plan = load_plan()
    prices = {name: 3 * price for name, price in plan.prices.items()}
    charms = {name: _trebled(charm) for name, charm in plan.charms.items()}
    retuned = replace(plan, banks=[7 * bank for bank in plan.banks], prices=prices, charms=charms)
    monkeypatch.setattr("game.modes.tour.game.load_plan", lambda: retuned)


@pytest.mark.usefixtures("_retuned")
@pytest.mark.parametrize("number", [2, UNORDERED, 3])
@pytest.mark.parametrize("name", GAMES)
def test_everything_opens_as_it_was_left_and_every_open_hand_plays_on(tmp_path, name, number):
    recorded = recorded_of(number, name)
    shutil.copy(FIXTURES / f"save-format-{number}-{name}.sqlite3", tmp_path / database.NAME)
    with closing(Store.open(tmp_path)) as store:
        assert within(facts_of(store, name), recorded) == recorded
        assert store.notice == ""
        for label, game in games_of(store, name).items():
            while isinstance(game, Versus) and game.picking:
                game.pick(game.round.on_offer[0])
            while not game.round.result:
                game.play(
                    next(move for move in (Move.KEEP, Move.STAND, Move.HIT) if move in game.round.legal_moves)
                )
            game.close_round()
            assert game.tally.rounds == recorded["games"][label]["tally"]["rounds"] + 1


@pytest.mark.usefixtures("_retuned")
@pytest.mark.parametrize("number", [UNORDERED, 3])
def test_a_visit_to_the_bar_opens_as_it_was_left(number):
    document, recorded = _json_of(number)["bar"], recorded_of(number, "bar")
    tour = Tour.load("tour", store_of({"game:tour": document}), Coach())
    assert within(json.loads(json.dumps(tour.as_dict())), recorded)["run"] == recorded["run"]
    assert tour.bar.price(tour.run.visit.gift) == 0 < tour.bar.price(tour.run.visit.appraised)


def test_format_3_has_all_that_charms_starts_and_progress_can_save():
    desktop = recorded_of(3, "desktop")
    tours = [desktop["games"][label] for label in ("tour", "challenge", "daily")]
    for key in Terms._fields:
        assert any(tour["terms"][key] not in (0, "0", "", []) for tour in tours), key
    rows = [row for tour in tours for row in (*tour["terms"]["rows"], *tour["terms"]["saves"])]
    assert {key for row in rows for key in row} >= {"swapped", "margin", "sevens", "link"}
    held = [Held(*each) for tour in tours for each in tour["run"]["build"]["charms"]]
    assert all(any(getattr(each, key) for each in held) for key in Held._fields)
    assert all(any(tour["run"][key] for tour in tours) for key in ("count", "feats_before"))
    _, challenge, twist = (tour["run"]["setup"]["challenge"] for tour in tours)
    assert challenge in load_plan().challenges and twist in load_plan().twists
    assert [key for key in asdict(Progress()) if not desktop["documents"][Progress.key][key]] == []
    assert all(any(tour["run"]["journal"][key] for tour in tours) for key in asdict(Journal()))
    assert recorded_of(3, "cabinet")["documents"].keys() == {
        kind.key for kind in Document.__subclasses__() if kind.__module__.startswith("game.")
    }


def test_format_3_has_each_twist_and_a_plan_a_draft_and_a_limit():
    desktop, cabinet = recorded_of(3, "desktop"), recorded_of(3, "cabinet")
    games, drafting = desktop["games"], cabinet["games"]["drafting"]
    rules = games["switching"]["rules"] | games["free"]["rules"] | games["redoubled"]["rules"]
    assert rules.keys() >= {
        *("dealer_22", "twenty_one_wins", "blackjack_ties", "double_after_hit", "surrender_after_hit"),
        *("max_doubles", "rescue", "free_doubles", "free_splits", "switch", "pays"),
    }
    assert Move.SWITCH in games["switching"]["moves"] and any(games["redoubled"]["suits"])
    assert games["switching"]["plan"] and all(desktop["bets"]["switchback"])
    assert drafting["draft"][1] and drafting["pickers"] and games["tour"]["terms"]["limit"]

    rounds = [each for facts in (desktop, cabinet) for latest in facts["latest"].values() for each in latest]
    for part in "limit", "draft", "reds", "bet_verdict":
        assert any(each[part] for each in rounds), part
    hands = [hand for each in rounds for hand in each["hands"]]
    assert any(Move.SWITCH in each["actions"] for each in rounds)
    assert any(free for _ranks, _stake, free, _doubles, _outcome in hands)
    assert [2, Outcome.SURRENDER] in [hand[-2:] for hand in hands]  # It was redoubled and then rescued.
    sections = {cell[0].split("-")[0] for record in desktop["practised"].values() for cell in record["cells"]}
    assert sections >= {"switch", "free", "doubled"}
