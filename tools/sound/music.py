"""Who plays what in each piece, and the mix. Levels are each part's RMS in dBFS."""

from functools import partial
from itertools import accumulate

import numpy as np

from tools.sound import drums, score
from tools.sound.dsp import Rng, Signal, band, layer, pan, scale
from tools.sound.ensemble import Ensemble
from tools.sound.instruments import bass, brass, piano, trumpet, vibes
from tools.sound.master import at_level, limiter, peaks

BRUSH_TAPS = "x . X o x . X o | x . X o x . X . | x . X o x . X o | x . X o x o X x"


def _seat(part: Signal, decibels: float, position: float) -> Signal:
    return pan(at_level(part, decibels), position)


def _brushes(players: Ensemble, decibels: float) -> Signal:
    return layer(
        _seat(players.hits(drums.tap, BRUSH_TAPS), decibels, 0.15),
        _seat(players.stirs(), decibels - 4, -0.25),
        _seat(players.hits(drums.hat, ". X . X"), decibels - 6, 0.45),
    )


def _master(loop: Signal, decibels: float) -> Signal:
    loop = at_level(band(loop, 32, 14_000), decibels)
    return scale(loop, limiter(peaks(loop), -10, 10))


def lobby(rng: Rng) -> dict[str, Signal]:
    """A stroll in C major: vibes over electric piano and a walking bass."""
    tune = score.LOBBY
    players = Ensemble(rng, tune)
    stage = layer(
        at_level(players.sway(players.comp(piano, tune.comping), -0.3), -30),
        _seat(players.line(vibes, tune.melody, legato=1), -30, 0.3),
        _brushes(players, -41),
    )
    low = _seat(players.line(bass, tune.bass), -27, 0)
    return {"lobby": _master(players.in_club(stage, 0.33) + players.in_club(low, 0.1), -24)}


def lounge(rng: Rng) -> dict[str, Signal]:
    """A ballad in A minor: electric piano over rolled vibes and a bass in two."""
    tune = score.LOUNGE
    players = Ensemble(rng, tune)
    stage = layer(
        _seat(players.comp(vibes, tune.comping, roll=0.028), -30, 0.35),
        at_level(players.sway(players.line(piano, tune.melody), -0.3), -30.5),
        _seat(players.hits(drums.ride, "x | . | . | . . . x"), -52, -0.5),
        _brushes(players, -43),
    )
    low = _seat(players.line(bass, tune.bass), -27.5, 0)
    return {"lounge": _master(players.in_club(stage, 0.4) + players.in_club(low, 0.1), -24)}


def _tour_rhythm(players: Ensemble) -> Signal:
    tune = players.tune
    stage = at_level(players.sway(players.comp(piano, tune.comping), -0.25), -29.5) + _brushes(players, -39)
    kick = players.hits(partial(drums.drum, hertz=55, decay=0.06), "X . o . x . o . | X . o . x . o o")
    low = _seat(players.line(bass, tune.bass, legato=0.88), -27, 0) + _seat(kick, -37, 0)
    return players.in_club(stage, 0.27) + players.in_club(low, 0.08)


def _tour_comping(players: Ensemble) -> Signal:
    stage = layer(
        _seat(players.comp(vibes, score.TOUR_VIBES, octave=1), -32, 0.45),
        _seat(players.hits(drums.ride, "x . X o x . X o"), -38, -0.4),
        _seat(players.hits(drums.rim, ". X . X | . . X . . x . X"), -42, 0.1),
    )
    return players.in_club(stage, 0.27)


def _tour_horns(players: Ensemble) -> Signal:
    stage = layer(
        _seat(players.line(trumpet, players.tune.melody, legato=0.85), -31, 0.1),
        _seat(players.comp(brass, score.TOUR_BRASS, octave=1, roll=0.002), -36, -0.45),
        _seat(players.comp(brass, score.TOUR_BRASS, roll=0.002), -38, 0.5),
        _seat(players.hits(partial(drums.crash, decay=0.6), "X" + " | ." * 7), -46, 0.4),
    )
    return players.in_club(stage, 0.36)


def tour(rng: Rng) -> dict[str, Signal]:
    """Three stems of a driving piece in A minor, which the game stacks in order."""
    players = Ensemble(rng, score.TOUR)
    stems = [
        _master(_tour_rhythm(players), -24.5),
        _master(_tour_comping(players), -31),
        _master(_tour_horns(players), -29.5),
    ]
    # One gain curve for all, set by the tallest stack, keeps every stage of a fade under the ceiling.
    tallest = np.max([peaks(stack) for stack in accumulate(stems)], axis=0)
    curve = limiter(tallest, -8, 10)
    return {f"tour-{number}": scale(stem, curve) for number, stem in enumerate(stems, 1)}


PIECES = {"lobby": lobby, "lounge": lounge, "tour": tour}
