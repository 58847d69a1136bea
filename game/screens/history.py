"""Past rounds, laid out on their table card by card."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press
from game.modes.draft import seats_for
from game.modes.seen import SeenCards
from game.rules import CHIP, Round, Stack
from game.rules.events import CardDealt, HandSplit, HoleDealt, HoleShown
from game.rules.record import Record
from game.screens.navigator import Navigator
from game.screens.registry import mode_of
from game.states.playback import Playback
from game.store import SavedRound
from game.view import furniture, layout, theme
from game.view.buttons import Button
from game.view.canvas import box_at
from game.view.effects import Effects
from game.view.furniture import draw_figure
from game.view.page import draw_page
from game.view.scene import Scene
from game.view.tableau import Tableau
from game.words import _, chips, day, number
from game.words.advice import mistake_text
from game.words.rule_names import move_name

_MOVES_SHOWN = 7


def steps_of(record: Record) -> list[tuple[int, int]]:
    """After each card and each move: how many events have happened, and how many moves."""
    played = Round(record.rules, record.bets, record.bankroll, Stack(record.cards))
    steps: list[tuple[int, int]] = []
    told = 0
    for moves in range(len(record.actions) + 1):
        if moves:
            played.play(record.actions[moves - 1])
            steps.append((told, moves))
        for count, event in enumerate(played.events[told:], told + 1):
            if isinstance(event, CardDealt | HoleDealt | HoleShown | HandSplit):
                steps.append((count, moves))
        told = len(played.events)
    return [*steps, (told, len(record.actions))]


class History(Scene):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.stage)
        self.navigator = navigator
        self.focus = "older"
        self.round: SavedRound | None = None
        self._felt = self.canvas.felt
        self._open(navigator.store.round_before(navigator.store.last_round_id() + 1))

    def _open(self, saved: SavedRound | None) -> None:
        if saved:
            self.round, self.steps = saved, steps_of(saved.record)
            self._older, self._newer = (
                self.navigator.store.round_before(saved.id),
                self.navigator.store.round_after(saved.id),
            )
            self._go(len(self.steps) - 1)

    def _go(self, step: int) -> None:
        assert self.round
        self.step = step % len(self.steps)
        record = self.round.record
        played, seats = record.replay(), seats_for(len(record.bets), record.rules.spots)
        self.tableau = Tableau(self.canvas, record.bankroll)
        playback = Playback(self.stage, self.tableau, Effects(self.stage), SeenCards())
        playback.lay_out(played, seats, played.events[: self.steps[self.step][0]])
        self.tableau.active = None

    def buttons(self) -> list[Button]:
        back = Button(
            "back", _("Back"), box_at(0, 430, 190, 46), self.navigator.pop, Intent.BACK, sound="back"
        )
        if self.round is None:
            self.focus = "back"
            return [back]
        end = _("There are no more rounds that way.")
        buttons = [
            Button(
                "older",
                _("Older round"),
                back.box,
                partial(self._open, self._older),
                refusal="" if self._older else end,
            ),
            Button(
                "newer",
                _("Newer round"),
                back.box,
                partial(self._open, self._newer),
                refusal="" if self._newer else end,
            ),
            Button("rewind", _("Step back"), back.box, partial(self._go, self.step - 1), sound="slide"),
            Button("step", _("Step on"), back.box, partial(self._go, self.step + 1), sound="flip"),
            back,
        ]
        for n, button in enumerate(buttons):
            button.box = FRect(-460 + n * 186, layout.BAR_Y + 4, 176, 50)
        return buttons

    def handle(self, press: Press) -> bool:
        if self.round and press.direction and press.direction[1]:
            self._open(self._older if press.direction[1] < 0 else self._newer)
            return True
        return super().handle(press)

    def draw(self) -> None:
        canvas = self.canvas
        if self.round is None:
            canvas.backdrop(self._felt)
            draw_page(canvas, box_at(0, 360, 620, 240), _("History"))
            canvas.text(_("No rounds have been played yet."), 0, 350, 22, room=560)
        else:
            key = self.round.game
            name, look = mode_of(key).name_and_look(key, self.round.record.rules.name)
            canvas.backdrop(look.felt)
            furniture.draw_sign(canvas, name, look.emblem, theme.CYAN)
            self.tableau.settle()
            self.tableau.draw()
            self._draw_ledger(self.round)
            self._draw_moves(self.round)
        super().draw()

    def _draw_ledger(self, saved: SavedRound) -> None:
        canvas, record, when = self.canvas, saved.record, datetime.fromtimestamp(saved.time)
        box = furniture.side_panel(canvas, -1, 86, 200)
        title = _("Round {number}").format(number=number(saved.id))
        canvas.text(title, box.centerx, 110, 22, theme.CYAN, room=box.width - 20, face="display")
        canvas.text(f"{day(when)}  {when:%H:%M}", box.centerx, 137, 16, theme.MIST, room=box.width - 20)
        draw_figure(canvas, box, 174, _("Before"), chips(record.bankroll))
        draw_figure(canvas, box, 202, _("Bets"), chips(sum(map(sum, record.bets)) * CHIP), theme.IVORY)
        if self.step == len(self.steps) - 1:
            draw_figure(
                canvas,
                box,
                230,
                _("Result"),
                chips(saved.net, signed=True),
                theme.CORAL if saved.net < 0 else theme.GOLD,
            )
            draw_figure(canvas, box, 258, _("After"), chips(record.bankroll + saved.net))

    def _draw_moves(self, saved: SavedRound) -> None:
        canvas, made = self.canvas, saved.verdicts[: self.steps[self.step][1]]
        box = furniture.side_panel(canvas, 1, 86, 200)
        canvas.text(
            _("Your moves").upper(), box.centerx, 104, 14, theme.MIST, room=box.width - 20, face="bold"
        )
        for n, verdict in enumerate(made[-_MOVES_SHOWN:]):
            y = 128 + n * 23
            icon, colour = ("check", theme.MINT) if verdict.good else ("warning", theme.CORAL)
            canvas.art(f"icons/{icon}", box.left + 20, y, 16, colour)
            canvas.text(move_name(verdict.move), box.left + 36, y, 18, room=box.width - 100, align="left")
            if not verdict.good:
                canvas.text(
                    chips(-verdict.loss), box.right - 10, y, 16, colour, room=54, face="bold", align="right"
                )
        if mistake := next((verdict for verdict in reversed(made) if not verdict.good), None):
            furniture.draw_message(canvas, mistake_text(mistake), theme.CORAL)
        else:
            step = _("Step {number} of {count}").format(number=self.step + 1, count=len(self.steps))
            furniture.draw_message(canvas, step, theme.MIST)
