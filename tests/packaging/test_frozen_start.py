"""The frozen program's entry script and self-check, run from source."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT

WITHOUT_A_CONSOLE = """
import json, sys
import entry
from tabletop.ui.window import crash

{before}
sys.stdout = sys.stderr = None
status = entry.main()
json.dump([status, crash.told], sys.__stdout__)
"""


def start(home: Path, *arguments: str, before: str = "", **variables: str) -> tuple[int, list[str]]:
    """Returns the exit status, and the message of each plain window."""
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "packaging")]),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "KOBOLD_BOMBA_HOME": str(home),
        **variables,
    }
    command = [sys.executable, "-c", WITHOUT_A_CONSOLE.format(before=before), *arguments]
    output = subprocess.check_output(command, cwd=home, env=environment, timeout=60)
    status, told = json.loads(output)
    return status, told


def log(home: Path) -> str:
    return (home / "kobold-bomba.log").read_text(encoding="utf-8")


def test_a_bad_file_is_told_in_a_window_and_in_the_log(tmp_path: Path) -> None:
    status, (message,) = start(tmp_path, "open", "gęślą.kbsave")
    assert status == 1
    assert message.startswith("gęślą.kbsave: ")
    assert message in log(tmp_path)


@pytest.mark.parametrize("broken", ["app.App.run", "launch.launch"])
def test_a_crash_is_told_once_with_the_place_of_the_log(tmp_path: Path, broken: str) -> None:
    before = "from tabletop.cli import launch; from tabletop.ui.window import app\n"
    before += f"{broken} = lambda *_: 1 / 0"
    status, (message,) = start(tmp_path, before=before)
    assert status == 1
    assert str(tmp_path / "kobold-bomba.log") in message
    assert "ZeroDivisionError" in log(tmp_path)


def test_the_self_check_names_missing_and_altered_files(tmp_path: Path) -> None:
    inventory = tmp_path / "inventory.json"
    files = {"assets/sounds/gone.ogg": "", "maps/indaria.tmx": "another"}
    inventory.write_text(json.dumps({"files": files, "modules": []}), encoding="utf-8")
    assert start(tmp_path, KOBOLD_BOMBA_SELF_CHECK=str(inventory)) == (1, [])
    assert json.loads((tmp_path / "self-check.json").read_bytes())["failure"].splitlines() == [
        "assets/sounds/gone.ogg is missing",
        "maps/indaria.tmx differs from the source",
    ]
