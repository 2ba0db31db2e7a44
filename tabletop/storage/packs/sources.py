"""Where a file, and those that it names, are looked for."""

import os
import posixpath
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tabletop.base.files import found_from, read_bytes
from tabletop.base.paths import shipped
from tabletop.base.spelling import folded
from tabletop.storage.packs.limits import limit_bytes, limit_files, limit_pixels

_USES_OF_A_FILE = 4  # Several boards may name the same pictures.


class Source(ABC):
    @abstractmethod
    def find(self, folder: Path, name: str, suffixes: Collection[str]) -> Path | None:
        """As `found_from` would."""

    def find_moved(self, near: Iterable[Path], name: str, suffixes: Collection[str]) -> Path | None:
        """By its last name, in one of those folders. Files that are mailed lose their own."""
        found = (self.find(folder, last_name(name), suffixes) for folder in near)
        return next(filter(None, found), None)

    @abstractmethod
    def read(self, path: Path, most: int) -> bytes: ...

    def charge(self, names: int = 0, pixels: int = 0) -> None:
        """For work that its files ask for. Raises TooMuchError if they are a stranger's."""
        return


class _Disk(Source):
    """All of this computer's files."""

    def find(self, folder: Path, name: str, suffixes: Collection[str]) -> Path | None:
        with suppress(OSError, ValueError):
            if (file := found_from(folder, name, suffixes)).is_file():
                return file.parent.resolve() / file.name
        return None

    def read(self, path: Path, most: int) -> bytes:
        return read_bytes(path, most)


DISK = _Disk()


class Contents(Source):
    """The files of one zip or folder. A name is looked up among them, and never on the disk."""

    def __init__(self, root: Path, names: Iterable[str]) -> None:
        self.root = root
        self.names = dict.fromkeys(sorted(names))
        self._bytes_read = self._pixels = self._names_asked = 0
        self._alike: dict[str, list[str]] = {}
        self._by_stem: dict[str, list[str]] = {}
        self._by_last: dict[str, set[str]] = {}  # With the ending, and without.
        for name in self.names:
            self.also_call(name, name)

    def read(self, path: Path, most: int) -> bytes:
        """A picture counts each time, as each board that uses it gets a copy."""
        data = self._read(path, most)
        self._bytes_read += len(data)
        limit_bytes(self.root, self._bytes_read)
        return data

    def charge(self, names: int = 0, pixels: int = 0) -> None:
        self._pixels += pixels
        limit_pixels(self.root, self._pixels)
        self._names_asked += names
        limit_files(self.root, self._names_asked // _USES_OF_A_FILE)

    @abstractmethod
    def _read(self, path: Path, most: int) -> bytes: ...

    def also_call(self, name: str, spelling: str) -> None:
        stem = posixpath.splitext(spelling)[0]
        for index, key in ((self._alike, spelling), (self._by_stem, stem)):
            if name not in (known := index.setdefault(folded(key), [])):
                known.append(name)
            self._by_last.setdefault(folded(last_name(key)), set()).add(name)

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def find(self, folder: Path, name: str, suffixes: Collection[str]) -> Path | None:
        """A name that leads outside is of the sender's computer, so only its end can be here."""
        name, start = name.strip().replace("\\", "/"), self.name_of(folder)
        wanted = [posixpath.normpath(posixpath.join(start, name))]
        if leads_outside(wanted[0]) or ":" in name:
            parts = name.split("/")[-3:]
            ends = ("/".join(parts[skipped:]) for skipped in range(len(parts)))
            wanted = [posixpath.normpath(posixpath.join(start, end)) for end in ends]
        found = next(filter(None, (self._named(each, suffixes) for each in wanted)), None)
        return self.root / found if found else None

    def find_moved(self, near: Iterable[Path], name: str, suffixes: Collection[str]) -> Path | None:
        """Failing those folders, anywhere, if just one fits."""
        if beside := super().find_moved(near, name, suffixes):
            return beside
        alike = self._by_last.get(folded(last_name(name)), ())
        fitting = (each for each in alike if each.lower().endswith(tuple(suffixes) or ""))
        found = list(islice(fitting, 2))
        return self.root / found[0] if len(found) == 1 else None

    def _named(self, name: str, suffixes: Collection[str]) -> str | None:
        if name in self.names:
            return name
        if alike := self._alike.get(folded(name)):
            return alike[0]
        longer = self._by_stem.get(folded(name), [])
        longer = [each for each in longer if each.lower().endswith(tuple(suffixes))]
        return longer[0] if len(longer) == 1 else None


class Folder(Contents):
    """Without its links, which could lead anywhere."""

    def __init__(self, root: Path) -> None:
        names, seen, folders = [], 0, [root]
        while folders:
            with suppress(OSError), os.scandir(folders.pop()) as entries:
                for entry in entries:
                    limit_files(root, seen := seen + 1)
                    if is_clutter(entry.name) or _is_link(entry):
                        continue
                    if entry.is_dir():
                        folders.append(Path(entry))
                    elif entry.is_file():
                        names.append(Path(entry).relative_to(root).as_posix())
        super().__init__(root, names)

    def _read(self, path: Path, most: int) -> bytes:
        return read_bytes(path, most)


class InMemory(Contents):
    def __init__(self, root: Path, files: Mapping[str, bytes]) -> None:
        super().__init__(root, files)
        self._files = files

    def _read(self, path: Path, most: int) -> bytes:
        return self._files[self.name_of(path)]


def _is_link(entry: os.DirEntry[str]) -> bool:
    junction = 0xA0000003  # Windows' link to a folder. OneDrive's files have other tags.
    tag = getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0)
    return entry.is_symlink() or tag == junction


def is_clutter(name: str) -> bool:
    """What systems hide in a folder, or add to a zip."""
    return name.startswith(".") or name == "__MACOSX"


def last_name(name: str) -> str:
    return name.strip().replace("\\", "/").rpartition("/")[2]


def leads_outside(name: str) -> bool:
    """Of the folder that it starts from, on any system."""
    return bool(re.match(r"/|\.\.(/|\Z)", name)) or ":" in name


def our_file(name: str) -> tuple[Path, str] | None:
    """The shipped file that a name ends as, and its place beside a board or a deck.

    A picture's name must have our folder too, as anybody may draw a `dragon.png`.
    """
    parts = name.lower().split("/")
    ends = [("maps", parts[-2:]), ("assets/sprites", parts[-2:]), ("assets", parts[-2:])]
    for root, end in (*ends, ("maps", parts[-1:])):
        short = "/".join(end)
        is_plain = re.fullmatch(r"([a-z-]{1,50}/)?[\w@-]{1,100}\.[a-z]{3,4}", short, re.ASCII)
        if is_plain and (file := shipped(f"{root}/{short}")).is_file():
            return file, short
    return None
