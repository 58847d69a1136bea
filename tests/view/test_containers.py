"""Containers cut a box into boxes that stay inside it and clear of each other."""

import doctest
from itertools import combinations
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import FRect

from game.view.drawing import containers
from game.view.drawing.containers import END, MIDDLE, REST, START, Grid, Share, columns, pad, place, rows
from game.view.widgets.lists import Pager, fold

BOX = FRect(-100, 50, 400, 300)
TEN_AT_MOST = Grid(height=50, least_height=30)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
alignments = st.sampled_from([START, MIDDLE, END])


def assert_apart_inside(box, cells):
    assert all(box.inflate(0.1, 0.1).contains(cell) for cell in cells)
    solid = [cell.inflate(-0.1, -0.1) for cell in cells if min(cell.size) > 0.1]
    assert not any(one.colliderect(other) for one, other in combinations(solid, 2))


def test_the_modules_example():
    failed, tried = doctest.testmod(containers)
    assert tried and not failed


def test_shares_divide_what_fixed_sizes_and_gaps_leave():
    cut = columns(BOX, 80, REST, Share(2), gap=10)
    assert [(cell.left, cell.width) for cell in cut] == [(-100, 80), (-10, 100), (100, 200)]


def test_fixed_sizes_are_aligned_in_spare_room_and_shrink_without_it():
    assert [cell.top for cell in rows(BOX, 40, 40, gap=20, y=END)] == [250, 310]
    assert [cell.height for cell in rows(BOX, 400, 200)] == [200, 100]


def test_padding_and_placing():
    assert pad(BOX, 10) == FRect(-90, 60, 380, 280)
    assert pad(BOX, 10, 0, top=5, bottom=15) == FRect(-90, 55, 380, 280)
    assert pad(BOX, 999).size == (0, 0)
    assert place(BOX, 100, 20, x=END) == FRect(200, 190, 100, 20)
    assert place(BOX, 999, 999) == BOX


@seeded
@given(st.lists(st.integers(0, 300) | st.builds(Share, st.integers(1, 3))), st.integers(0, 40), alignments)
def test_any_rows_stay_apart_inside_their_box(sizes, gap, y):
    cut = rows(BOX, *sizes, gap=gap, y=y)
    assert len(cut) == len(sizes)
    assert_apart_inside(BOX, cut)


@seeded
@given(
    st.builds(
        Grid,
        width=st.integers(60, 500),
        height=st.integers(40, 400),
        least_width=st.integers(30, 60),
        least_height=st.integers(20, 40),
        columns=st.none() | st.integers(1, 4),
        gap=st.integers(0, 20),
        row_gap=st.none() | st.integers(0, 20),
        x=alignments,
        y=alignments,
        downward=st.booleans(),
    ),
    st.integers(0, 70),
)
def test_pages_show_each_item_once_in_cells_no_smaller_than_the_least(grid, count):
    pager, seen = Pager(), []
    pager.show(range(count), grid, BOX)
    for _page in range(pager.pages):
        shown = pager.show(range(count), grid, BOX)
        cells = [cell for _item, cell in shown]
        assert_apart_inside(BOX, cells)
        assert all(grid.least_width - 0.1 < cell.width <= grid.width for cell in cells)
        assert all(grid.least_height - 0.1 < cell.height <= grid.height for cell in cells)
        seen += [item for item, _cell in shown]
        pager.turn()
    assert seen == list(range(count))
    assert pager.page == 0


def test_a_grid_fills_across_or_downward():
    grid = Grid(height=50, columns=2)
    assert [cell.topleft for cell in grid.cells(BOX, 3)] == [(-100, 50), (100, 50), (-100, 100)]
    downward = grid._replace(downward=True)
    assert [cell.topleft for cell in downward.cells(BOX, 3)] == [(-100, 50), (-100, 100), (100, 50)]


def test_a_pager_follows_an_item_and_a_list_that_shrinks():
    pager = Pager()
    assert pager.show(range(25), TEN_AT_MOST, BOX, holding=24)[0][0] == 20
    assert [button.label for button in pager.buttons(BOX)] == ["More  3 / 3"]
    assert len(pager.show(range(10), TEN_AT_MOST, BOX)) == 10
    assert pager.buttons(BOX) == []


@pytest.mark.parametrize(("count", "shown", "said"), [(0, 0, []), (10, 10, []), (11, 9, ["+2"])])
def test_folding_counts_what_it_leaves_out(count, shown, said):
    written = []
    canvas = SimpleNamespace(text=lambda text, *_, **__: written.append(text))
    assert [item for item, _cell in fold(canvas, range(count), TEN_AT_MOST, BOX)] == list(range(shown))
    assert written == said
