"""What the Tour sells and gives, as objects: charms, tricks, prizes and work on real cards."""

from game.rules.tour.items import Item, Kind
from game.view import bake, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, Point, box_at

RARITY_COLOURS = {"common": theme.MIST, "uncommon": theme.MINT, "rare": theme.MAGENTA}
_FOLDERS = {Kind.CHARM: "charms", Kind.TRICK: "tricks"}
# In shares of the item's size: each card's place across and its tilt, and then the badge's place and width.
_CARDS = {
    Kind.ADD: ((-0.26, -10), (-0.04, 0), (0.18, 10)),
    Kind.BURN: ((-0.16, -7), (0.06, 4)),
    Kind.TURN: ((-0.34, -6), (0.34, 6)),
    Kind.GILD: ((-0.06, 0),),
}
_BADGES = {
    Kind.ADD: (0.44, 0.24, 0.44),
    Kind.BURN: (0.3, 0.12, 0.66),
    Kind.TURN: (0, 0.24, 0.44),
    Kind.GILD: (0.34, 0.18, 0.6),
}
_CARD_HEIGHT, _CARD_SHAPE = 0.88, 5 / 7
_GOLD_LEAF = Plate(theme.GOLD, theme.GOLD, cut=4, line=3, opacity=0.45)


def art_of(item: Item) -> str:
    if item.kind in _FOLDERS:
        return f"{_FOLDERS[item.kind]}/{item.name}"
    return f"works/{item.kind}" if item.kind in _CARDS else f"prizes/{item.kind}"


def draw_item(canvas: Canvas, item: Item, at: Point, size: float, zoom: float = 1, alpha: float = 1) -> None:
    """About `size` high. Animate `zoom`, since each size is baked afresh."""
    x, y = at
    across, down, width = _BADGES.get(item.kind, (0, 0, 1))
    height, shown = size * _CARD_HEIGHT, size * zoom
    for (offset, tilt), card in zip(_CARDS.get(item.kind, ()), _cards_of(item), strict=False):
        canvas.put(canvas.card(card, height, tilt), x + offset * shown, y, zoom=(zoom, zoom), alpha=alpha)
        if item.kind is Kind.GILD:
            leaf = box_at(x + offset * shown, y, height * zoom * _CARD_SHAPE, height * zoom)
            canvas.plate(leaf, _GOLD_LEAF, alpha)
    draw_art(canvas, art_of(item), (x + across * shown, y + down * shown), size * width, zoom, alpha)


def draw_art(canvas: Canvas, name: str, at: Point, width: float, zoom: float = 1, alpha: float = 1) -> None:
    baked = canvas.baked((name, width, None), lambda: bake.art(name, canvas.px(width)))
    canvas.put(baked, *at, zoom=(zoom, zoom), alpha=alpha)


def _cards_of(item: Item) -> list[str]:
    if item.kind is Kind.TURN:
        return [item.name + "C", item.into + "H"]
    ranks = "TQK" if item.name == "T" else item.name * 3
    return [rank + suit for rank, suit in zip(ranks, "SHC", strict=False)]
