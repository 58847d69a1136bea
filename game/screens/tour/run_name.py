"""How a challenge or a daily run is named, wherever a run is shown."""

from game.modes.tour.daily import date_of
from game.rules.tour.run import Run
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas, box_at
from game.view.rooms.scenes import ceiling
from game.words import _, day

_OVER_SIGN = box_at(0, 20, 560, 20)


def run_name(run: Run) -> str:
    """Name a challenge or a daily run, or return "". Finding the date is a search, so keep the result."""
    if run.challenge:
        return _("Challenge: {name}").format(name=_(run.challenge.name))
    date, twist = date_of(run.setup.seed), run.plan.twists.get(run.setup.challenge)
    parts = [_("Daily run of {date}").format(date=day(date))] if date else []
    return " · ".join([*parts, _(twist.name)] if twist else parts)


def draw_run_name(canvas: Canvas, name: str) -> None:
    styles.CAPTION.draw(canvas, name, _OVER_SIGN.move(0, ceiling(canvas.tall)), theme.CYAN)
