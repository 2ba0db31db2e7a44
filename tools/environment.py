"""The work of run.py: makes or mends .venv, and starts the game or the tests in it."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = VENV / "install.log"
VENV_PARTS = {"bin", "scripts", "lib", "lib64", "include", "share", ".gitignore"}

# It prints the installed packages, and fails if the Python is too old or has lost its venv.
SURVEY = """
import os, sys, sysconfig
if sys.version_info < {needed} or sys.prefix == sys.base_prefix:
    sys.exit(1)
for name in os.listdir(sysconfig.get_path("purelib")):
    if name.endswith(".dist-info"):
        print(name.partition("-")[0].lower())
"""


class SetUpError(Exception):
    pass


def main(arguments: list[str], needed: tuple[int, int]) -> int:
    try:
        if arguments[:1] == ["test"]:
            prepare(".[test]", VENV / "installed-for-tests", needed)
            chosen = arguments[1:] or ["-m", "not long"]
            return subprocess.call([PYTHON, "-m", "pytest", *chosen], cwd=ROOT)
        prepare(".", VENV / "installed-for-play", needed)
        return subprocess.call([PYTHON, ROOT / "main.py", *arguments])
    except SetUpError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"Can't set up {VENV}: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def prepare(requirement: str, stamp: Path, needed: tuple[int, int]) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    # An editable install holds the clone's place, so a clone that has moved needs a new one.
    wanted = hashlib.sha256(project + os.fsencode(ROOT)).hexdigest()
    packages = _packages(needed)
    if packages is not None and _is_whole(stamp, wanted, packages):
        return
    if packages is None:
        _make_anew()
    print(f"Installing into {VENV} ...", file=sys.stderr)
    # A new .venv has no pip yet, and one made by uv never has.
    pip = None if "pip" in (packages or ()) else _run(PYTHON, "-m", "ensurepip", "--default-pip")
    if not (pip and pip.returncode):
        options = "--quiet", "--disable-pip-version-check", "--prefer-binary"
        pip = _run(PYTHON, "-m", "pip", "install", *options, "--editable", requirement)
    if pip.returncode:
        if packages is None:  # Or trying again with another Python would still use this one.
            shutil.rmtree(VENV, ignore_errors=True)
        raise SetUpError(_failure(pip.stdout))
    # pip compiles the libraries but not the game, whose first start would be slower.
    wheel = tomllib.loads(project.decode())["tool"]["hatch"]["build"]["targets"]["wheel"]
    _run(PYTHON, "-m", "compileall", "-q", *wheel["packages"])
    stamp.write_text(json.dumps([wanted, sorted(_packages(needed) or ())]), encoding="utf-8")


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def _packages(needed: tuple[int, int]) -> set[str] | None:
    """None if there is no .venv that the game could run in."""
    try:
        survey = _run(PYTHON, "-I", "-c", SURVEY.format(needed=needed))
    except OSError:
        return None
    return None if survey.returncode else set(survey.stdout.split())


def _is_whole(stamp: Path, wanted: str, packages: set[str]) -> bool:
    try:
        installed_for, installed = json.loads(stamp.read_bytes())
    except (OSError, ValueError):
        return False
    return installed_for == wanted and packages.issuperset(installed)


def _make_anew() -> None:
    # sys.executable may lie in the folder that is about to go.
    python = getattr(sys, "_base_executable", sys.executable)
    if VENV.is_symlink():
        raise SetUpError(f"{VENV} is a link to no usable environment. Remove it, or mend that.")
    if VENV.exists():
        names = {part.name.lower() for part in VENV.iterdir()}
        ours = {name for name in names if name.startswith("install")} | VENV_PARTS
        if "pyvenv.cfg" not in names and names - ours:
            raise SetUpError(f"{VENV} is not a virtual environment. Move it out of the way.")
        if names - {LOG.name}:
            print(f"{VENV} is broken, or has too old a Python. Making it anew.", file=sys.stderr)
        shutil.rmtree(VENV)
    made = _run(python, "-m", "venv", "--without-pip", VENV)
    if made.returncode:
        raise SetUpError(f"Can't make {VENV}: {made.stdout.strip()}")


def _failure(said: str) -> str:
    message = f"Can't install the game's libraries. {cause_of(said)}"
    try:
        VENV.mkdir(exist_ok=True)
        LOG.write_text(said, encoding="utf-8")
    except OSError:
        return message
    return f"{message}\nAll that pip said is in {LOG}."


def cause_of(said: str) -> str:
    """From the output of a pip that failed. With no network, it also says that nothing matches."""
    if re.search(r"No space left|Errno 28|quota exceeded", said):
        return "The disk is full."
    if "No module named ensurepip" in said:
        return "This Python has no pip. On Debian or Ubuntu, install python3-venv."
    if re.search(r"CERTIFICATE_VERIFY_FAILED|SSLError", said):
        return "pip can't make a secure connection. Check the clock, and any proxy."
    # One retry is no cause, as the next may have worked.
    if re.search(r"Retry\(total=0|Max retries exceeded|ReadTimeoutError: |ProtocolError: ", said):
        return "pip can't reach its package index. The first run needs a network."
    unbuilt = r"(?:No matching distribution found for|Failed building wheel for) ([\w.-]+)"
    if library := re.search(unbuilt, said):
        return (
            f"pip finds no ready-made {library[1]} for this Python on this system. "
            "docs/packaging.md lists the systems that have them all."
        )
    lines = said.strip().splitlines() or ["nothing"]
    errors = [line.strip() for line in lines if line.strip().lower().startswith("error")]
    return f"pip says: {(errors or lines[::-1])[0]}"
