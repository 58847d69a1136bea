"""The one place that says whether a hand may make a move. Each check returns a `Refusal`, or None."""

from collections.abc import Sequence
from enum import StrEnum

from game.rules.cards import Card
from game.rules.hand import SWAPS, SWITCHING, Hand, Move
from game.rules.table_rules import Rules


class Refusal(StrEnum):
    ROUND_OVER = "the round is over"
    INSURANCE_FIRST = "insurance must be taken or declined first"
    NO_INSURANCE = "insurance is not on offer"
    NOT_OFFERED = "this table does not offer it"
    TWO_CARDS_ONLY = "it needs a hand of two cards"
    AFTER_SPLIT = "it is not allowed after a split"
    WRONG_TOTAL = "this table does not double that total"
    NOT_A_PAIR = "the two cards differ in value"
    HAND_LIMIT = "the spot has all the hands it may have"
    SPLIT_ACES = "split aces get one card each"
    NO_RESPLIT = "aces may be split only once"
    AGAINST_ACE = "it is not allowed against an ace"
    NO_CHIPS = "there are not enough chips"
    DOUBLED = "a doubled hand does not hit"
    AFTER_DOUBLE = "it is not allowed after a double"
    RESCUE_ONLY = "only a doubled hand may be given up"
    DOUBLE_LIMIT = "the hand has doubled as often as it may"
    SWITCH_FIRST = "the cards must be switched or kept first"
    NO_SWITCH = "the cards cannot be switched now"
    NO_SLEEVE = "there is no card in the sleeve"
    PICK_FIRST = "a card must be picked from the row first"
    SAME_VALUE = "the card in the sleeve counts the same"
    TOO_LOW = "your guest does not stand on so little"


def legal_moves(rules: Rules, hand: Hand, hands: Sequence[Hand], free: int, up: Card) -> tuple[Move, ...]:
    """Return the legal moves of an unfinished `hand` among `hands`, with `free` hundredths to spare."""
    moves: tuple[Move, ...] = (Move.STAND,) if against_hit(rules, hand) else (Move.HIT, Move.STAND)
    if len(hand.cards) > 2 and not rules.has_late_moves:
        return moves
    if not against_double(rules, hand, free):
        moves += (Move.DOUBLE,)
    if not against_split(rules, hand, hands, free):
        moves += (Move.SPLIT,)
    if not against_surrender(rules, hand, up):
        moves += (Move.SURRENDER,)
    return moves


def refusal(
    move: Move, rules: Rules, hand: Hand, hands: Sequence[Hand], free: int, up: Card
) -> Refusal | None:
    return {
        Move.HIT: against_hit(rules, hand),
        Move.STAND: None,
        Move.DOUBLE: against_double(rules, hand, free),
        Move.SPLIT: against_split(rules, hand, hands, free),
        Move.SURRENDER: against_surrender(rules, hand, up),
        **dict.fromkeys(SWAPS, Refusal.NO_SLEEVE),
        **dict.fromkeys(SWITCHING, Refusal.NO_SWITCH if rules.switch else Refusal.NOT_OFFERED),
    }.get(move, Refusal.NO_INSURANCE)


def against_hit(rules: Rules, hand: Hand) -> Refusal | None:
    if hand.from_split and hand.cards[0].rank == "A" and not rules.hit_split_aces:
        return Refusal.SPLIT_ACES
    return Refusal.DOUBLED if hand.doubled else None


def against_double(rules: Rules, hand: Hand, free: int) -> Refusal | None:
    if rules.double_on == "none":
        return Refusal.NOT_OFFERED
    if hand.doubled:
        if hand.doubles >= rules.max_doubles:
            return Refusal.DOUBLE_LIMIT
        return Refusal.NO_CHIPS if free < hand.stake else None
    if len(hand.cards) != 2 and not rules.double_after_hit:
        return Refusal.TWO_CARDS_ONLY
    if hand.from_split:
        if not rules.double_after_split:
            return Refusal.AFTER_SPLIT
        if objection := against_hit(rules, hand):
            return objection
    if not rules.doubles(hand.total, hand.soft):
        return Refusal.WRONG_TOTAL
    return Refusal.NO_CHIPS if free < hand.stake and not hand.doubles_free(rules) else None


def against_split(rules: Rules, hand: Hand, hands: Sequence[Hand], free: int) -> Refusal | None:
    if rules.max_hands == 1:
        return Refusal.NOT_OFFERED
    cards = hand.cards
    if len(cards) != 2:
        return Refusal.TWO_CARDS_ONLY
    if rules.values[cards[0]] != rules.values[cards[1]]:
        return Refusal.NOT_A_PAIR
    if hand.from_split and cards[0].rank == "A" and not rules.resplit_aces:
        return Refusal.NO_RESPLIT
    if [other.spot for other in hands].count(hand.spot) >= rules.max_hands:
        return Refusal.HAND_LIMIT
    return Refusal.NO_CHIPS if free < hand.stake and not hand.splits_free(rules) else None


def against_surrender(rules: Rules, hand: Hand, up: Card) -> Refusal | None:
    if hand.doubled:
        return None if rules.rescue else Refusal.AFTER_DOUBLE
    if not rules.surrenders(rules.values[up]):
        if rules.rescues and rules.early_surrender == "none":
            return Refusal.RESCUE_ONLY
        return Refusal.NOT_OFFERED if rules.early_surrender == "none" else Refusal.AGAINST_ACE
    if hand.from_split:
        return Refusal.AFTER_SPLIT
    return Refusal.TWO_CARDS_ONLY if len(hand.cards) != 2 and not rules.surrender_after_hit else None
