"""One run of the Tour, from the first doors to its ending."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from game.rules.errors import InputError
from game.rules.events import RowPaid
from game.rules.money import CHIP
from game.rules.table import Ending, Rules
from game.rules.tour import judge, offers
from game.rules.tour.build import Build, Held
from game.rules.tour.journal import Journal
from game.rules.tour.judge import Judged
from game.rules.tour.offers import Item, Kind, Opponent
from game.rules.tour.plan import Dealer, Effect, Floor, Plan, Tuning
from game.rules.tour.scoring import Scoring, least_win, taken_by
from game.rules.tour.setup import Setup
from game.rules.tricks import Trick, TrickRound

POCKETS = 2
STOPWATCH_MINUTES, PRIZE_MINUTES = 2, 3
CHAMPAGNE_RISE = 3
LAST_MINUTE_FACTOR = 2
FREE_MISTAKES = 3  # in a player's first run
NO_RULE = Effect()


class Place(StrEnum):
    DOORS = "doors"
    TABLE = "table"
    BAR = "bar"
    SUMMIT = "summit"  # the last boss is beaten: stop, or go on


class Reward(NamedTuple):
    """For a broken bank."""

    chips: int  # whole ones
    minutes: int
    prize: Item | None


@dataclass
class Run:
    """It moves from `place` to place: `open_door`, `book` each round, then the bar, until it has an `ending`.

    Rules, prices and the multiplier's rises are derived from what it holds, so nothing is ever undone.
    """

    plan: Plan
    setup: Setup
    build: Build
    chips: int  # hundredths
    minutes: int
    place: Place = Place.DOORS
    table: int = 0  # from 0, two to a floor: the one being played, chosen at the doors, or just won
    opponent: Opponent | None = None  # at that table
    bank: int = 0
    full_bank: int = 0
    multiplier: float = 1.0
    score: int = 0
    pockets: list[Trick] = field(default_factory=list)
    rerolls: int = 0  # at this bar
    sold_out: list[int] = field(default_factory=list)  # places on the shelf
    edge: float | None = None  # of the build at a plain table, in bets a round, as last solved
    ending: Ending | None = None
    journal: Journal = field(default_factory=Journal)
    free_mistakes: int = 0  # still to come, which leave the multiplier alone
    floors_a_credit: int = 0  # 0 if no credit bought the run: it then has no limit, and no continues
    paid_floors: int = 0  # the last floor that its credits reach
    continues: int = 0

    @classmethod
    def new(cls, plan: Plan, setup: Setup) -> Self:
        if not 1 <= setup.tier <= len(plan.tiers):
            raise InputError("the Tour has tiers 1 to {last}", last=len(plan.tiers))
        guest = plan.guests[setup.guest]
        charm = Held(guest.charm, plan.prices[plan.charms[guest.charm].rarity])
        run = cls(plan, setup, Build(charms=(charm,)).with_cards(guest.shoe), plan.chips * CHIP, plan.minutes)
        run.note_build()
        return run

    @property
    def floor(self) -> Floor:
        return self.plan.floor_of(self.table)

    @property
    def floor_number(self) -> int:
        return min(self.table // 2 + 1, len(self.plan.floors))

    @property
    def banks_broken(self) -> int:
        return self.table + (self.place in (Place.BAR, Place.SUMMIT))

    @property
    def cleared(self) -> bool:
        return self.banks_broken >= len(self.plan.banks)

    @property
    def floors_done(self) -> int:
        return self.banks_broken // 2

    @property
    def dealer(self) -> Dealer | None:
        return self.plan.dealers[self.opponent.dealer] if self.opponent else None

    @property
    def doors(self) -> list[Opponent]:
        return offers.doors(self.plan, self.setup, self.table)

    @property
    def boss(self) -> Opponent:
        """Of this floor."""
        return offers.boss(self.plan, self.setup, self.table)

    def rule_of(self, opponent: Opponent | None) -> Effect:
        if not (opponent and opponent.rule):
            return NO_RULE
        return self.plan.dealers[opponent.dealer].rules[opponent.rule].effect

    @property
    def rule(self) -> Effect:
        """The dealer's, which holds only at the table."""
        return self.rule_of(self.opponent if self.place is Place.TABLE else None)

    def _effects(self, rule: Effect) -> list[Effect]:
        tiers = (tier.effect for tier in self.plan.tiers[: self.setup.tier])
        return [*tiers, *self.build.effects(self.plan, rule), rule]

    def _tuning_under(self, rule: Effect) -> Tuning:
        return self.plan.tuning.under(self._effects(rule))

    @property
    def tuning(self) -> Tuning:
        return self._tuning_under(self.rule)

    def limits(self, opponent: Opponent | None, table: int) -> tuple[int, int]:
        """The lowest and the highest bet."""
        tuning, lowest = self._tuning_under(self.rule_of(opponent)), self.plan.floor_of(table).min_bet
        return round(lowest * tuning.min_bet), round(lowest * tuning.max_bet)

    @property
    def _is_broke(self) -> bool:
        return self.chips < self.limits(self.opponent, self.table)[0] * CHIP

    def bank_of(self, opponent: Opponent, table: int) -> int:
        bank = self.plan.bank(table) * self._tuning_under(self.rule_of(opponent)).bank
        return int(float(f"{bank:.2g}"))  # two figures read at a glance

    @property
    def rules(self) -> Rules:
        """The next round's rules. They carry the dealer's name, by which the history knows the table."""
        low, high = self.limits(self.opponent if self.place is Place.TABLE else None, self.table)
        name = self.dealer.name if self.dealer else self.floor.name
        return replace(self.build.rules(self.plan, self.rule), name=name, min_bet=low, max_bet=high)

    @property
    def rewind(self) -> int:
        return max(1, self.plan.rewind + sum(effect.minutes for effect in self._effects(self.rule)))

    def chips_at_this_bar(self, price: str, factor: float = 1) -> int:
        """One of the plan's prices, as it has risen by this table's bar."""
        return 5 * max(1, round(self.plan.prices[price] * self.plan.price_level(self.table) * factor / 5))

    @property
    def reward(self) -> Reward:
        """What breaking this table's bank pays. A trick that finds no pocket is paid in chips."""
        prize = self.opponent.prize if self.opponent else None
        if prize and prize.kind is Kind.TRICK and len(self.pockets) >= POCKETS:
            prize = Item(Kind.CHIPS)
        return Reward(self.chips_at_this_bar("purse"), self.rewind, prize)

    def open_door(self, index: int) -> None:
        assert self.place is Place.DOORS and not self.ending
        self._sit_down(self.doors[index])

    def leave_bar(self) -> None:
        assert self.place is Place.BAR and not self.ending
        self.table += 1
        self.rerolls, self.sold_out = 0, []
        if offers.is_boss(self.table):
            self._sit_down(self.boss)
        else:
            self.place, self.opponent = Place.DOORS, None

    def leave_summit(self, *, go_on: bool) -> None:
        assert self.place is Place.SUMMIT
        if go_on:
            self.place = Place.BAR
        else:
            self.ending = Ending.CLEARED

    def _sit_down(self, opponent: Opponent) -> None:
        """Nothing carries over, so stalling at a weak dealer gains nothing at the next."""
        self.place, self.opponent = Place.TABLE, opponent
        self.bank = self.full_bank = self.bank_of(opponent, self.table)
        self.multiplier = float(self.tuning.first_multiplier)
        if self._is_broke:
            self.ending = Ending.BROKE

    def minutes_left(self, tricks: Sequence[Trick] = ()) -> int:
        """With the tricks of the open round, whose own minute is among them."""
        return self.minutes + STOPWATCH_MINUTES * tricks.count(Trick.STOPWATCH)

    def must_break(self, tricks: Sequence[Trick] = ()) -> bool:
        """Whether it is the last minute, so that the run ends unless this round breaks the bank."""
        return self.minutes_left(tricks) == 1

    def multiplier_with(self, moves: Sequence[Judged] = (), tricks: Sequence[Trick] = ()) -> float:
        """In the last minute it is doubled and no move changes it, so what the hand must win is known."""
        multiplier = round(self.multiplier + CHAMPAGNE_RISE * tricks.count(Trick.CHAMPAGNE), 1)
        if self.must_break(tricks):
            return multiplier * LAST_MINUTE_FACTOR
        free = judge.forgiven(moves, self.free_mistakes)
        counted = (move for place, move in enumerate(moves) if place not in free)
        return judge.multiplier_after(multiplier, counted, self.tuning)

    def free_now(self, tricks: Sequence[Trick] = ()) -> int:
        """The free mistakes that this round can use up: none in the last minute, where they do no harm."""
        return 0 if self.must_break(tricks) else self.free_mistakes

    def net_needed(self, tricks: Sequence[Trick] = ()) -> int:
        """The least win, in hundredths, that breaks the bank at the multiplier as the round begins."""
        return least_win(self.bank, self.multiplier_with((), tricks))

    def spend_trick(self, trick: Trick) -> None:
        self.pockets.remove(trick)

    def book(self, played: TrickRound, moves: Sequence[Judged]) -> Scoring:
        """Score a finished round, and move the run on."""
        assert played.result and self.place is Place.TABLE and not self.ending
        net, last_minute = played.result.net, self.must_break(played.tricks)
        self.multiplier = self.multiplier_with(moves, played.tricks)
        forgiven = len(judge.forgiven(moves, self.free_now(played.tricks)))
        self.free_mistakes -= forgiven
        taken = taken_by(net, self.multiplier)
        scoring = Scoring(net, self.multiplier, taken, self.bank, self._grow(played), forgiven)
        self.chips = played.result.bankroll
        self.score += scoring.taken
        self.bank = max(0, self.bank - scoring.taken)
        self.minutes = self.minutes_left(played.tricks) - 1
        self.journal.note_round(played, moves, scoring.taken)
        if scoring.broke_bank:
            self.journal.figures["last_minute_breaks"] += last_minute
            self.break_bank()
        elif self._is_broke:
            self.ending = Ending.BROKE
        elif not self.minutes:
            self.ending = Ending.MIDNIGHT
        return scoring

    def _grow(self, played: TrickRound) -> tuple[str, ...]:
        paid = {event.name for event in played.events if isinstance(event, RowPaid)}
        self.build, grown = self.build.grown(self.plan, paid, self.table)
        return grown

    def break_bank(self) -> None:
        reward = self.reward
        self.chips += reward.chips * CHIP
        self.minutes += reward.minutes
        if reward.prize:
            self._take_prize(reward.prize)
        self.place = Place.SUMMIT if self.table + 1 == len(self.plan.banks) else Place.BAR
        if self.floors_a_credit and self.floors_done >= self.paid_floors and not self.cleared:
            self.ending = Ending.TIME
        self.journal.figures["banks"] = self.banks_broken
        self.note_build()

    def _take_prize(self, prize: Item) -> None:
        if prize.kind is Kind.CHIPS:
            self.chips += self.chips_at_this_bar("prize") * CHIP
        elif prize.kind is Kind.MINUTES:
            self.minutes += PRIZE_MINUTES
        elif prize.kind is Kind.TRICK:
            self.pockets.append(Trick(prize.name))
        else:
            self.build = self.build.gilded(prize.name)

    def note_build(self) -> None:
        self.journal.note_build(self.build, self.build.cards(self.plan, NO_RULE))

    def note_edge(self, edge: float) -> None:
        """Record the build's solved edge, and credit its change to the purchase just made."""
        purchases = self.journal.purchases
        if purchases and purchases[-1].edge_gain is None:
            purchases[-1] = purchases[-1]._replace(edge_gain=0.0 if self.edge is None else edge - self.edge)
        self.edge = edge
