"""The rules of one table. Each attribute declares a table key: its values, clashes, words and editor field.

`game.rules.reading.keys` builds the rules from what people write.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Literal

from game.rules.cards import DECK, RANKS, SUITS, Card
from game.rules.declaration import Field, Key, Line, declare
from game.rules.errors import Phrase
from game.rules.money import CHIP, spell_ratio
from game.rules.pays import Pay
from game.rules.reading.pays_key import PAYS
from game.rules.reading.readers import CHIPS, FLAG, MAX_CHIPS, NAME, PENETRATION, RATIO, choice, whole
from game.rules.reading.shoe_key import SHOE


class Ending(StrEnum):
    BROKE = "broke"
    GOAL = "goal"
    MIDNIGHT = "midnight"  # the Tour: the clock ran out
    CLEARED = "cleared"  # the Tour: every bank was broken
    TIME = "time"  # a cabinet: the rounds or floors that the credit bought are played
    LEFT = "left"  # the player walked away

    @property
    def won(self) -> bool:
        return self in (Ending.GOAL, Ending.CLEARED)


_HOLE_CARD_LINES = {
    "none": Phrase("No hole card"),
    "face-up": Phrase("Both dealer cards face up"),
    "ace-peek": Phrase("Dealer peeks only under an ace"),
}
_FREE_SPLIT_LINES = {"not-tens": Phrase("Free splits, except tens"), "all": Phrase("Free splits")}
_FREE_STAKES_NEED = {"rescue": (False,), "max_doubles": (1,)}
_TIE_LINES = {"dealer": Phrase("Dealer wins ties"), "player": Phrase("You win ties")}


def _drawing_line(rules: "Rules") -> Phrase:
    hits = rules.dealer_hits_soft_17
    if rules.dealer_stands_on == 17:
        return Phrase("Dealer hits soft 17") if hits else Phrase("Dealer stands on all 17s")
    if rules.dealer_stands_on == 16 and hits:
        return Phrase("Dealer stands on 16, but hits soft 17")
    return Phrase("Dealer stands on {total}", total=rules.dealer_stands_on)


def _takes_line(rules: "Rules") -> Phrase | None:
    wins, stake = rules.dealer_blackjack_takes.as_integer_ratio()
    line = Phrase("Dealer blackjack takes {wins} to {stake}", wins=wins, stake=stake)
    return line if wins != stake and rules.blackjack == "both" else None


def _original_bets_line(rules: "Rules") -> Phrase | None:
    applies = rules.original_bets_only and rules.blackjack == "both"
    return Phrase("Dealer blackjack takes only your first bet") if applies else None


def _double_line(rules: "Rules") -> Phrase:
    if rules.hit_or_stand_only:
        return Phrase("Hit or stand only")
    named = {"any": Phrase("Double on any two cards"), "none": Phrase("No doubling")}
    totals = rules.double_on.replace("-", "–")
    if rules.double_after_hit and rules.double_on == "any":
        return Phrase("Double on any number of cards")
    if rules.double_after_hit and rules.double_on != "none":
        return Phrase("Double on {totals}, with any number of cards", totals=totals)
    return named.get(rules.double_on) or Phrase("Double on {totals}", totals=totals)


def _redouble_line(rules: "Rules") -> Phrase | None:
    line = Phrase("Double up to {count} times", count=rules.max_doubles)
    return line if rules.max_doubles > 1 and rules.double_on != "none" else None


def _rescue_line(rules: "Rules") -> Phrase | None:
    return Phrase("Rescue a double for half its stake") if rules.rescues else None


def _free_double_line(rules: "Rules") -> Phrase | None:
    line = Phrase("Free doubles on hard {totals}", totals="10–11" if rules.double_on == "10-11" else "9–11")
    return line if rules.free_doubles and rules.double_on != "none" else None


def _blackjack_ties_line(rules: "Rules") -> Phrase | None:
    applies = rules.blackjack_ties == "player" and rules.blackjack == "both"
    return Phrase("Your blackjack beats the dealer's") if applies else None


def _split_line(rules: "Rules") -> Phrase | None:
    if rules.max_hands > 1:
        return Phrase("Split to {count} hands", count=rules.max_hands)
    return None if rules.hit_or_stand_only else Phrase("No splitting")


def _double_after_split_line(rules: "Rules") -> Phrase | None:
    if rules.max_hands == 1 or rules.double_on == "none":
        return None
    return Phrase("Double after a split") if rules.double_after_split else Phrase("No double after a split")


def _surrender_line(rules: "Rules") -> Phrase | None:
    early = {"any": Phrase("Early surrender"), "not-ace": Phrase("Early surrender, but not against an ace")}
    late = Phrase("Late surrender") if rules.surrender else Phrase("No surrender")
    if rules.surrender and rules.hole_card == "ace-peek":
        late = Phrase("Surrender, early against a ten")
    return None if rules.hit_or_stand_only else early.get(rules.early_surrender, late)


@dataclass(frozen=True)
class Rules:
    """The rules of one table. The limits, the bankroll and the goal are in whole chips, as in its file."""

    name: str = declare(
        Key("Strip", NAME, "Shown to the player", in_odds=False),
        Field("table", 1, "Name", "What the table is called."),
    )
    decks: int = declare(
        Key(6, whole(1, 8), "Decks in the shoe"), Field("shoe", 1, "Decks", "Fewer decks favour the player.")
    )
    shuffle: Literal["cut-card", "every-round", "every-card"] = declare(
        Key(
            "cut-card",
            choice({"cut-card": "At the cut card", "every-round": "Every round", "every-card": "Every card"}),
            "When the cards are shuffled",
        ),
        Field("shoe", 2, "Shuffle", "When the used cards go back into the shoe."),
    )
    penetration: float = declare(
        Key(0.75, PENETRATION, "How much is dealt before the cut card", in_odds=False),
        Field("shoe", 3, "Cut card", "How much of the shoe is dealt before the cut card, from 25% to 90%."),
    )
    card_values: Literal["standard", "pips"] = declare(
        Key(
            "standard",
            choice({"standard": "Standard", "pips": "Pips"}),
            'What cards count; "pips" needs blackjack = "none"',
        ),
        Field(
            "shoe",
            4,
            "Card values",
            "With pips an ace counts 1, a jack 11, a queen 12 and a king 13, and there is no blackjack.",
        ),
        Line(13, lambda r: None if r.soft_aces else Phrase("Ace 1, jack 11, queen 12, king 13")),
    )
    hole_card: Literal["face-down", "ace-peek", "face-up", "none"] = declare(
        Key(
            "face-down",
            choice(
                {
                    "face-down": "Face down",
                    "ace-peek": "Peek under an ace",
                    "face-up": "Face up",
                    "none": "No hole card",
                }
            ),
            "The dealer's second card",
        ),
        Field(
            "dealer",
            1,
            "Second card",
            "Face down, the dealer peeks for blackjack. With none, it is drawn after you have played.",
        ),
        Line(3, lambda r: _HOLE_CARD_LINES.get(r.hole_card)),
    )
    dealer_hits_soft_17: bool = declare(
        Key(False, FLAG._replace(names={False: "Stand", True: "Hit"}), "Dealer hits soft 17"),
        Field("dealer", 3, "On soft 17", "A soft 17 counts an ace as 11. Hitting it favours the house."),
    )
    blackjack: Literal["both", "player", "none"] = declare(
        Key(
            "both",
            choice({"both": "Both", "player": "You alone", "none": "Nobody"}),
            "Whose two-card 21 is a blackjack",
        ),
        Field("payouts", 1, "Blackjack for", "Whose two-card 21 is a blackjack, which beats any other 21."),
        Line(4, lambda r: Phrase("Your blackjack always wins") if r.blackjack == "player" else None),
        needs={"card_values": ("standard",)},
    )
    blackjack_pays: Fraction = declare(
        Key(Fraction(3, 2), RATIO, "What a blackjack wins"),
        Field("payouts", 2, "Blackjack pays", "What your blackjack wins, from 1:1 to 10:1."),
    )
    dealer_blackjack_takes: Fraction = declare(
        Key(Fraction(1), RATIO, "What the dealer's blackjack takes"),
        Field("dealer", 5, "Blackjack takes", "What you lose to a dealer's blackjack, from 1:1 to 10:1."),
        Line(5, _takes_line),
    )
    double_on: Literal["any", "9-11", "10-11", "none"] = declare(
        Key(
            "any",
            choice({"any": "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11", "none": "Off"}),
            "Which hard totals may be doubled",
        ),
        Field("moves", 1, "Double", "On which first two cards you may double. The totals are hard ones."),
        Line(7, _double_line),
    )
    double_after_split: bool = declare(
        Key(True, FLAG, "Doubling after a split"),
        Field("moves", 2, "Double after a split", "Whether a split hand may be doubled."),
        Line(9, _double_after_split_line),
    )
    max_hands: int = declare(
        Key(
            4,
            whole(1, 4, names={1: "Off"} | {n: Phrase("{number} hands", number=n) for n in range(2, 5)}),
            "Hands to a spot; 1 forbids splitting",
        ),
        Field("moves", 3, "Split up to", "How many hands one spot may be split into."),
        Line(8, _split_line),
    )
    resplit_aces: bool = declare(
        Key(False, FLAG, "Resplit aces"),
        Field("moves", 4, "Resplit aces", "Whether a split ace that draws an ace may split again."),
        Line(10, lambda r: Phrase("Resplit aces") if r.resplit_aces and r.max_hands > 1 else None),
    )
    hit_split_aces: bool = declare(
        Key(False, FLAG, "Hit split aces"),
        Field("moves", 5, "Hit split aces", "Without this, split aces get one card each."),
        Line(11, lambda r: Phrase("Hit split aces") if r.hit_split_aces and r.max_hands > 1 else None),
    )
    surrender: bool = declare(
        Key(True, FLAG, "Late surrender; needs a hole card"),
        Field("moves", 6, "Late surrender", "Give up half the bet once the dealer has no blackjack."),
        Line(12, _surrender_line),
        needs={"hole_card": ("face-down", "ace-peek", "face-up")},
    )
    insurance: bool = declare(
        Key(True, FLAG, 'Insurance; needs blackjack = "both", and no face-up hole card', in_odds=False),
        Field("dealer", 7, "Insurance", "Against an ace, a side bet that the dealer has blackjack."),
        needs={
            "card_values": ("standard",),
            "blackjack": ("both",),
            "hole_card": ("face-down", "ace-peek", "none"),
        },
    )
    charlie: int = declare(
        Key(
            0,
            whole(5, 8, or_zero=True, names={n: Phrase("{number} cards", number=n) for n in range(5, 9)}),
            "A hand of this many cards wins",
        ),
        Field("payouts", 3, "Charlie", "A hand that reaches this many cards without busting wins at once."),
        Line(14, lambda r: Phrase("{count} cards win", count=r.charlie) if r.charlie else None),
    )
    max_cards: int = declare(
        Key(0, whole(5, 21, or_zero=True), "A hand stands at this many cards"),
        Field(
            "moves",
            8,
            "Most cards",
            "A hand stands once it has this many cards, from 5 to 21. 0 is no limit.",
        ),
        Line(
            15, lambda r: Phrase("A hand stands at {count} cards", count=r.max_cards) if r.max_cards else None
        ),
    )
    side_bets: bool = declare(
        Key(True, FLAG, "Perfect Pairs and 21+3", in_odds=False),
        Field("table", 7, "Side bets", "Perfect Pairs and 21+3. They need whole decks."),
        needs={"shoe_changed": (False,)},
    )
    spots: int = declare(
        Key(3, whole(1, 3), "Betting spots", in_odds=False),
        Field("table", 2, "Betting spots", "How many hands you may bet on at once."),
    )
    min_bet: int = declare(
        Key(5, CHIPS, "The lowest bet on a spot", in_odds=False),
        Field("table", 3, "Lowest bet", "The least that you may bet on a spot."),
    )
    max_bet: int = declare(
        Key(500, CHIPS, "The highest bet on a spot", in_odds=False),
        Field("table", 4, "Highest bet", "The most that you may bet on a spot."),
    )
    bankroll: int = declare(
        Key(1000, CHIPS, "Chips at the start", in_odds=False),
        Field("table", 5, "Chips at the start", "For a new game. A game under way keeps its chips."),
    )
    goal: int = declare(
        Key(0, whole(1, 1000 * MAX_CHIPS, or_zero=True), "The bankroll that wins the game", in_odds=False),
        Field("table", 6, "Goal", "Reaching this many chips wins the game. 0 is no goal."),
        Line(16, lambda r: Phrase("The goal is {goal} chips", goal=r.goal) if r.goal else None),
    )
    shoe: tuple[tuple[str, int], ...] = declare(
        Key((), SHOE, "Cards of each rank in the shoe; other ranks have four for each deck")
    )
    ties: Literal["push", "dealer", "player"] = declare(
        Key(
            "push",
            choice({"push": "Push", "dealer": "Dealer wins", "player": "You win"}),
            "Who wins equal totals",
        ),
        Field("dealer", 4, "Ties", "Who wins equal totals. Two blackjacks have a rule of their own."),
        Line(2, lambda r: _TIE_LINES.get(r.ties)),
    )
    original_bets_only: bool = declare(
        Key(False, FLAG, "A dealer's blackjack takes only the first bet; needs no hole card"),
        Field(
            "dealer",
            6,
            "Original bets only",
            "A dealer's blackjack takes only your first bet, not doubles and splits. Needs no hole card.",
        ),
        Line(6, _original_bets_line),
        needs={"hole_card": ("none",), "dealer_blackjack_takes": (1,)},
    )
    early_surrender: Literal["none", "not-ace", "any"] = declare(
        Key(
            "none",
            choice({"none": "Off", "not-ace": "Not against an ace", "any": "On"}),
            "Up cards that allow surrender; needs no hole card",
        ),
        Field(
            "moves",
            7,
            "Early surrender",
            "Give up half the bet, whatever the dealer then draws. Needs no hole card.",
        ),
        needs={"hole_card": ("none",)},
    )
    dealer_stands_on: int = declare(
        Key(17, whole(16, 18), "The total on which the dealer stops drawing"),
        Field("dealer", 2, "Stands on", "The total on which the dealer stops drawing, from 16 to 18."),
        Line(1, _drawing_line),
    )
    side_bet_pays: Literal["by-decks", "six-deck"] = declare(
        Key(
            "by-decks",
            choice({"by-decks": "By the decks", "six-deck": "As in six decks"}),
            "Side bets pay by the number of decks, or always as in six",
            in_odds=False,
        ),
        Field(
            "payouts",
            4,
            "Side bets pay",
            "Pairs are rarer in fewer decks. Paying by the decks keeps the house edges near 5%.",
        ),
    )
    dealer_22: Literal["bust", "push"] = declare(
        Key("bust", choice({"bust": "Bust", "push": "Push"}), "What a dealer's total of exactly 22 does"),
        Field("twists", 1, "Dealer's 22", "With a push, a dealer's 22 ties with every hand that stands."),
        Line(2, lambda r: Phrase("Dealer 22 pushes") if r.dealer_22 == "push" else None),
    )
    twenty_one_wins: bool = declare(
        Key(False, FLAG, "A hand that reaches 21 wins at once"),
        Field(
            "payouts", 5, "21 always wins", "A hand that reaches 21 wins at once, whatever the dealer has."
        ),
        Line(0, lambda r: Phrase("Your 21 always wins") if r.twenty_one_wins else None),
    )
    blackjack_ties: Literal["push", "player"] = declare(
        Key("push", choice({"push": "Push", "player": "You win"}), "Who wins blackjack against blackjack"),
        Field("payouts", 6, "Two blackjacks", "Who wins when you and the dealer both have a blackjack."),
        Line(4, _blackjack_ties_line),
    )
    double_after_hit: bool = declare(
        Key(False, FLAG, "Doubling on any number of cards"),
        Field("twists", 2, "Double after a hit", "Whether a hand of three cards or more may double."),
    )
    surrender_after_hit: bool = declare(
        Key(False, FLAG, "Surrender on any number of cards; needs surrender"),
        Field("twists", 3, "Surrender after a hit", "Whether a hand of three cards or more may surrender."),
        Line(12, lambda r: Phrase("Surrender on any number of cards") if r.surrender_after_hit else None),
        needs={"surrender": (True,)},
    )
    max_doubles: int = declare(
        Key(1, whole(1, 3), "How many times a hand may double"),
        Field(
            "twists", 4, "Doubles to a hand", "Each further double stakes it all again, for one more card."
        ),
        Line(7, _redouble_line),
    )
    rescue: bool = declare(
        Key(False, FLAG, "A doubled hand may give up half of its stake"),
        Field("twists", 5, "Rescue", "After a double you may give the hand up, and keep half of its stake."),
        Line(7, _rescue_line),
    )
    free_doubles: bool = declare(
        Key(False, FLAG, "The house puts up the double on a hard 9 to 11; not with rescue or redoubling"),
        Field(
            "twists", 6, "Free doubles", "The house puts up the double on a hard 9, 10 or 11 of two cards."
        ),
        Line(0, _free_double_line),
        needs=_FREE_STAKES_NEED,
        gives_way=False,
    )
    free_splits: Literal["none", "not-tens", "all"] = declare(
        Key(
            "none",
            choice({"none": "Off", "not-tens": "All but tens", "all": "On"}),
            "Pairs that the house pays to split; not with rescue or redoubling",
        ),
        Field("twists", 7, "Free splits", "The house puts up the stake of the new hand."),
        Line(0, lambda r: _FREE_SPLIT_LINES.get(r.free_splits) if r.max_hands > 1 else None),
        needs=_FREE_STAKES_NEED,
        gives_way=False,
    )
    switch: bool = declare(
        Key(False, FLAG, "Two hands, whose second cards may change places; needs spots = 2"),
        Field("twists", 8, "Switch", "You play two equal bets, and the hands may trade their second cards."),
        Line(
            0,
            lambda r: (
                Phrase("Two hands may switch cards, but a switched 21 is no blackjack") if r.switch else None
            ),
        ),
        needs={"spots": (2,)},
        gives_way=False,
    )
    # This key stays last, because its sections end a table file.
    pays: tuple[Pay, ...] = declare(
        Key((), PAYS, "Extra payouts for winning hands"),
        needs={"card_values": ("standard",)},
        gives_way=False,
    )

    @cached_property
    def rank_counts(self) -> tuple[int, ...]:
        """Return how many cards of each of RANKS the whole shoe holds."""
        named = dict(self.shoe)
        return tuple(named.get(rank, len(SUITS) * self.decks) for rank in RANKS)

    @cached_property
    def full_shoe(self) -> tuple[Card, ...]:
        """Return every card of the shoe, unshuffled. Each rank's cards take the four suits in turn."""
        return tuple(
            Card(rank + SUITS[turn % len(SUITS)])
            for turn in range(max(self.rank_counts))
            for rank, count in zip(RANKS, self.rank_counts, strict=True)
            if turn < count
        )

    @property
    def shoe_changed(self) -> bool:
        return any(count != len(SUITS) * self.decks for _rank, count in self.shoe)

    @property
    def has_own_side_bet_pays(self) -> bool:
        """Tell whether the side bets pay differently from those of a six-deck table."""
        unlike_six_decks = self.decks < 6 or self.shuffle == "every-card"
        return self.side_bets and self.side_bet_pays == "by-decks" and unlike_six_decks

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Rules are the keys of many caches, and hashing all their fields is slow."""
        return hash(tuple(self.__getstate__().values()))

    def __getstate__(self) -> dict[str, object]:
        """Copy only the fields, as another process hashes strings differently."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < self.dealer_stands_on or (total == 17 and soft and self.dealer_hits_soft_17)

    @cached_property
    def dealer_draws_on(self) -> tuple[tuple[bool, ...], ...]:
        """Tabulate `dealer_draws` for the totals 0 to 22: one row for hard totals, then one for soft."""
        return tuple(tuple(self.dealer_draws(total, soft) for total in range(23)) for soft in (False, True))

    def surrenders(self, up: int) -> bool:
        """Tell whether a hand may be surrendered against an up card of this value."""
        return (
            self.surrender or self.early_surrender == "any" or (self.early_surrender == "not-ace" and up != 1)
        )

    def value(self, rank: str) -> int:
        """Return what a rank counts. An ace counts one."""
        pips = RANKS.index(rank) + 1
        return pips if self.card_values == "pips" else min(pips, 10)

    @cached_property
    def values(self) -> dict[Card, int]:
        return {card: self.value(card.rank) for card in DECK}

    @cached_property
    def soft_aces(self) -> bool:
        """Tell whether an ace counts eleven when that does not bust the hand."""
        return self.card_values == "standard"

    @property
    def hit_or_stand_only(self) -> bool:
        surrenders = self.surrender or self.early_surrender != "none"
        return self.double_on == "none" and self.max_hands == 1 and not surrenders

    def doubles(self, total: int, soft: bool) -> bool:
        if self.double_on in ("any", "none"):
            return self.double_on == "any"
        return not soft and (9 if self.double_on == "9-11" else 10) <= total <= 11

    def doubles_free(self, total: int, soft: bool, cards: int) -> bool:
        """Tell whether the house puts up the double of such a hand, if it may double at all."""
        return self.free_doubles and cards == 2 and not soft and 9 <= total <= 11

    def splits_free(self, value: int) -> bool:
        """Tell whether the house puts up the new hand's stake when a pair of this value is split."""
        return self.free_splits == "all" or (self.free_splits == "not-tens" and value != 10)

    @property
    def rescues(self) -> bool:
        return self.rescue and self.double_on != "none"

    @cached_property
    def plays_on_after_double(self) -> bool:
        """Tell whether a doubled hand may still have a choice."""
        return self.double_on != "none" and (self.rescue or self.max_doubles > 1)

    @cached_property
    def has_late_moves(self) -> bool:
        """Tell whether a hand of over two cards may ever do more than hit or stand."""
        return self.double_after_hit or self.surrender_after_hit or self.plays_on_after_double

    @cached_property
    def hides_a_card(self) -> bool:
        """Tell whether the dealer's second card is dealt face down."""
        return self.hole_card in ("face-down", "ace-peek")

    def peeks(self, up: int) -> bool:
        """Tell whether, with an up card of this value, a dealer's blackjack is known before any move."""
        return up == 1 if self.hole_card == "ace-peek" else self.hole_card != "none"

    @cached_property
    def suits_matter(self) -> bool:
        return any(pay.suit or pay.suited is not None for pay in self.pays)

    @cached_property
    def least_bets(self) -> int:
        """Return how many equal bets a round needs."""
        return 2 if self.switch else 1

    def ending(self, bankroll: int, rounds_left: int | None = None) -> Ending | None:
        """Return how the game ends with this bankroll, in hundredths, and these rounds left, or None."""
        if bankroll < self.least_bets * self.min_bet * CHIP:
            return Ending.BROKE
        if self.goal and bankroll >= self.goal * CHIP:
            return Ending.GOAL
        return Ending.TIME if rounds_left == 0 else None

    def as_dict(self) -> dict[str, object]:
        """Return every key with its value, as a table file spells it."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values |= {"shoe": dict(self.shoe), "pays": [pay.as_dict() for pay in self.pays]}
        return {name: spell_ratio(v) if isinstance(v, Fraction) else v for name, v in values.items()}


KEYS: dict[str, Key] = {field.name: field.metadata["key"] for field in fields(Rules)}
