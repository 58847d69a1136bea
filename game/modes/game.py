"""One game in progress: what every mode does between the rules, the coach and the save file."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from itertools import takewhile
from operator import index
from typing import Any, ClassVar, NamedTuple, Self

from game.analysis.coach import Coach
from game.modes import saved as saving
from game.modes.saved import Saved
from game.rules import CHIP, Bet, Card, Move, Position, Rules, Shoe, make_rules
from game.rules.advice import Advice, Verdict
from game.rules.cards import RANKS
from game.rules.counting import left_after
from game.rules.events import Event
from game.rules.grading import RightMoves
from game.rules.position import count_suits
from game.rules.record import Record
from game.rules.shoe import CardSource
from game.rules.table_rules import Ending
from game.rules.tricks import TrickRound
from game.store import SavedRound, Store
from game.store.shapes import convert


class Choice(NamedTuple):
    """A move that the player made, and the advice that judges it."""

    position: Position
    move: Move
    stake: int
    aided: bool
    advice: Future[Advice]

    def verdict(self) -> Verdict:
        """Return the verdict on the move, waiting for the coach if need be."""
        return self.advice.result().judge(self.move, self.stake, self.aided)


@dataclass
class Tally:
    """The game so far, for its summary. Amounts are in hundredths."""

    start: int
    peak: int
    rounds: int = 0
    won: int = 0
    best_win: int = 0
    moves: int = 0
    good_moves: int = 0

    def add(self, net: int, bankroll: int, verdicts: Sequence[Verdict]) -> None:
        self.rounds += 1
        self.won += net > 0
        self.best_win = max(self.best_win, net)
        self.peak = max(self.peak, bankroll)
        self.moves += len(verdicts)
        self.good_moves += sum(verdict.good for verdict in verdicts)

    @property
    def accuracy(self) -> float:
        return self.good_moves / self.moves if self.moves else 1.0


class Game:
    """The base of every mode's game. Call `deal`, `play` until the round has a result, then `close_round`.

    Each of the three saves the game; show what it gave only once `saved` is done. A shuffle that is due
    is made as the round closes, so no front end can take a bet on a shoe that is about to be shuffled.
    """

    mode: ClassVar[str]
    round_limit = 0  # if not 0, the game ends after this many rounds
    people = 1  # how many play it; a cabinet takes a credit from each
    recorded = True  # False saves nothing, which makes a bot's game several times quicker

    def __init__(
        self, key: str, rules: Rules, store: Store, coach: Coach, rng: random.Random | None = None
    ) -> None:
        self.key = key  # names the saved game, and its rounds in the history
        self.rules = rules  # of the next round; an open round keeps its own
        self.store = store
        self.coach = coach
        self.shoe = Shoe(rules, rng)
        self.bankroll = rules.bankroll * CHIP  # before the open round's bets
        self.tally = Tally(self.bankroll, self.bankroll)
        self.round: TrickRound | None = None
        self.choices: list[Choice] = []
        self.last_bets: tuple[Bet, ...] = ()
        self.ending: Ending | None = None
        self.position: Position | None = None  # of the move that the player is being asked for
        self.advice: Future[Advice] | None = None  # for `position`, and never for an earlier one
        self.aided = False  # a hint or the chart was seen at `position`
        self.saved: Future[None] = Future()
        self.saved.set_result(None)
        self.on_round_closed: Callable[[], None] | None = None  # what it stores is saved with the round
        self.on_forgotten: Callable[[], None] | None = None  # called when its saved game is deleted

    @classmethod
    def load(cls, key: str, store: Store, coach: Coach) -> Self | None:
        """Load the saved game, even an ended one. Return None if there is none that can be read."""
        return saving.load(store, cls.slot_of(key), lambda saved: cls._read(key, saved, store, coach))

    @classmethod
    def _read(cls, key: str, saved: Saved, store: Store, coach: Coach) -> Self:
        if saved["mode"] != cls.mode:
            raise ValueError("it is another mode's game")
        game = cls._blank(key, saved, store, coach)
        game._restore(saved)
        return game

    @classmethod
    def _blank(cls, key: str, saved: Saved, store: Store, coach: Coach) -> Self:
        """Make a new game to restore a saved one into."""
        return cls(key, make_rules(saved["rules"], new_game=False), store, coach)

    @property
    def just_shuffled(self) -> bool:
        """Whether the next round is the first since a shuffle."""
        return self.tally.rounds > 0 and not self.shoe.discards

    @property
    def needs_shuffle(self) -> bool:
        dealt_as = self.shoe.rules.rank_counts, self.shoe.rules.shuffle
        return self.shoe.needs_shuffle or dealt_as != (self.rules.rank_counts, self.rules.shuffle)

    def shuffle_if_due(self) -> None:
        if self.round is None and not self.ending and self.needs_shuffle:
            self.shuffle()

    def shuffle(self) -> None:
        self.shoe.rules = self.rules
        self.shoe.shuffle()

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        assert self.round is None and self.ending is None
        self.round = self._new_round(self.rules, bets, self.bankroll, self.shoe)
        self.last_bets = self.round.bets
        self.choices = []
        self._ask_coach()
        self.save()
        return list(self.round.events)

    def _new_round(self, rules: Rules, bets: Sequence[Bet], bankroll: int, shoe: CardSource) -> TrickRound:
        return TrickRound(rules, bets, bankroll, shoe)

    def play(self, move: Move) -> list[Event]:
        assert self.round
        stake = self.round.hand.stake
        events = self.round.play(move)
        assert self.position and self.advice
        self.choices.append(Choice(self.position, move, stake, self.aided, self.advice))
        events += self._after_move(self.round)
        self._ask_coach()
        self.save()
        return events

    def _after_move(self, played: TrickRound) -> list[Event]:
        """Let a mode make further moves for the player, and return their events."""
        return []

    def take_aid(self) -> None:
        """Note that the player looked at a hint or the chart. Quitting does not undo it."""
        if self.position and not self.aided:
            self.aided = True
            self.save()

    @property
    def judged(self) -> bool:
        """Whether `close_round` can run without waiting for the coach."""
        return all(choice.advice.done() for choice in self.choices)

    @property
    def verdicts_so_far(self) -> list[Verdict]:
        """The open round's verdicts that are ready. It never waits for the coach."""
        judged = takewhile(lambda choice: choice.advice.done(), self.choices if self.round else ())
        return [choice.verdict() for choice in judged]

    def close_round(self) -> None:
        """Book the finished round: the bankroll, the history, the ending and any shuffle, in one save."""
        played = self.round
        assert played and played.result
        verdicts = tuple(choice.verdict() for choice in self.choices)
        self.bankroll = played.result.bankroll
        self.tally.add(played.result.net, self.bankroll, verdicts)
        self.shoe.discard(played.cards)
        self.round = None
        self._book(played, verdicts)
        self.shuffle_if_due()
        if self.on_round_closed:
            self.on_round_closed()
        self.save()

    def abandon(self) -> None:
        """End the game between rounds, because the player has gone."""
        self.ending = Ending.LEFT
        self.save()

    def _book(self, played: TrickRound, verdicts: tuple[Verdict, ...]) -> None:
        """Set the ending and add the finished round to the history. A mode may extend this."""
        assert played.result
        rounds_left = self.round_limit - self.tally.rounds if self.round_limit else None
        self.ending = self.rules.ending(self.bankroll, rounds_left)
        if self.recorded:
            seen = self.shoe.discards[: -len(played.cards)]
            unseen = left_after(seen, played.rules), *(choice.position.unseen for choice in self.choices)
            saved = SavedRound(self.key, time.time(), Record.of(played), played.result.net, verdicts)
            saved = saved._replace(unseen=unseen, answers=self._right_moves(), players=self._players())
            self.store.add_round(self._for_history(saved, seen))

    def _for_history(self, saved: SavedRound, seen: Sequence[Card]) -> SavedRound:
        """Let a mode add to a round before it is saved. `seen` were the discards at its bet."""
        return saved

    def _players(self) -> tuple[str, ...]:
        """Return who had each spot, for the history. It is empty if one player had them all."""
        return ()

    def _right_moves(self) -> tuple[RightMoves | None, ...]:
        """Return each choice's right moves, so that the history can repeat what the coach said."""
        return ()

    def _ask_coach(self) -> None:
        self.aided = False
        if self.round and self.round.legal_moves:
            self.position = Position.of(self.round, self.shoe)
            self.advice = self._advise(self.position, self.round)
        else:
            self.position = self.advice = None

    def _advise(self, position: Position, played: TrickRound) -> Future[Advice]:
        """Ask the coach for advice. `played` is the round as it stood at `position`."""
        return self.coach.advise(position)

    @classmethod
    def slot_of(cls, key: str) -> str:
        """Return the name of the document that holds the game with this key."""
        return saving.slot_of(key)

    @property
    def slot(self) -> str:
        return self.slot_of(self.key)

    def save(self) -> None:
        if self.recorded:
            self.store.put(self.slot, self.as_dict())
            self.saved = self.store.commit()

    def as_dict(self) -> Saved:
        saved = {
            "mode": self.mode,
            "key": self.key,
            "rules": self.rules.as_dict(),
            "shoe_rules": self.shoe.rules.as_dict(),
            "bankroll": self.bankroll,
            "tally": asdict(self.tally),
            "shoe": self.shoe.as_dict(),
            "round": Record.of(self.round).as_dict() if self.round else None,
            "choices": [[c.position.as_dict(), c.move, c.stake, c.aided] for c in self.choices if self.round],
            "aided": self.aided,
            "last_bets": [list(bet) for bet in self.last_bets],
            "ending": self.ending,
            "round_limit": self.round_limit,
        }
        return saving.versioned(saved)

    def _restore(self, saved: Saved) -> None:
        """Restore what `as_dict` saved. A shoe of None is shuffled afresh. `index` refuses non-integers."""
        self.bankroll = index(saved["bankroll"])
        self.tally = convert(saved["tally"], Tally)
        self.round_limit = index(saved["round_limit"])
        self.last_bets = convert(saved["last_bets"], tuple[Bet, ...])
        self.ending = Ending(saved["ending"]) if saved["ending"] else None
        if saved["shoe"]:
            self.shoe = Shoe.from_dict(make_rules(saved["shoe_rules"], new_game=False), saved["shoe"])
        if saved["round"]:
            self.round = Record.from_dict(saved["round"]).replay(self.shoe, self._new_round)
            self.last_bets = self.round.bets
            self.choices = list(self._restore_choices(self.round, saved["choices"]))
            self._ask_coach()
            self.aided = bool(saved["aided"])
        self.shuffle_if_due()  # a format-1 save may hold a game whose shuffle is still due

    def _restore_choices(self, played: TrickRound, saved: list[Any]) -> Iterator[Choice]:
        """Rebuild the choices by replaying the round. Bad saved data then fails here, not in the coach."""
        record = Record.of(played)
        steps = zip(record.actions, record.steps(self._new_round), strict=False)
        moves = ((action, again) for action, again in steps if isinstance(action, Move))
        for (move, again), (seen, _move, _stake, aided) in zip(moves, saved, strict=True):
            unseen = tuple(map(index, seen["unseen"]))
            if len(unseen) != len(RANKS) or min(unseen) < 0:
                raise ValueError("not a count of each rank")
            suits = tuple(map(index, seen.get("unseen_suits", ())))
            if suits and (len(suits) != len(count_suits(again.rules, ())) or min(suits) < 0):
                raise ValueError("not a count of each suit")
            position = Position.of(again, self.shoe)._replace(unseen=unseen, unseen_suits=suits)
            yield Choice(position, move, again.hand.stake, bool(aided), self._advise(position, again))
