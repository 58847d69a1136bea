"""What each figure of a run of format 1 or format 2 becomes, and which saved runs are refused."""

import json
from dataclasses import replace

import pytest

from game.modes import saved
from game.modes.tour import Origin, Tour
from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, EARLIER_BOARD
from game.modes.tour.upgrades import UPGRADES, refit
from game.rules import CHIP, InputError, Move
from game.rules.record import Record
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import BestHand, Journal, Moment, Purchase
from game.rules.tour.judge import Showing
from game.rules.tour.opponents import Opponent
from game.rules.tour.run import Visit
from game.rules.tour.setup import SEEDS, read_code
from game.rules.tricks import Trick
from tests.modes.damage import released, spoiled, store_of
from tests.released.runs import format_2_run
from tests.tour.playing import COACH, PLAN, SETUP, at_table, resumed, state_of
from tests.tour.small_plan import round_of, seated


def opened(document):
    return Tour.load("tour", store_of({"game:tour": document}), COACH)


def format_1(ending=None, key="tour", **run):
    """Unless it is told otherwise, the run is on the second floor of the second tier, with one perk."""
    document = released("tour-offer")["game:tour"] | {"ending": ending, "key": key}
    return document | {"run": document["run"] | {"rounds_played": 4, "floor_points": 0} | run}


def format_2(name="poor", **run):
    document = format_2_run(name)
    return document | {"run": document["run"] | run}


def as_format_2(document):
    return saved.upgraded(saved.upgraded(document), UPGRADES[:1], "run_version")


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_run_keeps_its_tier_through_every_upgrade(tier):
    setup = format_2()["run"]["setup"] | {"tier": tier}
    assert opened(format_1(tier=tier)).run.setup.tier == opened(format_2(setup=setup)).run.setup.tier == tier


@pytest.mark.parametrize(("tier", "target"), [(1, 1200), (2, 3360), (3, 7200)])
def test_half_of_a_tier_s_target_leaves_half_of_the_bank(tier, target):
    run = opened(format_1(tier=tier, floor_points=target // 2)).run
    assert 2 * run.bank == run.full_bank == run.bank_of(run.opponent, run.table)


@pytest.mark.parametrize(
    ("run", "left", "target"),
    [
        ({"floor_number": 1, "tier": 1, "floor_points": 20}, 100, 120),
        ({"floor_number": 1, "tier": 2}, 340, 340),
        ({"floor_number": 5, "tier": 3}, 156_000, 156_000),
        ({"perks": ["shield"]}, 2860, 2860),
        ({"floor_points": 3360}, 1, 3360),
        ({"floor_points": 3360, "rounds_played": 10}, 0, 3360),
    ],
)
def test_what_was_left_of_the_target_becomes_the_bank(run, left, target):
    new = as_format_2(format_1(**run))["run"]
    assert (new["bank"], new["full_bank"]) == (left, target)


@pytest.mark.parametrize("run", [{"tier": 0}, {"tier": 4}, {"floor_number": 0}, {"floor_number": 6}])
def test_a_floor_or_a_tier_that_format_1_lacked_is_set_aside(run):
    assert opened(format_1(**run)) is None


def test_a_format_1_run_becomes_a_plain_deck_at_its_floor_s_boss():
    tour = opened(format_1(floor_number=3, multiplier=3.0))
    run = tour.run
    assert (run.table, run.opponent, run.minutes, run.multiplier) == (5, Opponent("heron", ("",)), 15, 16)
    assert run.build == Build(charms=(Held("banana-skin", 90),), slots=5)
    assert run.journal == Journal(choices=26, best_hand=BestHand("4C 5S QC", 5873))
    assert (run.visit, run.pockets, run.edge, run.taxed, run.score) == (Visit(), [], None, "", 13716)
    assert (run.free_mistakes, run.floors_a_credit, run.paid_floors, run.continues) == (0, 0, 0, 0)
    assert (run.setup.guest, run.setup.feats, state_of(tour)["last_bets"]) == ("singer", frozenset(), [])
    assert opened(format_1(deck=["aces"])).run.setup.seed != run.setup.seed < SEEDS


@pytest.mark.parametrize(
    ("old", "place", "chips", "ending", "origin", "board"),
    [
        ({"rounds_played": 9}, "table", 1085, None, Origin.NEW, BOARD),
        ({"rounds_played": 10}, "bar", 1085 + 2 * 90, None, Origin.NEW, BOARD),
        ({"key": "tour+cabinet"}, "table", 1085, None, Origin.CABINET, BOARD),
        ({"rounds_played": 10, "ending": "missed"}, "table", 1085, "midnight", "earlier", EARLIER_BOARD),
        ({"floor_number": 5, "ending": "cleared"}, "summit", 1085, "cleared", "earlier", EARLIER_BOARD),
    ],
)
def test_where_a_format_1_run_goes_on(old, place, chips, ending, origin, board):
    tour, step = opened(format_1(**old)), as_format_2(format_1(**old))
    assert (tour.run.place, tour.origin, tour.entry.board) == (place, origin, board)
    assert (tour.run.chips, tour.ending) == (step["bankroll"], step["ending"]) == (chips * CHIP, ending)


def test_format_1_s_worst_mistake_gets_suits_and_its_cost_in_hundredths():
    verdict = {"move": "hit", "best": "stand", "cost": 0.25, "stake": 3000, "aided": False}
    journal = opened(format_1(worst_mistake=["A2345", "6", verdict])).run.journal
    assert journal.costliest == Moment(Showing("AS 2H 3C 4D 5S", "6S"), Move.HIT, Move.STAND, 750)


def test_format_2_s_journal_keeps_its_two_moments():
    brilliant = ["TS 6S", "9H", "double", "double", "hit", "brilliant", False, True, 0, 50, 0, 420]
    costliest = ["5S 6S", "2H", "stand", "double", "hit", "mistake", False, False, 0.5, 60, 310, -90]
    old = format_2()["run"]["journal"] | {"most_brilliant": brilliant, "costliest": costliest}
    journal = opened(format_2(journal=old)).run.journal
    assert journal.most_brilliant == Moment(Showing("TS 6S", "9H"), Move.DOUBLE, Move.HIT, 420)
    assert journal.costliest == Moment(Showing("5S 6S", "2H"), Move.STAND, Move.DOUBLE, 310)


def test_format_2_s_opponent_and_visit_are_kept_and_its_edge_is_solved_again():
    old = format_2("bar", opponent=["toad", "ties", ["chips", "", ""]], rerolls=2, edge=77.0)
    run = opened(old).run
    assert (run.opponent, run.visit.rerolls) == (Opponent("toad", ("ties",), Item(Kind.CHIPS)), 2)
    assert run.edge != 77


@pytest.mark.parametrize(("place", "next_table"), [("table", 1), ("bar", 2), ("summit", 2)])
def test_a_format_2_run_that_goes_on_can_pay_the_next_lowest_bet(place, next_table):
    assert (
        opened(format_2("bar", chips=1, table=1, place=place, bank=1)).run.chips
        == PLAN.min_bet(next_table) * CHIP
    )


@pytest.mark.parametrize(("had", "has"), [(0, 0), (100, 100), (101, 200)])
def test_an_ended_run_s_chips_are_only_rounded_up(had, has):
    assert opened(format_2("ended", chips=had)).run.chips == has


@pytest.mark.parametrize(
    ("table", "place", "board"),
    [(8, "bar", BOARD), (9, "table", BOARD), (9, "bar", BEFORE_SLEEVE), (10, "table", BEFORE_SLEEVE)],
)
def test_a_score_belongs_to_the_old_board_from_the_tenth_dealer_beaten(table, place, board):
    assert opened(format_2("bar", table=table, place=place, bank=1)).entry.board == board


def test_an_open_hand_of_format_2_knows_its_floor_and_has_no_bonus_in_chips():
    played = opened(format_2_run("split")).round
    assert (played.terms.floor, played.rules.pays) == (PLAN.floors[3].name, ())
    assert opened(format_2("split", table=13)).round.terms.floor == PLAN.floors[-1].name


def test_a_refitted_bank_is_that_of_its_phase_and_is_rounded_up():
    refit(run := seated(dealer="king", rules=("one", "two"), phase=1, bank=1, full_bank=3))
    assert (run.bank, run.full_bank) == (667, 2000)


def eventful():
    """A run in which no field has its default value."""
    moment, gild = Moment(Showing("TS 6S", "9H", "2C"), Move.HIT, Move.STAND, 5), Item(Kind.GILD, "7")
    purchases = [Purchase(gild, 30, 0.5), Purchase(Item(Kind.TRICK, "burn"), 0)]
    journal = Journal(choices=9, finds=["hit low"], purchases=purchases, skill=-3, luck=4)
    journal.best_hand, journal.most_brilliant, journal.costliest = BestHand("AS KH", 15), moment, moment
    journal.earnings["win"] = journal.figures["aces"] = 4
    return at_table(
        build=Build(charms=(Held("pearls", 0, 3, True),), slots=1),
        opponent=Opponent("toad", ("ties",), Item(Kind.TRICK, "swap"), hard=True),
        visit=Visit([Item(Kind.TURN, "2", "T"), Item(Kind.SLOT)], [1], 2, Item(Kind.CHARM, "swan"), gild),
        setup=SETUP._replace(tier=len(PLAN.tiers), feats=frozenset(["aces"])),
        chips=PLAN.min_bet(0) * CHIP,
        journal=journal,
        minutes=1,
        multiplier=1,
        bank=1,
        full_bank=1,
        taxed="pearls",
        count=-2,
        feats_before=["aces"],
    )


def test_a_run_with_the_least_of_everything_comes_back_whole():
    tour = eventful()
    back = resumed(tour).run
    assert replace(back, edge=None, journal=None) == replace(tour.run, edge=None, journal=None)
    assert back.journal == tour.run.journal


@pytest.mark.parametrize(
    ("path", "wrong"),
    [
        (("chips",), PLAN.min_bet(0) * CHIP - 1),
        (("multiplier",), 0),
        (("bank",), 0),
        (("full_bank",), 0),
        (("opponent",), None),
        (("opponent", 1), ["ties", "renamed"]),
        (("opponent", 2), ["trick", "renamed", ""]),
        (("setup", "tier"), 0),
        (("setup", "tier"), len(PLAN.tiers) + 1),
        (("build", "slots"), 0),
        (("build", "charms", 0, 4), 0),
        (("visit", "gift", 1), "renamed"),
        (("visit", "appraised", 1), "J"),
    ],
)
def test_a_run_just_beyond_a_limit_is_set_aside(path, wrong):
    assert opened(spoiled(state_of(eventful()), ("run", *path), wrong)) is None


@pytest.mark.parametrize(("dealer", "rule"), [("bee", "swap"), ("dog", "feeds"), ("fly", "bare")])
def test_a_round_s_record_keeps_all_its_terms(dealer, rule):
    run = seated("sevens", dealer=dealer, rules=("", rule, ""), phase=1)
    record = Record.of(round_of(run, "T 9 2 8 5 4", Trick.LOOK_NEXT))
    assert Record.from_dict(json.loads(json.dumps(record.as_dict()))) == record


@pytest.mark.parametrize(
    ("setup", "version", "why"),
    [
        (SETUP._replace(tier=0), 0, "is not the code of a run; check it for a typing mistake"),
        (
            SETUP._replace(tier=len(PLAN.tiers) + 1),
            0,
            "is not the code of a run; check it for a typing mistake",
        ),
        (SETUP, -1, "was made for an older version of the Tour, and cannot be played in this one"),
        (SETUP, 1, "was made for a newer version of the Tour; update the game to play it"),
    ],
)
def test_a_code_just_beyond_a_limit_is_quoted_and_refused(setup, version, why):
    code = setup.code(replace(PLAN, version=PLAN.version + version))
    with pytest.raises(InputError) as refused:
        read_code(PLAN, code)
    assert str(refused.value) == f"'{code}' {why}"


def test_format_2_s_figures_keep_their_names_but_for_the_banks():
    figures = opened(format_2_run("split")).run.journal.figures
    assert figures == {"sevens": 4, "aces": 4, "gildings": 1, "longest_win": 2, "dealers": 7}


def test_a_bonus_of_an_open_hand_that_names_no_charm_was_the_dealer_s():
    old = spoiled(format_2_run("split"), ("round", "rules", "pays", 0, "name"), "The Panther")
    assert [row.name for row in opened(old).round.terms.rows] == ["dealer", "crowbar", "scissors"]


def test_only_a_dealer_who_taxes_has_a_source_taxed_after_a_refit():
    runs = [seated("sevens", dealer="king", rules=(rule,)) for rule in ("tax", "")]
    for run in runs:
        refit(run)
    assert [run.taxed for run in runs] == ["sevens", ""]
