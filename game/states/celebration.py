"""Plays a round's sounds and effects: more for a larger win, and no celebration for a net loss."""

from collections.abc import Sequence

from game.rules import Outcome
from game.rules.events import Event, RowPaid, SideBetSettled
from game.rules.side_bets import pay_table
from game.states.context import TableContext
from game.view.drawing import theme
from game.view.drawing.motion import Script
from game.view.table import layout
from game.view.table.dealer import Mood
from game.view.table.shown_hand import ShownHand
from game.words import _, chips
from game.words.pay_rows import pay_name
from game.words.rule_names import combo_name

_JACKPOT = 25  # A side bet that pays at least this much to one is a jackpot.
_RARE_BONUS = 3  # to one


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
    elif bonuses := [
        event for event in events if isinstance(event, RowPaid) and _is_drawn_21(hands[event.hand])
    ]:
        yield from _bonus_21(table, max(reversed(bonuses), key=lambda paid: hands[paid.hand].net or 0))
    elif Outcome.BLACKJACK in outcomes:
        yield from _blackjack(table, hands[outcomes.index(Outcome.BLACKJACK)].fan.x)
    else:
        table.stage.sound("win")
        for hand in hands:
            table.effects.sparks(hand.spot, 6 * ((hand.net or 0) > 0))


def _is_drawn_21(hand: ShownHand) -> bool:
    return hand.total == 21 and hand.outcome is not Outcome.BLACKJACK


def _bonus_21(table: TableContext, paid: RowPaid) -> Script:
    """Name the hand's last bonus, which is the rarest. One that pays 3 to 1 or more has a larger show."""
    effects, hand = table.effects, table.tableau.hands[paid.hand]
    net = hand.net or 0
    rare = net >= _RARE_BONUS * hand.stake > 0
    line = (
        _("A bonus 21: {amount}").format(amount=chips(net, signed=True)) if table.tableau.stakes_shown else ""
    )
    table.stage.sound("jackpot" if rare else "blackjack")
    table.dealer.feel(Mood.SHOCKED)
    effects.announce(pay_name(paid.name), line, theme.MAGENTA, 2.4 if rare else 1.8)
    effects.shine((hand.fan.x, layout.HANDS_Y), 620 if rare else 380, 1.8, theme.GOLD, theme.MAGENTA)
    for _wave in range(3 if rare else 1):
        for side in (-1, 1):
            effects.coins((hand.fan.x + side * 220, layout.SPOT_Y), 14)
        yield 0.4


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
