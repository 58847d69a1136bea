"""The plan's pictures: the edge and frequency of each count, the ramp, and the fan of bankrolls."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.analysis.planning.fan import Fan
from game.device.renderer import Colour
from game.view.drawing import bake, styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.drawing.containers import END, REST, START, columns, pad, place, rows
from game.view.widgets.page import INSET
from game.words import _, number, percent
from game.words.counting import count_label, signed
from game.words.planning import ramp_steps

if TYPE_CHECKING:
    from game.analysis.planning.outlook import Outlook

_TICK, _AXIS_WIDTH, _TICK_HEIGHT, _TICK_WIDTH = styles.NOTE.sized(15), 56, 20, 34
_OFTEN: Colour = (78, 92, 152)
_RARE = 0.002  # A count with a smaller share of the rounds is left out.
_DOT, _MOST_STEPS = 7, 7


def draw_heading(canvas: Canvas, box: FRect, *captions: tuple[str, Colour]) -> FRect:
    """Draw a plot's plate with captions in the colours of what they name. Return the box under them."""
    canvas.plate(box, INSET)
    head, rest = rows(pad(box, 10, 3), 24, REST)
    for (text, colour), cell in zip(captions, columns(head, *[REST] * len(captions), gap=8), strict=True):
        styles.CAPTION.draw(canvas, text, cell, colour)
    return rest


def draw_counts(canvas: Canvas, box: FRect, outlook: "Outlook") -> None:
    """Draw a bar for how often each count comes, and a dot for the player's edge at it."""
    inside = draw_heading(canvas, box, (_("Bars: how often"), theme.MIST), (_("Dots: your edge"), theme.MINT))
    shown = [row for row in outlook.rows if row.share >= _RARE]
    plot, foot = rows(pad(inside, _AXIS_WIDTH, 0, top=8), REST, 2 * _TICK_HEIGHT - 4)
    most, widest = max(row.share for row in shown), max(0.01, *(abs(row.gain) for row in shown))
    canvas.fill(place(plot, height=1), theme.DIM)
    every = 1 + int(_TICK_WIDTH * len(shown) / plot.width)
    for row, cell in zip(shown, columns(plot, *[REST] * len(shown)), strict=True):
        bar = place(cell, min(cell.width * 0.8, 40), max(1, cell.height * row.share / most), y=END)
        canvas.fill(bar, _OFTEN, 0.75)
        colour = theme.MINT if row.gain > 0 else theme.CORAL
        canvas.ring(
            cell.centerx, plot.centery - plot.height / 2 * row.gain / widest, _DOT / 2, colour, _DOT / 2
        )
        tick = box_at(cell.centerx, foot.top + _TICK_HEIGHT / 2, _TICK_WIDTH, _TICK_HEIGHT)
        if row.true_count % every == 0 and plot.left - 6 <= tick.left and tick.right <= plot.right + 6:
            _TICK.draw(canvas, signed(row.true_count), tick)
    _TICK.draw(canvas, count_label(outlook.wishes.counted_by), place(foot, height=_TICK_HEIGHT, y=END))
    _draw_axis(canvas, plot, (percent(most), percent(most / 2), percent(0)))
    for text, y in (
        ("+" + percent(widest, 1), plot.top),
        ("0", plot.centery),
        (percent(-widest, 1), plot.bottom),
    ):
        label = FRect(plot.right + 6, y - _TICK_HEIGHT / 2, _AXIS_WIDTH - 6, _TICK_HEIGHT)
        _TICK.draw(canvas, text, label, theme.MINT, align="left")


def _draw_axis(canvas: Canvas, plot: FRect, texts: Sequence[str]) -> None:
    for text, y in zip(texts, (plot.top, plot.centery, plot.bottom), strict=True):
        label = FRect(plot.left - _AXIS_WIDTH, y - _TICK_HEIGHT / 2, _AXIS_WIDTH - 6, _TICK_HEIGHT)
        _TICK.draw(canvas, text, label, align="right")


def draw_bets(canvas: Canvas, box: FRect, outlook: "Outlook", caption: str) -> None:
    """Draw each bet over the count that it starts at. A long ramp has only the counts, without words."""
    inside = draw_heading(canvas, box, (caption, theme.GOLD))
    steps = ramp_steps(outlook.plan.ramp, outlook.wishes.rules)
    if len(steps) > _MOST_STEPS:
        steps = ramp_steps(outlook.plan.ramp, outlook.wishes.rules, short=True)
    for (span, bet, _units), cell in zip(steps, columns(inside, *[REST] * len(steps), gap=4), strict=True):
        above, below = rows(cell, REST, _TICK_HEIGHT)
        styles.FIGURE.sized(26).draw(canvas, bet, above)
        styles.NOTE.draw(canvas, span, below, theme.IVORY)


def draw_ramp(canvas: Canvas, box: FRect, units: Mapping[int, int], min_bet: int, chosen: str | None) -> None:
    """Draw a bar for the bet at each count. The bar of the `chosen` count stands out."""
    canvas.plate(box, INSET)
    plot, foot = rows(pad(box, _AXIS_WIDTH + 10, 4, top=18), REST, _TICK_HEIGHT)
    most, every = max(1, *units.values()), 1 + int(_TICK_WIDTH * len(units) / plot.width)
    for (true, bet), cell in zip(units.items(), columns(plot, *[REST] * len(units)), strict=True):
        bar = place(cell, cell.width * 0.8, max(1, cell.height * bet / most), y=END)
        canvas.fill(bar, theme.CYAN if str(true) == chosen else theme.BRASS)
        if true % every == 0:
            _TICK.draw(canvas, signed(true), box_at(cell.centerx, foot.centery, _TICK_WIDTH, _TICK_HEIGHT))
    _draw_axis(canvas, plot, (number(most * min_bet), "", number(0)))


def draw_fan(canvas: Canvas, box: FRect, fan: Fan) -> None:
    inside = draw_heading(
        canvas, box, (_("Your bankroll: bright for half of players, dim for 9 in 10"), theme.MIST)
    )
    plot, foot = rows(pad(inside, _AXIS_WIDTH, 0, top=8), REST, _TICK_HEIGHT)
    top = _rounded_up(max(fan.lines[-1]))
    size = canvas.px_size(plot)
    shares = tuple(tuple(round(chips / top, 3) for chips in line) for line in fan.lines)
    canvas.fill(place(plot, height=1, y=END), theme.DIM)
    canvas.fill(place(plot, height=1, y=START), theme.SLATE)
    canvas.put(
        canvas.baked_aside(("fan", shares), lambda: _fan(shares, *size, 2 * canvas.scale)), *plot.center
    )
    _draw_axis(canvas, plot, (number(top), number(top / 2), number(0)))
    _TICK.draw(canvas, _("Now"), foot, align="left")
    _TICK.draw(canvas, _("{hours} hours").format(hours=number(fan.hours)), foot, align="right")
    end = FRect(plot.right + 6, 0, _AXIS_WIDTH - 6, _TICK_HEIGHT)
    end.centery = plot.bottom - plot.height * shares[2][-1]
    _TICK.draw(canvas, number(float(f"{fan.lines[2][-1]:.2g}")), end, theme.GOLD, align="left")


def _rounded_up(chips: float) -> int:
    """Round up to two significant digits, the second of them even."""
    unit: int = 2 * 10 ** max(len(str(int(chips))) - 2, 0)
    return (int(chips) // unit + 1) * unit


def _fan(lines: Sequence[Sequence[float]], width: int, height: int, line: float) -> Surface:
    """Bake a band between the outer lines, a stronger one between the inner ones, and the middle line."""
    step, gold = width / (len(lines[0]) - 1), bake.hex_of(theme.GOLD)
    points = [
        [f"{n * step:.1f},{(height - line / 2) * (1 - y):.1f}" for n, y in enumerate(ys)] for ys in lines
    ]
    bands = (" ".join(points[low] + points[-1 - low][::-1]) for low in (0, 1))
    shapes = "".join(f'<polygon points="{band}" fill="{gold}" opacity=".2"/>' for band in bands)
    middle = f'<polyline points="{" ".join(points[2])}" fill="none" stroke="{gold}" stroke-width="{line}"/>'
    return bake.svg(shapes + middle, width, height)
