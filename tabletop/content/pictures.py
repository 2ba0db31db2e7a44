"""How boards and decks name pictures: shipped ones by name, and all others by their content."""

import hashlib
import re
from pathlib import Path

from tabletop.errors import BadFileError
from tabletop.files import MEGABYTE, read_bytes
from tabletop.places import shipped

Album = dict[str, bytes]  # The pictures that the game doesn't ship. A save carries them.

LARGEST_PICTURE = 16 * MEGABYTE
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF")


def shipped_picture(name: str) -> Path | None:
    """The file behind a name such as `bomba/weapon_rifle` or `map/boat`."""
    if not re.fullmatch(r"[a-z-]+/[\w@-]+", name, re.ASCII):
        return None
    folder, stem = name.split("/")
    base = shipped("maps/images" if folder == "map" else f"assets/sprites/{folder}")
    files = (base / f"{stem}{suffix}" for suffix in (".png", ".jpg"))
    return next((file for file in files if file.is_file()), None)


def adopt(file: Path, album: Album) -> str:
    """The name by which the game knows a picture file from now on."""
    name = f"map/{file.stem}"
    if shipped_picture(name) == file.resolve():
        return name
    data = read_bytes(file, LARGEST_PICTURE)
    if not data.startswith(_SIGNATURES):
        raise BadFileError(file, "this is not a PNG, JPEG, GIF, BMP or WebP picture")
    name = f"own/{hashlib.sha256(data).hexdigest()[:20]}"
    album[name] = data
    return name
