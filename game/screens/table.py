"""The table: it hosts the state machine, and draws everything in order."""

from collections.abc import Callable

from pygame import FRect

from game.device.intents import Intent, Press
from game.modes.game import Choice, Game
from game.screens.chart import ChartPage
from game.screens.help import Help
from game.screens.navigator import Navigator
from game.screens.scores import Scores
from game.states import GameOver, Machine, PlayerTurn
from game.states.seat import Host, Seat
from game.view import furniture, theme
from game.view.buttons import Button, draw_nothing
from game.view.scene import Scene
from game.view.tour_hud import TourHud
from game.words import _
from game.words.advice import mistake_text
from game.words.rule_names import move_name, ranks_text


class TableScreen(Scene):
    def __init__(
        self,
        navigator: Navigator,
        game: Game,
        host: Host,
        menu: Callable[["TableScreen"], None] | None = None,
    ) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.focus = ""
        self._menu = menu
        host = host._replace(
            show_chart=self.show_chart, show_scores=lambda place: navigator.push(Scores(navigator, place))
        )
        self.seat = Seat(navigator.stage, game, host, navigator.analyst)
        self.machine = Machine(self.seat)

    def show_chart(self) -> None:
        seat, state = self.seat, self.machine.state
        seat.game.take_aid()
        position = seat.game.position if isinstance(state, PlayerTurn) and state.asking else None
        self.navigator.push(ChartPage(self.navigator, seat.hud.rules, position, seat.practice))

    def _show_help(self) -> None:
        self.navigator.push(Help(self.navigator))

    def buttons(self) -> list[Button]:
        right = min(self.canvas.right, 650) - 56
        buttons = [Button("help", "", FRect(right, 18, 46, 48), self._show_help, Intent.HELP, icon="help")]
        if menu := self._menu:
            buttons.append(
                Button(
                    "menu", "", FRect(-right - 46, 18, 46, 48), lambda: menu(self), Intent.MENU, icon="menu"
                )
            )
        if isinstance(hud := self.seat.hud, TourHud) and not self.machine.state.covers_table:
            for n, perk in enumerate(hud.run.perks):
                buttons.append(
                    Button(perk.id, f"{_(perk.name)}: {_(perk.text)}", hud.perk_box(n), paint=draw_nothing)
                )
        for button in buttons:
            button.focusable = False
        return buttons

    def point_at(self, button: Button, press: Press) -> None:
        if button.label:  # a perk
            self.seat.say(button.label, theme.GOLD)

    def handle(self, press: Press) -> bool:
        state = self.machine.state
        if isinstance(state, GameOver):  # its own keys come first: Esc leaves, and C is an initial
            return state.handle(press) or super().handle(press)
        if Intent.CHART in press.intents:
            self.show_chart()
            return True
        return super().handle(press) or state.handle(press)

    def takes_letters(self) -> bool:
        return self.machine.state.takes_letters()

    def update(self, dt: float) -> None:
        self.machine.update(dt)

    def draw(self) -> None:
        canvas, seat, state = self.canvas, self.seat, self.machine.state
        canvas.backdrop(seat.hud.look.felt)
        if state.covers_table:
            furniture.draw_sign(canvas, seat.hud.name, seat.hud.look.emblem)
        else:
            self._draw_table()
        state.draw()
        super().draw()
        seat.effects.draw()
        if line := seat.message or state.prompt():
            furniture.draw_message(canvas, line[0], line[1])

    def _draw_table(self) -> None:
        canvas, seat = self.canvas, self.seat
        seat.hud.draw_light()
        if not seat.effects.banner:
            furniture.draw_felt_lines(canvas, seat.hud.rules)
        furniture.draw_shoe_and_tray(canvas, seat.tableau)
        self.machine.state.draw_felt()
        if seat.tableau.stakes_shown:
            furniture.draw_rack(canvas, seat.tableau)
        seat.hud.draw()
        if seat.note:
            self._draw_note(seat.note)
        canvas.shake = seat.effects.shake
        seat.tableau.draw()
        canvas.shake = 0, 0
        seat.hud.draw_over()
        if seat.tableau.shuffling:
            furniture.draw_shuffle(canvas, seat.tableau.shuffling)

    def _draw_note(self, choice: Choice) -> None:
        """Beside the dealer, where it covers no card and stops no play."""
        verdict, position = choice.verdict(), choice.position
        hand = _("{hand} against {dealer}").format(
            hand=ranks_text(position.player), dealer=ranks_text(position.dealer)
        )
        if not verdict.good:
            furniture.draw_note(self.canvas, "warning", theme.CORAL, hand, mistake_text(verdict))
        elif verdict.aided and self.seat.tour:
            furniture.draw_note(self.canvas, "hint", theme.MIST, hand, _("A hinted move earns no heat."))
        else:
            text = _("{move} was sound.").format(move=move_name(verdict.move))
            furniture.draw_note(self.canvas, "check", theme.MINT, hand, text)
