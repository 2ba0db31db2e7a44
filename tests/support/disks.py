"""Disks that fail."""

import errno
import os
import threading
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def full_disk():
    """Nothing can be added to a save, and no other file can be written."""
    error = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with (
        patch("tabletop.storage.save_writer.lock", side_effect=error),
        patch("os.fsync", side_effect=error),
    ):
        yield


@contextmanager
def hanging_disk(player):
    """The thread for files waits, and so the player must not."""
    released, usual = threading.Event(), player.tick
    player.tick = lambda events: player.app.frame(0.1, events)
    player.app.io.later(lambda: released.wait(10))
    try:
        yield
    finally:
        released.set()
        player.tick = usual
