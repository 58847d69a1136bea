"""The Casino's presenter. It applies the grading settings, and asks what to do when the rules change."""

from functools import partial

from game.device.intents import Intent, Press
from game.modes.casino import Casino
from game.modes.graded import right_moves_of
from game.rules.counting.bets import BettingPlan
from game.rules.grading import Grading
from game.screens.casino.edge import EdgePanel
from game.screens.casino.hud import CasinoHud
from game.screens.casino.new_rules import NewRules
from game.screens.navigator import Navigator
from game.screens.plan.lookup import LookupPage
from game.states.context import TableContext
from game.states.page import Interlude
from game.states.presenter import Line, Presenter
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.widgets.buttons import Button
from game.view.widgets.chart import ChartMarks, plain_style
from game.words import _
from game.words.grading import disagreement
from game.words.planning import bad_bet_text, planned_bet_text

_RESTAKE_SECONDS, _BAD_BET_SECONDS = 2.6, 5


class CasinoPresenter(Presenter):
    def __init__(self, table: TableContext, casino: Casino, navigator: Navigator) -> None:
        self._edge = EdgePanel(table, navigator.analyst)
        super().__init__(table, CasinoHud(table, self._edge))
        self._casino = casino
        self._navigator = navigator
        self._betting = False
        self._follow_settings()

    def _follow_settings(self) -> None:
        settings = self.table.stage.settings
        self._casino.grade_by(settings.chosen_grading, settings.chosen_count)

    def update(self) -> None:
        self._follow_settings()
        self._edge.update()
        if self._betting and self._casino.round:
            self._betting = False
            self._hear_bet()

    def _hear_bet(self) -> None:
        verdict = self._casino.bet_verdict
        if verdict and not verdict.good and self.table.stage.settings.coach != "off":
            self.table.stage.sound("mistake")
            self._navigator.toast(bad_bet_text(verdict), _BAD_BET_SECONDS)

    def bet_prompt(self, staked: int) -> Line | None:
        casino = self._casino
        plan = casino.plan if self.table.stage.settings.coach == "hints" else None
        return (planned_bet_text(*plan.bet(casino.shoe.discards, casino.rules)), theme.CYAN) if plan else None

    def open_betting(self) -> None:
        super().open_betting()
        self._edge.open_betting()
        self._betting = True

    def buttons(self, *, choosing: bool) -> list[Button]:
        return [*self._edge.buttons(), *self._plan_buttons(), *super().buttons(choosing=choosing)]

    def _plan_buttons(self) -> list[Button]:
        if not (plan := self._plan_for_this_bet()):
            return []
        show, box = partial(self._show_plan, plan), self._edge.next_box
        return [Button("plan", _("My plan"), box, show, Intent.CHART, focusable=False, size=18)]

    def intercept(self, press: Press) -> bool:
        """At a bet, the chart's key opens the plan."""
        if Intent.CHART in press.intents and (plan := self._plan_for_this_bet()):
            self._show_plan(plan)
            return True
        return False

    def _plan_for_this_bet(self) -> BettingPlan | None:
        return self._casino.plan if self._betting else None

    def _show_plan(self, plan: BettingPlan) -> None:
        self._navigator.push(LookupPage(self._navigator, plan, self._casino.rules, self.table.show_chart))

    def after_round(self) -> Script:
        table, casino = self.table, self._casino
        if casino.restaked:
            line = _("Your credit has rounds left, so the house fills your rack again.")
            table.effects.announce(_("Fresh chips"), line, theme.GOLD, _RESTAKE_SECONDS, layout.LOW_BANNER_Y)
            table.tableau.bankroll.roll_to(casino.bankroll)
            table.stage.sound("chips")
            yield _RESTAKE_SECONDS
        yield from super().after_round()

    def payout_prompt(self) -> Line | None:
        """Say that the indices are being derived, since the first round may end before it can be graded."""
        waiting = self._casino.standard.grading is Grading.COUNT and not self._casino.judged
        return (_("Working out the indices…"), theme.MIST) if waiting else None

    def chart_marks(self) -> ChartMarks:
        """Return the chart's style and a caption, which explains a hint that differs from the marked cell."""
        self._follow_settings()  # the pause page leads to both the settings and the chart
        casino, caption = self._casino, ""
        position = casino.position
        if position and casino.advice and casino.advice.done() and self.table.tableau.active is not None:
            caption = disagreement(right_moves_of(casino.advice.result()), position.free_moves)
        if not caption and casino.standard.grading is Grading.EXACT:
            caption = _("You are graded by exact play, which leaves the chart when the cards call for it.")
        return ChartMarks(plain_style, caption, counted=True)

    def interlude(self) -> Interlude | None:
        casino = self._casino
        return NewRules(self.table, casino, self._navigator) if casino.ended_by_new_rules else None
