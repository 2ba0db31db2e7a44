"""Turns a command's options into a game, its kit and its seats."""

import argparse
from collections.abc import Sequence

from tabletop.base.errors import BadFileError
from tabletop.content.deck_file import read_toml
from tabletop.play.game import AnyGame, game_named
from tabletop.play.protocols import BaseKit
from tabletop.play.registry import flag
from tabletop.play.seats import HUMAN, REMOTE, Seat


def table_for(
    options: argparse.Namespace, allowed: Sequence[str]
) -> tuple[AnyGame, BaseKit, list[Seat]]:
    """The game, kit and seats that `play`, `host` and `simulate` are asked for."""
    game = game_named(options.game)
    kinds = [kind if kind in allowed else "normal" for kind in game.usual_seats]
    if REMOTE in allowed:
        kinds = [kind if kind == HUMAN else REMOTE for kind in kinds]
    if options.seats is not None:
        kinds = [kind.strip().lower() for kind in options.seats.split(",")]
    for kind in kinds:
        if kind not in allowed:
            options.refuse(f"--seats: {kind!r} is not one of {', '.join(allowed)}")
    house = dict.fromkeys(options.house_rules, True)
    for name in house.keys() - game.house_rules:
        has_some = bool(game.house_rules)
        options.refuse(f"{game.title} has no house rule{f' {flag(name)}' if has_some else 's'}")
    if options.mission:
        if options.seats is not None and len(kinds) > 1:
            options.refuse("--seats: with --mission, name only the player's seat")
        kit = _mission_kit(game, options)
        usual = HUMAN if HUMAN in allowed else "normal"
        return game, kit, game.mission_seats(kit, usual if options.seats is None else kinds[0])
    if len(kinds) not in game.players:
        fewest, most = game.players[0], game.players[-1]
        count = fewest if fewest == most else f"{fewest} to {most}"
        options.refuse(f"--seats: {game.title} takes {count} seats")
    return game, game.with_house_rules(kit_for(game, options), house), game.seats(kinds)


def kit_for(game: AnyGame, options: argparse.Namespace) -> BaseKit:
    if options.map and not game.file_kind("board"):
        options.refuse(f"--map: {game.title} has no board")
    if options.deck and not game.file_kind("deck"):
        options.refuse(f"--deck: {game.title} has no deck")
    kit: BaseKit = game.load_kit(options.map, options.deck)
    return kit


def _mission_kit(game: AnyGame, options: argparse.Namespace) -> BaseKit:
    if not game.mission_kinds:
        options.refuse(f"--mission: {game.title} has no missions")
    if options.map or options.deck:
        options.refuse("--mission: the file brings its own cards, so leave out --deck and --map")
    table = read_toml(options.mission)
    if not (kind := next((kind for kind in game.mission_kinds if kind.holds(table)), None)):
        raise BadFileError(options.mission, 'this is not a mission or a puzzle: it has no "side"')
    kit: BaseKit = kind.read(options.mission, {})
    if mistakes := kind.mistakes(kit):
        raise BadFileError(options.mission, mistakes[0].words)
    return kit
