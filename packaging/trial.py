"""Runs a frozen or installed game from an empty folder, as its player would."""

import json
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import contents
import own_deck
import selfcheck

LONGEST_SECONDS = 600
NETWORK_SECONDS = 180
LOOPBACK = "127.0.0.1"


class TrialError(Exception):
    pass


def put_to_trial(program: Path, python: Path | None = None) -> None:
    """An installed game has no self-check of its own, so its `python` runs this folder's."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary, "Zażółć gęślą")
        home = folder / "home"
        home.mkdir(parents=True)
        (home / "settings.json").write_text(
            '{"window": [960, 540], "language": "en"}', encoding="utf-8"
        )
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
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = str(spare.getsockname()[1])
    save, output = home / "shared.kbsave", home.parent / "network"
    table = ["--seats", "normal,remote", "--save", str(save), "--bind", LOOPBACK, "--port", port]
    sides = ["host", "bomba", *table], ["join", f"{LOOPBACK}:{port}", "--seat", "normal"]
    with ExitStack() as stack:
        said = stack.enter_context(output.open("wb"))
        running = [
            subprocess.Popen(
                [program, *side, "--speed", "instant"],
                cwd=home.parent,
                env=_environment(home),
                stdin=subprocess.DEVNULL,
                stdout=said,
                stderr=said,
            )
            for side in sides
        ]
        for process in running:
            stack.callback(process.wait)
            stack.callback(_stop, process)
        deadline = time.monotonic() + NETWORK_SECONDS
        while not (save.exists() and save.read_bytes().endswith(b'"over":true}\n')):
            if time.monotonic() > deadline or any(p.poll() is not None for p in running):
                words = output.read_text(encoding="utf-8", errors="replace")
                raise TrialError(f"a hosted duel was not played to its end\n{words}")
            time.sleep(0.1)
    print("  hosted a duel, joined it from a second program, and played it out", flush=True)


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
