"""The judge's figures against a walk of every order of a tiny shoe through the real round."""

import random
from fractions import Fraction

import pytest

from game.odds.tour.advice import advise_tour, values_of_moves
from game.rules import Move, make_rules
from game.rules.hand import SWAPS
from game.rules.tour.build import PLAIN_TABLE
from game.rules.tour.rows import Row, read_rows
from game.rules.tour.terms import Count, Result, Terms
from tests.tour.any_build import any_table
from tests.tour.playing import PLAN
from tests.tour.walk import LARGE_BET, TourWalk

ROWS = read_rows(
    [
        {"each": "7", "adds": 2},
        {"cards": "3+", "total": "20+", "times": 3},
        {"doubled": True, "dealer": "bust", "adds": 1.5},
        {"split": True, "holds": "A", "times": 2},
        {"cards": "3+", "soft": True, "adds": 6},
        {"dealer": "bust", "times": 0.5},
    ]
)
TERMS = Terms((*ROWS, *read_rows([{"swapped": True, "times": 0.5}])), refill=1)
LOOKS = ["", "look-hole", "look-next", "look-hole look-next", "burn"]
SPLIT_SHOE = "A799TTTTT"
ODD_BET = 15
KINDS_OF_TERM = "saves", "swap_count", "sleeve_card", "shows_next", "stands_from", "refill", "limit"
KINDS_OF_ROW = "swapped", "margin", "chance", "odds", "sevens", "link"
KINDS_OF_RULE = "free_doubles", "double_after_hit", "blackjack_pays", "dealer_22", "charlie", "ties"


def random_walk(rng, charms, *, last_minute):
    """Any build with these charms under any rules, with a hand that is open. Its shoe cannot run dry."""
    while True:
        (rules, terms), looks = any_table(rng, *charms), rng.choice(LOOKS)
        first, up, second, hole, sleeve, *others = rng.choices("AA23456779TK", k=9)
        face_up = rules.hole_card == "face-up"
        values = [{rules.value(a), rules.value(b)} for a, b in ((first, second), (up, hole))]
        if {1, 10} in values or (face_up and "hole" in looks) or (terms.shows_next and "next" in looks):
            continue
        dealt = first + up + second + (hole if face_up or "hole" in looks else "?")
        dealt += sleeve * (terms.sleeve and not terms.sleeve_card)
        dealt += "".join(others[: 2 * ("burn" in looks) + ("next" in looks) + terms.shows_next])
        shoe = "".join(sorted([*rng.choices("A23457", k=2), "9", *"T" * 4]))
        bank = {"bet": ODD_BET, "needed": rng.choice([1, 15, 16, 40, 90])} if last_minute else {}
        stakes = 1 if terms.two_hands else rng.choice([1, 2])
        if not (terms.two_hands and rules.free_splits != "none"):
            walk = TourWalk(rules, terms, dealt, looks, shoe, stakes=stakes, **bank)
            if not can_split(walk):
                return walk


def kinds_met(walk):
    """Name each kind of term and rule that the walk has, and its moves."""
    terms, rules = walk.terms, walk.rules
    rows = [*terms.rows, *terms.saves]
    return {
        *walk.round.legal_moves,
        *(count.result for count in terms.counts),
        *(key for key in KINDS_OF_TERM if getattr(terms, key)),
        *(key for key in KINDS_OF_ROW if any(getattr(row, key) != getattr(Row, key) for row in rows)),
        *(key for key in KINDS_OF_RULE if getattr(rules, key) != getattr(PLAIN_TABLE, key)),
    }


def judged(walk):
    """Advice for the bank that has no chance is made in chips, so its chances are all 0."""
    ruling = advise_tour(walk.question)
    return dict.fromkeys(ruling.values, 0) if walk.needed and not ruling.for_bank else ruling.values


def can_split(walk):
    questions = [walk.question, *map(walk.question.after_swap, walk.question.swaps)]
    return any(Move.SPLIT in question.position.moves for question in questions)


@pytest.mark.parametrize("last_minute", [False, True])
def test_the_judge_is_exact_where_there_is_no_split(last_minute):
    rng, met = random.Random(last_minute), set()
    for charms in [*zip(PLAN.charms), *[("mask", "lucky-seven", "cherries")] * 5]:
        walk = random_walk(rng, charms, last_minute=last_minute)
        assert judged(walk) == pytest.approx(walk.values(), abs=1e-6), walk.question
        met |= kinds_met(walk)
    moves = Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER, *SWAPS
    assert met == {*moves, *Result, *KINDS_OF_TERM, *KINDS_OF_ROW, *KINDS_OF_RULE}


def split_walk(rng, *, last_minute):
    """A choice before or after a split. The shoe has one value, so the hands do not bear on each other."""
    while True:
        guest = rng.choice(["twins", "heiress", None])
        rules, terms = any_table(
            rng, rng.choice(["wand", "periscope", "free-lunch", "scissors"]), guest=guest
        )
        first, up, second, sleeve, seen, rest = *rng.choices("A2345789T", k=5), rng.choice("4579T")
        second = second if terms.two_hands else first
        if {"A", "T"} in ({first, second}, {up, rest}) or rules.max_hands != 2:
            continue
        dealt = first + up + second + rest + sleeve * (terms.sleeve and not terms.sleeve_card)
        dealt += rest * terms.two_hands + seen * terms.shows_next + rest * 9
        bank = {"bet": ODD_BET, "needed": rng.choice([1, 16, 40, 90])} if last_minute else {}
        walk, actions = TourWalk(rules, terms, dealt, "", rest * 20, **bank), ""
        while walk.round.legal_moves and rng.random() < 0.5:
            moves = walk.round.legal_moves
            actions += f" {Move.SPLIT if Move.SPLIT in moves else rng.choice(moves)}"
            walk = TourWalk(rules, terms, dealt, actions, rest * 20, **bank)
        if walk.round.legal_moves:
            return walk


@pytest.mark.parametrize("last_minute", [False, True])
def test_the_judge_is_exact_for_split_hands_that_cannot_take_each_other_s_cards(last_minute):
    rng, met = random.Random(last_minute), set()
    for _ in range(150):
        walk = split_walk(rng, last_minute=last_minute)
        question, figures, walked = walk.question, judged(walk), walk.values()
        if not last_minute:  # Only the differences are the open hand's own.
            figures, walked = (
                {move: value - max(each.values()) for move, value in each.items()}
                for each in (figures, walked)
            )
        assert figures == pytest.approx(walked, abs=1e-6), question
        cases = {
            "a free split": Move.SPLIT in figures and walk.rules.free_splits == "all",
            "a split with a seen card": Move.SPLIT in figures and question.next_card,
            "a free hand": question.position.free,
            "a swap for two hands": question.waiting and question.swaps,
            "a seen card and a hand that waits": question.waiting and question.next_card,
        }
        met |= {case for case, holds in cases.items() if holds}
    assert met == set(cases)


def test_a_paid_hand_may_leave_a_greater_shortfall_than_a_free_one_can():
    rules = make_rules({"free_splits": "all"}, PLAIN_TABLE)
    walk = TourWalk(rules, Terms(refill=1), "9T9952", "split", "9" * 12, bet=20, needed=40)
    assert judged(walk) == pytest.approx(walk.values())


def test_a_surrender_after_a_hit_is_counted():
    rules = make_rules({"surrender": True, "surrender_after_hit": True}, PLAIN_TABLE)
    terms = Terms(counts=(Count(Result.SURRENDER, Row(), Fraction(1, 4)),), refill=1)
    for dealt, actions in ("4T3?5", ""), ("4T3?59", "hit"), ("4T3?59", "look-next"):
        walk = TourWalk(rules, terms, dealt, actions, "6799TTT")
        assert judged(walk) == pytest.approx(walk.values(), abs=1e-6)
        assert judged(walk)[Move.SURRENDER] == -0.75


@pytest.mark.parametrize(("ranks", "book"), [("TT6", Move.SURRENDER), ("T66", Move.STAND), ("T73", Move.HIT)])
def test_the_book_surrenders_where_plain_blackjack_would(ranks, book):
    rules = make_rules({"surrender": True}, PLAIN_TABLE)
    walk = TourWalk(rules, Terms(sleeve=False), ranks + "?", "", "2345679TTT")
    assert advise_tour(walk.question).book is book


def test_a_guest_who_must_draw_is_judged_on_the_only_move():
    walk = TourWalk(PLAIN_TABLE, Terms(sleeve=False, stands_from=17), "T62?3", "hit", "2345679TTT")
    ruling = advise_tour(walk.question)
    assert [*ruling.values] == [ruling.book] == [Move.HIT]
    assert ruling.judge(Move.HIT, 100).good


def test_a_store_is_still_spent_by_a_win_that_takes_more_than_enough():
    terms = Terms(read_rows([{"adds": 9}]), counts=(Count(Result.WIN, Row(), Fraction(-1)),), sleeve=False)
    question = TourWalk(PLAIN_TABLE, terms, "T7T?", "", "TTTTTT").question
    ruling = advise_tour(question._replace(enough=3 * question.bet))
    assert (ruling.values[Move.STAND], ruling.enough_values[Move.STAND]) == (9, 2)


@pytest.mark.parametrize("needed", [0, 20, 100])
@pytest.mark.parametrize(
    ("dealt", "actions"),
    [
        ("T66?5", ""),
        ("T66?A", ""),  # A swap makes a blackjack.
        ("A66?94", "hit"),  # This is a soft 21.
        ("A66?94A", "hit look-next"),
        ("T66?52", "swap-first hit"),
        ("TT6?53", "swap"),
        ("TT6?543", "look-next burn"),
        ("2T3?943", "hit hit"),  # The next card can make a Charlie.
        ("868?2T3", "split stand"),  # The last split hand counts what the first will take.
        ("868?2T35", "split stand look-next"),  # A stand leaves the card to the dealer, against both hands.
        ("T6T?29AA", "split stand look-next"),
    ],
)
def test_the_judge_is_exact_with_a_refill_and_rows_for_a_swap(dealt, actions, needed):
    rules = make_rules({"ties": "player", "charlie": 5}, PLAIN_TABLE)
    walk = TourWalk(rules, TERMS, dealt, actions, "A679TTT", bet=20 if needed else LARGE_BET, needed=needed)
    figures, walked = judged(walk), walk.values()
    if "split" in actions and not needed:  # Only the differences are the open hand's own.
        figures, walked = (
            {move: value - each[Move.STAND] for move, value in each.items()} for each in (figures, walked)
        )
    assert figures == pytest.approx(walked, abs=1e-9)


def test_a_soft_21_after_a_split_is_a_choice_that_a_charm_can_change():
    walk = TourWalk(
        PLAIN_TABLE,
        Terms(read_rows([{"cards": "3+", "adds": 5}])),
        "T6T?29A",
        "split stand",
        "A2369TT",
    )
    walked = walk.values()
    assert (walk.round.hand.total, walk.round.hand.soft) == (21, True)
    assert advise_tour(walk.question).best == max(walked, key=walked.get) != Move.STAND


@pytest.mark.parametrize("looks", LOOKS[:4])
def test_the_chance_of_a_bust(looks):
    for start in "TT6", "65T", "AA7", "TA4":
        dealt = start + ("6" if "hole" in looks else "?") + "2" + "7" * ("next" in looks)
        walk = TourWalk(PLAIN_TABLE, Terms(), dealt, looks, "A679TT")
        room, busts = 21 - sum(map(PLAIN_TABLE.value, walk.round.hand.ranks)), 0
        for chance, _round, left in walk.worlds:
            coming = "7" if "next" in looks else left
            busts += chance * sum(PLAIN_TABLE.value(rank) > room for rank in coming) / len(coming)
        assert walk.question.bust_chance == pytest.approx(busts / sum(world[0] for world in walk.worlds))


@pytest.mark.parametrize("needed", [0, 30, 60])
@pytest.mark.parametrize(
    ("dealt", "actions"), [("9T9?9", ""), ("969?9", ""), ("9T9?9A", "look-next"), ("9T9?97", "split")]
)
def test_a_split_is_near_the_walk_and_the_judge_s_move_loses_little(dealt, actions, needed):
    """Each split hand is solved as if the other had drawn no card, which shows most on a tiny shoe."""
    walk = TourWalk(PLAIN_TABLE, Terms(ROWS), dealt, actions, SPLIT_SHOE, bet=20, needed=needed)
    figures, walked = judged(walk), walk.values()
    worth = 1 if needed else max(1, *map(abs, walked.values()))
    assert walked[max(figures, key=figures.get)] >= max(walked.values()) - 0.02 * worth
    if needed or actions != "split":
        assert figures == pytest.approx(walked, abs=0.1 * worth)


def test_a_seen_card_is_left_to_the_split_hand_that_needs_it_more():
    rows = read_rows([{"total": 21, "split": True, "adds": 3}])
    walk = TourWalk(PLAIN_TABLE, Terms(rows), "T9T?29A", "split look-next", "3799TTT")
    walked, figures = walk.values(), values_of_moves(walk.question)
    assert max(figures, key=figures.get) == max(walked, key=walked.get) == Move.STAND
