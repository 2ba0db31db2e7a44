"""What an edit makes of a file."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple


class Change(NamedTuple):
    data: bytes  # The file's new bytes.
    files: Mapping[str, bytes] = {}  # New files beside it, by relative path. None is replaced.


# Given the file's path and its bytes as they are on disk. It writes nothing.
Edit = Callable[[Path, bytes], Change]
