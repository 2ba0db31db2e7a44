from contextlib import closing

import pygame
import pytest

from bomba.tactics import hard, hindsight
from tabletop.cli import main
from tabletop.cli.launch import start_pygame
from tabletop.games.bomba.game import KapitanBomba
from tabletop.games.kingkobold.game import KingKobold
from tabletop.play.registry import GAMES
from tabletop.ui.paint import pen
from tabletop.ui.system import speech
from tests.support import sticks
from tests.support.made_once import share_between_tests
from tests.support.network import dial_on_loopback
from tests.support.real_relay import RealRelay
from tests.support.user import User


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOBOLD_BOMBA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("KOBOLD_BOMBA_PHOTOS", str(tmp_path / "photos"))


@pytest.fixture
def command(capsys):
    """Runs the command line in this process, and returns its status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    """No test may listen, announce, look for tables or call a relay on a real network."""
    monkeypatch.setattr("tabletop.net.websocket.EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr("tabletop.net.websocket.DEFAULT_PORT", 0)
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("tabletop.net.relay.dial", dial_on_loopback)


@pytest.fixture
def with_sticks(monkeypatch):
    """One more row in the registry."""
    monkeypatch.setitem(GAMES, "sticks", sticks.LISTING)


@pytest.fixture
def brief(monkeypatch):
    """Short thoughts, for the hard player and the chart."""
    monkeypatch.setattr(hard, "TRIALS", 18)
    monkeypatch.setattr(hindsight, "REGRET_TRIALS", 10)
    monkeypatch.setattr(KapitanBomba, "guesses", 8)
    monkeypatch.setattr(KingKobold, "guesses", 16)
    monkeypatch.setattr("tabletop.games.bomba.forecast.DUELS", 10)


class Listener:
    def __init__(self):
        self.heard = []

    def lately(self):
        words, self.heard = "\n".join(self.heard), []
        return words


@pytest.fixture
def ear(monkeypatch):
    """Hears what is read aloud."""
    ear = Listener()
    monkeypatch.setattr(speech, "open_speaker", lambda language: lambda words, interrupt: None)
    monkeypatch.setattr(speech.Voice, "say", lambda self, words, interrupt: ear.heard.append(words))
    return ear


@pytest.fixture
def window(monkeypatch):
    """Opens invisible windows on the real scenes."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    share_between_tests(monkeypatch)
    start_pygame()
    drivers = []

    def open_one(*arguments, **options):
        drivers.append(User(*arguments, **options))
        return drivers[-1]

    yield open_one
    for driver in drivers:
        driver.app.close()
    pen.font.cache_clear()
    pygame.quit()
    assert not [name for driver in drivers for name in driver.app.cache.images.missing]


@pytest.fixture(scope="session")
def real_relay():
    with closing(RealRelay()) as relay:
        yield relay.address
