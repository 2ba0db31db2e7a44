"""Whole games between two towns. After each test, no packet may have strayed."""

import time

import pytest

from tabletop.net.sealed import LONGEST_SILENCE
from tests.support.two_homes import LINE_SECONDS

pytestmark = pytest.mark.long

LONG_GAMES = {"kingkobold": 2, "bomba": 5}  # Seeds.


@pytest.mark.parametrize("game", LONG_GAMES)
def test_a_game_outlasts_a_cut_new_addresses_and_the_death_of_each_party(towns, game):
    homes = towns.homes
    towns.start_relay()
    towns.join("guest", code := towns.invite(game, seed=LONG_GAMES[game]))

    def cut():
        homes.cut("b")
        moves = towns.moves_of(1)
        time.sleep(LONGEST_SILENCE + 2)  # Or TCP alone would mend it.
        assert towns.moves_of(1) <= moves + 1
        homes.mend("b")

    def restart(side, start):
        towns.kill(side)
        start()

    faults = (
        cut,
        lambda: homes.move("a"),
        lambda: homes.move("b"),
        lambda: restart("relay", towns.start_relay),
        lambda: restart("host", towns.reopen),
        lambda: restart("guest", lambda: towns.join("guest", code)),  # The code died with its host.
    )
    towns.play_on(1)
    for fault in faults:
        fault()
        time.sleep(4 * LINE_SECONDS)  # A move may have been on its way already.
        towns.play_on(1)
    towns.finish("guest")


def test_a_race_is_run_by_one_guest_who_is_near_and_two_who_are_far(towns):
    code = towns.invite("kingkobold", seats="normal,remote,remote,remote")
    towns.join("Agnieszka", code, "near", "Agnieszka")
    towns.until(lambda: towns.tickets("Agnieszka"))  # At home a code needs no relay.
    towns.start_relay()
    far = "Bartholomew", "Cornelia"
    for name in far:
        towns.join(name, code, "far", name)
    session = towns.finish("Agnieszka", *far)
    assert sorted(session.setup.names[1:]) == ["Agnieszka", *far]
