"""What the row's cards are worth to each player, and what a round was expected to win."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.hand import Hand
from game.rules.money import CHIP
from game.rules.table_rules import Rules
from game.rules.versus.round import DraftRound

BLOCK = 0.3  # A pick is a block if it costs a later picker at least this share of their bet.
_STRONG_TOTALS = (17, 10, 18, 11, 19, 20, 21)  # of two cards, from the weakest


class ShoeOdds(NamedTuple):
    """What a shoe is worth before the deal, in bets, with best play."""

    worths: Mapping[tuple[int, int, int], float]  # after the peek, by the dealer's value and the player's two
    plain: float  # of a round with no sleeve
    with_row: float  # of a round in which the player may choose from the whole row


class PickValue(NamedTuple):
    """What taking a card of the row does, in chips, if those who pick later take what suits them best."""

    own: float  # what the picker's hand is then worth
    theirs: float  # what the later pickers' hands are then worth, on average


def worth(odds: ShoeOdds, played: DraftRound, spot: int, place: int) -> float:
    """Return what a spot's first two cards are worth, in bets, with this card of the row up the sleeve."""
    ranks = played.dealer.ranks[0] + played.starts[spot] + played.row[place].rank
    dealer, first, second, sleeve = map(played.rules.value, ranks)
    return max(odds.worths[dealer, *cards] for cards in ((first, second), (sleeve, second), (first, sleeve)))


def pick_values(odds: ShoeOdds, played: DraftRound) -> dict[int, PickValue]:
    """Value each card that is on offer to the player whose pick it is."""
    picker, *later = played.pickers
    values = {}
    for place in played.on_offer:
        left, theirs = [other for other in played.on_offer if other != place], 0.0
        for spot in later:
            best, taken = max((worth(odds, played, spot, other), other) for other in left)
            left.remove(taken)
            theirs += best * played.bets[spot].main / (len(played.bets) - 1)
        values[place] = PickValue(worth(odds, played, picker, place) * played.bets[picker].main, theirs)
    return values


def blocked_by(odds: ShoeOdds, played: DraftRound, turn: int) -> int | None:
    """Return the spot that the pick at this turn of the draft blocked, if there is one."""
    taken = played.picks[turn]
    left = [place for place in range(len(played.row)) if place not in played.picks[: turn + 1]]
    for spot in played.order[turn + 1 :]:
        if worth(odds, played, spot, taken) - max(worth(odds, played, spot, p) for p in left) >= BLOCK:
            return spot
    return None


def expected_net(odds: ShoeOdds, played: DraftRound, spot: int) -> int:
    """Return what a spot's bet wins on average from this shoe, less what the draft cost it, in hundredths.

    The draft's cost is the gap between the card that the spot got and the row's best card for it.
    """
    expected = odds.with_row if played.order else odds.plain
    if played.row:
        best = max(worth(odds, played, spot, place) for place in range(len(played.row)))
        expected -= best - worth(odds, played, spot, played.picks[played.order.index(spot)])
    return round(expected * played.bets[spot].main * CHIP)


def stronger_hand(rules: Rules, ranks: str, sleeve: str) -> Hand | None:
    """Return the strongest hand that a swap makes, or None if it makes none that is plainly stronger.

    It goes by the totals alone, as a player does at a glance, and ignores the dealer's card.
    """
    kept, *swapped = (Hand.of_ranks(each, rules) for each in (ranks, sleeve + ranks[1], ranks[0] + sleeve))
    best = max(swapped, key=strength)
    return best if strength(best) > strength(kept) else None


def strength(hand: Hand) -> int:
    """Rank a hand of two cards by its total. Every weak total ranks 0."""
    return _STRONG_TOTALS.index(hand.total) + 1 if hand.total in _STRONG_TOTALS else 0
