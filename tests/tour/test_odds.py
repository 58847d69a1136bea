"""The judge's figures against a walk of every order of a tiny shoe through the real `TrickRound`."""

import random

import pytest

from game.odds.tour.ruling import rule_on
from game.rules import CHIP, Move, make_rules
from game.rules.cards import RANKS
from game.rules.tour.build import PLAIN_TABLE
from game.rules.tour.question import Question
from game.rules.tricks import ACTIONS
from tests.odds.walk import BET, Walk

ROWS = [
    {"each": "7", "adds": 2},
    {"cards": "3+", "total": "20+", "times": 3},
    {"doubled": True, "dealer": "bust", "adds": 1.5},
    {"split": True, "holds": "A", "times": 2},
    {"cards": 2, "times": 0.5},
]
TABLES = {
    "plain": {},
    "pays": {"pays": ROWS, "ties": "player", "charlie": 5},
    "16": {"pays": ROWS, "dealer_stands_on": 16, "ties": "dealer"},
    "18": {"pays": ROWS, "dealer_stands_on": 18},
}
SHOE, SPLIT_SHOE = "A4679TK", "37799TTT"


class TrickWalk(Walk):
    """`dealt` is every rank so far, with ? for a hole card that is unseen. `needed` is in first bets."""

    def __init__(self, keys, dealt, actions, shoe, needed=0, stakes=20):
        self.rules, self.discards = make_rules(keys, PLAIN_TABLE), ""
        self.bankroll, self.needed = stakes * BET * CHIP, needed
        self.actions = [ACTIONS[action] for action in actions.split()]
        holes = self.draw(1.0, "", shoe) if "?" in dealt else [(1.0, dealt[3], shoe)]
        self.worlds = [
            (chance, dealt.replace("?", hole), left)
            for chance, hole, left in holes
            if {self.rules.value(hole), self.rules.value(dealt[1])} != {1, 10}
        ]
        self.round = self.replay(self.worlds[0][1], self.actions)
        position = self.seen(self.round, shoe + dealt[3] * self.round.hole_seen)
        self.question = Question.of(position, self.round, round(needed * BET * CHIP))

    def worth(self, net):
        return float(net >= self.needed) if self.needed else net

    def values(self):
        return {move: self.value(move) for move in self.round.legal_moves}


def hand_walks(keys, looks, needed=0):
    """Hard, soft and long hands, against up cards that peek and one that does not."""
    for player, up, hole, card in ("T6", "T", "6", "5"), ("65", "6", "T", "T"), ("A5", "A", "6", "A"), ("2343", "6", "A", "7"):
        dealt = player[0] + up + player[1] + (hole if "hole" in looks else "?") + player[2:]
        actions = "hit " * (len(player) - 2) + looks
        yield TrickWalk(keys, dealt + card * ("next" in looks), actions, SHOE, needed)


LOOKS = ["", "look-hole", "look-next", "look-hole look-next"]


@pytest.mark.parametrize("looks", LOOKS)
@pytest.mark.parametrize("table", TABLES)
def test_every_move_but_a_split_in_chips(table, looks):
    for walk in hand_walks(TABLES[table], looks):
        ruling = rule_on(walk.question)
        assert ruling.values == pytest.approx(walk.values(), abs=1e-9), walk.question.position[1:3]
        assert not ruling.for_bank


@pytest.mark.parametrize("looks", LOOKS)
@pytest.mark.parametrize(("table", "needed"), [("plain", 1), ("plain", 2), ("pays", 3), ("16", 0.5), ("18", 4)])
def test_every_move_but_a_split_as_the_chance_of_breaking_the_bank(table, needed, looks):
    for walk in hand_walks(TABLES[table], looks, needed):
        ruling, chances = rule_on(walk.question), walk.values()
        assert ruling.for_bank == any(chances.values())
        if ruling.for_bank:
            assert ruling.values == pytest.approx(chances, abs=1e-9), walk.question.position[1:3]


@pytest.mark.parametrize("dealt", ["TT665", "T66A2", "6T57T", "T96TA"])
def test_a_next_card_against_a_dealer_who_plays_face_up(dealt):
    for needed in 0, 1:
        walk = TrickWalk({"pays": ROWS, "hole_card": "face-up"}, dealt, "look-next", SHOE, needed)
        if any(values := walk.values()) and (not needed or any(values.values())):
            assert rule_on(walk.question).values == pytest.approx(values, abs=1e-9)


@pytest.mark.parametrize(("dealt", "actions"), [("TT6?95", "burn"), ("TT6?3", "swap"), ("TT6?43", "look-next burn")])
def test_after_a_burn_or_a_swap(dealt, actions):
    walk = TrickWalk(TABLES["pays"], dealt, actions, SHOE)
    assert rule_on(walk.question).values == pytest.approx(walk.values(), abs=1e-9)


@pytest.mark.parametrize("looks", LOOKS)
def test_the_chance_of_a_bust(looks):
    for walk in hand_walks({}, looks):
        room, busts = 21 - sum(map(walk.rules.value, walk.question.position.player)), 0
        for chance, dealt, left in walk.worlds:
            coming = dealt[-1] if "next" in looks else left
            busts += chance * sum(walk.rules.value(rank) > room for rank in coming) / len(coming)
        assert walk.question.bust_chance == pytest.approx(busts / sum(world[0] for world in walk.worlds))


def test_the_last_split_hand_is_exact_and_counts_what_the_first_will_win():
    for needed in 0.5, 2, 3:
        walk = TrickWalk(TABLES["18"], "868?T3", "split stand", SPLIT_SHOE, needed)
        assert rule_on(walk.question).values == pytest.approx(walk.values(), abs=1e-9)


def split_walks(needed, count):
    """Before a split and on its first hand, with and without a seen card."""
    rng = random.Random(needed)
    for _ in range(count):
        pair, up, second, card = rng.choice("789"), rng.choice("69T"), rng.choice("239"), rng.choice("A37T")
        drawn, actions = rng.choice([("", ""), (card, "look-next"), (second, "split"), (second + card, "split look-next")])
        yield TrickWalk(TABLES[rng.choice(list(TABLES))], f"{pair}{up}{pair}?{drawn}", actions, SPLIT_SHOE, needed)
