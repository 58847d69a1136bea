"""A cabinet's offer to continue an ended run for a credit."""

from game.device.intents import Intent
from game.rules import CHIP
from game.rules.table_rules import Ending
from game.rules.tour.credit import continue_terms
from game.screens.tour.scene import TourScene
from game.states import summary
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Grid, pad, rows
from game.view.drawing.viewport import Portrait, stretched
from game.view.widgets.buttons import Button
from game.words import _, number
from game.words.endings import ENDINGS

_CAPTION, _SCORE, _GIVES, _MARK = rows(pad(summary.CONTENT, top=6), 20, 105, summary.STATS_HEIGHT + 12, REST)
_BUTTONS = Grid(width=340, columns=None, gap=16)


class ContinueOffer(TourScene):
    spends_credit = True

    @property
    def portrait(self) -> Portrait:
        return stretched(summary.PAGE)

    def buttons(self) -> list[Button]:
        refusal = self.table.exits.why_not_continue()
        go_on, stop = _BUTTONS.cells(summary.FOOT, 2)
        label = refusal or _("Continue for 1 credit")
        return [
            Button(
                "continue", label, go_on, self._continue, Intent.CONFIRM, refusal, theme.CYAN, spends=True
            ),
            Button("stop", _("Stop here"), stop, self.time_out, Intent.BACK),
        ]

    def _continue(self) -> None:
        self.table.exits.pay_to_continue()
        self.tour.continue_run()
        self.table.take(self.tour)

    def draw_room(self) -> None:
        canvas, run = self.canvas, self.tour.run
        assert run.ending
        canvas.backdrop(theme.LOBBY)
        beaten = _("Floor {number} is yours. Your credit ends here.").format(number=run.floors_done)
        line = beaten if run.ending is Ending.TIME else _(ENDINGS[run.ending][1])
        summary.draw_heading(canvas, _("Continue?"), line, won=run.ending is Ending.TIME)
        styles.CAPTION.draw(canvas, _("Score"), _CAPTION)
        styles.BIG_FIGURE.draw(canvas, number(run.score), _SCORE)
        terms = continue_terms(run)
        last_floor = min(terms.paid_floors, len(run.plan.floors))
        gives = (
            (_("Up to floor"), number(last_floor)),
            (_("Minutes"), number(terms.minutes)),
            (_("Chips"), number(terms.chips // CHIP)),
        )
        summary.draw_row(canvas, pad(_GIVES, top=12), gives[run.cleared :])
        text = _("You keep your score and your build. A continued score is marked with + on the board.")
        styles.LARGE.wrap(canvas, text, _MARK, theme.MIST)
