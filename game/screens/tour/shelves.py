"""The bar's fittings, and the goods that stand on its shelves."""

from pygame import FRect

from game.rules.tour.bar import Bar
from game.rules.tour.offers import Item, Kind
from game.screens.tour.belongings import LIFT
from game.screens.tour.notes import charm_kind
from game.view import styles, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, Point
from game.view.containers import REST, columns, pad, place, rows
from game.view.goods import RARITY_COLOURS, draw_item
from game.view.page import draw_icon
from game.view.rooms.scenes import PLACES, PLANK, STANDING
from game.words import _, number
from game.words.tour import item_name

GOODS_SIZE = 96

_NICHE = Plate(theme.SLATE, theme.CYAN, cut=8, line=2.5, sheen=True)
_TAG, _DEAR_TAG = Plate(theme.GOLD, theme.IVORY, cut=6, line=1), Plate(theme.INK, theme.CORAL, cut=6)
_TAG_WIDTH, _COIN = 84, 18
_NAME, _KIND, _PRICE = styles.STRONG.sized(19), styles.NOTE.sized(15), styles.STRONG.sized(22)
_WORK = styles.BODY.sized(19)
_LIT_ZOOM = 1.08


def kind_text(bar: Bar, item: Item) -> str:
    if item.kind is Kind.CHARM:
        return charm_kind(bar.run.plan.charms[item.name])
    return _("Trick") if item.kind is Kind.TRICK else _("Work on the shoe")


def standing_at(place_: int) -> Point:
    x, y = rows(PLACES[place_], STANDING, REST)[0].midbottom
    return x, y - GOODS_SIZE * 0.46


def draw_niche(canvas: Canvas, place_: int) -> None:
    """Lights the place that has the focus."""
    canvas.plate(PLACES[place_], _NICHE._replace(opacity=0.45))


def draw_sold(canvas: Canvas, place_: int) -> None:
    styles.CAPTION.draw(canvas, _("Sold"), rows(PLACES[place_], STANDING, PLANK)[1], theme.IVORY)


def draw_goods(canvas: Canvas, bar: Bar, item: Item, place_: int, *, lit: bool, zoom: float) -> None:
    _thing, plank, name, kind = rows(pad(PLACES[place_], 5, 0, bottom=3), STANDING, PLANK, 26, REST)
    x, y = standing_at(place_)
    draw_item(canvas, item, (x, y - LIFT * lit), GOODS_SIZE, zoom * (_LIT_ZOOM if lit else 1))
    _draw_price(canvas, place(plank, _TAG_WIDTH), bar.price(item), affordable=bar.can_pay(bar.price(item)))
    called = item_name(bar.run.plan, item)
    if item.kind not in (Kind.CHARM, Kind.TRICK):
        _WORK.wrap(canvas, called, name.union(kind))
        return
    rarity = bar.run.plan.charms[item.name].rarity if item.kind is Kind.CHARM else "common"
    _NAME.draw(canvas, called, name, theme.IVORY)
    _KIND.draw(canvas, kind_text(bar, item), kind, RARITY_COLOURS[rarity])


def _draw_price(canvas: Canvas, box: FRect, price: int, *, affordable: bool) -> None:
    canvas.plate(box, _TAG if affordable else _DEAR_TAG)
    mark, figure = columns(pad(box, 6, 0), _COIN, REST)
    if affordable:
        draw_icon(canvas, "chips/5", mark, _COIN)
    else:
        draw_icon(canvas, "icons/lock", mark, _COIN - 4, theme.CORAL)
    _PRICE.draw(canvas, number(price), figure, theme.INK if affordable else theme.CORAL)
