"""`scores`: this week's board, the all-time one and the past winners."""

import json
from argparse import Namespace
from datetime import date

from game.cabinet.initials import shown_boards
from game.cli import options
from game.cli.outputs.reports import print_csv, print_table, text_cell
from game.modes.calendar import Calendar
from game.modes.tour.boards import OF_WINNERS, OLD_WEEK, OLD_WINNERS, WEEK, WINNERS, board_title
from game.modes.tour.scores import BEFORE_SLEEVE, BOARD, EARLIER_BOARD, Score
from game.rules.reading.spelling import printable
from game.store import Store
from game.words import _, day, number, percent

_KEYS = {
    WEEK: "week",
    BOARD: "all_time",
    WINNERS: "winners",
    BEFORE_SLEEVE: "before_sleeve",
    OLD_WEEK: "before_sleeve_week",
    OLD_WINNERS: "before_sleeve_winners",
    EARLIER_BOARD: "earlier",
}


def run(args: Namespace) -> int:
    options.refuse_with(args, "json", "csv")
    store = Store.read_only(options.saved_data_dir(args))
    boards = shown_boards(store)
    if args.json:
        listed = {_KEYS[board]: [score._asdict() for score in top] for board, top in boards.items()}
        print(json.dumps({"week_of": Calendar.load(store).monday().isoformat(), **listed}))
    elif args.csv:
        rows = ([_KEYS[board], *each] for board, top in boards.items() for each in _cells(board, top))
        print_csv(["board", "place", *Score._fields], rows)
    else:
        for board, top in boards.items():
            if top:
                _print_board(board, top)
        if not any(boards.values()):
            print(_("No scores yet."))
    return 0


def _ranked(board: str, top: list[Score]) -> list[tuple[int, Score]]:
    return [(1 if board in OF_WINNERS else place, score) for place, score in enumerate(top, 1)]


def _cells(board: str, top: list[Score]) -> list[list[object]]:
    return [
        [place, text_cell(score.initials), *(int(x) if isinstance(x, bool) else x for x in score[1:])]
        for place, score in _ranked(board, top)
    ]


def _print_board(board: str, top: list[Score]) -> None:
    when = _("Week of") if board in OF_WINNERS else _("Date")
    print(board_title(board))
    print_table(
        ("", _("Player"), _("Score"), _("Floor"), _("Tier"), _("Accuracy"), when),
        ([str(place), *_spelled(score)] for place, score in _ranked(board, top)),
    )


def _spelled(score: Score) -> list[str]:
    points = number(score.points) + "+" * score.continued
    figures = points, str(score.floor), str(score.tier), percent(score.accuracy)
    return [printable(score.initials), *figures, day(date.fromisoformat(score.date))]
