"""Turns a table's keys into `Rules`: each value checked, and clashes settled or refused."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from game.rules import abbreviations, spelling
from game.rules.errors import Phrase, RulesError
from game.rules.pays_key import PAYS
from game.rules.readers import FLAG, NAME, Key, choice, whole
from game.rules.shoe import lasts_a_round
from game.rules.shoe_key import SHOE
from game.rules.table import Rules

MAX_CHIPS = 1_000_000_000
MIN_SHOE = 30


def _penetration(value: object) -> float | None:
    share = spelling.read_number(value)
    return float(share) if share is not None and Fraction(1, 4) <= share <= Fraction(9, 10) else None


def _ratio(value: object) -> Fraction | None:
    ratio = spelling.read_ratio(value)
    return ratio if ratio is not None and 1 <= ratio <= 10 and (ratio * 100).denominator == 1 else None


_RATIO = Key(_ratio, Phrase('a ratio from "1:1" to "10:1" that is exact in hundredths'))

KEYS = {
    "name": NAME,
    "decks": whole(1, 8),
    "shuffle": choice("cut-card", "every-round", "every-card"),
    "penetration": Key(_penetration, Phrase("a share from 0.25 to 0.9")),
    "card_values": choice("standard", "pips"),
    "hole_card": choice("face-down", "face-up", "none"),
    "dealer_hits_soft_17": FLAG,
    "blackjack": choice("both", "player", "none"),
    "blackjack_pays": _RATIO,
    "dealer_blackjack_takes": _RATIO,
    "double_on": choice("any", "9-11", "10-11", "none"),
    "double_after_split": FLAG,
    "max_hands": whole(1, 4),
    "resplit_aces": FLAG,
    "hit_split_aces": FLAG,
    "surrender": FLAG,
    "insurance": FLAG,
    "charlie": whole(5, 8, or_zero=True),
    "max_cards": whole(5, 21, or_zero=True),
    "side_bets": FLAG,
    "spots": whole(1, 3),
    "min_bet": whole(1, MAX_CHIPS),
    "max_bet": whole(1, MAX_CHIPS),
    "bankroll": whole(1, MAX_CHIPS),
    "goal": whole(1, 1000 * MAX_CHIPS, or_zero=True),
    "shoe": SHOE,
    "ties": choice("push", "dealer", "player"),
    "original_bets_only": FLAG,
    "early_surrender": choice("none", "not-ace", "any"),
    "dealer_stands_on": whole(16, 18),
    "side_bet_pays": choice("by-decks", "six-deck"),
    "pays": PAYS,
}

# The key that can give way, its value when it does, the key it clashes with, and when.
_CLASHES: tuple[tuple[str, object, str, Callable[[Rules], bool]], ...] = (
    ("blackjack", "none", "card_values", lambda r: r.card_values == "pips" and r.blackjack != "none"),
    ("surrender", False, "hole_card", lambda r: r.surrender and r.hole_card == "none"),
    ("insurance", False, "card_values", lambda r: r.insurance and r.card_values == "pips"),
    ("insurance", False, "blackjack", lambda r: r.insurance and r.blackjack != "both"),
    ("insurance", False, "hole_card", lambda r: r.insurance and r.hole_card == "face-up"),
    ("side_bets", False, "shoe", lambda r: r.side_bets and r.shoe_changed),
    ("original_bets_only", False, "hole_card", lambda r: r.original_bets_only and r.hole_card != "none"),
    (
        "original_bets_only",
        False,
        "dealer_blackjack_takes",
        lambda r: r.original_bets_only and r.dealer_blackjack_takes != 1,
    ),
    ("early_surrender", "none", "hole_card", lambda r: r.early_surrender != "none" and r.hole_card != "none"),
)


def make_rules(keys: Mapping[str, object], base: Rules | None = None, *, new_game: bool = True) -> Rules:
    """`base`, or the defaults, with `keys` laid over it.

    With `new_game` off, the starting bankroll need not suit the limits or the goal, as nobody starts on it.
    """
    asked = read_keys(keys)
    rules = replace(base or Rules(), **asked)
    for key, off, other, clashes in _CLASHES:
        if clashes(rules):
            if key in asked:
                raise _clash(rules, key, other)
            change: dict[str, Any] = {key: off}
            rules = replace(rules, **change)
    if rules.pays and rules.card_values != "standard":
        raise _clash(rules, "pays", "card_values")
    if rules.shoe:
        _check_shoe(rules)
    rules = _meet_limits(rules, asked)
    if new_game and rules.bankroll < rules.min_bet:
        raise _clash(rules, "bankroll", "min_bet")
    if new_game and 0 < rules.goal <= rules.bankroll:
        raise _clash(rules, "goal", "bankroll")
    return rules


def stored_rules(keys: Mapping[str, object]) -> Rules:
    """The rules of a saved round. If they name no side-bet pays, it was dealt with the six-deck ones."""
    rules = make_rules(keys, new_game=False)
    if "side_bet_pays" not in keys and rules.has_own_side_bet_pays:
        return replace(rules, side_bet_pays="six-deck")
    return rules


def read_keys(keys: Mapping[str, object]) -> dict[str, Any]:
    """Each key under its own name, with its value checked."""
    asked: dict[str, Any] = {}
    for key, value in (pair for typed in keys.items() for pair in abbreviations.expand(*typed)):
        if key not in KEYS:
            raise spelling.unknown_key(key, abbreviations.known_names(KEYS))
        if key in asked:
            raise RulesError("{key} is given twice", key=key)
        asked[key] = KEYS[key].checked(key, value)
    return asked


def _check_shoe(rules: Rules) -> None:
    if len(rules.full_shoe) < MIN_SHOE:
        raise RulesError(
            "the shoe has {count} cards, and needs at least {least}",
            count=len(rules.full_shoe),
            least=MIN_SHOE,
        )
    if not lasts_a_round(rules, rules.rank_counts, max(rules.spots, rules.max_hands)):
        raise RulesError(
            "a round could use up this shoe and not end; add cards, or lower spots and max_hands"
        )


def _meet_limits(rules: Rules, asked: Mapping[str, object]) -> Rules:
    if rules.min_bet <= rules.max_bet:
        return rules
    if "max_bet" not in asked:
        return replace(rules, max_bet=rules.min_bet)
    if "min_bet" not in asked:
        return replace(rules, min_bet=rules.max_bet)
    raise _clash(rules, "min_bet", "max_bet")


def _clash(rules: Rules, first: str, second: str) -> RulesError:
    return RulesError("{one} contradicts {other}", one=_stated(rules, first), other=_stated(rules, second))


def _stated(rules: Rules, key: str) -> str:
    if key == "shoe":
        return "shoe = { " + ", ".join(f"{rank} = {count}" for rank, count in rules.shoe) + " }"
    return key if key == "pays" else f"{key} = {str(rules.as_dict()[key]).lower()}"
