"""Kills games at random moments, as a power cut or a task manager would."""

import os
import subprocess
import sys

import pytest

from tests.support.kills import KILLS
from tests.support.paths import ROOT


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("name", ["kingkobold", "bomba"])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_killed_game_reopens_at_its_last_or_last_but_one_move(name, seed, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    script = "from tests.support.kills import *; "
    script += f"kill_many({name!r}, {str(tmp_path)!r}, {seed})"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    counts = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
    assert len(counts) == KILLS, done.stderr
    assert all(made > 0 and made - saved in (0, 1) for made, saved in counts), counts
