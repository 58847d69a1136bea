"""The outlook of a hand: the chance of a bust, and what a win would take now and with one more card."""

from concurrent.futures import Future
from typing import NamedTuple, Self

from pygame import FRect

from game.device.renderer import Colour
from game.modes.tour import Tour
from game.modes.tour.judge import ask_standing_win
from game.rules import Move
from game.rules.tour.scoring import Scoring
from game.rules.tour.winnings import Improvement, improvement, prospects, usual_takes, win_take
from game.view.drawing import ornaments, styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import REST, Share, columns, pad, rows
from game.view.table import layout
from game.view.table.shown_hand import BESIDE_WIDTH, Labels
from game.view.table.tableau import Tableau
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.words import _, number, percent
from game.words.tour import improvement_text, standing_win_text

_HEIGHT, _PICTURE, _LINE = 134, 62, 22
_ON_THE_RAIL = FRect(-466, 582, 228, 64)
_CAPTION, _FIGURE = styles.Style(18, face="bold"), styles.Style(42, face="display")
_BETTER = styles.Style(18, theme.GOLD, "bold")


class Outlook(NamedTuple):
    bust_chance: float
    # Each take includes the multiplier, so that it can be compared with the bank.
    win: int | None  # over a dealer who stands; None if the hand cannot beat one
    win_by_bust: int | None  # None if the dealer cannot bust
    sources: frozenset[str]  # The sources that would act on either win.
    better: Improvement | None
    standing_win: Future[float]
    usual_takes: dict[Move, int]  # after a double and after a split
    breaks_bank: bool  # Whether a win as the hand stands would break it.
    must_draw: bool = False  # A rule forbids this hand to stand.

    @classmethod
    def of(cls, tour: Tour) -> Self:
        question, played = tour.question, tour.round
        assert question and played
        must_draw = Move.STAND not in question.position.moves
        beaten, bust = (None, None) if must_draw else prospects(question)
        names = frozenset(source for win in (beaten, bust) if win for source in win.sources)
        multiplier, better = tour.multiplier, improvement(question)
        better = better and better._replace(take=better.take * multiplier)
        drawing = better, ask_standing_win(tour.coach, question)
        win, by_bust = (prospect.take * multiplier if prospect else None for prospect in (beaten, bust))
        usual = {move: take * multiplier for move, take in usual_takes(question).items()}
        if_won = Scoring(win_take(question), multiplier, refilled=0, bank=tour.run.bank)
        enough = len(played.hands) == 1 and if_won.broke_bank and not must_draw
        return cls(question.bust_chance, win, by_bust, names, *drawing, usual, enough, must_draw)

    @property
    def standing_line(self) -> str:
        if self.must_draw:
            return ""
        return standing_win_text(self.standing_win.result()) if self.standing_win.done() else ""

    @property
    def better_line(self) -> str:
        return improvement_text(self.better) if self.better else ""

    @property
    def take(self) -> int:
        """Return what a win takes, or 0 if the hand cannot win as it stands."""
        return self.win or self.win_by_bust or 0

    @property
    def figure(self) -> str:
        return number(self.take) if self.take else "–"

    @property
    def proviso(self) -> str:
        if self.must_draw:
            return _("you may not stand yet")
        if not self.take:
            return _("standing cannot win")
        if self.win is None:
            return _("only if the dealer busts")
        if self.win_by_bust in (None, self.win):
            return ""
        return _("{amount} if the dealer busts").format(amount=number(self.win_by_bust or 0))

    @property
    def danger(self) -> Colour:
        return theme.IVORY if self.bust_chance else theme.MINT


def _felt_boxes(canvas: Canvas, tableau: Tableau) -> list[FRect]:
    """Return a box on each side of the hands, or none if the hands leave no room."""
    if canvas.tall:
        return []
    sides = (layout.side(canvas.right, which) for which in (-1, 1))
    boxes = [box_at(side.centerx, layout.HANDS_Y + 1, min(side.width, 204), _HEIGHT) for side in sides]
    reach = max(
        abs(hand.fan.x)
        + (hand.fan.box.width / 2 + BESIDE_WIDTH if hand.labels is Labels.BESIDE else hand.fan.width / 2)
        for hand in tableau.hands
    )
    return boxes if reach <= boxes[1].left + 8 else []


def _plates(canvas: Canvas) -> list[FRect]:
    """Return the two plates that hold the figures when there is no room beside the hands."""
    if canvas.tall:
        return rows(layout.TALL_MIDDLE, Share(0.8), REST, gap=6)
    return columns(_ON_THE_RAIL, REST, REST, gap=6)


def buttons(canvas: Canvas, tableau: Tableau, outlook: Outlook) -> list[Button]:
    bust, win = _felt_boxes(canvas, tableau) or _plates(canvas)
    bust_text = _("The chance that one more card takes this hand over 21, from the cards left in the shoe.")
    win_text = _(
        "What this hand takes from the bank if you stand and win. The multiplier and the lit charms "
        "are counted in. They add nothing to your chips."
    )
    takes = " · ".join(filter(None, (outlook.figure, outlook.proviso, outlook.better_line)))
    return [
        tips.label(
            "bust chance",
            bust,
            Tip(_("Bust if you hit"), f"{bust_text} {outlook.standing_line}"),
            focusable=True,
        ),
        tips.label("win takes", win, Tip(_("A win takes"), f"{takes}. {win_text}"), focusable=True),
    ]


def draw(canvas: Canvas, tableau: Tableau, outlook: Outlook, *, takes: bool = True) -> None:
    figures = (
        (_("Bust if you hit"), percent(outlook.bust_chance), outlook.danger),
        (
            _("A win breaks the bank") if outlook.breaks_bank else _("A win takes"),
            outlook.figure,
            theme.GOLD,
        ),
    )[: 1 + takes]
    if not (boxes := _felt_boxes(canvas, tableau)):
        details = [outlook.standing_line], list(filter(None, (outlook.proviso, outlook.better_line)))
        for box, (caption, figure, colour), more in zip(_plates(canvas), figures, details, strict=False):
            canvas.plate(box, Plate(theme.INK, theme.BRASS))
            more = more if canvas.tall and takes else []
            above, middle, *below = rows(pad(box, 5, 4), 20, REST, *[19] * len(more))
            _CAPTION.draw(canvas, caption, above)
            _FIGURE.draw(canvas, figure, middle, colour)
            for line, row in zip(more, below, strict=True):
                styles.SMALL.draw(canvas, line, row)
        return
    pictures = []
    for box, (caption, figure, colour) in zip(boxes, figures, strict=False):
        above, middle, _below = rows(box, 24, _PICTURE + 4, REST)
        width = min(
            canvas.measure(figure, _FIGURE.size, _FIGURE.face) / canvas.text_scale + 4,
            box.width - _PICTURE - 8,
        )
        picture, words = columns(middle, _PICTURE, width, gap=8, x=0.5)
        _CAPTION.draw(canvas, caption, above)
        _FIGURE.sized(min(_FIGURE.size, 2 * width / len(figure))).draw(canvas, figure, words, colour)
        pictures.append(picture)
    shape = canvas.px(_PICTURE), round(outlook.bust_chance, 2)
    canvas.put(canvas.baked(("dial", shape), lambda: ornaments.dial(*shape)), *pictures[0].center)
    if takes:
        lines = [rows(box, 24 + _PICTURE + 4, _LINE, _LINE)[1:] for box in boxes]
        styles.SMALL.draw(canvas, outlook.standing_line, lines[0][0])
        styles.SMALL.draw(canvas, outlook.proviso, lines[1][0])
        _BETTER.draw(canvas, outlook.better_line, lines[1][bool(outlook.proviso)])
        coins = canvas.px(_PICTURE / 3.5), ornaments.BANK_COINS // 2
        canvas.put(
            canvas.baked(("few coins", coins), lambda: ornaments.bank(*coins)),
            *pictures[1].move(0, -8).center,
        )
