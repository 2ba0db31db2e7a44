"""A picture that was cropped or drawn in the game, on its way into a board's or a deck's folder."""

from pathlib import Path
from typing import NamedTuple

from tabletop.content.picture_bytes import JPEG, Size

FOLDER = "pictures"
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".tif", ".tiff", ".webp")
SUFFIXES_OF_HEIC = (".heic", ".heif")  # The game can't read these, but says what to do with them.


class NewPicture(NamedTuple):
    """A PNG or a JPEG: upright, in sRGB, and with no metadata."""

    data: bytes
    size: Size

    @property
    def name(self) -> str:
        """Its path from the file that uses it. It is by content, so it replaces no other."""
        import hashlib  # Late, as the main menu may wait for this module.

        suffix = "jpg" if self.data.startswith(JPEG) else "png"
        return f"{FOLDER}/{hashlib.sha256(self.data).hexdigest()[:12]}.{suffix}"


def is_picture(path: Path) -> bool:
    """By its name alone, so that a frame may ask."""
    return path.suffix.lower() in (*SUFFIXES, *SUFFIXES_OF_HEIC)
