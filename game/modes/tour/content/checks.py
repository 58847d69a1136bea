"""Checks that the plan's parts fit together, so that no key fails only once it is in play."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from string import Formatter

from game.modes.tour.content.entries import keys_of, require, within
from game.rules import make_rules
from game.rules.tour import setup
from game.rules.tour.build import PLAIN_TABLE
from game.rules.tour.charms.vocabulary import NO_RULE, RESULTS, Charm, Effect, Trigger, When
from game.rules.tour.journal import FIGURES
from game.rules.tour.plan import MOST_SLOTS, Challenge, Guest, Plan, Tier, Tuning
from game.rules.tour.rows import Row
from game.rules.tricks import Trick

# The take and the judge allow for these table keys, and for no others.
_TABLE_KEYS = {
    *("blackjack_pays", "blackjack_ties", "charlie", "dealer_22", "dealer_hits_soft_17", "dealer_stands_on"),
    *("double_after_hit", "double_on", "free_doubles", "free_splits", "hit_split_aces", "hole_card"),
    *("max_hands", "resplit_aces", "surrender", "surrender_after_hit", "ties"),
}
_DEALER_ONLY = "turns", "hostages", "plain_deck", "taxes"
_NOT_FOR_CHARMS = (
    *("sleeve", "stands_from", "two_hands", "multiplies", "limit", "refill", "round_minutes"),
    *("loss_fall", "slots", *_DEALER_ONLY),
)
_PRICES = (
    "common",
    "uncommon",
    "rare",
    "add",
    "burn",
    "turn",
    "gild",
    "trick",
    "slot",
    "purse",
    "prize",
    "tip",
)
_TRIGGER_OF_TARGET = {"last": tuple(RESULTS), "kept": (When.KEEP,), "swapped": (When.SWAP,)}
_CHOSEN = (*RESULTS, When.SWAP, When.KEEP)  # A move can bring these about.


def check_plan(plan: Plan) -> None:
    for charm in plan.charms.values():
        with within(f"charms.toml: {charm.id}"):
            _check_charm(charm)
    with within("charms.toml"):
        _check_table_keys_agree(plan.charms.values())
    for dealer in plan.dealers.values():
        with within(f"dealers.toml: {dealer.id}"):
            _check_names((rule for bank in dealer.banks for rule in bank), dealer.rules, "rule")
            for rule in dealer.rules.values():
                _check_effect(rule.effect, ("slots", "loss_fall"))
    with within("tour.toml"):
        _check_numbers(plan)
        _check_starts(plan)
        _check_feats(plan)


def _check_names(names: Iterable[str], known: Collection[str], kind: str) -> None:
    for name in names:
        require(name in known, f"there is no {kind} {name!r}")


def _check_effect(effect: Effect, barred: Iterable[str]) -> None:
    for key in barred:
        require(getattr(effect, key) == getattr(NO_RULE, key), f"{key} does nothing here")
    _check_names(effect.tuning, keys_of(Tuning), "tuning")
    _check_names(effect.rules, _TABLE_KEYS, "table key of the Tour")
    require(effect.rules.get("hole_card", "face-up") in ("face-up", "face-down"), "the dealer must peek")
    make_rules(replace(PLAIN_TABLE, **effect.rules).as_dict())
    for row in *effect.pays, *effect.saves:
        require(row.suited is None and not row.suit, "the Tour's shoe has no fixed suits")
        require(not (row.total and (row.chance or row.odds)), "a row with chance or odds has no total")
        require(not (row.adds and row.times != 1), "a row adds or multiplies, but not both")


def _check_charm(charm: Charm) -> None:
    _check_effect(charm.effect, _NOT_FOR_CHARMS)
    stores = any(each.stores or each.empties or each.fills for each in charm.on)
    chosen = any(each.when in _CHOSEN and (each.stores or each.empties) for each in charm.on)
    require(bool(charm.most) == (charm.grows.acts or charm.needs_full), "most goes with grows or needs_full")
    require(stores == (bool(charm.most) and charm.per == "stored"), "a store needs most and a trigger")
    require(chosen == bool(charm.counts), "counts goes with a store that a move can change")
    require(charm.effect.pays or not charm.grows.acts, "grows needs a row of pays")
    require(all(row.acts for row in charm.effect.pays[charm.grows.acts :]), "a row needs adds or times")
    known = ("adds", "times") * bool(charm.effect.pays) + ("step", "most") * charm.grows.acts
    _check_names((name for _, name, _, _ in Formatter().parse(charm.text) if name), known, "amount")
    for trigger in charm.on:
        with within(f"on {trigger.when}"):
            _check_trigger(trigger)


def _check_trigger(trigger: Trigger) -> None:
    targets = [each for each in (trigger.burns, trigger.adds, trigger.gilds, trigger.turns) if each]
    effects = trigger.stores, trigger.empties, trigger.fills, trigger.feeds, trigger.interest
    require(any((*effects, trigger.gains_value, trigger.eats, targets)), "the trigger has no effect")
    require(len(targets) <= 1, "a trigger changes one card at most")
    require(bool(trigger.turns) == bool(trigger.into), "turns and into go together")
    for target in targets:
        require(trigger.when in _TRIGGER_OF_TARGET.get(target, tuple(When)), f"it has no {target} card")
    hand = replace(trigger.hand, name=Row.name)
    require(trigger.when is When.WIN or hand == Row(), "only a win has a hand")
    require(not (hand.acts or hand.chance or hand.odds or hand.each), "the hand has an unusable key")


def _check_table_keys_agree(charms: Iterable[Charm]) -> None:
    """Any two charms may be held together, so no two may give one key different values."""
    seen: dict[str, object] = {}
    for charm in charms:
        for key, value in charm.effect.rules.items():
            require(seen.setdefault(key, value) == value, f"{charm.id}: another charm sets {key} otherwise")


def _check_numbers(plan: Plan) -> None:
    floors = len(plan.floors)
    for key in "clocks", "min_bets", "max_bets", "buy_ins", "boss_banks":
        require(len(getattr(plan, key)) == floors, f"{key} needs one figure for each floor")
    for key in "banks", "price_levels":
        require(len(getattr(plan, key)) == 2 * floors, f"{key} needs two figures for each floor")
    require(set(plan.prices) == {*_PRICES, "minute"}, f"prices needs {', '.join(_PRICES)} and minute")
    require(set(plan.work) == {"add", "burn", "turn", "gild"}, "work needs add, burn, turn and gild")
    require(set(plan.tricks) == set(Trick), "each trick needs a table")
    _check_names((floor.boss for floor in plan.floors), plan.dealers, "dealer")


def _check_starts(plan: Plan) -> None:
    named = [*plan.challenges.values(), *plan.twists.values()]
    with_effects: list[Tier | Guest | Challenge] = [*plan.tiers, *plan.guests.values(), *named]
    for each in with_effects:
        with within(each.name):
            _check_effect(each.effect, _DEALER_ONLY)
    _check_names((guest.charm for guest in plan.guests.values()), plan.charms, "charm")
    for challenge in plan.challenges.values():
        _check_names([challenge.guest], plan.guests, "guest")
        _check_names(challenge.charms, plan.charms, "charm")
        slots = plan.under(challenge.guest, 1, challenge.id).slots
        require(len(challenge.charms) <= slots <= MOST_SLOTS, f"{challenge.id} has the wrong number of slots")
    require(not any(each.guest or each.charms for each in plan.twists.values()), "a twist has no start")
    require(len({each.id for each in named}) == len(named), "a twist has the name of a challenge")
    fits = (
        len(plan.guests) <= setup.GUESTS and len(plan.tiers) < setup.TIERS and len(named) < setup.CHALLENGES
    )
    require(fits, "a run's code has no room for so many guests, tiers, challenges or twists")


def _check_feats(plan: Plan) -> None:
    earlier = {""}
    for feat in plan.feats.values():
        with within(feat.id):
            _check_names([feat.figure], FIGURES, "figure")
            _check_names(feat.charms, plan.charms, "charm")
            _check_names([feat.guest, feat.as_guest], {"", *plan.guests}, "guest")
            _check_names([feat.after], earlier, "earlier feat")
            require(1 <= feat.tier <= len(plan.tiers), f"there is no tier {feat.tier}")
        earlier.add(feat.id)
    unlocking = sum(bool(feat.charms) for feat in plan.feats.values())
    require(unlocking <= setup.CHARM_FEATS, "a run's code has no room for so many feats that unlock charms")
