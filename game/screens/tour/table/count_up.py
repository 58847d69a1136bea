"""Scoring on the cards: each card and charm adds its part, the multiplier strikes, and the bank is hit."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rules.events import Event, HandSettled
from game.rules.tour.scoring import Scoring
from game.screens.tour.table import take
from game.screens.tour.table.take import SIZES, Size, Take
from game.view import layout, theme
from game.view.canvas import Point
from game.view.dealer import Mood
from game.view.motion import Script
from game.view.shown_hand import ShownHand
from game.words import _, chips, number, times

if TYPE_CHECKING:
    from game.screens.tour.hud import TourHud

_FIRST_BEAT, _QUICKER, _QUICKEST = 0.38, 0.93, 0.22
_MULTIPLYING, _GROWING = 0.45, 0.3  # a part that multiplies is the best of a win, so it is held
_NOTES = 12
_OVER_A_CHARM = 66
_WAVE = 0.25  # seconds between bursts of coins


class CountUp:
    def __init__(self, hud: "TourHud", scoring: Scoring) -> None:
        self._hud, self._scoring = hud, scoring
        self._effects, self._stage = hud.effects, hud.stage
        self._take = Take("")
        self._beats = 0

    def play(self, events: Sequence[Event]) -> Script:
        self._hud.take = self._take
        yield from self._grow()
        yield from self._strike()
        yield from self._hit_bank()

    def _beat(self, net: int) -> float:
        """Each is higher and quicker than the last."""
        self._take.show(chips(net, signed=True))
        self._beats += 1
        self._stage.sound(f"count-{min(self._beats, _NOTES):02}")
        return max(_QUICKEST, _FIRST_BEAT * _QUICKER ** (self._beats - 1))

    def _grow(self) -> Script:
        rail = self._hud.rail
        rail.charms = self._hud.tour.run.build.charms
        for charm in self._scoring.grown:
            x, y = rail.place_of(charm)
            rail.jumps[charm].start()
            self._effects.pop(_("It grows"), (x, y - _OVER_A_CHARM), theme.MINT)
            self._stage.sound("grow", x)
            yield _GROWING

    def _strike(self) -> Script:
        hud, scoring = self._hud, self._scoring
        if scoring.multiplier != 1:
            hud.multiplier.jump.start()
            self._take.strike(times(scoring.multiplier), hud.multiplier.place)
            yield take.STRIKE
            self._stage.sound("strike")
            self._effects.sparks(take.PLACE, 10, theme.MAGENTA)
        size = take.size_of(scoring.taken, hud.bank.full)
        self._take.show(number(scoring.taken), size)
        yield from self._mark(size)

    def _mark(self, size: Size) -> Script:
        effects, rank = self._effects, SIZES.index(size)
        self._stage.sound(size.sound)
        effects.pops.clear()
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
        self._take.fly(hud.bank.place)
        yield take.FLIGHT
        hud.take = None
        hud.score.roll_to(hud.score.target + scoring.taken)
        hud.bank.left.roll_to(max(0, scoring.bank - scoring.taken))
        hud.bank.jump.start()
        self._stage.sound("bank-hit", hud.bank.place[0])
        self._effects.coins(hud.bank.place, min(12, 2 + 20 * scoring.taken // hud.bank.full))
        if not scoring.broke_bank:
            self._effects.pop(number(-scoring.taken), hud.bank.place, theme.GOLD, 0.9)
