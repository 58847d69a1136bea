"""Plays matches of Versus between bots. `python -m tools.versus_balance [MATCHES] [SEED]` prints the figures.

The matches are dealt by the real rules from a real shoe. To save time, every bot and the bonus go by the
odds of a fresh shoe, so no bot gains from counting.
"""

import math
import random
import sys
from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from game.odds.advice import on_fresh_shoe
from game.odds.versus import advise_with_sleeve, shoe_odds
from game.rules import CHIP, Move, Position, Shoe
from game.rules.advice import Advice
from game.rules.hand import SWAPS, Hand
from game.rules.versus.draft import ShoeOdds, strength, stronger_hand
from game.rules.versus.match import OPEN_BETS, Match, Seat, table_for
from game.rules.versus.rivals import RIVALS, Rival, pick_of
from game.rules.versus.round import MatchRound

RULES = table_for(2)
_FULL_SHOE = Shoe(RULES)
_AS_TENS = str.maketrans("JQK", "TTT")
_advise = cache(advise_with_sleeve)


class Bot(NamedTuple):
    bets: Callable[[Match, int, random.Random], int]
    picks: Callable[[ShoeOdds, MatchRound], int]
    plays: Callable[[MatchRound, Advice], Move]


class Played(NamedTuple):
    """One match. Each figure is a share of a win, so a tie counts a half."""

    left_won: float
    opener_won: float
    open_to_the_end: bool  # One hand won and one lost in the last round could change the winner.
    open_if_the_leader_won: bool  # The player behind could pass even if the leader won the smallest bet.
    turned_at_the_end: bool


def _advice(played: MatchRound, shoe: Shoe, *, sleeve: bool = True) -> Advice:
    position = Position.of(played, shoe)
    player, dealer = position.player.translate(_AS_TENS), position.dealer.translate(_AS_TENS)
    position = position._replace(player=player, dealer=dealer, spare_bets=min(position.spare_bets, 3))
    held = played.sleeve.rank.translate(_AS_TENS) if sleeve and played.sleeve else ""
    return _advise(on_fresh_shoe(position), held)


def _of_rival(rival: Rival) -> Bot:
    return Bot(
        rival.bets, lambda odds, played: pick_of(rival, odds, played), lambda _, advice: rival.plays(advice)
    )


def _always(choice: int) -> Callable[[Match, int, random.Random], int]:
    return lambda match, seat, rng: match.bet_choices(seat)[choice]


def _pick_by_total(odds: ShoeOdds, played: MatchRound) -> int:
    made = {p: stronger_hand(RULES, played.hand.ranks, played.row[p].rank) for p in played.on_offer}
    return max(made, key=lambda place: strength(made[place] or Hand()))


def _by_chart(played: MatchRound, advice: Advice) -> Move:
    return _advice(played, _FULL_SHOE, sleeve=False).book if advice.book in SWAPS else advice.book


def _swap_by_total(played: MatchRound, advice: Advice) -> Move:
    made = played.sleeve and stronger_hand(RULES, played.hand.ranks, played.sleeve.rank)
    return SWAPS[made.ranks[0] == played.hand.ranks[0]] if made else _by_chart(played, advice)


BOTS = {name: _of_rival(rival) for name, rival in RIVALS.items()} | {
    "the least bet, always standing": Bot(_always(0), _pick_by_total, lambda played, advice: Move.STAND),
    **{
        f"basic strategy at {bet}": Bot(_always(choice), _pick_by_total, _swap_by_total)
        for choice, bet in enumerate(OPEN_BETS)
    },
    "the chart at 200, never swapping": Bot(_always(-1), _pick_by_total, _by_chart),
    "exact picks and moves at 200": _of_rival(Rival(_always(-1), 0, lambda advice: advice.best)),
}


def play_round(match: Match, bots: Sequence[Bot], shoe: Shoe, rng: random.Random) -> None:
    odds, verdicts = shoe_odds(RULES, RULES.rank_counts, len(bots) + 1), []
    while (seat := match.bettor) is not None:
        match.bet(seat, bots[seat].bets(match, seat, rng))
    played = match.deal(RULES, shoe)
    while played.picker is not None:
        played.pick(bots[played.picker].picks(odds, played))
    while not played.result:
        advice = _advice(played, shoe)
        move = bots[played.hand.spot].plays(played, advice)
        verdicts.append(advice.judge(move, played.hand.stake))
        played.play(move)
    match.settle(played, verdicts, odds)
    shoe.discard(played.cards)


def play_match(bots: Sequence[Bot], rng: random.Random) -> Played:
    opener = rng.randrange(2)
    match, shoe = Match([Seat(), Seat()], opener), Shoe(RULES, rng)
    still_open, leaders = (False, False), None
    while not match.over:
        if match.secret:
            still_open, leaders = (_can_be_passed(match, -1), _can_be_passed(match, 1)), match.leaders
        play_round(match, bots, shoe, rng)
    left, opened = ((seat in match.leaders) / len(match.leaders) for seat in (0, opener))
    return Played(left, opened, *still_open, leaders not in (None, match.leaders))


def _can_be_passed(match: Match, leader_nets: int) -> bool:
    """Tell whether a plain win of the biggest bet passes a leader who nets this many smallest bets."""
    behind, ahead = sorted(match.playing, key=lambda seat: match.players[seat].purse)
    gap = (match.players[ahead].purse - match.players[behind].purse) / CHIP
    return match.bet_choices(behind)[-1] > gap + leader_nets * match.bet_choices(ahead)[0]


def share_won(bot: Bot, other: Bot, matches: int, rng: random.Random) -> float:
    """Return the share of matches that `bot` wins. It sits on each side in half of them."""
    left = [play_match((bot, other), rng).left_won for _ in range(matches // 2)]
    right = [1 - play_match((other, bot), rng).left_won for _ in range(matches // 2)]
    return fmean(left + right)


def main(matches: int = 2000, seed: int = 1) -> None:
    print(f"{matches} matches each; a standard error is at most {50 / math.sqrt(matches):.1f} points")
    for name, other in BOTS.items():
        if name != "owl":
            print(f"owl beats {name}: {share_won(BOTS['owl'], other, matches, random.Random(seed)):.1%}")
    for name in "owl", "basic strategy at 150":
        rng = random.Random(seed)
        figures = zip(*(play_match([BOTS[name]] * 2, rng) for _ in range(matches)), strict=True)
        shares = (f"{key} {fmean(each):.1%}" for key, each in zip(Played._fields, figures, strict=True))
        print(f"{name} against itself: " + ", ".join(shares).replace("_", " "))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
