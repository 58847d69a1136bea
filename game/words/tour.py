"""What the Tour's things are called, in the window and in `text`."""

from fractions import Fraction

from game.rules import CHIP
from game.rules.tour.bar import Bar
from game.rules.tour.build import gilding_name
from game.rules.tour.judge import Cause, Grade, Reason
from game.rules.tour.offers import Item, Kind, Opponent
from game.rules.tour.plan import VALUES, Charm, Plan
from game.rules.tour.run import PRIZE_MINUTES, Run
from game.rules.tour.winnings import Improvement
from game.rules.tricks import Trick
from game.words import N_, _, chips, ngettext, number, percent, times

_GRADES = {
    Grade.BRILLIANT: N_("Brilliant"),
    Grade.GOOD: N_("Good move"),
    Grade.BOOK: N_("By the book"),
    Grade.MISTAKE: N_("Mistake"),
}
_RARITIES = {"common": N_("Common"), "uncommon": N_("Uncommon"), "rare": N_("Rare")}
_FAMILIES = {
    "sevens": N_("Sevens"),
    "aces": N_("Aces"),
    "long": N_("Long hands"),
    "doubles": N_("Doubles"),
    "splits": N_("Splits"),
    "stiff": N_("Low stands"),
    "twenty-one": N_("Twenty-one"),
    "house": N_("House"),
}


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade])


def rarity_name(charm: Charm) -> str:
    return _(_RARITIES[charm.rarity])


def family_name(family: str) -> str:
    return _(_FAMILIES[family])


def cards_name(value: str) -> str:
    """All the cards of one of VALUES, as in `7s`."""
    names = {"A": _("aces"), "T": _("10s and pictures")}
    return names.get(value) or _("{rank}s").format(rank=value)


def bets_text(adds: Fraction) -> str:
    """What a row adds to a win, as in `+1.5 bets`."""
    places = 0 if adds.denominator == 1 else 1 if (adds * 10).denominator == 1 else 2
    text = ngettext("{amount} bet", "{amount} bets", 1 if adds == 1 else 2)
    return text.format(amount=number(float(adds), places, signed=True))


def edge_text(edge: float) -> str:
    return "+" * (edge > 0) + percent(edge, 1 if abs(edge) < 0.1 else 0)


def charm_text(charm: Charm, growth: int = 0) -> str:
    text = _(charm.text)
    for row in charm.grown(growth).pays[:1]:
        text = text.format(adds=bets_text(row.adds), times=times(float(row.times)))
    if charm.grows:
        text += " " + _("Grows by {adds} at each table where it pays.").format(adds=bets_text(charm.grows))
    return text


def row_name(name: str) -> str:
    """Of a row of a Tour table's `pays`: a charm's, a dealer's or a gilding's."""
    gilded = next((value for value in VALUES if gilding_name(value) == name), None)
    return _("Gilded {cards}").format(cards=cards_name(gilded)) if gilded else _(name)


def rule_text(plan: Plan, opponent: Opponent) -> str:
    return (
        _(plan.dealers[opponent.dealer].rules[opponent.rule].text) if opponent.rule else _("No special rule.")
    )


def item_name(plan: Plan, item: Item) -> str:
    if item.kind is Kind.CHARM:
        return _(plan.charms[item.name].name)
    if item.kind is Kind.TRICK:
        return _(plan.tricks[Trick(item.name)].name)
    names = {
        Kind.ADD: _("Add {cards}"),
        Kind.BURN: _("Burn {cards}"),
        Kind.TURN: _("Turn {cards} into {others}"),
        Kind.GILD: _("Gild {cards}"),
    }
    return names[item.kind].format(cards=cards_name(item.name), others=cards_name(item.into))


def item_text(bar: Bar, item: Item) -> str:
    plan = bar.run.plan
    if item.kind is Kind.CHARM:
        return charm_text(plan.charms[item.name])
    if item.kind is Kind.TRICK:
        return _(plan.tricks[Trick(item.name)].text)
    if item.kind is Kind.GILD:
        return _("Each of them in a win pays {adds}.").format(adds=bets_text(plan.work["gild"].of(item.name)))
    texts = {
        Kind.ADD: _("{count} more go into your shoe."),
        Kind.BURN: _("Your shoe loses {count} of them."),
        Kind.TURN: _("It changes {count} of your shoe's cards."),
    }
    return texts[item.kind].format(count=bar.cards_moved(item))


def prize_text(run: Run, prize: Item) -> str:
    if prize.kind is Kind.CHIPS:
        return _("{chips} chips").format(chips=number(run.chips_at_this_bar("prize")))
    if prize.kind is Kind.MINUTES:
        return ngettext("{count} minute", "{count} minutes", PRIZE_MINUTES).format(count=PRIZE_MINUTES)
    return item_name(run.plan, prize)


def improvement_text(better: Improvement) -> str:
    cards = "/".join(better.values).replace("T", "10")
    text = _("If {cards} comes: {amount}") if cards else _("One more card: {amount}")
    return text.format(cards=cards, amount=chips(better.net))


def usual_win_text(net: int) -> str:
    return _("a win: about {amount}").format(amount=number(round(net / CHIP)))


def standing_win_text(chance: float) -> str:
    return _("Standing wins: {chance}").format(chance=percent(chance))


def reason_text(plan: Plan, reason: Reason) -> str:
    """Why the best move was not the book's."""
    if reason.cause is Cause.CHARM:
        return _("{charm} makes the difference.").format(charm=_(plan.charms[reason.name].name))
    texts = {
        Cause.GILDING: _("Your gilded {cards} make the difference."),
        Cause.DEALER: _("The dealer's rule makes the difference."),
        Cause.MANY: _("Many {cards} are left in the shoe."),
        Cause.FEW: _("Few {cards} are left in the shoe."),
        Cause.TRICK: _("The card that you have seen makes the difference."),
        Cause.BANK: _("Only breaking the bank counts now."),
    }
    return texts[reason.cause].format(cards=cards_name(reason.name))
