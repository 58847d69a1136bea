import json
import re

import pytest

from game.cabinet.cabinet import Options
from game.cabinet.initials import MASK, built_in, is_blocked, shown_boards
from game.modes.tour.scores import BOARDS, HighScores, Score
from game.store import Store
from tests.kiosk.panel import run

RUDE = Score("A55", 4321, 1, 1.0, "2026-01-01", 1, False)


def test_every_built_in_entry_can_be_typed():
    assert len(built_in()) > 50 and all(re.fullmatch("[A-Z0-9]{3}", word) for word in built_in())


@pytest.mark.parametrize("initials", ["KKK", "ass", "4S5", "N1G", "FVK", "F46", "5LT", "S1T", "B0B"])
def test_listed_and_added_initials_are_blocked_with_their_look_alikes(initials):
    store = Store()
    Options(blocked=["BOB"]).put(store)
    assert is_blocked(store, initials)


@pytest.mark.parametrize("initials", ["AAA", "ANN", "JFK", "B0B", "007", "---", ""])
def test_other_initials_are_free(initials):
    assert not is_blocked(Store(), initials)


@pytest.mark.parametrize("board", BOARDS)
def test_a_blocked_name_is_masked_on_every_board_and_stays_in_the_save(board):
    store = Store()
    HighScores(store, board).add(RUDE)
    assert shown_boards(store)[board] == [RUDE._replace(initials=MASK)]
    assert HighScores(store, board).top() == [RUDE]


def test_the_title_masks_it_and_the_operator_can_still_delete_it(cabinet):
    store = Store()
    HighScores(store).add(RUDE)
    game = cabinet(store=store)
    assert "Score to beat: 4,321 by ***" in game.texts
    game.press("f2")
    game.click("delete", "board")
    assert MASK in game.texts and RUDE.initials not in game.texts
    game.click("entry 0", "yes")
    assert HighScores(store).top() == []


def test_the_scores_command_masks_it_in_every_format(tmp_path):
    store = Store.open(tmp_path)
    HighScores(store).add(RUDE)
    store.commit().result()
    store.close()
    for flags in (), ("--csv",), ("--json",):
        printed = run(tmp_path, "scores", *flags).stdout
        assert MASK in printed and RUDE.initials not in printed
    assert json.loads(printed)["all_time"][0]["points"] == RUDE.points
