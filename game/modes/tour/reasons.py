"""Finds why the best move differs from the book's, by asking the judge again without each thing in turn."""

from concurrent.futures import Future
from dataclasses import replace

from game.analysis.coach import Coach
from game.modes.tour.judge import solve_ruling
from game.rules import Rules
from game.rules.cards import RANKS
from game.rules.tour.build import ONE_DECK, gilding_name
from game.rules.tour.judge import NEAR, Cause, Reason
from game.rules.tour.plan import VALUES
from game.rules.tour.question import Question
from game.rules.tour.run import NO_RULE, Run

Variant = tuple[Reason, Rules]  # the table without one thing
_CARDS_WEIGHT = 0.4  # a charm or a rule teaches more than the cards of one shoe, so it is named first


def variants(run: Run, rules: Rules) -> list[Variant]:
    """The round's rules, without each charm, each gilding and the dealer's rule in turn."""
    plan, build, rule = run.plan, run.build, run.rule
    working = build.without(*build.hostages(rule))
    rule = replace(rule, hostages=0)
    found = [
        (Reason(Cause.CHARM, held.id), working.without(held.id).rules(plan, rule)) for held in working.charms
    ]
    for value in VALUES:
        pays = tuple(row for row in rules.pays if row.name != gilding_name(value))
        if pays != rules.pays:
            found.append((Reason(Cause.GILDING, value), replace(rules, pays=pays)))
    found.append((Reason(Cause.DEALER), working.rules(plan, NO_RULE)))
    return found


def ask_reason(coach: Coach, question: Question, others: list[Variant]) -> Future[Reason | None]:
    return coach.submit(lambda: _reason(question, others))


def _reason(question: Question, others: list[Variant]) -> Reason | None:
    """The one thing without which the book's move would come closest to the best. None if it is close."""
    ruling = solve_ruling(question)
    if ruling.share_lost(ruling.book) <= NEAR:
        return None
    if ruling.for_bank:
        return Reason(Cause.BANK)
    tried = _without_each(question, others)

    def weight(variant: tuple[Reason, Question]) -> float:
        reason, other = variant
        changed = solve_ruling(other)
        lead = (changed.values[ruling.best] - changed.values[ruling.book]) / changed.worth
        closed = ruling.share_lost(ruling.book) - lead
        return closed * (_CARDS_WEIGHT if reason.cause in (Cause.MANY, Cause.FEW) else 1)

    return max(tried, key=weight)[0]


def _without_each(question: Question, others: list[Variant]) -> list[tuple[Reason, Question]]:
    """The same choice without each thing that could be the reason."""
    tried = [(reason, _under(rules, question)) for reason, rules in others] + _with_usual_cards(question)
    if question.hole or question.next_card:
        tried.append((Reason(Cause.TRICK), question._replace(hole="", next_card="")))
    return tried


def _under(rules: Rules, question: Question) -> Question:
    """Without the charm or the rule that turned the hole card up, only that is changed: it is hidden."""
    position = question.position
    if len(position.dealer) > 1 and rules.hole_card != "face-up":
        hidden = replace(position.rules, hole_card="face-down")
        return question._replace(position=position._replace(rules=hidden, dealer=position.dealer[0]))
    return question._replace(position=position._replace(rules=rules))


def _with_usual_cards(question: Question) -> list[tuple[Reason, Question]]:
    """For each value of which unusually many or few are left, the same question with its usual share."""
    unseen, found = question.unseen, []
    for index, value in enumerate(VALUES):
        usual = round((sum(unseen) - unseen[index]) * ONE_DECK[index] / (sum(ONE_DECK) - ONE_DECK[index]))
        if usual != unseen[index]:
            counts = [*unseen[:index], usual, *unseen[index + 1 :], 0, 0, 0]
            if question.hole:
                counts[RANKS.index(question.hole)] += 1
            position = question.position._replace(unseen=tuple(counts))
            cause = Cause.MANY if unseen[index] > usual else Cause.FEW
            found.append((Reason(cause, value), question._replace(position=position)))
    return found
