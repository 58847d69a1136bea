"""`history`: saved rounds as `replay` input, or their decisions as CSV."""

import json
import sys
from argparse import Namespace
from typing import Any

from game.analysis.decisions import has_mistake, take_of
from game.cli import options
from game.cli.inputs.system import with_system
from game.cli.outputs.history_csv import utc, write_csv
from game.cli.outputs.json_output import exact_json
from game.rules import Bet, RulesError
from game.rules.advice import Verdict
from game.rules.errors import quote
from game.rules.money import in_chips
from game.settings import Settings
from game.store import SavedRound, Store
from game.store.rounds import pack_rules
from game.tables.catalogue import built_in, former_keys


def run(args: Namespace) -> int:
    options.refuse_with(args, "json", "csv")
    options.refuse_without(args, "csv", "count")
    store = Store.read_only(options.data_dir(args))
    game = args.table if args.table in (None, *store.games()) else _key(args, store)
    rounds = (played for played in store.rounds(game, args.last) if not args.mistakes or has_mistake(played))
    if args.csv:
        count = with_system(args, Settings.load(store)).chosen_count
        write_csv(rounds, count, mistakes_only=bool(args.mistakes))
    else:
        for played in rounds:
            print(exact_json(_line(played)))
    if store.history_notice:
        print(store.history_notice, file=sys.stderr)
    return 0


def _key(args: Namespace, store: Store) -> str:
    """Find the game's key that `--table` names, even if the table's file is gone or broken."""
    try:
        return options.chosen_table(args)[0]
    except RulesError:
        latest = (played for game in store.games() for played in store.rounds(game, 1))
        names = {played.game: played.record.rules.name for played in latest if "?" not in played.game}
        keys = former_keys(args.table, names, options.data_dir(args))
        if not keys:
            raise
    if len(keys) > 1:
        raise RulesError("{name} could be any of {keys}", name=quote(args.table), keys=", ".join(keys))
    return keys[0]


def _line(played: SavedRound) -> dict[str, Any]:
    rules, bets, bankroll, cards, actions, terms, draft = played.record
    expect = {"net": in_chips(played.net), "bankroll": in_chips(bankroll + played.net)}
    take = take_of(played)
    as_built = built_in().get(played.game) == rules
    return {
        "id": played.id,
        "time": utc(played.time),
        "game": played.game,
        # Any other table is spelled out, as its file may have changed or gone since.
        **({"table": played.game} if as_built else {"rules": json.loads(pack_rules(rules))}),
        **({"terms": terms.as_dict()} if terms else {}),
        "bankroll": in_chips(bankroll),
        "bets": [_bet(bet) for bet in bets],
        "cards": " ".join(cards),
        **({"draft": draft.as_dict()} if draft else {}),
        "actions": actions,
        "verdicts": [_verdict(verdict) for verdict in played.verdicts],
        "expect": expect if take is None else expect | {"take": take},
    }


def _bet(bet: Bet) -> int | dict[str, int]:
    return bet._asdict() if bet.pairs or bet.poker else bet.main


def _verdict(verdict: Verdict) -> dict[str, Any]:
    return {"best": verdict.best, "sound": verdict.good, "cost": in_chips(verdict.loss)}
