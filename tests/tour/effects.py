"""Finds what a charm, a rule, a tier or a guest really does, by playing rounds under it."""

from contextlib import suppress
from dataclasses import fields, replace
from fractions import Fraction
from functools import cache, cached_property
from typing import NamedTuple

from game.rules import CHIP, Bet, IllegalMoveError, Move, Outcome, Stack
from game.rules.cards import Card
from game.rules.events import CardDealt, TakeCounted
from game.rules.tour.bar import Bar
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import Journal
from game.rules.tour.plan import VALUES
from game.rules.tour.question import by_value
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from tests.tour.judged import BRILLIANT, CLOSE_CALL, GOOD, MISTAKE

BET = 8000  # No take at this bet needs rounding.
# The player's two cards, the dealer's two, the cards that follow, and the moves. The sleeve holds a 9.
WINS = (
    *(f"{cards}/T8//stand" for cards in ("TT", "A9", "AT", "T9")),
    *(f"{cards}/T6/T/stand" for cards in ("T2", "T3", "T4", "T6", "T7", "77", "A5", "AA", "23", "T8")),
    *("77/T8/7/hit", "T5/T8/6/hit", "T5/T8/5/hit", "T5/T8/4/hit", "A2/T8/6/hit", "T6/T6/AT/hit"),
    *("AA/T8/T9/hit hit", "23/T8/4T/hit hit", "23/T6/234T/hit hit hit", "A2/T8/235/hit hit hit"),
    *("65/T8/T/double", "54/T8/T/double", "65/T6/5T/double", "65/T6/7T/double", "A7/T8/2/double"),
    *("TT/T8/TA/split", "77/T6/T7T/split", "AA/T8/98/split", "88/T8/3TT/split double"),
    *("T6/T8//swap-second", "T2/T8/T/swap-first double", "88/T8/T/swap-first"),
    *("23/T8/4T/hit double", "AT/AT//", "TT/TT//", "22/T8/2249/hit hit hit hit"),
)


class Facts(NamedTuple):
    """A finished hand, in the words that the texts use."""

    ranks: str
    cards: int
    total: int
    soft: bool
    doubled: bool
    split: bool
    blackjack: bool
    dealer_bust: bool
    swapped: bool
    take: int
    outcome: Outcome
    plain: Fraction  # The bets that it takes with no charm, but for a double's.
    dealer: int
    up: str
    shoe: tuple[int, ...]

    def count(self, ranks):
        return sum(map(self.ranks.count, ranks))


def _dealt(run, script, **changed_terms):
    player, dealer, rest, _moves = script.split("/")
    terms, rules = run.terms._replace(**changed_terms), _with_high_limit(run.rules)
    sleeve = "9" * (terms.sleeve and not terms.sleeve_card)
    ranks = player[0] + dealer[0] + player[1] + dealer[1] + sleeve + rest + "T" * 9
    return TourRound(rules, [Bet(BET)], 10 * BET * CHIP, Stack([Card(rank + "S") for rank in ranks]), terms)


@cache
def _with_high_limit(rules):
    return replace(rules, max_bet=BET)


def played(run, script):
    """A move that is not allowed is left out. Tens follow the cards, and stands follow the moves.

    So that any guest can play any script, no split or hit is forced. `observed` tries those by themselves.
    """
    round_ = _dealt(run, script, two_hands=False, stands_from=0)
    for move in script.split("/")[-1].split():
        with suppress(IllegalMoveError):
            round_.play(Move(move))
    while not round_.result:
        round_.play(Move.STAND)
    return round_


def hands_of(round_):
    """No hand may change the chips beyond plain blackjack, and only a win may take from the bank."""
    takes = {event.hand: event.take for event in round_.events if isinstance(event, TakeCounted)}
    assert takes.keys() == {index for index, hand in enumerate(round_.hands) if hand.net > 0}
    dealer, counts = round_.dealer, round_.rules.rank_counts
    for index, hand in enumerate(round_.hands):
        blackjack = hand.outcome is Outcome.BLACKJACK
        plain = round_.rules.blackjack_pays if blackjack else 1
        assert hand.net <= 0 or hand.net == hand.stake * plain
        bust = hand.outcome is Outcome.WIN and dealer.total > 21
        kind = hand.soft, hand.doubled, hand.from_split, blackjack, bust, round_.swapped
        table = dealer.total, dealer.ranks[0], (*counts[:9], sum(counts[9:]))
        yield Facts(
            hand.ranks, len(hand.ranks), hand.total, *kind, takes.get(index, 0), hand.outcome, plain, *table
        )


def wins(run):
    """Every kind of winning hand."""
    run = fixed(run)
    return [hand for script in WINS for hand in hands_of(played(run, script)) if hand.take]


class _Fixed(Run):
    """A run that works its table out once. `replace` makes one that does so again."""

    rules, terms = cached_property(Run.rules.fget), cached_property(Run.terms.fget)


def fixed(run):
    return _Fixed(**{field.name: getattr(run, field.name) for field in fields(run)})


def _is_free(run, cards, move):
    return any(hand.free_stake for hand in played(run, f"{cards}/T8//{move}").hands)


def _booked(run, script, **state):
    round_, run = played(run, script), replace(run, journal=Journal(), **state)
    run.book(round_, [])
    return run


def _change(run, move, earlier=0):
    """What a move does to the multiplier, after the same find was made so many times."""
    journal = replace(run.journal, choices=100, finds=[move.idea] * earlier)
    return replace(run, multiplier=100, journal=journal).marks([move]).multiplier - 100


def observed(run):
    """All that can differ between two tables, besides what a win takes."""
    run = fixed(run)
    first, bar = _dealt(run, "TT/T8//"), Bar(replace(run, place=Place.BAR, table=8))
    seated = replace(run)
    seated._open_bank(0)
    return {
        "a tie": played(run, "TT/TT//").hands[0].outcome,
        "two blackjacks": played(run, "AT/AT//").hands[0].outcome,
        "the dealer stops on": played(run, "TT/T6/AAA/").dealer.total,
        "the soft dealer stops on": played(run, "TT/A5/AAA/").dealer.total,
        "dealer's cards shown": sum(isinstance(event, CardDealt) for event in played(run, "TT/T8//").events)
        - 2,
        "a blackjack pays": Fraction(played(run, "AT/T8//").result.net, BET * CHIP),
        "a dealer's 22": played(run, "TT/T2/T/").hands[0].outcome,
        "a loss by one": played(run, "T9/TT//").hands[0].outcome,
        "six cards": played(run, "22/TT/2233/hit hit hit hit").hands[0].outcome,
        "may surrender": played(run, "T6/TT//surrender").hands[0].outcome is Outcome.SURRENDER,
        "may surrender late": played(run, "T2/TT/4/hit surrender").hands[0].outcome is Outcome.SURRENDER,
        "may double late": played(run, "23/T8/4T/hit double").hands[0].doubled,
        "free doubles": [
            cards for cards in ("53", "54", "55", "65", "T2", "A8") if _is_free(run, cards, "double")
        ],
        "free splits": [cards for cards in ("22", "88", "TT", "AA") if _is_free(run, cards, "split")],
        "next card shown": bool(first.next_card),
        "sleeve": first.sleeve and first.sleeve.rank,
        "stands on": [n for n in range(12, 20) if Move.STAND in _dealt(run, f"T{n - 10}/T8//").legal_moves],
        "hands dealt": [len(_dealt(run, f"{cards}/T8//").hands) for cards in ("T6", "55", "AT")],
        "slots": run.build.slots,
        "a charm sells for": bar.sale_price(Held("", 100)),
        "a loss lowers by": 20 - _booked(run, "T6/TT//", multiplier=20).multiplier,
        "five cards": played(run, "23/TT/234/hit hit hit").hands[0].outcome,
        "may double": played(run, "65/T8//double").hands[0].doubled,
        "most hands": len(played(run, "TT/T8//" + "split " * 5).hands),
        "most hands of aces": len(played(run, "AA/T8/AAAA/" + "split " * 5).hands),
        "split aces hit": Move.HIT in played(run, "AA/T8/55/split hit").actions[1:],
        "split aces double": played(run, "AA/T8/55/split double").actions[:2] == [Move.SPLIT, Move.DOUBLE],
        "may swap": played(run, "T6/T8//swap-second").swapped,
        "shoe": dict(zip(VALUES, by_value(list(run.rules.full_shoe)), strict=True)),
        "a round's minutes": 10 - _booked(run, "TT/T8//", minutes=10, bank=10**9).minutes,
        "rewind": _booked(run, "TT/T8//", minutes=5, bank=1).minutes - 5 + run.round_minutes,
        "refill": _booked(run, "T6/TT//", bank=1, multiplier=7).bank - 1,
        "first multiplier": seated.multiplier,
        "bank": seated.bank,
        "lowest bet": run.rules.min_bet,
        "highest bet": run.rules.max_bet,
        "buy-in": 5000 - replace(run, chips=5000 * CHIP).beyond_buy_in,
        "prices": [bar.price(item) for item in (Item(Kind.GILD, "7"), Item(Kind.ADD, "7"))],
        "rise": _change(run, GOOD),
        "close call": _change(run, CLOSE_CALL),
        "Brilliant": [_change(run, BRILLIANT, earlier) for earlier in range(3)],
        "mistake": [-_change(run, MISTAKE._replace(share_lost=share)) for share in (0.2, 0.5, 1)],
    }
