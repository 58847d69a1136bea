"""A saved game is brought up to date, or set aside with a message."""

import random
from functools import partial

import pytest

from game.analysis.coach import Coach
from game.cabinet.cabinet import Cabinet
from game.modes import saved
from game.modes.casino import Casino
from game.modes.practice import Practice
from game.modes.tour import Tour
from game.rules import Bet, Move, Rules, parse_cards
from game.store import Store
from tests.modes.damage import MISSING, WRONG, paths, released, spoiled, store_of
from tests.store.playing import FirstMoveCoach, finish, play, saved_state, sit

COACH = FirstMoveCoach()
GAMES = {  # the released file, the slot, and how the game is opened
    "casino": ("cabinet-casino", "game:downtown+cabinet", partial(Casino.load, "downtown+cabinet")),
    "tour": ("tour-hand", "game:tour", lambda store, _coach: Tour.load("tour", store, Coach())),
    "practice": ("tour-hand", "practice:strip", partial(Practice.sit, "strip", Rules())),
}
FAULTS = [
    ((), [1]),
    ((), 0),
    (("version",), 99),
    (("version",), "2"),
    (("bankroll",), "many"),
    (("tally",), MISSING),
    (("round", "cards"), "AS"),
    (("choices",), [None] * 9),
]


@pytest.fixture(autouse=True)
def no_lessons(monkeypatch):
    """Or each Practice that is opened would work out a chart."""
    monkeypatch.setattr("game.modes.practice.game.plan_lessons", lambda rules: {})


def test_upgrades_run_in_order_from_the_saved_version():
    steps = [lambda game, step=step: {**game, "ran": game["ran"] + step} for step in "abc"]
    assert saved.upgraded({"ran": ""}, steps)["ran"] == "abc"
    ran = [saved.upgraded({"version": version, "ran": ""}, steps)["ran"] for version in (2, 3)]
    assert ran == ["bc", "c"]
    assert saved.upgraded(saved.versioned({"ran": ""}, steps), steps)["ran"] == ""
    for version in 0, 5:
        with pytest.raises(ValueError, match="no such version"):
            saved.upgraded({"version": version, "ran": ""}, steps)


@pytest.mark.parametrize(
    ("mode", "path", "wrong"),
    [
        *((mode, *fault) for mode in GAMES for fault in FAULTS),
        ("casino", ("mode",), "tour"),
        ("tour", ("mode",), "poker"),
        ("tour", ("run", "perks", 0), "renamed"),
        ("tour", ("run_version",), 99),
        ("tour", ("choices",), []),
        ("tour", ("choices", 0, 0, "unseen"), [4]),
        ("tour", ("choices", 0, 0, "unseen", 0), -1),
        ("practice", ("marks", 0, 3), "forgotten"),
    ],
)
def test_an_unreadable_game_is_kept_aside_and_told_of_once(mode, path, wrong):
    name, slot, load = GAMES[mode]
    document = spoiled(released(name)[slot], path, wrong)
    store = store_of({slot: document})
    game = load(store, COACH)
    assert game is None or (game.round, game.mastery()) == (None, {})
    assert (store.get(slot), store.get(saved.SET_ASIDE)) == (None, [document])
    assert "set aside" in saved.take_notice(store) and not saved.take_notice(store)


def test_the_latest_games_that_were_set_aside_are_kept():
    store = Store()
    for number in range(60):
        store.put("game:strip", number)
        sit(store)
    assert store.get(saved.SET_ASIDE) == list(range(10, 60))


@pytest.mark.parametrize("mode", GAMES)
def test_whatever_field_is_spoiled_the_game_plays_on_or_is_set_aside(mode):
    name, slot, load = GAMES[mode]
    whole, rng, outcomes = released(name)[slot], random.Random(1), set()
    store = Store()
    for path in paths(whole):
        if path[:1] == ("run",) or (mode == "practice" and path[:1] not in [("marks",), ("round",)]):
            continue
        store.put(slot, spoiled(whole, path, rng.choice(WRONG[2:] if not path else WRONG)))
        game = load(store, COACH)
        aside = bool(saved.take_notice(store))
        outcomes.add(aside)
        assert aside == (store.get(slot) is None), path
        if not aside and game.round:
            assert game.last_bets == game.round.bets, path
            finish(game)
            assert game.tally.rounds == store.get(slot)["tally"]["rounds"], path
    assert outcomes == {True, False}


def test_the_coach_is_asked_what_it_was_asked_before_the_game_was_saved():
    store = Store()
    game = sit(store)
    game.shoe.stack(parse_cards("8S AH 8D 7C 3S 2D 4C 5C"))
    game.deal([Bet(10)])
    for move in Move.DECLINE, Move.SPLIT, Move.DOUBLE:
        game.play(move)
        game.take_aid()
    again = sit(store)
    assert [choice[:4] for choice in again.choices] == [choice[:4] for choice in game.choices]
    assert (again.position, again.aided) == (game.position, True)


def test_a_game_between_rounds_comes_back_whole():
    store = Store()
    game = sit(store)
    game.round_limit = 20
    play(game, 3, (Bet(10, 1), Bet(5)))
    again = sit(store)
    assert (again.last_bets, again.round_limit, again.tally) == (game.last_bets, 20, game.tally)
    assert saved_state(again) == saved_state(game)


def test_a_cabinet_refunds_in_the_commit_that_sets_the_game_aside():
    documents, slot = released("cabinet-casino"), GAMES["casino"][1]
    store = store_of({**documents, slot: spoiled(documents[slot], ("tally",), MISSING)})
    cabinet, commit, committed = Cabinet(store, COACH), store.commit, set()
    store.commit = lambda: committed.add((store.get(slot), store.get("cabinet")["credits"])) or commit()
    assert cabinet.resume({"casino": Casino}) is None
    assert committed == {(None, documents["cabinet"]["credits"] + 1)}
