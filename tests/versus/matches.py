"""Matches that are set up and played by hand."""

from game.odds.versus import shoe_odds
from game.rules import CHIP, Move, Stack, parse_cards
from game.rules.advice import Verdict
from game.rules.versus.match import ROUNDS, Match, Player, Seat, table_for

LAST = ROUNDS - 1
HINTED = Verdict(Move.STAND, Move.STAND, 0, True, 0, 0, True)  # It earns no bonus.


def odds_of(match):
    rules = table_for(len(match.seats))
    return shoe_odds(rules, rules.rank_counts, len(match.seats) + 1)


def match_of(*purses, played=0, rivals=(), first=0):
    match = Match([Seat(rival) for rival in (*rivals, "", "", "")[: len(purses)]], first)
    match.players, match.played = [Player(round(purse * CHIP)) for purse in purses], played
    return match


def deal(match, bets, cards, row="", draws=""):
    """Without a `row`, it holds only sixes, and each player takes the first that is left."""
    while match.bettor is not None:
        match.bet(match.bettor, bets[match.bettor])
    stack = Stack(parse_cards(f"{cards} {row or '6C ' * (len(match.playing) + 1)} {draws}"))
    played = match.deal(table_for(len(match.seats)), stack)
    while played.pickers and not row:
        played.pick(played.on_offer[0])
    return played


def finish(match, played, *moves, verdict=HINTED):
    """Every hand stands once the moves run out. Return the purses."""
    moves = list(moves)
    while not played.result:
        played.play(moves.pop(0) if moves else Move.STAND)
    match.settle(played, [verdict] * len(played.actions), odds_of(match))
    return [player.purse / CHIP for player in match.players]


def play(match, bets, cards, verdict=HINTED):
    return finish(match, deal(match, bets, cards), verdict=verdict)
