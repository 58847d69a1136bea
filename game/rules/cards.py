"""Cards, and how people write them."""

import re

from game.rules.errors import InputError, quote
from game.rules.reading.spelling import plain

RANKS = "A23456789TJQK"
SUITS = "SHDC"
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
    ranks = []
    for typed, word in _words(text if text.isascii() else plain(text)):
        if not _RUN_OF_RANKS.fullmatch(word):
            raise InputError("no such card: {card} (the ranks are A, 2 to 10, J, Q and K)", card=quote(typed))
        ranks += [character for character in word if character in RANKS]
    return ranks
