"""The last step: a full table. The others play by the chart, and nothing is staked or recorded."""

import random
from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from game.modes.course.playbook import Playbook
from game.modes.course.setup import Setup
from game.rules import CHIP, Bet, Move, Position, Round, Shoe
from game.rules.cards import DECK
from game.rules.counting import left_after, reds_after
from game.rules.course import questions
from game.rules.course.questions import Choice, Question
from game.rules.events import Event
from game.rules.ramp import bet_of

_CARDS_A_HAND = 5  # that must be left for each hand and the dealer's, or the shoe is shuffled
_SHUFFLES = 20  # tried in search of a shoe that is worth betting on
_ASKED_EVERY = 2, 4  # rounds
_BETS_IN_HAND = 100  # maximum bets for each seat, so that no double or split lacks chips


@dataclass(frozen=True)
class Shuffled:
    running: float  # not 0 in a changed shoe, or for an unbalanced count


@dataclass(frozen=True)
class Staked:
    chips: int


@dataclass(frozen=True)
class Turned:
    """The turn has passed to this hand."""

    hand: int


@dataclass(frozen=True)
class Cleared:
    in_tray: int


Happening = Event | Shuffled | Staked | Turned | Cleared
Script = Generator[Question | Happening, Choice | None, None]  # a question is sent its answer


def seats_at(setup: Setup) -> int:
    """Return the number of seats. A small shoe has fewer, so that it lasts several rounds."""
    return 3 if setup.shoe_size <= 2 * len(DECK) else 5


class FullTable:
    def __init__(self, setup: Setup, playbook: Playbook, rng: random.Random) -> None:
        self._setup, self._playbook, self._rng = setup, playbook, rng
        self._seats = seats_at(setup)
        self._rules = replace(setup.rules, spots=self._seats, goal=0)
        self._shoe = Shoe(self._rules, rng)
        self._taught = {card.play: card.item for card in playbook.taught(setup.indices_taught)}

    def play(self, rounds: int) -> Script:
        """Play the rounds. The count is asked for at random, after a miss, and before each shuffle."""
        asked_in = self._rng.randint(*_ASKED_EVERY)
        for number in range(rounds):
            if not number or self._spent(len(self._shoe.discards)):
                yield self._shuffle()
            shuffles = self._shoe.shuffles
            played = yield from self._round()
            asked_in -= 1
            seen = [*self._shoe.discards, *played.cards]
            due = asked_in <= 0 or number == rounds - 1 or self._spent(len(seen))
            if due and shuffles == self._shoe.shuffles:
                question = questions.ask_running(self._setup.count.after(seen, self._rules)[0], played.cards)
                asked_in = self._rng.randint(*_ASKED_EVERY) if (yield question) in question.passing else 1
                if self._setup.count.spare_ace:
                    yield questions.ask_aces(seen, played.cards)
            self._shoe.discard(played.cards)
            yield Cleared(len(self._shoe.discards))

    def _spent(self, dealt: int) -> bool:
        size = self._setup.shoe_size
        short = size - dealt < _CARDS_A_HAND * (self._seats + 1)
        return short or self._shoe.needs_shuffle or dealt >= size * self._rules.penetration

    def _shuffle(self) -> Shuffled:
        """Shuffle until the shoe will call for high bets. Most stay at the minimum, and teach nothing."""
        start = self._setup.count.after((), self._rules)[0]
        for _ in range(_SHUFFLES):
            self._shoe.shuffle()
            if self._highest_true_count(start) >= self._setup.ramp.steps[-2][0]:
                break
        return Shuffled(start)

    def _highest_true_count(self, start: float) -> float:
        size = self._setup.shoe_size
        counts = accumulate(map(self._setup.count.tag, reversed(self._shoe.cards)), initial=start)
        return max(
            self._setup.count.true_of(count, size - n) for n, count in enumerate(counts) if not self._spent(n)
        )

    def _round(self) -> Generator[Question | Happening, Choice | None, Round]:
        rules, shuffles, seat = self._rules, self._shoe.shuffles, self._seats // 2
        count, unseen = self._setup.count, left_after(self._shoe.discards, rules)
        running, aces = count.after(self._shoe.discards, rules)[0], unseen[0] if count.spare_ace else None
        units = yield questions.ask_bet(
            rules, count, self._setup.ramp, running, sum(unseen), aces, by_eye=True
        )
        assert isinstance(units, int | float)
        bets = [Bet(bet_of(units if n == seat else 1, rules)) for n in range(self._seats)]
        yield Staked(bets[seat].main)
        played = Round(rules, bets, _BETS_IN_HAND * self._seats * rules.max_bet * CHIP, self._shoe)
        yield from list(played.events)
        while not played.result:
            position = Position.of(played, self._shoe)
            move: Choice | None = self._playbook.look_up(position)[0]
            if played.hand.spot == seat or Move.INSURE not in position.moves:
                yield Turned(played.active)
            if played.hand.spot == seat:
                question = self._ask_play(played, position)
                if shuffles != self._shoe.shuffles:  # a reshuffle in mid-round has reset the count
                    question = question._replace(passing=frozenset(question.choices))
                move = yield question
            assert isinstance(move, Move)
            yield from played.play(move)
        return played

    def _ask_play(self, played: Round, position: Position) -> Question:
        count, reds = self._setup.count, reds_after([*self._shoe.discards, *played.face_up], self._rules)
        running, unseen = count.running(position.unseen, reds), sum(position.unseen)
        on_the_table = self._setup.shoe_size - len(self._shoe.discards) - unseen
        by_eye = questions.counts_by_eye(self._rules, count, running, unseen, on_the_table)
        ask = partial(self._playbook.ask, position, taught=self._taught)
        passing = frozenset(move for true in by_eye for move in ask(true).passing)
        question = ask(questions.whole_count(count, running, unseen))._replace(passing=passing)
        item = self._taught.get(question.deciding, "") if question.deciding else ""
        return question._replace(cards=tuple(played.hand.cards), dealer=tuple(played.dealer.cards), item=item)
