"""The real program, run as a host and its guests. Each side has a home folder of its own."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

from tabletop.session.session import resume_session
from tests.support.network import eventually
from tests.support.paths import ROOT


class Programs(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.save, self.running = folder, folder / "game.kbsave", {}

    def start(self, side, command, **variables):
        if not self._output(side).exists():  # pytest shows it if the test fails.
            self.callback(lambda: print(f"{side} said: {self.said(side)}"))
        with self._output(side).open("ab") as output:
            self.running[side] = process = subprocess.Popen(
                command,
                env={**os.environ, **variables},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        self.callback(process.wait)
        self.callback(process.kill)

    def run(self, side, *arguments, within=(), name=""):
        """`within` is a command that runs another, such as `ip netns exec NAME`."""
        (home := self.folder / side).mkdir(exist_ok=True)
        if not (home / "settings.json").exists():
            settings = {"window": [640, 360], "reduced_motion": True, "name": name}
            (home / "settings.json").write_text(json.dumps(settings))
        program = sys.executable, ROOT / "main.py", *arguments, "--speed", "instant"
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"}
        self.start(side, [*within, *map(str, program)], **drivers, KOBOLD_BOMBA_HOME=str(home))

    def kill(self, side):
        process = self.running.pop(side)
        process.kill()
        process.wait()

    def _output(self, side):
        return self.folder / f"{side}.txt"

    def said(self, side):
        with suppress(FileNotFoundError):
            return self._output(side).read_text(encoding="utf-8", errors="replace")
        return ""

    def until(self, condition):
        def holds():
            time.sleep(0.02)  # The programs need the processor more.
            assert [side for side, it in self.running.items() if it.poll() is not None] == []
            return condition()

        return eventually(holds, seconds=120)

    def code(self):
        return self.until(lambda: re.search(r"^Code: (\S+)\n", self.said("host"), re.M))[1]

    @property
    def _lines(self):
        with suppress(OSError):
            return self.save.read_bytes().split(b"\n")[1:-1]
        return []

    def moves_of(self, seat):
        return sum(line.startswith(b'{"seat":%d,"move"' % seat) for line in self._lines)

    @property
    def over(self):
        return any(line.endswith(b'"over":true}') for line in self._lines[-1:])

    def play_on(self, moves, seat=1):
        """Until that seat has made so many more moves. The game must not be over by then."""
        goal = self.moves_of(seat) + moves
        self.until(lambda: self.moves_of(seat) >= goal or self.over)
        assert not self.over

    def tickets(self, side):
        return [json.loads(it.read_bytes()) for it in self.folder.glob(f"{side}/network/*.ticket")]

    def finish(self, *guests):
        """Every seat has played, and each guest keeps the very game that the host has saved."""
        moves = 0
        while not self.over:  # However long it takes, as long as it goes on.
            self.until(lambda before=moves: self.over or len(self._lines) > before)
            moves = len(self._lines)
        session = resume_session(self.save)
        match = session.match
        assert match.winner is not None
        assert {step.seat for step in match.steps} == set(range(len(session.setup.seats)))
        for guest in guests:
            self.until(lambda it=guest: [key["playing"] for key in self.tickets(it)] == [False])
            (kept,) = self.until(lambda it=guest: list(self.folder.glob(f"{it}/saves/*.kbsave")))
            assert resume_session(kept).match.steps == match.steps
        for side in ("host", *guests):
            logs = (log.read_text(encoding="utf-8") for log in self.folder.glob(f"{side}/*.log"))
            assert "Traceback" not in self.said(side) + "".join(logs)
        return session
