"""The bar's way out, which names what comes next and the boss's rule."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.tour import opponents
from game.rules.tour.bar import Bar
from game.rules.tour.run import Run
from game.screens.tour.notes import Note, Thing
from game.view import styles, theme
from game.view.buttons import Button, ButtonState, draw_body
from game.view.canvas import Canvas
from game.view.containers import REST, columns, pad, rows
from game.view.dealer import Mood, draw_portrait
from game.view.page import draw_icon
from game.words import _, number
from game.words.tour import rule_text


def way_out(run: Run, box: FRect, leave: Callable[[], None]) -> Thing:
    boss = opponents.boss(run.plan, run.setup, run.floors, run.table + 1)
    name, rule = _(run.plan.dealers[boss.dealer].name), rule_text(run.plan, boss)
    if opponents.is_boss(run.table + 1):
        bank = _("Bank: {bank}").format(bank=number(run.bank_of(boss, run.table + 1)))
        hostages = ", ".join(_(run.plan.charms[charm].name) for charm in Bar(run).next_hostages)
        label, line = _("Next: {dealer}").format(dealer=name), rule
        rule += f" ({hostages})" * bool(hostages)
        note = Note(name, rule, bank, _("Leave the bar"))
    else:
        label, line = _("Up to the next floor"), _("Boss: {rule}").format(rule=rule)
        text = _("Two more doors, and then the boss: {dealer}. {rule}").format(dealer=name, rule=rule)
        note = Note(_(run.plan.floors[run.floor_index(run.table + 1)].name), text, foot=_("Leave the bar"))
    paint = partial(_paint, boss.dealer)
    return Thing(
        "leave", label, box, leave, edge=theme.CYAN, note=line, about=note, paint=paint, sound="select"
    )


def _paint(boss: str, canvas: Canvas, button: Button, state: ButtonState) -> None:
    draw_body(canvas, button, state)
    portrait, words, arrow = columns(pad(button.box, 6), 92, REST, 20, gap=4)
    label, rule = rows(words, 34, REST)
    draw_portrait(canvas, boss, portrait, Mood.SMUG)
    styles.SUBHEADING.draw(canvas, button.label, label, theme.CYAN, align="left")
    styles.SMALL.wrap(canvas, button.note, rule, align="left", middle=False)
    draw_icon(canvas, "icons/right", arrow, arrow.width, theme.CYAN)
