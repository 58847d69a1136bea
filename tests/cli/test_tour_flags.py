"""The Tour's flags outside `text`, and its terms in `history` and `replay`."""

import json
from contextlib import closing

import pytest

from game.rules import Move
from game.rules.tour.run import Run
from game.rules.tour.setup import Setup
from game.store import Store
from tests.tour.playing import PLAN, at_table, deal

ROUND = {"bets": [10], "cards": "TS TH 8D 9C 2H", "actions": ["stand"]}


@pytest.fixture
def replay(command, tmp_path):
    def replay(text):
        (tmp_path / "rounds.jsonl").write_text(text, encoding="utf-8")
        return command("replay", tmp_path / "rounds.jsonl")

    return replay


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--challenge nothing", "the challenges are sevens-only"),
        ("--challenge stalemate --kiosk", "--kiosk does not go with --challenge"),
        ("--challenge stalemate --table strip", "--table does not go with --challenge"),
        ("--challenge stalemate edge", "--challenge does not go with edge"),
        ("simulate --guest singer", "--guest needs --tour"),
        ("simulate --tour --challenge stalemate --tier 2", "--tier does not go with --challenge"),
        ("simulate --tour --challenge stalemate --guest singer", "--guest does not go with --challenge"),
        (f"simulate --tour --tier {len(PLAN.tiers) + 1}", "invalid choice"),
    ],
)
def test_a_refusal_names_its_cause(command, flags, cause):
    ran = command(*flags.split())
    assert ran.status == 2 and cause in ran.err


@pytest.mark.parametrize(
    ("flags", "start"),
    [
        (["--guest", "The Twins", "--tier", len(PLAN.tiers)], ("twins", len(PLAN.tiers), "")),
        (["--challenge", "RUSH hour"], (PLAN.challenges["rush-hour"].guest, 1, "rush-hour")),
    ],
)
def test_bots_play_the_guest_the_tier_and_the_challenge(command, monkeypatch, flags, start):
    setups, new = [], Run.new
    monkeypatch.setattr(Run, "new", lambda plan, setup: setups.append(setup) or new(plan, setup))
    bot = "--bot", "random", "--shopping", "none"
    ran = command("simulate", "--tour", "--runs", 1, "--jobs", 1, "--seed", 1, "--json", *bot, *flags)
    assert [(each.guest, each.tier, each.challenge) for each in setups] == [start]
    assert ran.lines[0]["challenge"] == (start[2] or None)


@pytest.mark.parametrize("guest", ["singer", "twins", "colonel", "collector"])
def test_history_replays_with_links_and_saves(command, replay, tmp_path, guest):
    charms = "looking-glass", "ace-pin", "tape-measure", "piggy-bank", "periscope"
    with closing(Store.open(tmp_path)) as store:
        plan = PLAN.under(guest, 1)
        tour = at_table(*charms, "marked-card", store=store, plan=plan, setup=Setup(1, guest))
        tour.run.build = tour.run.build._replace(slots=6)
        for cards in "A T 9 8 9 T", "T T 8 9 8 T":
            deal(tour, cards)
            while tour.advice:
                tour.play(Move.STAND)
            tour.close_round()
    ran = replay(command("history").out)
    assert (ran.status, ran.err) == (0, "")
    won, saved = (line["hands"][0] for line in ran.lines)
    assert (won["counted"][1]["name"], won["counted"][1]["link"]) == ("looking-glass", "ace-pin")
    assert (saved["outcome"], saved["saved_by"]) == ("push", "tape-measure")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *[("stands_from", value) for value in (-1, 22, 1.5, True, "high")],
        *[("sleeve_card", value) for value in ("7H", 11, [], False)],
        *[("saves", value) for value in ("all", [1])],
        ("limit", -1),
        ("two_hands", "maybe"),
        ("swap_count", []),
    ],
)
def test_a_bad_term_is_named(replay, key, value):
    ran = replay(json.dumps(ROUND | {"terms": {key: value}}))
    assert ran.status == 1 and f"{key} cannot be" in ran.err


@pytest.mark.parametrize(("typed", "card"), [(7, "7H"), ("a", "AH"), ("10", "TH"), (" k ", "KH")])
def test_the_sleeves_rank_is_read_as_it_is_typed(replay, typed, card):
    ran = replay(json.dumps(ROUND | {"terms": {"sleeve_card": typed}}))
    assert ran.lines[0]["sleeve"]["card"] == card
