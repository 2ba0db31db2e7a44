"""A drawing that was closed and not used. It is there again when its pad next opens."""

import hashlib
from contextlib import suppress
from pathlib import Path

from PIL import Image

from tabletop.base.errors import BadFileError
from tabletop.base.files import read_bytes, write_whole
from tabletop.base.paths import home
from tabletop.content.imaging.finish import Wanted
from tabletop.content.imaging.sheet import LARGEST, Sheet, sheet_size
from tabletop.content.picture_copy import encoded
from tabletop.content.pictures import LARGEST_PICTURE, read_upright

MOST_KEPT = 12


class Unfinished:
    """Each kind of sheet has its own, and so has each picture that was drawn on."""

    def __init__(self, wanted: Wanted, begin_from: bytes | None) -> None:
        self.wanted, self.begin_from = wanted, begin_from

    @property
    def file(self) -> Path:
        kind = repr((sheet_size(self.wanted), self.wanted.clear)).encode()
        name = hashlib.sha256(kind + (self.begin_from or b"")).hexdigest()[:12]
        return home() / "drawings" / f"{name}.png"

    def sheet(self) -> tuple[Sheet, bool]:
        """And whether it is a kept one. A damaged picture is passed over."""
        with suppress(BadFileError, ValueError):
            return self._sheet_of(read_bytes(self.file, LARGEST_PICTURE)), True
        with suppress(ValueError):
            if self.begin_from:
                return self._sheet_of(self.begin_from), False
        return Sheet(self.wanted), False

    def _sheet_of(self, data: bytes) -> Sheet:
        return Sheet(self.wanted, read_upright(data, lambda size: 2 * max(LARGEST) / max(size)))

    def keep(self, picture: Image.Image) -> str | None:
        """Returns what went wrong."""
        file = self.file
        try:
            write_whole(file, encoded(picture, photo=False))
        except OSError as error:
            return str(BadFileError(file, error))
        with suppress(OSError):
            ours = file.parent.glob(f"{'[0-9a-f]' * len(file.stem)}.png")
            for old in sorted(ours, key=lambda kept: kept.stat().st_mtime)[:-MOST_KEPT]:
                old.unlink()
        return None

    def forget(self) -> None:
        with suppress(OSError):
            self.file.unlink()
