"""What a recovery cost, in the player's words."""

from dataclasses import dataclass, field

from game.words import N_, _, ngettext, number

_MOST_NAMED = 3
_NAMES = {  # by the part of a document's key before any colon
    "game": N_("the game {name}"),
    "summary": N_("the statistics of {name}"),
    "settings": N_("the settings"),
    "operator": N_("the operator's settings"),
    "cabinet": N_("the credits and meters"),
    "pin": N_("the PIN"),
    "scores": N_("the high scores"),
}
_OTHER = N_("other saved data")


@dataclass
class Losses:
    has_backup: bool = False
    latest_play: bool = False  # commits may have been made after the last one that was found
    unknown: bool = False  # nothing tells what the file held
    reshuffled: bool = False
    rounds: int = 0
    lost: list[str] = field(default_factory=list)  # the keys of documents
    older: list[str] = field(default_factory=list)

    def sentences(self) -> list[str]:
        told = []
        if self.lost:
            told.append(_("Lost: {things}.").format(things=_named(self.lost)))
        if self.older:
            told.append(_("Restored from older data: {things}.").format(things=_named(self.older)))
        if self.rounds:
            missing = ngettext(
                "The history lacks {count} round.", "The history lacks {count} rounds.", self.rounds
            )
            told.append(missing.format(count=number(self.rounds)))
        if self.latest_play:
            told.append(_("The latest play may be missing."))
        if self.reshuffled:
            told.append(_("The cards are shuffled afresh."))
        if not told and not self.unknown:
            told.append(_("Nothing was lost."))
        if self.has_backup:
            return [_("The latest backup is restored, with all newer play that could be read."), *told]
        return [_("With no backup, only what could be read is restored."), *told]


def _named(keys: list[str]) -> str:
    parts = (key.partition(":") for key in keys)
    names = list(dict.fromkeys(_(_NAMES.get(kind, _OTHER)).format(name=name) for kind, _colon, name in parts))
    return ", ".join(names[:_MOST_NAMED]) + (", …" if names[_MOST_NAMED:] else "")
