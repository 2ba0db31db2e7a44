"""Reading and writing files so that a bad one is named and a good one is never lost."""

import codecs
import os
import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

from tabletop.base.errors import BadFileError
from tabletop.base.spelling import at_line, did_you_mean, folded, nearest
from tabletop.i18n.library_errors import system_words
from tabletop.i18n.translate import tr

MEGABYTE = 1 << 20
T = TypeVar("T")


_noted: ContextVar[list[Path] | None] = ContextVar("noted", default=None)


@contextmanager
def noting_reads() -> Iterator[list[Path]]:
    """Gives every file that is asked for meanwhile, whether it is there or not."""
    files: list[Path] = []
    token = _noted.set(files)
    try:
        yield files
    finally:
        _noted.reset(token)


def found_from(folder: Path, name: str, suffixes: Collection[str] = ()) -> Path:
    """With either slash, in any letter case, and with accents as Macs store them.

    Windows hides a file's ending, so the name may lack one of `suffixes`, if only one file fits.
    """
    with suppress(OSError, ValueError):
        if not (folder / name).exists():
            file = folder
            for part in Path(name.strip().replace("\\", "/")).parts:
                file = _entry(file, part, suffixes)
            return file
    return folder / name


def _entry(folder: Path, name: str, suffixes: Collection[str]) -> Path:
    if (folder / name).exists():
        return folder / name
    entries, wanted = _entries(folder), folded(name)
    same = [entry for entry in entries if folded(entry.name) == wanted]
    longer = [e for e in entries if folded(e.stem) == wanted and e.suffix.lower() in suffixes]
    return same[0] if same else longer[0] if len(longer) == 1 else folder / name


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def near_name(missing: Path) -> str | None:
    """Of a file in the same folder: one with another ending, or else one that is spelt alike."""
    files = [file for file in _entries(missing.parent) if file != missing and not file.is_dir()]
    stems = {folded(missing.stem), folded(missing.name)}
    # A board or a deck is often named as its picture is, and is never the picture that was meant.
    files = [f for f in files if _is_text(f) == _is_text(missing)]
    if same := [file.name for file in files if folded(file.stem) in stems]:
        return nearest(missing.name, same, 0)
    by_stem = {file.stem: file.name for file in files}
    return by_stem.get(nearest(missing.stem, by_stem, 0.75) or "")


def _is_text(file: Path) -> bool:
    return file.suffix.lower() in (".toml", ".txt", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj")


def read_bytes(path: Path, most: int) -> bytes:
    if (files := _noted.get()) is not None:
        files.append(path)
    try:
        if path.exists() and not path.is_file():
            raise BadFileError(path, tr("this is not an ordinary file"))
        if path.stat().st_size > most:
            raise BadFileError(path, tr("the file is larger than {size} MB", size=most // MEGABYTE))
        return path.read_bytes()
    except FileNotFoundError as error:
        if files is not None:
            files.append(path.parent)  # The file may yet come, under a name that is near enough.
        raise BadFileError(path, system_words(error) + did_you_mean(near_name(path))) from error
    except OSError as error:
        raise BadFileError(path, error) from error


def is_document(data: bytes) -> bool:
    """Whether a word processor wrote it: as RTF, Word, OpenDocument, Pages or PDF."""
    parts = b"word/document.xml", b"opendocument.text", b"Index/Document.iwa"
    zipped = data.startswith(b"PK") and any(part in data for part in parts)
    return zipped or data.startswith((b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF"))


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8-sig"


def read_text(path: Path, most: int) -> str:
    return as_text(path, read_bytes(path, most))


def as_text(path: Path, data: bytes, errors: str = "strict") -> str:
    if is_document(data):
        cause = tr(
            "this is a word processor's document; save it as plain text (in TextEdit, choose "
            "Format, then Make Plain Text)"
        )
        raise BadFileError(path, cause)
    encoding = _encoding_of(data)
    try:
        return data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        # Nothing tells one code page from another, and a wrong guess would garble the titles.
        line = data.decode(encoding, "replace").partition("\ufffd")[0].count("\n") + 1
        raise BadFileError(path, at_line(line, not_utf8())) from error


def not_utf8() -> str:
    return tr(
        "this is not UTF-8 text, but perhaps a Windows code page; save it as UTF-8 (in Notepad, "
        "choose Save as, then Encoding)"
    )


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a crash leaves the old one or the new."""
    write_approved(path, data, lambda draft: None)


def write_approved(path: Path, data: bytes, approve: Callable[[Path], T]) -> T:
    """As `write_whole`, unless `approve` raises. It is shown the new file, beside the old."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        verdict = approve(draft)
        when_allowed(lambda: draft.replace(path), tries=20, pause=0.05)
        return verdict
    finally:
        draft.unlink(missing_ok=True)


def when_allowed(move: Callable[[], object], tries: int, pause: float) -> None:
    """Windows refuses to move a file that is open, as in a virus scanner, so it is asked again."""
    for _ in range(tries if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            move()
            return
        time.sleep(pause)
    move()


def free_name(path: Path, label: str) -> Path:
    """The first of `game.old1.kbsave`, `game.old2.kbsave` and so on that is not taken."""
    names = (path.with_name(f"{path.stem}.{label}{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path:
    """Give a file that is in the way a free name, and return that."""
    return path.rename(free_name(path, "old"))


def lock(file: BinaryIO, wait: bool = True) -> bool:
    """Keep another copy of the game out until the file is closed, where the disk allows it.

    Returns False if another has it.
    """
    try:
        if sys.platform == "win32":
            import msvcrt

            # Windows bars readers from locked bytes, so lock one that no file of ours reaches.
            file.seek(512 * MEGABYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except OSError as error:
        return not isinstance(error, BlockingIOError | PermissionError)
    finally:
        file.seek(0)
    return True
