"""Splits text into the characters that a reader sees. A joined emoji, a flag or an accented letter is one."""

import re
from itertools import accumulate

_FLAG = r"[\U0001f1e6-\U0001f1ff]{2}"
# Accents, joiners, the keycap, variation selectors, skin tones, and the tags that name a region's flag.
_MODIFIER = r"[\u0300-\u036f\u200c\u200d\u20e3\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
_JOINED = r"(?<=\u200d)[^\0-\x7f]"
_CHARACTER = rf"(?s)(?:{_FLAG}|.)(?:{_MODIFIER}|{_JOINED})*"


def characters(text: str) -> list[str]:
    return re.findall(_CHARACTER, text)


def shortened(text: str, most: int) -> str:
    """Cut the text to the whole characters that fit in `most` code points."""
    ends = accumulate(map(len, characters(text)))
    return text[: max((end for end in ends if end <= most), default=0)]
