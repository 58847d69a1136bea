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
        game.click("next")
    assert MOVES - set(game.texts) == missing
