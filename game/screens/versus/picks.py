"""Takes one player's pick from the row, and shows what each card would make for each player."""

from functools import partial

from pygame import FRect

from game.device.intents import CHIPS, Intent, Press
from game.modes.versus import Versus
from game.rules.versus.draft import blocked_by, stronger_hand
from game.screens.versus.figures import COLOURS, draw_face
from game.screens.versus.hud import VersusHud
from game.states.context import TableContext
from game.states.presenter import Line
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.containers import REST, columns, pad, rows
from game.view.table import layout
from game.view.table.row import LINE
from game.view.widgets.buttons import Button, draw_nothing
from game.words import _, number
from game.words.rule_names import rank_name

_MAIN_WIDTH = 440
_RIVAL_LOOKS = 0.8  # seconds


class Picks:
    """Lives from the moment that a player is asked to pick until they have."""

    def __init__(self, table: TableContext, game: Versus, hud: VersusHud) -> None:
        assert game.round and table.tableau.row
        self._table, self._game, self._hud = table, game, hud
        self._round, self._row, self._canvas = game.round, table.tableau.row, table.stage.canvas
        self._person = not game.rival
        self.chosen = self._round.on_offer[0]
        self.done = False

    def update(self, thought: float) -> None:
        """Let a rival pick once it has `thought` for long enough, in seconds."""
        if self._table.abandoned:
            self.take(self.chosen)
        elif not self._person:
            self._table.stage.wake()
            if thought > _RIVAL_LOOKS and self._game.odds.done():
                self.take(self._game.rival_pick())

    def steer(self, press: Press) -> bool:
        if not press.direction:
            return False
        self._step(sum(press.direction))
        return True

    def _step(self, way: int) -> None:
        places = self._round.on_offer
        self.chosen = places[max(0, min(len(places) - 1, places.index(self.chosen) + way))]
        self._table.stage.sound("tick", self._row.cell(self.chosen, self._canvas.right).centerx)

    def _choose(self, place: int) -> None:
        if self._table.guard.deliberate():
            self.take(place)

    def take(self, place: int) -> None:
        game, turn, self.done = self._game, len(self._round.picks), True
        self._table.message = None
        self._table.playback.pending.extend(game.pick(place))
        if game.odds.done() and (spot := blocked_by(game.odds.result(), self._round, turn)) is not None:
            above = self._table.tableau.hands[spot].fan.x, layout.HANDS_Y
            self._table.effects.pop(_("Blocked!"), above, theme.MAGENTA, 1.4)
            self._table.effects.thud()
            self._table.stage.sound("strike", above[0])

    def buttons(self) -> list[Button]:
        if not self._person:
            return []
        lesser, main = layout.bar(self._canvas.right, _MAIN_WIDTH)
        back, on = columns(lesser, REST, REST, gap=8)
        label = _("Take the {card}").format(card=rank_name(self._round.row[self.chosen].rank))
        take = partial(self._choose, self.chosen)
        buttons = [
            Button("previous", "", back, partial(self._step, -1), icon="left", sound=""),
            Button("next", "", on, partial(self._step, 1), icon="right", sound=""),
            Button(
                "take",
                label,
                main,
                take,
                Intent.CONFIRM,
                fill=theme.CYAN,
                sound="",
                size=self._canvas.pick(24, 36),
            ),
            *map(self._card_button, self._round.on_offer),
        ]
        for button in buttons:
            button.focusable = False
        return buttons

    def _card_button(self, place: int) -> Button:
        cell, take = self._row.cell(place, self._canvas.right), partial(self._choose, place)
        return Button(f"pick {place}", "", cell, take, CHIPS[place], sound="", paint=draw_nothing)

    def prompt(self) -> Line | None:
        if not self._person or self._hud.turn is None:
            return None
        if len(self._round.pickers) > 1:
            text = _("{name}, take the card that you need, or the one that your rival needs.")
        else:
            text = _("{name}, take a card for your sleeve.")
        return text.format(name=self._hud.name_of(self._hud.turn)), theme.CYAN

    def draw(self) -> None:
        canvas = self._canvas
        for place in self._round.on_offer:
            card, cell = self._row.card_box(place, canvas.right), self._row.cell(place, canvas.right)
            if self._person and place == self.chosen:
                canvas.plate(pad(cell, -4), Plate(None, theme.CYAN, cut=7, line=4))
            lines = rows(pad(cell, 2, 0, top=card.height + 2), *[LINE] * len(self._round.pickers))
            for spot, line in zip(self._round.pickers, lines, strict=True):
                self._draw_makes(spot, place, line)

    def _draw_makes(self, spot: int, place: int, line: FRect) -> None:
        """Draw a player's face and the total that a swap for this card would give them, if it is stronger."""
        played, canvas, seat = self._round, self._canvas, self._hud.match.playing[spot]
        made = stronger_hand(played.rules, played.starts[spot], played.row[place].rank)
        face, words = columns(pad(line, 0, 1), LINE - 2, REST, gap=2)
        if made:
            canvas.plate(pad(line, 0, 1), Plate(COLOURS[seat], COLOURS[seat], 5))
        draw_face(canvas, self._hud.seats, seat, face, 1 if made else 0.5)
        text = f"= {number(made.total)}" if made else "–"
        styles.LARGE_STRONG.draw(canvas, text, pad(words, 0, -3), theme.INK if made else theme.MIST)
