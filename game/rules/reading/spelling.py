"""Reads keys and values as people type them. Each reader returns None for what it cannot read."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from game.rules.errors import InputError, Phrase, RulesError, quote

_DASHES = re.compile(r"[\s_\-‐-―−]+")
_NUMBER = r"\d{1,15}(?:[.,]\d{1,20})?"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([, _'])\d{3})(?:\1\d{3}){0,4}")
_GROUPED_WITH_DECIMALS = re.compile(r"([1-9]\d{0,2}(?:([,. _'])\d{3})(?:\2\d{3}){0,3})(?!\2)[.,](\d\d?)")
_POINTED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){2,5}")  # with two points, neither is a decimal one
_FACTORS: dict[str, Fraction | int] = {"": 1, "%": Fraction(1, 100), "k": 1000, "m": 1_000_000}
_LIKENESS = 0.72  # how like a known word a typo must be to get a suggestion, from 0 to 1
_LONGEST_NORMALISED = 1000  # characters; a long row of accents takes quadratic time
_JOINERS, _BLACK_FLAG = "\u200c\u200d", "\U0001f3f4"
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
    """Return the text in lower case, without padding, quotes or a word processor's look-alike letters."""
    return _normal("NFKC", text).strip().strip("\"'“”„‘’").strip().casefold()


def _normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_NORMALISED else text


def read_key(text: str) -> str:
    if text.isascii() and text.isalpha():  # This shortcut fits most keys, and `replay` reads millions.
        return text.lower()
    return _DASHES.sub("_", plain(text))


def read_word(text: str) -> str:
    return _DASHES.sub("-", plain(text)).replace("-to-", "-")


def near(word: str, known: Iterable[str], likeness: float = _LIKENESS) -> str | None:
    """Return the known word that this one may be a typo for, but never one that means the opposite."""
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


def unknown_key(
    typed: str, known: Iterable[str], kind: type[InputError] = RulesError, likeness: float = _LIKENESS
) -> InputError:
    """Make the error for an unknown key. It suggests a known key only if one is similar."""
    phrase = Phrase("unknown key {key}", key=quote(typed))
    if nearest := near(read_key(typed), known, likeness):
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
    """Read a number exactly, from forms such as 6, "6", 0.75, "0,75", "75%", "10k" or "1,000"."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    if isinstance(value, int):
        return Fraction(value)
    text = plain(str(value)).replace("−", "-")
    sign, text = (-1, text[1:]) if text.startswith("-") else (1, text.removeprefix("+"))
    if _GROUPED.fullmatch(text) or _POINTED.fullmatch(text):
        return sign * Fraction(re.sub(r"\D", "", text))
    if grouped := _GROUPED_WITH_DECIMALS.fullmatch(text):
        return sign * Fraction(re.sub(r"\D", "", grouped[1]) + "." + grouped[3])
    if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2}\.000", text):
        return None  # a thousand in German and one in English
    match = re.fullmatch(rf"({_NUMBER}(?:e[+-]?\d\d?)?|\.\d{{1,15}}) ?([%km]?)", text)
    if not match:
        return None
    return sign * Fraction(match[1].replace(",", ".")) * _FACTORS[match[2]]


def refuse_ambiguous(key: str, amount: object, kind: type[InputError] = RulesError) -> None:
    """Refuse an amount such as "12.500", which is twelve and a half in English but 12,500 in German."""
    match = isinstance(amount, str) and re.fullmatch(r"([+\-−]?[1-9]\d{0,2})\.(\d{3})", plain(amount))
    if match:
        allowed = Phrase(
            "{digits} if thousands are meant, as the point is ambiguous", digits=match[1] + match[2]
        )
        raise bad_value(key, amount, allowed, kind)


def bad_value(key: str, value: object, allowed: str, kind: type[InputError] = RulesError) -> InputError:
    fault = Phrase(
        "{key} cannot be {value}; allowed: {allowed}", key=key, value=quote(value), allowed=allowed
    )
    return kind(fault.template, **fault.values)


def read_ratio(value: object) -> Fraction | None:
    """Read a ratio such as "3:2", "3 to 2", "3/2" or 1.5."""
    if isinstance(value, str):
        match = re.fullmatch(rf"({_NUMBER})\s*(?::|/|⁄|-?to-?)\s*({_NUMBER})", plain(value))
        if match:
            wins, stake = (Fraction(part.replace(",", ".")) for part in match.groups())
            return wins / stake if stake else None
        if re.fullmatch(r"\d\d?[.,]\d{3}", plain(value)):  # no ratio runs into thousands
            return Fraction(plain(value).replace(",", "."))
    return read_number(value)


def printable(text: str) -> str:
    """Return a user's text on one line, without escape codes or direction overrides."""
    kept: list[str] = []
    for char in text:
        if char.isspace():
            kept.append(" ")
        elif unicodedata.category(char)[0] != "C" or _is_part_of_text(char, kept[-1] if kept else " "):
            kept.append(char)
    return _normal("NFC", " ".join("".join(kept).split()))


def _is_part_of_text(char: str, before: str) -> bool:
    """Tell whether to keep a character that Unicode classes as a control: emoji and Persian need some."""
    if char in _JOINERS:
        return not before.isascii() and before not in _JOINERS
    if _is_tag(char):  # tags name the flag of a region, such as Scotland
        return before == _BLACK_FLAG or _is_tag(before)
    return "\U0001f300" <= char <= "\U0001faff"  # an emoji that is newer than this Python


def _is_tag(char: str) -> bool:
    return "\U000e0020" <= char <= "\U000e007f"
