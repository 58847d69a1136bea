"""Runs a cabinet: it takes coins, keeps the time-outs, and stops players from leaving the program."""

import math

from game.cabinet.cabinet import Cabinet
from game.device.coins import ask_for_key_times
from game.device.intents import Device, Intent, Press, Station
from game.heap import trim_heap
from game.modes import saved
from game.modes.game import Game
from game.modes.versus import Versus
from game.screens.chart import ChartPage
from game.screens.controls import ControlsPage
from game.screens.help import Help
from game.screens.kiosk.attract import Attract
from game.screens.kiosk.credits import (
    draw_credits,
    draw_help_key,
    draw_seconds,
    draw_still_there,
    draw_walked_away,
    place_at,
)
from game.screens.kiosk.keypad import Keypad
from game.screens.kiosk.left_game import LeftGame
from game.screens.kiosk.offer import Offer
from game.screens.kiosk.operator import open_operator
from game.screens.kiosk.prices import why_no_game
from game.screens.navigator import Navigator
from game.screens.registry import MODES
from game.screens.table_screen import TableScreen
from game.screens.versus.presenter import VersusPresenter
from game.screens.versus.seating import Seating
from game.states import GameOver
from game.words import _

COUNTDOWN = 10
_MENU_IDLE = 25  # seconds for which a menu or a game's summary may stand idle
_SEEMS_LEFT = 20  # seconds without a press, after which a coin may be a newcomer's
_POINTER_SHOWN = 3.0
_TRIM_EVERY = 5.0
_SAVE_EVERY = 60.0
_RESUMES_AFTER = 0.5  # seconds without a fault before the saved game resumes, to show that drawing works


class Kiosk:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self.stage = navigator.stage
        self.cabinet = Cabinet(navigator.store, navigator.coach, navigator.launch.last_exit)
        self.offer = Offer(navigator, self.cabinet, self._play)
        self.table: TableScreen | None = None  # the paid game
        self.idle = 0.0
        self._operator_from = 0  # how many screens lie under the operator's, while those are open
        self._pointer_left = self._unsaved = 0.0
        self._last_tick = 0
        self._unattended = True  # nobody has touched the game since it came back from the save file
        self._newcomer_waits = False  # a newcomer paid, and waits for the abandoned game to end
        self._resumes_in: float | None = 0  # seconds until the saved game is resumed; None afterwards
        self.stage.use_layout(self.cabinet.options.layout)
        self._watch_coin_keys()
        self.stage.display.lock()
        ask_for_key_times()
        self._show_attract()

    def recover(self) -> None:
        """Recover from an exception: drop every screen, and go on from what was saved."""
        resuming = self._resumes_in is not None and self._resumes_in < 0
        self.cabinet.recover(game_failed=resuming or self.navigator.screen is self.table)
        self.table, self._resumes_in, self._newcomer_waits = None, _RESUMES_AFTER, False
        self._leave_operator_menu()
        self._show_attract()

    def _show_attract(self) -> None:
        self.navigator.show(Attract(self.navigator, self.cabinet, self.offer.open))

    def _keep_second_side_out(self, press: Press) -> bool:
        """Tell whether to drop a press from the second side, which is for Versus only. Start opens it."""
        if self.table:
            return not isinstance(self.table.context.game, Versus)
        if any(isinstance(screen, Seating) for screen in self.navigator.screens):
            return False
        if press.intents[0] is Intent.CONFIRM:
            self.offer.open_versus()
        return True

    def _play(self, game: Game) -> TableScreen:
        self.table, self.idle = TableScreen(self.navigator, game, self.offer.exits(game, self._leave)), 0
        self.navigator.show(self.table)
        return self.table

    def _leave(self) -> None:
        self.cabinet.finish()
        self.table = None
        self._show_attract()
        if self._newcomer_waits and not why_no_game(self.cabinet):
            self.offer.open()
        self._newcomer_waits = False

    @property
    def in_operator_menu(self) -> bool:
        return 0 < self._operator_from < len(self.navigator.screens)

    def _enter_operator_menu(self) -> None:
        self._operator_from, self.stage.controls.servicing = len(self.navigator.screens), True
        open_operator(self.navigator, self.cabinet, self._end_game)

    def _end_game(self) -> None:
        """End the game in play for the operator, and leave the operator's menu open."""
        menu = self.navigator.screens[self._operator_from :]
        self.cabinet.end_game()
        self._newcomer_waits = False
        self._leave()
        self._operator_from = len(self.navigator.screens)
        self.navigator.screens += menu

    def _leave_operator_menu(self) -> None:
        self._operator_from, self.stage.controls.servicing = 0, False
        self.stage.use_layout(self.cabinet.options.layout)
        self.stage.wake()

    def _closes_operator_menu(self, press: Press) -> bool:
        """Close the menu with the key that opened it, unless the input test is showing that key."""
        if Intent.OPERATOR not in press.intents or isinstance(self.navigator.screen, ControlsPage):
            return False
        if not press.repeated:
            del self.navigator.screens[self._operator_from :]
            self._leave_operator_menu()
        return True

    def handle(self, press: Press) -> bool:
        """Return True to keep the press from the screens. No press here quits or leaves fullscreen."""
        intents = press.intents
        if Intent.COIN in intents:
            return self._take_coin(press)
        if not press.repeated:  # a jammed stick is not a player
            self.idle, self._unattended = 0, False
        if press.device is Device.MOUSE:
            self._pointer_left = _POINTER_SHOWN
        if self._resumes_in is not None:  # Start would throw the saved game away
            return True
        if self.in_operator_menu:
            return self._closes_operator_menu(press)
        if press.station is Station.SECOND and self._keep_second_side_out(press):
            return True
        if Intent.OPERATOR in intents:
            self._enter_operator_menu()
            return True
        if self.table and self.table.context.abandoned:  # a press only hurries an abandoned game to its end
            self.table.context.hurried = True
            return True
        if intents[:1] == (Intent.CONFIRM,) and press.device.few_buttons and self._start_is_help:
            assert self.table
            if self.table.context.guard.deliberate():  # not a press left over from the deal
                self.table.show_help(brief=True)
            return True
        return Intent.MENU in intents

    @property
    def _start_is_help(self) -> bool:
        """Tell whether Start opens the help. A panel has no help button, and a hand does not use Start."""
        if self.table is None or self.navigator.screen is not self.table:
            return False
        state = self.table.machine.state
        return state.choosing and not state.focus

    def _take_coin(self, press: Press) -> bool:
        """Count a coin. Its press reaches only the input test, and not while that is binding a control."""
        screen, gap = self.navigator.screen, self.cabinet.options.coin_debounce_ms / 1000
        if self.stage.controls.coin_switches.is_coin(press.control, gap):
            self.cabinet.insert_coin()
            self._announce_coin()
            self._offer_left_game()
            self.idle = 0
        return not isinstance(screen, ControlsPage) or screen.takes_controls()

    def _offer_left_game(self) -> None:
        if not (self.table and self._playing):
            return
        seems_left = self._unattended or self.idle >= min(_SEEMS_LEFT, self.cabinet.options.walk_away_seconds)
        if self.table.context.abandoned:
            self._end_left_game()
        elif seems_left and not isinstance(self.navigator.screen, LeftGame):
            self.navigator.push(LeftGame(self.navigator, self.cabinet, self._end_left_game))

    def _end_left_game(self) -> None:
        """End the game as if its time had run out: its hands are stood, and its score is kept."""
        assert self.table
        del self.navigator.screens[1:]
        self.table.context.abandoned = self.table.context.hurried = self._newcomer_waits = True

    def _announce_coin(self) -> None:
        if isinstance(self.navigator.screen, Keypad):
            self.navigator.screen.note_coin()
        elif self.in_operator_menu:
            self.navigator.toast(_("A coin was counted."))
        self.stage.hushed = False
        self.stage.update(0)  # restores the volume before the coin sounds
        self.stage.sound("coin")

    def ask_to_close(self) -> None:
        if self.cabinet.options.close_quits:
            self.navigator.quit()

    def update(self, dt: float) -> None:
        self._resume(dt)
        self.stage.display.keep_focus(dt)
        if not self.in_operator_menu:
            if self._operator_from:
                self._leave_operator_menu()
            if self._game_over and not self._game_over.interlude:
                self.cabinet.finish()  # from here on a new price applies
            self.cabinet.buy_credits()
        self._watch_coin_keys()
        attracting = isinstance(self.navigator.screen, Attract)
        self.stage.hushed = attracting and self.idle > 3 and not self.cabinet.options.attract_sound
        self._pointer_left -= dt
        self.stage.display.show_pointer(self._pointer_left > 0)
        self._keep_time(dt)
        self._time_turn(dt)
        self._time_out()

    def _time_turn(self, dt: float) -> None:
        """Run the clock of a turn in Versus. If others are waiting, the help and the chart do not stop it."""
        presenter = self.table.context.presenter if self.table and self._playing else None
        if not isinstance(presenter, VersusPresenter) or self._unattended:
            return
        screen = self.navigator.screen
        stalls = isinstance(screen, Help | ChartPage) and presenter.table.game.people > 1
        if (screen is self.table or stalls) and presenter.time_turn(min(dt, 1)):
            del self.navigator.screens[1:]

    def _watch_coin_keys(self) -> None:
        self.stage.controls.bindings.takes_coins = bool(self.cabinet.credit_price)

    def _resume(self, dt: float) -> None:
        if self._resumes_in is None:
            return
        self._resumes_in -= dt
        if self._resumes_in <= 0:
            self._resumes_in = -1  # a fault from here on is the saved game's
            if game := self.cabinet.resume({name: mode.game for name, mode in MODES.items()}):
                self._play(game)
            elif notice := saved.take_notice(self.cabinet.store):
                self.navigator.toast(notice, _MENU_IDLE)
            self._resumes_in = None

    @property
    def _game_over(self) -> GameOver | None:
        state = self.table.machine.state if self.table else None
        # Once GameOver has a trigger, the table already holds the next game.
        return state if isinstance(state, GameOver) and not state.trigger else None

    @property
    def _playing(self) -> bool:
        return self.table is not None and not self._game_over and not self.in_operator_menu

    def _keep_time(self, dt: float) -> None:
        self.idle += min(dt, 1)
        self.cabinet.pass_time(dt, playing=self._playing)
        if self.in_operator_menu and self._game_over:
            self._game_over.began += dt  # the time for initials stands still
        if self._unsaved % _TRIM_EVERY + dt >= _TRIM_EVERY:
            trim_heap()
        self._unsaved += dt
        if self._unsaved > _SAVE_EVERY:
            self._unsaved = 0
            self.cabinet.save()

    @property
    def seconds_left(self) -> float:
        """Return the seconds until the current screen times out."""
        options = self.cabinet.options
        if self.in_operator_menu:
            return options.menu_seconds - self.idle
        if self.table is None:
            return math.inf if isinstance(self.navigator.screen, Attract) else _MENU_IDLE - self.idle
        if state := self._game_over:
            if state.interlude:
                left = options.initials_seconds - (self.stage.now - state.began)
                # Someone who is still signing gets up to as long again.
                return min(max(left, COUNTDOWN + 1 - self.idle), left + options.initials_seconds)
            return _MENU_IDLE - self.idle
        return math.inf if self.table.context.abandoned else options.walk_away_seconds + COUNTDOWN - self.idle

    def _time_out(self) -> None:
        left, screens = self.seconds_left, self.navigator.screens
        if left <= COUNTDOWN:
            self.stage.wake()
            if math.ceil(left) != self._last_tick and self.table and not self.in_operator_menu:
                self.stage.sound("countdown")
            self._last_tick = math.ceil(left)
        if left > 0:
            return
        self.idle = 0
        if self.in_operator_menu:
            del screens[self._operator_from :]
        elif self.table is None:
            self._show_attract()
        elif (state := self._game_over) and state.interlude:
            state.time_out()
        else:
            del screens[1:]  # the chart, the help or the lesson may be open
            self.table.context.abandoned = True

    def draw(self) -> None:
        screen = self.navigator.screen
        at_table = screen is self.table
        place = place_at(screen) if isinstance(screen, TableScreen) else "tab"
        if not self.in_operator_menu and not isinstance(screen, Attract):
            draw_credits(self.stage, self.cabinet, place)
        if self.table and self._start_is_help and self.stage.controls.device.few_buttons:
            draw_help_key(self.stage, self.table)
        if (left := self.seconds_left) <= COUNTDOWN:
            if self._playing:
                draw_still_there(self.stage, math.ceil(left), place)
            else:
                draw_seconds(self.stage, math.ceil(left), place)
        elif at_table and self.table and self.table.context.abandoned:
            draw_walked_away(self.stage, place)

    def close(self) -> None:
        self.cabinet.shut_down()
