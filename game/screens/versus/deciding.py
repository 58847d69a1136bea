"""Draws the round that decided a match, for the winner's scene."""

from collections.abc import Sequence

from pygame import FRect

from game.device.renderer import Colour
from game.rules import parse_cards
from game.rules.hand import Hand
from game.rules.versus.match import Match, table_for
from game.screens.versus.figures import COLOURS
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import REST, Share, columns, pad, rows
from game.view.table import furniture
from game.view.widgets.cards import draw_cards
from game.words import _, chips, number
from game.words.versus import player_name


def draw_deciding_round(canvas: Canvas, match: Match, box: FRect) -> None:
    if not (deciding := match.deciding):
        return
    canvas.plate(box, furniture.PANEL._replace(opacity=1))
    caption, below = rows(pad(box, 10, 6), 28, REST, gap=2)
    title = _("The hand that decided it: round {number}").format(number=deciding.number)
    styles.STRONG.draw(canvas, title, caption)
    shares = (Share(1 + (len(result.hands) - 1) / 2) for result in deciding.results)
    dealer, *cells = columns(below, REST, *shares, gap=12)
    _draw_hands(canvas, match, (deciding.dealer,), dealer, (_("Dealer"), ""), theme.IVORY)
    for (seat, hands, gain), cell in zip(deciding.results, cells, strict=True):
        words = player_name(match.seats, seat), chips(gain, signed=True)
        _draw_hands(canvas, match, hands, cell, words, COLOURS[seat])


def _draw_hands(
    canvas: Canvas, match: Match, hands: Sequence[str], box: FRect, words: tuple[str, str], colour: Colour
) -> None:
    """Draw one player's hands. Under them go the name, the totals and the gain."""
    cards, under = rows(box, REST, canvas.pick(26, 56))
    totals, rules = [], table_for(len(match.seats))
    for hand, cell in zip(hands, columns(cards, *[REST] * len(hands), gap=4), strict=True):
        held = parse_cards(hand)
        draw_cards(canvas, held, cell)
        totals.append(number(Hand.of_ranks("".join(card.rank for card in held), rules).total))
    name, gain = words
    said = f"{name}: {', '.join(totals)}"
    lines = (said, gain) if canvas.tall else (f"{said}   {gain}".strip(),)
    for line, row in zip(lines, rows(under, *[REST] * len(lines)), strict=True):
        styles.STRONG.draw(canvas, line, row, colour)
