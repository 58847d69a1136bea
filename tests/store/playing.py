"""Real games for the tests of saving, with a coach that answers at once."""

import json
import random
import subprocess
import sys
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

from game.analysis.coach import Coach
from game.modes.casino import Casino
from game.rules import Bet, Rules
from game.rules.advice import Advice
from game.store import Store

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
MAIN = [sys.executable, str(ROOT / "main.py")]
STRIP = Rules()


class FirstMoveCoach(Coach):
    """Each move is worth a tenth of a bet less than the one before it."""

    def advise(self, position):
        values = {move: -index / 10 for index, move in enumerate(position.moves)}
        advice = Future()
        advice.set_result(Advice(values, position.moves[0], 0.0, 0.0))
        return advice


def sit(store, key="strip", rules=STRIP, seed=1):
    return Casino.sit(key, rules, store, FirstMoveCoach(), random.Random(seed))


def finish(game, rng=None):
    rng = rng or random.Random(1)
    while not game.round.result:
        game.play(rng.choice(game.round.legal_moves))
    game.close_round()


def play(game, rounds, bets=(Bet(5),)):  # noqa: B008
    rng = random.Random(rounds)
    for _ in range(rounds):
        game.deal(bets)
        finish(game, rng)
    game.saved.result()
    return game


def open_a_round(game):
    game.deal([Bet(5)])
    while game.round.result:
        game.close_round()
        game.deal([Bet(5)])
    game.saved.result()
    return game


def save_rounds(folder, rounds):
    """One sitting, from start to a clean exit."""
    with closing(Store.open(folder)) as store:
        return play(sit(store), rounds)


def saved_state(game):
    return json.loads(json.dumps(game.as_dict()))


def run_program(*args, typed="", **options):
    command = [*MAIN, *map(str, args), "--lang", "en"]
    data = typed if isinstance(typed, bytes) else typed.encode()
    return subprocess.run(command, input=data, capture_output=True, timeout=60, **options)
