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
from game.rules import CHIP, Bet, Move, Position, Shoe
from game.rules.tour.build import Build
from game.rules.tour.question import Question
from game.rules.tour.round import TourRound
from tests.rules.dealing import spades
from tests.tour.playing import PLAN, holding, random_build

FEW_VALUES = (4, 0, 0, 0, 8, 0, 8, 0, 0, 20)  # It has few enough deals to try them all.


def solved(build):
    return solve_build(build.rules(PLAN), build.terms(PLAN))


def dealt(build, ranks):
    """A round off a fresh shoe, and the judge's question if it has a choice."""
    rules = build.rules(PLAN)
    shoe = Shoe(rules, random.Random(1))
    for wanted in spades(ranks):
        shoe.cards.remove(next(card for card in shoe.cards if rules.values[card] == rules.values[wanted]))
    shoe.cards += spades(ranks)[::-1]
    played = TourRound(rules, [Bet(100)], 10**4 * CHIP, shoe, build.terms(PLAN))
    return played, None if played.result else Question.of(Position.of(played, shoe), played)


def deals(counts, size):
    """Every order of so many cards, and its chance."""
    if not size:
        yield "", 1.0
        return
    for rank in filter(counts.get, counts):
        for rest, chance in deals(counts | {rank: counts[rank] - 1}, size - 1):
            yield f"{rank} {rest}", chance * counts[rank] / sum(counts.values())


def mean_of_every_deal(build):
    """What the judge says of each real deal. The sleeve's card has left the shoe."""
    total, known = 0.0, {}
    for ranks, chance in deals(dict(zip("A23456789T", build.cards(PLAN), strict=True)), 5):
        played, question = dealt(build, ranks)
        if not question:
            total += chance * (played.take - played.lost) / 100
            continue
        seen = *sorted(question.position.player), question.position.dealer, question.sleeve
        if seen not in known:
            known[seen] = max(values_of_moves(question).values())
        total += chance * known[seen]
    return total


@pytest.mark.parametrize("charms", [(), ("lucky-seven", "swan", "dice", "scissors")])
def test_the_edge_is_within_two_percent_of_the_mean_of_every_deal(charms):
    """It ignores that the sleeve's card has left the shoe, which shows most in a small shoe."""
    build = holding(*charms)._replace(shoe=FEW_VALUES)
    assert solved(build).edge == pytest.approx(mean_of_every_deal(build), rel=0.02)


def test_the_bots_estimate_is_near_the_edge():
    rng = random.Random(1)
    for build in (random_build(rng).without("x-ray-specs") for _ in range(6)):
        estimate = quick_edge(build.rules(PLAN), build.terms(PLAN))
        assert estimate == pytest.approx(solved(build).edge, rel=0.15, abs=0.05)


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
    """Every shortfall of the first hand could be solved, which took seconds and gave nearly the same."""
    build = holding("slot-lever", "accordion", "ladder")._replace(gilding=(1, 2, 3, 1, 5, 2, 1, 0, 0, 1))
    question = dealt(build, "4 6 4 T 4")[1]._replace(needed=1200)
    solves, split_hand = [], target.split_hand
    monkeypatch.setattr(target, "split_hand", lambda *a, **k: solves.append(a) or split_hand(*a, **k))
    chance = target.chances_of_reaching(question)[Move.SPLIT]
    assert len(solves) < 100
    monkeypatch.setattr(target, "_MOST_SOLVED", 200)
    assert 0.02 < chance == pytest.approx(target.chances_of_reaching(question)[Move.SPLIT], abs=0.02)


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
