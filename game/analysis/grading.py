"""Finds what a way of grading asks for. It loads NumPy and may solve a table, so call it off the frame."""

from game.odds import chart_cell
from game.odds.indices import indices_of
from game.rules import Position
from game.rules.counting import INSURANCE, Count
from game.rules.grading import Answer, Grading, by_chart, by_count, by_exact_play
from game.rules.position import Advice


def answer(position: Position, advice: Advice, grading: Grading, count: Count) -> Answer:
    """`answer(...).judge(move, stake)` is the verdict; `game.words.grading` has the sentences."""
    if grading is Grading.COUNT:
        cell = chart_cell(position) or INSURANCE
        return by_count(advice, position, cell, indices_of(position.rules, count))
    return by_chart(advice) if grading is Grading.CHART else by_exact_play(advice)
