"""Speech, against stand-ins for prism's voices that behave as its source says they do."""

import sys
import threading
from types import SimpleNamespace

import pytest

from tabletop.ui.system.speech import Voice
from tabletop.ui.system.system_voice import SystemVoice
from tests.support.network import eventually


class Backend:
    """Says each line until it has been asked `length` times whether it is still speaking."""

    def __init__(self, name, length=2, tells=True):
        self.name, self.length, self.left = name, length, 0
        self.features = SimpleNamespace(
            supports_set_voice=False, supports_output=True, supports_is_speaking=tells
        )
        self.said, self.cut_off = [], []

    def output(self, words, interrupt):
        if self.left:
            self.cut_off.append(self.said[-1])
        self.left = self.length
        self.said.append(words)

    @property
    def speaking(self):
        self.left = max(0, self.left - 1)
        return self.left > 0


@pytest.fixture
def voice_of(monkeypatch):
    voices = []

    def open_voice(backend, kind=Voice):
        prism = SimpleNamespace(Context=lambda: SimpleNamespace(create_best=lambda: backend))
        monkeypatch.setitem(sys.modules, "prism", prism)
        voices.append(kind("en"))
        return voices[-1]

    yield open_voice
    for voice in voices:
        voice.close()


def test_onecore_finishes_a_line_before_it_is_given_the_next(voice_of):
    voice = voice_of(backend := Backend("OneCore"))
    voice.say("The Captain flies to Kurvix, and finds two aliens there")
    eventually(lambda: backend.said)
    voice.say("He wins")
    voice.say("Your turn!")
    eventually(lambda: backend.said[-1].endswith("Your turn!"))
    assert backend.cut_off == []
    assert " ".join(backend.said[1:]).replace(".", "") == "He wins Your turn!"


@pytest.mark.parametrize("name, tells", [("OneCore", True), ("VoiceOver (macOS)", False)])
def test_a_key_press_cuts_in_and_drops_the_lines_that_wait(voice_of, name, tells):
    voice = voice_of(backend := Backend(name, length=10**9, tells=tells))
    voice.say(story := "A long story. " * 500 + "The end")
    eventually(lambda: backend.said)
    voice.say("The last player's cards")
    voice.say("Pause", interrupt=True)
    eventually(lambda: "Pause" in backend.said)
    assert backend.said == [story, "Pause"]


def test_a_voice_that_never_reports_the_end_still_goes_on(voice_of):
    voice = voice_of(backend := Backend("OneCore", length=10**9))
    voice.say("6")
    eventually(lambda: backend.said)
    voice.say("Your turn")
    eventually(lambda: backend.said == ["6", "Your turn"])


def test_a_voice_that_queues_is_given_each_line_at_once(voice_of):
    voice = voice_of(backend := Backend("NVDA", length=10**9))
    lines = [f"{number}. " + "A long story. " * 500 + "The end" for number in range(3)]
    for line in lines:
        voice.say(line)
    eventually(lambda: backend.said == lines)


def test_no_frame_waits_for_a_voice_that_waits_for_a_frame(voice_of, monkeypatch):
    """On a Mac, each call of the voice is run by the main thread, between frames."""
    backend, called, frame = Backend("AVSpeech"), threading.Event(), threading.Event()
    backend.output = lambda words, interrupt: (called.set(), frame.wait(60))
    voice = voice_of(backend)
    voice.say("Your turn")
    assert called.wait(60)
    waits = []
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "join", lambda *given: waits.append(given))
        voice.say("Settings", interrupt=True)
        voice.close()
    frame.set()
    assert waits == []


def storytellers_backend(language, length):
    backend = Backend("SAPI", length)
    vars(backend.features).update(
        supports_set_voice=True,
        supports_get_voice_language=True,
        supports_get_voice=False,
        supports_set_volume=True,
        supports_stop=True,
    )
    backend.voices_count, backend.get_voice_language = 1, lambda voice: language
    backend.stop = lambda: backend.said.append("(stopped)")
    return backend


def test_the_storytellers_voice_has_its_volume_and_knows_when_it_has_finished(voice_of):
    voice = voice_of(backend := storytellers_backend("en-GB", 2), SystemVoice)
    voice.say("Your turn", 0.4)
    assert voice.busy
    eventually(lambda: not voice.busy)
    assert (backend.said, backend.volume) == (["Your turn"], 0.4)


def test_the_storytellers_voice_stops_in_the_middle_of_a_line(voice_of):
    voice = voice_of(backend := storytellers_backend("en-GB", 10**9), SystemVoice)
    voice.say("A long story. " * 500, 1)
    eventually(lambda: backend.said)
    voice.stop()
    eventually(lambda: backend.said[1:] == ["(stopped)"])


def test_the_storyteller_uses_no_voice_of_another_language(voice_of):
    voice = voice_of(backend := storytellers_backend("de-DE", 2), SystemVoice)
    voice.say("Your turn", 1)
    eventually(lambda: voice.absent)
    assert (voice.busy, backend.said) == (False, [])
