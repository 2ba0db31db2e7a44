"""Collects a board, a deck or a mission with all that it needs, as the files of one folder."""

import math
import posixpath
import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from tabletop.base.errors import BadFileError, printable
from tabletop.base.spelling import folded, shortened
from tabletop.content.picture_bytes import bare_jpeg
from tabletop.content.pictures import (
    LARGEST_PICTURE,
    LONGEST_SIDE,
    Album,
    add_copy,
    copy_for_cards,
    read_header,
    shipped_picture,
    shipped_twin,
)
from tabletop.content.references import Reference, suffix_for
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import AnyFileKind
from tabletop.storage.file_names import safe_file_name, safe_name
from tabletop.storage.packs import manifest
from tabletop.storage.packs.limits import TooMuchError
from tabletop.storage.packs.sources import (
    DISK,
    InMemory,
    Source,
    last_name,
    leads_outside,
    our_file,
)

# A copy keeps whatever is there. What is sent or received has only files that read as what they
# are named for, and no path that leads outside. What is sent has no metadata either.
Purpose = Literal["copy", "send", "receive"]
DEEPEST = 2  # Folders within the folder.
LONGEST_PLACE = 120


class Gathered(NamedTuple):
    main: str
    files: Mapping[str, bytes]  # By relative posix path, `main` among them.
    missing: Sequence[str] = ()  # As its files name them. It may play without them.
    unreadable: Sequence[BadFileError] = ()  # Left out likewise.

    def named(self, stem: str) -> "Gathered":
        suffix = PurePosixPath(self.main).suffix
        others = {name: data for name, data in self.files.items() if name != self.main}
        taken = {folded(name.partition("/")[0]) for name in others}
        names = (f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
        main = next(name for name in names if folded(name) not in taken)
        return self._replace(main=main, files={main: self.files[self.main], **others})


def gather(
    kind: AnyFileKind, path: Path, purpose: Purpose = "copy", source: Source = DISK
) -> Gathered:
    """Only a name that would no longer lead to its file is rewritten. Raises BadFileError."""
    return _Gatherer(kind, path, purpose, source).gathered()


class _Part(NamedTuple):
    """A file that may name others."""

    source: Source
    path: Path
    place: str  # Its name in the folder.
    references: list[Reference]


class _Card:
    picture: str | None = "original"


class _Gatherer:
    def __init__(self, kind: AnyFileKind, path: Path, purpose: Purpose, source: Source) -> None:
        self._kind, self._path, self._purpose, self._source = kind, path, purpose, source
        self._files: dict[str, bytes] = {}
        self._missing: list[str] = []
        self._unreadable: list[BadFileError] = []
        self._places: dict[tuple[Path, str], str | None] = {}  # By each original and its use.
        self._taken: dict[str, str] = {}  # Each place, by its folded name.
        self._spare_folders: dict[str, Iterator[int]] = {}  # Numbers, by a file's folded name.
        self._folders = {manifest.NAME}  # And so no file can have those names.
        self._parts: deque[_Part] = deque()
        self._namesakes: Counter[str] = Counter()  # Of the part that is being followed.

    def gathered(self) -> Gathered:
        kind, path, source = self._kind, self._path, self._source
        data = source.read(path, kind.largest)
        suffix = path.suffix.lower() if path.suffix.lower() in kind.other_suffixes else kind.suffix
        main = safe_name(kind.title_of(path) or path.stem) + suffix
        self._parts.append(_Part(source, path, main, self._references(path, data)))
        self._take(main, data)
        while self._parts:
            self._follow(self._parts.popleft())
        return Gathered(main, self._files, list(dict.fromkeys(self._missing)), self._unreadable)

    def _references(self, path: Path, data: bytes) -> list[Reference]:
        try:
            return self._kind.references(path, data)
        except BadFileError:
            if self._purpose == "copy":
                return []
            raise

    def _follow(self, part: _Part) -> None:
        part.source.charge(names=len(part.references))
        paths = {folded(posixpath.normpath(each.as_path)) for each in part.references}
        self._namesakes = Counter(map(last_name, paths))
        names = {each: self._name_for(each, part) for each in part.references}
        changed = {each: name for each, name in names.items() if name != each.typed}
        if not changed:
            return
        try:
            data = self._kind.with_references(self._files[part.place], changed)
            left = {each.typed for each in self._kind.references(part.path, data)}
        except (BadFileError, LookupError, ValueError) as error:
            raise self._cannot_rewrite(part, next(iter(changed)).typed) from error
        if strays := left - set(names.values()):
            raise self._cannot_rewrite(part, min(strays))
        self._files[part.place] = data

    def _cannot_rewrite(self, part: _Part, typed: str) -> BadFileError:
        cause = tr(
            'it names the file "{name}" in a way that can\'t be moved to another folder',
            name=shortened(printable(typed)),
        )
        return BadFileError(part.path, cause)

    def _name_for(self, reference: Reference, part: _Part) -> str:
        """What the part must say from now on."""
        folder, typed = posixpath.dirname(part.place), reference.typed
        as_typed = posixpath.normpath(posixpath.join(folder, reference.as_path))
        place = None if reference.use == "mention" else self._place_of(reference, part, as_typed)
        if place is None and self._purpose == "copy":
            return typed
        if place is None:
            inside = _is_good_place(as_typed) and _is_direct(typed, as_typed, folder)
            return typed if inside or typed == "." else _last_name(reference)
        if _is_direct(typed, place, folder):
            return typed
        return posixpath.relpath(f"/{place}", f"/{folder}")

    def _place_of(self, reference: Reference, part: _Part, as_typed: str) -> str | None:
        spellings = dict.fromkeys([reference.typed, reference.as_path])
        source, ours = part.source, our_file(reference.as_path)
        suffixes = () if reference.use == "map picture" else reference.suffixes
        found = (source.find(part.path.parent, name, suffixes) for name in spellings)
        path = next(filter(None, found), None)
        # A name with our folder in it is ours, whatever else is called so.
        if path is None and not (ours and "/" in ours[1]):
            path = self._moved(reference, part)
        if path is None and ours:
            source, path = DISK, ours[0]
        if path is None and self._purpose == "receive":
            source = self._made
            path = source.find_moved((), reference.as_path, reference.suffixes)
        if path is None:
            if not shipped_picture(reference.as_path.lower()):
                self._missing.append(as_typed if _is_good_place(as_typed) else reference.as_path)
            return None
        if (key := (path, reference.use)) not in self._places:
            self._places[key] = None
            folders = [posixpath.dirname(as_typed), *([posixpath.dirname(ours[1])] if ours else [])]
            try:
                self._places[key] = self._add(source, path, reference, folders)
            except BadFileError as error:
                if isinstance(error, TooMuchError) or error.path in self._path.parents:
                    raise  # It is a fault of the whole zip or folder.
                self._unreadable.append(error)
        return self._places[key]

    @cached_property
    def _made(self) -> Source:
        files = self._kind.made_parts(self._path, next(iter(self._files.values())))
        made = InMemory(self._path / "made", files)
        pictures = (data for name, data in files.items() if name.endswith(".png"))
        self._source.charge(pixels=sum(math.prod(read_header(data).size) for data in pictures))
        return made

    def _moved(self, reference: Reference, part: _Part) -> Path | None:
        """Of two files with one last name, there is no telling which has come."""
        name = reference.as_path
        if self._purpose != "receive" or part.source is not self._source:
            return None
        if self._namesakes[folded(last_name(name))] > 1 or shipped_picture(name.lower()):
            return None
        near = part.path.parent, self._path.parent
        path = part.source.find_moved(near, name, reference.suffixes)
        return None if path and path.name == part.path.name else path

    def _add(self, source: Source, path: Path, reference: Reference, folders: list[str]) -> str:
        """In the first of those folders that will do. Its name stays, as our pictures go by it."""
        is_picture = reference.use != "part"
        original = source.read(path, LARGEST_PICTURE if is_picture else self._kind.largest)
        name, data = safe_file_name(path.name), original
        references = [] if is_picture else self._references(path, data)
        if is_picture and self._purpose != "copy":
            data = self._picture(source, path, original, reference)
        suffix = PurePosixPath(name).suffix.lower()
        if is_picture and suffix_for(data) != suffix_for(original):
            name = PurePosixPath(name).stem + suffix_for(data)
        elif suffix not in reference.suffixes and self._purpose != "copy":
            name += suffix_for(data) if is_picture else reference.suffixes[0]
        places = self._places_for(safe_file_name(name), folders, is_picture)
        place = next(each for each in places if self._has_room(each, data if is_picture else None))
        self._take(place := self._taken.get(folded(place), place), data)
        if not is_picture:
            self._parts.append(_Part(source, path, place, references))
        return place

    def _picture(self, source: Source, path: Path, data: bytes, reference: Reference) -> bytes:
        if shipped_twin(path, data):
            return data
        album: Album = {}
        try:
            size = read_header(data).size
            source.charge(pixels=size[0] * size[1])
            if self._purpose == "receive":
                return data
            if reference.use == "card picture":
                copy_for_cards([_Card()], {"original": data}, album)
            elif max(size) > LONGEST_SIDE and (bare := bare_jpeg(data)):
                return bare
            else:  # Neither shrunk nor turned, as the squares were placed on it as it is.
                add_copy(data, album, size)
        except ValueError as error:
            raise BadFileError(path, str(error)) from error
        return album.popitem()[1]

    def _places_for(self, name: str, folders: list[str], is_picture: bool) -> Iterator[str]:
        for folder in (*folders, "pictures" if is_picture else ""):
            if _is_good_place(place := posixpath.join(folder, name)):
                yield place
        for number in self._spare_folders.setdefault(folded(name), count(2)):
            yield f"{'pictures' if is_picture else 'parts'}-{number}/{name}"

    def _has_room(self, place: str, picture: bytes | None) -> bool:
        """Two pictures that are the same may share a place."""
        key = folded(place)
        in_a_file = any(str(folder) in self._taken for folder in PurePosixPath(key).parents)
        is_free = key not in self._taken or self._files[self._taken[key]] == picture
        return is_free and not in_a_file and key not in self._folders

    def _take(self, place: str, data: bytes) -> None:
        self._files[place] = data
        self._taken[folded(place)] = place
        self._folders |= {str(folder) for folder in PurePosixPath(folded(place)).parents}


def _is_good_place(place: str) -> bool:
    *folders, name = place.split("/")
    is_short = len(folders) <= DEEPEST and len(place) <= LONGEST_PLACE
    are_safe = all(folder == safe_name(folder) for folder in folders)
    return is_short and are_safe and name == safe_file_name(name)


def _is_direct(typed: str, place: str, folder: str) -> bool:
    """Whether it leads from the folder to that place on every system, by no other folder."""
    path = posixpath.join(folder, typed)
    is_plain = re.fullmatch(r"(\./)?(\.\./)*+(?!.*\.\./)[^\\]*", typed, re.DOTALL)
    return bool(is_plain) and not leads_outside(path) and posixpath.normpath(path) == place


def _last_name(reference: Reference) -> str:
    return safe_file_name(last_name(reference.as_path))
