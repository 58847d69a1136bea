"""Quick hands with nothing at stake, dealt to teach a table's chart."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, product
from typing import NamedTuple, Self

from game.analysis.coach import Coach
from game.modes import saved as saving
from game.modes.game import Game
from game.modes.saved import Saved
from game.rules import CHIP, Bet, Card, Move, Position, Rules
from game.rules.cards import RANKS
from game.rules.events import Event
from game.rules.keys import MAX_CHIPS
from game.rules.position import Cell, Verdict
from game.rules.tricks import TrickRound
from game.store import Store
from game.worker import Worker

MISSED, SEEN, MASTERED = "missed", "seen", "mastered"

_CLOSE = 0.1  # of a bet between the best two moves: a closer call takes two right answers to master
_PULL = {MISSED: 30, SEEN: 2, None: 1, MASTERED: 0.1}  # on how often a cell is dealt
_STAKES = 10  # in hand, which pays for every split and double
_WORKER = Worker()


class Lesson(NamedTuple):
    """One cell of the chart, and the ranks that bring it up."""

    code: str
    margin: float
    deals: list[tuple[str, str]]  # the player's, and what the dealer shows


def plan_lessons(rules: Rules) -> dict[Cell, Lesson]:
    """Every cell in which a player can be asked, and that the table's shoe can deal."""
    from game.odds import basic_chart, chart_cell

    ranks = RANKS[:10] if rules.soft_aces else RANKS
    twos = ["".join(two) for two in combinations_with_replacement(ranks, 2)]
    hands: dict[tuple[str, str], list[str]] = {}
    for hand in twos:
        moves = (Move.SPLIT,) if hand[0] == hand[1] and rules.max_hands > 1 else ()
        if cell := chart_cell(Position(rules, hand, "2", (), moves)):
            hands.setdefault(cell[:2], []).append(hand)
    hands.setdefault(("hard", "20"), ["TT"])
    dealers: dict[str, list[str]] = {}
    for dealer in twos if rules.hole_card == "face-up" else ranks:
        if cell := chart_cell(Position(rules, "T6", dealer, (), ())):
            dealers.setdefault(cell[2], []).append(dealer)
    chart = basic_chart(rules)
    stock = Counter(rules.values[card] for card in rules.full_shoe)
    lessons = {}
    for cell, gap in chart.margins.items():
        openings = product(hands.get(cell[:2], []), dealers[cell[2]])
        if deals := [deal for deal in openings if _can_deal(rules, stock, *deal)]:
            lessons[cell] = Lesson(chart.code(cell), gap, deals)
    return lessons


def _can_deal(rules: Rules, stock: Counter[int], hand: str, shown: str) -> bool:
    needed = Counter(map(rules.value, hand + shown))
    if any(stock[value] < count for value, count in needed.items()):
        return False
    barred = _barred_hole(rules, shown)
    return any(count > needed[value] for value, count in stock.items() if value != barred)


def _barred_hole(rules: Rules, shown: str) -> int | None:
    """The hole card that would make a blackjack, and so end the lesson."""
    peeks = rules.hole_card == "face-down" and rules.blackjack == "both"
    return {"A": 10, "T": 1}.get(shown) if peeks else None


def _streak_after(streak: int, verdicts: Sequence[Verdict]) -> int:
    for verdict in verdicts:
        streak = streak + (not verdict.aided) if verdict.good else 0
    return streak


class Practice(Game):
    """Wait for `ready`, then `deal(stake)`, `play` and `close_round` as in any game."""

    mode = "practice"

    def __init__(
        self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> None:
        bet = min(rules.min_bet, MAX_CHIPS // _STAKES)
        chips = max(rules.bankroll, _STAKES * bet)
        rules = replace(rules, spots=1, side_bets=False, insurance=False, goal=0, min_bet=bet, bankroll=chips)
        super().__init__(key, rules, store, coach, rng)
        self.stake: tuple[Bet, ...] = (Bet(bet),)
        self._lessons = _WORKER.submit(lambda: plan_lessons(rules))
        self._marks: dict[Cell, str] = {}
        self._last: Cell | None = None
        self._streak = 0  # before the open round

    @classmethod
    def sit(
        cls, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> Self:
        """With what the player has mastered at this table, and the hand that was left open."""
        new = partial(cls, key, rules, store, coach, rng)
        return saving.load(store, cls.slot_of(key), lambda saved: new()._going_on_from(saved)) or new()

    def _going_on_from(self, saved: Saved) -> Self:
        self._marks = {(section, row, column): mark for section, row, column, mark in saved["marks"]}
        if not set(self._marks.values()) <= {MISSED, SEEN, MASTERED}:
            raise ValueError("no such mark")
        if saved["round"]:
            self._restore(saved)
        return self

    @classmethod
    def slot_of(cls, key: str) -> str:
        return f"practice:{key}"

    @property
    def ready(self) -> bool:
        """Whether `deal` can run without waiting for the chart."""
        return self._lessons.done()

    @property
    def judged(self) -> bool:
        return self.ready and super().judged

    @property
    def needs_shuffle(self) -> bool:
        """Every hand gets a fresh shoe, so there is no shuffle to show."""
        return False

    def mastery(self) -> dict[Cell, str]:
        """The cells that were answered unaided."""
        return dict(self._marks)

    @property
    def progress(self) -> tuple[int, int]:
        """The cells that are mastered, and those that can occur. Both are 0 until `ready`."""
        cells = self._lessons.result() if self.ready else {}
        return sum(self._marks.get(cell) == MASTERED for cell in cells), len(cells)

    @property
    def streak(self) -> int:
        """The unaided good moves in a row, as of the verdicts that are in."""
        return _streak_after(self._streak, self.verdicts_so_far)

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        lessons = self._lessons.result()
        self.shuffle()
        # A strange shoe may have one lesson, or none.
        if cells := [cell for cell in lessons if cell != self._last] or list(lessons):
            weights = [_PULL[self._marks.get(cell)] / (lessons[cell].margin + _CLOSE) for cell in cells]
            self._last = self.shoe.rng.choices(cells, weights)[0]
            self.shoe.stack(self._opening(lessons[self._last]))
        return super().deal(bets)

    def _opening(self, lesson: Lesson) -> list[Card]:
        """In the order of the deal."""
        rng, rules = self.shoe.rng, self.rules
        pool = list(rules.full_shoe)

        def take(values: set[int]) -> Card:
            card = rng.choice([card for card in pool if rules.values[card] in values])
            pool.remove(card)
            return card

        hand, shown = rng.choice(lesson.deals)
        first, second = (take({rules.value(rank)}) for rank in rng.sample(hand, 2))
        dealer = [take({rules.value(rank)}) for rank in rng.sample(shown, len(shown))]
        if rules.hole_card == "face-down":
            barred = _barred_hole(rules, shown)
            dealer.append(take({value for value in rules.values.values() if value != barred}))
        return [first, dealer[0], second, *dealer[1:]]

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        self._streak = _streak_after(self._streak, verdicts)
        self.bankroll = self.tally.peak = self.rules.bankroll * CHIP
        for choice, verdict in zip(self.choices, verdicts, strict=True):
            if not verdict.aided:
                self._mark(choice.position, verdict.good)

    def _mark(self, position: Position, good: bool) -> None:
        from game.odds import chart_cell

        lessons, asked = self._lessons.result(), chart_cell(position)
        if asked is None:
            return
        # Two tens are the only hard 20 that can be dealt, so standing on them answers that row as well.
        also = (
            [("hard", "20", asked[2])]
            if good and asked[:2] == ("pairs", "T") and self.rules.soft_aces
            else []
        )
        every_move_open = len(position.player) == 2 and position.hands == 1
        for cell in filter(lessons.__contains__, [asked, *also]):
            mark = self._marks.get(cell)
            if not good:
                self._marks[cell] = MISSED
            elif every_move_open or len(lessons[cell].code) == 1:  # hitting does not show "double, else hit"
                shaky = mark == MISSED or (mark is None and lessons[cell].margin < _CLOSE)
                self._marks[cell] = SEEN if shaky else MASTERED

    def as_dict(self) -> Saved:
        return {**super().as_dict(), "marks": [[*cell, mark] for cell, mark in self._marks.items()]}
