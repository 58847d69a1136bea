"""The lesson before a first run: a few set hands, played under the Tour's own rules and judge."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from game.analysis.coach import Coach
from game.modes.tour.game import Origin, Tour
from game.modes.tour.plan import load_plan
from game.modes.tour.progress import Progress
from game.rules import CHIP, Bet, Move, Rules, parse_cards
from game.rules.events import Event
from game.rules.hand import SWAPS
from game.rules.shoe import CardSource
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from game.store import Store
from game.words import N_, chips, number, percent

BET = 10
BANK_IN_BETS = 5  # Times the first multiplier. The last hand breaks it, and no earlier one.
CHARM = "pearls"
TRIES = 2  # The player's tries at a hand, before the dealer plays it.


class Thing(StrEnum):
    """A part of the table that a line can be about. Each is hidden until a line introduces it."""

    BANK = auto()
    MULTIPLIER = auto()
    BUST_CHANCE = auto()
    CLOCK = auto()
    CHARM = auto()
    RACK = auto()
    WIN_TAKES = auto()
    SLEEVE = auto()
    DEALER_TOTAL = auto()


class Line(NamedTuple):
    text: str  # in English, with the fields of `Lesson.figures`
    about: Thing | None = None
    move: Move | None = None  # The move that the line asks for.


class SetHand(NamedTuple):
    cards: str  # in the order dealt. Any move but the one asked for loses at once
    before: tuple[Line, ...]
    moves: tuple[Line, ...]
    after: tuple[Line, ...]
    sleeve: bool = False


_HIT, _STAND = Move.HIT, Move.STAND
HANDS = (
    SetHand(
        "TH 7C 4S 9D 5H KS",
        before=(),
        moves=(
            Line(
                N_("Get close to 21 without going over. You have {total}: press Hit for a card."), move=_HIT
            ),
            Line(N_("{total} is close. Press Stand, and see if I get closer."), move=_STAND),
        ),
        after=(Line(N_("I went over 21. That is a bust, so you win."), Thing.DEALER_TOTAL),),
    ),
    SetHand(
        "KD 9S QC 9H JH",
        before=(
            Line(N_("This is my bank. Empty it, and you have beaten me."), Thing.BANK),
            Line(
                N_("A win takes from it, times this multiplier. Good moves raise that; mistakes lower it."),
                Thing.MULTIPLIER,
            ),
        ),
        moves=(Line(N_("Another card has a {bust} chance to bust you. Stand."), Thing.BUST_CHANCE, _STAND),),
        after=(
            Line(N_("You won {won} chips, and my bank lost {take} times {multiplier}: {taken}."), Thing.BANK),
            Line(N_("Each hand takes a minute. Break the bank before midnight, or you lose."), Thing.CLOCK),
        ),
    ),
    SetHand(
        "KC 9H 6D TS AS QD",
        before=(),
        moves=(
            Line(
                N_("From now on you get a third card, up your sleeve. Swap your 6 for that ace!"),
                Thing.SLEEVE,
                Move.SWAP_SECOND,
            ),
        ),
        after=(Line(N_("Blackjack! You may swap either card, once, before your first move.")),),
        sleeve=True,
    ),
    SetHand(
        "5D 5S 3H TC QH 4C 6D KH",
        before=(Line(N_("Try this charm: a win with four or more cards takes extra."), Thing.CHARM),),
        moves=(
            Line(
                N_("You need not swap. Of the cards left, none can bust your {total}. Hit."), Thing.RACK, _HIT
            ),
            Line(N_("Most players stand here, but your charm wants a fourth card. Hit!"), Thing.CHARM, _HIT),
            Line(
                N_("Your charm changed the right move, and a win takes far more. Stand."),
                Thing.WIN_TAKES,
                _STAND,
            ),
        ),
        after=(
            Line(N_("You won only {won} chips, but took {take}. Charms raise the take, never your chips.")),
        ),
        sleeve=True,
    ),
)
REWIND = Line(N_("You broke my bank! That winds the clock back."), Thing.CLOCK)
FAREWELL = Line(
    N_("From here on the cards are shuffled. Beat {dealers} dealers before midnight, and never go broke!")
)
_BUSTED = Line(N_("Over 21 is a bust, and loses. This mistake is free: try again."))
_STOOD = Line(N_("You stood too soon, and I got closer to 21. This mistake is free: try again."))
_SWAPPED = Line(N_("That swap left you too low. This mistake is free: try again."))
_WATCH = Line(N_("That mistake is free too. Watch, and I will play the hand for you."))


def is_due(tour: Tour) -> bool:
    """Say whether to teach before the first doors: always on a cabinet, otherwise once for each player."""
    if tour.run.table or tour.run.place is not Place.DOORS or tour.ending:
        return False
    return tour.origin is Origin.CABINET or (
        tour.origin is Origin.NEW and not Progress.load(tour.store).taught
    )


def note_taught(tour: Tour) -> None:
    """Record that the lesson was finished or skipped. A cabinet remembers nothing of a player."""
    if tour.origin is not Origin.CABINET:
        progress = Progress.load(tour.store)
        progress.taught = True
        progress.save(tour.store)


class Lesson(Tour):
    """A Tour of set hands that is never saved. Call `next_hand` after each round, until the bank breaks."""

    recorded = False

    def __init__(self, store: Store, coach: Coach) -> None:
        plan = load_plan()
        run = replace(Run.new(plan, Progress().setup(plan, 0)), build=Build(), place=Place.TABLE)
        run.bank = run.full_bank = BANK_IN_BETS * BET * run.multiplier
        run.free_mistakes = 2  # A wrong swap and the stand that follows it. The hand then starts again.
        super().__init__("lesson", run, store, coach)
        self.number = 0  # of the hand
        self.misses = 0  # at this hand
        self._as_dealt = run  # the run before this hand
        self._set_table()

    @property
    def hand(self) -> SetHand:
        return HANDS[self.number]

    @property
    def asked(self) -> Line:
        """Return the line that asks for the open choice's move."""
        return self.hand.moves[len(self.choices)]

    @property
    def followed(self) -> bool:
        """Say whether each move of this hand was the one asked for."""
        return all(
            choice.move is line.move for choice, line in zip(self.choices, self.hand.moves, strict=False)
        )

    @property
    def closing_lines(self) -> tuple[Line, ...]:
        if self.followed:
            return self.hand.after
        if self.misses + 1 >= TRIES:
            return (_WATCH,)
        if any(choice.move in SWAPS for choice in self.choices):
            return (_SWAPPED,)
        return (_BUSTED if self.choices[-1].move is Move.HIT else _STOOD,)

    def has_taught(self, thing: Thing) -> bool:
        """Say whether a thing was taught before this hand was dealt."""
        earlier = (line for hand in HANDS[: self.number] for line in (*hand.before, *hand.after))
        return any(line.about is thing for line in (*earlier, *self.hand.before))

    def next_hand(self) -> None:
        """Set up the next hand, or the same one again at no cost if it was not played as asked."""
        if not self.followed:
            self.run, self.misses = self._as_dealt, self.misses + 1
        else:
            if not self.has_taught(Thing.BANK):
                self.run.bank, self.run.chips = self._as_dealt.bank, self._as_dealt.chips
                self.run.multiplier = self._as_dealt.multiplier
            self.number, self.misses = self.number + 1, 0
        self._set_table()

    def _set_table(self) -> None:
        if self.has_taught(Thing.CHARM):
            self.run.build = Build(charms=(Held(CHARM, 0),))
        self._as_dealt = replace(self.run, journal=deepcopy(self.run.journal))
        self._follow_run()
        self.rules = replace(self.rules, double_on="none", max_hands=1, min_bet=BET, max_bet=BET)
        self.shoe.cards = []  # Otherwise undealt set cards would stay on top.
        self.shuffle()
        self.shoe.stack(parse_cards(self.hand.cards))

    def take_aid(self) -> None:
        """Do nothing, because hints are free in the lesson."""

    def _new_round(self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource) -> TourRound:
        return TourRound(rules, bets, bankroll, shoe, self.run.terms._replace(sleeve=self.hand.sleeve))

    def play(self, move: Move) -> list[Event]:
        """Make a move. A swap that was not asked for ends the hand, as every other wrong move does."""
        events = super().play(move)
        return events + super().play(_STAND) if move in SWAPS and not self.followed else events

    def figures(self) -> dict[str, str]:
        """Return the current values for the fields in a line's text."""
        figures = {"bet": number(BET), "dealers": number(len(self.run.plan.banks))}
        if self.round and self.question:
            figures |= {"total": number(self.round.hand.total), "bust": percent(self.question.bust_chance)}
        if scoring := self.scoring:
            figures |= {name: number(getattr(scoring, name)) for name in ("take", "multiplier", "taken")}
            rewarded = self.reward.chips * CHIP if self.reward else 0
            figures["won"] = chips(self.run.chips - self._as_dealt.chips - rewarded)
        return figures
