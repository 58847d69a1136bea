"""The parts of the download's builder. `.ci/run` builds and tries the whole."""

import io
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import arguments
from game.view.drawing import fonts
from tools.package import HERE, contents, icons, licences


def test_the_builder_is_told_of_every_command_and_font():
    commands = {f"game.cli.{name}" for name in [*arguments._COMMANDS, "window"]}
    assert commands | {package for package, _ in fonts.FILES.values()} <= set(contents.modules())
    files = [Path(file) for file, _ in contents.data()]
    assert all(file.is_file() for file in files)
    assert {".ttf", ".mo", ".ogg", ".svg", ".toml"} <= {file.suffix for file in files}


@pytest.mark.parametrize(
    "library",
    [
        "pygame_ce.libs/libSDL2_mixer-2-481b7319.0.so.0.900.0",
        "libpython3.11.so.1.0",
        "SDL2.dll",
        "VCRUNTIME140_1.dll",
        "pygame/.dylibs/libz.1.3.1.zlib-ng.dylib",
        "Python.framework/Versions/3.11/Python",
    ],
)
def test_a_library_is_known_by_each_systems_name_for_it(library):
    assert licences.is_covered(library)


@pytest.mark.parametrize("library", ["libreadline.so.8", "SDL2_net.dll"])
def test_a_library_with_no_licence_stops_the_build(tmp_path, library):
    with pytest.raises(SystemExit, match=library):
        licences.write(tmp_path / "licences", [], ["SDL2.dll", library])


def test_a_package_brings_its_own_licence(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "_packages", lambda _: {"fontpkg-righteous", "pygame-ce"})
    licences.write(tmp_path / "licences", [], [])
    said = {file.name.split("-")[0]: file.read_bytes().lower() for file in (tmp_path / "licences").iterdir()}
    assert b"open font license" in said["fontpkg"] and b"lesser general public" in said["pygame"]


def test_the_icons_hold_pictures_of_the_sizes_that_they_name():
    ico = icons.ico()
    for side, *_, length, start in struct.iter_unpack("<4B2H2I", ico[6 : 6 + 16 * ico[4]]):
        assert pygame.image.load(io.BytesIO(ico[start : start + length])).size == (side or 256,) * 2
    assert start + length == len(ico)
    icns = icons.icns()
    assert struct.unpack(">4sI4s", icns[:12]) == (b"icns", len(icns), b"ic11")
    assert pygame.image.load(io.BytesIO(icns[16:])).size == (32, 32)


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry is for Linux")
def test_the_menu_entry_leads_to_the_folder_whatever_its_name(tmp_path):
    folder = tmp_path / "my $5 games"
    folder.mkdir()
    for name in "add-to-menu", "midnight21.desktop":
        shutil.copy(HERE / name, folder)
    subprocess.run([folder / "add-to-menu"], env={**os.environ, "XDG_DATA_HOME": str(tmp_path)}, check=True)
    lines = (tmp_path / "applications" / "midnight21.desktop").read_text("utf-8").splitlines()
    assert [line for line in lines if line.startswith(("Exec=", "Icon="))] == [
        rf'Exec="{tmp_path}/my \\$5 games/midnight21"',
        f"Icon={folder}/midnight21.png",
    ]
