"""What the player sees of a saved game that cannot be read."""

import pytest

from game.app import LOG
from game.modes.saved import SET_ASIDE
from game.states import Betting, PlayerTurn
from tests.kiosk.panel import attracting, ledger, meters
from tests.modes.damage import MISSING, released, spoiled, store_of


def told(game):
    return "could not be read" in " ".join(game.texts)


@pytest.mark.parametrize(
    ("path", "wrong", "clicks"),
    [
        (("run", "perks", 0), "renamed", ["continue"]),
        (("mode",), "poker", []),
        (("mode",), "practice", []),
        ((), "junk", []),
    ],
)
def test_the_title_says_so_and_offers_it_no_more(window, path, wrong, clicks):
    documents = released("tour-hand")
    run = spoiled(documents["game:tour"], path, wrong)
    game = window(store=store_of({"game:tour": run, "last": documents["last"]}))
    game.click(*clicks)
    assert told(game) and "Continue" not in game.texts
    assert game.navigator.store.get(SET_ASIDE) == [run]


def test_a_table_whose_game_is_unreadable_opens_with_a_new_bankroll(window):
    game = window(table="strip", store=store_of({"game:strip": {"mode": "casino"}}))
    assert told(game) and isinstance(game.state, Betting)


@pytest.mark.parametrize("last", ["junk", {"mode": "tour"}, {"mode": 1, "key": [1]}])
def test_a_spoiled_note_of_the_last_game_loses_no_game(window, last):
    store = store_of({"game:strip": released("cabinet-casino")["game:downtown+cabinet"], "last": last})
    game = window(store=store)
    game.click("continue")
    assert isinstance(game.state, PlayerTurn) and store.get(SET_ASIDE) is None


@pytest.mark.parametrize(
    ("name", "path", "wrong"),
    [("cabinet-tour", ("run",), MISSING), ("cabinet-casino", ("mode",), "poker"), ("cabinet-casino", (), [])],
)
def test_a_cabinet_says_so_and_gives_the_credit_back(window, tmp_path, name, path, wrong):
    documents = released(name)
    slot = f"game:{documents['cabinet']['game']['key']}"
    documents[slot] = spoiled(documents[slot], path, wrong)
    game = window(store=store_of(documents), kiosk=True)
    assert told(game) and attracting(game) and not (tmp_path / LOG).exists()
    assert (ledger(game).credits, meters(game)["credits_refunded"]) == (
        documents["cabinet"]["credits"] + 1,
        1,
    )
    assert game.navigator.store.get(SET_ASIDE) == [documents[slot]]
