"""The bar's edge, the hand that a purchase has changed, and what the odds keep."""

import random
import tracemalloc

import pytest

from game.odds.chart_and_edge import forget_solved
from game.odds.tour import target
from game.odds.tour.advice import advise_tour, values_of_moves
from game.odds.tour.caches import forget_solved_builds
from game.odds.tour.edge import changed_hand, solve_build
from game.odds.tour.estimate import quick_edge
from game.odds.tour.payoffs import judge_payoffs
from game.odds.tour.seen import waiting_hand
from game.odds.tour.shoe import odds_of
from game.rules import CHIP, Bet, Move, Position, Shoe
from game.rules.tour.build import Build
from game.rules.tour.question import Question
from game.rules.tour.round import TourRound
from tests.rules.dealing import spades
from tests.tour.playing import PLAN, holding, random_build

FEW_VALUES = (4, 0, 0, 0, 8, 0, 8, 0, 0, 20)  # It has few enough deals to try them all.


def solved(build):
    return solve_build(build.rules(PLAN), build.terms(PLAN))


def dealt(build, ranks, plan=PLAN):
    """A round off a fresh shoe, and the judge's question if it has a choice."""
    rules = build.rules(plan)
    shoe = Shoe(rules, random.Random(1))
    for wanted in spades(ranks):
        shoe.cards.remove(next(card for card in shoe.cards if rules.values[card] == rules.values[wanted]))
    shoe.cards += spades(ranks)[::-1]
    played = TourRound(rules, [Bet(100)], 10**4 * CHIP, shoe, build.terms(plan))
    return played, None if played.result else Question.of(Position.of(played, shoe), played)


def deals(counts, size):
    """Every order of so many cards, and its chance."""
    if not size:
        yield "", 1.0
        return
    for rank in filter(counts.get, counts):
        for rest, chance in deals(counts | {rank: counts[rank] - 1}, size - 1):
            yield f"{rank} {rest}", chance * counts[rank] / sum(counts.values())


def mean_of_every_deal(build, plan):
    """What the judge says of each real deal. The sleeve's card has left the shoe."""
    total, known, terms = 0.0, {}, build.terms(plan)
    size = 4 + (terms.sleeve and not terms.sleeve_card) + terms.two_hands + terms.shows_next
    for ranks, chance in deals(dict(zip("A23456789T", build.cards(plan), strict=True)), size):
        first, up, second, hole, *others = ranks.split()
        seen = first, up, second, {up, hole} == {"A", "T"}, *others
        if seen not in known:
            known[seen] = worth_of_deal(*dealt(build, ranks, plan))
        total += chance * known[seen]
    return total


def worth_of_deal(played, question):
    if not question:
        return (played.take - played.lost * (1 + played.terms.refill)) / 100 + float(played.counted)
    worth = max(values_of_moves(question).values())
    if question.waiting:
        payoffs = judge_payoffs(played.rules, question.kept.terms)
        worth += odds_of(question.position).split_hand(payoffs, waiting_hand(question))
    return worth


@pytest.mark.parametrize(
    ("guest", "charms"),
    [
        ("", ""),
        ("", "lucky-seven swan dice scissors"),
        ("", "slingshot lifebuoy wand jack-in-the-box"),
        ("", "marked-card white-flag rain-barrel top-hat"),
        pytest.param("", "periscope lucky-seven", marks=pytest.mark.slow),
        ("colonel", "tightrope free-lunch pearls"),
        pytest.param("twins", "wand coupon", marks=pytest.mark.slow),
    ],
)
def test_the_edge_is_within_two_percent_of_the_mean_of_every_deal(guest, charms):
    """It ignores that the sleeve's card has left the shoe, which shows most in a small shoe."""
    build = holding(*charms.split())._replace(shoe=FEW_VALUES)
    plan = PLAN.under(guest, len(PLAN.tiers)) if guest else PLAN
    edge = solve_build(build.rules(plan), build.terms(plan)).edge
    assert edge == pytest.approx(mean_of_every_deal(build, plan), rel=0.02)


def test_the_bots_estimate_is_near_the_edge():
    """The estimate leaves out the counts, and the cards that are shown early."""
    rng = random.Random(1)
    for build in (random_build(rng).without("x-ray-specs", "periscope") for _ in range(6)):
        table = build.rules(PLAN), build.terms(PLAN)._replace(counts=(), swap_count=0)
        assert quick_edge(*table) == pytest.approx(solve_build(*table).edge, rel=0.15, abs=0.05)


@pytest.mark.parametrize("charm", ["statue", "pearls", "dice", "scissors"])
def test_the_judge_agrees_that_the_hand_shown_after_a_purchase_has_changed(charm):
    hand = changed_hand(solved(Build()), solved(holding(charm)))
    ranks = f"{hand.player[0]} {hand.dealer} {hand.player[1]} 8 {hand.sleeve or 9}"
    for build, move in (Build(), hand.before), (holding(charm), hand.after):
        question = dealt(build, ranks)[1]
        ruling = advise_tour(question._replace(sleeve=hand.sleeve))
        assert ruling.kind_of(move).good
    assert not ruling.kind_of(hand.before).good


def test_a_charm_that_changes_no_move_shows_no_hand():
    assert changed_hand(solved(Build()), solved(holding("bar-tab"))) is None


def test_a_split_in_the_last_minute_needs_few_solves_however_rich_the_build(monkeypatch):
    """Every shortfall of the first hand could be solved, which takes long and gives nearly the same."""
    build = holding("slot-lever", "accordion", "ladder")._replace(gilding=(1, 2, 3, 1, 5, 2, 1, 0, 0, 1))
    question = dealt(build, "4 6 4 T 4")[1]._replace(needed=1200)
    chance = advise_tour(question).values[Move.SPLIT]
    monkeypatch.setattr(target, "_MOST_SOLVED", 1000)
    exact = advise_tour(question).values[Move.SPLIT]
    assert 0.02 < chance == pytest.approx(exact, abs=0.02)
    assert chance != exact


def test_next_to_nothing_is_kept_of_solved_builds():
    def forget():
        forget_solved()
        forget_solved_builds()

    build = holding("statue", "swan")
    forget()
    tracemalloc.start()
    try:
        advise_tour(dealt(build, "4 6 4 T 5")[1])
        quick_edge(build.rules(PLAN), build.terms(PLAN))
        kept = tracemalloc.get_traced_memory()[0]
        forget()
        left = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert left < 400_000 < 2_000_000 < kept
