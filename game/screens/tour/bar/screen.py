"""The bar between two dealers."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.device.intents import Device, Intent, Press
from game.modes.tour import Tour
from game.rules import CHIP
from game.rules.tour.bar import Bar
from game.rules.tour.items import Item, Kind
from game.rules.tour.judge import ChangedHand
from game.rules.tour.run import POINTS_A_CHIP, Run
from game.screens.tour.bar import shelves
from game.screens.tour.bar.appraisal import Appraisal, appraisal_note, appraise_tab, tab_over
from game.screens.tour.bar.changed_hand import changed_hand_mat, changed_hand_note
from game.screens.tour.bar.edge import EdgeMeter
from game.screens.tour.bar.keeper import Keeper, greeting
from game.screens.tour.bar.sale import Sale
from game.screens.tour.bar.shelves import Flying, Ware
from game.screens.tour.bar.way_out import way_out
from game.screens.tour.feats import feat_note
from game.screens.tour.notes import Note, Thing, draw_tail
from game.screens.tour.scene import BuildScene, as_it_stands
from game.states.context import TableContext
from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, columns
from game.view.drawing.motion import Script, overshoot
from game.view.rooms.scenes import BAR, COUNTER_Y, back_bar
from game.view.widgets.buttons import Button, ButtonState
from game.words import _, explain, number
from game.words.tour import minutes_text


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
_MARKED = Plate(None, theme.GOLD, line=3)


class BarScene(BuildScene):
    piece = "bar"

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.focus = ""  # Nothing has the focus, so a stray press buys nothing.
        self.meter = EdgeMeter(tour)
        self._keeper = Keeper(self.stage)
        self._flight: Flying | None = None
        self.sale = Sale()
        self._next: str | None = None  # a button that was pressed during a purchase
        self._last = ""  # the button whose script is playing
        self._only_asked = False
        self._restocked = math.inf  # Seconds since the last reroll.
        self._news: Note | None = None  # A new feat's note, shown until the focus moves.
        self._feats_told = len(tour.new_feats)
        self._changing: Future[ChangedHand | None] | None = None
        self.changed_hand: ChangedHand | None = None  # It lies on the counter until the next trade.
        self._take_stock()

    @property
    def boxes(self) -> _Boxes:
        return self.canvas.pick(_WIDE, _TALL)

    @property
    def _places(self) -> list[FRect]:
        return back_bar(self.canvas.tall).places

    @property
    def _charm_slots(self) -> list[FRect]:
        return self.belongings.boxes.charm_slots(self.bar.run.build.slots)

    @property
    def note_box(self) -> FRect:
        return self.boxes.bubble

    def _take_stock(self) -> None:
        self.bar = Bar(as_it_stands(self.tour.run))
        self.wares = [Ware.at(self.bar, place_) for place_ in range(len(self.bar.shelf))]
        self.belongings.chips.roll_to(self.bar.run.chips)
        self.belongings.hostages = self.bar.next_hostages
        self.appraisal = Appraisal(self.tour)

    @property
    def solving(self) -> bool:
        """Say whether the changed hand or the appraisal is still being solved."""
        return bool(self._changing) or self.appraisal.solving

    def things(self) -> list[Thing]:
        leave = way_out(self.bar, self.belongings.boxes.corner, partial(self._start, self._leave))
        mat = [changed_hand_mat(self.changed_hand, self.boxes.mat)] if self.changed_hand else []
        return [
            *map(self._goods, self.wares),
            *mat,
            self._reroll_button(),
            self.meter.thing(self.boxes.edge),
            leave,
        ]

    def buttons(self) -> list[Button]:
        """List the buttons with the Appraise tab first, so the pointer finds it before the goods below."""
        ware = self._focused_ware()
        if not (ware and ware.appraisable):
            return super().buttons()
        appraise = partial(self._start, partial(self._appraise, ware.place))
        return [appraise_tab(self._places[ware.place], appraise), *super().buttons()]

    def _focused_ware(self) -> Ware | None:
        return next((each for each in self.wares if each.name == self.focus and not each.sold), None)

    def _goods(self, ware: Ware) -> Thing:
        refusal = explain(ware.refusal) if ware.refusal and not ware.wants_slot else ""
        act, paint = partial(self._choose, ware), partial(self._paint_goods, ware)
        note = ware.note(self.bar)
        if ware.place == self.sale.wanted:
            note = note._replace(foot=_("Now choose one of your charms to sell."), colour=theme.GOLD)
        elif ware.sold and self.changed_hand:
            note = changed_hand_note(self.changed_hand)
        elif ware.item == self.appraisal.item:
            text = f"{note.text} {refusal}".strip()
            note = self.appraisal.added_to(note._replace(text=text, kind=""))
        return Thing(
            ware.name,
            note.title,
            self._places[ware.place],
            act,
            refusal=refusal,
            about=note,
            paint=paint,
            spends=True,
        )

    def _reroll_button(self) -> Thing:
        why, price = self.bar.reroll_refusal, minutes_text(self.bar.reroll_minutes)
        refusal, label = explain(why) if why else "", _("New goods: {price}").format(price=price)
        text = _("Whatever is not sold is replaced, and the clock moves on.")
        foot = refusal or _("It costs {minutes}.").format(minutes=price)
        note = Note(_("New goods"), text, foot=foot, colour=theme.CORAL if why else theme.CYAN)
        act = partial(self._start, self._reroll)
        return Thing(
            "reroll",
            label,
            self.boxes.reroll,
            act,
            refusal=refusal,
            icon="reroll",
            size=20,
            about=note,
            spends=True,
        )

    def charms(self) -> list[Thing]:
        things = super().charms()
        for slot, held in enumerate(self.belongings.run.build.charms):
            things[slot].act = partial(self._offer, slot)
            self.sale.describe(things[slot], self.bar, slot, held)
        return things

    def note(self) -> Note:
        ware = self._focused_ware()
        pointer = self.stage.pointer if self.stage.controls.device is Device.MOUSE else None
        if ware and ware.appraisable and pointer and tab_over(self._places[ware.place]).collidepoint(pointer):
            return appraisal_note()
        return self._news or super().note()

    def first_choice(self) -> Button:
        """Return the way out, so that no number of presses of Confirm buys anything."""
        return self.things()[-1]

    def idle_note(self) -> Note:
        return greeting(self.bar.run)._replace(foot=self._how_to_shop())

    def _how_to_shop(self) -> str:
        return _("Move the stick to look at the goods.") if self.stage.controls.device.few_buttons else ""

    def answer(self, press: Press) -> bool:
        if Intent.UNDO in press.intents and self.sale.begun:
            self.sale = Sale()
            self.stage.sound("back")
            return True
        if Intent.STAND in press.intents and self.bar.visit.gift and self.focus != "leave":
            self.move_focus(self.things()[-1])  # Its note says that the prize would be left behind.
            return True
        return super().answer(press)

    def steer(self, buttons: list[Button], focused: Button | None, direction: tuple[int, int]) -> bool:
        """Move the focus. Some steps skip what is nearer, to reach the goods, the charms or the way out."""
        if focused and self.sale.wanted is not None and focused.box in self._places:
            self.move_focus(self.charms()[0])
            return True
        if not focused or (focused.name == "leave" and direction[1] < 0):
            self.move_focus(self.things()[0])
            return True
        if focused.box in (self.boxes.edge, self.boxes.reroll) and direction[1] > 0 and not self.canvas.tall:
            buttons = [button for button in buttons if button.name == "leave"]
        return super().steer(buttons, focused, direction)

    def move_focus(self, button: Button) -> None:
        if button.name != self.focus:
            self.sale.offered = self._news = None
        super().move_focus(button)

    def point_at(self, button: Button, press: Press) -> None:
        """Point at a button. A finger cannot hover, so a first touch on goods only shows their note."""
        touched = press.device is Device.TOUCH and Intent.CLICK in press.intents
        self._only_asked = touched and button.box in self._places and self.focus != button.name
        super().point_at(button, press)

    def push(self, button: Button, step: int = 1) -> bool:
        if self._only_asked:
            self._only_asked = False
            return True
        if (button.spends or button.name == "leave") and self.stage.repeats.repeating:
            return True
        if not self.busy:
            self._last = button.name
        elif button.name != self._last:
            self._next = button.name
        return super().push(button, step)

    def refuse(self, why: str) -> None:
        """Refuse without a message, because the note already says why."""
        self.stage.sound("deny")
        self._keeper.refuse()

    def aim_demo(self) -> None:
        """Focus the first thing that can be bought, or the way out once something has been bought."""
        super().aim_demo()
        affordable = (ware.name for ware in self.wares if not ware.refusal)
        self.focus = "leave" if self.bar.run.visit.sold_out else next(affordable, "leave")

    def _choose(self, ware: Ware) -> None:
        if not ware.refusal:
            self._start(partial(self._buy, ware.place))
            return
        self.sale = Sale(None if self.sale.wanted == ware.place else ware.place)
        self.stage.sound("select")

    def _offer(self, slot: int) -> None:
        sale = self.sale
        if sale.offered != slot:
            sale.offered, sale.offered_at = slot, self.stage.now
            self.stage.sound("select")
        elif sale.is_confirmed(self.stage.now):
            self._start(partial(self._sell, slot, sale.wanted))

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
        start = shelves.standing_at(self.canvas, place_)
        yield from self._fly(Flying(item, start, end, size / shelves.GOODS_SIZE, ware.cards))
        self._pop_counts(run)
        self._pop_minutes(ware.minutes)
        self.belongings.run = self.bar.run
        self.stage.sound(_SOUNDS.get(item.kind, "chips"), end[0])
        self.table.effects.sparks(end, 12, theme.CORAL if item.kind is Kind.BURN else theme.GOLD)
        self._tell_feats()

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
            self.table.effects.sparks(self.note_box.midbottom, 16, theme.MAGENTA)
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

    def update(self, dt: float) -> None:
        super().update(dt)
        self._restocked += dt * self.pace
        if self._flight:
            self._flight.share += dt * self.pace / _FLIGHT
        buttons = self.buttons()
        if self._next and not (self.busy or self.done):
            self._next, name = None, self._next
            if button := next((button for button in buttons if button.name == name), None):
                self.push(button)
        if not self.busy:
            self.meter.announce(self.table.effects, self.boxes.edge)
        if self.meter.update(dt * self.pace) or self.solving:
            self.stage.wake()
        self._keeper.attend(self.focused(buttons), busy=self.busy)
        self._keeper.update(dt)
        self._show_changed_hand()
        self._preview()

    def _preview(self) -> None:
        """Make the rack and the clock show what the focused thing would change."""
        ware = None if self.busy else self._focused_ware()
        self.belongings.preview = self.bar.build_with(ware.item) if ware else None
        rerolls = self.focus == "reroll" and not (self.busy or self.bar.reroll_refusal)
        self.belongings.minutes_asked = (
            ware.minutes if ware and not ware.refusal else self.bar.reroll_minutes * rerolls
        )

    def draw_room(self) -> None:
        canvas = self.canvas
        canvas.backdrop(BAR)
        self.draw_sign(_("The Bar"))
        self._keeper.draw_body(self._keeper.box)
        self.draw_foot()
        self._keeper.draw_hands()
        if len(self.wares) < len(self._places):
            shelves.draw_unstocked_slot(canvas, self.bar.run.build)

    def _paint_goods(self, ware: Ware, canvas: Canvas, button: Button, state: ButtonState) -> None:
        if state.focused:
            shelves.draw_niche(canvas, button.box)
        elif ware.place == self.sale.wanted:
            canvas.plate(button.box, _MARKED)
        zoom = overshoot((self._restocked - ware.place * _STAGGER) / _RESTOCK)
        ware.draw(canvas, self.bar.run.plan, lit=state.focused, zoom=zoom)
        if ware.item == self.appraisal.item:
            self.appraisal.draw(canvas, button.box)

    def draw_over(self) -> None:
        super().draw_over()
        if not self.canvas.tall:  # There the keeper stands beside the note.
            draw_tail(self.canvas, self.note_box)
        self.sale.draw_tags(self.canvas, self.bar, self._charm_slots)
        if self._flight:
            self._flight.draw(self.canvas, calm=self.calm)
