"""Animates a win: the take is counted on the cards, is multiplied, and flies to the bank."""

from collections import Counter
from collections.abc import Sequence

from game.rules import Outcome
from game.rules.events import Event, HandSaved, TakeCounted
from game.rules.tour.scoring import Scoring
from game.rules.tour.terms import OTHER_SOURCES, WIN, gilded_value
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

_FIRST_BEAT, _QUICKER, _QUICKEST = 0.38, 0.89, 0.07
_MULTIPLYING = 1.35  # A part that multiplies is shown this many times as long as one that adds.
_SEEMS_LOST, _SAVING = 0.35, 0.45  # seconds
_CUT = 0.9  # Seconds. A dealer's limit cuts the take, and the player needs time to read why.
_NOTES = 12
_WAVE = 0.25  # seconds between bursts of coins
_READING_A_REFILL = 0.5


class CountUp:
    def __init__(self, hud: TourHud, scoring: Scoring, net: int) -> None:
        self._hud, self._scoring, self._net = hud, scoring, net
        self._effects, self._stage = hud.effects, hud.stage
        self._take = Take("", _("to take"))
        self._beats = 0

    def play(self, events: Sequence[Event]) -> Script:
        yield from self._save([event for event in events if isinstance(event, HandSaved)])
        if self._scoring.refilled:
            yield from self._refill()
        if self._scoring.taken:
            yield from self._count([event for event in events if isinstance(event, TakeCounted)])
            yield from self._strike(self._take)
            yield from self._mark()
            yield from self._hit_bank()

    def _save(self, saves: Sequence[HandSaved]) -> Script:
        """Show each saved hand as lost, until the charm or the rule that saves it has acted."""
        hud, hands = self._hud, [self._hud.tableau.hands[save.hand] for save in saves]
        for hand in hands:
            hand.outcome, hand.net, hand.saved = Outcome.LOSE, None, False
        for hand, save in zip(hands, saves, strict=True):
            yield _SEEMS_LOST
            hand.outcome, hand.net, hand.saved = Outcome.PUSH, 0, True
            place = hand.fan.x, layout.HANDS_Y
            if self._jump_charm(save.source):
                hud.rail.light_thread(save.source, (hand.fan.x + 30, layout.HANDS_Y + 30))
            for card in hand.cards:
                card.jump.start()
            self._stage.sound("saved", place[0])
            self._effects.pop(source_name(hud.tour.run.plan, save.source), place, theme.MINT, 1.1)
            self._effects.sparks(place, 10, theme.MINT)
            yield _SAVING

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
            if self._hud.skipping:
                self._take.show(number(self._scoring.take))
                return
            self._show_part(part, part.take - by_hand[part.hand])
            by_hand[part.hand] = part.take
            beat = self._beat(by_hand.total()) * (1 if part.times == 1 else _MULTIPLYING)
            yield max(beat, _CUT * (part.adds < 0))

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
        elif part.source in OTHER_SOURCES:  # No charm jumps, so these are named.
            text = f"{source_name(self._hud.tour.run.plan, part.source)} {text}"
        place = self._jump_charm(part.source) or (hand.fan.x, layout.HANDS_Y)
        if len(part.cards) == 1:
            place = hand.cards[part.cards[0]].box.centerx - 30, layout.HANDS_Y
        self._light_links(part, place)
        self._effects.pop(text, place, colour, 0.55)
        self._effects.sparks(place, 5 * (part.times >= 1), colour)

    def _light_links(self, part: TakeCounted, place: Point) -> None:
        """Light the thread to what a part copies or follows, and that of a charm which raises it."""
        rail = self._hud.rail
        if not rail.holds(part.source):
            return
        rail.light_helpers(part.source, lambda helper: helper.raises)
        if rail.holds(part.link):
            rail.light_link(part.source, part.link)
        elif gilded_value(part.link):
            rail.light_thread(part.source, place)
        if part.link:
            self._stage.sound("link", rail.place_of(part.source)[0])

    def _jump_charm(self, source: str) -> Point | None:
        """Make the source's charm jump, and return the point above it. Return None if it is no charm."""
        rail = self._hud.rail
        if not rail.holds(source):
            return None
        rail.jumps[source].start()
        self._stage.sound("charm", rail.place_of(source)[0])
        return rail.above(source)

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
