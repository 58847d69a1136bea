"""The Tour at the table: its lessons, its dealers, its scoring and its perks."""

from collections.abc import Callable, Sequence

from game.modes.tour import Tour
from game.modes.tour.scores import HighScores
from game.rules import Bet
from game.rules.events import RoundSettled
from game.screens.tour.hud import TourHud
from game.screens.tour.perks import PerkOffer
from game.screens.tour.summary import RunSummary, SignScore
from game.states.context import TableContext
from game.states.page import Interlude, TablePage
from game.states.presenter import READING_TIME, Holding, Line, Presenter
from game.view import theme
from game.view.buttons import Button, draw_nothing
from game.view.motion import Script
from game.view.sprites import TRAVEL
from game.words import N_, _, number, times

_BET_LESSONS = (  # by the rounds played
    N_("Wins score points. Reach the target within ten rounds to go up a floor."),
    N_("A bigger bet scores more, but chips are your life."),
    N_("Points are your win times the multiplier. Bet more when it is hot."),
)
_MOVE_LESSONS = (
    N_("Get closer to 21 than the dealer without going over. Hit takes a card."),
    N_("Sound moves heat up your multiplier, whether or not the hand wins."),
    N_("Unsure? A hint shows the best move, but that move earns no heat."),
)


class TourPresenter(Presenter):
    hud: TourHud
    judges_every_move = True
    hinted_move_note = N_("A hinted move earns no heat.")

    def __init__(self, table: TableContext, tour: Tour, show_scores: Callable[[int | None], None]) -> None:
        super().__init__(table, TourHud(table.stage, tour, table.tableau, table.effects))
        self._tour, self._run = tour, tour.run
        self._show_scores = show_scores
        self._signing: SignScore | None = None

    def opening_bets(self) -> Sequence[Bet]:
        return (Bet(self._tour.suggested_bet),)

    def open_betting(self) -> None:
        super().open_betting()
        run, effects = self._run, self.table.effects
        if not run.rounds_played:
            effects.announce(_(run.floor.name), _(run.floor.twist), theme.CYAN, 2.6)
        elif any(forfeit.after == run.rounds_played for forfeit in run.floor.showdown):
            effects.announce(_("The house takes a rule"), _(run.taken[-1]), theme.CORAL, 2.6)

    def bet_prompt(self, staked: int) -> Line | None:
        return self._lesson(_BET_LESSONS) or self._news(staked)

    def move_prompt(self) -> Line | None:
        return self._lesson(_MOVE_LESSONS)

    def _lesson(self, lessons: Sequence[str]) -> Line | None:
        """A first run teaches itself. On a cabinet every run may be somebody's first."""
        played, wanted = self._tour.tally.rounds, self.table.cabinet or not self.table.stage.settings.taught
        return (_(lessons[played]), theme.CYAN) if wanted and played < len(lessons) else None

    def _news(self, staked: int) -> Line | None:
        """What most bears on this bet."""
        run, suggested = self._run, self._tour.suggested_bet
        if boosts := run.promised():
            return "  ·  ".join(f"{_(label)} {times(factor)}" for label, factor in boosts), theme.MAGENTA
        if run.warning and run.warning[1] == 1:
            return _("After this round: {rule}").format(rule=_(run.warning[0])), theme.CORAL
        if run.floor_points and not run.rounds_played:
            text = _("Target {target}, less {points} carried up from the last floor.")
            return text.format(target=number(run.target), points=number(run.floor_points)), theme.GOLD
        if run.needed and staked * 2 <= suggested:
            text = _("To keep pace with the target, bet about {amount}.")
            return text.format(amount=number(suggested)), theme.GOLD
        return None

    def before_booking(self) -> None:
        settings = self.table.stage.settings
        if self._tour.tally.rounds + 1 >= len(_BET_LESSONS) and not settings.taught:
            settings.taught = True
            settings.put(self._tour.store)

    def reaction(self, moment: str) -> Script:
        self.hud.remark(moment)
        yield from ()

    def result_shown(self, result: RoundSettled) -> Script:
        yield TRAVEL + (0.45 if result.net > 0 else READING_TIME)  # a win is read out by its scoring

    def scoring(self) -> Script:
        scoring = self._tour.scoring
        if scoring and scoring.parts:
            self.table.effects.banner = None
            yield TRAVEL / 3
            yield from self.hud.count_up(scoring)
        else:
            yield from super().scoring()

    def after_round(self) -> Script:
        ending, hud, effects = self._tour.ending, self.hud, self.table.effects
        if not (ending or self._run.offer):
            return
        hud.refresh()
        hud.remark("missed" if ending and not ending.won else "cleared")
        if not ending:
            self.table.stage.sound("floor")
            effects.announce(_("Floor cleared"), seconds=1.4)
            effects.coins((0, 600), 40)
            yield 1.4
        elif ending.won:
            yield from self.finale(_("You broke the bank"), hud.last_word)
        else:
            effects.announce(_("Game over"), hud.last_word, theme.CORAL, 1.8)
            yield 1.8

    def interlude(self) -> Interlude | None:
        if not self._tour.ending:
            return PerkOffer(self.table, self._tour) if self._run.offer else None
        if self._signing is None and (place := HighScores(self._tour.store).rank(self._run.score)):
            self._signing = SignScore(self.table, self._tour, place)
            return self._signing
        return None

    def summary(self) -> TablePage:
        if self._signing is None:
            self._tour.forget()
        place = self._signing.place if self._signing else None
        return RunSummary(self.table, self._tour, lambda: self._show_scores(place))

    def buttons(self) -> list[Button]:
        return [
            Button(perk.id, f"{_(perk.name)}: {_(perk.text)}", box, paint=draw_nothing)
            for perk, box in self.hud.perks_on_show()
        ]

    def holdings(self) -> list[Holding]:
        return [Holding(f"perks/{perk.icon}", _(perk.name), _(perk.text)) for perk in self._run.perks]
