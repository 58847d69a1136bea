"""Cards, and how people write them."""

import re
from collections.abc import Iterable

from game.rules.errors import InputError, quote
from game.rules.reading.spelling import plain

RANKS = "A23456789TJQK"
SUITS = "SHDC"
_SUIT_NAMES = "SPADE", "HEART", "DIAMOND", "CLUB"
_SPELLINGS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")  # Phones add a variation selector.
_RUN_OF_RANKS = re.compile(rf"[{RANKS}][{SUITS}]?(?:[-–+/&]?[{RANKS}][{SUITS}]?)*+|[-–+/&]")


class Card(str):
    """A card is a string of its rank and then its suit, such as `TS`, so it is saved as it is."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def red(self) -> bool:
        return self[1] in "HD"


DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
_CARDS: dict[str, Card] = {card: card for card in DECK}


def _words(text: str) -> list[tuple[str, str]]:
    """Split the text into words, and return each as typed and in its standard spelling."""
    typed = re.findall(r"[^\s,;]+", text)
    return [(word, word.translate(_SPELLINGS).upper().replace("10", "T")) for word in typed]


def parse_cards(text: str) -> list[Card]:
    """Read cards with their suits from text such as `AS 10h, K♦`."""
    try:
        return [_CARDS[word] for word in text.split()]  # The standard spelling needs no more than this.
    except KeyError:
        cards = []
    for typed, word in _words(text):
        if word not in _CARDS:
            raise InputError(
                "no such card: {card} (write rank then suit, as in AS or 10h)", card=quote(typed)
            )
        cards.append(_CARDS[word])
    return cards


def parse_ranks(text: str) -> list[str]:
    """Read ranks from text such as `T 6`, `A-7`, `88` or `Th6d`. Any suits are ignored."""
    return [card[0] for card in parse_named(text)]


def parse_named(text: str) -> list[str]:
    """Read what `parse_ranks` reads, but keep each suit that is given: `6s 7` is `6S` and `7`."""
    cards = []
    for typed, word in _words(text if text.isascii() else plain(text)):
        if not _RUN_OF_RANKS.fullmatch(word):
            raise InputError("no such card: {card} (the ranks are A, 2 to 10, J, Q and K)", card=quote(typed))
        cards += re.findall(f"[{RANKS}][{SUITS}]?", word)
    return cards


def read_suit(value: object) -> str | None:
    """Read a suit's letter, symbol or English name. Return None for anything else."""
    word = plain(value).translate(_SPELLINGS).upper() if isinstance(value, str) else ""
    return next((name[0] for name in _SUIT_NAMES if word in (name[0], name, name + "S")), None)


def common_suit(cards: Iterable[Card]) -> str:
    """Return the suit that all the cards are of, or an empty string if they differ."""
    suits = {card.suit for card in cards}
    return suits.pop() if len(suits) == 1 else ""
