import csv
import io
import json
from contextlib import closing
from datetime import date

from game.cli import main
from game.modes.tour.boards import WEEK, WINNERS, all_boards, delete_score
from game.modes.tour.scores import BOARD, HighScores, Score
from game.modes.tour.weekly import WeeklyScores
from game.states import GameOver
from game.store import Store
from tests.kiosk.panel import BUTTON_1, BUTTON_2, START, WIN, pass_time, sit_down, win_the_last_round


def sign(store, initials, points):
    score = Score(initials, points, 1, 1.0, "2026-05-06", 1, False)
    HighScores(store).add(score)
    WeeklyScores(store).add(score)


def names(store, board):
    return [score.initials for score in all_boards(store)[board]]


def test_the_week_turns_on_monday_at_the_days_end_and_its_winner_is_kept(clock):
    store = Store()
    clock("2026-05-11 03:59")
    sign(store, "TWO", 20)
    sign(store, "ONE", 30)
    assert (names(store, WEEK), names(store, WINNERS)) == (["ONE", "TWO"], [])
    clock("2026-05-11 04:00")
    assert (names(store, WEEK), names(store, BOARD)) == ([], ["ONE", "TWO"])
    sign(store, "NEW", 5)
    clock("2026-08-01 12:00")  # after weeks switched off
    winners = [(monday, score.initials) for monday, score in WeeklyScores(store).winners()]
    assert winners == [(date(2026, 5, 11), "NEW"), (date(2026, 5, 4), "ONE")]
    clock("2026-05-10 12:00")  # set back
    assert (names(store, WEEK), names(store, WINNERS)) == (["ONE", "TWO"], ["NEW"])


def test_old_weeks_keep_only_their_winner_and_a_deleted_winner_gives_way(clock):
    store = Store()
    for week in range(1, 9):
        clock(f"2026-W{week:02}-3 12:00")
        sign(store, f"A{week}", 100 + week)
        sign(store, f"B{week}", week)
    assert names(store, WINNERS) == [f"A{week}" for week in range(7, 0, -1)]
    assert len(store.get("weeks-of-takes")["2025-12-29"]) == 1
    delete_score(store, WINNERS, all_boards(store)[WINNERS][0])
    assert names(store, WINNERS)[:2] == ["B7", "A6"] and "A7" not in names(store, BOARD)


def test_unreadable_weeks_are_passed_over(clock):
    store = Store()
    clock("2026-05-06 12:00")
    store.put(
        "weeks-of-takes", {"2026-05-04": [{"initials": 1}], "2026-04-27": 7, "soon": [], "2026-04-20": [None]}
    )
    sign(store, "ABC", 1)
    assert (names(store, WEEK), names(store, WINNERS)) == (["ABC"], [])


def test_a_score_too_low_for_all_time_signs_the_weeks_board(cabinet):
    store = Store()
    for _ in range(10):
        HighScores(store).add(Score("TOP", 10**9, 5, 1.0, "2026-01-01", 1, True))
    game = cabinet(WIN, store=store, modes="tour")
    game.press(START)
    sit_down(game)
    win_the_last_round(game)
    game.play(START, BUTTON_2)
    while "Number 1 this week. Enter your initials." not in game.texts:
        assert isinstance(game.state, GameOver)
        game.press(START)
    pass_time(game, 32)
    assert (names(store, WEEK), names(store, BOARD)) == (["---"], ["TOP"] * 10)


def test_the_operator_deletes_one_entry_by_stick_from_both_boards(cabinet):
    store = Store()
    for initials, points in ("ONE", 30), ("BAD", 20), ("TRE", 10):
        sign(store, initials, points)
    game = cabinet(store=store)
    game.press("f2", *["down"] * 6, BUTTON_1, "down", BUTTON_1)
    assert "BAD, with 20 points, is taken off every board." in game.texts
    game.press("right", BUTTON_1)
    assert names(store, WEEK) == names(store, BOARD) == ["ONE", "TRE"] and "BAD" not in game.texts
    game.touch("back", "scores", "yes")
    assert not any(all_boards(store).values())


def test_the_scores_command_marks_a_continued_score(tmp_path, capsys):
    with closing(Store.open(tmp_path)) as store:
        for points, continued in (640, True), (530, False):
            HighScores(store).add(Score("ABC", points, 1, 1.0, "2026-01-01", 1, False, continued))
        store.commit().result()
    assert main(["scores", "--data-dir", str(tmp_path), "--lang", "en"]) == 0
    assert {"640+", "530"} <= set(capsys.readouterr().out.split())


def test_the_scores_command_keeps_initials_as_text(tmp_path, clock, capsys):
    def scores(*flags):
        assert main(["scores", *flags, "--data-dir", str(tmp_path), "--lang", "en"]) == 0
        return capsys.readouterr().out

    with closing(Store.open(tmp_path)) as store:
        clock("2026-05-06 12:00")
        sign(store, "1E5", 900)
        clock("2026-05-13 12:00")
        sign(store, "[b]", 50)
    read = json.loads(scores("--json"))
    listed = [[score["initials"] for score in read[key]] for key in ("week", "all_time", "winners")]
    assert listed == [["[b]"], ["1E5", "[b]"], ["1E5"]]
    assert (read["week_of"], read["winners"][0]["date"]) == ("2026-05-11", "2026-05-04")
    rows = [(row["board"], row["initials"]) for row in csv.DictReader(io.StringIO(scores("--csv")))]
    assert rows == [("week", "'[b]"), ("all_time", "'1E5"), ("all_time", "'[b]"), ("winners", "'1E5")]
    assert scores().count("[b]") == 2 and "Past winners" in scores()
