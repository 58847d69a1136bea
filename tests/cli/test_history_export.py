"""What `history` hands to a spreadsheet and to `replay`."""

import csv
import io
import json
import os
from contextlib import closing
from decimal import Decimal

import pytest

from game.rules import Bet, Move, Rules, parse_cards
from game.settings import Settings
from game.store import Store
from tests.store.playing import run_program, sit


def win_a_round(folder, rules=Rules(), bankroll=100_000, counted_by="hi-lo"):  # noqa: B008
    """The move is made with 7, 5 and 6 in sight: Hi-Lo counts 2, and Zen 5."""
    with closing(Store.open(folder)) as store:
        Settings(counted_by=counted_by).put(store)
        game = sit(store, rules=rules)
        game.bankroll = bankroll
        game.shoe.stack(parse_cards("7S 6H 5D TC TS"))
        game.deal([Bet(10)])
        game.play(Move.STAND)
        game.close_round()


def test_the_csv_is_utf_8_under_a_windows_code_page(tmp_path):
    win_a_round(tmp_path, Rules(name="Café 上海"))
    ran = run_program(
        "history", "--csv", "--data-dir", tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert '"Café 上海"' in ran.stdout.decode("utf-8")


def test_the_csv_has_the_chosen_count_and_the_result(command, tmp_path):
    def row(*flags):
        (only,) = csv.DictReader(io.StringIO(command("history", "--csv", *flags).out))
        return [only[key] for key in ("count", "true_count", "outcome", "net")]

    win_a_round(tmp_path, counted_by="zen")
    assert row() == ["Zen", "0.8", "win", "10"]
    assert row("--count", "hi-lo") == ["Hi-Lo", "0.3", "win", "10"]


def test_a_round_saved_with_only_hi_lo_counts_says_so(command, tmp_path):
    win_a_round(tmp_path, counted_by="zen")
    with closing(Store.open(tmp_path)) as store:
        store.add_round(next(store.rounds())._replace(unseen=(), true_counts=(0.3,)))
        store.commit().result()
    rows = csv.DictReader(io.StringIO(command("history", "--csv").out))
    assert [(row["count"], row["true_count"]) for row in rows] == [("Zen", "0.8"), ("Hi-Lo", "0.3")]


@pytest.mark.parametrize("bankroll", [10**15 + 1, 10**18 + 7, 10**20, 10**110 + 33])
def test_a_huge_bankroll_replays_to_the_hundredth(command, tmp_path, bankroll):
    win_a_round(tmp_path, bankroll=bankroll)
    (tmp_path / "history.jsonl").write_text(command("history").out)
    ran = command("replay", tmp_path / "history.jsonl")
    assert (ran.status, ran.err) == (0, "")
    assert json.loads(ran.out, parse_float=Decimal)["bankroll"] == Decimal(f"{bankroll + 1000}e-2")
