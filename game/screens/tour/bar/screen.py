"""The bar between two dealers."""

from functools import partial

from pygame import FRect

from game.device.intents import Device, Intent, Press
from game.modes.tour import Tour
from game.screens.tour.bar import shelves
from game.screens.tour.bar.appraisal import appraisal_note, appraise_tab, tab_over
from game.screens.tour.bar.changed_hand import changed_hand_mat, changed_hand_note
from game.screens.tour.bar.keeper import greeting
from game.screens.tour.bar.sale import Sale
from game.screens.tour.bar.shelves import Ware
from game.screens.tour.bar.trades import Trades
from game.screens.tour.bar.way_out import way_out
from game.screens.tour.notes import Note, Thing, draw_tail, height_for
from game.screens.tour.run_name import draw_run_name, run_name
from game.states.context import TableContext
from game.view.drawing import theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.rooms.scenes import BAR
from game.view.widgets.buttons import Button, ButtonState
from game.words import _, explain
from game.words.tour import minutes_text, short_number

_WIDER, _LONGER = 90, 66  # The bubble grows by this much at most, where a long note needs it.
_MARKED = Plate(None, theme.GOLD, line=3)


class BarScene(Trades):
    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.focus = ""  # Nothing has the focus, so a stray press buys nothing.
        self._next: str | None = None  # a button that was pressed during a purchase
        self._last = ""  # the button whose script is playing
        self._only_asked = False
        self._clicked = False  # The press that is being handled is the mouse's.
        self._name = run_name(tour.run)

    @property
    def note_box(self) -> FRect:
        return self.bubble_for(self.note())

    def bubble_for(self, note: Note) -> FRect:
        """Return the keeper's bubble. For a long note it grows to the left, and then downwards."""
        canvas, box = self.canvas, self.boxes.bubble
        if canvas.tall or height_for(canvas, note, box) <= box.height:
            return box
        wider = max(0, min(_WIDER, canvas.right + box.left - 12))
        box = box.move_to(width=box.width + wider, right=box.right)
        return box.move_to(height=min(max(box.height, height_for(canvas, note, box)), box.height + _LONGER))

    @property
    def move_control_is_free(self) -> bool:
        ware = self._focused_ware()
        return not (ware and ware.appraisable)

    def press_charm(self, press: Press) -> None:
        """Offer the charm for sale. That waits until the pointer lifts, so that no drag sells a charm."""
        if (slot := self.mover.slot_under(press)) is not None:
            self.push(self.charms()[slot])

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
        note = self._note_on(ware)
        if ware.place == self.sale.wanted:
            note = note._replace(foot=_("Now choose one of your charms to sell."), colour=theme.GOLD)
        elif ware.sold and self.changed_hand:
            note = changed_hand_note(self.changed_hand)
        elif ware.item == self.appraisal.item:
            text = f"{note.text} {refusal}".strip()
            note = self.appraisal.added_to(note._replace(text=text, kind=""))
        if ware.place == self.sale.picked:
            foot = _("Click again to buy it for {price} chips.").format(price=short_number(ware.price, 15))
            note = note._replace(foot=foot, colour=theme.GOLD)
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
        for slot, held in enumerate(self.belongings.row.charms):
            things[slot].act = partial(self._offer, slot)
            self.sale.describe(things[slot], self.bar, slot, held)
        return things

    def note(self) -> Note:
        ware = self._focused_ware()
        pointer = self.stage.pointer if self.stage.controls.device is Device.MOUSE else None
        if ware and ware.appraisable and pointer and tab_over(self._places[ware.place]).collidepoint(pointer):
            return appraisal_note()
        return self._news if self._news and not self.mover.active else super().note()

    def first_choice(self) -> Button:
        """Return the way out, so that no number of presses of Confirm buys anything."""
        return self.things()[-1]

    def idle_note(self) -> Note:
        return greeting(self.bar.run)._replace(foot=self._how_to_shop())

    def _how_to_shop(self) -> str:
        return _("Move the stick to look at the goods.") if self.stage.controls.device.few_buttons else ""

    def answer(self, press: Press) -> bool:
        if self.mover.active:
            return super().answer(press)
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
            self.sale.offered = self.sale.picked = self._news = None
        super().move_focus(button)

    def point_at(self, button: Button, press: Press) -> None:
        """Point at a button. A finger cannot hover, so a first touch on goods only shows their note."""
        touched = press.device is Device.TOUCH and Intent.CLICK in press.intents
        self._only_asked = touched and button.box in self._places and self.focus != button.name
        self._clicked = press.device is Device.MOUSE and Intent.CLICK in press.intents
        super().point_at(button, press)

    def push(self, button: Button, step: int = 1) -> bool:
        if self._only_asked:
            self._only_asked = False
            return True
        clicked, self._clicked = self._clicked, False
        if clicked and not self._click_acts(button):
            return True
        self.sale.picked = None
        if (button.spends or button.name == "leave") and self.stage.repeats.repeating:
            return True
        if not self.busy:
            self._last = button.name
        elif button.name != self._last:
            self._next = button.name
        return super().push(button, step)

    def _click_acts(self, button: Button) -> bool:
        """Say whether a click presses the button. A first click on goods that cost chips only picks them."""
        ware = self._focused_ware()
        if not ware or ware.name != button.name or ware.refusal or not ware.price:
            return True
        if self.sale.picked == ware.place:
            self.stage.repeats.forget()  # This second click was asked for.
            return self.sale.is_confirmed(self.stage.now)
        if not self.stage.repeats.repeating:
            self.sale = Sale(picked=ware.place, pressed_at=self.stage.now)
            self.stage.sound("select")
        return False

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
            sale.offered, sale.pressed_at = slot, self.stage.now
            self.stage.sound("select")
        elif sale.is_confirmed(self.stage.now):
            self._start(partial(self._sell, slot, sale.wanted))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.mover.active:
            self.sale = Sale()
        if self._next and not (self.busy or self.done):
            self._next, name = None, self._next
            if button := next((button for button in self.buttons() if button.name == name), None):
                self.push(button)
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
        draw_run_name(canvas, self._name)
        self._keeper.draw_body(self._keeper.box)
        self.draw_foot()
        self._keeper.draw_hands()
        if len(self.wares) < len(self._places):
            shelves.draw_unstocked_slot(canvas, self.bar.run.plan, self.bar.run.build)

    def draw_buttons(self, buttons: list[Button]) -> None:
        self._keeper.attend(self.focused(buttons), busy=self.busy)
        super().draw_buttons(buttons)

    def _paint_goods(self, ware: Ware, canvas: Canvas, button: Button, state: ButtonState) -> None:
        if state.focused:
            shelves.draw_niche(canvas, button.box)
        elif ware.place == self.sale.wanted:
            canvas.plate(button.box, _MARKED)
        ware.draw(canvas, self.bar.run.plan, lit=state.focused, zoom=self._zoom_of(ware))
        if ware.place == self.sale.picked:
            ware.draw_question(canvas)
        if ware.item == self.appraisal.item:
            self.appraisal.draw(canvas, button.box)

    def draw_over(self) -> None:
        super().draw_over()
        if not self.canvas.tall and self.note_box.bottom == self.boxes.bubble.bottom:
            draw_tail(self.canvas, self.boxes.bubble)
        self.sale.draw_tags(self.canvas, self.bar, self._charm_slots)
        if self._flight:
            self._flight.draw(self.canvas, calm=self.calm)
