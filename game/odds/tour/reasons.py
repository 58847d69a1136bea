"""Finds why the best move beats another, by asking the judge again without each thing in turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import itemgetter

from game.odds.tour.advice import values_of_moves
from game.odds.tour.book import book_values
from game.odds.tour.payoffs import NOT_OF_PLAY
from game.odds.tour.seen import standing_win_chance
from game.rules import Move, Rules
from game.rules.cards import RANKS
from game.rules.hand import SWAPS
from game.rules.tour.build import ONE_DECK
from game.rules.tour.judge import TourAdvice
from game.rules.tour.plan import VALUES
from game.rules.tour.question import Question
from game.rules.tour.reason import Cause, Reason
from game.rules.tour.terms import DEALER_RULE, HOUSE_RULE, Terms, gilded_value

Table = tuple[Rules, Terms]
Variant = tuple[Reason, Question]  # The same choice without one thing.
_CARDS_WEIGHT = 0.4  # A charm or a rule teaches more than the cards of one shoe, so it is named first.
_RULES = {DEALER_RULE: Cause.DEALER, HOUSE_RULE: Cause.HOUSE}
_NOISE = 1e-9


def find_reason(question: Question, advice: TourAdvice, worse: Move, tables: Mapping[str, Table]) -> Reason:
    """Find what best explains why the best move beats `worse`.

    `tables` holds the round's table without each charm, the dealer's rule and the house's, by source. Plain
    blackjack's reason is given where it makes more of the difference than any one thing does.
    """
    if advice.for_bank:
        return Reason(Cause.BANK)
    best, parts = advice.best, []
    plain = book_values(question)
    plain_lead = max((plain[best] - plain[worse]) / advice.worth, 0)
    for reason, variant in _variants(question, tables):
        part, decides = _part_of_lead(advice, worse, variant)
        part *= _CARDS_WEIGHT if reason.cause in (Cause.MANY, Cause.FEW) else 1
        if part > plain_lead:
            # A copy or a disguise never makes more of the lead than the charm that it acts through.
            parts.append(((decides and _acts_through_others(reason, question, variant), part), reason))
    return max(parts, key=itemgetter(0))[1] if parts else _plain_reason(question, best, worse)


def _part_of_lead(advice: TourAdvice, worse: Move, variant: Question) -> tuple[float, bool]:
    """Return how much of the best move's lead the variant lacks, and whether it is no longer the better."""
    best, legal = advice.best, (*variant.position.moves, *variant.swaps)
    lead = advice.values[best] - advice.values[worse]
    if best not in legal or worse not in legal:
        return (0, False) if best in legal else (lead / advice.worth, True)
    values = values_of_moves(_with_only(variant, best, worse))
    left = values[best] - values[worse]
    part = lead / advice.worth - left / max(1, abs(values[best]), abs(values[worse]))
    return part if left < lead - _NOISE else 0, left < 0


def _acts_through_others(reason: Reason, question: Question, variant: Question) -> bool:
    """Say whether the reason is a charm that changes the rows, though it has none of its own."""
    rows = question.terms.rows
    has_own = any(row.name == reason.name and not row.link for row in rows)
    return reason.cause is Cause.CHARM and rows != variant.terms.rows and not has_own


def _with_only(question: Question, *moves: Move) -> Question:
    """Keep only these moves, so that the others need not be solved for each variant."""
    kept = tuple(move for move in question.position.moves if move in moves)
    if set(moves) & set(SWAPS):
        return question._replace(position=question.position._replace(moves=kept))
    return question.kept._replace(position=question.position._replace(moves=kept))


def _plain_reason(question: Question, best: Move, worse: Move) -> Reason:
    if best in SWAPS:
        return Reason(Cause.SWAP, question.after_swap(best).position.player)
    if worse in SWAPS:
        return Reason(Cause.KEEP, question.position.player)
    if Move.SURRENDER in (best, worse):
        return Reason(Cause.SURRENDER if best is Move.SURRENDER else Cause.NO_SURRENDER)
    if best in (Move.DOUBLE, Move.SPLIT):
        return Reason(Cause.DOUBLE if best is Move.DOUBLE else Cause.SPLIT)
    if worse in (Move.DOUBLE, Move.SPLIT):
        return Reason(Cause.NO_DOUBLE if worse is Move.DOUBLE else Cause.NO_SPLIT)
    if best is Move.HIT:
        return Reason(Cause.TOO_LOW, chance=standing_win_chance(question))
    return Reason(Cause.BUSTS, chance=question.bust_chance) if question.bust_chance else Reason(Cause.SPOILS)


def _variants(question: Question, tables: Mapping[str, Table]) -> Iterator[Variant]:
    for source, table in tables.items():
        reason = Reason(_RULES[source]) if source in _RULES else Reason(Cause.CHARM, source)
        if (variant := _at_table(question, *table)) != question:
            yield reason, variant
    terms = question.terms
    for source in dict.fromkeys(row.name for row in terms.rows if gilded_value(row.name)):
        rows = tuple(row for row in terms.rows if source not in (row.name, row.link))
        yield Reason(Cause.GILDING, gilded_value(source)), question._replace(terms=terms._replace(rows=rows))
    if question.hole or question.next_card:
        yield Reason(Cause.TRICK), question._replace(hole="", next_card="")
    yield from _with_usual_cards(question)


def _at_table(question: Question, rules: Rules, terms: Terms) -> Question:
    """Ask the question at another table, with the same shoe. It hides a card that it would not show."""
    position, own = question.position, question.terms
    rules = replace(rules, **{key: getattr(position.rules, key) for key in NOT_OF_PLAY})
    terms = terms.against(rules.value(position.dealer[0]), rules)
    terms = terms if question.sleeve else terms.given(swapped=question.swapped)
    terms = terms._replace(rule=own.rule, bank=own.bank, banks=own.banks, floor=own.floor)
    dealer = position.dealer if rules.hole_card == "face-up" else position.dealer[0]
    first_choice = len(position.player) == 2 and not question.finished
    card = "" if first_choice and own.shows_next and not terms.shows_next else question.next_card
    asked = question._replace(
        position=position._replace(rules=rules, dealer=dealer), terms=terms, next_card=card
    )
    return asked.holding(position.player)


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
