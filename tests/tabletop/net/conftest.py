import pytest

from tests.support.guests import Room


@pytest.fixture
def room():
    with Room() as room:
        yield room
