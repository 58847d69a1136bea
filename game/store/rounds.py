"""Finished rounds, and the rows that they are saved as."""

import json
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from game.rules import InputError, Rules
from game.rules.advice import Verdict
from game.rules.cards import RANKS
from game.rules.counting.bets import BetVerdict
from game.rules.grading import RightMoves
from game.rules.reading.keys import stored_rules
from game.store.right_moves import check_answer, pack_right_moves
from game.store.shapes import convert

if TYPE_CHECKING:
    from game.rules.record import Record

Row = tuple[str, float, str, str]  # game, time, rules, play

# The errors that saved JSON of an unexpected shape can raise.
UNUSABLE = InputError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError
_LATEST_TIME = 32e9  # seconds; Windows cannot turn much later ones into dates
_DEFAULTS = Rules().as_dict()
to_json = json.JSONEncoder(separators=(",", ":")).encode


def from_json(text: str | None) -> Any:
    """Decode JSON. Return None for no text, and for text that is not JSON."""
    try:
        return json.loads(text or "null")
    except UNUSABLE:
        return None


@lru_cache(maxsize=64)
def pack_rules(rules: Rules) -> str:
    """Encode as JSON the keys that differ from the defaults, as in a table file."""
    keys = {key: value for key, value in rules.as_dict().items() if value != _DEFAULTS[key]}
    if rules.has_own_side_bet_pays:  # without this key, a saved round's side bets pay as in six decks
        keys["side_bet_pays"] = rules.side_bet_pays
    return to_json(keys)


@lru_cache(maxsize=64)
def unpack_rules(text: str) -> Rules:
    return stored_rules(json.loads(text))


class SavedRound(NamedTuple):
    game: str  # the key of the game that it was played in
    time: float  # seconds since the epoch
    record: "Record"
    net: int  # hundredths
    verdicts: tuple[Verdict, ...]  # one for each move, and none for a trick
    id: int = 0  # given by the save file, and rising
    true_counts: tuple[float, ...] = ()  # Hi-Lo's at each move, in some format-2 rounds
    # What each move was graded against, if the coach remarked on it.
    answers: tuple[RightMoves | None, ...] = ()
    players: tuple[str, ...] = ()  # in Versus, who had each spot: a rival's key, or a person's number
    # How many of each of RANKS were unseen at the bet, and then at each move. Formats 1 and 2 lack it.
    unseen: tuple[tuple[int, ...], ...] = ()
    reds: tuple[int, ...] = ()  # how many of those at the bet were red, if the player's count went by colour
    bet_verdict: BetVerdict | None = None  # if the player had a plan

    def as_row(self) -> Row:
        rules, bets, bankroll, cards, actions, terms, draft = self.record
        play = [bets, bankroll, " ".join(cards), actions, self.net, self.verdicts]
        more = [
            self.true_counts,
            list(map(pack_right_moves, self.answers)) if any(self.answers) else [],
            self.players,
            self.unseen,
            terms.as_dict() if terms else {},
            draft,
            self.reds,
            self.bet_verdict,
        ]
        while more and not more[-1]:
            more.pop()
        return self.game, float(self.time), pack_rules(rules), to_json(play + more)

    @classmethod
    def from_row(cls, number: int, row: Row) -> Self:
        from game.store.play import Play  # It brings every mode's rules, which the first frame does not need.

        game, time, rules, text = row
        play = convert(json.loads(text), Play)
        if any(len(counts) != len(RANKS) for counts in (*play.unseen, *filter(None, [play.reds]))):
            raise ValueError("not a count of each rank")
        for answer, verdict in zip(play.answers, play.verdicts, strict=False):
            check_answer(answer, verdict.move)
        return cls(
            game,
            time,
            play.record(unpack_rules(rules)),
            play.net,
            play.verdicts,
            number,
            play.true_counts,
            play.answers,
            play.players,
            play.unseen,
            play.reds,
            play.bet_verdict,
        )

    @classmethod
    def usable(cls, number: int, row: Row, *, replayed: bool = False) -> Self | None:
        """Read a row, or return None if it holds no round. `replayed` also plays it, which is slower."""
        try:
            played = cls.from_row(number, row)
            well_formed = 0 <= played.time < _LATEST_TIME and all(
                type(v.loss) is int for v in played.verdicts
            )
            return played if well_formed and (not replayed or played.record.replay().result) else None
        except UNUSABLE:
            return None
