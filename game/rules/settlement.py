"""Who wins, and how much."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from game.rules import side_bets
from game.rules.bets import Bet
from game.rules.cards import Card, common_suit
from game.rules.hand import Hand, Outcome
from game.rules.money import CHIP, times
from game.rules.paid import RowPaid, SideBetSettled
from game.rules.pays import DEALER_BUST, NOT_COMPARED, Win, raised
from game.rules.table_rules import Rules

DEALER_BLACKJACK = -1  # in place of the dealer's total
_HIGHEST_DEALER_TOTAL = 30  # A dealer who stands on 18 draws a king to 17, under pips.
WINS = (Outcome.WIN, Outcome.BLACKJACK, Outcome.CHARLIE)
LOSSES = (Outcome.LOSE, Outcome.BUST)
_TIES = {"push": (Outcome.PUSH, 0), "dealer": (Outcome.LOSE, -1), "player": (Outcome.WIN, 1)}


def decide(rules: Rules, ended: Outcome | None, total: int, dealer: int) -> tuple[Outcome, Fraction | int]:
    """Return a hand's outcome, and its net for a stake of one before `pays`. Only this says who wins.

    `ended` is how the hand ended by itself, if it did; a 21 that wins at once ends as a win.
    `dealer` is a total, or DEALER_BLACKJACK.
    The dealer does not draw for a hand that has ended, so only a blackjack may matter to such a hand.
    """
    if ended is None:
        if dealer == DEALER_BLACKJACK:
            return Outcome.LOSE, -rules.dealer_blackjack_takes
        if dealer == 22 and rules.dealer_22 == "push":
            return Outcome.PUSH, 0
        if dealer > 21 or total > dealer:
            return Outcome.WIN, 1
        return _TIES[rules.ties] if total == dealer else (Outcome.LOSE, -1)
    if ended is Outcome.BUST:
        return ended, -1
    if ended is Outcome.BLACKJACK:
        tied = dealer == DEALER_BLACKJACK and rules.blackjack_ties == "push"
        return (Outcome.PUSH, 0) if tied else (ended, rules.blackjack_pays)
    return ended, Fraction(-1, 2) if ended is Outcome.SURRENDER else 1


@lru_cache(maxsize=64)
def lowest_plain_bust(rules: Rules) -> int:
    """Return the lowest dealer's total from which `decide` treats all busts alike. It is usually 22."""

    def results(dealer: int) -> list[tuple[Outcome, Fraction | int]]:
        return [decide(rules, None, total, dealer) for total in range(22)]

    plain = results(_HIGHEST_DEALER_TOTAL)
    return 1 + max((bust for bust in range(22, _HIGHEST_DEALER_TOTAL) if results(bust) != plain), default=21)


def settle_hand(rules: Rules, index: int, hand: Hand, dealer: int) -> tuple[Outcome, int, list[RowPaid]]:
    """Return the hand's outcome, its net without insurance, and the rows of `pays` that applied."""
    outcome, base = decide(rules, hand.outcome, hand.total, dealer)
    if outcome not in WINS:  # A free stake costs nothing.
        return outcome, times(hand.stake - hand.free_stake, base), []
    if not rules.pays:
        return outcome, times(hand.stake, base), []
    win = as_win(rules, hand, outcome, dealer)
    applied = [(row, pay, count) for row, pay in enumerate(rules.pays) if (count := pay.count(win))]
    net = raised(base, [(pay.adds, pay.times, count) for _row, pay, count in applied])
    paid = [RowPaid(index, row, pay.name, n, pay.adds * n, pay.times**n) for row, pay, n in applied]
    return outcome, times(hand.stake, net), paid


def as_win(rules: Rules, hand: Hand, outcome: Outcome, dealer: int) -> Win:
    values = [rules.values[card] for card in hand.cards]
    won_at_21 = rules.twenty_one_wins and hand.total == 21
    return Win(
        counts=[values.count(value) for value in range(1, 11)],
        total=hand.total,
        cards=len(values),
        soft=hand.soft,
        doubled=hand.doubled,
        split=hand.from_split,
        blackjack=outcome is Outcome.BLACKJACK,
        dealer=min(dealer, DEALER_BUST) if outcome is Outcome.WIN and not won_at_21 else NOT_COMPARED,
        suit=common_suit(hand.cards),
    )


def original_bet_owed(bet: Bet, hand: Hand, earlier: Sequence[Hand]) -> int:
    """Return what a losing hand owes under `original_bets_only`. A spot pays its first bet only once."""
    paid = any(other.spot == hand.spot and other.outcome in LOSSES and other.own_stake for other in earlier)
    return 0 if paid or not hand.own_stake else bet.main * CHIP


def bust_beyond_original_bet(hands: Sequence[Hand], bets: Sequence[Bet]) -> bool:
    """Tell whether any spot's bust hands have lost more than its first bet."""
    return any(
        sum(hand.own_stake for hand in hands if hand.spot == spot and hand.outcome is Outcome.BUST)
        > bet.main * CHIP
        for spot, bet in enumerate(bets)
    )


def settle_insurance(premium: int, dealer_blackjack: bool) -> int:
    return 2 * premium if dealer_blackjack else -premium


def settle_side_bets(rules: Rules, bets: Sequence[Bet], dealt: Sequence[Card]) -> Iterator[SideBetSettled]:
    """Settle each spot's side bets. `dealt` is the round's cards in order, of which only the deal counts."""
    up, pays = dealt[len(bets)], side_bets.pay_table(rules)
    for spot, bet in enumerate(bets):
        cards = [dealt[spot], dealt[len(bets) + 1 + spot]]
        for name, chips, combo in (
            ("pairs", bet.pairs, side_bets.pairs(cards)),
            ("poker", bet.poker, side_bets.poker([*cards, up])),
        ):
            if chips:
                yield SideBetSettled(spot, name, combo, chips * CHIP * (pays[combo] if combo else -1))
