"""Prints on request the facts that the window always shows."""

from collections.abc import Sequence
from functools import partial

from game.cli.dialogue.questions import Aside
from game.cli.tour.charms import tell_charms
from game.modes.tour import Tour
from game.modes.tour.judge import ask_standing_win
from game.rules import Move
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import VALUES
from game.rules.tour.question import by_value
from game.rules.tour.run import Place, Run
from game.rules.tour.terms import gilded_value
from game.rules.tour.winnings import Prospect, improvement, prospects, usual_takes, win_take
from game.words import _, chips, listed, ngettext, number, percent
from game.words.advice import bust_chance_text
from game.words.tour import (
    cards_name,
    gilding_text,
    how_charms_count,
    improvement_text,
    rule_text,
    shoe_limits_text,
    source_name,
    standing_win_text,
    usual_take_text,
    victims_text,
)
from game.words.tour_verdicts import choice_name


def about_run(tour: Tour) -> dict[str, Aside]:
    return {
        "i": Aside(_("Chips, score and clock"), partial(tell_standing, tour)),
        "c": Aside(_("Charms and tricks"), partial(tell_build, tour)),
        "l": Aside(_("Cards left"), partial(_tell_cards_left, tour)),
        "rules": Aside(_("The rules in force"), partial(_tell_all_rules, tour.run)),
    }


def about_hand(tour: Tour) -> dict[str, Aside]:
    return {
        "w": Aside(_("What a win takes"), partial(_tell_prospects, tour)),
        "b": Aside(_("The book's move"), partial(_tell_book, tour)),
        **about_run(tour),
    }


def named(name: str, text: str) -> str:
    """Put a name before `text`."""
    return _("{name}: {text}").format(name=name, text=text)


def multiplier_text(multiplier: int) -> str:
    return _("Multiplier: {multiplier}.").format(multiplier=number(multiplier))


def clock_text(minutes: int) -> str:
    return ngettext("{count} minute to midnight.", "{count} minutes to midnight.", minutes).format(
        count=minutes
    )


def for_or_against(amount: float, figure: str) -> str:
    """Put the amount's sign into words after its figure, since a screen reader may skip a sign."""
    return (_("{amount} for you") if amount >= 0 else _("{amount} against you")).format(amount=figure)


def edge_words(edge: float) -> str:
    return for_or_against(edge, percent(abs(edge), 1))


def opponent_text(run: Run, opponent: Opponent, table: int) -> str:
    banks = (
        _("A bank of {bank}. {rule}").format(
            bank=number(run.bank_of(opponent, table, phase)), rule=rule_text(run.plan, opponent, phase)
        )
        for phase in range(len(opponent.rules))
    )
    return f"{_(run.plan.dealers[opponent.dealer].name)}. " + f" {_('Then:')} ".join(banks)


def tell_standing(tour: Tour) -> None:
    run = tour.run
    parts = [_("Chips: {chips}. Score: {score}.").format(chips=chips(run.chips), score=number(run.score))]
    if run.place is Place.TABLE:
        parts += [
            _("Left in the bank: {bank}.").format(bank=number(run.bank)),
            multiplier_text(tour.multiplier),
        ]
    print(*parts, clock_text(tour.minutes))


def tell_build(tour: Tour) -> None:
    run, plan = tour.run, tour.run.plan
    tell_charms(run)
    for row in run.build.terms(plan).rows:
        if gilded_value(row.name):
            print(named(source_name(plan, row.name), gilding_text(row.adds)))
    if run.build.terms(plan).rows and not run.ending:
        print(how_charms_count())
    for pocket, trick in enumerate(map(plan.tricks.__getitem__, run.pockets), 1):
        print(
            _("Trick {number}, {name}: {text}").format(number=pocket, name=_(trick.name), text=_(trick.text))
        )
    if run.place is Place.TABLE and not run.ending:
        tell_rule(run)


def tell_house_rules(run: Run) -> None:
    """Tell the rules that hold for the whole run: the guest's, the tiers', and a challenge's or twist's."""
    plan, setup = run.plan, run.setup
    guest = plan.guests[setup.guest]
    print(named(_(guest.name), _(guest.text)))
    for count, tier in enumerate(plan.tiers[1 : setup.tier], 2):
        print(_("Tier {number}, {name}: {text}").format(number=count, name=_(tier.name), text=_(tier.text)))
    if special := plan.challenge_or_twist(setup.challenge):
        line = _("The challenge, {name}: {text}") if run.challenge else _("The twist, {name}: {text}")
        print(line.format(name=_(special.name), text=_(special.text)))


def _tell_all_rules(run: Run) -> None:
    tell_house_rules(run)
    if run.place is Place.TABLE:
        tell_rule(run)


def tell_rule(run: Run) -> None:
    assert run.opponent
    if len(run.opponent.rules) > 1:
        print(
            _("Bank {number} of {count}.").format(number=run.phase + 1, count=len(run.opponent.rules)),
            end=" ",
        )
    rule = _("The dealer's rule: {rule}").format(rule=rule_text(run.plan, run.opponent, run.phase))
    print(f"{rule} {victims_text(run)}".strip())


def tell_shoe(run: Run) -> None:
    print(_("Your shoe: {counts}.").format(counts=_counts(run.build.cards(run.plan))))


def _counts(counts: Sequence[int]) -> str:
    entry = _("{cards}: {count}")
    return listed(
        entry.format(cards=cards_name(value), count=n) for value, n in zip(VALUES, counts, strict=True)
    )


def _tell_cards_left(tour: Tour) -> None:
    if tour.run.place is not Place.TABLE:
        tell_shoe(tour.run)
        print(shoe_limits_text())
        return
    question = tour.question
    unseen = question.unseen if question else by_value(list(tour.shoe.cards))
    print(_("Cards that you have not seen: {counts}.").format(counts=_counts(unseen)))
    if question and Move.HIT in question.position.moves:
        print(bust_chance_text(question.bust_chance))
        print(standing_win_text(ask_standing_win(tour.coach, question).result()))


def tell_outlook(tour: Tour) -> None:
    """Tell the chance of a bust, and what a win would take from the bank, with the multiplier."""
    question = tour.question
    assert question
    win, by_bust = (number(each.take * tour.multiplier) if each else "" for each in prospects(question))
    if win and by_bust in (win, ""):
        takes = _("A win takes {take} from the bank.")
    elif win:
        takes = _("A win takes {take} from the bank, or {by_bust} if the dealer busts.")
    elif by_bust:
        takes = _("Only the dealer's bust wins, and takes {by_bust} from the bank.")
    else:
        takes = _("This hand cannot win as it stands.")
    risk = [f"{bust_chance_text(question.bust_chance)}."] if Move.HIT in question.position.moves else []
    print(*risk, takes.format(take=win, by_bust=by_bust))


def _tell_prospects(tour: Tour) -> None:
    question = tour.question
    assert question
    ranks = question.position.player
    _tell_as_it_stands(tour.run, *prospects(question))
    if better := improvement(question):
        print(improvement_text(better))
    takes = usual_takes(question) | {swap: win_take(question.after_swap(swap)) for swap in question.swaps}
    for move in filter(takes.get, takes):
        print(named(choice_name(move, ranks), usual_take_text(takes[move])))


def _tell_as_it_stands(run: Run, beaten: Prospect | None, bust: Prospect | None) -> None:
    def tell(line: str, prospect: Prospect) -> None:
        names = listed(source_name(run.plan, source) for source in prospect.sources)
        acting = _("That includes: {names}.").format(names=names) if names else _("No charm would act.")
        print(line.format(take=number(prospect.take)), acting)

    if beaten and bust in (beaten, None):
        tell(_("A win with this hand takes {take}."), beaten)
    elif bust:
        if beaten:
            tell(_("If this hand beats the dealer's, it takes {take}."), beaten)
        else:
            print(_("This hand wins only if the dealer busts."))
        tell(_("If the dealer busts, it takes {take}."), bust)
    else:
        print(_("This hand cannot win as it stands."))


def _tell_book(tour: Tour) -> None:
    assert tour.advice and tour.round
    line = _("The book, which knows nothing of your charms and your shoe, says: {move}.")
    print(line.format(move=choice_name(tour.advice.result().book, tour.round.hand.ranks)))
