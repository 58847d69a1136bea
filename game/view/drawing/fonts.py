"""Typefaces: a display face, an interface face, and a Chinese one for whatever those two lack."""

import importlib.util
import math
import re
import warnings
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

from game.device.renderer import Colour
from game.rules.reading.characters import characters
from game.view.drawing import pad_shapes

FILES = {
    "display": ("fontpkg_righteous", "files/Righteous-Regular.ttf"),
    "plain": ("fontpkg_barlow_semi_condensed", "files/BarlowSemiCondensed-Medium.ttf"),
    "bold": ("fontpkg_barlow_semi_condensed", "files/BarlowSemiCondensed-Bold.ttf"),
}
_SYSTEM_CHINESE = (
    "notosanscjksc,notosanssc,sourcehansanssc,sourcehansanscn,microsoftyahei,pingfangsc,hiraginosansgb,"
    "stheiti,wenquanyimicrohei,wenquanyizenhei,simhei"
)
_CHINESE_SCALE = 0.94  # its characters fill the em, where capitals do not
# A word with its space, or one Chinese character with the punctuation that may not be parted from it.
# Compiling it takes 2 ms, which the first frame is spared.
_PIECES = r"[（“]*(?:[\u2e80-\u9fff]|[^ \u2e80-\u9fff（“，。、：；！？）”]+)[，。、：；！？）”]* *|."


@cache
def _packaged(package: str, file: str) -> Path | None:
    spec = importlib.util.find_spec(package)
    return Path(spec.origin).parent / file if spec and spec.origin else None


@lru_cache(maxsize=64)
def _font(face: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(_packaged(*FILES[face]), size)


def forget_glyphs() -> None:
    """Free the open fonts, since each size of each font keeps every glyph that it has drawn."""
    _font.cache_clear()


@cache
def _outlines(face: str) -> pygame.freetype.Font:
    """Open a face with FreeType, which alone can tell whether the font lacks a glyph."""
    pygame.freetype.init()
    return pygame.freetype.Font(_packaged(*FILES[face]), 20)


@cache
def chinese() -> pygame.freetype.Font | None:
    """Return the system's Chinese font, or else that of the `zh` extra, or else None."""
    pygame.freetype.init()
    with warnings.catch_warnings(action="ignore"):
        system = pygame.font.match_font(_SYSTEM_CHINESE)
    extra = _packaged("noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc")
    for path in [str(path) for path in (system, extra) if path]:
        try:
            font = pygame.freetype.Font(path, 20)
            if "CJK JP" in font.name and path.endswith(".ttc"):  # its third face has the simplified forms
                font = pygame.freetype.Font(path, 20, font_index=2)
        except OSError:
            continue
        if all(font.get_metrics("简体筹码")):
            font.pad = True
            return font
    return None


@lru_cache(maxsize=1024)
def _needs_chinese(text: str, face: str) -> bool:
    return (
        not text.isascii() and not all(_has(_outlines(face), char) for char in text) and chinese() is not None
    )


@lru_cache(maxsize=1024)
def drawable(text: str, face: str) -> str:
    """Replace each character that no font has with a question mark. A table's name can have these."""
    if text.isascii() and text.isprintable():
        return text
    font = (_needs_chinese(text, face) and chinese()) or _outlines(face)
    return "".join(_drawable_character(font, character) for character in characters(text))


def _drawable_character(font: pygame.freetype.Font, character: str) -> str:
    if not _has(font, character[0]):
        return "?"
    return character if all(_has(font, char) for char in character) else character[0]


@lru_cache(maxsize=4096)
def _has(font: pygame.freetype.Font, char: str) -> bool:
    return bool(pad_shapes.ANY.match(char) or font.get_metrics(char)[0])


@lru_cache(maxsize=1024)
def width(text: str, face: str, size: int) -> int:
    if pad_shapes.ANY.search(text):
        runs = pad_shapes.ANY.split(text)
        return sum(size if pad_shapes.ANY.match(run) else width(run, face, size) for run in runs if run)
    if _needs_chinese(text, face) and (font := chinese()):
        font.strong = face != "plain"
        return font.get_rect(drawable(text, face), size=size * _CHINESE_SCALE).width
    return _font(face, size).size(drawable(text, face))[0]


def render(text: str, face: str, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """Render text. Also return how far below the picture's top the middle of a capital lies."""
    if pad_shapes.ANY.search(text):
        return _render_with_shapes(text, face, size, colour)
    if _needs_chinese(text, face) and (font := chinese()):
        font.strong = face != "plain"
        surface, box = font.render(drawable(text, face), colour, size=size * _CHINESE_SCALE)
        return surface, round(box.y - 0.36 * size)
    latin = _font(face, size)
    return latin.render(drawable(text, face), True, colour), round(latin.get_ascent() - 0.35 * size)


def _render_with_shapes(text: str, face: str, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
    line, left = pygame.Surface((width(text, face, size), 2 * size), pygame.SRCALPHA), 0
    for run in filter(None, pad_shapes.ANY.split(text)):
        if pad_shapes.ANY.match(run):
            surface, middle = pad_shapes.render(run, size, colour), size // 2
        else:
            surface, middle = render(run, face, size, colour)
        line.blit(surface, (left, size - middle))
        left += width(run, face, size)
    return line, size


@lru_cache(maxsize=1024)
def wrap(text: str, face: str, size: int, room: int) -> tuple[str, ...]:
    lines = [""]
    for piece in re.findall(_PIECES, text):
        if lines[-1] and width((lines[-1] + piece).rstrip(), face, size) > room:
            lines.append("")
        lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


def fit(text: str, face: str, size: int, least: int, room: int) -> tuple[str, int, int]:
    """Shrink a line to fit `room`, and cut it if `least` is too wide. Return its text, size and width."""
    while (across := width(text, face, size)) > room and size > least:
        size = max(least, min(size - 1, math.ceil(size * room / across)))  # each size tried opens a font
    while width(text, face, size) > room and len(shown := characters(text)) > 2:
        text = "".join(shown[:-2]).rstrip() + "…"
    return text, size, width(text, face, size)
