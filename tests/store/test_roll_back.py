"""Rolling back leaves the store as it was at the last commit."""

from contextlib import closing

from game.rules import Bet, Round, Rules, Stack, parse_cards
from game.rules.record import Record
from game.store import SavedRound, Store


def a_round(cards):
    played = Round(Rules(), [Bet(10)], 100_000, Stack(parse_cards(cards)))
    return SavedRound("strip", 1.0, Record.of(played), played.result.net, ())


WIN, PUSH = a_round("AS 9H KD 7C"), a_round("AS KH KD AC")


def test_documents_that_were_put_twice_added_or_deleted_go_back(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        store.put("changed", 1)
        store.put("deleted", 1)
        store.commit()
        for key, value in ("changed", 2), ("changed", 3), ("deleted", None), ("added", 2), ("added", 3):
            store.put(key, value)
        store.roll_back()
        assert [store.get(key) for key in ("changed", "deleted", "added")] == [1, 1, None]
    assert [Store.read_only(tmp_path).get(key) for key in ("changed", "deleted", "added")] == [1, 1, None]


def test_a_round_that_was_rolled_back_is_in_neither_the_history_nor_the_statistics():
    store = Store()
    store.add_round(WIN)
    store.commit()
    store.add_round(WIN)
    store.roll_back()
    store.add_round(PUSH)
    store.commit()
    summary = store.summary("strip")
    assert [played.net for played in store.rounds()] == [WIN.net, 0]
    assert (summary.rounds, summary.net, summary.streak) == (2, WIN.net, 1)
