"""Bakes the layers of a dealer's sheet, `assets/art/dealers/NAME.svg`.

Lengths are the sheet's own: the figure is `HEIGHT` high, and the origin is the middle of the table's edge.
"""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.paths import ASSETS
from game.view.drawing import bake

HEIGHT = 230
LAYERS = ("body", "whites", "pupils", "head", "mouth", "talk", "blink")  # Each mood's layers, back to front.
_STAND_IN = "fox"  # for a dealer who has no sheet
_BODY = Rect(-170, -260, 340, 260)  # Its bottom edge cuts the body off at the table.
_HEAD = Rect(-125, -270, 250, 250)
PORTRAIT = Rect(-148, -254, 296, 282)  # holds every figure in every mood, with its hands
_FOREARM = 50
_HAND = 28  # from the wrist to the middle of the hand, which fits a square of three times this
_ELBOW = 22  # how far a sleeve reaches round the elbow


class Sheet(NamedTuple):
    gradients: str
    layers: dict[str, str]
    boast: str  # what the hands do when smug
    elbow: float  # an elbow's distance from the middle
    eyes: float  # the eyes' height above the table
    glance: float  # how far the pupils may move


class Layer(NamedTuple):
    surface: Surface
    left: int  # pixels from the origin
    top: int


class ArmPose(NamedTuple):
    """The pose of the arm on the right; the left is mirrored. Degrees run clockwise from straight up."""

    angle: float
    length: float
    bend: float  # the wrist's angle
    grip: str


@lru_cache(maxsize=16)
def read(name: str) -> Sheet:
    sheets = {file.stem: file for file in (ASSETS / "art" / "dealers").glob("*.svg")}
    text = sheets.get(name, sheets[_STAND_IN]).read_text("utf-8")
    layers = dict(re.findall(r'<g id="([\w-]+)" display="\w+">(.*?)</g><!--end-->', text, re.DOTALL))
    measures = {key: float(value) for key, value in re.findall(r'data-(\w+)="([\d.]+)"', text)}
    gradients = text[text.index("<defs>") : text.index("</defs>")] + "</defs>"
    return Sheet(gradients, layers, re.findall(r'data-boast="(\w+)"', text)[0], **measures)


def _paint(art: str, area: Rect, scale: float) -> Layer:
    left, top, right, bottom = (round(edge * scale) for edge in (*area.topleft, *area.bottomright))
    placed = f'<g transform="translate({-left} {-top}) scale({scale})">{art}</g>'
    return Layer(bake.svg(placed, max(1, right - left), max(1, bottom - top)), left, top)


def _trim(layer: Layer) -> Layer:
    used = layer.surface.get_bounding_rect() or Rect(0, 0, 1, 1)
    return Layer(layer.surface.subsurface(used).copy(), layer.left + used.left, layer.top + used.top)


def mood_layers(sheet: Sheet, mood: str, scale: float, names: tuple[str, ...] = LAYERS) -> dict[str, Layer]:
    """Bake a mood's layers. The head gets holes at the whites, so the pupils can move behind the lids."""
    layers = {}
    for name in names:
        art = sheet.gradients + sheet.layers[f"{mood}-{name}"]
        layers[name] = _trim(_paint(art, _BODY if name == "body" else _HEAD, scale))
    head, whites = layers["head"], layers["whites"]
    holes = whites.surface.copy()
    holes.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    head.surface.blit(holes, (whites.left - head.left, whites.top - head.top), None, pygame.BLEND_RGBA_SUB)
    return layers


def arm(sheet: Sheet, pose: ArmPose, side: int, scale: float) -> Layer:
    """Bake an arm with its origin at the elbow. It is turned before it is rasterised, to stay sharp."""

    def along(angle: float, length: float) -> pygame.Vector2:
        return pygame.Vector2(side * math.sin(math.radians(angle)), -math.cos(math.radians(angle))) * length

    wrist = along(pose.angle, pose.length)
    hand = wrist + along(pose.angle + pose.bend, _HAND)
    area = (
        Rect(0, 0, 0, 0)
        .inflate(2 * _ELBOW, 2 * _ELBOW)
        .union(Rect(hand, (0, 0)).inflate(3 * _HAND, 3 * _HAND))
    )
    art = (
        f'<g transform="scale({side} 1) rotate({pose.angle})">'
        f'<g transform="scale(1 {pose.length / _FOREARM})">{sheet.layers["forearm"]}</g>'
        f'<g transform="translate(0 {-pose.length}) rotate({pose.bend})">{sheet.layers[pose.grip]}</g></g>'
    )
    return _trim(_paint(art, area, scale))
