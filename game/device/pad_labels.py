"""What is printed on a pad's buttons, where it differs from SDL's names, which are the Xbox's."""

import re

Labels = dict[str, str]

_PS4 = {
    "pad:a": "✕",
    "pad:b": "○",
    "pad:x": "□",
    "pad:y": "△",
    "pad:lb": "L1",
    "pad:rb": "R1",
    "pad:a4+": "L2",
    "pad:a5+": "R2",
    "pad:ls": "L3",
    "pad:rs": "R3",
    "pad:back": "Share",
    "pad:start": "Opt.",  # Options, which the menu button has no room for
    "pad:guide": "PS",
}
# SDL already names Nintendo's A, B, X and Y by their labels rather than their places.
_NINTENDO = {
    "pad:lb": "L",
    "pad:rb": "R",
    "pad:a4+": "ZL",
    "pad:a5+": "ZR",
    "pad:back": "−",
    "pad:start": "+",
    "pad:guide": "Home",
}
_BY_NAME = {
    r"x-?box": {},
    r"\bps5|dualsense": {**_PS4, "pad:back": "Create"},
    r"\bps[1-3x]\b|(playstation|dualshock)\W*(r\W*)?[1-3]": {
        **_PS4,
        "pad:back": "Select",
        "pad:start": "Start",
    },
    r"\bps4|playstation|dualshock": _PS4,
    r"nintendo|switch|joy-con": _NINTENDO,
}
_BY_VENDOR = {"4c05": _PS4, "7e05": _NINTENDO}  # USB ids, low byte first, as in SDL's GUID


def labels_of(name: str, guid: str) -> Labels:
    named = (labels for pattern, labels in _BY_NAME.items() if re.search(pattern, name.lower()))
    return next(named, _BY_VENDOR.get(guid[8:12], {}))
