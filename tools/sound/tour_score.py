"""The Tour's tunes, written as `score` describes. Each key holds C, D, E, G and A, the effects' notes."""

from tools.sound.score import Tune

LANTERN = Tune(
    tempo=98,
    swing=0.64,
    choruses=2,
    chords=(
        "F3 A3 C4 D4",  # F6
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 Bb3 D4",  # Gm9
        "E3 A3 Bb3 D4",  # C13
        "E3 G3 A3 C4",  # Am7
        "F#3 A3 C4 E4",  # D9
        "F3 A3 Bb3 D4",  # Gm9
        "E3 G3 Bb3 D4",  # C9
        "Eb3 G3 A3 C4",  # F9
        "F3 A3 C4 D4",  # Bbmaj9
        "F3 G3 Bb3 Db4",  # Eb9
        "E3 G3 A3 C4",  # Am7
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 B3 E4",  # G13
        "F3 A3 Bb3 D4",  # Gm9
        "E3 A3 Bb3 D4",  # C13
    ),
    comping="x . X . x . X . | x . X . x . X o | x . X . x . X . | x . X o x . X . ",
    bass="""
        F2 - C2 - | D2 - A1 -  | G1 - D2 -  | C2 - G2 Bb1 |
        A1 - E2 -  | D2 - F#2 -  | G2 - D2 -  | C2 D2 E2 C2 |
        F2 Eb2 C2 A1 | Bb1 - F2 - | Eb2 - Bb1 - | A1 - E2 C2 |
        D2 - A2 F2 | G2 - D2 B1 | G1 Bb1 D2 G2 | C2 - G2 E2 """,
    melody="""
        C5 - D5 F5 - - A5 -  | G5 F5 D5 - - - . . | D5 - F5 G5 - - A5 G5 | - - - - . . . . |
        C5 - D5 E5 - - G5 -  | A5 - E5 D5 - - . . | F5 - D5 C5 D5 - A4 G4 | - - - - . . A4 C5 |
        D5 - - C5 G5 - F5 -  | A5 - - - - - F5 G5 | - - F5 - Db5 - Bb4 C5 | - - - - . . . . |
        A4 - C5 D5 - - F5 -  | E5 - D5 A4 - - . . | D5 - F5 D5 C5 - A4 G4 | - - - - . . . . """,
    solo="""
        . . A4 C5 A4 G4 F4 - | . D4 F4 A4 C5 - . . | . . Bb4 D5 Bb4 A4 G4 - | . E4 G4 A4 D5 - . . |
        E5 - C5 A4 . G4 A4 C5 | - - A4 F#4 E4 - . . | . G4 A4 Bb4 D5 F5 . D5 | E5 - C5 - . . . . |
        . . F5 G5 Eb5 - C5 A4 | D5 - - - . F4 A4 C5 | Db5 - Bb4 G4 F4 - . . | . E4 G4 A4 C5 - E5 - |
        F5 E5 D5 A4 - - . . | . B4 D5 E5 - - D5 - | Bb4 - A4 G4 . D4 F4 G4 | - - - - . . . . """,
)

DEN = Tune(
    tempo=75,
    swing=0.69,
    choruses=2,
    chords=(
        "F3 A3 B3 E4",  # Dm69
        "F3 A3 Bb3 D4",  # Gm9
        "F3 A3 C4 E4",  # Dm9
        "F#3 A3 C4 Eb4",  # D7b9
        "F3 A3 Bb3 D4",  # Gm9
        "E3 A3 Bb3 D4",  # C13
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 B3 E4",  # Dm69
        "Ab3 C4 D4 G4",  # Bb13
        "G3 Bb3 C#4 F4",  # A7b9b13
        "F3 A3 C4 E4",  # Dm9
        "E3 G3 Bb3 C#4",  # A7b9
    ),
    comping="X - . x - . o . | . . x - . o X - | x - . o x - . . | . o X - . . x - ",
    bass="""
        D2 F2 A2 Ab2 | G2 D2 Bb1 C#2 | D2 - A1 - C2 - D2 A1 | D2 C2 A1 F#1 |
        G1 Bb1 D2 Db2 | C2 - E2 - G2 - E2 Eb2 | D2 A2 F2 E2 | D2 - A1 - D2 - C2 B1 |
        Bb1 D2 F2 Bb1 | A1 C#2 G2 E2 | D2 F2 A2 F2 | E2 - A1 - G2 E2 C#2 - """,
    melody="""
        . A3 D4 F4 Ab4 G4 F4 D4 | F4 - - D4 - - . . | . A3 D4 F4 G4 Ab4 A4 C5 | A4 - - - . . . . |
        . D4 G4 Bb4 D5 - C5 Bb4 | A4 - - G4 - - . . | . . Ab4 G4 F4 D4 C4 D4 | - - - - . . . . |
        . F4 Ab4 C5 - - Ab4 G4  | F4 - - E4 C#4 - . . | D4 - F4 D4 - - . . | . . . . . . . . """,
    solo="""
        D5 - - - . A4 C5 D5 | F5 - D5 - . . . . | . . A5 - Ab5 G5 F5 D5 | Eb5 - C5 A4 - - . . |
        G5 - - - . D5 F5 G5 | A5 - G5 E5 - - . . | . F5 . D5 . C5 A4 Ab4 | G4 F4 D4 - . . . . |
        . . D5 F5 G5 - - F5 | - - C#5 Bb4 A4 - . G4 | A4 C5 D5 - - - - - | . . . . . . . . """,
)

SHALLOWS = Tune(
    tempo=100,
    swing=0.56,
    beats=3,
    choruses=3,
    chords=(
        "F#3 A3 B3 D4",  # Gmaj9
        "E3 G3 B3 D4",  # Cmaj9
        "F#3 A3 B3 D4",  # Gmaj9
        "F3 A3 B3 E4",  # Fmaj7#11
        "E3 G3 B3 D4",  # Em7
        "E3 G3 B3 D4",  # Cmaj9
        "G3 B3 C4 E4",  # Am9
        "G3 A3 C4 E4",  # D9sus
        "F#3 A3 B3 D4",  # Bm7
        "E3 G3 B3 D4",  # Em7
        "Eb3 G3 Bb3 D4",  # Ebmaj7
        "F#3 A3 B3 D4",  # Gmaj9
        "E3 G3 B3 D4",  # Cmaj9
        "F#3 A3 B3 D4",  # Bm7
        "G3 B3 C4 E4",  # Am9
        "F#3 B3 C4 E4",  # D13
    ),
    comping="0 2 3 5 4 3 | 0 1 3 6 5 - | 0 2 3 5 7 5 | 4 3 2 1 - - ",
    bass="""
        G1 - D2 | C2 - -  | G1 - G2 | F2 - C2 | E2 - B1 | C2 - G2 | A1 - E2  | D2 - A1 |
        B1 - F#2 | E2 - - | Eb2 - Bb1 | D2 - G2 | C2 - G2 | B1 - D2 | A1 C2 E2 | D2 - A1 """,
    melody="""
        B5 - A5  | D5 - - | B5 - D6 | A5 - -  | G5 - F#5 | E5 - B4 | C5 E5 B5 | A5 - . |
        D6 - B5 | F#5 G5 B5 | Bb5 - G5 | A5 - - | G5 - E5 | F#5 - D5 | E5 G5 B4 | A4 - . """,
    solo="""
        . . D5 E5 F#5 A5 | G5 - - E5 - - | . . B4 D5 F#5 D5 | E5 - - - . . |
        . G4 B4 D5 E5 G5 | B5 - - G5 - - | E5 - C5 B4 - G4 | A4 - - - . . |
        . . F#5 D5 A5 - | G5 - - D5 - - | . . G5 F5 D5 Bb4 | B4 - - - . . |
        . E4 G4 B4 D5 E5 | D5 - - A4 - - | C5 - B4 G4 - E4 | F#4 - - - . . """,
)

VELVET = Tune(
    tempo=108,
    swing=0.5,
    choruses=2,
    chords=(
        "G3 B3 E4",  # Em
        "G3 B3 D#4",  # Em/D#
        "G3 B3 D4",  # Em/D
        "G3 B3 C#4",  # Em6
        "G3 Bb3 E4",  # C7
        "F#3 A3 D#4",  # B7
        "G3 B3 E4",  # Em
        "F#3 A3 D#4",  # B7
        "A3 C4 F#4",  # Am6
        "A3 C4 F#4",  # D7
        "G3 B3 F#4",  # Gmaj7
        "G3 B3 E4",  # Cmaj7
        "A3 C4 E4",  # F#m7b5
        "A3 C4 Eb4",  # F7
        "G3 B3 E4",  # Em
        "A3 C4 D#4",  # B7b9
    ),
    comping="X . . x x . x . | X . . x x . x . | X . . x x . x . | X - - x - - X . ",
    bass="""
        E2 - . B1 E2 . G2 .  | D#2 - . B1 D#2 . G2 . | D2 - . B1 D2 . G2 . | C#2 - - G2 - - C#2 . |
        C2 - . G2 E2 . C2 .  | B1 - . F#2 D#2 . B1 . | E2 - . B1 E2 . G2 . | F#2 - - D#2 - - B1 . |
        A1 - . E2 A2 . E2 .  | D2 - . A1 D2 . F#2 .  | G2 - . D2 B1 . G1 . | C2 - - G2 - - E2 .   |
        F#2 - . C2 F#2 . A2 . | F2 - . C2 A1 . C2 .  | B1 - . E2 G2 . E2 . | B1 - - A1 - - B1 . """,
    melody="""
        . B3 E4 G4 B4 - A#4 B4 | G4 - - - . . . . | . B3 E4 G4 B4 - C5 B4 | A#4 B4 G4 - - - . . |
        . . E5 - D5 C5 Bb4 G4  | A4 - - F#4 D#4 - . . | E4 G4 A#4 B4 . . G4 . | F#4 - - - . . . . |
        . E4 A4 C5 E5 - D#5 E5 | C5 - - A4 - - . . | . D4 G4 B4 D5 - C#5 D5 | B4 - - G4 - - . . |
        C5 - B4 A4 - - E4 -    | Eb4 F4 A4 C5 Eb5 - . . | E5 - B4 G4 - - A4 G4 | F#4 - - - . . . . """,
    solo="""
        B5 - - - - - A5 G5 | F#5 - - G5 - - . . | B5 - - - - - A5 G5 | E5 - - C#5 - - . . |
        G5 - - Bb5 - - G5 E5 | F#5 - - - D#5 - B4 - | E5 - F#5 G5 - - B5 - | A5 - - - - - . . |
        C6 - - - - - B5 A5 | F#5 - - A5 - - . . | B5 - - - - - A5 G5 | E5 - - G5 - - . . |
        A5 - G5 F#5 - - E5 - | Eb5 - - C5 - - A4 - | B4 - E5 G5 - - E5 - | D#5 - - - . . . . """,
)

BELFRY = Tune(
    tempo=126,
    swing=0.6,
    choruses=3,
    chords=(
        "E3 A3 C4 E4",  # Am
        "E3 G3 C4 E4",  # Am/G
        "F3 A3 C4 E4",  # Fmaj7
        "E3 G#3 B3 D4",  # E7
        "E3 A3 C4 E4",  # Am
        "F#3 A3 C4 E4",  # Am/F#
        "Eb3 G3 A3 C4",  # F9
        "E3 G#3 B3 D4",  # E7
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 Bb3 D4",  # Bbmaj7
        "E3 A3 C4 E4",  # Am
        "F3 A3 C4 E4",  # Fmaj7
        "F3 A3 B3 D4",  # Bm7b5
        "F#3 A3 B3 D#4",  # B7/F#
        "E3 A3 B3 D4",  # E7sus
        "F3 G#3 B3 D4",  # E7b9
    ),
    comping="X | x | x | X - - - - x - - ",
    bass="""
        A1 E2 A1 E2 | G1 E2 G1 E2 | F2 C2 F2 C2 | E2 B1 E2 G#1 |
        A1 E2 A2 G2 | F#2 C2 F#2 A2 | F2 C2 Eb2 F2 | E2 D2 B1 E2 |
        D2 A1 D2 A1 | Bb1 F2 Bb1 D2 | A1 E2 A1 E2 | F2 C2 A1 C2 |
        B1 F2 D2 B1 | F#2 D#2 B1 D#2 | E2 B1 E2 B1 | E2 D2 B1 G#1 """,
    melody="""
        C5 A4 B4 E4 | - | A4 C5 E5 C5 | B4 - - . | E4 B4 C5 A4 | - | C5 Eb5 C5 A4 | E4 - - . |
        F5 D5 E5 A4 | - | E5 C5 D5 A4 | - | D5 B4 F5 D5 | B4 - F#4 - | A4 B4 E5 - | E4 - - . """,
    solo="""
        A4 - . C5 E5 - . A5 | G5 - E5 - . . . . | A4 - . C5 E5 - F5 E5 | D5 - B4 - . . . . |
        A4 - . C5 E5 - . B5 | A5 - F#5 - . . . . | G5 - F5 Eb5 C5 - A4 B4 | - - - - . . . . |
        . D5 F5 A5 - - G5 F5 | D5 - - - . . . . | . C5 E5 A5 - - G5 E5 | C5 - - - . . . . |
        D5 - F5 - A5 - F5 - | F#5 - - D#5 B4 - . . | E5 - . E5 D5 - B4 - | G#4 - - - . . . . """,
)

BAR = Tune(
    tempo=112,
    swing=0.5,
    choruses=2,
    chords=(
        "E3 G3 A3 D4",  # C69
        "G3 B3 C4 E4",  # Am9
        "F#3 A3 C4 E4",  # D9
        "G3 A3 C4 E4",  # D9sus
        "F3 A3 C4 E4",  # Dm9
        "F3 Ab3 B3 Eb4",  # Db9
        "E3 G3 B3 D4",  # Cmaj9
        "E3 G3 Bb3 D4",  # C9
        "E3 G3 A3 C4",  # Fmaj9
        "F3 Ab3 C4 D4",  # Fm6
        "E3 G3 B3 D4",  # Em7
        "Eb3 F#3 A3 C4",  # Ebdim
        "F3 A3 C4 E4",  # Dm9
        "F3 A3 B3 E4",  # G13
        "E3 G3 B3 D4",  # Cmaj9
        "F3 A3 C4 D4",  # G9sus
    ),
    comping="X - . x - . x - | . . x - . x - . ",
    bass="""
        C2 - - G1 G1 - - C2 | A1 - - E2 E2 - - A1 | D2 - - A1 A1 - - D2 | D2 - - A2 A2 - - A1 |
        D2 - - A1 A1 - - D2 | Db2 - - Ab1 Ab1 - - Db2 | C2 - - G1 G1 - - C2 | C2 - - G2 G2 - - E2 |
        F2 - - C2 C2 - - F2 | F2 - - C2 C2 - - F2 | E2 - - B1 B1 - - E2 | Eb2 - - A1 A1 - - Eb2 |
        D2 - - A1 A1 - - D2 | G1 - - D2 D2 - - G1 | C2 - - G2 G2 - - C2 | G1 - - D2 D2 - - G1 """,
    melody="""
        E4 G4 - A4 - - D5 - | B4 - - - . . G4 A4 | - - F#4 - E4 - A4 - | - - - - . . . . |
        F4 A4 - C5 - - E5 - | Eb5 - - B4 - - Ab4 G4 | - - - - . . . . | . . G4 Bb4 - D5 - E5 |
        - - - C5 - - A4 - | Ab4 - - C5 - - D5 - | B4 - - G4 - - E4 - | F#4 - - A4 - - C5 - |
        E5 - D5 A4 - - F4 - | E4 - - A4 - - B4 G4 | - - - - - - . . | . . . . . . . . """,
    solo="""
        . . G5 - E5 D5 - E5 | - - C5 B4 - - . . | . . A5 - F#5 E5 - C5 | - - D5 - - - . . |
        . A4 C5 E5 - F5 - E5 | Eb5 - - - B4 - . . | D5 - B4 G4 - E5 - - | - - - - . . . . |
        . . A5 G5 - E5 - G5 | - - F5 - D5 - C5 - | . . G5 E5 - D5 - B4 | C5 - - - A4 - . . |
        . F4 A4 C5 - E5 - D5 | - - B4 - A4 - . . | E5 - D5 B4 - G4 - A4 | - - - - . . . . """,
)
