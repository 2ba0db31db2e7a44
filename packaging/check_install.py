"""Install the game in a new environment outside the checkout, and play it there."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import contents  # Before tabletop, as it puts the checkout on the path.
from tabletop import COMMAND
from trial import TrialError, put_to_trial


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", choices=("wheel", "sdist", "git"), help="git installs the last commit"
    )
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        print(f"Installing from {source}", flush=True)
        try:
            scripts = _install(_requirement(source, folder / "made"), folder / "environment")
            put_to_trial(scripts / COMMAND, scripts / "python")
        except (TrialError, subprocess.CalledProcessError) as error:
            sys.exit(f"The install is faulty: {str(error).strip()}")


def _requirement(source: str, folder: Path) -> str:
    if source == "git":
        return f"git+{contents.ROOT.as_uri()}"
    command = [sys.executable, "-m", "hatchling", "build", "-t", source, "-d", str(folder)]
    subprocess.run(command, cwd=contents.ROOT, check=True, stdout=subprocess.DEVNULL)
    (made,) = folder.iterdir()
    print(f"  {made.name}: {made.stat().st_size / 1e6:.1f} MB", flush=True)
    return str(made)


def _install(requirement: str, environment: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    pip = [str(scripts / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    subprocess.run([*pip, requirement], cwd=environment, check=True)
    return scripts


if __name__ == "__main__":
    main()
