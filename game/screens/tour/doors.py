"""The corridor of a floor: two doors to choose from, and the boss who waits after either."""

from functools import partial

from pygame import FRect

from game.modes.tour import Tour
from game.rules.tour.items import Item, Kind
from game.rules.tour.opponents import Opponent
from game.screens.tour.notes import Note, Thing
from game.screens.tour.scene import BuildScene
from game.states.context import TableContext
from game.view import styles, theme
from game.view.bake import Plate
from game.view.buttons import Button, ButtonState
from game.view.canvas import Canvas
from game.view.containers import END, REST, columns, pad, place, rows
from game.view.dealer import DealerFigure, Mood, draw_portrait
from game.view.doorway import draw_doorway
from game.view.goods import draw_item
from game.view.motion import Script
from game.view.page import draw_icon
from game.view.rooms.scenes import corridor_to
from game.words import _, number
from game.words.tour import bets_text, prize_text, rule_text

_DOORS = FRect(-462, 84, 320, 424), FRect(142, 84, 320, 424)
_POSTER = FRect(-116, 122, 232, 340)  # the boss's, on the wall between them
_OPENING_HEIGHT, _FIGURE_HEIGHT = 236, 200  # the dealer leans on the lower half of the door

_LEAF = Plate(theme.NIGHT, theme.BRASS, cut=4, line=2, framed=True)
_FRAME = Plate(theme.INK, theme.MAGENTA, cut=14, line=2.5, framed=True)
_FACT_ICON, _PRIZE_SIZE = 32, 44
_RULE = styles.BODY.sized(20)
_ENTERING = 0.4


class Doors(BuildScene):
    patience = 2.5

    def __init__(self, table: TableContext, tour: Tour) -> None:
        super().__init__(table, tour)
        self.run = self.belongings.run
        self._waiting, self._boss = self.run.doors, self.run.boss
        self._figures = [DealerFigure(self.stage, each.dealer) for each in self._waiting]
        self._chosen: int | None = None
        self.focus, self._figures[0].mood = "door 0", Mood.SMUG

    def things(self) -> list[Thing]:
        doors = [
            Thing(
                f"door {index}",
                self._name(waiting),
                _DOORS[index],
                partial(self._open, index),
                about=self._door_note(waiting),
                paint=partial(self._paint_door, index),
            )
            for index, waiting in enumerate(self._waiting)
        ]
        text = _(
            "After either door, and a visit to the bar, you face this dealer. Shop with that rule in mind."
        )
        return [
            *doors,
            Thing("boss", "", _POSTER, about=Note(_("This floor's boss"), text), paint=self._paint_boss),
        ]

    def _name(self, opponent: Opponent) -> str:
        return _(self.run.plan.dealers[opponent.dealer].name)

    def _door_note(self, waiting: Opponent) -> Note:
        run = self.run
        low, high = run.limits
        text = _("Take {bank} from this bank to break it, and the prize is yours.")
        text = text.format(bank=number(run.bank_of(waiting, run.table)))
        if waiting.prize and (more := self._prize_more(waiting.prize)):
            text += f" {prize_text(run, waiting.prize)}: {more}"
        return Note(
            self._name(waiting), text, _("Bets {low} to {high}").format(low=number(low), high=number(high))
        )

    def _prize_more(self, prize: Item) -> str:
        plan = self.run.plan
        if prize.kind is Kind.GILD:
            return _("Each of them in a win pays {adds}.").format(
                adds=bets_text(plan.work["gild"].of(prize.name))
            )
        return next((_(card.text) for trick, card in plan.tricks.items() if trick == prize.name), "")

    def steer(self, buttons: list[Button], focused: Button | None, direction: tuple[int, int]) -> bool:
        """Left and right go straight from door to door."""
        across = focused and focused.box in _DOORS and direction[0]
        return super().steer(buttons[: len(_DOORS)] if across else buttons, focused, direction)

    def _open(self, index: int) -> None:
        self.tour.open_door(index)
        self.play(self._enter(index))

    def _enter(self, index: int) -> Script:
        yield self.tour.saved.done
        self._chosen = index
        self.stage.sound("door", _DOORS[index].centerx)
        self._figures[index].gesture("deal", _DOORS[index].center)
        self.table.effects.sparks(_DOORS[index].center, 10)
        yield _ENTERING
        yield from self.finish()

    def update(self, dt: float) -> None:
        super().update(dt)
        for index, figure in enumerate(self._figures):
            wanted = self.focus == f"door {index}" if self._chosen is None else self._chosen == index
            figure.mood = Mood.SMUG if wanted else Mood.CALM if self._chosen is None else Mood.SHOCKED
            figure.look_at(None if wanted else _DOORS[1 - index].center)
            figure.update(dt)

    def draw_room(self) -> None:
        self.canvas.backdrop(corridor_to(self.run.floor))
        self.draw_foot()
        run = self.run
        self.draw_sign(_("Floor {number}: {name}").format(number=run.table // 2 + 1, name=_(run.floor.name)))

    def _paint_door(self, index: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
        lit = state.focused if self._chosen is None else self._chosen == index
        opening, leaf = rows(button.box, _OPENING_HEIGHT, REST)
        figure, box = self._figures[index], place(opening, height=_FIGURE_HEIGHT, y=END)
        draw_doorway(canvas, button.box, self.run.floor.felt, lit=lit)
        figure.draw_body(box)
        canvas.plate(pad(leaf, 16, 0), _LEAF._replace(edge=theme.GOLD) if lit else _LEAF)
        figure.draw_hands()
        self._draw_terms(self._waiting[index], pad(leaf, 28, 10, top=12))

    def _draw_terms(self, waiting: Opponent, box: FRect) -> None:
        canvas, run = self.canvas, self.run
        name, rule, facts = rows(pad(box, bottom=2), 34, REST, 50)
        styles.HEADING.draw(canvas, self._name(waiting), name, theme.IVORY)
        _RULE.wrap(canvas, rule_text(run.plan, waiting), rule, theme.CORAL)
        bank, prize = columns(facts, 104, REST, gap=4)
        _draw_bank(canvas, bank, run.bank_of(waiting, run.table))
        if waiting.prize:
            picture, words = columns(prize, 54, REST, gap=2)
            caption, what = rows(words, 18, REST)
            draw_item(canvas, waiting.prize, picture.center, _PRIZE_SIZE)
            styles.CAPTION.draw(canvas, _("Prize"), caption, align="left")
            styles.SMALL.wrap(canvas, prize_text(run, waiting.prize), what, theme.MINT, align="left")

    def _paint_boss(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        run = self.run
        canvas.plate(button.box, _FRAME._replace(edge=theme.CYAN) if state.focused else _FRAME)
        caption, portrait, name, rule, bank = rows(pad(button.box, 14, 12), 22, 126, 34, REST, 50)
        styles.CAPTION.draw(canvas, _("Then the boss"), caption, theme.MAGENTA)
        draw_portrait(canvas, self._boss.dealer, portrait, Mood.SMUG)
        styles.SUBHEADING.draw(canvas, self._name(self._boss), name)
        styles.BODY.wrap(canvas, rule_text(run.plan, self._boss), rule, theme.CORAL)
        _draw_bank(canvas, place(bank, 110), run.bank_of(self._boss, run.table + 1))


def _draw_bank(canvas: Canvas, box: FRect, bank: int) -> None:
    picture, words = columns(box, _FACT_ICON, REST, gap=6)
    caption, amount = rows(words, 18, REST)
    draw_icon(canvas, "icons/bank", picture, _FACT_ICON, theme.GOLD)
    styles.CAPTION.draw(canvas, _("Bank"), caption, align="left")
    styles.SUBHEADING.draw(canvas, number(bank), amount, theme.GOLD, align="left")
