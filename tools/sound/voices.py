"""The wordless voices: a buzz shaped by a throat, as vowels are.

Phrases are separated by `|`. A syllable is the vowels it passes through (`m` is a hum), then the
semitones its pitch passes through, and a `~` for each extra length: `ua:0,5,3~`.
"""

from dataclasses import dataclass

import numpy as np

from tools.sound.dsp import TAU, Rng, Signal, clock, fade, mix, noise, phase, rms

# The first three resonances of a man's throat, in hertz.
VOWELS = {
    "a": (730, 1150, 2450),
    "e": (520, 1850, 2500),
    "i": (290, 2250, 3000),
    "o": (500, 850, 2400),
    "u": (310, 750, 2250),
    "m": (240, 1100, 2200),
}


@dataclass(frozen=True)
class Voice:
    hertz: float
    throat: float  # scales the resonances: a small creature's are higher
    syllable: float  # seconds
    phrases: str
    soft: float = 1.0  # how steeply the overtones fall away
    breath: float = 0.04
    rattle: tuple[float, float] = (0, 0)  # a croak, purr or flutter, as (hertz, depth)
    quaver: float = 0.005

    @property
    def decibels(self) -> float:
        """The ear favours high voices, so they are made softer."""
        return float(-24 - max(0, 2 * np.log2(self.hertz / 200)))


VOICES = {
    "toad": Voice(
        82, 0.85, 0.15, "oe:0,4 ei:5,1 | uoa:-1,3,-2~~ | o:1,0 o:1,0 oa:3,-3~", soft=0.5, rattle=(27, 0.95)
    ),
    "peacock": Voice(
        440, 1.3, 0.14, "e:0,2 eao:7,9,2~~ | a:7,6 a:4,3 a:0,2~ | mia:-2,5,9~~", soft=0.5, quaver=0.025
    ),
    "rabbit": Voice(
        330, 1.25, 0.075, "a:0,1 aa:7,8,7~~ | u:0,3 i:4,7 u:0,3 i:7,12~ | e:5,4 e:5,4 e:2,1 o:7,9~"
    ),
    "magpie": Voice(
        620,
        1.45,
        0.06,
        "a:2,0 a:2,0 a:2,0 a:2,-1 ea:4,-2~ | ia:0,6~ a:3,0 a:3,0 | e:0,2 e:1,3 e:2,4 ia:7,0~~",
        soft=0.2,
        breath=0.25,
        rattle=(95, 0.7),
    ),
    "tortoise": Voice(
        172, 0.82, 0.3, "moa:0,2,-2~~ | me:1,0 om:-1,-3~ | uo:-2,0 am:3,1~", breath=0.1, quaver=0.04
    ),
    "mouse": Voice(1250, 2.0, 0.055, "i:0,5 i:2,7~ | i:5,3 e:3,1 i:4,8 i:7,9 | ui:-2,7,4~~ i:5,6", soft=1.5),
    "walrus": Voice(
        66,
        0.72,
        0.16,
        "a:3,2 oum:6,4,-2~~ | o:4,2 o:3,1 om:1,-2~ | mua:0,5,0~ um:0,-2",
        breath=0.2,
        quaver=0.015,
    ),
    "moth": Voice(
        540,
        1.35,
        0.19,
        "uo:0,5,7~~ | a:7,5 u:3,0~ | mi:0,2 u:5,3 i:7,8",
        soft=2,
        breath=0.3,
        rattle=(17, 0.6),
    ),
    "fox": Voice(
        205, 1.12, 0.09, "e:7,5 e:5,3 e:3,1 em:1,4~ | mia:0,-2,7~~~ | a:0,2 ea:7,9,0~~", soft=0.7, breath=0.14
    ),
    "heron": Voice(
        255, 0.9, 0.2, "ea:0,0,-1~ | m:0,0 ma:0,-3 | ao:2,1 m:-3,-3~", soft=0.1, breath=0.1, rattle=(58, 0.5)
    ),
    "panther": Voice(
        150, 1.05, 0.22, "miau:-2,3,0,-5~~ | m:0,-2 ma:2,-4~ | mom:-4,-2,2~~", soft=1.4, rattle=(24, 0.6)
    ),
    "owl": Voice(370, 1.1, 0.14, "u:0,1,0 uou:0,2,-2~~ | u:1,0 u:1,0 u:2,1,-3~~ | uou:-2,0,4~~~", soft=3),
    "croupier": Voice(135, 1.0, 0.11, "m:0,0 ma:2,5~ | oa:0,2 a:5,0~ | e:2,2 o:0,0 e:4,-1~"),
    "barkeeper": Voice(
        98, 0.9, 0.13, "e:5,7 ou:4,0~ | m:0,1 mo:5,3 m:2,4 | a:0,3 oa:7,5,2~", soft=1.3, breath=0.08
    ),
}


def _glide(points: list[float], length: int) -> Signal:
    return np.interp(np.linspace(0, len(points) - 1, length), range(len(points)), points)


def _syllable(rng: Rng, voice: Voice, written: str) -> Signal:
    vowels, semitones = written.rstrip("~").split(":")
    seconds = voice.syllable * (1 + written.count("~"))
    time = clock(seconds)
    tune = 2 ** (_glide([float(step) for step in semitones.split(",")], len(time)) / 12)
    waver = voice.quaver * np.sin(TAU * 6.5 * time) + 0.006 * noise(rng, seconds, 8, 60)
    hertz = voice.hertz * tune * (1 + waver)
    angle = phase(hertz)
    formants = [voice.throat * _glide([VOWELS[vowel][n] for vowel in vowels], len(time)) for n in range(3)]
    tone = np.zeros_like(time)
    for number in range(1, int(5000 * voice.throat / voice.hertz) + 1):
        resonance = sum(
            level / np.hypot(1, (hertz * number - formant) / (45 + 0.04 * formant))
            for formant, level in zip(formants, (1, 0.8, 0.5), strict=True)
        )
        tone += resonance / number**voice.soft * np.sin(number * angle + rng.uniform(0, 1.5))
    air = noise(rng, seconds, 0.7 * formants[1].mean(), formants[2].mean())
    rate, depth = voice.rattle
    rattle = 1 - depth * np.sin(np.pi * rate * time) ** 2
    shape = np.interp(time / seconds, [0, 0.25, 1], [0.6, 1, 0.6])
    return fade((tone / rms(tone) + voice.breath * air) * rattle * shape, 0.015, seconds * 0.35)


def speak(rng: Rng, voice: Voice, phrase: str) -> Signal:
    cues, start = [], 0.0
    for written in phrase.split():
        cues.append((start, rng.uniform(0.8, 1) * _syllable(rng, voice, written)))
        start += voice.syllable * (1.2 + written.count("~"))
    return mix(cues)
