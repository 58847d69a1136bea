"""Plays a round's sounds and effects: more for a larger win, and no celebration for a net loss."""

from collections.abc import Sequence

from game.rules import Outcome
from game.rules.events import Event, SideBetSettled
from game.rules.side_bets import pay_table
from game.states.context import TableContext
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.dealer import Mood
from game.words import _, chips
from game.words.rule_names import combo_name

_JACKPOT = 25  # A side bet that pays at least this much to one is a jackpot.


def play(table: TableContext, events: Sequence[Event], net: int) -> Script:
    hands = table.tableau.hands
    outcomes = [hand.outcome for hand in hands]
    combos = [event.combo for event in events if isinstance(event, SideBetSettled) and event.combo]
    pays = pay_table(table.game.rules)
    best = max(combos, key=pays.__getitem__, default=None)
    if net <= 0:
        if Outcome.BUST not in outcomes:
            table.stage.sound("lose" if net else "push")
        return
    for card in (card for hand in hands if (hand.net or 0) > 0 for card in hand.cards):
        card.jump.start()
    if best and pays[best] >= _JACKPOT:
        yield from _jackpot(table, f"{combo_name(best)}  {chips(net, signed=True)}")
    elif Outcome.BLACKJACK in outcomes:
        yield from _blackjack(table, hands[outcomes.index(Outcome.BLACKJACK)].fan.x)
    else:
        table.stage.sound("win")
        for hand in hands:
            table.effects.sparks(hand.spot, 6 * ((hand.net or 0) > 0))


def _jackpot(table: TableContext, line: str) -> Script:
    effects = table.effects
    table.stage.sound("jackpot")
    table.dealer.feel(Mood.SHOCKED)
    effects.announce(_("Jackpot"), line, theme.MAGENTA, 2.4)
    effects.shine((0, layout.BANNER_Y), 620, 2.2, theme.GOLD, theme.MAGENTA)
    for wave in range(4):
        effects.coins((((wave % 2) * 2 - 1) * 260, 600), 22)
        effects.sparks((0, layout.BANNER_Y), 12, theme.MAGENTA)
        yield 0.36


def _blackjack(table: TableContext, x: float) -> Script:
    table.stage.sound("blackjack")
    table.dealer.say(_("Blackjack. Congratulations!"))
    table.effects.announce(_("Blackjack"))
    for side in (-1, 1):  # The coins go to each side, so that they do not hide the cards.
        table.effects.coins((x + side * 190, layout.SPOT_Y), 14)
    yield 0.4
