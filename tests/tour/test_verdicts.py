"""The four verdicts, the multiplier and the reasons."""

import random
from concurrent.futures import Future
from dataclasses import replace
from itertools import product

import pytest

from game.analysis.coach import Coach
from game.rules import CHIP, Move
from game.rules.tour.charms.vocabulary import Effect
from game.rules.tour.judge import CLOSE, NEAR, VerdictKind
from game.rules.tour.multiplier import CHAMPAGNE_RISE, LOWEST, STOPWATCH_MINUTES, Marks
from game.rules.tour.reason import Cause, Reason
from game.rules.tricks import Trick
from game.words.tour_verdicts import reason_text, tour_verdict_text
from tests.tour.judged import BOOK, BRILLIANT, CLOSE_CALL, GOOD, MISTAKE, judged, ruling
from tests.tour.playing import PLAN, RULES, WIN, at_table, deal, play, random_build, resumed

HIT, STAND, DOUBLE = Move.HIT, Move.STAND, Move.DOUBLE
TUNING = PLAN.tuning._replace(easy_rise=1, close_rise=3, brilliant_rise=10, round_rise=5, fall=10)
FIRST = PLAN.tuning.first_multiplier


def marked(steps, *, minutes=9, free=0, choices=100, finds=()):
    marks = Marks(TUNING, 30, minutes, 1, free, choices, list(finds))
    marks.follow(steps)
    return marks


@pytest.mark.parametrize(
    ("book_loses", "grades"),
    [
        (NEAR * 0.9, (VerdictKind.GOOD, VerdictKind.GOOD, VerdictKind.MISTAKE)),
        ((NEAR + CLOSE) / 2, (VerdictKind.GOOD, VerdictKind.BOOK, VerdictKind.MISTAKE)),
        (CLOSE * 1.1, (VerdictKind.BRILLIANT, VerdictKind.BOOK, VerdictKind.MISTAKE)),
    ],
)
def test_the_four_verdicts(book_loses, grades):
    assert tuple(map(ruling(book_loses).kind_of, (HIT, STAND, DOUBLE))) == grades


def test_near_grows_with_what_the_hand_can_take():
    kinds = [ruling(2 * NEAR, best).kind_of(STAND) for best in (0.5, 5)]
    assert kinds == [
        VerdictKind.BOOK,
        VerdictKind.GOOD,
    ]


@pytest.mark.parametrize(
    ("steps", "after"),
    [
        ([GOOD], 31),
        ([CLOSE_CALL], 33),
        ([CLOSE_CALL] * 4, 35),
        ([BRILLIANT], 40),
        ([BOOK], 21),
        ([MISTAKE._replace(share_lost=BOOK.share_lost)], 21),
        ([MISTAKE._replace(share_lost=0.2)], 28),
        ([MISTAKE] * 2, LOWEST),
        ([judged(HIT, aided=True)], 30),
        ([judged(STAND, aided=True)], 21),
        ([MISTAKE, MISTAKE, Trick.CHAMPAGNE], LOWEST + CHAMPAGNE_RISE),
        ([Trick.CHAMPAGNE, MISTAKE, MISTAKE], CHAMPAGNE_RISE),
    ],
)
def test_the_multiplier(steps, after):
    assert marked(steps).multiplier == after


def test_the_same_find_earns_less_each_time_and_then_becomes_routine():
    moves = [marked([BRILLIANT], finds=[BRILLIANT.idea] * earlier).moves[0] for earlier in range(4)]
    assert [move.change for move in moves] == [10, 8, 6, 1]
    assert [move.kind for move in moves] == [VerdictKind.BRILLIANT] * 3 + [VerdictKind.GOOD]


def test_at_most_one_choice_in_six_is_brilliant_even_if_each_is_a_new_find():
    hands = "TS 6S", "AS 6S", "2S 6S", "TS 8S"
    finds = [BRILLIANT._replace(showing=BRILLIANT.showing._replace(player=hand)) for hand in hands]
    grades = [move.kind for move in marked(finds * 5, choices=0).moves]
    assert [number for number, kind in enumerate(grades, 1) if kind is VerdictKind.BRILLIANT] == [6, 12, 18]


def test_a_free_mistake_is_used_up():
    marks = marked([BOOK, BOOK], free=1)
    assert [(move.free, move.change) for move in marks.moves] == [(True, 0), (False, -9)]


def test_champagne_comes_after_a_mistake_that_was_made_before_it():
    tour = at_table(pockets=[Trick.CHAMPAGNE], multiplier=LOWEST)
    deal(tour, "T 6 9 T A")
    tour.play(HIT)
    tour.use(Trick.CHAMPAGNE)
    assert tour.multiplier == resumed(tour).multiplier == LOWEST + CHAMPAGNE_RISE


def test_a_stopwatch_does_not_reach_back_to_a_move_of_the_last_minute():
    tour = at_table(pockets=[Trick.STOPWATCH], minutes=1, bank=40)
    deal(tour, "T 6 9 T A")
    assert (tour.multiplier, tour.advice.result().for_bank) == (2 * FIRST, True)
    tour.play(HIT)
    tour.use(Trick.STOPWATCH)
    assert (tour.minutes, tour.multiplier) == (1 + STOPWATCH_MINUTES, FIRST)
    assert not tour.advice.result().for_bank
    tour.play(STAND)
    tour.close_round()
    assert [(move.kind.good, move.change > 0) for move in tour.verdicts] == [
        (False, False),
        (True, True),
    ]


@pytest.mark.parametrize(("chips", "good"), [(1000, False), (80, False), (79, True), (40, True)])
def test_declining_to_risk_the_last_chips_is_no_mistake(chips, good):
    tour = at_table(chips=chips * CHIP)
    assert tour.rules.min_bet == 10
    play(tour, "6 6 5 T T T", "hit", sleeve="T")
    (move,) = tour.verdicts
    assert (move.best, move.kind.good, move.change >= 0) == (DOUBLE, good, good)


def test_the_last_chips_excuse_no_other_mistake():
    tour = at_table(chips=40 * CHIP)
    play(tour, "6 6 5 T T", "stand")
    assert tour.verdicts[0].kind is VerdictKind.MISTAKE


def test_a_needless_split_loses_more_than_its_further_choices_earn():
    tour = at_table("devils-contract", multiplier=30)
    play(tour, "T 9 T T T T", "split stand stand")
    assert [move.kind for move in tour.verdicts] == [
        VerdictKind.MISTAKE,
        VerdictKind.GOOD,
        VerdictKind.GOOD,
    ]
    assert tour.run.multiplier < 30


def test_whether_the_hand_wins_does_not_matter():
    won, lost = at_table(), at_table()
    play(won, "T 9 T 8")
    play(lost, "T 9 T 2 T")
    assert won.run.multiplier == lost.run.multiplier > FIRST and won.run.chips > lost.run.chips


@pytest.mark.parametrize("trick", [None, Trick.LOOK_HOLE, Trick.STOPWATCH])
def test_neither_quitting_nor_a_trick_washes_out_a_hint(trick):
    tour = at_table(pockets=[trick] if trick else [])
    deal(tour, WIN)
    tour.take_aid()
    if trick:
        tour.use(trick)
    tour = resumed(tour)
    tour.play(STAND)
    assert resumed(tour).multiplier == FIRST


def test_the_multiplier_never_waits_for_the_judge():
    class SlowCoach(Coach):
        def submit(self, job):
            self.job, self.answer = job, Future()
            return self.answer

    tour = at_table()
    tour.coach = coach = SlowCoach()
    deal(tour, WIN)
    tour.play(STAND)
    assert tour.multiplier == FIRST
    coach.answer.set_result(coach.job())
    assert tour.multiplier == FIRST + PLAN.tuning.easy_rise


def test_in_the_last_minute_only_a_move_that_can_break_the_bank_is_right():
    tour = at_table(minutes=1, bank=2 * FIRST * 40)
    deal(tour, "T 6 9 T 2 9", sleeve="T")
    asked = tour.advice.result()
    assert (asked.for_bank, asked.values[STAND], asked.values[HIT]) == (True, 0, 0)
    assert asked.values[DOUBLE] > 0 and asked.values[asked.best] > 0
    assert tour.reason(tour.advice).result() == Reason(Cause.BANK)
    tour.play(HIT)
    assert tour.multiplier == 2 * FIRST
    tour.close_round()
    assert [verdict.loss for verdict in next(iter(tour.store.rounds(tour.key))).verdicts] == [0]


def test_a_bank_out_of_reach_is_judged_as_usual():
    deal(tour := at_table(minutes=1), WIN)
    assert not tour.advice.result().for_bank


def best_and_reason(tour, cards, trick=None, sleeve="2"):
    tour.rules = tour.run.rules
    deal(tour, cards, sleeve=sleeve)
    if trick:
        tour.use(trick)
    return tour.advice.result().best, tour.reason(tour.advice).result()


def no_sleeve(*charms, **state):
    return at_table(*charms, dealer="fox", rule="pickpocket", **state)


def test_the_reason_names_what_made_the_difference():
    charmed = no_sleeve("top-hat", "statue", "ember")
    assert best_and_reason(charmed, "T 7 6 5") == (STAND, Reason(Cause.CHARM, "statue"))
    gilded = no_sleeve("top-hat")
    gilded.run.build = gilded.run.build._replace(gilding=(0, 0, 0, 30, 0, 0, 0, 0, 0, 0))
    assert best_and_reason(gilded, "T 6 5 5") == (HIT, Reason(Cause.GILDING, "4"))
    face_up = at_table("top-hat", dealer="peacock", rule="face-up")
    assert best_and_reason(face_up, "9 T 9 T", sleeve="9")[1] == Reason(Cause.DEALER)
    assert best_and_reason(no_sleeve("x-ray-specs"), "T T 8 9") == (HIT, Reason(Cause.CHARM, "x-ray-specs"))
    seen = no_sleeve("top-hat", pockets=[Trick.LOOK_NEXT])
    assert best_and_reason(seen, "T T 8 9 3", Trick.LOOK_NEXT) == (DOUBLE, Reason(Cause.TRICK))
    fours = no_sleeve("top-hat")
    fours.run.build = fours.run.build.with_cards({"4": 30})
    assert best_and_reason(fours, "T 9 7 9")[1] == Reason(Cause.MANY, "4")


@pytest.mark.parametrize(
    ("charms", "cards", "best", "named"),
    [
        ("top-hat walking-cane", "A T 7 9", STAND, "walking-cane"),  # by a save
        ("top-hat piggy-bank", "T 4 3 9", HIT, "piggy-bank"),  # by a count
        ("top-hat white-flag", "T 8 4 9", Move.SURRENDER, "white-flag"),
    ],
)
def test_the_reason_names_a_charm_that_has_no_row_for_the_hand(charms, cards, best, named):
    assert best_and_reason(no_sleeve(*charms.split()), cards) == (best, Reason(Cause.CHARM, named))


@pytest.mark.parametrize(
    ("changer", "changed"), [("stilts", "pearls"), ("looking-glass", "dice"), ("spotlight", "dice")]
)
def test_the_reason_names_the_disguise_or_the_copy_that_has_changed_the_move(changer, changed):
    reasons = set()
    for first, up in product("2345678", "36T"):
        deal(alone := no_sleeve(changed), f"{first} {up} 9 7")
        deal(tour := no_sleeve(changer, changed), f"{first} {up} 9 7")
        advice, old = tour.advice, alone.advice.result().best
        if not advice.result().kind_of(old).good:
            tour.play(old)
            reasons.add(tour.reason(advice).result())
    assert Reason(Cause.CHARM, changer) in reasons
    assert Reason(Cause.CHARM, changed) not in reasons


def test_the_reason_names_the_house_rule():
    tour = no_sleeve()
    tour.run.plan = replace(tour.run.plan, tiers_and_guest=(Effect(rules={"free_doubles": True}),))
    assert best_and_reason(tour, "5 T 4 9") == (DOUBLE, Reason(Cause.HOUSE))


def test_the_reason_is_for_the_stores_as_they_were_at_the_move():
    reasons = []
    for asked_late in False, True:
        deal(tour := no_sleeve("top-hat", "piggy-bank"), "T 4 3 9 T")
        advice = tour.advice
        if asked_late:
            tour.play(HIT)
            tour.run.build = tour.run.build.without("piggy-bank")
        reasons.append(tour.reason(advice).result())
    assert reasons == [Reason(Cause.CHARM, "piggy-bank")] * 2


def test_plain_blackjack_has_its_own_reasons():
    swap = best_and_reason(at_table(), "T 9 6 8", sleeve="T")
    assert swap == (Move.SWAP_SECOND, Reason(Cause.SWAP, "TT"))
    assert best_and_reason(no_sleeve(), "6 6 5 8") == (DOUBLE, Reason(Cause.DOUBLE))
    assert best_and_reason(no_sleeve(), "T 6 9 8")[1].cause is Cause.BUSTS


def test_a_rule_that_works_against_the_best_move_is_not_its_reason():
    charms = "thimble", "anchor", "rainbow", "ladder"
    tour, free = at_table(*charms, dealer="panther", rule="lives"), at_table(*charms)
    for each in tour, free:
        deal(each, "A 5 4 T", sleeve="9")
    advice = tour.advice
    best, ruled, unruled = advice.result().best, advice.result().values, free.advice.result().values
    assert 0 < ruled[best] - ruled[STAND] < unruled[best] - unruled[STAND]
    tour.play(STAND)
    assert tour.reason(advice).result().cause is not Cause.DEALER


@pytest.mark.parametrize(("hole", "book"), [("T", HIT), ("8", STAND)])
def test_hitting_a_hand_that_is_seen_to_be_beaten_is_no_find(hole, book):
    tour = at_table("x-ray-specs", "bullseye")
    tour.run.journal.choices = 100
    deal(tour, f"T T 9 {hole} 2", sleeve="6")
    assert tour.advice.result().book is book
    tour.play(HIT)
    assert tour.verdict_on(tour.choices[-1]).kind is not VerdictKind.BRILLIANT


def test_every_verdict_but_good_says_how_the_move_compares_and_why():
    rng, grades = random.Random(1), set()
    for dealer, rule in [*RULES] * 2:
        tour = at_table(
            dealer=dealer, rule=rule, build=random_build(rng), minutes=rng.choice([1, 9]), bank=900
        )
        tour.run.journal.choices = 100
        deal(tour, " ".join(rng.choices("23456789", k=9)))
        while advice := tour.advice:
            tour.play(rng.choice([*tour.round.legal_moves, advice.result().best, advice.result().book]))
            move = tour.verdict_on(tour.choices[-1])
            grades.add(move.kind)
            assert bool(tour_verdict_text(move, advice.result())) == (move.kind is not VerdictKind.GOOD)
            assert reason_text(PLAN, tour.reason(advice).result()).endswith(".")
    assert grades == set(VerdictKind)


@pytest.mark.parametrize(("bank", "good"), [(1, True), (10**9, False)])
def test_a_sure_win_that_breaks_the_bank_is_no_mistake(bank, good):
    tour = at_table("lucky-seven", "horseshoe", "slot-lever", "rainbow", bank=bank, full_bank=10**9)
    play(tour, "A 6 7 T", "swap-second", sleeve="T")
    (verdict,) = tour.verdicts
    assert verdict.best is not Move.SWAP_SECOND and verdict.kind.good == good


@pytest.mark.parametrize(("bank", "good"), [(10**7, False), (11_000, True), (3000, True)])
def test_a_stand_that_breaks_the_bank_is_not_faulted_for_a_split_that_would_break_it_twice(bank, good):
    tour = at_table("marked-card", "lucky-seven", "slot-lever", "domino", bank=bank, rule="hop")
    play(tour, "K 7 7 T", "stand", bet=55, sleeve="7")
    assert tour.verdicts[0].kind.good == good
