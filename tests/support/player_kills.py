"""Kills a process at random moments while it renames and merges players."""

import os
from functools import partial
from pathlib import Path
from random import Random

from tabletop.play.seats import Seat
from tests.support.kills import killed
from tests.support.players import Copy, record

KILLS, PEOPLE = 40, 12


def change_for_ever(chance, report):
    """It reports each change once that is stored."""
    players = Copy().refreshed()
    for number in range(10**6):
        known = [player for player in players.all if player.old_names]
        one, other = chance.choice(known), chance.choice(known)
        if chance.random() < 0.4:
            players.merge(one.id, other.id)
        else:
            players.change(one.id, name=f"Sam {number}")
        players.remember(one.id, str(number), "kept")
        players.settle()
        os.write(report, b".\n")


def kill_many(folder, seed):
    """Prints the games that are somebody's, the changes reported, those missing, and troubles."""
    chance = Random(seed)
    for number in range(KILLS):
        os.environ["KOBOLD_BOMBA_HOME"] = str(Path(folder) / str(number))
        for person in range(PEOPLE):
            record(Seat("human", f"Name {person}", "sultan"), Seat("easy", "Captain", "captain"))
        change = partial(change_for_ever, chance)
        made = len(killed(change, chance.randint(0, 12), chance.random() / 100))
        players = Copy().refreshed()
        players.io.close()  # No thread may be left at the next fork.
        games, kept = players.games(), {key for each in players.all for key in each.choices}
        missing = {str(change) for change in range(made)} - kept
        print(sum(games.get(p.id, 0) for p in players.all), made, len(missing), len(players.told))
