"""Builds a position from cards that someone names, and refuses one that cannot occur."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.odds.dealer import blackjack_card
from game.odds.hands import card_limit, total_of, values_of
from game.odds.suits import suits_without, unseen_suits
from game.rules import CHIP, Card, InputError, Move, Position, Rules, legality
from game.rules.cards import RANKS
from game.rules.hand import SWITCHING, Hand
from game.rules.position import UNKNOWN_SUIT, ample_bets

_TENS = "TJQK"


def set_up(
    rules: Rules,
    player: Sequence[str],
    dealer: Sequence[str],
    removed: Sequence[str] = (),
    *,
    other: Sequence[str] = (),
    doubles: int = 0,
    free: bool = False,
) -> Position:
    """Build a position with ample chips, after the peek. An ended hand can only stand.

    A card is a rank, with or without its suit. With `other`, the two hands may switch. `doubles` is how often
    the hand has doubled. It is unsplit unless it is `free`, which makes it the house's half of a split.
    """
    held, partner = [*player, *other], [player[0][0]] if free and player else []
    unseen = unseen_after(rules, [card[0] for card in (*held, *dealer, *removed, *partner)])
    ranks, shown, others = ("".join(card[0] for card in cards) for cards in (player, dealer, other))
    position = Position(
        rules, ranks, shown, unseen, SWITCHING, 1 + free, ample_bets(rules), None, doubles, free, others
    )
    (_check_switch if other else _check_hand)(position)
    _check_dealer(rules, shown, unseen)
    if not other:
        position = position._replace(moves=_moves(position))
    if not rules.suits_matter:
        return position
    left = suits_without(rules, [Card(card) for card in (*held, *dealer, *removed) if card[1:]])
    if min(left) < 0:
        raise InputError("more cards of one value and suit are named than the shoe has")
    return position._replace(suits="".join(card[1:] or UNKNOWN_SUIT for card in held), unseen_suits=left)


def hands_after(position: Position, move: Move) -> Iterator[Position]:
    """Yield the position of each of the two hands once they are switched or kept. A bust has no moves."""
    ranks, suits = position.player + position.other, position.suits
    for first, second in ((0, 3), (2, 1)) if move is Move.SWITCH else ((0, 1), (2, 3)):
        hand = position._replace(
            player=ranks[first] + ranks[second],
            other="",
            suits=suits and suits[first] + suits[second],
            unseen_suits=unseen_suits(position),
        )
        yield hand._replace(moves=_moves(hand))


def _moves(position: Position) -> tuple[Move, ...]:
    rules = position.rules
    hand = Hand.of_ranks(position.player, rules, CHIP)
    hand.from_split, hand.doubled = position.hands > 1, position.doubles > 0
    hand.redoubles = max(position.doubles - 1, 0)
    if hand.total >= 21 or len(hand.cards) == card_limit(rules):
        return (Move.STAND,) if hand.total <= 21 else ()
    up = Card(position.dealer[0] + "S")
    return legality.legal_moves(rules, hand, [hand] * position.hands, position.spare_bets * CHIP, up)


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


def _check_hand(position: Position) -> None:
    rules, player, doubles = position.rules, position.player, position.doubles
    if len(player) < 2:
        raise InputError("a hand has at least two cards")
    if (total := total_of(rules, values_of(rules, player))[0]) > 21:
        raise InputError("the hand is bust, with {total}", total=total)
    if len(player) > card_limit(rules):
        raise InputError("at this table a hand ends at {count} cards", count=card_limit(rules))
    if position.free and not (rules.max_hands > 1 and rules.splits_free(rules.value(player[0]))):
        raise InputError("at this table a pair of {rank} is not split for free", rank=player[0])
    if doubles and not (rules.plays_on_after_double and doubles <= rules.max_doubles):
        raise InputError("at this table a hand has no choice after so many doubles")
    if doubles and not (len(player) == 2 + doubles or (rules.double_after_hit and len(player) > 2 + doubles)):
        raise InputError("a hand has two cards, and one more for each double")


def _check_switch(position: Position) -> None:
    if not position.rules.switch:
        raise InputError("at this table two hands may not switch cards")
    if len(position.player) != 2 or len(position.other) != 2 or position.doubles or position.free:
        raise InputError("only two hands of two cards each may switch, before any other move")


def _check_dealer(rules: Rules, dealer: Sequence[str], unseen: tuple[int, ...]) -> None:
    shown = values_of(rules, dealer)
    if rules.hole_card == "face-up":
        if len(shown) != 2:
            raise InputError("at this table the dealer shows two cards, not {count}", count=len(shown))
        if rules.blackjack == "both" and total_of(rules, shown)[0] == 21:
            raise InputError("the dealer has a blackjack, so the round is over")
    elif len(shown) != 1:
        raise InputError("at this table the dealer shows one card, not {count}", count=len(shown))
    if rules.hides_a_card:
        holes = {rules.value(rank) for rank, count in zip(RANKS, unseen, strict=True) if count}
        if not holes:
            raise InputError("no card is left to be the dealer's hole card")
        if holes == {blackjack_card(rules, shown)} and rules.peeks(shown[0]):
            raise InputError("every card that is left gives the dealer a blackjack, so the round is over")
