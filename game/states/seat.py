"""The player's place at a table: the game, and all that the states show of it."""

from collections.abc import Callable
from typing import NamedTuple

from game.analysis.analyst import Analyst
from game.device.display import Colour
from game.modes.draft import seats_for
from game.modes.game import Choice, Game
from game.modes.practice import Practice
from game.modes.tour import Tour
from game.states.playback import Playback
from game.view import theme
from game.view.canvas import Point
from game.view.effects import Effects
from game.view.hud import Hud
from game.view.practice_hud import PracticeHud
from game.view.stage import Stage
from game.view.tableau import Tableau
from game.view.tour_hud import TourHud
from game.words import N_, _

_HURRY = 4
_PRACTICE_PACE = 1.4
_SAID_FOR = 3.0
_LESSONS = {  # by what is being asked, and the rounds played
    ("bet", 0): N_("Wins score points. Reach the target within ten rounds to go up a floor."),
    ("move", 0): N_("Get closer to 21 than the dealer without going over. Hit takes a card."),
    ("bet", 1): N_("A bigger bet scores more, but chips are your life."),
    ("move", 1): N_("Sound moves heat up your multiplier, whether or not the hand wins."),
    ("bet", 2): N_("Points are your win times the multiplier. Bet more when it is hot."),
    ("move", 2): N_("Unsure? A hint shows the best move, but that move earns no heat."),
}


class Host(NamedTuple):
    """What the game asks of whoever seated the player: the title screen, or a cabinet."""

    again: Callable[[Game], Game]  # given the one that ended
    leave: Callable[[], None]
    show_chart: Callable[[], None] = lambda: None
    show_scores: Callable[[int | None], None] = lambda place: None
    why_not_again: Callable[[], str] = lambda: ""
    allows_initials: Callable[[str], bool] = lambda initials: True
    cabinet: bool = False


class Click(NamedTuple):
    point: Point
    time: float
    state: type | None  # the one that was asking when the clicks at this place began


class Seat:
    def __init__(self, stage: Stage, game: Game, host: Host, analyst: Analyst) -> None:
        self.stage = stage
        self.host = host
        self.analyst = analyst
        self.hurried = False
        self.pressed_at = -1.0
        self.click: Click | None = None
        self.take(game)

    def take(self, game: Game) -> None:
        """Sit down to a game, new or saved. Nothing of the last one is left."""
        self.game = game
        self.tour = game if isinstance(game, Tour) else None
        self.practice = game if isinstance(game, Practice) else None
        self.abandoned = False  # nobody is there: stand, and end the game
        self.seats = seats_for(len(game.last_bets), (game.round or game).rules.spots)  # of the last bets
        self.last_net: int | None = None
        self.note: Choice | None = None  # the move of this round that the coach remarks on
        self.message: tuple[str, Colour, float] | None = None
        self.effects = Effects(self.stage)
        self.tableau = Tableau(self.stage.canvas, game.bankroll)
        self.tableau.stakes_shown = not self.practice
        self.hud = self._make_hud()
        self.playback = Playback(self.stage, game, self.tableau, self.effects)
        self._judged = len(game.choices)
        if game.round:
            self.playback.catch_up(self.seats)

    def _make_hud(self) -> Hud:
        if self.tour:
            return TourHud(self.stage, self.tour, self.tableau, self.effects)
        if self.practice:
            return PracticeHud(self.stage, self.practice, self.tableau, self.effects, self.analyst)
        return Hud(self.stage, self.game, self.tableau, self.effects)

    @property
    def pace(self) -> float:
        return self.stage.settings.speed * (
            _HURRY if self.hurried else _PRACTICE_PACE if self.practice else 1
        )

    @property
    def always_hints(self) -> bool:
        return self.stage.settings.coach == "hints" and not self.tour and not self.practice

    def say(self, text: str, colour: Colour = theme.IVORY) -> None:
        self.message = text, colour, self.stage.now + _SAID_FOR
        self.stage.wake(_SAID_FOR + 0.1)

    def lesson(self, question: str) -> str:
        """A first run teaches itself. On a cabinet every run may be somebody's first."""
        wanted = self.tour and (self.host.cabinet or not self.stage.settings.taught)
        text = _LESSONS.get((question, self.game.tally.rounds)) if wanted else None
        return _(text) if text else ""

    def start_round(self) -> None:
        self.note, self.message, self._judged = None, None, 0

    def update(self, dt: float) -> None:
        self.tableau.update(dt * self.pace)
        self.effects.update(dt, self.pace)
        self.hud.update(dt * self.pace)
        self._hear_coach()
        if self.message and self.stage.now > self.message[2]:
            self.message = None
        if self.tableau.moving or self.effects.moving:
            self.stage.wake()

    def _hear_coach(self) -> None:
        """Each verdict as it comes in. A mistake stays up for the rest of the round."""
        graded = self.tour or self.practice
        for choice in self.game.choices[self._judged :]:
            if not choice.advice.done():
                return
            self._judged += 1
            verdict = choice.verdict()
            if self.abandoned or not (graded or (self.stage.settings.coach != "off" and not verdict.good)):
                continue
            self.stage.sound("good-move" if verdict.good else "mistake")
            self.stage.wake()
            if not verdict.good or self.note is None or self.note.verdict().good:
                self.note = choice
