"""What a run is made from, and the short code that names it."""

import random
import zlib
from datetime import date
from textwrap import wrap
from typing import NamedTuple

from game.rules.errors import InputError, quote
from game.rules.tour.charms.vocabulary import Charm
from game.rules.tour.plan import Feat, Plan

SEEDS = 1 << 25
CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # without the look-alikes I, L, O and U
CODE_LENGTH, CODE_GROUP = 15, 5
FIRST_CODE_LENGTH = 9  # A code of this length is of version 1, and holds no version number.
_LOOK_ALIKES = str.maketrans("ILOU", "110V", "- ")
# A code has room for this many of each. The twists count among the challenges.
_VERSIONS, GUESTS, TIERS, CHALLENGES, CHARM_FEATS = 32, 16, 16, 32, 27


class Setup(NamedTuple):
    """What a run starts from. Two runs with the same setup meet the same doors, shelves and shuffles."""

    seed: int
    guest: str
    tier: int = 1
    feats: frozenset[str] = frozenset()  # those done beforehand, whose charms are on sale
    challenge: str = ""  # A challenge's id, or that of a daily run's twist.

    def stream(self, name: str, *numbers: int) -> random.Random:
        """Return a separate generator for one use of chance, so that no choice changes later offers."""
        return random.Random(f"{self.seed}/{name}/{numbers}")

    def charms_on_sale(self, plan: Plan) -> list[Charm]:
        locked = {charm for feat in _charm_feats(plan) if feat.id not in self.feats for charm in feat.charms}
        return [charm for charm in plan.charms.values() if charm.id not in locked]

    def code(self, plan: Plan) -> str:
        """Return the code that names this setup, such as `24TQ9-XKM2B-00007`."""
        done = sum(1 << bit for bit, feat in enumerate(_charm_feats(plan)) if feat.id in self.feats)
        guest = list(plan.guests).index(self.guest)
        number = done * CHALLENGES + _challenge_ids(plan).index(self.challenge)
        number = ((number * TIERS + self.tier) * GUESTS + guest) * SEEDS + self.seed
        number = number * _VERSIONS + plan.version
        letters = "".join(CODE_LETTERS[number >> 5 * place & 31] for place in range(CODE_LENGTH - 1))
        letters += _check_letter(letters)
        return "-".join(wrap(letters, CODE_GROUP))


def _charm_feats(plan: Plan) -> list[Feat]:
    return [feat for feat in plan.feats.values() if feat.charms]


def _challenge_ids(plan: Plan) -> list[str]:
    return ["", *plan.challenges, *plan.twists]


def _check_letter(letters: str) -> str:
    """Return a checksum over the field of 32 elements. It catches one wrong letter or two swapped ones."""
    check = 0
    for letter in letters:
        check = (check ^ CODE_LETTERS.index(letter)) << 1
        check ^= 0b100101 * (check >> 5)
    return CODE_LETTERS[check]


def read_code(plan: Plan, typed: str) -> Setup:
    letters = typed.strip().upper().translate(_LOOK_ALIKES)
    mistyped = InputError("{code} is not the code of a run; check it for a typing mistake", code=quote(typed))
    if not letters or set(letters) - set(CODE_LETTERS) or letters[-1] != _check_letter(letters[:-1]):
        raise mistyped
    if len(letters) not in (CODE_LENGTH, FIRST_CODE_LENGTH):
        raise mistyped
    number = sum(CODE_LETTERS.index(letter) << 5 * place for place, letter in enumerate(letters[:-1]))
    number, version = divmod(number, _VERSIONS)
    _check_version(plan, typed, version if len(letters) == CODE_LENGTH else 1)
    number, seed = divmod(number, SEEDS)
    number, guest = divmod(number, GUESTS)
    number, tier = divmod(number, TIERS)
    done, challenge = divmod(number, CHALLENGES)
    if challenge >= len(_challenge_ids(plan)):
        raise mistyped
    if not 1 <= tier <= len(plan.tiers) or guest >= len(plan.guests) or done >> len(_charm_feats(plan)):
        raise mistyped
    feats = frozenset(feat.id for bit, feat in enumerate(_charm_feats(plan)) if done >> bit & 1)
    return Setup(seed, list(plan.guests)[guest], tier, feats, _challenge_ids(plan)[challenge])


def _check_version(plan: Plan, typed: str, version: int) -> None:
    if version < plan.version:
        raise InputError(
            "{code} was made for an older version of the Tour, and cannot be played in this one",
            code=quote(typed),
        )
    if version > plan.version:
        raise InputError(
            "{code} was made for a newer version of the Tour; update the game to play it", code=quote(typed)
        )


def everything_unlocked(plan: Plan, seed: int, tier: int) -> Setup:
    """Return a setup with every charm on sale, and a guest chosen by the seed."""
    guests = list(plan.guests)
    return Setup(seed, guests[seed % len(guests)], tier, frozenset(feat.id for feat in _charm_feats(plan)))


def daily_seed(day: date) -> int:
    return zlib.crc32(day.isoformat().encode()) % SEEDS


def daily(plan: Plan, day: date) -> Setup:
    """Return the day's setup. The twists take turns, so none comes two days running."""
    twists = list(plan.twists)
    return everything_unlocked(plan, daily_seed(day), 1)._replace(
        challenge=twists[day.toordinal() % len(twists)]
    )


def challenge(plan: Plan, name: str, seed: int) -> Setup:
    """Return a challenge's setup. It is played at tier 1 with every charm on sale, whatever is unlocked."""
    return everything_unlocked(plan, seed, 1)._replace(guest=plan.challenges[name].guest, challenge=name)
