"""Checks that the plan's parts fit together, so that no key fails only once it is in play."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from string import Formatter

from game.modes.tour.content.entries import keys_of, require, within
from game.modes.tour.content.ranges import check_range, check_ranges, check_tuning
from game.rules import make_rules
from game.rules.tour import setup
from game.rules.tour.build import PLAIN_TABLE, Build, is_playable
from game.rules.tour.charms.vocabulary import NO_RULE, RESULTS, Charm, Effect, Trigger, When
from game.rules.tour.journal import FIGURES
from game.rules.tour.plan import Challenge, Dealer, Guest, Plan, Tier, Tuning
from game.rules.tour.rows import Row
from game.rules.tour.terms import OTHER_SOURCES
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
    *("common", "uncommon", "rare", "add", "burn", "turn", "gild", "trick", "slot"),
    *("purse", "prize", "tip", "minute"),
)
_TRIGGER_OF_TARGET = {"last": tuple(RESULTS), "kept": (When.KEEP,), "swapped": (When.SWAP,)}
_MOST_ADDED = 20
_OCCASIONS = {"greet", "win", "lose", "blackjack", "bust", "cleared", "missed"}
_CHOSEN = (*RESULTS, When.SWAP, When.KEEP)  # A move can bring these about.


def check_plan(plan: Plan) -> None:
    for charm in plan.charms.values():
        with within(f"charms.toml: {charm.id}"):
            _check_charm(charm)
    with within("charms.toml"):
        _check_table_keys_agree(plan.charms.values())
    for dealer in plan.dealers.values():
        with within(f"dealers.toml: {dealer.id}"):
            _check_dealer(dealer)
    with within("tour.toml"):
        _check_numbers(plan)
        _check_starts(plan)
        _check_feats(plan)


def _check_names(names: Iterable[str], known: Collection[str], kind: str) -> None:
    for name in names:
        require(name in known, f"there is no {kind} {name!r}")


def _check_dealer(dealer: Dealer) -> None:
    _check_names((rule for bank in dealer.banks for rule in bank), dealer.rules, "rule")
    require(dealer.banks, "a dealer needs a bank")
    for number, bank in enumerate(dealer.banks):
        rivals = sum(bool(set(bank) & set(earlier)) for earlier in dealer.banks[:number])
        require(len(set(bank)) > rivals, "each bank needs a rule that no earlier bank can have drawn")
    occasions = _OCCASIONS | ({"next_bank"} if len(dealer.banks) > 1 else set())
    _check_names(dealer.lines, occasions, "occasion")
    for occasion in sorted(occasions):
        require(dealer.lines.get(occasion), f"there is no line for {occasion}")
    for name, rule in dealer.rules.items():
        with within(name):
            _check_effect(rule.effect, ("slots", "loss_fall"))


def _check_effect(effect: Effect, barred: Iterable[str]) -> None:
    check_ranges(effect)
    for key in barred:
        require(getattr(effect, key) == getattr(NO_RULE, key), f"{key} does nothing here")
    _check_names(effect.tuning, keys_of(Tuning), "tuning")
    _check_names(effect.rules, _TABLE_KEYS, "table key of the Tour")
    require(effect.rules.get("hole_card", "face-up") in ("face-up", "face-down"), "the dealer must peek")
    if effect.rules:
        make_rules(replace(PLAIN_TABLE, **effect.rules).as_dict())
    check_tuning(effect.tuning)
    for count in effect.shoe.values():  # Work on the shoe may leave it with no card to spare.
        check_range("shoe", count, 1, _MOST_ADDED)
    require(all(old != new for old, new in effect.turns.items()), "a card cannot turn into itself")
    for row in *effect.pays, *effect.saves:
        _check_row(row)
    require(not any(row.margin for row in effect.pays), "only a row of saves has a margin")
    require(not any(row.acts or row.odds or row.each for row in effect.saves), "a row of saves has no amount")


def _check_row(row: Row) -> None:
    require(row.suited is None and not row.suit, "the Tour's shoe has no fixed suits")
    require(not (row.total and (row.chance or row.odds)), "a row with chance or odds has no total")
    require(not (row.adds and row.times != 1), "a row adds or multiplies, but not both")
    require(not row.cards or row.cards.low >= 2, "a hand has two cards or more")
    check_range("adds", row.adds, 0, 100)
    check_range("times", row.times, 0, 10)


def _check_charm(charm: Charm) -> None:
    require(charm.id not in OTHER_SOURCES, "that id names a part of every take")
    check_ranges(charm)
    _check_effect(charm.effect, _NOT_FOR_CHARMS)
    _check_store(charm)
    fixed_rows = charm.effect.pays[1:] if charm.grows.acts else charm.effect.pays
    require(all(row.acts for row in fixed_rows), "a row needs adds or times")
    require(not any(row.lowers for row in charm.effect.pays[:1]), "a drawback comes after the first row")
    require(not charm.follows or charm.follows > 1, "follows must be over 1")
    makers = charm.effect.pays, charm.copies, charm.loosens, charm.follows
    require(sum(map(bool, makers)) <= 1, "pays, copies, loosens and follows exclude each other")
    known = ("adds", "times") * bool(charm.effect.pays) + ("step", "most") * charm.grows.acts
    for _, name, spec, conversion in Formatter().parse(charm.text):
        _check_names([] if name is None else [name], known, "amount")
        require(not (spec or conversion), "an amount takes no format")
    for trigger in charm.on:
        with within(f"on {trigger.when}"):
            _check_trigger(trigger)


def _check_store(charm: Charm) -> None:
    stores = any(each.stores or each.empties or each.fills for each in charm.on)
    chosen = any(each.when in _CHOSEN and (each.stores or each.empties) for each in charm.on)
    require(bool(charm.most) == (charm.grows.acts or charm.needs_full), "most goes with grows or needs_full")
    require(stores == (bool(charm.most) and charm.per == "stored"), "a store needs most and a trigger")
    require(chosen == bool(charm.counts), "counts goes with a store that a move can change")
    require(charm.effect.pays or not charm.grows.acts, "grows needs a row of pays")
    require(charm.most or charm.per == "stored", "per goes with grows")
    require(stores or not (charm.starts_full or charm.needs_full), "only a store can be full")
    require(stores or all(each.full is None for each in charm.on), "only a store can be full")
    require(not (charm.needs_full and charm.grows.acts), "grows and needs_full exclude each other")
    only_amount = charm.grows == Row(adds=charm.grows.adds, times=charm.grows.times)
    require(only_amount and not charm.grows.lowers, "grows has adds, or times over 1, and nothing else")
    for row in charm.rows(charm.most)[:1]:
        _check_row(row)


def _check_trigger(trigger: Trigger) -> None:
    check_ranges(trigger)
    targets = [each for each in (trigger.burns, trigger.adds, trigger.gilds, trigger.turns) if each]
    effects = trigger.stores, trigger.empties, trigger.fills, trigger.feeds, trigger.interest
    require(any((*effects, trigger.gains_value, trigger.eats, targets)), "the trigger has no effect")
    require(len(targets) <= 1, "a trigger changes one card at most")
    require(bool(trigger.turns) == bool(trigger.into), "turns and into go together")
    for target in targets:
        require(trigger.when in _TRIGGER_OF_TARGET.get(target, tuple(When)), f"it has no {target} card")
    hand = replace(trigger.hand, name=Row.name)
    _check_row(hand)
    require(trigger.when is When.WIN or hand == Row(), "only a win has a hand")
    require(
        not (hand.acts or hand.chance or hand.odds or hand.each or hand.margin),
        "the hand has an unusable key",
    )


def _check_table_keys_agree(charms: Iterable[Charm]) -> None:
    """Any two charms may be held together, so no two may give one key different values."""
    seen: dict[str, object] = {}
    for charm in charms:
        for key, value in charm.effect.rules.items():
            require(seen.setdefault(key, value) == value, f"{charm.id}: another charm sets {key} otherwise")


def _check_numbers(plan: Plan) -> None:
    check_ranges(plan)
    floors = len(plan.floors)
    require(
        floors >= 2 and plan.tiers and plan.guests and plan.twists,
        "floors, tiers, guests or twists are lacking",
    )
    for key in "clocks", "min_bets", "max_bets", "buy_ins", "boss_banks":
        require(len(getattr(plan, key)) == floors, f"{key} needs one figure for each floor")
    for key in "banks", "price_levels":
        require(len(getattr(plan, key)) == 2 * floors, f"{key} needs two figures for each floor")
    require(set(plan.prices) == set(_PRICES), f"prices needs {', '.join(_PRICES)}")
    require(set(plan.work) == {"add", "burn", "turn", "gild"}, "work needs add, burn, turn and gild")
    require(set(plan.tricks) == set(Trick), "each trick needs a table")
    _check_names((floor.boss for floor in plan.floors), plan.dealers, "dealer")
    require(plan.dealers.keys() - {floor.boss for floor in plan.floors}, "no dealer is left for the doors")
    require(all(0 <= part <= 255 for floor in plan.floors for part in floor.felt), "a felt is no colour")
    for low, high, buy_in in zip(plan.min_bets, plan.max_bets, plan.buy_ins, strict=True):
        require(low <= min(high, buy_in), "a lowest bet is over its floor's highest bet or buy-in")
    require(plan.min_bets[0] <= plan.chips, "the first chips do not cover a bet")
    check_tuning(plan.tuning._asdict())
    for name, price in plan.prices.items():
        check_range(name, price, 0)
    for kind, sizes in plan.work.items():
        require(min(sizes) > 0 and max(sizes) <= _MOST_ADDED, f"{kind} must be over 0, up to {_MOST_ADDED}")


def _check_starts(plan: Plan) -> None:
    named = [*plan.challenges.values(), *plan.twists.values()]
    with_effects: list[Tier | Guest | Challenge] = [*plan.tiers, *plan.guests.values(), *named]
    for each in with_effects:
        with within(each.name):
            _check_effect(each.effect, _DEALER_ONLY)
            require(all(row.acts for row in each.effect.pays), "a row needs adds or times")
    for guest in plan.guests.values():
        _check_names([guest.charm], plan.charms, "charm")
        shoe = Build().with_cards(guest.shoe).shoe
        require(
            min(shoe) >= 0 and max(guest.shoe.values(), default=0) <= _MOST_ADDED and is_playable(shoe),
            f"{guest.id} has an unplayable shoe",
        )
        require(plan.under(guest.id, len(plan.tiers)).slots >= 1, f"{guest.id} has no slot at the last tier")
    for challenge in plan.challenges.values():
        _check_names([challenge.guest], plan.guests, "guest")
        _check_names(challenge.charms, plan.charms, "charm")
        slots = plan.under(challenge.guest, 1, challenge.id).slots
        require(len(challenge.charms) <= slots, f"{challenge.id} has more charms than slots")
        require(len(set(challenge.charms)) == len(challenge.charms), f"{challenge.id} has a charm twice")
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
            check_range("at_least", feat.at_least, 1)
            require(1 <= feat.tier <= len(plan.tiers), f"there is no tier {feat.tier}")
        earlier.add(feat.id)
    unlocking = sum(bool(feat.charms) for feat in plan.feats.values())
    require(unlocking <= setup.CHARM_FEATS, "a run's code has no room for so many feats that unlock charms")
