"""The storyteller's clips match its lines. If not, run `python -m tools.voice`."""

import json
import math
from array import array

import pygame
import pytest

from tabletop.games.kingkobold.telling import NUMBERS
from tabletop.games.kingkobold.ui.scene import COUNTED_HOP_SECONDS
from tabletop.i18n.spoken import clip_name
from tools.voice.lines import CLIPS, RECORD, every_line, marked
from tools.voice.script import scored_words, script_for, word_errors


@pytest.fixture(scope="module")
def lines():
    return every_line()


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(48000, -16, 1, allowedchanges=0)
    yield
    pygame.mixer.quit()


def test_every_line_has_its_clip_and_no_clip_is_stale(lines):
    assert {file.name for file in CLIPS.iterdir()} == set(lines)
    made_from = {name: entry["script"] for name, entry in json.loads(RECORD.read_bytes()).items()}
    assert made_from == {name: list(script_for(words)) for name, words in lines.items()}


def test_the_clips_were_transcribed_back_with_few_errors():
    entries = json.loads(RECORD.read_bytes()).values()
    errors = sum(word_errors(entry["words"], entry["heard"]) for entry in entries)
    assert errors < 0.05 * sum(len(scored_words(entry["words"])) for entry in entries)


def test_the_clips_fit_the_download():
    assert sum(file.stat().st_size for file in CLIPS.iterdir()) < 1_300_000


def test_a_number_can_be_said_within_a_hop(mixer):
    for number in NUMBERS:
        samples = array("h", pygame.mixer.Sound(CLIPS / clip_name(number)).get_raw())
        cut_off = samples[int(COUNTED_HOP_SECONDS * 48000) :]
        assert max(map(abs, cut_off), default=0) < max(samples) / 10, number


@pytest.mark.long
def test_every_clip_decodes_and_is_levelled_and_trimmed(mixer):
    for file in CLIPS.iterdir():
        samples = array("h", pygame.mixer.Sound(file).get_raw())[::7]
        level = 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / 32768)
        start = next(at for at, sample in enumerate(samples) if abs(sample) > 100) * 7 / 48000
        assert -26 < level < -19 and max(map(abs, samples)) < 32000 and start < 0.3, file.name


def test_a_line_about_a_kobold_is_recorded_for_each_and_any_other_blank_is_refused():
    assert "Go, Blue Kobold!" in list(marked('spoken("Go, {kobold}!")', "a.py"))
    for source in ('\nspoken("Go, {name}!")', "\nspoken(words)"):
        with pytest.raises(ValueError, match=r"a\.py:2"):
            list(marked(source, "a.py"))


@pytest.mark.parametrize(
    ("heard", "errors"),
    [("role too, kobold", 0), ("Roll two.", 1), ("Roll a 2, cobbled", 2), ("", 3)],
)
def test_a_transcript_is_scored_by_its_words_and_not_their_spelling(heard, errors):
    assert word_errors("Roll 2, Kobold!", heard) == errors
