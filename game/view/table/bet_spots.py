"""The betting circles, the chips in the rack, and what the chosen circle pays."""

from collections.abc import Mapping

from pygame import FRect

from game.modes.draft import Circle, Draft
from game.rules import CHIP, Rules
from game.rules.side_bets import Combo, count_combos, pay_table, side_bet_edge
from game.view.drawing import bake, theme
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.table import layout
from game.view.table.sprites import draw_stack
from game.view.table.tableau import side_bet_name
from game.view.widgets.buttons import Button, ButtonState, draw_glyph
from game.words import _, number, percent
from game.words.rule_names import combo_name, side_bet_title

AMOUNT_Y, _LINE_Y = 442, 400
_BESIDE = {"pairs": -82, "main": 0, "poker": 82}


def _radius(circle: Circle) -> float:
    return 46 if circle.bet == "main" else 29


def place(circle: Circle, draft: Draft, right: float) -> Point:
    x = layout.seat_on_screen(layout.seat_x(circle.seat, draft.rules.spots), right) + _BESIDE[circle.bet]
    return x, layout.SPOT_Y + (0 if circle.bet == "main" else 8)


def box(circle: Circle, draft: Draft, right: float) -> FRect:
    return box_at(*place(circle, draft, right), 2 * _radius(circle) + 6, 2 * _radius(circle) + 6)


def draw(canvas: Canvas, draft: Draft, lying: Mapping[Circle, int], chosen: Circle, *, invites: bool) -> None:
    """Draw the circles and the amount. Unless it `invites` a bet, the line above is left to a banner."""
    for circle in draft.circles:
        _draw_circle(canvas, draft, circle, lying.get(circle, 0), circle == chosen)
    if chosen.bet != "main":
        _draw_pay_table(canvas, chosen.bet, draft.rules)
    elif invites:
        canvas.text(_("Place your bet").upper(), 0, _LINE_Y - 8, 22, room=420, face="display")
    canvas.plate(box_at(0, AMOUNT_Y, 176, 56), bake.Plate(theme.INK, theme.BRASS, cut=12, opacity=0.85))
    canvas.counter(number(draft.chips.get(chosen, 0)), 0, AMOUNT_Y, 40, theme.GOLD, room=160)


def _draw_circle(canvas: Canvas, draft: Draft, circle: Circle, lying: int, chosen: bool) -> None:
    (x, y), radius, main = place(circle, draft, canvas.right), _radius(circle), circle.bet == "main"
    canvas.ring(x, y, radius, theme.CYAN if chosen else theme.BRASS, 4.5 if chosen else 1.8, 0.22)
    if main:
        canvas.ring(x, y, radius - 7, theme.BRASS, 0.8)
    if lying:
        draw_stack(canvas, lying * CHIP, x, y + (12 if main else 7), 48 if main else 32)
    elif main:
        canvas.art("suits/S", x, y, 30, theme.BRASS)
    else:
        canvas.text(side_bet_name(circle.bet), x, y, 15, room=50, face="bold")
    if (amount := draft.chips.get(circle)) and len(draft.circles) > 1:
        canvas.text(number(amount), x, y + radius + 14, 17, theme.GOLD, room=2 * radius + 10, face="bold")


def _draw_pay_table(canvas: Canvas, bet: str, rules: Rules) -> None:
    name = side_bet_title(bet)
    edge = _("House edge {share}").format(share=percent(float(side_bet_edge(bet, rules)), 2))
    possible, pays = count_combos(bet, rules.decks, rules.shuffle == "every-card"), pay_table(rules)
    combos = [combo for combo in Combo if possible[combo]]
    canvas.text(f"{name}  ·  {edge}", 0, _LINE_Y - 26, 21, theme.GOLD, room=520, face="bold")
    canvas.text(
        "  ·  ".join(f"{combo_name(c)} {pays[c]}:1" for c in combos),
        0,
        _LINE_Y,
        18,
        room=2 * canvas.right - 24,
    )


def draw_chip(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a chip's button in the rack. The button's label is the chip's value."""
    x, y = button.box.centerx, button.box.centery + (2 if state.pressed else -4 if state.hovered else 0)
    width = min(canvas.pick(58, 84), button.box.width - 2)
    canvas.put(
        canvas.baked(("chip", button.label, width), lambda: bake.chip(int(button.label), canvas.px(width))),
        x,
        y - 3,
        alpha=0.3 if button.refusal else 1,
    )
    draw_glyph(canvas, state.glyph, x, min(button.box.bottom - 5, y + width / 2 + 8), 30)
