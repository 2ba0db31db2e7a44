"""The folders and pictures in a folder, or the newest pictures of the usual places."""

import heapq
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from tabletop.content.new_picture import SUFFIXES, SUFFIXES_OF_HEIC
from tabletop.i18n.library_errors import system_words
from tabletop.screens.workshop.pictures.places import Place, only_folder, places, real

MOST_SHOWN = 3000  # Of a folder's pictures, and of its folders. No one turns more pages.
MOST_SEARCHED = 300  # Folders, for the newest pictures.
DEPTHS = {"pictures": 3, "desktop": 0, "downloads": 0}  # The last two hold programs' folders too.
_NOT_FOR_PEOPLE = ".photoslibrary", ".app"  # A Mac shows these as files.
_HIDDEN_ON_WINDOWS = 2

Wanted = Callable[[], bool]  # A long listing stops once it is not.


class Listing(NamedTuple):
    places: list[Place]
    folder: Path | None  # None for the newest.
    above: Path | None
    folders: list[Path]
    pictures: list[Path]  # The newest first.
    trouble: str = ""


def listing(folder: Path | None, wanted: Wanted) -> Listing:
    known, only = places(), only_folder()
    if folder is None:
        return Listing(known, None, None, [], _newest(_in_usual_places(known, wanted)))
    folder = real(folder)
    if only and not folder.is_relative_to(only):
        folder = only
    above = None if folder in (only, folder.parent) else folder.parent
    inside: list[os.DirEntry[str]] = []
    try:
        pictures = _newest(_pictures_in(folder, inside, wanted))
    except OSError as error:
        return Listing(known, folder, above, [], [], system_words(error))
    first = heapq.nsmallest(MOST_SHOWN, inside, key=lambda entry: entry.name.casefold())
    return Listing(known, folder, above, [Path(entry) for entry in first], pictures)


def _newest(pictures: Iterable[tuple[float, str]]) -> list[Path]:
    return [Path(path) for _, path in heapq.nlargest(MOST_SHOWN, pictures)]


def _in_usual_places(known: list[Place], wanted: Wanted) -> Iterator[tuple[float, str]]:
    waiting = deque((place.folder, DEPTHS[place.kind]) for place in known if place.kind in DEPTHS)
    seen = {folder for folder, _ in waiting}
    while waiting:
        folder, depth = waiting.popleft()
        inside: list[os.DirEntry[str]] = []
        with suppress(OSError):
            yield from _pictures_in(folder, inside, wanted)
        # Folders are often named by their dates, so the last names are searched first.
        room = MOST_SEARCHED - len(seen) if depth else 0
        for entry in heapq.nlargest(room, inside, key=lambda entry: entry.name):
            if not entry.is_symlink() and Path(entry) not in seen:
                seen.add(Path(entry))
                waiting.append((Path(entry), depth - 1))


def _pictures_in(
    folder: Path, folders: list[os.DirEntry[str]], wanted: Wanted
) -> Iterator[tuple[float, str]]:
    """Each with its time. The folders that it meets are added to `folders`."""
    with os.scandir(folder) as entries:
        for entry in takewhile(lambda _: wanted(), entries):
            name = entry.name.lower()
            with suppress(OSError):  # Such as a link that leads to itself.
                if name.startswith(".") or name.endswith(_NOT_FOR_PEOPLE):
                    continue
                if entry.is_dir():
                    if not getattr(entry.stat(), "st_file_attributes", 0) & _HIDDEN_ON_WINDOWS:
                        folders.append(entry)
                elif name.endswith(SUFFIXES + SUFFIXES_OF_HEIC) and entry.is_file():
                    yield entry.stat().st_mtime, entry.path
