"""Bring dry sounds to their final tone and level."""

import numpy as np

from tools.sounds.synth import Wave, band, decibels, fade, frames, pan, reverb, rms

# RMS in dBFS: of an effect's loudest window, and of the whole of a piece of music.
EFFECT, SOFT, FREQUENT, MUSIC = -19.0, -22.0, -25.0, -29.0
WINDOW = 0.1
# A decibel under the limit, as Vorbis overshoots a little.
PEAK = -4.0

LEVELS = {
    **dict.fromkeys(("click", "select", "deselect", "page", "hop-back", "bubble"), FREQUENT),
    **dict.fromkeys(("card-draw", "card-flip", "card-place", "marker-up", "marker-down"), FREQUENT),
    **dict.fromkeys((f"hop-{n}" for n in range(1, 7)), FREQUENT),
    **dict.fromkeys(("refuse", "shuffle", "dice", "turn", "bomba-turn", "star"), SOFT),
    **dict.fromkeys(("alien-drop", "alien-move", "discard", "yelp", "skid", "rip"), SOFT),
}


def loudest(stereo: Wave) -> float:
    """The RMS of the loudest window, in dBFS."""
    size = frames(WINDOW)
    energy = np.cumsum(np.pad(np.mean(stereo**2, axis=1), size))
    return decibels(np.sqrt(np.max(energy[size:] - energy[:-size]) / size))


def peak(stereo: Wave) -> float:
    return decibels(np.max(np.abs(stereo)))


def _amplify(stereo: Wave, gain: float) -> Wave:
    return np.asarray(stereo * 10 ** (min(gain, PEAK - peak(stereo)) / 20))


def effect(dry: Wave, level: float) -> Wave:
    # The lead-in gives the filter and the codec room to ring before the attack.
    lead = np.pad(pan(dry), ((frames(0.008), 0), (0, 0)))
    wave = band(reverb(lead, 0.3 if level == FREQUENT else 0.7, wet=0.17), 45, 5000)
    height = np.max(np.abs(wave), axis=1)
    end = np.flatnonzero(height > np.max(height) / 300)[-1]
    wave = fade(wave[: end + frames(0.02)], 0.006, 0.04)
    return _amplify(wave, level - loudest(wave))


def music(loop: Wave) -> Wave:
    # The seam goes just before the downbeat, where the codec has no attack to smear across it.
    wave = np.roll(band(loop, 45, 5500), frames(0.03), axis=0)
    return _amplify(wave, MUSIC - decibels(rms(wave)))
