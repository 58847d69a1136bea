import time

import pytest

from game.analysis.analyst import SOLVER_VERSION, Analyst
from game.odds import house_edge
from game.rules import make_rules
from game.store import Store
from tests.rules.dealing import ROWS

TABLES = [
    {"decks": 1, "resplit_aces": True, "hit_split_aces": True},
    {"decks": 1, "shoe": "A=8 5=0", "pays": ROWS, "ties": "dealer", "dealer_hits_soft_17": True},
    {"decks": 1, "hole_card": "none", "original_bets_only": True, "early_surrender": "any", "charlie": 5},
    {"card_values": "pips", "shuffle": "every-card", "max_cards": 5, "max_hands": 2},
]
# If these change, raise SOLVER_VERSION and add its row. A version's row is never edited.
EDGES = {2: [-0.372443318, -197.763012144, -2.167068405, 6.795517554]}


def test_the_solver_s_figures_change_only_with_its_version():
    edges = [house_edge(make_rules(keys)).optimal_percent for keys in TABLES]
    assert edges == pytest.approx(EDGES[SOLVER_VERSION], abs=1e-8)


def test_an_edge_saved_by_another_solver_is_dropped(pool):
    store, rules = Store(), make_rules(TABLES[0])
    analyst = Analyst(store, pool.analysis)
    while (edge := analyst.edge_percent(rules)) is None:
        time.sleep(0.005)
    (key,) = store.get("edges")
    assert Analyst(store, pool.analysis).edge_percent(rules) == edge
    table = key.split(":")[1]
    store.put("edges", {table: 99.0, f"{SOLVER_VERSION - 1}:{table}": 99.0})
    analyst = Analyst(store, pool.analysis)
    while analyst.edge_percent(rules) is None:
        time.sleep(0.005)
    assert store.get("edges") == {key: edge}
