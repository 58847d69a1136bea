"""Film strips of the game's moments, to judge the motion by."""

import random
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.modes.casino import Casino
from game.modes.tour import load_plan
from game.rules import Bet, Move
from game.rules.table_rules import Ending
from game.screens import showpieces
from game.screens.pilot import Pilot
from game.screens.tour.doors import Doors
from game.screens.tour.table.take import SIZES
from game.tables.catalogue import built_in
from tools import gallery_stage, gallery_tour
from tools.driver import Driver

Frames = list[Image.Image]
_SIZE, _STEP = (960, 540), 0.05
_CELL, _COLUMNS, _ROWS = (480, 270), 4, 4


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def film(game: Driver, done: Callable[[], object], pilot: Pilot | None = None) -> Frames:
    frames: Frames = []
    while not (frames and done()):
        if game.game.advice:
            game.game.advice.result()
        if pilot:
            pilot.update(game.step)
        game.frame()
        frames.append(image_of(game.picture()))
    return frames


def film_for(game: Driver, seconds: float) -> Frames:
    ends = game.stage.now + seconds
    return film(game, lambda: game.stage.now >= ends)


def _until_asked(game: Driver, key: str) -> Frames:
    game.tap(key)
    game.until(lambda: not game.state.asking)
    return film(game, lambda: game.state.asking)


def _deal(game: Driver) -> Frames:
    gallery_stage.sit(game, gallery_stage.PLAIN_WIN)
    return _until_asked(game, "space")


def _stand(cards: str, share: float, game: Driver) -> Frames:
    gallery_stage.sit(game, cards, gallery_stage.with_bank(share))
    game.play("space")
    return _until_asked(game, "s")


def _swap(game: Driver) -> Frames:
    gallery_stage.sit(game, "TS 9H 6D TC 4H")
    game.play("space")
    return _until_asked(game, "z")


def _charms(game: Driver) -> Frames:
    pilot = showpieces.tour_scoring(game.navigator, random.Random(1))
    hud = gallery_stage.hud_of(game)
    film(game, lambda: hud.take, pilot)
    return film(game, lambda: not hud.take)


def _broken_bank(game: Driver) -> Frames:
    _charms(game)
    return film(game, lambda: game.state.page)


def _brilliant(game: Driver) -> Frames:
    pilot = showpieces.tour_scoring(game.navigator, random.Random(1))
    film(game, lambda: gallery_stage.hud_of(game).multiplier.verdict, pilot)
    return film_for(game, 1.8)


def _at_the_bar(game: Driver) -> None:
    gallery_tour.resume(game, gallery_tour.run_after(4))
    gallery_tour.rest(game)


def _purchase(game: Driver) -> Frames:
    _at_the_bar(game)
    game.click("shelf 0")
    game.frame(*game.mouse_events("shelf 0"))
    return film_for(game, 1.6)


def _lift(game: Driver) -> Frames:
    _at_the_bar(game)
    game.frame(*game.mouse_events("leave"))
    return film(game, lambda: isinstance(game.state.page, Doors))


def _midnight(game: Driver) -> Frames:
    gallery_tour.resume(
        game, gallery_tour.ended(gallery_tour.built(gallery_tour.run_after(5)), Ending.MIDNIGHT)
    )
    return film_for(game, 3)


def _victory(game: Driver) -> Frames:
    gallery_tour.resume(game, gallery_tour.built(gallery_tour.run_after(len(load_plan().banks))))
    game.wait(1)
    game.frame(*game.mouse_events("stop"))
    return film_for(game, 4)


def _at_a_casino_table(cards: str, moves: list[Move], game: Driver) -> Frames:
    navigator = game.navigator
    casino = Casino("strip", built_in()["strip"], navigator.store, navigator.coach, random.Random(1))
    pilot = showpieces.sit(navigator, casino, [Bet(25)], cards, moves)
    return film(game, lambda: pilot.played_a_round, pilot)


STRIPS: dict[str, Callable[[Driver], Frames]] = {
    "deal": _deal,
    "reveal": partial(_stand, "KS TH 9H 4C 9D 7D", 0.05),
    "swap": _swap,
    "charms": _charms,
    **{
        size.sound: partial(_stand, gallery_stage.PLAIN_WIN, share)
        for size, share in zip(SIZES, gallery_stage.SHARES, strict=True)
    },
    "brilliant": _brilliant,
    "bank-broken": _broken_bank,
    "purchase": _purchase,
    "lift": _lift,
    "midnight": _midnight,
    "victory": _victory,
    "casino-split": partial(
        _at_a_casino_table, "8S 6H 8D TC 3S KH QD 9C", [Move.SPLIT, Move.DOUBLE, Move.STAND]
    ),
    "casino-blackjack": partial(_at_a_casino_table, "AS 9H KD 7C", []),
    "casino-bust": partial(_at_a_casino_table, "QS 7H 6D TC KH", [Move.HIT]),
}


def _sheet(frames: Frames) -> Image.Image:
    """Evenly spaced frames, each marked with its time."""
    (width, height), count = _CELL, _COLUMNS * _ROWS
    sheet = Image.new("RGB", (width * _COLUMNS, height * _ROWS))
    for cell in range(count):
        index = round((len(frames) - 1) * cell / (count - 1))
        x, y = cell % _COLUMNS * width, cell // _COLUMNS * height
        sheet.paste(frames[index].reduce(_SIZE[0] // width), (x, y))
        ImageDraw.Draw(sheet).text(
            (x + width - 36, y + height - 14), f"{index * _STEP:.1f} s", stroke_fill="black"
        )
    return sheet


def save_strips(scratch: Path, out: Path, names: list[str]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name in names or STRIPS:
        with closing(Driver(scratch, size=_SIZE, step=_STEP)) as game:
            _sheet(STRIPS[name](game)).save(out / f"{name}.png")
