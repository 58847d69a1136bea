"""One game in progress: what every mode does between the rules, the coach and the save file."""

import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, NamedTuple

from game.analysis.coach import Coach
from game.rules import CHIP, Bet, Move, Position, Round, Rules, Shoe, make_rules
from game.rules.events import Event
from game.rules.position import Advice, Verdict
from game.rules.record import Record
from game.rules.table import Ending
from game.store import SavedRound, Store


class Choice(NamedTuple):
    """A move that the player made, and the advice that judges it."""

    position: Position
    move: Move
    stake: int
    aided: bool
    advice: Future[Advice]

    def verdict(self) -> Verdict:
        """Waits for the coach if it must."""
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
    sound_moves: int = 0

    def add(self, net: int, bankroll: int, verdicts: Sequence[Verdict]) -> None:
        self.rounds += 1
        self.won += net > 0
        self.best_win = max(self.best_win, net)
        self.peak = max(self.peak, bankroll)
        self.moves += len(verdicts)
        self.sound_moves += sum(verdict.good for verdict in verdicts)

    @property
    def accuracy(self) -> float:
        return self.sound_moves / self.moves if self.moves else 1.0


class Game:
    """`deal`, `play` until the round has a result, then `close_round`.

    Each of the three saves the game; show what it gave only once `saved` is done.
    """

    mode: ClassVar[str]
    round_limit = 0  # if not 0, the game ends after this many rounds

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
        self.round: Round | None = None
        self.choices: list[Choice] = []
        self.last_bets: tuple[Bet, ...] = ()
        self.ending: Ending | None = None
        self.position: Position | None = None  # the open question
        self.advice: Future[Advice] | None = None  # for the open question, and never an older one
        self.aided = False  # a hint or the chart was seen for the open question
        self.saved: Future[None] = Future()
        self.saved.set_result(None)
        self.on_round_closed: Callable[[], None] | None = None  # what it stores is saved with the round

    @property
    def needs_shuffle(self) -> bool:
        dealt_as = self.shoe.rules.decks, self.shoe.rules.shuffle
        return self.shoe.needs_shuffle or dealt_as != (self.rules.decks, self.rules.shuffle)

    def shuffle(self) -> None:
        self.shoe.rules = self.rules
        self.shoe.shuffle()

    def deal(self, bets: Sequence[Bet]) -> list[Event]:
        assert self.round is None and self.ending is None
        if self.needs_shuffle:
            self.shuffle()
        self.round = Round(self.rules, bets, self.bankroll, self.shoe)
        self.last_bets = self.round.bets
        self.choices = []
        self._ask_coach()
        self.save()
        return list(self.round.events)

    def play(self, move: Move) -> list[Event]:
        assert self.round
        stake = self.round.hand.stake
        events = self.round.play(move)
        assert self.position and self.advice
        self.choices.append(Choice(self.position, move, stake, self.aided, self.advice))
        self._ask_coach()
        self.save()
        return events

    def take_aid(self) -> None:
        """Note that the player looked at a hint or the chart. Quitting does not undo it."""
        if self.position and not self.aided:
            self.aided = True
            self.save()

    @property
    def judged(self) -> bool:
        """Whether `close_round` can run without waiting for the coach."""
        return all(choice.advice.done() for choice in self.choices)

    def close_round(self) -> None:
        """Book the finished round: the bankroll, the history and the ending, in one save."""
        played = self.round
        assert played and played.result
        verdicts = tuple(choice.verdict() for choice in self.choices)
        self.bankroll = played.result.bankroll
        self.tally.add(played.result.net, self.bankroll, verdicts)
        self.shoe.discard(played.cards)
        self.round = None
        self._book(played, verdicts)
        if self.on_round_closed:
            self.on_round_closed()
        self.save()

    def abandon(self) -> None:
        """End the game between rounds, because the player has gone."""
        self.ending = Ending.LEFT
        self.save()

    def _book(self, played: Round, verdicts: tuple[Verdict, ...]) -> None:
        """A mode adds what it makes of a finished round."""
        assert played.result
        rounds_left = self.round_limit - self.tally.rounds if self.round_limit else None
        self.ending = self.rules.ending(self.bankroll, rounds_left)
        self.store.add_round(
            SavedRound(self.key, time.time(), Record.of(played), played.result.net, verdicts)
        )

    def _ask_coach(self) -> None:
        self.aided = False
        if self.round and self.round.legal_moves:
            self.position = Position.of(self.round, self.shoe)
            self.advice = self.coach.advise(self.position)
        else:
            self.position = self.advice = None

    @property
    def slot(self) -> str:
        """The document that holds this game."""
        return f"game:{self.key}"

    def save(self) -> None:
        self.store.put(self.slot, self.as_dict())
        self.saved = self.store.commit()

    def as_dict(self) -> dict[str, Any]:
        return {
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

    def restore(self, saved: dict[str, Any]) -> None:
        """Go on from `as_dict`. A shoe of None asks for a fresh shuffle."""
        self.bankroll = saved["bankroll"]
        self.tally = Tally(**saved["tally"])
        self.round_limit = saved.get("round_limit", 0)
        self.last_bets = tuple(Bet(*bet) for bet in saved["last_bets"])
        self.ending = Ending(saved["ending"]) if saved["ending"] else None
        if saved["shoe"]:
            self.shoe = Shoe.from_dict(make_rules(saved["shoe_rules"], new_game=False), saved["shoe"])
        if saved["round"]:
            self.round = Record.from_dict(saved["round"]).replay(self.shoe)
            for seen, move, stake, aided in saved["choices"]:
                position = Position.from_dict(self.round.rules, seen)
                self.choices.append(Choice(position, Move(move), stake, aided, self.coach.advise(position)))
            self._ask_coach()
            self.aided = saved["aided"]
