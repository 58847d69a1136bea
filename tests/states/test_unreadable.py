"""What the player sees of a saved game that cannot be read."""

import pytest

from game.analysis.coach import Coach
from game.cabinet.cabinet import Cabinet
from game.log import LOG
from game.modes.saved import SET_ASIDE
from game.modes.tour import Tour
from game.states import Betting, PlayerTurn
from game.store.losses import Losses
from game.view.widgets.notices import draw_toast
from game.words import _
from tests.kiosk.panel import attracting, ledger, meters
from tests.modes.damage import MISSING, released, spoiled, store_of
from tests.view.faults import faults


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


@pytest.mark.parametrize("name", ["cabinet-tour", "cabinet-casino"])
def test_a_cabinet_gives_the_credit_back_for_a_game_that_was_lost(window, name):
    documents = released(name)
    del documents[f"game:{documents['cabinet']['game']['key']}"]
    game = window(store=store_of(documents), kiosk=True)
    assert attracting(game) and ledger(game).game is None
    assert ledger(game).credits == documents["cabinet"]["credits"] + 1
    assert meters(game)["credits_refunded"] == 1


def test_a_run_that_was_played_to_its_end_is_not_refunded_after_a_power_cut():
    store = store_of(released("cabinet-tour"))
    cabinet = Cabinet(store, Coach())
    credits = cabinet.ledger.credits
    cabinet.resume({"tour": Tour}).forget()
    again = Cabinet(store, cabinet.coach)
    assert again.resume({"tour": Tour}) is None and again.ledger.credits == credits


@pytest.mark.parametrize("language", ["en", "de", "sv"])
def test_the_longest_notice_of_a_recovery_is_shown_whole(window, language):
    game = window(language=language)
    keys = ["game:double-exposure", "summary:double-exposure", "operator", "cabinet"]
    losses = Losses(True, True, reshuffled=True, rounds=10_000, lost=keys, older=keys)
    cause = _("The save file was older than the last save and is kept as {file}.")
    notice = " ".join([cause.format(file="damaged-1.sqlite3"), *losses.sentences()])
    assert not faults(game, lambda: draw_toast(game.stage.canvas, notice))
    assert " ".join(piece.text for piece in game.stage.canvas.lettering) == notice
