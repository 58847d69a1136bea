import json
import random
from collections import Counter
from itertools import pairwise

import pytest

from game.rules import Rules, Shoe, parse_cards
from game.rules.cards import DECK


def shoe_of(seed=1, **keys):
    return Shoe(Rules(**keys), random.Random(seed))


def draw(shoe, count):
    return [shoe.draw() for _ in range(count)]


def deviations(counts, cells, freedom):
    """How many standard deviations the chi-squared of these counts lies from that of a fair source."""
    expected = counts.total() / cells
    chi_squared = sum((count - expected) ** 2 for count in counts.values()) / expected
    return (chi_squared + (cells - len(counts)) * expected - freedom) / (2 * freedom) ** 0.5


def bias(shuffled):
    """In where each card lands, and in which card follows which."""
    places, followers = Counter(), Counter()
    for _ in range(4000):
        cards = shuffled()
        places.update(enumerate(cards))
        followers.update(pairwise(cards))
    return deviations(places, 52 * 52, 52 * 51), deviations(followers, 52 * 51, 51 * 51)


def test_the_shuffle_is_unbiased():
    shoe = shoe_of(decks=1)
    assert all(abs(off) < 4 for off in bias(lambda: shoe.shuffle() or shoe.cards))


def test_the_same_statistic_catches_the_classic_wrong_shuffle():
    rng = random.Random(1)

    def swap_each_with_any():
        cards = list(DECK)
        for at in range(52):
            other = rng.randrange(52)
            cards[at], cards[other] = cards[other], cards[at]
        return cards

    assert bias(swap_each_with_any)[0] > 10


def test_every_card_draws_evenly_and_with_replacement():
    cards = draw(shoe_of(decks=1, shuffle="every-card"), 52_000)
    assert abs(deviations(Counter(cards), 52, 51)) < 4
    assert 870 < sum(one == other for one, other in pairwise(cards)) < 1130


def test_the_system_shuffles_unless_a_seed_is_given():
    assert isinstance(Shoe(Rules()).rng, random.SystemRandom)
    assert shoe_of(7).cards == shoe_of(7).cards != shoe_of(8).cards


def test_the_cut_card_comes_out_at_the_penetration():
    shoe = shoe_of(decks=2)
    shoe.discard(draw(shoe, 77))
    assert not shoe.needs_shuffle
    shoe.discard(draw(shoe, 1))
    assert shoe.needs_shuffle


def test_a_dry_shoe_takes_only_the_discards_and_then_a_fresh_deck():
    shoe = shoe_of(decks=1)
    discards = draw(shoe, 30)
    shoe.discard(discards)
    draw(shoe, 22)
    assert sorted(draw(shoe, 30)) == sorted(discards)
    assert sorted(draw(shoe, 52)) == sorted(DECK)
    assert shoe.needs_shuffle


@pytest.mark.parametrize("shuffle", ["cut-card", "every-round", "every-card"])
def test_stacked_cards_come_first_and_outlast_a_shuffle(shuffle):
    shoe, cards = shoe_of(decks=1, shuffle=shuffle), parse_cards("AS AS KH 2C 9D")
    shoe.stack(cards)
    dealt = draw(shoe, 2)
    shoe.shuffle()
    assert dealt + draw(shoe, 3) == cards


@pytest.mark.parametrize("shuffle", ["cut-card", "every-card"])
def test_a_saved_seeded_shoe_goes_on_with_the_same_cards(shuffle):
    shoe = shoe_of(decks=1, shuffle=shuffle)
    shoe.discard(draw(shoe, 20))
    again = Shoe.from_dict(shoe.rules, json.loads(json.dumps(shoe.as_dict())))
    assert draw(again, 150) == draw(shoe, 150)
