"""The odds of one position, from what the player can see."""

from collections.abc import Callable

import numpy as np

from game.odds.dealer import Dealer, blackjack_card
from game.odds.hands import Floats, Ints, Values, by_value, full_shoe, hands_of, values_of
from game.odds.last_cards import LastCards, may_run_dry
from game.odds.payoffs import CappedPayoffs, Payoffs, Stake, net_against_blackjack, net_of, payoffs_of
from game.odds.removals import Draws
from game.odds.setup import hands_after
from game.odds.split import Pair, Split, resplits_allowed, split_draws
from game.odds.suits import flushes, unseen_suits
from game.odds.tree import Holding, Tree, trees_of
from game.rules import Move, Outcome, Position, Rules

_ROOT = np.zeros(1, np.intp)  # the entry of a tree at which no card is drawn yet
_NETS: dict[Move, Callable[[Tree, Ints], Floats]] = {
    Move.STAND: lambda tree, entries: tree.stand[:, entries],
    Move.HIT: Tree.hit,
    Move.DOUBLE: Tree.double,
}


def move_values(position: Position) -> dict[Move, float]:
    """Return each legal move's expected net per unit of the hand's stake, with best play after it."""
    return _solved(position)[0]


def values_and_dealer_odds(position: Position) -> tuple[dict[Move, float], dict[str, float]]:
    """Return `move_values` and `dealer_odds`, for the cost of the first."""
    values, ends = _solved(position)
    return values, _named(position.rules, _after_peek(position, ends))


def _solved(position: Position) -> tuple[dict[Move, float], Floats]:
    if Move.SWITCH in position.moves:
        return {move: _both_hands(position, move) for move in position.moves}, _ends(position)
    if position.most_lost is not None:
        return _capped_values(position, position.most_lost)
    return solve(payoffs_of(position.rules), position)


def _both_hands(position: Position, move: Move) -> float:
    """Return what the two hands are worth together once they are switched or kept."""
    rules, total = position.rules, 0.0
    payoffs = payoffs_of(rules).after_switch if move is Move.SWITCH else payoffs_of(rules)
    for hand in hands_after(position, move):
        total += max(solve(payoffs, hand)[0].values()) if hand.moves else net_of(rules, Outcome.BUST, 22, 0)
    return total


def _capped_values(position: Position, most_lost: float) -> tuple[dict[Move, float], Floats]:
    """Solve the position for a player who could not pay all that a dealer's blackjack may take."""
    rules, bets = position.rules, 1 << position.doubles
    payoffs = CappedPayoffs(rules, most_lost * bets)
    values, ends = solve(payoffs, position)
    blackjack, capped = float(ends[-1]), payoffs.against_blackjack
    if Move.INSURE in values:  # its payout is worth only what it leaves the player with
        net = net_against_blackjack(rules, values_of(rules, position.player))
        values[Move.INSURE] -= blackjack * float(1 - (capped(net + 1) - capped(net)))
    if Move.SURRENDER in values:
        given_up = payoffs.surrendered * bets
        values[Move.SURRENDER] += blackjack * float(capped(given_up) - given_up) / bets
    if Move.SPLIT in values:  # each of the two hands can lose half
        values |= solve(CappedPayoffs(rules, most_lost / 2), position._replace(moves=(Move.SPLIT,)))[0]
    return values, ends


def bust_chance(position: Position) -> float:
    room = max(21 - sum(values_of(position.rules, position.player)), 0)
    return min(float(_next_card(position)[room:].sum()), 1.0)


def solve(payoffs: Payoffs, position: Position) -> tuple[dict[Move, float], Floats]:
    """Return `move_values` under these `payoffs`, and the chance of each of `dealer_ends`."""
    if Move.INSURE in position.moves:  # half a stake, at 2 to 1
        ends = _ends(position)
        return {Move.INSURE: (3 * _tidy(float(ends[-1])) - 1) / 2, Move.DECLINE: 0.0}, ends
    rules, (cards, dealer, unseen) = position.rules, _read(position)
    payoffs, stake = payoffs.against(dealer), Stake(position.doubles, int(position.free))
    holding = Holding(position.hands > 1, stake, position.spare_bets * stake.bets)
    pair = Pair(position.free, position.spare_bets, position.suits, unseen_suits(position))
    fewest = unseen
    if resplits := resplits_of(position):  # A split's sum takes up to four more pair cards out of the shoe.
        fewest = np.maximum(unseen - payoffs.hands.count(cards[:1] * 2 * resplits), 0)
    if may_run_dry(rules, dealer, fewest, 21 - sum(cards[:1] if Move.SPLIT in position.moves else cards)):
        last = LastCards(payoffs, dealer, unseen, discards(position))
        ends = last.ends()
        nets = last.nets(cards, position.moves, holding, pair)
    else:
        nets, ends = _nets(payoffs, Dealer(rules, dealer, unseen), cards, position, holding, pair)
    blackjack = float(ends[-1])
    # If a dealer's blackjack takes only the first bet, the split hands share that loss.
    shared = blackjack / position.hands if holding.split and rules.original_bets_only else 0.0
    scale = (1 - blackjack * payoffs.peeked or 1) * stake.bets
    values = {move: round((net - shared) / scale, 15) for move, net in nets.items()}  # 1.5 stays 1.5
    values[Move.SURRENDER] = payoffs.surrendered - shared / scale
    return {move: values[move] for move in position.moves}, ends


def _nets(
    payoffs: Payoffs, dealer: Dealer, cards: Values, position: Position, holding: Holding, pair: Pair
) -> tuple[dict[Move, float], Floats]:
    """Return the net of each move but surrender, not yet divided for the peek, and the dealer's ends."""
    rules, moves = position.rules, position.moves
    draws = [split_draws(rules, cards[0], resplits_of(position))] if Move.SPLIT in moves else []
    chances, *split_chances = dealer.solve(Draws(21 - sum(cards)), *draws)
    trees = trees_of(
        Tree(payoffs, chances, cards, holding), flushes(payoffs, pair.unseen_suits, cards, pair.suits)
    )
    nets = {
        move: sum(tree.own_part(net(tree, _ROOT), _ROOT).item() for tree in trees)
        for move, net in _NETS.items()
        if move in moves
    }
    if Move.SPLIT in moves:
        nets[Move.SPLIT] = Split(payoffs, dealer, draws[0], split_chances[0], pair).best(
            first=not holding.split
        )
    return nets, chances.ends[:, 0, 0]


def dealer_odds(position: Position) -> dict[str, float]:
    """Return the chance of each total up to "21", "blackjack" and "bust", if the dealer played out now.

    Once the dealer has peeked, they are the chances given that there is no blackjack. A "22" that pushes
    is listed, and is no bust.
    """
    return _named(position.rules, end_chances(position))


def _named(rules: Rules, ends: Floats) -> dict[str, float]:
    *chances, blackjack = ends.tolist()
    totals = range(rules.dealer_stands_on, 23 if rules.dealer_22 == "push" else 22)
    named = dict(zip(map(str, totals), chances, strict=False))
    named |= {"blackjack": blackjack, "bust": sum(chances[len(named) :])}
    return {name: _tidy(chance) for name, chance in named.items()}


def end_chances(position: Position) -> Floats:
    """Return the chance of each of `dealer_ends`, given what the peek has told."""
    return _after_peek(position, _ends(position))


def _after_peek(position: Position, ends: Floats) -> Floats:
    return np.append(ends[:-1] / (1 - ends[-1] or 1), 0.0) if _peeked(position) else ends


def _ends(position: Position) -> Floats:
    rules = position.rules
    _, dealer, unseen = _read(position)
    if may_run_dry(rules, dealer, unseen, 0):
        return LastCards(payoffs_of(rules), dealer, unseen, discards(position)).ends()
    return Dealer(rules, dealer, unseen).solve(Draws(0))[0].ends[:, 0, 0]


def _tidy(chance: float) -> float:
    """Snap a chance that is within rounding noise of 0 or 1 to that number."""
    return 0.0 if chance < 1e-13 else 1.0 if chance > 1 - 1e-13 else chance


def _read(position: Position) -> tuple[Values, Values, Ints]:
    rules = position.rules
    return (
        values_of(rules, position.player),
        values_of(rules, position.dealer),
        by_value(rules, position.unseen),
    )


def resplits_of(position: Position) -> int:
    """Return how many resplits may follow a split, as far as the table and the chips allow."""
    if Move.SPLIT not in position.moves:
        return 0
    rules, pair = position.rules, position.rules.value(position.player[0])
    allowed = resplits_allowed(rules, pair, position.hands + 1)
    return allowed if rules.splits_free(pair) else min(allowed, max(position.spare_bets - 1, 0))


def _peeked(position: Position) -> bool:
    rules = position.rules
    peeks = rules.hides_a_card and rules.peeks(rules.value(position.dealer[0]))
    return peeks and Move.INSURE not in position.moves


def discards(position: Position) -> Ints:
    """Return the counts of the cards that refill an empty shoe, as far as the position tells."""
    cards, dealer, unseen = _read(position)
    full = full_shoe(position.rules)
    discards: Ints = np.maximum(full - unseen - hands_of(position.rules).count(cards + dealer), 0)
    return discards if discards.any() else full


def _next_card(position: Position) -> Floats:
    """Return the chance of each value as the player's next card, allowing for what the peek has told."""
    rules = position.rules
    _, dealer, unseen = _read(position)
    shoe = unseen.astype(float)
    if rules.hides_a_card and rules.shuffle != "every-card":
        hole = shoe.copy()
        if _peeked(position) and (value := blackjack_card(rules, dealer)):
            hole[value - 1] = 0
        shoe -= hole / max(hole.sum(), 1)
    if shoe.sum() < 0.5:
        shoe = discards(position).astype(float)
    chances: Floats = shoe / shoe.sum()
    return chances
