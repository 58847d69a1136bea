"""Where the buttons for a hand's moves stand."""

from collections.abc import Sequence

from pygame import FRect

from game.device.intents import Intent
from game.rules import Move, Round, Rules
from game.view.drawing.containers import REST, columns
from game.view.table import layout
from game.view.widgets.buttons import Button
from game.words import N_, _
from game.words.rule_names import move_name

INSURANCE = (Move.INSURE, Move.DECLINE)
_PLAYS = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_WIDEST, _GAP, _AIDS_WIDTH = 212, 8, 130
_MEANINGS = {
    Move.HIT: N_("Take another card. Over 21, the hand is lost."),
    Move.STAND: N_("Take no more cards. The dealer then draws, and the higher total wins."),
    Move.DOUBLE: N_("Double your bet, and take exactly one more card."),
    Move.SPLIT: N_("Play a pair as two hands, each with its own bet."),
    Move.SURRENDER: N_("Give up the hand, and get half of your bet back."),
    Move.INSURE: N_("Bet half as much again that the dealer has blackjack."),
    Move.DECLINE: N_("Play on without insurance."),
    Move.SWITCH: N_("The two hands trade their second cards. A 21 made this way is no blackjack."),
    Move.KEEP: N_("Play the two hands as they were dealt."),
}


def meaning(move: Move, played: Round) -> str:
    hand, rules = played.hand, played.rules
    if move in played.legal_moves and hand.is_free(move, rules):
        return f"{_(_MEANINGS[move])} {_('The house puts up the stake, and you keep what it wins.')}"
    if move is Move.DOUBLE and rules.max_doubles > 1:
        return _("Double your stake, and take one more card. You may then double again, but not hit.")
    if move is Move.SURRENDER and hand.doubled:
        return _("Give up the doubled hand, and get half of its stake back.")
    return _(_MEANINGS[move])


def offered(rules: Rules) -> tuple[Move, ...]:
    if rules.hit_or_stand_only:
        return _PLAYS[:2]
    return _PLAYS if rules.surrenders(10) or rules.rescues else _PLAYS[:-1]


def buttons(moves: Sequence[Move], screen_right: float) -> list[Button]:
    """Make a button for each move, then for the hint and the chart. The caller sets what they do."""
    tall = layout.is_tall(screen_right)
    if tall:
        lesser, main = layout.bar(screen_right, 0)
    else:
        main, lesser = layout.bar(screen_right, _AIDS_WIDTH)
        main = _centred(main, len(moves) * (_WIDEST + _GAP) - _GAP)
    size, aid_size = (32, 22) if tall else (22, 16)
    cells = columns(main, *[REST] * len(moves), gap=_GAP)
    bar = [
        Button(m, move_name(m), box, intent=Intent(m), size=size) for m, box in zip(moves, cells, strict=True)
    ]
    hint, chart = columns(lesser, REST, REST, gap=6)
    aids = (Intent.HINT, _("Hint"), hint), (Intent.CHART, _("Chart"), chart)
    return bar + [Button(aid, name, box, intent=aid, size=aid_size) for aid, name, box in aids]


def _centred(row: FRect, width: float) -> FRect:
    """Return a part of the row, as near the middle of the screen as it can be."""
    return row.move_to(width=min(width, row.width), centerx=0).clamp(row)


def idle(rules: Rules, screen_right: float) -> list[Button]:
    """Make the bar with every button dimmed, so that it holds still and gives no unseen card away."""
    bar = buttons(offered(rules), screen_right)
    for button in bar:
        button.refusal, button.focusable = " ", False
    return bar
