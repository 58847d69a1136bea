"""The Tour's pages of the help."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.device.renderer import Colour
from game.modes.tour import load_plan
from game.rules.tour.items import Item, Kind
from game.rules.tour.judge import Grade
from game.view import styles, theme
from game.view.canvas import Canvas
from game.view.cards import draw_cards
from game.view.clock_face import draw_clock_face
from game.view.containers import REST, Grid, Size, columns, pad, rows
from game.view.dealer import Mood, draw_portrait
from game.view.goods import draw_item
from game.view.lists import fold
from game.view.page import INSET, PAGE, body_of, draw_icon, draw_stat
from game.view.stage import Stage
from game.words import N_, _, number
from game.words.tour import charm_text
from game.words.tour_verdicts import grade_name

Picture = Callable[[Canvas, FRect], None]
Topic = tuple[Picture, str, str]

_AIM, _EXAMPLE, _TOPICS = rows(pad(body_of(PAGE), top=-6, bottom=4), 40, 176, REST, gap=10)
_ROW = Grid(least_width=160, columns=None, gap=10)
_AIM_STYLE, _TEXT, _SIGN = styles.STRONG.sized(27), styles.BODY.sized(19), styles.BANNER
_PICTURE, _SIGN_WIDTH, _GOODS = 104, 36, 88
_WON, _MULTIPLIER = 40, 3  # of the example
_CHARM = "pearls"


def _art(name: str, tint: Colour | None = None) -> Picture:
    return lambda canvas, box: draw_icon(canvas, name, box, _GOODS if tint is None else _GOODS * 0.7, tint)


def _hand(cards: str) -> Picture:
    return lambda canvas, box: draw_cards(canvas, cards.split(), box)


def _goods(item: Item) -> Picture:
    return lambda canvas, box: draw_item(canvas, item, box.center, _GOODS)


def _dealer(name: str, mood: Mood) -> Picture:
    return lambda canvas, box: draw_portrait(canvas, name, box, mood)


def _draw_topics(canvas: Canvas, topics: Sequence[Topic], box: FRect = _TOPICS) -> None:
    for (picture, title, text), cell in fold(canvas, topics, _ROW, box):
        above, name, words = rows(pad(cell, 8), min(_PICTURE, cell.height * 0.38), 36, REST)
        canvas.plate(cell, INSET)
        picture(canvas, above)
        styles.SUBHEADING.draw(canvas, title, name, theme.CYAN)
        _TEXT.wrap(canvas, text, words, middle=False)


def _example_cells(canvas: Canvas, *signs: str) -> list[FRect]:
    """The terms of a sum, with these signs between them."""
    canvas.plate(_EXAMPLE, INSET)
    term: list[Size] = [REST, _SIGN_WIDTH]
    cells = columns(pad(_EXAMPLE, 14), *term * len(signs), REST)
    for sign, cell in zip(signs, cells[1::2], strict=True):
        _SIGN.draw(canvas, sign, cell, theme.MIST)
    return cells[::2]


def draw_goal(stage: Stage) -> None:
    canvas = stage.canvas
    _AIM_STYLE.draw(canvas, _("Break ten dealers' banks before midnight."), _AIM)
    terms = (
        (_hand("KH QS"), _("chips won"), number(_WON)),
        (_art("icons/flame", theme.MAGENTA), _("your multiplier"), number(_MULTIPLIER)),
        (_art("icons/bank", theme.GOLD), _("taken from the bank"), number(_WON * _MULTIPLIER)),
    )
    for (picture, name, figure), cell in zip(terms, _example_cells(canvas, "×", "="), strict=True):
        above, below = rows(cell, REST, 58)
        picture(canvas, above)
        draw_stat(canvas, below, name, figure)
    clock = _("Each round costs a minute. A broken bank winds the clock back.")
    _draw_topics(
        canvas,
        (
            (partial(draw_clock_face, minutes=load_plan().minutes), _("The clock"), clock),
            (
                _art("prizes/chips"),
                _("Chips"),
                _("You keep what you win. Without the lowest bet, the run is over."),
            ),
            (
                _dealer("toad", Mood.SMUG),
                _("Dealers"),
                _("Each has a rule. Choose a door, and then face the floor's boss."),
            ),
        ),
    )


def draw_bar(stage: Stage) -> None:
    canvas = stage.canvas
    _AIM_STYLE.draw(canvas, _("After each dealer, spend chips to make your wins pay more."), _AIM)
    upper, lower = rows(_EXAMPLE.union(_TOPICS), REST, REST, gap=10)
    held = (
        (
            _art("charms/lucky-seven"),
            _("Charms"),
            _("Hold up to five. Most pay for a kind of win, and those of one family add up."),
        ),
        (
            _art("tricks/look-hole"),
            _("Tricks"),
            _("Hold up to two. A trick is used once, in the middle of a hand."),
        ),
    )
    work = (
        (_goods(Item(Kind.ADD, "7")), _("Add"), _("More of the cards that pay you.")),
        (_goods(Item(Kind.BURN, "6")), _("Burn"), _("Fewer of those that do not.")),
        (_goods(Item(Kind.TURN, "4", "A")), _("Turn"), _("One rank becomes another.")),
        (_goods(Item(Kind.GILD, "7")), _("Gild"), _("Each such card in a win pays more.")),
    )
    _draw_topics(canvas, held, upper)
    _draw_topics(canvas, work, lower)


def draw_judge(stage: Stage) -> None:
    canvas, charm = stage.canvas, load_plan().charms[_CHARM]
    _AIM_STYLE.draw(canvas, _("What you buy changes the right move."), _AIM)
    hand, held, answer = _example_cells(canvas, "+", "=")
    for cell, picture, text in (
        (
            hand,
            _hand("2H 4S 6D"),
            _("Against a 5, the ordinary chart stands on 12."),
        ),
        (held, _art(f"charms/{charm.id}"), charm_text(charm)),
    ):
        above, below = rows(cell, REST, 56)
        picture(canvas, above)
        _TEXT.wrap(canvas, text, below)
    styles.LARGE.wrap(canvas, _("A fourth card is worth the risk, so hit."), answer, theme.MAGENTA)
    verdicts = (
        (
            Grade.BRILLIANT,
            "gem",
            theme.MAGENTA,
            _("The best move, where the book's is worse. The multiplier leaps."),
        ),
        (Grade.GOOD, "check", theme.MINT, _("The best move, or near it. The multiplier rises.")),
        (Grade.BOOK, "book", theme.MIST, _("The ordinary chart's move, where you had better. No change.")),
        (Grade.MISTAKE, "warning", theme.CORAL, _("Any other move. The multiplier falls.")),
    )
    _draw_topics(
        canvas,
        [(_art(f"icons/{icon}", tint), grade_name(grade), text) for grade, icon, tint, text in verdicts],
    )


HELP_PAGES = ((N_("The Tour"), draw_goal), (N_("The Bar"), draw_bar), (N_("The right move"), draw_judge))
