"""What feats unlock, and the medals of marks."""

from collections.abc import Container, Sequence

from pygame import FRect

from game.device.renderer import Colour
from game.rules.tour.plan import Feat, Plan
from game.screens.tour.notes import Note
from game.view.drawing import theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import Grid
from game.view.widgets.lists import fold
from game.view.widgets.page import draw_icon
from game.words import _, listed
from game.words.tour_runs import reward_names

REWARDS = Grid(width=52, least_width=28, columns=None, gap=2)
SHADOWED = theme.SLATE  # the tint of what is still locked


def reward_arts(feat: Feat, but: Container[str] = ()) -> list[str]:
    """List the pictures of what `reward_names` names."""
    guests = [f"guests/{feat.guest}"] if feat.guest else []
    return [*guests, *(f"charms/{charm}" for charm in feat.charms if charm not in but)]


def draw_rewards(canvas: Canvas, arts: Sequence[str], box: FRect, tint: Colour | None = None) -> None:
    for art, cell in fold(canvas, arts, REWARDS, box):
        draw_icon(canvas, art, cell, cell.width, tint)


def draw_mark(canvas: Canvas, tier: int, box: FRect) -> None:
    """Draw the medal for the highest tier cleared, or nothing if none is."""
    if tier:
        size = min(box.size)
        draw_icon(canvas, "prizes/mark", box, size)
        canvas.text(str(tier), *box.center, size * 0.48, theme.GOLD, room=size, face="bold")


def feat_note(plan: Plan, feat: Feat) -> Note:
    unlocks = _("Unlocks: {names}").format(names=listed(reward_names(plan, feat)))
    return Note(_(feat.name), _(feat.text), foot=unlocks, colour=theme.MAGENTA)
