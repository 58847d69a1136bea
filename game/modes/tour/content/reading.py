"""Builds the plan from the parsed tour.toml, charms.toml and dealers.toml."""

from collections.abc import Callable
from typing import Any

from game.modes.tour.content.checks import check_plan
from game.modes.tour.content.entries import Entry, T, keys_of, made, require, within, without
from game.rules.reading.keys import read_keys
from game.rules.tour.charms.vocabulary import NO_RULE, Charm, Effect, Trigger
from game.rules.tour.plan import (
    Challenge,
    Dealer,
    DealerRule,
    Feat,
    Floor,
    Guest,
    Plan,
    Tier,
    TrickCard,
    Tuning,
    WorkSize,
)
from game.rules.tour.rows import Row
from game.rules.tour.terms import DEALER_RULE, HOUSE_RULE
from game.rules.tricks import Trick
from game.store.shapes import convert

_TABLES = "tuning", "work", "floor", "tier", "guest", "trick", "feat", "challenge", "twist"


def read_plan(tour: Entry, charms: Entry, dealers: Entry) -> Plan:
    """Raise `ContentError` for any key that is unknown, of the wrong type, or unable to work."""
    with within("charms.toml"):
        all_charms = _each(charms, _charm)
    with within("dealers.toml"):
        all_dealers = _each(dealers, _dealer)
    with within("tour.toml"):
        parts = _parts(tour) | {"tiers_and_guest": (), "challenge_rule": NO_RULE}  # No file may set these.
        plan = made(Plan, without(tour, *_TABLES), charms=all_charms, dealers=all_dealers, **parts)
    check_plan(plan)
    return plan


def _parts(tour: Entry) -> dict[str, Any]:
    floors, tiers = ({str(n): each for n, each in enumerate(tour[key], 1)} for key in ("floor", "tier"))
    return {
        "tuning": made(Tuning, tour["tuning"]),
        "work": _each(tour["work"], lambda _key, entry: made(WorkSize, entry)),
        "floors": tuple(_each(floors, lambda _key, entry: made(Floor, entry)).values()),
        "tiers": tuple(_each(tiers, lambda _key, entry: _with_effect(Tier, entry, HOUSE_RULE)).values()),
        "guests": _each(tour["guest"], _guest),
        "tricks": {Trick(key): made(TrickCard, entry) for key, entry in tour["trick"].items()},
        "feats": _each(tour["feat"], lambda key, entry: made(Feat, entry, id=key)),
        "challenges": _each(tour["challenge"], _challenge),
        "twists": _each(tour["twist"], _challenge),
    }


def _each(entries: Entry, read: Callable[[str, Entry], T]) -> dict[str, T]:
    found = {}
    for key, entry in entries.items():
        with within(key):
            found[key] = read(key, entry)
    return found


def _with_effect(cls: type[T], entry: Entry, source: str, **given: object) -> T:
    """Build a thing whose entry has the keys of its effect among its own. The rows are named `source`."""
    own = {key: value for key, value in entry.items() if key in keys_of(cls)}
    rest = without(entry, *own, "rules", "pays", "saves")
    if unknown := rest.keys() - keys_of(Effect).keys():  # This lets the message suggest one of its own keys.
        made(cls, dict.fromkeys(unknown))
    rows = {key: _rows(entry, key, source) for key in ("pays", "saves")}
    effect = made(Effect, rest, rules=read_keys(entry.get("rules", {})), **rows)
    return made(cls, own, effect=effect, **given)


def _rows(entry: Entry, key: str, source: str) -> tuple[Row, ...]:
    with within(key):
        return tuple(_row(source, row) for row in convert(entry.get(key, ()), list[Entry]))


def _row(source: str, entry: Entry) -> Row:
    for key in "name", "link", "sevens":
        require(key not in entry, f"only the game sets a row's {key}")
    return Row.read({**entry, "name": source})


def _charm(key: str, entry: Entry) -> Charm:
    with within("on"):
        triggers = tuple(_trigger(key, each) for each in convert(entry.get("on", ()), list[Entry]))
    with within("grows"):
        grows = _row(Row.name, entry.get("grows", {}))
    return _with_effect(Charm, without(entry, "on", "grows"), key, id=key, on=triggers, grows=grows)


def _trigger(source: str, entry: Entry) -> Trigger:
    return made(Trigger, without(entry, "hand"), hand=_row(source, entry.get("hand", {})))


def _guest(key: str, entry: Entry) -> Guest:
    return _with_effect(Guest, entry, HOUSE_RULE, id=key)


def _challenge(key: str, entry: Entry) -> Challenge:
    return _with_effect(Challenge, entry, HOUSE_RULE, id=key)


def _dealer(key: str, entry: Entry) -> Dealer:
    rules = _each(entry["rule"], lambda _name, rule: _with_effect(DealerRule, rule, DEALER_RULE))
    return made(Dealer, {"banks": [list(rules)], **without(entry, "rule")}, id=key, rules=rules)
