"""Finds what the count asks for. It loads NumPy and may solve a table, so call it off the frame."""

from game.odds import chart_cell
from game.odds.indices import indices_of
from game.rules import Position
from game.rules.advice import Advice
from game.rules.counting import INSURANCE, Count
from game.rules.grading import Answer, by_count


def answer_by_count(position: Position, advice: Advice, count: Count) -> Answer:
    cell = chart_cell(position) or INSURANCE
    return by_count(advice, position, cell, indices_of(position.rules, count))
