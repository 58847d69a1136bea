"""The odds of one position, from what the player can see."""

import numpy as np

from game.odds.dealer import TOTALS, Dealer, blackjack_card
from game.odds.hands import Floats, Ints, Values, by_value, full_shoe, hands_of, values_of
from game.odds.last_cards import BLACKJACK, BUST, LastCards, may_run_dry
from game.odds.split import split_value
from game.odds.table import book_move
from game.odds.tree import Tree
from game.rules import Move, Position
from game.rules.position import Advice


def advise(position: Position) -> Advice:
    """Each legal move's value, the chart's move, and the chances of a bust."""
    room = 21 - sum(values_of(position.rules, position.player))
    bust_chance = min(float(_next_card(position)[room:].sum()), 1.0)
    return Advice(move_values(position), book_move(position), bust_chance, dealer_odds(position)["bust"])


def move_values(position: Position) -> dict[Move, float]:
    """The expected net of each of `position.moves`, per unit of the hand's stake, with best play after it."""
    rules = position.rules
    cards, dealer, unseen = _read(position)
    if Move.INSURE in position.moves:  # half a stake, at 2 to 1
        return {Move.INSURE: (3 * dealer_odds(position)["blackjack"] - 1) / 2, Move.DECLINE: 0.0}
    if sorted(cards) == [1, 10] and position.hands == 1 and rules.blackjack != "none":
        return {Move.STAND: float(rules.blackjack_pays) * (1 - dealer_odds(position)["blackjack"])}
    splits = Move.SPLIT in position.moves
    # A split's sum takes up to four more pair cards out of the shoe.
    fewest = np.maximum(unseen - hands_of(rules).count(cards[:1] * 2 * _resplits(position)), 0)
    if may_run_dry(rules, dealer, fewest, cards[:1] if splits else cards):
        values = LastCards(rules, dealer, unseen, _discards(position)).values(cards, position.spare_bets > 1)
        return {move: values[move] for move in position.moves}
    tree = Tree(Dealer(rules, dealer, unseen), unseen, cards)
    alive = tree.alive[0]
    returns = {
        Move.STAND: tree.stand[0],
        Move.HIT: tree.hit()[0],
        Move.DOUBLE: tree.double[0],
        Move.SURRENDER: alive / 2,
    }
    if splits:
        spare = max(position.spare_bets - 1, 0)
        returns[Move.SPLIT] = alive + split_value(tree.dealer, cards[0], position.hands + 1, spare)
    return {move: float(returns[move] / (alive or 1) - 1) for move in position.moves}


def dealer_odds(position: Position) -> dict[str, float]:
    """The chance of "17" to "21", "blackjack" and "bust", if the dealer played the hand out now.

    Once the dealer has peeked, they are the chances given that there is no blackjack.
    """
    rules = position.rules
    _, dealer, unseen = _read(position)
    if may_run_dry(rules, dealer, unseen, (21,)):
        last = LastCards(rules, dealer, unseen, _discards(position))
        ends = last.dealer_ends(last.unseen)
    else:
        solved = Dealer(rules, dealer, unseen)
        totals = solved.totals(unseen[None])[0]
        ends = dict(zip(TOTALS.tolist(), totals.tolist(), strict=True))
        ends[BLACKJACK] = float(solved.blackjack(unseen[None])[0])
        ends[BUST] = 1 - float(totals.sum())
        ends[21] -= ends[BLACKJACK]
    alive = 1.0
    if _peeked(position):
        alive, ends[BLACKJACK] = 1 - ends[BLACKJACK], 0.0
    names = {BLACKJACK: "blackjack", BUST: "bust"}
    return {names.get(end, str(end)): _tidy(chance / (alive or 1)) for end, chance in ends.items()}


def _tidy(chance: float) -> float:
    """Without rounding noise around "never" and "always"."""
    return 0.0 if chance < 1e-13 else 1.0 if chance > 1 - 1e-13 else chance


def _read(position: Position) -> tuple[Values, Values, Ints]:
    rules = position.rules
    return (
        values_of(rules, position.player),
        values_of(rules, position.dealer),
        by_value(rules, position.unseen),
    )


def _resplits(position: Position) -> int:
    return max(position.rules.max_hands - position.hands - 1, 0) if Move.SPLIT in position.moves else 0


def _peeked(position: Position) -> bool:
    return position.rules.hole_card == "face-down" and Move.INSURE not in position.moves


def _discards(position: Position) -> Ints:
    """What a dry shoe is refilled with, as far as the position tells."""
    cards, dealer, unseen = _read(position)
    full = full_shoe(position.rules)
    discards: Ints = np.maximum(full - unseen - hands_of(position.rules).count(cards + dealer), 0)
    return discards if discards.any() else full


def _next_card(position: Position) -> Floats:
    """The chance of each value as the player's next card. A peek tells something about that too."""
    rules = position.rules
    _, dealer, unseen = _read(position)
    shoe = unseen.astype(float)
    if rules.hole_card == "face-down" and rules.shuffle != "every-card":
        hole = shoe.copy()
        if _peeked(position) and (value := blackjack_card(rules, dealer)):
            hole[value - 1] = 0
        shoe -= hole / max(hole.sum(), 1)
    if shoe.sum() < 0.5:
        shoe = _discards(position).astype(float)
    chances: Floats = shoe / shoe.sum()
    return chances
