"""Who plays what in the title's and the casino's pieces, and the mix. Levels are each part's RMS in dBFS."""

from tools.sound import drums, score
from tools.sound.dsp import Rng, Signal, band, layer, pan, scale
from tools.sound.ensemble import Ensemble
from tools.sound.instruments import bass, piano, vibes
from tools.sound.master import at_level, limiter, peaks

BRUSH_TAPS = "x . X o x . X o | x . X o x . X . | x . X o x . X o | x . X o x o X x"


def seat(part: Signal, decibels: float, position: float) -> Signal:
    return pan(at_level(part, decibels), position)


def brushes(players: Ensemble, decibels: float) -> Signal:
    return layer(
        seat(players.hits(drums.tap, BRUSH_TAPS), decibels, 0.15),
        seat(players.stirs(), decibels - 4, -0.25),
        seat(players.hits(drums.hat, ". X . X"), decibels - 6, 0.45),
    )


def master(loop: Signal, decibels: float, ceiling: float = -10) -> Signal:
    loop = at_level(band(loop, 32, 14_000), decibels)
    return scale(loop, limiter(peaks(loop), ceiling, 10))


def lobby(rng: Rng) -> dict[str, Signal]:
    """A stroll in C major: vibes over electric piano and a walking bass."""
    tune = score.LOBBY
    players = Ensemble(rng, tune)
    stage = layer(
        at_level(players.sway(players.comp(piano, tune.comping), -0.3), -30),
        seat(players.line(vibes, tune.melody, legato=1), -30, 0.3),
        brushes(players, -41),
    )
    low = seat(players.line(bass, tune.bass), -27, 0)
    return {"lobby": master(players.in_club(stage, 0.33) + players.in_club(low, 0.1), -24)}


def lounge(rng: Rng) -> dict[str, Signal]:
    """A ballad in A minor: electric piano over rolled vibes and a bass in two."""
    tune = score.LOUNGE
    players = Ensemble(rng, tune)
    stage = layer(
        seat(players.comp(vibes, tune.comping, roll=0.028), -30, 0.35),
        at_level(players.sway(players.line(piano, tune.melody), -0.3), -30.5),
        seat(players.hits(drums.ride, "x | . | . | . . . x"), -52, -0.5),
        brushes(players, -43),
    )
    low = seat(players.line(bass, tune.bass), -27.5, 0)
    return {"lounge": master(players.in_club(stage, 0.4) + players.in_club(low, 0.1), -24)}


PIECES = {"lobby": lobby, "lounge": lounge}
