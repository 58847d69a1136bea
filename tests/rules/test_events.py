"""Each event of a round, with every figure that it carries."""

from fractions import Fraction

import pytest

from game.rules import CHIP, Bet, IllegalMoveError, Move, Outcome, Rules, Stack, make_rules
from game.rules import events as e
from game.rules.events import DEALER
from game.rules.side_bets import Combo
from game.rules.tricks import Trick, TrickRound
from tests.rules.dealing import deal, spades


def told(played, *kinds):
    return [event for event in played.events if isinstance(event, kinds)]


def test_a_split_a_double_and_a_bust_from_the_deal_to_the_settlement():
    assert deal("8 6 8 A A T 5 T", "split", "double", "hit").events == [
        e.CardDealt(0, "8S", 8, False),
        e.CardDealt(DEALER, "6S", 6, False),
        e.CardDealt(0, "8S", 16, False),
        e.HoleDealt(),
        e.HandSplit(0, 8, False),
        e.CardDealt(0, "AS", 19, True),
        e.Doubled(0, 2000),
        e.CardDealt(0, "TS", 19, False),
        e.CardDealt(1, "5S", 13, False),
        e.CardDealt(1, "TS", 23, False),
        e.HandEnded(1, Outcome.BUST),
        e.DealerCalled(),
        e.HoleShown("AS", 17, True),
        e.DealerFinished(17, False, False),
        e.HandSettled(0, Outcome.WIN, 2000),
        e.HandSettled(1, Outcome.BUST, -1000),
        e.RoundSettled(1000, 101_000, None),
    ]


@pytest.mark.parametrize(("last", "total", "bust"), [("5", 21, False), ("6", 22, True)])
def test_the_dealer_busts_from_22(last, total, bust):
    played = deal(f"T T 9 6 {last}", "stand")
    assert told(played, e.Peeked, e.DealerFinished) == [e.Peeked(False), e.DealerFinished(total, False, bust)]


def test_a_blackjack_s_insurance_is_not_staked():
    played = deal("A T A K 9 K", bets=(10, 15))
    assert (played.even_money, played.premium) == (True, 500)
    played.play(Move.INSURE)
    assert (played.even_money, played.premium, played.free) == (False, 750, 975 * CHIP)
    played.play(Move.INSURE)
    assert told(played, e.Insured, e.Peeked, e.InsuranceSettled) == [
        *(e.Insured(0, 500, 0), e.Insured(1, 750, 750), e.Peeked(True)),
        *(e.InsuranceSettled(0, 1000), e.InsuranceSettled(1, 1500)),
    ]
    assert played.free == 967.5 * CHIP
    assert not deal("A A K 9", blackjack_pays="6:5").even_money


def test_side_bets_and_bonuses_say_what_paid():
    rows = [
        {"name": "Never", "cards": 9, "adds": 1},
        {"name": "Sevens", "each": "7", "adds": 1, "times": 1.5},
    ]
    played = deal("T 7 6 2 7 T T", "stand", "stand", bets=(Bet(10, 1), Bet(10, 2, 3)), pays=rows)
    assert told(played, e.SideBetHit, e.RowPaid, e.SideBetSettled) == [
        e.SideBetHit(1, "pairs", Combo.PERFECT_PAIR),
        e.SideBetHit(1, "poker", Combo.FLUSH),
        e.RowPaid(1, 1, "Sevens", 2, 2, Fraction(9, 4)),
        e.SideBetSettled(0, "pairs", None, -100),
        e.SideBetSettled(1, "pairs", Combo.PERFECT_PAIR, 5000),
        e.SideBetSettled(1, "poker", Combo.FLUSH, 1500),
    ]


def test_each_trick_tells_what_it_showed_or_changed():
    played = TrickRound(Rules(), [Bet(10)], 100 * CHIP, Stack(spades("A 9 5 8 2 3")))
    assert played.use(Trick.LOOK_HOLE) == [e.TrickUsed("look-hole"), e.HoleSeen("8S")]
    assert played.use(Trick.LOOK_NEXT) == [e.TrickUsed("look-next"), e.NextCardSeen("2S")]
    assert played.trick_refusal(Trick.LOOK_NEXT) == "You have already seen the next card."
    assert played.use(Trick.BURN) == [e.TrickUsed("burn"), e.CardBurned("2S"), e.NextCardSeen("3S")]
    assert played.use(Trick.SWAP)[1:] == [e.CardSwapped(0, "5S", 11, True), e.CardDealt(0, "3S", 14, True)]
    assert played.use(Trick.CHAMPAGNE) == [e.TrickUsed("champagne")]
    with pytest.raises(IllegalMoveError) as refused:
        played.use(Trick.LOOK_HOLE)
    assert str(refused.value) == "cannot 'look-hole': The dealer has no card that you have not seen."


def test_no_trick_is_used_while_insurance_is_asked():
    played = TrickRound(make_rules({}), [Bet(10)], 100 * CHIP, Stack(spades("T A 5 8")))
    assert played.trick_refusal(Trick.BURN) == "A trick is used when you have a move to choose."
