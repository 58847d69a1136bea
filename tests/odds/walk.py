"""Walks every order of a tiny shoe through a real round."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

from game.odds import move_values
from game.rules import CHIP, Bet, Card, Move, Position, Stack, make_rules
from game.rules.cards import RANKS
from game.rules.position import count_suits
from game.rules.settlement import settle_hand
from game.rules.tricks import TrickRound

BET = 10
SPADES = {rank: Card(rank + "S") for rank in RANKS}
# A card is one character: its rank for a spade, or a small letter for a heart.
CARDS = SPADES | {"f": Card("6H"), "g": Card("7H"), "h": Card("8H")}
LETTERS = {card: letter for letter, card in CARDS.items()}


class QuietRound(TrickRound):
    """Nothing here reads the events, which take a quarter of the time."""

    def _tell(self, *_):
        pass

    def going_on_with(self, shoe):
        """A copy that leaves this round as it is."""
        other = _copy(self)
        other.cards, other.actions, other.events, other.shoe = self.cards[:], self.actions[:], [], shoe
        other.dealer, *other.hands = copies = [_copy(hand) for hand in (self.dealer, *self.hands)]
        for hand in copies:
            hand.cards = hand.cards[:]
        return other


def _copy(thing):
    other = object.__new__(type(thing))  # several times quicker than `copy.copy`
    other.__dict__ = thing.__dict__.copy()
    return other


@cache
def draws(left, replaced):
    """Each rank that may come, with its chance and the ranks left after it."""
    assert left, "the shoe is too small for this walk"
    rests = {rank: left if replaced else left.replace(rank, "", 1) for rank in sorted(set(left))}
    return [(left.count(rank) / len(left), rank, rest) for rank, rest in rests.items()]


class EveryOrder:
    """A shoe that deals another order each time that it is iterated, until it has dealt them all."""

    def __init__(self, walk, chance, left):
        self._walk, self._untried = walk, [(chance, "", left)]

    def __iter__(self):
        while self._untried:
            self.chance, self._order, self.left = self._untried.pop()
            self._drawn = 0
            yield self

    def draw(self):
        if self._drawn == len(self._order):
            self._untried += self._walk.draw(self.chance, self._order, self.left or self._walk.discards)
            self.chance, self._order, self.left = self._untried.pop()
        self._drawn += 1
        return CARDS[self._order[self._drawn - 1]]


def state_of(hand):
    return hand.stake, hand.free_stake, hand.doubled, hand.outcome, hand.cards[0], *sorted(hand.cards)


def settling_once():
    """The real `settle_hand` for one table, asked once about each hand against each total."""
    known = {}

    def settle(rules, index, hand, dealer):
        asked = index, dealer, hand.from_split, *state_of(hand)
        if asked not in known:
            known[asked] = settle_hand(rules, index, hand, dealer)
        return known[asked]

    return settle


@cache
def best_move(position):
    values = move_values(position)
    return max(values, key=values.get)


class Walk:
    """A world is a chance, the ranks dealt so far and the ranks left. The player cannot tell holes apart."""

    def __init__(self, keys, player, dealer, shoe, stakes=20, discards="", *, other="", doubles=0):
        """`other` is a second hand, which may switch. The player's last `doubles` cards came by doubling."""
        self.rules, self.discards = make_rules(keys), discards
        if discards:
            self.rules = replace(
                self.rules, shoe=tuple((r, (player + dealer + shoe + discards).count(r)) for r in RANKS)
            )
        self.shoe, self.bankroll = shoe, stakes * BET * CHIP
        self.actions = [Move.HIT] * (len(player) - 2 - doubles) + [Move.DOUBLE] * doubles
        worlds = [(1.0, player[0] + other[:1] + dealer[0] + player[1] + other[1:] + dealer[1:], shoe)]
        self._hole_at = len(worlds[0][1])
        if self.rules.hides_a_card:
            worlds = self.draw(*worlds[0])
        self.worlds = [(chance, dealt + player[2:], left) for chance, dealt, left in worlds]
        if dealer == "A" and self.rules.insurance:
            self.insurable = self.worlds
            self.actions[:0] = [Move.DECLINE] * self.rules.least_bets
        up = self.rules.value(dealer[0])
        if self.rules.hides_a_card and self.rules.peeks(up) and self.rules.blackjack == "both":
            self.worlds = [
                w for w in self.worlds if {up, self.rules.values[CARDS[w[1][self._hole_at]]]} != {1, 10}
            ]
        self.round = self.replay(self.worlds[0][1], self.actions)
        self.position = self.seen(self.round, shoe)

    def seen(self, played, shoe):
        cards, rules = [CARDS[letter] for letter in shoe], self.rules
        return Position.of(played, SimpleNamespace(cards=[]))._replace(
            unseen=tuple(sum(card.rank == rank for card in cards) for rank in RANKS),
            most_lost=None,
            unseen_suits=count_suits(rules, cards) if rules.suits_matter else (),
        )

    def draw(self, chance, dealt, left):
        replaced = self.rules.shuffle == "every-card"
        return [(chance * share, dealt + rank, rest) for share, rank, rest in draws(left, replaced)]

    def replay(self, dealt, actions):
        played = QuietRound(
            self.rules, [Bet(BET)] * self.rules.least_bets, self.bankroll, Stack(map(CARDS.get, dealt))
        )
        for move in actions:
            played.act(move)
        return played

    def worth(self, net):
        return net

    def net(self, worlds, actions, policy):
        """Of the last action, and of `policy` or else the best play after it, weighted by the chances."""
        *before, move = actions
        rounds = [(chance, self.replay(dealt, before), left) for chance, dealt, left in worlds]
        with patch("game.rules.settlement.settle_hand", settling_once()):
            return self._after(rounds, move, policy, {})

    def _after(self, rounds, move, policy, known):
        total, asked = 0.0, defaultdict(list)
        for chance, before, left in rounds:
            for shoe in EveryOrder(self, chance, left):
                played = before.going_on_with(shoe)
                played.act(move)
                if played.result:
                    total += shoe.chance * self.worth(played.result.net / (BET * CHIP))
                else:
                    visible = [
                        card for at, card in enumerate(played.cards) if at != self._hole_at or not played.hole
                    ]
                    asked[tuple(visible)].append((shoe.chance, played, shoe.left))
        return total + sum(self._played_on(alike, policy, known) for alike in asked.values())

    def _played_on(self, alike, policy, known):
        """Orders that bring the same hands, holes and cards left are walked on only once."""
        weight, played = sum(chance for chance, _, _ in alike), alike[0][1]
        hands = tuple(map(state_of, played.hands))
        hidden = frozenset((round(chance / weight, 13), each.hole, left) for chance, each, left in alike)
        state = hands, played.active, played.next_card, hidden
        if state not in known:
            moves = [policy(played)] if policy else played.legal_moves
            known[state] = max(self._after(alike, move, policy, known) for move in moves) / weight
        return known[state] * weight

    def value(self, move, policy=None):
        return self.net(self.worlds, [*self.actions, move], policy) / sum(world[0] for world in self.worlds)

    def by_own_cards(self, played):
        """The best move for a split hand that knows of the other pair card, but not of that hand's draws."""
        shoe = self.shoe
        for card in played.hand.cards[1 + self.rules.switch :] if self.rules.shuffle != "every-card" else ():
            shoe = shoe.replace(LETTERS[card], "", 1)
        return best_move(self.seen(played, shoe))
