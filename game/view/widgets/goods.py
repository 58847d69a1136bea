"""Draws what the Tour sells and gives: charms, tricks, prizes and work on the shoe."""

from functools import partial
from itertools import cycle, islice

from game.rules.tour.items import Item, Kind
from game.rules.tour.plan import Plan
from game.view.drawing import bake, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at

RARITY_COLOURS = {"common": theme.MIST, "uncommon": theme.MINT, "rare": theme.MAGENTA}
MOVES_CARDS = Kind.ADD, Kind.BURN, Kind.TURN
_FOLDERS = {Kind.CHARM: "charms", Kind.TRICK: "tricks"}
# The lengths from here on are shares of the item's size. These are each badge's place and width.
_BADGES = {
    Kind.ADD: (0.4, 0.24, 0.44),
    Kind.BURN: (0.36, 0.16, 0.56),
    Kind.TURN: (0.1, 0.02, 0.36),
    Kind.GILD: (0.34, 0.18, 0.6),
}
_CARD_HEIGHT, _CARD_SHAPE = 0.84, 5 / 7
_CARD_STEP, _WIDEST_FAN, _TILT = 0.2, 0.56, 36  # The tilt is in degrees, for a card one size off the middle.
_TURNED_HEIGHT, _TURNED_FAN, _TURNED_FROM, _TURNED_INTO = 0.62, 0.2, -0.3, 0.42
_GOLD_LEAF = Plate(theme.GOLD, theme.GOLD, cut=4, line=3, opacity=0.45)
_LEVEL, _STAR = Plate(theme.INK, theme.GOLD, cut=5, line=1.5), 13


def art_of(item: Item) -> str:
    if item.kind in _FOLDERS:
        return f"{_FOLDERS[item.kind]}/{item.name}"
    return f"works/{item.kind}" if item.kind in _BADGES else f"prizes/{item.kind}"


def usual_cards(plan: Plan, item: Item) -> int:
    """How many cards the item's picture shows, for a shoe that has enough of them."""
    return int(plan.work[item.kind].of(item.name)) if item.kind in MOVES_CARDS else 1


def draw_item(
    canvas: Canvas, item: Item, at: Point, size: float, zoom: float = 1, alpha: float = 1, *, cards: int = 1
) -> None:
    """Draw an item about `size` high. Work on the shoe shows the number of `cards` that it moves.

    Animate `zoom` and not `size`, since each size is baked afresh.
    """
    x, y = at
    across, down, width = _BADGES.get(item.kind, (0, 0, 1))
    share = _TURNED_HEIGHT if item.kind is Kind.TURN else _CARD_HEIGHT
    height, shown = size * share, size * zoom
    for card, offset, tilt in _cards_of(item, cards):
        middle = x + offset * shown, y + (_CARD_HEIGHT - share) * shown / 2
        canvas.put(canvas.card(card, height, tilt), *middle, zoom=(zoom, zoom), alpha=alpha)
        if item.kind is Kind.GILD:
            canvas.plate(box_at(*middle, height * zoom * _CARD_SHAPE, height * zoom), _GOLD_LEAF, alpha)
    draw_art(canvas, art_of(item), (x + across * shown, y + down * shown), size * width, zoom, alpha)


def draw_art(canvas: Canvas, name: str, at: Point, width: float, zoom: float = 1, alpha: float = 1) -> None:
    baked = canvas.baked_art((name, width, None), partial(bake.art, name, canvas.px(width)))
    canvas.put(baked, *at, zoom=(zoom, zoom), alpha=alpha)


def prepare_art(canvas: Canvas, name: str, width: float) -> None:
    """Start baking on another thread a picture that `draw_art` will soon need."""
    canvas.baked_aside((name, width, None), partial(bake.art, name, canvas.px(width)))


def draw_level(canvas: Canvas, level: int, at: Point) -> None:
    """Draw a star for each of a charm's levels, if it is above level 1."""
    if level > 1:
        x, y = at
        canvas.plate(box_at(x, y, level * _STAR + 10, _STAR + 6), _LEVEL)
        for star in range(level):
            canvas.art("icons/star", x + (star - (level - 1) / 2) * _STAR, y, _STAR, theme.GOLD)


def _cards_of(item: Item, count: int) -> list[tuple[str, float, float]]:
    """Return each card with its x offset and tilt. `Kind.TURN` adds the card that they become."""
    if item.kind is Kind.TURN:
        return [*_fan(item.name, count, _TURNED_FROM, _TURNED_FAN), (item.into + "H", _TURNED_INTO, 6)]
    return _fan(item.name, count, -0.05, _WIDEST_FAN) if item.kind in _BADGES else []


def _fan(value: str, count: int, middle: float, widest: float) -> list[tuple[str, float, float]]:
    step = min(_CARD_STEP, widest / max(count - 1, 1))
    faces = islice(zip(cycle("TJQK" if value == "T" else value), cycle("SHCD")), count)
    offsets = (step * (index - (count - 1) / 2) for index in range(count))
    return [
        (rank + suit, middle + offset, round(offset * _TILT))
        for (rank, suit), offset in zip(faces, offsets, strict=True)
    ]
