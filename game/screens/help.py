"""The help pages, which teach blackjack to someone who has never played."""

from collections.abc import Sequence
from functools import partial

from game.device.intents import Device, Intent, Press
from game.rules import Move, Rules
from game.screens.mode import HelpPage, Mode
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.registry import MODES
from game.view.drawing import styles, theme
from game.view.drawing.containers import REST, Grid, columns, pad, rows
from game.view.stage import Stage
from game.view.widgets.buttons import Button, draw_glyph
from game.view.widgets.cards import draw_cards
from game.view.widgets.lists import fold
from game.view.widgets.page import FOOTER, INSET, PAGE, body_of
from game.words import N_, _
from game.words.rule_names import move_name, twist_details, twists

_BASICS = (
    (("7D", "KC"), "17", N_("Cards count their number. Jacks, queens and kings count 10.")),
    (("AH", "6S"), "7 / 17", N_("An ace counts 11, or 1 if that would take you over 21.")),
    (("AS", "QH"), N_("Blackjack"), N_("An ace and a 10 as your first two cards. It usually pays 3 to 2.")),
    (("TC", "6D", "8S"), N_("Bust"), N_("Over 21 you lose at once, whatever the dealer draws.")),
)
_MOVES = {
    Move.HIT: N_("Take another card, as often as you like."),
    Move.STAND: N_("Keep your total, and let the dealer play."),
    Move.DOUBLE: N_("On your first two cards: double the bet and take exactly one more card."),
    Move.SPLIT: N_("Make two hands of a pair, with a second bet of the same size."),
    Move.SURRENDER: N_("As your first move: give the hand up and get half your bet back."),
    Move.INSURE: N_("Against an ace: a side bet that the dealer has blackjack. It seldom pays off."),
}
_KEYS = (
    (Intent.UP, N_("Raise the bet")),
    (Intent.DOWN, N_("Lower the bet")),
    (Intent.RIGHT, N_("Next spot or side bet")),
    (Intent.CHIP_1, N_("Add a chip (1 to 5)")),
    (Intent.CONFIRM, N_("Deal, or confirm")),
    (Intent.HINT, N_("Hint: what each move is worth")),
    (Intent.CHART, N_("Chart: this table's strategy")),
    (Intent.MENU, N_("Menu")),
    (Intent.FULLSCREEN, N_("Fullscreen")),
    (Intent.MUTE, N_("Sound off")),
)

_BODY = body_of(PAGE)
_TEXT = styles.BODY.sized(21)
_AIM, _EXAMPLES, _ROUND = rows(pad(_BODY, top=-4), 44, 360, 84, gap=14)
_AIM_STYLE, _EXAMPLE_TEXT = styles.STRONG.sized(28), styles.BODY.sized(19)
_EXAMPLE_GRID = Grid(least_width=160, columns=None, gap=10)
_MOVE_ROWS = Grid(height=76, least_height=56, gap=10)
_TWISTS, _DETAILS = rows(_BODY, 100, REST, gap=10)
_TWIST_ROWS = 5
_KEY_LIST, _POINTING = rows(_BODY, REST, 130, gap=6)
_KEY_ROWS = Grid(height=66, least_height=38, columns=2, gap=12, row_gap=10)
_FOOTER = FOOTER._replace(gap=110)


def draw_basics(stage: Stage) -> None:
    canvas = stage.canvas
    _AIM_STYLE.draw(canvas, _("Get closer to 21 than the dealer, without going over."), _AIM)
    for (cards, total, text), box in fold(canvas, _BASICS, _EXAMPLE_GRID, _EXAMPLES):
        hand, name, words = rows(pad(box, 8, top=8), 144, 56, REST, gap=2)
        canvas.plate(box, INSET)
        draw_cards(canvas, cards, hand)
        styles.HEADING.draw(canvas, _(total), name, theme.CYAN)
        _EXAMPLE_TEXT.wrap(canvas, _(text), pad(words, 2, 0), middle=False)
    text = _(
        "Bet, get two cards, then hit or stand. The dealer goes last. At most tables the dealer must draw "
        "to 17, a win pays as much as you bet, and a tie gives the bet back."
    )
    styles.LARGE.wrap(canvas, text, pad(_ROUND, 8, 0))


def _moves_at(rules: Rules) -> list[Move]:
    offered = {
        Move.DOUBLE: rules.double_on != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrenders(10),
        Move.INSURE: rules.insurance,
    }
    return [move for move in _MOVES if offered.get(move, True)]


def draw_moves(rules: Rules | None, stage: Stage) -> None:
    """Explain the moves that the table offers, or all of them away from a table."""
    canvas = stage.canvas
    for move, box in fold(canvas, _moves_at(rules) if rules else list(_MOVES), _MOVE_ROWS, _BODY):
        key, name, words = columns(pad(box, 10, 6), 60, 184, REST, gap=10)
        canvas.plate(box, INSET)
        draw_glyph(canvas, stage.glyph(Intent(move)), *key.center, key.width)
        styles.HEADING.draw(canvas, move_name(move), name, theme.CYAN, align="left")
        _TEXT.wrap(canvas, _(_MOVES[move]), words, align="left")


def draw_twists(rules: Rules, stage: Stage) -> None:
    canvas = stage.canvas
    twist, *others = twists(rules)
    first, rest = rows(pad(_TWISTS, 10, 0), REST, REST)
    _AIM_STYLE.draw(canvas, twist, first)
    styles.LARGE.wrap(canvas, " ".join(others), rest)
    details = twist_details(rules)
    spare = max(0, _TWIST_ROWS - len(details))  # The plainest moves take the rows that are left.
    details += [(move_name(move), _(_MOVES[move])) for move in _moves_at(rules)[: min(spare, 3)]]
    for (name, text), box in fold(canvas, details, _MOVE_ROWS, _DETAILS):
        left, right = columns(pad(box, 16, 6), 250, REST, gap=16)
        canvas.plate(box, INSET)
        styles.HEADING.wrap(canvas, name, left, theme.CYAN, align="left")
        _TEXT.wrap(canvas, text, right, align="left")


def draw_keys(stage: Stage) -> None:
    device = stage.controls.device
    keys = [
        (stage.controls.bindings.glyph(intent, device if device.few_buttons else Device.MOUSE), text)
        for intent, text in _KEYS
    ]
    for (glyph, text), box in fold(stage.canvas, [key for key in keys if key[0]], _KEY_ROWS, _KEY_LIST):
        cap, words = columns(pad(box, 8, 0), 76, REST, gap=12)
        stage.canvas.plate(box, INSET)
        draw_glyph(stage.canvas, glyph, *cap.center, cap.width)
        _TEXT.draw(stage.canvas, _(text), words, align="left")
    text = _(
        "Everything can also be clicked or touched, and the wheel changes the bet. Any press hurries the "
        "dealer. Chips are play money."
    )
    styles.LARGE.wrap(stage.canvas, text, pad(_POINTING, 28, 0), theme.MIST)


def pages_for(mode: Mode | None, rules: Rules | None, *, brief: bool = False) -> list[HelpPage]:
    """List the pages for a table of a mode, or every page away from a table. A twist comes first.

    `brief` help, for the middle of a hand, is one page: the twist, or else the moves.
    """
    twist: list[HelpPage] = []
    if mode and mode.needs_table and rules and twists(rules):
        twist = [(N_("Table rules"), partial(draw_twists, rules))]
    moves: HelpPage = N_("Your moves"), partial(draw_moves, rules)
    if brief:
        return twist or [moves]
    own = [page for each in ([mode] if mode else MODES.values()) for page in each.help_pages]
    return [*twist, (N_("How to play"), draw_basics), moves, *own, (N_("Controls"), draw_keys)]


PAGES = pages_for(None, None)


class Help(Page):
    def __init__(self, navigator: Navigator, pages: Sequence[HelpPage] = PAGES) -> None:
        super().__init__(navigator, lambda: _(self._pages[self.number][0]))
        self._pages = pages
        self.number = 0

    def buttons(self) -> list[Button]:
        if len(self._pages) == 1:
            return self.footer(self.back_button())
        label = f"{_('Next')}  {self.number + 1} / {len(self._pages)}"
        previous, back, onward = self.footer(
            Button("previous", _("Previous"), ANYWHERE, partial(self._turn, -1)),
            self.back_button(label=_("Close")),  # Beside "Previous", "Back" would seem to turn a page.
            Button("next", label, ANYWHERE, partial(self._turn, 1), fill=theme.CYAN),
            grid=_FOOTER,
        )
        return [onward, previous, back]  # the first has the focus

    def handle(self, press: Press) -> bool:
        if Intent.HELP in press.intents:
            self.back()
            return True
        if not press.direction or len(self._pages) == 1:
            return super().handle(press)
        if step := press.direction[0]:  # left and right turn the page
            self.focus = "next" if step > 0 else "previous"
            return self.push(next(button for button in self.buttons() if button.name == self.focus))
        self.focus = "next" if self.focus == "back" else "back"
        self.stage.sound("tick")
        return True

    def _turn(self, step: int) -> None:
        self.number = (self.number + step) % len(self._pages)

    def draw_content(self) -> None:
        self._pages[self.number][1](self.stage)
