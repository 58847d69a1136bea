"""The player's language: translation, plurals and numbers.

`_`, `ngettext` and `pgettext` translate now; `N_` only marks a string that is translated where it is shown.
"""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path

from game.paths import ASSETS
from game.rules import CHIP, InputError
from game.rules.errors import Phrase

LANGUAGES = {"en": "English", "de": "Deutsch", "sv": "Svenska", "zh": "简体中文"}

_language = "en"
_catalogue = gettext.NullTranslations()


@cache
def _load(code: str) -> gettext.NullTranslations:
    return gettext.translation("messages", ASSETS / "locale", [code], fallback=True)


def set_language(code: str) -> None:
    global _language, _catalogue
    _language, _catalogue = code, _load(code)


def translations(text: str) -> list[str]:
    """Return the text in each of the game's languages."""
    return [_load(code).gettext(text) for code in LANGUAGES]


def language() -> str:
    return _language


def system_language(preferred: Sequence[str] = ()) -> str:
    """Return the first system language that the game has. The window passes SDL's list as `preferred`."""
    variable = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    wanted = variable.split(":") if variable else preferred or _mac_languages() or [_locale_name()]
    codes = (re.split("[-_.@]", name.lower())[0] for name in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def _mac_languages() -> list[str]:
    """Return the languages in macOS's Language & Region, or an empty list on other systems."""
    if sys.platform == "darwin":
        import plistlib  # only a Mac pays for loading it

        with suppress(Exception):  # a missing or damaged file raises errors of many kinds
            preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return [str(name) for name in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    return []


def _locale_name() -> str:
    """Return the locale's name. Windows gives German_Germany, or a tag (nb-NO) that `getlocale` refuses."""
    try:
        name = locale.getlocale()[0] or ""
    except ValueError:
        name = locale.setlocale(locale.LC_CTYPE)
    return {"ger": "de", "swe": "sv", "chi": "zh"}.get(name[:3].lower(), name)


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    return _catalogue.pgettext(context, text)


def N_(text: str) -> str:
    return text


def number(value: float | Decimal, places: int = 0, *, signed: bool = False) -> str:
    return _number(value, places, signed, _language)


@lru_cache(maxsize=256)
def _number(value: float | Decimal, places: int, signed: bool, _language: str) -> str:
    """Format a number for a language. It is cached because every frame asks for the same few dozen."""
    # A whole amount keeps all its digits, and a float never shows as a negative zero.
    value = Decimal(value) if isinstance(value, int | Decimal) else round(value, places) + 0
    marks = {",": pgettext("thousands separator", ","), ".": pgettext("decimal mark", "."), "-": "−"}
    return f"{value:{'+' if signed and value else ''},.{places}f}".translate(str.maketrans(marks))


def ungrouped(typed: str) -> str:
    """Remove the language's thousands separators from a typed number: 1.000 is a thousand in German."""
    separator = pgettext("thousands separator", ",")
    grouped = re.fullmatch(rf"[1-9]\d{{0,2}}({re.escape(separator)}\d{{3}})+", typed)
    return typed.replace(separator, "") if grouped else typed


def chips(amount: int, *, signed: bool = False) -> str:
    """Format an amount in hundredths as chips, with decimals only where it has them."""
    return number(Decimal(f"{amount}e-2"), 2 if amount % CHIP else 0, signed=signed)


def percent(share: float, places: int = 0) -> str:
    return _("{number}%").format(number=number(share * 100, places))


def day(when: date) -> str:
    return when.strftime(pgettext("date format", "%Y-%m-%d"))


def times(factor: float) -> str:
    return "×" + exact_number(factor)


def exact_number(value: float, *, signed: bool = False) -> str:
    """Format a number with as many decimal places as it needs, up to three."""
    places = next((places for places in range(3) if round(value, places) == round(value, 3)), 3)
    return number(value, places, signed=signed)


def listed(parts: Iterable[str]) -> str:
    return pgettext("between cards", ", ").join(parts)


def explain(error: InputError | Phrase) -> str:
    """Return an error's message in the player's language."""
    values = {key: _spelled(value) for key, value in error.values.items()}
    return _(error.template).format(**values) if values else _(error.template)


def _spelled(value: object) -> object:
    if isinstance(value, InputError | Phrase):
        return explain(value)
    return number(value, 2 if value % 1 else 0) if isinstance(value, int | float) else value
