"""The table's screen. It hosts the state machine, and draws everything in order."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press
from game.modes.game import Game
from game.rules.hand import SWAPS
from game.screens.chart import ChartPage
from game.screens.help import Help, pages_for
from game.screens.navigator import Navigator
from game.screens.registry import MODES
from game.states import GameOver, Machine
from game.states.context import Exits, TableContext
from game.states.presented_table import PresentedTable
from game.states.presenter import Presenter
from game.view.drawing.containers import pad
from game.view.drawing.viewport import Portrait
from game.view.rooms.moving import MovingThing
from game.view.table import furniture, layout
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.scene import Scene
from game.view.widgets.tips import draw_tip

_MOST_TEXT_BOXES = 2
_CORNER_BUTTON = FRect(-44, 18, 46, 48)  # the right-hand one; its x counts from `layout.edge`
_TALL_CORNER = 334, layout.PORTRAIT.top + 6
_RAIL_MIDDLE = 210  # a tip above a thing on this part of the rail would cover the hand
_LEFT_OF_THE_HAND = FRect(-354, layout.BAR_Y, 0, 0)


class TableScreen(Scene):
    def __init__(
        self,
        navigator: Navigator,
        game: Game,
        exits: Exits,
        menu: Callable[["TableScreen"], None] | None = None,
        present: Callable[[TableContext], Presenter] | None = None,  # in place of the mode's
    ) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.focus = ""
        self._menu = menu
        present = present or partial(MODES[game.mode].present, navigator)
        self.context = PresentedTable(
            navigator.stage, game, present, exits, self.show_chart, cabinet=navigator.launch.kiosk
        )
        self.machine = Machine(self.context)
        self._moving_thing = MovingThing(navigator.stage)

    @property
    def portrait(self) -> Portrait:
        return layout.PORTRAIT

    def show_chart(self) -> None:
        table = self.context
        if table.presenter.chart_is_a_hint:
            table.game.take_aid()
        rules, position = table.presenter.chart_of(
            table.game.position if self.machine.state.choosing else None
        )
        self.navigator.push(ChartPage(self.navigator, rules, position, table.presenter.chart_marks()))

    def show_help(self, *, brief: bool = False) -> None:
        pages = pages_for(MODES[self.context.game.mode], self.context.hud.rules, brief=brief)
        self.navigator.push(Help(self.navigator, pages))

    def buttons(self) -> list[Button]:
        right = _CORNER_BUTTON.move(*self.canvas.pick((layout.edge(self.canvas.right), 0), _TALL_CORNER))
        buttons = [Button("help", "", right, self.show_help, Intent.HELP, icon="help")]
        if menu := self._menu:
            left = right.move_to(left=-right.right)
            shortcut = None if self._menu_key_leaves else Intent.MENU
            buttons.append(Button("menu", "", left, lambda: menu(self), shortcut, icon="menu"))
        for button in buttons:
            button.focusable = False
        return buttons

    @property
    def _menu_key_leaves(self) -> bool:
        """Tell whether Esc means Leave, as on a summary. The menu's button must not show Esc then."""
        state, glyph = self.machine.state, self.stage.glyph
        return (
            isinstance(state, GameOver) and not state.interlude and glyph(Intent.MENU) == glyph(Intent.BACK)
        )

    def handle(self, press: Press) -> bool:
        state = self.machine.state
        if isinstance(state, GameOver):  # its own keys come first: Esc leaves, and C is an initial
            return state.handle(press) or super().handle(press)
        if self.context.presenter.intercept(press):
            return True
        if Intent.CHART in press.intents:
            self.show_chart()
            return True
        return super().handle(press) or state.handle(press)

    def takes_letters(self) -> bool:
        return self.machine.state.takes_letters()

    def update(self, dt: float) -> None:
        self.machine.update(dt)

    def draw(self) -> None:
        canvas, table, page = self.canvas, self.context, self.machine.state.page
        if not (page and page.whole_screen):
            canvas.backdrop(table.hud.look.room)
        if not page:
            self._draw_table()
            return
        if not page.whole_screen:
            furniture.draw_sign(canvas, table.hud.name, table.hud.look.emblem)
        with canvas.using(page.portrait):
            page.draw()
            table.effects.draw()
        super().draw()
        if table.message:
            furniture.draw_message(canvas, *table.message[:2])

    def _draw_table(self) -> None:
        canvas, table, state = self.canvas, self.context, self.machine.state
        self._moving_thing.draw()
        table.effects.draw_rays()
        furniture.draw_table_marquee(canvas)
        table.dealer.draw_body()
        canvas.shake = table.effects.shake
        furniture.draw_shoe_and_tray(canvas, table.tableau)
        state.draw_felt()
        table.hud.draw()
        table.tableau.draw()
        if table.tableau.shuffling:
            furniture.draw_shuffle(canvas, table.tableau)
        canvas.shake = 0, 0
        table.dealer.draw_hands()
        if table.tableau.stakes_shown:
            table.hud.draw_rack()
        buttons = state.buttons()
        state.draw_buttons(buttons)
        super().draw()
        explained = state.explained(buttons)
        boxes = self._text_boxes()[: _MOST_TEXT_BOXES - bool(explained or table.effects.banner)]
        for draw_box in boxes:
            draw_box()
        table.effects.draw_particles()
        table.hud.draw_over()
        table.effects.draw_words()
        if explained and explained.tip:
            self._draw_tip(explained.tip, explained)

    def _draw_tip(self, tip: Tip, button: Button) -> None:
        """Draw a tip clear of the hand and of the rail's contents, as the pointer often rests on the bar."""
        beside = button.box
        if button.name in SWAPS:  # A tip above the card would cover the dealer's.
            furniture.draw_message(self.canvas, tip.text, tip.colour)
        elif self.canvas.tall and beside.top < layout.TALL_CONTROLS.top:
            draw_tip(self.canvas, tip, beside)
        elif beside.top < layout.MESSAGE_Y < beside.bottom and abs(beside.centerx) < _RAIL_MIDDLE:
            draw_tip(self.canvas, tip, _LEFT_OF_THE_HAND if self.context.tableau.hands else beside)
        elif beside.top < layout.BAR_Y:
            draw_tip(self.canvas, tip, beside)
        elif self.context.presenter.rail_is_free:
            draw_tip(self.canvas, tip, pad(beside, top=-layout.RAIL_WIDTH))
        else:
            furniture.draw_message(self.canvas, tip.text, tip.colour)

    def _text_boxes(self) -> list[Callable[[], None]]:
        """Return a function to draw each text box that is due, the most urgent first."""
        canvas, table = self.canvas, self.context
        boxes: list[Callable[[], None]] = []
        note = table.presenter.note(table.note) if table.note else None
        if line := table.message or self.machine.state.prompt():
            if table.presenter.rail_is_free:
                boxes.append(partial(furniture.draw_message, canvas, line[0], line[1]))
            else:
                note = furniture.Note("", line[1], "", line[0])
        if note:
            boxes.append(partial(furniture.draw_note, canvas, note))
        if table.dealer.line:
            boxes.append(table.dealer.draw_bubble)
        return boxes
