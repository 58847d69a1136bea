"""What the window keeps in sight, told on request."""

from collections.abc import Sequence
from functools import partial

from game.cli.questions import Aside
from game.cli.text_game import tell_bust_chance
from game.modes.tour import Tour
from game.modes.tour.judge import ask_standing_win
from game.rules import Move
from game.rules.tour.build import gilding_name
from game.rules.tour.offers import Opponent
from game.rules.tour.plan import VALUES
from game.rules.tour.question import by_value
from game.rules.tour.run import Place, Run
from game.rules.tour.winnings import Prospect, improvement, prospects, usual_win
from game.words import _, chips, listed, ngettext, number, percent
from game.words.rule_names import move_name
from game.words.tour import (
    bets_text,
    cards_name,
    charm_text,
    improvement_text,
    row_name,
    rule_text,
    standing_win_text,
    usual_win_text,
)


def about_run(tour: Tour) -> dict[str, Aside]:
    return {
        "i": Aside(_("Chips, score and clock"), partial(tell_standing, tour)),
        "c": Aside(_("Charms and tricks"), partial(tell_build, tour)),
        "l": Aside(_("Cards left"), partial(_tell_cards_left, tour)),
    }


def about_hand(tour: Tour) -> dict[str, Aside]:
    return {
        "w": Aside(_("What a win pays"), partial(_tell_prospects, tour)),
        "b": Aside(_("The book's move"), partial(_tell_book, tour)),
        **about_run(tour),
    }


def named(name: str, text: str) -> str:
    """`text` is whole sentences."""
    return _("{name}: {text}").format(name=name, text=text)


def multiplier_text(multiplier: float) -> str:
    return _("Multiplier: {multiplier}.").format(multiplier=number(multiplier, 1 if multiplier % 1 else 0))


def minutes_text(minutes: int) -> str:
    return ngettext("{count} minute to midnight.", "{count} minutes to midnight.", minutes).format(
        count=minutes
    )


def edge_words(edge: float) -> str:
    """Without a sign, which a screen reader may skip."""
    text = _("{amount} for you") if edge >= 0 else _("{amount} against you")
    return text.format(amount=percent(abs(edge), 1))


def opponent_text(run: Run, opponent: Opponent, table: int) -> str:
    return _("{dealer}, with a bank of {bank}. {rule}").format(
        dealer=_(run.plan.dealers[opponent.dealer].name),
        bank=number(run.bank_of(opponent, table)),
        rule=rule_text(run.plan, opponent),
    )


def tell_standing(tour: Tour) -> None:
    run = tour.run
    parts = [_("Chips: {chips}. Score: {score}.").format(chips=chips(run.chips), score=number(run.score))]
    if run.place is Place.TABLE:
        parts += [
            _("Left in the bank: {bank}.").format(bank=number(run.bank)),
            multiplier_text(tour.multiplier),
        ]
    print(*parts, minutes_text(tour.minutes))


def tell_build(tour: Tour) -> None:
    run, plan = tour.run, tour.run.plan
    for slot, held in enumerate(run.build.charms, 1):
        charm = plan.charms[held.id]
        line = _("Charm {number}, {name}: {text}")
        print(line.format(number=slot, name=_(charm.name), text=charm_text(charm, held.growth)))
    if not run.build.charms:
        print(_("You have no charms."))
    gildings = {row.name: row.adds for row in run.build.rules(plan, run.rule).pays}
    for name in filter(gildings.__contains__, map(gilding_name, VALUES)):
        print(
            named(
                row_name(name), _("Each of them in a win pays {adds}.").format(adds=bets_text(gildings[name]))
            )
        )
    for pocket, trick in enumerate(map(plan.tricks.__getitem__, run.pockets), 1):
        print(
            _("Trick {number}, {name}: {text}").format(number=pocket, name=_(trick.name), text=_(trick.text))
        )
    if run.place is Place.TABLE and not run.ending:
        tell_rule(run)


def tell_rule(run: Run) -> None:
    assert run.opponent
    print(_("The dealer's rule: {rule}").format(rule=rule_text(run.plan, run.opponent)))
    if hostages := run.build.hostages(run.rule):
        print(
            _("Held hostage: {charms}.").format(
                charms=listed(_(run.plan.charms[each].name) for each in hostages)
            )
        )


def tell_shoe(run: Run) -> None:
    print(_("Your shoe: {counts}.").format(counts=_counts(run.build.cards(run.plan, run.rule))))


def _counts(counts: Sequence[int]) -> str:
    entry = _("{cards}: {count}")
    return listed(
        entry.format(cards=cards_name(value), count=n) for value, n in zip(VALUES, counts, strict=True)
    )


def _tell_cards_left(tour: Tour) -> None:
    if tour.run.place is not Place.TABLE:
        tell_shoe(tour.run)
        return
    question = tour.question
    unseen = question.unseen if question else by_value(list(tour.shoe.cards))
    print(_("Cards that you have not seen: {counts}.").format(counts=_counts(unseen)))
    if question and Move.HIT in question.position.moves:
        tell_bust_chance(question.bust_chance)
        print(standing_win_text(ask_standing_win(tour.coach, question).result()))


def _tell_prospects(tour: Tour) -> None:
    assert tour.round and tour.question
    _tell_as_it_stands(*prospects(tour.round.rules, tour.round.hand))
    if better := improvement(tour.question, tour.round.hand):
        print(improvement_text(better))
    for move in Move.DOUBLE, Move.SPLIT:
        if move in tour.round.legal_moves and (net := usual_win(tour.question, tour.round.hand, move)):
            print(named(move_name(move), usual_win_text(net)))


def _tell_as_it_stands(beaten: Prospect | None, bust: Prospect) -> None:
    if beaten and beaten == bust:
        _tell_prospect(_("A win with this hand pays {chips}."), bust)
        return
    if beaten:
        _tell_prospect(_("If this hand beats the dealer's, it pays {chips}."), beaten)
    else:
        print(_("This hand wins only if the dealer busts."))
    _tell_prospect(_("If the dealer busts, it pays {chips}."), bust)


def _tell_prospect(line: str, prospect: Prospect) -> None:
    names = listed(dict.fromkeys(row_name(row.name) for row in prospect.rows))
    fired = _("That includes: {names}.").format(names=names) if names else _("No charm would fire.")
    print(line.format(chips=chips(prospect.net)), fired)


def _tell_book(tour: Tour) -> None:
    assert tour.advice
    line = _("The book, which knows nothing of your charms and your shoe, says: {move}.")
    print(line.format(move=move_name(tour.advice.result().book)))
