"""`history`: saved rounds as `replay` input."""

import json
import time
from argparse import Namespace
from typing import Any

from game.cli import options
from game.rules import Bet
from game.rules.money import in_chips
from game.rules.position import Verdict
from game.store import SavedRound, Store
from game.store.rounds import pack_rules
from game.tables.catalogue import built_in


def run(args: Namespace) -> int:
    store = Store.read_only(options.data_dir(args))
    game = args.table if args.table in (None, *store.games()) else options.chosen_table(args)[0]
    for played in store.rounds(game, args.last):
        print(json.dumps(_line(played)))
    return 0


def _line(played: SavedRound) -> dict[str, Any]:
    rules, bets, bankroll, cards, actions = played.record
    as_built = built_in().get(played.game) == rules
    return {
        "id": played.id,
        "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(played.time)),
        "game": played.game,
        # Any other table is spelled out, as its file may have changed or gone since.
        **({"table": played.game} if as_built else {"rules": json.loads(pack_rules(rules))}),
        "bankroll": in_chips(bankroll),
        "bets": [_bet(bet) for bet in bets],
        "cards": " ".join(cards),
        "actions": actions,
        "verdicts": [_verdict(verdict) for verdict in played.verdicts],
        "expect": {"net": in_chips(played.net), "bankroll": in_chips(bankroll + played.net)},
    }


def _bet(bet: Bet) -> int | dict[str, int]:
    return bet._asdict() if bet.pairs or bet.poker else bet.main


def _verdict(verdict: Verdict) -> dict[str, Any]:
    return {"best": verdict.best, "sound": verdict.good, "cost": in_chips(verdict.loss)}
