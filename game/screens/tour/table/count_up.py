"""Animates a win: the take is counted on the cards, is multiplied, and flies to the bank."""

from collections import Counter
from collections.abc import Sequence

from game.rules.events import Event, TakeCounted
from game.rules.tour.scoring import Scoring
from game.rules.tour.terms import DEALER_RULE, DOUBLE, WIN
from game.screens.tour.hud import TourHud
from game.screens.tour.table import take
from game.screens.tour.table.take import SIZES, Size, Take
from game.view.drawing import theme
from game.view.drawing.canvas import Point
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.dealer import Mood
from game.words import _, number, times
from game.words.tour import source_name

_FIRST_BEAT, _QUICKER, _QUICKEST = 0.38, 0.93, 0.22
_MULTIPLYING, _GROWING = 0.45, 0.3  # Seconds. A part that multiplies is shown longer than one that adds.
_CUT = 0.9  # Seconds. A dealer's limit cuts the take, and the player needs time to read why.
_NOTES = 12
_OVER_A_CHARM = 66
_WAVE = 0.25  # seconds between bursts of coins
_READING_A_REFILL = 0.5


class CountUp:
    def __init__(self, hud: TourHud, scoring: Scoring, net: int) -> None:
        self._hud, self._scoring, self._net = hud, scoring, net
        self._effects, self._stage = hud.effects, hud.stage
        self._take = Take("", _("to take"))
        self._beats = 0

    def play(self, events: Sequence[Event]) -> Script:
        if self._scoring.refilled:
            yield from self._refill()
        if self._scoring.taken:
            yield from self._count([event for event in events if isinstance(event, TakeCounted)])
            yield from self._grow()
            yield from self._strike(self._take)
            yield from self._mark()
            yield from self._hit_bank()

    def _refill(self) -> Script:
        """Show the lost chips being multiplied and going into the bank."""
        hud, scoring = self._hud, self._scoring
        refill = hud.take = Take(number(scoring.refill), _("into the bank"), theme.CORAL)
        self._effects.banner = None
        yield _FIRST_BEAT
        yield from self._strike(refill)
        refill.show(number(scoring.refilled))
        yield _READING_A_REFILL
        yield from self._fly_to_bank(refill, scoring.bank + scoring.refilled, "refill")
        self._effects.pop(number(scoring.refilled, signed=True), hud.bank.place, theme.CORAL, 1.2)

    def _count(self, parts: Sequence[TakeCounted]) -> Script:
        self._hud.take, self._effects.banner = self._take, None  # the sum takes the banner's place
        by_hand: Counter[int] = Counter()
        for part in parts:
            self._show_part(part, part.take - by_hand[part.hand])
            by_hand[part.hand] = part.take
            yield max(self._beat(by_hand.total()), _MULTIPLYING * (part.times != 1), _CUT * (part.adds < 0))

    def _beat(self, so_far: int) -> float:
        """Show the take so far, and return the pause after it. Each beat is higher and quicker."""
        self._take.show(number(so_far))
        self._beats += 1
        self._stage.sound(f"count-{min(self._beats, _NOTES):02}")
        return max(_QUICKEST, _FIRST_BEAT * _QUICKER ** (self._beats - 1))

    def _show_part(self, part: TakeCounted, added: int) -> None:
        hand = self._hud.tableau.hands[part.hand]
        for index in part.cards:
            hand.cards[index].jump.start()
        if part.times == 1:
            text, colour = number(added, signed=True), theme.GOLD if added >= 0 else theme.CORAL
        else:
            text, colour = times(float(part.times)), theme.MAGENTA if part.times > 1 else theme.CORAL
        if part.source == WIN:
            text = _("Take {amount}").format(amount=number(added))
        elif part.source in (DOUBLE, DEALER_RULE):  # These have no charm to jump, so they are named.
            text = f"{source_name(self._hud.tour.run.plan, part.source)} {text}"
        place = self._jump_charm(part.source) or (hand.fan.x, layout.HANDS_Y)
        if len(part.cards) == 1:
            place = hand.cards[part.cards[0]].box.centerx - 30, layout.HANDS_Y
        self._effects.pop(text, place, colour, 0.55)
        self._effects.sparks(place, 5 * (part.times >= 1), colour)

    def _jump_charm(self, source: str, sound: str = "charm") -> Point | None:
        """Make the source's charm jump, and return the point above it. Return None if it is no charm."""
        rail = self._hud.rail
        if not rail.holds(source):
            return None
        rail.jumps[source].start()
        x, y = rail.place_of(source)
        self._stage.sound(sound, x)
        return x, y - _OVER_A_CHARM

    def _grow(self) -> Script:
        self._hud.rail.charms = self._hud.tour.run.build.charms
        for charm in (act.charm for act in self._scoring.acts):
            if place := self._jump_charm(charm, "grow"):
                self._effects.pop(_("It grows"), place, theme.MINT)
            yield _GROWING

    def _strike(self, struck: Take) -> Script:
        multiplier = self._hud.multiplier
        multiplier.jump.start()
        struck.strike(times(self._scoring.multiplier), multiplier.place)
        yield take.STRIKE
        self._stage.sound("strike")

    def _size(self) -> Size:
        """Choose how large a celebration the win gets. A round that lost chips gets the smallest."""
        return SIZES[0] if self._net < 0 else take.size_of(self._scoring.taken, self._hud.bank.full)

    def _mark(self) -> Script:
        effects, size = self._effects, self._size()
        rank = SIZES.index(size)
        self._take.caption = _("from the bank")
        self._take.show(number(self._scoring.taken), size)
        self._stage.sound(size.sound)
        effects.pops.clear()
        effects.sparks(take.PLACE, 10, theme.MAGENTA)
        effects.thud(5 * rank)
        if size.rays:
            self._hud.dealer.feel(Mood.SHOCKED)
            effects.shine(take.PLACE, size.rays, size.seconds + take.FLIGHT, size.colour, theme.GOLD)
        for wave in range(round(size.seconds / _WAVE)):
            if wave < rank:
                for side in (-1, 1):
                    effects.coins((side * (170 + 50 * wave), layout.DEALER_Y), size.coins // 2 // rank)
            if size is SIZES[-1]:
                effects.rain(8)
            yield _WAVE

    def _hit_bank(self) -> Script:
        hud, scoring = self._hud, self._scoring
        yield from self._fly_to_bank(self._take, max(0, scoring.left), "bank-hit")
        hud.score.roll_to(hud.score.target + scoring.taken)
        self._effects.coins(hud.bank.place, min(12, 2 + 20 * scoring.taken // hud.bank.full))
        if not scoring.broke_bank:
            self._effects.pop(number(-scoring.taken), hud.bank.place, theme.GOLD, 0.9)

    def _fly_to_bank(self, flying: Take, left: int, sound: str) -> Script:
        bank = self._hud.bank
        flying.fly(bank.place)
        yield take.FLIGHT
        self._hud.take = None
        bank.left.roll_to(left)
        bank.jump.start()
        self._stage.sound(sound, bank.place[0])
