"""Voices, each a function of (pitch, seconds), and unpitched percussion."""

from collections.abc import Callable, Iterable

import numpy as np

from tools.sounds.synth import TAU, Wave, band, clock, decay, fade, glide, noise

Voice = Callable[[float, float], Wave]

# Partials above this would only add glare, or alias.
CEILING = 6000


def _struck(
    pitch: float, seconds: float, attack: float, modes: Iterable[tuple[float, float, float]]
) -> Wave:
    """Sum decaying modes, each given as (ratio to the pitch, gain, lifetime)."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, gain, lifetime in modes:
        if pitch * ratio < CEILING:
            wave += gain * decay(np.sin(TAU * pitch * ratio * time), lifetime)
    return fade(wave, attack, seconds * 0.35)


def _vibrato(pitch: float, seconds: float, depth: float) -> Wave:
    """A phase whose wobble sets in late, as a player's does."""
    time = clock(seconds)
    wobble = depth * pitch / 5 * np.sin(TAU * 5 * time) * np.minimum(time / 0.5, 1)
    return np.asarray(TAU * pitch * time + wobble)


def marimba(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 0.06 + seconds / 3), (4, 0.22, 0.045), (9.2, 0.04, 0.015)]
    return _struck(pitch, seconds + 0.15, 0.004, modes)


def bell(pitch: float, seconds: float) -> Wave:
    modes = [(1, 0.8, 0.4), (1.002, 0.2, 0.5), (2, 0.22, 0.22), (3, 0.07, 0.12), (4.2, 0.04, 0.05)]
    return _struck(pitch, seconds + 0.45, 0.005, modes)


def harp(pitch: float, seconds: float) -> Wave:
    modes = [(n, 0.8 / n**1.6, 0.55 / n**0.8) for n in range(1, 9)]
    return _struck(pitch, seconds + 0.35, 0.005, modes)


def piano(pitch: float, seconds: float) -> Wave:
    # Stiff strings stretch the partials, and a pair of them beats.
    modes = [
        (n * (1 + 0.0003 * n * n) * string, 0.4 / n, 0.6 / n**0.5)
        for n in range(1, 12)
        for string in (0.998, 1.002)
    ]
    return _struck(pitch, seconds + 0.2, 0.004, modes)


def bass(pitch: float, seconds: float) -> Wave:
    # Strong overtones carry the line on speakers too small for the fundamental.
    modes = [(1, 0.8, 0.7), (2, 0.55, 0.45), (3, 0.25, 0.25), (4, 0.12, 0.15), (5, 0.05, 0.1)]
    return _struck(pitch, seconds + 0.06, 0.012, modes)


def wood(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, seconds / 5), (1.58, 0.4, seconds / 8), (2.7, 0.22, seconds / 12)]
    return _struck(pitch, seconds, 0.002, modes)


def vibes(pitch: float, seconds: float) -> Wave:
    wave = _struck(pitch, seconds + 0.4, 0.005, [(1, 1, 0.9), (2, 0.06, 0.4), (4, 0.15, 0.16)])
    return np.asarray(wave * (0.85 + 0.15 * np.cos(TAU * 4.4 * clock(seconds + 0.4))))


def keys(pitch: float, seconds: float) -> Wave:
    """An electric piano: frequency modulation that mellows as the note rings."""
    time = clock(seconds + 0.15)
    phase = TAU * pitch * time
    wave = np.sin(phase + (0.4 + 1.0 * np.exp(-time / 0.25)) * np.sin(phase))
    return fade(decay(wave, 0.9), 0.008, 0.15)


def ocarina(pitch: float, seconds: float) -> Wave:
    phase = _vibrato(pitch, seconds + 0.04, 0.004)
    breath = noise(seconds + 0.04, pitch, 3 * pitch, seed=round(pitch))
    wave = np.sin(phase) + 0.13 * np.sin(2 * phase) + 0.07 * np.sin(3 * phase) + 0.03 * breath
    return fade(decay(wave, 1.6), 0.04, 0.1)


def theremin(pitch: float, seconds: float) -> Wave:
    scoop = 0.003 * TAU * pitch * np.exp(-clock(seconds + 0.1) / 0.06)
    phase = _vibrato(pitch, seconds + 0.1, 0.008) + scoop
    return fade(np.sin(phase) + 0.18 * np.sin(2 * phase) + 0.05 * np.sin(3 * phase), 0.09, 0.2)


def horn(pitch: float, seconds: float) -> Wave:
    phase = _vibrato(pitch, seconds + 0.06, 0.003)
    breath = fade(decay(np.ones_like(phase), 2.0), 0.03, max(0.08, seconds / 2))
    wave = np.zeros_like(phase)
    for n in range(1, min(9, int(CEILING / pitch))):
        # Brass brightens as it gets louder.
        wave += breath ** (0.6 + 0.4 * n) * np.sin(n * phase) / n**1.5
    return 0.7 * wave


def accordion(pitch: float, seconds: float) -> Wave:
    """Two reeds, tuned a little apart so that they beat."""
    phase = TAU * pitch * clock(seconds + 0.03)
    wave = np.zeros_like(phase)
    for n in range(1, min(10, int(CEILING / pitch))):
        wave += (np.sin(0.995 * n * phase) + np.sin(1.005 * n * phase)) / (n if n % 2 else 2 * n)
    return fade(0.3 * wave, 0.02, 0.06)


def pad(pitch: float, seconds: float) -> Wave:
    phase = TAU * pitch * clock(seconds + 0.5)
    wave = np.zeros_like(phase)
    for detune, gain in ((0.997, 0.2), (1, 0.5), (1.0034, 0.2)):
        wave += gain * (np.sin(detune * phase) + 0.25 * np.sin(2 * detune * phase))
    return fade(wave, min(0.5, seconds / 2), 0.6)


def slide(seconds: float, *pitches: float) -> Wave:
    phase = glide(seconds, pitches)
    wave = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.07 * np.sin(3 * phase)
    return fade(wave, seconds * 0.12, seconds * 0.5)


def whoosh(seconds: float, *pitches: float, seed: int = 0) -> Wave:
    """A band of noise whose centre slides through the pitches."""
    wave = noise(seconds, 10, min(pitches), seed) * np.sin(glide(seconds, pitches))
    return fade(wave, seconds * 0.45, seconds * 0.5)


def thump(pitch: float, seconds: float) -> Wave:
    time = clock(seconds)
    phase = TAU * pitch * (time - 0.025 * np.exp(-time / 0.02))
    return fade(decay(np.sin(phase) + 0.3 * np.sin(2 * phase), seconds / 4), 0.004, seconds / 3)


def puff(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    return fade(decay(noise(seconds, low, high, seed), seconds / 4), 0.004, seconds / 3)


def boom(seconds: float, seed: int) -> Wave:
    """A cartoon blast, which darkens as it rolls away."""
    wave = decay(noise(seconds, 80, 380, seed), seconds / 3.5)
    wave += 0.7 * decay(noise(seconds, 300, 1100, seed + 1), seconds / 7)
    wave += 0.3 * decay(noise(seconds, 900, 2600, seed + 2), seconds / 14)
    return fade(band(np.tanh(1.5 * wave), 60, 2800), 0.008, seconds / 2)
