"""A small Tour with round numbers, so that a test can state an amount that no tuning will change."""

import tomllib
from dataclasses import replace

from game.modes.tour.content.reading import read_plan
from game.paths import ASSETS
from game.rules import CHIP, Bet, Move, Stack
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.opponents import Opponent
from game.rules.tour.round import TourRound
from game.rules.tour.run import Place, Run
from game.rules.tour.setup import Setup
from game.rules.tricks import ACTIONS
from tests.rules.dealing import spades

TOUR = """
version = 7
chips = 300
clocks = [20, 20, 20]
buy_ins = [10000, 10000, 10000]
boss_banks = [3, 3, 3]
rewind = 6
min_bets = [10, 20, 40]
max_bets = [100, 200, 400]
banks = [1000, 2000, 3000, 4000, 5000, 6000]
bank_growth = 2
price_levels = [1, 2, 3, 4, 5, 6]
price_growth = 1.5
floor = [
    { name = "Cellar", felt = [1, 2, 3], boss = "king" },
    { name = "Hall", felt = [4, 5, 6], boss = "queen" },
    { name = "Roof", felt = [7, 8, 9], boss = "king" },
]
tier = [{ name = "Easy", text = "No change." }, { name = "Hard", text = "Dearer.", tuning = { prices = 2 } }]
guest.ann = { name = "Ann", text = "A plain deck.", charm = "sevens" }
guest.bob = { name = "Bob", text = "Two more aces.", charm = "doubles", shoe = { A = 2 } }
feat.aces = { name = "Aces", text = "Have aces.", figure = "aces", at_least = 8, charms = ["soft"] }
feat.far = { name = "Far", text = "Beat dealers.", figure = "dealers", at_least = 4, guest = "bob" }
challenge.dare = { name = "Dare", text = "Fewer slots.", guest = "bob", charms = ["soft"], slots = -1 }
twist.near = { name = "Near", text = "A near loss pushes.", saves = [{ margin = 1 }] }

[work]
add = { tens = 5, others = 2 }
burn = { tens = 4, others = 3 }
turn = { tens = 3, others = 2 }
gild = { tens = 0.25, others = 1 }

[prices]
common = 80
uncommon = 120
rare = 160
add = 20
burn = 40
turn = 60
gild = 100
trick = 1
slot = 200
purse = 100
prize = 50
tip = 40
minute = 5

[tuning]
first_multiplier = 10
easy_rise = 1
close_rise = 3
brilliant_rise = 10
brilliant_times = 1
round_rise = 5
fall = 10
bank = 1
prices = 1
stakes = 1
"""
CHARMS = """
sevens = { family = "a", rarity = "common", pays = [{ each = "7", adds = 2 }] }
doubles = { family = "b", rarity = "common", pays = [{ doubled = true, adds = 1 }] }
splits = { family = "b", rarity = "uncommon", pays = [{ split = true, adds = 4 }] }
grower.family = "a"
grower.rarity = "uncommon"
grower.pays = [{ holds = "7", adds = 1 }]
grower.grows = { adds = 0.5 }
grower.most = 20
grower.counts = 1
grower.on = [{ when = "win", hand = { holds = "7" }, once = "dealer", stores = 1 }]
soft = { family = "c", rarity = "uncommon", pays = [{ soft = true, times = 3 }] }
busts = { family = "c", rarity = "common", pays = [{ dealer = "bust", adds = 1 }] }
charlie = { family = "c", rarity = "common", rules = { charlie = 5 } }
cheap = { family = "d", rarity = "common", tuning = { prices = 0.5 } }
watch = { family = "d", rarity = "common", minutes = 2 }
face-up = { family = "d", rarity = "uncommon", rules = { hole_card = "face-up" } }
no-double = { family = "d", rarity = "uncommon", rules = { double_on = "none" } }
more-sevens = { family = "a", rarity = "rare", shoe = { 7 = 4 } }
swan = { family = "c", rarity = "rare", pays = [{ soft = true, times = 2 }, { lacks = "A", times = 0.5 }] }
"""
DEALERS = """
ant.rule.ties = { rules = { ties = "dealer" }, tuning = { bank = 0.5 } }
bee.rule.swap = { pays = [{ swapped = true, times = 0.5 }] }
cat.rule.slow = { round_minutes = 2 }
dog.rule.feeds = { refill = 2 }
eel.rule.aces = { turns = { A = "T" } }
fly.rule.bare = { sleeve = false }
king.banks = [["one"], ["two"], ["tax"]]
king.rule = { one = { hostages = 1 }, two = { hostages = 2, tuning = { bank = 2 } }, tax = { taxes = true } }
queen.rule.short = { pays = [{ cards = 2, times = 0.5 }] }
"""
OCCASIONS = "greet", "win", "lose", "blackjack", "bust", "cleared", "missed"


def small_files():
    """The parsed tour.toml, charms.toml and dealers.toml."""
    real = tomllib.loads((ASSETS / "tour" / "tour.toml").read_text("utf-8"))
    tour, charms, dealers = map(tomllib.loads, (TOUR, CHARMS, DEALERS))
    for key, charm in charms.items():
        charm |= {"name": key.title(), "text": f"The {key} charm."}
    for key, dealer in dealers.items():
        occasions = OCCASIONS + ("next_bank",) * ("banks" in dealer)
        dealer |= {"name": key.title(), "lines": {each: ["Hello."] for each in occasions}}
        for name, rule in dealer["rule"].items():
            rule["text"] = f"The {name} rule."
    return real | tour | {"tuning": real["tuning"] | tour["tuning"]}, charms, dealers


def read_small_plan():
    return read_plan(*small_files())


SMALL = read_small_plan()


def build_of(*charms, **parts):
    """The first charm cost 10 chips, the second 20, and so on."""
    return Build(charms=tuple(Held(charm, 10 * slot) for slot, charm in enumerate(charms, 1)), **parts)


def seated(*charms, dealer="ant", rules=("",), prize=None, seed=1, tier=1, **state):
    """A run at its first table, with 1,000 chips and a bank of 1,000."""
    start = {
        "build": build_of(*charms),
        "chips": 1000 * CHIP,
        "place": Place.TABLE,
        "opponent": Opponent(dealer, rules, prize),
        "bank": 1000,
        "full_bank": 1000,
    }
    return replace(Run.new(SMALL, Setup(seed, "ann", tier)), **start | state)


def round_of(run, ranks, actions="", bet=10):
    """The ranks are dealt in order: the first card, the up card, the second, the hole card, the sleeve's."""
    played = TourRound(run.rules, [Bet(bet)], run.chips, Stack(spades(ranks)), run.terms)
    for action in actions.split():
        played.act(ACTIONS[action])
    return played


def booked(run, ranks, actions=Move.STAND, bet=10, steps=()):
    return run.book(round_of(run, ranks, actions, bet), steps)
