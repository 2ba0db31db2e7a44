"""Cups at any point of their course, made without a window."""

from functools import cache

from tabletop.games.kingkobold.cup.boards import on_board, stored_title, usual_boards
from tabletop.games.kingkobold.game import GAME
from tabletop.session.cup import enter_race, standing_of
from tabletop.storage.cup_file import Cup, Race, read_cup, write_cup
from tabletop.storage.save_folder import entries


@cache
def shipped_kits():
    kit = GAME.load_kit()
    return [(stored_title(item), on_board(kit, item.path)) for item in usual_boards()]


def begin_cup(seats="human,human", races=3, seed=1, house=None, kits=None):
    """All its races are on the shortest board, unless `kits` are given."""
    seats = GAME.seats(seats.split(",")) if isinstance(seats, str) else seats
    kits = kits or shipped_kits()[:1] * races
    planned = [
        Race(title, 100 * seed + number, GAME.with_house_rules(kit, house or {}))
        for number, (title, kit) in enumerate(kits)
    ]
    cup = Cup(GAME, f"{seed:012x}", "2026-05-01T18:00:00+02:00", seats, planned)
    return standing_of(write_cup(cup), cup)


def again(standing):
    """As a program that has just started finds it."""
    return standing_of(standing.path, read_cup(standing.path))


def next_race(standing):
    return enter_race(standing, standing.cup.seats, print)


def play_moves(session, moves=100_000, choice=0):
    match = session.match
    for _ in range(moves):
        if match.to_act is None:
            break
        match.play(match.rules.moves(match.state)[choice])
    return session


def run_races(standing, races=1):
    for _ in range(races):
        play_moves(next_race(standing))
        standing = standing_of(standing.path, standing.cup)
    return standing


def cup_files():
    return [entry for entry in entries() if entry.is_cup]
