"""What the Casino and the Tour share in a terminal: the save file, and a round from its deal to its end."""

import sys
from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Generic, TypeVar

from game import words
from game.cli import options
from game.cli.dialogue.narrator import Narrator
from game.cli.dialogue.terminal import YELLOW, paint
from game.modes import saved
from game.modes.game import Game
from game.rules import Bet, Move
from game.rules.advice import Advice
from game.rules.bets import staked
from game.rules.tricks import TrickRound
from game.settings import Settings
from game.store import Store
from game.words import _, chips
from game.words.rule_names import move_name

G = TypeVar("G", bound=Game)


@contextmanager
def open_store(args: Namespace) -> Iterator[Store]:
    """Open the save file, switch to its saved language, and report any damage."""
    folder = options.data_dir(args)
    with closing(Store.rehearsal(folder) if options.is_rehearsal(args) else Store.open(folder)) as store:
        if (language := Settings.load(store).language) and not args.lang:
            words.set_language(language)
        if store.notice:
            print(store.notice, file=sys.stderr)
        yield store


def tell_of_set_aside(store: Store) -> None:
    if notice := saved.take_notice(store):
        print(notice, file=sys.stderr)


def tell_values(advice: Advice, stake: int, free: tuple[Move, ...]) -> None:
    for move in sorted(advice.values, key=lambda move: -advice.values[move]):
        worth = advice.expected(move, stake)
        line = _("{move} wins {chips} on average.") if worth >= 0 else _("{move} loses {chips} on average.")
        print(line.format(move=move_name(move, advice.values, free), chips=chips(abs(worth))))


class TextGame(ABC, Generic[G]):
    narrator = Narrator

    def __init__(self, game: G, rehearsal: bool) -> None:
        self.game = game
        self.rehearsal = rehearsal
        self._warned = False

    @abstractmethod
    def tell_standing(self) -> None:
        """Print the figures that a player needs before a bet."""

    @abstractmethod
    def ask_bet(self) -> Bet: ...

    @abstractmethod
    def take_turn(self, played: TrickRound) -> None:
        """Ask the player until an action has been made in the round."""

    @abstractmethod
    def tell_verdict(self) -> None:
        """Print the verdict on the move just made."""

    def play_round(self) -> None:
        """Play the open round, or else a new one, and close it."""
        game = self.game
        print()
        if not game.round and game.just_shuffled and game.rules.shuffle == "cut-card":
            print(_("The dealer shuffles the shoe."))
        self.tell_standing()
        played = self._resume(game.round) if game.round else self._deal()
        narrator = self.narrator(played)
        self.wait_for_save()
        narrator.tell()
        while not played.result:
            narrator.tell_turn()
            self.take_turn(played)
            narrator.tell()
        game.close_round()
        self.wait_for_save()

    def make_move(self, move: Move) -> None:
        self.game.play(move)
        self.wait_for_save()
        self.tell_verdict()

    def _resume(self, played: TrickRound) -> TrickRound:
        self.mark_as_last()
        print(_("Resuming your round, with a bet of {chips}.").format(chips=chips(staked(played.bets))))
        return played

    def _deal(self) -> TrickRound:
        bet = self.ask_bet()
        self.mark_as_last()
        self.game.deal([bet] * self.game.rules.least_bets)
        assert self.game.round
        return self.game.round

    def mark_as_last(self) -> None:
        """Make this the game that the window's Continue offers."""
        saved.mark_as_last(self.game.store, self.game.mode, self.game.key)

    def tell_whether_saving(self) -> None:
        if self.rehearsal:
            print(paint(_("This game is seeded or stacked: nothing is saved."), YELLOW))
        self.game.saved = self.game.store.commit()
        self.wait_for_save()

    @property
    def is_saved(self) -> bool:
        return not (self.rehearsal or self.game.store.failing)

    def wait_for_save(self) -> None:
        """Wait for the last save, so that nothing unsaved is shown. Say so when saving fails or recovers."""
        self.game.saved.result()
        failing = self.game.store.failing
        if failing != self._warned:
            warning = _("Not saving: the save file cannot be written. Play goes on.")
            sys.stdout.flush()
            print(warning if failing else _("Saving again."), file=sys.stderr)
        self._warned = failing
