"""Reads every saved game: it is upgraded to the latest version, or else set aside."""

from collections.abc import Callable, Container, Sequence
from operator import index
from typing import Any, NamedTuple, TypeVar

from game.rules import make_rules
from game.store import Store
from game.store.rounds import UNUSABLE
from game.words import _

T = TypeVar("T")
Saved = dict[str, Any]
Upgrade = Callable[[Saved], Saved]

SET_ASIDE, _MOST_SET_ASIDE = "set-aside", 50
_UNTOLD = "set-aside-untold"


def _rename_sound_moves(saved: Saved) -> Saved:
    tally = dict(saved["tally"])
    tally["good_moves"] = tally.pop("sound_moves")
    return {"round_limit": 0, **saved, "tally": tally}


# Step N takes a saved game from version N + 1 to N + 2. Add steps; never change one.
UPGRADES: list[Upgrade] = [_rename_sound_moves]


def versioned(saved: Saved, upgrades: Sequence[Upgrade] = UPGRADES, key: str = "version") -> Saved:
    """Add the version number. A mode's own part passes its own `upgrades` and `key`."""
    return {key: len(upgrades) + 1, **saved}


def upgraded(saved: Saved, upgrades: Sequence[Upgrade] = UPGRADES, key: str = "version") -> Saved:
    version = saved.get(key, 1)
    if not 1 <= version <= len(upgrades) + 1:
        raise ValueError(f"no such version: {version}")
    for upgrade in upgrades[version - 1 :]:
        saved = upgrade(saved)
    return saved


def load(store: Store, slot: str, read: Callable[[Saved], T]) -> T | None:
    """Return what `read` makes of the saved game, or None if there is none or it had to be set aside."""
    saved = store.get(slot)
    if saved is None:
        return None
    try:
        return read(upgraded(saved))
    except UNUSABLE:
        set_aside(store, slot)
        return None


def set_aside(store: Store, slot: str) -> None:
    """Empty the slot, and keep what it held for later inspection.

    It commits nothing, so that a cabinet's refund is saved in the same transaction.
    """
    kept = store.get(SET_ASIDE)
    kept = [*(kept if isinstance(kept, list) else []), store.get(slot)]
    store.put(SET_ASIDE, kept[-_MOST_SET_ASIDE:])
    store.put(slot, None)
    store.put(_UNTOLD, True)


def take_notice(store: Store) -> str:
    """Return the notice that a game was set aside, once only, and otherwise ""."""
    if not store.get(_UNTOLD):
        return ""
    store.put(_UNTOLD, None)
    return _("A saved game could not be read. It is set aside in the save file; its history is kept.")


def slot_of(key: str) -> str:
    return f"game:{key}"


class Overview(NamedTuple):
    """What a menu says of a saved game, without opening it."""

    mode: str
    key: str
    name: str  # of its table
    bankroll: int
    ended: bool


def overview(store: Store, key: str, modes: Container[str] | None = None) -> Overview | None:
    """Read a saved game's overview. If `modes` is given, a game of any other mode is set aside."""

    def read(saved: Saved) -> Overview:
        if modes is not None and saved["mode"] not in modes:
            raise ValueError("no such mode")
        name = make_rules(saved["rules"], new_game=False).name
        return Overview(str(saved["mode"]), key, name, index(saved["bankroll"]), bool(saved["ending"]))

    return load(store, slot_of(key), read)


def last_key(store: Store) -> str | None:
    """Return the key of the game that was last opened."""
    last = store.get("last")
    return str(last["key"]) if isinstance(last, dict) and "key" in last else None


def mark_as_last(store: Store, mode: str, key: str) -> None:
    store.put("last", {"mode": mode, "key": key})
