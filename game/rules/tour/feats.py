"""What a bonus can be paid for."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from game.rules.hand import Hand, Move, Outcome
from game.rules.position import Verdict
from game.rules.round import Round

OPENING_ROUNDS = 3


class Feat(StrEnum):
    BLACKJACK = "blackjack"
    FIVE_CARD_21 = "five-card-21"
    THREE_SEVENS = "three-sevens"
    DOUBLE = "double"
    SWEEP = "sweep"
    SHOWY = "showy"  # any of the five above
    LONG_HAND = "long-hand"
    ACE = "ace"
    SEVEN = "seven"
    PUSH = "push"
    # These are known before the bet.
    OPENING = "opening"
    CLOSING = "closing"
    AFTER_WIN = "after-win"
    COMEBACK = "comeback"


_SHOWY = {Feat.BLACKJACK, Feat.FIVE_CARD_21, Feat.THREE_SEVENS, Feat.DOUBLE, Feat.SWEEP}


def before_bet(played: int, rounds: int, streak: int) -> list[Feat]:
    """Of the round that follows `played` of a floor's `rounds`. A streak of losses is negative."""
    holds = (
        (Feat.OPENING, played < OPENING_ROUNDS),
        (Feat.CLOSING, played == rounds - 1),
        (Feat.AFTER_WIN, streak > 0),
        (Feat.COMEBACK, streak <= -2),
    )
    return [feat for feat, held in holds if held]


def of_round(played: Round, verdicts: Sequence[Verdict]) -> list[Feat]:
    """Each feat, as often as it was done. A lost round has none."""
    assert played.result
    if played.result.net <= 0:
        pushed = played.result.net == 0 and all(hand.outcome is Outcome.PUSH for hand in played.hands)
        return [Feat.PUSH] if pushed else []
    # A double or a split that was a mistake earns no bonus, or splitting tens would pay.
    mistakes = {verdict.move for verdict in verdicts if not verdict.good}
    won = [hand for hand in played.hands if hand.net > 0]
    feats = [feat for hand in won for feat in _of_hand(hand, mistakes)]
    if len(won) == len(played.hands) > 1 and Move.SPLIT not in mistakes:
        feats.append(Feat.SWEEP)
    return feats if _SHOWY.isdisjoint(feats) else [*feats, Feat.SHOWY]


def _of_hand(hand: Hand, mistakes: set[Move]) -> Iterator[Feat]:
    ranks = "".join(card.rank for card in hand.cards)
    if hand.outcome is Outcome.BLACKJACK:
        yield Feat.BLACKJACK
    if len(ranks) >= 5 and hand.total == 21:
        yield Feat.FIVE_CARD_21
    if ranks == "777":
        yield Feat.THREE_SEVENS
    if hand.doubled and Move.DOUBLE not in mistakes:
        yield Feat.DOUBLE
    if len(ranks) >= 4:
        yield Feat.LONG_HAND
    yield from [Feat.ACE] * ranks.count("A")
    yield from [Feat.SEVEN] * ranks.count("7")
