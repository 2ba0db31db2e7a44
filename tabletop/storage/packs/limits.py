"""How much a pack, a zip or a dropped folder may hold."""

from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE
from tabletop.i18n.translate import tr

LARGEST_PACK = 100 * MEGABYTE
MOST_UNPACKED = 200 * MEGABYTE
MOST_FILES = 5_000
MOST_MEGAPIXELS = 1_000  # A plain picture is small as a file, however long it takes to decode.
MOST_ITEMS = 50  # Boards, decks and missions.


class TooMuchError(BadFileError):
    """It stops all the work, where another error would cost only one file."""


def limit_files(path: Path, count: int) -> None:
    if count > MOST_FILES:
        raise TooMuchError(path, tr("it has more than {limit} files", limit=f"{MOST_FILES:,}"))


def limit_pixels(path: Path, count: int) -> None:
    if count > MOST_MEGAPIXELS * 1_000_000:
        words = tr("its pictures add up to over {limit} megapixels", limit=MOST_MEGAPIXELS)
        raise TooMuchError(path, words)


def limit_bytes(path: Path, size: int) -> None:
    if size > MOST_UNPACKED:
        cause = tr("its files add up to more than {limit} MB", limit=MOST_UNPACKED // MEGABYTE)
        raise TooMuchError(path, cause)
