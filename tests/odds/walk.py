"""Walks every order of a tiny shoe through a real round."""

from collections import defaultdict
from dataclasses import replace

from game.odds import advise
from game.odds.hands import values_of
from game.rules import CHIP, Bet, Card, IncompleteError, Move, Position, Stack, make_rules
from game.rules.cards import RANKS
from game.rules.tricks import TrickRound

BET = 10


class QuietRound(TrickRound):
    """Nothing here reads the events, which take a quarter of the time."""

    def _tell(self, *_):
        pass


class Walk:
    """A world is a chance, the ranks dealt so far and the ranks left. The player cannot tell holes apart."""

    def __init__(self, keys, player, dealer, shoe, stakes=20, discards=""):
        self.rules, self.discards = make_rules(keys), discards
        if discards:
            self.rules = replace(
                self.rules, shoe=tuple((r, (player + dealer + shoe + discards).count(r)) for r in RANKS)
            )
        self.shoe, self.bankroll = shoe, stakes * BET * CHIP
        self.actions = [Move.HIT] * (len(player) - 2)
        worlds = [(1.0, player[0] + dealer[0] + player[1] + dealer[1:], shoe)]
        if self.rules.hole_card == "face-down":
            worlds = list(self.draw(*worlds[0]))
        self.worlds = [(chance, dealt + player[2:], left) for chance, dealt, left in worlds]
        if dealer == "A" and self.rules.insurance:
            self.insurable = self.worlds
            self.actions.insert(0, Move.DECLINE)
        if self.rules.hole_card == "face-down" and self.rules.blackjack == "both":
            self.worlds = [w for w in self.worlds if sorted(values_of(self.rules, w[1][1:4:2])) != [1, 10]]
        self.round = self.replay(self.worlds[0][1], self.actions)
        self.position = self.seen(self.round, shoe)

    def seen(self, played, shoe):
        hand, dealer = ("".join(card.rank for card in each.cards) for each in (played.hand, played.dealer))
        unseen = tuple(map(shoe.count, RANKS))
        spare = played.free // played.hand.stake
        return Position(self.rules, hand, dealer, unseen, played.legal_moves, len(played.hands), spare)

    def draw(self, chance, dealt, left):
        for rank in sorted(set(left)):
            rest = left if self.rules.shuffle == "every-card" else left.replace(rank, "", 1)
            yield chance * left.count(rank) / len(left), dealt + rank, rest

    def replay(self, dealt, actions):
        played = QuietRound(self.rules, [Bet(BET)], self.bankroll, Stack(Card(rank + "S") for rank in dealt))
        for move in actions:
            played.act(move)
        return played

    def worth(self, net):
        return net

    def net(self, worlds, actions, policy):
        total, asked, rounds, worlds = 0.0, defaultdict(list), {}, list(worlds)
        while worlds:
            chance, dealt, left = world = worlds.pop()
            try:
                played = self.replay(dealt, actions)
            except IncompleteError:
                assert left or self.discards, "the shoe is too small for this walk"
                worlds += self.draw(chance, dealt, left or self.discards)
                continue
            if played.result:
                total += chance * self.worth(played.result.net / (BET * CHIP))
            else:
                visible = dealt[:3] + dealt[4:] if played.hole else dealt
                asked[visible].append(world)
                rounds[visible] = played
        for visible, alike in asked.items():
            moves = [policy(rounds[visible])] if policy else rounds[visible].legal_moves
            total += max(self.net(alike, [*actions, move], policy) for move in moves)
        return total

    def value(self, move, policy=None):
        return self.net(self.worlds, [*self.actions, move], policy) / sum(world[0] for world in self.worlds)

    def by_own_cards(self, played):
        """The best move for a split hand that knows of the other pair card, but not of that hand's draws."""
        shoe = self.shoe
        for card in played.hand.cards[1:] if self.rules.shuffle != "every-card" else ():
            shoe = shoe.replace(card.rank, "", 1)
        return advise(self.seen(played, shoe)).best
