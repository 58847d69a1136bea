"""Tries the built download, unpacked elsewhere and with no Python on the path.

`python -m tools.package.smoke [FOLDER]`; the folder is for one that is unpacked already.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from game import VERSION
from game.log import LOG
from tools.package import APP, ARCHIVE, NAME, ROOT, SYSTEM

_WINDOW = {"windows": f"{NAME}.exe", "macos": f"{APP}/Contents/MacOS/{NAME}"}.get(SYSTEM, NAME)
_TERMINAL = f"{NAME}.com" if SYSTEM == "windows" else _WINDOW
_RELEASED_SAVE = ROOT / "tests" / "fixtures" / "save-format-1.sqlite3"
_PATIENCE = 120  # seconds
_RECORDED_BYTES, _HEARD_BYTES = 2_000_000, 200_000  # about ten seconds, and one that is not silence
# The flags, what is typed, and a part of what must be printed.
_COMMANDS = [
    (["--version"], "", VERSION),
    (["history", "--last", "1"], "", '"cards"'),
    (["odds", "T 6", "--up", "T", "--json"], "", '"best": "surrender"'),
    (["simulate", "--rounds", "20001", "--jobs", "2", "--json"], "", '"rounds": 20001'),
    (["text", "--lang", "de", "--cards", "AS 9H KD 7C"], "10\nq\n", "1.015"),
    (["text", "--tour", "--seed", "1", "--cards", "AS 9H KD 7C 2D"], "1\n10\nq\n", "Your score is 150."),
    (["tables"], "", "vienna"),
    (["pin"], "1234\n", "The PIN is set."),
]


def main() -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        if not sys.argv[1:]:
            shutil.unpack_archive(ARCHIVE, scratch)
        folder = Path(sys.argv[1]).absolute() if sys.argv[1:] else scratch / NAME
        data = scratch / "data"
        data.mkdir()
        shutil.copyfile(_RELEASED_SAVE, data / "save.sqlite3")
        _try_window(folder / _WINDOW, data)  # first, as it brings the save file up to date
        for flags, typed, expected in _COMMANDS:
            _try_command([str(folder / _TERMINAL), *flags], data, typed, expected)
    print("The download plays.")


def _environment(**more: str) -> dict[str, str]:
    kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    return {**kept, "PATH": "", "LANGUAGE": "en", **more}


def _try_command(command: list[str], data: Path, typed: str, expected: str) -> None:
    ran = subprocess.run(
        [*command, "--data-dir", str(data)],
        input=typed.encode(),
        capture_output=True,
        cwd=data,
        env=_environment(),
        timeout=_PATIENCE,
    )
    if ran.returncode or expected.encode() not in ran.stdout:
        said = (ran.stdout + ran.stderr).decode(errors="replace")
        sys.exit(f"{command[1]} ended with {ran.returncode}, and should have printed {expected}:\n{said}")


def _try_window(program: Path, data: Path) -> None:
    """The music starts after the first frame, so it shows that the art and the fonts were found too."""
    sound = data / "sound.raw"
    env = _environment(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
    command = [str(program), "--lang", "de", "--data-dir", str(data)]
    deadline = time.monotonic() + _PATIENCE
    with subprocess.Popen(command, cwd=data, env=env, stderr=subprocess.DEVNULL) as game:
        while game.poll() is None and not _is_recorded(sound) and time.monotonic() < deadline:
            time.sleep(0.2)
        was_running = game.poll() is None
        game.terminate()
    if (data / LOG).exists():
        sys.exit((data / LOG).read_text("utf-8"))
    if not was_running or (game.returncode and SYSTEM != "windows"):  # where it can only be killed
        sys.exit(f"The window ended with {game.returncode}")
    if not _is_recorded(sound) or len(sound.read_bytes().replace(b"\0", b"")) < _HEARD_BYTES:
        sys.exit("The window made no sound")


def _is_recorded(sound: Path) -> bool:
    """By its size, as Windows lets nobody read the file while the game writes it."""
    return sound.exists() and sound.stat().st_size > _RECORDED_BYTES


if __name__ == "__main__":
    main()
