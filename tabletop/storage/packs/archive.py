"""Reads a stranger's zip in memory. No name in it ever reaches the disk as it stands."""

import io
import re
import stat
import zipfile
from contextlib import suppress
from pathlib import Path

from tabletop.base.errors import BadFileError, printable
from tabletop.base.files import MEGABYTE, read_bytes
from tabletop.base.spelling import folded, shortened
from tabletop.i18n.translate import mark, tr
from tabletop.storage.file_names import is_device
from tabletop.storage.packs.limits import LARGEST_PACK, MOST_FILES, limit_bytes, limit_files
from tabletop.storage.packs.sources import Contents, is_clutter

_IN_UTF8, _ENCRYPTED = 0x800, 0x41  # Flags of an entry.
_ENTRY = b"PK\x01\x02"
_LONGEST_NAME = 1000
# Windows writes names in its country's code page, and doesn't say which. A name is shown as the
# first has it, and found as any has it.
_CODE_PAGES = "cp852", "cp850", "cp437", "cp866", "cp857", "cp737", "cp775", "cp932", "gbk", "cp949"
_OUTSIDE = mark('"{name}" in it leads outside its folder, so nothing was added')
_BAD_NAME = mark('"{name}" in it is not a safe name for a file, so nothing was added')
_NOT_A_FILE = mark('"{name}" in it is a link and not a file, so nothing was added')
_TWICE = mark('it has two files called "{name}", so nothing was added')


class Archive(Contents):
    def __init__(self, path: Path) -> None:
        self._zip = _opened(path)
        self._entries: dict[str, zipfile.ZipInfo] = {}
        taken: set[str] = set()
        for entry in self._zip.infolist():
            name = _plain(_spellings(entry)[0])
            if words := _what_is_wrong(entry, name):
                raise BadFileError(path, tr(words, name=shortened(printable(name))))
            if name.endswith("/") or not name or any(map(is_clutter, name.split("/"))):
                continue
            if folded(name) in taken:
                raise BadFileError(path, tr(_TWICE, name=shortened(printable(name))))
            taken.add(folded(name))
            self._entries[name] = entry
        super().__init__(path, self._entries)
        for name, entry in self._entries.items():
            for spelling in _spellings(entry)[1:]:
                self.also_call(name, _plain(spelling))

    def _read(self, path: Path, most: int) -> bytes:
        """No more is unpacked than the zip says there is, and then the checksum must hold."""
        entry = self._entries[self.name_of(path)]
        if entry.file_size > most:
            raise BadFileError(path, tr("the file is larger than {size} MB", size=most // MEGABYTE))
        try:
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)
        except Exception as error:  # zipfile raises anything.
            raise _damaged(self.root) from error


def _opened(path: Path) -> zipfile.ZipFile:
    data = read_bytes(path, LARGEST_PACK)
    # Before zipfile lists them, which would take it seconds. A picture may hold those bytes too.
    limit_files(path, data.count(_ENTRY) - MOST_FILES)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception as error:
        raise _damaged(path) from error
    entries = archive.infolist()
    limit_files(path, len(entries))
    limit_bytes(path, sum(entry.file_size for entry in entries))
    if sum(entry.compress_size for entry in entries) > len(data):  # They overlap.
        raise _damaged(path)
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise BadFileError(path, tr("it has a password; unzip it, and drop its folder here"))
    # Python can't limit what the other methods unpack to.
    if any(
        each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in entries
    ):
        raise BadFileError(
            path, tr("it is zipped in a rare way; unzip it, and drop its folder here")
        )
    return archive


def _spellings(entry: zipfile.ZipInfo) -> list[str]:
    """The likeliest first. macOS writes UTF-8 and doesn't say so."""
    name, spellings = entry.filename, []
    if not (entry.flag_bits & _IN_UTF8 or name.isascii()):
        for codec in ("utf-8", *_CODE_PAGES):
            with suppress(UnicodeError, LookupError):
                spellings.append(name.encode("cp437").decode(codec))
    return spellings or [name]


def _plain(name: str) -> str:
    return re.sub(r"(?<![^/])\./|(?<=/)/", "", name.replace("\\", "/"))


def _what_is_wrong(entry: zipfile.ZipInfo, name: str) -> str | None:
    parts = name.split("/")
    if (name.startswith("/") and name != "/") or ".." in parts or re.match(r"[A-Za-z]:", name):
        return _OUTSIDE
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return _NOT_A_FILE
    if ":" in name or len(name) > _LONGEST_NAME or any(map(is_device, parts)):
        return _BAD_NAME
    return None


def _damaged(pack: Path) -> BadFileError:
    return BadFileError(pack, tr("it is damaged or cut off; ask the sender to send it again"))
