import json
import random
import re
from contextlib import closing

import pytest

from game.cli.inputs.json_input import MAX_LINE
from game.store import Store
from game.tables.catalogue import built_in
from tests.rules.dealing import random_bets, random_rules
from tests.store.playing import FIXTURES, play, run_program, sit

CASES = [json.loads(line) for line in (FIXTURES / "rounds.jsonl").read_text().splitlines()]
WIN = {"id": "a", "bets": [10], "cards": "TS 9H TD 9C", "actions": ["stand"]}


@pytest.fixture
def replay(command, tmp_path):
    def replay(*lines, flags=(), encoding="utf-8", ending="\n"):
        texts = (line if isinstance(line, str) else json.dumps(line, ensure_ascii=False) for line in lines)
        (tmp_path / "rounds.jsonl").write_bytes(ending.join(texts).encode(encoding))
        return command("replay", tmp_path / "rounds.jsonl", *flags)

    return replay


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_a_recorded_case(replay, case):
    ran = replay(case)
    assert (ran.status, ran.err) == (0, "")
    assert {key: ran.lines[0][key] for key in case["expect"]} == case["expect"]


def test_the_whole_result(replay):
    line = {"id": "a", "bankroll": 100, "bets": [10], "cards": "AS TD AH TC KS 8D", "actions": ["split"]}
    hands = [
        {"cards": "AS KS", "total": 21, "outcome": "win"},
        {"cards": "AH 8D", "total": 19, "outcome": "lose"},
    ]
    dealer = {"cards": "TD TC", "total": 20}
    assert replay(line).lines == [
        {"id": "a", "net": 0, "bankroll": 100, "game_over": None, "dealer": dealer, "hands": hands}
    ]


BAD = {
    "bad-input": [
        *("{", "[]", "null", '{"bets": [NaN]}', '{"bets": [1e999]}', "[" * 100_000, "9" * 5000),
        '{"bets": [10], "Bets": [20]}',
        *({"bets": 10}, {"bets": [True]}, {"bets": ["ten"]}, {"bets": [{"mane": 10}]}, {"bets": None}),
        *({"cards": "XX"}, {"cards": 5}, {"actions": "stand"}, {"actions": [1]}, {"action": []}),
        *({"bankroll": -1}, {"bankroll": 10.001}, {"bankroll": []}, {"rules": []}, {"table": 1}),
        *({"expect": 10}, {"id": [1]}),
    ],
    "bad-rules": [
        {"table": "nowhere"},
        {"rules": {"decks": 9}},
        {"rules": {"deck": 1}},
        {"rules": {"goal": 9}},
    ],
    "bad-bet": [
        *({"bets": []}, {"bets": [10.5]}, {"bets": [1e30]}, {"bets": [10] * 4}, {"bets": [{"pairs": 5}]}),
        *({"bankroll": 9.99}, {"table": "single-deck", "bets": [{"main": 10, "pairs": 1}]}),
    ],
    "illegal-action": [{"actions": ["fold"]}, {"actions": ["stand", "stand"]}, {"actions": ["insure"]}],
    "incomplete": [{"cards": "TS 9H"}, {"cards": ""}, {"actions": []}, {"actions": ["hit"]}],
}


@pytest.mark.parametrize("kind", BAD)
def test_a_line_that_cannot_be_played_gives_its_kind_and_the_next_is_played(replay, kind):
    ran = replay(*(line if isinstance(line, str) else WIN | line for line in BAD[kind]), WIN)
    assert [line.get("error") for line in ran.lines] == [kind] * len(BAD[kind]) + [None]
    assert (ran.status, len(ran.err.splitlines())) == (1, len(BAD[kind]))


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        ({"net": 10.0, "game_over": None, "dealer": {"total": 18}, "hands": [{"outcome": "win"}]}, 0),
        ({"Net": "10", "hands": [{"cards": "10♠, 10d", "outcome": "WIN"}]}, 0),
        ({"net": 9}, 1),
        ({"nett": 10}, 1),
        ({"error": "bad-bet"}, 1),
        ({"game_over": False}, 1),
        ({"hands": []}, 1),
        ({"dealer": {"cards": "9C 9H"}}, 1),
    ],
)
def test_the_status_says_whether_every_expectation_held(replay, expect, status):
    ran = replay(WIN | {"expect": expect}, WIN)
    assert (ran.status, ran.err.startswith("line 1: ")) == (status, bool(status))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n \n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_input_as_people_save_and_type_it(replay, encoding, ending):
    typed = {"ID": "é", "Table": "Monte Carlo", "Rules": {"Blackjack-Pays": "6 to 5"}, "bankroll": "1,000"}
    typed |= {"bets": [{"Main": "10"}], "cards": ["10s", "9h", "10d", "9c"], "actions": ["Stand"]}
    assert replay(typed, WIN, encoding=encoding, ending=ending) == replay(WIN | {"id": "é"}, WIN)


def test_a_line_over_a_megabyte_is_refused_and_the_next_is_played(replay):
    full = json.dumps(WIN).ljust(MAX_LINE)
    ran = replay(full, full + " ", "x" * (3 * MAX_LINE), WIN)
    assert ["1 MB" in line.get("message", "") for line in ran.lines] == [False, True, True, False]


def test_flags_lie_under_a_lines_own_table_and_rules(replay):
    blackjack = {"bets": [10], "cards": "AS 9H KD 7C"}
    lines = blackjack, blackjack | {"table": "strip"}, blackjack | {"rules": {"blackjack_pays": 3}}
    ran = replay(*lines, flags=["--table", "vienna", "--set", "blackjack_pays=2:1"])
    assert [line["bankroll"] for line in ran.lines] == [120, 1020, 130]


def test_a_given_bankroll_frees_the_goal_and_a_table_is_never_a_path(replay, tmp_path):
    (tmp_path / "mine.toml").touch()
    ran = replay(WIN | {"bankroll": 40, "rules": {"goal": 50}}, WIN | {"table": str(tmp_path / "mine.toml")})
    assert (ran.lines[0]["game_over"], ran.lines[1]["error"]) == ("goal", "bad-rules")


def test_a_missing_file_is_one_line_and_status_2(command, tmp_path):
    ran = command("replay", tmp_path / "absent")
    assert ran.status == 2
    assert re.fullmatch("midnight21: cannot read .*absent: .+\n", ran.err)


def test_history_piped_into_replay_checks_rounds_under_any_rules(command, tmp_path):
    rng = random.Random(1)
    with closing(Store.open(tmp_path)) as store:
        for key, rules in [*built_in().items(), *((f"own:{n}", random_rules(rng)) for n in range(30))]:
            for _ in range(3):
                game = sit(store, key, rules, rng.random())
                play(game, 1, random_bets(rng, rules, game.bankroll))
    history = command("history")
    assert all({"bankroll", "bets", "cards", "actions", "expect"} <= set(line) for line in history.lines)
    checked = run_program("replay", "-", typed=history.out)
    assert (checked.returncode, len(checked.stdout.splitlines())) == (0, 3 * (len(built_in()) + 30))
    assert command("history", "--last", 2).lines == history.lines[-2:]
    assert [line["id"] for line in command("history", "--table", "Downtown").lines] == [4, 5, 6]
