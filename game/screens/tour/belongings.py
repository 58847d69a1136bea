"""What the player carries from scene to scene: the clock, chips, charms, tricks and the shoe."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.rules import CHIP
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.plan import VALUES
from game.rules.tour.run import POCKETS, Place, Run
from game.screens.tour.charms import marks
from game.screens.tour.charms.row import CharmRow
from game.screens.tour.feats import draw_mark
from game.screens.tour.notes import Note, Thing, charm_kind
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.containers import END, REST, START, columns, pad, place, rows
from game.view.drawing.motion import Rolling
from game.view.widgets.buttons import Button, ButtonState
from game.view.widgets.clock_face import LATE, draw_clock_face
from game.view.widgets.goods import draw_item
from game.view.widgets.page import draw_icon
from game.words import _, ngettext, number
from game.words.rule_names import rank_name
from game.words.tour import bets_text, buy_in_text, cards_name, charm_name, shoe_limits_text, short_number

_CHARM_SIZE, _TRICK_SIZE, _MEDAL, _CAPTION_WIDTH = 72, 62, 26, 70
LIFT = 5  # How far a thing rises under the pointer or the focus.

_WELL = Plate(theme.NIGHT, theme.SLATE, cut=8, line=1.5)
_LEDGE, _LEDGE_HEIGHT = Plate(theme.BRASS, theme.GOLD, cut=3, line=1, sheen=True), 7
_LIT = Plate(theme.SLATE, theme.CYAN, cut=8, line=2.5)
_CARD, _GILDED = Plate(theme.IVORY, None, cut=3), Plate(theme.GOLD, theme.IVORY, cut=3, sheen=True)
_THREATENED, _LOCK = Plate(None, theme.CORAL, cut=8, line=2), 24
_GONE = Plate(theme.INK, theme.DIM, cut=3)
_RANK, _COUNT = styles.Style(27, theme.INK, "display"), styles.STRONG.sized(21)
_FIGURE_SIZE, _EMPTY_MARK, _GILDING_MARK, _MOST_MARKS = 30, 26, 9, 4


def draw_well(canvas: Canvas, box: FRect, state: ButtonState) -> bool:
    """Draw the recessed plate that a thing lies in, and return whether it is lit."""
    lit = state.focused or state.hovered
    canvas.plate(box, _LIT if lit else _WELL)
    return lit


class Boxes:
    """Where the belongings lie. The `corner` is left for the scene's own use."""

    def __init__(self, clock: FRect, chips: FRect, build: FRect, corner: FRect) -> None:
        self.clock, self.chips, self.corner = clock, chips, corner
        held, self.shoe = rows(build, 104, REST, gap=6)
        charms, tricks = columns(held, REST, 128, gap=12)
        self.charms_caption, charms = columns(charms, _CAPTION_WIDTH, REST, gap=4)
        self.charm_row = rows(charms, 22, REST)[1]  # The threads arch over it.
        self.tricks_caption, self.trick_row = rows(tricks, 22, REST)
        self.trick_slots = columns(self.trick_row, *[REST] * POCKETS, gap=6)
        self.shoe_caption, rack = columns(pad(self.shoe, 6, 5), 62, REST, gap=4)
        self.ranks = dict(zip(VALUES, columns(rack, *[REST] * len(VALUES), gap=4), strict=True))

    def charm_slot(self, count: int, index: float) -> FRect:
        """Return the box of one of `count` slots, or of a place between two."""
        pitch = self.charm_row.width / count
        return FRect(
            self.charm_row.left + index * pitch + 1, self.charm_row.top, pitch - 2, self.charm_row.height
        )

    def charm_slots(self, count: int) -> list[FRect]:
        return [self.charm_slot(count, index) for index in range(count)]

    def place_for(self, item: Item, run: Run) -> tuple[Point, float]:
        """Return where a bought item lands, and its size there. A second copy joins the first."""
        build = run.build
        if item.kind is Kind.SLOT:
            return self.charm_slots(build.slots + 1)[-1].center, _CHARM_SIZE
        if item.kind is Kind.CHARM:
            after = build.with_charm(run.plan.charms[item.name], 0)
            box = self.charm_slot(build.slots, [held.id for held in after.charms].index(item.name))
            return _standing_in(box)
        if item.kind is Kind.TRICK:
            return self.trick_slots[len(run.pockets)].center, _TRICK_SIZE
        rank = self.ranks[item.into or item.name]
        return rank.center, rank.width


_WIDE = Boxes(
    box_at(-322, 42, 180, 60),
    box_at(322, 42, 180, 60),
    *columns(FRect(-468, 514, 936, 198), 572, REST, gap=16),
)
_TALL = Boxes(
    box_at(-240, -218, 220, 60),
    box_at(240, -218, 220, 60),
    *rows(FRect(-350, 514, 700, 424), 198, REST, gap=12),
)


def gilding_text(run: Run) -> str:
    gilded = [
        f"{cards_name(value)} {bets_text(layers * run.plan.work['gild'].of(value))}"
        for value, layers in zip(VALUES, run.build.gilding, strict=True)
        if layers
    ]
    return _("Gilded, for each card in a win: {gilding}.").format(gilding=", ".join(gilded)) if gilded else ""


class Belongings:
    """Shows the belongings of `run`. A scene replaces `run` once a change is saved and animated."""

    def __init__(self, canvas: Canvas, run: Run) -> None:
        self._canvas = canvas
        self._run, self.row = run, CharmRow(run)
        self.medals: Mapping[str, int] = {}  # By charm, the highest tier cleared with it.
        self.chips = Rolling(run.chips)
        self.preview: Build | None = None  # what the shoe would become
        self.minutes_asked = 0  # What the focused thing would cost on the clock.
        self.hostages: list[str] = []  # The charms that the next dealer would hold.

    @property
    def run(self) -> Run:
        return self._run

    @run.setter
    def run(self, run: Run) -> None:
        self._run = run
        self.row.show(run)

    def slot(self, index: float) -> FRect:
        return self.boxes.charm_slot(self.row.slots, index)

    @property
    def boxes(self) -> Boxes:
        return self._canvas.pick(_WIDE, _TALL)

    def draw(self, canvas: Canvas) -> None:
        boxes = self.boxes
        styles.CAPTION.draw(canvas, _("Charms"), place(boxes.charms_caption, height=22, y=START))
        styles.CAPTION.draw(canvas, _("Tricks"), boxes.tricks_caption)
        for row in boxes.charm_row, boxes.trick_row:
            canvas.plate(place(row, height=_LEDGE_HEIGHT, y=END), _LEDGE)

    def draw_over(self, canvas: Canvas) -> None:
        marks.draw_threads(canvas, self.row, self._top_of)
        marks.draw_cursor(canvas, self.row, self.slot)

    def _top_of(self, charm: str) -> Point:
        (x, y), size = _standing_in(self.slot(self.row.ids.index(charm)))
        return x, y - size * 0.45

    def charms(self) -> list[Thing]:
        held = [(Item(Kind.CHARM, each.id), self._note_on(each)) for each in self.row.charms]
        empty = Note(_("Empty slot"), _("Charms make your wins take more from the bank. The bar sells them."))
        things = _slots(Kind.CHARM, self.boxes.charm_slots(self.row.slots), held, empty)
        for thing, each in zip(things, self.row.charms, strict=False):
            thing.paint = partial(self._paint_charm, each)
        return things

    def _note_on(self, held: Held) -> Note:
        charm, kind = self.run.plan.charms[held.id], _("The next dealer will hold it hostage")
        if held.id not in self.hostages:
            kind = with_medal(charm_kind(charm), self.medals.get(held.id, 0))
        return Note(charm_name(charm, held.level), self.row.text(held), kind)

    def _paint_charm(self, held: Held, canvas: Canvas, button: Button, state: ButtonState) -> None:
        row, lit = self.row, state.focused and self.row.cursor is None
        if held.id == row.arriving:
            return
        box = marks.standing_at(row, held.id, self.slot)
        if held.id in self.hostages:
            canvas.plate(box, _THREATENED)
        if lit:
            canvas.plate(button.box, _LIT._replace(opacity=0.5))
        (x, y), size = _standing_in(box)
        marks.draw_charm(canvas, held.id, (x, y - LIFT * lit), size, 1, 0, held.id in row.idle)
        marks.draw_face(canvas, row, held, (x, box.bottom - _LEDGE_HEIGHT), box.width)
        draw_mark(canvas, self.medals.get(held.id, 0), box_at(x - size * 0.3, y - size * 0.3, _MEDAL, _MEDAL))
        if held.id in self.hostages:
            corner = place(pad(box, 1), _LOCK, _LOCK, x=END, y=START)
            canvas.plate(corner, Plate(theme.CORAL, None, cut=4))
            draw_icon(canvas, "icons/lock", pad(corner, 3), _LOCK, theme.INK)

    def others(self) -> list[Thing]:
        run = self.run
        tricks = [
            (Item(Kind.TRICK, trick), Note(_(run.plan.tricks[trick].name), _(run.plan.tricks[trick].text)))
            for trick in run.pockets
        ]
        empty = Note(_("Empty pocket"), _("A trick is used once, in the middle of a hand."))
        clock = _("A round or new goods cost a minute. A broken bank gives up to {count} back.")
        chips = _("You bet them, and you buy with them. Without the lowest bet, the run is over.")
        if self.run.place is Place.BAR:
            chips = buy_in_text(self.run)
        return [
            *_slots(Kind.TRICK, self.boxes.trick_slots, tricks, empty),
            Thing("shoe", "", self.boxes.shoe, about=self._shoe_note(), paint=self._paint_shoe),
            Thing(
                "clock",
                "",
                self.boxes.clock,
                about=Note(_("The clock"), clock.format(count=run.rewind)),
                paint=self._paint_clock,
            ),
            Thing("chips", "", self.boxes.chips, about=Note(_("Chips"), chips), paint=self._paint_chips),
        ]

    def _shoe_note(self) -> Note:
        plan, build = self.run.plan, self.run.build
        text = _("{count} cards. You and the dealer both draw from them.")
        text = text.format(count=sum(build.cards(plan)))
        return Note(_("Your shoe"), f"{text} {shoe_limits_text()} {gilding_text(self.run)}".strip())

    def _paint_clock(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_well(canvas, button.box, state)
        minutes = self.run.minutes
        face, figure, label = _figure_boxes(button.box)
        draw_clock_face(canvas, face, minutes)
        colour = theme.CORAL if minutes <= LATE else theme.IVORY
        if self.minutes_asked:
            after = f"{minutes} › {minutes - self.minutes_asked}"
            styles.STRONG.sized(_FIGURE_SIZE).draw(canvas, after, figure, theme.CORAL)
        else:
            canvas.counter(number(minutes), *figure.center, _FIGURE_SIZE, colour, room=figure.width)
        styles.NOTE.draw(canvas, ngettext("minute left", "minutes left", minutes), label)

    def _paint_chips(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_well(canvas, button.box, state)
        picture, figure, label = _figure_boxes(button.box)
        draw_icon(canvas, "prizes/chips", picture, picture.width)
        amount = short_number(round(self.chips.shown / CHIP))
        if not any(map(str.isalpha, amount)):
            canvas.counter(amount, *figure.center, _FIGURE_SIZE, theme.GOLD, room=figure.width)
        else:  # A counter has no room for letters.
            styles.STRONG.sized(_FIGURE_SIZE).draw(canvas, amount, figure)
        if self.run.place is Place.BAR:
            most = _("Keep up to {chips}").format(chips=number(self.run.buy_in))
            styles.NOTE.draw(canvas, most, label, theme.MAGENTA if self.run.beyond_buy_in else theme.MIST)
        else:
            styles.NOTE.draw(canvas, _("Chips"), label)

    def _paint_shoe(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        draw_well(canvas, button.box, state)
        plan, build = self.run.plan, self.run.build
        after = self.preview or build
        counts, coming = build.cards(plan), after.cards(plan)
        name, total = rows(self.boxes.shoe_caption, 48, REST)
        styles.NOTE.wrap(canvas, _("Your shoe"), name)
        _COUNT.draw(
            canvas, number(sum(coming)), total, theme.IVORY if sum(coming) == sum(counts) else theme.CYAN
        )
        for index, value in enumerate(VALUES):
            if (counts[index], build.gilding[index]) != (coming[index], after.gilding[index]):
                canvas.plate(self.boxes.ranks[value].inflate(4, 6), _LIT._replace(cut=4))
            _draw_rank(
                canvas, self.boxes.ranks[value], value, counts[index], coming[index], after.gilding[index]
            )


def with_medal(kind: str, tier: int) -> str:
    """Add to a charm's kind what its medal means, if it has one."""
    return f"{kind} · {_('Tier {tier} cleared').format(tier=tier)}" if tier else kind


def _standing_in(slot: FRect) -> tuple[Point, float]:
    """Return the middle and the size of a charm that stands on the ledge."""
    size = min(_CHARM_SIZE, round(slot.width) + 6)
    return (slot.centerx, slot.bottom - _LEDGE_HEIGHT - size * 0.45), size


def _figure_boxes(box: FRect) -> list[FRect]:
    picture, words = columns(pad(box, 6, 4), 52, REST, gap=4)
    return [picture, *rows(words, 32, REST)]


def _slots(kind: Kind, boxes: list[FRect], held: list[tuple[Item, Note]], empty: Note) -> list[Thing]:
    things = []
    for index, box in enumerate(boxes):
        item, note = held[index] if index < len(held) else (Item(kind), empty)
        things.append(Thing(f"{kind} {index}", "", box, about=note, paint=partial(_paint_slot, item)))
    return things


def _paint_slot(item: Item, canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Paint a trick standing on the ledge, or the mark of an empty slot."""
    lit, (x, y) = state.focused, button.box.center
    if lit:
        canvas.plate(button.box, _LIT._replace(opacity=0.5))
    if item.name:
        size = _TRICK_SIZE
        draw_item(canvas, item, (x, button.box.bottom - _LEDGE_HEIGHT - size * 0.45 - LIFT * lit), size)
    else:
        canvas.art("icons/gem" if item.kind is Kind.CHARM else "icons/star", x, y, _EMPTY_MARK, theme.SLATE)


def _draw_rank(canvas: Canvas, box: FRect, value: str, count: int, coming: int, gilding: int) -> None:
    """Draw a small card with its count below it. Each layer of gilding is a mark at the card's foot."""
    above, below = rows(box, 50, REST)
    card = place(above, 38)
    canvas.plate(card, _GONE if not coming else _GILDED if gilding else _CARD)
    rank, marks = rows(pad(card, 2), REST, _GILDING_MARK * bool(gilding))
    _RANK.draw(canvas, rank_name(value), rank, None if coming else theme.DIM)
    for mark in columns(marks, *[_GILDING_MARK] * min(gilding, _MOST_MARKS), x=0.5):
        draw_icon(canvas, "icons/star", mark, _GILDING_MARK, theme.INK)
    if coming == count:
        _COUNT.draw(canvas, number(count), below, theme.IVORY)
    else:
        _COUNT.draw(canvas, f"{count}›{coming}", below, theme.MINT if coming > count else theme.CORAL)
