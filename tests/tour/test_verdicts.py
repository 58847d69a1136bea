"""The four verdicts, the multiplier and the reasons."""

from concurrent.futures import Future

import pytest

from game.analysis.coach import Coach
from game.rules import Move
from game.rules.tour.judge import CLEARLY_WORSE, NEAR, Cause, Grade, Judged, Reason, Ruling, multiplier_after
from game.rules.tour.winnings import prospects
from game.rules.tricks import Trick
from tests.tour.playing import PLAN, WIN, at_table, deal, play, resumed

HIT, STAND, DOUBLE = Move.HIT, Move.STAND, Move.DOUBLE
TUNING = PLAN.tuning._replace(good_rise=0.5, brilliant_rise=1.5, round_rise=3, fall=4)


def ruling(book_loses, best=0.5):
    return Ruling({HIT: best, STAND: best - book_loses, DOUBLE: -1.0}, STAND, 0, 0)


def judged(move, book_loses=0.0, aided=False):
    return Judged.of("TS 6S", "TS", ruling(book_loses), move, 1000, aided)


BRILLIANT, GOOD, BOOK, MISTAKE = judged(HIT, 0.9), judged(HIT), judged(STAND, 0.9), judged(DOUBLE)


@pytest.mark.parametrize(
    ("book_loses", "grades"),
    [
        (NEAR * 0.9, (Grade.GOOD, Grade.GOOD, Grade.MISTAKE)),
        ((NEAR + CLEARLY_WORSE) / 2, (Grade.GOOD, Grade.BOOK, Grade.MISTAKE)),
        (CLEARLY_WORSE * 1.1, (Grade.BRILLIANT, Grade.BOOK, Grade.MISTAKE)),
    ],
)
def test_the_four_verdicts(book_loses, grades):
    assert tuple(map(ruling(book_loses).grade, (HIT, STAND, DOUBLE))) == grades


def test_near_grows_with_what_the_hand_can_pay():
    assert [ruling(2 * NEAR, best).grade(STAND) for best in (0.5, 5)] == [Grade.BOOK, Grade.GOOD]


@pytest.mark.parametrize(
    ("moves", "after"),
    [
        ([GOOD], 8.5),
        ([BRILLIANT], 9.5),
        ([BOOK], 8),
        ([MISTAKE], 2),
        ([MISTAKE._replace(share_lost=0.25)], 7),
        ([MISTAKE, MISTAKE], 1),
        ([BRILLIANT] * 4, 11),
        ([MISTAKE, GOOD, BRILLIANT], 2),
        ([judged(HIT, 0.9, aided=True)], 8),
        ([judged(DOUBLE, aided=True)], 2),
    ],
)
def test_the_multiplier(moves, after):
    assert multiplier_after(8.0, moves, TUNING) == after


def test_a_needless_split_earns_nothing_by_its_further_choices():
    tour = at_table()
    play(tour, "T 6 T T T T 9", "split stand stand")
    assert [move.grade for move in tour.judged_moves] == [Grade.MISTAKE, Grade.GOOD, Grade.GOOD]
    assert tour.run.multiplier == 1


def test_whether_the_hand_wins_does_not_matter():
    won, lost = at_table(), at_table()
    play(won, "T 9 T 8")
    play(lost, "T 9 T 2 T")
    assert won.run.multiplier == lost.run.multiplier > 1 and won.run.chips > lost.run.chips


@pytest.mark.parametrize("trick", [None, Trick.LOOK_HOLE, Trick.STOPWATCH])
def test_neither_quitting_nor_a_trick_washes_out_a_hint(trick):
    tour = at_table(pockets=[trick] if trick else [])
    deal(tour, WIN)
    tour.take_aid()
    if trick:
        tour.use(trick)
    tour = resumed(tour)
    tour.play(STAND)
    assert resumed(tour).multiplier == 1


def test_the_multiplier_never_waits_for_the_judge():
    class SlowCoach(Coach):
        def submit(self, job):
            self.job, self.answer = job, Future()
            return self.answer

    tour = at_table()
    tour.coach = coach = SlowCoach(inline=True)
    deal(tour, WIN)
    tour.play(STAND)
    assert tour.multiplier == 1
    coach.answer.set_result(coach.job())
    assert tour.multiplier == 1 + PLAN.tuning.good_rise


def test_the_last_minute_stars_the_only_move_that_can_break_the_bank():
    tour = at_table(minutes=1, bank=80)
    deal(tour, "T 6 9 T 2 9")
    asked = tour.advice.result()
    assert (asked.for_bank, asked.best, asked.book, asked.values[STAND]) == (True, DOUBLE, STAND, 0)
    assert tour.reason(tour.advice).result() == Reason(Cause.BANK)
    tour.play(HIT)
    assert tour.multiplier == 2
    tour.close_round()
    assert [verdict.loss for verdict in next(iter(tour.store.rounds(tour.key))).verdicts] == [0]


def test_a_bank_out_of_reach_is_judged_in_chips():
    deal(tour := at_table(minutes=1), WIN)
    assert not tour.advice.result().for_bank


def best_and_reason(tour, cards, trick=None):
    tour.rules = tour.run.rules
    deal(tour, cards)
    if trick:
        tour.use(trick)
    return tour.advice.result().best, tour.reason(tour.advice).result()


def test_the_reason_names_what_made_the_difference():
    charmed = at_table("top-hat", "statue", "ember")
    assert best_and_reason(charmed, "T 7 6 5") == (STAND, Reason(Cause.CHARM, "statue"))
    gilded = at_table("top-hat")
    gilded.run.build = gilded.run.build._replace(gilding=(0, 0, 0, 9, 0, 0, 0, 0, 0, 0))
    assert best_and_reason(gilded, "T 6 5 5") == (DOUBLE, Reason(Cause.GILDING, "4"))
    face_up = at_table("top-hat", dealer="peacock", rule="face-up")
    assert best_and_reason(face_up, "T T 8 9") == (HIT, Reason(Cause.DEALER))
    assert best_and_reason(at_table("x-ray-specs"), "T T 8 9") == (HIT, Reason(Cause.CHARM, "x-ray-specs"))
    seen = at_table("top-hat", pockets=[Trick.LOOK_NEXT])
    assert best_and_reason(seen, "T T 8 9 3", Trick.LOOK_NEXT) == (DOUBLE, Reason(Cause.TRICK))
    fours = at_table("top-hat")
    fours.run.build = fours.run.build.with_cards({"4": 30})
    assert best_and_reason(fours, "T 9 7 9")[1] == Reason(Cause.MANY, "4")


def test_there_is_no_reason_where_the_book_is_right():
    assert best_and_reason(at_table("pearls"), WIN) == (STAND, None)


def test_what_a_win_would_pay_is_what_it_then_pays():
    tour = at_table("lucky-seven", "banana-skin")
    deal(tour, "T 6 7 T T")
    beaten, bust = prospects(tour.rules, tour.round.hand)
    tour.play(STAND)
    assert (beaten, bust.net, bust.names) == (None, tour.round.result.net, {"Lucky Seven", "Banana Skin"})
