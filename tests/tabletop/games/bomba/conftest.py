import pytest

from tests.support.samples import seats_for


@pytest.fixture
def at_table(window):
    """Seats a person at a position, as the side that is to move."""

    def sit(duel, **options):
        return window("bomba", seats_for(duel.to_act), state=duel.state, **options)

    return sit
