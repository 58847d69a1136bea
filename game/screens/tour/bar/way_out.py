"""The bar's way out, which shows what comes next: the table's limits, and the boss's banks and rules."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.device.intents import Intent
from game.rules.tour import opponents
from game.rules.tour.bar import Bar
from game.rules.tour.opponents import Opponent
from game.screens.tour.banks import boss_text, draw_banks
from game.screens.tour.notes import Note, Thing
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.table.dealer import Mood, draw_portrait
from game.view.widgets.buttons import Button, ButtonState, draw_body, draw_glyph
from game.view.widgets.page import draw_icon
from game.words import _, listed, number
from game.words.tour import buy_in_text, clock_text, source_name

_SIGN = Plate(theme.CYAN, None, cut=6, sheen=True)


def way_out(bar: Bar, box: FRect, leave: Callable[[], None]) -> Thing:
    run, table = bar.run, bar.run.table + 1
    boss = opponents.boss(run.plan, run.setup, run.floors, table)
    name = _(run.plan.dealers[boss.dealer].name)
    if opponents.is_boss(table):
        label = _("Next: {dealer}").format(dealer=name)
        text = _hostages_text(bar) or _("You must break every bank in turn, and each has its own rule.")
        note = Note(boss_text(run, boss), text, foot=_("Press to leave, or go up to shop."))
    else:
        label, floor = _("Next floor"), run.plan.floors[run.floor_index(table)]
        text = _("You choose one of three doors. Then comes the boss: {boss}.").format(
            boss=boss_text(run, boss)
        )
        note = Note(
            _(floor.name),
            f"{clock_text(run, table)} {text}".strip(),
            foot=_("Press to leave, or go up to shop."),
        )
    if run.beyond_buy_in:
        note = note._replace(text=_hostages_text(bar) or buy_in_text(run), colour=theme.MAGENTA)
    if bar.visit.gift:
        note = note._replace(foot=_("Your free prize is still on the shelf."), colour=theme.MAGENTA)
    low, high = map(number, bar.next_limits)
    limits = _("Next table: bets of {low} to {high}").format(low=low, high=high)
    paint = partial(_paint, bar, boss)
    return Thing(
        "leave",
        label,
        box,
        leave,
        Intent.STAND,
        edge=theme.CYAN,
        note=limits,
        about=note,
        paint=paint,
        sound="select",
    )


def _hostages_text(bar: Bar) -> str:
    names = listed(source_name(bar.run.plan, charm) for charm in bar.next_hostages)
    return _("This dealer will hold hostage: {charms}.").format(charms=names) if names else ""


def _paint(bar: Bar, boss: Opponent, canvas: Canvas, button: Button, state: ButtonState) -> None:
    run = bar.run
    draw_body(canvas, button, state)
    sign, head, banks = rows(pad(button.box, 6, 5), canvas.pick(34, 54), 40, REST, gap=2)
    _draw_sign(canvas, sign, state)
    portrait, words = columns(head, 46, REST, gap=4)
    label, limits = rows(words, REST, REST)
    draw_portrait(canvas, boss.dealer, portrait, Mood.SMUG)
    name = _(run.plan.dealers[boss.dealer].name)
    then = "" if opponents.is_boss(run.table + 1) else f". {_('Then the boss')}: {name}"
    styles.SMALL_STRONG.draw(canvas, button.label + then, label, theme.IVORY, align="left")
    styles.SMALL.draw(canvas, button.note, limits, align="left")
    draw_banks(canvas, run, boss, opponents.boss_table(run.table + 1), banks, beside=True)


def _draw_sign(canvas: Canvas, box: FRect, state: ButtonState) -> None:
    """Draw the lit sign that names the exit, with the control that takes it."""
    canvas.plate(box, _SIGN)
    control, words, arrow = columns(pad(box, 8, 0), 40, REST, 40)
    draw_glyph(canvas, state.glyph, *control.center, control.width)
    styles.TITLE.draw(canvas, _("Leave the bar"), words, theme.INK)
    draw_icon(canvas, "icons/right", arrow, 22, theme.INK)
