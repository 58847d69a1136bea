"""The Tour's rounds in the history, in `replay` and in the statistics."""

import csv
import io
import json
import random
from contextlib import closing

import pytest

from game.analysis.leaks import Leaks
from game.analysis.statistics import statistics
from game.screens.history import History
from game.screens.statistics import StatisticsPage
from game.store import Store
from tests.cli.conftest import command
from tests.tour.playing import PLAN, at_table, play, random_run, random_step, tour_of

__all__ = ["command"]

RULE = PLAN.dealers["heron"].rules["long"].text


def play_swaps(store):
    """At a boss's second bank: a swap to 20 that wins, and then a swap that is missed."""
    tour = at_table("devils-contract", dealer="heron", rule=("short", "long"), phase=1, store=store)
    won = play(tour, "T 9 6 8", "swap-second stand", sleeve="T")
    play(tour, "T 9 6 T", "stand", sleeve="A")
    return won.take


def replayed(command, folder, text):
    (folder / "rounds.jsonl").write_text(text, "utf-8")
    return command("replay", folder / "rounds.jsonl")


def test_history_and_replay_show_the_swap_the_bank_and_the_take(command, tmp_path):
    with closing(Store.open(tmp_path)) as store:
        take = play_swaps(store)
    history = command("history")
    line = history.lines[0]
    assert (line["actions"], line["terms"]["rule"]) == (["swap-second", "stand"], RULE)
    assert line["expect"] == {"net": 20, "bankroll": 1020, "take": take} and take > 20
    swapped, kept = replayed(command, tmp_path, history.out).lines
    assert swapped["sleeve"]["replaced"][0] == "6" and kept["sleeve"]["replaced"] is None
    assert (swapped["rule"], swapped["bank"], swapped["banks"], swapped["take"]) == (RULE, 2, 2, take)
    assert swapped["hands"][0]["counted"] == [
        {"name": "win", "take": 20},
        {"name": "devils-contract", "take": take},
    ]

    first, second, _missed = csv.DictReader(io.StringIO(command("history", "--csv").out))
    assert (first["move"], first["sleeve"], second["sleeve"]) == (
        "swap-second",
        swapped["sleeve"]["card"],
        "",
    )
    assert (first["rule"], first["bank"], first["take"], first["cell"]) == (RULE, "2", str(take), "")


def test_the_rounds_of_random_runs_all_replay(command, tmp_path):
    with closing(Store.open(tmp_path)) as store:
        for rng in map(random.Random, range(6)):
            tour = tour_of(random_run(rng), store=store)
            for _ in range(15):
                if not tour.ending:
                    random_step(tour, rng)
    history = command("history")
    ran = replayed(command, tmp_path, history.out)
    assert (ran.status, ran.err) == (0, "") and "swap-" in history.out
    assert [line["take"] for line in ran.lines] == [line["expect"]["take"] for line in history.lines]


@pytest.mark.parametrize(
    ("more", "error"),
    [
        ({"terms": {}}, None),
        ({"terms": []}, "bad-input"),
        ({"terms": {"sleve": True}}, "bad-input"),
        ({"terms": {"bank": "two"}}, "bad-input"),
        ({"terms": {"rows": [{"adds": -1}]}}, "bad-rules"),
        ({"terms": {}, "bets": [10, 10]}, "bad-bet"),
        ({"terms": {"sleeve": False}}, "illegal-action"),
        ({}, "illegal-action"),
    ],
)
def test_an_invented_round_with_a_swap(command, tmp_path, more, error):
    line = {"bets": [10], "cards": "TS 9H 6D 8C AH", "actions": ["swap-second"]} | more
    (result,) = replayed(command, tmp_path, json.dumps(line)).lines
    assert (result.get("error"), result.get("take")) == (error, None if error else 15)


def test_statistics_and_leaks_do_not_take_the_tour_for_a_plain_table():
    play_swaps(store := Store())
    figures, leaks = statistics(store, "tour"), Leaks(store)
    assert (figures.rounds, figures.moves, figures.good_moves) == (2, 3, 2)
    assert (figures.varied, figures.stakes) == (True, [])
    list(leaks.catch_up())
    assert leaks.ranked() == []


def test_the_window_shows_the_swap_the_bank_and_the_take(window):
    take = play_swaps(store := Store())
    game = window(store=store)
    game.navigator.push(history := History(game.navigator))
    game.wait(1)
    assert any(text.startswith("Swap the 6 was better") for text in game.texts)
    game.click("older")
    assert {"Swap the 6", "Bank 2 of 2", "Take", str(take)} <= set(game.texts)
    seen = []
    for _ in history.steps:
        game.click("step")
        seen += [[card.card.rank == "6" for card in hand.cards] for hand in history.tableau.hands]
    assert [False, True] in seen and seen[-1] == [False, False]
    game.navigator.push(StatisticsPage(game.navigator))
    assert "mistakes cost, in take" in map(str.lower, game.texts)
