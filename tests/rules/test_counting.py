import pytest

from game.analysis.counts import counts, find_count
from game.rules import InputError, Move, Rules, make_rules
from game.rules.counting import Count, Index, indexed_move, true_count
from game.rules.ramp import DEFAULT_RAMP, Ramp


def test_hi_lo_is_the_default_and_a_count_is_found_by_key_or_name():
    assert [find_count().tag(rank) for rank in "A26789TK"] == [-1, 1, 1, 0, 0, 0, -1, -1]
    assert find_count("HiLo") == find_count()
    assert find_count("omega ii") == find_count("Omega_2") == counts()["omega-2"]
    with pytest.raises(InputError, match="no such count: 'kay'; there are hi-lo"):
        find_count("kay")


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ([0] * 10, "tags that differ"),
        ([1, -1], "ten tags"),
        ([-1, 0.3, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1], "whole or a half"),
    ],
)
def test_a_bad_count_is_refused(tags, cause):
    with pytest.raises(InputError, match=cause):
        Count.of("Mine", tags)


def test_a_true_count_is_rounded_down_to_a_tenth():
    assert [true_count(*each) for each in ((6, 104), (6, 105), (-6, 103), (0, 0))] == [3.0, 2.9, -3.1, 0]
    assert counts()["zen"].after(["4S", "2S"], make_rules({"decks": 1})) == (3, 3.1)


def test_fresh_draws_leave_the_count_alone():
    assert find_count().after(["2S"] * 30, make_rules({"shuffle": "every-card"})) == (0, 0)


def test_an_index_holds_from_its_count_up():
    rising = [
        Index("hard", "17", "A", Move.SURRENDER, Move.HIT, -8.2),
        Index("hard", "17", "A", Move.STAND, Move.SURRENDER, -4.5),
    ]
    moves = [indexed_move(rising, true, Move.DOUBLE) for true in (-8.3, -8.2, -4.6, -4.5)]
    assert moves == [Move.HIT, Move.SURRENDER, Move.SURRENDER, Move.STAND]
    assert indexed_move([], 0, Move.DOUBLE) is Move.DOUBLE


@pytest.mark.parametrize(
    "typed",
    ["4:8, 3:4, 2:2, 1:1", "+1=1; +2=2x; +3=4x; 4+=8x", "1 : 1 2→2 3->4 TC 4: 8,", "１：１，2:2,3:4,4:8,4:8"],
)
def test_a_ramp_is_read_as_people_type_it(typed):
    assert Ramp.read(typed) == DEFAULT_RAMP
    assert str(DEFAULT_RAMP) == "1:1,2:2,3:4,4:8"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "as in 3:4"),
        ("1-8", "not '1-8'"),
        ("1:1,2:-2", "not '2:-2'"),
        ("1:1.5", "whole number"),
        ("2:2,2:4", "two bets for the true count 2"),
        ("1:0", "never bets"),
    ],
)
def test_a_bad_ramp_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        Ramp.read(typed)


def test_a_ramp_bets_from_each_step_up_within_the_limits():
    assert [DEFAULT_RAMP.bet(true, Rules()) for true in (-3, 1.9, 2, 3.9, 12)] == [5, 5, 10, 20, 40]
    assert [Ramp.read("2:400").bet(true, Rules()) for true in (0, 2)] == [5, 500]
    assert [Ramp.read("−1:0,1:2").units(true) for true in (-5, 0, 1)] == [0, 0, 2]
