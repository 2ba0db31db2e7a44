"""The computers that this one has played with. A friend's next game needs no code."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from tabletop.net import private_files
from tabletop.net.messages import Name, PublicKey, shown_name
from tabletop.play.seats import is_figure_name

VERSION = 1


class Friend(msgspec.Struct):
    key: PublicKey
    name: Name = ""  # Of whoever last played there.
    version: int = VERSION


def _path(key: str) -> Path:
    return private_files.folder() / f"{key}.friend"


def all_friends() -> list[tuple[float, Friend]]:
    """Each with when you last sat down together, the latest first."""
    found = private_files.read_all("*.friend", Friend)
    return [
        (played, Friend(friend.key, shown_name(friend.name)))
        for played, path, friend in found
        if path == _path(friend.key)
    ]


def remember(key: str, name: str) -> None:
    """A player with no name of their own leaves the last one standing."""
    name, before = shown_name(name), private_files.read(_path(key), Friend)
    if not name or is_figure_name(name):
        name = before.name if before else ""
    private_files.write(_path(key), Friend(key, name))


def rename(key: str, name: str) -> None:
    """The date of your last game stays."""
    with suppress(OSError):
        before = _path(key).stat()
        private_files.write(_path(key), Friend(key, shown_name(name)))
        os.utime(_path(key), (before.st_atime, before.st_mtime))


def forget(key: str) -> None:
    with suppress(OSError):
        _path(key).unlink()
