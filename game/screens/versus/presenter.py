"""The presenter of Versus. It shows whose turn it is and each result, and decides whose presses count."""

from collections.abc import Sequence

from game.device.intents import PADS, Intent, Press, Station
from game.device.pads import Pad
from game.device.renderer import Colour
from game.modes.game import Choice
from game.modes.versus import Versus
from game.rules import Bet, Move
from game.rules.events import Event, RoundSettled
from game.screens.navigator import Navigator
from game.screens.versus.bets import Bets
from game.screens.versus.figures import COLOURS, station_name
from game.screens.versus.hud import VersusHud
from game.screens.versus.which_pad import WhichPad
from game.screens.versus.winner import WinnerScene
from game.states.context import TableContext
from game.states.page import TablePage
from game.states.presenter import READING_TIME, Line, Presenter
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.dealer import Mood
from game.view.table.sprites import TRAVEL, Flight
from game.view.widgets.buttons import Button
from game.words import _, chips
from game.words.rule_names import move_name
from game.words.versus import CHARACTERS

_ANYONE_MAY = {Intent.MENU, Intent.HELP, Intent.POINT}
_THINKS, _HURRIED, _NEWS = 0.55, 4, 1.3
_SPEAKS_EVERY = 2  # rounds


class VersusPresenter(Presenter):
    asks_for_bets = True
    repeats_bets = False
    judges_every_move = True  # for the winner's scene; nobody is coached in front of the others
    hud: VersusHud

    def __init__(self, table: TableContext, game: Versus, navigator: Navigator) -> None:
        super().__init__(table, VersusHud(table, game))
        self._game, self._match, self._analyst = game, game.match, navigator.analyst
        self._navigator = navigator
        self._sharing: dict[int, set[Pad]] = {}  # by seat, the pads that were there when it chose to share
        self.bets: Bets | None = None
        self._last_bets: dict[int, int] = {}
        self._nets: dict[int, int] = {}  # The result of the round on the felt, by seat.
        self._news: tuple[str, Colour] | None = None
        self._now, self._thought, self._hurried = table.stage.now, 0.0, False
        table.seats = self._match.playing

    @property
    def ready(self) -> bool:
        return bool(self.bets and self.bets.done)

    def opening_bets(self) -> Sequence[Bet]:
        return self._match.bets if self.ready else super().opening_bets()

    def open_betting(self) -> None:
        super().open_betting()
        match, hud = self._match, self.hud
        self.table.seats = match.playing
        self.bets = Bets(self.table, self._game, hud, self._last_bets)
        hud.draw_bets = self.bets.draw
        if match.secret:
            self.table.stage.sound("last-minute")
            self.table.effects.announce(_("Final round"), _("Secret bets, and no limit"), theme.MAGENTA, 2.2)
        elif not match.played and (rivals := [seat for seat in match.playing if match.seats[seat].rival]):
            hud.say(rivals[0], _(CHARACTERS[match.seats[rivals[0]].rival].greets))

    def bet_buttons(self) -> list[Button]:
        return self.bets.buttons() if self.bets else []

    def bet_prompt(self, staked: int) -> Line | None:
        return self.bets.prompt() if self.bets else None

    def update(self) -> None:
        stage, game = self.table.stage, self._game
        dt, self._now = (stage.now - self._now) * stage.settings.speed, stage.now
        dt *= _HURRIED if self._hurried else 1
        self._thought += dt
        self._analyst.edge_percent(game.rules)  # so that it is known by the end
        if self._seat_without_pad() is not None:
            self._navigator.push(WhichPad(self._navigator, game, self._seat_without_pad, self._share))
        if game.round or game.ending:
            self.bets = self.hud.draw_bets = None
        if self.bets:
            self.bets.update(dt)
            self._hurried &= self.bets.asked is None
        elif self.table.tableau.dealer_drawing:
            self.hud.turn = None

    def _seat_without_pad(self) -> int | None:
        """Find a seat whose pad is missing. One that chose to share counts again once a pad is plugged in."""
        if self._game.ending or self.table.abandoned:
            return None
        pads = set(self.table.stage.controls.pads)
        for seat in self._match.playing:
            shares = seat in self._sharing and pads <= self._sharing[seat]
            if self._match.seats[seat].station in PADS and not (self.hud.station_of(seat) or shares):
                return seat
        return None

    def _share(self, seat: int) -> None:
        self._sharing[seat] = set(self.table.stage.controls.pads)

    def open_choice(self) -> None:
        game, hud = self._game, self.hud
        assert game.round and game.turn is not None
        hud.turn, self._thought, self._hurried = game.turn, 0, False
        hud.staked = self._match.players[game.turn].purse - game.round.free_for(game.round.hand)

    @property
    def computer_to_move(self) -> bool:
        return bool(self._game.rival)

    def computer_move(self) -> Move | None:
        game, tableau = self._game, self.table.tableau
        if self._thought < _THINKS or not (game.advice and game.advice.done()):
            return None
        assert game.round and game.turn is not None
        move, above = game.rival_move(), (tableau.hands[game.round.active].fan.x, layout.HIGH_TAGS_Y)
        self.table.effects.pop(move_name(move), above, COLOURS[game.turn])
        return move

    @property
    def station(self) -> Station | None:
        return None if self.hud.turn is None else self.hud.station_of(self.hud.turn)

    def intercept(self, press: Press) -> bool:
        """Let only the player whose turn it is act. Any other press at most hurries a rival."""
        turn, stage = self.hud.turn, self.table.stage
        if _ANYONE_MAY & set(press.intents) or not press.intents or self._on_corner_button(press):
            return False
        if self._seat_without_pad() is not None:  # `update` asks for the pad on the next frame
            return True
        if turn is None or turn != self._game.turn:  # the table is catching up, and a press hurries it
            self._hurried = bool(self.bets and not self._match.secret)
            return Intent.CHART in press.intents
        if self._match.seats[turn].rival:
            self._hurried = self.table.hurried = True
            self.table.guard.press()
            return True
        if self.station and self.station is not press.station:
            text = _("It is the turn of {name}: {controls}.")
            controls = station_name(stage, self.station)
            self.table.say(text.format(name=self.hud.name_of(turn), controls=controls), theme.CORAL)
            return True
        self.table.message = None
        return bool(self.bets and self.bets.steer(press))

    def _on_corner_button(self, press: Press) -> bool:
        """Tell whether a click is on the wall, where the only buttons are the menu's and the help's."""
        return Intent.CLICK in press.intents and self.hud.canvas.to_units(press.point)[1] < layout.TABLE_EDGE

    def hint_cost(self) -> str:
        return _("A hinted move does not count as skill.")

    def hear(self, choice: Choice) -> None:
        """Show no verdict, since verdicts are kept for the winner's scene."""

    def move_prompt(self) -> Line | None:
        if self.computer_to_move or self.hud.turn is None:
            return None
        return _("{name}, it is your move.").format(name=self.hud.name_of(self.hud.turn)), theme.CYAN

    def before_booking(self) -> None:
        assert self._game.round
        self._nets = {seat: self._game.round.net_of(spot) for spot, seat in enumerate(self._match.playing)}

    def celebrate(self, events: Sequence[Event], net: int) -> Script:
        """Celebrate each seat that won. The sound follows the best result among the people."""
        table, nets = self.table, self._nets
        winning = (hand for seat in nets if nets[seat] > 0 for hand in self.hud.hands_of(seat))
        table.tableau.celebrating = False
        for hand in (hand for hand in winning if (hand.net or 0) > 0):
            table.effects.sparks(hand.spot, 8)
            for card in hand.cards:
                card.jump.start()
        best = max((nets[seat] for seat in nets if seat in self._match.people), default=0)
        table.stage.sound("win" if best > 0 else "lose" if best else "push")
        self._react(nets)
        yield from ()

    def _react(self, nets: dict[int, int]) -> None:
        """Let a rival comment on its result every few rounds. The rivals take turns."""
        match = self._match
        rivals = [seat for seat in nets if match.seats[seat].rival and nets[seat]]
        if rivals and match.played % _SPEAKS_EVERY == 0 and not match.over:
            seat = rivals[match.played // _SPEAKS_EVERY % len(rivals)]
            character, won = CHARACTERS[match.seats[seat].rival], nets[seat] > 0
            self.hud.say(
                seat, _(character.wins if won else character.loses), Mood.SMUG if won else Mood.WORRIED
            )

    def payout_prompt(self) -> Line | None:
        """List every player's result, in place of the single player's "You win"."""
        if self._game.round or not any(hand.net is not None for hand in self.table.tableau.hands):
            return None
        return "  ·  ".join(
            f"{self.hud.name_of(s)} {chips(n, signed=True)}" for s, n in self._nets.items()
        ), theme.GOLD

    def result_shown(self, result: RoundSettled) -> Script:
        """Send the chips to each player's plate, and note who is out or has taken the lead."""
        hud, tableau = self.hud, self.table.tableau
        yield TRAVEL + READING_TIME
        for seat in self.table.seats:
            for hand in (hand for hand in hud.hands_of(seat) if hand.chips):
                tableau.flights.append(Flight(hand.chips, hand.spot, hud.plate_at(seat)))
                hand.chips = 0
        leader, playing = hud.leader, hud.playing
        hud.show_purses()
        self._news = None
        if out := [seat for seat in playing if seat not in hud.playing]:
            self._news = _("{name} is out").format(name=hud.name_of(out[0])), theme.CORAL
        elif hud.leader is not None and hud.leader != leader:
            self._news = _("{name} takes the lead").format(name=hud.name_of(hud.leader)), theme.GOLD
        yield READING_TIME

    def after_round(self) -> Script:
        if self._news and not self._match.over:  # the winner's scene tells the rest
            title, colour = self._news
            self.table.stage.sound("grow" if colour == theme.GOLD else "bust")
            self.table.effects.announce(title, "", colour, _NEWS, layout.LOW_BANNER_Y)
            yield _NEWS * 0.8

    def summary(self) -> TablePage:
        return WinnerScene(self.table, self._game, self._analyst)
