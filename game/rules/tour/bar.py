"""The bar after each dealer: what things cost, and what buying them does."""

from dataclasses import replace

from game.rules.errors import InputError, Phrase
from game.rules.money import CHIP
from game.rules.tour import items, opponents
from game.rules.tour.build import Build
from game.rules.tour.charms.vocabulary import Held
from game.rules.tour.items import Item, Kind
from game.rules.tour.journal import Purchase
from game.rules.tour.plan import VALUES
from game.rules.tour.run import Place, Run
from game.rules.tricks import Trick

SLOT_MINUTES = 3
_REPEAT_PRICE = 0.25  # Each level or layer that is held adds this share to the price of the next.
_WORK_PRICE = 0.1  # Each change to the shoe's cards adds this share to the price of the next.
_SHOE_WORK = (Kind.ADD, Kind.BURN, Kind.TURN)
MINUTES_KEPT = 3  # A purchase or a reroll must leave at least this many on the clock.


class Bar:
    """Buys and sells for a run. Prices are whole chips. A refusal raises `InputError` and changes nothing."""

    def __init__(self, run: Run) -> None:
        assert run.place is Place.BAR and not run.ending
        self.run, self.visit = run, run.visit

    @property
    def shelf(self) -> list[Item]:
        return self.visit.shelf

    @property
    def next_limits(self) -> tuple[int, int]:
        """Return the next table's lowest and highest bet. A boss may disable a charm that raises them."""
        run = replace(self.run)
        run.leave_bar()
        return run.limits

    @property
    def next_hostages(self) -> list[str]:
        """List the charms that the next dealer would disable, at the bank where it disables most."""
        run = self.run
        if not opponents.is_boss(run.table + 1):
            return []
        rules = (run.rule_of(run.boss, phase).effect for phase in range(len(run.boss.rules)))
        return max(map(run.build.hostages, rules), key=len)

    @property
    def kept_back(self) -> int:
        """Return the chips that a purchase must leave: the next table's lowest bet."""
        return self.run.plan.min_bet(self.run.table + 1)

    def price(self, item: Item) -> int:
        """Return the price in chips."""
        if item == self.visit.gift:
            return 0
        run = self.run
        kind = run.plan.charms[item.name].rarity if item.kind is Kind.CHARM else item.kind
        return run.chips_at_this_bar(kind, run.tuning.prices * (1 + self._surcharge(item)))

    def _surcharge(self, item: Item) -> float:
        """Return the share by which earlier purchases of the same kind raise the item's price."""
        if item.kind in _SHOE_WORK:
            return _WORK_PRICE * sum(bought.item.kind in _SHOE_WORK for bought in self.run.journal.purchases)
        if item.kind is Kind.GILD:
            return _REPEAT_PRICE * self.run.build.gilding[VALUES.index(item.name)]
        return _REPEAT_PRICE * (self.level_of(item) - 1)

    @property
    def reroll_minutes(self) -> int:
        """Return what new goods cost: a minute, and one more each further time in a visit."""
        return 1 + self.visit.rerolls

    @staticmethod
    def minutes_for(item: Item) -> int:
        return SLOT_MINUTES if item.kind is Kind.SLOT else 0

    def sale_price(self, held: Held) -> int:
        """Return half of what was paid at most, so that buying and selling cannot gain chips."""
        return int(held.paid // 2 * self.run.tuning.sale)

    def level_of(self, item: Item) -> int:
        """Return the level that a charm on the shelf would have once it is bought."""
        held = self.run.build.held(item.name)
        return held.level + 1 if held else 1

    def cards_moved(self, item: Item) -> int:
        return items.cards_moved(self.run.plan, self.run.build, item)

    def build_with(self, item: Item, build: Build | None = None) -> Build:
        return items.build_with(self.run.plan, build or self.run.build, item, self.price(item))

    def needs_slot(self, item: Item) -> bool:
        return item.kind is Kind.CHARM and self.level_of(item) == 1 and self.run.build.is_full

    def refusal(self, place: int) -> Phrase | None:
        """Say why the item at this place on the shelf cannot be bought, or return None if it can."""
        if place in self.visit.sold_out:
            return Phrase("You have bought that.")
        run, item = self.run, self.shelf[place]
        if self.needs_slot(item):
            return Phrase("All your slots are full. Sell a charm first.")
        if item.kind is Kind.TRICK and not run.has_pocket:
            return Phrase("Both pockets are full.")
        useless = items.why_useless(run.plan, run.build, item)
        return (
            useless or self._against_paying(self.price(item)) or self._against_waiting(self.minutes_for(item))
        )

    def refusal_after_sale(self, place: int, slot: int) -> Phrase | None:
        """Say why the item could not be bought even after selling the charm in this slot."""
        trial = Bar(replace(self.run))
        trial.sell(slot)
        return trial.refusal(place)

    def wants_slot(self, place: int) -> bool:
        """Say whether the item needs a free slot, and could be bought after selling some charm."""
        slots = range(len(self.run.build.charms))
        return self.needs_slot(self.shelf[place]) and not all(
            self.refusal_after_sale(place, n) for n in slots
        )

    def can_pay(self, price: int) -> bool:
        return self._against_paying(price) is None

    @property
    def reroll_refusal(self) -> Phrase | None:
        return self._against_waiting(self.reroll_minutes)

    def appraisal_refusal(self, place: int) -> Phrase | None:
        if self.visit.appraised:
            return Phrase("The barkeeper appraises one thing a visit.")
        if place in self.visit.sold_out:
            return Phrase("You have bought that.")
        run, after = self.run, self.build_with(self.shelf[place])
        if run.plain_table(after) == run.plain_table(run.build):
            return Phrase("That changes no hand, so there is nothing to appraise.")
        return items.why_useless(run.plan, run.build, self.shelf[place])

    def _against_paying(self, price: int) -> Phrase | None:
        if self.run.chips < price * CHIP:
            return Phrase("You do not have the chips for that.")
        if price and self.run.chips < (price + self.kept_back) * CHIP:
            return Phrase("You must keep {chips} chips for the next bet.", chips=self.kept_back)
        return None

    def _against_waiting(self, minutes: int) -> Phrase | None:
        if minutes and self.run.minutes - minutes < MINUTES_KEPT:
            return Phrase("You must keep {count} minutes for the next dealer.", count=MINUTES_KEPT)
        return None

    def buy(self, place: int) -> None:
        _refuse(self.refusal(place))
        run, item = self.run, self.shelf[place]
        price = self.price(item)
        run.build = self.build_with(item)
        run.chips -= price * CHIP
        run.minutes -= self.minutes_for(item)
        self.visit.sold_out.append(place)
        if item == self.visit.gift:
            self.visit.gift = None
        if item.kind is Kind.TRICK:
            run.pockets.append(Trick(item.name))
        run.journal.purchases.append(Purchase(item, price))
        run.note_build()

    def sell(self, slot: int) -> None:
        held = self.run.build.charms[slot]
        self.run.build = self.run.build.without(held.id)
        self.run.chips += self.sale_price(held) * CHIP

    def reroll(self) -> None:
        """Restock the shelf. A sold-out place stays empty, which limits what a rich player can buy."""
        _refuse(self.reroll_refusal)
        self.run.minutes -= self.reroll_minutes
        self.visit.rerolls += 1
        self.run.stock_shelf()

    def appraise(self, place: int) -> None:
        """Use up the visit's appraisal. The odds then say what the item would do to the edge."""
        _refuse(self.appraisal_refusal(place))
        self.visit.appraised = self.shelf[place]


def _refuse(why: Phrase | None) -> None:
    if why:
        raise InputError(why.template, **why.values)
