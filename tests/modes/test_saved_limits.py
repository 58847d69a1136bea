"""The versions of a saved game, and what a menu reads of one."""

import pytest

from game.modes import saved
from game.store import Store
from tests.modes.damage import released, store_of

LATEST = len(saved.UPGRADES) + 1


def format_1(**changes):
    return released("tour-offer")["game:tour"] | changes


@pytest.mark.parametrize("version", [0, LATEST + 1])
def test_there_is_no_version_before_the_first_or_after_the_latest(version):
    with pytest.raises(ValueError, match=f"no such version: {version}"):
        saved.upgraded({"version": version})
    assert saved.upgraded(saved.versioned({})) == {"version": LATEST}


def test_a_game_keeps_its_round_limit_and_its_good_moves():
    new = saved.upgraded(format_1(round_limit=12))
    assert (new["round_limit"], new["tally"]["good_moves"]) == (12, 26)
    assert saved.upgraded({"tally": {"sound_moves": 3}})["round_limit"] == 0


@pytest.mark.parametrize(("ending", "ended"), [(None, False), ("broke", True)])
def test_an_overview_reads_a_game_whose_starting_bankroll_no_longer_suits_its_table(ending, ended):
    store = store_of({"game:tour": format_1(ending=ending, rules={"name": "High", "min_bet": 5000})})
    assert saved.overview(store, "tour", ["tour"]) == ("tour", "tour", "High", 108_500, ended)
    assert saved.overview(store, "tour", ["casino"]) is None
    assert saved.take_notice(store) == (
        "A saved game could not be read. It is set aside in the save file; its history is kept."
    )
    assert saved.take_notice(store) == ""


def test_the_last_game_is_remembered_if_its_key_can_be_read():
    saved.mark_as_last(store := Store(), "casino", "strip")
    assert (saved.last_key(store), store.get("last")["mode"]) == ("strip", "casino")
    assert [saved.last_key(store_of({"last": wrong})) for wrong in ({"mode": "casino"}, ["key"])] == [
        None
    ] * 2
