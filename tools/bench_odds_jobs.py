"""What `tools.bench_odds` times. Each job prints its figures as JSON, for the `game` that is on the path.

The jobs also run against older checkouts, so they import late and leave out what a checkout lacks.
"""

import importlib
import importlib.util
import json
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

_REFERENCE = Path(__file__).parent.parent / "tests" / "reference"
_ROUNDS = 2000
_TEN_ROWS = [
    {"each": "7", "adds": 1},
    {"each": "A", "times": 1.25},
    {"cards": "5+", "total": 21, "times": 3},
    {"holds": "6 7 8", "adds": 2},
    {"lacks": "T", "adds": 0.5},
    {"soft": True, "times": 1.5},
    {"doubled": True, "adds": 1},
    {"split": True, "adds": 0.5},
    {"blackjack": True, "times": 2},
    {"dealer": "bust", "total": "12-16", "times": 2},
]


def _milliseconds(job: Callable[[], object]) -> float:
    started = time.process_time()
    job()
    return 1000 * (time.process_time() - started)


def time_edge(name: str, keys: dict[str, object]) -> dict[str, float]:
    from game.odds import house_edge
    from game.rules import Rules, make_rules

    if not all(hasattr(Rules, key) for key in keys):
        return {}
    return {f"house_edge, cold, {name} (ms)": _milliseconds(partial(house_edge, make_rules(keys)))}


def time_indices(name: str, keys: dict[str, object]) -> dict[str, float]:
    import game

    if not Path(game.__path__[0], "odds", "indices.py").exists():
        return {}
    from game.analysis.counts import find_count
    from game.odds.indices import indices_of
    from game.rules import make_rules

    return {f"indices, cold, {name} (ms)": _milliseconds(partial(indices_of, make_rules(keys), find_count()))}


def time_positions() -> dict[str, float]:
    from game.odds import advise
    from game.odds.setup import set_up
    from game.rules import Rules, make_rules

    cases = map(json.loads, (_REFERENCE / "odds.jsonl").read_text().splitlines())
    cards = "A23456789T"
    groups = {
        "the reference positions": [
            set_up(make_rules(c["rules"]), c["player"], c["up"], c["removed"]) for c in cases
        ],
        "every deal at strip": [
            set_up(Rules(), a + b, up) for a in cards for b in cards if a <= b for up in cards
        ],
    }
    figures = {}
    for name, positions in groups.items():
        for position in positions:
            advise(position)
        times = [_milliseconds(partial(advise, position)) for position in positions]
        figures[f"advise, warm, {name}, median (ms)"] = statistics.median(times)
        figures[f"advise, warm, {name}, worst (ms)"] = max(times)
    return figures


def time_table(key: str) -> dict[str, float]:
    """Time a built-in table's edge, and then the advice for each choice of some rounds of best play."""
    from game.odds import advise, house_edge
    from game.rules import CHIP, Bet, Position, Round, Shoe
    from game.tables.catalogue import built_in

    if not (rules := built_in().get(key)):
        return {}
    edge, times = _milliseconds(partial(house_edge, rules)), []
    shoe = Shoe(rules, random.Random(1))
    for _ in range(_ROUNDS):
        played = Round(rules, [Bet(10)] * rules.least_bets, 1000 * CHIP, shoe)
        while not played.result:
            started = time.process_time()
            advice = advise(Position.of(played, shoe))
            times.append(1000 * (time.process_time() - started))
            played.play(advice.best)
        shoe.discard(played.cards)
        if shoe.needs_shuffle:
            shoe.shuffle()
    return {
        f"house_edge, cold, {key} (ms)": edge,
        f"advise, in play at {key}, median (ms)": statistics.median(times),
        f"advise, in play at {key}, 99th percentile (ms)": statistics.quantiles(times, n=100)[-1],
    }


def _play_blackjack21() -> None:
    """Its simplest loop: hit below 17, with no chart and no payout."""
    from blackjack21 import DEFAULT_SUITS, Deck, Table, shoe_reset_hook

    deck = Deck(DEFAULT_SUITS, count=6)
    table = Table([("bot", 10)], deck, on_round_reset=shoe_reset_hook(deck))
    for _ in range(_ROUNDS):
        table.start_game()
        while hand := table.current_hand:
            (table.hit if hand.total < 17 else table.stand)()


def time_simulation() -> dict[str, float]:
    import game
    from game.odds import basic_chart
    from game.rules import Rules

    folder = next(Path(game.__path__[0]).glob("*/simulation.py")).parent.name
    play_rounds = importlib.import_module(f"game.{folder}.simulation").play_rounds
    jobs: dict[str, Callable[[], object]] = {
        "simulate at strip": partial(play_rounds, Rules(), "basic", basic_chart(Rules()), 1, range(_ROUNDS))
    }
    if importlib.util.find_spec("blackjack21"):
        jobs["blackjack21"] = _play_blackjack21
    quickest = {name: min(_milliseconds(job) for _ in range(20)) for name, job in jobs.items()}
    return {f"{name} (1,000 rounds a second)": _ROUNDS / taken for name, taken in quickest.items()}


JOBS: dict[str, Callable[[], dict[str, float]]] = {
    "strip": partial(time_edge, "strip", {}),
    "pays": partial(time_edge, "one deck with ten rows of pays", {"decks": 1, "pays": _TEN_ROWS}),
    "face-up": partial(time_edge, "face up with splits", {"hole_card": "face-up"}),
    "indices": partial(time_indices, "strip", {}),
    "indices-face-up": partial(time_indices, "face up with splits", {"hole_card": "face-up"}),
    "positions": time_positions,
    **{key: partial(time_table, key) for key in ("seville", "on-the-house", "switchback")},
    "simulation": time_simulation,
}

if __name__ == "__main__":
    print(json.dumps(JOBS[sys.argv[1]]()))
