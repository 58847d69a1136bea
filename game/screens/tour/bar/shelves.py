"""The bar's fittings, and the goods that stand on its shelves."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from pygame import FRect

from game.rules.errors import Phrase
from game.rules.tour.bar import Bar
from game.rules.tour.build import Build
from game.rules.tour.items import Item, Kind, why_useless
from game.rules.tour.plan import Plan
from game.screens.tour.belongings import LIFT, with_medal
from game.screens.tour.feats import draw_mark
from game.screens.tour.notes import Note, charm_kind
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.containers import REST, columns, pad, place, rows
from game.view.drawing.motion import between, ease_out
from game.view.drawing.sunburst import draw_sunburst
from game.view.rooms.scenes import back_bar
from game.view.widgets.goods import MOVES_CARDS, RARITY_COLOURS, draw_item, draw_level
from game.view.widgets.page import draw_icon
from game.words import _, explain
from game.words.tour import item_name, item_text, minutes_text, short_number
from game.words.tour_runs import full_charm_text

GOODS_SIZE, _UPPER_PLACES = 96, 4
_SMALL_ZOOM = 0.88  # Goods in the lower shelf's narrow places are this much smaller.

_NICHE = Plate(theme.SLATE, theme.CYAN, cut=8, line=2.5, sheen=True)
_TAG, _DEAR_TAG = Plate(theme.GOLD, theme.IVORY, cut=6, line=1), Plate(theme.INK, theme.CORAL, cut=6)
_GIFT_TAG = Plate(theme.MAGENTA, theme.IVORY, cut=6, line=1, sheen=True)
_TAG_WIDTH, _COIN, _GIFT_RAYS = 98, 18, 72
_NAME, _KIND, _PRICE = styles.STRONG.sized(19), styles.NOTE.sized(15), styles.STRONG.sized(22)
_WORK = styles.BODY.sized(18)
_LIT_ZOOM, _ARC, _MEDAL = 1.08, 70, 38


class Ware(NamedTuple):
    """A snapshot of the item at one place on the shelves, with its price and whether it can be bought."""

    place: int
    item: Item
    price: int  # It is 0 for the third door's gift.
    minutes: int
    level: int
    cards: int
    affordable: bool
    sold: bool
    refusal: Phrase | None
    wants_slot: bool
    appraisable: bool
    medal: int = 0  # The highest tier that was cleared with the charm.

    @classmethod
    def at(cls, bar: Bar, place_: int, medals: Mapping[str, int] | None = None) -> Self:
        item = bar.shelf[place_]
        price = bar.price(item)
        return cls(
            place_,
            item,
            price,
            bar.minutes_for(item),
            bar.level_of(item),
            max(bar.cards_moved(item), 1) if item.kind in MOVES_CARDS else 1,
            bar.can_pay(price),
            place_ in bar.visit.sold_out,
            bar.refusal(place_),
            bar.wants_slot(place_),
            not bar.appraisal_refusal(place_),
            medals.get(item.name, 0) if medals and item.kind is Kind.CHARM else 0,
        )

    @property
    def name(self) -> str:
        return f"shelf {self.place}"

    def note(self, bar: Bar) -> Note:
        """Describe the ware. A sold one says only that, since the shoe that it worked on has changed."""
        plan, item = bar.run.plan, self.item
        if self.sold:
            return Note(_("Sold"), _("This place stays empty until the next bar."))
        foot, colour = _("Buy for {price} chips").format(price=short_number(self.price, 15)), theme.CYAN
        if self.wants_slot:
            foot = _("Your slots are full. Press to choose a charm to sell.")
        elif self.refusal:
            foot, colour = explain(self.refusal), theme.CORAL
        elif not self.price:
            foot, colour = _("Your prize is free. Take it before you leave."), theme.MAGENTA
        kind = _("Another copy, which needs no slot") if self.level > 1 else _kind_text(plan, item)
        if item.kind is Kind.CHARM:
            text = full_charm_text(plan.charms[item.name], bar.build_with(item).held(item.name))
        else:
            text = item_text(bar, item)
        return Note(item_name(plan, item, self.level), text, with_medal(kind, self.medal), foot, colour)

    def draw(self, canvas: Canvas, plan: Plan, *, lit: bool, zoom: float) -> None:
        item, (x, y) = self.item, standing_at(canvas, self.place)
        _goods, plank, words = back_bar(canvas.tall).parts(self.place)
        if self.sold:
            styles.CAPTION.draw(canvas, _("Sold"), plank, theme.IVORY)
            return
        if not self.price:
            draw_sunburst(canvas, (x, y), _GIFT_RAYS, theme.MAGENTA, 0.8)
        zoom *= _LIT_ZOOM if lit else 1
        draw_item(canvas, item, (x, y - LIFT * lit), _size_at(self.place), zoom, cards=self.cards)
        draw_level(canvas, self.level, (x, plank.top - 11))
        draw_mark(canvas, self.medal, box_at(x + GOODS_SIZE / 2, y + 8, _MEDAL, _MEDAL))
        self._draw_price(canvas, place(plank, _TAG_WIDTH))
        self._draw_name(canvas, plan, pad(words, 5, 0, bottom=3))

    def draw_question(self, canvas: Canvas) -> None:
        """Ask whether to buy it, in place of its price."""
        tag = place(back_bar(canvas.tall).parts(self.place)[1], _TAG_WIDTH)
        canvas.cover(tag)
        canvas.plate(tag, _TAG._replace(fill=theme.CYAN))
        _PRICE.draw(canvas, _("Buy?"), pad(tag, 4, 0), theme.INK)

    def _draw_name(self, canvas: Canvas, plan: Plan, box: FRect) -> None:
        item, (name, kind) = self.item, rows(box, REST, 19)
        if item.kind is Kind.SLOT:
            _WORK.wrap(canvas, item_name(plan, item), name)
            _KIND.draw(canvas, f"−{minutes_text(self.minutes)}", kind, theme.CORAL)
        elif item.kind not in (Kind.CHARM, Kind.TRICK) or _size_at(self.place) < GOODS_SIZE:
            _WORK.wrap(canvas, item_name(plan, item), box)
        elif self.level > 1:
            _NAME.draw(canvas, item_name(plan, item), name, theme.IVORY)
            _KIND.draw(canvas, _("Up to level {level}").format(level=self.level), kind, theme.GOLD)
        else:
            rarity = plan.charms[item.name].rarity if item.kind is Kind.CHARM else "common"
            _NAME.draw(canvas, item_name(plan, item), name, theme.IVORY)
            _KIND.draw(canvas, _kind_text(plan, item), kind, RARITY_COLOURS[rarity])

    def _draw_price(self, canvas: Canvas, box: FRect) -> None:
        if not self.price:
            canvas.plate(box, _GIFT_TAG)
            _PRICE.draw(canvas, _("Free"), pad(box, 4, 0), theme.INK)
            return
        canvas.plate(box, _TAG if self.affordable else _DEAR_TAG)
        mark, figure = columns(pad(box, 6, 0), _COIN, REST)
        if self.affordable:
            draw_icon(canvas, "chips/5", mark, _COIN)
        else:
            draw_icon(canvas, "icons/lock", mark, _COIN - 4, theme.CORAL)
        _PRICE.draw(canvas, short_number(self.price), figure, theme.INK if self.affordable else theme.CORAL)


@dataclass
class Flying:
    """An item that was bought or sold, as it flies to its new place."""

    item: Item
    start: Point
    end: Point
    last_zoom: float
    cards: int = 1
    share: float = 0  # The share of the flight's time that has passed.

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        """Draw the item in flight. With reduced motion it only fades in where it lands."""
        share = min(1, self.share)
        way = 1 if calm else ease_out(share**2 * 1.2)
        swell = 0 if calm else math.sin(math.pi * share)
        x, y = between(self.start, self.end, way)
        zoom = 1 + (self.last_zoom - 1) * way + 0.5 * swell
        draw_item(
            canvas, self.item, (x, y - _ARC * swell), GOODS_SIZE, zoom, share if calm else 1, cards=self.cards
        )


def _kind_text(plan: Plan, item: Item) -> str:
    if item.kind is Kind.CHARM:
        return charm_kind(plan.charms[item.name])
    return {Kind.TRICK: _("Trick"), Kind.SLOT: ""}.get(item.kind, _("Work on the shoe"))


def _size_at(place_: int) -> float:
    return GOODS_SIZE * (1 if 0 <= place_ < _UPPER_PLACES else _SMALL_ZOOM)


def standing_at(canvas: Canvas, place_: int) -> Point:
    x, y = back_bar(canvas.tall).parts(place_)[0].midbottom
    return x, y - _size_at(place_) * 0.46


def draw_niche(canvas: Canvas, box: FRect) -> None:
    """Lights the place that has the focus."""
    canvas.plate(box, _NICHE._replace(opacity=0.45))


def draw_unstocked_slot(canvas: Canvas, plan: Plan, build: Build) -> None:
    """Draw a placeholder in the last place, which says when another slot will be on sale."""
    if not why_useless(plan, build, Item(Kind.SLOT)):
        canvas.art("prizes/slot", *standing_at(canvas, -1), _size_at(-1), theme.SLATE)
        words = pad(back_bar(canvas.tall).parts(-1)[2], 4, 0, bottom=3)
        text = _("Another slot, with new goods") if build.is_full else _("Another slot, once all are full")
        _KIND.wrap(canvas, text, words, theme.DIM)
