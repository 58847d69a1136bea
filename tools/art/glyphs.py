"""The four suits and the thirteen ranks."""

from tools.art.svg import at, line, path

# The game swaps these exact strings to make a four-colour deck.
SUIT_COLOURS = {"S": "#161a2e", "H": "#c4122f", "D": "#c41230", "C": "#161a2f"}

# Centred on the origin, 100 tall.
SUITS = {
    "S": "M0-50C12-28 45-12 45 13C45 37 15 41 4 22C5 36 9 44 19 50H-19C-9 44-5 36-4 22"
    "C-15 41-45 37-45 13C-45-12-12-28 0-50Z",
    "H": "M0 49C-12 26-46 6-46-21C-46-52-8-55 0-25C8-55 46-52 46-21C46 6 12 26 0 49Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "C": "M0-50C22-50 30-24 11-7C30-20 48-7 48 11C48 36 14 42 4 17C5 34 9 44 19 50H-19C-9 44-5 34-4 17"
    "C-14 42-48 36-48 11C-48-7-30-20-11-7C-30-24-22-50 0-50Z",
}

# The centre lines of the strokes, about 36 by 52 round the origin.
RANKS = {
    "A": "M-18 26L0-26L18 26M-12 11H12",
    "2": "M-15-13C-14-31 16-31 16-11C16 3-8 12-16 26H17",
    "3": "M-14-26H14L-3-6C23-7 23 26-1 26Q-12 26-16 18",
    "4": "M9 26V-26L-18 12H19",
    "5": "M14-26H-11L-14-2C0-12 17-5 17 9C17 29-9 31-16 19",
    "6": "M7-26Q-10-13-15 4A16.5 16.5 0 1 0 0-6.5Q-11-6-15 4",
    "7": "M-17-26H17L-6 26",
    "8": "M0-3A13 11.5 0 0 1 0-26A13 11.5 0 0 1 0-3A16.5 14.5 0 0 1 0 26A16.5 14.5 0 0 1 0-3Z",
    "9": "M-7 26Q10 13 15-4A16.5 16.5 0 1 0 0 6.5Q11 6 15-4",
    "T": "M-21-21L-15-26V26M1-14A12 12 0 0 1 25-14V14A12 12 0 0 1 1 14Z",
    "J": "M0-26H13V11C13 31-15 31-15 12",
    "Q": "M-17-9A17 17 0 0 1 17-9V8A17 17 0 0 1-17 8ZM3 10L20 28",
    "K": "M-15-26V26M16-26L-15 7M-3-5L18 26",
}


def pip(suit: str, x: float, y: float, size: float, colour: str = "", turn: float = 0) -> str:
    return at(x, y, path(SUITS[suit], colour or SUIT_COLOURS[suit]), scale=size / 100, turn=turn)


def rank_mark(rank: str, x: float, y: float, colour: str, scale: float = 1) -> str:
    return at(x, y, line(RANKS[rank], colour, 9.5 if rank == "T" else 10.5), scale=scale)
