"""Check what pyproject.toml asks for, beyond the newest versions on this system."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from contents import OLDEST_MACOS, ROOT

WORKFLOW = ROOT / ".github/workflows/release.yml"
# In uv's words. A container goes by its Debian release, which settles its glibc.
PLATFORMS = {
    "windows-2025": "x86_64-pc-windows-msvc",
    "macos-15": "aarch64-apple-darwin",
    "macos-15-intel": "x86_64-apple-darwin",
    "bullseye": "x86_64-manylinux_2_31",
    "bookworm": "x86_64-manylinux_2_36",
}
UV = sys.executable, "-m", "uv", "--quiet"


class Target(NamedTuple):
    name: str
    platform: str
    python: str
    options: list[str]  # Which libraries must come as wheels.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    checks = parser.add_subparsers(dest="check", required=True)
    checks.add_parser("release", help="each system of the release workflow has every wheel")
    checks.add_parser("oldest", help="run pytest, with any further arguments, on the lower bounds")
    options, arguments = parser.parse_known_args()
    try:
        sys.exit(check_release() if options.check == "release" else check_oldest(arguments))
    except ValueError as error:
        sys.exit(str(error))


def targets(workflow: str) -> Iterator[Target]:
    import yaml  # Not among the tests' libraries.

    job = yaml.safe_load(workflow)["jobs"]["build"]
    (set_up,) = (step for step in job["steps"] if "setup-python" in step.get("uses", ""))
    (install,) = (step["run"] for step in job["steps"] if "pip install" in step.get("run", ""))
    options = ["=".join(pair) for pair in re.findall(r"(--\w+-binary) '?([\w:,-]+)", install)]
    for row in job["strategy"]["matrix"]["include"]:
        python, system = set_up["with"]["python-version"], row["os"]
        if "container" in row:
            python, _, system = row["container"].removeprefix("python:").partition("-")
        if system not in PLATFORMS:
            raise ValueError(f"Add {system} to PLATFORMS in {Path(__file__).name}.")
        yield Target(row["name"], PLATFORMS[system], python, options)


def check_release() -> int:
    failed = False
    for target in targets(WORKFLOW.read_text(encoding="utf-8")):
        command = [*UV, "pip", "compile", *target.options, "pyproject.toml", "-"]
        command += [f"--python-platform={target.platform}", f"--python-version={target.python}"]
        resolved = subprocess.run(
            command,
            input=b"pyinstaller",
            cwd=ROOT,
            env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
            stdout=subprocess.DEVNULL,
        )
        verdict = "can't be installed" if resolved.returncode else "has every wheel"
        print(f"{target.name} ({target.platform}) {verdict}", flush=True)
        failed |= bool(resolved.returncode)
    return int(failed)


def lower_bounds(pyproject: str) -> Iterator[str]:
    """What the game and its tests need, each pinned to the oldest version that is allowed."""
    project = tomllib.loads(pyproject)["project"]
    for requirement in project["dependencies"] + project["optional-dependencies"]["test"]:
        versions, semicolon, marker = requirement.partition(";")
        if not (bound := re.match(r"([^<>=!~]+).*?[>=~]=\s*([\w.]+)", versions)):
            raise ValueError(f"pyproject.toml gives no lower bound for {requirement}.")
        yield f"{bound[1].strip()}=={bound[2]}{semicolon}{marker}"


def check_oldest(arguments: list[str]) -> int:
    pins = list(lower_bounds((ROOT / "pyproject.toml").read_text(encoding="utf-8")))
    print("Testing with", ", ".join(pin.partition(";")[0] for pin in pins), flush=True)
    with tempfile.TemporaryDirectory() as folder:
        python = str(Path(folder, "Scripts" if os.name == "nt" else "bin", "python"))
        install = [*UV, "pip", "install", "--compile-bytecode", f"--python={folder}"]
        return (
            subprocess.call([*UV, "venv", f"--python={sys.executable}", folder])
            or subprocess.call([*install, *pins, f"--editable={ROOT}"])
            or subprocess.call([python, "-m", "pytest", *arguments], cwd=ROOT)
        )


if __name__ == "__main__":
    main()
