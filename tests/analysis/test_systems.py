"""The kinds of count, the choice of index plays, and the files that hold the player's own."""

import random

import pytest

from game.analysis.counts import counts, find_count
from game.analysis.systems.count_file import count_in
from game.analysis.systems.plays_file import plays_in
from game.odds.indices import indices_of
from game.rules import InputError, Move, Rules, make_rules
from game.rules.counting import INSURANCE, OwnPlay, Rounding, indexed_move, true_count
from game.rules.counting.unbalanced import like_hi_lo

HIT, STAND, DOUBLE, SURRENDER = Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER
SMALL = make_rules({"decks": 2, "max_hands": 1})
HEAD = "hand,dealer,move,index\n"


@pytest.mark.parametrize("count", counts().values(), ids=counts())
def test_the_running_count_is_the_start_plus_the_tags_seen(count):
    seen = random.Random(1).sample(Rules().full_shoe, 150)
    start = {"KO": -20, "Red 7": -12}.get(count.name, 0)
    running, true = count.after(seen, Rules())
    assert running == start + sum(map(count.tag, seen))
    assert true == (running if start else true_count(running, 162))


def test_red_sevens_and_halves_have_their_tags():
    assert [find_count("red-7").tag(card) for card in ("7H", "7D", "7S", "7C")] == [1, 1, 0, 0]
    assert find_count("halves").after(["5S", "2H", "9C"], Rules(decks=1)) == (1.5, 1.5)


def test_a_side_count_moves_the_bet_and_not_the_play():
    count, seen = find_count("hi-opt-2"), ["8S"] * 4 + ["9S"] * 4 + ["4S", "4H", "5S", "TS", "TH"]
    assert count.after(seen, Rules(decks=1)) == (2, 2.6)
    assert count.for_bets.after(seen, Rules(decks=1))[1] == 5.3  # One spare ace in 39 cards adds 2.


@pytest.mark.parametrize(
    ("rounding", "trues"),
    [
        ("tenth", [2.5, -1, -1.5, -1]),
        ("floor", [2, -1, -2, -1]),
        ("truncate", [2, 0, -1, -1]),
        ("nearest", [3, -1, -1, -1]),
    ],
)
def test_each_rounding(rounding, trues):
    shoes = (5, 104), (-2, 105), (-3, 104), (-2, 104)
    assert [true_count(*shoe, Rounding(rounding)) for shoe in shoes] == trues


@pytest.mark.parametrize("rounding", list(Rounding)[1:])
def test_a_whole_index_is_the_one_that_is_reached_nearest_to_the_exact_one(rounding):
    for tenths in range(-40, 40):
        exact = tenths / 10 + 0.03
        first = next(
            n for n in range(-999, 999) if rounding.tenths(n, 10) / 10 >= rounding.whole_index(exact)
        )
        assert abs(first / 100 - exact) <= (1 if rounding is Rounding.TRUNCATE and abs(exact) < 1 else 0.51)


def test_ko_has_its_published_figures():
    """Vancura and Fuchs insure from +3, and with two decks have the edge from +1."""
    (insurance,) = indices_of(SMALL, find_count("ko")).at(INSURANCE, (Move.INSURE, Move.DECLINE))
    assert abs(insurance.index - 3) <= 1 and abs(like_hi_lo(find_count("ko"), SMALL, 1) - 1) <= 1


def test_the_most_valuable_few_start_with_insurance_and_never_contradict_the_rest():
    every = indices_of(SMALL, find_count())
    assert [index.cell for index in indices_of(SMALL, find_count()._replace(plays=1)).listed] == [INSURANCE]
    few = indices_of(SMALL, find_count()._replace(plays=18))
    assert len(few.listed) == 18 and ("hard", "16", "T") in {index.cell for index in few.listed}
    assert all(set(rising) <= set(every.by_choice[choice]) for choice, rising in few.by_choice.items())
    assert not indices_of(SMALL, find_count()._replace(plays=0)).listed


def test_own_plays_leave_the_chart_s_surrender_first_and_reach_an_unsplit_pair():
    plays = plays_in(HEAD + "16,10,stand,0\n10,10,double,4\n13,2,hit,<-1\ninsurance,,,3\n9,2,surrender,<-99")
    indices = indices_of(Rules(), find_count()._replace(plays=plays))

    def moves(cell, legal, *trues):
        return [indexed_move(indices.at(cell, legal), true, None) for true in trues]

    assert moves(("hard", "16", "T"), (HIT, STAND), -0.1, 0) == [HIT, STAND]
    assert moves(("hard", "16", "T"), (HIT, STAND, DOUBLE, SURRENDER), 5) == [None]
    assert moves(("hard", "13", "2"), (HIT, STAND), -1.1, -1) == [HIT, STAND]
    assert moves(("pairs", "5", "T"), (HIT, STAND, DOUBLE, Move.SPLIT), 3.9, 4) == [HIT, DOUBLE]
    assert moves(INSURANCE, (Move.INSURE, Move.DECLINE), 2.9, 3) == [Move.DECLINE, Move.INSURE]


@pytest.mark.parametrize(
    "text",
    [
        HEAD + '"A,8",6,double,1.5\nTT,5,split,-1\n',
        "My plays\n\nIndex;Move;Dealer;Hand;Note\n+1,5;Double;6;Soft 19;new\n;;;;\n−1;P;5;10-10\n",
        "hand\tdealer\tmove\tindex\n# mine\nA8\t6.0\tD\t>=1.5\nK,Q\t5\tsplit\t-1+",
    ],
)
def test_plays_are_read_as_people_save_them(text):
    assert plays_in(text) == (
        OwnPlay("soft", "19", "6", DOUBLE, 1.5),
        OwnPlay("pairs", "T", "5", Move.SPLIT, -1),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("16,10,stand,0", "line 1: the plays need a heading"),
        (HEAD, "no plays"),
        (HEAD + "\n16,10,stnad,0", "line 3: move cannot be 'stnad'"),
        (HEAD + "26,10,stand,0", "line 2: hand cannot be '26'"),
        (HEAD + "16,X,stand,0", "line 2: dealer cannot be 'X'"),
        (HEAD + "16,10,stand", "line 2: index cannot be ''"),
        (HEAD + "8,8,10,split,0", "line 2: there are more cells"),
        (HEAD[:-1] + ',note\n16,10,stand,0,"new\n15,10,stand,4', "line 2: a quoted cell"),
        (HEAD + "16,10,split,0", "line 2: only a pair"),
        (HEAD + "16,10,stand,0\n16,K,hit,<1", "line 3: an earlier line"),
    ],
)
def test_a_bad_play_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        plays_in(text)


@pytest.mark.parametrize(
    "tags",
    [
        "[-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]",
        "−1 +0,5 1 1 1,5 1 0,5 0 −0,5 −1",
        "-1,.5,1,1,1.5,1,.5,0,-.5,-1",
    ],
)
def test_a_count_is_read_as_people_type_it(tags):
    assert count_in(f"# mine\nTags: {tags}\n", "Halves") == find_count("halves")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name = Mine", "needs a line such as tags"),
        ("\ntags = [1, -1]", "line 2: tags needs ten numbers, .* but has 2"),
        ("tags = -1 0.3 1 1 1 1 0 0 0 -1", "line 1: tags cannot be '0.3'"),
        ("tags = 1 1 1 1 1 1 1 1 1 1", "line 1: .* tags that differ"),
        ("tags = -1 1 1 1 1 1 0 0 0 -1\nends_at = 4", "line 2: ends_at is only for an unbalanced"),
        ("tags = -1 1 1 1 1 1 1 0 0 -1\nspare_ace = 2", "line 2: spare_ace is only for a balanced"),
        ("tagz = 1", "line 1: unknown key 'tagz'; the nearest is tags"),
    ],
)
def test_a_bad_count_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        count_in(text, "Mine")
