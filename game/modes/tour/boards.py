"""All the Tour's boards of scores, as the screens and the `scores` command list them."""

from game.modes.tour.scores import BOARD, EARLIER_BOARD, HighScores, Score
from game.modes.tour.weekly import WeeklyScores
from game.store import Store
from game.words import N_, _

WEEK, WINNERS = "week", "winners"
_TITLES = {
    WEEK: N_("This week"),
    BOARD: N_("High scores"),
    WINNERS: N_("Past winners"),
    EARLIER_BOARD: N_("Earlier scores"),
}


def board_title(board: str) -> str:
    return _(_TITLES[board])


def all_boards(store: Store) -> dict[str, list[Score]]:
    """A past winner carries the Monday of its week as its date."""
    weekly = WeeklyScores(store)
    return {
        WEEK: weekly.top(),
        BOARD: HighScores(store).top(),
        WINNERS: [score._replace(date=monday.isoformat()) for monday, score in weekly.winners()],
        EARLIER_BOARD: HighScores(store, EARLIER_BOARD).top(),
    }


def delete_score(store: Store, board: str, score: Score) -> None:
    """One of `all_boards`, from every board that it is on. The next in its week moves up."""
    weekly = WeeklyScores(store)
    if board == WINNERS:
        score = next((won for monday, won in weekly.winners() if monday.isoformat() == score.date), score)
    for each in weekly, HighScores(store), HighScores(store, EARLIER_BOARD):
        each.remove(score)
