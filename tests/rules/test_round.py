"""Each kind of fault in the recorded cases, shut out for every hand that could show it."""

from itertools import combinations_with_replacement, product

import pytest

from game.rules import CHIP, Bet, BetError, IllegalMoveError, Move, Outcome, Round, Rules, Stack, make_rules
from game.rules.cards import RANKS
from game.rules.events import HoleShown
from game.rules.hand import Hand
from game.rules.table_rules import Ending
from tests.rules.dealing import deal, net, spades

TENS = "TJQK"


def hand_of(ranks, rules):
    hand = Hand()
    for card in spades(" ".join(ranks)):
        hand.add(card, rules)
    return hand


def test_a_total_is_the_best_of_every_way_to_count_the_aces_in_any_order():
    for size in range(1, 5):
        for ranks in product("A256TK", repeat=size):
            counts = [(1, 11) if rank == "A" else (10 if rank in TENS else int(rank),) for rank in ranks]
            totals = {sum(way) for way in product(*counts)}
            best = max((total for total in totals if total <= 21), default=min(totals))
            hand = hand_of(ranks, Rules())
            assert (hand.total, hand.soft) == (best, best != min(totals))


def test_pips_count_one_to_thirteen_and_are_never_soft():
    rules = Rules(card_values="pips")
    for low, high in combinations_with_replacement(range(13), 2):
        hand = hand_of(RANKS[low] + RANKS[high], rules)
        assert (hand.total, hand.soft) == (low + high + 2, False)


@pytest.mark.parametrize("hits_soft_17", [False, True])
@pytest.mark.parametrize("player", ["T 2", "T T"])
def test_the_dealer_draws_to_17_and_no_further_whatever_the_player_has(hits_soft_17, player):
    def draws(hand):
        return hand.total < 17 or (hits_soft_17 and hand.total == 17 and hand.soft)

    rules = make_rules({"blackjack": "none", "dealer_hits_soft_17": hits_soft_17})
    (first, second), rest = spades(player), spades("A 2 A 3 T T T")
    for up, hole, third in product(spades("A23456789T"), repeat=3):
        played = Round(rules, [Bet(10)], 10 * CHIP, Stack([first, up, second, hole, third, *rest]))
        played.play(Move.STAND)
        ranks = [card.rank for card in played.dealer.cards]
        assert not draws(played.dealer)
        assert all(draws(hand_of(ranks[:size], played.rules)) for size in range(2, len(ranks)))


def test_the_higher_total_wins_and_a_tie_pushes():
    for mine, theirs in product("23456789T", "789T"):
        ahead = RANKS.index(mine) - RANKS.index(theirs)
        assert net(deal(f"T T {mine} {theirs}", "stand")) == 10 * ((ahead > 0) - (ahead < 0))


def test_two_cards_split_exactly_when_their_values_are_equal():
    for first, second in product(RANKS, repeat=2):
        equal = first == second or {first, second} <= set(TENS)
        assert (Move.SPLIT in deal(f"{first} 5 {second} 5 T T").legal_moves) == equal
    assert Move.SPLIT not in deal("T 5 J 5 T", card_values="pips").legal_moves


@pytest.mark.parametrize("rank", "2345")
def test_after_a_hit_only_hit_and_stand_are_left(rank):
    assert deal(f"{rank} 9 {rank} 9 {rank}", "hit").legal_moves == (Move.HIT, Move.STAND)


@pytest.mark.parametrize("most", [1, 2, 3, 4])
def test_each_spot_splits_to_its_own_limit(most):
    played = deal("8 " * 40, bets=(10, 10, 10), max_hands=most)
    while not played.result:
        played.play(Move.SPLIT if Move.SPLIT in played.legal_moves else Move.STAND)
    assert [hand.spot for hand in played.hands] == [spot for spot in range(3) for _ in range(most)]


def test_a_split_hand_gets_its_second_card_only_in_its_turn():
    played = deal("8 6 8 T 2 3 4", "split", "hit")
    assert [len(hand.cards) for hand in played.hands] == [3, 1]
    assert Move.SURRENDER not in deal("8 6 8 T 2", "split").legal_moves


@pytest.mark.parametrize("ten", TENS)
def test_21_after_a_split_is_no_blackjack(ten):
    for cards in f"A 9 A 9 {ten} {ten}", f"{ten} 9 {ten} 9 A A":
        played = deal(cards, "split")
        assert [hand.outcome for hand in played.hands] == [Outcome.WIN] * 2
        assert net(played) == 20


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ({}, ""),
        ({"resplit_aces": True}, "stand split"),
        ({"resplit_aces": True, "max_hands": 2}, ""),
        ({"resplit_aces": True, "chips": 29}, ""),
        ({"hit_split_aces": True}, "hit stand double"),
        ({"hit_split_aces": True, "resplit_aces": True}, "hit stand double split"),
    ],
)
def test_what_a_split_ace_may_do_with_another_ace(keys, moves):
    assert list(deal("A 9 A 9 A 5", "split", **keys).legal_moves) == moves.split()


@pytest.mark.parametrize(("rule", "totals"), [("9-11", {9, 10, 11}), ("10-11", {10, 11}), ("none", set())])
def test_a_limited_double_needs_one_of_its_hard_totals(rule, totals):
    for first, second in product("A23456789", repeat=2):
        played = deal(f"{first} 5 {second} 5", double_on=rule)
        assert (Move.DOUBLE in played.legal_moves) == (
            "A" not in first + second and played.hand.total in totals
        )


def test_a_double_takes_one_card_and_twice_the_stake():
    played = deal("2 T 3 9 2", "double")
    assert (len(played.hand.cards), net(played)) == (3, -20)


@pytest.mark.parametrize(("chips", "allowed"), [(19.99, False), (20, True)])
def test_doubles_and_splits_need_chips_that_are_off_the_table(chips, allowed):
    for bets, more in ([10], 0), ([Bet(10, 3, 4)], 7):
        moves = deal("5 9 5 9", bets=bets, chips=chips + more).legal_moves
        assert (Move.DOUBLE in moves, Move.SPLIT in moves) == (allowed, allowed)


def test_nothing_won_in_a_round_can_be_staked_in_it():
    assert Move.DOUBLE not in deal("5 9 5 9", bets=[Bet(10, 5)], chips=15).legal_moves
    assert Move.DOUBLE not in deal("A 5 9 K 6 9", bets=[10, 10], chips=20).legal_moves


@pytest.mark.parametrize(
    ("ratio", "hundredths"), [("3:2", 150), ("6:5", 120), ("1:1", 100), ("101:100", 101)]
)
def test_no_amount_is_rounded(ratio, hundredths):
    for bet in range(5, 60):
        assert deal("A 9 K 7", bets=[bet], blackjack_pays=ratio).result.net == bet * hundredths
        assert (
            deal("T A 9 K", "decline", bets=[bet], dealer_blackjack_takes=ratio).result.net
            == -bet * hundredths
        )
        assert deal("T 9 6 7", "surrender", bets=[bet]).result.net == -bet * 50
        assert deal("T A 9 K", "insure", bets=[bet]).result.net == 0


@pytest.mark.parametrize("hole_card", ["face-down", "face-up", "none"])
@pytest.mark.parametrize(("blackjack", "won"), [("both", 0), ("player", 15), ("none", 0)])
def test_two_dealt_21s(hole_card, blackjack, won):
    assert net(deal("A K K A", hole_card=hole_card, blackjack=blackjack)) == won


@pytest.mark.parametrize("hole", "K5")
def test_even_money_wins_the_bet_either_way_and_needs_no_chips(hole):
    played = deal(f"A A K {hole}", chips=10)
    assert played.even_money
    played.play(Move.INSURE)
    assert net(played) == 10
    assert not deal(f"A A K {hole}", blackjack_pays="6:5").even_money


def test_insurance_is_asked_of_each_spot_that_can_pay_and_only_against_an_ace():
    played = deal("9 9 9 A 9 9 9 5", bets=[20, 10, 10], chips=45)
    assert (played.active, played.legal_moves) == (1, (Move.INSURE, Move.DECLINE))
    played.play(Move.INSURE)
    assert (played.active, played.legal_moves[0]) == (0, Move.HIT)
    assert all(Move.INSURE not in deal(f"9 {up} 9 5").legal_moves for up in RANKS[1:])


@pytest.mark.parametrize("hole_card", ["face-down", "face-up"])
@pytest.mark.parametrize("ten", TENS)
def test_a_dealer_blackjack_ends_the_round_before_any_move(hole_card, ten):
    for cards in f"5 {ten} 6 A", f"5 A 6 {ten}":
        assert net(deal(cards, hole_card=hole_card, insurance=False)) == -10


def test_no_event_or_total_gives_the_hole_card_away():
    played = deal("9 7 9 K")
    assert "KS" not in repr(played.events)
    assert played.dealer.total == 7
    assert HoleShown("KS", 17, False) in played.play(Move.STAND)


@pytest.mark.parametrize(
    ("cards", "moves", "keys", "dealer_cards"),
    [
        ("T 2 6 2 K", ["hit"], {}, 2),
        ("T 2 6 2", ["surrender"], {}, 2),
        ("A 2 K 2", [], {}, 2),
        ("2 2 2 2 2 2 2", ["hit"] * 3, {"charlie": 5}, 2),
        ("T K 6 K", ["hit"], {"hole_card": "none"}, 1),
        ("A 9 K", [], {"hole_card": "none"}, 1),
        ("A K K 2", [], {"hole_card": "none"}, 2),
        ("A K K", [], {"hole_card": "none", "blackjack": "player"}, 1),
        ("T A 6 K 2", ["insure", "hit"], {"hole_card": "none"}, 2),
        ("T A 6 K", ["decline", "hit"], {"hole_card": "none"}, 1),
    ],
)
def test_with_no_hand_waiting_the_dealer_takes_only_a_card_that_matters(cards, moves, keys, dealer_cards):
    played = deal(cards, *moves, **keys)
    assert played.result
    assert len(played.dealer.cards) == dealer_cards


def test_a_late_dealer_blackjack_takes_every_waiting_stake_but_a_bust_only_its_own():
    keys = {"hole_card": "none", "dealer_blackjack_takes": "3:2"}
    played = deal("8 K 8 3 T 7 T A", "split", "double", "hit", **keys)
    assert [hand.net for hand in played.hands] == [-3000, -1000]


def test_a_bust_loses_although_the_dealer_busts():
    assert [hand.net for hand in deal("T T 6 6 9 T K K", "hit", "stand", bets=[10, 10]).hands] == [
        -1000,
        1000,
    ]


@pytest.mark.parametrize("count", [5, 6, 7, 8])
def test_a_hand_ends_by_itself_at_charlie_and_at_max_cards(count):
    hits, twos = ["hit"] * (count - 2), "2 " * (count - 2)
    assert deal(f"2 T 2 T {twos}", *hits, charlie=count).hand.outcome is Outcome.CHARLIE
    assert deal(f"2 T 2 T {twos}", *hits, max_cards=count).hand.outcome is Outcome.LOSE
    assert deal(f"T T 2 T {'A ' * (count - 3)} K", *hits, charlie=count).hand.outcome is Outcome.BUST


@pytest.mark.parametrize(
    "bets",
    [
        [],
        [0],
        [-10],
        [4],
        [501],
        [7.5],
        [10] * 4,
        [500, 500, 5],
        [Bet(10, 11)],
        [Bet(10, 0, -1)],
        [Bet(10, 0.5)],
    ],
)
def test_a_bad_bet_is_refused_before_any_card(bets):
    with pytest.raises(BetError):
        deal("", bets=bets)


def test_the_loss_is_capped_and_the_endings_are_exact():
    capped = deal("T K T A", chips=12, dealer_blackjack_takes="2:1").result
    assert capped == (-1200, 0, Ending.BROKE)
    assert deal("T T 8 T", "stand", chips=15).result.ending is None
    assert deal("T T 8 T", "stand", chips=14.99).result.ending is Ending.BROKE
    assert deal("T T T 8", "stand", chips=1990, goal=2000).result.ending is Ending.GOAL
    assert deal("T T T 8", "stand", chips=1989.99, goal=2000).result.ending is None


def test_a_finished_round_takes_no_move():
    with pytest.raises(IllegalMoveError, match="the round is over"):
        deal("T T T 8", "stand", "stand")
