"""A boss brings out the next bank: the light goes down, the dealer speaks, and the new rule is shown."""

from typing import TYPE_CHECKING

from game.rules.tour.run import Run
from game.states.context import TableContext
from game.view import layout, styles, theme
from game.view.bake import Plate
from game.view.canvas import Canvas, box_at
from game.view.containers import REST, pad, rows
from game.view.dealer import Mood
from game.view.motion import Rolling, Script, overshoot
from game.words import _
from game.words.tour import rule_text, victims_text

if TYPE_CHECKING:
    from game.screens.tour.hud import TourHud

_DIMMING, _DARKEST = 0.6, 0.72
_READ_FOR = 2.6
_CARD, _PLATE = box_at(0, 462, 520, 196), Plate(theme.INK, theme.CORAL, cut=16, line=3, framed=True)
_TITLE, _RULE, _VICTIMS = styles.TITLE.sized(34), styles.Style(26, theme.GOLD), styles.Style(21, theme.CORAL)


def bank_name(number: int, count: int) -> str:
    return _("Bank {number} of {count}").format(number=number, count=count)


class NextBank:
    def __init__(self, run: Run) -> None:
        assert run.opponent
        self._title = bank_name(run.phase + 1, len(run.opponent.rules))
        self._rule, self._victims = rule_text(run.plan, run.opponent, run.phase), victims_text(run)
        self._dark = Rolling(0, _DIMMING)
        self._shown_for: float | None = None  # The seconds since the rule came up.

    def play(self, hud: "TourHud", table: TableContext) -> Script:
        hud.spoils, hud.next_bank = None, self
        table.hurried = False  # A press that hurried the payout must not hurry the new rule away.
        hud.stage.sound("next-bank")
        hud.dealer.feel(Mood.SHOCKED)
        self._dark.roll_to(_DARKEST)
        yield _DIMMING
        hud.refresh()
        hud.bank.pour()
        hud.dealer.feel(Mood.SMUG)
        hud.speak("next_bank", hud.tour.run.phase - 1)
        hud.effects.thud(12)
        hud.effects.shine(layout.DEALER.center, 520, _READ_FOR, theme.CORAL, theme.MAGENTA)
        hud.effects.coins(hud.bank.place, 16)
        self._dark.roll_to(0)
        self._shown_for = 0
        yield from table.show_shuffle()
        hud.point_out_victims()
        yield _READ_FOR
        hud.next_bank = None

    def update(self, dt: float) -> None:
        self._dark.update(dt)
        if self._shown_for is not None:
            self._shown_for += dt

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        if self._dark.shown:
            canvas.fill(canvas.whole, theme.INK, self._dark.shown)
        if self._shown_for is None:
            return
        box = _CARD.move(0, 0 if calm else 60 * (1 - overshoot(self._shown_for / 0.35)))
        canvas.cover(box)
        canvas.plate(box, _PLATE)
        title, rule, victims = rows(pad(box, 22, 12), 46, REST, 52 * bool(self._victims))
        _TITLE.draw(canvas, self._title, title, neon=theme.CORAL)
        _RULE.wrap(canvas, self._rule, rule)
        if self._victims:
            _VICTIMS.wrap(canvas, self._victims, victims)
