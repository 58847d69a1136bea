"""A run's amounts and endings, on each side of every limit."""

from collections import Counter
from dataclasses import replace

import pytest

from game.rules import CHIP, InputError
from game.rules.table_rules import Ending
from game.rules.tour import credit, opponents
from game.rules.tour.betting import USUAL_LOSS, rounds_to_break, sensible_bet
from game.rules.tour.charms.after import Act, Deed
from game.rules.tour.charms.vocabulary import NO_RULE, Effect, Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import Journal, Purchase
from game.rules.tour.opponents import HARD_DOOR_BANK, Opponent
from game.rules.tour.plan import VALUES
from game.rules.tour.run import POCKETS, PRIZE_MINUTES, Place, Run
from game.rules.tour.scoring import TIP_FROM, Reward, Scoring, tip_for
from game.rules.tour.setup import Setup
from game.rules.tour.without import tables_without
from game.rules.tricks import Trick
from tests.tour.small_plan import SMALL, booked, seated

WIN, LOSS = "T 9 T 8 2", "T T 8 T 2"
KING = {"dealer": "king", "rules": ("one", "two", "tax")}


def test_a_new_run_has_its_guest_s_charm_and_cards():
    run = Run.new(SMALL, Setup(1, "bob", 2))
    assert (run.chips, run.minutes, run.multiplier, run.floors) == (300 * CHIP, 20, 10, (0, 1, 2))
    assert (run.build.charms, run.build.shoe[0]) == ((Held("doubles", 80),), 6)
    assert +run.journal.figures == {"aces": 6, "sevens": 4}


@pytest.mark.parametrize("tier", [0, 3])
def test_there_is_no_tier_before_the_first_or_after_the_last(tier):
    with pytest.raises(InputError, match=r"^the Tour has tiers 1 to 2$"):
        Run.new(SMALL, Setup(1, "ann", tier))


@pytest.mark.parametrize(
    ("table", "place", "floor", "dealers", "floors_done", "cleared"),
    [
        (1, Place.TABLE, (1, "Cellar"), 1, 0, False),
        (1, Place.BAR, (1, "Cellar"), 2, 1, False),
        (2, Place.DOORS, (2, "Hall"), 2, 1, False),
        (3, Place.TABLE, (2, "Hall"), 3, 1, False),
        (5, Place.TABLE, (3, "Roof"), 5, 2, False),
        (5, Place.SUMMIT, (3, "Roof"), 6, 3, True),
        (8, Place.TABLE, (3, "Roof"), 8, 4, True),
    ],
)
def test_how_far_a_run_has_come(table, place, floor, dealers, floors_done, cleared):
    run = seated(table=table, place=place)
    assert (run.floor_number, run.floor.name) == floor
    assert (run.dealers_beaten, run.floors_done, run.cleared) == (dealers, floors_done, cleared)


def test_a_round_has_its_dealer_s_name_its_floor_s_limits_and_its_bank_s_number():
    run = seated(**KING, table=3, phase=1)
    rules, terms = run.rules, run.terms
    assert (rules.name, rules.min_bet, rules.max_bet) == ("King", 20, 200)
    assert (terms.rule, terms.bank, terms.banks, terms.floor) == ("The two rule.", 2, 3, "Hall")


def test_no_dealer_s_rule_holds_at_the_doors_or_the_bar():
    doors, bar = seated(place=Place.DOORS, opponent=None), seated(**KING, place=Place.BAR)
    assert (doors.rules.name, doors.terms.banks, doors.terms.rule) == ("Cellar", 1, "")
    assert doors.rule == bar.rule == NO_RULE


def test_a_table_is_known_without_each_working_charm_and_without_the_rule():
    tables = tables_without(seated("face-up", "charlie", rules=("ties",)))
    assert {name: (rules.hole_card, rules.charlie, rules.ties) for name, (rules, _) in tables.items()} == {
        "face-up": ("face-down", 5, "dealer"),
        "charlie": ("face-up", 0, "dealer"),
        "dealer": ("face-up", 5, "push"),
        "house": ("face-up", 5, "dealer"),
    }
    tables = tables_without(seated("face-up", "sevens", "charlie", **KING))
    assert list(tables) == ["face-up", "sevens", "dealer", "house"]
    assert (tables["sevens"][0].hole_card, tables["sevens"][1].rows) == ("face-up", ())


def test_a_bank_follows_its_table_its_rule_and_its_door_to_two_figures():
    run, king = seated(), Opponent("king", KING["rules"])
    assert [run.bank_of(king, 2), run.bank_of(king, 2, 1)] == [3000, 6000]
    assert run.bank_of(Opponent("ant", ("",), hard=True), 0) == round(1000 * HARD_DOOR_BANK, -2)
    assert run.bank_of(king, 10) == 190_000  # It is 192,000 before it is rounded.


@pytest.mark.parametrize(("chips", "ending"), [(20, None), (19, Ending.BROKE)])
def test_exactly_the_lowest_bet_is_enough_to_play_on_and_to_sit_down(chips, ending):
    booked(run := seated(chips=(chips + 20) * CHIP, table=2), LOSS, bet=20)
    assert (run.chips, run.ending) == (chips * CHIP, ending)
    run = seated(chips=chips * CHIP, table=2, place=Place.DOORS)
    run.open_door(0)
    assert run.ending is ending


@pytest.mark.parametrize(
    ("minutes", "left", "ending"), [(3, 1, None), (2, 0, "midnight"), (1, 0, "midnight")]
)
def test_a_round_of_two_minutes_stops_the_clock_at_midnight(minutes, left, ending):
    run = seated(dealer="cat", rules=("slow",), minutes=minutes)
    assert run.must_break() == bool(ending) and not run.must_break([Trick.STOPWATCH])
    booked(run, LOSS)
    assert (run.minutes, run.ending) == (left, ending)


@pytest.mark.parametrize(("bank", "left", "place"), [(101, 1, Place.TABLE), (100, 0, Place.BAR)])
def test_a_take_of_exactly_the_bank_breaks_it(bank, left, place):
    run = seated(bank=bank, score=7)
    assert run.take_needed() == 10 + left
    scoring, reward = booked(run, WIN)
    assert scoring == Scoring(10, 10, 0, bank)
    assert (run.bank, run.place, run.score, bool(reward)) == (left, place, 107, not left)


def test_a_lost_bet_refills_the_bank_times_the_rule_and_the_multiplier():
    scoring, _reward = booked(run := seated(dealer="dog", rules=("feeds",)), LOSS, bet=15)
    assert (scoring.refilled, run.bank) == (300, 1300)


def test_a_charm_that_pays_grows_at_its_table():
    scoring, _reward = booked(run := seated("grower", table=1), "T 9 7 7 2 T")
    assert (scoring.acts, run.build.charms) == (
        (Act("grower", Deed.STORED, 1),),
        (Held("grower", 10, 1, True),),
    )


def test_only_a_dealer_s_last_bank_pays_the_purse():
    run = seated("sevens", "watch", "soft", "swan", **KING, table=1, minutes=2, multiplier=33)
    run.journal.earnings.update(sevens=50, soft=20)
    assert run.break_bank() == Reward(0, 0, 8, 0, 0, None, False)
    assert (run.phase, run.bank, run.full_bank, run.multiplier, run.taxed) == (1, 4000, 4000, 10, "")
    run.break_bank()
    assert (run.phase, run.bank, run.minutes, run.taxed) == (2, 2000, 18, "sevens")
    assert run.break_bank(2000) == Reward(200, 80, 2, 6, 60, None, True)
    assert (run.place, run.chips, run.minutes, run.taxed) == (Place.BAR, 1340 * CHIP, 20, "")


def test_a_tip_starts_at_its_share_of_the_bank_and_stops_growing_at_a_whole_bank():
    least = round(TIP_FROM * 1000)
    tips = [tip_for(beyond, 1000, 100) for beyond in (least - 1, least, 990, 1000, 1500)]
    assert tips == [0, least / 10, 99, 100, 100]


def test_a_prize_of_minutes_or_of_chips():
    assert seated(minutes=1, prize=Item(Kind.MINUTES)).break_bank().minutes == 6 + PRIZE_MINUTES
    (run := seated(minutes=1, table=2, prize=Item(Kind.CHIPS))).break_bank()
    assert run.chips == (1000 + 300 + 150) * CHIP


@pytest.mark.parametrize(("held", "kind"), [(POCKETS - 1, Kind.TRICK), (POCKETS, Kind.CHIPS)])
def test_a_trick_is_a_prize_only_while_a_pocket_is_free(held, kind):
    run = seated(prize=Item(Kind.TRICK, "burn"), pockets=[Trick.SWAP] * held)
    assert (run.break_bank().prize.kind, len(run.pockets)) == (kind, POCKETS)


@pytest.mark.parametrize(("charm", "prize"), [("sevens", "swan"), ("swan", "more-sevens")])
def test_the_rare_prize_is_of_the_door_s_family_unless_that_has_none_left(charm, prize):
    runs = [seated(charm, prize=Item(Kind.RARE, "c"), seed=seed) for seed in range(5)]
    assert {run.break_bank().prize.name for run in runs} == {prize}


@pytest.mark.parametrize(
    ("table", "floors", "ending"), [(0, 1, None), (1, 1, Ending.TIME), (1, 2, None), (5, 3, None)]
)
def test_a_credit_ends_with_its_last_floor_unless_that_clears_the_tour(table, floors, ending):
    credit.limit_to_credit(run := seated(table=table), floors)
    run.break_bank()
    assert (run.ending, credit.can_continue(run)) == (ending, bool(ending))


@pytest.mark.parametrize(("had", "has"), [((3, 599), (20, 600)), ((21, 601), (21, 601))])
def test_a_continue_gives_what_the_first_credit_gave_and_takes_nothing_away(had, has):
    run = seated(table=3, minutes=had[0], chips=had[1] * CHIP, ending=Ending.MIDNIGHT, continues=2)
    assert not credit.can_continue(run)
    credit.limit_to_credit(run, 2)
    credit.continue_run(run)
    assert (run.minutes, run.chips / CHIP) == has
    assert (run.paid_floors, run.continues, run.ending) == (3, 3, None)


def test_the_bar_leads_to_the_boss_and_then_to_the_doors():
    run = seated(place=Place.BAR)
    run.leave_bar()
    assert (run.table, run.place, run.opponent, run.bank) == (1, Place.TABLE, Opponent(*KING.values()), 2000)
    for _bank in range(3):
        run.break_bank()
    run.leave_bar()
    assert (run.table, run.place, run.opponent, run.phase, run.visit.shelf) == (2, Place.DOORS, None, 0, [])


def test_each_floor_has_its_boss_and_they_come_round_again():
    assert [opponents.boss_table(table) for table in range(4)] == [1, 1, 3, 3]
    bosses = [seated(table=table).boss.dealer for table in range(1, 10, 2)]
    assert bosses == ["king", "queen", "king", "king", "queen"]


@pytest.mark.parametrize("seed", range(6))
def test_two_floors_in_a_row_share_no_dealer_and_only_the_third_door_is_hard(seed):
    doors, next_doors = (seated(seed=seed, table=table).doors for table in (0, 2))
    assert len({door.dealer for door in doors + next_doors} - {"king", "queen"}) == 6
    assert [door.hard for door in doors] == [False, False, True] and doors[2].prize.kind is Kind.RARE
    names = {Kind.TRICK: list(Trick), Kind.GILD: list(VALUES), Kind.CHIPS: [""], Kind.MINUTES: [""]}
    assert all(door.prize.name in names[door.prize.kind] for door in doors[:2] + next_doors[:2])


def test_an_edge_is_credited_once_and_to_the_latest_purchase():
    run, item = seated(), Item(Kind.GILD, "7")
    for edge in 0.25, 1.0:
        run.journal.purchases.append(Purchase(item, 10))
        run.note_edge(edge)
    run.note_edge(5.0)
    assert ([bought.edge_gain for bought in run.journal.purchases], run.edge) == ([0, 0.75], 5.0)


def steady(**state):
    """A run in which each chip that is bet takes ten from the bank, on average."""
    journal = Journal(earnings=Counter(win=30))
    return seated(**{"table_edge": 1 - USUAL_LOSS, "score": 300, "journal": journal, "table": 1} | state)


@pytest.mark.parametrize(
    ("state", "rounds"),
    [
        ({}, 10),
        ({"bank": 1001}, 11),
        ({"multiplier": 25}, 4),
        ({"multiplier": 5}, 10),
        ({"table_edge": 2 - USUAL_LOSS}, 5),
    ],
)
def test_the_rounds_that_a_bank_lasts(state, rounds):
    assert rounds_to_break(steady(**state), 10) == rounds


@pytest.mark.parametrize(
    ("state", "bet"),
    [
        ({"bank": 3000, "full_bank": 3000}, 50),  # This breaks the bank in the six minutes that it gives.
        ({"bank": 1800, "full_bank": 1800, "dealer": "cat", "rules": ("slow",)}, 60),
        ({"bank": 1800, "full_bank": 1800, "dealer": "cat", "rules": ("slow",), "minutes": 13}, 70),
        (
            {"bank": 1500, "full_bank": 1500, "minutes": 6},
            75,
        ),  # The clock is short, so it aims at two rounds.
        ({"bank": 1500, "full_bank": 1500, "minutes": 4, "multiplier": 20}, 75),
        ({"bank": 1500, "full_bank": 1500, "minutes": 4, "chips": 200 * CHIP}, 50),
        ({"bank": 210, "full_bank": 6000}, 25),  # The next step above what the bank needs is enough.
        ({"bank": 190, "full_bank": 6000}, 20),
        ({"bank": 9000, "full_bank": 9000}, 100),
        ({"bank": 60, "full_bank": 60}, 10),
        ({"minutes": 1, "chips": 121 * CHIP}, 60),  # The last minute takes half the chips or what it needs.
        ({"minutes": 1, "chips": 80 * CHIP}, 50),
        ({"minutes": 1, "chips": 45 * CHIP}, 45),
    ],
)
def test_the_sensible_bet(state, bet):
    suggested = sensible_bet(steady(**state))
    assert suggested == bet and isinstance(suggested, int)


def test_a_dealer_s_rule_overrules_a_charm():
    plan = replace(SMALL, charms={"yes": replace(SMALL.charms["watch"], effect=Effect({"ties": "player"}))})
    assert [seated("yes", rules=(rule,), plan=plan).rules.ties for rule in ("", "ties")] == [
        "player",
        "dealer",
    ]


def test_a_broken_bank_gives_back_at_least_a_minute():
    assert [seated(plan=replace(SMALL, rewind=minutes)).rewind for minutes in (0, 1, 2)] == [1, 1, 2]


def test_a_prize_waits_for_the_dealer_s_last_bank():
    run = seated(rules=("", ""), prize=Item(Kind.GILD, "7"))
    assert [run.break_bank().prize for _bank in range(2)] == [None, Item(Kind.GILD, "7")]
    assert run.build.gilding[VALUES.index("7")] == 1


def test_a_rule_on_swaps_costs_nothing_without_one_and_the_take_is_noted_by_source():
    booked(run := seated("sevens", dealer="bee", rules=("swap",)), "T 9 7 7 2 T")
    assert run.journal.earnings == {"win": 10, "sevens": 20}


def test_each_table_has_a_shelf_and_doors_of_its_own():
    runs = [seated(table=table) for table in range(0, 12, 2)]
    for run in runs:
        run.stock_shelf()
    assert len({tuple(run.visit.shelf) for run in runs}) == len(runs)
    assert len({tuple(door.prize for door in run.doors) for run in runs}) > 1
