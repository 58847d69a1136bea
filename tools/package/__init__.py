"""Builds the download for this system, which needs no Python: `python -m tools.package`."""

import platform
import sys
from pathlib import Path

from game import VERSION

NAME, TITLE = "midnight21", "Midnight 21"
HERE = Path(__file__).parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
FOLDER = DIST / NAME  # what the archive unpacks to
APP = f"{TITLE}.app"

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_ENDING = "zip" if SYSTEM == "windows" else "tar.gz"  # Python's zip files would lose an app's links
ARCHIVE = DIST / f"{NAME}-{VERSION}-{SYSTEM}-{platform.machine().lower()}.{_ENDING}"
