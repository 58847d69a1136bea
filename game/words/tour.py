"""What the Tour's things are called, in the window and in `text`."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules import CHIP, Move
from game.rules.events import TakeCounted
from game.rules.tour.bar import Bar
from game.rules.tour.build import FEWEST_CARDS, MOST_CARDS, SMALLEST_SHOE
from game.rules.tour.charms.vocabulary import Charm, Held, strength
from game.rules.tour.items import Item, Kind
from game.rules.tour.opponents import Opponent
from game.rules.tour.plan import Plan
from game.rules.tour.rows import Row
from game.rules.tour.run import POINTS_A_CHIP, PRIZE_MINUTES, Run
from game.rules.tour.scoring import Reward
from game.rules.tour.terms import DEALER_RULE, DOUBLE, HOUSE_RULE, LIMIT, WIN, gilded_value
from game.rules.tour.winnings import Improvement
from game.rules.tricks import Trick
from game.words import N_, _, exact_number, listed, ngettext, number, percent, times

_RARITIES = {"common": N_("Common"), "uncommon": N_("Uncommon"), "rare": N_("Rare")}
FAMILIES = {
    "sevens": N_("Sevens"),
    "aces": N_("Aces"),
    "long": N_("Long hands"),
    "doubles": N_("Doubles"),
    "splits": N_("Splits"),
    "stiff": N_("Low stands"),
    "twenty-one": N_("Twenty-one"),
    "house": N_("House"),
    "mirrors": N_("Mirrors"),
    "stores": N_("Savers"),
    "cheats": N_("Cheats"),
    "shoe": N_("Shoe work"),
    "odds": N_("Odds"),
}


def rarity_name(charm: Charm) -> str:
    return _(_RARITIES[charm.rarity])


def family_name(family: str) -> str:
    return _(FAMILIES[family])


def cards_name(value: str) -> str:
    """Name all the cards of one of VALUES, as in `7s`."""
    names = {"A": _("aces"), "T": _("10s and pictures")}
    return names.get(value) or _("{rank}s").format(rank=value)


def rank_name(rank: str) -> str:
    return {"A": _("ace"), "T": "10", "J": _("jack"), "Q": _("queen"), "K": _("king")}.get(rank, rank)


def minutes_text(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


def bets_text(adds: Fraction) -> str:
    """Word what a row adds to a take, as in `+1.5 bets`."""
    text = ngettext("{amount} bet", "{amount} bets", 1 if adds == 1 else 2)
    return text.format(amount=exact_number(float(adds), signed=True))


def whole_chips(amount: int) -> int:
    """Round a gain or a cost in hundredths to at least one chip, since the Tour shows no fractions."""
    return max(1, round(amount / CHIP))


def short_number(amount: int, digits: int = 6) -> str:
    """Write a number in full up to `digits` digits, then as in `12.5M`. Endless play has no largest bank."""
    if amount < 10**digits:
        return number(amount)
    rounded = float(f"{amount:.3g}")
    for power, unit in (6, _("{amount}M")), (9, _("{amount}B")), (12, _("{amount}T")):
        if rounded < 10 ** (power + 3):
            return unit.format(amount=exact_number(rounded / 10**power))
    figure, exponent = f"{amount:.1e}".split("e+")
    return f"{number(float(figure), 1)}e{exponent}"


def edge_text(edge: float) -> str:
    return "+" * (edge > 0) + percent(edge, 1 if abs(edge) < 0.1 else 0)


def charm_name(charm: Charm, level: int = 1) -> str:
    return (
        _(charm.name) if level == 1 else _("{charm}, level {level}").format(charm=_(charm.name), level=level)
    )


def amount_text(row: Row, *, multiplies: bool) -> str:
    return times(float(row.times)) if multiplies else bets_text(row.adds)


def _share_text(share: Fraction) -> str:
    return _("{number}%").format(number=exact_number(float(100 * share)))


def charm_text(charm: Charm, held: Held | None = None) -> str:
    """Describe a charm, with the store and the level of the `held` copy."""
    level, stored = (held.level, held.stored) if held else (1, charm.most * charm.starts_full)
    if not charm.effect.pays:
        return _(charm.text)
    now, full = (charm.rows(count, level)[0] for count in (stored, charm.most))
    now = full if charm.needs_full else now
    step, multiplies = charm.grows.scaled(strength(level)), full.times != 1
    return _(charm.text).format(
        adds=bets_text(now.adds),
        times=times(float(now.times)),
        step=_share_text(step.times - 1) if multiplies else bets_text(step.adds),
        most=amount_text(full, multiplies=multiplies),
    )


def judge_note(charm: Charm, held: Held | None = None) -> str:
    """State what the judge counts for the charm's store. It is empty if no move can change that."""
    bets = bets_text(charm.counts * strength(held.level if held else 1))
    text = _("The judge credits a move with {bets} for making this charm grow.")
    return text.format(bets=bets) if charm.counts else ""


def how_charms_count() -> str:
    return _(
        "Charms and gilding act on your first bet. A double adds one plain bet, "
        "and a split hand gets half of what they add, unless a charm speaks of splits."
    )


def second_bet_text(move: Move) -> str:
    """Say what a double or a split does to the take. It is empty for any other move."""
    return {
        Move.DOUBLE: _("Charms pay on the first bet."),
        Move.SPLIT: _("Each hand gets half of what most charms add."),
    }.get(move, "")


def shoe_limits_text() -> str:
    text = _(
        "It keeps {least} to {most} of each value, {least_tens} to {most_tens} that count ten, "
        "and at least {cards} cards."
    )
    (least, *_fewest, least_tens), (most, *_most, most_tens) = FEWEST_CARDS, MOST_CARDS
    return text.format(
        least=least, most=most, least_tens=least_tens, most_tens=most_tens, cards=SMALLEST_SHOE
    )


def gilding_text(adds: Fraction) -> str:
    return _("Each of them in a win takes {adds}.").format(adds=bets_text(adds))


def source_name(plan: Plan, source: str) -> str:
    """Name what added a part of a take."""
    if value := gilded_value(source):
        return _("Gilded {cards}").format(cards=cards_name(value))
    if source in plan.charms:
        return _(plan.charms[source].name)
    rules = {DEALER_RULE: _("The dealer's rule"), HOUSE_RULE: _("The run's rule"), LIMIT: _("The limit")}
    return ({WIN: _("Win"), DOUBLE: _("Double")} | rules).get(source, source)


def part_text(part: TakeCounted) -> str:
    """Word what a part does to the take, as in `+2 bets` or `×1.5`."""
    return bets_text(part.adds) if part.adds else times(float(part.times))


def bank_name(number: int, count: int) -> str:
    return _("Bank {number} of {count}").format(number=number, count=count)


def rule_text(plan: Plan, opponent: Opponent, phase: int = 0) -> str:
    rule = opponent.rules[phase]
    return _(plan.dealers[opponent.dealer].rules[rule].text) if rule else _("No special rule.")


def clock_text(run: Run, table: int) -> str:
    """Say how many minutes the clock holds on this table's floor. It is empty if that has not fallen."""
    holds = run.plan.clock(table)
    text = _("It is getting late: on this floor the clock goes back to {minutes} at most.")
    return text.format(minutes=minutes_text(holds)) if holds < run.plan.clock(max(table - 2, 0)) else ""


def buy_in_text(run: Run) -> str:
    """Say how many chips may be taken from the bar to the next table, and what becomes of the others."""
    text = _("You may take {chips} chips to the next table. Each one more is cashed in for {points} points.")
    return text.format(chips=number(run.buy_in), points=POINTS_A_CHIP)


def victims_text(run: Run) -> str:
    """Say what the dealer's rule holds hostage or taxes. The text is empty for any other rule."""
    if hostages := run.build.hostages(run.rule):
        return _("Held hostage: {charms}.").format(
            charms=listed(source_name(run.plan, each) for each in hostages)
        )
    return _("Taxed: {name}.").format(name=source_name(run.plan, run.taxed)) if run.taxed else ""


def item_name(plan: Plan, item: Item, level: int = 1) -> str:
    if item.kind is Kind.CHARM:
        return charm_name(plan.charms[item.name], level)
    if item.kind is Kind.TRICK:
        return _(plan.tricks[Trick(item.name)].name)
    if item.kind is Kind.RARE:
        return _("A rare charm: {family}").format(family=family_name(item.name))
    names = {
        Kind.ADD: _("Add {cards}"),
        Kind.BURN: _("Burn {cards}"),
        Kind.TURN: _("Turn {cards} into {others}"),
        Kind.GILD: _("Gild {cards}"),
        Kind.SLOT: _("Another slot"),
    }
    return names[item.kind].format(cards=cards_name(item.name), others=cards_name(item.into))


def item_text(bar: Bar, item: Item) -> str:
    plan = bar.run.plan
    if item.kind is Kind.CHARM:
        return charm_text(plan.charms[item.name], bar.build_with(item).held(item.name))
    if item.kind is Kind.TRICK:
        return _(plan.tricks[Trick(item.name)].text)
    if item.kind is Kind.GILD:
        return gilding_text(plan.work["gild"].of(item.name))
    if item.kind is Kind.SLOT:
        return _("Room for one more charm. It also costs {minutes}.").format(
            minutes=minutes_text(bar.minutes_for(item))
        )
    texts = {
        Kind.ADD: _("Your shoe gains {count} of them."),
        Kind.BURN: _("Your shoe loses {count} of them."),
        Kind.TURN: _("It changes {count} of your shoe's cards."),
    }
    return texts[item.kind].format(count=bar.cards_moved(item))


def prize_text(run: Run, prize: Item) -> str:
    if prize.kind is Kind.CHIPS:
        return _("{chips} chips").format(chips=number(run.chips_at_this_bar("prize")))
    return minutes_text(PRIZE_MINUTES) if prize.kind is Kind.MINUTES else item_name(run.plan, prize)


def reward_lines(run: Run, reward: Reward) -> list[str]:
    """Return a sentence for each thing that a broken bank has paid."""
    prize = prize_text(run, reward.prize) if reward.prize else ""
    is_gift = reward.prize and reward.prize.kind is Kind.CHARM
    spare = {"minutes": minutes_text(reward.spare_minutes), "chips": number(reward.spare_chips)}
    lines = (
        (reward.purse, _("The purse is {chips} chips.").format(chips=number(reward.purse))),
        (reward.tip, _("Taking so much more earns a tip of {chips} chips.").format(chips=number(reward.tip))),
        (reward.minutes, _("The clock goes back {minutes}.").format(minutes=minutes_text(reward.minutes))),
        (
            reward.spare_minutes,
            _("The clock is full, so you get {chips} chips for {minutes}.").format(**spare),
        ),
        (reward.prize_replaced, _("You cannot use the door's prize, so it is paid in chips.")),
        (prize and not is_gift, _("Your prize: {prize}.").format(prize=prize)),
        (is_gift, _("Your prize, {prize}, waits at the bar.").format(prize=prize)),
    )
    return [line for paid, line in lines if paid]


def improvement_text(better: Improvement) -> str:
    cards = "/".join(better.values).replace("T", "10")
    text = _("If {cards} comes: {amount}") if cards else _("One more card: {amount}")
    return text.format(cards=cards, amount=number(better.take))


def usual_take_text(take: int) -> str:
    return _("a win takes about {amount}").format(amount=number(take))


def standing_win_text(chance: float) -> str:
    return _("Standing wins: {chance}").format(chance=percent(chance))


def last_round_text(run: Run, tricks: Sequence[Trick]) -> str:
    """Say which take breaks the bank in the last round, after the tricks that have been used."""
    text = _("Last round: a take of {take}, before the multiplier, breaks the bank.").format(
        take=number(run.take_needed(tricks))
    )
    return f"{text} {_('Your Stopwatch would buy more time.')}" if Trick.STOPWATCH in run.pockets else text


def pace_text(bet: int, rounds: int) -> str:
    return ngettext(
        "At {bet} a round, the bank lasts about {count} more round.",
        "At {bet} a round, the bank lasts about {count} more rounds.",
        rounds,
    ).format(bet=number(bet), count=number(rounds))
