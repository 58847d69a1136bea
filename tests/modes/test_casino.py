from dataclasses import replace

from game.modes.casino import Casino
from game.rules import CHIP, Bet, Rules, parse_cards
from game.rules.table import Ending
from game.store import Store
from game.tables.catalogue import find_table, vary
from tests.store.playing import FirstMoveCoach, finish, open_a_round, play, sit


def test_each_table_has_its_own_bankroll():
    store = Store()
    played = play(sit(store), 9)
    assert sit(store).bankroll == played.bankroll != 1000 * CHIP == sit(store, "downtown").bankroll


def test_going_broke_starts_a_new_bankroll_and_keeps_the_history():
    store, rules = Store(), Rules(bankroll=5)
    game = sit(store, rules=rules)
    game.shoe.stack(parse_cards("5S KH 6D AC"))
    assert play(game, 1).ending is Ending.BROKE
    assert Casino.resume("strip", store, FirstMoveCoach(), None) is None
    assert (sit(store, rules=rules).bankroll, store.last_round_id()) == (5 * CHIP, 1)


def test_editing_a_table_changes_the_next_round_and_not_the_open_one(tmp_path):
    store, file = Store(), tmp_path / "mine.toml"
    file.write_text("decks = 2")
    key, rules = vary(*find_table(str(file), None), {"max-bet": "50"})
    game = open_a_round(sit(store, key, rules))
    file.write_text("decks = 1\nhole_card = 'none'")
    again = Casino.resume(key, store, FirstMoveCoach(), None)
    assert (again.round.rules, again.shoe.cards) == (rules, game.shoe.cards)
    finish(again)
    again.deal([Bet(5)])
    assert (again.round.rules.decks, again.round.rules.max_bet, again.shoe.size) == (1, 50, 52)


def test_a_game_whose_table_has_gone_resumes_on_its_saved_rules(tmp_path):
    store, rules = Store(), Rules(name="Gone", decks=3)
    play(sit(store, "own:gone", rules), 1)
    assert Casino.resume("own:gone", store, FirstMoveCoach(), tmp_path).rules == rules
    assert Casino.resume("never", store, FirstMoveCoach(), tmp_path) is None


def test_a_minimum_raised_past_the_bankroll_ends_the_game_once():
    store = Store()
    play(sit(store), 1)
    raised = replace(Rules(), min_bet=5000, max_bet=5000, bankroll=50_000)
    assert [sit(store, rules=raised).ending for _ in range(2)] == [Ending.BROKE, None]
