"""Runs a frozen or installed game from an empty folder, as its player would."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import contents
import own_deck
import selfcheck
import trial_relay
from tabletop.play.registry import GAMES
from trial_relay import LOOPBACK, free_port

LONGEST_SECONDS = 600
NETWORK_SECONDS = 180
SETTINGS = b'{"window": [960, 540], "language": "en"}'


class TrialError(Exception):
    pass


def put_to_trial(program: Path, python: Path | None = None) -> None:
    """An installed game has no self-check of its own, so its `python` runs this folder's."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary, "Zażółć gęślą")
        home = folder / "home"
        home.mkdir(parents=True)
        (home / "settings.json").write_bytes(SETTINGS)
        inventory = folder / "inventory.json"
        files = {
            name: selfcheck.fingerprint(contents.ROOT / name) for name in contents.data_files()
        }
        listed = {
            "files": files,
            "modules": contents.modules(),
            "deck": str(own_deck.write(folder)),
        }
        inventory.write_text(json.dumps(listed), encoding="utf-8")

        command = [python, contents.HERE / "selfcheck.py", inventory] if python else [program]
        ran = _run(command, home, KOBOLD_BOMBA_SELF_CHECK=str(inventory))
        if not (home / selfcheck.VERDICT).exists():
            raise TrialError(f"the self-check gave no verdict\n{ran.stderr}")
        verdict = json.loads((home / selfcheck.VERDICT).read_bytes())
        for line in verdict["done"]:
            print(f"  {line}", flush=True)
        if verdict["failure"] or ran.returncode:
            raise TrialError(f"{verdict['failure'] or f'status {ran.returncode}'}\n{ran.stderr}")
        if Path(verdict["data"]) == contents.ROOT:
            raise TrialError("it read the checkout's data, not its own")
        _simulate(program, home)
        _host_and_join(program, home)
        _play_by_code(program, home)


def _simulate(program: Path, home: Path) -> None:
    """A worker that started the game again would fail, or report a second time."""
    wins = []
    for jobs in ("1", "2"):
        arguments = ["kingkobold", "--games", "100", "--seed", "1", "--jobs", jobs, "--json"]
        ran = _run([program, "simulate", *arguments], home)
        try:
            wins.append(json.loads(ran.stdout)["wins"])
        except ValueError:
            raise TrialError(f"simulate --jobs {jobs} said:\n{ran.stdout}{ran.stderr}") from None
    if wins[0] != wins[1]:
        raise TrialError(f"one process counts {wins[0]} wins, and two count {wins[1]}")
    print("  simulated 100 games in two worker processes", flush=True)


def _host_and_join(program: Path, home: Path) -> None:
    address = LOOPBACK, str(free_port())
    with _Programs(program, home, "bomba by address") as programs:
        programs.host("bomba", "--port", address[1])
        programs.join(":".join(address))
        programs.wait_for_the_end()
    print("  hosted a duel, joined it from a second program, and played it out", flush=True)


def _play_by_code(program: Path, home: Path) -> None:
    """On loopback nothing is announced, so the relay is the guest's only way to the table."""
    with ExitStack() as stack:
        if not (relay := os.environ.get(trial_relay.VARIABLE)):
            if not trial_relay.is_installed():
                print("  played no game by its code, as no relay is installed", flush=True)
                return
            relay = stack.enter_context(trial_relay.running())
        for game in GAMES:
            with _Programs(program, home, f"{game} by code") as programs:
                programs.host(game, "--internet", "--relay", relay)
                programs.join(programs.wait_for_the_code(), "--relay", relay)
                programs.wait_for_the_end()
    print("  played both games by their codes, through a relay", flush=True)


class _Programs(ExitStack):
    """A host and its guest, each with a new home folder."""

    def __init__(self, program: Path, home: Path, name: str) -> None:
        super().__init__()
        self._program, self._folder = program, home.parent / name
        self._save, self._output = self._folder / "shared.kbsave", self._folder / "output"
        self._running: list[subprocess.Popen[bytes]] = []

    def host(self, game: str, *options: str) -> None:
        table = "--seats", "normal,remote", "--save", str(self._save), "--bind", LOOPBACK
        self._start("host", game, *table, *options)

    def join(self, *table: str) -> None:
        self._start("join", *table, "--seat", "normal")

    def wait_for_the_code(self) -> str:
        code = re.compile(r"^Code: (\S+)\s", re.MULTILINE)
        self._wait(lambda: code.search(self._said()), "the host gave no code")
        return str(code.findall(self._said())[0])

    def wait_for_the_end(self) -> None:
        def over() -> bool:
            return self._save.exists() and self._save.read_bytes().endswith(b'"over":true}\n')

        self._wait(over, "it was not played to its end")

    def _start(self, command: str, *arguments: str) -> None:
        (home := self._folder / command).mkdir(parents=True)
        (home / "settings.json").write_bytes(SETTINGS)
        with self._output.open("ab") as said:
            process = subprocess.Popen(
                [self._program, command, *arguments, "--speed", "instant"],
                cwd=self._folder,
                env=_environment(home),
                stdin=subprocess.DEVNULL,
                stdout=said,
                stderr=said,
            )
        self._running.append(process)
        self.callback(process.wait)
        self.callback(_stop, process)

    def _said(self) -> str:
        return self._output.read_text(encoding="utf-8", errors="replace")

    def _wait(self, done: Callable[[], object], failure: str) -> None:
        deadline = time.monotonic() + NETWORK_SECONDS
        while not done():
            if time.monotonic() > deadline or any(p.poll() is not None for p in self._running):
                raise TrialError(f"{self._folder.name}: {failure}\n{self._said()}")
            time.sleep(0.1)


def _stop(process: subprocess.Popen[bytes]) -> None:
    """A single-file build runs the game as its child, which Windows would leave running."""
    if os.name == "nt":
        subprocess.call(["taskkill", "/f", "/t", "/pid", str(process.pid)])
    process.terminate()


def _environment(home: Path, **variables: str) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    if os.name == "nt":  # Windows finds DLLs on the PATH, and the program must bring its own.
        inherited["PATH"] = str(Path(os.environ["SYSTEMROOT"], "System32"))
    ours = {"SDL_AUDIODRIVER": "dummy", "KOBOLD_BOMBA_HOME": str(home), **variables}
    return {"SDL_VIDEODRIVER": "dummy", **inherited, **ours}


def _run(
    command: Sequence[str | Path], home: Path, **variables: str
) -> subprocess.CompletedProcess[str]:
    # Files, not pipes: Wine's desktop process would inherit a pipe, and hold it open for ever.
    outputs = home.parent / "stdout", home.parent / "stderr"
    try:
        with outputs[0].open("wb") as stdout, outputs[1].open("wb") as stderr:
            status = subprocess.call(
                command,
                cwd=home.parent,
                env=_environment(home, **variables),
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                timeout=LONGEST_SECONDS,
            )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise TrialError(str(error)) from error
    said = (output.read_text(encoding="utf-8", errors="replace") for output in outputs)
    return subprocess.CompletedProcess(command, status, *said)
