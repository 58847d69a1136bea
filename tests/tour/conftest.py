import pytest

from game.modes.tour import load_plan
from game.rules import CHIP, Bet, Move, Round, Stack, parse_cards
from game.rules.position import Verdict
from game.rules.tour import Judged, Run


@pytest.fixture
def plan():
    return load_plan()


@pytest.fixture
def run_at(plan):
    """A run at some point of its way, holding these perks."""

    def make(*perks, tier=1, **state):
        saved = Run(plan, tier, list(plan.perks)).as_dict()
        return Run.from_dict(plan, {**saved, "perks": perks, **state})

    return make


@pytest.fixture
def book():
    """Plays these cards and books them. A move is sound and obvious, unless written as in `split:0.2`."""

    def play(run, cards, moves="", bet=None, chips=1000):
        bet = bet or run.rules.min_bet
        played = Round(run.rules, [Bet(bet)], chips * CHIP, Stack(parse_cards(cards)))
        judged = []
        for word in moves.split():
            name, _, cost = word.partition(":")
            move, held = Move(name), " ".join(played.hand.cards)
            best = Move.STAND if cost else move
            verdict = Verdict(move, best, float(cost or 0), not cost, 0.5, played.hand.stake, False)
            judged.append(Judged(held, played.dealer.cards[0], verdict))
            played.play(move)
        return run.book(played, judged)

    return play
