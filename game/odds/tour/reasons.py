"""Finds why the best move beats another, by asking the judge again without each thing in turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.odds.tour.advice import values_of_moves
from game.odds.tour.book import book_values
from game.odds.tour.seen import standing_win_chance
from game.rules import Move, Rules
from game.rules.cards import RANKS
from game.rules.hand import SWAPS
from game.rules.tour.build import ONE_DECK
from game.rules.tour.judge import TourAdvice
from game.rules.tour.plan import VALUES
from game.rules.tour.question import Question
from game.rules.tour.reason import Cause, Reason
from game.rules.tour.terms import DEALER_RULE, gilded_value

Variant = tuple[Reason, Question]  # The same choice without one thing.
_CARDS_WEIGHT = 0.4  # A charm or a rule teaches more than the cards of one shoe, so it is named first.
_NOISE = 1e-9


def find_reason(question: Question, advice: TourAdvice, worse: Move, tables: Mapping[str, Rules]) -> Reason:
    """Find what best explains why the best move beats `worse`.

    `tables` holds the round's rules without each charm, and without the dealer's rule, by source. Plain
    blackjack's reason is given where it makes more of the difference than any one thing does.
    """
    if advice.for_bank:
        return Reason(Cause.BANK)
    best, narrowed = advice.best, _with_only(question, advice.best, worse)
    lead = advice.values[best] - advice.values[worse]

    def part_of_lead(reason: Reason, variant: Question) -> float:
        values = values_of_moves(variant)
        left = values[best] - values[worse]
        if left >= lead - _NOISE:
            return 0
        part = lead / advice.worth - left / max(1, abs(values[best]), abs(values[worse]))
        return part * (_CARDS_WEIGHT if reason.cause in (Cause.MANY, Cause.FEW) else 1)

    part, reason = max((part_of_lead(*variant), variant[0]) for variant in _variants(narrowed, tables))
    plain = book_values(question)
    plain_lead = (plain[best] - plain[worse]) / advice.worth
    if part <= max(plain_lead, 0):
        return _plain_reason(question, best, worse)
    return reason


def _with_only(question: Question, *moves: Move) -> Question:
    """Keep only these moves and Stand, so that the others need not be solved for each variant."""
    kept = tuple(move for move in question.position.moves if move in (*moves, Move.STAND))
    sleeve = question.sleeve if set(moves) & set(SWAPS) else ""
    return question._replace(position=question.position._replace(moves=kept), sleeve=sleeve)


def _plain_reason(question: Question, best: Move, worse: Move) -> Reason:
    if best in SWAPS:
        return Reason(Cause.SWAP, question.after_swap(best).position.player)
    if worse in SWAPS:
        return Reason(Cause.KEEP, question.position.player)
    if best in (Move.DOUBLE, Move.SPLIT):
        return Reason(Cause.DOUBLE if best is Move.DOUBLE else Cause.SPLIT)
    if worse in (Move.DOUBLE, Move.SPLIT):
        return Reason(Cause.NO_DOUBLE if worse is Move.DOUBLE else Cause.NO_SPLIT)
    if best is Move.HIT:
        return Reason(Cause.TOO_LOW, chance=standing_win_chance(question))
    return Reason(Cause.BUSTS, chance=question.bust_chance) if question.bust_chance else Reason(Cause.SPOILS)


def _variants(question: Question, tables: Mapping[str, Rules]) -> Iterator[Variant]:
    for source in dict.fromkeys([*tables, *(row.name for row in question.terms.rows)]):
        yield _reason_of(source), _without(question, source, tables.get(source, question.position.rules))
    yield from _with_usual_cards(question)
    if question.hole or question.next_card:
        yield Reason(Cause.TRICK), question._replace(hole="", next_card="")


def _reason_of(source: str) -> Reason:
    if value := gilded_value(source):
        return Reason(Cause.GILDING, value)
    return Reason(Cause.DEALER) if source == DEALER_RULE else Reason(Cause.CHARM, source)


def _without(question: Question, source: str, rules: Rules) -> Question:
    """Remove one source from the question. If it turned up the hole card, that card is hidden again."""
    terms = question.terms._replace(rows=tuple(row for row in question.terms.rows if row.name != source))
    if source == DEALER_RULE:
        terms = terms._replace(refill=0, limit=0)
    position = question.position
    dealer = position.dealer if rules.hole_card == "face-up" else position.dealer[0]
    rules = replace(rules, shoe=position.rules.shoe)
    return question._replace(position=position._replace(rules=rules, dealer=dealer), terms=terms)


def _with_usual_cards(question: Question) -> Iterator[Variant]:
    """For each value with unusually many or few cards left, yield the question with the usual share."""
    unseen = question.unseen
    for index, value in enumerate(VALUES):
        usual = round((sum(unseen) - unseen[index]) * ONE_DECK[index] / (sum(ONE_DECK) - ONE_DECK[index]))
        if usual != unseen[index]:
            counts = [*unseen[:index], usual, *unseen[index + 1 :], 0, 0, 0]
            if question.hole:
                counts[RANKS.index(question.hole)] += 1
            position = question.position._replace(unseen=tuple(counts))
            cause = Cause.MANY if unseen[index] > usual else Cause.FEW
            yield Reason(cause, value), question._replace(position=position)
