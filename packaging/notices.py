"""Gathers the licence of everything that went into a build."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from contents import HERE, ROOT

KEPT = HERE / "licences"  # The texts that their own packages leave out.
EXTRA = {
    "hkdf": [KEPT / "hkdf/LICENSE.txt"],
    "pygame-ce": sorted((KEPT / "pygame-ce").iterdir()),
    "prismatoid": [KEPT / "prismatoid/libraries.txt"],
    "pynacl": [KEPT / "pynacl/libsodium.txt"],  # Only its newest wheels bring this.
    "pytmx": [KEPT / "GPL-3.0.txt"],
    "spake2": sorted((KEPT / "spake2").iterdir()),
    "uharfbuzz": [KEPT / "pygame-ce/harfbuzz.txt"],
}
LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
PREFACE = """\
The game includes the following. Each one's licence is in the folder of its name.

pygame-ce, python-bidi, PyTMX, zeroconf, and some of the libraries that pygame-ce and prismatoid
bring, are under the GNU LGPL, and are unchanged.
You may replace them: swap the library files in a folder build, or install other versions and
build the game again from its source with packaging/build.py.
"""


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    texts: tuple[Path, ...]
    address: str = ""


VOICE = Part(
    "storyteller-voice",
    "en_US-john-medium",
    (KEPT / "storyteller-voice.txt",),
    "https://github.com/OHF-Voice/piper1-gpl",
)


def write(sources: Iterable[Path], folder: Path) -> list[str]:
    """Returns whatever no licence was found for."""
    parts, unknown = parts_of(sources)
    folder.mkdir(parents=True)
    for part in parts:
        (folder / part.name).mkdir(exist_ok=True)
        for text in part.texts:
            name = text.name if text.suffix else f"{text.name}.txt"
            if (folder / part.name / name).exists():
                name = f"{text.parent.name}-{name}"
            shutil.copyfile(text, folder / part.name / name)
    lines = (f"{part.name} {part.version}  {part.address}".rstrip() for part in parts)
    (folder / "README.txt").write_text("\n".join([PREFACE, *lines, ""]), encoding="utf-8")
    return unknown + [part.name for part in parts if not part.texts]


def parts_of(sources: Iterable[Path]) -> tuple[list[Part], list[str]]:
    # The program's first code is PyInstaller's bootloader.
    parts = {_python(), VOICE, _distribution(metadata.distribution("pyinstaller"))}
    left = {source.resolve() for source in sources if source.is_file()}
    for part, files in (*_distributions(left), *_conda_packages(left)):
        parts.add(part)
        left -= files
    unknown = []
    for file in sorted(left):
        if not file.is_relative_to(Path(sys.base_prefix).resolve()) or sys.base_prefix == "/usr":
            if file.is_relative_to(ROOT) or file.suffix in (".py", ".zip"):
                continue
            if owner := _debian_package(file):
                parts.add(owner)
            else:
                unknown.append(str(file))
    return sorted(parts, key=lambda part: part.name.lower()), unknown


def _python() -> Part:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = (text for place in places for text in place.glob("LICENSE*.txt"))
    return Part("Python", platform.python_version(), tuple(texts), "https://www.python.org")


def _distributions(sources: set[Path]) -> Iterator[tuple[Part, set[Path]]]:
    for distribution in metadata.distributions():
        base = Path(str(distribution.locate_file(""))).resolve()
        if files := sources & {base / file for file in distribution.files or ()}:
            yield _distribution(distribution), files


def _distribution(distribution: metadata.Distribution) -> Part:
    texts = [
        Path(file.locate())
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and LICENCE.search(file.as_posix())
    ]
    about = distribution.metadata
    links = " ".join(about.get_all("Home-page", []) + about.get_all("Project-URL", []))
    address = re.search(r"https?://\S+", links)
    texts += EXTRA.get(distribution.name.lower(), [])
    return Part(
        distribution.name, distribution.version, tuple(texts), address[0] if address else ""
    )


def _conda_packages(sources: set[Path]) -> Iterator[tuple[Part, set[Path]]]:
    prefix = Path(sys.base_prefix).resolve()
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        files = sources & {prefix / name for name in package["files"]}
        if files and package["name"] != "python":
            unpacked = Path(package.get("extracted_package_dir") or package["link"]["source"])
            texts = (text for text in unpacked.glob("info/licenses/**/*") if text.is_file())
            yield Part(package["name"], package["version"], tuple(texts)), files


def _debian_package(file: Path) -> Part | None:
    if not shutil.which("dpkg-query"):
        return None
    # By its last folder and name, as dpkg may know /usr/lib as /lib.
    query = ["dpkg-query", "--search", f"*/{file.parent.name}/{file.name}"]
    name = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
    text = Path("/usr/share/doc", name, "copyright")
    if not (name and text.is_file()):
        return None
    query = ["dpkg-query", "--show", "--showformat=${Version}\n", name]
    return Part(name, subprocess.check_output(query, text=True).split()[0], (text,))
