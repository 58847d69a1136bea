"""A position from the cards that someone names, refused with the cause if it cannot occur."""

from collections import Counter
from collections.abc import Sequence

from game.odds.dealer import blackjack_card
from game.odds.hands import card_limit, total_of, values_of
from game.rules import CHIP, Card, InputError, Move, Position, Rules, legality
from game.rules.cards import RANKS
from game.rules.hand import Hand

_TENS = "TJQK"


def set_up(
    rules: Rules, player: Sequence[str], dealer: Sequence[str], removed: Sequence[str] = ()
) -> Position:
    """An unsplit hand with chips to spare, after the peek. A hand that has ended by itself can only stand."""
    unseen = _unseen(rules, Counter([*player, *dealer, *removed]))
    moves = _moves(rules, player)
    _check_dealer(rules, dealer, unseen)
    return Position(rules, "".join(player), "".join(dealer), unseen, moves)


def _unseen(rules: Rules, out: Counter[str]) -> tuple[int, ...]:
    each = 4 * rules.decks
    if rules.shuffle == "every-card":
        return (each,) * len(RANKS)
    if rules.soft_aces:  # T stands for any card that counts ten
        tens = sum(out[rank] for rank in _TENS)
        if tens > len(_TENS) * each:
            raise InputError(
                "{count} cards that count ten are named, but the shoe has only {most}",
                count=tens,
                most=len(_TENS) * each,
            )
        for rank in _TENS[1:]:
            moved = max(min(out["T"] - each, each - out[rank]), 0)
            out.update({"T": -moved, rank: moved})
    for rank in reversed(RANKS):
        if out[rank] > each:
            raise InputError(
                "{count} cards of rank {rank} are named, but the shoe has only {most}",
                count=out[rank],
                rank=rank,
                most=each,
            )
    return tuple(each - out[rank] for rank in RANKS)


def _moves(rules: Rules, player: Sequence[str]) -> tuple[Move, ...]:
    if len(player) < 2:
        raise InputError("a hand has at least two cards")
    hand = Hand(stake=CHIP)
    for rank in player:
        hand.add(Card(rank + "S"), rules)
    if hand.total > 21:
        raise InputError("the hand is bust, with {total}", total=hand.total)
    if len(player) > card_limit(rules):
        raise InputError("at this table a hand ends at {count} cards", count=card_limit(rules))
    if hand.total == 21 or len(player) == card_limit(rules):
        return (Move.STAND,)
    return legality.legal_moves(rules, hand, [hand], free=CHIP)


def _check_dealer(rules: Rules, dealer: Sequence[str], unseen: tuple[int, ...]) -> None:
    shown = values_of(rules, dealer)
    if rules.hole_card == "face-up":
        if len(shown) != 2:
            raise InputError("at this table the dealer shows two cards, not {count}", count=len(shown))
        if rules.blackjack == "both" and total_of(rules, shown)[0] == 21:
            raise InputError("the dealer has a blackjack, so the round is over")
    elif len(shown) != 1:
        raise InputError("at this table the dealer shows one card, not {count}", count=len(shown))
    if rules.hole_card == "face-down":
        holes = {rules.value(rank) for rank, count in zip(RANKS, unseen, strict=True) if count}
        if not holes:
            raise InputError("no card is left to be the dealer's hole card")
        if holes == {blackjack_card(rules, shown)}:
            raise InputError("every card that is left gives the dealer a blackjack, so the round is over")
