"""The scene that a match ends on: the winner, each player's luck and skill, and the deciding hand."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.device.intents import Press, Station
from game.modes.versus import Versus
from game.rules import CHIP
from game.screens.versus.deciding import draw_deciding_round
from game.screens.versus.figures import COLOURS, draw_player
from game.screens.versus.rematch import Rematch
from game.states.context import TableContext
from game.states.summary import SummaryPage
from game.view.drawing import styles, theme
from game.view.drawing.canvas import box_at
from game.view.drawing.containers import END, REST, columns, pad, place, rows
from game.view.drawing.sunburst import draw_sunburst
from game.view.drawing.viewport import Portrait
from game.view.rooms.scenes import FIREWORKS, PORTRAIT
from game.view.table import furniture
from game.view.table.dealer import Mood
from game.view.table.shown_hand import badge
from game.view.widgets import tips
from game.view.widgets.buttons import Button, Tip
from game.view.widgets.page import draw_icon
from game.words import _, chips, number
from game.words.advice import accuracy_text
from game.words.versus import CHARACTERS, player_name


class _Plan(NamedTuple):
    title: FRect
    line: FRect
    podium: FRect
    deciding: FRect
    foot: FRect


_WIDE = _Plan(*rows(box_at(0, 370, 920, 684), 56, 28, REST, 158, 54, gap=6))
_TALL = _Plan(*rows(FRect(-350, -250, 700, 1188), 110, 44, REST, 250, 110, gap=12))
_TALL_ZOOM = 1.5  # The podium is this much higher on a tall screen.
_WIDEST_STEP, _STEP_GAP = 290, 12
_STEPS = {1: 208, 2: 196, 3: 188}  # the podium's heights, by place
_WINNER, _LOSER, _RAYS = 152, 120, 190
_WAVES, _WAVE_GAP = 7, 0.4
_BANNER = styles.TITLE.sized(52)


class WinnerScene(SummaryPage):
    whole_screen = True

    def __init__(self, table: TableContext, game: Versus) -> None:
        super().__init__(table)
        self._match = game.match
        self._rematch = Rematch(self.stage.controls, game.match)
        self._each_asks = table.cabinet and len(game.match.people) > 1
        self._station = Station.FIRST  # of the latest press
        self._age, self._waves = 0.0, 0
        table.message = None
        ranked = sorted(range(len(game.match.seats)), key=game.match.places.__getitem__)
        if len(ranked) == len(_STEPS):  # the winner in the middle
            ranked[:2] = ranked[1::-1]
        self._ranked = ranked
        if game.ending and game.ending.won:
            self.stage.sound("victory")

    @property
    def portrait(self) -> Portrait:
        return PORTRAIT

    @property
    def _plan(self) -> _Plan:
        return self.canvas.pick(_WIDE, _TALL)

    @property
    def _zoom(self) -> float:
        return self.canvas.pick(1, _TALL_ZOOM)

    @property
    def foot(self) -> FRect:
        return self._plan.foot

    @property
    def _cells(self) -> dict[int, FRect]:
        """Return each seat's column of the podium, from the left."""
        count = len(self._ranked)
        podium = place(pad(self._plan.podium, bottom=6), count * (_WIDEST_STEP + _STEP_GAP) * self._zoom)
        return dict(zip(self._ranked, columns(podium, *[REST] * count, gap=_STEP_GAP), strict=True))

    @property
    def again_label(self) -> str:
        return _("Rematch")

    def handle(self, press: Press) -> bool:
        self._station = press.station
        return super().handle(press)

    def _again(self) -> None:
        self._ask_for_rematch(self._rematch.seat_at(self._station) if self._each_asks else None)

    def _ask_for_rematch(self, seat: int | None) -> None:
        self._rematch.ask(seat)
        if not (self._each_asks and self._rematch.waiting):
            super()._again()

    def more_buttons(self) -> list[Button]:
        return [
            Button(
                f"again {seat}",
                _("{name}: rematch").format(name=player_name(self._match.seats, seat)),
                self.foot,
                partial(self._ask_for_rematch, seat),
                refusal=self.table.exits.why_not_again(),
            )
            for seat in (self._rematch.sharers if self._each_asks else ())
        ]

    def refuse(self, why: str) -> None:
        """Play only the sound. The button says why, and a message would cover the players' figures."""
        self.stage.sound("deny")

    def update(self, dt: float) -> None:
        self._age += dt
        if self._waves < _WAVES and self._age > self._waves * _WAVE_GAP:
            self._waves += 1
            for seat in self._match.leaders:
                step = self._step(seat)
                corner = step.topleft if self._waves % 2 else step.topright
                self.table.effects.coins(corner, 12)
                self.table.effects.sparks(corner, 8, COLOURS[seat])

    def buttons(self) -> list[Button]:
        text = _(
            "Skill is the share of good moves, made without a hint. A block takes the card that a rival "
            "needs. Luck is the chips won beyond what those choices win on average from that shoe."
        )
        tip = Tip(_("Luck and skill"), text)
        return [
            *super().buttons(),
            *(tips.label(f"seat {seat}", self._step(seat), tip) for seat in self._cells),
        ]

    def _step(self, seat: int) -> FRect:
        return place(self._cells[seat], height=_STEPS[self._match.places[seat]] * self._zoom, y=END)

    def _heading(self) -> tuple[str, str]:
        match, (first, *others) = self._match, self._match.leaders
        if others:
            return _("A shared win"), "  ·  ".join(player_name(match.seats, seat) for seat in match.leaders)
        title = _("{name} wins").format(name=player_name(match.seats, first))
        if rival := match.seats[first].rival:
            return title, _(CHARACTERS[rival].triumphs)
        if match.playing in ([first], []):
            return title, _("The last one at the table.")
        most, next_most, *_rest = sorted((player.purse for player in match.players), reverse=True)
        return title, _("Ahead by {amount} chips.").format(amount=chips(most - next_most))

    def draw_content(self) -> None:
        canvas, (title, line) = self.canvas, self._heading()
        canvas.backdrop(FIREWORKS)
        for seat in self._match.leaders:
            draw_sunburst(
                canvas,
                self._step(seat).move(0, -_WINNER * self._zoom / 2).midtop,
                _RAYS * self._zoom,
                theme.GOLD,
                0.3,
            )
        _BANNER.sized(_BANNER.size * self._zoom).draw(
            canvas, title, pad(self._plan.title, canvas.pick(60, 0), 0), neon=theme.MAGENTA
        )
        if sum(wins := self._match.wins) > len(self._match.leaders):
            score = " – ".join(number(wins[seat]) for seat in self._cells)
            line += "   " + _("Matches won: {score}").format(score=score)
        styles.LARGE.draw(canvas, line, self._plan.line)
        draw_deciding_round(canvas, self._match, self._plan.deciding)
        for seat in self._cells:
            self._draw_player(seat)
        if self.table.exits.why_not_again() and not self.more_buttons():
            # The refusal replaces the button's label, so that is drawn here.
            styles.SUBHEADING.draw(
                canvas,
                self.again_label,
                columns(self.foot, canvas.pick(214, 110), REST)[0],
                theme.GOLD,
                align="right",
            )

    def _draw_player(self, seat: int) -> None:
        canvas, match, step = self.canvas, self._match, self._step(seat)
        player, won = match.players[seat], seat in match.leaders
        above = place(
            pad(self._cells[seat], bottom=step.height),
            height=(_WINNER if won else _LOSER) * self._zoom,
            y=END,
        )
        draw_player(canvas, match.seats, seat, above, Mood.SMUG if won else Mood.BEATEN)
        if won:
            canvas.glow(step, theme.GOLD, 18, 0.6)
        canvas.plate(
            step, furniture.PANEL._replace(edge=theme.GOLD if won else theme.BRASS, line=2, opacity=1)
        )
        head, purse, line, skill, bonuses, blocks, luck = rows(
            pad(step, 14, 5), 32 * self._zoom, REST, 5, *[25 * self._zoom] * 4
        )
        mark, name, _balance = columns(head, 30, REST, 30, gap=4)
        if won:
            draw_icon(canvas, "icons/trophy", mark, mark.width, theme.GOLD)
        else:
            styles.HEADING.draw(canvas, number(match.places[seat]), mark, theme.MIST)
        styles.HEADING.draw(canvas, player_name(match.seats, seat), name, COLOURS[seat])
        styles.BIG_FIGURE.draw(canvas, chips(player.purse), purse)
        furniture.draw_divider(canvas, line)
        share = "–" if player.skill is None else accuracy_text(player.skill)
        furniture.draw_figure(canvas, skill, _("Skill"), share, theme.CYAN)
        furniture.draw_figure(canvas, bonuses, _("Bonuses"), _whole_chips(player.bonuses), theme.MINT)
        furniture.draw_figure(canvas, blocks, _("Blocks"), number(player.blocks), theme.IVORY)
        colour = theme.CORAL if player.luck < 0 else theme.GOLD
        furniture.draw_figure(canvas, luck, _("Luck"), _whole_chips(player.luck), colour)
        self._draw_answer(seat, step)

    def _draw_answer(self, seat: int, step: FRect) -> None:
        """Once someone has asked for a rematch, show who has and who is still to."""
        people, waiting = self._match.people, self._rematch.waiting
        if self._each_asks and seat in people and waiting != people:
            text = _("Press for a rematch") if seat in waiting else _("Ready")
            colour = theme.CYAN if seat in waiting else theme.MINT
            badge(self.canvas, text, (step.centerx, step.top - 16), step.width, colour, filled=True)


def _whole_chips(amount: int) -> str:
    return _("{chips} chips").format(chips=chips(round(amount / CHIP) * CHIP, signed=True))
