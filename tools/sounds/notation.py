"""Music as text: `G4 B4:2 r G4+D5:3` is a note, one of two steps, a rest and a chord."""

from collections.abc import Iterator

from tools.sounds.instruments import Voice
from tools.sounds.synth import Wave, mix

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def hz(note: str) -> float:
    semitone = 12 * int(note[-1]) + SEMITONES[note[0]] + note.count("#")
    return float(440 * 2 ** ((semitone - 57) / 12))


def _split(token: str) -> tuple[list[str], float]:
    names, _, steps = token.partition(":")
    return ([] if names == "r" else names.split("+")), float(steps or 1)


def length(text: str) -> float:
    return sum(_split(token)[1] for token in text.split())


def notes(text: str) -> Iterator[tuple[float, float, str]]:
    """Yield (start, length, name), counted in steps."""
    start = 0.0
    for token in text.split():
        names, steps = _split(token)
        for name in names:
            yield start, steps, name
        start += steps


def play(voice: Voice, step: float, text: str) -> Wave:
    """Play a phrase in which a step lasts `step` seconds."""
    return mix(*((at * step, 1, voice(hz(name), steps * step)) for at, steps, name in notes(text)))
