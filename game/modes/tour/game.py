"""The Tour: break ten banks before midnight, with a shoe and a pay table that you build."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from copy import copy
from enum import StrEnum
from typing import Self

from game.analysis.coach import Coach
from game.modes import calendar
from game.modes.game import Choice, Game
from game.modes.saved import Saved, upgraded, versioned
from game.modes.tour.edge import BuildEdge
from game.modes.tour.entry import Entry
from game.modes.tour.judge import ask_changed_hand, ask_edge, ask_judge, ask_reason, estimate_table_edge
from game.modes.tour.plan import load_plan
from game.modes.tour.progress import Progress
from game.modes.tour.saved_run import run_as_dict, run_from_dict
from game.modes.tour.scores import BOARD, BOARDS, NOBODY, HighScores, Score, read_board, saved_board
from game.modes.tour.upgrades import UPGRADES, refit
from game.rules import Bet, InputError, Move, Position, Rules
from game.rules.advice import Advice, Verdict
from game.rules.events import Event
from game.rules.shoe import CardSource
from game.rules.table_rules import Ending
from game.rules.tour import credit
from game.rules.tour.bar import Bar
from game.rules.tour.betting import sensible_bet
from game.rules.tour.judge import ChangedHand, Showing, TourAdvice, TourVerdict
from game.rules.tour.multiplier import Marks, Step
from game.rules.tour.plan import Feat
from game.rules.tour.question import Question
from game.rules.tour.reason import Reason
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from game.rules.tour.scoring import Reward, Scoring
from game.rules.tour.setup import Setup
from game.rules.tricks import Trick, TrickRound
from game.store import Store


class Origin(StrEnum):
    """How a run came about, which decides what it can earn."""

    NEW = "new"
    DAILY = "daily"  # the day's first try
    REPLAY = "replay"  # Its cards may be known, from a code or an earlier look, so it earns nothing.
    CABINET = "cabinet"  # it can sign the board, but unlocks nothing
    EARLIER = "earlier"  # It ended in a format-1 save, and has no build or bank to show.


class Tour(Game):
    """A `Game` whose rounds are dealt while `run.place` is the table. Every step saves before it returns."""

    mode = "tour"
    round: TourRound | None

    def __init__(self, key: str, run: Run, store: Store, coach: Coach, origin: Origin = Origin.NEW) -> None:
        super().__init__(key, run.rules, store, coach)
        self.run = run
        self.origin = origin
        self.entry = Entry(store, weekly=origin is Origin.CABINET)
        self.bankroll = self.tally.start = self.tally.peak = run.chips
        self.lesson_asked = False  # the player wants the lesson again before playing
        self.scoring: Scoring | None = None  # This and the next two describe the round just closed.
        self.reward: Reward | None = None
        self.verdicts: list[TourVerdict] = []
        self.new_feats: list[Feat] = []  # The feats done since this run was opened.
        self._questions: dict[Future[Advice], tuple[Question, Showing, Run]] = {}
        self._reasons: dict[tuple[Future[Advice], Move | None], Future[Reason]] = {}
        self._build_before = run.build  # As it was before the last purchase, sale or move.
        self._edge = BuildEdge(coach)

    @classmethod
    def new(cls, key: str, setup: Setup, store: Store, coach: Coach, origin: Origin = Origin.NEW) -> Self:
        """Start a run, without saving it."""
        return cls(key, Run.new(load_plan(), setup), store, coach, origin)

    @classmethod
    def load(cls, key: str, store: Store, coach: Coach) -> Self | None:
        """Load a run, and enter any score that is due. A format-1 or format-2 save lacks that entry."""
        tour = super().load(key, store, coach)
        if tour and not tour.ending:
            tour._note_look_ahead()
        if tour and tour._score_is_due:
            tour.save()
        return tour

    @classmethod
    def _read(cls, key: str, saved: Saved, store: Store, coach: Coach) -> Self:
        saved = upgraded(saved, UPGRADES, "run_version")
        tour = super()._read(key, saved, store, coach)
        if tour.round and (tour.run.place is not Place.TABLE or tour.run.ending):
            raise ValueError("a round is open away from the table")
        tour.bankroll, tour.ending = tour.run.chips, tour.run.ending
        return tour

    @classmethod
    def _blank(cls, key: str, saved: Saved, store: Store, coach: Coach) -> Self:
        run = run_from_dict(load_plan(), saved["run"])
        if saved.get("refit"):
            refit(run)
        tour = cls(key, run, store, coach, Origin(saved["origin"]))
        if saved["board"] not in BOARDS:
            raise ValueError("no such board")
        tour.entry.board, tour.entry.score = saved["board"], next(iter(read_board(saved["entry"])), None)
        return tour

    def as_dict(self) -> Saved:
        saved = {**super().as_dict(), "run": run_as_dict(self.run), "origin": self.origin}
        entered = saved_board([self.entry.score] if self.entry.score else [])
        return versioned(saved | {"board": self.entry.board, "entry": entered}, UPGRADES, "run_version")

    def save(self) -> None:
        if self._score_is_due:
            self.entry.enter(self._score(NOBODY))
        super().save()

    def forget(self) -> None:
        """Delete the saved run, in one commit with whatever was put before, such as its initials."""
        self.store.put(self.slot, None)
        if self.on_forgotten:
            self.on_forgotten()
        self.saved = self.store.commit()

    @property
    def board(self) -> HighScores:
        return HighScores(self.store, self.entry.board)

    @property
    def earns(self) -> bool:
        """Say whether the score may go on a board. A challenge's may not, nor one of known cards."""
        fair = self.origin is not Origin.REPLAY and not self.store.is_rehearsal
        return self.recorded and fair and not self.run.challenge

    @property
    def next_tier(self) -> int:
        """Return the tier to offer after this run. Only a run of `Origin.NEW` raises it."""
        return self.run.tier_reached if self.origin is Origin.NEW else self.run.setup.tier

    @property
    def _score_is_due(self) -> bool:
        """Say whether to enter the score: the run is ended or cleared, and has more than was entered."""
        entered = self.entry.score.points if self.entry.score else 0
        return self.earns and bool(self.run.ending or self.run.cleared) and self.run.score > entered

    def _score(self, initials: str) -> Score:
        run, today = self.run, calendar.now().date().isoformat()
        accuracy, tier = self.tally.accuracy, run.setup.tier
        return Score(
            initials, run.score, run.floor_number, accuracy, today, tier, run.cleared, run.continues > 0
        )

    @property
    def rank(self) -> int | None:
        """Return the score's place on its board, or else on a cabinet's weekly board."""
        return next(filter(None, self.entry.places(self.run.score)), None) if self.earns else None

    @property
    def only_this_week(self) -> bool:
        return self.origin is Origin.CABINET and not self.entry.places(self.run.score)[0]

    def sign(self, initials: str) -> None:
        """Put initials to the score of a run that is ended or won, and forget the run."""
        assert self.earns and (self.ending or self.run.cleared)
        self.entry.enter(self._score(initials))
        self.forget()

    def _note_look_ahead(self) -> None:
        """Make this run a replay if a seeded or stacked game has shown the cards of its seed."""
        if self.origin in (Origin.NEW, Origin.DAILY) and self.run.setup.seed in self.store.looks.seeds():
            self.origin = Origin.REPLAY

    def open_door(self, index: int) -> None:
        self.run.open_door(index)
        self._arrive()

    @property
    def bar(self) -> Bar:
        """Return the bar, for its prices and refusals. Buy through the methods below, which save."""
        return Bar(self.run)

    def buy(self, place: int) -> None:
        with self._changing_build():
            self.bar.buy(place)

    def sell(self, slot: int) -> None:
        with self._changing_build():
            self.bar.sell(slot)

    def move_charm(self, slot: int, to: int) -> None:
        """Move a charm to another slot, which is allowed whenever no round is open."""
        if self.round:
            raise InputError("Charms can be moved only between rounds.")
        with self._changing_build():
            self.run.move_charm(slot, to)
            if self.run.place is Place.TABLE:
                estimate_table_edge(self.run)

    @contextmanager
    def _changing_build(self) -> Iterator[None]:
        """Note the old build's edge before a change, and save after it. A refusal saves nothing."""
        self._edge.note_in(self.run)
        before = self.run.build
        yield
        self._build_before = before
        self._edge.forget()
        self._follow_run()
        self.save()

    def reroll(self) -> None:
        self.bar.reroll()
        self._follow_run()
        self.save()

    def appraise(self, place: int) -> None:
        self.bar.appraise(place)
        self.save()

    def appraisal(self) -> Future[float]:
        """Ask for the edge that the build would have with the appraised item."""
        assert self.run.visit.appraised
        return ask_edge(self.coach, self.run.plain_table(self.bar.build_with(self.run.visit.appraised)))

    def changed_hand(self) -> Future[ChangedHand | None]:
        """Ask for a hand whose right move the last purchase or sale has changed."""
        return ask_changed_hand(self.coach, *map(self.run.plain_table, (self._build_before, self.run.build)))

    def leave_bar(self) -> None:
        self._edge.note_in(self.run)
        self.run.leave_bar()
        self._arrive()

    def leave_summit(self, *, go_on: bool) -> None:
        self.run.leave_summit(go_on=go_on)
        self._follow_run()
        self.save()

    def limit_to_credit(self, floors: int) -> None:
        credit.limit_to_credit(self.run, floors)

    def continue_run(self) -> None:
        """Continue an ended run. Put the credit's change in the store first, so one commit holds both."""
        credit.continue_run(self.run)
        if self.entry.board != BOARD and not self.run.cleared:  # It goes on under the current rules.
            self.entry.withdraw()
            self.entry.board = BOARD
        self.scoring = self.reward = None
        self._follow_run()
        if self.run.place is Place.TABLE:
            self.shuffle_if_due()
        self.save()

    def _arrive(self) -> None:
        self._follow_run()
        if self.run.place is Place.TABLE:
            self.last_bets = ()  # the limits and the chips have changed
            self._start_bank()
        self.save()

    def _start_bank(self) -> None:
        """Estimate the edge, and shuffle with the bank's own generator, which earlier play cannot change."""
        estimate_table_edge(self.run)
        self.shoe.rng = self.run.setup.stream("shoe", self.run.table, self.run.phase)
        self.shuffle()

    def _follow_run(self) -> None:
        run = self.run
        self.bankroll, self.rules, self.ending = run.chips, run.rules, run.ending
        self.tally.peak = max(self.tally.peak, self.bankroll)
        self._note_look_ahead()
        if self.recorded and self.origin in (Origin.NEW, Origin.DAILY):
            self.new_feats += Progress.note_run(self.store, run, daily=self.origin is Origin.DAILY)

    @property
    def edge(self) -> float | None:
        """Return the build's edge in bets a round, with no dealer's rule, or None until it is solved."""
        return self._edge.of(self.run)

    @property
    def suggested_bet(self) -> int:
        return sensible_bet(self.run)

    @property
    def needs_shuffle(self) -> bool:
        return self.run.place is Place.TABLE and super().needs_shuffle

    def shuffle(self) -> None:
        super().shuffle()
        self.run.count = 0

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        assert self.run.place is Place.TABLE
        self._questions, self._reasons = {}, {}
        events = super().deal(bets)
        self.scoring = self.reward = None
        return events

    def _new_round(self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource) -> TourRound:
        return TourRound(rules, bets, bankroll, shoe, self.run.terms)

    def use(self, trick: Trick) -> list[Event]:
        """Use a trick. A hint seen for this choice still counts, unless the trick changes the hand."""
        assert self.round
        if trick not in self.run.pockets:
            raise InputError("You have no such trick.")
        aided = self.aided and trick is not Trick.SWAP
        events = self.round.use(trick)
        self.run.pockets.remove(trick)
        self._ask_coach()
        self.aided = aided
        self.save()
        return events

    def _advise(self, position: Position, played: TrickRound) -> Future[Advice]:
        assert isinstance(played, TourRound)
        enough = self.run.take_needed(played.tricks)
        needed = enough if self.run.must_break(played.tricks) else 0
        question = Question.of(position, played, needed)._replace(enough=enough)
        advice = ask_judge(self.coach, question)
        self._questions[advice] = question, Showing.of(played), copy(self.run)  # Booking changes the run.
        return advice

    @property
    def question(self) -> Question | None:
        """Return the open choice as it was put to the judge."""
        return self._questions[self.advice][0] if self.advice else None

    def verdict_on(self, choice: Choice) -> TourVerdict:
        """Return the verdict on a move of the open round or the one just closed. It waits for the judge."""
        number = self.choices.index(choice)
        return (self.marks(number + 1).moves if self.round else self.verdicts)[number]

    def _unmarked(self, choice: Choice) -> TourVerdict:
        """Judge the move alone, before the run's earlier moves decide what it earns."""
        advice = choice.advice.result()
        assert isinstance(advice, TourAdvice)
        return TourVerdict.of(
            self._questions[choice.advice][1], advice, choice.move, choice.stake, choice.aided
        )

    def _steps(self, played: TrickRound, moves: int) -> Iterator[Step]:
        """Yield the round's verdicts and tricks in order, and stop before move number `moves` + 1."""
        choices = iter(self.choices[:moves])
        for action in played.actions:
            if isinstance(action, Trick):
                yield action
            elif choice := next(choices, None):
                yield self._unmarked(choice)
            else:
                return

    def marks(self, moves: int) -> Marks:
        """Return the multiplier and clock after the open round's first `moves` moves. Waits for the judge."""
        return self.run.marks(list(self._steps(self.round, moves)) if self.round else ())

    def reason(self, advice: Future[Advice]) -> Future[Reason]:
        """Ask why the best move is best at a choice of this round, compared with any move made there."""
        move = next((choice.move for choice in self.choices if choice.advice is advice), None)
        if (advice, move) not in self._reasons:
            question, _showing, run = self._questions[advice]
            self._reasons[advice, move] = ask_reason(self.coach, question, advice, move, run)
        return self._reasons[advice, move]

    @property
    def tricks_used(self) -> list[Trick]:
        return self.round.tricks if self.round else []

    @property
    def minutes(self) -> int:
        return self.run.marks(self.tricks_used).minutes

    @property
    def multiplier(self) -> int:
        """Return the multiplier after the moves that are already judged. It never waits for the judge."""
        if self.run.place is not Place.TABLE or self.ending:
            return self.run.multiplier
        return self.marks(len(self.verdicts_so_far)).in_force

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        assert isinstance(played, TourRound)
        super()._book(played, verdicts)
        steps = list(self._steps(played, len(self.choices)))
        self.verdicts = self.run.marks(steps).moves
        self.scoring, self.reward = self.run.book(played, steps)
        self._edge.forget()  # A charm may have grown, or a prize been won.
        self._follow_run()
        if self.reward and not self.reward.dealer_beaten:
            self._start_bank()

    def abandon(self) -> None:
        self.run.ending = Ending.LEFT
        super().abandon()
