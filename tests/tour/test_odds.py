"""The judge's figures against a walk of every order of a tiny shoe through the real `TrickRound`."""

import pytest

from game.odds.tour.ruling import rule_on
from game.rules import CHIP, Move, make_rules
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
    "pays": {"pays": ROWS, "ties": "player", "charlie": 5},
    "16": {"pays": ROWS, "dealer_stands_on": 16, "ties": "dealer"},
    "18": {"pays": ROWS, "dealer_stands_on": 18},
}
SHOE, SPLIT_SHOE = "A679TT", "3799TTT"
# The player's cards, the up card, and the hole card and next card if they are seen.
HANDS = ("T6", "T", "6", "5"), ("65", "6", "T", "T"), ("A7", "A", "6", "A"), ("2343", "6", "A", "7")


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


def hand_walks(keys, looks, needed=0, hands=HANDS):
    for player, up, hole, card in hands:
        dealt = player[0] + up + player[1] + (hole if "hole" in looks else "?") + player[2:]
        actions = "hit " * (len(player) - 2) + looks
        yield TrickWalk(keys, dealt + card * ("next" in looks), actions, SHOE, needed)


def some_hands(looks):
    """With nothing seen a walk is long, and the plain engine has walks of its own."""
    return HANDS if looks else HANDS[::3]


LOOKS = ["", "look-hole", "look-next", "look-hole look-next"]


@pytest.mark.parametrize("looks", LOOKS)
@pytest.mark.parametrize("table", TABLES)
def test_every_move_but_a_split_in_chips(table, looks):
    for walk in hand_walks(TABLES[table], looks, 0, some_hands(looks)):
        ruling = rule_on(walk.question)
        assert ruling.values == pytest.approx(walk.values(), abs=1e-9), walk.question.position[1:3]
        assert not ruling.for_bank


@pytest.mark.parametrize("looks", LOOKS)
@pytest.mark.parametrize(("table", "needed"), [("pays", 1), ("16", 0.5), ("18", 4)])
def test_every_move_but_a_split_as_the_chance_of_breaking_the_bank(table, needed, looks):
    for walk in hand_walks(TABLES[table], looks, needed, some_hands(looks)):
        ruling, chances = rule_on(walk.question), walk.values()
        assert ruling.for_bank == any(chances.values())
        if ruling.for_bank:
            assert ruling.values == pytest.approx(chances, abs=1e-9), walk.question.position[1:3]


@pytest.mark.parametrize("dealt", ["TT665", "T66A2", "6T57T", "T96T4"])
def test_a_next_card_against_a_dealer_who_plays_face_up(dealt):
    for needed in 0, 1:
        walk = TrickWalk({"pays": ROWS, "hole_card": "face-up"}, dealt, "look-next", SHOE, needed)
        assert rule_on(walk.question).values == pytest.approx(walk.values(), abs=1e-9)


@pytest.mark.parametrize(
    ("dealt", "actions"), [("TT6?95", "burn"), ("TT6?3", "swap"), ("TT6?43", "look-next burn")]
)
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


@pytest.mark.parametrize(
    ("table", "dealt", "actions", "needed"),
    [
        ("16", "9T9?", "", 2),
        ("18", "969?", "", 4),
        ("pays", "9T9?A", "look-next", 3),
        ("pays", "999?T", "look-next", 5),
        ("16", "9T9?9", "split", 1),
        ("18", "9T9?7A", "split look-next", 2),
        ("pays", "T9T?9A", "split look-next", 1),
    ],
)
def test_a_split_for_the_bank_is_near_and_never_stars_a_move_without_a_chance(table, dealt, actions, needed):
    """Each split hand is solved as if the other had drawn no card, which shows most on a tiny shoe."""
    walk = TrickWalk(TABLES[table], dealt, actions, SPLIT_SHOE, needed)
    ruling, chances = rule_on(walk.question), walk.values()
    assert ruling.for_bank and chances[ruling.best] > 0
    assert ruling.values == pytest.approx(chances, abs=0.1)


def test_a_seen_card_is_left_to_the_split_hand_that_needs_it_more():
    walk = TrickWalk(
        {"pays": [{"total": 21, "split": True, "adds": 1}, ROWS[3]]}, "T9T?9A", "split look-next", SPLIT_SHOE
    )
    values = walk.values()
    assert rule_on(walk.question).best == max(values, key=values.get) == Move.STAND
