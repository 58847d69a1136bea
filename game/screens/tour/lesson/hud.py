"""The lesson's table: only what has been taught, and the dealer's line with a pointer to its subject."""

import math

from pygame import FRect

from game.modes.tour.lesson import HANDS, Lesson, Line, Thing
from game.rules import Move
from game.rules.hand import SWAPS
from game.screens.tour.hud import TourHud
from game.screens.tour.table import outlook, ranks
from game.states.context import TableContext
from game.view.drawing import ornaments, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.containers import REST, START, pad, place, rows
from game.view.table import furniture, layout, move_bar
from game.view.table.hud import Hud
from game.view.widgets.buttons import Button
from game.words import _

_SPEECH, _BUBBLE, _TAIL = styles.Style(24, theme.INK), Plate(theme.IVORY, None, cut=14), 30
_TITLE, _SMALL_PRINT = styles.Style(24, theme.CYAN, "display"), styles.Style(17, face="bold")
_FRAME, _ARROW = Plate(None, theme.CYAN, cut=12, line=4), 38
_BOB, _BOBS_FOR = 7, 3.0
_SKIP_WIDTH, _NEXT_WIDTH, _BUBBLE_HEIGHT = 170, 190, 104
_TALL_BUBBLE_HEIGHT = 196
_CLEARED_FELT = FRect(-200, 300, 400, 520)
_ASKED_TINT = 0.22
# The name of each thing's label, whose box gives the thing's position.
_LABELS = {
    Thing.BANK: "bank",
    Thing.MULTIPLIER: "multiplier",
    Thing.BUST_CHANCE: "bust chance",
    Thing.CLOCK: "clock",
    Thing.CHARM: "charm",
    Thing.RACK: "rank",
    Thing.WIN_TAKES: "win takes",
}


class LessonHud(TourHud):
    def __init__(self, table: TableContext, lesson: Lesson) -> None:
        super().__init__(table, lesson)
        self.lesson = lesson
        self.shown: set[Thing] = set()
        self.line: Line | None = None
        self._figures: dict[str, str] = {}  # as they stood when the line was said
        self._said_at = 0.0

    @property
    def words(self) -> str:
        return _(self.line.text).format(**self._figures) if self.line else ""

    def say(self, line: Line) -> None:
        self.line, self._figures, self._said_at = line, self.lesson.figures(), self.stage.now
        self.dealer.say(self.words)
        self.stage.wake(_BOBS_FOR)
        if line.about and line.about not in self.shown:
            self.shown.add(line.about)
            if box := self._box_of(line.about):
                self.effects.sparks(box.center, 8, theme.CYAN)

    def _labels_of(self, *things: Thing) -> list[Button]:
        names = tuple(_LABELS[thing] for thing in things if thing in _LABELS)
        labels = [*self.rail.buttons(None, lambda trick: ""), *super().labels()]
        return [label for label in labels if label.name.startswith(names)]

    def labels(self) -> list[Button]:
        return [*self._labels_of(*self.shown), *Hud.labels(self)]

    def _box_of(self, thing: Thing) -> FRect | None:
        if thing is Thing.DEALER_TOTAL:
            total = self.tableau.dealer.total_box
            return total and total.union(total.move(0, total.height))  # with "Bust" under it
        if thing is Thing.SLEEVE:
            return self.tableau.sleeve.box if self.tableau.sleeve else None
        boxes = [label.box for label in self._labels_of(thing)]
        return boxes[0].unionall(boxes[1:]) if boxes else None

    @property
    def skip_box(self) -> FRect:
        wall = self._wall_boxes()[2]
        return place(pad(wall, 14, 0), _SKIP_WIDTH, x=START).move(0, 6).inflate(0, 2)

    @property
    def _bubble(self) -> FRect:
        box = layout.bubble(self.canvas.right)
        if self.canvas.tall:
            return box.move_to(height=_TALL_BUBBLE_HEIGHT)
        return FRect(box.topleft, (layout.edge(self.canvas.right) - 52 - box.left, _BUBBLE_HEIGHT))

    @property
    def next_box(self) -> FRect:
        return place(self._bubble, _NEXT_WIDTH, layout.BAR_HEIGHT - 4, y=START).move(
            0, self._bubble.height + 6
        )

    def draw(self) -> None:
        canvas, calm, shown = self.canvas, self.effects.calm, self.shown
        title, small_print, _rest = rows(pad(layout.wall_lettering(canvas.right), 4, 0), 28, 21, REST)
        heading = _("Lesson {number} of {count}").format(number=self.lesson.number + 1, count=len(HANDS))
        _TITLE.draw(canvas, heading, title, align="left")
        _SMALL_PRINT.draw(canvas, _("Set cards. Nothing here counts."), small_print, align="left")
        things = (Thing.CLOCK, self.clock), (Thing.MULTIPLIER, self.multiplier), (Thing.BANK, self.bank)
        for name, thing in things:
            if name in shown:
                thing.draw(calm=calm)
        if Thing.RACK in shown:
            ranks.draw(canvas, self.rules, self._table.seen.left(self.rules), self.tableau.gilding)
        if Thing.CHARM in shown:
            self.rail.draw_stands()
        if self.outlook and Thing.BUST_CHANCE in shown:
            outlook.draw(canvas, self.tableau, self.outlook, takes=Thing.WIN_TAKES in shown)
        elif self.tableau.hands:
            furniture.draw_felt_emblem(canvas, self.look.emblem)
        else:
            furniture.draw_felt_emblem(canvas, self.look.emblem, _CLEARED_FELT)

    def _box_of_move(self, move: Move | None) -> FRect | None:
        if move in SWAPS:
            return self.tableau.hands[0].cards[SWAPS.index(move)].box
        moves = move_bar.buttons(move_bar.offered(self.rules), self.canvas.right)
        return next((button.box for button in moves if button.name == move), None)

    def draw_line(self) -> None:
        if not self.line:
            return
        canvas, box = self.canvas, self._bubble
        tail = canvas.baked("lesson tail", lambda: ornaments.bubble_tail(canvas.px(_TAIL)))
        canvas.put(tail, box.left - _TAIL / 4, box.centery)
        canvas.plate(box, _BUBBLE)
        _SPEECH.wrap(canvas, self.words, pad(box, 12, 5))
        asked = self._box_of_move(self.line.move)
        if asked:
            canvas.plate(asked, Plate(theme.CYAN, None), _ASKED_TINT)
            canvas.plate(asked.inflate(8, 8), _FRAME)
        subject = self._box_of(self.line.about) if self.line.about else None
        if subject and self.line.about in _LABELS:
            canvas.plate(subject.inflate(14, 14), _FRAME)
        target = asked if self.line.move in SWAPS else subject or asked
        # The clock's arrow would lie on the multiplier, and a move's under the rail's message.
        if target and self.line.about is not Thing.CLOCK and not (asked and self._table.message):
            self._draw_arrow(target)

    def _draw_arrow(self, box: FRect) -> None:
        """Draw an arrow that points at the box, from below unless the box is low on the screen."""
        age = self.stage.now - self._said_at
        bob = 0 if self.effects.calm or age > _BOBS_FOR else _BOB * abs(math.sin(math.pi * age * 1.5))
        away = 10 + _ARROW / 2 + bob
        if (
            box.top < layout.message_y(self.canvas.right) < box.bottom
        ):  # Above a charm, it would cover the stake.
            icon, x, y = "right", box.left - away, box.centery
        elif box.centery > layout.HANDS_Y + layout.CARD_HEIGHT / 2:
            icon, x, y = "down", box.left + _ARROW / 2, box.top - away
        else:
            icon, x, y = "up", box.centerx, box.bottom + away
        self.canvas.ring(x, y, _ARROW / 2, theme.CYAN, 3, 1)
        self.canvas.art(f"icons/{icon}", x, y, _ARROW * 0.6, theme.CYAN)
