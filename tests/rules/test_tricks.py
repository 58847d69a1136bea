"""What each trick does to a round."""

import pytest

from game.rules import CHIP, Bet, IllegalMoveError, Outcome, Stack, make_rules
from game.rules.record import Record
from game.rules.tricks import ACTIONS, TrickRound
from tests.rules.dealing import spades


def acted(ranks, actions, **keys):
    played = TrickRound(make_rules(keys), [Bet(10)], 1000 * CHIP, Stack(spades(ranks)))
    for action in actions.split():
        played.act(ACTIONS[action])
    return played


@pytest.mark.parametrize(
    ("ranks", "actions", "player", "dealer", "outcome"),
    [
        ("T 9 6 8 5", "look-hole hit", "T65", "98", Outcome.WIN),
        ("T 9 6 8 5", "look-next hit", "T65", "98", Outcome.WIN),
        ("T 9 6 7 5", "look-next stand", "T6", "975", Outcome.LOSE),
        ("T 9 6 8 5", "look-next stand", "T6", "98", Outcome.LOSE),
        ("T 9 6 8 K 5", "burn hit", "T65", "98", Outcome.WIN),
        ("T 9 6 8 K Q 5", "look-next burn burn hit", "T65", "98", Outcome.WIN),
        ("T 9 6 8 A", "swap", "TA", "98", Outcome.WIN),
        ("T 9 2 8 4 K", "hit swap", "T2K", "98", Outcome.BUST),
        ("A 9 2 8 T 5", "hit look-next swap stand", "A25", "98", Outcome.WIN),
        ("T 9 T 8", "stopwatch champagne stand", "TT", "98", Outcome.WIN),
    ],
)
def test_where_the_cards_go(ranks, actions, player, dealer, outcome):
    played = acted(ranks, actions)
    assert "".join(card.rank for card in played.hand.cards) == player
    assert "".join(card.rank for card in played.dealer.cards) == dealer
    assert played.hand.outcome is outcome and played.cards == spades(ranks)
    assert Record.from_dict(Record.of(played).as_dict()).replay().events == played.events


@pytest.mark.parametrize(
    ("ranks", "actions", "keys", "cause"),
    [
        ("T 9 6 8", "look-hole look-hole", {}, "no card that you have not seen"),
        ("T 9 6", "look-hole", {"hole_card": "none"}, "no card that you have not seen"),
        ("T 9 6 8 5 4", "burn look-next", {}, "already seen"),
        ("T A 6 8", "swap", {}, "a move to choose"),
        ("T 9 T 8", "stand champagne", {}, "a move to choose"),
    ],
)
def test_a_trick_that_cannot_be_used(ranks, actions, keys, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        acted(ranks, actions, **keys)
