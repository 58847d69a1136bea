"""Seeded games over random rules and moves."""

import json
import random
from functools import lru_cache
from math import floor, prod

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.rules import CHIP, IllegalMoveError, Move, Outcome, Round, Shoe, make_rules
from game.rules.bets import Bet
from game.rules.events import HandSettled, InsuranceSettled, RowPaid, SideBetSettled
from game.rules.record import Record
from tests.rules.dealing import CHOICES, random_bets, random_move, rules_from

NO_HOLE_CARD = {"hole_card": "none", "dealer_blackjack_takes": 1, "original_bets_only": True}
KEYS = st.fixed_dictionaries({}, optional={key: st.sampled_from(values) for key, values in CHOICES.items()})
# Chance alone would seldom meet all that `original_bets_only` needs.
TABLES = st.builds(
    lambda keys, more: rules_from(more | keys | more), KEYS, st.sampled_from([{}, {}, NO_HOLE_CARD])
)
in_order = lru_cache(1)(sorted)


def at_any_table(tables):
    def decorate(test):
        seeded = settings(
            max_examples=tables,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=[HealthCheck.too_slow],
        )
        return seeded(given(rules=TABLES, seed=st.integers(0, 2**32))(test))

    return decorate


def questions_and_ends(rules, seed, rounds=25):
    """Each round with its shoe, at every question and once more when it is over."""
    rng = random.Random(seed)
    shoe, bankroll = Shoe(rules, rng), rules.bankroll * CHIP
    for _ in range(rounds):
        if shoe.needs_shuffle:
            shoe.shuffle()
        played = Round(rules, random_bets(rng, rules, bankroll), bankroll, shoe)
        while not played.result:
            assert len(played.actions) < 250
            yield played, shoe
            played.play(random_move(rng, played))
        yield played, shoe
        shoe.discard(played.cards)
        bankroll = rules.bankroll * CHIP if played.result.ending else played.result.bankroll


def state_of(played, shoe):
    hands = [vars(hand) for hand in (*played.hands, played.dealer)]
    return repr((vars(played), hands, shoe.cards))


def assert_chips_are_conserved(played):
    premiums = sum(hand.insurance for hand in played.hands if not is_dealt_21(played, hand))
    sides = sum(bet.pairs + bet.poker for bet in played.bets) * CHIP
    assert played.free >= 0
    assert played.free + sum(hand.stake for hand in played.hands) + premiums + sides == played.bankroll
    if played.result:
        kinds = HandSettled, InsuranceSettled, SideBetSettled
        paid = sum(event.net for event in played.events if isinstance(event, kinds))
        assert played.result.net == max(paid, -played.bankroll)
        assert played.result.bankroll == played.bankroll + played.result.net >= 0
        assert type(played.result.net) is int


def is_dealt_21(played, hand):
    return (
        hand.total == 21 and len(hand.cards) == 2 and not hand.from_split and played.rules.blackjack != "none"
    )


def assert_cards_are_conserved(played, shoe):
    held = [card for hand in (*played.hands, played.dealer) for card in hand.cards]
    assert sorted(held + [played.hole] * bool(played.hole)) == sorted(played.cards)
    if played.rules.shuffle != "every-card":
        assert sorted(shoe.cards + shoe.discards + played.cards) == in_order(played.rules.full_shoe)


def assert_a_refused_move_changes_nothing_and_has_a_reason(played, shoe):
    before = state_of(played, shoe)
    for move in Move:
        assert (played.refusal(move) is None) == (move in played.legal_moves)
        if move not in played.legal_moves:
            with pytest.raises(IllegalMoveError):
                played.play(move)
    assert state_of(played, shoe) == before


def assert_a_record_brings_back_the_round(played):
    again = Record.from_dict(json.loads(json.dumps(Record.of(played).as_dict()))).replay()
    assert (again.events, again.legal_moves, again.hole) == (
        played.events,
        played.legal_moves,
        played.hole,
    )


def assert_every_outcome_agrees_with_the_cards(played):
    rules, dealer, lost = played.rules, played.dealer, set()
    natural = dealer.total == 21 and len(dealer.cards) == 2 and rules.blackjack == "both"
    for index, hand in enumerate(played.hands if played.result else ()):
        if hand.total > 21:
            expected = Outcome.BUST, -1
        elif hand.outcome is Outcome.SURRENDER:
            expected = Outcome.SURRENDER, -0.5
        elif is_dealt_21(played, hand):
            expected = (Outcome.PUSH, 0) if natural else (Outcome.BLACKJACK, rules.blackjack_pays)
        elif len(hand.cards) == rules.charlie:
            expected = Outcome.CHARLIE, 1
        elif natural:
            expected = Outcome.LOSE, -rules.dealer_blackjack_takes
        elif hand.total == dealer.total:
            expected = {
                "push": (Outcome.PUSH, 0),
                "dealer": (Outcome.LOSE, -1),
                "player": (Outcome.WIN, 1),
            }[rules.ties]
        else:
            expected = (Outcome.LOSE, -1) if hand.total < dealer.total <= 21 else (Outcome.WIN, 1)
        rows = [event for event in played.events if isinstance(event, RowPaid) and event.hand == index]
        assert not rows or expected[1] > 0
        net = hand.stake * (expected[1] + sum(row.adds for row in rows)) * prod(row.times for row in rows)
        if natural and rules.original_bets_only and expected[0] in (Outcome.LOSE, Outcome.BUST):
            net = 0 if hand.spot in lost else -played.bets[hand.spot].main * CHIP
            lost.add(hand.spot)
        assert (hand.outcome, hand.net) == (expected[0], floor(net))


@at_any_table(100)
def test_chips_and_cards_are_conserved_and_every_outcome_agrees_with_the_cards(rules, seed):
    for played, shoe in questions_and_ends(rules, seed):
        assert_chips_are_conserved(played)
        assert_cards_are_conserved(played, shoe)
        assert_every_outcome_agrees_with_the_cards(played)


@at_any_table(50)
def test_at_any_point_a_refused_move_changes_nothing_and_a_record_brings_back_the_round(rules, seed):
    for played, shoe in questions_and_ends(rules, seed, rounds=8):
        assert_a_refused_move_changes_nothing_and_has_a_reason(played, shoe)
        assert_a_record_brings_back_the_round(played)


def test_every_round_ends_when_one_deck_runs_dry():
    rng = random.Random(1)
    rules = make_rules({"decks": 1, "penetration": 0.9, "resplit_aces": True, "hit_split_aces": True})
    shoe, dry = Shoe(rules, rng), 0
    for _ in range(600):
        if shoe.needs_shuffle:
            shoe.shuffle()
        shuffles = shoe.shuffles
        played = Round(rules, [Bet(5)] * 3, 1000 * CHIP, shoe)
        while not played.result:
            played.play(random_move(rng, played))
        assert len(set(played.cards)) == len(played.cards)
        dry += shoe.shuffles > shuffles
        shoe.discard(played.cards)
    assert dry > 50
