"""The Tour's pages of the help."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.device.renderer import Colour
from game.modes.tour import load_plan
from game.rules import Move
from game.rules.tour.items import Item, Kind
from game.rules.tour.judge import VerdictKind
from game.screens.tour.charms.marks import draw_thread
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, Grid, Share, Size, columns, pad, rows
from game.view.stage import Stage
from game.view.table.dealer import Mood, draw_portrait
from game.view.widgets.cards import draw_cards
from game.view.widgets.clock_face import draw_clock_face
from game.view.widgets.goods import draw_item, usual_cards
from game.view.widgets.lists import fold
from game.view.widgets.page import INSET, PAGE, body_of, draw_icon, draw_stat
from game.words import N_, _, exact_number, number
from game.words.rule_names import move_name
from game.words.tour import charm_text
from game.words.tour_verdicts import verdict_kind_name, what_the_judge_counts

Picture = Callable[[Canvas, FRect], None]
Topic = tuple[Picture, str, str]

_AIM, _EXAMPLE, _TOPICS = rows(pad(body_of(PAGE), top=-6, bottom=4), 40, 176, REST, gap=10)
_ROW = Grid(least_width=160, columns=None, gap=10)
_AIM_STYLE, _TEXT, _SIGN = styles.STRONG.sized(27), styles.BODY.sized(19), styles.BANNER
_PICTURE, _SIGN_WIDTH, _GOODS = 104, 36, 88
_BET, _ADDED = 20, 40  # The figures in the example of a take.
_CHARM, _ADDER, _MULTIPLIER = "pearls", "banana-skin", "black-cat"


def _art(name: str, tint: Colour | None = None) -> Picture:
    return lambda canvas, box: draw_icon(canvas, name, box, _GOODS if tint is None else _GOODS * 0.7, tint)


def _hand(cards: str) -> Picture:
    return lambda canvas, box: draw_cards(canvas, cards.split(), box)


def _goods(item: Item) -> Picture:
    cards = usual_cards(load_plan(), item)
    return lambda canvas, box: draw_item(canvas, item, box.center, min(_GOODS, box.height), cards=cards)


def _dealer(name: str, mood: Mood) -> Picture:
    return lambda canvas, box: draw_portrait(canvas, name, box, mood)


def _draw_topics(canvas: Canvas, topics: Sequence[Topic], box: FRect = _TOPICS) -> None:
    for (picture, title, text), cell in fold(canvas, topics, _ROW, box):
        above, name, words = rows(pad(cell, 6, 8), min(_PICTURE, cell.height * 0.34), 40, REST)
        canvas.plate(cell, INSET)
        picture(canvas, above)
        _draw_title(canvas, title, name)
        _TEXT.wrap(canvas, text, words, middle=False)


def _draw_title(canvas: Canvas, title: str, box: FRect) -> None:
    """Draw a topic's title, on two lines if it is long."""
    if canvas.measure(title, _TEXT.size, "display") > box.width:
        styles.SMALL.wrap(canvas, title, box, theme.CYAN)
    else:
        styles.SUBHEADING.draw(canvas, title, box, theme.CYAN)


def _example_cells(canvas: Canvas, *signs: str) -> list[FRect]:
    """Draw the example's plate and these signs, and return the cells between the signs."""
    canvas.plate(_EXAMPLE, INSET)
    term: list[Size] = [REST, _SIGN_WIDTH]
    cells = columns(pad(_EXAMPLE, 14), *term * len(signs), REST)
    for sign, cell in zip(signs, cells[1::2], strict=True):
        _SIGN.draw(canvas, sign, cell, theme.MIST)
    return cells[::2]


def draw_goal(stage: Stage) -> None:
    canvas, plan = stage.canvas, load_plan()
    multiplier = round(plan.tuning.first_multiplier)
    _AIM_STYLE.draw(canvas, _("Break ten dealers' banks before midnight."), _AIM)
    terms = (
        (_hand("KH 7S"), _("your bet, and what charms add"), f"{_BET} + {_ADDED}"),
        (_art("icons/flame", theme.MAGENTA), _("your multiplier"), number(multiplier)),
        (_art("icons/bank", theme.GOLD), _("taken from the bank"), number((_BET + _ADDED) * multiplier)),
    )
    for (picture, name, figure), cell in zip(terms, _example_cells(canvas, "×", "="), strict=True):
        above, below = rows(cell, REST, 58)
        picture(canvas, above)
        draw_stat(canvas, below, name, figure)
    chips = _("You win and lose them as in plain blackjack. Without the lowest bet, the run is over.")
    take = _("A win also takes from the bank. Charms and the multiplier raise the take, never your chips.")
    clock = _("Each round costs a minute. A broken bank winds the clock back.")
    dealers = _("Choose one of three doors. Then comes a boss with two or three banks, each with its rule.")
    topics = (
        (_art("prizes/chips"), _("Chips"), chips),
        (_art("icons/bank", theme.GOLD), _("The take"), take),
        (partial(draw_clock_face, minutes=plan.minutes), _("The clock"), clock),
        (_dealer("toad", Mood.SMUG), _("Dealers"), dealers),
    )
    _draw_topics(canvas, topics)


def draw_sleeve(stage: Stage) -> None:
    canvas = stage.canvas
    _AIM_STYLE.draw(canvas, _("Each round deals you a third card, up your sleeve."), _AIM)
    steps = (
        (_hand("TS 6H"), _("You hold 16.")),
        (_hand("AD"), _("An ace is up your sleeve.")),
        (_hand("TS AD"), _("Swap the 6, and you have a blackjack.")),
    )
    _draw_steps(canvas, steps, _example_cells(canvas, "+", "="))
    swap = _("Before your first move, you may swap it for either of your cards. Any other move discards it.")
    double = _("Charms count your first bet. A double adds one plain bet to the take.")
    split = _("Each split hand gets half of what charms add, unless the charm speaks of splits.")
    topics = (
        (_art("icons/reroll", theme.CYAN), _("The sleeve"), swap),
        (_hand("6C 5D 9S"), move_name(Move.DOUBLE), double),
        (_hand("8H 8S"), move_name(Move.SPLIT), split),
    )
    _draw_topics(canvas, topics)


def draw_bar(stage: Stage) -> None:
    canvas = stage.canvas
    _AIM_STYLE.draw(canvas, _("After each dealer, spend chips to make your wins take more."), _AIM)
    upper, lower = rows(_EXAMPLE.union(_TOPICS), Share(1.25), REST, gap=10)
    charms = _("Fill your slots, and you can buy one more. A second copy raises a charm's level.")
    minutes = _("New goods cost a minute. Spare minutes are paid in chips.")
    appraisal = _("Once a visit, the barkeeper says what a thing would do to your edge.")
    held = (
        (_art("charms/lucky-seven"), _("Charms"), charms),
        (
            _art("tricks/look-hole"),
            _("Tricks"),
            _("Hold up to two. A trick is used once, in the middle of a hand."),
        ),
        (_art("prizes/minutes"), _("Minutes"), minutes),
        (_dealer("barkeeper", Mood.CALM), _("Appraise"), appraisal),
    )
    work = (
        (_goods(Item(Kind.ADD, "7")), _("Add"), _("More of the cards that pay you.")),
        (_goods(Item(Kind.BURN, "6")), _("Burn"), _("Fewer of those that do not.")),
        (_goods(Item(Kind.TURN, "4", "A")), _("Turn"), _("One rank becomes another.")),
        (_goods(Item(Kind.GILD, "7")), _("Gild"), _("Each such card in a win takes more.")),
    )
    _draw_topics(canvas, held, upper)
    _draw_topics(canvas, work, lower)


def draw_charms(stage: Stage) -> None:
    canvas = stage.canvas
    _AIM_STYLE.draw(canvas, _("Charms act from left to right."), _AIM)
    canvas.plate(_EXAMPLE, INSET)
    adds = float(load_plan().charms[_ADDER].rows()[0].adds)
    times = float(load_plan().charms[_MULTIPLIER].rows()[0].times)
    plus, by, more, less = map(exact_number, (adds, times, (1 + adds) * times, times + adds))
    better, worse = _("Add first, and more is multiplied."), _("The same charms, the other way round.")
    orders = (
        ((_ADDER, _MULTIPLIER), f"(1 + {plus}) × {by} = {more}", better, theme.MINT),
        ((_MULTIPLIER, _ADDER), f"1 × {by} + {plus} = {less}", worse, theme.CORAL),
    )
    for (charms, sum_, text, colour), cell in zip(
        orders, columns(pad(_EXAMPLE, 12), REST, REST), strict=True
    ):
        above, figures, words = rows(cell, REST, 36, 30)
        _pair(*charms)(canvas, above)
        styles.SUBHEADING.draw(canvas, sum_, figures, colour)
        _TEXT.wrap(canvas, text, words)
    order = _("Between rounds, drag a charm or press Reorder.")
    stores = _("Some charms store something up from round to round. The tag shows what they hold.")
    links = _("An arrow leads to each charm that one copies or changes. With none in reach, it sleeps.")
    topics = (
        (_art("icons/switch", theme.CYAN), _("Order"), order),
        (_art("charms/piggy-bank"), _("Stores"), stores),
        (_pair("looking-glass", _ADDER, linked=True), _("Links"), links),
    )
    _draw_topics(canvas, topics)


def _pair(left: str, right: str, *, linked: bool = False) -> Picture:
    def draw(canvas: Canvas, box: FRect) -> None:
        size = min(_GOODS, box.height - 16 * linked, box.width / 2)
        places = [(box.centerx + side * size * 0.55, box.bottom - size / 2) for side in (-1, 1)]
        for charm, at in zip((left, right), places, strict=True):
            draw_item(canvas, Item(Kind.CHARM, charm), at, size)
        if linked:
            start, end = ((x, y - size * 0.45) for x, y in places)
            draw_thread(canvas, start, end, theme.CYAN, 2.5)

    return draw


def _draw_steps(canvas: Canvas, steps: Sequence[tuple[Picture, str]], cells: Sequence[FRect]) -> None:
    for (picture, text), cell in zip(steps, cells, strict=True):
        above, below = rows(cell, REST, 56)
        picture(canvas, above)
        _TEXT.wrap(canvas, text, below)


def draw_judge(stage: Stage) -> None:
    canvas, charm = stage.canvas, load_plan().charms[_CHARM]
    _AIM_STYLE.draw(canvas, _("What you buy changes the right move."), _AIM)
    *cells, answer = _example_cells(canvas, "+", "=")
    steps = (
        (_hand("2H 4S 6D"), _("Against a 5, the ordinary chart stands on 12.")),
        (_art(f"charms/{charm.id}"), charm_text(charm)),
    )
    _draw_steps(canvas, steps, cells)
    styles.LARGE.wrap(canvas, _("A fourth card is worth the risk, so hit."), answer, theme.MAGENTA)
    verdicts = (
        (
            VerdictKind.BRILLIANT,
            "gem",
            theme.MAGENTA,
            _("A find: the best move, where the book's is worse. The multiplier leaps."),
        ),
        (
            VerdictKind.GOOD,
            "check",
            theme.MINT,
            _("The best move, or near it. The multiplier rises, most for a close call."),
        ),
        (
            VerdictKind.BOOK,
            "book",
            theme.MIST,
            _("The ordinary chart's move, where you had better. It counts as a mistake."),
        ),
        (
            VerdictKind.MISTAKE,
            "warning",
            theme.CORAL,
            _("The more a move costs, the further the multiplier falls."),
        ),
    )
    counts, below = rows(_TOPICS, 30, REST, gap=6)
    styles.BODY.wrap(canvas, what_the_judge_counts(), counts, theme.GOLD)
    topics = [
        (_art(f"icons/{icon}", tint), verdict_kind_name(kind), text) for kind, icon, tint, text in verdicts
    ]
    _draw_topics(canvas, topics, below)


HELP_PAGES = (
    (N_("The Tour"), draw_goal),
    (N_("The sleeve"), draw_sleeve),
    (N_("The Bar"), draw_bar),
    (N_("Charms"), draw_charms),
    (N_("The right move"), draw_judge),
)
