"""The end of a run: signing a high score, and what the run came to."""

from collections.abc import Callable
from datetime import date

from pygame import FRect

from game.device.intents import Press
from game.modes.tour import Tour
from game.modes.tour.scores import HighScores, Score
from game.rules.table import Ending
from game.rules.tour import Run
from game.screens.initials import Initials
from game.states import summary
from game.states.context import TableContext
from game.states.page import Interlude
from game.states.summary import SummaryPage
from game.view import styles, theme
from game.view.buttons import Button
from game.view.canvas import Canvas
from game.view.cards import draw_cards
from game.view.containers import MIDDLE, REST, columns, pad, rows
from game.view.page import draw_icon, draw_inset
from game.words import N_, _, number
from game.words.advice import mistake_text
from game.words.rule_names import move_name

_NOBODY = "---"
_ENDINGS = summary.ENDINGS | {
    Ending.MISSED: (N_("Target missed"), N_("You were {points} short on {floor}.")),
    Ending.CLEARED: (N_("Tour cleared"), N_("You beat the house on every floor.")),
}
_SCORE, _PLACE = rows(pad(summary.CONTENT, -16, -8), 76, 48)
_SCORE_STYLE = styles.BIG_FIGURE.sized(60)
_STATS, _HANDS = rows(summary.CONTENT, summary.STATS_HEIGHT, REST, gap=12)
_BEST, _WORST = columns(_HANDS, REST, REST, gap=12)
_CHECK, _MISTAKE = 64, styles.SMALL.sized(18)


def _draw_heading(table: TableContext, tour: Tour) -> None:
    assert tour.ending
    run, won = tour.run, tour.ending.won
    title, line = map(_, _ENDINGS[tour.ending])
    line = line.format(points=number(run.needed), floor=_(run.floor.name))
    if won and run.tier < len(run.plan.tiers) and not table.cabinet:
        line += "  " + _("Tier open: {name}.").format(name=_(run.plan.tiers[run.tier].name))
    summary.draw_heading(table.stage.canvas, title, line, won=won)


class SignScore(Interlude):
    def __init__(self, table: TableContext, tour: Tour, place: int) -> None:
        super().__init__(table)
        self.place = place
        self.initials = Initials(self.stage, self._sign)
        self._tour = tour

    def takes_letters(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        return self.initials.buttons()

    def handle(self, press: Press) -> bool:
        return self.initials.handle(press)

    def time_out(self) -> None:
        """The score goes in with the letters as they stand."""
        letters = "".join(self.initials.letters)
        signed = letters != "AAA" or self.initials.slot > 0
        self._enter(letters if signed and self.table.exits.allows_initials(letters) else _NOBODY)

    def _sign(self) -> None:
        letters = "".join(self.initials.letters)
        if self.table.exits.allows_initials(letters):
            self._enter(letters)
        else:
            self.initials.slot = 0
            self.refuse(_("Please choose other initials."))

    def _enter(self, letters: str) -> None:
        tour, run = self._tour, self._tour.run
        today, cleared = date.today().isoformat(), tour.ending is Ending.CLEARED
        score = Score(letters, run.score, run.floor_number, tour.tally.accuracy, today, run.tier, cleared)
        HighScores(tour.store).add(score)
        tour.forget()
        self.done = True

    def draw(self) -> None:
        _draw_heading(self.table, self._tour)
        _SCORE_STYLE.draw(self.canvas, number(self._tour.run.score), _SCORE)
        line = _("Number {place} in the top ten. Enter your initials.").format(place=self.place)
        styles.LARGE_STRONG.draw(self.canvas, line, _PLACE, theme.CYAN)
        self.initials.draw()


class RunSummary(SummaryPage):
    def __init__(self, table: TableContext, tour: Tour, show_scores: Callable[[], None]) -> None:
        super().__init__(table)
        self._tour = tour
        self._show_scores = show_scores

    @property
    def again_label(self) -> str:
        run = self._tour.run
        return _("Next tier") if run.next_tier != run.tier and not self.table.cabinet else super().again_label

    def more_buttons(self) -> list[Button]:
        return [Button("scores", _("High scores"), summary.PAGE, self._show_scores)]

    def draw_content(self) -> None:
        canvas, run = self.canvas, self._tour.run
        _draw_heading(self.table, self._tour)
        floor = _("Floor"), f"{run.floor_number} / {len(run.floors)}"
        summary.draw_row(canvas, _STATS, [(_("Score"), number(run.score)), floor, self.accuracy])
        _draw_best_hand(canvas, run, draw_inset(canvas, _BEST, _("Best hand")))
        _draw_worst_mistake(canvas, run, draw_inset(canvas, _WORST, _("Costliest mistake")))


def _draw_best_hand(canvas: Canvas, run: Run, box: FRect) -> None:
    cards, points = rows(box, REST, 40)
    if run.best_hand:
        draw_cards(canvas, run.best_hand.cards, cards)
        text = _("{points} points").format(points=number(run.best_hand.points))
        styles.LARGE_STRONG.draw(canvas, text, points, theme.MAGENTA)
    else:
        styles.BODY.draw(canvas, _("No hand scored."), cards)


def _draw_worst_mistake(canvas: Canvas, run: Run, box: FRect) -> None:
    mistake = run.worst_mistake
    if mistake is None:
        mark, words = rows(box, 84, 50, y=MIDDLE)
        draw_icon(canvas, "icons/check", mark, _CHECK, theme.MINT)
        styles.LARGE.draw(canvas, _("Not a single one."), words, theme.MINT)
        return
    hands, words = rows(pad(box, top=9), 118, REST, gap=4)
    places = columns(pad(hands, 4, 0), 160, REST, 110)
    for cards, whose, column in (
        (mistake.player, _("You"), places[0]),
        (mistake.dealer, _("Dealer"), places[2]),
    ):
        hand, name = rows(column, 94, REST)
        draw_cards(canvas, cards.split(), hand)
        styles.NOTE.draw(canvas, whose, name)
    made = _("You chose: {move}.").format(move=move_name(mistake.verdict.move))
    _MISTAKE.wrap(canvas, f"{made} {mistake_text(mistake.verdict)}", words)
