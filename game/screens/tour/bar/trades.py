"""The bar's stock, and the animation of each trade. The screen adds the buttons that start them."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.modes.tour import Tour
from game.modes.tour.progress import Progress
from game.rules import CHIP
from game.rules.tour.bar import Bar
from game.rules.tour.items import Item, Kind
from game.rules.tour.judge import ChangedHand
from game.rules.tour.run import POINTS_A_CHIP, Run
from game.screens.tour.bar import shelves
from game.screens.tour.bar.appraisal import Appraisal
from game.screens.tour.bar.edge import EdgeMeter
from game.screens.tour.bar.keeper import Keeper
from game.screens.tour.bar.order_tip import OrderTip
from game.screens.tour.bar.sale import Sale
from game.screens.tour.bar.shelves import Flying, Ware
from game.screens.tour.charms.scene import ReorderScene
from game.screens.tour.feats import feat_note
from game.screens.tour.notes import Note
from game.screens.tour.scene import as_it_stands
from game.states.context import TableContext
from game.view.drawing import theme
from game.view.drawing.containers import REST, columns
from game.view.drawing.motion import Script, overshoot
from game.view.rooms.scenes import COUNTER_Y, back_bar
from game.words import _, language, number


class _Boxes(NamedTuple):
    bubble: FRect
    mat: FRect  # The changed hand lies here.
    edge: FRect
    reroll: FRect


_WIDE = _Boxes(
    FRect(-468, 80, 318, 182),
    FRect(-468, 374, 318, 131),
    *columns(FRect(-138, COUNTER_Y + 1, 606, 41), REST, 236, gap=8),
)
_TALL = _Boxes(
    FRect(-24, 280, 374, 222),
    FRect(-350, 374, 318, 131),
    *columns(FRect(-350, 222, 700, 50), REST, 280, gap=8),
)

_FLIGHT, _RESTOCK, _STAGGER = 0.5, 0.25, 0.035
_POP = 1.1
_SOUNDS = {Kind.GILD: "gild", Kind.BURN: "burn"}


class Trades(ReorderScene):
    piece = "bar"

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.meter = EdgeMeter(tour)
        self._keeper = Keeper(self.stage)
        self._flight: Flying | None = None
        self.sale = Sale()
        self._restocked = math.inf  # Seconds since the last reroll.
        self._news: Note | None = None  # A new feat's note, shown until the focus moves.
        self._feats_told = len(tour.new_feats)
        self._changing: Future[ChangedHand | None] | None = None
        self.changed_hand: ChangedHand | None = None  # It lies on the counter until the next trade.
        self.belongings.medals = Progress.load(tour.store).charm_marks
        self._order_tip = OrderTip(tour, table.effects)
        self._take_stock()
        self._order_tip.give_if_due()

    @property
    def boxes(self) -> _Boxes:
        return self.canvas.pick(_WIDE, _TALL)

    @property
    def _places(self) -> list[FRect]:
        return back_bar(self.canvas.tall).places

    @property
    def _charm_slots(self) -> list[FRect]:
        return self.belongings.boxes.charm_slots(self.bar.run.build.slots)

    def _take_stock(self) -> None:
        self.bar = Bar(as_it_stands(self.tour.run))
        self.wares = [
            Ware.at(self.bar, place_, self.belongings.medals) for place_ in range(len(self.bar.shelf))
        ]
        self._ware_notes: dict[tuple[int, str], Note] = {}
        self.belongings.chips.roll_to(self.bar.run.chips)
        self.belongings.hostages = self.bar.next_hostages
        self.appraisal = Appraisal(self.tour)

    def _note_on(self, ware: Ware) -> Note:
        """Describe a ware. The note is kept until the stock changes, because every frame asks for it."""
        if (key := (ware.place, language())) not in self._ware_notes:
            self._ware_notes[key] = ware.note(self.bar)
        return self._ware_notes[key]

    @property
    def solving(self) -> bool:
        """Say whether the changed hand or the appraisal is still being solved."""
        return bool(self._changing) or self.appraisal.solving

    def _start(self, script: Callable[[], Script]) -> None:
        self.sale, self._news = Sale(), None
        self.play(self._once_solved(script))

    def _once_solved(self, script: Callable[[], Script]) -> Script:
        """Play the script once the edge is solved, so that each purchase gets only its own gain."""
        yield self.meter.ask
        self.meter.follow()
        yield from script()

    def _buy(self, place_: int) -> Script:
        ware, run = self.wares[place_], self.bar.run
        item = ware.item
        end, size = self.belongings.boxes.place_for(item, run)
        self.tour.buy(place_)
        yield self.tour.saved.done
        self.stage.sound("buy", self._places[place_].centerx)
        self._keeper.serve()
        self._follow_trade()
        start, row = shelves.standing_at(self.canvas, place_), self.belongings.row
        if item.kind is Kind.CHARM and not run.build.held(item.name):  # The others make room for it.
            row.arriving = item.name
            row.show(self.bar.run)
        yield from self._fly(Flying(item, start, end, size / shelves.GOODS_SIZE, ware.cards))
        row.arriving = ""
        self._pop_counts(run)
        self._pop_minutes(ware.minutes)
        self.belongings.run = self.bar.run
        self.stage.sound(_SOUNDS.get(item.kind, "chips"), end[0])
        self.table.effects.sparks(end, 12, theme.CORAL if item.kind is Kind.BURN else theme.GOLD)
        self._tell_feats()
        self._order_tip.give_if_due()

    def move_charm(self, slot: int, to: int) -> None:
        self.belongings.row.preview(slot, to)
        self._start(partial(self._move, slot, to))

    def _move(self, slot: int, to: int) -> Script:
        self.tour.move_charm(slot, to)
        yield self.tour.saved.done
        self.meter.forget_change()
        self._follow_trade()
        self.belongings.run = self.bar.run

    def _follow_trade(self) -> None:
        """Refresh after a trade. The edge is asked for first, because the next press waits for it."""
        self.meter.ask()
        self.changed_hand, self._changing = None, self.tour.changed_hand()
        self._take_stock()

    def _show_changed_hand(self) -> None:
        if self._changing and self._changing.done() and not self._flight:
            self.changed_hand, self._changing = self._changing.result(), None
            if self.changed_hand:
                self.stage.sound("slide", self.boxes.mat.centerx)
                self._keeper.speak(0.8)
                self.table.effects.sparks(self.boxes.mat.midtop, 10, theme.MAGENTA)

    def _appraise(self, place_: int) -> Script:
        self.tour.appraise(place_)
        yield self.tour.saved.done
        self._take_stock()
        self._keeper.speak(1.2)
        self.stage.sound("voice/barkeeper", self._keeper.box.centerx)

    def _pop_minutes(self, spent: int) -> None:
        if spent:
            self.table.effects.pop(number(-spent), self.belongings.boxes.clock.midbottom, theme.CORAL, _POP)

    def _pop_counts(self, before: Run) -> None:
        """Show the change in count over each rank that the shoe has gained or lost."""
        counts = (run.build.cards(run.plan) for run in (before, self.bar.run))
        for rank, had, has in zip(self.belongings.boxes.ranks.values(), *counts, strict=True):
            if has != had:
                colour = theme.MINT if has > had else theme.CORAL
                self.table.effects.pop(number(has - had, signed=True), rank.midtop, colour, _POP)

    def _sell(self, slot: int, wanted: int | None) -> Script:
        item = Item(Kind.CHARM, self.bar.run.build.charms[slot].id)
        self.tour.sell(slot)
        self.focus = "edge"  # The next charm moves into this slot, and must not be sold by more presses.
        yield self.tour.saved.done
        self.stage.sound("sell")
        self._keeper.serve()
        self._follow_trade()
        self.belongings.run = self.bar.run
        yield from self._fly(Flying(item, self._charm_slots[slot].center, self._keeper.box.midbottom, 0.3))
        if wanted is not None:
            yield from self._once_solved(partial(self._buy, wanted))
            self.focus = self.wares[wanted].name

    def _fly(self, flight: Flying) -> Script:
        self.meter.forget_change()
        self._flight = flight
        yield _FLIGHT
        self._flight = None

    def _tell_feats(self) -> None:
        for feat in self.tour.new_feats[self._feats_told :]:
            self.stage.sound("feat")
            self.table.effects.sparks(self.boxes.bubble.midbottom, 16, theme.MAGENTA)
            self._news = feat_note(self.bar.run.plan, feat)
        self._feats_told = len(self.tour.new_feats)

    def _reroll(self) -> Script:
        minutes = self.bar.reroll_minutes
        self.tour.reroll()
        yield self.tour.saved.done
        self.stage.sound("reroll")
        self._keeper.serve()
        self._take_stock()
        self.belongings.run = self.bar.run
        self._pop_minutes(minutes)
        self._restocked = math.inf if self.calm else 0
        yield _RESTOCK + _STAGGER * len(self.wares)
        self._restocked = math.inf

    def _leave(self) -> Script:
        if cashed := self.bar.run.beyond_buy_in:
            yield from self._cash_in(cashed)
        self.tour.leave_bar()
        yield from self.finish()

    def _cash_in(self, chips: int) -> Script:
        """Show the chips beyond the buy-in turning into score."""
        box, points = self.belongings.boxes.chips, number(chips * POINTS_A_CHIP, signed=True)
        self.belongings.chips.roll_to(self.bar.run.chips - chips * CHIP)
        self.stage.sound("chips", box.centerx)
        self.table.effects.pop(
            _("{points} points").format(points=points), box.move(0, 60).midbottom, theme.GOLD, _POP
        )
        yield _POP

    def _zoom_of(self, ware: Ware) -> float:
        """Return the size of a ware, which grows from nothing after a reroll."""
        return overshoot((self._restocked - ware.place * _STAGGER) / _RESTOCK)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._restocked += dt * self.pace
        if self._flight:
            self._flight.share += dt * self.pace / _FLIGHT
        if not self.busy:
            self.meter.announce(self.table.effects, self.boxes.edge)
        if self.meter.update(dt * self.pace) or self.solving:
            self.stage.wake()
        self._keeper.update(dt)
        self._show_changed_hand()
