"""The written music.

Bars are separated by `|` and divided evenly among their symbols. A symbol is a note, `-` to hold the
last one, or `.` to rest. In a rhythm, `X` is an accent, `x` a plain stroke and `o` a ghost. In a
broken chord, a digit is a note of the chord, counted from 0 at the bottom and on into the next octave.
Chords are rootless voicings, one a bar, chosen so that the voices move by small steps.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tune:
    tempo: int  # divides a minute into whole frames, so a loop is exactly its bars long
    swing: float  # where in the beat the second quaver falls
    chords: tuple[str, ...]
    comping: str
    bass: str
    melody: str
    solo: str = ""  # a second melody over the same chords
    beats: int = 4  # in a bar
    choruses: int = 1  # how many times the loop goes through the chords


LOBBY = Tune(
    tempo=105,
    swing=0.66,
    chords=(
        "E3 G3 B3 D4",  # Cmaj9
        "G3 Bb3 C#4 F4",  # A7b9b13
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 B3 E4",  # G13
        "E3 G3 B3 D4",  # Em7
        "E3 G3 Bb3 C#4",  # A7b9
        "F3 A3 Bb3 D4",  # Gm9
        "E3 A3 Bb3 D4",  # C13
        "E3 G3 A3 C4",  # Fmaj9
        "D3 G3 Ab3 C4",  # Bb13
        "E3 G3 B3 D4",  # Em7
        "E3 G3 Bb3 C#4",  # A7b9
        "F#3 A3 C4 E4",  # D9
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 C4 D4",  # G9sus
        "F3 Ab3 B3 E4",  # G13b9
    ),
    comping="""
        X - . x - - - . | . x - - . . x . | X - - - . x - . | x - . X - - - . |
        X - . x - - - . | . . x - . x - . | X - - - - x - . | . x - - x - - . """,
    bass="""
        C2 E2 G2 Bb1 | A1 C#2 E2 Eb2 | D2 F2 A2 Ab2 | G2 - D2 - G2 - F2 D2 |
        E2 D2 B1 Bb1 | A1 C#2 E2 A2  | G2 D2 Bb1 B1 | C2 - G2 - Bb2 G2 E2 - |
        F2 A2 C2 A1  | Bb1 D2 Ab2 F2 | E2 G2 B1 Bb1 | A1 - E2 - G2 E2 C#2 - |
        D2 F#2 A2 E2 | D2 C2 A1 Ab1  | G1 D2 F2 A2  | G2 - F2 - D2 G1 B1 - """,
    melody="""
        . . G4 B4 D5 - - E5 | - - - - C#5 - . . | . . F4 A4 C5 - - E5  | - - - - . . . .     |
        . . B4 D5 G5 - - E5 | - - C#5 - Bb4 - . A4 | - - - - . . . .   | . . . G4 A4 C5 D5 E5 |
        - - - - . C5 A4 G5  | - - - - F5 - D5 - | . . B4 D5 E5 - - G5  | - - E5 - C#5 - . .  |
        . . A4 C5 E5 - - D5 | - - - - . . . .   | . . C5 - A4 - G4 E4  | - - - - . . . . """,
)

LOUNGE = Tune(
    tempo=84,
    swing=0.68,
    chords=(
        "G3 B3 C4 E4",  # Am9
        "F#3 B3 C4 E4",  # D13
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 B3 E4",  # G13
        "G3 B3 D4 E4",  # Cmaj9
        "G3 A3 C4 E4",  # Fmaj9
        "F3 A3 B3 D4",  # Bm7b5
        "F3 G#3 B3 D4",  # E7b9
        "G3 B3 C4 E4",  # Am9
        "G3 A3 C4 Eb4",  # F9
        "F3 A3 B3 D4",  # Bm7b5
        "G#3 C4 D4 F4",  # E7b9b13
    ),
    comping="X - - - - - - - | x - - x - - - - | X - - - - - - - | x - - - - x - - ",
    bass="""
        A1 - - A1 E2 - C2 - | D2 - - - A1 - C#2 - | D2 - - D2 A2 - F2 - | G2 D2 G1 B1 |
        C2 - - C2 G2 - E2 - | F2 - - - C2 - A1 -  | B1 - - B1 D2 - F2 - | E2 D2 B1 G#1 |
        A1 C2 E2 G2         | F2 Eb2 C2 A1        | B1 D2 A2 F2         | E2 - G#2 E2 D2 - Bb1 - """,
    melody="""
        . . E5 - - D5 B4 C5 | - - A4 - - - . . | . . F5 - - E5 C5 D5 | - - B4 - - - . .   |
        . . . G4 B4 D5 G5 - | E5 - - - - - . . | . . D5 - F5 - E5 D5 | B4 - - - G#4 - . . |
        . A4 C5 E5 B5 - - A5 | - - G5 - Eb5 - . . | . . D5 - - A4 B4 D5 | C5 - - - - - . . """,
)
