"""What feats unlock, and the guests' tiles."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.tour.plan import Feat, Guest, Plan
from game.screens.tour.notes import Note
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import MIDDLE, REST, Grid, columns, pad, rows
from game.view.widgets.lists import fold
from game.view.widgets.page import draw_icon
from game.words import _

_REWARDS = Grid(width=64, least_width=32, columns=None, gap=2)
_NAMED = Grid(height=40, least_height=30, gap=4, row_gap=0, y=MIDDLE)
_LOCK, _CHARM = 34, 38
SHADOWED = theme.SLATE  # the tint of what is still locked


def reward_names(plan: Plan, feat: Feat) -> list[str]:
    return (
        [_(plan.guests[feat.guest].name)]
        if feat.guest
        else [_(plan.charms[each].name) for each in feat.charms]
    )


def _reward_arts(feat: Feat) -> list[str]:
    return [f"guests/{feat.guest}"] if feat.guest else [f"charms/{charm}" for charm in feat.charms]


def draw_rewards(canvas: Canvas, feat: Feat, box: FRect) -> None:
    for art, cell in fold(canvas, _reward_arts(feat), _REWARDS, box):
        draw_icon(canvas, art, cell, cell.width)


def draw_named_rewards(canvas: Canvas, plan: Plan, feats: Sequence[Feat], box: FRect) -> None:
    """Draw the feats' rewards, each as a picture with its name beside it."""
    rewards = [
        each for feat in feats for each in zip(_reward_arts(feat), reward_names(plan, feat), strict=True)
    ]
    grid = _NAMED._replace(columns=1 if len(rewards) <= _NAMED._replace(columns=1).capacity(box) else 2)
    for (art, name), cell in fold(canvas, rewards, grid, box):
        picture, words = columns(cell, cell.height, REST, gap=4)
        draw_icon(canvas, art, picture, picture.width)
        styles.SMALL.sized(20 if grid.columns == 1 else 15).wrap(canvas, name, words, align="left")


def feat_note(plan: Plan, feat: Feat) -> Note:
    unlocks = _("Unlocks: {names}").format(names=", ".join(reward_names(plan, feat)))
    return Note(_(feat.name), _(feat.text), foot=unlocks, colour=theme.MAGENTA)


def to_unlock(feat: Feat) -> str:
    return _("To unlock: {feat}").format(feat=_(feat.text))


def draw_guest(canvas: Canvas, plan: Plan, guest: Guest, box: FRect, locked_by: Feat | None) -> None:
    picture, name, words, starts = rows(pad(box, 8, 6, top=2), 88, 32, REST, _CHARM * (not locked_by))
    draw_icon(canvas, f"guests/{guest.id}", picture, picture.height, SHADOWED if locked_by else None)
    styles.SUBHEADING.draw(canvas, _(guest.name), name, theme.MIST if locked_by else None)
    if locked_by:
        draw_icon(canvas, "icons/lock", picture, _LOCK, theme.IVORY)
        styles.SMALL.wrap(canvas, to_unlock(locked_by), words, theme.MIST)
        return
    styles.SMALL.wrap(canvas, _(guest.text), words)
    charm = _(plan.charms[guest.charm].name)
    width = canvas.measure(charm, styles.SMALL_STRONG.size, "bold") + 2
    art, called = columns(starts, _CHARM, width, gap=4, x=0.5)
    draw_icon(canvas, f"charms/{guest.charm}", art, _CHARM)
    styles.SMALL_STRONG.draw(canvas, charm, called)
