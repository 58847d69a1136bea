import itertools
import random

import pytest

from game.view.table import layout


@pytest.mark.parametrize("right", [480, 576, 640, 853])
def test_hands_never_overlap_or_leave_the_screen_and_every_index_shows(right):
    rng = random.Random(right)
    for _ in range(300):
        seats = [x for x in (-300, 0, 300) for _ in range(rng.randint(0, 4))] or [0]
        cards = [rng.choice((2, 2, 3, 3, 4, 5)) for _ in seats]
        cards[rng.randrange(len(cards))] = rng.randint(2, 21 if len(cards) < 5 else 11)
        fans = layout.player_fans(list(zip(seats, cards, strict=True)), right)
        assert fans[0].box.left > -right and fans[-1].box.right < right
        assert all(a.box.right < b.box.left for a, b in itertools.pairwise(fans))
        for fan in fans:
            assert fan.box.top > layout.DEALER_Y + layout.CARD_HEIGHT / 2
            assert fan.box.bottom < layout.TAGS_Y - 10
            assert len(fans) < 3 or fan.box.top > layout.HIGH_TAGS_Y + 10
            for (x, y), (later_x, later_y) in itertools.combinations(fan.cards, 2):
                assert later_x - x > 0.27 * fan.card_height * 5 / 7 or later_y - y > 0.36 * fan.card_height


@pytest.mark.parametrize("counts", [(2,), (11,), (2, 2), (8, 8)])
def test_with_one_or_two_hands_the_cards_are_a_quarter_of_the_screen_high(counts):
    assert {fan.card_height for fan in layout.player_fans([(0, n) for n in counts], 480)} == {720 / 4}
    assert layout.dealer_fan(5, 480).card_height == 720 / 4 <= layout.DEALER.height


def test_three_hands_are_a_fifth_of_the_screen_high():
    assert {fan.card_height for fan in layout.player_fans([(-300, 4), (0, 5), (300, 4)], 480)} == {720 / 5}


@pytest.mark.parametrize("cards", range(1, 18))
def test_the_dealer_keeps_clear_of_the_shoe(cards):
    assert layout.dealer_fan(cards, 480).box.right < layout.shoe(480)[0] - 50
