"""Walks every order of a tiny shoe through the real `TourRound`, to check the judge."""

from collections import defaultdict
from dataclasses import replace

from game.rules import CHIP, Bet, Position, Stack
from game.rules.cards import RANKS
from game.rules.tour.question import Question
from game.rules.tour.round import TourRound
from game.rules.tricks import ACTIONS
from tests.odds.walk import SPADES, EveryOrder, QuietRound, draws, state_of

LARGE_BET = 10**8  # Rounding its take up to a chip changes no figure that the tests can see.


class WalkedRound(TourRound):
    _tell, going_on_with = QuietRound._tell, QuietRound.going_on_with

    def _settle_hand(self, index, hand, dealer):
        """The real settlement, which is slow, is asked once about each hand against each total."""
        asked = index, dealer, self.swapped, hand.from_split, *state_of(hand)
        if asked not in self.settled:
            self.settled[asked] = super()._settle_hand(index, hand, dealer)
        return self.settled[asked]


class TourWalk:
    """`dealt` is every rank so far, with ? for a hidden hole card. `shoe` is the ranks that are unseen.

    With `needed` chips, a round is worth 1 if it takes so many from the bank, and otherwise 0.
    """

    discards = ""

    def __init__(self, rules, terms, dealt, actions, shoe, *, bet=LARGE_BET, needed=0, stakes=20):
        self.rules, self.terms = replace(rules, min_bet=bet, max_bet=bet), terms
        self.bet, self.needed, self.stakes, self._known, self._settled = bet, needed, stakes, {}, {}
        holes = draws(shoe, False) if "?" in dealt else [(1.0, dealt[3], shoe)]
        self.worlds = [
            (chance, self._played(dealt.replace("?", hole), actions), left)
            for chance, hole, left in holes
            if {rules.value(hole), rules.value(dealt[1])} != {1, 10}
        ]
        self.round = self.worlds[0][1]
        self.unseen = shoe + dealt[3] * self.round.hole_seen

    def _played(self, dealt, actions):
        bankroll, shoe = self.stakes * self.bet * CHIP, Stack(map(SPADES.get, dealt))
        played = object.__new__(WalkedRound)
        played.settled = self._settled
        played.__init__(self.rules, [Bet(self.bet)], bankroll, shoe, self.terms)
        for action in actions.split():
            played.act(ACTIONS[action])
        return played

    @property
    def question(self):
        played, unseen = self.round, tuple(map(self.unseen.count, RANKS))
        cards = played.hand.ranks, played.dealer.ranks, unseen
        spare = played.free // played.hand.stake
        position = Position(self.rules, *cards, played.legal_moves, len(played.hands), spare)
        return Question.of(position._replace(free=played.hand.free_stake > 0), played, self.needed)

    def draw(self, chance, dealt, left):
        return [(chance * share, dealt + rank, rest) for share, rank, rest in draws(left, False)]

    def values(self):
        """What the whole round is worth after each move, with the best play from there on."""
        weight = sum(chance for chance, _round, _left in self.worlds)
        return {move: self._after(self.worlds, move) / weight for move in self.round.legal_moves}

    def _worth(self, played):
        from_bank = played.take - played.lost * self.terms.refill
        if self.needed:
            return float(from_bank >= self.needed)
        counted = played.counted if self.terms.counts or self.terms.swap_count else 0
        return (from_bank - played.lost) / self.bet + float(counted)

    def _after(self, worlds, move):
        total, asked = 0.0, defaultdict(list)
        for chance, before, left in worlds:
            for shoe in EveryOrder(self, chance, left):
                played = before.going_on_with(shoe)
                played.act(move)
                if played.result:
                    total += shoe.chance * self._worth(played)
                else:
                    asked[tuple(played.cards[4:])].append((shoe.chance, played, shoe.left))
        return total + sum(map(self._played_on, asked.values()))

    def _played_on(self, alike):
        """These worlds differ only in the hole card, so the player makes the same move in each."""
        weight, played = sum(chance for chance, _round, _left in alike), alike[0][1]
        hands = tuple(map(state_of, played.hands))
        hidden = frozenset((round(chance / weight, 13), each.hole, left) for chance, each, left in alike)
        state = hands, played.active, played.swapped, played.next_card, hidden
        if state not in self._known:
            self._known[state] = max(self._after(alike, move) for move in played.legal_moves) / weight
        return self._known[state] * weight
