"""`edge`: what a table keeps of each bet."""

import json
from argparse import Namespace

from game.cli.options import chosen_table, removed_ranks
from game.heap import keep_spare_memory
from game.odds import house_edge
from game.rules.side_bets import side_bet_edge
from game.words import _, percent
from game.words.rule_names import rules_text, side_bet_title


def run(args: Namespace) -> int:
    keep_spare_memory()
    rules, removed = chosen_table(args)[1], removed_ranks(args)
    edge = house_edge(rules, removed)
    side_bets = ("pairs", "poker") if rules.side_bets and not removed else ()  # they depend on the suits
    sides = {bet: float(100 * side_bet_edge(bet, rules)) for bet in side_bets}
    if args.json:
        figures = edge._asdict() | {f"{bet}_percent": figure for bet, figure in sides.items()}
        print(
            json.dumps(figures | {"includes_cut_card": False, "rules": rules.as_dict(), "removed": removed})
        )
        return 0
    lines = {
        _("Best play for the exact cards"): edge.optimal_percent,
        _("Playing by the chart"): edge.basic_percent,
    }
    print(_("House edge at {table}, off the top of a fresh shoe").format(table=rules.name))
    print(rules_text(rules))
    if removed:
        print(_("Removed from the shoe: {cards}").format(cards=" ".join(removed)))
    for label, figure in (lines | {side_bet_title(bet): figure for bet, figure in sides.items()}).items():
        print(f"{percent(figure / 100, 4):>11}  {label}")
    if rules.switch:
        print(_("The edge is a share of each of the two bets."))
    if edge.optimal_percent < 0:
        print(_("A negative edge favours the player."))
    if rules.shuffle == "cut-card":
        print(_("This leaves out the cut card's effect, which adds a little to the house's edge."))
        print(_("The command `simulate` deals to the cut card, and includes it."))
    return 0
