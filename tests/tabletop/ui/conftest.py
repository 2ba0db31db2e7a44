import pygame
import pytest

from tabletop.ui.launch import start_pygame
from tabletop.ui.paint import lettering
from tests.tabletop.ui.driver import Driver


@pytest.fixture
def window(monkeypatch):
    """Opens invisible windows on the real scenes."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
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
