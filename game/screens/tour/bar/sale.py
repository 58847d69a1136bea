"""Trades that take two presses: a purchase by mouse, and a sale, which may make room for another charm."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.tour.bar import Bar
from game.rules.tour.charms.vocabulary import Held
from game.screens.tour.notes import Thing
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, pad, place
from game.words import _, explain
from game.words.tour import item_name, short_number

_SECOND_PRESS = 0.25  # Seconds. A sooner press is a bounce or a double click, and confirms nothing.
_TAG, _TAG_HEIGHT = Plate(theme.GOLD, None, cut=4), 22


@dataclass
class Sale:
    wanted: int | None = None  # the place of a charm that waits for a slot
    offered: int | None = None  # the slot that was pressed once
    picked: int | None = None  # the place of the goods that were clicked once
    pressed_at: float = 0

    @property
    def begun(self) -> bool:
        return (self.wanted, self.offered, self.picked) != (None, None, None)

    def is_confirmed(self, now: float) -> bool:
        """Say whether a second press at `now` is late enough to confirm the trade."""
        return now - self.pressed_at >= _SECOND_PRESS

    def describe(self, thing: Thing, bar: Bar, slot: int, held: Held) -> None:
        """Adds to a held charm's button what selling it would do, or why it cannot be sold."""
        why = None if self.wanted is None else bar.refusal_after_sale(self.wanted, slot)
        thing.refusal = explain(why) if why else ""
        foot = thing.refusal or self._terms(bar, slot, short_number(bar.sale_price(held), 15))
        thing.about = thing.about._replace(
            foot=foot, colour=theme.CORAL if why or self.offered == slot else theme.CYAN
        )

    def _terms(self, bar: Bar, slot: int, price: str) -> str:
        if self.offered == slot:
            return _("Press again to sell it for {price} chips.").format(price=price)
        if self.wanted is None:
            return _("Sell for {price} chips").format(price=price)
        charm = item_name(bar.run.plan, bar.shelf[self.wanted])
        return _("Sell it for {price} chips, and buy: {charm}").format(price=price, charm=charm)

    def draw_tags(self, canvas: Canvas, bar: Bar, slots: list[FRect]) -> None:
        for slot, held in enumerate(bar.run.build.charms):
            offered = self.offered == slot
            if offered or self.wanted is not None:
                tag = place(slots[slot], height=_TAG_HEIGHT, y=END).move(0, 4)
                text = _("Sell?") if offered else f"+{short_number(bar.sale_price(held))}"
                canvas.cover(tag)  # It lies on the tag of what the charm has stored.
                canvas.plate(tag, _TAG._replace(fill=theme.CORAL) if offered else _TAG)
                styles.SMALL_STRONG.draw(canvas, text, pad(tag, 3, 0), theme.INK)
