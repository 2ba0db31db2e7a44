"""Where a user's photos may be. All here touches the disk, so no frame calls it."""

import os
import string
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabletop.i18n.translate import mark

ONLY_FOLDER = "KOBOLD_BOMBA_PHOTOS"  # If this variable names a folder, no other is shown.
NAMES = {
    "newest": mark("Newest"),
    "pictures": mark("Pictures"),
    "desktop": mark("Desktop"),
    "downloads": mark("Downloads"),
    "home": mark("Home folder"),
}
REMOVABLE, FIXED = 2, 3  # As Windows numbers its kinds of drive.


class Place(NamedTuple):
    kind: str  # One of `NAMES`, or "drive".
    folder: Path


def only_folder() -> Path | None:
    chosen = os.environ.get(ONLY_FOLDER)
    return real(Path(chosen)) if chosen else None


def real(folder: Path) -> Path:
    """With its links followed, so that one that leads round in a circle makes no deeper path."""
    return Path(os.path.realpath(folder))


def places() -> list[Place]:
    """Those that exist, each once."""
    if only := only_folder():
        return [Place("pictures", only)]
    import platformdirs

    home = real(Path.home())
    usual = {
        "pictures": platformdirs.user_pictures_path(),
        "desktop": platformdirs.user_desktop_path(),
        "downloads": platformdirs.user_downloads_path(),
    }
    kinds = {real(folder): kind for kind, folder in usual.items() if real(folder) != home}
    kinds = kinds | {home: "home"} | {real(drive): "drive" for drive in drives()}
    return [Place(kind, folder) for folder, kind in kinds.items() if _is_folder(folder)]


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False


def drives() -> list[Path]:
    """All but the system's own, and those of a network, which may never answer."""
    if sys.platform == "win32":
        import ctypes

        roots = (f"{letter}:\\" for letter in string.ascii_uppercase[2:])
        kind_of, own = ctypes.windll.kernel32.GetDriveTypeW, Path.home().anchor
        return [Path(root) for root in roots if root != own and kind_of(root) in (REMOVABLE, FIXED)]
    user = Path.home().name
    folders = "/Volumes", "/media", f"/media/{user}", f"/run/media/{user}"
    return [drive for folder in folders for drive in mounted_in(Path(folder))]


def mounted_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(filter(os.path.ismount, folder.iterdir()))
    return []
