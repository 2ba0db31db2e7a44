"""run.py, in a copy beside a project that needs no library, so that no network is used."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.support.paths import ROOT
from tools.environment import cause_of

pytestmark = pytest.mark.skipif(os.name == "nt", reason="shell scripts stand for other Pythons")

PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
[project]
name = "tiny"
version = "1"
requires-python = ">=3.{minor}"
[tool.hatch.build.targets.wheel]
packages = ["tools"]
"""
BACKEND = """
import shutil
def build_editable(folder, *more, **options):
    shutil.copy("tiny-1-py3-none-any.whl", folder)
    return "tiny-1-py3-none-any.whl"
"""


@pytest.fixture
def clone(tmp_path):
    shutil.copy(ROOT / "run.py", tmp_path)
    shutil.copytree(ROOT / "tools", tmp_path / "tools", ignore=shutil.ignore_patterns("[!e_]*"))
    (tmp_path / "main.py").write_text("import sys, tiny; print('played', *sys.argv[1:])")
    (tmp_path / "backend.py").write_text(BACKEND)
    (tmp_path / "pyproject.toml").write_text(PROJECT.format(minor=11))
    with zipfile.ZipFile(tmp_path / "tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    return tmp_path


def run(clone, *arguments):
    path = os.pathsep.join([str(clone / "programs"), os.defpath])
    environment = {**os.environ, "PATH": path, "PIP_NO_INDEX": "1"}
    command = [sys.executable, clone / "run.py", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


def test_it_has_no_syntax_that_an_old_python_would_stop_at():
    tree = ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 4))
    newer = ast.JoinedStr, ast.Starred, ast.AnnAssign, ast.FunctionDef
    assert not [node for node in ast.walk(tree) if isinstance(node, newer)]


def test_too_old_a_python_names_the_version_and_makes_nothing(clone):
    (clone / "pyproject.toml").write_text(PROJECT.format(minor=90))
    ran = run(clone)
    assert ran.returncode == 1
    assert f"needs Python 3.90 or later, and this is 3.{sys.version_info.minor}." in ran.stderr
    assert not (clone / ".venv").exists()


def test_too_old_a_python_hands_over_to_a_newer_one_that_works(clone):
    (clone / "pyproject.toml").write_text(PROJECT.format(minor=90))
    script(clone / "programs/python3.90", "exit 127")
    script(clone / "programs/python3.92", '[ "$1" = -c ] || { echo "$2" "$3"; exit 7; }')
    ran = run(clone, "open", "my game.kbsave")
    assert (ran.returncode, ran.stdout) == (7, "open my game.kbsave\n")


def test_a_broken_environment_is_made_anew_and_a_lost_library_is_noticed(clone):
    script(clone / ".venv/bin/python", "exit 1")
    (clone / ".venv/pyvenv.cfg").write_text("version = 3.9.6")
    assert run(clone, "check").stdout == "played check\n"
    assert run(clone).stderr == ""

    for part in clone.glob(".venv/lib/*/site-packages/tiny*"):
        shutil.rmtree(part) if part.is_dir() else part.unlink()
    (clone / "backend.py").write_text("raise OSError(28, 'No space left on device')")
    ran = run(clone)
    assert ran.returncode == 1
    assert "The disk is full." in ran.stderr
    assert "No space left" in (clone / ".venv/install.log").read_text()


@pytest.mark.parametrize("linked", [False, True])
def test_a_folder_that_is_no_environment_of_ours_is_left_alone(clone, linked):
    script(clone / "mine/notes", "")
    if linked:
        (clone / ".venv").symlink_to("mine")
    else:
        (clone / "mine").rename(clone / ".venv")
    ran = run(clone)
    assert ran.returncode == 1
    assert str(clone / ".venv") in ran.stderr
    assert os.listdir(clone / ".venv") == ["notes"]  # noqa: PTH208


RETRY = "WARNING: Retrying (Retry(total={}, connect=None)) after connection broken by '{}'\n"
NO_MATCH = "ERROR: No matching distribution found for prismatoid>=0.18"


@pytest.mark.parametrize(
    "said, cause",
    [
        (RETRY.format(0, "NewConnectionError") + NO_MATCH, "needs a network"),
        (RETRY.format(0, "SSLError") + NO_MATCH, "secure connection"),
        (RETRY.format(4, "NewConnectionError") + NO_MATCH, "no ready-made prismatoid for"),
        ("  ERROR: Failed building wheel for pygame-ce", "no ready-made pygame-ce for"),
        ("python: No module named ensurepip", "install python3-venv"),
        ("one\nERROR: [Errno 13] Permission denied\nthree", "[Errno 13] Permission denied"),
    ],
)
def test_a_failed_install_is_told_by_its_cause(said, cause):
    assert cause in cause_of(said)
