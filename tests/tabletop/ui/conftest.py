import pygame
import pytest

from bomba.tactics import hard
from tabletop.content.pictures import shipped_picture
from tabletop.games.duel import KapitanBomba
from tabletop.games.race import KingKobold
from tabletop.ui.launch import start_pygame
from tabletop.ui.paint import lettering
from tabletop.ui.paint.sources import Sources
from tests.tabletop.ui.driver import Driver

DECODED = {}


def decoded_once(decode):
    """Decoding every sprite again for each test would take longer than the tests do."""

    def cached(sources, name, *rest, **options):
        if not shipped_picture(name):
            return decode(sources, name, *rest, **options)
        key = decode, name, rest, *options.values(), sources._halve
        if key not in DECODED:
            DECODED[key] = decode(sources, name, *rest, **options)
        return DECODED[key]

    return cached


@pytest.fixture
def brief(monkeypatch):
    """Short thoughts, for the hard player and the chart."""
    monkeypatch.setattr(hard, "TRIALS", 18)
    monkeypatch.setattr(KapitanBomba, "guesses", 8)
    monkeypatch.setattr(KingKobold, "guesses", 16)
    monkeypatch.setattr("tabletop.outlook.DUELS", 10)


@pytest.fixture
def window(monkeypatch):
    """Opens invisible windows on the real scenes."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for method in ("whole", "_working_copy"):
        monkeypatch.setattr(Sources, method, decoded_once(getattr(Sources, method)))
    start_pygame()
    drivers = []

    def open_one(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield open_one
    for driver in drivers:
        driver.app.close()
    lettering.font.cache_clear()
    pygame.quit()
    assert not [name for driver in drivers for name in driver.app.studio.sources.missing]
