"""The game's icon, as Windows and macOS want it. Both formats are a list of PNG files."""

import io
import struct

import pygame

from game.paths import ASSETS

SVG = ASSETS / "art" / "icon.svg"
_WINDOWS_SIZES = 16, 24, 32, 48, 64, 256
_MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SVG, (size, size)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    index, pictures = struct.pack("<3H", 0, 1, len(_WINDOWS_SIZES)), b""
    start = len(index) + 16 * len(_WINDOWS_SIZES)
    for size in _WINDOWS_SIZES:
        picture, side = png(size), size % 256
        index += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), start + len(pictures))
        pictures += picture
    return index + pictures


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, png(size)) for kind, size in _MAC_SIZES.items()))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body
