"""The bar's way out, which shows what comes next: the table's limits, and the boss's banks and rules."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.tour import opponents
from game.rules.tour.bar import Bar
from game.rules.tour.opponents import Opponent
from game.screens.tour.banks import boss_text, draw_banks
from game.screens.tour.notes import Note, Thing
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.table.dealer import Mood, draw_portrait
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.page import draw_icon
from game.words import _, listed, number
from game.words.tour import clock_text, source_name


def way_out(bar: Bar, box: FRect, leave: Callable[[], None]) -> Thing:
    run, table = bar.run, bar.run.table + 1
    boss = opponents.boss(run.plan, run.setup, run.floors, table)
    name = _(run.plan.dealers[boss.dealer].name)
    if opponents.is_boss(table):
        label = _("Next: {dealer}").format(dealer=name)
        text = _hostages_text(bar) or _("You must break every bank in turn, and each has its own rule.")
        note = Note(boss_text(run, boss), text, foot=_("Leave the bar"))
    else:
        label, floor = _("Up to the next floor"), run.plan.floors[run.floor_index(table)]
        text = _("You choose one of three doors. Then comes the boss: {boss}.").format(
            boss=boss_text(run, boss)
        )
        note = Note(_(floor.name), f"{clock_text(run, table)} {text}".strip(), foot=_("Leave the bar"))
    if bar.visit.gift:
        note = note._replace(foot=_("Your free prize is still on the shelf."), colour=theme.MAGENTA)
    low, high = map(number, bar.next_limits)
    limits = _("Next table: bets of {low} to {high}").format(low=low, high=high)
    paint = partial(_paint, bar, boss)
    return Thing(
        "leave", label, box, leave, edge=theme.CYAN, note=limits, about=note, paint=paint, sound="select"
    )


def _hostages_text(bar: Bar) -> str:
    names = listed(source_name(bar.run.plan, charm) for charm in bar.next_hostages)
    return _("This dealer will hold hostage: {charms}.").format(charms=names) if names else ""


def _paint(bar: Bar, boss: Opponent, canvas: Canvas, button: Button, state: ButtonState) -> None:
    run = bar.run
    draw_body(canvas, button, state)
    head, banks = rows(pad(button.box, 8, 4), 54, REST, gap=3)
    portrait, words, arrow = columns(head, 58, REST, 20, gap=4)
    label, limits = rows(words, 32, REST)
    draw_portrait(canvas, boss.dealer, portrait, Mood.SMUG)
    styles.SUBHEADING.draw(canvas, button.label, label, theme.CYAN, align="left")
    styles.SMALL.draw(canvas, button.note, limits, align="left")
    draw_icon(canvas, "icons/right", arrow, arrow.width, theme.CYAN)
    if not opponents.is_boss(run.table + 1):
        caption, banks = rows(banks, 19, REST)
        name = _(run.plan.dealers[boss.dealer].name)
        styles.CAPTION.draw(canvas, f"{_('Then the boss')}: {name}", caption, theme.MAGENTA)
    draw_banks(canvas, run, boss, opponents.boss_table(run.table + 1), banks, beside=True)
