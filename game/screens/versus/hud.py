"""What a match puts on the table: the round, the standings, whose turn it is, and a plate for each seat."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from pygame import FRect

from game.device.intents import Station
from game.device.renderer import Colour
from game.modes.versus import Versus
from game.rules import CHIP
from game.rules.versus.match import OPEN_BETS, SECRET_BETS, Seat
from game.screens.versus.clock import TurnClock
from game.screens.versus.figures import COLOURS, draw_face, draw_player, station_name
from game.screens.versus.stations import station_of
from game.states.context import TableContext
from game.view.drawing import styles, theme
from game.view.drawing.bake import Plate
from game.view.drawing.canvas import Point, box_at
from game.view.drawing.containers import END, MIDDLE, REST, START, Grid, columns, pad, place, rows
from game.view.drawing.motion import Rolling
from game.view.table import furniture, layout
from game.view.table.dealer import Mood
from game.view.table.hud import Hud
from game.view.table.shown_hand import Labels, ShownHand, badge
from game.view.table.tableau import rolling_chips
from game.view.widgets.buttons import Button
from game.view.widgets.page import draw_icon
from game.words import _, chips
from game.words.versus import player_name

LOOK = theme.Look(theme.Room("casino", (18, 66, 104)), "versus")

_PLATE_Y, _PLATE_WIDTHS, _PLATE_HEIGHT = 595, (250, 228), 36
_STANDINGS = Grid(height=56, gap=5, y=MIDDLE)
_DIAL = 72
_SAID_FOR = 3.2
_FADED = 0.4


class VersusHud(Hud):
    def __init__(self, table: TableContext, game: Versus) -> None:
        super().__init__(table.stage, game, table.tableau, table.effects)
        self.look = LOOK
        self.tableau.rivals = True
        self.match = game.match
        self.turn: int | None = None
        self.staked = 0  # by the player whose turn it is, in hundredths
        self.purses = [Rolling(player.purse) for player in self.match.players]
        self.draw_bets: Callable[[], None] | None = None  # set while bets are being taken
        self.draw_picks: Callable[[], None] | None = None  # set while a pick is awaited
        self.clock = TurnClock(table.stage)
        self._speech: tuple[int, str, Mood] | None = None
        self._said_until = 0.0
        self.refresh()

    @property
    def name(self) -> str:
        return _("Versus")

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.seats

    def station_of(self, seat: int) -> Station | None:
        return station_of(self.stage.controls, self.seats, self.seats[seat])

    def name_of(self, seat: int) -> str:
        return player_name(self.seats, seat)

    def seat_x(self, seat: int) -> float:
        """Return where a seat is on the screen."""
        return layout.seat_on_screen(layout.seat_x(seat, len(self.seats)), self.canvas.right)

    def hands_of(self, seat: int) -> list[ShownHand]:
        x = layout.seat_x(seat, len(self.seats))
        return [hand for hand in self.tableau.hands if hand.seat_x == x]

    def refresh(self) -> None:
        least, *_others, most = SECRET_BETS if self.match.secret else OPEN_BETS
        self.rules = replace(self.game.rules, min_bet=least, max_bet=most)  # for the pause page
        self.round = min(self.match.played + (not self.match.over), self.match.rounds)
        self.show_purses()

    def show_purses(self) -> None:
        self.places, self.playing = self.match.places, self.match.playing
        for shown, player in zip(self.purses, self.match.players, strict=True):
            shown.roll_to(player.purse)

    @property
    def leader(self) -> int | None:
        """Return the seat that leads, or None if the lead is shared."""
        return self.places.index(1) if self.places.count(1) == 1 else None

    def say(self, seat: int, line: str, mood: Mood = Mood.CALM) -> None:
        self._speech, self._said_until = (seat, line, mood), self.stage.now + _SAID_FOR
        self.stage.sound(f"voice/{self.seats[seat].rival}", self.seat_x(seat))

    def update(self, dt: float) -> None:
        self.stage.audio.piece = "lounge"
        for purse in self.purses:
            purse.update(dt)
        if self._speech and self.stage.now > self._said_until:
            self._speech = None
            self.stage.wake()
        if any(purse.moving for purse in self.purses):
            self.stage.wake()

    def labels(self) -> list[Button]:
        text = _("The most chips after {count} rounds wins. Who cannot pay the lowest bet is out.")
        return [*super().labels(), self.side_label(-1, _("Standings"), text.format(count=self.match.rounds))]

    def draw(self) -> None:
        super().draw()
        self._draw_round()
        ranked = sorted(range(len(self.seats)), key=self.places.__getitem__)
        cells = _STANDINGS.cells(layout.side(self.canvas.right, -1), len(ranked))
        for seat, cell in zip(ranked, cells, strict=True):
            self._draw_standing(seat, cell)
        if not self.tableau.row:  # The row lies where the portrait does.
            self._draw_figure()
        for seat in range(len(self.seats)):
            self._draw_plate(seat)
        if self.draw_bets:
            self.draw_bets()
        if self._speech:
            seat, line, _mood = self._speech
            furniture.draw_note(self.canvas, furniture.Note("star", COLOURS[seat], self.name_of(seat), line))

    def _draw_figure(self) -> None:
        if self.turn is not None:
            self._draw_turn(self.turn)
        elif self._speech:
            self._draw_portrait(self._speech[0], self.name_of(self._speech[0]), COLOURS[self._speech[0]])

    def _draw_round(self) -> None:
        canvas, last = self.canvas, self.round == self.match.rounds
        words, pips = rows(place(layout.wall_lettering(canvas.right), 240, 42, x=START, y=END), 30, 8, gap=2)
        text = _("Round {number} of {count}").format(number=self.round, count=self.match.rounds)
        styles.SUBHEADING.draw(
            canvas, _("Final round") if last else text, words, theme.MAGENTA if last else None
        )
        for number, pip in enumerate(columns(pad(pips, 14, 0), *[REST] * self.match.rounds, gap=4), 1):
            canvas.fill(
                pip,
                theme.CYAN if number == self.round else theme.GOLD if number < self.round else theme.SLATE,
            )

    def _draw_standing(self, seat: int, cell: FRect) -> None:
        canvas, leads, out = self.canvas, seat == self.leader, seat not in self.playing
        if leads:
            canvas.glow(cell, theme.GOLD, 12, 0.5)
        canvas.plate(cell, furniture.PANEL._replace(edge=theme.GOLD, line=2.5) if leads else furniture.PANEL)
        face, words, mark = columns(pad(cell, 6, 4), 46, REST, 34, gap=5)
        name, purse = rows(words, 20, REST)
        draw_face(canvas, self.seats, seat, face, _FADED if out else 1)
        styles.SMALL_STRONG.draw(canvas, self.name_of(seat), name, COLOURS[seat], align="left")
        figure = _("Out") if out else rolling_chips(self.purses[seat])
        styles.FIGURE.draw(canvas, figure, pad(purse, 0, -2), theme.CORAL if out else None, align="left")
        if leads:
            draw_icon(canvas, "icons/trophy", mark, 28, theme.GOLD)
        elif self.leader is not None and not out:
            behind = self.purses[seat].target - self.purses[self.leader].target
            styles.NOTE.draw(
                canvas, chips(round(behind / CHIP) * CHIP), place(pad(mark, -3, 0), height=22, y=END)
            )

    def _draw_turn(self, seat: int) -> None:
        station = self.station_of(seat)
        caption = _("{name} to play").format(name=self.name_of(seat))
        self._draw_portrait(seat, caption, theme.CYAN, station_name(self.stage, station) if station else "")

    def _draw_portrait(self, seat: int, caption: str, colour: Colour, more: str = "") -> None:
        canvas, box = self.canvas, layout.side(self.canvas.right, 1)
        figure, foot = rows(pad(box, 0, 2), REST, 34)
        mood = self._speech[2] if self._speech and self._speech[0] == seat else Mood.CALM
        draw_player(canvas, self.seats, seat, figure, mood)
        canvas.plate(foot, Plate(colour, colour, 8))
        styles.LARGE_STRONG.draw(canvas, caption, pad(foot, 8, 0), theme.INK)
        if more:
            badge(canvas, more, (box.centerx, foot.top - 12), box.width, theme.IVORY, size=16)

    def plate_at(self, seat: int) -> Point:
        """Return the middle of a seat's plate. It follows the seat's hands, which splits can push aside."""
        xs = [hand.fan.x for hand in self.hands_of(seat)]
        return fmean(xs or [self.seat_x(seat)]), _PLATE_Y

    def _crowded(self, seat: int) -> bool:
        """Tell whether the labels of the seat's hands lie where its plate would be."""
        return any(hand.labels is Labels.UNDER for hand in self.hands_of(seat))

    def _plate_box(self, seat: int) -> FRect:
        box = box_at(*self.plate_at(seat), self.canvas.pick(*_PLATE_WIDTHS), _PLATE_HEIGHT)
        return place(box, sum(hand.fan.width for hand in self.hands_of(seat)) or box.width)

    def draw_over(self) -> None:
        if self.draw_picks:
            self.draw_picks()
        if self.turn is not None:
            self.clock.draw(
                place(layout.clock(self.canvas.right), _DIAL, _DIAL, y=END), self._plate_box(self.turn)
            )
        for seat in filter(self._crowded, range(len(self.seats))):
            room = sum(hand.fan.width for hand in self.hands_of(seat))
            at = self.plate_at(seat)[0], layout.HIGH_TAGS_Y
            badge(self.canvas, self.name_of(seat), at, room, COLOURS[seat], size=18, filled=True)

    def _draw_plate(self, seat: int) -> None:
        canvas, own, box = self.canvas, self.hands_of(seat), self._plate_box(seat)
        if self._crowded(seat) or (self.tableau.hands and not own):
            return
        if seat == self.turn:
            canvas.glow(box, theme.CYAN, 14, 0.8)
        canvas.plate(box, Plate(theme.INK, theme.CYAN if seat == self.turn else COLOURS[seat], 8, 2))
        face, name, mark, purse = columns(pad(box, 8, 2), 32, REST, 20, 66, gap=4)
        draw_face(canvas, self.seats, seat, face)
        styles.STRONG.draw(canvas, self.name_of(seat), name, COLOURS[seat], align="left")
        figure = rolling_chips(self.purses[seat]) if seat in self.playing else _("Out")
        styles.STRONG.draw(canvas, figure, purse, align="right")
        if seat == self.leader:
            draw_icon(canvas, "icons/trophy", mark, mark.width, theme.GOLD)

    def draw_rack(self) -> None:
        """Draw the chips that the player whose turn it is has left to bet."""
        canvas, box = self.canvas, layout.rack(self.canvas.right)
        canvas.plate(box, Plate(theme.INK, theme.SLATE if self.turn is None else COLOURS[self.turn]))
        if self.turn is None:
            draw_icon(canvas, "suits/S", box, 28, theme.SLATE)
            return
        draw_face(canvas, self.seats, self.turn, furniture.rack_picture(box))
        spare = round(self.purses[self.turn].target) - self.staked
        furniture.draw_rack_figure(canvas, box, _("Left to bet"), chips(spare), theme.GOLD)
