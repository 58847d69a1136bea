"""The musical effects. They keep to C major and A minor, as the music does, so they sit in tune over it."""

from tools.sound.drums import crash, drum, snare_roll, tap
from tools.sound.dsp import Rng, Signal, Trigger, layer, mix, pan
from tools.sound.foley import block, thud
from tools.sound.instruments import Instrument, bass, bell, brass, chord, piano, pitch, trumpet, vibes

COUNT_SCALE = ("G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6")


def run(rng: Rng, instrument: Instrument, notes: str, step: float, held: float, force: float) -> Signal:
    """Notes one after another, moving from left to right."""
    names = notes.split()
    return mix(
        (index * step, pan(instrument(rng, pitch(name), held, force), (index + 0.5) / len(names) - 0.5))
        for index, name in enumerate(names)
    )


def section(rng: Rng, notes: str, held: float, force: float) -> Signal:
    """A brass chord with the players spread across the stage."""
    return run(rng, brass, notes, 0.002, held, force)


def finale(rng: Rng, notes: str, root: str, held: float) -> Signal:
    """The whole band on one chord."""
    rhythm = layer(1.2 * bass(rng, pitch(root), held, 1), 0.8 * drum(rng, 65, 0.1))
    cymbals = [pan(0.2 * crash(rng, held / 2.2), side) for side in (-0.7, 0.7)]
    return layer(section(rng, notes, held, 1), pan(rhythm, 0), *cymbals)


def pickups(rng: Rng, chords: dict[float, str]) -> list[Trigger]:
    return [
        (start, layer(section(rng, notes, 0.07, 0.85), pan(0.3 * tap(rng), 0.2)))
        for start, notes in chords.items()
    ]


def select(rng: Rng) -> Signal:
    notes = [(0, vibes(rng, pitch("G5"), 0.01, 0.6)), (0.055, bell(rng, pitch("C6"), 0.28, 0.8))]
    return mix([(0, 0.6 * block(rng, 1047, 0.008)), *notes])


def back(rng: Rng) -> Signal:
    notes = [(0, piano(rng, pitch("E5"), 0.01, 0.6)), (0.06, piano(rng, pitch("A4"), 0.04, 0.55))]
    return mix([(0, 0.6 * block(rng, 784, 0.008)), *notes])


def deny(rng: Rng) -> Signal:
    knock = layer(block(rng, 262, 0.025), 0.5 * chord(rng, piano, "A3 Bb3", 0.01, 0.6))
    return mix([(0, knock), (0.12, 0.8 * knock)])


def right_move(rng: Rng) -> Signal:
    chime = layer(vibes(rng, pitch("C6"), 0.15, 0.5), bell(rng, pitch("G6"), 0.6, 0.2))
    return mix([(0, chord(rng, vibes, "E5 G5", 0.15, 0.45)), (0.06, chime)])


def mistake(rng: Rng) -> Signal:
    return mix([(0, chord(rng, vibes, "B3 F4", 0.02, 0.6)), (0.15, chord(rng, vibes, "Bb3 E4", 0.18, 0.55))])


def count(rng: Rng, note: str) -> Signal:
    return layer(vibes(rng, pitch(note), 0.03, 0.8), bell(rng, pitch(note) * 2, 0.45, 0.3))


def bust(rng: Rng) -> Signal:
    return layer(thud(rng), 0.25 * chord(rng, piano, "A2 Eb3 A3", 0.2, 0.9))


def win(rng: Rng) -> Signal:
    bed = pan(0.5 * chord(rng, piano, "C4 E4 A4 D5", 0.45, 0.6), 0)
    sparkle = run(rng, bell, "C6 G6", 0.03, 0.9, 0.5)
    return mix([(0, run(rng, vibes, "E5 G5 C6", 0.07, 0.35, 0.85)), (0.14, bed), (0.14, sparkle)])


def push(rng: Rng) -> Signal:
    """The same open fourth twice: nothing gained, nothing lost."""
    first, second = (run(rng, vibes, "D4 G4", 0.004, held, 0.7) for held in (0.01, 0.2))
    return mix([(0, first), (0.22, 0.85 * second)])


def lose(rng: Rng) -> Signal:
    sigh = layer(chord(rng, piano, "E3 A3 C4", 0.35, 0.5), 0.6 * bass(rng, pitch("A1"), 0.4, 0.7))
    return mix([(0, run(rng, piano, "B3 E4", 0.008, 0.1, 0.55)), (0.18, pan(sigh, 0))])


def blackjack(rng: Rng) -> Signal:
    return mix(
        [
            *pickups(rng, {0: "B3 D4 G4", 0.11: "C4 E4 A4"}),
            (0.27, finale(rng, "E4 G4 A4 C5 E5", "C2", 0.65)),
            (0.27, run(rng, bell, "C6 E6 G6 A6 C7", 0.06, 1.1, 0.7)),
        ]
    )


def jackpot(rng: Rng) -> Signal:
    shower = "C7 G6 E7 A6 D7 G6 C7 E6 A6 D7 G6 E7 C7 A6 E7 G7"
    return mix(
        [
            (0, run(rng, vibes, "C5 D5 E5 G5 A5 C6 D6 E6", 0.045, 0.1, 0.9)),
            (0, pan(0.3 * snare_roll(rng, 0.36), 0)),
            (0.38, 0.85 * finale(rng, "Eb4 Ab4 C5 Eb5", "Ab1", 0.22)),
            (0.7, 0.9 * finale(rng, "F4 Bb4 D5 F5", "Bb1", 0.22)),
            (1.02, finale(rng, "E4 G4 C5 E5 G5", "C2", 1.15)),
            (1.02, run(rng, bell, shower, 0.085, 0.9, 0.65)),
        ]
    )


def game_over(rng: Rng) -> Signal:
    """A muted trumpet falls through a minor cadence."""
    steps = ((0.0, 0.42, "F3 A3 D4", "B1", "F5"), (0.5, 0.48, "F3 G#3 D4", "E2", "E5"))
    cues: list[Trigger] = []
    for start, held, notes, root, tune in (*steps, (1.08, 1.3, "E3 B3 C4", "A1", "A4")):
        backing = layer(chord(rng, piano, notes, held, 0.55, roll=0.015), bass(rng, pitch(root), held, 0.8))
        cues += [(start, pan(backing, -0.15)), (start, pan(trumpet(rng, pitch(tune), held * 0.9, 0.7), 0.2))]
    return mix(cues)


def victory(rng: Rng) -> Signal:
    return mix(
        [
            *pickups(rng, {0: "C4 E4 G4", 0.13: "C4 E4 A4", 0.26: "E4 G4 C5"}),
            (0.39, 0.85 * finale(rng, "F4 A4 C5 E5", "F2", 0.42)),
            *pickups(rng, {0.91: "F4 A4 D5"}),
            (1.17, 0.85 * finale(rng, "F4 Ab4 C5 F5", "Bb1", 0.42)),
            (1.4, pan(0.45 * snare_roll(rng, 0.53), 0.1)),
            *pickups(rng, {1.69: "F4 Ab4 D5", 1.82: "Ab4 C5 F5"}),
            (1.95, finale(rng, "G3 E4 A4 D5 E5 G5", "C2", 1.5)),
            (1.95, run(rng, vibes, "C5 E5 G5 A5 C6 D6 E6 G6", 0.07, 1.0, 0.7)),
            (2.55, run(rng, bell, "C6 G6 A6 C7 E7 G7", 0.11, 1.4, 0.6)),
        ]
    )
