"""Players with no window, and their results."""

from datetime import UTC, datetime, timedelta

from tabletop.base.io_thread import IoThread
from tabletop.base.paths import home
from tabletop.storage.careers import careers
from tabletop.storage.players import Players
from tabletop.storage.results import GameResult, read_results, write_result
from tabletop.storage.save_folder import results_folder
from tabletop.storage.settings import SettingsFile


class Copy(Players):
    """The players of one copy of the program."""

    def __init__(self):
        file, self.io, self.told = SettingsFile(home() / "settings.json"), IoThread(), []
        super().__init__(file.values, self.io, self.told.append, lambda: file.save(file.changes()))

    def settle(self):
        self.io.collect(wait=True)
        return self

    def refreshed(self):
        self.refresh()
        return self.settle()

    def games(self):
        """How many each player has finished, by id."""
        found = careers(read_results()[0], self.owner)
        return {
            player: sum(career.games.played + career.practice.played for career in games.values())
            for player, games in found.items()
        }


def make(players, name, **fields):
    player_id = players.draft().id
    players.change(player_id, name=name, **fields)
    return player_id


def called(players, title):
    (player,) = (player for player in players.all if player.title == title)
    return player


def record(*seats, winner=0, game="bomba", **fields):
    """Writes one more result."""
    number = len(list(results_folder().glob("*.json")))
    finished = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(number)
    dice = [[0] * 6 for _ in seats]
    result = GameResult(1, game, finished, False, list(seats), winner, dice, **fields)
    write_result(f"{game}-{number}", result, print)


def careers_by_name(results):
    return careers(results, lambda seat: seat.name if seat.kind == "human" else None)
