"""Shows a round's results in a match: each player's gain and bonus, and who is out or has taken the lead."""

from game.device.renderer import Colour
from game.modes.versus import Versus
from game.rules import CHIP
from game.rules.versus.match import BONUS, earns_bonus
from game.screens.versus.hud import VersusHud
from game.states.context import TableContext
from game.states.presenter import READING_TIME, Line
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.dealer import Mood
from game.view.table.sprites import TRAVEL, Flight
from game.words import _, chips, number
from game.words.versus import CHARACTERS

_NEWS = 1.3  # seconds
_SPEAKS_EVERY = 2  # rounds


class Results:
    """Make it just before the round is closed, while the game still holds the round."""

    def __init__(self, table: TableContext, game: Versus, hud: VersusHud) -> None:
        assert game.round
        self._table, self._match, self._hud = table, game.match, hud
        spots = list(enumerate(game.match.playing))
        self._nets = {seat: game.round.net_of(spot) for spot, seat in spots}
        self._earners = [seat for spot, seat in spots if earns_bonus(game.verdicts_of(spot))]
        self._shown = False
        self._news: tuple[str, Colour] | None = None

    def celebrate(self) -> Script:
        """Celebrate each seat that won. The sound follows the best result among the people."""
        table, nets, self._shown = self._table, self._nets, True
        winning = (hand for seat in nets if nets[seat] > 0 for hand in self._hud.hands_of(seat))
        table.tableau.celebrating = False
        for hand in (hand for hand in winning if (hand.net or 0) > 0):
            table.effects.sparks(hand.spot, 8)
            for card in hand.cards:
                card.jump.start()
        best = max((nets[seat] for seat in nets if seat in self._match.people), default=0)
        table.stage.sound("win" if best > 0 else "lose" if best else "push")
        self._react(nets)
        yield TRAVEL
        for seat in self._earners:
            text = _("Good play {amount}").format(amount=number(BONUS, signed=True))
            table.effects.pop(text, (self._hud.plate_at(seat)[0], layout.ON_HAND_Y), theme.MINT, 1.5)
        if set(self._earners) & set(self._match.people):
            table.stage.sound("good-move")

    def _react(self, nets: dict[int, int]) -> None:
        """Let a rival comment on its result every few rounds. The rivals take turns."""
        match = self._match
        rivals = [seat for seat in nets if match.seats[seat].rival and nets[seat]]
        if rivals and match.played % _SPEAKS_EVERY == 0 and not match.over:
            seat = rivals[match.played // _SPEAKS_EVERY % len(rivals)]
            character, won = CHARACTERS[match.seats[seat].rival], nets[seat] > 0
            self._hud.say(
                seat, _(character.wins if won else character.loses), Mood.SMUG if won else Mood.WORRIED
            )

    def line(self) -> Line | None:
        """List every player's result, in place of the single player's "You win"."""
        if not self._shown:
            return None
        gains = {seat: net + BONUS * CHIP * (seat in self._earners) for seat, net in self._nets.items()}
        results = (f"{self._hud.name_of(seat)} {chips(gain, signed=True)}" for seat, gain in gains.items())
        return "  ·  ".join(results), theme.GOLD

    def pay(self) -> Script:
        """Send the chips to each player's plate, and note who is out or has taken the lead."""
        hud, tableau = self._hud, self._table.tableau
        yield TRAVEL + READING_TIME
        for seat in self._table.seats:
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

    def announce(self) -> Script:
        if self._news and not self._match.over:  # the winner's scene tells the rest
            title, colour = self._news
            self._table.stage.sound("grow" if colour == theme.GOLD else "bust")
            self._table.effects.announce(title, "", colour, _NEWS, layout.LOW_BANNER_Y)
            yield _NEWS * 0.8
