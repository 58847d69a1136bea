"""Keys and values as people type them. Each reader gives None for what it cannot read."""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from game.rules.errors import InputError, Phrase, RulesError, quote

_DASHES = re.compile(r"[\s_\-‐-―−]+")
_NUMBER = r"\d{1,15}(?:[.,]\d{1,20})?"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([, _'])\d{3})(?:\1\d{3}){0,4}")
_YES = {"true", "yes", "on", "y", "1"}
_NO = {"false", "no", "off", "n", "0"}
_NEGATED = (
    r"(^|_)(no|non|not|never|without|cannot|cant|dont|doesnt|disable|disallow|forbid)(_|$)|^n(o[^t]|[dhlrs])"
)
_OPPOSITES = (
    ("min", "max"),
    (r"hit|draw|^d?h_?\d", r"sta[ny]|stick|^d?s_?\d"),
    ("early", "late"),
    ("soft", "hard"),
)


def plain(text: str) -> str:
    """Without case, padding, quotes and the look-alikes that word processors put in."""
    return unicodedata.normalize("NFKC", text).strip().strip("\"'“”„‘’").strip().casefold()


def read_key(text: str) -> str:
    if text.isascii() and text.isalpha():  # most are, and `replay` reads millions
        return text.lower()
    return _DASHES.sub("_", plain(text))


def read_word(text: str) -> str:
    return _DASHES.sub("-", plain(text)).replace("-to-", "-")


def near(word: str, known: Iterable[str], likeness: float = 0.72) -> str | None:
    """The known word that this one may be a slip for. Never one that says the opposite."""
    word = word[:60]
    close = difflib.get_close_matches(word, list(known), n=5, cutoff=likeness)
    return next((other for other in close if not _opposed(word, other)), None)


def _opposed(one: str, other: str) -> bool:
    def says(pattern: str, word: str) -> bool:
        return bool(re.search(pattern, word))

    return says(_NEGATED, one) != says(_NEGATED, other) or any(
        says(this, first) and says(that, second)
        for this, that in _OPPOSITES
        for first, second in ((one, other), (other, one))
    )


def unknown_key(typed: str, known: Iterable[str], kind: type[InputError] = RulesError) -> InputError:
    """The error to raise, which suggests a key only if one is near."""
    phrase = Phrase("unknown key {key}", key=quote(typed))
    if nearest := near(read_key(typed), known):
        phrase = Phrase("unknown key {key}; the nearest is {near}", key=quote(typed), near=nearest)
    return kind(phrase.template, **phrase.values)


def read_flag(value: object) -> bool | None:
    if isinstance(value, int):
        return bool(value) if value in (0, 1) else None
    if not isinstance(value, str):
        return None
    word = plain(value)
    return True if word in _YES else False if word in _NO else None


def read_number(value: object) -> Fraction | None:
    """6, "6", 0.75, "0,75", "75%" or "1,000", exactly."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    if isinstance(value, int):
        return Fraction(value)
    text = plain(str(value)).replace("−", "-")
    sign, text = (-1, text[1:]) if text.startswith("-") else (1, text.removeprefix("+"))
    if _GROUPED.fullmatch(text):
        return sign * Fraction(re.sub(r"\D", "", text))
    if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2}\.000", text):
        return None  # a thousand in German and one in English
    match = re.fullmatch(rf"({_NUMBER}(?:e[+-]?\d\d?)?|\.\d{{1,15}}) ?(%?)", text)
    if not match:
        return None
    return sign * Fraction(match[1].replace(",", ".")) / (100 if match[2] else 1)


def read_ratio(value: object) -> Fraction | None:
    """A ratio as "3:2", "3 to 2", "3/2" or 1.5."""
    if isinstance(value, str):
        match = re.fullmatch(rf"({_NUMBER})\s*(?::|/|⁄|-?to-?)\s*({_NUMBER})", plain(value))
        if match:
            wins, stake = (Fraction(part.replace(",", ".")) for part in match.groups())
            return wins / stake if stake else None
        if re.fullmatch(r"\d\d?[.,]\d{3}", plain(value)):  # no ratio runs into thousands
            return Fraction(plain(value).replace(",", "."))
    return read_number(value)


def printable(text: str) -> str:
    """A user's text on one line, without escape codes or direction overrides."""
    kept = (" " if c.isspace() else c for c in text if c.isspace() or unicodedata.category(c)[0] != "C")
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def sniff_encoding(head: bytes) -> str:
    """UTF-16 or UTF-32 by its mark, or by where the zeros fall in the first character. Else UTF-8."""
    for name in "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be":
        mark = codecs.encode("\ufeff", name)
        first = head[: len(mark)]
        if first == mark or (len(first) == len(mark) and "\0" < first.decode(name, "replace") < "\x80"):
            return name
    return "utf-8"


def decode(data: bytes) -> str:
    """UTF-8 where it can be, and otherwise what Windows saves in the West."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
