"""How charms act on each other, what the judge counts for them, and that none can be farmed."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from game.modes.tour.judge import estimate_table_edge
from game.rules import CHIP, InputError, Move
from game.rules.events import HandSaved, TakeCounted
from game.rules.tour.build import Build
from game.rules.tour.charms.after import Act, Deed
from game.rules.tour.charms.vocabulary import Eaten, Effect, Held, strength
from game.rules.tour.items import Item, Kind
from game.rules.tour.run import Visit
from game.words.tour import judge_note, source_name
from game.words.tour_charms import act_text, face_text
from tests.tour.effects import fixed, played
from tests.tour.playing import (
    LOSS,
    PLAN,
    WIN,
    at_bar,
    at_table,
    deal,
    holding,
    play,
    random_build,
    resumed,
    state_of,
)
from tests.tour.texts.says import run_with

SEVEN, TWENTY, BUST = "T7/T6//", "TT/T8//", "T6/T8/9/hit"


def table(*charms, hostage="", **state):
    """A charm is an id or a `Held`."""
    held = (each if isinstance(each, Held) else Held(each, 50, earned=each == hostage) for each in charms)
    dealer = {"dealer": "fox", "rule": "hostage"} if hostage else {}
    return run_with(Build(charms=tuple(held), slots=7), **dealer | state)


def chain(run, script=SEVEN):
    """Each part of the take after the plain win, as `source` or `source<link`."""
    parts = [part for part in played(run, script).events if isinstance(part, TakeCounted)]
    return " ".join("<".join(filter(None, (part.source, part.link))) for part in parts[1:])


def after(run, *scripts):
    """Book the rounds, and return what the charms did after the last."""
    return [run.book(played(run, script), [])[0].acts for script in scripts][-1]


def stored(run):
    return [held.stored for held in run.build.charms]


def test_gilding_and_then_the_charms_act_from_left_to_right_so_that_their_order_matters():
    orders = list(permutations(["lucky-seven", "slot-lever"]))
    for order in orders:
        assert chain(run_with(holding(*order).gilded("7"))) == " ".join(["gilded-7", *order])
    adds_first, adds_last = (played(table(*order), SEVEN).take for order in orders)
    assert adds_first > adds_last


@pytest.mark.parametrize(
    ("charms", "parts"),
    [
        ("looking-glass lucky-seven parrot", "looking-glass<lucky-seven lucky-seven parrot<lucky-seven"),
        ("lucky-seven looking-glass parrot", "lucky-seven looking-glass<lucky-seven parrot<lucky-seven"),
        ("looking-glass parrot lucky-seven", "lucky-seven"),  # The two copy each other.
        ("parrot lucky-seven looking-glass", "lucky-seven"),  # Neither has one to copy.
        (
            "lucky-seven looking-glass domino",
            "lucky-seven looking-glass<lucky-seven domino<lucky-seven domino<looking-glass",
        ),
        ("domino lucky-seven parrot", "lucky-seven parrot<lucky-seven"),
        ("looking-glass skeleton-key statue", "looking-glass<statue skeleton-key<statue"),
        ("skeleton-key looking-glass statue", ""),
        ("cherries mask parrot", ""),
        ("pearls stilts looking-glass ladder", "looking-glass<ladder ladder"),
        ("looking-glass stilts ladder", "ladder"),
    ],
)
def test_copies_of_copies_and_rings(charms, parts):
    assert chain(table(*charms.split())) == parts


def test_a_copy_sees_a_win_under_the_disguises_on_its_own_left():
    assert chain(table("lucky-seven", "mask", "parrot"), "T8/T6//") == "parrot<lucky-seven"


def test_a_copy_has_the_store_and_the_level_of_its_charm_but_stores_nothing_and_changes_no_rule():
    run = table("looking-glass", Held("piggy-bank", 0, stored=1, level=3), "parrot")
    assert [row.adds for row in run.terms.rows] == [2 * PLAN.charms["piggy-bank"].grows.adds] * 3
    assert after(run, BUST) == (Act("piggy-bank", Deed.STORED, 2),)
    assert table("looking-glass", "devils-contract").rewind == table("devils-contract").rewind


@pytest.mark.parametrize(
    ("charms", "links"),
    [
        ("looking-glass statue parrot", [(0, 1), (2, 0)]),
        ("looking-glass monocle", []),
        ("skeleton-key looking-glass statue", [(1, 2)]),
        ("statue monocle dice domino pearls", [(3, 0), (3, 2)]),
        ("statue spotlight monocle", [(1, 0)]),
        ("cherries mask statue horseshoe", [(1, 3)]),
        ("piggy-bank padlock conch", [(1, 0)]),
        ("horseshoe padlock", []),
        ("safe conch", [(1, 0)]),
        ("rainbow watering-can scales", [(1, 2)]),
        ("snake statue dice", [(0, 1)]),
    ],
)
def test_a_link_is_shown_only_to_a_charm_that_is_read_or_changed(charms, links):
    assert holding(*charms.split()).row_of_slots(PLAN).links() == links


@pytest.mark.parametrize("name", [name for name, charm in PLAN.charms.items() if charm.minds_its_place])
def test_a_hostage_keeps_its_place_and_neither_reaches_a_neighbour_nor_is_reached(name):
    def outcome(*charms, hostage):
        run = table(*charms, hostage=hostage, bank=1)
        rows, links = run.terms.rows, run.build.row_of_slots(PLAN, run.rule).links()
        return rows, links, after(run, BUST, SEVEN)

    left, right = Held("piggy-bank", 0, 1), Held("horseshoe", 0, 1)
    assert outcome(left, name, right, hostage=name) == outcome(left, "monocle", right, hostage="monocle")
    for charms in ("horseshoe", name), (name, "horseshoe"):
        assert outcome(*charms, hostage="horseshoe") == ((), [], ())
    assert outcome(name, "statue", right, hostage="statue") == outcome(
        name, "monocle", right, hostage="monocle"
    )


@pytest.mark.parametrize(
    ("disguise", "charm", "script"),
    [
        ("mask", "horseshoe", "T8/T6//"),
        ("stilts", "ladder", TWENTY),
        ("stilts", "pepper-mill", "T5/T8/5/hit"),
        ("rose-glasses", "dart", TWENTY),
        ("rose-glasses", "midas-touch", "T5/T8/5/hit"),
        ("moustache", "snowball", "T6/T8//swap-second"),
    ],
)
def test_a_disguise_sets_off_the_triggers_on_its_right_only(disguise, charm, script):
    assert after(table(disguise, charm), script) and not after(table(charm, disguise), script)


def test_a_disguised_win_spends_a_store_and_a_doubled_swap_counts_once():
    run = table("moustache", Held("firecracker", 0, 3), "dice")
    assert chain(run, "T2/T8/T/swap-first double") == "firecracker dice double"
    after(run, "T6/T8//swap-second")
    assert stored(run) == [0, 1, 0]


def test_the_conch_the_padlock_and_the_can_reach_only_the_next_slot():
    run = table("rain-barrel", "monocle", "conch", "piggy-bank", "ember", "padlock", "watering-can", bank=1)
    after(run, BUST)
    assert stored(run) == [1, 0, 0, 1, 0, 0, 0]
    after(run, TWENTY)
    assert not any(stored(run))


def test_the_snake_keeps_a_store_as_it_was_before_the_win_and_a_gauge_as_it_is_now():
    run = table("snake", Held("piggy-bank", 0, 2, level=2), "watering-can", bank=1)
    assert after(run, TWENTY) == (Act("snake", Deed.ATE, what="piggy-bank"),)
    snake = run.build.charms[0]
    assert snake.eaten == (Eaten("piggy-bank", 2, 2),)
    run = table(snake._replace(eaten=(*snake.eaten, Eaten("money-clip", 0, 1))))
    after(run, TWENTY, BUST)
    run.chips = 300 * CHIP
    steps = [PLAN.charms[name].grows.adds for name in ("piggy-bank", "money-clip")]
    assert [row.adds for row in run.terms.rows] == [3 * steps[0], 3 * steps[1]]


def test_a_spotlight_lifts_a_charm_past_the_top_level_and_its_copy_too():
    run = table("looking-glass", Held("statue", 0, level=3), "spotlight")
    assert [row.adds for row in run.terms.rows] == [
        PLAN.charms["statue"].effect.pays[0].adds * Fraction(5, 2)
    ] * 2


def test_a_saved_hand_is_a_push_for_the_chips_the_bank_and_the_charms():
    run = table("walking-cane", "scales", "rain-barrel", dealer="panther", rule="feeds")
    round_ = played(run, "T8/TT//")
    scoring, _reward = run.book(round_, [])
    assert HandSaved(0, "walking-cane") in round_.events
    assert (round_.result.net, scoring.refilled, stored(run)) == (0, 0, [0, 1, 0])


UNSPLIT = (
    *(SEVEN, TWENTY, BUST, "T8/T6//", "T2/T6//", "TT/TT//", "T6/TT//", "T6/TT//surrender", "T5/T8/6/hit"),
    *("23/T8/4T/hit hit", "65/T8/T/double", "T6/T8//swap-second", "T6/T8/9/swap-second hit"),
)


@pytest.mark.parametrize("name", [name for name, charm in PLAN.charms.items() if charm.counts])
def test_the_judge_counts_the_steps_that_a_store_then_moves(name):
    """A step that follows every move alike, as each round's does, changes no choice and is left out."""
    charm = PLAN.charms[name]
    states = [Held(name, 0, steps, level=3) for steps in {0, 1, charm.most - 1, charm.most}]
    rows = [(held,) for held in (*states, Held(name, 0, used=True))]
    rows += [(held, other) for held in states[:3] for other in ("conch", "padlock")]
    rows += [("mask", "stilts", "rose-glasses", "moustache", states[1])]
    for charms in rows:
        run, uncounted = fixed(table(*charms)), set()
        held = run.build.held(name)
        for script in UNSPLIT:
            round_, trial = played(run, script), replace(run)
            trial.book(round_, [])
            steps = trial.build.held(name).stored - held.stored
            uncounted.add(steps - round_.counted / charm.counts / strength(held.level))
        assert len(uncounted) == 1, charms
    assert f"+{float(2 * charm.counts):g} bet" in judge_note(charm, states[0])


@pytest.mark.parametrize("name", ["horseshoe", "wishbone"])
def test_two_split_hands_share_the_count_of_a_trigger_that_acts_once(name):
    run = table(name)
    round_ = played(run, "77/T6/TTT/split")
    run.book(round_, [])
    assert [hand.net > 0 for hand in round_.hands] == [True, True]
    assert (stored(run), round_.counted) == ([1], PLAN.charms[name].counts)


def test_the_count_follows_the_cards_that_were_dealt_until_a_shuffle():
    tour = at_table("abacus")
    play(tour, "2 3 4 T 7", sleeve="5")
    assert resumed(tour).run.count == 3
    tour.shuffle()
    assert tour.run.count == 0


def test_a_changed_shoe_is_dealt_from_in_the_next_round():
    tour = at_table("blowtorch")
    play(tour, "T 9 6 8 9", "hit")
    for each in tour, resumed(tour):
        assert (len(each.shoe.cards), [card.rank for card in each.shoe.cards].count("9")) == (51, 3)


@pytest.mark.parametrize("name", PLAN.charms)
def test_buying_and_selling_a_charm_leaves_nothing_but_fewer_chips(name):
    tour = at_bar("monocle" if name != "monocle" else "ember", visit=Visit([Item(Kind.CHARM, name)]))
    run = tour.run
    build, chips, minutes = run.build, run.chips, run.minutes
    tour.bar.buy(0)
    tour.bar.sell(run.build.charm_ids.index(name))
    assert (run.build, run.minutes) == (build, minutes) and run.chips < chips and tour.bar.refusal(0)


def test_a_second_copy_neither_fills_a_store_nor_readies_a_trigger():
    for name in "ice-cream", "horseshoe":
        build = Build(charms=(Held(name, 0, 1, used=True),)).with_charm(PLAN.charms[name], 0)
        assert build.charms == (Held(name, 0, 1, used=True, level=2),)


@pytest.mark.parametrize(
    "name", ["safe", "vintage-wine", "midas-touch", "crucible", "shredder", "carbon-paper"]
)
def test_stalling_at_a_bank_earns_no_chips_and_no_second_deed(name):
    run, scripts = table(name, minutes=60), ("T5/T8/6/hit", "T6/T8//swap-second", "T8/TT//")
    after(run, *scripts)
    assert not any(after(run, script) for script in scripts)


def test_moving_charms_changes_nothing_but_their_order_and_frees_no_hostage():
    rng = random.Random(1)
    for _ in range(10):
        build = random_build(rng, 7).without("ember", "gold-card")
        equals = Held("ember", 999), Held("gold-card", 999)
        tour = at_table(
            build=build._replace(charms=(*equals, *build.charms[:5])), dealer="fox", rule="hostage"
        )
        estimate_table_edge(tour.run)
        before, count = state_of(tour), len(tour.run.build.charms)
        tour.move_charm(0, to := rng.randrange(1, count))
        assert tour.run.build.hostages(tour.run.rule) == ["ember"]
        tour = resumed(tour)
        assert tour.run.build.charms[to] == equals[0]
        tour.move_charm(to, 0)
        assert state_of(tour) == before


def test_charms_cannot_be_moved_once_the_cards_are_seen_or_from_an_empty_slot():
    tour = at_table("statue", "dice")
    for slots in (0, 2), (2, 0), (-1, 0):
        with pytest.raises(InputError, match="no charm in that slot"):
            tour.move_charm(*slots)
    deal(tour, WIN)
    with pytest.raises(InputError, match="only between rounds"):
        resumed(tour).move_charm(0, 1)


def test_quitting_neither_repeats_a_trigger_nor_escapes_one():
    def evening(pause):
        tour = at_table("horseshoe", "house-of-cards", "safe", "cuckoo-clock", "rainbow")
        for ranks in "T 6 7 T T", "T 6 7 T T", LOSS, WIN:
            tour.run.bank = 1 if ranks == WIN else tour.run.bank
            deal(tour := pause(tour), ranks)
            (tour := pause(tour)).play(Move.STAND)
            (tour := pause(tour)).close_round()
        return tour.run.build, tour.run.chips, tour.run.score

    def quit_and_resume(tour):
        tour.save()
        return resumed(resumed(tour))

    assert evening(quit_and_resume) == evening(lambda tour: tour)


@pytest.mark.parametrize("name", ["piggy-bank", "abacus", "alarm-clock", "money-clip", "looking-glass"])
def test_the_best_earner_is_taxed_even_if_it_adds_nothing_just_now(name):
    run = table("statue", name, dealer="owl", rule=("", "tax"))
    run.journal.earnings.update({"statue": 10, name: 11})
    run.break_bank()
    assert run.taxed == name


def test_a_house_rule_is_never_the_best_earner():
    run = table()
    run.plan = PLAN.under(run.setup.guest, 1, "sevens-only")
    assert run.terms.rows and run.best_earner == ""


def test_a_card_that_a_charm_adds_counts_for_the_feats_even_in_the_run_s_last_round():
    run = table("rainbow", minutes=1)
    after(run, SEVEN)
    assert run.ending and run.journal.figures["sevens"] == 5


def test_what_lowers_a_win_is_no_part_of_its_chain():
    run = table("lucky-seven", "crown", "swan")
    assert chain(run) == "lucky-seven crown swan"
    after(run, SEVEN)
    assert run.journal.figures["longest_chain"] == 1


def test_moving_a_charm_at_a_table_changes_the_edge_behind_the_suggested_bet():
    tour = at_table("devils-contract", "banana-skin")
    estimate_table_edge(tour.run)
    before = tour.run.table_edge
    tour.move_charm(1, 0)
    assert resumed(tour).run.table_edge > before


def test_the_count_of_a_broken_bank_is_not_carried_to_the_bar():
    run = table("abacus", count=4, bank=1)
    after(run, SEVEN)
    assert (run.count, run.terms.rows) == (0, ())


def test_a_take_that_is_cut_names_the_limit_and_not_a_dealer_who_has_no_rule():
    run = table("jackpot-bell")
    run.plan = replace(run.plan, challenge_rule=Effect(limit=2))
    assert [source_name(PLAN, each) for each in chain(run, "77/T8/7/hit").split()[1:]] == ["The limit"]


def test_a_spotlight_that_is_held_hostage_raises_no_figure_on_its_neighbour_s_face():
    def shown(*others, **state):
        run = table(Held("piggy-bank", 0, 1), *others, **state)
        return face_text(run, run.build.charms[0]), act_text(run, *after(run, BUST))

    assert shown("spotlight", hostage="spotlight") == shown() != shown("spotlight")


@pytest.mark.parametrize(
    ("charms", "idle"),
    [
        (("statue", "mask", "looking-glass"), [2]),
        (("lucky-seven", "mask", "parrot"), []),  # The Mask acts on the copy.
        (("mask", "statue", "snake"), [0, 2]),
        ((Held("snake", 0, eaten=(Eaten("dice", 0, 1),)),), []),
    ],
)
def test_a_charm_is_idle_only_if_it_can_do_nothing_where_it_stands(charms, idle):
    slots = table(*charms).build.row_of_slots(PLAN)
    assert list(filter(slots.is_idle, slots.working)) == idle


@pytest.mark.parametrize("charm", ["looking-glass", "skeleton-key"])
def test_a_new_charm_that_repeats_its_neighbour_goes_before_the_best_earner(charm):
    build = holding("abacus", "statue", "crown").with_earnings({"abacus": 5, "statue": 90, "crown": 20})
    assert build.with_charm(PLAN.charms[charm], 0).charm_ids == ["abacus", charm, "statue", "crown"]
