import math
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.odds import advise, dealer_odds, move_values
from game.odds.setup import set_up
from game.rules import CHIP, Bet, Move, Position, Round, Rules, Shoe, make_rules, parse_cards
from game.rules.cards import RANKS
from game.words.advice import mistake_text, why

STRIP = Rules()


def left(position, ranks):
    return position._replace(unseen=tuple(map(ranks.count, RANKS)))


def test_the_hole_card_and_the_order_of_the_shoe_change_nothing():
    shoe = Shoe(STRIP, random.Random(1))
    shoe.stack(parse_cards("TS 9H 6D 2C"))
    played = Round(STRIP, [Bet(10)], 1000 * CHIP, shoe)
    before = advise(Position.of(played, shoe))
    other = next(index for index, card in enumerate(shoe.cards) if card.rank == "K")
    played.hole, shoe.cards[other] = shoe.cards[other], played.hole
    random.Random(2).shuffle(shoe.cards)
    assert advise(Position.of(played, shoe)) == before


def test_the_peek_changes_the_chance_of_busting():
    # The hole card is no ten, so it is the 2 or the 3, and the next card is the other or one of two tens.
    assert advise(left(set_up(STRIP, "T6", "A"), "23TT")).bust_chance == pytest.approx(2 / 3)


def test_the_last_card_is_the_hole_card_and_the_next_comes_from_the_discards():
    advice = advise(left(set_up(make_rules({"decks": 1}), "T6", "T"), "7"))
    assert advice.values[Move.STAND] == pytest.approx(-1)
    assert advice.bust_chance == pytest.approx(28 / 48)
    assert advice.values[Move.HIT] == pytest.approx((16 - 28) / 48)  # an ace pushes


def test_a_blackjack_is_worth_its_payout_unless_the_dealer_can_match_it():
    assert move_values(set_up(STRIP, "AK", "T")) == {Move.STAND: 1.5}
    no_hole = set_up(make_rules({"hole_card": "none", "decks": 1}), "AK", "T")
    assert move_values(no_hole)[Move.STAND] == pytest.approx(1.5 * 46 / 49)


def test_more_room_to_resplit_is_worth_more():
    values = [move_values(set_up(STRIP, "88", "6")._replace(hands=hands))[Move.SPLIT] for hands in (3, 2, 1)]
    assert values[0] < values[1] < values[2]


def test_threads_get_the_same_answers():
    positions = [set_up(STRIP, hand, up) for hand in ("22", "A4", "T6") for up in "26TA"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(advise, positions)) == list(map(advise, positions))


ODD_TABLES = [
    {"resplit_aces": True},
    {"hole_card": "none", "hit_split_aces": True, "charlie": 5, "dealer_blackjack_takes": "3:1"},
    {"hole_card": "face-up", "blackjack": "none", "dealer_hits_soft_17": True, "max_hands": 2},
    {"card_values": "pips", "max_cards": 5, "resplit_aces": True},
]


@pytest.mark.parametrize("keys", ODD_TABLES, ids=str)
def test_any_position_of_real_play_is_advised_and_explained(keys):
    rules, rng = make_rules({**keys, "decks": 1, "penetration": 0.9}), random.Random(3)
    shoe, shortest = Shoe(rules, rng), 52
    for number in range(100):
        if shoe.needs_shuffle:
            shoe.shuffle()
        if number % 25 == 24:
            shoe.stack(parse_cards(f"{rng.choice('A28')}S " * 14))
        played = Round(rules, [Bet(10)] * 3, rng.choice([30, 40, 50, 200]) * CHIP, shoe)
        while not played.result:
            position = Position.of(played, shoe)
            advice = advise(position)
            assert tuple(advice.values) == position.moves and advice.book in position.moves
            assert all(math.isfinite(value) and abs(value) < 25 for value in advice.values.values())
            assert 0 <= advice.bust_chance <= 1
            assert sum(dealer_odds(position).values()) == pytest.approx(1)
            assert 20 < len(why(position, advice)) <= 90
            shortest = min(shortest, len(shoe.cards))
            played.play(Move.SPLIT if Move.SPLIT in position.moves else rng.choice(position.moves))
        shoe.discard(played.cards)
    assert shortest <= 1


@pytest.mark.parametrize(
    ("keys", "hand", "up", "removed", "words"),
    [
        ({}, "T6", "T", "", "Playing on loses 53.5%"),
        ({}, "T3", "6", "", "the dealer busts 42%"),
        ({}, "T4", "8", "", "only if the dealer busts"),
        ({}, "23", "8", "", "No card can bust your 5"),
        ({}, "A7", "9", "", "soft 18"),
        ({}, "65", "9", "", "makes you the favourite"),
        ({}, "88", "6", "", "Standing on 16 loses on average; splitting"),
        ({}, "88", "9", "", "lose less"),
        ({}, "88", "T", "", "less than the half that giving up costs"),
        ({}, "T9", "6", "", "wins more often"),
        ({}, "TT", "6", "", "than splitting"),
        ({}, "AA", "T", "", "each start with an ace"),
        ({"hole_card": "none"}, "65", "T", "", "would take a doubled bet"),
        ({"hole_card": "face-up"}, "T9", "T9", "", "a certain push"),
        ({}, "T7", "8", "", "not the favourite"),
        ({"decks": 1}, "T24", "T", "5555", "The chart says Hit"),
        ({"hole_card": "face-up", "surrender": False}, "T8", "T9", "", "stands on 19"),
        ({"hole_card": "face-up"}, "T8", "T7", "", "already won"),
    ],
)
def test_the_reason_fits_the_position(keys, hand, up, removed, words):
    position = set_up(make_rules(keys), hand, up, removed)
    assert words in why(position, advise(position))


def test_a_mistake_is_priced_in_chips():
    verdict = advise(set_up(STRIP, "T6", "T")).judge(Move.STAND, 100 * CHIP)
    assert mistake_text(verdict) == "Surrender was better, by 4.10 chips on average."
