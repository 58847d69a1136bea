"""Hints and grades take account of every rule of the table, and of the chips that can really be lost."""

import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from game.analysis.counts import find_count
from game.analysis.grading import answer_by_count
from game.odds import advise, move_values
from game.odds.advice import on_fresh_shoe
from game.odds.setup import set_up
from game.rules import CHIP, Bet, Move, Position, Round, Rules, RulesError, Shoe, make_rules, parse_cards
from game.rules.cards import RANKS
from game.rules.grading import by_chart, by_exact_play
from game.words.grading import hint_reason, remark
from tests.odds.walk import Walk

BOUND, BOUND_UNDER_A_RULE = 0.05, 0.01  # of a bet, as docs/odds.md states them
BONUSES = [{"cards": "5+", "times": 3}, {"holds": "7 7", "adds": 2}, {"split": True, "total": 21, "adds": 1}]
CHOICES = {
    "decks": [1, 2, 6],
    "shuffle": ["cut-card", "every-card"],
    "card_values": ["standard"] * 4 + ["pips"],
    "hole_card": ["face-down", "face-up", "none", "none"],
    "dealer_hits_soft_17": [False, True],
    "dealer_stands_on": [16, 17, 18],
    "dealer_blackjack_takes": ["1:1", "3:2", "4:1"],
    "double_on": ["any", "10-11", "none"],
    "double_after_split": [False, True],
    "max_hands": [1, 1, 2, 4],
    "hit_split_aces": [False, True],
    "charlie": [0, 5, 5, 6],
    "max_cards": [0, 0, 5, 6],
    "ties": ["push", "dealer", "player"],
    "original_bets_only": [True],
    "early_surrender": ["any"],
    "shoe": [{"T": 0}, {"K": 40}, {"2": 30, "A": 20}],
    "pays": [BONUSES[:1], BONUSES],
}


def random_table(rng):
    while True:
        keys = {key: rng.choice(values) for key, values in CHOICES.items() if rng.random() < 0.5}
        try:
            return make_rules(keys)
        except RulesError:
            continue


def random_positions(rules, rng, rounds):
    """The choices of first rounds. Low cards and hits are favoured, so that long hands are common."""
    for _ in range(rounds):
        shoe, bets = Shoe(rules, rng), [Bet(10)] * rng.choice([1, 1, 2])
        if rng.random() < 0.5:
            shoe.stack(sorted(rng.sample(rules.full_shoe, 16), key=lambda c: rules.values[c] * rng.random()))
        played = Round(rules, bets, (10 * len(bets) + rng.choice([0, 3, 5, 10, 20, 1000])) * CHIP, shoe)
        while played.legal_moves:
            yield played, Position.of(played, shoe)
            draws = Move.HIT in played.legal_moves and rng.random() < 0.7
            played.play(Move.HIT if draws else rng.choice(played.legal_moves))


def certain_win(played):
    """A move that plainly cannot fail, found without the solver."""
    rules, hand, dealer = played.rules, played.hand, played.dealer
    if Move.HIT not in played.legal_moves:
        return None
    hard = sum(rules.values[card] for card in hand.cards)
    if len(hand.cards) + 1 == rules.charlie and hard + max(rules.values.values()) <= 21:
        return Move.HIT
    done = rules.hole_card == "face-up" and not rules.dealer_draws(dealer.total, dealer.soft)
    return Move.STAND if done and not hand.total <= dealer.total <= 21 else None


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
def test_a_hint_keeps_a_certain_win_and_is_near_the_best_move_on_a_fresh_shoe(seed):
    rng, met = random.Random(seed), Counter()
    for rules in (random_table(rng) for _ in range(10)):
        for played, position in random_positions(rules, rng, 25):
            advice = advise(position)
            hint = by_chart(advice).move
            first_hand = len(played.hands) == 1  # then the shoe is fresh as it stands
            fresh = advice.values if first_hand else move_values(on_fresh_shoe(position))
            bound = BOUND if position.charted else BOUND_UNDER_A_RULE
            if certain := certain_win(played):
                assert advice.values[hint] >= advice.values[certain] - 1e-9, position
            if first_hand or hint is not advice.best:
                assert max(fresh.values()) - fresh[hint] <= bound, position
            assert "{" not in hint_reason(position, by_chart(advice))
            met.update(certain=bool(certain), exception=hint is not advice.book, all=1)
    assert met["certain"] and met["exception"] and met["all"] > 300


def test_at_an_ordinary_table_the_chart_always_passes():
    rules, hints = make_rules({"decks": 1}), set()
    for hand in combinations_with_replacement("23456", 4):
        if sum(map(int, hand)) in (15, 16):
            advice = advise(set_up(rules, hand, "T"))
            assert by_chart(advice).judge(advice.book, 100).good
            hints.add(by_chart(advice).move)
    assert hints == {Move.HIT, Move.STAND}


@pytest.mark.parametrize(
    ("keys", "hand", "up", "chart", "right"),
    [
        ({"charlie": 6}, "A2222", "8", Move.STAND, Move.HIT),
        ({"charlie": 5}, "2344", "5", Move.STAND, Move.HIT),
        ({"charlie": 5}, "2446", "T", Move.HIT, Move.HIT),
        ({"max_cards": 5}, "A223", "A", Move.HIT, Move.STAND),
        ({"pays": [{"holds": "2 3 8", "total": "20+", "adds": 5}]}, "238", "5", Move.STAND, Move.HIT),
        ({"pays": [{"cards": "5+", "times": 3}]}, "2344", "5", Move.STAND, Move.HIT),
    ],
)
def test_no_grading_ignores_a_rule(keys, hand, up, chart, right):
    position = set_up(make_rules({"max_hands": 1, **keys}), hand, up)
    advice, wrong = advise(position), Move.STAND if right is Move.HIT else Move.HIT
    assert advice.book is chart and not advice.judge(wrong, 100).good
    for answer in by_chart(advice), by_exact_play(advice), answer_by_count(position, advice, find_count()):
        assert (answer.move, answer.passing) == (right, {right})
        assert remark(answer, wrong, 100)


def test_an_index_does_not_stand_one_card_short_of_a_charlie():
    position = set_up(make_rules({"max_hands": 1, "charlie": 5}), "2446", "T", "23456" * 3)
    answer = answer_by_count(position, advise(position), find_count())
    assert answer.true_count > 3 and answer.passing == {Move.HIT}


def test_a_win_that_only_the_cards_left_make_certain_is_hinted():
    rules = make_rules({"decks": 1, "hole_card": "face-up", "max_hands": 1})
    only_fives = tuple(12 * (rank == "5") for rank in RANKS)
    advice = advise(set_up(rules, "T6", "T2")._replace(unseen=only_fives))
    assert advice.book is Move.STAND and by_chart(advice).move is Move.DOUBLE


def dealt(rules, cards, bets, chips):
    shoe = Shoe(rules, random.Random(1))
    shoe.stack(parse_cards(cards))
    return Position.of(Round(rules, [Bet(bet) for bet in bets], chips * CHIP, shoe), shoe)


def test_a_split_that_needs_its_doubles_is_not_hinted_without_the_chips():
    rich, poor = (dealt(Rules(), "4S 5H 4D 9C", [10], chips) for chips in (100, 20))
    assert [by_chart(advise(position)).move for position in (rich, poor)] == [Move.SPLIT, Move.HIT]


@pytest.mark.parametrize("stakes", [1, 1.2, 2, 2.5, 4, 7])
@pytest.mark.parametrize("takes", ["3:2", "3:1"])
def test_values_count_only_the_loss_that_the_bankroll_can_pay(stakes, takes):
    keys = {"hole_card": "none", "dealer_blackjack_takes": takes, "early_surrender": "any", "charlie": 5}
    for player, dealer in ("T7", "A"), ("65", "T"), ("2343", "A"), ("T6", "6"):
        walk = Walk(keys | {"insurance": False}, player, dealer, "A4679TK", stakes)
        position = Position.of(walk.round, Shoe(walk.rules))._replace(unseen=walk.position.unseen)
        assert move_values(position) == pytest.approx({move: walk.value(move) for move in position.moves})


def test_a_split_with_the_last_chips_loses_no_more_than_its_stakes():
    keys = {"hole_card": "none", "max_hands": 2}
    plain, dear = (
        move_values(dealt(make_rules(keys | {"dealer_blackjack_takes": takes}), "8S TH 8D", [10], 20))
        for takes in ("1:1", "2:1")
    )
    assert dear[Move.SPLIT] == pytest.approx(plain[Move.SPLIT]) and dear[Move.STAND] < plain[Move.STAND]


@pytest.mark.parametrize("stakes", [1.5, 2, 5])
@pytest.mark.parametrize("player", ["T9", "AT"])
def test_insurance_counts_only_the_loss_that_the_bankroll_can_pay(stakes, player):
    walk = Walk({"dealer_blackjack_takes": "2:1"}, player, "A", "A4679TKQ", stakes)
    asked = walk.replay(walk.insurable[0][1], [])
    insured, declined = (walk.net(walk.insurable, [m], lambda _: Move.STAND) for m in asked.legal_moves)
    position = Position.of(asked, Shoe(walk.rules))._replace(unseen=walk.position.unseen)
    assert move_values(position)[Move.INSURE] == pytest.approx(insured - declined)


@pytest.mark.parametrize(("chips", "most_lost"), [(20, 0.5), (30, 1.5), (1000, None)])
def test_the_other_spots_draw_on_the_same_bankroll(chips, most_lost):
    rules = make_rules({"hole_card": "none", "dealer_blackjack_takes": "3:2"})
    assert dealt(rules, "TS 9S TD 7C 9C", [10, 10], chips).most_lost == most_lost
