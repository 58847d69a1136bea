"""Each charm's text is held against what real rounds do."""

import pytest

from game.rules.tour.build import TOP_LEVEL, Build
from game.rules.tour.items import Item, Kind, why_useless
from game.words.tour import charm_text, gilding_text
from tests.tour.effects import observed
from tests.tour.playing import PLAN, holding
from tests.tour.texts.cases import CHARMS
from tests.tour.texts.evening import Evening
from tests.tour.texts.neighbours import NEIGHBOURS
from tests.tour.texts.says import (
    Says,
    assert_changes,
    assert_takes,
    never,
    plain_table,
    read_amounts,
    run_with,
)

NEAR_LIMITS = (9, 2, 8, 4, 4, 1, 8, 1, 8, 13)


def case_of(name):
    """A charm that works on others does nothing alone."""
    text = PLAN.charms[name].text
    return Says() if text in NEIGHBOURS else CHARMS[text]


def test_every_case_is_of_a_text_that_is_in_use():
    assert sorted([*CHARMS, *NEIGHBOURS]) == sorted(charm.text for charm in PLAN.charms.values())


@pytest.mark.parametrize("name", PLAN.charms)
def test_a_new_charm_does_what_it_says_and_nothing_else(name):
    says, build = case_of(name), Build().with_charm(PLAN.charms[name], 50)
    seen = Evening(name, says, build).play()
    tried = {part for part in ("pays", "halves", "saves") if getattr(says, part) is not never}
    assert (+seen).keys() == tried | ({"when"} if says.when is not Says().when else set())
    assert_changes(plain_table(), observed(run_with(build)), says.changes)


@pytest.mark.parametrize("name", PLAN.charms)
def test_a_charm_rises_only_if_it_names_an_amount_and_keeps_its_word_at_every_limit(name):
    charm, says, build, said = PLAN.charms[name], case_of(name), Build(NEAR_LIMITS), []
    while not why_useless(PLAN, build, Item(Kind.CHARM, name)):
        build = build.with_charm(charm, 50)
        said.append(charm_text(charm, build.held(name)._replace(stored=charm.most)))
    assert len(set(said)) == len(said) == (TOP_LEVEL if "{" in charm.text else 1)
    if len(said) > 1 or charm.on:
        nearly_full = build.held(name)._replace(stored=(charm.most - 1) * bool(says.stores))
        Evening(name, says, build._replace(charms=(nearly_full,))).play()


@pytest.mark.parametrize("name", [name for name, charm in PLAN.charms.items() if charm.per != "stored"])
def test_a_charm_that_reads_the_run_does_so_among_others(name):
    build = holding(name, "ice-bucket", "monocle", "bar-tab")._replace(slots=7)
    assert Evening(name, case_of(name), build).play()["pays"]


@pytest.mark.parametrize("value", "A7T")
def test_gilding_does_what_it_says_and_its_layers_add_up(value):
    amounts = read_amounts(
        "Each of them in a win takes {adds}.", gilding_text(2 * PLAN.work["gild"].of(value))
    )
    assert_takes(run_with(Build().gilded(value).gilded(value)), (Says(lambda w: w.count(value)), amounts))


@pytest.mark.parametrize("name", [name for name, charm in PLAN.charms.items() if charm.text in NEIGHBOURS])
def test_a_charm_does_what_it_says_to_others(name):
    NEIGHBOURS[PLAN.charms[name].text](name)
