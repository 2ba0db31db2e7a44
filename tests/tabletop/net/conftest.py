import pytest

from tests.support.guests import Room
from tests.support.real_relay import FarRoom


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def far(monkeypatch, real_relay):
    with FarRoom(monkeypatch, real_relay) as room:
        yield room
