"""The small file that makes a zip a pack."""

from pathlib import Path

import msgspec

from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.i18n.translate import tr

SUFFIX = ".kbpack"
NAME = "kbpack.json"
FORMAT = "kobold-bomba-pack"
VERSION = 1
LARGEST_MANIFEST = 1 << 20


class _Heading(msgspec.Struct):
    """What every version has."""

    format: str
    version: int


class Manifest(_Heading):
    game: str
    kind: str  # A role. The file's own content has the last word on both.
    file: str


def read_manifest(pack: Path, data: bytes) -> Manifest:
    try:
        text = data.decode("utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format == FORMAT and heading.version > VERSION:
            raise NewerFileError(pack, tr("a newer version of the game wrote this file"))
        if (heading.format, heading.version) == (FORMAT, VERSION):
            return msgspec.json.decode(text, type=Manifest)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        raise bad_manifest(pack) from error
    raise bad_manifest(pack)


def bad_manifest(pack: Path) -> BadFileError:
    words = tr('its "{name}" is damaged; ask the sender to press Share again', name=NAME)
    return BadFileError(pack, words)
