"""Rulings and judged moves that are made by hand."""

from game.rules import Move
from game.rules.tour.judge import Showing, TourAdvice, TourVerdict


def ruling(book_loses, best=0.5, book=Move.STAND):
    """Hit is best, Stand loses so much against it, and Double is far worse."""
    return TourAdvice({Move.HIT: best, Move.STAND: best - book_loses, Move.DOUBLE: -1.0}, book, 0, 0)


def judged(move, book_loses=0.9, aided=False, book=Move.STAND):
    return TourVerdict.of(Showing("TS 6S", "TS"), ruling(book_loses, book=book), move, 1000, aided)


BRILLIANT, BOOK, MISTAKE = judged(Move.HIT), judged(Move.STAND), judged(Move.DOUBLE)
GOOD, CLOSE_CALL = judged(Move.HIT, book=Move.HIT), judged(Move.HIT, 0.05)
