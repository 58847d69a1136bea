"""One run of the Tour, from the first doors to its ending."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import ceil
from typing import Self

from game.rules.errors import InputError
from game.rules.money import CHIP
from game.rules.table_rules import Ending, Rules
from game.rules.tour import opponents, stock
from game.rules.tour.build import Build, first_build
from game.rules.tour.charms.after import Act, After
from game.rules.tour.charms.before import Gauges
from game.rules.tour.charms.vocabulary import NO_RULE, Effect
from game.rules.tour.items import Item, Kind, why_useless
from game.rules.tour.journal import Journal
from game.rules.tour.judge import VerdictKind
from game.rules.tour.multiplier import LOWEST, Marks, Step
from game.rules.tour.opponents import HARD_DOOR_BANK, Opponent
from game.rules.tour.plan import Challenge, Dealer, DealerRule, Floor, Plan, Tuning
from game.rules.tour.round import TourRound
from game.rules.tour.scoring import Reward, Scoring, tip_for
from game.rules.tour.setup import Setup
from game.rules.tour.terms import Terms
from game.rules.tricks import Trick

POCKETS = 2
PRIZE_MINUTES = 3
POINTS_A_CHIP = 10  # The score for each chip beyond a table's buy-in.
FREE_MISTAKES = 3  # In a player's first run.


class Place(StrEnum):
    DOORS = "doors"
    TABLE = "table"
    BAR = "bar"
    SUMMIT = "summit"  # The last boss is beaten, and the player may stop or go on.


@dataclass
class Visit:
    """What has happened at the present bar."""

    shelf: list[Item] = field(default_factory=list)
    sold_out: list[int] = field(default_factory=list)  # Places on the shelf.
    rerolls: int = 0
    gift: Item | None = None  # The third door's prize, which is free on the shelf.
    appraised: Item | None = None


@dataclass
class Run:
    """The state of a run. It goes through `open_door`, `book` for each round and the bar, to an `ending`.

    Rules, prices and the multiplier's rises are derived from this state, so nothing has to be undone.
    """

    plan: Plan
    setup: Setup
    build: Build
    chips: int  # In hundredths, and always whole chips.
    minutes: int
    floors: tuple[int, ...]  # Indices into the plan's floors, in the order in which they are met.
    place: Place = Place.DOORS
    table: int = 0  # From 0, two to a floor: the one being played, chosen at the doors, or just won.
    opponent: Opponent | None = None  # The dealer at that table.
    phase: int = 0  # From 0: which of the opponent's banks is being played.
    taxed: str = ""  # The source that this bank's rule taxes.
    bank: int = 0
    full_bank: int = 0
    multiplier: int = 0  # Between rounds, and without the last minute's doubling.
    score: int = 0
    pockets: list[Trick] = field(default_factory=list)
    visit: Visit = field(default_factory=Visit)
    edge: float | None = None  # The build's last solved edge at a plain table, in bets a round.
    table_edge: float = 0.0  # An estimate of its edge under the present bank's rule.
    ending: Ending | None = None
    journal: Journal = field(default_factory=Journal)
    free_mistakes: int = 0  # How many more mistakes will leave the multiplier alone.
    floors_a_credit: int = 0  # It is 0 if no credit bought the run, which then has no limit or continues.
    paid_floors: int = 0  # The last floor that its credits reach.
    continues: int = 0
    count: int = 0  # The running count since the shuffle.
    feats_before: list[str] = field(default_factory=list)  # Those that the player had done at the start.

    @classmethod
    def new(cls, plan: Plan, setup: Setup) -> Self:
        if not 1 <= setup.tier <= len(plan.tiers):
            raise InputError("the Tour has tiers 1 to {last}", last=len(plan.tiers))
        plan = plan.under(setup.guest, setup.tier, setup.challenge)
        build = first_build(plan, setup)
        run = cls(plan, setup, build, plan.chips * CHIP, plan.minutes, opponents.floor_order(plan, setup))
        run.multiplier = round(run.tuning.first_multiplier)
        run.note_build()
        return run

    @property
    def challenge(self) -> Challenge | None:
        """Return the run's challenge. A daily run's twist is none."""
        return self.plan.challenges.get(self.setup.challenge)

    def floor_index(self, table: int) -> int:
        """Return the index in the plan of this table's floor."""
        return self.floors[min(table // 2, len(self.floors) - 1)]

    @property
    def floor(self) -> Floor:
        return self.plan.floors[self.floor_index(self.table)]

    @property
    def floor_number(self) -> int:
        return min(self.table // 2 + 1, len(self.floors))

    @property
    def dealers_beaten(self) -> int:
        return self.table + (self.place in (Place.BAR, Place.SUMMIT))

    @property
    def cleared(self) -> bool:
        return self.dealers_beaten >= len(self.plan.banks)

    @property
    def tier_reached(self) -> int:
        """Return the tier that this run opens if it is cleared, and otherwise its own."""
        return min(self.setup.tier + (self.cleared and not self.challenge), len(self.plan.tiers))

    @property
    def floors_done(self) -> int:
        return self.dealers_beaten // 2

    @property
    def dealer(self) -> Dealer | None:
        return self.plan.dealers[self.opponent.dealer] if self.opponent else None

    @property
    def doors(self) -> list[Opponent]:
        return opponents.doors(self.plan, self.setup, self.table)

    @property
    def boss(self) -> Opponent:
        return opponents.boss(self.plan, self.setup, self.floors, self.table)

    def rule_of(self, opponent: Opponent | None, phase: int = 0) -> DealerRule:
        if not (opponent and opponent.rules[phase]):
            return DealerRule("", NO_RULE)
        return self.plan.dealers[opponent.dealer].rules[opponent.rules[phase]]

    @property
    def _dealer_rule(self) -> DealerRule:
        return self.rule_of(self.opponent if self.place is Place.TABLE else None, self.phase)

    @property
    def rule(self) -> Effect:
        """Return the effect of the dealer's rule, or NO_RULE away from the table."""
        return self._dealer_rule.effect

    def _effects(self, rule: Effect) -> list[Effect]:
        return self.build.effects(self.plan, rule)

    @property
    def round_minutes(self) -> int:
        return max(effect.round_minutes for effect in (*self.plan.house, self.rule))

    @property
    def tuning(self) -> Tuning:
        return self.plan.tuning.under(self._effects(self.rule))

    @property
    def limits(self) -> tuple[int, int]:
        """Return the lowest and the highest bet, in whole chips."""
        highest = self.plan.max_bets[self.floor_number - 1]
        return self.plan.min_bet(self.table), round(highest * self.tuning.stakes)

    @property
    def _is_broke(self) -> bool:
        return self.chips < self.plan.min_bet(self.table) * CHIP

    def bank_of(self, opponent: Opponent, table: int, phase: int = 0) -> int:
        """Return the size of an opponent's bank, rounded to two figures so that it is easy to read."""
        tuning = self.plan.tuning.under(self._effects(self.rule_of(opponent, phase).effect))
        bank = self.plan.bank(table) * tuning.bank * (HARD_DOOR_BANK if opponent.hard else 1)
        return int(float(f"{bank:.2g}"))

    @property
    def rules(self) -> Rules:
        """Return the next round's rules, named after the dealer so that the history can name the table."""
        (low, high), name = self.limits, self.dealer.name if self.dealer else self.floor.name
        return replace(self.build.rules(self.plan, self.rule), name=name, min_bet=low, max_bet=high)

    @property
    def gauges(self) -> Gauges:
        return Gauges(self.chips // CHIP, self.minutes, self.count)

    def plain_table(self, build: Build) -> tuple[Rules, Terms]:
        """Return a build's table at a dealer with no rule, off a fresh shoe."""
        return build.rules(self.plan), build.terms(self.plan, gauges=self.gauges._replace(running_count=0))

    @property
    def terms(self) -> Terms:
        terms = self.build.terms(self.plan, self.rule, self.taxed, self.gauges)
        banks = len(self.opponent.rules) if self.opponent else 1
        rule, floor = self._dealer_rule.text, self.floor.name
        return terms._replace(rule=rule, bank=self.phase + 1, banks=banks, floor=floor)

    @property
    def rewind(self) -> int:
        return max(1, self.plan.rewind + sum(effect.minutes for effect in self._effects(self.rule)))

    def chips_at_this_bar(self, price: str, factor: float = 1) -> int:
        """Return one of the plan's prices at this table's price level, rounded to 5 chips."""
        return 5 * max(1, round(self.plan.prices[price] * self.plan.price_level(self.table) * factor / 5))

    def move_charm(self, slot: int, to: int) -> None:
        if not (0 <= slot < len(self.build.charms) and 0 <= to < len(self.build.charms)):
            raise InputError("You have no charm in that slot.")
        self.build = self.build.moved(slot, to)

    def open_door(self, index: int) -> None:
        assert self.place is Place.DOORS and not self.ending
        self._sit_down(self.doors[index])

    @property
    def buy_in(self) -> int:
        """Return the most whole chips that may be taken from the bar to the next table."""
        return round(self.plan.buy_in(self.table + 1) * self.tuning.stakes)

    @property
    def beyond_buy_in(self) -> int:
        return max(self.chips // CHIP - self.buy_in, 0)

    def leave_bar(self) -> None:
        """Go on to the next table. Chips beyond its buy-in are cashed in for score."""
        assert self.place is Place.BAR and not self.ending
        cashed = self.beyond_buy_in
        self.chips -= cashed * CHIP
        self.score += cashed * POINTS_A_CHIP
        self.table += 1
        self.visit = Visit()
        if opponents.is_boss(self.table):
            self._sit_down(self.boss)
        else:
            self.place, self.opponent, self.phase = Place.DOORS, None, 0

    def leave_summit(self, *, go_on: bool) -> None:
        assert self.place is Place.SUMMIT
        if go_on:
            self.place = Place.BAR
        else:
            self.ending = Ending.CLEARED

    def _sit_down(self, opponent: Opponent) -> None:
        self.place, self.opponent = Place.TABLE, opponent
        self._open_bank(0)

    def _open_bank(self, phase: int) -> None:
        """Start a bank. The multiplier is reset, so stalling at one bank gains nothing at the next."""
        assert self.opponent
        self.phase = phase
        self.bank = self.full_bank = self.bank_of(self.opponent, self.table, phase)
        self.multiplier = round(self.tuning.first_multiplier)
        self.taxed = self.best_earner if self.rule.taxes else ""
        if self._is_broke:
            self.ending = Ending.BROKE

    @property
    def best_earner(self) -> str:
        """Name the build's charm or gilding that has added most to the run's takes."""
        return max(self.build.sources, key=self.journal.earnings.__getitem__, default="")

    def marks(self, steps: Sequence[Step] = ()) -> Marks:
        """Work out the multiplier and the clock after these moves and tricks of the open round."""
        clock, journal = (self.minutes, self.round_minutes), self.journal
        marks = Marks(
            self.tuning, self.multiplier, *clock, self.free_mistakes, journal.choices, [*journal.finds]
        )
        marks.follow(steps)
        return marks

    def must_break(self, tricks: Sequence[Trick] = ()) -> bool:
        """Say whether it is the last minute, so that the run ends unless this round breaks the bank."""
        return self.marks(tricks).last_minute

    def take_needed(self, tricks: Sequence[Trick] = ()) -> int:
        """Return the least take, in whole chips, that breaks the bank if the multiplier stays as it is."""
        return ceil(self.bank / self.marks(tricks).in_force)

    def book(self, played: TourRound, steps: Sequence[Step]) -> tuple[Scoring, Reward | None]:
        """Score a finished round, and move the run on. There is a reward if the round broke the bank."""
        assert played.result and self.place is Place.TABLE and not self.ending
        marks = self.marks(steps)
        refilled = played.terms.refill * played.lost * marks.in_force
        scoring = Scoring(played.take, marks.in_force, refilled, self.bank, saves=played.saves)
        self._keep_marks(marks, losses=sum(hand.net < 0 for hand in played.hands))
        self.chips = played.result.bankroll
        self.score += scoring.taken
        self.bank = max(scoring.left, 0)
        self.count += played.running_count
        scoring = scoring._replace(acts=self._let_charms_act(played, marks, broke_bank=scoring.broke_bank))
        self.journal.note_round(played, marks, scoring)
        if scoring.broke_bank:
            return scoring, self.break_bank(-scoring.left)
        if self._is_broke or not self.minutes:
            self.ending = Ending.BROKE if self._is_broke else Ending.MIDNIGHT
        return scoring, None

    def _keep_marks(self, marks: Marks, losses: int) -> None:
        """Take over the round's multiplier and clock, less what its lost hands and its minutes cost."""
        fall = losses * sum(effect.loss_fall for effect in self.plan.house)
        self.multiplier, self.free_mistakes = max(marks.multiplier - fall, LOWEST), marks.free_mistakes
        self.minutes = max(marks.minutes - marks.round_minutes, 0)

    def _let_charms_act(self, played: TourRound, marks: Marks, *, broke_bank: bool) -> tuple[Act, ...]:
        told = played.as_played()._replace(
            close_calls=sum(move.close_call and not move.aided for move in marks.moves),
            brilliants=sum(move.kind is VerdictKind.BRILLIANT for move in marks.moves),
            broke_bank=broke_bank,
            beat_dealer=broke_bank and self._is_last_bank,
        )
        level = self.plan.price_level(self.table)
        after = After(self.plan.charms, self.build, told, self.rule, self.chips // CHIP, level)
        self.build, self.chips = after.build, after.chips * CHIP
        if after.acts:
            self.note_build()
        return tuple(after.acts)

    @property
    def _is_last_bank(self) -> bool:
        return not self.opponent or self.phase + 1 == len(self.opponent.rules)

    def break_bank(self, beyond: int = 0) -> Reward:
        """Pay for a broken bank, and go on to the next or to the bar. `beyond` is the excess taken."""
        reward = self._reward(beyond)
        self.build = self.build.with_earnings(self.journal.earnings)
        self.chips += reward.chips * CHIP
        self.minutes += reward.minutes
        self.count = 0  # Each bank starts with a shuffle.
        if reward.dealer_beaten:
            self._leave_table(reward.prize)
        else:
            self._open_bank(self.phase + 1)
        return reward

    def _reward(self, beyond: int) -> Reward:
        """Work out a broken bank's reward. Only a prize of minutes may pass the clock's limit."""
        beaten = self._is_last_bank
        prize = self._prize() if beaten else None
        earned = self.rewind + (PRIZE_MINUTES if prize and prize.kind is Kind.MINUTES else 0)
        spare = max(self.rewind - max(self.plan.clock(self.table) - self.minutes, 0), 0)
        purse = self.chips_at_this_bar("purse") * beaten
        tip = tip_for(beyond, self.full_bank, self.chips_at_this_bar("tip"))
        spare_chips = spare * round(self.plan.prices["minute"] * self.plan.price_level(self.table))
        replaced = bool(prize and prize.kind is Kind.CHIPS and self.opponent and self.opponent.prize != prize)
        return Reward(purse, tip, earned - spare, spare, spare_chips, prize, beaten, replaced)

    def _prize(self) -> Item | None:
        """Return the door's prize, or chips if it needs a free pocket or is useless to the build."""
        prize = self.opponent.prize if self.opponent else None
        if prize and prize.kind is Kind.RARE:
            return stock.rare_prize(self.plan, self.build, prize.name, self.setup.stream("rare", self.table))
        if prize and (
            why_useless(self.plan, self.build, prize) or (prize.kind is Kind.TRICK and not self.has_pocket)
        ):
            return Item(Kind.CHIPS)
        return prize

    def _leave_table(self, prize: Item | None) -> None:
        self.place = Place.SUMMIT if self.table + 1 == len(self.plan.banks) else Place.BAR
        self.taxed = ""
        if prize:
            self._take_prize(prize)
        self.stock_shelf()
        if self.floors_a_credit and self.floors_done >= self.paid_floors and not self.cleared:
            self.ending = Ending.TIME
        self.journal.figures["dealers"] = self.dealers_beaten
        self.note_build()

    def _take_prize(self, prize: Item) -> None:
        if prize.kind is Kind.CHIPS:
            self.chips += self.chips_at_this_bar("prize") * CHIP
        elif prize.kind is Kind.TRICK:
            self.pockets.append(Trick(prize.name))
        elif prize.kind is Kind.GILD:
            self.build = self.build.gilded(prize.name)
        elif prize.kind is Kind.CHARM:
            self.visit.gift = prize

    @property
    def has_pocket(self) -> bool:
        return len(self.pockets) < POCKETS

    def stock_shelf(self) -> None:
        """Fill the shelf. A gift has the first place, and keeps it through rerolls."""
        visit, rng = self.visit, self.setup.stream("shelf", self.table, self.visit.rerolls)
        shelf = stock.new_shelf(
            self.plan, self.setup, self.build, rng, has_pocket=self.has_pocket, old=visit.shelf
        )
        if visit.gift:
            shelf = [visit.gift, *(shelf[0] if item == visit.gift else item for item in shelf[1:])]
        visit.shelf = shelf

    def note_build(self) -> None:
        self.journal.note_build(self.build, self.build.cards(self.plan))

    def note_edge(self, edge: float) -> None:
        """Record the build's solved edge, and credit its change to the purchase just made."""
        purchases = self.journal.purchases
        if purchases and purchases[-1].edge_gain is None:
            purchases[-1] = purchases[-1]._replace(edge_gain=0.0 if self.edge is None else edge - self.edge)
        self.edge = edge
