"""The table: it hosts the state machine, and draws everything in order."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press
from game.modes.game import Choice, Game
from game.screens.chart import ChartPage
from game.screens.help import Help
from game.screens.navigator import Navigator
from game.screens.registry import MODES
from game.states import GameOver, Machine, PlayerTurn
from game.states.context import Exits, TableContext
from game.view import furniture, layout, theme
from game.view.buttons import Button
from game.view.scene import Scene
from game.words import _
from game.words.advice import mistake_text
from game.words.rule_names import move_name, ranks_text

_CORNER_BUTTON = FRect(-44, 18, 46, 48)  # the right-hand one; its x counts from the panels' right edge


class TableScreen(Scene):
    def __init__(
        self,
        navigator: Navigator,
        game: Game,
        exits: Exits,
        menu: Callable[["TableScreen"], None] | None = None,
    ) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.focus = ""
        self._menu = menu
        present = partial(MODES[game.mode].present, navigator)
        self.context = TableContext(
            navigator.stage, game, present, exits, self.show_chart, cabinet=navigator.launch.kiosk
        )
        self.machine = Machine(self.context)

    def show_chart(self) -> None:
        table, state = self.context, self.machine.state
        table.game.take_aid()
        position = table.game.position if isinstance(state, PlayerTurn) and state.asking else None
        self.navigator.push(
            ChartPage(self.navigator, table.hud.rules, position, table.presenter.chart_marks())
        )

    def _show_help(self) -> None:
        self.navigator.push(Help(self.navigator))

    def buttons(self) -> list[Button]:
        right = _CORNER_BUTTON.move(layout.edge(self.canvas.right), 0)
        buttons = [Button("help", "", right, self._show_help, Intent.HELP, icon="help")]
        if menu := self._menu:
            left = right.move_to(left=-right.right)
            buttons.append(Button("menu", "", left, lambda: menu(self), Intent.MENU, icon="menu"))
        if not self.machine.state.page:
            buttons += self.context.presenter.buttons()
        for button in buttons:
            button.focusable = False
        return buttons

    def point_at(self, button: Button, press: Press) -> None:
        if button.label:  # one of the presenter's
            self.context.say(button.label, theme.GOLD)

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
        canvas, table, state = self.canvas, self.context, self.machine.state
        if not state.page:
            canvas.backdrop(table.hud.look.felt)
            self._draw_table()
        elif not state.page.whole_screen:
            canvas.backdrop(table.hud.look.felt)
            furniture.draw_sign(canvas, table.hud.name, table.hud.look.emblem)
        state.draw()
        super().draw()
        table.effects.draw()
        if line := table.message or state.prompt():
            furniture.draw_message(canvas, line[0], line[1])

    def _draw_table(self) -> None:
        canvas, table = self.canvas, self.context
        table.hud.draw_light()
        if not table.effects.banner:
            furniture.draw_felt_lines(canvas, table.hud.rules)
        furniture.draw_shoe_and_tray(canvas, table.tableau)
        self.machine.state.draw_felt()
        if table.tableau.stakes_shown:
            furniture.draw_rack(canvas, table.tableau)
        table.hud.draw()
        if table.note:
            self._draw_note(table.note)
        canvas.shake = table.effects.shake
        table.tableau.draw()
        canvas.shake = 0, 0
        table.hud.draw_over()
        if table.tableau.shuffling:
            furniture.draw_shuffle(canvas, table.tableau.shuffling)

    def _draw_note(self, choice: Choice) -> None:
        """Beside the dealer, where it covers no card and stops no play."""
        verdict, position = choice.verdict(), choice.position
        hand = _("{hand} against {dealer}").format(
            hand=ranks_text(position.player), dealer=ranks_text(position.dealer)
        )
        if not verdict.good:
            furniture.draw_note(self.canvas, "warning", theme.CORAL, hand, mistake_text(verdict))
        elif verdict.aided and (note := self.context.presenter.hinted_move_note):
            furniture.draw_note(self.canvas, "hint", theme.MIST, hand, _(note))
        else:
            text = _("{move} was sound.").format(move=move_name(verdict.move))
            furniture.draw_note(self.canvas, "check", theme.MINT, hand, text)
