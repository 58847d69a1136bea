"""Plays one round in each of many shoes at once. Each array has an entry for each shoe that is dealt from."""

from collections.abc import Iterator

import numpy as np

from game.analysis.fast.shoes import Shoes
from game.analysis.fast.states import MOVES, PLAYS, Flags, Ints
from game.analysis.fast.tables import FARTHEST, Tables
from game.analysis.simulation import play_seated
from game.rules import Move
from game.rules.cards import DECK

_CARDS = len(DECK)
_HIT, _SPLIT, _INSURE = map(MOVES.index, (Move.HIT, Move.SPLIT, Move.INSURE))


class Spot:
    """The hands of one seat: a first hand in every shoe, and in a few shoes those that splits have made."""

    def __init__(self, first: Ints, *, is_player: bool) -> None:
        self.first, self.is_player = first, is_player
        self.later: list[tuple[Ints, Ints]] = []  # some shoes, and the state of one more hand in each
        self.splits: list[tuple[Ints, Ints]] = []  # the same for the hands that wait for their turn

    def has(self, flags: Flags) -> Flags:
        """Tell for each shoe whether any hand here is in a flagged state."""
        found = flags.take(self.first)
        for shoes, states in self.later:
            found[shoes] |= flags.take(states)
        return found


class Rounds:
    """Once it is made, the rounds are played: see `steps`, `nets`, and `places` for each shoe's next card."""

    def __init__(self, tables: Tables, shoes: Shoes, starts: Ints) -> None:
        self._tables, self._shoes = tables, shoes
        tenths = shoes.for_bets.tenths(starts) if tables.sitting.steps else np.zeros_like(starts)
        self.steps: Ints = tables.steps.take(tenths + FARTHEST, mode="clip")
        self._deal(starts)
        self._offer_insurance()
        for spot in self._spots:
            self._play_spot(spot)
        self._play_dealer()
        self._settle()
        self._replay_unusual(starts)

    def _deal(self, starts: Ints) -> None:
        tables, shoes = self._tables, self._shoes
        rules, others = tables.sitting.rules, tables.sitting.others
        seats = others + rules.least_bets
        *cards, last = (shoes.cards(starts + depth * shoes.width) for depth in range(2 * seats + 2))
        self.places: Ints = starts + (len(cards) + (rules.hole_card != "none")) * shoes.width
        self._hidden = shoes.for_plays.tags.take(last) if rules.hides_a_card else None
        self._opening = cards[seats] * _CARDS + last
        self._dealer = tables.dealer.opened.take(self._opening)
        self._plays_on = tables.dealer.plays_on.take(self._opening)
        dealt: list[Ints] = [cards[n] * _CARDS + cards[seats + 1 + n] for n in range(seats)]
        if tables.strategy.switching is not None:
            switched: list[Ints] = [(_CARDS + cards[n]) * _CARDS + cards[4 - n] for n in range(seats)]
            dealt = self._switch(tables.strategy.switching, dealt, switched)
        self._spots = [
            Spot(tables.hands.dealt.take(two), is_player=n >= others) for n, two in enumerate(dealt)
        ]

    def _switch(self, points: Ints, kept: list[Ints], switched: list[Ints]) -> list[Ints]:
        """Return the two hands that have more points. Each hand is its place in `HandStates.dealt`."""
        column = self._tables.dealer.columns.take(self._opening) * (2 * _CARDS * _CARDS)
        before, after = (
            points.take(column + one) + points.take(column + two) for one, two in (kept, switched)
        )
        switches = (after > before) & self._plays_on
        return [np.where(switches, new, old) for new, old in zip(switched, kept, strict=True)]

    def _moves_by_count(self, rows: Ints | int, shoes: Ints, places: Ints) -> Ints:
        strategy, hidden = self._tables.strategy, self._hidden
        tenths = self._shoes.for_plays.tenths(places, None if hidden is None else hidden.take(shoes))
        within = np.minimum(np.maximum(tenths, strategy.lowest), strategy.highest)
        return strategy.by_count.take(rows + within).astype(np.intp)

    def _offer_insurance(self) -> None:
        offered = np.flatnonzero(self._tables.dealer.offers_insurance.take(self._opening))
        moves = self._moves_by_count(self._tables.strategy.insurance, offered, self.places.take(offered))
        self._insured = offered[moves == _INSURE]

    def _play_spot(self, spot: Spot) -> None:
        """Play each shoe's first hand. Then play the hands that splits have made, the last made first."""
        hands = self._tables.hands
        self._columns = self._tables.dealer.columns.take(self._opening)
        self._hands = np.ones(len(spot.first), np.int8)
        self._play_hands(spot, np.flatnonzero(hands.asked.take(spot.first) & self._plays_on), spot.first)
        while spot.splits:
            shoes, states = _last_of_each_shoe(spot)
            places = self.places.take(shoes)
            dealt = hands.after.take((states * PLAYS + _HIT) * _CARDS + self._shoes.cards(places))
            self.places[shoes] = places + self._shoes.width
            current = np.empty_like(spot.first)
            current[shoes] = dealt
            self._play_hands(spot, shoes[hands.asked.take(dealt)], current)
            spot.later.append((shoes, current.take(shoes)))

    def _play_hands(self, spot: Spot, shoes: Ints, current: Ints) -> None:
        """Play one hand in each of these shoes to its end. `current` holds their states, and is changed."""
        hands, strategy = self._tables.hands, self._tables.strategy
        states, places = current.take(shoes), self.places.take(shoes)
        strides = hands.draws * self._shoes.width
        while len(shoes):
            situations = states * (2 * strategy.columns) + self._columns.take(shoes)
            if spot.is_player and strategy.counts:
                moves = self._moves_by_count(strategy.rows.take(situations), shoes, places)
            else:
                moves = strategy.book.take(situations)
            if len(splits := (moves == _SPLIT).nonzero()[0]):
                self._split(spot, shoes.take(splits), states.take(splits))
            states = hands.after.take((states * PLAYS + moves) * _CARDS + self._shoes.cards(places))
            states, places = states.astype(np.intp), places + strides.take(moves)
            current[shoes], self.places[shoes] = states, places
            asked = hands.asked.take(states).nonzero()[0]
            shoes, states, places = shoes.take(asked), states.take(asked), places.take(asked)

    def _split(self, spot: Spot, shoes: Ints, states: Ints) -> None:
        spot.splits.append((shoes, self._tables.hands.split_off.take(states)))
        self._hands[shoes] += 1
        full = shoes[self._hands.take(shoes) == self._tables.sitting.rules.max_hands]
        self._columns[full] += self._tables.strategy.columns

    def _anywhere(self, flags: Flags) -> Flags:
        found: Flags = np.logical_or.reduce([spot.has(flags) for spot in self._spots])
        return found

    def _play_dealer(self) -> None:
        """Draw while a hand waits to be compared. Otherwise draw one card if a blackjack would matter."""
        dealer, self._compared = self._tables.dealer, self._anywhere(self._tables.compared)
        self._could_make_blackjack = dealer.may_make_blackjack.take(self._dealer)
        if self._could_make_blackjack.any():
            matters = self._anywhere(self._tables.waits_for_blackjack)
            matters[self._insured] = True
            self._draw_for_dealer(np.flatnonzero(self._could_make_blackjack & matters & ~self._compared))
        shoes = np.flatnonzero(self._compared & dealer.draws.take(self._dealer))
        while len(shoes):
            shoes = shoes.take(dealer.draws.take(self._draw_for_dealer(shoes)).nonzero()[0])

    def _draw_for_dealer(self, shoes: Ints) -> Ints:
        places = self.places.take(shoes)
        states = self._tables.dealer.after.take(self._dealer.take(shoes) * _CARDS + self._shoes.cards(places))
        self._dealer[shoes], self.places[shoes] = states, places + self._shoes.width
        return states

    def _settle(self) -> None:
        payoffs, insured = self._tables.payoffs, self._insured
        ends = payoffs.ends.take(self._dealer)
        self.nets: Ints = np.zeros_like(ends)
        for spot in self._spots[self._tables.sitting.others :]:
            self.nets += payoffs.nets.take(payoffs.rates.take(spot.first * payoffs.width + ends) + self.steps)
            for shoes, states in spot.later:
                rates = payoffs.rates.take(states * payoffs.width + ends.take(shoes))
                self.nets[shoes] += payoffs.nets.take(rates + self.steps.take(shoes))
        blackjack = self._tables.dealer.blackjack.take(self._dealer.take(insured))
        self.nets[insured] += payoffs.insurance[blackjack.astype(np.intp), self.steps.take(insured)]

    def _replay_unusual(self, starts: Ints) -> None:
        """Let the real `Round` play again each round in which more than the tables' rules act.

        Those are a shoe that runs dry, and `original_bets_only` on a stake that a split or a double raised.
        """
        tables, shoes = self._tables, self._shoes
        unusual = self.places > shoes.end
        if tables.sitting.rules.original_bets_only:
            decides = tables.dealer.blackjack.take(self._dealer) | (
                self._could_make_blackjack & ~self._compared
            )
            unusual |= decides & self._anywhere(tables.raised)
        for number in np.flatnonzero(unusual):
            shoes.cards(self.places[number : number + 1])  # The real round may take one card more.
            shoe, start = shoes.real(int(starts[number])), starts[number]
            self.nets[number], cards = play_seated(
                tables.sitting, tables.sitting.counter(), shoe, self.steps[number]
            )
            self.places[number] = start + len(cards) * shoes.width


def _last_of_each_shoe(spot: Spot) -> tuple[Ints, Ints]:
    """Take from the waiting hands the one that each shoe made last. Return the shoes and the states."""
    shoes, states = (np.concatenate(each) for each in zip(*spot.splits, strict=True))
    taken = len(shoes) - 1 - np.unique(shoes[::-1], return_index=True)[1]
    rest = np.ones(len(shoes), np.bool_)
    rest[taken] = False
    spot.splits = [(shoes[rest], states[rest])] if len(taken) < len(shoes) else []
    return shoes.take(taken), states.take(taken)


def to_the_cut_card(tables: Tables, shoes: Shoes) -> Iterator[tuple[Ints, Rounds]]:
    """Deal every shoe until it needs a shuffle. Yield each round, with the places that it began at."""
    starts: Ints = np.arange(shoes.width)
    while len(starts):
        rounds = Rounds(tables, shoes, starts)
        yield starts, rounds
        starts = rounds.places[rounds.places < shoes.cut]
