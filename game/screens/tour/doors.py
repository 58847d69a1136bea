"""The corridor of a floor: three doors to choose from, and the boss who comes after them."""

from functools import partial

from pygame import FRect

from game.modes.tour import Tour
from game.rules.tour.items import Item, Kind
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Run
from game.screens.tour.banks import boss_text, draw_banks
from game.screens.tour.charms.scene import ReorderScene
from game.screens.tour.notes import Note, Thing
from game.screens.tour.run_name import draw_run_name, run_name
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, START, columns, pad, place, rows
from game.view.drawing.motion import Script
from game.view.rooms.scenes import corridor_to
from game.view.table.dealer import DealerFigure, Mood, draw_portrait
from game.view.widgets.buttons import Button, ButtonState
from game.view.widgets.doorway import draw_doorway
from game.view.widgets.goods import draw_item
from game.view.widgets.page import draw_icon
from game.words import _, number
from game.words.tour import clock_text, gilding_text, prize_text, rule_text, short_number

# The three doors, and then the poster that announces the boss.
*_DOORS, _WALL = columns(FRect(-468, 84, 936, 424), REST, REST, REST, 232, gap=8)
_WIDE = *_DOORS, pad(_WALL, bottom=8)
_TALL_POSTER, _TALL_DOORS = rows(FRect(-350, -180, 700, 688), REST, 424, gap=12)
_TALL = *columns(_TALL_DOORS, REST, REST, REST, gap=8), _TALL_POSTER
_OPENING_HEIGHT, _FIGURE_HEIGHT = 194, 150  # The dealer leans on the lower half of the door.

_LEAF = Plate(theme.NIGHT, theme.BRASS, cut=4, line=2, framed=True)
_FRAME = Plate(theme.INK, theme.MAGENTA, cut=14, line=2.5, framed=True)
_WARNING, _HARD_LIGHT = Plate(theme.CORAL, theme.INK, cut=8, line=2), (128, 14, 34)
_FACT_ICON, _PRIZE_SIZE = 30, 46
_RULE = styles.BODY.sized(18)
_ENTERING = 0.4


class Doors(ReorderScene):
    patience = 2.5

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.run = self.belongings.run
        self._waiting, self._boss = self.run.doors, self.run.boss
        self._figures = [DealerFigure(self.stage, each.dealer) for each in self._waiting]
        self._chosen: int | None = None
        self._run_name = run_name(self.run)
        self.focus, self._figures[0].mood = "door 0", Mood.SMUG

    @property
    def _boxes(self) -> tuple[FRect, ...]:
        return self.canvas.pick(_WIDE, _TALL)

    def things(self) -> list[Thing]:
        doors = [
            Thing(
                f"door {index}",
                self._name(waiting),
                self._boxes[index],
                partial(self._open, index),
                about=self._door_note(waiting),
                paint=partial(self._paint_door, index),
            )
            for index, waiting in enumerate(self._waiting)
        ]
        text = _(
            "After any door, and a visit to the bar, you must break these banks in turn. "
            "Shop with their rules in mind."
        )
        note = Note(_("This floor's boss"), text, boss_text(self.run, self._boss))
        return [*doors, Thing("boss", "", self._boxes[-1], about=note, paint=self._paint_boss)]

    def _name(self, opponent: Opponent) -> str:
        return _(self.run.plan.dealers[opponent.dealer].name)

    def _door_note(self, waiting: Opponent) -> Note:
        run = self.run
        low, high = run.limits
        text = _("Take {bank} from this bank to break it, and the prize is yours.")
        text = text.format(bank=short_number(run.bank_of(waiting, run.table), 15))
        if waiting.hard:
            text = _("Behind this door the dealer has twice their usual bank.")
        elif not run.table:
            text = f"{_first_guest_text(run)} {text}"
        text = f"{clock_text(run, run.table)} {text}".strip()
        if waiting.prize and (more := self._prize_more(waiting.prize)):
            text += " " + _("{name}: {text}").format(name=prize_text(run, waiting.prize), text=more)
        return Note(
            self._name(waiting), text, _("Bets {low} to {high}").format(low=number(low), high=number(high))
        )

    def _prize_more(self, prize: Item) -> str:
        plan = self.run.plan
        if prize.kind is Kind.GILD:
            return gilding_text(plan.work["gild"].of(prize.name))
        if prize.kind is Kind.RARE:
            return _("You learn which when you win. It waits at the bar, free.")
        return next((_(card.text) for trick, card in plan.tricks.items() if trick == prize.name), "")

    def _open(self, index: int) -> None:
        self.tour.open_door(index)
        self.play(self._enter(index))

    def _enter(self, index: int) -> Script:
        yield self.tour.saved.done
        self._chosen = index
        self.stage.sound("door", self._boxes[index].centerx)
        self._figures[index].gesture("deal", self._boxes[index].center)
        self.table.effects.sparks(self._boxes[index].center, 10)
        yield _ENTERING
        yield from self.finish()

    def update(self, dt: float) -> None:
        super().update(dt)
        focused = self.focused(self.buttons())
        for index, figure in enumerate(self._figures):
            wanted = self.focus == f"door {index}" if self._chosen is None else self._chosen == index
            figure.mood = Mood.SMUG if wanted else Mood.CALM if self._chosen is None else Mood.SHOCKED
            figure.look_at(focused.box.center if focused and not wanted else None)
            figure.update(dt)

    def draw_room(self) -> None:
        self.canvas.backdrop(corridor_to(self.run.floor))
        self.draw_foot()
        run = self.run
        self.draw_sign(_("Floor {number}: {name}").format(number=run.table // 2 + 1, name=_(run.floor.name)))
        draw_run_name(self.canvas, self._run_name)

    def _paint_door(self, index: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
        waiting, lit = self._waiting[index], state.focused if self._chosen is None else self._chosen == index
        light, frame = (_HARD_LIGHT, theme.CORAL) if waiting.hard else (self.run.floor.felt, theme.BRASS)
        opening, leaf = rows(button.box, _OPENING_HEIGHT, REST)
        draw_doorway(canvas, button.box, light, lit=lit, frame=frame)
        self._figures[index].draw_body(place(opening, height=_FIGURE_HEIGHT, y=END))
        canvas.plate(pad(leaf, 12, 0), _LEAF._replace(edge=theme.GOLD if lit else frame))
        self._figures[index].draw_hands()
        self._draw_terms(waiting, pad(leaf, 21, 8, top=8))
        if waiting.hard:
            _draw_warning(canvas, place(button.box, 170, 28, y=START))

    def _draw_terms(self, waiting: Opponent, box: FRect) -> None:
        canvas, run = self.canvas, self.run
        name, rule, bank, prize = rows(box, 32, REST, 42, 56, gap=3)
        styles.HEADING.draw(canvas, self._name(waiting), name, theme.IVORY)
        _RULE.wrap(canvas, rule_text(run.plan, waiting), rule, theme.CORAL)
        picture, amount = _draw_caption(canvas, bank, _("Bigger bank") if waiting.hard else _("Bank"))
        colour = theme.CORAL if waiting.hard else theme.GOLD
        draw_icon(canvas, "icons/bank", picture, _FACT_ICON, colour)
        figure = short_number(run.bank_of(waiting, run.table))
        styles.SUBHEADING.draw(canvas, figure, amount, colour, align="left")
        if waiting.prize:
            picture, what = _draw_caption(canvas, prize, _("Prize"))
            draw_item(canvas, waiting.prize, picture.center, _PRIZE_SIZE)
            colour = theme.MAGENTA if waiting.hard else theme.MINT
            styles.SMALL.wrap(
                canvas, prize_text(run, waiting.prize), what, colour, align="left", middle=False
            )

    def _paint_boss(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        canvas.plate(button.box, _FRAME._replace(edge=theme.CYAN) if state.focused else _FRAME)
        inside, banks_height = pad(button.box, 12, 10), min(92 * len(self._boss.rules), 260)
        who, banks = (
            columns(pad(inside, 6), 230, REST, gap=12) if canvas.tall else rows(inside, REST, banks_height)
        )
        caption, portrait, name = rows(who, 20, REST, 32)
        styles.CAPTION.draw(canvas, _("Then the boss"), caption, theme.MAGENTA)
        draw_portrait(canvas, self._boss.dealer, portrait, Mood.SMUG)
        styles.SUBHEADING.draw(canvas, self._name(self._boss), name)
        draw_banks(canvas, self.run, self._boss, self.run.table + 1, banks, beside=False)


def _first_guest_text(run: Run) -> str:
    """Tell the first guest's rule, since a first run starts without the page that shows it."""
    guest = next(iter(run.plan.guests.values()))
    text = _("You play {guest}. {text}").format(guest=_(guest.name), text=_(guest.text))
    return text if run.setup.guest == guest.id else ""


def _draw_caption(canvas: Canvas, box: FRect, caption: str) -> tuple[FRect, FRect]:
    """Draw a caption, and return the boxes for a picture beside it and a value under it."""
    picture, words = columns(box, _PRIZE_SIZE + 4, REST, gap=4)
    above, below = rows(words, 17, REST)
    styles.CAPTION.draw(canvas, caption, above, align="left")
    return picture, below


def _draw_warning(canvas: Canvas, box: FRect) -> None:
    canvas.plate(box, _WARNING)
    mark, words = columns(pad(box, 10, 0), 18, REST, gap=4)
    draw_icon(canvas, "icons/warning", mark, mark.width, theme.INK)
    styles.CAPTION.sized(17).draw(canvas, _("Harder"), words, theme.INK)
