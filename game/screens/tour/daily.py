"""How a daily run is named, wherever a run is shown."""

from game.modes.tour.daily import date_of
from game.rules.tour.run import Run
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.rooms.scenes import ceiling
from game.words import _, day

_OVER_SIGN = box_at(0, 20, 400, 20)


def daily_name(run: Run) -> str:
    """Name a daily run, or return "" for any other. Finding the date is a search, so keep the result."""
    date = date_of(run.setup.seed)
    return _("Daily run of {date}").format(date=day(date)) if date else ""


def draw_daily_name(canvas: Canvas, name: str) -> None:
    styles.CAPTION.draw(canvas, name, _OVER_SIGN.move(0, ceiling(canvas.tall)), theme.CYAN)
