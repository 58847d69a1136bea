"""Every effect the game asks for: what makes it, how loud it is and where it sounds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.sound import foley, stingers, tour_effects, voices
from tools.sound.dsp import Rng, Signal, room
from tools.sound.master import finish_effect

# Reverberation, as (seconds, level).
TABLE = (0.2, 0.13)
BOOTH = (0.5, 0.18)
HALL = (1.2, 0.28)
TOWER = (2.0, 0.35)


@dataclass(frozen=True)
class Effect:
    make: Callable[[Rng], Signal]
    decibels: float  # of its loudest 150 ms: the rarer the event, the louder
    space: tuple[float, float]

    def render(self, rng: Rng) -> Signal:
        return finish_effect(room(rng, self.make(rng), *self.space), self.decibels)


def _takes(name: str, count: int, effect: Effect) -> dict[str, Effect]:
    """One recipe under several names. The name seeds the noise, so the takes differ."""
    return {f"{name}-{take}": effect for take in range(1, count + 1)}


EFFECTS = {
    **_takes("slide", 4, Effect(foley.slide, -27, TABLE)),
    **_takes("flip", 4, Effect(foley.flip, -27, TABLE)),
    **_takes("chip", 4, Effect(foley.chip, -27, TABLE)),
    **_takes("chips", 3, Effect(foley.chips, -26, TABLE)),
    **_takes("shuffle", 2, Effect(foley.shuffle, -26, TABLE)),
    **_takes("sweep", 2, Effect(foley.sweep, -28, TABLE)),
    "tick-1": Effect(partial(foley.block, hertz=1175, decay=0.008), -36, TABLE),
    "tick-2": Effect(partial(foley.block, hertz=1319, decay=0.007), -36, TABLE),
    "countdown": Effect(foley.tock, -27, BOOTH),
    "coin": Effect(foley.coin, -22, BOOTH),
    "select": Effect(stingers.select, -25, BOOTH),
    "back": Effect(stingers.back, -26, BOOTH),
    "deny": Effect(stingers.deny, -25, TABLE),
    "good-move": Effect(stingers.right_move, -24, BOOTH),
    "mistake": Effect(stingers.mistake, -23, BOOTH),
    "bust": Effect(stingers.bust, -20, BOOTH),
    "push": Effect(stingers.push, -23, HALL),
    "lose": Effect(stingers.lose, -22.5, HALL),
    "win": Effect(stingers.win, -20, HALL),
    "game-over": Effect(stingers.game_over, -20, HALL),
    "blackjack": Effect(stingers.blackjack, -18, HALL),
    "jackpot": Effect(stingers.jackpot, -17, HALL),
    "victory": Effect(stingers.victory, -17, HALL),
    **{
        f"count-{step:02}": Effect(partial(stingers.count, note=note), -24, BOOTH)
        for step, note in enumerate(stingers.COUNT_SCALE, 1)
    },
    "take-small": Effect(tour_effects.take_small, -26, BOOTH),
    "take-medium": Effect(tour_effects.take_medium, -23, HALL),
    "take-large": Effect(tour_effects.take_large, -20.5, HALL),
    "take-huge": Effect(tour_effects.take_huge, -16.5, HALL),
    "brilliant": Effect(tour_effects.brilliant, -17.5, TOWER),
    "book-move": Effect(tour_effects.book_move, -25, BOOTH),
    **_takes("charm", 4, Effect(tour_effects.charm, -29, TABLE)),
    "strike": Effect(tour_effects.multiplier, -21, BOOTH),
    **_takes("bank-hit", 2, Effect(tour_effects.bank_hit, -24, TABLE)),
    "bank-break": Effect(tour_effects.bank_break, -19, HALL),
    "rewind": Effect(tour_effects.rewind, -24, BOOTH),
    **_takes("clock", 2, Effect(tour_effects.minute, -33, BOOTH)),
    "last-minute": Effect(tour_effects.last_minute, -20, HALL),
    "midnight": Effect(tour_effects.midnight, -19, TOWER),
    "trick": Effect(tour_effects.trick, -23, BOOTH),
    "swap": Effect(tour_effects.swap, -21, BOOTH),
    "swap-blackjack": Effect(tour_effects.swap_blackjack, -17.5, HALL),
    "refill": Effect(tour_effects.refill, -23, BOOTH),
    "next-bank": Effect(tour_effects.next_bank, -19, HALL),
    "burn": Effect(tour_effects.burn, -24, BOOTH),
    "gild": Effect(tour_effects.gild, -23, HALL),
    "grow": Effect(tour_effects.grow, -24, BOOTH),
    "store": Effect(tour_effects.store, -27, BOOTH),
    "spend": Effect(tour_effects.spend, -29, BOOTH),
    "link": Effect(tour_effects.link, -29, BOOTH),
    "gulp": Effect(tour_effects.gulp, -23, BOOTH),
    "saved": Effect(tour_effects.saved, -23, HALL),
    "feat": Effect(tour_effects.feat, -20, HALL),
    "buy": Effect(tour_effects.buy, -22, BOOTH),
    "sell": Effect(tour_effects.sell, -24, BOOTH),
    "reroll": Effect(tour_effects.reroll, -25, TABLE),
    "door": Effect(tour_effects.door, -24, BOOTH),
    "lift": Effect(tour_effects.lift, -22, HALL),
    **{
        f"voice/{name}-{take}": Effect(
            partial(voices.speak, voice=voice, phrase=phrase), voice.decibels, TABLE
        )
        for name, voice in voices.VOICES.items()
        for take, phrase in enumerate(voice.phrases.split("|"), 1)
    },
}
