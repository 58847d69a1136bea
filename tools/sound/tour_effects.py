"""The Tour's effects: scoring, the clock, the bar and the way up. They keep to the stingers' keys."""

import numpy as np

from tools.sound.drums import crash, drum, rim, snare_roll
from tools.sound.dsp import (
    TAU,
    Rng,
    Signal,
    Trigger,
    burst,
    clock,
    fade,
    layer,
    mix,
    modes,
    noise,
    pan,
    phase,
)
from tools.sound.foley import block, chip, chips, clack, clink, flip, pat, rub, snap, thud
from tools.sound.instruments import (
    bass,
    bell,
    chime,
    chord,
    clarinet,
    glass,
    harp,
    marimba,
    piano,
    pitch,
    pizzicato,
    vibes,
    violin,
)
from tools.sound.stingers import finale, pickups, run, section


def _spill(rng: Rng, count: int, seconds: float, metal: float) -> Signal:
    """Chips pouring across the table and thinning out. `metal` is the share of coins among them."""
    cues = []
    for along in rng.uniform(0, 1, count) ** 1.5:
        piece = clink(rng, 0.05) if rng.random() < metal else clack(rng, rng.uniform(1900, 3300))
        cues.append((along * seconds, pan(piece * (1 - 0.8 * along), rng.uniform(-0.8, 0.8))))
    return mix(cues)


def _ratchet(rng: Rng, gaps: Signal, low: float, high: float) -> Signal:
    """A pawl over a wheel's teeth, going from `low` to `high` hertz."""
    teeth = zip(np.cumsum(gaps) - gaps[0], np.geomspace(low, high, len(gaps)), strict=True)
    return mix((start, rng.uniform(0.7, 1) * block(rng, hertz, 0.006)) for start, hertz in teeth)


def take_small(rng: Rng) -> Signal:
    """Two soft notes and a chip."""
    return layer(run(rng, marimba, "G4 C5", 0.08, 0.01, 0.7), pan(0.25 * chip(rng), 0.2))


def take_medium(rng: Rng) -> Signal:
    """A run on the vibes and a handful of chips."""
    bed = layer(0.5 * chord(rng, piano, "C4 G4", 0.4, 0.7), 0.4 * chips(rng))
    return mix([(0, run(rng, vibes, "C5 E5 G5 A5 C6", 0.06, 0.35, 0.9)), (0.18, pan(bed, 0))])


def take_large(rng: Rng) -> Signal:
    """The brass comes in."""
    return mix(
        [
            *pickups(rng, {0: "D4 G4 B4"}),
            (0.15, finale(rng, "G4 C5 E5 G5", "C2", 0.6)),
            (0.15, run(rng, bell, "G5 C6 E6 G6", 0.07, 1.2, 0.7)),
            (0.2, 0.8 * _spill(rng, 26, 0.9, 0.15)),
        ]
    )


def take_huge(rng: Rng) -> Signal:
    """A blow on the big drum, the band climbing three chords, and a downpour of coins."""
    shower = "C7 E7 G6 D7 A6 G7 E7 C7 A7 D7 G7 E7 C8 G7 A7 C8"
    return mix(
        [
            (0, pan(layer(1.5 * drum(rng, 55, 0.2), 0.5 * crash(rng, 0.4)), 0)),
            (0, 0.8 * finale(rng, "A4 C5 F5 A5", "F2", 0.17)),
            (0.24, 0.9 * finale(rng, "B4 D5 G5 B5", "G2", 0.17)),
            (0.2, pan(0.4 * snare_roll(rng, 0.32), 0)),
            (0.52, finale(rng, "C4 G4 E5 G5 C6 E6", "C2", 1.5)),
            (0.52, run(rng, bell, shower, 0.1, 1.0, 0.9)),
            (0.52, 1.5 * _spill(rng, 110, 2.3, 0.6)),
        ]
    )


def brilliant(rng: Rng) -> Signal:
    """A struck crystal and a harp's sweep, opening on strings. No brass, which is for money."""
    sweep = "C4 E4 G4 B4 D5 E5 G5 A5 B5 D6 E6 G6"
    return mix(
        [
            (0, run(rng, bell, "G6 D7", 0.004, 0.8, 1)),
            (0.03, run(rng, harp, sweep, 0.028, 0.2, 0.8)),
            (
                0.38,
                pan(layer(drum(rng, 65, 0.16), bass(rng, pitch("C2"), 1.2, 1), 0.15 * crash(rng, 0.5)), 0),
            ),
            (0.38, run(rng, violin, "G3 E4 B4 D5 G5", 0.004, 1.2, 0.6)),
            (0.38, run(rng, glass, "E6 B6", 0.01, 1.1, 0.7)),
            (0.38, run(rng, bell, "G6 B6 D7 G7", 0.16, 1.3, 0.9)),
        ]
    )


def book_move(rng: Rng) -> Signal:
    """A page turns, and a clarinet shrugs."""
    shrug = ((0.03, "E4", 0.07), (0.15, "Eb4", 0.05), (0.26, "E4", 0.16))
    notes = [(start, clarinet(rng, pitch(note), held, 0.6)) for start, note, held in shrug]
    return mix([(0, 0.25 * flip(rng)), *notes, (0.26, pizzicato(rng, pitch("A2"), 0.2, 0.6))])


def charm(rng: Rng) -> Signal:
    """A hop on the rail and a rattle of its chain. It has no clear pitch, so it suits any note."""
    links = [(start, 0.3 * clink(rng, 0.012)) for start in np.cumsum(rng.uniform(0.015, 0.035, 3))]
    return mix([(0, block(rng, rng.uniform(240, 380), 0.016)), (0, 0.3 * pat(rng)), *links])


def multiplier(rng: Rng) -> Signal:
    """A hammer on an anvil, with the weight of a drum and a stab of brass."""
    anvil = modes([(880, 0.6, 0.16), (1319, 0.5, 0.13), (2217, 0.45, 0.09), (3520, 0.3, 0.06)], 0.7)
    blow = layer(1.3 * drum(rng, 82, 0.08), anvil, 0.5 * rim(rng), 0.15 * crash(rng, 0.1))
    return layer(pan(blow, 0), 0.6 * section(rng, "A3 E4 A4", 0.09, 1))


def bank_hit(rng: Rng) -> Signal:
    knock = layer(drum(rng, 98, 0.05), 0.7 * block(rng, rng.uniform(200, 250), 0.03))
    return mix([(0, knock), (0.01, 0.6 * chips(rng))])


def bank_break(rng: Rng) -> Signal:
    """The stack cracks, topples and scatters, under a gong."""
    cracks = [(start, pan(1.2 * snap(rng), rng.uniform(-0.5, 0.5))) for start in (0, 0.035, 0.06, 0.1)]
    gong = modes([(65.4 * ratio, 0.5 / ratio**0.5, 0.7) for ratio in (1, 2, 3.02, 4.4, 6.05, 7.9, 10.3)], 2.2)
    fall = layer(1.6 * drum(rng, 49, 0.2), thud(rng), gong, 0.35 * crash(rng, 0.4))
    return mix(
        [*cracks, (0, pan(0.7 * thud(rng), 0)), (0.14, pan(fall, 0)), (0.16, _spill(rng, 90, 1.7, 0.2))]
    )


def rewind(rng: Rng) -> Signal:
    """The works race backwards, a chord sounds in reverse, and the hand catches."""
    backwards = fade(chord(rng, bell, "A5 E6", 0.7, 0.5)[::-1], 0.05, 0.01)
    catch = layer(block(rng, 587, 0.022), vibes(rng, pitch("E5"), 0.15, 0.6))
    return mix([(0, _ratchet(rng, np.geomspace(0.075, 0.018, 18), 800, 2000)), (0, backwards), (0.72, catch)])


def minute(rng: Rng) -> Signal:
    """The escapement lets go, and the long hand settles."""
    hertz = rng.uniform(620, 720)
    settle = layer(block(rng, hertz * 0.67, 0.02), 0.05 * clink(rng, 0.02))
    return mix([(0, 0.7 * block(rng, hertz * 1.5, 0.007)), (0.11, settle)])


def last_minute(rng: Rng) -> Signal:
    """One warning bell, a heartbeat, and strings that will not resolve."""
    strings = run(rng, violin, "E4 B4 F5", 0.004, 1.3, 0.3)
    shiver = 0.7 + 0.3 * np.sin(TAU * 11 * np.arange(len(strings)) / len(clock(1)))
    beats = [(start, pan(drum(rng, 62, 0.08), 0)) for start in (0, 0.2, 0.75, 0.95)]
    return mix([(0, pan(chime(rng, pitch("E4"), 1, 1), 0)), (0.1, strings * shiver[:, None]), *beats])


def midnight(rng: Rng) -> Signal:
    """Four bells of the quarters, then the hour bell."""
    hours = [(start, pan(chime(rng, pitch("A3"), 1.5, 1), 0)) for start in (1.5, 2.4, 3.3)]
    return mix([(0, run(rng, chime, "E5 C5 D5 G4", 0.33, 0.5, 0.55)), *hours])


def trick(rng: Rng) -> Signal:
    """A snap of the fingers and a card whisked away."""
    fingers = layer(0.6 * snap(rng), block(rng, 1568, 0.008), 0.25 * rub(rng, 0.22, 1200, 6000, 0.6))
    sly = run(rng, pizzicato, "A4 C5 Eb5 E5", 0.05, 0.1, 1)
    return mix([(0, pan(fingers, 0)), (0.04, sly), (0.25, pan(bell(rng, pitch("A6"), 0.5, 0.5), 0.4))])


def _sleight(rng: Rng) -> Signal:
    """Silk whips across from the right, a card snaps down, and the silk goes back."""
    out, back = rub(rng, 0.17, 900, 6500, 0.85), rub(rng, 0.16, 5000, 1400, 0.2)
    landing = layer(1.3 * snap(rng), pat(rng), 0.9 * drum(rng, 110, 0.05))
    return mix(
        [
            (0, pan(layer(0.7 * snap(rng), 0.8 * pat(rng), 0.45 * out), 0.5)),
            (0.16, pan(landing, 0)),
            (0.2, pan(0.2 * back, 0.4)),
        ]
    )


def swap(rng: Rng) -> Signal:
    """The sleight, with a harp's flick that lands on two bright bells."""
    flick = run(rng, harp, "G4 A4 C5 D5 E5", 0.03, 0.05, 0.55)
    return mix([(0, _sleight(rng)), (0.01, flick), (0.16, run(rng, bell, "G5 C6", 0.07, 0.6, 0.8))])


def swap_blackjack(rng: Rng) -> Signal:
    """The same sleight, answered by the whole band and a shower of bells."""
    return mix(
        [
            (0, 1.2 * swap(rng)),
            (0.16, pan(layer(1.2 * drum(rng, 65, 0.14), 0.25 * crash(rng, 0.4)), 0)),
            (0.16, 0.7 * section(rng, "G4 B4 D5 F5", 0.1, 0.9)),
            (0.36, finale(rng, "G4 C5 E5 A5 C6", "C2", 0.8)),
            (0.36, run(rng, bell, "C6 E6 G6 A6 C7 E7 G7", 0.06, 1.0, 0.8)),
        ]
    )


def refill(rng: Rng) -> Signal:
    """Coins are raked in, over three falling notes."""
    return layer(_spill(rng, 22, 0.45, 0.7), run(rng, pizzicato, "E4 Eb4 A3", 0.11, 0.2, 0.9))


def next_bank(rng: Rng) -> Signal:
    """A fist on the table, a roll on the snare, a dark chord, and a new bank poured out."""
    blow = layer(1.5 * drum(rng, 55, 0.2), bass(rng, pitch("A1"), 1.2, 1), 0.3 * crash(rng, 0.4))
    return mix(
        [
            (0, pan(layer(0.8 * thud(rng), 0.4 * snare_roll(rng, 0.6)), 0)),
            (0, run(rng, violin, "E3 F3 Bb3", 0.15, 0.4, 0.5)),
            (0.6, pan(blow, 0)),
            (0.6, section(rng, "A3 C4 Eb4 A4", 0.7, 1)),
            (0.65, _spill(rng, 50, 1.0, 0.8)),
        ]
    )


def burn(rng: Rng) -> Signal:
    """A match is struck, and the card goes up and crackles."""
    flame = layer(rub(rng, 0.75, 260, 700, 0.2), 0.3 * rub(rng, 0.8, 2500, 5000, 0.3))
    sparks = [(start, rng.uniform(0.4, 1.1) * snap(rng)) for start in rng.uniform(0.18, 0.85, 12)]
    return mix([(0, 0.8 * rub(rng, 0.1, 2500, 4500, 0.3)), (0.08, flame), *sparks])


def gild(rng: Rng) -> Signal:
    """A brush stroke of gold leaf."""
    brush = pan(0.08 * rub(rng, 0.45, 4500, 9000, 0.4), 0)
    return layer(
        brush, run(rng, bell, "E6 G6 A6 C7 E7", 0.045, 0.7, 0.6), run(rng, glass, "C5 G5", 0, 0.3, 0.4)
    )


def grow(rng: Rng) -> Signal:
    """Wooden notes that climb ever faster and open at the top."""
    steps = zip((0, 0.09, 0.16, 0.21), ("C4", "E4", "G4", "C5"), strict=True)
    notes = [(start, marimba(rng, pitch(note), 0.01, 0.6 + start)) for start, note in steps]
    return mix([*notes, (0.26, chord(rng, vibes, "E5 A5", 0.2, 0.6))])


def store(rng: Rng) -> Signal:
    """A coin drops into a jar, and two wooden notes step up."""
    return mix([(0, pan(0.4 * clink(rng, 0.02), 0)), (0.01, run(rng, marimba, "G4 C5", 0.06, 0.01, 0.8))])


def spend(rng: Rng) -> Signal:
    """Two soft wooden notes step down. It may come in every round, so it is short and dull."""
    return mix([(0, pan(0.3 * pat(rng), 0)), (0, run(rng, marimba, "E4 C4", 0.06, 0.01, 0.5))])


def link(rng: Rng) -> Signal:
    """A taut thread is plucked, and its octave answers."""
    return run(rng, harp, "G5 G6", 0.045, 0.08, 0.7)


def gulp(rng: Rng) -> Signal:
    """The jaws snap, and the meal goes down in three swallows."""
    swallows = [(0.3 + 0.11 * n, drum(rng, hertz, 0.05)) for n, hertz in enumerate((196, 147, 98))]
    return mix([(0, 0.5 * pat(rng)), (0.22, block(rng, 420, 0.02)), *swallows])


def saved(rng: Rng) -> Signal:
    """A held breath that is let out: a suspended chord, which then resolves."""
    return mix(
        [(0, chord(rng, vibes, "F4 G4 C5", 0.12, 0.6)), (0.16, chord(rng, vibes, "E4 G4 C5", 0.3, 0.8))]
    )


def feat(rng: Rng) -> Signal:
    """A bugle call, and a medal pinned on."""
    return mix(
        [
            *pickups(rng, {0: "E4 G4", 0.1: "E4 G4", 0.2: "G4 C5"}),
            (0.34, section(rng, "G4 C5 E5", 0.45, 0.8)),
            (0.34, run(rng, bell, "C6 G6 E7", 0.09, 1.0, 0.8)),
        ]
    )


def buy(rng: Rng) -> Signal:
    """A brass till: the key, the bell and the drawer."""
    key = _ratchet(rng, np.full(3, 0.025), 700, 1100)
    drawer = mix([(0, 0.12 * rub(rng, 0.18, 500, 900, 0.5)), (0.17, 0.6 * block(rng, 220, 0.025))])
    return mix(
        [(0, key), (0.09, chord(rng, bell, "C7 E7", 0.8, 0.7)), (0.12, drawer), (0.3, clink(rng, 0.04) / 3)]
    )


def sell(rng: Rng) -> Signal:
    """Something slid over the counter, and coins counted back."""
    coins = [(start, 0.6 * clink(rng, 0.04)) for start in (0.13, 0.22, 0.28)]
    notes = chord(rng, marimba, "A4 E4", 0.2, 0.6, roll=0.13)
    return mix([(0, 0.15 * rub(rng, 0.16, 1400, 700, 0.3)), (0, notes), *coins])


def reroll(rng: Rng) -> Signal:
    """Ice in a cocktail shaker, which is then set down."""
    ice = [
        (0.105 * shake + start, 0.5 * layer(clack(rng, rng.uniform(1300, 2400)), 0.3 * clink(rng, 0.015)))
        for shake in range(4)
        for start in (0, *rng.uniform(0.005, 0.05, 4))
    ]
    slosh = [(0.105 * shake, 0.2 * rub(rng, 0.1, 1800 + 1200 * (shake % 2), 2400, 0.3)) for shake in range(4)]
    return mix([*ice, *slosh, (0.48, layer(block(rng, 330, 0.025), bell(rng, pitch("G6"), 0.3, 0.3)))])


def door(rng: Rng) -> Signal:
    """The latch, a short creak of the hinge, and a heavy door coming to its stop."""
    latch = _ratchet(rng, np.full(2, 0.06), 1250, 800)
    hinge = fade(_ratchet(rng, np.geomspace(0.016, 0.007, 34), 480, 760), 0.1, 0.12)
    stop = layer(drum(rng, 70, 0.07), 0.7 * block(rng, 165, 0.04))
    return mix([(0, latch), (0.14, 0.3 * hinge), (0.1, 0.1 * rub(rng, 0.5, 300, 700, 0.5)), (0.56, stop)])


def lift(rng: Rng) -> Signal:
    """The gate rattles shut, the motor climbs, and the bell rings for the floor."""
    gate = mix([(0, _ratchet(rng, np.full(7, 0.03), 1500, 900)), (0.22, 0.6 * drum(rng, 90, 0.05))])
    angle = phase(np.geomspace(pitch("G2"), pitch("C3"), len(clock(1.4))))
    hum = layer(*(np.sin(number * angle) / number for number in range(1, 7)), noise(rng, 1.4, 200, 900) / 2)
    stop = layer(chord(rng, bell, "E6 C6", 1.3, 0.9, roll=0.25), 0.3 * burst(rng, 100, 400, 0.03, 0.003))
    cues: list[Trigger] = [(0, pan(0.7 * gate, -0.2)), (0.2, pan(0.2 * fade(hum, 0.35, 0.4), 0))]
    return mix([*cues, (0.4, run(rng, vibes, "C4 E4 G4 A4 C5 D5", 0.17, 0.15, 0.3)), (1.5, pan(stop, 0.2))])
