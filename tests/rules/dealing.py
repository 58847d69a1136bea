"""Short ways to deal a round in a test."""

import contextlib
import random

from game.rules import CHIP, Bet, Move, Round, RulesError, Stack, make_rules
from game.rules.cards import Card, parse_ranks

ROWS = [
    {"name": "Lucky sevens", "each": "7", "adds": 1},
    {"name": "Long way round", "cards": "5+", "total": 21, "times": 3},
    {"name": "Small change", "each": "A 2 3", "times": "4:3"},
    {"name": "Stiff", "total": "12-16", "dealer": "bust", "adds": 0.5, "times": 1.5},
    {"name": "Two tens", "holds": "T T", "lacks": "A", "dealer": "17-19", "adds": 0.25},
    {"name": "Natural", "blackjack": True, "times": 0.9},
    {"name": "Twice over", "doubled": True, "soft": False, "adds": 2},
    {"name": "Apart", "split": True, "adds": 1},
]
CHOICES = {
    "decks": [1, 1, 2, 6, 8],
    "shuffle": ["cut-card", "every-round", "every-card"],
    "penetration": [0.25, 0.75, 0.9],
    "card_values": ["standard", "pips"],
    "hole_card": ["face-down", "face-up", "none"],
    "blackjack": ["both", "player", "none"],
    "blackjack_pays": ["1:1", "6:5", "3:2", "10:1"],
    "dealer_blackjack_takes": ["1:1", "3:2", "10:1"],
    "double_on": ["any", "9-11", "10-11", "none"],
    "max_hands": [1, 2, 3, 4],
    "charlie": [0, 5, 6, 8],
    "max_cards": [0, 5, 6, 21],
    "spots": [1, 2, 3],
    "min_bet": [1, 5, 7],
    "bankroll": [20, 55, 1000],
    "goal": [0, 1100],
    "shoe": [{"T": 0}, {"A": 8, "5": 0}, {"7": 40, "8": 33}, dict.fromkeys("9TJQK", 1)],
    "dealer_stands_on": [16, 18],
    "ties": ["dealer", "player"],
    "early_surrender": ["not-ace", "any"],
    "pays": [ROWS[:2], ROWS[2:], ROWS],
    **{
        flag: [True, False]
        for flag in (
            *("dealer_hits_soft_17", "double_after_split", "resplit_aces", "hit_split_aces"),
            *("surrender", "insurance", "side_bets", "original_bets_only"),
        )
    },
}


def spades(ranks):
    return [Card(rank + "S") for rank in parse_ranks(ranks)]


def deal(ranks, *moves, bets=(10,), chips=1000, **keys):
    """The round that these ranks, all spades, and these moves make."""
    bets = [bet if isinstance(bet, Bet) else Bet(bet) for bet in bets]
    played = Round(make_rules(keys), bets, round(chips * CHIP), Stack(spades(ranks)))
    for move in moves:
        played.play(Move(move))
    return played


def net(played):
    return played.result.net / CHIP


def rules_from(keys):
    """The keys laid one over another, without those that are refused."""
    rules = make_rules({})
    for key, value in keys.items():
        with contextlib.suppress(RulesError):
            rules = make_rules({key: value}, rules)
    return rules


def random_rules(rng: random.Random):
    return rules_from({key: rng.choice(values) for key, values in CHOICES.items() if rng.random() < 0.5})


def random_bets(rng, rules, bankroll):
    bets, left = [], bankroll // CHIP
    if rules.switch:
        return [Bet(rng.randint(rules.min_bet, min(left // 2, 25)))] * 2
    for _ in range(rng.randint(1, rules.spots)):
        if left >= rules.min_bet:
            main = rng.randint(rules.min_bet, min(left, 25))
            pairs = rng.choice([0, min(main, left - main)]) * rules.side_bets
            poker = rng.choice([0, min(1, left - main - pairs)]) * rules.side_bets
            bets.append(Bet(main, pairs, poker))
            left -= sum(bets[-1])
    return bets


def random_move(rng, played):
    """It splits when it can, since that is where the faults hide."""
    moves = played.legal_moves
    return Move.SPLIT if Move.SPLIT in moves and rng.random() < 0.8 else rng.choice(moves)
