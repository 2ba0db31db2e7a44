import pytest

from bomba import CAPTAIN


@pytest.fixture
def at_table(window):
    """Seats a person at a position, as the side that is to move."""

    def sit(duel, **options):
        seats = "normal,human" if duel.to_act == CAPTAIN else "human,normal"
        return window("bomba", seats, state=duel.state, **options)

    return sit
