"""The page from which a challenge is chosen."""

from functools import partial

from game.modes.tour import goals, load_plan, start
from game.modes.tour.progress import Progress
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Page
from game.screens.tour.menus.begin import begin_run
from game.screens.tour.menus.cards import CHOSEN, draw_fixed_start
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, START, Grid, columns, pad, place, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.page import FOOTER, PAGE, body_of, draw_icon
from game.words import _
from game.words.tour_runs import challenges_text

_COUNT, _LIST, _DETAIL = rows(pad(body_of(PAGE), top=-18), 22, REST, 206, gap=9)
_TILES = Grid(height=92, least_height=80, columns=4, gap=10)
_GUEST, _CHARM, _TROPHY = 66, 38, 24


class ChallengesPage(Page):
    def __init__(self, navigator: Navigator, chosen: str = "") -> None:
        """Open on the `chosen` challenge, or else on the first that is not cleared."""
        super().__init__(navigator, lambda: _("Challenges"))
        self._plan, self._progress = load_plan(), Progress.load(navigator.store)
        first = goals.next_challenge(self._progress, self._plan) or next(iter(self._plan.challenges.values()))
        self.focus = self.chosen = chosen or first.id

    def buttons(self) -> list[Button]:
        tiles = [
            Button(each.id, _(each.name), ANYWHERE, partial(self._choose, each.id), paint=self._paint)
            for each in self._plan.challenges.values()
        ]
        label = _("Start: {name}").format(name=_(self._plan.challenges[self.chosen].name))
        go = Button("start", label, ANYWHERE, self.start, fill=theme.GOLD)
        shown = self.pager.arrange(tiles, _TILES, _LIST)
        return [*shown, *self.footer(go, self.back_button(), grid=FOOTER._replace(width=340))]

    def _choose(self, challenge: str) -> None:
        self.chosen, self.focus = challenge, "start"

    def start(self) -> None:
        navigator = self.navigator
        begin_run(
            navigator,
            partial(start.challenge_run, navigator.store, navigator.coach, navigator.launch.rng, self.chosen),
        )

    def draw_content(self) -> None:
        challenges = self._plan.challenges
        count = challenges_text(len(challenges.keys() & self._progress.challenges), len(challenges))
        styles.NOTE.draw(
            self.canvas, f"{_('A fixed start, one rule, and every charm on sale.')} {count}", _COUNT
        )
        shown = challenges.get(self.focus or "", challenges[self.chosen])
        draw_fixed_start(self.canvas, self._plan, shown, shown.guest, shown.charms, _DETAIL)

    def _paint(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        challenge, cleared = self._plan.challenges[button.name], button.name in self._progress.challenges
        draw_body(canvas, button, state)
        name, pictures = rows(pad(button.box, 8, 5), 26, REST)
        styles.STRONG.draw(canvas, button.label, name, theme.GOLD if cleared else theme.IVORY)
        guest, *charms = columns(pictures, _GUEST, *[_CHARM] * len(challenge.charms), gap=2, x=0.5)
        draw_icon(canvas, f"guests/{challenge.guest}", guest, _GUEST)
        for charm, cell in zip(challenge.charms, charms, strict=True):
            draw_icon(canvas, f"charms/{charm}", cell, _CHARM)
        if cleared:
            corner = place(guest, _TROPHY, _TROPHY, x=START, y=END).move(-4, 0)
            canvas.ring(*corner.center, _TROPHY / 2 + 1, theme.GOLD, 2, 1)
            draw_icon(canvas, "icons/trophy", corner, _TROPHY - 8, theme.GOLD)
        if button.name == self.chosen:
            canvas.plate(button.box, CHOSEN)
