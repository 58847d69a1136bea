"""Builds a position from cards that someone names, and refuses one that cannot occur."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from game.odds.dealer import blackjack_card
from game.odds.hands import card_limit, total_of, values_of
from game.rules import CHIP, Card, InputError, Move, Position, Rules, legality
from game.rules.cards import RANKS
from game.rules.hand import Hand

_TENS = "TJQK"


def set_up(
    rules: Rules, player: Sequence[str], dealer: Sequence[str], removed: Sequence[str] = ()
) -> Position:
    """Build an unsplit hand's position, with ample chips, after the peek. An ended hand can only stand."""
    unseen = unseen_after(rules, [*player, *dealer, *removed])
    hand = _hand(rules, player)
    _check_dealer(rules, dealer, unseen)
    if hand.total == 21 or len(player) == card_limit(rules):
        moves: tuple[Move, ...] = (Move.STAND,)
    else:
        moves = legality.legal_moves(rules, hand, [hand], CHIP, Card(dealer[0] + "S"))
    return Position(rules, "".join(player), "".join(dealer), unseen, moves)


def unseen_after(rules: Rules, named: Iterable[str]) -> tuple[int, ...]:
    """Count each of RANKS left in the shoe without these cards. Raise `InputError` if it lacks them."""
    held, out = dict(zip(RANKS, rules.rank_counts, strict=True)), Counter(named)
    if rules.shuffle == "every-card":  # one card of a rank can be drawn any number of times
        any_ten = rules.soft_aces and any(held[rank] for rank in _TENS)
        _check_named(held, Counter({r: out[r] for r in out if not held[r] and not (r == "T" and any_ten)}))
        return rules.rank_counts
    if rules.soft_aces:  # T stands for any card that counts ten
        tens, most = (sum(counts[rank] for rank in _TENS) for counts in (out, held))
        if tens > most:
            raise InputError(
                "{count} cards that count ten are named, but the shoe has only {most}", count=tens, most=most
            )
        for rank in _TENS[1:]:
            moved = max(min(out["T"] - held["T"], held[rank] - out[rank]), 0)
            out.update({"T": -moved, rank: moved})
    _check_named(held, out)
    return tuple(held[rank] - out[rank] for rank in RANKS)


def _check_named(held: Mapping[str, int], out: Counter[str]) -> None:
    for rank in reversed(RANKS):
        if out[rank] > held[rank]:
            raise InputError(
                "{count} cards of rank {rank} are named, but the shoe has only {most}",
                count=out[rank],
                rank=rank,
                most=held[rank],
            )


def _hand(rules: Rules, player: Sequence[str]) -> Hand:
    if len(player) < 2:
        raise InputError("a hand has at least two cards")
    hand = Hand.of_ranks("".join(player), rules, CHIP)
    if hand.total > 21:
        raise InputError("the hand is bust, with {total}", total=hand.total)
    if len(player) > card_limit(rules):
        raise InputError("at this table a hand ends at {count} cards", count=card_limit(rules))
    return hand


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
