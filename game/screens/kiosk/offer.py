"""What a cabinet offers: the pages that lead to a game, and the game that a credit then buys."""

from collections.abc import Callable, Sequence
from functools import partial

from game.cabinet.cabinet import Cabinet
from game.cabinet.keys import cabinet_key, plain_key
from game.modes.game import Game
from game.modes.tour import Tour
from game.modes.versus import Versus
from game.rules import Rules
from game.rules.versus.match import Seat
from game.screens.chooser import Chooser
from game.screens.kiosk.modes import Modes
from game.screens.kiosk.prices import why_no_continue, why_no_game
from game.screens.mode import Mode
from game.screens.navigator import Navigator
from game.screens.registry import MODES, VERSUS, cabinet_modes
from game.screens.table_screen import TableScreen
from game.screens.tour.lesson.screen import offer_lesson
from game.screens.versus.seating import Seating
from game.states.context import Exits
from game.tables.catalogue import Table, list_tables
from game.words import _


class Offer:
    def __init__(self, navigator: Navigator, cabinet: Cabinet, play: Callable[[Game], TableScreen]) -> None:
        self._navigator, self._cabinet, self._play = navigator, cabinet, play

    def modes(self) -> list[Mode]:
        chosen = [mode for mode in cabinet_modes() if mode.name == self._cabinet.options.modes]
        return chosen or cabinet_modes()

    def tables(self) -> list[Table]:
        launch, off = self._navigator.launch, self._cabinet.options.tables_off
        if launch.table:
            return [Table(launch.table[0], launch.table[1].name, launch.table[1])]
        playable = [table for table in list_tables(launch.data_dir) if table.rules]
        return [table for table in playable if table.key not in off] or playable

    def open(self) -> None:
        first, *others = self.modes()
        if others:
            self._navigator.push(Modes(self._navigator, self._choose))
        else:
            self._choose(first)

    def open_versus(self) -> None:
        if VERSUS in self.modes():
            self._seat_players()

    def _choose(self, mode: Mode) -> None:
        if mode.needs_table:
            self._navigator.push(Chooser(self._navigator, self.tables(), partial(self._start, mode)))
        elif mode is VERSUS:
            self._seat_players()
        else:
            self._start(mode, mode.name, Rules())

    def _seat_players(self) -> None:
        def start(chosen: Sequence[Seat]) -> None:
            self._play(self._new_game(VERSUS, VERSUS.name, Rules(), chosen))

        why_not, charges = partial(why_no_game, self._cabinet), bool(self._cabinet.price)
        self._navigator.push(Seating(self._navigator, start, why_not=why_not, charges=charges))

    def _start(self, mode: Mode, key: str, rules: Rules) -> None:
        if refusal := why_no_game(self._cabinet):
            self._navigator.toast(refusal)
        elif self._navigator.stage.repeats.repeating:
            self._navigator.toast(_("Wait a moment, and then press once."))
        else:
            offer_lesson(self._navigator, self._play(self._new_game(mode, key, rules)))

    def _new_game(
        self, mode: Mode, key: str, rules: Rules, seats: Sequence[Seat] = (), ended: Game | None = None
    ) -> Game:
        cabinet, launch = self._cabinet, self._navigator.launch
        cabinet.finish()
        if isinstance(ended, Versus):
            game = VERSUS.again(self._navigator, ended)
        elif seats:
            game = VERSUS.new_match(self._navigator, cabinet_key(key), seats)
        else:
            game = mode.new_game(cabinet_key(key), rules, cabinet.store, cabinet.coach, launch.rng)
        if mode.needs_table:  # a game at a table would otherwise never end
            game.round_limit = cabinet.options.casino_rounds
        if isinstance(game, Tour) and cabinet.options.coins_per_credit:
            game.limit_to_credit(max(1, cabinet.options.tour_floors))
        game.shoe.stack(launch.cards)
        launch.cards = []
        return cabinet.start(game)

    def exits(self, game: Game, leave: Callable[[], None]) -> Exits:
        """Return the choices that the player has once this game is over."""
        cabinet, mode, key = self._cabinet, MODES[game.mode], plain_key(game.key)
        return Exits(
            lambda ended: self._new_game(mode, key, ended.rules, ended=ended),
            leave,
            why_not_again=partial(self._why_not_again, mode, key, game.people),
            why_not_continue=partial(why_no_continue, cabinet),
            pay_to_continue=cabinet.charge_continue,
        )

    def _why_not_again(self, mode: Mode, key: str, people: int) -> str:
        table_off = key in self._cabinet.options.tables_off and not self._navigator.launch.table
        if table_off or mode not in self.modes():
            return _("No longer on offer")
        return why_no_game(self._cabinet, people)
