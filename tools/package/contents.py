"""What PyInstaller would miss, and what it would take in vain."""

import re
from importlib.resources import files
from pathlib import Path, PurePath

from game.paths import ASSETS, SOUNDS
from game.view.drawing import fonts
from tools.package import ROOT, SYSTEM

# Libraries import these only where they are present, or for jobs that the game never gives them.
UNUSED_MODULES = [
    *("_bz2", "_curses", "_lzma", "_ssl", "_uuid", "_zstd", "readline", "ssl", "tkinter"),
    *("IPython", "PIL", "distutils", "pkg_resources", "psutil", "pytest", "setuptools", "yaml"),
    *("markdown_it", "pygments"),  # for rich to show Markdown and source code
    *("numpy.f2py", "numpy.testing", "pygame.docs", "pygame.examples", "pygame.tests"),
    "noto_cjk_sans_otc",  # too large; Windows and macOS have a Chinese font of their own
]
# Every system has these. An older copy of ours would stop its graphics drivers from loading.
_OF_THE_SYSTEM = {
    "linux": r"lib(stdc\+\+|gcc_s|mvec|z)\.so.*",
    "windows": r"api-ms-win-.*|ucrtbase\.dll",
}
_UNUSED_FILES = {"freesansbold.ttf"}  # pygame's default font


def modules() -> list[str]:
    """The commands and the fonts are imported by name, which PyInstaller cannot follow."""
    sources = [path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py")]
    own = {".".join(path.parts).removesuffix(".__init__") for path in sources}
    return sorted(own | {package for package, _file in fonts.FILES.values()})


def data() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle."""
    own = [path for folder in (ASSETS, SOUNDS) for path in sorted(folder.rglob("*")) if _is_played(path)]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in own] + [
        (str(files(package) / file), str(PurePath(package, file).parent))
        for package, file in fonts.FILES.values()
    ]


def _is_played(path: Path) -> bool:
    return path.is_file() and path.suffix not in (".po", ".pot")


def is_wanted(file: str) -> bool:
    name = PurePath(file).name.lower()
    return name not in _UNUSED_FILES and not re.fullmatch(_OF_THE_SYSTEM.get(SYSTEM, ""), name)
