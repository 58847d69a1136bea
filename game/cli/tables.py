"""`tables`: lists the tables, or prints one as a file to copy and edit."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from urllib.parse import unquote

from game.cli import options
from game.rules import InputError, Rules
from game.rules.keys import KEYS
from game.rules.spelling import printable
from game.tables.catalogue import Table, list_tables
from game.words import N_, _, explain
from game.words.rule_names import rule_summary

_ABOUT = {
    "name": N_("Shown to the player"),
    "decks": N_("Decks in the shoe"),
    "shuffle": N_("When the cards are shuffled"),
    "penetration": N_("How much is dealt before the cut card"),
    "card_values": N_('What cards count; "pips" needs blackjack = "none"'),
    "hole_card": N_("The dealer's second card"),
    "dealer_hits_soft_17": N_("Dealer hits soft 17"),
    "blackjack": N_("Whose two-card 21 is a blackjack"),
    "blackjack_pays": N_("What a blackjack wins"),
    "dealer_blackjack_takes": N_("What the dealer's blackjack takes"),
    "double_on": N_("Which hard totals may be doubled"),
    "double_after_split": N_("Doubling after a split"),
    "max_hands": N_("Hands to a spot; 1 forbids splitting"),
    "resplit_aces": N_("Resplit aces"),
    "hit_split_aces": N_("Hit split aces"),
    "surrender": N_("Late surrender; needs a hole card"),
    "insurance": N_('Insurance; needs blackjack = "both", and no face-up hole card'),
    "charlie": N_("A hand of this many cards wins"),
    "max_cards": N_("A hand stands at this many cards"),
    "side_bets": N_("Perfect Pairs and 21+3"),
    "spots": N_("Betting spots"),
    "min_bet": N_("The lowest bet on a spot"),
    "max_bet": N_("The highest bet on a spot"),
    "bankroll": N_("Chips at the start"),
    "goal": N_("The bankroll that wins the game"),
    "shoe": N_("Cards of each rank in the shoe; other ranks have four for each deck"),
    "ties": N_("Who wins equal totals"),
    "original_bets_only": N_("A dealer's blackjack takes only the first bet; needs no hole card"),
    "early_surrender": N_("Up cards that allow surrender; needs no hole card"),
    "dealer_stands_on": N_("The total on which the dealer stops drawing"),
    "side_bet_pays": N_("Side bets pay by the number of decks, or always as in six"),
    "pays": N_("Extra payouts for winning hands"),
}


def run(args: Namespace) -> int:
    if args.name is not None:
        if args.table is not None:
            raise InputError("give either a table's name or --table, not both")
        args.table = args.name
    if args.table is not None or args.set:
        rules = options.chosen_table(args)[1]
        print(json.dumps(rules.as_dict()) if args.json else as_toml(rules))
    elif args.json:
        print(json.dumps([_as_json(table) for table in list_tables(options.data_dir(args))]))
    else:
        _list(options.data_dir(args))
    return 0


def as_toml(rules: Rules) -> str:
    lines = ["# " + _("Save a copy in the data folder's tables/, or play it with --table FILE.")]
    for key, value in rules.as_dict().items():
        lines += ["", f"# {_(_ABOUT[key])} ({explain(KEYS[key].allowed)})", *_toml_lines(key, value)]
    return "\n".join(lines)


def _toml_lines(key: str, value: object) -> list[str]:
    """Rows become sections, which take in every line after them: so `pays` is the last key."""
    if isinstance(value, list) and value:
        return ["\n\n".join("\n".join([f"[[{key}]]", *_toml_pairs(row)]) for row in value)]
    if isinstance(value, dict) and value:
        return [f"{key} = {{ {', '.join(_toml_pairs(value))} }}"]
    return _toml_pairs({key: value})


def _toml_pairs(values: dict[str, object]) -> list[str]:
    spelled = {key: json.dumps(value, ensure_ascii=False) for key, value in values.items()}
    return [f"{key} = {''.join(map(_escaped, text))}" for key, text in spelled.items()]


def _escaped(character: str) -> str:
    """So that a name survives an output encoding that lacks it."""
    fits = character.encode(sys.stdout.encoding or "utf-8", "ignore")
    return character if fits else f"\\U{ord(character):08X}"


def _as_json(table: Table) -> dict[str, object]:
    rules = table.rules.as_dict() if table.rules else None
    return {"table": table.key, "name": table.name, "rules": rules, "problem": table.problem or None}


def _list(folder: Path) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text  # which, unlike a string, is never read as markup

    console = Console(highlight=False)
    for table in list_tables(folder):
        typed = printable(unquote(table.key))
        console.print(Text.assemble((typed, "bold cyan"), "  ", (table.name, "bold")), soft_wrap=True)
        if table.rules:
            console.print(Padding.indent(Text("; ".join(rule_summary(table.rules))), 4))
        else:
            broken = "    " + _("Broken: {cause}").format(cause=explain(table.problem))
            console.print(Text(broken, "red"), soft_wrap=True)
    where = printable(str(folder / "tables"))
    print(_("Your own tables go in {folder}").format(folder=where), file=sys.stderr)
