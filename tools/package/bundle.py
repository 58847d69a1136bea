"""Fills the download's folder: the program for this system, and the licences."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game import VERSION
from tools.package import APP, DIST, FOLDER, HERE, NAME, ROOT, SYSTEM, TITLE, contents, icons, licences


def build(work: Path) -> None:
    found = Analysis(
        [str(ROOT / "main.py")],
        hiddenimports=contents.modules(),
        datas=contents.data(),
        excludes=contents.UNUSED_MODULES,
    )
    files = [entry for entry in found.binaries + found.datas if contents.is_wanted(entry[0])]
    modules = [name for name, _source, _kind in found.pure]
    modules += [Path(name).parts[0] for name, _source, kind in files if kind == "EXTENSION"]
    licences.write(work / "licences", modules, [name for name, _source, kind in files if kind == "BINARY"])
    program = [PYZ(found.pure), found.scripts]
    {"windows": _for_windows, "macos": _for_macos}.get(SYSTEM, _for_linux)(program, files, work)
    shutil.copytree(work / "licences", FOLDER / "licences")


def _executable(program: list[Any], name: str = NAME, **options: Any) -> Any:
    return EXE(*program, name=name, exclude_binaries=True, **options)


def _for_linux(program: list[Any], files: list[Any], _work: Path) -> None:
    COLLECT(_executable(program), files, name=NAME)
    # Only Python's own files: stripping can break the libraries of a wheel, which have been patched.
    python = [*FOLDER.glob("_internal/libpython*"), *FOLDER.glob("_internal/python*/lib-dynload/*.so")]
    if python:
        subprocess.run(["strip", "--strip-debug", *python], check=True)
    (FOLDER / f"{NAME}.png").write_bytes(icons.png(256))
    entry = (HERE / f"{NAME}.desktop").read_text("utf-8")
    (FOLDER / f"{NAME}.desktop").write_text(f"{entry}X-AppVersion={VERSION}\n", "utf-8")
    shutil.copy(HERE / "add-to-menu", FOLDER)


def _for_windows(program: list[Any], files: list[Any], work: Path) -> None:
    """A shell does not wait for a program that has no console. It prefers .com to .exe, so that has one."""
    icon = work / "icon.ico"
    icon.write_bytes(icons.ico())
    looks = {"icon": str(icon), "version": _windows_version()}
    window = _executable(program, console=False, **looks)
    terminal = _executable(program, "terminal", console=True, **looks)
    COLLECT(window, terminal, files, name=NAME)
    (FOLDER / "terminal.exe").rename(FOLDER / f"{NAME}.com")


def _windows_version() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info  # which loads only on Windows

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )


def _for_macos(program: list[Any], files: list[Any], work: Path) -> None:
    icon = work / "icon.icns"
    icon.write_bytes(icons.icns())
    BUNDLE(
        COLLECT(_executable(program, console=False), files, name=NAME),
        name=APP,
        icon=str(icon),
        version=VERSION,
        bundle_identifier=f"game.{NAME}",
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
    shutil.rmtree(FOLDER)  # the app has its own copy
    FOLDER.mkdir()
    (DIST / APP).rename(FOLDER / APP)
