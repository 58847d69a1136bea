import os
import random
import signal
import subprocess
from contextlib import closing

import pytest

from game import words
from game.rules import CHIP, Bet, Move, parse_cards
from game.settings import Settings
from game.store import Store, database
from game.tables.catalogue import built_in
from tests.modes.damage import released
from tests.store.playing import MAIN, run_program, save_rounds, sit

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")


@pytest.fixture
def text(command):
    def text(answers, cards=None, *flags):
        """`answers` are separated by slashes."""
        stacked = ["--cards", cards] if cards else []
        ran = command("text", *stacked, *flags, typed=answers.replace("/", "\n") + "\n")
        assert ran.status == 0
        return ran

    return text


def test_a_round_from_greeting_to_goodbye(text, tmp_path):
    out = text("10/h/s/n", "AS TH AD 7C 6S").out
    told = [
        "the Strip table",
        "nothing is saved",
        "Bankroll: 1,000.",
        "Dealer: 10 of hearts, and a card face down.",
        "Your hand: ace of spades, ace of diamonds. Soft total 2 or 12, with 2 aces.",
        "You draw 6 of spades.",
        "The dealer turns over 7 of clubs.",
        "Your hand: Win. You win 10.",
        "Goodbye. Your final bankroll is 1,010.",
    ]
    assert sorted(told, key=out.index) == told
    assert out.index("7 of clubs") > out.rindex("Your move")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("answers", "cards", "bankroll"),
    [
        ("10/Y/J/H/N", "2S TH 3D 7C 4S 4D 5H", "1,010"),
        ("10/D", "6S 5H 5D TC 9S KH", "1,020"),
        ("10/p/ Stand /s", "9S 7H 9D TC TS TD", "1,020"),
        ("15/r", "TS TH 6D 9C", "992.50"),
        ("10/j", "TS AH 9D KC", "1,000"),
        ("10/n", "TS AH 9D KC", "990"),
        ("10/y", "AS AH KD 5C", "1,010"),
        ("20/s/j//s", "TS 9H TD 9C TS 9H TD 9C", "1,040"),
    ],
)
def test_every_answer(text, answers, cards, bankroll):
    out = text(answers, cards).out
    assert out.endswith(f"Your final bankroll is {bankroll}.\n")
    assert "Valid answers" not in out


def test_anything_else_is_asked_again_with_the_valid_answers(text):
    out = text("/ten/7.5/-5/4/501/nan/10/x//p/s/maybe/n", "TS 9H 9D 9C").out
    assert out.count("Type a whole number from 5 to 500") == 7
    assert out.count("Valid answers: Hit (h), Stand (s), Double (d), Surrender (r), Hint (?), Quit (q).") == 3
    assert "You can only split two cards of equal value." in out
    assert out.count("Another round?") == 2


@pytest.mark.parametrize("answers", ["Q", "10/q", "10/n/q", "10/n/s/q"])
def test_q_leaves_at_any_prompt(text, answers):
    out = text(answers + "/x/x", "TS AH TD 8C").out
    assert (out.count("Goodbye"), "Valid answers" in out) == (1, False)


def test_both_endings_say_goodbye_with_the_final_bankroll(text):
    won = text("50/s/y//s/y", "TS 9H TD 9C " * 2, "--table", "vienna").out
    assert won.endswith("reached the goal, and won.\nGoodbye. Your final bankroll is 200.\n")
    lost = text("50/s/y//s/y", "9S TH 9D TC " * 2, "--table", "vienna").out
    assert lost.endswith("you are broke.\nGoodbye. Your final bankroll is 0.\n")


def test_a_hint_plays_nothing_and_a_mistake_is_named(text):
    out = text("10/?/h", "TS 6H TD TC 5S").out
    assert "Hint: Stand." in out
    assert out.count("Your move") == 2
    assert "Coach:" in out


def test_a_round_from_the_window_is_shown_again_and_finished(text, tmp_path):
    with closing(Store.open(tmp_path)) as store:
        game = sit(store)
        game.shoe.stack(parse_cards("8S TH 7D 8S 9H TC TD 9D"))
        game.deal([Bet(10, 2), Bet(5)])
        game.play(Move.SPLIT)
    left, out = text("q").out, text("s/s/s/n").out
    for shown in left, out:
        assert (
            shown.index("Resuming")
            < shown.index("Hand 1: 8 of spades, 10 of diamonds")
            < shown.index("Your move")
        )
    assert "Perfect Pairs: Perfect pair. You win 50." in out
    assert "The whole round: You win 65." in out
    assert Store.read_only(tmp_path).get("last") == {"mode": "casino", "key": "strip"}


def test_changed_rules_do_not_share_the_plain_tables_bankroll(text, tmp_path):
    save_rounds(tmp_path, 9)
    assert "Bankroll: 1,000." not in text("q").out
    assert "Bankroll: 1,000." in text("q", None, "--set", "decks=2").out


@pytest.mark.parametrize("table", built_in())
def test_mashed_keys_at_any_table_repeat_for_a_seed(text, table):
    answers = "/".join(
        random.Random(1).choices(["5", "", "y", "s", "d", "p", "r", "?", "\x1b[A", "é"], k=120)
    )
    first, second = (text(answers, None, "--table", table, "--seed", 3).out for _ in range(2))
    assert first == second
    assert "You now have" in first
    assert first.replace("\n", "").isprintable()


def test_the_saved_language_holds_unless_the_flag_is_given(text, tmp_path):
    with closing(Store.open(tmp_path)) as store:
        store.put("settings", {"language": "sv"})
    for flags, language in ([], "sv"), (["--seed", 1], "sv"), (["--lang", "de"], "de"):
        text("q", None, *flags)
        assert words.language() == language


def test_colour_only_on_a_terminal_and_never_with_no_color(text, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("WT_SESSION", "1")
    for wish, coloured in ("", True), ("1", False):
        monkeypatch.setenv("NO_COLOR", wish)
        assert ("\x1b" in text("10/s", "TS 9H TD 9C").out) == coloured


def test_a_restored_backup_is_announced(text, tmp_path):
    save_rounds(tmp_path, 1)
    (tmp_path / database.NAME).write_text("junk")
    assert "backup is restored" in text("q").err


@posix_only
def test_a_full_disk_is_announced_and_play_goes_on(tmp_path):
    import resource

    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    ran = run_program("text", "--table", "stockholm", "--data-dir", tmp_path, typed="5\ns\n", preexec_fn=fill)
    assert (ran.returncode, ran.stderr.count(b"Not saving")) == (0, 1)
    assert b"You now have" in ran.stdout


def test_odd_encodings_and_undecodable_input_give_no_traceback():
    env = os.environ | {"PYTHONIOENCODING": "ascii:strict"}
    ran = run_program("text", "--seed", 1, "--table", "monte-carlo", typed=b"\xff\xfe\x00\n10\n?\n", env=env)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"Double on 9-11" in ran.stdout


@posix_only
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_a_signal_stops_it_cleanly(tmp_path, stop, status):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*MAIN, "text", "--data-dir", tmp_path], preexec_fn=as_in_a_terminal, **pipes
    ) as game:
        game.stdout.readline()
        game.send_signal(stop)
        assert (game.wait(30), game.stderr.read().strip()) == (status, b"")


def test_the_shuffle_is_announced_before_the_bet_is_asked(text):
    out = text("5/s/y/" * 5, "TS 9H TD 9C " * 5, "--set", "decks=1", "--set", "penetration=0.25").out
    rounds = out.split("Another round?")[:5]
    assert ["shuffles" in told for told in rounds] == [False] * 4 + [True]
    assert rounds[4].index("shuffles") < rounds[4].index("Your bet")


def test_a_released_game_that_stopped_just_before_its_shuffle(text, tmp_path):
    saved = released("tour-hand")["game:own:back-room"]
    cards = f"{saved['shoe']['cards']} {saved['shoe']['discards']}".split()
    saved["shoe"] |= {"discards": " ".join(cards[:80]), "cards": " ".join(cards[80:])}
    with closing(Store.open(tmp_path)) as store:
        store.put("game:downtown", saved)
    out = text("q", None, "--table", "downtown").out
    assert out.index("shuffles") < out.index("Bankroll: 1,029.")


@pytest.mark.parametrize(
    ("change", "typed", "mid_round", "left"),
    [
        ("goal = 2000", "", False, "50,000"),
        ("goal = 2000", "y\nyes\nn\n", False, "50,000"),
        ("goal = 2000", "\nq\n", False, "50,000"),
        ("goal = 2000", "s\ny\ny\n", True, "50,000"),
        ("goal = 2000", "NEW\n", False, "1,000"),
        ("min_bet = 60000\nmax_bet = 60000\nbankroll = 70000", "q\n", False, "50,000"),
        ("min_bet = 60000\nmax_bet = 60000\nbankroll = 70000", "s\ny\nnew\n", True, "70,000"),
    ],
)
def test_a_changed_table_takes_a_bankroll_only_at_the_word_new(
    command, tmp_path, change, typed, mid_round, left
):
    with closing(Store.open(tmp_path)) as store:
        game = sit(store, "own:mine")
        game.bankroll = 50_000 * CHIP
        game.shoe.stack(parse_cards("TS TH 9D 9C"))
        game.deal([Bet(5)]) if mid_round else game.save()
    file = tmp_path / "tables" / "mine.toml"
    file.parent.mkdir()
    file.write_text(change)
    out = command("text", "--table", "mine", typed=typed).out
    assert "This table has changed" in out and "Game over" not in out
    file.write_text("")
    assert f"Bankroll: {left}." in command("text", "--table", "mine").out


def test_an_unreadable_game_is_announced_once_and_kept(text, tmp_path):
    with closing(Store.open(tmp_path)) as store:
        store.put("game:strip", {"mode": "casino"})
    first, second = text("q"), text("q")
    assert "set aside" in first.err and "Bankroll: 1,000." in first.out and second.err == ""
    assert Store.read_only(tmp_path).get("set-aside") == [{"mode": "casino"}]


def test_a_row_that_pays_is_named_in_the_greeting_and_the_result(text):
    row = 'pays=[{name = "{0} %s", each = "7", adds = 1}]'
    out = text("10/h/n", "7S 9H 7D 8C 7H", "--set", row, "--set", "shoe=T=0").out
    assert "288 cards" in out and "{0} %s – On every win: 1 × the bet extra for each 7" in out
    assert "Your hand earns the bonus {0} %s: 3 × the bet extra.\nYour hand: Win. You win 40." in out


def with_settings(folder, **settings):
    with closing(Store.open(folder)) as store:
        Settings(**settings).save(store)


def test_the_grading_and_the_count_are_chosen_at_a_bet_and_saved(text, tmp_path):
    out = text("grading/9/3/count/4/q").out
    assert "Valid answers: The chart (1)" in out and "Graded by: Exact play." in out
    assert "Zen: running count 0" in out
    out = text("count/9/q").out
    assert "graded by: Exact play" in out and out.count("Zen: running count") == 1
    with closing(Store.open(tmp_path)) as store:
        assert Settings.load(store) == Settings(grading="exact", count=False, counted_by="zen")


def test_the_count_is_told_only_when_the_setting_is_on(text, tmp_path):
    assert "running count" not in text("10/s/n", "4S 5H 2D KC 9C").out
    with_settings(tmp_path, count=True, counted_by="zen")
    out = text("10/s/n", "4S 5H 2D KC 9C").out
    assert "Zen: running count 0, true count 0.0." in out and "Zen: running count +5, true count +0.8." in out


@pytest.mark.parametrize(
    ("grading", "hint", "coach"),
    [
        ("chart", "Hit", "The chart says Hit, though"),
        ("count", "Stand", "The chart says Hit, but at a count"),
    ],
)
def test_grading_and_the_edge_follow_the_settings(text, tmp_path, grading, hint, coach):
    with_settings(tmp_path, grading=grading)
    cards = "2S 4H 2D 4C 5S 5H 3S 6D 4D  TS 3H 2C 7C 9C"
    out = text("10/h/h/h/s/y/e/10/?/s/n", cards, "--table", "single-deck", "--set", "max_hands=1").out
    assert f"Hint: {hint}. {coach}" in out and f"Coach: {coach}" in out
    assert "Your exact edge with the cards left: +" in out and "Hi-Lo estimates +" in out


@pytest.mark.parametrize(
    ("file", "table", "flags"),
    [
        ("tables/mine.toml", "mine", []),
        ("tables/mine.toml", "Café", []),
        ("tables/mine.toml", "mine", ["--set", "6:5 H17"]),
        ("elsewhere.toml", "elsewhere.toml", []),
    ],
)
def test_a_saved_game_opens_when_its_file_is_refused(command, tmp_path, monkeypatch, file, table, flags):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tables").mkdir()
    (tmp_path / file).write_text(
        'name = "Café"\nbankroll = 777\nblackjack = "none"\ninsurance = false', "utf-8"
    )
    command("text", "--table", table, *flags, typed="10\ns\nq\n")
    sound = command("text", "--table", table, *flags, typed="q\n")
    (tmp_path / file).write_text('name = "Café"\nbankroll = 5000', "cp1252")
    refused = command("text", "--table", table, *flags, typed="q\n")
    assert (refused.status, refused.out) == (0, sound.out)
    assert "Your saved game goes on" in refused.err
    assert command("text", "--table", table, "--set", "decks=3").status == 2
    assert command("text", "--table", "another").status == 2
