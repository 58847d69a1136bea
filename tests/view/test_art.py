import io
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.modes.tour import load_plan
from tools.art.gallery import pictures
from tools.art.glyphs import RANKS, SUIT_COLOURS
from tools.art.trinkets import symmetric

ART = Path(__file__).parents[2] / "assets" / "art"
PICTURES = pictures()
SUPPORTED = {"svg", "defs", "linearGradient", "radialGradient", "stop", "g", "path", "circle", "rect"}
STANDING = [name for name in PICTURES if name.startswith(("charms/", "tricks/"))]
OBJECTS = STANDING + [name for name in PICTURES if name.startswith(("works/", "prizes/", "endings/"))]


def load(name, size):
    return pygame.image.load_sized_svg(io.BytesIO(PICTURES[name].encode()), size)


def test_the_committed_art_is_what_the_tool_writes():
    committed = {file.relative_to(ART).as_posix(): file.read_text("utf-8") for file in ART.rglob("*.svg")}
    assert committed == PICTURES, "run python -m tools.art"


def test_every_picture_draws_with_elements_the_loader_knows():
    for name, text in PICTURES.items():
        assert {node.tag.split("}")[1] for node in ElementTree.fromstring(text).iter()} <= SUPPORTED, name
        assert pygame.mask.from_surface(load(name, (64, 64))).count() > 100, name


@pytest.mark.parametrize("suit", SUIT_COLOURS)
def test_number_cards_show_that_many_separate_pips(suit):
    for count, rank in enumerate("23456789T", start=2):
        between_the_indices = load(f"cards/{rank}{suit}.svg", (250, 350)).subsurface(67, 0, 116, 350)
        ink = pygame.mask.from_threshold(between_the_indices, SUIT_COLOURS[suit], (90, 90, 90))
        assert len(ink.connected_components(20)) == count, rank


def test_a_suit_colour_appears_on_that_suit_alone():
    for rank in RANKS:
        for suit in SUIT_COLOURS:
            text = PICTURES[f"cards/{rank}{suit}.svg"]
            assert [other for other, colour in SUIT_COLOURS.items() if colour in text] == [suit]


def test_no_object_is_cut_off_by_its_canvas():
    for name in OBJECTS:
        assert pygame.Rect(1, 1, 198, 198).contains(load(name, (200, 200)).get_bounding_rect(128)), name


def test_every_charm_and_trick_stands_on_the_rail():
    for name in STANDING:
        assert 92 <= load(name, (100, 100)).get_bounding_rect(200).bottom <= 98, name


def test_charms_and_tricks_have_silhouettes_of_their_own():
    masks = {name: pygame.mask.from_surface(load(name, (40, 40))) for name in STANDING}
    for one, other in combinations(masks, 2):
        shared = masks[one].overlap_area(masks[other], (0, 0))
        assert shared / (masks[one].count() + masks[other].count() - shared) < 0.92, (one, other)


def test_everything_in_the_tour_has_a_picture_of_its_own():
    plan = load_plan()
    for folder, names in {"charms": plan.charms, "tricks": plan.tricks, "guests": plan.guests}.items():
        assert {name for name in PICTURES if name.startswith(folder + "/")} == {
            f"{folder}/{name}.svg" for name in names
        }


@pytest.mark.parametrize(("charm", "cards"), [("top-hat", 2), ("charlie", 5)])
def test_a_charm_shows_as_many_cards_as_its_hand_has(charm, cards):
    assert PICTURES[f"charms/{charm}.svg"].count('width="34" height="48"') == cards


@pytest.mark.parametrize("charm", ["slot-lever", "jackpot-bell"])
def test_a_charm_shows_as_many_sevens_as_it_asks_for(charm):
    (row,) = load_plan().charms[charm].rows()
    assert PICTURES[f"charms/{charm}.svg"].count(RANKS["7"]) == (len(row.holds) or 1)


@pytest.mark.parametrize(
    ("charm", "ranks"),
    [("mask", "678"), ("marked-card", "7"), ("crucible", "A"), ("pepper-mill", "3T"), ("cufflinks", "A")],
)
def test_a_charm_shows_the_ranks_that_it_names_and_no_other(charm, ranks):
    assert {rank for rank, mark in RANKS.items() if mark in PICTURES[f"charms/{charm}.svg"]} == set(ranks)


def test_a_symmetric_outline_returns_along_its_reflection():
    assert symmetric("M0 1L2 3Q4 5 0 7") == "M0 1L2 3Q4 5 0 7L0 7Q-4 5 -2 3L0 1Z"
