"""The voices and noises of poked scenery and of fights, dry and mono."""

from collections.abc import Sequence

import numpy as np

from tools.sounds.effects import bend, flutter
from tools.sounds.instruments import bell, horn, marimba, puff, slide, thump, whoosh, wood
from tools.sounds.notation import hz, play
from tools.sounds.synth import TAU, Wave, clock, curve, decay, fade, glide, mix, noise

# The two resonances of the mouth that make each vowel.
VOWELS = {"a": (800, 1250), "e": (600, 1800), "i": (330, 2200), "o": (480, 850), "u": (320, 700)}


def _voice(seconds: float, pitches: Sequence[float], vowels: str) -> Wave:
    """A buzz that slides through the pitches while the mouth passes through the vowels."""
    phase, pitch = glide(seconds, pitches), curve(seconds, pitches)
    first, second = (curve(seconds, [VOWELS[vowel][n] for vowel in vowels]) for n in (0, 1))
    wave = np.zeros(len(phase))
    for partial in range(1, int(3400 / min(pitches))):
        hertz = partial * pitch
        gain = 1 / (1 + ((hertz - first) / 130) ** 2) + 0.5 / (1 + ((hertz - second) / 190) ** 2)
        wave += gain * np.sin(partial * phase) / np.sqrt(partial)
    return fade(wave / np.max(np.abs(wave)), min(0.02, seconds / 4), seconds / 3)


def _run(gap: float, waves: Sequence[Wave]) -> Wave:
    return mix(*((gap * n, 1, wave) for n, wave in enumerate(waves)))


def _boing() -> Wave:
    time = clock(0.55)
    spring = 9 * np.exp(-time / 0.3) * np.sin(TAU * 13 * time)
    phase = glide(0.55, [150, 290, 330, 350]) + spring
    return fade(decay(np.sin(phase + 1.3 * np.sin(phase)), 0.25), 0.004, 0.15)


def _pop(pitch: float, seed: int = 0) -> Wave:
    return mix((0, 1, slide(0.06, pitch, 2.6 * pitch)), (0, 0.4, puff(0.03, 600, 2600, seed)))


def _sneeze() -> Wave:
    return mix(
        (0, 0.5, _voice(0.2, [260, 330], "aa")),
        (0.3, 0.65, _voice(0.28, [310, 450], "aa")),
        (0.72, 0.9, puff(0.2, 1500, 3400)),
        (0.8, 1, _voice(0.3, [520, 400, 240], "uu")),
    )


def _splash() -> Wave:
    drops = ((0.14, 520), (0.22, 760), (0.31, 620), (0.42, 880))
    return mix(
        (0, 0.6, slide(0.1, 330, 140)),
        (0.02, 1, puff(0.5, 500, 2800)),
        *((at, 0.25, slide(0.05, pitch, 1.7 * pitch)) for at, pitch in drops),
    )


def comic() -> dict[str, Wave]:
    cluck = _voice(0.07, [420, 330], "oa")
    return {
        "baa": flutter(_voice(0.7, [300, 370, 350, 335, 300], "ueeae"), 11, 0.65),
        "moo": _voice(0.8, [115, 150, 158, 148, 105], "uuoou"),
        "oink": _run(0.2, [flutter(_voice(0.15, [150, 230, 170], "ooi"), 48, 0.8)] * 2),
        "cluck": mix((0, 0.7, _run(0.13, [cluck] * 3)), (0.42, 1, _voice(0.3, [480, 760], "aae"))),
        "quack": _run(0.21, [_voice(0.15, [290, 270, 210], "eaa")] * 2),
        "croak": _run(0.2, [flutter(_voice(0.16, [p, 1.4 * p], "oe"), 42, 1) for p in (130, 170)]),
        "chirp": _run(0.11, [slide(0.08, p, 1.35 * p, 1.1 * p) for p in (1400, 1550, 1400, 1650)]),
        "squeak": _run(0.17, [_voice(0.12, [p, 1.5 * p, 1.2 * p], "ii") for p in (800, 950)]),
        "hoot": mix((0, 0.8, slide(0.16, 400, 440, 390)), (0.24, 1, slide(0.45, 400, 470, 350))),
        "growl": flutter(_voice(0.6, [95, 150, 135, 85], "oaao"), 30, 0.7),
        "buzz": flutter(_voice(0.6, [190, 230, 185, 240, 200], "ii"), 7, 0.4),
        "whale-song": flutter(_voice(1.0, [196, 392, 440, 294, 494, 392], "uouou"), 6, 0.25),
        "giggle": _run(0.11, [_voice(0.085, [p, 0.85 * p], "ie") for p in range(640, 430, -35)]),
        "sneeze": _sneeze(),
        "hiccup": mix((0, 0.4, puff(0.04, 400, 1500)), (0.02, 1, _voice(0.1, [330, 760], "ei"))),
        "burp": flutter(_voice(0.5, [88, 104, 80, 66], "uoao"), 23, 0.6),
        "raspberry": flutter(_voice(0.65, [135, 110, 125, 95, 150], "ueu"), 33, 0.95),
        "boing": _boing(),
        "pop": _pop(330),
        "popcorn": mix(
            *(
                (0.085 * n + 0.03 * (n * n % 3), 1, _pop(280 + 70 * (n * 3 % 5), n))
                for n in range(9)
            )
        ),
        "splash": _splash(),
        "splat": mix((0, 1, thump(hz("G3"), 0.12)), (0, 0.9, whoosh(0.2, 1700, 600, 350))),
        "rustle": flutter(fade(noise(0.45, 700, 1900), 0.04, 0.3), 13, 0.7),
        "zap": mix((0, 0.6, flutter(bend(0.3, "G4 G6"), 28, 0.7)), (0.25, 0.7, bell(hz("D6"), 0))),
        "toot": play(horn, 0.16, "G3+D4 r:0.4 G3+D4:2"),
        "whistle": bend(0.6, "G4 B4 G5 D6"),
        "clang": mix((0, 0.6, play(bell, 0.1, "D5+G#5")), (0, 0.8, wood(hz("A5"), 0.12))),
        "biff": mix((0, 1, puff(0.16, 150, 900)), (0, 0.5, fade(marimba(hz("G3"), 0), 0.002, 0.1))),
    }
