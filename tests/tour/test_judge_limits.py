"""The judge's grades, the multiplier and the journal, on each side of every limit."""

from collections import Counter

import pytest

from game.rules import CHIP, Move
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import BestHand, Journal, Moment, Purchase
from game.rules.tour.judge import (
    CLOSE,
    LEVEL,
    NEAR,
    BankAdvice,
    Showing,
    TourAdvice,
    TourVerdict,
    VerdictKind,
)
from game.rules.tour.multiplier import CHAMPAGNE_RISE, CHOICES_A_BRILLIANT, LOWEST, STOPWATCH_MINUTES
from game.rules.tricks import Trick
from tests.tour.judged import BOOK, BRILLIANT, CLOSE_CALL, GOOD, MISTAKE
from tests.tour.small_plan import SMALL, booked, build_of, round_of, seated

HIT, STAND, DOUBLE, SPLIT = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT
SHOWING = Showing("TS 6S", "TS")


def ruling(book=STAND, kind=TourAdvice, **values):
    return kind({Move(move): value for move, value in values.items()}, book, 0, 0)


@pytest.mark.parametrize(("more", "within"), [(0, True), (0.001, False)])
def test_a_move_that_loses_exactly_a_limit_is_within_it(more, within):
    assert ruling(hit=0, stand=-NEAR - more).kind_of(STAND) is (
        VerdictKind.GOOD if within else VerdictKind.BOOK
    )
    close = ruling(hit=0, stand=-CLOSE - more, double=-1)
    assert (close.close, close.kind_of(HIT)) == (
        within,
        VerdictKind.GOOD if within else VerdictKind.BRILLIANT,
    )
    level = TourVerdict.of(SHOWING, ruling(hit=0, stand=-LEVEL - more), STAND, 100, False)
    assert level.close_call == within


def test_a_loss_is_measured_against_what_the_hand_is_worth():
    rich = ruling(hit=4, stand=4 - 4 * CLOSE, double=-2)
    assert (rich.worth, rich.share_lost(DOUBLE), rich.close) == (4, 1.5, True)
    assert [ruling(hit=0.5, stand=stand).worth for stand in (-0.5, -3)] == [1, 3]
    assert not ruling(hit=1, stand=1).close


@pytest.mark.parametrize(
    ("book", "move", "rival"), [(STAND, SPLIT, SPLIT), (STAND, HIT, STAND), (HIT, None, DOUBLE)]
)
def test_the_best_move_is_compared_with_the_one_made_or_the_book_s_or_the_second_best(book, move, rival):
    assert ruling(book, split=-1, stand=0, hit=1, double=0.5).rival(move) is rival
    assert ruling(hit=1, stand=1, double=1).rival(HIT) is DOUBLE


def test_a_judged_move_has_its_amounts_in_hundredths():
    choice = ruling(hit=1, stand=-0.5, double=0.25)
    judged = TourVerdict.of(SHOWING, choice, DOUBLE, 1000, True)
    assert judged == TourVerdict(
        SHOWING, DOUBLE, HIT, STAND, VerdictKind.MISTAKE, True, True, False, 0.75, 1000, 750, 750
    )
    assert (judged.cost, judged._replace(kind=VerdictKind.GOOD).cost) == (750, 0)
    assert choice.judge(DOUBLE, 1000) == (DOUBLE, HIT, 0.75, False, 0.75, 1000, False)
    assert choice.judge(HIT, 1000, True) == (HIT, HIT, 0, True, 0.75, 1000, True)


def test_a_lost_chance_of_breaking_the_bank_costs_no_chips():
    choice = ruling(kind=BankAdvice, hit=0.5, stand=0.25)
    judged = TourVerdict.of(SHOWING, choice, STAND, 1000, False)
    assert (judged.share_lost, judged.expected, judged.shortfall, judged.gain) == (0.5, 0, 0, 0)
    assert choice.judge(STAND, 1000) == (STAND, HIT, 0, False, 0.25, 1000, False)
    assert choice.judge(STAND, 1000, True).aided


@pytest.mark.parametrize(
    ("player", "move", "idea"),
    [
        ("5S 6S", HIT, "hit low"),
        ("TS 2S", HIT, "hit stiff"),
        ("TS 6S", STAND, "stand stiff"),
        ("TS 7S", HIT, "hit high"),
        ("AS 7S", DOUBLE, "double soft"),
        ("TS 2S", Move.SWAP_FIRST, "swap low"),
        ("TS 2S", Move.SWAP_SECOND, "swap high"),
    ],
)
def test_a_find_is_a_move_with_a_kind_of_hand(player, move, idea):
    assert GOOD._replace(showing=Showing(player, "TS", "9H"), move=move).idea == idea


def test_a_choice_shows_the_cards_that_are_face_up():
    assert Showing.of(round_of(seated(), "T 9 2 8 5")) == ("TS 2S", "9S", "5S")
    assert Showing.of(round_of(seated("face-up"), "T 9 2 8 5 3", "hit")) == ("TS 2S 3S", "9S 8S", "")


def changes(steps, choices=100, **state):
    return [move.change for move in seated(journal=Journal(choices=choices), **state).marks(steps).moves]


def test_a_round_s_good_moves_rise_only_up_to_its_cap():
    assert changes([CLOSE_CALL, GOOD, CLOSE_CALL, GOOD]) == [3, 1, 1, 0]
    assert changes([GOOD._replace(aided=True), BRILLIANT._replace(aided=True)]) == [0, 0]


def test_a_find_earns_less_each_time_and_is_then_routine():
    first, second, third, routine = changes([BRILLIANT] * 4)
    assert 10 == first > second > third > routine == 1


@pytest.mark.parametrize(("before", "rise"), [(CHOICES_A_BRILLIANT - 2, 3), (CHOICES_A_BRILLIANT - 1, 10)])
def test_a_run_has_room_for_one_brilliant_move_in_so_many_choices(before, rise):
    assert changes([BRILLIANT], before) == [rise]


def test_a_mistake_falls_by_its_share_rounded_up_but_not_under_the_lowest_multiplier():
    assert changes([BOOK._replace(share_lost=0.31), MISTAKE], multiplier=30) == [-4, -15]
    assert changes([MISTAKE, MISTAKE], multiplier=LOWEST + 1) == [-1, 0]
    marks = seated(multiplier=30, free_mistakes=2).marks([MISTAKE] * 3)
    assert [(move.free, move.change) for move in marks.moves] == [(True, 0), (True, 0), (False, -15)]


def test_tricks_add_to_the_multiplier_and_the_clock():
    marks = seated(minutes=5).marks([Trick.CHAMPAGNE, Trick.STOPWATCH, Trick.BURN])
    assert (marks.multiplier, marks.minutes) == (10 + CHAMPAGNE_RISE, 5 + STOPWATCH_MINUTES)


@pytest.mark.parametrize(
    ("ranks", "actions", "figures"),
    [
        ("T T T T 2", "stand", {"pushes": 2}),
        ("T 6 6 T 2 T", "stand", {"longest_win": 2, "most_bets": 1, "stiffs_won": 2}),
        ("T 6 7 T 2 T", "stand", {"longest_win": 2, "most_bets": 1}),
        (
            "5 9 6 T 2 T",
            "double",
            {"longest_win": 3, "most_bets": 2, "longest_chain": 1, "doubles_won": 2, "twenty_ones_won": 2},
        ),
        ("T 9 T T 2 T T", "split stand stand", {"longest_win": 2, "most_bets": 2, "splits_won": 4}),
    ],
)
def test_what_two_such_rounds_count_towards_the_feats(ranks, actions, figures):
    run = seated(journal=Journal())
    for _round in range(2):
        booked(run, ranks, actions)
    assert +run.journal.figures == figures


@pytest.mark.parametrize(("minutes", "bank", "breaks"), [(1, 200, 3), (1, 201, 2), (2, 100, 2)])
def test_only_a_bank_that_breaks_in_the_last_minute_counts_as_such(minutes, bank, breaks):
    run = seated(minutes=minutes, bank=bank, journal=Journal(Counter(last_minute_breaks=2)))
    booked(run, "T 9 T 8 2")
    assert run.journal.figures["last_minute_breaks"] == breaks


def test_the_feats_count_the_most_that_a_build_has_had():
    run = seated(build=build_of("more-sevens").gilded("2").gilded("2").with_cards({"A": 2}))
    run.note_build()
    run.build = build_of()
    run.note_build()
    assert run.journal.figures == {"sevens": 8, "aces": 6, "gildings": 2}
    progress = [Journal(Counter(aces=aces)).progress(SMALL.feats["aces"]) for aces in (6, 8, 12)]
    assert progress == [0.75, 1, 1]


def test_the_best_hand_is_the_first_that_took_the_most():
    run = seated()
    booked(run, "T T 8 T 2")
    assert run.journal.best_hand is None
    booked(run, "9 9 9 T 2 2 A", "split stand stand")
    booked(run, "T 9 T 8 2")
    assert run.journal.best_hand == BestHand("9S AS", 100)


def test_the_journal_keeps_the_first_of_the_greatest_finds_and_of_the_costliest_mistakes():
    run, other = seated(journal=Journal(choices=100)), Showing("5S 6S", "2S")
    finds = [BRILLIANT._replace(gain=1), BRILLIANT, BRILLIANT._replace(showing=other)]
    booked(run, "T 9 T 8 2", steps=[GOOD])
    assert run.journal.costliest is None
    booked(run, "T 9 T 8 2", steps=[*finds, BOOK, MISTAKE, MISTAKE._replace(showing=other)])
    journal = run.journal
    assert journal.most_brilliant == Moment(SHOWING, HIT, STAND, 900)
    assert journal.costliest == Moment(SHOWING, DOUBLE, HIT, 1500)
    assert (journal.figures["brilliant_moves"], journal.skill) == (3, 1 + 2 * 900 - 2 * 600)
    assert (journal.choices, journal.finds) == (107, ["hit stiff", "hit stiff", "hit low"])


@pytest.mark.parametrize(("ranks", "came"), [("T 9 T 8 2", 10), ("T T 8 T 2", -30)])
def test_luck_is_what_came_beyond_what_the_moves_were_worth(ranks, came):
    run = seated(dealer="dog", rules=("feeds",), journal=Journal(luck=7))
    booked(run, ranks, steps=[BOOK, GOOD._replace(expected=0)])
    assert run.journal.luck == 7 + came * CHIP - (500 - 900)


def test_purchases_are_ranked_by_the_edge_gained_for_each_chip():
    good, dear, bad, gift, idle = (
        Purchase(Item(Kind.GILD, "7"), price, gain)
        for price, gain in [(10, 0.2), (100, 0.5), (50, -0.1), (0, 9.0), (10, 0.0)]
    )
    assert Journal(purchases=[dear, bad, good, gift, idle]).best_and_worst_purchase == (good, bad)
    assert Journal(purchases=[dear, good]).best_and_worst_purchase == (good, good)
    assert Journal(purchases=[gift, idle]).best_and_worst_purchase is None
    assert Journal(purchases=[bad]).best_and_worst_purchase is None
