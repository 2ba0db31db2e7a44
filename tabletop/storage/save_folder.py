"""The user's saves as a collection. It reads little of each, as the main menu waits for it."""

import os
import time
import zlib
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.base.files import free_name, write_whole
from tabletop.base.paths import home
from tabletop.i18n.translate import tr

SUFFIX = ".kbsave"
CUP_SUFFIX = ".kbcup"
LINK = ".link"  # A file that holds the path of a save that is kept elsewhere.
_TAIL = 4096
_SLACK_SECONDS = 5  # Some disks round a file's time up.
_AGES = 1e11


class SaveEntry(NamedTuple):
    changed: float
    file: str
    link: str | None = None
    played: float = 0  # For putting saves in order: see `last_played`.

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def is_cup(self) -> bool:
        return self.file.endswith(CUP_SUFFIX)


def saves_folder() -> Path:
    return home() / "saves"


def results_folder() -> Path:
    return home() / "results"


def last_played(stat: os.stat_result) -> float:
    """A file that is dated in the future, by another computer's clock, counts as the oldest."""
    # A disk on the network has its own clock. On Windows, `st_ctime` doesn't tell it.
    now = time.time() if os.name == "nt" else max(time.time(), stat.st_ctime)
    return stat.st_mtime - _AGES * (stat.st_mtime > now + _SLACK_SECONDS)


def _entry(file: str, stat: os.stat_result, link: str | None = None) -> SaveEntry:
    return SaveEntry(stat.st_mtime, file, link, last_played(stat))


def entries(but: Container[str] = ()) -> list[SaveEntry]:
    """The last played first, without the saves that have those names."""
    found = []
    with suppress(OSError), os.scandir(saves_folder()) as folder:
        for item in (item for item in folder if item.name not in but):
            with suppress(OSError, ValueError):  # It has just gone, or is on a disk that has.
                if item.name.endswith((SUFFIX, CUP_SUFFIX)) and item.is_file():
                    found.append(_entry(item.path, item.stat()))
                elif item.name.endswith(LINK) and item.is_file() and item.stat().st_size < _TAIL:
                    target = Path(os.fsdecode(Path(item).read_bytes()))
                    if target.is_file():
                        found.append(_entry(str(target), target.stat(), item.path))
    return sorted(found, key=lambda entry: (entry.played, entry.file), reverse=True)


def copies_of(stem: str) -> list[SaveEntry]:
    """One game's save, and those in which a second program went on. The last played first."""
    found = []
    with suppress(OSError), os.scandir(saves_folder()) as folder:
        for item in (item for item in folder if item.name.partition(".")[0] == stem):
            with suppress(OSError):
                if item.name.endswith(SUFFIX):
                    found.append(_entry(item.path, item.stat()))
    return sorted(found, key=lambda entry: (entry.played, entry.file), reverse=True)


def unfinished_cup_of(save: SaveEntry) -> SaveEntry | None:
    """It stands for the race in the menus. A race's save is named as its cup, and one digit."""
    path = saves_folder() / f"{save.path.name.partition('.')[0][:-1]}{CUP_SUFFIX}"
    with suppress(OSError):
        if not save.is_cup and path.is_file() and progress_of(path) == "playing":
            return _entry(str(path), path.stat())
    return None


def date_before(playing: Path) -> None:
    """Date back the saves of the future, or they would pass this one when their day came."""
    with suppress(OSError):
        now = time.time()
        latest = min(now, playing.stat().st_mtime)
        ahead = (e for e in entries() if e.changed > now + _SLACK_SECONDS and e.path != playing)
        for earlier, entry in enumerate(ahead, 1):
            with suppress(OSError):
                os.utime(entry.file, (now, latest - earlier * _SLACK_SECONDS))


def progress_of(path: Path) -> Literal["playing", "over", "broken"]:
    """Told from the file's end alone. "broken" is one without even a whole first line."""
    try:
        with path.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - _TAIL))
            tail = file.read()
            if b"\n" not in tail and not tail.endswith(b"}"):
                file.seek(0)
                if not any(b"\n" in block for block in iter(lambda: file.read(1 << 20), b"")):
                    return "broken"
    except OSError:
        return "playing"  # Opening it will say what is wrong.
    return "over" if tail[-40:].replace(b" ", b"").rstrip().endswith(b'"over":true}') else "playing"


def without_a_result() -> list[SaveEntry]:
    """A save that has one is finished, and needn't be looked at."""
    finished: set[str] = set()
    with suppress(OSError), os.scandir(results_folder()) as results:
        finished = {result.name.removesuffix(".json") + SUFFIX for result in results}
    return entries(but=finished)


def latest_unfinished(tell: Callable[[str], None]) -> SaveEntry | None:
    """What Continue opens. Broken saves that are met on the way are put aside, and told of."""
    for entry in without_a_result():
        state = progress_of(entry.path)
        if state == "playing":
            return unfinished_cup_of(entry) or entry
        if state == "broken":
            tell(put_aside(entry, BadFileError(entry.path, tr("the save is empty or cut off"))))
    return None


def is_damage(error: BadFileError) -> bool:
    """Neither a newer release's file is damaged, nor one that the disk won't give just now."""
    return not isinstance(error, NewerFileError) and not isinstance(error.__cause__, OSError)


def put_aside(entry: SaveEntry, error: BadFileError) -> str:
    """Take a damaged save off the list, and return what to tell the player."""
    try:
        return tr(
            "{error}. It is kept in {folder}.", error=error, folder=remove(entry, "damaged").parent
        )
    except OSError:
        return str(error)


def remove(entry: SaveEntry, folder: str = "removed") -> Path:
    """Nothing is deleted: the file moves to a folder of its own. Returns where it now is."""
    if entry.link:
        Path(entry.link).unlink(missing_ok=True)
        return entry.path
    kept = saves_folder() / folder / entry.path.name
    kept.parent.mkdir(exist_ok=True)
    return entry.path.rename(free_name(kept, "old") if kept.exists() else kept)


def link_into_folder(path: Path) -> None:
    """Let the menu offer a save that is kept elsewhere."""
    with suppress(OSError):
        if path.suffix != SUFFIX or path.parent.resolve() != saves_folder().resolve():
            name = os.fsencode(path.resolve())
            write_whole(saves_folder() / f"{zlib.crc32(name):08x}{LINK}", name)


def import_save(stem: str, text: bytes) -> Path:
    """Copy a friend's save into the folder, unless just that is there already."""
    path = saves_folder() / f"{stem}{SUFFIX}"
    try:
        if not (path.exists() and path.read_bytes() == text):
            path = free_name(path, "copy") if path.exists() else path
            write_whole(path, text)
    except OSError as error:
        raise BadFileError(path, error) from error
    return path
