"""What a player can see at a choice."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from game.rules.cards import RANKS, SUITS, Card
from game.rules.hand import SWITCHING, Hand, Move
from game.rules.shoe import Shoe
from game.rules.table_rules import Rules

if TYPE_CHECKING:
    from game.rules.round import Round

Cell = tuple[str, str, str]  # a chart's section, row and column, such as ("hard", "16", "T")
SWITCH_CELL: Cell = ("switch", "", "")  # It stands for every choice between switching and keeping.
DOUBLED, FREE = "doubled-", "free-"  # These start the names of the sections for such hands.
MARKS = ("", "*", "'", '"')  # A cell may say to hit for a bonus: any, a suited one, or one in its best suit.
AMPLE_BETS = 8  # no spot can stake more on its splits and doubles, unless it may redouble
UNKNOWN_SUIT = "?"
_SPLIT_AND_DOUBLES = 3  # stakes


class Position(NamedTuple):
    """What the player can see when asked for a move. It has no hole card, and no order of the shoe."""

    rules: Rules
    player: str  # ranks, such as "T6"
    dealer: str  # the ranks that are face up
    unseen: tuple[int, ...]  # how many of each of RANKS, the hole card among them
    moves: tuple[Move, ...]
    hands: int = 1  # at this spot; more than one after a split
    spare_bets: int = AMPLE_BETS  # how many more stakes of this size the player can pay
    most_lost: float | None = None  # in stakes; set if a dealer's blackjack may take more than is left
    doubles: int = 0  # how often the hand has doubled
    free: bool = False  # The house put up the hand's stake.
    other: str = ""  # the other hand's ranks, while the two may switch
    # Only a table that pays for suits has these two. Without them, suits are taken to be unknown.
    suits: str = ""  # of each card of `player` and then of `other`, or UNKNOWN_SUIT
    unseen_suits: tuple[int, ...] = ()  # `count_suits` of the cards that are not known to be gone

    @classmethod
    def of(cls, played: "Round", shoe: Shoe) -> Self:
        hand = played.hand
        if played.rules.shuffle == "every-card":
            unseen = list(played.rules.full_shoe)
        else:
            unseen = [*shoe.cards, played.hole] if played.hole else shoe.cards
        ranks, rules = "".join(unseen), played.rules
        held = played.hands if played.legal_moves is SWITCHING else [hand]
        return cls(
            played.rules,
            hand.ranks,
            played.dealer.ranks,
            tuple(ranks.count(rank) for rank in RANKS),
            played.legal_moves,
            sum(other.spot == hand.spot for other in played.hands),
            min(played.free_for(hand) // hand.stake, ample_bets(rules)),
            _most_lost(played),
            hand.doubles,
            hand.free_stake > 0,
            "".join(other.ranks for other in held[1:]),
            "".join(card.suit for each in held for card in each.cards) if rules.suits_matter else "",
            count_suits(rules, unseen) if rules.suits_matter else (),
        )

    @property
    def charted(self) -> bool:
        """Tell whether the chart's cell takes account of every rule that bears on this choice.

        A cell is for two cards, with chips to spare. It knows their total, but not which cards make it.
        """
        rules = self.rules
        if self.most_lost is not None:
            return False
        if Move.INSURE in self.moves:
            return not rules.shoe_changed
        size_matters = len(self.player) > 2 and (rules.charlie or rules.max_cards)
        short_of_chips = Move.SPLIT in self.moves and self.spare_bets < _SPLIT_AND_DOUBLES
        return not (rules.pays or size_matters or short_of_chips)

    @property
    def free_moves(self) -> tuple[Move, ...]:
        """Return the legal moves for which the house would put up the stake."""
        hand = Hand.of_ranks(self.player, self.rules)
        return tuple(move for move in self.moves if hand.is_free(move, self.rules))

    def as_dict(self) -> dict[str, Any]:
        """Return the fields without the rules, which the round's record holds."""
        return {key: value for key, value in self._asdict().items() if key != "rules"}


def ample_bets(rules: Rules) -> int:
    """Return a number of stakes that pays for every split and double of one spot."""
    return AMPLE_BETS << (rules.max_doubles - 1)


def count_suits(rules: Rules, cards: Iterable[Card]) -> tuple[int, ...]:
    """Count the cards of each value from 1 to 10, for each of SUITS in turn."""
    counts = Counter((card[1], rules.values[card]) for card in cards)
    return tuple(counts[suit, value] for suit in SUITS for value in range(1, 11))


def _most_lost(played: "Round") -> float | None:
    """Return the most stakes that a dealer's blackjack can take, or None if the bankroll is no limit.

    A round never takes more than the bankroll, which matters when a blackjack takes over 1:1.
    """
    rules = played.rules
    undecided = not rules.peeks(rules.values[played.dealer.cards[0]]) or Move.INSURE in played.legal_moves
    may_come = undecided and rules.blackjack == "both" and played.dealer.total >= 10
    if rules.dealer_blackjack_takes == 1 or not may_come:
        return None
    left, stake = played.left_after_blackjack(played.hand), played.hand.stake
    return left / stake if left < rules.dealer_blackjack_takes * ample_bets(rules) * stake else None
