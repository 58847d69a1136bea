# PyInstaller's steps run only inside a file like this. Start it with `python -m tools.package`.
from pathlib import Path

from tools.package.bundle import build

build(Path(workpath))
