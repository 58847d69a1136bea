"""The rack: how many cards of each value the player has not seen."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from pygame import FRect

from game.rules import Rules
from game.rules.cards import RANKS
from game.rules.tour.plan import VALUES
from game.rules.tour.terms import Terms, gilded_value, gilding_source
from game.screens.tour.table.rail import draw_tax
from game.view.drawing import ornaments, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.containers import END, REST, columns, pad, place, rows
from game.view.table import layout
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.words import _, percent
from game.words.rule_names import rank_name
from game.words.tour import cards_name, gilding_text

HEIGHT = 112
_TRAY, _TAB = Plate(theme.INK, theme.BRASS, cut=7, line=2), Plate(theme.IVORY, None, cut=2)
_THICKEST = 8  # The greatest thickness of one card in a pile.
_RANK, _COUNT, _CAPTION = (
    styles.Style(16, theme.INK, "bold"),
    styles.Style(16, face="bold"),
    styles.CAPTION.sized(13),
)


def _box(canvas: Canvas) -> FRect:
    return place(layout.side(canvas.right, 1), height=HEIGHT, y=END)


def _by_value(counts: Counter[str]) -> tuple[int, ...]:
    return *(counts[rank] for rank in RANKS[:9]), sum(counts[rank] for rank in RANKS[9:])


def button(canvas: Canvas, terms: Terms, unseen: Counter[str], pointer: Point | None) -> Button:
    """Make the rack's label. Its tip describes the value under the pointer, or else the whole rack."""
    box = _box(canvas)
    text = _("The cards that you have not seen, the dealer's hidden one among them. Gold ones are gilded.")
    tip, piles = Tip(_("Left in the shoe"), text), pad(box, 5, 0, top=20)
    if pointer and piles.collidepoint(pointer):
        index = min(len(VALUES) - 1, int((pointer[0] - piles.left) / piles.width * len(VALUES)))
        tip = _tip_of(index, terms, _by_value(unseen))
    return tips.label("ranks", box, tip, focusable=True)


def _tip_of(index: int, terms: Terms, left: tuple[int, ...]) -> Tip:
    text = _("{count} left, which is {share} of the unseen cards.")
    text = text.format(count=left[index], share=percent(left[index] / max(1, sum(left))))
    gildings = (row for row in terms.rows if gilded_value(row.link or row.name) and row.names(index + 1))
    if adds := sum((row.adds for row in gildings), Fraction()):  # Copies of the gilding count too.
        text += " " + gilding_text(adds)
    name = cards_name(VALUES[index])
    return Tip(name[0].upper() + name[1:], text)


def draw(
    canvas: Canvas, rules: Rules, unseen: Counter[str], gilding: Mapping[str, int], taxed: str = ""
) -> None:
    box, left = _box(canvas), _by_value(unseen)
    whole = _by_value(Counter(dict(zip(RANKS, rules.rank_counts, strict=True))))
    canvas.plate(box, _TRAY)
    caption, counts, room, tabs = rows(pad(box, 5, 4), 17, 20, REST, 21, gap=1)
    _CAPTION.draw(canvas, _("Left in the shoe"), caption)
    piles = tuple(zip(left, whole, (value in gilding for value in VALUES), strict=True))
    size = canvas.px(room.width), canvas.px(room.height)
    step = min(_THICKEST * canvas.scale, size[1] / max(1, *whole[:-1]))  # the tens are squeezed to fit
    canvas.put(canvas.baked(("ranks", piles), lambda: ornaments.rank_piles(size, piles, step)), *room.center)
    for value, count, tab in zip(VALUES, left, columns(tabs, *[REST] * len(VALUES)), strict=True):
        canvas.plate(pad(tab, 1, 0), _TAB._replace(fill=theme.GOLD) if value in gilding else _TAB)
        _RANK.draw(canvas, rank_name(value), pad(tab, 1, 0))
        if gilding_source(value) == taxed:
            draw_tax(canvas, (tab.centerx, tab.bottom + 15))
        figure = box_at(tab.centerx, counts.centery, tab.width - 1, counts.height)
        _COUNT.draw(canvas, str(count), figure, None if count else theme.CORAL)
