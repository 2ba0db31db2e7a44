"""Whole games between the real programs, over a line that lags and breaks."""

import os
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

from tabletop.session.session import resume_session
from tests.support.network import LOOPBACK, Relay, eventually, free_port
from tests.support.paths import ROOT


class Programs:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.running = folder, stack, {}
        self.save, self.port = folder / "game.kbsave", free_port()

    def run(self, side, *arguments):
        home = self.folder / side
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text('{"window": [640, 360], "reduced_motion": true}')
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"}
        command = [sys.executable, ROOT / "main.py", *map(str, arguments), "--speed", "instant"]
        process = subprocess.Popen(
            command, env={**os.environ, **drivers, "KOBOLD_BOMBA_HOME": str(home)}
        )
        self.running[side] = process
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)

    def host(self, game):
        where = "--bind", LOOPBACK, "--port", self.port
        self.run(
            "host",
            "host",
            game,
            "--seats",
            "normal,remote",
            "--seed",
            1,
            "--save",
            self.save,
            *where,
        )

    def kill(self, side):
        self.running[side].kill()
        self.running[side].wait()

    @property
    def moves(self):
        assert all(process.poll() is None for process in self.running.values())
        with suppress(OSError):
            return self.save.read_bytes().count(b"\n") - 1
        return 0

    def play_on(self, moves):
        goal = self.moves + moves
        eventually(lambda: self.moves >= goal)

    def finish(self):
        """The guest notes on its seat's key that the game is over."""

        def over():
            (ticket,) = (self.folder / "guest/network").glob("*.ticket")
            return self.moves and b'"playing":false' in ticket.read_bytes()

        eventually(lambda: self.moves and self.save.read_bytes().endswith(b'"over":true}\n'))
        eventually(over)
        match = resume_session(self.save).match
        assert match.winner is not None
        assert {step.seat for step in match.steps} == {0, 1}


@pytest.fixture
def programs(tmp_path):
    with ExitStack() as stack:
        yield Programs(tmp_path, stack)


@pytest.mark.long
@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_game_is_played_to_the_end_between_two_programs(programs, game):
    programs.host(game)
    programs.run("guest", "join", f"{LOOPBACK}:{programs.port}", "--seat", "normal")
    programs.play_on(1)
    programs.finish()


@pytest.mark.long
@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_game_outlasts_a_slow_line_cuts_and_the_death_of_either_program(programs, game):
    relay = Relay(programs.port, delay=0.02)
    programs.stack.callback(relay.close)
    join = "guest", "join", f"{LOOPBACK}:{relay.port}", "--seat", "normal"
    programs.host(game)
    programs.run(*join)
    for _ in range(2):
        programs.play_on(4)
        relay.cut()
    programs.play_on(4)
    programs.kill("guest")
    programs.run(*join)
    programs.play_on(6)
    programs.kill("host")
    assert resume_session(programs.save).match.to_act is not None
    programs.run("host", "open", programs.save)
    programs.finish()
