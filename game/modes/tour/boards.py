"""All the Tour's boards of scores, as the screens and the `scores` command list them."""

from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, BOARDS, EARLIER_BOARD, HighScores, Score
from game.modes.tour.weekly import WeeklyScores
from game.store import Store
from game.words import N_, _

WEEK, WINNERS = "week", "winners"
OLD_WEEK, OLD_WINNERS = "old-week", "old-winners"  # These hold scores of the Tour's version 2.
WEEK_OF = {BOARD: WEEK, BEFORE_SLEEVE: OLD_WEEK}  # The weekly board for each all-time board.
OF_WINNERS = {WINNERS: BOARD, OLD_WINNERS: BEFORE_SLEEVE}
OF_OLD_VERSIONS = BEFORE_SLEEVE, OLD_WEEK, OLD_WINNERS, EARLIER_BOARD
_TITLES = {
    WEEK: N_("This week"),
    BOARD: N_("High scores"),
    WINNERS: N_("Past winners"),
    BEFORE_SLEEVE: N_("Before the sleeve"),
    OLD_WEEK: N_("This week, old rules"),
    OLD_WINNERS: N_("Winners, old rules"),
    EARLIER_BOARD: N_("Earlier scores"),
}


def board_title(board: str) -> str:
    return _(_TITLES[board])


def all_boards(store: Store) -> dict[str, list[Score]]:
    """Return the scores of every board. A past winner's date is the Monday of its week."""
    tops = {board: HighScores(store, board).top() for board in BOARDS}
    tops |= {week: WeeklyScores(store, board).top() for board, week in WEEK_OF.items()}
    for winners, board in OF_WINNERS.items():
        won = WeeklyScores(store, board).winners()
        tops[winners] = [score._replace(date=monday.isoformat()) for monday, score in won]
    return {board: tops[board] for board in _TITLES}


def delete_score(store: Store, board: str, score: Score) -> None:
    """Delete a score from `all_boards` on every board that has it. The next in its week moves up."""
    if board in OF_WINNERS:
        winners = WeeklyScores(store, OF_WINNERS[board]).winners()
        score = next((won for monday, won in winners if monday.isoformat() == score.date), score)
    for each in BOARDS:
        HighScores(store, each).remove(score)
    for each in WEEK_OF:
        WeeklyScores(store, each).remove(score)
