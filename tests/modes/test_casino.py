from dataclasses import replace

import pytest

from game.modes.casino import Casino
from game.rules import CHIP, Bet, Move, Rules, parse_cards
from game.rules.table_rules import Ending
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


@pytest.mark.parametrize(
    "change", [{"goal": 2000}, {"min_bet": 60_000, "max_bet": 60_000, "bankroll": 10**6}]
)
@pytest.mark.parametrize("mid_round", [False, True])
def test_a_changed_file_ends_no_game_without_the_players_word(change, mid_round):
    store, changed = Store(), replace(Rules(), **change)
    rich = sit(store)
    rich.bankroll = 50_000 * CHIP
    open_a_round(rich) if mid_round else rich.save()
    game = sit(store, rules=changed)
    if mid_round:
        assert not game.ended_by_new_rules
        finish(game)
    assert (game.ending, game.ended_by_new_rules, game.rules) == (None, True, Rules())
    game.keep_old_rules()
    assert play(game, 2).ending is None
    assert sit(store).bankroll == game.bankroll > 49_000 * CHIP
    sit(store, rules=changed).start_again()
    fresh = sit(store, rules=changed)
    assert (fresh.bankroll, fresh.rules, fresh.ended_by_new_rules) == (
        changed.bankroll * CHIP,
        changed,
        False,
    )


def test_a_due_shuffle_is_made_and_saved_before_any_bet():
    store, rules = Store(), Rules(decks=1)
    game, shuffled_after = sit(store, rules=rules), []
    for number in range(1, 30):
        order = list(game.shoe.cards)
        game.deal([Bet(5)])
        assert game.round.cards[:4] == order[:-5:-1]
        finish(game)
        game = sit(store, rules=rules)
        assert not game.needs_shuffle
        shuffled_after += [number] * game.just_shuffled
    assert len(shuffled_after) >= 2


def test_a_game_that_its_own_rules_would_end_can_be_started_again():
    store = Store()
    game = sit(store)
    game.bankroll = CHIP
    game.save()
    assert sit(store).ended_by_new_rules


def test_the_tally_of_a_win_a_push_and_a_loss():
    game = sit(Store())
    game.shoe.stack(parse_cards("TS 9H KD 8C  TS 9H 9D TC  TS TH 8D KC"))
    for bet in 10, 20, 30:
        game.deal([Bet(bet)])
        game.play(Move.STAND)
        game.close_round()
    tally = game.tally
    assert (tally.rounds, tally.won, tally.best_win, tally.peak) == (3, 1, 10 * CHIP, 1010 * CHIP)
