"""The bands of the Tour's rooms. Levels are each part's RMS in dBFS.

A piece is three stems, which the game stacks as midnight nears: the tune, four bars of drums with the
clock's tick, and one chorus of restless chords. The short ones repeat inside the long one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.sound import drums, foley, tour_score
from tools.sound import instruments as play
from tools.sound.dsp import Rng, Signal, layer
from tools.sound.ensemble import Ensemble
from tools.sound.master import at_level
from tools.sound.music import brushes, master, seat
from tools.sound.score import Tune

Drum = Callable[[Rng], Signal]

KICK = partial(drums.drum, hertz=55, decay=0.06)
TOM = partial(drums.drum, hertz=110, decay=0.09)
TICK = partial(foley.block, hertz=1319, decay=0.008)
TOCK = partial(foley.block, hertz=880, decay=0.012)


@dataclass(frozen=True)
class Piece:
    tune: Tune
    band: Callable[[Ensemble], Signal]
    echo: tuple[float, float]  # the room's reverberation, as (level, seconds)
    kit: dict[Drum, tuple[str, float]]  # each drum's rhythm and level
    runner: tuple[play.Instrument, str]  # who breaks the chords near midnight, and how
    stabs: tuple[play.Instrument, str]

    def render(self, rng: Rng, name: str) -> dict[str, Signal]:
        # The ceilings are low enough for the three to stack.
        return {
            f"{name}-1": master(self._tune(Ensemble(rng, self.tune)), -24.5, -11.5),
            f"{name}-2": master(self._drums(Ensemble(rng, self.tune, bars=4)), -33, -17),
            f"{name}-3": master(self._chords(Ensemble(rng, self.tune, len(self.tune.chords))), -30, -16.5),
        }

    def _tune(self, players: Ensemble) -> Signal:
        low = seat(players.line(play.bass, self.tune.bass), -28, 0)
        return players.in_club(self.band(players), *self.echo) + low

    def _drums(self, players: Ensemble) -> Signal:
        parts = (
            seat(players.hits(drum, rhythm), decibels, side)
            for (drum, (rhythm, decibels)), side in zip(self.kit.items(), (0, -0.4, 0.3), strict=True)
        )
        return players.in_club(layer(*parts, _clock(players, -42)), 0.22)

    def _chords(self, players: Ensemble) -> Signal:
        runner = seat(players.broken(*self.runner, octave=1), -32, 0.45)
        stabs = seat(players.comp(*self.stabs, octave=1, roll=0.002), -33, -0.45)
        return players.in_club(runner + stabs, *self.echo)


def _clock(players: Ensemble, decibels: float) -> Signal:
    """Tick and tock on alternate beats, which in a waltz takes two bars to come round."""
    tick, tock = ("x . x | . x .", ". x . | x . x") if players.tune.beats == 3 else ("x . x .", ". x . x")
    return seat(players.hits(TICK, tick), decibels - 3, -0.6) + seat(
        players.hits(TOCK, tock), decibels - 3, 0.6
    )


def _lantern(players: Ensemble) -> Signal:
    """An easy swing in F major: flute, then marimba, over a strummed guitar."""
    tune = players.tune
    return layer(
        seat(players.comp(play.guitar, tune.comping, roll=0.011), -31, -0.35),
        seat(players.lead(play.flute, tune.melody, 0), -33.5, 0.25),
        seat(players.lead(play.marimba, tune.solo, 1), -34, 0.3),
        seat(players.broken(play.harp, ". | . | . | . . . . 0 1 3 5", octave=1), -41, 0.6),
        brushes(players, -44),
    )


def _den(players: Ensemble) -> Signal:
    """A slow blues in D minor: tenor saxophone, then muted trumpet, over a bar-room piano."""
    tune = players.tune
    return layer(
        seat(players.comp(play.upright, tune.comping, roll=0.014), -31.5, -0.35),
        seat(players.lead(play.saxophone, tune.melody, 0), -32.5, 0.2),
        seat(players.lead(play.trumpet, tune.solo, 1, legato=0.88), -35, 0.35),
        brushes(players, -41),
    )


def _shallows(players: Ensemble) -> Signal:
    """A waltz in G major: glasses, electric piano and vibes in turn, over a rippling harp."""
    tune = players.tune
    drops = ". | . . . . 7 . | . | . 5 . . . 6 | . | . | . . . 6 . . | ."
    return layer(
        seat(players.broken(play.harp, tune.comping), -30, -0.35),
        seat(players.lead(play.glass, tune.melody, 0), -36, 0.3),
        at_level(players.sway(players.lead(play.piano, tune.solo, 1), 0.2), -36),
        seat(players.lead(play.vibes, tune.melody, 2, legato=1), -36.5, 0.3),
        seat(players.broken(play.bell, drops, octave=2), -47, 0.7),
        seat(players.hits(partial(drums.stir, seconds=1.6), "x | o"), -50, -0.5),
    )


def _velvet(players: Ensemble) -> Signal:
    """A tango in E minor: clarinet, then violin, over an accordion."""
    tune = players.tune
    return layer(
        seat(players.comp(play.accordion, tune.comping), -32, -0.35),
        seat(players.lead(play.clarinet, tune.melody, 0), -32.5, 0.25),
        seat(players.lead(play.violin, tune.solo, 1, legato=1), -34.5, 0.3),
        seat(players.hits(drums.tap, "x . . o x . x . | x . . o x . x X"), -44, 0.1),
    )


def _belfry(players: Ensemble) -> Signal:
    """A march in A minor: tower bells, horns and a music box in turn, over an organ and the clock."""
    tune = players.tune
    return layer(
        seat(players.comp(play.organ, tune.comping), -33, -0.3),
        seat(players.broken(play.pizzicato, ". 1 . 3 . 2 . 3"), -36, 0.5),
        seat(players.lead(play.chime, tune.melody, 0), -34.5, 0.15),
        seat(players.lead(play.brass, tune.solo, 1, legato=0.85), -36, 0.2),
        seat(players.lead(play.bell, tune.melody, 2, legato=2), -36, 0.15),
        _clock(players, -44),
    )


def _bar(players: Ensemble) -> Signal:
    """A bossa nova in C major: guitar, then vibes, over electric piano."""
    tune = players.tune
    return layer(
        at_level(players.sway(players.comp(play.piano, tune.comping), -0.3), -32),
        seat(players.lead(play.guitar, tune.melody, 0, legato=1), -33, 0.25),
        seat(players.lead(play.vibes, tune.solo, 1, legato=1), -34, 0.3),
        seat(players.hits(drums.rim, "x . . x . . x . | . . x . . x . ."), -45, 0.1),
        seat(players.hits(drums.hat, "x o x o x o X o"), -48, 0.5),
    )


ROOMS = {
    "floor-1": Piece(
        tour_score.LANTERN,
        _lantern,
        echo=(0.3, 1.3),
        kit={KICK: ("X o x o", -38), drums.ride: ("x . X o x . X o", -38), drums.rim: (". X . X", -42)},
        runner=(play.pizzicato, "0 2 1 3 0 2 3 1"),
        stabs=(play.clarinet, "X - . x . . . . | . . . x . X - ."),
    ),
    "floor-2": Piece(
        tour_score.DEN,
        _den,
        echo=(0.25, 0.9),
        kit={
            TOM: ("X . x o X . x x", -37),
            drums.ride: ("X o X o X o X x", -38),
            drums.tap: (". X . X", -39),
        },
        runner=(play.upright, "3 0 3 1 3 2 3 1"),
        stabs=(play.brass, "X . . x . . . . | . . . . . x X -"),
    ),
    "floor-3": Piece(
        tour_score.SHALLOWS,
        _shallows,
        echo=(0.55, 2.8),
        kit={KICK: ("X o . . . o", -38), drums.ride: ("X . x o x o", -38), drums.tap: (". o X . x o", -40)},
        runner=(play.marimba, "3 0 2 3 0 2 | 3 1 2 3 1 4"),
        stabs=(play.violin, "X - . x - ."),
    ),
    "floor-4": Piece(
        tour_score.VELVET,
        _velvet,
        echo=(0.3, 1.5),
        kit={
            KICK: ("X . . X . . X .", -36),
            drums.tap: ("X o o X o o X x", -38),
            drums.rim: (". . x x . x . x", -42),
        },
        runner=(play.upright, "3 0 1 3 0 1 3 2"),
        stabs=(play.violin, "X . . X . . X ."),
    ),
    "floor-5": Piece(
        tour_score.BELFRY,
        _belfry,
        echo=(0.45, 2.4),
        kit={
            TOM: ("X . o x X . o . | X . o x X o x x", -35),
            drums.ride: ("x . X o x . X o", -38),
            drums.tap: (". . X . . o X o", -40),
        },
        runner=(play.violin, "3 2 3 1 3 2 3 0"),
        stabs=(play.brass, "X . . X . . . . | . . . . . x X -"),
    ),
    "bar": Piece(
        tour_score.BAR,
        _bar,
        echo=(0.28, 1.1),
        kit={
            KICK: ("X . . x X . . x", -37),
            drums.ride: ("x o X o x o X x", -39),
            drums.tap: ("o x . x o . X o", -41),
        },
        runner=(play.marimba, "0 3 . 2 3 . 1 3"),
        stabs=(play.flute, ". x . X - . . . | x . . X - . x ."),
    ),
}
PIECES = {name: partial(piece.render, name=name) for name, piece in ROOMS.items()}
