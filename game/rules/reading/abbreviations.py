"""The abbreviations of players' rule sheets, such as DAS, S17 and 6D, as a table's own keys and values."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules.errors import Phrase, RulesError, quote
from game.rules.reading.spelling import (
    bad_value,
    plain,
    read_flag,
    read_key,
    read_number,
    read_ratio,
    refuse_ambiguous,
)


class _Rule(NamedTuple):
    key: str
    on: object
    off: object = None  # This is None if turning the rule off could mean several values.


def _squeezed(text: str) -> str:
    return read_key(text).replace("_", "")


def _by_name(table: dict[str, _Rule]) -> dict[str, _Rule]:
    return {name: rule for names, rule in table.items() for name in names.split()}


def _soft_17(verb: str) -> str:
    """Return every way to say that the dealer hits, or stands, on a soft 17, separated by spaces."""
    doing = (f"{who}{verb}{s}{on}" for who in ("dealer_", "") for s in ("s", "") for on in ("", "_on"))
    return " ".join(f"{words}_soft_17" for words in doing)


# Rules that a sheet states by name alone. As a key, each takes true or false.
_STATED = _by_name(
    {
        "das double_after_split double_after_splits": _Rule("double_after_split", True, False),
        "h17 dh17 hs17 " + _soft_17("hit"): _Rule("dealer_hits_soft_17", True, False),
        "s17 ds17 ss17 " + _soft_17("stand"): _Rule("dealer_hits_soft_17", False, True),
        "rsa resplit_aces": _Rule("resplit_aces", True, False),
        "hsa hit_split_aces draw_to_split_aces": _Rule("hit_split_aces", True, False),
        "ls lsr late_surrender surrender": _Rule("surrender", True, False),
        "ns nsr": _Rule("surrender", False, True),
        "es esr": _Rule("early_surrender", "any", "none"),
        "es10 est": _Rule("early_surrender", "not-ace", "none"),
        "ties_lose dealer_wins_ties": _Rule("ties", "dealer"),
        "ties_win player_wins_ties": _Rule("ties", "player"),
        "obo": _Rule("original_bets_only", True, False),
        "doa da da2 d2 double_any double_any_two": _Rule("double_on", "any"),
        "d9 d911": _Rule("double_on", "9-11"),
        "d10 d1011": _Rule("double_on", "10-11"),
        "nd no_double": _Rule("double_on", "none"),
        "nsp no_split": _Rule("max_hands", 1),
        "nrs no_resplit": _Rule("max_hands", 2),
        "enhc nhc no_hole_card european": _Rule("hole_card", "none", "face-down"),
        "peek dealer_peeks ahc american": _Rule("hole_card", "face-down", "none"),
        "ace_peek peek_ace peek_on_ace": _Rule("hole_card", "ace-peek"),
        "p22 push_22 22_push 22_pushes dealer_22_pushes": _Rule("dealer_22", "push", "bust"),
        "twenty_one_wins 21_wins player_21_wins 21_always_wins": _Rule("twenty_one_wins", True, False),
        "bj_wins blackjack_wins_ties bj_wins_ties": _Rule("blackjack_ties", "player", "push"),
        "d3 dan double_after_hit double_any_number": _Rule("double_after_hit", True, False),
        "san surrender_after_hit surrender_any_number": _Rule("surrender_after_hit", True, False),
        "rdd redouble redoubling": _Rule("max_doubles", 3, 1),
        "ddr rescue double_rescue double_down_rescue": _Rule("rescue", True, False),
        "fd free_double free_doubles": _Rule("free_doubles", True, False),
        "fs free_split": _Rule("free_splits", "not-tens", "none"),
        "switch": _Rule("switch", True, False),
        "csm continuous_shuffle": _Rule("shuffle", "every-round", "cut-card"),
        "ins insurance": _Rule("insurance", True, False),
        "side_bets": _Rule("side_bets", True, False),
        "sd single_deck": _Rule("decks", 1),
        "dd double_deck": _Rule("decks", 2),
        **{f"{n}d {n}_deck {n}_decks": _Rule("decks", n) for n in range(1, 9)},
        **{f"sp{n}": _Rule("max_hands", n) for n in range(2, 5)},  # split to so many hands
        **{f"spl{n}": _Rule("max_hands", n + 1) for n in range(4)},  # split so many times
        **{f"{n}cc {n}_card_charlie": _Rule("charlie", n, 0) for n in range(5, 9)},
    }
)
_STATED |= {
    prefix + name: _Rule(rule.key, False, True)
    for name, rule in _STATED.items()
    if rule.on is True
    for prefix in (("no_", "n") if len(name) <= 3 else ("no_",))
}
_RULES = {_squeezed(name): rule for name, rule in _STATED.items()}
_LONGEST_NAME = max(name.count("_") + 1 for name in _STATED)  # in words

# Other names for a key, with no change to what its values mean.
_OTHER_NAMES = {
    "decks": "num_decks number_of_decks",
    "penetration": "pen",
    "blackjack": "bj",
    "blackjack_pays": "bj_pays bj_payout blackjack_payout",
    "double_on": "double doubling",
    "surrender": "sur surr",
    "max_hands": "sp split_to resplit_to",
    "min_bet": "min minimum minimum_bet table_min",
    "max_bet": "max maximum maximum_bet table_max",
}
_KEYS = {_squeezed(name): key for key, names in _OTHER_NAMES.items() for name in (key, *names.split())}

# Words that state a rule only as the value of one key.
_WORDS = {
    "dealer_hits_soft_17": {"hit": "h17", "hits": "h17", "h": "h17"}
    | {"stand": "s17", "stands": "s17", "s": "s17"},
    "surrender": {"late": "ls", "none": "ns", "early": "es", "early10": "es10"},
    "decks": {"single": "sd", "double": "dd"},
    "double_on": {"any2": "doa", "anytwo": "doa", "any2cards": "doa", "anytwocards": "doa"}
    | {"9,10,11": "d9", "9/10/11": "d9", "10,11": "d10", "10/11": "d10"},
    "shuffle": {"continuous": "csm"},
    "dealer_22": {"pushes": "p22"},
    "blackjack_ties": {"win": "bjwins", "playerwins": "bjwins"},
    "ties": {"lose": "tieslose", "dealerwins": "tieslose", "win": "tieswin", "playerwins": "tieswin"},
}


def expand(typed: str, value: object) -> list[tuple[str, object]]:
    """Return the keys and values that one typed pair stands for. An unknown pair is passed on."""
    key, name = read_key(typed), _squeezed(typed)
    if name == "rules" and isinstance(value, str):
        return read_sheet(value)
    if name in ("dealer", "soft17", "dealersoft17"):  # neither true nor false would be clear
        rule = _stated_by("dealer_hits_soft_17", value)
        if not rule:
            raise bad_value(key, value, Phrase("one of {words}", words='"H17", "S17", "hit", "stand"'))
        return [(rule.key, rule.on)]
    if name in _RULES and _RULES[name].key != key:
        return [_switched(key, _RULES[name], value)]
    return [_with_value(_KEYS.get(name, key), value)]


def read_sheet(text: str) -> list[tuple[str, object]]:
    """Read several rules at once, as in `6D, S17, DAS, 3:2, pen=0.8`."""
    pairs: list[tuple[str, object]] = []
    for word in _sheet_words(text):
        key, equals, value = word.partition("=")
        if equals and _squeezed(key) != "rules":
            pairs += expand(key, value)
        elif rule := _RULES.get(_squeezed(word)):
            pairs.append((rule.key, rule.on))
        elif re.fullmatch(r"(bj)?\d+(:|to)\d+", plain(word)):
            pairs.append(("blackjack_pays", plain(word).removeprefix("bj")))
        else:
            raise RulesError("{text} is not a rule such as 6D, S17 or DAS", text=quote(word))
    return pairs


def looks_like_sheet(text: str) -> bool:
    """Tell whether the text names several rules, rather than one key with its value."""
    first, *others = _sheet_words(text) or [""]
    if not others or _squeezed(first.partition("=")[0]) in ("name", "shoe", "pays", "rules"):
        return False
    return _squeezed(first) in _RULES or ("=" in first and any(map(_is_rule, others)))


def left_unsaid(keys: Iterable[tuple[str, object]]) -> dict[str, object]:
    """Return the defaults that a sheet implies: one that gives the decks allows only what it names."""
    sheets = (value for key, value in keys if _squeezed(key) == "rules" and isinstance(value, str))
    if any(key == "decks" for sheet in sheets for key, _value in read_sheet(sheet)):
        return {"double_after_split": False, "surrender": False}
    return {}


def _is_rule(word: str) -> bool:
    return "=" in word or _squeezed(word) in _RULES


def _sheet_words(text: str) -> list[str]:
    """Split a sheet into words. A comma or a slash separates them, except in a number: 0,75 or 5/6."""
    joined = "=".join(part.strip() for part in text.split("="))
    parts = re.split(r";|(?<!\d)[,/]|[,/](?![\d.,/]++(?![a-zA-Z:]))", joined)
    return [word for part in parts for word in _join_names(part.split())]


def _join_names(words: list[str]) -> Iterator[str]:
    """Yield the words, but keep together those that name one rule, as in `push 22` or `no surrender`."""
    start = 0
    while start < len(words):
        runs = (words[start : start + length] for length in range(_LONGEST_NAME, 1, -1))
        name = next((run for run in runs if _squeezed("".join(run)) in _RULES), [words[start]])
        yield " ".join(name)
        start += len(name)


def known_names(keys: Iterable[str]) -> list[str]:
    """Return `keys`, and every other name that is read as a key."""
    others = (name for names in _OTHER_NAMES.values() for name in names.split())
    return list(dict.fromkeys([*keys, *_STATED, *others]))


def _switched(key: str, rule: _Rule, value: object) -> tuple[str, object]:
    flag = read_flag(value)
    if flag is None:
        raise bad_value(key, value, Phrase("true or false"))
    if not flag and rule.off is None:
        raise bad_value(key, value, Phrase("true; for anything else, set {key}", key=rule.key))
    return rule.key, rule.on if flag else rule.off


def _with_value(key: str, value: object) -> tuple[str, object]:
    if rule := _stated_by(key, value):
        return rule.key, rule.on
    if key in ("blackjack", "blackjack_pays") and isinstance(value, str) and (ratio := _spoken_ratio(value)):
        return "blackjack_pays", ratio
    if key == "blackjack" and not isinstance(value, bool) and read_ratio(value):
        return "blackjack_pays", value
    if key == "penetration" and isinstance(value, str):
        return key, _share(value) or value
    if key in ("min_bet", "max_bet", "bankroll", "goal"):
        refuse_ambiguous(key, value)
    return key, value


def _stated_by(key: str, value: object) -> _Rule | None:
    """Return the rule that a value names, if that rule is about this key."""
    if not isinstance(value, str):
        return None
    word = _squeezed(value)
    rule = _RULES.get(_WORDS.get(key, {}).get(word, word))
    about = (key, "early_surrender") if key == "surrender" else (key,)
    return rule if rule and rule.key in about else None


def _share(text: str) -> float | None:
    """Read decks dealt out of decks in the shoe, such as `4.5/6` or `5 of 6`, as a share."""
    parts = [read_number(part) for part in re.split(r"/|⁄| out of | of ", plain(text))]
    if len(parts) != 2 or not parts[0] or not parts[1]:
        return None
    return float(parts[0] / parts[1])


def _spoken_ratio(text: str) -> str | None:
    """Turn a payout such as `6-5` or `even money` into a ratio such as `6:5`."""
    if _squeezed(text) in ("even", "evens", "evenmoney"):
        return "1:1"
    parts = re.fullmatch(r"(\d+) ?- ?(\d+)", plain(text))
    return f"{parts[1]}:{parts[2]}" if parts else None
