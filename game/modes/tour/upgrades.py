"""Upgrades the runs of older saves. A renamed charm needs a step here."""

import zlib
from fractions import Fraction
from math import ceil
from typing import Any

from game.modes.saved import Saved, Upgrade
from game.modes.tour.judge import estimate_table_edge
from game.modes.tour.old_hand import with_take
from game.modes.tour.plan import load_plan
from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, EARLIER_BOARD
from game.rules.money import CHIP
from game.rules.tour.build import goes_first
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.plan import VALUES
from game.rules.tour.run import Place, Run

# A format-1 run has perks, and five floors of ten rounds, each with a target.
_NEAREST_CHARMS = {
    "charlie": "charlie",
    "jackpot": "top-hat",
    "aces": "ace-pin",
    "xray": "x-ray-specs",
    "showman": "birthday-cake",
    "ember": "ember",
    "double": "dice",
    "push": "photo-finish",
    "streak": "ladder",
    "closer": "pocket-watch",
    "purse": "bar-tab",
    "sevens": "lucky-seven",
    "ceiling": "monocle",
    "opener": "gold-card",
    "shield": "ice-bucket",
    "underdog": "banana-skin",
}
_BOSSES = "moth", "fox", "heron", "panther", "owl"
_TARGETS = 120, 1200, 5000, 12000, 26000
_TIER_TARGETS = 1, 2.8, 6
_ROUNDS, _MINUTES, _PERK_PRICE = 10, 15, 90


def _perks_to_charms(saved: Saved) -> Saved:
    """Upgrade from format 1. The floor's dealer becomes a boss with no rule, and the unmet target a bank."""
    old = saved["run"]
    floor, tier = old["floor_number"], old["tier"]
    if floor < 1 or tier < 1:
        raise ValueError("no such floor or tier")
    target = (
        round(_TARGETS[floor - 1] * _TIER_TARGETS[tier - 1] * (0.85 if "shield" in old["perks"] else 1) / 10)
        * 10
    )
    ending = {"missed": "midnight"}.get(saved["ending"], saved["ending"])
    at_offer = old["rounds_played"] == _ROUNDS and not ending
    place = "summit" if ending == "cleared" else "bar" if at_offer else "table"
    best = old["best_hand"]
    run = {
        "setup": {
            "seed": zlib.crc32(repr(old["deck"]).encode()) >> 7,
            "guest": "singer",
            "tier": tier,
            "feats": [],
        },
        "build": {
            "shoe": [4] * 9 + [16],
            "gilding": [0] * 10,
            "charms": [[_NEAREST_CHARMS[perk], _PERK_PRICE, 0, -1] for perk in old["perks"]],
        },
        "chips": saved["bankroll"] + at_offer * floor * _PERK_PRICE * 100,  # for the perk that was on offer
        "minutes": _MINUTES,
        "place": place,
        "table": 2 * floor - 1,
        "opponent": [_BOSSES[floor - 1], "", None],
        "bank": max(target - old["floor_points"], int(place == "table")),  # If met, any win breaks it.
        "full_bank": target,
        "multiplier": old["multiplier"],
        "score": old["score"],
        "pockets": [],
        "rerolls": 0,
        "sold_out": [],
        "edge": None,
        "ending": ending,
        "journal": {
            "figures": {},
            "best_hand": best,
            "most_brilliant": None,
            "costliest": _mistake(*old["worst_mistake"]) if old["worst_mistake"] else None,
            "purchases": [],
            "skill": 0,
            "luck": 0,
        },
    }
    origin = "earlier" if ending else "cabinet" if saved["key"].endswith("+cabinet") else "new"
    return {
        **saved,
        "run": run,
        "origin": origin,
        "ending": ending,
        "bankroll": run["chips"],
        "last_bets": [],
    }


def _mistake(player: str, dealer: str, verdict: Saved) -> list[object]:
    """Upgrade a format-1 mistake. It has only ranks, so the four suits are assigned in turn."""
    hands = (" ".join(rank + "SHCD"[n % 4] for n, rank in enumerate(ranks)) for ranks in (player, dealer))
    moves = [verdict["move"], verdict["best"], verdict["best"]]
    cost = round(verdict["cost"] * verdict["stake"])
    return [*hands, *moves, "mistake", verdict["aided"], False, verdict["cost"], 0, cost, -cost]


# A format-2 run has no sleeve, one bank for each boss, and charms that pay chips.
_NEAREST_RULES = {
    ("fox", "sevens"): "pickpocket",
    ("panther", "claws"): "feeds",
    ("owl", "strict"): "tax",
    ("owl", "tarnish"): "tax",
}
_FLOORS, _DEALERS, _SLOTS = 5, 10, 5
_FIRST_MULTIPLIER, _RISE = 10, 3  # A saved multiplier of 1 becomes 10, and each further 1 adds 3.


def _add_sleeve(saved: Saved) -> Saved:
    """Upgrade from format 2. Floors keep their order, and a boss keeps one bank, under its nearest rule."""
    old = saved["run"]
    chips = _whole_chips(old)
    visit = {"shelf": [], "sold_out": old["sold_out"], "rerolls": old["rerolls"]}
    run = {
        **dict.fromkeys(("free_mistakes", "floors_a_credit", "paid_floors", "continues"), 0),
        **old,
        "chips": chips,
        "floors": list(range(_FLOORS)),
        "opponent": old["opponent"] and _with_one_bank(*old["opponent"]),
        "phase": 0,
        "table_edge": 0.0,
        "taxed": "",
        "multiplier": _FIRST_MULTIPLIER + round(_RISE * (old["multiplier"] - 1)),
        "build": {**old["build"], "slots": _SLOTS},
        "visit": {**visit, "gift": None, "appraised": None},
        "edge": None,
        "journal": _journal(old["journal"], saved["tally"]["moves"]),
    }
    new = {"run": run, "bankroll": chips, "last_bets": [], "board": _board(saved), "entry": [], "refit": True}
    return with_take(saved | new) if saved["round"] else saved | new


def _whole_chips(old: Saved) -> int:
    """Round the chips up to whole ones, and to the next lowest bet if the run goes on."""
    next_table = old["table"] + (old["place"] in ("bar", "summit"))
    least = 0 if old["ending"] else load_plan().min_bet(next_table)
    return max(least, ceil(Fraction(old["chips"], CHIP))) * CHIP


def _with_one_bank(dealer: str, rule: str, prize: list[str] | None) -> list[object]:
    return [dealer, [_NEAREST_RULES.get((dealer, rule), rule)], prize, False]


def _board(saved: Saved) -> str:
    """Choose the run's board. A score that is already earned stays with the version it was earned in."""
    old = saved["run"]
    if saved["origin"] == "earlier":
        return EARLIER_BOARD
    won = old["place"] == "summit" or old["table"] + (old["place"] == "bar") >= _DEALERS
    return BEFORE_SLEEVE if old["ending"] or won else BOARD


def _journal(old: Saved, moves: int) -> Saved:
    figures = {"dealers" if name == "banks" else name: figure for name, figure in old["figures"].items()}
    journal = {**old, "figures": figures, "earnings": {}, "choices": moves, "finds": []}
    if old["most_brilliant"]:
        player, dealer, move, _best, book, *_grading, gain = old["most_brilliant"]
        journal["most_brilliant"] = [[player, dealer], move, book, gain]
    if old["costliest"]:
        player, dealer, move, best, *_grading, cost, _gain = old["costliest"]
        journal["costliest"] = [[player, dealer], move, best, cost]
    return journal


# Before charms had an order, these grew by so many bets, and the Rainbow lent the shoe some 7s.
_OLD_STEPS = {"horseshoe": "0.5", "snail": "0.5"} | dict.fromkeys(
    ("ladder", "snowball", "wishbone", "dart"), "0.2"
)
_RAINBOW_SEVENS = 2


def _order_charms(saved: Saved) -> Saved:
    """Upgrade a run whose charms had no order. Those that add go first, so that no win takes less."""
    old, charms = saved["run"], load_plan().charms
    table = old["table"] if old["place"] == "table" else None
    had = [_with_store(table, *each) for each in old["build"]["charms"]]
    held = sorted(map(_without_idle_levels, had), key=lambda each: not goes_first(charms[each.id]))
    refund = (sum(each.paid for each in had) - sum(each.paid for each in held)) * CHIP * (not old["ending"])
    shoe = [*old["build"]["shoe"]]
    shoe[VALUES.index("7")] += _RAINBOW_SEVENS * any(each.id == "rainbow" for each in held)
    run = old | {
        "build": old["build"] | {"charms": list(map(list, held)), "shoe": shoe},
        "setup": old["setup"] | {"challenge": ""},
        "chips": old["chips"] + refund,
        "count": 0,
        "feats_before": old["setup"]["feats"],
    }
    played = saved["round"] and saved["round"] | {"bankroll": saved["round"]["bankroll"] + refund}
    return saved | {"run": run, "round": played, "bankroll": saved["bankroll"] + refund}


def _with_store(table: int | None, name: str, paid: int, growth: int, grew_at: int, *rest: Any) -> Held:
    """Turn a charm's growth into a store of no fewer steps, which adds no less."""
    step = load_plan().charms[name].grows.adds
    if name in _OLD_STEPS and step:
        growth = max(growth, ceil(growth * Fraction(_OLD_STEPS[name]) / step))
    return Held(name, paid, growth, grew_at == table, *rest)


def _without_idle_levels(held: Held) -> Held:
    """Take back the further copies of a charm that no longer has levels. The caller refunds them."""
    if load_plan().charms[held.id].effect.pays or held.level <= 1:
        return held
    return held._replace(paid=held.paid // held.level, level=1)


def refit(run: Run) -> None:
    """Resize an upgraded run's bank to the plan, keeping the share left, or restock its shelf."""
    if run.place is Place.TABLE and run.opponent:
        share = Fraction(run.bank, run.full_bank)
        run.full_bank = run.bank_of(run.opponent, run.table, run.phase)
        run.bank = ceil(share * run.full_bank)
        run.taxed = run.best_earner if run.rule.taxes else ""
        estimate_table_edge(run)
    elif run.place is not Place.DOORS:
        run.stock_shelf()


UPGRADES: list[Upgrade] = [_perks_to_charms, _add_sleeve, _order_charms]
