"""What a mode adds to the table. The states call these hooks, so they need not know the mode."""

from collections.abc import Sequence
from typing import NamedTuple

from game.device.intents import Press, Station
from game.device.renderer import Colour
from game.modes.game import Choice
from game.modes.graded import GradedAdvice
from game.rules import CHIP, Bet, Move, Position, Rules
from game.rules.advice import Advice
from game.rules.events import Event, RoundSettled
from game.rules.grading import RightMoves
from game.states import celebration
from game.states.context import TableContext
from game.states.page import Interlude, TablePage
from game.states.summary import SummaryPage
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.furniture import Note
from game.view.table.hud import Hud
from game.view.table.sprites import TRAVEL
from game.view.widgets.buttons import Button
from game.view.widgets.chart import ChartMarks
from game.words import _, number, percent
from game.words.advice import bust_chance_text, why
from game.words.grading import hint_reason, verdict_text
from game.words.rule_names import move_name, ranks_text

Line = tuple[str, Colour]  # A line of text on the rail, and its colour.
READING_TIME = 0.75  # The seconds to read one result.
_MOST_RESULTS_READ = 4


class Holding(NamedTuple):
    """Something of the player's that changes the game, as the pause page lists it."""

    art: str
    name: str
    text: str


class SetBet(NamedTuple):
    name: str
    chips: int
    text: str


class SwapWords(NamedTuple):
    name: str
    makes: str  # The hand that the swap would make.
    meaning: str


class Presenter:
    """Presents a plain table. A mode's subclass overrides the hooks that differ."""

    pace = 1.0  # Multiplies the player's game speed.
    takes_bets = True  # If false, no chips are shown, and `opening_bets` are dealt once it is `ready`.
    asks_for_bets = False  # If true, its `bet_buttons` ask, and `opening_bets` are dealt once it is `ready`.
    judges_every_move = False  # If true, it ignores the coach's setting, and hints come only on request.
    repeats_bets = True  # If false, `opening_bets` are laid out before every round.
    chart_is_a_hint = True
    rail_is_free = True  # If false, the line for the rail is shown as a note.

    def __init__(self, table: TableContext, hud: Hud) -> None:
        self.table = table
        self.hud = hud

    @property
    def ready(self) -> bool:
        return True

    def opening_bets(self) -> Sequence[Bet]:
        """Return the bets to lay out when there are no last bets to repeat."""
        return (Bet(self.table.game.rules.min_bet),) * self.table.game.rules.least_bets

    def set_bets(self) -> Sequence[SetBet]:
        """Return fixed bets to offer on the bar in place of the chips, if the mode has any."""
        return ()

    def bet_buttons(self) -> list[Button]:
        return []

    def pick_buttons(self) -> list[Button]:
        """Return the buttons for a round that waits for a card to be picked, and has no legal move yet."""
        return []

    @property
    def station(self) -> Station | None:
        """The one station whose controls may act, or None if all may."""
        return None

    def intercept(self, press: Press) -> bool:
        """Take a press before the state sees it. Return True to keep it from the state."""
        return False

    @property
    def computer_to_move(self) -> bool:
        return False

    def computer_move(self) -> Move | None:
        """Return the computer's move, or None until it has one. Polled while `computer_to_move`."""
        return None

    def update(self) -> None:
        """Called on every frame."""

    def open_betting(self) -> None:
        self.hud.refresh()

    def bet_prompt(self, staked: int) -> Line | None:
        return None

    def bet_caption(self, staked: int) -> str:
        """Return the text to write on the felt above the bet."""
        return ""

    def open_choice(self) -> None:
        """Called when the cards have landed and the player is asked for a move."""

    def close_choice(self) -> None:
        """Called just before a move or a trick is shown."""

    def move_note(self, move: Move) -> str:
        """Return the second line of a legal move's button, shown while no hint is open."""
        return ""

    def move_tip(self, move: Move) -> str:
        """Return what the mode adds to a legal move's tip, while no hint is open."""
        return ""

    def swap_words(self, swap: Move) -> SwapWords:
        """Return the text of a legal swap's button. Only a mode with a sleeve card needs this."""
        raise NotImplementedError

    def hint_cost(self) -> str:
        """Return a warning of what a hint costs, shown before it opens. It is empty if hints are free."""
        return ""

    def hint_text(self, position: Position, advice: Advice) -> str:
        right_moves = _right_moves(advice)
        reason = hint_reason(position, right_moves) if right_moves else why(position, advice)
        if Move.HIT in advice.values and percent(advice.bust_chance) not in reason:
            reason += "  ·  " + bust_chance_text(advice.bust_chance)
        return reason

    def hint_figure(self, advice: Advice, move: Move, stake: int) -> tuple[str, str]:
        """Return a move's value as text for its button, and a sentence that explains the figure."""
        value = advice.expected(move, stake) / CHIP
        figure = number(value, 2 if abs(value) < 100 else 0, signed=True)
        return _("{chips} chips").format(chips=figure), _("The figure is what it wins or loses on average.")

    def hear(self, choice: Choice) -> None:
        """Sound a new verdict and show its note. A good move's note never replaces a mistake's."""
        table, good = self.table, choice.verdict().good
        coaching = self.judges_every_move or table.stage.settings.coach != "off"
        if self.judges_every_move or (coaching and not good):
            table.stage.sound("good-move" if good else "mistake")
        outranked = good and table.note and not table.note.verdict().good
        if coaching and not outranked and (self.judges_every_move or _verdict_text(choice)):
            table.note = choice

    def note(self, choice: Choice) -> Note | None:
        """Word the note that gives the verdict on a move."""
        verdict, position = choice.verdict(), choice.position
        held = ", ".join(ranks_text(ranks) for ranks in (position.player, position.other) if ranks)
        hand = _("{hand} against {dealer}").format(hand=held, dealer=ranks_text(position.dealer))
        name = move_name(verdict.move, position.moves, position.free_moves)
        text = _verdict_text(choice) or _("{move} was a good move.").format(move=name)
        icon, colour = ("check", theme.MINT) if verdict.good else ("warning", theme.CORAL)
        return Note(icon, colour, hand, text)

    def move_prompt(self) -> Line | None:
        return None

    def payout_prompt(self) -> Line | None:
        return None

    def before_booking(self) -> None:
        """Called just before the round is closed. What it puts in the store is saved with the round."""

    def count_up(self, events: Sequence[Event], net: int) -> Script:
        """Play any animation that comes after the hands' results are shown and before chips move."""
        yield from ()

    def celebrate(self, events: Sequence[Event], net: int) -> Script:
        """Play the result's sounds and effects while the chips fly."""
        yield from celebration.play(self.table, events, net)

    def result_shown(self, result: RoundSettled) -> Script:
        """Wait while the cards and their results stay on the felt to be read."""
        bets = len(self.table.tableau.hands) + len(self.table.tableau.tags)
        yield TRAVEL + READING_TIME * min(bets, _MOST_RESULTS_READ)

    def after_round(self) -> Script:
        """Play any animation that follows the clearing of the table, before an interlude or the summary."""
        ending = self.table.game.ending
        if ending and ending.won:
            self.hud.refresh()
            yield from self.finale(_("Goal reached"))

    def finale(self, title: str, line: str = "") -> Script:
        effects = self.table.effects
        self.table.stage.sound("victory")
        effects.announce(title, line, theme.MAGENTA, 3.6, layout.LOW_BANNER_Y)
        for wave in range(9):
            effects.coins(((wave % 3 - 1) * 330, 640), 18)
            effects.sparks(((1 - wave % 3) * 260, 240), 10, (theme.MAGENTA, theme.CYAN)[wave % 2])
            yield 0.4

    def interlude(self) -> Interlude | None:
        """Return a page to answer before the next bet or the summary. It is asked for until it is None."""
        return None

    def summary(self) -> TablePage:
        return SummaryPage(self.table)

    def buttons(self, *, choosing: bool) -> list[Button]:
        """Return buttons for the things on the table. They may act while the player is `choosing` a move.

        One that acts on the round adds its events to the playback's `pending`.
        """
        return self.hud.labels()

    def holdings(self) -> list[Holding]:
        return []

    def chart_of(self, position: Position | None) -> tuple[Rules, Position | None]:
        """Return the rules whose chart is shown, and the position to mark in it."""
        return self.hud.rules, position

    def chart_marks(self) -> ChartMarks | None:
        return None


def _right_moves(advice: Advice) -> RightMoves | None:
    return advice.right_moves if isinstance(advice, GradedAdvice) else None


def _verdict_text(choice: Choice) -> str:
    return verdict_text(choice.verdict(), _right_moves(choice.advice.result()), choice.position.free_moves)
