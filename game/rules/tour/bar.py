"""The bar after each dealer: what things cost, and what buying them does."""

from dataclasses import replace

from game.rules.errors import InputError, Phrase
from game.rules.money import CHIP
from game.rules.tour import offers
from game.rules.tour.build import MOST_OF_A_VALUE, SLOTS, SMALLEST_SHOE, Build, Held, is_playable
from game.rules.tour.journal import Purchase
from game.rules.tour.offers import Item, Kind, Opponent
from game.rules.tour.plan import VALUES
from game.rules.tour.run import POCKETS, Place, Run
from game.rules.tricks import Trick


class Bar:
    """It keeps nothing itself. Prices are whole chips. A refusal raises `InputError` and changes nothing."""

    def __init__(self, run: Run) -> None:
        assert run.place is Place.BAR and not run.ending
        self.run = run

    @property
    def shelf(self) -> tuple[Item, ...]:
        run = self.run
        return offers.shelf(run.plan, run.setup, run.table, run.rerolls)

    @property
    def next_limits(self) -> tuple[int, int]:
        """The next table's lowest and highest bet."""
        return self.run.limits(self._next_boss, self.run.table + 1)

    @property
    def next_hostages(self) -> list[str]:
        """The charms that the next dealer would hold, as the build stands."""
        return self.run.build.hostages(self.run.rule_of(self._next_boss))

    @property
    def _next_boss(self) -> Opponent | None:
        run, table = self.run, self.run.table + 1
        return offers.boss(run.plan, run.setup, table) if offers.is_boss(table) else None

    @property
    def kept_back(self) -> int:
        """The bar never takes the next table's lowest bet."""
        return self.next_limits[0]

    def price(self, item: Item) -> int:
        kind = self.run.plan.charms[item.name].rarity if item.kind is Kind.CHARM else item.kind
        return self.run.chips_at_this_bar(kind, self.run.tuning.prices)

    @property
    def reroll_price(self) -> int:
        return self.run.chips_at_this_bar("reroll", self.run.tuning.prices * (self.run.rerolls + 1))

    @staticmethod
    def sale_price(held: Held) -> int:
        """Half of what was paid, so no trade gains a chip."""
        return held.paid // 2

    def cards_moved(self, item: Item) -> int:
        """How many cards the item adds, burns or turns: fewer if the shoe runs out of that value."""
        usual = int(self.run.plan.work[item.kind].of(item.name))
        return usual if item.kind is Kind.ADD else min(usual, self.run.build.shoe[VALUES.index(item.name)])

    def build_with(self, item: Item, build: Build | None = None) -> Build:
        build = build or self.run.build
        if item.kind is Kind.CHARM:
            return build._replace(charms=(*build.charms, Held(item.name, self.price(item))))
        if item.kind is Kind.TRICK:
            return build
        if item.kind is Kind.GILD:
            return build.gilded(item.name)
        count = self.cards_moved(item)
        if item.kind is Kind.ADD:
            return build.with_cards({item.name: count})
        return build.with_cards({item.name: -count, item.into: count})

    def refusal(self, place: int) -> Phrase | None:
        """Why the item at this place on the shelf cannot be bought."""
        if place in self.run.sold_out:
            return Phrase("You have bought that.")
        item = self.shelf[place]
        return self._against(item) or self._against_paying(self.price(item))

    def refusal_after_sale(self, place: int, slot: int) -> Phrase | None:
        """Why it could not be bought even with the charm in this slot sold."""
        trial = Bar(replace(self.run))
        trial.sell(slot)
        return trial.refusal(place)

    def wants_slot(self, place: int) -> bool:
        """Whether it is a charm that finds every slot full, and that some sale would let in."""
        item, build = self.shelf[place], self.run.build
        if item.kind is not Kind.CHARM or build.holds(item.name) or len(build.charms) < SLOTS:
            return False
        return not all(self.refusal_after_sale(place, slot) for slot in range(SLOTS))

    def can_pay(self, price: int) -> bool:
        return self._against_paying(price) is None

    @property
    def reroll_refusal(self) -> Phrase | None:
        return self._against_paying(self.reroll_price)

    def _against_paying(self, price: int) -> Phrase | None:
        if self.run.chips < price * CHIP:
            return Phrase("You do not have the chips for that.")
        if self.run.chips < (price + self.kept_back) * CHIP:
            return Phrase("You must keep {chips} chips for the next bet.", chips=self.kept_back)
        return None

    def _against(self, item: Item) -> Phrase | None:
        if item.kind is Kind.CHARM:
            return self._against_charm(item.name)
        if item.kind is Kind.TRICK:
            return Phrase("Both pockets are full.") if len(self.run.pockets) >= POCKETS else None
        return self._against_shoe(self.build_with(item))

    def _against_charm(self, charm: str) -> Phrase | None:
        if self.run.build.holds(charm):
            return Phrase("You already have that charm.")
        if len(self.run.build.charms) >= SLOTS:
            return Phrase("All five slots are full. Sell a charm first.")
        return None

    def _against_shoe(self, after: Build) -> Phrase | None:
        if after == self.run.build:
            return Phrase("Your shoe has no such card.")
        if max(after.shoe) > MOST_OF_A_VALUE:
            return Phrase("Your shoe cannot hold more of those.")
        if not is_playable(after.shoe, SMALLEST_SHOE):
            return Phrase("Your shoe would be too small to play from.")
        return None

    def buy(self, place: int) -> None:
        _refuse(self.refusal(place))
        run, item = self.run, self.shelf[place]
        price = self.price(item)
        run.build = self.build_with(item)
        run.chips -= price * CHIP
        run.sold_out.append(place)
        if item.kind is Kind.TRICK:
            run.pockets.append(Trick(item.name))
        run.journal.purchases.append(Purchase(item, price))
        run.note_build()

    def sell(self, slot: int) -> None:
        held = self.run.build.charms[slot]
        self.run.build = self.run.build.without(held.id)
        self.run.chips += self.sale_price(held) * CHIP

    def reroll(self) -> None:
        """A place that was bought from stays empty, so that riches cannot buy without end."""
        _refuse(self.reroll_refusal)
        self.run.chips -= self.reroll_price * CHIP
        self.run.rerolls += 1


def _refuse(why: Phrase | None) -> None:
    if why:
        raise InputError(why.template, **why.values)
