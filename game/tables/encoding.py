"""Text from files that do not say how they were saved."""

import codecs
import re
from itertools import pairwise

_LETTERS = "ßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœšž"
_CONSONANTS = "ßçðñþšž"
_ALPHABETS = "äöüßå", "æøå", "éèêëà"  # letters that may follow each other in any order
_OTHER_PAIRS = {"éâ", "éï", "ïé", "õõ", "éü", "ðþ", "üí", "áí", "éí", "úí", "íó", "úó"}
_OPENING = "“„‘‚«»‹¿¡"
_JOINING = "’´–—·…×\xa0\xad"
_CLOSING = "”“’‘»«›™®©"
_PUNCTUATION = _OPENING + _JOINING + _CLOSING
_FOREIGN = re.compile(
    r"[\ufffdƒ]"  # no character, and the first byte of katakana
    r"|[^\0-\x7f][\[^`|~]|[^\0-\x7f\w”“’][\\_@{}]"  # two bytes of one Asian character
    r"|ñ[b-df-hj-np-tv-z]|ì[a-z]"  # Polish and Czech letters, where Spanish and Italian have none
    r"|\w[¿¡‚„]"  # an opening mark inside a word
)


def sniff_encoding(head: bytes) -> str:
    """UTF-16 or UTF-32 by its mark, or by where the zeros fall in the first character. Else UTF-8."""
    for name in "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be":
        mark = codecs.encode("\ufeff", name)
        first = head[: len(mark)]
        if first == mark or (len(first) == len(mark) and "\0" < first.decode(name, "replace") < "\x80"):
            return name
    return "utf-8"


def decode(data: bytes) -> str:
    """UTF-8, or else Windows-1252 in each line that then reads like a Western language.

    Other lines keep their bytes for `is_unreadable` to find, since a comment in any encoding does no harm.
    """
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "".join(map(_legacy_line, data.splitlines(keepends=True)))


def is_unreadable(text: str) -> bool:
    return re.search("[\udc80-\udcff]", text) is not None


def _legacy_line(data: bytes) -> str:
    text = data.decode("cp1252", "replace")
    words = re.findall(r"[0-9A-Za-z\x80-\uffff]+", text)
    if not _FOREIGN.search(text) and all(word.isascii() or _is_western(word) for word in words):
        return text
    return data.decode("ascii", "surrogateescape")


def _is_western(word: str) -> bool:
    """Other scripts, read as Windows-1252, give rows of accents and symbols that no Western word has."""
    core = word.strip(_PUNCTUATION)
    if not any(character.isascii() for character in core):
        letters = set(core.lower())
        if letters & set(_LETTERS):
            alone = word.replace("\xa0", "").strip("“„”") == core
            return alone and (
                word.lower() in set("áíóôú") or any(letters <= set(each) for each in _ALPHABETS)
            )
        return len(letters) <= 1 and all(_may_follow(*pair) for pair in pairwise(word))
    return all(_may_follow(*pair) for pair in pairwise(word))


def _may_follow(first: str, second: str) -> bool:
    if first.isascii():
        return not (first.islower() and second.isupper() and not second.isascii())
    if second.isascii():
        return not second.isalpha() or first.lower() in _LETTERS + "°µªº" or first in _OPENING + _JOINING
    match first.lower() in _LETTERS, second.lower() in _LETTERS:
        case True, True:
            return not (first.islower() and second.isupper()) and _is_letter_pair((first + second).lower())
        case True, False:
            return second in _JOINING + _CLOSING
        case False, True:
            return first in _OPENING + _JOINING
    return first == second or any(mark in "“”„‘’«»\xa0" for mark in (first, second))


def _is_letter_pair(pair: str) -> bool:
    one_consonant = sum(letter in _CONSONANTS for letter in pair) == 1
    return one_consonant or pair in _OTHER_PAIRS or any(set(pair) <= set(each) for each in _ALPHABETS)
