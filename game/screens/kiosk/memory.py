"""Keeps memory down, on a cabinet over weeks. By default, glibc keeps each thread's peak allocation."""

import gc

from game.heap import trim_heap
from game.view.drawing import fonts
from game.view.drawing.canvas import Canvas


def give_back_memory(canvas: Canvas) -> None:
    """Free caches and collect garbage between players. A finished table leaves cycles and heap holes."""
    from game.odds.chart_and_edge import forget_solved  # NumPy is kept off the start-up path
    from game.odds.tour.caches import forget_solved_builds

    forget_solved()
    forget_solved_builds()
    fonts.forget_glyphs()
    canvas.pictures.forget_coming()
    gc.collect()
    trim_heap()
