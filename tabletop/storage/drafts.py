"""What was typed for a board or a deck, and has yet to go into it."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from tabletop.base.paths import home


def draft_of(path: Path) -> Path:
    """It lies in the home folder, so that it is never shared or copied with the file."""
    name = path.relative_to(home()) if path.is_relative_to(home()) else path
    return home() / "drafts" / f"{hashlib.sha256(os.fsencode(name)).hexdigest()[:16]}.json"


def move_draft(old: Path, new: Path) -> None:
    with suppress(OSError):  # Most files have none.
        draft_of(old).replace(draft_of(new))


def delete_draft(path: Path) -> None:
    with suppress(OSError):
        draft_of(path).unlink()
