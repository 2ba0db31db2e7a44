"""Where the shipped data and the user's own files are."""

import os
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

    return platformdirs.user_data_path(COMMAND, appauthor=False)
