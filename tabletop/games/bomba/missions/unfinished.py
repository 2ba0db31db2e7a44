"""The missions that were left in the middle."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.games.bomba.kit import NAME
from tabletop.play.mission import Series
from tabletop.play.seats import Seat
from tabletop.storage import save_folder
from tabletop.storage.save_format import read_save

MOST_SAVES = 40  # Older ones are still under Saved games.


class Unfinished(NamedTuple):
    key: tuple[Series, str]
    seat: Seat
    entry: save_folder.SaveEntry


def unfinished_missions() -> list[Unfinished]:
    """The latest first. It reads saves, so it is for the I/O thread."""
    duels = (each for each in save_folder.without_a_result() if each.path.name.startswith(NAME))
    found = []
    for entry in islice(duels, MOST_SAVES):
        with suppress(BadFileError):
            if save_folder.progress_of(entry.path) == "playing":
                setup = read_save(entry.path).setup
                if (mission := getattr(setup.kit, "mission", None)) and not setup.practice:
                    key = mission.series, mission.id
                    found.append(Unfinished(key, setup.seats[mission.seat], entry))
    return found
