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
from game.view import theme
from game.view.buttons import Button
from game.view.canvas import Canvas
from game.view.cards import draw_cards
from game.view.page import INSET
from game.words import N_, _, number
from game.words.advice import mistake_text
from game.words.rule_names import move_name

_NOBODY = "---"
_ENDINGS = summary.ENDINGS | {
    Ending.MISSED: (N_("Target missed"), N_("You were {points} short on {floor}.")),
    Ending.CLEARED: (N_("Tour cleared"), N_("You beat the house on every floor.")),
}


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
        self.canvas.text(number(self._tour.run.score), 0, 218, 60, theme.GOLD, room=700, face="display")
        line = _("Number {place} in the top ten. Enter your initials.").format(place=self.place)
        self.canvas.text(line, 0, 280, 22, theme.CYAN, room=740, face="bold")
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
        summary.draw_row(canvas, 218, [(_("Score"), number(run.score)), floor, self.accuracy])
        _draw_best_hand(canvas, run, FRect(-354, 284, 348, 240))
        _draw_worst_mistake(canvas, run, FRect(6, 284, 348, 240))


def _draw_box(canvas: Canvas, box: FRect, title: str) -> None:
    canvas.plate(box, INSET)
    canvas.text(title.upper(), box.centerx, box.top + 22, 16, theme.MIST, room=box.width - 20, face="bold")


def _draw_best_hand(canvas: Canvas, run: Run, box: FRect) -> None:
    _draw_box(canvas, box, _("Best hand"))
    if run.best_hand:
        draw_cards(canvas, run.best_hand.cards, box.centerx, box.centery - 4, box.width - 30)
        points = _("{points} points").format(points=number(run.best_hand.points))
        canvas.text(points, box.centerx, box.bottom - 24, 22, theme.MAGENTA, room=box.width - 20, face="bold")
    else:
        canvas.text(_("No hand scored."), *box.center, 20, room=box.width - 20)


def _draw_worst_mistake(canvas: Canvas, run: Run, box: FRect) -> None:
    _draw_box(canvas, box, _("Costliest mistake"))
    mistake = run.worst_mistake
    if mistake is None:
        canvas.art("icons/check", box.centerx, box.centery - 14, 64, theme.MINT)
        canvas.text(_("Not a single one."), box.centerx, box.bottom - 60, 22, theme.MINT, room=box.width - 20)
        return
    hands = (mistake.player, box.left + 96, 160, _("You")), (mistake.dealer, box.right - 70, 110, _("Dealer"))
    for cards, x, width, whose in hands:
        draw_cards(canvas, cards.split(), x, box.top + 90, width, 86)
        canvas.text(whose, x, box.top + 150, 15, theme.MIST, room=width)
    made = _("You chose: {move}.").format(move=move_name(mistake.verdict.move))
    words = FRect(box.left + 12, box.top + 166, box.width - 24, 66)
    canvas.paragraph(f"{made} {mistake_text(mistake.verdict)}", words, 18, align="centre", middle=True)
