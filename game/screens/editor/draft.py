"""A table's rules while they are edited. They stay playable: in a clash, the key changed last wins."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from game.rules import Rules, RulesError, make_rules
from game.rules.cards import SUITS
from game.rules.money import spell_ratio
from game.rules.pays import Pay
from game.rules.table_rules import KEYS


class _Step(NamedTuple):
    rules: Rules
    given_way: dict[str, object]  # the earlier values of the keys that a clash has changed


class Draft:
    """Holds the rules and their undo steps. An impossible change raises `RulesError` and changes nothing."""

    def __init__(self, rules: Rules) -> None:
        self._steps = [_Step(rules, {})]

    @property
    def rules(self) -> Rules:
        return self._steps[-1].rules

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1

    def undo(self) -> None:
        self._steps.pop()

    def set(self, key: str, value: object) -> list[str]:
        """Set a key, and return the other keys that changed with it."""
        before, given_way = self._steps[-1]
        asked = {
            key: spell_ratio(value) if isinstance(value, Fraction) else value,
            **_needs(before, key, value),
        }
        rules, old = make_rules(asked, before), before.as_dict()
        given_way = {other: old[other] for other in _differing(before, rules)} | given_way
        given_way = {other: was for other, was in given_way.items() if other not in asked}
        for other, was in list(given_way.items()):
            with suppress(RulesError):  # it still clashes
                restored = make_rules({other: was}, rules)
                if set(_differing(rules, restored)) <= {other}:
                    rules = restored
                    del given_way[other]
        if rules != before:
            self._steps.append(_Step(rules, given_way))
        return [other for other in _differing(before, rules) if other != key]

    def set_rank(self, rank: str, count: object) -> list[str]:
        usual, counts = len(SUITS) * self.rules.decks, {**dict(self.rules.shoe), rank: count}
        return self.set("shoe", {each: n for each, n in counts.items() if n != usual})

    def set_row(self, index: int, pay: Pay | None) -> list[str]:
        """Replace a row of `pays`. None removes the row, and the index after the last adds one."""
        pays = list(self.rules.pays)
        pays[index : index + 1] = [pay] if pay else []
        return self.set("pays", [row.as_dict() for row in pays])

    def set_in_row(self, index: int, key: str, value: Any) -> list[str]:
        return self.set_row(index, replace(self.rules.pays[index], **{key: value}))


def _differing(one: Rules, other: Rules) -> list[str]:
    return [key for key in KEYS if getattr(one, key) != getattr(other, key)]


def _needs(rules: Rules, key: str, value: Any) -> dict[str, object]:
    """Return the values that other keys must take for `make_rules` to accept this one."""
    match key:
        case "min_bet" if (least := value * rules.least_bets) > rules.bankroll:
            return {"bankroll": least, **_needs(rules, "bankroll", least)}
        case "bankroll" if 0 < rules.goal <= value:
            return {"goal": 2 * value}
        case "bankroll" if value < rules.min_bet * rules.least_bets:
            return {"min_bet": max(value // rules.least_bets, 1)}
        case "rescue" | "max_doubles" if value != KEYS[key].default:
            return {"free_doubles": False, "free_splits": "none"}
        case "spots" if value != rules.least_bets and rules.switch:
            return {"switch": False}
        case "surrender_after_hit" if value and not rules.surrender:
            return {"surrender": True, **_needs(rules, "surrender", True)}
        # These clashes are refused, since a fix would undo the player's work or would be a guess.
        case "side_bets" if value and rules.shoe_changed:
            raise RulesError("Side bets need whole decks. Restore them under Cards first.")
        case "card_values" if value == "pips" and rules.pays:
            raise RulesError("Bonuses need the standard card values. Remove the bonuses first.")
        case "goal" if 0 < value <= rules.bankroll:
            raise RulesError("The goal must be more than the chips at the start.")
    return KEYS[key].unmet_needs(value, rules)
