"""The licences of all that a download holds. A library that has none here stops the build.

A Python package brings its own. Python's and the native libraries' are in `notices`, since the wheels
leave them out. Every download gets all of those, because one library may have others linked into it.
"""

import re
import shutil
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from tools.package import HERE, NAME, ROOT

NOTICES = HERE / "notices"
# Where a library's file is not named after its notice.
_NOTICE_OF = {
    "asound": "alsa",
    "brotlicommon": "brotli",
    "brotlidec": "brotli",
    "crypto": "openssl",
    "mpdec": "python",
    "mpg": "mpg123",
    "msvcp": "visual-c-runtime",
    "ogg": "ogg-vorbis",
    "sharpyuv": "webp",
    "vcruntime": "visual-c-runtime",
    "vorbis": "ogg-vorbis",
    "vorbisenc": "ogg-vorbis",
    "vorbisfile": "ogg-vorbis",
    "webpdemux": "webp",
    "z": "zlib",
}
_IN_NUMPYS_LICENCE = {"scipy", "gfortran", "quadmath", "gcc"}  # scipy is its OpenBLAS
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors|lgpl", re.IGNORECASE)


def write(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    if unknown := sorted(file for file in libraries if not is_covered(file)):
        sys.exit(f"No licence in {NOTICES} for {', '.join(unknown)}")
    shutil.copytree(NOTICES, folder)
    shutil.copyfile(ROOT / "LICENSE", folder / f"{NAME}.txt")
    for name in _packages(modules):
        package = metadata.distribution(name)
        (folder / f"{package.name}-{package.version}.txt".lower()).write_text(_licence(package), "utf-8")


def is_covered(library: str) -> bool:
    """libSDL2_mixer-2-481b7319.0.so and SDL2_mixer.dll are both `sdl-mixer`."""
    file = PurePath(library).name.lower().removeprefix("lib").replace("sdl2_", "sdl+")
    name = re.split("[^a-z+]", file)[0].replace("+", "-")
    notice = _NOTICE_OF.get(name, name)
    return name in _IN_NUMPYS_LICENCE or (NOTICES / f"{notice}.txt").exists()


def _packages(modules: Iterable[str]) -> set[str]:
    owners = metadata.packages_distributions()
    foreign = {module.partition(".")[0] for module in modules} - {"game"}
    return {name for module in foreign for name in owners.get(module, ())} | {"pyinstaller"}  # its loader


def _licence(package: metadata.Distribution) -> str:
    files = [
        file
        for file in package.files or ()
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc", ".html")
    ]
    if not files:
        sys.exit(f"{package.name} has no licence file")
    return "\n\n".join(f"==== {file} ====\n\n{file.read_text('utf-8')}" for file in files)
