"""The bar's fittings, and the goods that stand on its shelves."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

from pygame import FRect

from game.rules.errors import Phrase
from game.rules.tour.bar import Bar
from game.rules.tour.items import Item, Kind
from game.rules.tour.plan import Plan
from game.screens.tour.belongings import LIFT
from game.screens.tour.notes import Note, charm_kind
from game.view import styles, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, Point
from game.view.containers import REST, columns, pad, place, rows
from game.view.goods import RARITY_COLOURS, draw_item
from game.view.motion import between, ease_out
from game.view.page import draw_icon
from game.view.rooms.scenes import PLACES, PLANK, STANDING
from game.words import _, explain, number
from game.words.tour import item_name, item_text

GOODS_SIZE = 96

_NICHE = Plate(theme.SLATE, theme.CYAN, cut=8, line=2.5, sheen=True)
_TAG, _DEAR_TAG = Plate(theme.GOLD, theme.IVORY, cut=6, line=1), Plate(theme.INK, theme.CORAL, cut=6)
_TAG_WIDTH, _COIN = 84, 18
_NAME, _KIND, _PRICE = styles.STRONG.sized(19), styles.NOTE.sized(15), styles.STRONG.sized(22)
_WORK = styles.BODY.sized(19)
_LIT_ZOOM, _ARC = 1.08, 70


class Ware(NamedTuple):
    """What stands at one place on the shelves, as the bar was last asked."""

    place: int
    item: Item
    price: int
    affordable: bool
    sold: bool
    refusal: Phrase | None
    wants_slot: bool

    @classmethod
    def at(cls, bar: Bar, place_: int) -> Self:
        item, sold = bar.shelf[place_], place_ in bar.run.visit.sold_out
        price = bar.price(item)
        return cls(place_, item, price, bar.can_pay(price), sold, bar.refusal(place_), bar.wants_slot(place_))

    @property
    def name(self) -> str:
        """Of its button."""
        return f"shelf {self.place}"

    def note(self, bar: Bar) -> Note:
        """What was bought is not described again, since the shoe that it worked on has changed."""
        plan, item = bar.run.plan, self.item
        if self.sold:
            return Note(_("Sold"), _("This place stays empty until the next bar."))
        foot, colour = _("Buy for {price} chips").format(price=number(self.price)), theme.CYAN
        if self.wants_slot:
            foot = _("Your slots are full. Press to choose a charm to sell.")
        elif self.refusal:
            foot, colour = explain(self.refusal), theme.CORAL
        return Note(item_name(plan, item), item_text(bar, item), _kind_text(plan, item), foot, colour)

    def draw(self, canvas: Canvas, plan: Plan, *, lit: bool, zoom: float) -> None:
        item, (x, y) = self.item, standing_at(self.place)
        _thing, plank, name, kind = rows(pad(PLACES[self.place], 5, 0, bottom=3), STANDING, PLANK, 26, REST)
        if self.sold:
            styles.CAPTION.draw(canvas, _("Sold"), plank, theme.IVORY)
            return
        draw_item(canvas, item, (x, y - LIFT * lit), GOODS_SIZE, zoom * (_LIT_ZOOM if lit else 1))
        _draw_price(canvas, place(plank, _TAG_WIDTH), self.price, affordable=self.affordable)
        if item.kind in (Kind.CHARM, Kind.TRICK):
            rarity = plan.charms[item.name].rarity if item.kind is Kind.CHARM else "common"
            _NAME.draw(canvas, item_name(plan, item), name, theme.IVORY)
            _KIND.draw(canvas, _kind_text(plan, item), kind, RARITY_COLOURS[rarity])
        else:
            _WORK.wrap(canvas, item_name(plan, item), name.union(kind))


@dataclass
class Flying:
    """Something bought or sold, on its way."""

    item: Item
    start: Point
    end: Point
    last_zoom: float
    share: float = 0  # of its time

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        """With reduced motion it only fades in where it lands."""
        share = min(1, self.share)
        way = 1 if calm else ease_out(share**2 * 1.2)
        swell = 0 if calm else math.sin(math.pi * share)
        x, y = between(self.start, self.end, way)
        zoom = 1 + (self.last_zoom - 1) * way + 0.5 * swell
        draw_item(canvas, self.item, (x, y - _ARC * swell), GOODS_SIZE, zoom, share if calm else 1)


def _kind_text(plan: Plan, item: Item) -> str:
    if item.kind is Kind.CHARM:
        return charm_kind(plan.charms[item.name])
    return _("Trick") if item.kind is Kind.TRICK else _("Work on the shoe")


def standing_at(place_: int) -> Point:
    x, y = rows(PLACES[place_], STANDING, REST)[0].midbottom
    return x, y - GOODS_SIZE * 0.46


def draw_niche(canvas: Canvas, place_: int) -> None:
    """Lights the place that has the focus."""
    canvas.plate(PLACES[place_], _NICHE._replace(opacity=0.45))


def _draw_price(canvas: Canvas, box: FRect, price: int, *, affordable: bool) -> None:
    canvas.plate(box, _TAG if affordable else _DEAR_TAG)
    mark, figure = columns(pad(box, 6, 0), _COIN, REST)
    if affordable:
        draw_icon(canvas, "chips/5", mark, _COIN)
    else:
        draw_icon(canvas, "icons/lock", mark, _COIN - 4, theme.CORAL)
    _PRICE.draw(canvas, number(price), figure, theme.INK if affordable else theme.CORAL)
