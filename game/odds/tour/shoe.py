"""The odds of one shoe against one hand of the dealer's.

The same cards are out of the shoe for a hand, its swaps and its split, so the dealer is solved once for all.
"""

from functools import cached_property, lru_cache

import numpy as np

from game.odds.dealer import Chances, Dealer, blackjack_card
from game.odds.hands import Floats, by_value, hands_of, total_of, values_of
from game.odds.last_cards import LastCards, may_run_dry
from game.odds.payoffs import Stake, dealer_ends
from game.odds.position import discards, end_chances, resplits_of, solve
from game.odds.removals import Draws
from game.odds.split import Pair, Split, gets_one_card, split_draws
from game.odds.tour.drawing import Drawing, OpenHand
from game.odds.tour.payoffs import TourPayoffs
from game.odds.tree import Holding
from game.rules import Move, Position, Rules
from game.rules.cards import RANKS


class ShoeOdds:
    def __init__(self, rules: Rules, dealer: str, unseen: tuple[int, ...]) -> None:
        self._position = Position(rules, "", dealer, unseen, ())
        self._rules, self._cards, self._unseen = rules, values_of(rules, dealer), by_value(rules, unseen)
        self._dealer = Dealer(rules, self._cards, self._unseen)
        self._room, self._ends, self._no_blackjack = -1, np.zeros(0), 1.0
        self._with_next: dict[str, Floats] = {}
        self._splits: dict[Draws, Chances] = {}

    def drawn(self, room: int) -> Floats:
        """Return the chance of each end but a blackjack, for each draw of up to `room` points."""
        if room > self._room:
            ends = self._dealer.solve(Draws(room))[0].ends[:, 0]
            self._no_blackjack = 1 - ends.item(-1, 0) or 1
            self._ends, self._room = ends[:-1] / self._no_blackjack, room
        return self._ends

    def may_run_dry(self, room: int) -> bool:
        return may_run_dry(self._rules, self._cards, self._unseen, room)

    @cached_property
    def ends(self) -> Floats:
        """The chance of each of `dealer_ends` if the player draws no card, given the peek."""
        return end_chances(self._position) if self.may_run_dry(0) else np.append(self.drawn(0)[:, 0], 0)

    def ends_with_next(self, card: str) -> Floats:
        """Return `ends` for a dealer whose first draw, if there is one, is this card."""
        if card not in self._with_next:
            by_hole = [chance * self._ends_of(hole, card) for hole, chance in self._holes()]
            self._with_next[card] = np.sum(by_hole, axis=0)
        return self._with_next[card]

    def _holes(self) -> list[tuple[str, float]]:
        if len(self._cards) > 1:
            return [("", 1.0)]
        barred = blackjack_card(self._rules, self._cards)  # The dealer has peeked.
        holes = {RANKS[at]: n for at, n in enumerate(self._unseen.tolist()) if n and at + 1 != barred}
        return [(rank, count / sum(holes.values())) for rank, count in holes.items()]

    def _ends_of(self, hole: str, card: str) -> Floats:
        rules, dealer = self._rules, self._position.dealer + hole
        dealer += card * rules.dealer_draws(*total_of(rules, values_of(rules, dealer)))
        total, soft = total_of(rules, values_of(rules, dealer))
        if not rules.dealer_draws(total, soft):
            ends = dealer_ends(rules)
            return np.equal(ends, min(total, ends[-2])).astype(float)
        counts = [*self._unseen.tolist(), 0, 0, 0]  # The tens stand in for the picture cards.
        unseen = tuple(count - (rank == hole) for rank, count in zip(RANKS, counts, strict=True))
        return end_chances(self._position._replace(dealer=dealer, unseen=unseen))

    def values(self, payoffs: TourPayoffs, position: Position) -> dict[Move, float]:
        """Return what each of the position's moves is worth."""
        hand, moves = open_hand(position), position.moves
        if self.may_run_dry(room_of(position)):
            return solve(payoffs, position)[0]
        values: dict[Move, float] = {}
        if Move.HIT in moves or Move.DOUBLE in moves:
            drawing = Drawing(payoffs, hand, self.drawn(hand.room))
        for move in moves:
            if move is Move.STAND:
                values[move] = float(self.ends @ payoffs.ended(hand.cards, hand.split, Stake(0, hand.free)))
            elif move is Move.SPLIT:
                values[move] = self._split(payoffs, position)
            elif move is Move.SURRENDER:
                values[move] = payoffs.surrendered
            else:
                values[move] = float(drawing.hit() if move is Move.HIT else drawing.double())
        return values

    def split_hand(self, payoffs: TourPayoffs, position: Position) -> Floats:
        """Return the worth of a split hand of one card, which is not split again."""
        hand = open_hand(position)
        if not self.may_run_dry(hand.room):
            return Drawing(payoffs, hand, self.drawn(hand.room)).hit()
        last = LastCards(payoffs, self._cards, self._unseen, discards(position))
        holding = Holding(True, Stake(0, hand.free), position.spare_bets, hand.one_card)
        no_blackjack = 1 - last.ends()[-1] or 1
        return np.array(last.nets(hand.cards, (Move.HIT,), holding, Pair())[Move.HIT] / no_blackjack)

    def _split(self, payoffs: TourPayoffs, position: Position) -> float:
        first, second = split_hands(position)
        if resplits_of(position) or first.spare_bets == 1:
            return self._linked_split(payoffs, position)
        worth = float(self.split_hand(payoffs, first))
        return worth + (worth if first == second else float(self.split_hand(payoffs, second)))

    def _linked_split(self, payoffs: TourPayoffs, position: Position) -> float:
        """Value a split whose hands bear on each other, by resplits or by chips for only one double."""
        rules, pair, resplits = self._rules, self._rules.value(position.player[0]), resplits_of(position)
        fewest = np.maximum(self._unseen - hands_of(rules).count((pair,) * 2 * resplits), 0)
        if may_run_dry(rules, self._cards, fewest, 21 - pair):
            return solve(payoffs, position._replace(moves=(Move.SPLIT,)))[0][Move.SPLIT]
        if (draws := split_draws(rules, pair, resplits)) not in self._splits:
            self._splits[draws] = self._dealer.solve(draws)[0]
        chances = self._splits[draws]
        split = Split(payoffs, self._dealer, draws, chances, Pair(position.free, position.spare_bets))
        return split.best() / (1 - chances.ends.item(-1, 0, 0) or 1)


_shoe_odds = lru_cache(maxsize=2)(ShoeOdds)  # The choice after a swap has the same shoe.


def odds_of(position: Position) -> ShoeOdds:
    return _shoe_odds(position.rules, position.dealer, position.unseen)


def open_hand(position: Position) -> OpenHand:
    cards = values_of(position.rules, position.player)
    one_card = len(cards) == 1 and gets_one_card(position.rules, cards[0])
    return OpenHand(
        tuple(sorted(cards)), position.hands > 1, position.free, position.spare_bets > 0, one_card
    )


def room_of(position: Position) -> int:
    """Return the most points that any one hand can draw after the position's moves."""
    if position.moves in ((), (Move.STAND,)):
        return 0
    cards = position.player[:1] if Move.SPLIT in position.moves else position.player
    return 21 - sum(map(position.rules.value, cards))


def split_hands(position: Position) -> tuple[Position, Position]:
    """Return the two hands of one card that a split makes."""
    pair = position.player[0]
    free = position.rules.splits_free(position.rules.value(pair))
    first = position._replace(
        player=pair, hands=position.hands + 1, spare_bets=position.spare_bets - (not free)
    )
    return first, first._replace(free=free)
