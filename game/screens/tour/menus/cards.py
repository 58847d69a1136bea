"""What the menus show of a run before it starts: a guest, a charm or a rule, each beside its picture."""

from collections.abc import Sequence

from pygame import FRect

from game.device.renderer import Colour
from game.rules.tour.plan import Challenge, Guest, Plan
from game.screens.tour.feats import SHADOWED
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, START, Share, columns, pad, place, rows
from game.view.widgets.page import INSET, draw_icon
from game.words import _
from game.words.tour_runs import full_charm_text

CHOSEN = Plate(None, theme.GOLD, line=3.5)
_PICTURE, _NAME = 60, 26


def draw_card(
    canvas: Canvas,
    art: str,
    name: str,
    text: str,
    box: FRect,
    colour: Colour = theme.GOLD,
    *,
    locked: bool = False,
) -> None:
    picture, words = columns(box, _PICTURE, REST, gap=8)
    above, below = rows(words, _NAME, REST)
    draw_icon(
        canvas, art, place(picture, height=_PICTURE + 8, y=START), _PICTURE, SHADOWED if locked else None
    )
    styles.STRONG.draw(canvas, name, above, theme.MIST if locked else colour, align="left")
    styles.SMALL.wrap(canvas, text, below, align="left", middle=False)


def draw_guest_card(canvas: Canvas, guest: Guest, box: FRect) -> None:
    draw_card(canvas, f"guests/{guest.id}", _(guest.name), _(guest.text), box, theme.CYAN)


def draw_charm_card(canvas: Canvas, plan: Plan, name: str, box: FRect) -> None:
    charm = plan.charms[name]
    draw_card(canvas, f"charms/{name}", _(charm.name), full_charm_text(charm), box)


def draw_fixed_start(
    canvas: Canvas, plan: Plan, rule: Challenge, guest: str, charms: Sequence[str], box: FRect
) -> None:
    """Draw a challenge's or a twist's rule, with the guest and the charms that its run starts with."""
    canvas.plate(box, INSET)
    above, line, below = rows(pad(box, 12, 6), REST, 1, Share(1 + (len(charms) > 1) / 2), gap=5)
    own, guests = columns(above, REST, REST, gap=12)
    name = _(rule.name) if rule.guest else _("Twist: {name}").format(name=_(rule.name))
    draw_card(canvas, "emblems/challenge", name, _(rule.text), own, theme.MAGENTA)
    draw_guest_card(canvas, plan.guests[guest], guests)
    canvas.fill(line, theme.SLATE)
    for charm, cell in zip(charms, columns(below, *[REST] * len(charms), gap=12), strict=True):
        draw_charm_card(canvas, plan, charm, cell)
