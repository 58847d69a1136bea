"""How a game ended, and what it came to."""

from collections.abc import Sequence

from pygame import FRect

from game.cabinet.cabinet import on_cabinet
from game.modes.game import Game
from game.modes.tour import Tour
from game.rules.table import Ending
from game.rules.tour import Run
from game.view import layout, theme
from game.view.canvas import Canvas, box_at
from game.view.page import INSET, draw_page, draw_stat
from game.words import N_, _, chips, number, percent
from game.words.advice import mistake_text
from game.words.rule_names import move_name

PAGE = box_at(0, 350, 800, 540)
_ENDINGS = {
    Ending.BROKE: (N_("Out of chips"), N_("You cannot cover the minimum bet.")),
    Ending.GOAL: (N_("Goal reached"), N_("You leave the table a winner.")),
    Ending.MISSED: (N_("Target missed"), N_("You were {points} short on {floor}.")),
    Ending.CLEARED: (N_("Tour cleared"), N_("You beat the house on every floor.")),
    Ending.TIME: (N_("Last round played"), N_("Thank you for playing.")),
    Ending.LEFT: (N_("Game over"), N_("Thank you for playing.")),
}


def _draw_heading(canvas: Canvas, game: Game) -> None:
    assert game.ending
    title, line = map(_, _ENDINGS[game.ending])
    won = game.ending.won
    draw_page(canvas, PAGE, title, theme.MAGENTA if won else theme.CYAN)
    if isinstance(game, Tour):
        run = game.run
        line = line.format(points=number(run.needed), floor=_(run.floor.name))
        if won and run.tier < len(run.plan.tiers) and not on_cabinet(game.key):
            line += "  " + _("Tier open: {name}.").format(name=_(run.plan.tiers[run.tier].name))
    canvas.text(line, 0, 160, 20, theme.GOLD if won else theme.MIST, room=740)
    for side in (-1, 1) if won else ():
        canvas.art("icons/trophy", side * 348, 124, 50, theme.GOLD)


def _draw_row(canvas: Canvas, y: float, stats: Sequence[tuple[str, str]]) -> None:
    width = 720 / len(stats)
    for n, (label, value) in enumerate(stats):
        box = box_at((n - (len(stats) - 1) / 2) * width, y + 12, width - 12, 84)
        canvas.plate(box, INSET)
        draw_stat(canvas, box.inflate(-14, 0), label, value)


def draw(canvas: Canvas, game: Game) -> None:
    _draw_heading(canvas, game)
    tally = game.tally
    accuracy = _("Sound moves"), percent(tally.accuracy) if tally.moves else "–"
    if isinstance(game, Tour):
        run = game.run
        floor = _("Floor"), f"{run.floor_number} / {len(run.floors)}"
        _draw_row(canvas, 218, [(_("Score"), number(run.score)), floor, accuracy])
        _draw_best_hand(canvas, run, FRect(-354, 284, 348, 240))
        _draw_worst_mistake(canvas, run, FRect(6, 284, 348, 240))
        return
    canvas.text(_("Chips").upper(), 0, 206, 16, theme.MIST, room=300, face="bold")
    canvas.text(chips(game.bankroll), 0, 254, 68, theme.GOLD, room=700, face="display")
    _draw_row(
        canvas, 346, [(_("Rounds"), number(tally.rounds)), (_("Rounds won"), number(tally.won)), accuracy]
    )
    amounts = (_("Started with"), tally.start), (_("Most chips"), tally.peak), (_("Best win"), tally.best_win)
    _draw_row(canvas, 444, [(label, chips(amount)) for label, amount in amounts])


def draw_high_score(canvas: Canvas, tour: Tour, place: int) -> None:
    _draw_heading(canvas, tour)
    canvas.text(number(tour.run.score), 0, 218, 60, theme.GOLD, room=700, face="display")
    line = _("Number {place} in the top ten. Enter your initials.").format(place=place)
    canvas.text(line, 0, 280, 22, theme.CYAN, room=740, face="bold")


def _draw_box(canvas: Canvas, box: FRect, title: str) -> None:
    canvas.plate(box, INSET)
    canvas.text(title.upper(), box.centerx, box.top + 22, 16, theme.MIST, room=box.width - 20, face="bold")


def draw_cards(
    canvas: Canvas, cards: Sequence[str], x: float, y: float, width: float, height: float = 144
) -> None:
    fan = layout.fit_hand(len(cards), x, y, width, height)
    for card, place in zip(cards, fan.cards, strict=True):
        canvas.put(canvas.card(card, fan.card_height), *place)


def _draw_best_hand(canvas: Canvas, run: Run, box: FRect) -> None:
    _draw_box(canvas, box, _("Best hand"))
    if run.best_hand:
        draw_cards(canvas, run.best_hand.cards, box.centerx, box.centery - 4, box.width - 30)
        points = _("{points} points").format(points=number(run.best_hand.points))
        canvas.text(points, box.centerx, box.bottom - 24, 22, theme.MAGENTA, room=box.width - 20, face="bold")
    else:
        canvas.text(_("No hand scored."), *box.center, 20, room=box.width - 20)


def _draw_worst_mistake(canvas: Canvas, run: Run, box: FRect) -> None:
    _draw_box(canvas, box, _("Costliest mistake"))
    mistake = run.worst_mistake
    if mistake is None:
        canvas.art("icons/check", box.centerx, box.centery - 14, 64, theme.MINT)
        canvas.text(_("Not a single one."), box.centerx, box.bottom - 60, 22, theme.MINT, room=box.width - 20)
        return
    hands = (mistake.player, box.left + 96, 160, _("You")), (mistake.dealer, box.right - 70, 110, _("Dealer"))
    for ranks, x, width, whose in hands:  # only ranks are kept, since suits change nothing
        draw_cards(canvas, [rank + "SHCD"[n % 4] for n, rank in enumerate(ranks)], x, box.top + 90, width, 86)
        canvas.text(whose, x, box.top + 150, 15, theme.MIST, room=width)
    made = _("You chose: {move}.").format(move=move_name(mistake.verdict.move))
    words = FRect(box.left + 12, box.top + 166, box.width - 24, 66)
    canvas.paragraph(f"{made} {mistake_text(mistake.verdict)}", words, 18, align="centre", middle=True)
