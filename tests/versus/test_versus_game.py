import json
import random

import pytest

from game.analysis.coach import Coach
from game.analysis.leaks import Leaks
from game.cli import main
from game.modes.saved import SET_ASIDE
from game.modes.versus import Versus
from game.odds import advise
from game.rules import CHIP, Move, parse_cards
from game.rules.versus.match import MIN_BET, ROUNDS, Seat
from game.store import Store

COACH = Coach()


def new_match(store, *rivals, seed=3):
    return Versus("versus", [Seat(rival) for rival in rivals], store, COACH, random.Random(seed))


def step(game):
    """A person bets the least, and stands."""
    if game.round and game.round.result:
        game.close_round()
    elif game.round:
        game.play(game.rival_move() if game.rival else Move.STAND)
    elif game.turn is None:
        game.deal(game.match.bets)
    else:
        game.bet(game.rival_bet() if game.rival else MIN_BET)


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
    assert 3000 + sum(nets) == sum(player.purse for player in steady.match.players) / CHIP


def test_a_reopened_round_still_knows_whose_chips_are_whose():
    game = new_match(store := Store(), "", "")
    game.match.players[0].purse = MIN_BET * CHIP
    game.shoe.stack(parse_cards("6S 6H 5D 5C 5H TS"))
    for _step in range(3):
        step(game)
    assert Move.DOUBLE not in Versus.load("versus", store, COACH).round.legal_moves
    step(game)
    assert Versus.load("versus", store, COACH).choices[0].verdict() == game.choices[0].verdict()


def test_luck_and_skill_are_each_players_own_and_no_leak_of_the_owners():
    game = new_match(store := Store(), "", "", "")
    game.shoe.stack(parse_cards("6S TH TD 7D 5C KH KD TS"))
    for _step in range(4):
        step(game)
    values = advise(game.position).values
    step(game)  # stands on 11
    step(game)
    game.take_aid()
    step(game)
    step(game)
    careless, good, hinted = game.match.players
    cost = round((values[Move.DOUBLE] - values[Move.STAND]) * MIN_BET * CHIP)
    assert [(each.skill, each.mistakes) for each in game.match.players] == [(0, cost), (1, 0), (0, 0)]
    assert (careless.luck(0.5), good.luck(0.5), hinted.luck(0.5)) == (-1000 + 5 + cost, 1005, 1005)
    leaks = Leaks(store)
    list(leaks.catch_up())
    assert (store.last_round_id(), leaks.ranked()) == (1, [])


@pytest.mark.parametrize(
    "damage", [{"seats": [["yeti", ""], ["", ""]]}, {"players": []}, {"bets": [[1, 50]]}, {"played": 40}]
)
def test_a_damaged_match_is_set_aside(damage):
    saved = new_match(store := Store(), "", "").as_dict()
    store.put("game:versus", saved | {"match": saved["match"] | damage})
    assert Versus.load("versus", store, COACH) is None
    assert len(store.get(SET_ASIDE)) == 1
