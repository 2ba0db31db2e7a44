"""The three pieces. A step is an eighth note, and a section is eight bars."""

from tools.sounds.instruments import (
    bass,
    bell,
    harp,
    keys,
    marimba,
    ocarina,
    pad,
    puff,
    theremin,
    thump,
    vibes,
    wood,
)
from tools.sounds.loop import Loop, Player
from tools.sounds.synth import Wave, fade

# Two bass notes, then the upper voices from the bottom up.
CHORDS = {
    "G": "G2 D3 G3 B3 D4 G4",
    "C": "C3 G2 G3 C4 E4 G4",
    "D": "D3 A2 F#3 A3 D4 F#4",
    "Em": "E2 B2 G3 B3 E4 G4",
    "Am": "A2 E3 A3 C4 E4 A4",
    "Bm": "B2 F#2 F#3 B3 D4 F#4",
    "Em9": "E2 B2 G3 B3 D4 F#4",
    "A13": "A2 E2 G3 B3 C#4 F#4",
    "Cmaj9": "C3 G2 G3 B3 D4 E4",
    "Bm7": "B2 F#2 F#3 A3 B3 D4",
    "Am9": "A2 E2 G3 B3 C4 E4",
    "B7sus": "B2 F#2 F#3 A3 B3 E4",
    "D9": "D3 A2 F#3 A3 C4 E4",
    "Gmaj9": "G2 D3 F#3 A3 B3 D4",
    "F#m7b5": "F#2 C3 F#3 A3 C4 E4",
    "B7": "B2 F#2 F#3 A3 B3 D#4",
}


def _chords(names: str) -> list[str]:
    return [CHORDS[name] for name in names.split()]


def _brush(pitch: float, seconds: float) -> Wave:
    return fade(puff(seconds * 0.7, pitch, 2 * pitch), 0.015, 0.02)


def _kick(pitch: float, seconds: float) -> Wave:
    # Too short to have a pitch that could clash with the bass.
    return thump(pitch, min(seconds, 0.14))


def _block(pitch: float, seconds: float) -> Wave:
    return wood(pitch, min(seconds, 0.08))


def kobold() -> Wave:
    """A slow jig in G major: A, A', B, A', interlude."""
    opening = "D5:2 B4 G4 A4 B4 | E5:2 C5 G4:3 | B4 D5 G5 D5:2 B4 | A4:2 B4 A4:2 r | "
    question = opening + "G4 B4 E5 E5:2 D5 | C5:2 E5 G5:2 E5 | C5 B4 A4 E5:2 C5 | A4:4 r:2"
    answer = opening + "G4 B4 E5 G5:2 F#5 | E5:2 C5 E5 D5 C5 | A4:2 D5 F#4:2 A4 | G4:4 r:2"
    descant = "B5:6 | G5:3 E5:3 | G5:3 B5:3 | F#5:6 | G5:3 B5:3 | G5:6 | F#5:3 A5:3 | G5:3 D5 B4 G4"
    bridge = """E5:3 G5:2 E5 | F#5:2 D5 B4:3 | C5 D5 E5 G5:2 A5 | G5:2 D5 B4:2 r |
        C5:3 E5:2 C5 | B4:2 G4 E4:2 G4 | G4 A4 C5 E5:2 G5 | F#5:2 E5 D5:2 r"""
    interlude = """G5:3 E5:3 | D5:5 B4 | C5:3 E5:2 A5 | G5:6 |
        E5:3 G5:2 E5 | D5:3 B4:3 | A4:3 C5:2 E5 | D5:3 F#4 A4 C5"""
    asking, answering = _chords("G C G D Em C Am D"), _chords("G C G D Em C D G")
    wandering, resting = _chords("Em Bm C G Am Em C D"), _chords("C G Am Em C G Am D")

    loop = Loop(bars=40, steps=6, step=0.28)
    pipe, mallets = Player(ocarina, 0.5, -0.15), Player(marimba, 0.75, 0.15)
    strings, low = Player(harp, 0.36, 0.4), Player(bass, 0.55)
    loop.play(mallets, 0, question)
    loop.play(pipe, 8, answer)
    loop.play(pipe, 16, bridge)
    loop.play(mallets, 24, answer)
    loop.play(Player(bell, 0.25, -0.45), 24, descant)
    loop.play(Player(bell, 0.6, -0.2), 32, interlude)
    for bar, chords in ((0, asking), (8, answering), (24, answering)):
        loop.comp(strings, bar, "r {2} {3}+{4} r {3} {2}+{4}", chords)
        loop.comp(low, bar, "{0}:2 r {1}:2 r", chords)
    loop.comp(strings, 16, "{2} {3} {4} {5} {4} {3}", wandering)
    loop.comp(low, 16, "{0}:5 {1}", wandering)
    loop.comp(strings, 32, "{2} {3} {4}:4", resting)
    loop.comp(low, 32, "{0}:6", resting)
    for bar, chords in ((16, wandering), (32, resting)):
        loop.comp(Player(pad, 0.1, -0.4), bar, "{3}+{4}:6", chords)
    for bar in (*range(8, 16), *range(24, 32)):
        loop.play(Player(_block, 0.12, -0.5), bar, "r:3 D5:2 G5" if bar % 2 else "r:3 D5:3")
    for bar in range(8, 32):
        loop.play(Player(_brush, 0.05, 0.5), bar, "r:2 A6 r:2 A6")
    return loop.finish(room=1.6, wet=0.3)


def bomba() -> Wave:
    """Swung lounge in E minor at 88 beats a minute: A, B, A'."""
    opening = "r B4 D5 F#5:3 E5:2 | r:2 C#5 B4:3 r:2 | r B4 D5 G5:2 F#5 D5 E5 | F#5:3 E5:3 r:2 | "
    first = opening + "r G5:2 E5 D5:2 B4:2 | D5:3 A4:3 r F#4 | G4 B4:2 C5 E5:2 B4:2 | A4:2 B4:4 r:2"
    last = opening + "r G5 B5:2 G5 E5 D5 E5 | F#5:3 D5:3 B4:2 | C5 E5:2 G5 E5:2 C5 A4 | B4:5 r:3"
    bridge = """E5:4 G5:2 B5:2 | A5:5 F#5 E5:2 | F#5:4 D5:2 B4:2 | E5:6 r:2 |
        A4:2 C5:2 E5:4 | D#5:4 F#5:2 A5:2 | G5:3 E5 D5:4 | E5:2 B4:4 r:2"""
    cruising = _chords("Em9 A13 Em9 A13 Cmaj9 Bm7 Am9 B7sus")
    drifting = _chords("Am9 D9 Gmaj9 Cmaj9 F#m7b5 B7 Cmaj9 B7sus")

    loop = Loop(bars=24, steps=8, step=30 / 88, swing=0.22)
    chords, low = Player(keys, 0.17, -0.35), Player(bass, 0.6)
    for bar, tune in ((0, first), (16, last)):
        loop.play(Player(vibes, 0.6, 0.2), bar, tune)
        loop.comp(chords, bar, "{2}+{3}+{4}+{5}:3 {2}+{4}+{5}:2 r {3}+{5} r", cruising)
        loop.comp(low, bar, "{0}:3 {0} {1}:3 {1}", cruising)
    loop.play(Player(theremin, 0.32, 0.15), 8, bridge)
    loop.comp(chords, 8, "{2}+{4}:2 {3} {5}:2 {4} {3}+{5}:2", drifting)
    loop.comp(low, 8, "{0}:2 {1}:2 {0}:3 {1}", drifting)
    loop.comp(Player(pad, 0.1, 0.5), 8, "{2}+{5}:8", drifting + cruising)
    # Satellites answer in the gaps of the tune, each with an echo from the other side.
    for bar in (1, 3, 17, 19):
        loop.play(Player(bell, 0.12, -0.7), bar, "r:5 B5 E6 r")
        loop.play(Player(bell, 0.05, 0.7), bar, "r:7 B5 | E6 r:7")
    for bar in range(24):
        loop.play(Player(_kick, 0.3), bar, "E2 r:3 E2 r:3")
        loop.play(Player(_brush, 0.07, 0.4), bar, "B6 r G6 B6 B6 r G6 B6")
        if bar >= 4:
            loop.play(
                Player(_block, 0.1, -0.5), bar, "r:2 E5:3 E5:3" if bar % 2 else "r:3 E5:3 E5:2"
            )
    return loop.finish(room=2.2, wet=0.35)


def menu() -> Wave:
    """A waltz that starts in the kobolds' G major and drifts to Bomba's E minor: A, B."""
    home = """B4:3 D5 G5:2 | E5:4 B4:2 | C5:3 E5 G5 E5 | D5:6 |
        B4:3 D5 A5:2 | G5:3 F#5 E5:2 | E5:2 C5:2 B4 C5 | A4:6"""
    away = """G4:2 B4:2 F#5:2 | D5:4 B4:2 | E5:3 D5 B4:2 | D5:4 r:2 |
        C5:2 E5:2 B5:2 | G5:4 E5:2 | E5:3 D5 C5:2 | A4:4 F#4 A4"""
    near, far = _chords("G Em C G G Em Am D"), _chords("Em9 Bm7 Cmaj9 G Am9 Cmaj9 Am D")

    loop = Loop(bars=16, steps=6, step=0.37)
    loop.play(Player(bell, 0.7, -0.15), 0, home)
    loop.play(Player(vibes, 0.5, 0.15), 8, away)
    loop.comp(Player(harp, 0.33, 0.35), 0, "r {2} {3} {4} {5} {4}", near)
    loop.comp(Player(keys, 0.16, -0.35), 8, "r {2} {3}+{4}:2 {4}+{5}:2", far)
    loop.comp(Player(bass, 0.5), 0, "{0}:4 {1}:2", near + far)
    loop.comp(Player(pad, 0.1, -0.2), 0, "{2}+{4}:6", near + far)
    return loop.finish(room=2.0, wet=0.35)


PIECES = {"music-kobold": kobold, "music-bomba": bomba, "music-menu": menu}
