"""Freeze the game for this system, play the result, and pack it for sending."""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import contents  # Before tabletop, as it puts the checkout on the path.
import notices
from note import note
from tabletop import COMMAND, __version__
from trial import TrialError, put_to_trial

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
LARGEST_ARCHIVE = 50_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--onefile", action="store_true", help="make the program a single file")
    parser.add_argument(
        "--dist", type=Path, default=contents.ROOT / "dist", metavar="FOLDER", help="default: dist"
    )
    options = parser.parse_args()
    if not all(map(find_spec, ("PyInstaller", "PIL", "pygame"))):
        sys.exit("Install the build's tools first: pip install '.[dev]'")
    dist = options.dist.resolve()
    kind = "-onefile" if options.onefile else ""
    folder = dist / f"{COMMAND}{kind}"
    suffix = "tar.xz" if SYSTEM == "linux" else "zip"
    archive = dist / f"{COMMAND}-{__version__}-{SYSTEM}-{_machine()}{kind}.{suffix}"
    archive.unlink(missing_ok=True)  # A failed build leaves nothing to send by mistake.
    if folder.exists():
        shutil.rmtree(folder)

    print("Freezing", flush=True)
    program, sources = freeze(folder, options.onefile)
    glibc = oldest_glibc(sources) if SYSTEM == "linux" else None
    (folder / "README.txt").write_text(note(SYSTEM, glibc), encoding="utf-8")
    if SYSTEM == "linux":  # There a program holds no icon, but a launcher can point to this.
        shutil.copyfile(contents.ICON, folder / f"{COMMAND}.png")
    for unknown in notices.write(sources, folder / "licences"):
        print(f"Warning: found no licence for {unknown}. Add it before sending.", file=sys.stderr)

    print("Playing", flush=True)
    try:
        put_to_trial(program)
    except TrialError as error:
        sys.exit(f"The build is faulty: {str(error).strip()}")

    _pack(folder, archive)
    size = archive.stat().st_size
    print(f"{archive}: {size / 1e6:.1f} MB" + (f", for glibc {glibc} or later" if glibc else ""))
    if size >= LARGEST_ARCHIVE:
        sys.exit(f"The archive must be under {LARGEST_ARCHIVE / 1e6:.0f} MB.")


def freeze(
    folder: Path, onefile: bool = False, script: Path | None = None
) -> tuple[Path, list[Path]]:
    """Makes the folder. Returns the program in it, and the files that it was made from."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="freezing-", dir=folder.parent) as temporary:
        made = Path(temporary, "made")
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", f"--distpath={made}"]
        command += [f"--workpath={temporary}", str(contents.HERE / "frozen.spec"), "--"]
        command += ["--onefile"] if onefile else []
        command += [f"--script={script}"] if script else []
        if subprocess.call(command, env={**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}):
            sys.exit("PyInstaller failed.")
        name = f"{COMMAND}.exe" if SYSTEM == "windows" else COMMAND
        program = folder / name
        if SYSTEM == "macos" and not onefile:
            name = f"{COMMAND}.app"
            program = folder / name / "Contents/MacOS" / COMMAND
        if onefile or SYSTEM == "macos":
            folder.mkdir()
            (made / name).rename(folder / name)
        else:
            (made / COMMAND).rename(folder)
        sources = json.loads((made / "sources.json").read_bytes())
    return program, [Path(source) for source in sources]


def oldest_glibc(sources: Iterable[Path]) -> str:
    """The newest version that any bundled library asks for."""
    libraries = [file for file in sources if ".so" in file.suffixes and file.is_file()]
    headers = subprocess.run(["objdump", "-p", *libraries], capture_output=True, text=True).stdout
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)), default=0)}"


def _machine() -> str:
    """The interpreter's, which on Windows need not be the computer's."""
    if SYSTEM == "windows":
        return sysconfig.get_platform().removeprefix("win-").replace("amd64", "x86_64")
    return platform.machine()


def _pack(folder: Path, archive: Path) -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    if SYSTEM == "linux":
        with tarfile.open(archive, "w:xz") as tar:  # 6 MB smaller than with gzip.
            tar.add(folder, folder.name, filter=anonymous)
    elif SYSTEM == "macos":  # Python's zip would lose the links that the app's signature covers.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)


if __name__ == "__main__":
    main()
