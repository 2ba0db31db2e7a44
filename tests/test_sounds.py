"""Measurements of the shipped sounds, as pygame decodes them."""

import math
from array import array
from operator import sub

import pygame
import pytest

from tests.support.paths import ROOT

FOLDER = ROOT / "assets" / "sounds"
RATE = 44100
FORMAT = (RATE, -16, 2)
FULL_SCALE = 32768

HOPS = [f"hop-{n}" for n in range(1, 7)]
# The RMS of the loudest 100 ms, in dBFS.
GROUPS = {
    -25: f"""click select deselect page card-draw card-flip card-place {" ".join(HOPS)} hop-back
        marker-up marker-down bubble""",
    -22: """refuse shuffle dice turn star bomba-turn alien-drop alien-move discard yelp skid rip
        baa moo oink cluck quack croak chirp squeak hoot growl buzz whale-song giggle sneeze hiccup
        burp raspberry boing pop popcorn splash splat rustle zap toot whistle clang biff""",
    -19: """good-card bad-card shortcut swap snore fight scuffle tie cheer sulk coronation fly tow
        rifle grenade dynamite piano trophy capture danger power-up recover victory defeat
        slap accordion crunch snap chime""",
}
EFFECTS = {name: level for level, names in GROUPS.items() for name in names.split()}
MUSIC = ["music-bomba", "music-kobold", "music-menu"]
MUSIC_LEVEL = -29
# Shortest and longest, with the reverb tail.
SECONDS = {
    **dict.fromkeys(HOPS, (0.1, 0.3)),
    "dice": (0.7, 1.0),
    "shortcut": (0.9, 1.2),
    "scuffle": (0.8, 1.1),
    "fly": (0.6, 0.9),
    "capture": (1.2, 1.5),
    "coronation": (3, 4),
    "victory": (2.8, 3.3),
    "defeat": (2, 3),
    "music-bomba": (50, 80),
    "music-kobold": (50, 80),
    "music-menu": (30, 45),
}


@pytest.fixture(scope="module")
def mixer():
    found = pygame.mixer.get_init()
    if found == FORMAT:
        yield
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(*FORMAT, allowedchanges=0)
        yield
        pygame.mixer.quit()
        if found:
            pygame.mixer.init(*found)


def decode(name):
    """Left and right samples, interleaved."""
    return array("h", pygame.mixer.Sound(FOLDER / f"{name}.ogg").get_raw())


def dbfs(amplitude):
    return 20 * math.log10(max(amplitude, 1e-9) / FULL_SCALE)


def peak(samples):
    return max(max(samples), -min(samples))


def rms(samples):
    return math.hypot(*samples) / math.sqrt(len(samples))


def steps(channel):
    return list(map(sub, channel[1:], channel))


def loudest(samples):
    window = 2 * RATE // 10
    hop = window // 10
    blocks = [math.hypot(*samples[at : at + hop]) for at in range(0, len(samples), hop)]
    return max(math.hypot(*blocks[at : at + 10]) for at in range(len(blocks))) / math.sqrt(window)


def jump(before, after):
    """How far the step across a join is from the slope on either side of it."""
    left, across, right = steps(before[-2:] + after[:2])
    return abs(across - (left + right) / 2)


def check_basics(name, samples):
    shortest, longest = SECONDS.get(name, (0.1, 1.6))
    assert shortest <= len(samples) / 2 / RATE <= longest
    assert dbfs(peak(samples)) <= -3
    for channel in (samples[0::2], samples[1::2]):
        assert dbfs(abs(sum(channel)) / len(channel)) < -70
        # The size of the steps between samples gives the RMS frequency without a transform.
        opening = channel[: 2 * RATE]
        assert rms(steps(opening)) / rms(opening) * RATE / math.tau < 2500


def test_the_folder_holds_these_sounds_in_under_3_mb():
    files = list(FOLDER.iterdir())
    assert {file.name for file in files} == {f"{name}.ogg" for name in [*EFFECTS, *MUSIC]}
    assert sum(file.stat().st_size for file in files) < 3_000_000


def test_every_file_is_vorbis_at_44100_hz():
    for file in FOLDER.iterdir():
        header = file.read_bytes()[:44]
        assert (header[:4], header[28:35]) == (b"OggS", b"\x01vorbis"), file.name
        assert int.from_bytes(header[40:], "little") == RATE, file.name


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_at_its_level_and_starts_and_ends_in_silence(mixer, name):
    samples = decode(name)
    check_basics(name, samples)
    assert dbfs(loudest(samples)) == pytest.approx(EFFECTS[name], abs=0.5)
    assert dbfs(peak(samples[:16] + samples[-16:])) < -60


@pytest.mark.parametrize("name", MUSIC)
def test_music_is_quiet_and_loops_without_a_seam(mixer, name):
    samples = decode(name)
    check_basics(name, samples)
    # An odd stride takes both channels, and is plenty for an average.
    assert dbfs(rms(samples[::31])) == pytest.approx(MUSIC_LEVEL, abs=0.5)
    for side in (0, 1):
        before, after = samples[side - 882 :: 2], samples[side:882:2]
        # Vorbis codes the two ends apart, so a trace of its own error is left.
        assert dbfs(jump(before, after)) < -54
        assert dbfs(rms(before)) == pytest.approx(dbfs(rms(after)), abs=6)
        assert dbfs(rms(before)) > -55
