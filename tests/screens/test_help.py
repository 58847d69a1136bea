"""What the help pages teach at a table, and away from one."""

import pytest

MOVES = {"Hit", "Stand", "Double", "Split", "Surrender", "Insure"}


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize(
    ("rules", "missing"),
    [
        ({}, set()),
        ({"surrender": False}, {"Surrender"}),
        ({"double_on": "none", "max_hands": 1, "insurance": False}, {"Double", "Split", "Insure"}),
    ],
)
def test_only_the_tables_own_moves_are_explained(window, rules, missing, brief):
    game = window(table="strip", rules=rules)
    game.table.show_help(brief=brief)
    if not brief:
        game.wait(0.5)
        game.click("next")
    assert MOVES - set(game.texts) == missing


def titles(game):
    page, seen = game.navigator.screen, []
    while page.title() not in seen:
        seen.append(page.title())
        game.press("right")
    return seen


def test_the_tour_is_taught_on_the_title_but_not_at_a_casino_table(window):
    game = window()
    game.click("help")
    assert "The Tour" in titles(game)
    game = window(table="switchback")
    game.table.show_help()
    assert titles(game) == ["Table rules", "How to play", "Your moves", "Controls"]
