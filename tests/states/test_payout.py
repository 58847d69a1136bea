"""What is shown from the end of one round to the next bet."""

from concurrent.futures import Future

import pytest

from game.rules import parse_cards
from game.rules.side_bets import Combo, pay_table
from game.states import Betting, Payout, PlayerTurn
from game.store import Store
from tests.modes.damage import released, store_of

WIN = "TS 9H KD 8C"


def listen(game):
    heard = []
    game.stage.audio.play = lambda name, pan: heard.append(name)
    return heard


def count(game):
    texts = game.texts
    return texts[texts.index("Running count") - 1], texts[texts.index("True count") - 1]


def test_a_payout_is_not_shown_until_it_is_saved(window):
    game, slow = window(table="strip", cards=WIN), Future()
    game.play("space")
    game.tap("s")
    game.game.store.commit = lambda: slow
    game.until(lambda: game.game.round is None)
    heard = listen(game)
    game.wait(3)
    assert heard == [] and not {"You win 5", "+5"} & set(game.texts)
    slow.set_result(None)
    game.frame()
    assert "win" in heard and {"You win 5", "+5"} <= set(game.texts)


@pytest.mark.parametrize(
    ("cards", "sound", "banner"),
    [
        ("TS 9H TS 8C", "jackpot", "Jackpot"),  # a perfect pair, the least that counts
        ("TS 9H TC 8C", "win", None),
        ("AS 9H KD 8C", "blackjack", "Blackjack"),
        ("TS 9H 7D TC", "lose", None),
    ],
)
def test_a_result_is_celebrated_in_proportion(window, cards, sound, banner):
    game = window(table="strip", cards=cards)
    heard, effects = listen(game), game.context.effects
    game.click("1 pairs", "deal")
    game.until(lambda: game.game.round is None or game.tap("s"))
    assert set(heard) & {"jackpot", "blackjack", "win", "lose", "push"} == {sound}
    assert (effects.banner and effects.banner.title) == banner
    assert bool(effects.particles) == (sound != "lose")


def test_a_jackpot_follows_the_pays_of_the_tables_own_shoe(window):
    game = window(table="single-deck", rules={"side_bets": True}, cards="TS 9H TC 8C")
    heard, rules = listen(game), game.game.rules
    game.click("1 pairs", "deal")
    game.until(lambda: game.game.round is None or game.tap("s"))
    assert pay_table(rules)[Combo.COLOURED_PAIR] == 25 and "jackpot" in heard


def test_a_push_has_its_own_sound_and_hurrying_ends_with_the_round(window):
    game = window(table="strip", cards="TS 9H 9D TC")
    heard = listen(game)
    game.play("space")
    game.press("s", "x")
    assert game.context.hurried
    game.settle()
    assert "push" in heard and "lose" not in heard and not game.context.hurried


def near_the_cut_card(window):
    store = Store()
    store.put("settings", {"count": True})
    game = window(table="downtown", store=store)
    shoe = game.game.shoe
    shoe.cards.sort(key=lambda card: card[0] not in "23456")  # the low cards go first
    shoe.discard(shoe.cards.pop(0) for _ in range(76))
    shoe.stack(parse_cards(WIN))
    game.game.save()
    return window(table="downtown", store=store), store


@pytest.mark.parametrize("quits", [False, True])
def test_the_count_is_0_before_the_bet_that_follows_the_cut_card(window, quits):
    game, store = near_the_cut_card(window)
    assert count(game)[0].startswith("+")
    game.play("space")
    game.tap("s")
    game.until(lambda: game.game.round is None)
    assert isinstance(game.state, Payout) and count(game)[0].startswith("+")
    if quits:
        game = window(store=store)
        game.click("continue")
    game.settle()
    assert_the_bet_is_on_a_fresh_shoe(game)


def test_a_released_game_that_stopped_just_before_its_shuffle(window):
    saved = released("tour-hand")["game:own:back-room"]
    cards = sorted(f"{saved['shoe']['cards']} {saved['shoe']['discards']}".split())
    saved["shoe"] |= {"discards": " ".join(cards[:80]), "cards": " ".join(cards[80:])}
    game = window(store=store_of({"game:strip": saved, "settings": {"count": True}}))
    game.click("continue")
    assert_the_bet_is_on_a_fresh_shoe(game)


def assert_the_bet_is_on_a_fresh_shoe(game):
    assert isinstance(game.state, Betting) and count(game) == ("0", "0.0")
    order, heard = game.game.shoe.cards[::-1], listen(game)
    assert len(order) == game.game.shoe.size
    game.wait(0.7)
    game.tap("space")
    assert game.game.round.cards[:4] == order[:4]
    game.wait(0.5)
    assert "shuffle" not in heard


def test_the_streak_of_practice_drops_as_the_mistake_is_shown(window):
    game = window()
    game.click("practice", "sit", "start")
    keys = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}

    def streak():
        texts = [text.upper() for text in game.texts]
        return texts[texts.index("IN A ROW") + 1]

    def advice():
        game.until(lambda: isinstance(game.state, PlayerTurn) and game.state.asking)
        game.wait(0.7)
        return game.game.advice.result()

    game.tap(keys[advice().best])
    values = advice().values
    assert streak() == "1"
    game.tap(keys[min(values, key=values.get)])
    assert "chart says" in " ".join(game.texts) and streak() == "0"


def test_a_soft_hand_shows_one_total_once_the_dealer_plays(window):
    game = window(table="strip", cards="AS 6H 9D 6C 5S")
    game.play("space")
    (hand,) = game.context.tableau.hands
    assert hand.label == "10 / 20"
    game.tap("s")
    game.until(lambda: game.context.tableau.dealer.total == 12)
    assert hand.label == "20" and not hand.outcome
