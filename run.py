"""Play from a fresh clone: `python run.py [ARGUMENTS]`. Run the tests: `python run.py test`.

The first run installs what the game needs into .venv, and nowhere else.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirement: str, stamp: Path) -> None:
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {VENV} ...", file=sys.stderr)
    # Also run on a .venv that is there: one made by uv has no pip.
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit("Can't make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", requirement], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Can't install the game's libraries. The first run needs a network.")
    # pip compiles the libraries but not the game, whose first start would be slower.
    subprocess.call([PYTHON, "-m", "compileall", "-q", "bomba", "kingkobold", "tabletop"], cwd=ROOT)
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install(".[test]", VENV / "installed-for-tests")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    install(".", VENV / "installed-for-play")
    return subprocess.call([PYTHON, ROOT / "main.py", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
