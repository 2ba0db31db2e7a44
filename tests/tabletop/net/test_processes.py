"""Whole games between the real programs, over a line that lags and breaks."""

import json
import shutil

import pytest

from tabletop.session.session import resume_session
from tests.support.network import LOOPBACK, Relay, free_port
from tests.support.paths import FIXTURES
from tests.support.programs import Programs

pytestmark = pytest.mark.long


@pytest.fixture
def programs(tmp_path):
    with Programs(tmp_path) as programs:
        yield programs


def host(programs, game):
    table = "--seats", "normal,remote", "--seed", 1, "--save", programs.save
    programs.run("host", "host", game, *table, "--bind", LOOPBACK, "--port", port := free_port())
    return port


def join(programs, port, side="guest"):
    programs.run(side, "join", f"{LOOPBACK}:{port}", "--seat", "normal")


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_game_is_played_to_the_end_between_two_programs(programs, game):
    join(programs, host(programs, game))
    programs.finish("guest")


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_game_outlasts_a_slow_line_cuts_and_the_death_of_either_program(programs, game):
    relay = Relay(host(programs, game), delay=0.02)
    programs.callback(relay.close)
    join(programs, relay.port)
    for _ in range(2):
        programs.play_on(2)
        relay.cut()
    programs.play_on(2)
    programs.kill("guest")
    join(programs, relay.port)
    programs.play_on(3)
    programs.kill("host")
    assert resume_session(programs.save).match.to_act is not None
    programs.run("host", "open", programs.save)
    programs.finish("guest")


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_game_of_the_first_release_is_hosted_again_and_its_guests_return(programs, game):
    """Nobody is there to let a guest in, so each is known by the secret that it had."""
    shutil.copytree(FIXTURES / "first-network" / game, programs.folder, dirs_exist_ok=True)
    (file,) = programs.folder.glob("host/network/*.host")
    keys = json.loads(file.read_bytes()) | {"port": free_port()}  # Its own may be in use here.
    file.write_text(json.dumps(keys))
    before = resume_session(programs.save).match.steps
    guests = sorted(home.name for home in programs.folder.glob("guest-*"))
    programs.run("host", "open", programs.save)
    for guest in guests:
        join(programs, keys["port"], guest)
    steps = programs.finish(*guests).match.steps
    assert steps[: len(before)] == before
    for seat, guest in enumerate(guests, 1):
        (ticket,) = programs.tickets(guest)
        assert (ticket["seat"], ticket["secret"]) == (seat, keys["secrets"][str(seat)])
