from game.modes.tour.scores import HighScores, Score
from game.store import Store


def score(points, initials="ABC"):
    return Score(initials, points, 3, 0.9, "2026-01-02", 1, False)


def test_the_best_ten_are_kept_in_order():
    store = Store()
    for points in (5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6):
        HighScores(store).add(score(points))
    scores = HighScores(store)
    assert scores.top() == [score(points) for points in range(12, 2, -1)]
    assert [scores.rank(points) for points in (13, 12, 4, 3)] == [1, 2, 10, None]


def test_a_tie_goes_to_the_earlier_score():
    scores = HighScores(Store())
    scores.add(score(5, "OLD"))
    scores.add(score(5, "NEW"))
    assert [each.initials for each in scores.top()] == ["OLD", "NEW"]


def test_no_points_take_no_place():
    scores = HighScores(Store())
    scores.add(score(0))
    assert (scores.rank(0), scores.top()) == (None, [])


def test_open_tiers_stay_open():
    scores = HighScores(Store())
    assert scores.unlocked == 1
    scores.add(score(5))
    scores.unlock(3)
    scores.unlock(2)
    scores.clear()
    assert (scores.top(), scores.unlocked) == ([], 3)
