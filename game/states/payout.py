"""Bets are paid, the score is counted, the table is cleared, and between floors a perk is chosen."""

from collections.abc import Callable
from functools import partial

from game.device.display import Colour
from game.device.intents import CHIPS
from game.rules import Outcome
from game.rules import events as told
from game.rules.events import Event, RoundSettled
from game.rules.side_bets import PAYS
from game.states.seat import Seat
from game.states.state import State, Trigger
from game.view import layout, perks, theme
from game.view.buttons import Button
from game.view.canvas import Point
from game.view.motion import Script
from game.view.sprites import TRAVEL, Flight
from game.view.tableau import ShownHand
from game.view.tour_hud import TourHud
from game.words import _, chips
from game.words.advice import why
from game.words.rule_names import combo_name

_JACKPOT = 25  # to one
_READING_TIME = 0.75
_LESSON_ROUNDS = 3


class Payout(State):
    patience = 2.0  # a perk is for the whole run

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._result: RoundSettled | None = None  # once it is on show
        self._lesson = ""
        if seat.game.round:
            self.play(self._pay())

    def _pay(self) -> Script:
        seat, game = self.seat, self.seat.game
        events = list(seat.playback.pending)
        seat.playback.pending.clear()
        result = events[-1]
        assert isinstance(result, RoundSettled)
        yield lambda: game.judged
        if seat.tour and game.tally.rounds >= _LESSON_ROUNDS - 1 and not seat.stage.settings.taught:
            seat.stage.settings.taught = True
            seat.stage.settings.put(game.store)
        game.close_round()
        yield game.saved.done
        for event in events:
            seat.playback.show_result(event)
        for hand in seat.tableau.hands:
            self._pay_hand(hand)
        self._result, seat.last_net = result, result.net
        yield from self._celebrate(events, result.net)
        yield from self._collect(result)
        yield from self._sweep()
        yield from self._go_on()

    def _pay_hand(self, hand: ShownHand) -> None:
        """Chips go from the hand to the dealer, or the other way."""
        net = hand.net or 0
        if net < 0:
            self._fly(-net, hand.spot, layout.DEALER_RACK)
            hand.chips = max(0, hand.chips + net)
        elif net > 0:
            self._fly(net, layout.DEALER_RACK, hand.spot, partial(setattr, hand, "chips", hand.chips + net))

    def _fly(self, amount: int, start: Point, end: Point, landed: Callable[[], None] | None = None) -> None:
        if self.seat.tableau.stakes_shown:
            self.seat.tableau.flights.append(Flight(amount, start, end, landed))
            self.stage.sound("chips", end[0])

    def _celebrate(self, events: list[Event], net: int) -> Script:
        """In proportion to the event, and never for a round that lost chips."""
        seat, effects, hands = self.seat, self.seat.effects, self.seat.tableau.hands
        outcomes = [hand.outcome for hand in hands]
        combos = [event.combo for event in events if isinstance(event, told.SideBetSettled) and event.combo]
        best = max(combos, key=PAYS.__getitem__, default=None)
        seat.tableau.celebrating = net > 0
        if net <= 0:
            if Outcome.BUST not in outcomes:
                self.stage.sound("lose" if net else "push")
            if net:
                seat.hud.remark("bust" if Outcome.BUST in outcomes else "lose")
        elif best and PAYS[best] >= _JACKPOT:
            self.stage.sound("jackpot")
            effects.announce(
                _("Jackpot"), f"{combo_name(best)}  {chips(net, signed=True)}", theme.MAGENTA, 2.4
            )
            for wave in range(4):
                effects.coins((((wave % 2) * 2 - 1) * 260, 600), 22)
                effects.sparks((0, layout.BANNER_Y), 12, theme.MAGENTA)
                yield 0.36
        elif Outcome.BLACKJACK in outcomes:
            self.stage.sound("blackjack")
            seat.hud.remark("blackjack")
            effects.announce(_("Blackjack"))
            x, y = hands[outcomes.index(Outcome.BLACKJACK)].spot
            for side in (-1, 1):  # either side of the cards, which are the stars
                effects.coins((x + side * 190, y - 60), 14)
            yield 0.4
        else:
            self.stage.sound("win")
            seat.hud.remark("win")
            for hand in hands:
                effects.sparks(hand.spot, 6 * ((hand.net or 0) > 0))
        yield TRAVEL + (0.45 if seat.tour and net > 0 else _READING_TIME)
        if seat.practice and seat.note and not seat.note.verdict().good:
            self._lesson, seat.hurried = why(seat.note.position, seat.note.advice.result()), False
            yield lambda: seat.hurried  # the next hand comes unasked, and would wipe the lesson
            self._lesson = ""

    def _collect(self, result: RoundSettled) -> Script:
        tableau, rack = self.seat.tableau, layout.rack(self.canvas.right).center
        for hand in tableau.hands:
            if hand.chips:
                self._fly(hand.chips, hand.spot, rack)
                hand.chips = 0
        for tag in tableau.tags.values():
            if tag.net:
                self._fly(
                    abs(tag.net), (tag.seat, layout.TAGS_Y), rack if tag.net > 0 else layout.DEALER_RACK
                )
        tableau.bankroll.roll_to(result.bankroll)
        yield TRAVEL if tableau.flights else 0.1

    def _sweep(self) -> Script:
        """The Tour's score is counted up as the cards leave."""
        seat, scoring = self.seat, self.seat.tour and self.seat.tour.scoring
        self.stage.sound("sweep", -200)
        seat.tableau.sweep()
        if isinstance(seat.hud, TourHud) and scoring and scoring.parts:
            seat.effects.banner = None
            yield TRAVEL / 3
            yield from seat.hud.count_up(scoring)
        else:
            yield TRAVEL
        seat.playback.show_shoe()
        self._result = None

    def _go_on(self) -> Script:
        seat, game = self.seat, self.seat.game
        if game.ending:
            yield from self._finale() if game.ending.won else self._concede()
            self.trigger = Trigger.GAME_ENDED
        elif seat.tour and seat.tour.run.offer:
            seat.hud.refresh()
            seat.hud.remark("cleared")
            self.stage.sound("floor")
            seat.effects.announce(_("Floor cleared"), seconds=1.4)
            seat.effects.coins((0, 600), 40)
            yield 1.4
        else:
            yield from self._next_round()

    def _concede(self) -> Script:
        """The Tour's dealer has the last word."""
        if self.seat.tour:
            self.seat.hud.refresh()
            self.seat.hud.remark("missed")
            self.seat.effects.announce(_("Game over"), self.seat.hud.last_word, theme.CORAL, 1.8)
            yield 1.8

    def _finale(self) -> Script:
        seat = self.seat
        seat.hud.refresh()
        seat.hud.remark("cleared")
        self.stage.sound("victory")
        title = _("You broke the bank") if seat.tour else _("Goal reached")
        seat.effects.announce(title, seat.hud.last_word, theme.MAGENTA, 3.6)
        for wave in range(9):
            seat.effects.coins(((wave % 3 - 1) * 330, 640), 18)
            seat.effects.sparks(((1 - wave % 3) * 260, 240), 10, (theme.MAGENTA, theme.CYAN)[wave % 2])
            yield 0.4

    def _next_round(self) -> Script:
        """A shuffle comes before the bet, so that anyone counting cards sees it in time."""
        if self.seat.game.needs_shuffle and not self.seat.practice:
            self.seat.game.shuffle()
            self.seat.game.save()
        yield from self.seat.playback.show_shuffle()
        self.trigger = Trigger.TABLE_CLEARED

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.asking and self.seat.abandoned:
            self.seat.game.abandon()
            self.trigger = Trigger.GAME_ENDED

    @property
    def covers_table(self) -> bool:
        return self.asking

    def buttons(self) -> list[Button]:
        if not (self.seat.tour and self.asking):
            return super().buttons()
        offer = self.seat.tour.run.offer
        return [perks.button(perk, n, partial(self._take_perk, n), CHIPS[n]) for n, perk in enumerate(offer)]

    def _take_perk(self, index: int) -> None:
        tour = self.seat.tour
        if tour and self.deliberate():
            self.stage.sound("perk")
            tour.choose_perk(index)
            self.seat.last_net = self.seat.note = None
            self.seat.hud.refresh()
            self.seat.tableau.bankroll.roll_to(tour.bankroll)
            self.play(self._next_round())

    def prompt(self) -> tuple[str, Colour] | None:
        if self._lesson:
            return f"{self._lesson}  ·  {_('Press any key')}", theme.CYAN
        if self._result is None or self.asking or self.seat.practice:
            return None
        net = self._result.net
        if net > 0:
            return _("You win {amount}").format(amount=chips(net)), theme.GOLD
        return (
            (_("You lose {amount}").format(amount=chips(-net)), theme.CORAL)
            if net
            else (_("You break even"), theme.IVORY)
        )

    def draw(self) -> None:
        if self.seat.tour and self.asking:
            perks.draw_offer(self.canvas, self.seat.tour.run, self.seat.tour.bankroll)
        super().draw()
