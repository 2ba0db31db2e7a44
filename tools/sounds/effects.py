"""The effects, dry and mono.

Tunes keep to G, A, B, D and E where they can. Those notes are both G major pentatonic (King Kobold)
and E minor pentatonic (Kapitan Bomba), so the shared effects suit either game's music.
"""

import numpy as np

from tools.sounds.instruments import (
    accordion,
    bass,
    bell,
    boom,
    harp,
    horn,
    keys,
    marimba,
    ocarina,
    pad,
    piano,
    puff,
    slide,
    theremin,
    thump,
    vibes,
    whoosh,
    wood,
)
from tools.sounds.notation import hz, play
from tools.sounds.synth import RATE, TAU, Wave, fade, glide, mix, noise


def bend(seconds: float, names: str) -> Wave:
    return slide(seconds, *map(hz, names.split()))


def flutter(wave: Wave, rate: float, depth: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    return np.asarray(wave * (1 - depth * np.sin(TAU * rate / 2 * time) ** 2))


def _hop(note: str) -> Wave:
    return mix((0, 1, fade(marimba(hz(note), 0), 0.001, 0.1)), (0, 0.25, thump(hz("G3"), 0.05)))


def _shuffle() -> Wave:
    # Uneven gaps keep the riffle from turning into a buzz.
    gaps = np.random.default_rng(1).uniform(0.02, 0.036, 18)
    riffle = [
        (float(at), 0.4 + 0.5 * float(np.sin(n / 6)), puff(0.05, 600, 2900, n))
        for n, at in enumerate(np.cumsum(gaps) - gaps[0])
    ]
    return mix(*riffle, (0.6, 0.5, puff(0.09, 250, 1500)), (0.6, 0.25, thump(hz("G3"), 0.08)))


def _dice() -> Wave:
    starts = (0, 0.045, 0.15, 0.18, 0.28, 0.37, 0.445, 0.505, 0.55, 0.585, 0.61)
    pitches = ("D5", "A5", "E5", "B5", "G5", "D5", "A5", "E5", "G5", "A5", "G5")
    bounces = []
    for n, (at, note) in enumerate(zip(starts, pitches, strict=True)):
        knock = mix(
            (0, 1, wood(hz(note), 0.08)),
            (0, 0.5, puff(0.03, 800, 3200, n)),
            (0, 0.5, thump(hz("G3"), 0.08)),
        )
        bounces.append((at, 1 - at, knock))
    return mix(*bounces)


def _snore() -> Wave:
    rasp = flutter(mix((0, 1, bend(0.6, "G2 B2 D3")), (0, 0.7, noise(0.6, 200, 700))), 26, 0.8)
    return mix(
        (0, 1, fade(rasp, 0.25, 0.2)),
        (0.68, 0.28, bend(0.55, "D5 B4 G4")),
        (0.65, 0.2, whoosh(0.6, 1300, 700)),
    )


def _scuffle() -> Wave:
    blows = ((0, "G3"), (0.12, "D4"), (0.21, "A3"), (0.35, "E4"), (0.44, "B3"), (0.6, "G3"))
    return mix(
        (0, 0.5, flutter(whoosh(0.75, 500, 1200, 600, 1300, 500), 11, 0.7)),
        *((at, 0.8, thump(hz(note), 0.15)) for at, note in blows),
        *((at, 0.5, puff(0.1, 400, 2000, n)) for n, (at, _) in enumerate(blows)),
        (0.16, 0.4, wood(hz("B5"), 0.1)),
        (0.28, 0.3, bend(0.12, "G4 G5")),
        (0.52, 0.4, wood(hz("E5"), 0.1)),
    )


def _coronation() -> Wave:
    step = 0.14
    return mix(
        (0, 1, play(horn, step, "G4:2 B4 D5 E5:2 C5 E5 F#5:2 D5 F#5 G5:9")),
        (0, 0.35, play(horn, step, "B3+D4:4 C4+G4:4 D4+A4:4 D4+G4+B4:9")),
        (0, 0.6, play(bass, step, "G2:4 C3:4 D3:4 G2:9")),
        (0, 0.5, play(thump, step, "G2:4 C3:4 D3:2 D3 D3 G2:5")),
        (12 * step, 0.25, play(bell, 0.09, "G5 A5 B5 D6 E6 G6:8")),
    )


def _rifle() -> Wave:
    def shot(seed: int) -> Wave:
        return mix(
            (0, 0.8, puff(0.12, 350, 2400, seed)),
            (0, 0.7, thump(hz("E3"), 0.11)),
            (0, 0.3, bend(0.08, "E6 E5 E4")),
        )

    return mix(*((0.095 * n, 1 - 0.07 * n, shot(n)) for n in range(4)))


def _falling_piano() -> Wave:
    return mix(
        (0, 0.35, bend(0.45, "E6 B5 B4")),
        (0.4, 0.7, boom(0.45, 7)),
        (0.4, 0.55, play(piano, 0.85, "E2+B2+E3+G3+A3+D4+E4")),
        (0.53, 0.4, play(piano, 0.075, "B5 G5 r A5 r:0.5 E5:3")),
        (0.46, 0.35, play(wood, 0.09, "A4 D5 r G4")),
    )


def _tow() -> Wave:
    phase = glide(0.6, [hz("B3"), hz("B3"), hz("E4"), hz("E4")])
    beam = fade(np.sin(phase + 1.2 * np.sin(2 * phase)), 0.1, 0.25)
    return mix((0, 0.6, wood(hz("E4"), 0.1)), (0.03, 1, flutter(beam, 13, 0.55)))


def _crunch() -> Wave:
    cracks = (0, 0.03, 0.07, 0.1, 0.16, 0.23)
    return mix(
        (0, 0.9, thump(hz("E3"), 0.2)),
        (0, 0.6, wood(hz("E4"), 0.14)),
        *((at, 0.9 - 2 * at, puff(0.08, 600, 2800, n)) for n, at in enumerate(cracks)),
    )


def _skid() -> Wave:
    squeal = mix((0, 1, bend(0.7, "B5 D6 B5 D6 A5")), (0, 0.6, bend(0.7, "D6 E6 D6 B5 B5")))
    return mix((0, 0.5, flutter(squeal, 34, 0.6)), (0, 0.6, whoosh(0.7, 900, 1500, 700, seed=6)))


def shared() -> dict[str, Wave]:
    return {
        "click": wood(hz("D5"), 0.08),
        "select": play(marimba, 0.055, "D5 G5"),
        "deselect": play(marimba, 0.055, "D5 A4"),
        "bubble": mix((0, 1, bend(0.09, "G4 D5")), (0.07, 0.8, play(marimba, 0.06, "B5"))),
        "chime": mix(
            (0, 1, play(bell, 0.15, "G5 D5 B5:3")), (0, 0.6, play(vibes, 0.15, "G4 D4 G4+D5:3"))
        ),
        "refuse": play(marimba, 0.11, "E4 D4"),
        "page": mix((0, 1, whoosh(0.24, 800, 1900, 1200)), (0.17, 0.35, puff(0.07, 300, 1400))),
        "card-draw": mix((0, 1, whoosh(0.2, 900, 2200, seed=2)), (0.15, 0.2, wood(hz("A5"), 0.05))),
        "card-flip": mix(
            (0, 0.6, whoosh(0.12, 800, 2100, seed=3)), (0.09, 1, puff(0.07, 500, 2400))
        ),
        "card-place": mix((0, 1, puff(0.09, 300, 1900, 4)), (0, 0.6, thump(hz("G3"), 0.1))),
        "shuffle": _shuffle(),
    }


def kobold() -> dict[str, Wave]:
    steps = ("G4", "A4", "B4", "D5", "E5", "G5")
    return {
        "dice": _dice(),
        **{f"hop-{n}": _hop(note) for n, note in enumerate(steps, 1)},
        "hop-back": mix((0, 1, _hop("D4")), (0, 0.4, bend(0.1, "G4 D4"))),
        "turn": play(bell, 0.13, "D5 G5:2"),
        "star": play(bell, 0.06, "G5 B5 D6 G6:2"),
        "good-card": mix(
            (0, 1, play(marimba, 0.09, "G4 B4 D5 B4+G5:4")), (0.27, 0.4, play(bell, 0.2, "D6"))
        ),
        "bad-card": mix(
            (0, 1, play(marimba, 0.15, "B4 A4 G4 E4:3")), (0.45, 0.6, play(bass, 0.4, "E3"))
        ),
        "shortcut": mix(
            (0, 1, whoosh(0.8, 350, 800, 2200)),
            (0, 0.35, bend(0.8, "G3 G4 G5")),
            (0.05, 0.4, play(marimba, 0.07, "G4 A4 B4 D5 E5 G5 A5 B5 D6")),
        ),
        "swap": mix(
            (0, 0.7, bend(0.4, "G4 G4 D5 D5")),
            (0.05, 0.7, bend(0.4, "G5 G5 G4 G4")),
            (0.38, 0.8, play(marimba, 0.1, "G4+D5")),
        ),
        "snore": _snore(),
        "fight": mix(
            (0, 1, play(horn, 0.09, "B3+E4 r:0.3 B3+E4 r:0.3 E4+B4:4")),
            (0.234, 0.9, thump(hz("E3"), 0.3)),
            (0.234, 0.3, play(bell, 0.1, "B5+E6")),
        ),
        "scuffle": _scuffle(),
        "tie": play(marimba, 0.17, "D4+A4 D4+A4:2"),
        "cheer": mix(
            (0, 1, play(ocarina, 0.1, "D5 G5 E5 G5 B5:3")),
            (0, 0.5, play(harp, 0.1, "G3+B3:2 D4:2 G4+B4+D5:2")),
        ),
        "sulk": mix((0, 0.8, play(horn, 0.2, "E4 D4")), (0.4, 0.8, bend(0.5, "B3 B3 A3 G3"))),
        "coronation": _coronation(),
    }


def bomba() -> dict[str, Wave]:
    return {
        "bomba-turn": play(vibes, 0.13, "B4 E5:2"),
        "alien-drop": mix((0, 0.6, bend(0.16, "B5 E5 E4")), (0.11, 1, thump(hz("E3"), 0.18))),
        "alien-move": mix((0, 1, bend(0.1, "E4 B4")), (0.09, 0.8, bend(0.12, "G4 E5"))),
        "fly": mix((0, 1, whoosh(0.55, 350, 1300, 600)), (0, 0.4, bend(0.55, "E3 E4 B3"))),
        "tow": _tow(),
        "rifle": _rifle(),
        "grenade": mix(
            (0, 0.35, play(wood, 0.08, "B5 E5")),
            (0.16, 1, boom(0.65, 1)),
            (0.16, 0.6, thump(hz("E2"), 0.35)),
        ),
        "dynamite": mix(
            (0, 0.2, flutter(fade(noise(0.3, 1400, 3200), 0.04, 0.06), 31, 0.6)),
            (0.28, 1, boom(1.0, 4)),
            (0.28, 0.6, thump(hz("E2"), 0.5)),
            (0.44, 0.5, boom(0.7, 9)),
        ),
        "piano": _falling_piano(),
        "slap": mix(
            (0, 1, puff(0.16, 700, 3000, 2)),
            (0, 0.7, thump(hz("B3"), 0.16)),
            (0.03, 0.3, bend(0.2, "B4 E4")),
        ),
        "accordion": play(accordion, 0.13, "E3+B3 G4+B4 E3+G4+B4+E5:3"),
        "crunch": _crunch(),
        "snap": mix(
            (0, 1, puff(0.06, 900, 3200, 3)),
            (0, 0.8, wood(hz("B5"), 0.09)),
            (0, 0.6, thump(hz("G3"), 0.12)),
            (0.02, 0.6, flutter(bend(0.4, "E4 B4 A4 B4"), 24, 0.8)),
        ),
        "yelp": flutter(bend(0.42, "E4 E5 B5 B5 G5"), 15, 0.35),
        "skid": _skid(),
        "rip": flutter(whoosh(0.24, 700, 1100, 2000, seed=8), 70, 0.9),
        "trophy": mix((0, 1, play(bell, 0.08, "B5 E6:2")), (0, 0.5, play(keys, 0.35, "E4+B4"))),
        "capture": mix(
            (0, 0.6, bend(0.45, "B4 E4 E3")),
            (0.3, 0.8, boom(0.7, 12)),
            (0.3, 0.4, play(keys, 0.7, "E3+B3+G4+D5")),
            (0.36, 0.35, play(vibes, 0.09, "E5 G5 B5:2")),
        ),
        "danger": mix(
            (0, 1, play(keys, 0.15, "B4 G4 B4 G4:2")), (0, 0.7, play(bass, 0.3, "E3 E3"))
        ),
        "power-up": mix(
            (0, 1, play(keys, 0.06, "E4 G4 B4 D5 E5 B5:5")), (0, 0.5, bend(0.45, "E3 E4 E5"))
        ),
        "marker-up": play(keys, 0.06, "B4 E5"),
        "marker-down": play(keys, 0.06, "B4 E4"),
        "discard": mix((0, 1, whoosh(0.24, 1900, 600, seed=5)), (0.17, 0.5, thump(hz("E3"), 0.12))),
        "recover": mix((0, 0.7, whoosh(0.3, 600, 1700)), (0.1, 0.6, play(vibes, 0.08, "G4 B4 E5"))),
        # The last chord turns E minor to major.
        "victory": mix(
            (0, 0.9, play(horn, 0.13, "E4 G4 C5:2 F#4 A4 D5:2 B4 E5:11")),
            (0, 0.35, play(keys, 0.13, "G3+C4+E4:4 A3+D4+F#4:4 G#3+B3+E4+G#4:13")),
            (0, 0.7, play(bass, 0.13, "C3:4 D3:4 E2:13")),
            (1.17, 0.25, play(vibes, 0.1, "E5 G#5 B5 E6:10")),
        ),
        # It falls, but on to a major chord: there is always another game.
        "defeat": mix(
            (0, 0.6, play(theremin, 0.28, "E5 D5 C5 B4:4")),
            (0, 0.35, play(keys, 0.28, "A3+C4+E4:3 G3+B3+D4:4")),
            (0, 0.5, play(bass, 0.28, "A2:3 G2:4")),
            (0.84, 0.15, play(pad, 0.9, "G4+D5")),
        ),
    }
