"""Pairs of charms that take at least half as much again as the sum of what each adds alone."""

from functools import cache

import pytest

from game.modes.tour.worth import Outlook, take_of
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from tests.tour.playing import PLAN

PAIRS = [
    ("rain-barrel", "padlock"),
    ("piggy-bank", "padlock"),
    ("scales", "padlock"),
    ("razor", "padlock"),
    ("blowtorch", "conch"),
    ("piggy-bank", "watering-can"),
    ("snowball", "watering-can"),
    ("skeleton-key", "jackpot-bell"),
    ("skeleton-key", "bullseye"),
    ("looking-glass", "dynamite"),
    ("slingshot", "parrot"),
    ("stilts", "pearls"),
    ("stilts", "ladder"),
    ("mask", "lucky-seven"),
    ("mask", "horseshoe"),
    ("rose-glasses", "bullseye"),
    ("rose-glasses", "crown"),
    ("moustache", "snowball"),
    ("moustache", "dynamite"),
    ("marked-card", "lucky-seven"),
    ("pearls", "tightrope"),
    ("absinthe", "hammock"),
    ("fishing-rod", "hammock"),
    ("swan", "umbrella"),
]


@cache
def take(*charms):
    """The mean take of a round with a plain deck, over four dealers, as the bots reckon it."""
    return take_of(Outlook(PLAN, 4, 500, 13), Build(charms=tuple(Held(charm, 0) for charm in charms)))


def adds(*charms):
    return take(*charms) - take()


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_a_pair_takes_half_as_much_again_as_its_parts(pair):
    assert adds(*pair) >= 1.5 * sum(max(adds(charm), 0) for charm in pair)
    assert adds(*pair) > 0.2


def test_two_charms_that_only_add_are_no_such_pair():
    assert adds("ace-pin", "bullseye") < 1.5 * (adds("ace-pin") + adds("bullseye"))
