"""Signal building blocks. Times are in seconds, pitches in hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
TAU = 2 * np.pi

# Mono is shaped (frames,) and stereo (frames, 2).
Wave = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def decibels(gain: float) -> float:
    return float(20 * np.log10(gain))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def curve(seconds: float, points: Sequence[float]) -> Wave:
    """Pass through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def glide(seconds: float, pitches: Sequence[float]) -> Wave:
    """The phase of a tone that slides through the pitches, evenly to the ear."""
    hertz = np.exp(curve(seconds, np.log(pitches).tolist()))
    return np.asarray(TAU * np.cumsum(hertz) / RATE)


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Round off both ends, so that neither clicks."""
    index = np.arange(len(wave))
    rise = np.minimum(index / frames(attack), 1)
    fall = np.minimum(index[::-1] / frames(release), 1)
    gain = (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return np.asarray((wave.T * gain).T)


def decay(wave: Wave, lifetime: float) -> Wave:
    return np.asarray(wave * np.exp(-np.arange(len(wave)) / (lifetime * RATE)))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Filter at 24 dB an octave. The filter is circular, so it keeps a loop seamless."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = hertz**4 / np.hypot(hertz**4, low**4) / np.hypot(1, (hertz / high) ** 4)
    return np.fft.irfft(np.fft.rfft(wave.T) * gain, len(wave)).T


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Band-limited noise that peaks near 1 whatever its bandwidth."""
    wave = band(np.random.default_rng(seed).standard_normal(frames(seconds)), low, high)
    return np.tanh(wave / rms(wave) / 2)


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Sum mono parts, each given as (start, gain, wave)."""
    total = np.zeros(max(frames(start) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        total[frames(start) : frames(start) + len(wave)] += gain * wave
    return total


def pan(wave: Wave, position: float = 0) -> Wave:
    """Place a mono wave between left (-1) and right (1) at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.outer(wave, [np.cos(angle), np.sin(angle)])


def _room(seconds: float, seed: int) -> Wave:
    # The highs die first, as they do in a furnished room.
    body = decay(noise(seconds, 200, 1400, seed), seconds / 7)
    air = decay(noise(seconds, 1400, 4000, seed + 1), seconds / 13)
    response = fade(body + 0.6 * air, 0.025, seconds / 4)
    power = np.abs(np.fft.rfft(response)) ** 2
    # Unit gain within the band, so that `wet` means the same in every room.
    return np.asarray(response / np.sqrt(np.sum(power**2) / np.sum(power) / 2))


def reverb(stereo: Wave, seconds: float, wet: float) -> Wave:
    """Add a room that dies away in `seconds`. The result is that much longer."""
    length = len(stereo) + frames(seconds)
    size = 1 << length.bit_length()
    source = np.fft.rfft(stereo.mean(axis=1), size)
    result = np.pad(stereo, ((0, frames(seconds)), (0, 0)))
    for side in (0, 1):
        room = np.fft.rfft(_room(seconds, seed=10 * side), size)
        result[:, side] += wet * np.fft.irfft(source * room, size)[:length]
    return result


def wrap(stereo: Wave, length: int) -> Wave:
    """Fold whatever rings on past `length` frames back on to the start."""
    padded = np.pad(stereo, ((0, -len(stereo) % length), (0, 0)))
    return np.asarray(padded.reshape(-1, length, 2).sum(axis=0))
