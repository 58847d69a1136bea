"""The keys of the casinos' other games: the solver against the real `Round`, and against published edges."""

import random
from itertools import product

import pytest

from game.odds import advise, basic_chart, book_move, house_edge, move_values
from game.odds.chart import open_position
from game.odds.hands import full_shoe
from game.odds.setup import set_up
from game.rules import Move, RulesError, make_rules
from game.tables.catalogue import built_in
from tests.odds.test_brute_force import ROWS, dealers, named
from tests.odds.walk import Walk

SUITED = [
    {"holds": "6 7 8", "suited": True, "adds": 4},
    {"suit": "S", "cards": "3+", "adds": 2},
    {"suited": False, "doubled": True, "times": 1.5},
]
OLD = {
    "hole_card": ["face-down", "ace-peek", "none", "face-up"],
    "original_bets_only": [False, True],
    "dealer_hits_soft_17": [False, True],
    "dealer_blackjack_takes": ["1:1", "1:1", "3:2"],
    "blackjack": ["both", "both", "player", "none"],
    "ties": ["push", "dealer", "player"],
    "charlie": [0, 0, 5],
    "max_cards": [0, 0, 5],
    "double_on": ["any", "any", "10-11"],
    "double_after_split": [True, True, False],
    "hit_split_aces": [False, True],
    "pays": [[], ROWS, SUITED, SUITED],
}
NEW = {
    "dealer_22": ["bust", "push"],
    "twenty_one_wins": [False, True],
    "blackjack_ties": ["push", "player"],
    "double_after_hit": [False, True],
    "surrender_after_hit": [False, True],
}
STAKES = [
    {"max_doubles": 2},
    {"rescue": True},
    {"max_doubles": 3, "rescue": True},
    {"free_doubles": True},
    {"free_splits": "all"},
    {"free_doubles": True, "free_splits": "not-tens"},
]


def mixed_keys(seed):
    """Draw keys until they do not clash."""
    rng = random.Random(seed)
    while True:
        keys = {key: rng.choice(values) for key, values in (OLD | NEW).items()} | STAKES[seed % len(STAKES)]
        try:
            make_rules(keys)
        except RulesError:
            continue
        return keys


def agrees(walk):
    stake = 2**walk.position.doubles
    expected = {move: walk.value(move) / stake for move in walk.position.moves if move is not Move.SPLIT}
    values = move_values(walk.position)
    return {move: values[move] for move in expected} == pytest.approx(expected, abs=1e-12)


SEEDS = [*range(12), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(12, 60))]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_move_but_a_split_under_mixed_keys(seed):
    keys, rng = mixed_keys(seed), random.Random(seed)
    for shoe, player in product(["A47gh8TT", "258gTT"], ["67", "f7", "54", "234"]):  # the second may run dry
        dealer, stakes = rng.choice(dealers(keys)), rng.choice([40, 40, 2, 4])
        walk = Walk(keys, player, dealer, shoe, stakes if keys["dealer_blackjack_takes"] == "1:1" else 40)
        assert agrees(walk), (player, dealer, shoe, stakes)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_split_under_mixed_keys(seed):
    keys, rng = mixed_keys(seed) | {"max_hands": 2}, random.Random(seed)
    for player in "8h", "AA":
        walk = Walk(keys, player, rng.choice(dealers(keys)), "33888hhKKKK", stakes=40)
        expected = walk.value(Move.SPLIT, walk.by_own_cards)
        assert move_values(walk.position)[Move.SPLIT] == pytest.approx(expected, abs=1e-12), player


@pytest.mark.parametrize("hole_card", ["face-down", "ace-peek", "none"])
@pytest.mark.parametrize(("player", "doubles"), [("542", 1), ("2345", 1), ("2324", 2)])
def test_a_hand_that_has_doubled(hole_card, player, doubles):
    keys = {"hole_card": hole_card, "double_after_hit": True, "max_doubles": 3, "rescue": True}
    for dealer, stakes in product("AT6", (4, 40)):
        walk = Walk(keys, player, dealer, "A4679TK", stakes, doubles=doubles)
        assert Move.HIT not in walk.position.moves
        assert agrees(walk), (dealer, stakes)


@pytest.mark.parametrize("stakes", [1, 20])
@pytest.mark.parametrize(("player", "dealer", "shoe"), [("TT", "6", "6T"), ("99", "T", "29")])
def test_free_resplits_when_every_card_is_a_fresh_draw(player, dealer, shoe, stakes):
    keys = {"shuffle": "every-card", "free_splits": "all", "free_doubles": True, "max_hands": 3}
    walk = Walk(keys | {"hole_card": "none"}, player, dealer, shoe, stakes)
    assert move_values(walk.position)[Move.SPLIT] == pytest.approx(walk.value(Move.SPLIT), abs=1e-12)


def test_resplits_that_pay_by_suit():
    pays = [{"suit": "S", "adds": 6}, {"suited": True, "split": True, "adds": 3}]
    keys = {"shuffle": "every-card", "hole_card": "none", "max_hands": 3, "double_on": "none", "pays": pays}
    walk = Walk(keys, "8h", "6", "8hT")
    always = walk.value(
        Move.SPLIT, lambda r: Move.SPLIT if Move.SPLIT in r.legal_moves else walk.by_own_cards(r)
    )
    never = Walk(keys | {"max_hands": 2}, "8h", "6", "8hT").value(Move.SPLIT)
    assert always > never
    assert move_values(walk.position)[Move.SPLIT] == pytest.approx(always, abs=1e-12)


@pytest.mark.parametrize(
    "keys", [{"rescue": True}, {"free_splits": "all", "double_after_hit": True}], ids=named
)
def test_two_hands_that_owe_a_blackjack_nothing(keys):
    keys = keys | {"hole_card": "none", "original_bets_only": True, "twenty_one_wins": True, "max_hands": 2}
    walk = Walk(keys | {"pays": [{"doubled": True, "adds": 3}]}, "88", "A", "33355TTTTTTT")
    expected = walk.value(Move.SPLIT, walk.by_own_cards)
    assert move_values(walk.position)[Move.SPLIT] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("seed", SEEDS[:24])
def test_a_switch_under_mixed_keys(seed):
    keys, rng = mixed_keys(seed) | {"switch": True, "max_hands": 1}, random.Random(seed)
    for player, other in ("A6", "5T"), ("AT", "f7"):
        walk = Walk(keys, player, rng.choice(dealers(keys)), "777hhhKKKK", stakes=40, other=other)
        expected = {move: walk.value(move, walk.by_own_cards) for move in (Move.SWITCH, Move.KEEP)}
        assert move_values(walk.position) == pytest.approx(expected, abs=1e-12), (player, other)


def test_unknown_suits_are_the_mean_of_the_known_ones():
    rules = make_rules({"decks": 1, "pays": SUITED})
    known = [
        move_values(set_up(rules, ["6" + one, "7" + other], "5")) for one, other in product("SHDC", repeat=2)
    ]
    mean = {move: sum(values[move] for values in known) / len(known) for move in known[0]}
    assert move_values(set_up(rules, "67", "5")) == pytest.approx(mean, abs=1e-12)


@pytest.mark.parametrize("keys", [mixed_keys(seed) for seed in (2, 5)], ids=["redoubles", "free"])
def test_the_edge_is_the_mean_of_its_positions(keys):
    shoe = dict.fromkeys("234589JQK", 0) | {"A": 8, "6": 8, "7": 8, "T": 16}
    peeks = {
        "hole_card": "ace-peek",
        "original_bets_only": False,
        "blackjack": "both",
        "blackjack_ties": "player",
    }
    rules = make_rules(keys | peeks | {"shoe": shoe, "dealer_blackjack_takes": "1:1", "pays": ROWS})
    net = 0.0
    for cards in product("A67T", repeat=3):
        left, chance = dict(zip("A23456789T", full_shoe(rules).tolist(), strict=True)), 1.0
        for rank in cards:
            chance *= left[rank] / sum(left.values())
            left[rank] -= 1
        best = max(move_values(set_up(rules, cards[:2], cards[2])).values())
        peeked = left["T"] / sum(left.values()) * (cards[2] == "A")
        net += chance * ((1 - peeked) * best + peeked * (best if set(cards[:2]) == {"A", "T"} else -1))
    assert house_edge(rules).optimal_percent == pytest.approx(-100 * net, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {
            "double_after_hit": True,
            "surrender_after_hit": True,
            "max_doubles": 2,
            "rescue": True,
            "max_hands": 1,
        },
        {"free_doubles": True, "free_splits": "all", "dealer_22": "push", "max_hands": 2},
    ],
    ids=["redoubles", "free"],
)
def test_the_edge_by_the_chart_is_that_of_playing_it_with_its_notes(keys):
    pays = [{"cards": "4+", "doubled": False, "adds": 2}, {"holds": "4 6 T", "adds": 3}]
    shoe = dict.fromkeys("A235789JQK", 0) | dict.fromkeys("46T", 12)
    keys = keys | {"shuffle": "every-card", "twenty_one_wins": True, "pays": pays, "shoe": shoe}
    chart, net = basic_chart(make_rules(keys)), 0.0

    def by_chart(played):
        return chart.move_in(open_position(played))

    for first, second, up in product("46T", repeat=3):
        walk = Walk(keys, first + second, up, "46T")
        net += walk.value(by_chart(walk.round), by_chart) / 27
    assert keys.get("free_splits") or any(not code.isalpha() for row in chart.hard.values() for code in row)
    assert house_edge(make_rules(keys)).basic_percent == pytest.approx(-100 * net, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "keys", "published", "within"),
    [
        ("seville", {}, 0.78, 0.02),
        ("seville", {"dealer_hits_soft_17": False}, 0.37, 0.02),
        ("seville", {"max_doubles": 3}, 0.42, 0.02),
        ("on-the-house", {}, 1.0, 0.02),
        ("switchback", {}, 0.58, 0.05),
    ],
)
def test_published_edges(table, keys, published, within):
    """The figures are Michael Shackleford's, read at second hand."""
    edge = house_edge(make_rules(keys, built_in()[table]))
    assert edge.optimal_percent == pytest.approx(published, abs=within)
    assert 0 <= edge.basic_percent - edge.optimal_percent < 0.01


def test_the_chart_says_when_to_hit_a_long_hand_or_for_a_bonus_and_when_to_rescue():
    rules = built_in()["seville"]
    asked = {
        (("T", "4"), "4"): Move.STAND,
        (("2", "3", "4", "5"), "4"): Move.HIT,
        (("6", "8"), "4"): Move.HIT,
        (("6S", "8S"), "6"): Move.HIT,
        (("6H", "8H"), "6"): Move.STAND,
    }
    assert {hand: book_move(set_up(rules, *hand)) for hand in asked} == asked
    assert [book_move(set_up(rules, "565", up, doubles=1)) for up in "6T"] == [Move.STAND, Move.SURRENDER]


def test_a_free_hand_has_a_chart_of_its_own():
    rules = built_in()["on-the-house"]
    own, free = (book_move(set_up(rules, "89", "8", free=free)) for free in (False, True))
    assert (own, free) == (
        Move.STAND,
        Move.HIT,
    )  # A push is worth nothing to a free hand, and a loss is free.


def test_the_hint_on_a_switch_is_the_better_move_and_the_chart_agrees_when_it_is_plain():
    keys = {"switch": True, "decks": 1, "max_hands": 1}
    chart = basic_chart(make_rules(keys))
    for player, other, right in ("T6", "5T", Move.SWITCH), ("TT", "56", Move.KEEP):
        walk = Walk(keys, player, "9", "23456789T" * 2, other=other)
        advice = advise(walk.position)
        assert advice.basic[0] is advice.best is chart.move_in(open_position(walk.round)) is right
