"""Where the game's own files are: inside the package once installed, beside it in a checkout."""

import sys
from pathlib import Path

IS_DOWNLOAD: bool = getattr(sys, "frozen", False)  # built by `tools.package`, with a Python of its own

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
SOUNDS = _ROOT / "sounds"
