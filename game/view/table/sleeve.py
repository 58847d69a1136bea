"""A player's sleeve: a cuff that holds a card, and the buttons that swap it into the hand."""

from pygame import FRect, Surface

from game.view.drawing import bake, styles, theme
from game.view.drawing.bake import Plate, hex_of
from game.view.drawing.canvas import Canvas, Point, box_at
from game.view.drawing.containers import END, REST, columns, pad, place, rows
from game.view.drawing.motion import Rolling, between
from game.view.table import layout
from game.view.table.sprites import CardSprite
from game.view.widgets.buttons import Button, ButtonState, draw_glyph
from game.words import _

CARD_HEIGHT = 144
REACH = 0.16  # The seconds that the arm takes to get to a card.
_CUFF_WIDTH, _CUFF_BELOW_CARD, _LABEL_RISE = 124, 82, 31
_LABEL = styles.Style(14, theme.INK, "bold", capitals=True)
HIDDEN_BELOW, _WITHDRAWS_BY = 74, 36
_LINE, _KEY, _GAP = 25, 32, 4
_NAME, _MAKES = styles.Style(18, face="bold"), styles.Style(20, face="bold")


class Sleeve:
    def __init__(self, card_height: float = CARD_HEIGHT) -> None:
        self.card_height = card_height
        self.home = layout.SLEEVE  # The middle of its card, at rest.
        self.card: CardSprite | None = None
        self.used = False  # Its card has been swapped in or put away.
        self._target = layout.SLEEVE
        self._reach = Rolling(0, REACH)  # From 0 at rest to 1 over the target.
        self._shown = Rolling(0, 0.3)
        self._shown.roll_to(1)

    @property
    def moving(self) -> bool:
        return self._reach.moving or self._shown.moving

    @property
    def place(self) -> Point:
        """The middle of the card that it holds."""
        return between(self.home, self._target, self._reach.shown)

    @property
    def box(self) -> FRect:
        x, y = self.home
        return box_at(
            x, y + 20 * self._zoom, (_CUFF_WIDTH - 10) * self._zoom, (CARD_HEIGHT + 40) * self._zoom
        )

    @property
    def width(self) -> float:
        return _CUFF_WIDTH * self._zoom

    @property
    def _zoom(self) -> float:
        return self.card_height / CARD_HEIGHT

    def stand_beside(self, cards: FRect, side: int, drop: float, right: float) -> None:
        """Rest at the left (-1) or the right (1) of a hand, `drop` card heights below its middle."""
        half = self.width / 2
        x = cards.centerx + side * (cards.width / 2 + half * 0.86)
        self.home = max(half - right, min(x, right - half)), cards.centery + self.card_height * drop
        if self.card and not (self.used or self._reach.moving or self._reach.target):
            self.card.move_to(self.home)

    def reach_for(self, target: Point) -> None:
        self._target = target
        self._reach.roll_to(1)

    def draw_back(self) -> None:
        self._reach.roll_to(0)

    def put_away(self) -> None:
        """Slip the card into the cuff. The arm withdraws once the card has gone."""
        assert self.card
        x, y = self.home
        self.card.discard((x, y + HIDDEN_BELOW * self._zoom))
        self.used = True

    def update(self, dt: float) -> None:
        reaching = self._reach.moving
        self._reach.update(dt)
        self._shown.update(dt)
        if self.card and reaching and not self.used:
            self.card.put_at(self.place)
        if self.card and self.used and not self.card.moving:
            self.card = None
            self._shown.roll_to(0)

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        """Draw the cuff. Call this after drawing its card, which it overlaps."""
        if not (shown := self._shown.shown):
            return
        (x, y), zoom = self.place, self._zoom
        y += _CUFF_BELOW_CARD * zoom + (0 if calm else _WITHDRAWS_BY * (1 - shown))
        canvas.put(
            canvas.baked(("cuff", zoom), lambda: _cuff(canvas.px(_CUFF_WIDTH * zoom))), x, y, alpha=shown
        )
        if shown == zoom == 1 and not (self.used or self._reach.target):
            _LABEL.draw(canvas, _("Sleeve"), box_at(x - 11, y - _LABEL_RISE, 78, 20))


def _cuff(width: int) -> Surface:
    """A shirt's cuff with a gold link, over the arm of a dinner jacket that fades away downwards."""
    ink, gold, brass = hex_of(theme.INK), hex_of(theme.GOLD), hex_of(theme.BRASS)
    body = (
        '<linearGradient id="coat" gradientUnits="userSpaceOnUse" x1="0" y1="40" x2="0" y2="112">'
        '<stop offset="0" stop-color="#3b4a96"/><stop offset=".55" stop-color="#1c2454"/>'
        '<stop offset="1" stop-color="#1c2454" stop-opacity="0"/></linearGradient>'
        '<linearGradient id="linen" gradientUnits="userSpaceOnUse" x1="6" y1="0" x2="118" y2="0">'
        '<stop offset="0" stop-color="#cdd5ec"/><stop offset=".3" stop-color="#fff"/>'
        '<stop offset="1" stop-color="#bcc5e2"/></linearGradient>'
        '<path d="M11 0Q62 10 113 0V14H11Z" opacity=".22"/>'
        f'<path d="M6 5Q62 16 118 5L116 48H8Z" fill="url(#linen)" stroke="{ink}" stroke-width="2"/>'
        '<path d="M94 10V46" stroke="#8792bd" stroke-width="1.5"/>'
        f'<path d="M105 14l9 10l-9 10l-9-10Z" fill="{gold}" stroke="{brass}" stroke-width="2"/>'
        f'<circle cx="105" cy="24" r="3.4" fill="{hex_of(theme.MAGENTA)}"/>'
        '<path d="M2 37Q62 50 122 37L124 112H0Z" fill="url(#coat)"/>'
        f'<path d="M2 37Q62 50 122 37" fill="none" stroke="{gold}" stroke-width="3"/>'
        f'<path d="M2 45Q62 58 122 45" fill="none" stroke="{brass}" stroke-width="1.2"/>'
        + "".join(f'<circle cx="106" cy="{y}" r="3.6" fill="{gold}"/>' for y in (60, 71, 82))
    )
    return bake.svg(f'<g transform="scale({width / 124})">{body}</g>', width, round(width * 112 / 124))


def draw_swap(makes: str, way: str, held: float, canvas: Canvas, button: Button, state: ButtonState) -> None:
    """Draw a tag on the card to be given up: the swap's name, its control and the hand that it makes.

    A device with no button for it shows the `way` to hold the stick, and `held` is how far that has got.
    """
    lit = state.focused or state.hovered or state.pressed or held > 0
    extra = button.note or (_("Hold the stick") if way else "")
    tag = place(pad(button.box, 4, 5), height=_LINE * (2 + bool(extra)) + _GAP, y=END)
    ink = theme.INK if button.fill else theme.IVORY
    if state.focused or held:  # Under the pointer, the card rises instead.
        canvas.plate(button.box.inflate(4, 4), Plate(None, theme.MAGENTA, cut=7, line=5))
    if lit:
        canvas.glow(tag, theme.MAGENTA, 14)
    canvas.plate(
        tag,
        Plate(
            button.fill or (theme.SLATE if lit else theme.INK),
            theme.IVORY if lit else theme.CYAN,
            cut=7,
            line=2,
        ),
    )
    name, result, note = rows(pad(tag, 5, _GAP / 2), _LINE, _LINE, REST)
    _NAME.draw(canvas, button.label, name, ink)
    key, total = columns(result, _KEY * bool(state.glyph or way), REST)
    if way:
        canvas.art(f"icons/{way}", *key.center, 18, ink)
    draw_glyph(canvas, state.glyph, *key.center, _KEY - 4)
    _MAKES.draw(canvas, makes, total, ink if button.fill else theme.CYAN)
    styles.SMALL.draw(canvas, extra, note, ink)
    canvas.fill(FRect(tag.left, tag.top - 10, tag.width * held, 8), theme.MAGENTA)
    if button.icon:
        canvas.ring(tag.right - 10, tag.top - 6, 11, ink, 1, 1)
        canvas.art(f"icons/{button.icon}", tag.right - 10, tag.top - 6, 15, theme.GOLD)
