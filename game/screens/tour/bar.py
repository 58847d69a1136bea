"""The bar after each dealer."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.device.intents import Device, Intent, Press
from game.modes.tour import Tour
from game.rules.tour import offers
from game.rules.tour.bar import Bar
from game.rules.tour.offers import Item, Kind
from game.screens.tour import belongings, shelves
from game.screens.tour.edge import EdgeMeter
from game.screens.tour.feats import feat_note
from game.screens.tour.notes import Note, Thing, draw_tail
from game.screens.tour.scene import BuildScene, as_it_stands
from game.states.context import TableContext
from game.view import styles, theme
from game.view.bake import Plate
from game.view.buttons import Button, ButtonState, draw_body
from game.view.canvas import Canvas, Point
from game.view.containers import END, REST, columns, pad, place, rows
from game.view.dealer import DealerFigure, Mood, draw_portrait
from game.view.goods import draw_item
from game.view.motion import Script, between, ease_out, overshoot
from game.view.page import draw_icon
from game.view.rooms.scenes import BAR, CABINET, COUNTER_Y, PLACES
from game.words import N_, _, explain, number
from game.words.tour import item_name, item_text, rule_text

BUBBLE = FRect(-468, 80, 318, 182)
KEEPER = FRect(-468, 264, 318, COUNTER_Y - 264)
REROLL = FRect(44, COUNTER_Y + 3, 240, 38)
_EDGE, _WAY_OUT = rows(belongings.CORNER, 78, REST, gap=8)

_FLIGHT, _ARC, _RESTOCK, _STAGGER = 0.5, 70, 0.25, 0.035
_SECOND_PRESS = 0.25  # any sooner is a bounce or a double click, and confirms no sale
_SOUNDS = {Kind.GILD: "gild", Kind.BURN: "burn"}
_SALE_TAG, _SALE_TAG_HEIGHT = Plate(theme.CORAL, None, cut=4), 22
_MARKED = Plate(None, theme.GOLD, line=3)
_GREETINGS = (
    N_("What will it be? Look at anything, and I'll tell you what it does."),
    N_("Chips are for spending. Only keep enough to bet with."),
    N_("Things that go together pay best. I only mention it."),
    N_("Change the shoe, and the right move changes with it."),
)


@dataclass
class _Flight:
    item: Item
    start: Point
    end: Point
    last_zoom: float
    share: float = 0


class BarScene(BuildScene):
    piece = "bar"
    note_box = BUBBLE

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.focus = ""  # so that no stray press buys
        self.meter = EdgeMeter(tour)
        self._keeper = DealerFigure(self.stage, "barkeeper")
        self._flight: _Flight | None = None
        self._selling: tuple[int, float] | None = None  # the slot pressed once, and when
        self._wanted: int | None = None  # the place of a charm that waits for a slot
        self._next: str | None = None  # a button that was pressed during a purchase
        self._last = ""  # the button whose script is playing
        self._only_asked = False
        self._restocked = math.inf  # seconds ago
        self._news: Note | None = None  # of a feat, until the focus moves
        self._feats_told = len(tour.new_feats)
        self._take_stock()
        self._speak()

    def _take_stock(self) -> None:
        self.bar = Bar(as_it_stands(self.tour.run))
        self.shelf = self.bar.shelf
        self._refusals = [self.bar.refusal(place_) for place_ in range(len(self.shelf))]
        self._want_slots = [self.bar.wants_slot(place_) for place_ in range(len(self.shelf))]
        self.belongings.chips.roll_to(self.bar.run.chips)

    def _speak(self) -> None:
        self._keeper.speak(0.8)
        self.stage.sound("voice/barkeeper", KEEPER.centerx)

    def things(self) -> list[Thing]:
        goods = [self._goods(place_, item) for place_, item in enumerate(self.shelf)]
        return [*goods, self._reroll_button(), self.meter.thing(_EDGE), self._way_out()]

    def _goods(self, place_: int, item: Item) -> Thing:
        bar, why = self.bar, self._refusals[place_]
        name, price = item_name(bar.run.plan, item), number(bar.price(item))
        foot, refusal = _("Buy for {price} chips").format(price=price), ""
        if self._want_slots[place_]:
            foot = _("Your slots are full. Press to choose a charm to sell.")
        elif why:
            foot = refusal = explain(why)
        colour = theme.CORAL if refusal else theme.CYAN
        note = Note(name, item_text(bar, item), shelves.kind_text(bar, item), foot, colour)
        act, paint = partial(self._choose, place_), partial(self._paint_goods, place_)
        return Thing(f"shelf {place_}", name, PLACES[place_], act, refusal=refusal, about=note, paint=paint)

    def _reroll_button(self) -> Thing:
        why, price = self.bar.reroll_refusal, number(self.bar.reroll_price)
        refusal, label = explain(why) if why else "", _("New goods: {price}").format(price=price)
        text = _("Whatever is not sold is replaced. It costs more each time.")
        foot = refusal or _("Buy for {price} chips").format(price=price)
        note = Note(_("New goods"), text, foot=foot, colour=theme.CORAL if why else theme.CYAN)
        act = partial(self._start, self._reroll)
        return Thing("reroll", label, REROLL, act, refusal=refusal, icon="reroll", size=20, about=note)

    def _way_out(self) -> Thing:
        run = self.bar.run
        boss = offers.boss(run.plan, run.setup, run.table + 1)
        name, rule = _(run.plan.dealers[boss.dealer].name), rule_text(run.plan, boss)
        if offers.is_boss(run.table + 1):
            bank = _("Bank: {bank}").format(bank=number(run.bank_of(boss, run.table + 1)))
            label, line = _("Next: {dealer}").format(dealer=name), rule
            note = Note(name, rule, bank, _("Leave the bar"))
        else:
            label, line = _("Up to the next floor"), _("Boss: {rule}").format(rule=rule)
            text = _("Two more doors, and then the boss: {dealer}. {rule}").format(dealer=name, rule=rule)
            note = Note(_(run.plan.floor_of(run.table + 1).name), text, foot=_("Leave the bar"))
        act, paint = partial(self._start, self._leave), partial(_paint_way_out, boss.dealer)
        return Thing("leave", label, _WAY_OUT, act, note=line, about=note, paint=paint, sound="select")

    def charms(self) -> list[Thing]:
        things = super().charms()
        for slot, held in enumerate(self.belongings.run.build.charms):
            thing, price = things[slot], number(self.bar.sale_price(held))
            why = None if self._wanted is None else self.bar.refusal_after_sale(self._wanted, slot)
            thing.act, thing.refusal = partial(self._offer, slot), explain(why) if why else ""
            foot = thing.refusal or self._sale_text(slot).format(price=price, charm=self._wanted_name)
            warns = why or self._armed == slot
            thing.about = thing.about._replace(foot=foot, colour=theme.CORAL if warns else theme.CYAN)
        return things

    @property
    def _armed(self) -> int | None:
        return self._selling[0] if self._selling else None

    @property
    def _wanted_name(self) -> str:
        return "" if self._wanted is None else item_name(self.bar.run.plan, self.shelf[self._wanted])

    def _sale_text(self, slot: int) -> str:
        if self._armed == slot:
            return _("Press again to sell it for {price} chips.")
        return (
            _("Sell it for {price} chips, and buy: {charm}")
            if self._wanted_name
            else _("Sell for {price} chips")
        )

    def note(self) -> Note:
        return self._news or super().note()

    def idle_note(self) -> Note:
        return Note("", _(_GREETINGS[self.bar.run.table % len(_GREETINGS)]))

    def answer(self, press: Press) -> bool:
        if Intent.UNDO in press.intents and (self._selling or self._wanted is not None):
            self._selling = self._wanted = None
            self.stage.sound("back")
            return True
        return super().answer(press)

    def move_focus(self, button: Button) -> None:
        if button.name != self.focus:
            self._selling = self._news = None
        super().move_focus(button)

    def point_at(self, button: Button, press: Press) -> None:
        """A finger cannot hover, so its first touch of the goods only asks what they are."""
        touched = press.device is Device.TOUCH and Intent.CLICK in press.intents
        self._only_asked = touched and button.box in PLACES and self.focus != button.name
        super().point_at(button, press)

    def push(self, button: Button, step: int = 1) -> bool:
        if self._only_asked:
            self._only_asked = False
            return True
        if not self.busy:
            self._last = button.name
        elif button.name != self._last:
            self._next = button.name
        return super().push(button, step)

    def refuse(self, why: str) -> None:
        """The note already says why."""
        self.stage.sound("deny")
        self._keeper.mood = Mood.WORRIED
        self._keeper.speak(0.4)

    def aim_demo(self) -> None:
        """The first thing that can be bought, and then the way out."""
        affordable = (f"shelf {place_}" for place_, why in enumerate(self._refusals) if not why)
        self.focus = "leave" if self.bar.run.sold_out else next(affordable, "leave")

    def _choose(self, place_: int) -> None:
        if not self._refusals[place_]:
            self._start(partial(self._buy, place_))
            return
        self._wanted = None if self._wanted == place_ else place_
        self.stage.sound("select")
        if self._wanted is not None:
            self.focus = "charm 0"

    def _offer(self, slot: int) -> None:
        if not self._selling or self._armed != slot:
            self._selling = slot, self.stage.now
            self.stage.sound("select")
        elif self.stage.now - self._selling[1] >= _SECOND_PRESS:
            self._start(partial(self._sell, slot, self._wanted))

    def _start(self, script: Callable[[], Script]) -> None:
        self._selling = self._wanted = self._news = None
        self.play(self._once_solved(script))

    def _once_solved(self, script: Callable[[], Script]) -> Script:
        """Each change must start from a known edge, or it would get the credit for the one before."""
        yield lambda: self.tour.edge is not None
        self.meter.follow()
        yield from script()

    def _buy(self, place_: int) -> Script:
        item, run = self.shelf[place_], self.bar.run
        end, size = belongings.place_for(item, run)
        self.tour.buy(place_)
        yield self.tour.saved.done
        self.stage.sound("buy", PLACES[place_].centerx)
        self._keeper.gesture("deal", end)
        self._take_stock()
        yield from self._fly(_Flight(item, shelves.standing_at(place_), end, size / shelves.GOODS_SIZE))
        self.belongings.run = self.bar.run
        self.stage.sound(_SOUNDS.get(item.kind, "chips"), end[0])
        self.table.effects.sparks(end, 12, theme.CORAL if item.kind is Kind.BURN else theme.GOLD)
        self._tell_feats()

    def _sell(self, slot: int, wanted: int | None) -> Script:
        item = Item(Kind.CHARM, self.bar.run.build.charms[slot].id)
        self.tour.sell(slot)
        yield self.tour.saved.done
        self.stage.sound("sell")
        self._keeper.gesture("sweep", belongings.CHARM_SLOTS[slot].center)
        self._take_stock()
        self.belongings.run = self.bar.run
        yield from self._fly(_Flight(item, belongings.CHARM_SLOTS[slot].center, KEEPER.midbottom, 0.3))
        if wanted is not None:
            yield from self._once_solved(partial(self._buy, wanted))
            self.focus = f"shelf {wanted}"

    def _fly(self, flight: _Flight) -> Script:
        self.meter.forget_change()
        self._flight, self._keeper.mood = flight, Mood.SMUG
        yield _FLIGHT
        self._flight = None

    def _tell_feats(self) -> None:
        for feat in self.tour.new_feats[self._feats_told :]:
            self.stage.sound("feat")
            self.table.effects.sparks(BUBBLE.midbottom, 16, theme.MAGENTA)
            self._news = feat_note(self.bar.run.plan, feat)
        self._feats_told = len(self.tour.new_feats)

    def _reroll(self) -> Script:
        self.tour.reroll()
        yield self.tour.saved.done
        self.stage.sound("reroll")
        self._keeper.gesture("sweep", CABINET.center)
        self._take_stock()
        self._restocked = math.inf if self.calm else 0
        yield _RESTOCK + _STAGGER * len(self.shelf)
        self._restocked = math.inf

    def _leave(self) -> Script:
        self.tour.leave_bar()
        yield from self.finish()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._restocked += dt * self.pace
        if self._flight:
            self._flight.share += dt * self.pace / _FLIGHT
        buttons = self.buttons()
        if self._next and not (self.busy or self.done):
            self._next, name = None, self._next
            self.push(next(button for button in buttons if button.name == name))
        self._follow_edge(dt)
        self._follow_focus(self.focused(buttons))
        self._keeper.update(dt)

    def _follow_edge(self, dt: float) -> None:
        meter, solved = self.meter, self.meter.edge is not None
        if not self.busy and meter.follow() > 0:
            self.stage.sound("good-move", _EDGE.centerx)
            self.table.effects.sparks(_EDGE.midtop, 8, theme.MINT)
        if meter.edge and (meter.edge.moving or not solved):
            meter.edge.update(dt * self.pace)
            self.stage.wake()

    def _follow_focus(self, focused: Button | None) -> None:
        """The keeper looks at the thing, and the shoe's rack shows what it would change."""
        self._keeper.look_at(focused.box.center if focused else None)
        if not self.busy and not (focused and focused.refusal):
            self._keeper.mood = Mood.CALM
        place_ = PLACES.index(focused.box) if focused and focused.box in PLACES else None
        previewed = place_ is not None and place_ not in self.bar.run.sold_out and not self._flight
        self.belongings.preview = self.bar.build_with(self.shelf[place_ or 0]) if previewed else None

    def draw_room(self) -> None:
        canvas = self.canvas
        canvas.backdrop(BAR)
        self.draw_sign(_("The Bar"))
        self._keeper.draw_body(KEEPER)
        self.draw_foot()
        self._keeper.draw_hands(KEEPER)

    def _paint_goods(self, place_: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
        if state.focused:
            shelves.draw_niche(canvas, place_)
        elif place_ == self._wanted:
            canvas.plate(button.box, _MARKED)
        if place_ in self.bar.run.sold_out:
            shelves.draw_sold(canvas, place_)
        else:
            zoom = overshoot((self._restocked - place_ * _STAGGER) / _RESTOCK)
            shelves.draw_goods(canvas, self.bar, self.shelf[place_], place_, lit=state.focused, zoom=zoom)

    def draw_over(self) -> None:
        super().draw_over()
        draw_tail(self.canvas, BUBBLE)
        for slot, held in enumerate(self.belongings.run.build.charms):
            if self._wanted is not None or self._armed == slot:
                tag = place(belongings.CHARM_SLOTS[slot], height=_SALE_TAG_HEIGHT, y=END)
                price = number(self.bar.sale_price(held), signed=True)
                armed = self._armed == slot
                self.canvas.plate(tag, _SALE_TAG if armed else _SALE_TAG._replace(fill=theme.GOLD))
                styles.SMALL_STRONG.draw(
                    self.canvas, _("Sell?") if armed else price, pad(tag, 3, 0), theme.INK
                )
        if self._flight:
            self._draw_flight(self._flight)

    def _draw_flight(self, flight: _Flight) -> None:
        """With reduced motion it only fades in where it lands."""
        share = min(1, flight.share)
        way = 1 if self.calm else ease_out(share**2 * 1.2)
        swell = 0 if self.calm else math.sin(math.pi * share)
        x, y = between(flight.start, flight.end, way)
        zoom = 1 + (flight.last_zoom - 1) * way + 0.5 * swell
        alpha = share if self.calm else 1
        draw_item(self.canvas, flight.item, (x, y - _ARC * swell), shelves.GOODS_SIZE, zoom, alpha)


def _paint_way_out(boss: str, canvas: Canvas, button: Button, state: ButtonState) -> None:
    draw_body(canvas, button, state)
    portrait, words, arrow = columns(pad(button.box, 6), 92, REST, 20, gap=4)
    label, rule = rows(words, 34, REST)
    draw_portrait(canvas, boss, portrait, Mood.SMUG)
    styles.SUBHEADING.draw(canvas, button.label, label, theme.CYAN, align="left")
    styles.SMALL.wrap(canvas, button.note, rule, align="left", middle=False)
    draw_icon(canvas, "icons/right", arrow, arrow.width, theme.CYAN)
