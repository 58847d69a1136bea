"""Finds what a charm, a rule, a tier or a guest really does, by playing rounds under it."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from game.rules import CHIP, Bet, IllegalMoveError, Move, Outcome, Stack
from game.rules.events import CardDealt, TakeCounted
from game.rules.tour.bar import Bar
from game.rules.tour.items import Item, Kind
from game.rules.tour.plan import VALUES
from game.rules.tour.question import by_value
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place
from tests.rules.dealing import spades
from tests.tour.judged import BRILLIANT, CLOSE_CALL, GOOD, MISTAKE

BET = 8000  # No take at this bet needs rounding.
# The player's two cards, the dealer's two, the cards that follow, and the moves. The sleeve holds a 9.
_WINS = (
    *(f"{cards}/T8//stand" for cards in ("TT", "A9", "AT", "T9")),
    *(f"{cards}/T6/T/stand" for cards in ("T2", "T3", "T4", "T6", "T7", "77", "A5", "AA", "23", "T8")),
    *("77/T8/7/hit", "T5/T8/6/hit", "T5/T8/5/hit", "T5/T8/4/hit", "A2/T8/6/hit", "T6/T6/AT/hit"),
    *("AA/T8/T9/hit hit", "23/T8/4T/hit hit", "23/T6/234T/hit hit hit", "A2/T8/235/hit hit hit"),
    *("65/T8/T/double", "54/T8/T/double", "65/T6/5T/double", "65/T6/7T/double", "A7/T8/2/double"),
    *("TT/T8/TA/split", "77/T6/T7T/split", "AA/T8/98/split", "88/T8/3TT/split double"),
    *("T6/T8//swap-second", "T2/T8/T/swap-first double", "88/T8/T/swap-first"),
)


class Won(NamedTuple):
    """A winning hand, in the words that the texts use."""

    ranks: str
    total: int
    soft: bool
    doubled: bool
    split: bool
    blackjack: bool
    dealer_bust: bool
    swapped: bool
    take: int

    @property
    def cards(self):
        return len(self.ranks)

    def count(self, ranks):
        return sum(map(self.ranks.count, ranks))


def played(run, script):
    """A move that is not allowed is left out. Tens follow the cards, and stands follow the moves."""
    player, dealer, rest, moves = script.split("/")
    terms, rules = run.terms, replace(run.rules, max_bet=BET)
    ranks = player[0] + dealer[0] + player[1] + dealer[1] + "9" * terms.sleeve + rest + "T" * 9
    round_ = TourRound(rules, [Bet(BET)], 10 * BET * CHIP, Stack(spades(" ".join(ranks))), terms)
    for move in moves.split():
        with suppress(IllegalMoveError):
            round_.play(Move(move))
    while not round_.result:
        round_.play(Move.STAND)
    return round_


def wins(run):
    """Every kind of winning hand. None of them may change the chips beyond plain blackjack."""
    for script in _WINS:
        round_ = played(run, script)
        takes = {event.hand: event.take for event in round_.events if isinstance(event, TakeCounted)}
        assert takes.keys() == {index for index, hand in enumerate(round_.hands) if hand.net > 0}
        for index, take in takes.items():
            hand = round_.hands[index]
            blackjack = hand.outcome is Outcome.BLACKJACK
            assert hand.net == hand.stake * (1.5 if blackjack else 1)
            bust = hand.outcome is Outcome.WIN and round_.dealer.total > 21
            kind = hand.soft, hand.doubled, hand.from_split, blackjack, bust, round_.swapped
            yield Won(hand.ranks, hand.total, *kind, take)


def _booked(run, script, **state):
    run = replace(run, journal=deepcopy(run.journal), **state)
    run.book(played(run, script), [])
    return run


def _change(run, move, earlier=0):
    """What a move does to the multiplier, after the same find was made so many times."""
    journal = replace(run.journal, choices=100, finds=[move.idea] * earlier)
    return replace(run, multiplier=100, journal=journal).marks([move]).multiplier - 100


def observed(run):
    """All that can differ between two tables, besides what a win takes."""
    first, bar = played(run, "TT/T8//"), Bar(replace(run, place=Place.BAR, table=8))
    seated = replace(run)
    seated._open_bank(0)
    return {
        "a tie": played(run, "TT/TT//").hands[0].outcome,
        "two blackjacks": played(run, "AT/AT//").hands[0].outcome,
        "the dealer stops on": played(run, "TT/T6/AAA/").dealer.total,
        "the soft dealer stops on": played(run, "TT/A5/AAA/").dealer.total,
        "dealer's cards shown": sum(isinstance(event, CardDealt) for event in first.events) - 2,
        "five cards": played(run, "23/TT/234/hit hit hit").hands[0].outcome,
        "may double": played(run, "65/T8//double").hands[0].doubled,
        "most hands": len(played(run, "TT/T8//" + "split " * 5).hands),
        "most hands of aces": len(played(run, "AA/T8/AAAA/" + "split " * 5).hands),
        "split aces hit": Move.HIT in played(run, "AA/T8/55/split hit").actions[1:],
        "split aces double": played(run, "AA/T8/55/split double").actions[:2] == [Move.SPLIT, Move.DOUBLE],
        "may swap": played(run, "T6/T8//swap-second").swapped,
        "shoe": dict(zip(VALUES, by_value(list(run.rules.full_shoe)), strict=True)),
        "a round's minutes": 10 - _booked(run, "TT/T8//", minutes=10, bank=10**9).minutes,
        "rewind": _booked(run, "TT/T8//", minutes=5, bank=1).minutes - 5 + run.rule.round_minutes,
        "refill": _booked(run, "T8/TT//", bank=1, multiplier=7).bank - 1,
        "first multiplier": seated.multiplier,
        "bank": seated.bank,
        "lowest bet": run.rules.min_bet,
        "highest bet": run.rules.max_bet,
        "prices": [bar.price(item) for item in (Item(Kind.GILD, "7"), Item(Kind.ADD, "7"))],
        "rise": _change(run, GOOD),
        "close call": _change(run, CLOSE_CALL),
        "Brilliant": [_change(run, BRILLIANT, earlier) for earlier in range(3)],
        "mistake": [-_change(run, MISTAKE._replace(share_lost=share)) for share in (0.2, 0.5, 1)],
    }
