"""Where the shipped data and the user's own files are."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from tabletop import COMMAND

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel or a frozen build has the data inside the package, and a checkout has it at the top.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def shipped(name: str) -> Path:
    """A file under `assets/` or `maps/`."""
    return _DATA / name


def home() -> Path:
    """The folder for saves, settings and the log. It may not exist yet."""
    if chosen := os.environ.get("KOBOLD_BOMBA_HOME"):
        return Path(chosen).absolute()
    import platformdirs

    folder = platformdirs.user_data_path(COMMAND, appauthor=False)
    # Windows moves what the Microsoft Store's Python writes there, and hides that from it alone.
    # Explorer and the player need the real place, which is known only once the folder exists.
    if "WindowsApps" in sys.base_prefix:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder
