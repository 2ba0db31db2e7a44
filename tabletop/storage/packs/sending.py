"""Writes a pack."""

import io
import re
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

import msgspec

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, write_whole
from tabletop.base.paths import home
from tabletop.content.deck_file import PICTURE_SUFFIXES
from tabletop.content.references import codec_of
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import AnyFileKind
from tabletop.play.game import read_file
from tabletop.storage.file_names import safe_name
from tabletop.storage.library import Item
from tabletop.storage.packs import manifest
from tabletop.storage.packs.gather import gather
from tabletop.storage.packs.limits import LARGEST_PACK, limit_bytes, limit_files
from tabletop.storage.packs.trial import try_out


def pack_of(kind: AnyFileKind, path: Path, name: str | None = None) -> bytes:
    """The same files give the same bytes. One that could not be played is refused."""
    if mistakes := kind.mistakes(read_file(kind, path, {})):
        raise BadFileError(path, mistakes[0].words)
    gathered = gather(kind, path, "send")
    gathered = gathered.named(safe_name(name)) if name else gathered
    files = {place: _without_home(place, data) for place, data in gathered.files.items()}
    try_out(kind, gathered._replace(files=files), path, {})
    about = manifest.Manifest(
        manifest.FORMAT, manifest.VERSION, kind.game, kind.role, gathered.main
    )
    files = {manifest.NAME: msgspec.json.format(msgspec.json.encode(about)), **files}
    limit_files(path, len(files))
    limit_bytes(path, sum(map(len, files.values())))
    if len(data := _zipped(files)) > LARGEST_PACK:
        cause = tr("its files add up to more than {limit} MB", limit=LARGEST_PACK // MEGABYTE)
        raise BadFileError(path, cause)
    return data


def _without_home(place: str, data: bytes) -> bytes:
    """A comment may hold a path too, and with it the name of the user."""
    with suppress(RuntimeError, UnicodeError):
        if len(parts := Path.home().parts) > 1 and not _is_picture(place):
            steps = r"[\\/]+".join(re.escape(part.strip("\\/")) for part in parts)
            text = data.decode(codec := codec_of(data), "surrogateescape")
            text = re.sub(rf"(?i)(?<![\w.\\/-]){steps}(?=[\\/])", "~", text)
            return text.encode(codec, "surrogateescape")
    return data


def _is_picture(place: str) -> bool:
    return PurePosixPath(place).suffix.lower() in PICTURE_SUFFIXES


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, owners or permissions of this computer's."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def write_pack(data: bytes, out: Path) -> None:
    try:
        write_whole(out, data)
    except OSError as error:
        raise BadFileError(out, error) from error


def share(item: Item, folders: list[Path]) -> Path:
    """In the first of those folders that takes it, or else in the home folder. None is replaced."""
    data = pack_of(item.kind, item.path, item.title if item.shipped_as else None)
    for folder in folders:
        with suppress(BadFileError):
            return _write_new(data, folder, safe_name(item.title))
    return _write_new(data, home() / "packs", safe_name(item.title))


def _write_new(data: bytes, folder: Path, name: str) -> Path:
    """Sharing again what has not changed gives the same file."""
    for number in count(1):
        out = folder / f"{name}{f' {number}' if number > 1 else ''}{manifest.SUFFIX}"
        try:
            if out.is_file() and out.stat().st_size == len(data) and out.read_bytes() == data:
                break
            if not (out.exists() or out.is_symlink()):
                write_pack(data, out)
                break
        except OSError as error:
            raise BadFileError(out, error) from error
    return out
