"""However long a list is, every item can be read and reached, and nothing lies over anything else."""

from itertools import combinations

import pytest

from game.modes.listing import LISTINGS
from game.screens import chooser, pause, table_card
from game.screens.casino.mode import CasinoMode
from game.screens.kiosk import tables
from game.screens.kiosk.modes import Modes
from game.screens.mode import Link
from game.screens.registry import MODES
from game.screens.settings import SettingsPage
from game.states.presenter import Holding
from game.tables.catalogue import Table, built_in
from tests.view.faults import faults

LEAST_CAPITAL = 9.5  # the height of a capital letter, in design units
RULE = "A rule that is long enough to cross the panel"
TABLES = [Table(f"t{n}", f"Table {n}", built_in()["strip"]) for n in range(40)]


def names(word, count):
    return [f"{word} {n}" for n in range(count)]


def check_screen(game):
    assert not faults(game)
    screen, lettering = game.navigator.screen, game.stage.canvas.lettering
    buttons = screen.buttons()
    assert all(game.stage.canvas.whole.contains(button.box) for button in buttons)
    assert not [(a.name, b.name) for a, b in combinations(buttons, 2) if a.box.colliderect(b.box)]
    for button in buttons:
        under = {piece.text for piece in lettering if piece.box.colliderect(button.box)}
        assert all(
            text in f"{button.label} {button.note} {game.stage.glyph(button.intent)}" for text in under
        )


def read_every_page(game, wanted, more):
    """Turns the pages with the button named `more`, if it is there, until the first comes round again."""
    seen, labels = [], []
    while True:
        label = next((button.label for button in game.navigator.screen.buttons() if button.name == more), "")
        if label in labels:
            break
        labels.append(label)
        check_screen(game)
        shown = [piece for piece in game.stage.canvas.lettering if piece.text in wanted]
        assert all(piece.box.height >= LEAST_CAPITAL for piece in shown)
        seen += {piece.text for piece in shown}
        if label:
            game.click(more)
    assert sorted(seen) == sorted(wanted)


def assert_arrows_reach_every_button(game):
    screen = game.navigator.screen
    reached = [screen.buttons()[0].name]
    for start in reached:
        for key in ("up", "down", "left", "right"):
            screen.focus = start
            game.tap(key)
            if screen.focus not in reached:
                reached.append(screen.focus)
    assert set(reached) == {button.name for button in screen.buttons()}


def show(game, screen):
    game.navigator.push(screen)
    game.wait(0.4)


def add_modes(monkeypatch, count, records=()):
    for name in names("Mode", count):
        mode = type(name, (CasinoMode,), {"name": name, "records": records})()
        monkeypatch.setitem(MODES, name, mode)
        monkeypatch.setitem(LISTINGS, name, LISTINGS["casino"]._replace(title=name))
    return names("Mode", count)


def holding(window, count):
    game = window(table="strip")
    game.context.presenter.holdings = lambda: [
        Holding("coin", name, "Text") for name in names("Charm", count)
    ]
    return game


@pytest.mark.parametrize(("holdings", "lines"), [(0, 64), (1, 1), (7, 30), (30, 12)])
def test_rules_and_holdings_on_the_pause_page(window, monkeypatch, holdings, lines):
    game = holding(window, holdings)
    monkeypatch.setattr(pause, "rule_summary", lambda _rules: names(RULE, lines))
    game.press("escape")
    if holdings:
        read_every_page(game, names("Charm", holdings), "holdings")
        game.click("panel")
    read_every_page(game, names(RULE, lines), "rules")
    assert_arrows_reach_every_button(game)


def test_down_goes_through_the_whole_pause_menu_before_a_pager(window, monkeypatch):
    game = holding(window, 0)
    monkeypatch.setattr(pause, "rule_summary", lambda _rules: names(RULE, 30))
    game.press("escape")
    order = []
    for _press in range(8):
        game.press("down")
        order.append(game.navigator.screen.focus)
    assert order == [*"1234567", "rules"]


@pytest.fixture
def choosing(window, monkeypatch):
    game = window()
    monkeypatch.setattr(game.navigator.analyst, "edge_percent", lambda _rules: 0.5)
    show(game, chooser.Chooser(game.navigator, TABLES, print))
    return game


def test_forty_tables_in_the_chooser(choosing):
    read_every_page(choosing, names("Table", 40), "more")


@pytest.mark.parametrize("count", [15, 30, 64])
def test_rules_in_the_chooser(choosing, monkeypatch, count):
    monkeypatch.setattr(table_card, "rule_summary", lambda _rules: names(RULE, count))
    read_every_page(choosing, names(RULE, count), "rules")


def test_right_turns_a_tables_rules_and_the_next_table_starts_at_their_top(choosing, monkeypatch):
    monkeypatch.setattr(table_card, "rule_summary", lambda _rules: names(RULE, 30))
    choosing.press("right")
    assert choosing.navigator.screen.index == 0 and f"{RULE} 0" not in choosing.texts
    choosing.press("down")
    assert choosing.navigator.screen.index == 1 and f"{RULE} 0" in choosing.texts


@pytest.mark.parametrize("count", [3, 12])
def test_more_modes_on_the_title(window, monkeypatch, count):
    game = window()
    read_every_page(game, add_modes(monkeypatch, count), "more")
    assert_arrows_reach_every_button(game)


def test_many_pages_under_records(window, monkeypatch):
    game = window()
    add_modes(monkeypatch, 1, [Link(name, name, "Note", SettingsPage) for name in names("Page", 14)])
    game.click("records")
    read_every_page(game, [*names("Page", 14), "History"], "more")
    assert_arrows_reach_every_button(game)


def test_more_modes_on_the_cabinet(window, monkeypatch):
    game, modes = window(), add_modes(monkeypatch, 4)
    show(game, Modes(game.navigator, print))
    read_every_page(game, [*modes, "The Tour", "Casino"], "more")
    assert_arrows_reach_every_button(game)


def test_forty_tables_on_offer(window, monkeypatch):
    game = window(kiosk=True)
    monkeypatch.setattr(tables, "list_tables", lambda _folder: TABLES)
    game.press("f2")
    game.click("tables")
    read_every_page(game, names("Table", 40), "more")
    assert_arrows_reach_every_button(game)
