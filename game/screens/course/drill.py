"""The screen on which a step is played. Its clock runs only while a question is open on it."""

from collections.abc import Callable

from game.device.intents import Intent, Press
from game.device.renderer import Colour
from game.modes.course.attempt import Attempt
from game.rules.course.questions import Choice, Kind, Question
from game.rules.course.steps import MARKS, Step
from game.screens.course import flashcards
from game.screens.course.answers import AnswerBar
from game.screens.course.course import Course
from game.screens.course.felt import Felt
from game.screens.course.pictures import PANEL
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import END, REST, START, columns, pad, place, rows
from game.view.drawing.motion import ease_out
from game.view.drawing.viewport import Portrait
from game.view.table import furniture, layout
from game.view.table.dealer import Mood
from game.view.table.table_dealer import TableDealer
from game.view.widgets.buttons import Button, draw_nothing
from game.view.widgets.page import draw_icon, draw_stat
from game.view.widgets.scene import Scene
from game.words import _, number, pgettext
from game.words.advice import accuracy_text
from game.words.course import choice_text, prompt, reason, seconds_text, step_title

_HEAD, _SCORE = columns(box_at(0, 58, 936, 76), 350, REST, 350)[::2]
_PAUSE, _HEADING = columns(pad(_HEAD, 9), 58, REST, gap=10)
_TITLE, _PROGRESS = rows(_HEADING, REST, 8, gap=8)
_FOOT = box_at(0, 657, 936, 110)
_PROMPT, _BAR = rows(_FOOT, 40, REST, gap=10)
_MARK, _CORRECTION, _GO_ON = columns(pad(_FOOT, 14, 8), 50, REST, 150, gap=12)
_PROMPT_WIDTH, _ENTRY_WIDTH, _TURN_WIDTH, _ICON = 620, 150, 300, 22
_PORTRAIT = Portrait(952, -40, 760)  # The cards then lie on the tall table's felt.
_SLIDES_FOR = 0.1
_SETTLES_FOR = 0.3
_PRAISED_FOR, _CLOSE_FOR = 0.45, 1.3
_PRAISED_FOR_KIND = {Kind.TAG: 0, Kind.TRAY: 1.0, Kind.DECK: 1.8}
_RISING_NOTES, _WORRIES_AT = 12, 10  # right answers in a row


class Drill(Scene):
    def __init__(
        self, course: Course, step: Step, pause: Callable[[], None], finish: Callable[[Attempt], None]
    ) -> None:
        super().__init__(course.navigator.stage)
        self.attempt = course.attempt(step)
        self.given: Choice | None = None  # the player's answer, while it is shown as right or wrong
        self.bar: AnswerBar | None = None  # while an answer is awaited
        self._pause, self._finish = pause, finish
        self._room = theme.look_of(course.options.table).room
        self._dealer = TableDealer(self.stage)
        self._felt = Felt(self.stage, self.attempt.setup) if step is Step.TABLE else None
        self._turned: int | None = None  # how many cards are turned, while a deck is being counted
        self._wait = self._age = 0.0

    @property
    def portrait(self) -> Portrait:
        return _PORTRAIT

    @property
    def missed(self) -> bool:
        question = self.attempt.question
        return bool(question and self.given is not None and self.given not in question.passing)

    @property
    def turning(self) -> bool:
        return self._turned is not None

    def buttons(self) -> list[Button]:
        pause = Button("pause", "", _PAUSE, self._pause, Intent.MENU, icon="menu", focusable=False)
        if self.missed:
            box = place(_GO_ON, height=_BAR.height)
            return [Button("next", _("Continue"), box, self._go_on, Intent.CONFIRM, fill=theme.CYAN), pause]
        if self.turning:
            box = place(_BAR, _TURN_WIDTH)
            turn = Button(
                "turn", _("Turn a card"), box, self._turn, Intent.CONFIRM, fill=theme.CYAN, sound="slide"
            )
            cards = Button("cards", "", flashcards.AREA, self._turn, Intent.RIGHT, paint=draw_nothing)
            cards.focusable, cards.sound = False, turn.sound
            return [turn, cards, pause]
        return [*(self.bar.buttons() if self.bar else ()), pause]

    def handle(self, press: Press) -> bool:
        bar = self.bar
        if bar and bar.handle(press):
            self.focus = (self.bar is bar and bar.pointed_at) or self.focus
            return True
        if self._is_stray(press):
            return True
        answers = any(button.intent in press.intents for button in self.buttons())
        return (press.repeated and answers) or super().handle(press)

    def _is_stray(self, press: Press) -> bool:
        """Spot an Enter or a click that was meant for the last question or card, and must not answer."""
        meant = (Intent.CONFIRM, Intent.CLICK) if self.attempt.step is Step.DECK else (Intent.CONFIRM,)
        return self._age < _SETTLES_FOR and not self.turning and any(i in meant for i in press.intents[:1])

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lounge"
        self._age += dt
        self._dealer.update(dt, 1)
        if self._felt:
            self._felt.update(dt)
        if self.bar or self._turned:
            self.attempt.thinking += dt
        elif not (self.missed or self.turning):
            self._wait -= dt
            self._carry_on()
        if not self.missed or self._age < _SLIDES_FOR or self._dealer.figure.moving:
            self.stage.wake()

    def _carry_on(self) -> None:
        attempt = self.attempt
        if self._wait <= 0 and self.given is not None:
            self.given = None
            attempt.advance()
        while self._wait <= 0 and self._felt and attempt.happenings:
            self._wait = self._felt.show(attempt.happenings.popleft())
        if self._wait > 0 or (self._felt and self._felt.moving):
            return
        if attempt.question is None:
            self._finish(attempt)
        elif attempt.question.kind is Kind.DECK:
            self._turned, self.focus = 0, None
        else:
            self._ask(attempt.question)

    def _ask(self, question: Question) -> None:
        halves = self.attempt.setup.count.has_halves and question.kind in (Kind.DECK, Kind.RUNNING)
        self.bar, self._age = AnswerBar(question, _BAR, self._answer, halves=halves), 0
        if question.kind is Kind.PLAY or self.focus not in [str(choice) for choice in question.choices]:
            self.focus = None

    def _turn(self) -> None:
        question = self.attempt.question
        assert question
        assert self._turned is not None
        if self._turned < len(question.cards):
            self._turned, self._age = self._turned + self.attempt.setup.options.cards_at_once, 0
        else:
            self._turned = None
            self._ask(question)

    def _answer(self, choice: Choice) -> None:
        question = self.attempt.question
        assert question
        self.given, self.bar, self._age = choice, None, 0
        if not self.attempt.answer(choice):
            self.focus = None
            self.stage.sound("mistake")
            self._dealer.feel(Mood.SMUG)
            return
        self.stage.sound(f"count-{min(self.attempt.streak, _RISING_NOTES):02}")
        if self.attempt.streak % _WORRIES_AT == 0:
            self._dealer.feel(Mood.WORRIED)
        self._wait = _PRAISED_FOR_KIND.get(question.kind, _PRAISED_FOR)
        if choice != question.right:
            self._wait = _CLOSE_FOR
        self._carry_on()

    def _go_on(self) -> None:
        self._wait = 0
        self._carry_on()

    def draw(self) -> None:
        self.canvas.backdrop(self._room)
        furniture.draw_table_marquee(self.canvas)
        with self.canvas.using(layout.PORTRAIT):
            self._dealer.draw_body()
            self._dealer.draw_hands()
        self._draw_head()
        question = self.attempt.question
        if question and not self._felt and question.kind is not Kind.PLAY and not self._shows_ramp(question):
            furniture.draw_spread_felt_lines(self.canvas, self.attempt.setup.rules)
        self._draw_cards(question)
        if question and self.missed:
            self._draw_correction(question)
        elif question and self.given is not None:
            close = _("Close enough: {answer}").format(answer=choice_text(question.kind, question.right))
            self._draw_prompt(_("Correct") if self.given == question.right else close, theme.MINT, "check")
        elif self.turning:
            self._draw_prompt(_("Turn the cards, and keep the count."), theme.IVORY)
        elif question and self.bar:
            self._draw_question(question, self.bar)
        super().draw()

    def _shows_ramp(self, question: Question) -> bool:
        return question.kind is Kind.BET and self.given is not None

    def _draw_cards(self, question: Question | None) -> None:
        canvas, setup, solved = self.canvas, self.attempt.setup, self.given is not None
        arrived = 1 if self.stage.settings.reduced_motion or solved else ease_out(self._age / _SLIDES_FOR)
        if self._felt and not (question and question.again and (self.bar or solved)):
            self._felt.draw(explained=self.missed and bool(question and question.kind is not Kind.PLAY))
        elif question and self._turned is not None:
            flashcards.draw_countdown(canvas, question, setup, self._turned, arrived)
        elif question and question.kind is Kind.DECK:
            flashcards.draw_held_back(canvas, question, setup, solved=solved)
        elif question:
            flashcards.draw_question(canvas, question, setup, arrived, solved=solved)

    def _draw_head(self) -> None:
        canvas, attempt = self.canvas, self.attempt
        result, length = attempt.result, MARKS[attempt.step].length
        canvas.plate(_HEAD, PANEL)
        styles.SUBHEADING.draw(canvas, step_title(attempt.step), _TITLE, align="left")
        canvas.fill(_PROGRESS, theme.SLATE)
        canvas.fill(place(_PROGRESS, _PROGRESS.width * attempt.done / length, x=START), theme.CYAN)
        canvas.plate(_SCORE, PANEL)
        accuracy, time, streak = columns(pad(_SCORE, 8), REST, REST, REST, gap=4)
        colour = theme.MINT if MARKS[attempt.step].accurate(result) else theme.GOLD
        draw_stat(
            canvas,
            accuracy,
            pgettext("of answers", "Accuracy"),
            accuracy_text(result.accuracy) if result.asked else "–",
            colour,
        )
        if attempt.step is Step.DECK:
            draw_stat(canvas, time, _("Time"), seconds_text(attempt.thinking))
        else:
            draw_stat(canvas, time, _("Speed"), seconds_text(result.speed) if result.asked else "–")
        draw_stat(canvas, streak, _("In a row"), number(attempt.streak))

    def _draw_prompt(self, text: str, colour: Colour, icon: str = "") -> None:
        box = place(_PROMPT, _PROMPT_WIDTH)
        self.canvas.plate(box, PANEL._replace(edge=colour) if icon else PANEL)
        mark, words, _entry = columns(pad(box, 10, 2), _ENTRY_WIDTH / 3, REST, _ENTRY_WIDTH / 3)
        styles.LARGE.draw(self.canvas, text, words, colour)
        if icon:
            draw_icon(self.canvas, f"icons/{icon}", mark, _ICON, colour)

    def _draw_question(self, question: Question, bar: AnswerBar) -> None:
        canvas = self.canvas
        again = _("Once more ({count} left): {question}") if question.again else ""
        text = again.format(count=self.attempt.repeats_left, question=prompt(question))
        self._draw_prompt(text or prompt(question), theme.GOLD if text else theme.IVORY)
        if bar.shown or not question.choices:
            entry = place(_PROMPT, _ENTRY_WIDTH, x=END)
            canvas.plate(entry, PANEL._replace(edge=theme.CYAN, line=2.5))
            less, figure, more = columns(pad(entry, 8, 0), _ICON, REST, _ICON)
            styles.FIGURE.draw(canvas, bar.shown or "?", figure, theme.CYAN)
            for icon, box in (("left", less), ("right", more)):
                draw_icon(canvas, f"icons/{icon}", box, _ICON * 0.7, theme.CYAN)

    def _draw_correction(self, question: Question) -> None:
        assert self.given is not None
        canvas, (head, why) = self.canvas, rows(_CORRECTION, 32, REST)
        right, given = (choice_text(question.kind, choice) for choice in (question.right, self.given))
        canvas.plate(_FOOT, PANEL._replace(edge=theme.CORAL, line=2))
        draw_icon(canvas, "icons/cross", _MARK, 2 * _ICON, theme.CORAL)
        heading = _("The answer is {right}, not {given}.").format(right=right, given=given)
        styles.LARGE_STRONG.draw(canvas, heading, head, align="left")
        styles.BODY.wrap(canvas, reason(question, self.attempt.setup.count), why, align="left")
