"""How much a pack, a zip or a dropped folder may hold."""

from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE
from tabletop.content import pictures
from tabletop.i18n.translate import tr

LARGEST_PACK = 100 * MEGABYTE
MOST_UNPACKED = 200 * MEGABYTE
MOST_FILES = 5_000
MOST_ITEMS = 50  # Boards, decks and missions.


class TooMuchError(BadFileError):
    """It stops all the work, where another error would cost only one file."""


def limit_files(path: Path, count: int) -> None:
    if count > MOST_FILES:
        raise TooMuchError(path, tr("it has more than {limit} files", limit=f"{MOST_FILES:,}"))


def limit_pixels(path: Path, count: int) -> None:
    try:
        pictures.limit_pixels(count)
    except ValueError as error:
        raise TooMuchError(path, str(error)) from error


def limit_bytes(path: Path, size: int) -> None:
    if size > MOST_UNPACKED:
        cause = tr("its files add up to more than {limit} MB", limit=MOST_UNPACKED // MEGABYTE)
        raise TooMuchError(path, cause)
