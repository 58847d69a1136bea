import json
import random
import shutil
from contextlib import closing

import pytest

from game.analysis.coach import Coach
from game.analysis.leaks import Leaks
from game.cli import main
from game.modes.saved import SET_ASIDE
from game.modes.versus import Versus
from game.rules import CHIP, Move, parse_cards
from game.rules.versus.match import MIN_BET, ROUNDS, Seat
from game.store import Store, database
from tests.store.playing import FIXTURES

COACH = Coach()


def new_match(store, *rivals, seed=3):
    return Versus("versus", [Seat(rival) for rival in rivals], store, COACH, random.Random(seed))


def step(game):
    """A person bets the least, and stands."""
    if game.round and game.round.result:
        game.close_round()
    elif game.picking:
        game.pick(game.rival_pick() if game.rival else game.round.on_offer[0])
    elif game.round:
        game.play(game.rival_move() if game.rival else Move.STAND)
    elif game.turn is None:
        game.deal(game.match.bets)
    else:
        game.bet(game.rival_bet() if game.rival else game.match.bet_choices(game.turn)[0])


@pytest.mark.usefixtures("_fresh_odds")
def test_a_match_that_is_reopened_at_every_step_goes_the_same_way_and_replays(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda number, handler: None)  # a command sets its own
    store = Store.open(tmp_path)
    steady, reopened = new_match(Store(), "walrus", "", "mouse"), new_match(store, "walrus", "", "mouse")
    while not steady.ending:
        step(steady)
        step(reopened)
        reopened = Versus.load("versus", store, COACH)
        assert (reopened.match.as_dict(), reopened.turn) == (steady.match.as_dict(), steady.turn)
    assert steady.match.played == ROUNDS
    store.close()

    assert main(["history", "--data-dir", str(tmp_path)]) == 0
    (tmp_path / "rounds.jsonl").write_text(capsys.readouterr().out)
    assert main(["replay", str(tmp_path / "rounds.jsonl"), "--data-dir", str(tmp_path)]) == 0
    nets = [json.loads(line)["net"] for line in capsys.readouterr().out.splitlines()]
    assert len(nets) == ROUNDS
    assert 3000 + sum(nets) == sum(player.purse - player.bonuses for player in steady.match.players) / CHIP
    assert main(["history", "--csv", "--data-dir", str(tmp_path)]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 1 + steady.tally.moves


def test_a_reopened_round_still_knows_whose_chips_are_whose():
    game = new_match(store := Store(), "", "")
    game.match.players[0].purse = MIN_BET * CHIP
    game.shoe.stack(parse_cards("6S 6H 5D 5C 5H TS"))
    for _step in range(5):
        step(game)
    assert Move.DOUBLE not in Versus.load("versus", store, COACH).round.legal_moves
    step(game)
    assert Versus.load("versus", store, COACH).choices[0].verdict() == game.choices[0].verdict()


@pytest.mark.usefixtures("_fresh_odds")
def test_skill_and_the_bonus_are_each_players_own_and_no_leak_of_the_owners():
    game = new_match(store := Store(), "", "", "")
    game.shoe.stack(parse_cards("6S TH TD 7D 5C KH KD TS 2C 2D 2H 2S"))
    for _step in range(9):  # The first stands on 11.
        step(game)
    game.take_aid()
    step(game)
    step(game)
    assert [(each.skill, each.bonuses) for each in game.match.players] == [(0, 0), (1, 50 * CHIP), (0, 0)]
    leaks = Leaks(store)
    list(leaks.catch_up())
    assert (store.last_round_id(), leaks.ranked()) == (1, [])


def test_what_a_rich_shoe_gives_is_no_luck():
    def luck(seen):
        game = new_match(Store(), "", "")
        for card in seen:
            game.shoe.cards.remove(card)
        game.shoe.discard(seen)
        game.shoe.stack(parse_cards("TS TH AD 8C 8D KS"))  # The dealer has a blackjack.
        while not game.match.played:
            step(game)
        return game.match.players[0].luck, game.odds.result().with_row

    (fresh_luck, fresh), (rich_luck, rich) = luck([]), luck(parse_cards("2S 3S 4S 5S 2H 3H 4H 5H " * 5))
    assert rich > fresh + 0.02
    assert rich_luck == pytest.approx(fresh_luck - (rich - fresh) * 50 * CHIP, abs=1)


@pytest.mark.usefixtures("_fresh_odds")
def test_a_match_that_the_release_saved_goes_on_with_its_twelve_rounds_and_gains_the_draft(tmp_path):
    shutil.copy(FIXTURES / "save-format-2-desktop.sqlite3", tmp_path / database.NAME)
    with closing(Store.open(tmp_path)) as store:
        game = Versus.load("versus", store, COACH)
        assert (game.round.row, game.match.rounds) == ([], 12)
        played = game.match.played
        while not game.ending:
            step(game)
            game = Versus.load("versus", store, COACH)
    # The history is written on a thread, so the last round is sure to be in it only once the store is closed.
    drafts = [bool(each.record.draft) for each in Store.read_only(tmp_path).rounds("versus")]
    assert drafts[played:] == [False] + [True] * (12 - played - 1)


def test_either_seat_may_open_and_the_loser_bets_last_in_a_rematch():
    assert {new_match(Store(), "", "", seed=seed).turn for seed in range(8)} == {0, 1}
    ended, rematch = new_match(Store(), "", ""), new_match(Store(), "", "")
    ended.match.played, ended.match.players[1].purse, ended.match.players[1].wins = ROUNDS, 5000 * CHIP, 2
    rematch.follow(ended)
    assert (rematch.match.betting_order, rematch.match.wins) == ([1, 0], [0, 3])


@pytest.mark.parametrize(
    ("draft", "why"),
    [
        ({"order": [0, 0], "picks": [0, 1]}, "each spot once"),
        ({"order": [0, 1], "picks": [0]}, "picks ran out"),
        ({"order": [0, 1], "picks": [0, 7]}, "no card to pick at place 7"),
        ({"picks": [0, 1]}, "order is missing"),
        ({"order": "01"}, "a list of whole numbers"),
    ],
)
def test_replay_names_what_is_wrong_with_a_draft(tmp_path, capsys, monkeypatch, draft, why):
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    line = {"rules": {"insurance": False}, "bets": [50, 50], "cards": "TS TH 9D 7C KD 9S 2C 3C 4C"}
    (tmp_path / "round.jsonl").write_text(json.dumps(line | {"draft": draft}))
    assert main(["replay", str(tmp_path / "round.jsonl"), "--data-dir", str(tmp_path)]) == 1
    assert why in capsys.readouterr().err


@pytest.mark.parametrize(
    "damage", [{"seats": [["yeti", ""], ["", ""]]}, {"players": []}, {"bets": [[0, 5000]]}, {"played": 40}]
)
def test_a_damaged_match_is_set_aside(damage):
    saved = new_match(store := Store(), "", "").as_dict()
    store.put("game:versus", saved | {"match": saved["match"] | damage})
    assert Versus.load("versus", store, COACH) is None
    assert len(store.get(SET_ASIDE)) == 1
