"""Finds the boards, decks and missions in what was dropped, proves them, and keeps them."""

import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.base.errors import BadFileError, NewerFileError, printable
from tabletop.base.files import as_text, is_document, read_bytes
from tabletop.base.spelling import folded
from tabletop.content.deck_file import parse_toml
from tabletop.content.pictures import Album
from tabletop.content.references import Reference
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import AnyFileKind, DeckKind, TomlKind
from tabletop.play.game import every_file_kind, likeliest_kind
from tabletop.storage import library
from tabletop.storage.file_names import safe_name
from tabletop.storage.library import Item
from tabletop.storage.packs import manifest
from tabletop.storage.packs.archive import Archive
from tabletop.storage.packs.gather import Gathered, gather
from tabletop.storage.packs.limits import LARGEST_PACK, MOST_ITEMS, TooMuchError
from tabletop.storage.packs.sources import DISK, Contents, Folder, Source, last_name
from tabletop.storage.packs.trial import quoted, try_received

ZIPS = manifest.SUFFIX, ".zip"


class Arrival(NamedTuple):
    """One that has been read as it will be kept."""

    kind: AnyFileKind
    title: str
    gathered: Gathered
    content: Any
    album: Album


class Bundle(NamedTuple):
    arrivals: list[Arrival]  # At least one.
    left_out: list[str]  # Why each of the others can't be played.


def is_bundle(path: Path) -> bool:
    """Whether it is a pack, another zip or a folder, whatever it is called."""
    with suppress(OSError, ValueError):
        if path.is_dir() or path.suffix.lower() in ZIPS:
            return True
        if path.is_file():
            with path.open("rb") as file:
                is_zip = file.read(4) == b"PK\x03\x04"
            return is_zip and not is_document(read_bytes(path, LARGEST_PACK))
    return False


def read_alone(kind: AnyFileKind, path: Path) -> Arrival:
    """A file of this computer's, which may need others anywhere on it."""
    return _arrival(kind, path, DISK)


def _arrival(kind: AnyFileKind, path: Path, source: Source) -> Arrival:
    gathered = gather(kind, path, "receive", source)
    title = kind.title_of(path) or path.stem
    album: Album = {}
    return Arrival(kind, title, gathered, try_received(kind, gathered, path, album), album)


def read_bundle(path: Path) -> Bundle:
    """It keeps nothing. Raises BadFileError if there is nothing in it to play."""
    contents = Folder(path) if path.is_dir() else Archive(path)
    faults: list[BadFileError] = []
    arrivals = []
    for kind, file in _playable_files(contents, faults):
        with _noting(faults, contents):
            arrival = _arrival(kind, file, contents)
            if mistakes := kind.mistakes(arrival.content):
                raise BadFileError(file, _how_to_mend(mistakes[0].words, contents))
            arrivals.append(arrival)
    causes = [f"{fault.path.name}: {fault.cause}" for fault in faults]
    if arrivals:
        return Bundle(arrivals, causes)
    if causes:
        raise (NewerFileError if isinstance(faults[0], NewerFileError) else BadFileError)(
            path, *causes
        )
    inner = [last_name(name) for name in contents.names if name.lower().endswith(ZIPS)]
    if len(inner) > 1:
        words = tr("it holds {names}; take them out, and drop each one here", names=quoted(inner))
        raise BadFileError(path, words)
    if inner:
        words = tr('it holds "{name}"; take that out, and drop it here', name=printable(inner[0]))
        raise BadFileError(path, words)
    raise BadFileError(path, tr("it holds no board (.tmx), deck or mission (.toml)"))


def _how_to_mend(mistake: str, contents: Contents) -> str:
    """Only a file that comes alone is kept with its mistakes."""
    mistake = mistake.removesuffix(".")
    if isinstance(contents, Archive):
        return tr("{mistake}. To mend it, unzip it, and drop that file alone here", mistake=mistake)
    return tr("{mistake}. To mend it, drop that file alone here", mistake=mistake)


@contextmanager
def _noting(faults: list[BadFileError], contents: Contents) -> Iterator[None]:
    """One file's fault costs only that file, and a fault of the whole stops all."""
    try:
        yield
    except BadFileError as error:
        if error.path == contents.root or isinstance(error, TooMuchError):
            raise BadFileError(contents.root, error.cause) from error
        faults.append(error)


def _playable_files(
    contents: Contents, faults: list[BadFileError]
) -> list[tuple[AnyFileKind, Path]]:
    """Not a mission's own deck, nor shipped files that came along in a copy of their folder."""
    found, parts, ours = [], set[Path | None](), set()
    for file in _candidates(contents):
        with _noting(faults, contents):
            kind = next(kind for kind in every_file_kind() if kind.title_of(file))
            data = contents.read(file, kind.largest)
            if isinstance(kind, TomlKind):
                table = parse_toml(file, as_text(file, data))[1]
                kind = likeliest_kind(table)
                if isinstance(kind, DeckKind) and not kind.likeness(table):
                    continue  # Some other program's.
                named = (each for each in kind.references(file, data) if each.use == "part")
                parts |= {_part(contents, file, each) for each in named} - {file}
            found.append((kind, file))
            twin = kind.usual.with_name(safe_name(file.name))
            if twin.is_file() and twin.read_bytes() == data:
                ours.add(file)
    found = [(kind, file) for kind, file in found if file not in parts] or found
    return [(kind, file) for kind, file in found if file not in ours] or found


def _part(contents: Contents, file: Path, named: Reference) -> Path | None:
    found = contents.find(file.parent, named.as_path, named.suffixes)
    return found or contents.find_moved([file.parent], named.as_path, named.suffixes)


def _candidates(contents: Contents) -> list[Path]:
    """The file that a pack names, or all that end as a board or a deck does."""
    root, kinds = contents.root, every_file_kind()
    files = [root / name for name in contents.names]
    files = [file for file in files if any(kind.title_of(file) for kind in kinds)]
    if isinstance(contents, Archive) and manifest.NAME in contents.names:
        data = contents.read(root / manifest.NAME, manifest.LARGEST_MANIFEST)
        main = contents.find(root, manifest.read_manifest(root, data).file, ())
        if main is None or main not in files:
            raise manifest.bad_manifest(root)
        return [main]
    if len(files) > MOST_ITEMS:
        words = tr("it has more than {limit} boards, decks and missions", limit=MOST_ITEMS)
        raise BadFileError(root, words)
    return files


def add(arrivals: list[Arrival]) -> list[Item]:
    """Each in a folder of its own, unless just that is there already. If one fails, none stays."""
    items: list[Item] = []
    with ExitStack() as undo:
        for arrival in arrivals:
            if not (item := _already_kept(arrival, items)):
                item = library.keep(arrival.kind, arrival.gathered, arrival.title)
                undo.callback(shutil.rmtree, item.path.parent, ignore_errors=True)
            items.append(item)
        undo.pop_all()
    return items


def _already_kept(arrival: Arrival, claimed: Collection[Item]) -> Item | None:
    """It is by the same name, but for a number. Her own pack has smaller photos than she has."""
    kind, wanted = arrival.kind, arrival.gathered.named("main").files
    for item in library.items(kind):
        title = kind.title_of(item.path) or ""
        if item.shipped_as or item in claimed or _unnumbered(title) != _unnumbered(arrival.title):
            continue
        for purpose in ("receive", "send"):
            with suppress(BadFileError):
                if gather(kind, item.path, purpose).named("main").files == wanted:
                    return item
    return None


def _unnumbered(title: str) -> str:
    return re.sub(r"( \d+| ?\(\d+\))+\Z", "", folded(safe_name(title)))
