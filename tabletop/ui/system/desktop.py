"""Hands a folder or a file to the desktop, to open as it sees fit."""

import os
import subprocess
import sys
from pathlib import Path


def show(path: Path) -> None:
    """Raises OSError where there is no desktop to ask."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        # A frozen build points this at its own libraries, which would break the file manager.
        environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        subprocess.Popen([opener, path], env=environment if hasattr(sys, "frozen") else None)
