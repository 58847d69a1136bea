"""A program written against the first release. It uses every name that the user docs show."""

import copy
import dataclasses
import pickle
import random
from fractions import Fraction

from game.odds import (
    Chart,
    Edge,
    advise,
    basic_chart,
    book_move,
    chart_cell,
    dealer_odds,
    house_edge,
    move_values,
    play_key,
)
from game.rules import (
    CHIP,
    Bet,
    BetError,
    Card,
    IllegalMoveError,
    IncompleteError,
    InputError,
    Move,
    Outcome,
    Position,
    Round,
    Rules,
    RulesError,
    Shoe,
    Stack,
    make_rules,
    parse_cards,
)

rules = make_rules({"decks": 2, "blackjack_pays": "6:5"}, Rules(name="Mine"))
print(
    rules.name,
    rules.decks,
    rules.blackjack_pays == Fraction(6, 5),
    rules.value("K"),
    rules.doubles(11, False),
)
print(Rules("By place", 1, "every-round", 0.5).penetration, dataclasses.replace(rules, decks=3).decks)
print(
    make_rules(rules.as_dict()) == rules == pickle.loads(pickle.dumps(rules)), len({rules, copy.copy(rules)})
)
print(Rules(surrender=False).surrender, make_rules({"bankroll": 1}, new_game=False).bankroll)
print([str(move) for move in Move], [str(outcome) for outcome in Outcome])

card = Card("TH")
print(card.rank, card.suit, card.red, parse_cards("as, 10h K♦"), CHIP, Bet(10, poker=5))

played = Round(rules, [Bet(10, 5)], 100 * CHIP, Stack(parse_cards("8S 6H 8D TC 3S KH 9S QD")))
print([str(move) for move in played.legal_moves], played.hole, played.free, played.refusal(Move.INSURE))
for move in (Move.SPLIT, Move.DOUBLE, Move.STAND):
    print([type(event).__name__ for event in played.play(move)])
print(played.events[0].card, played.events[0].total, played.cards, [str(move) for move in played.actions])
for hand in (*played.hands, played.dealer):
    print(
        hand.cards, hand.total, hand.soft, hand.stake, hand.doubled, hand.from_split, hand.outcome, hand.net
    )
net, bankroll, ending = played.result
print(played.result, net, bankroll, ending, played.result[0], played.result == (net, bankroll, ending))

for kind, attempt in (
    (RulesError, lambda: make_rules({"decks": 9})),
    (BetError, lambda: Round(rules, [Bet(1)], 100 * CHIP, Stack([]))),
    (IncompleteError, lambda: Round(rules, [Bet(5)], 100 * CHIP, Stack([]))),
    (IllegalMoveError, lambda: played.play(Move.HIT)),
    (InputError, lambda: parse_cards("1X")),
):
    try:
        attempt()
    except kind as error:
        print(error.kind, isinstance(error, InputError), isinstance(error, ValueError))

shoe = Shoe(rules, random.Random(21))
print(shoe.size, [shoe.draw() for _ in range(3)], shoe.needs_shuffle)
shoe.shuffle()
shoe.stack(parse_cards("TS TH 6D 7C"))
played = Round(rules, [Bet(10)], 100 * CHIP, shoe)
position = Position.of(played, shoe)
print(position.player, position.dealer, position.unseen, position.hands, position.spare_bets)
same = Position(rules, "T6", "T", position.unseen, played.legal_moves)
print(same == position, {str(move): round(value, 9) for move, value in move_values(same).items()})
print({end: round(chance, 9) for end, chance in dealer_odds(position).items()})
advice = advise(position)
print(advice.best, advice.book, round(advice.bust_chance, 9), round(advice.dealer_bust_chance, 9))
verdict = advice.judge(Move.DOUBLE, 10 * CHIP)
print(verdict.move, verdict.best, verdict.good, round(verdict.cost, 9), verdict.loss, verdict.aided)
played.play(Move.SURRENDER)
shoe.discard(played.cards)
print(len(shoe.cards), len(shoe.discards))

chart, edge, cell = basic_chart(rules), house_edge(rules), chart_cell(position)
print(isinstance(chart, Chart), isinstance(edge, Edge), cell, book_move(position))
print(chart.columns, chart.hard["16"], chart.soft["18"], chart.pairs["8"], len(chart.hard), len(chart.soft))
print(chart.code(cell), chart.move(cell, [Move.HIT, Move.STAND]), round(chart.margins[cell], 9))
optimal, basic = edge
print(round(edge.optimal_percent, 6), round(edge.basic_percent, 6))
print(play_key(rules) == play_key(make_rules({"min_bet": 50}, rules)) != play_key(Rules()))
