"""The page that sets who sits where in a match, and with which controls."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.device.intents import Intent, Press, Station
from game.rules.versus.match import LEAST_PLAYERS, MOST_PLAYERS, ROUNDS, Seat
from game.rules.versus.rivals import RIVALS
from game.screens.navigator import Navigator
from game.screens.page import ANYWHERE, Confirm, Page
from game.screens.versus.explainer import Explainer
from game.screens.versus.figures import COLOURS, draw_player, station_name
from game.screens.versus.stations import seat_with, station_of
from game.view.drawing import styles, theme
from game.view.drawing.canvas import Canvas
from game.view.drawing.containers import END, REST, START, columns, pad, place, rows
from game.view.widgets.buttons import Button, ButtonState, draw_body
from game.view.widgets.page import PAGE, body_of, draw_icon
from game.words import _, ngettext
from game.words.versus import CHARACTERS, player_name

USUAL_SEATS = (Seat(), Seat("fox"))

_RULES, _SEATS, _CONTROLS, _HOW_TO = rows(pad(body_of(PAGE), top=-10), 54, REST, 44, 62, gap=10)
_ADVICE, _PRICE = rows(_HOW_TO, 26, REST)
_TILES = columns(_SEATS, *[REST] * MOST_PLAYERS, gap=18)
_UNDER_TILES = columns(_CONTROLS, *[REST] * MOST_PLAYERS, gap=18)
_ARROW, _EMPTY_CHAIR = 22, 90


class Seating(Page):
    """A press on a seat changes who sits there. Start on other controls seats their player.

    On a cabinet a seat never changes to a second person: only that person's own press seats them.
    """

    def __init__(
        self,
        navigator: Navigator,
        start: Callable[[Sequence[Seat]], None],
        seats: Sequence[Seat] = USUAL_SEATS,
        *,
        resume: Callable[[], None] | None = None,
        why_not: Callable[[int], str] = lambda people: "",
        charges: bool = False,
    ) -> None:
        super().__init__(navigator, lambda: _("Versus"))
        self.focus = "resume" if resume else "start"
        self._start, self._resume, self._why_not, self._charges = start, resume, why_not, charges
        self._chairs: list[Seat | None] = [*seats, *[None] * (MOST_PLAYERS - len(seats))]
        self._follow_pads()
        self._host = self.stage.controls.station  # the controls that opened the page

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in self._chairs if seat is not None]

    @property
    def _people(self) -> list[int]:
        return [chair for chair, seat in enumerate(self._chairs) if seat is not None and not seat.rival]

    def update(self, dt: float) -> None:
        self._follow_pads()

    def _follow_pads(self) -> None:
        """Unassign a seat's pad if it is gone or cannot be told from others. Its player must join again."""
        controls, seats = self.stage.controls, self.seats
        for chair, seat in enumerate(self._chairs):
            if seat and seat.station:
                self._chairs[chair] = seat_with(controls, station_of(controls, seats, seat) or "")
                if self._chairs[chair] != seat:
                    self.stage.wake()

    def _is_seated(self, station: Station) -> bool:
        return any(seat.station == station for seat in self.seats)

    def _change(self, chair: int) -> None:
        """Step a chair through a person, each free rival, and empty if enough players would remain."""
        others = [seat for n, seat in enumerate(self._chairs) if n != chair and seat is not None]
        may_sit = not self.navigator.launch.kiosk or all(seat.rival for seat in others)
        choices: list[Seat | None] = [Seat()] * may_sit
        choices += [Seat(rival) for rival in RIVALS if Seat(rival) not in others]
        choices += [None] * (len(others) >= LEAST_PLAYERS)
        now = (seat := self._chairs[chair]) and Seat(seat.rival)
        self._chairs[chair] = choices[(choices.index(now) + 1) % len(choices) if now in choices else 0]
        self._share_if_alone()

    def _share_if_alone(self) -> None:
        if len(self._people) == 1:
            self._chairs[self._people[0]] = Seat()

    def _change_station(self, chair: int) -> None:
        seat, choices = self._chairs[chair], ["", *self.stage.controls.stations]
        now = choices.index(seat.station) if seat and seat.station in choices else 0
        self._chairs[chair] = seat_with(self.stage.controls, choices[(now + 1) % len(choices)])

    def _join(self, station: Station) -> None:
        """Seat the host and the joiner, in a person's chair without controls, a rival's or an empty one."""
        for joining in (self._host, station):
            if self._is_seated(joining):
                continue
            free = [n for n, seat in enumerate(self._chairs) if not (seat and seat.station)]
            if free:
                chair = max(free, key=lambda n: (self._chairs[n] == Seat(), self._chairs[n] is not None, n))
                self._chairs[chair] = seat_with(self.stage.controls, joining)
        own = {n: seat for n, seat in enumerate(self._chairs) if seat and seat.station}
        for chair, seat in zip(own, sorted(own.values()), strict=True):  # the left side sits on the left
            self._chairs[chair] = seat
        self.stage.sound("select")

    def _joins(self, press: Press) -> bool:
        """Seat the player who pressed, if they are new. Return whether they were."""
        known = press.station is self._host or self._is_seated(press.station)
        if joins := Intent.CONFIRM in press.intents and not known and not self._is_host_too(press):
            self._join(press.station)
        return joins

    def _is_host_too(self, press: Press) -> bool:
        """Tell whether a press on a panel's first side comes from the one person who pressed Start 2.

        It is a friend's only if it is Start, and if a second seat is paid for.
        """
        if not (self._host is Station.SECOND and press.station is Station.FIRST):
            return False
        return press.intents[0] is not Intent.CONFIRM or bool(self._why_not(len(self._people) + 1))

    def _give_up_seat(self, station: Station) -> None:
        chair = next(n for n, seat in enumerate(self._chairs) if seat and seat.station == station)
        rival = next(Seat(rival) for rival in RIVALS if Seat(rival) not in self._chairs)
        self._chairs[chair] = rival if len(self.seats) == LEAST_PLAYERS else None
        self._share_if_alone()
        self.stage.sound("back")

    def handle(self, press: Press) -> bool:
        if (
            Intent.BACK in press.intents
            and press.station is not self._host
            and self._is_seated(press.station)
        ):
            self._give_up_seat(press.station)
            return True
        return self._joins(press) or super().handle(press)

    def _cost(self) -> str:
        count = len(self._people)
        return ngettext("{count} credit", "{count} credits", count).format(count=count) * self._charges

    def _explain(self) -> None:
        def start() -> None:
            if refusal := self._refusal:
                self.refuse(refusal)
            else:
                self._start(self.seats)

        def joins(press: Press) -> bool:
            if not self._joins(press):
                return False
            if self._refusal:  # The seats' page asks for the coins, and lets the friend leave again.
                self.navigator.pop()
            else:
                self.navigator.toast("  ·  ".join(player_name(self.seats, n) for n in range(len(self.seats))))
            return True

        self.navigator.push(Explainer(self.navigator, start, self._cost, joins))

    @property
    def _refusal(self) -> str:
        return self._why_not(len(self._people)) if self._people else _("One player must be a person.")

    def buttons(self) -> list[Button]:
        tiles = [
            Button(f"seat {n}", "", box, partial(self._change, n), paint=partial(self._draw_chair, n))
            for n, box in enumerate(_TILES)
        ]
        foot = [
            Button("start", _("New match"), ANYWHERE, self._explain, refusal=self._refusal, fill=theme.CYAN)
        ]
        if self._resume:
            foot.insert(0, Button("resume", _("Continue"), ANYWHERE, self._resume, fill=theme.GOLD))
        under = [*self._station_buttons(), *self._share_buttons()]
        return [*tiles, *under, *self.footer(*foot, self.back_button())]

    def _share_buttons(self) -> list[Button]:
        """Let a friend join a cabinet that has no controls to spare. The friend must then say yes."""
        free = [chair for chair in range(MOST_PLAYERS) if chair not in self._people]
        if not (self.navigator.launch.kiosk and self._people and free):
            return []
        question = _("Take this seat, and share the controls?")
        question += f" {_('It costs you a credit.')}" * self._charges

        def sit() -> None:
            self._chairs[free[0]] = Seat()

        def ask() -> None:
            self.navigator.push(Confirm(self.navigator, _("Join"), question, sit))

        return [Button("share", _("Join on the same stick"), _UNDER_TILES[free[0]], ask, size=20)]

    def _station_buttons(self) -> list[Button]:
        if len(self._people) < LEAST_PLAYERS or len(self.stage.controls.stations) == 1:
            return []
        return [
            Button(
                f"controls {n}", station_name(self.stage, seat.station), box, partial(self._change_station, n)
            )
            for n, (seat, box) in enumerate(zip(self._chairs, _UNDER_TILES, strict=True))
            if seat and not seat.rival
        ]

    def _draw_chair(self, chair: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
        seat, number = self._chairs[chair], sum(each is not None for each in self._chairs[:chair])
        draw_body(canvas, button, state)
        figure, name, words = rows(pad(button.box, 12), REST, 44, 84)
        draw_icon(canvas, "icons/reroll", _corner(figure), _ARROW, theme.CYAN)
        if seat is None:
            draw_icon(canvas, "suits/S", figure, _EMPTY_CHAIR, theme.SLATE)
            styles.HEADING.draw(canvas, _("Empty seat"), name, theme.MIST)
            return
        draw_player(canvas, self.seats, number, pad(figure, 12, 4))
        styles.HEADING.draw(canvas, player_name(self.seats, number), name, COLOURS[number])
        manner = _(CHARACTERS[seat.rival].manner) if seat.rival else _("A person: you, or a friend.")
        styles.SMALL.wrap(canvas, manner, words, middle=False)

    def draw_content(self) -> None:
        rules = _("Take the card that your rival needs. The most chips after {count} rounds wins.")
        styles.BODY.wrap(self.canvas, rules.format(count=ROUNDS), _RULES)
        advice = _("Choose a seat to change who sits there.")
        if len(self.stage.controls.stations) > 1:
            panel = Station.SECOND in self.stage.controls.stations
            by_pad = _("A friend joins with a pad's first button.")
            advice += " " + (_("A friend joins with their own Start button.") if panel else by_pad)
        styles.HINT.draw(self.canvas, advice, _ADVICE if self._charges else _HOW_TO)
        if self._charges:
            count = len(self._people)
            cost = ngettext("This match costs {count} credit.", "This match costs {count} credits.", count)
            missing = self._why_not(count)
            price = f"{cost.format(count=count)} {missing}".strip()
            styles.HEADING.draw(self.canvas, price, _PRICE, theme.CORAL if missing else theme.GOLD)


def _corner(box: FRect) -> FRect:
    return place(box, _ARROW, _ARROW, x=END, y=START)
