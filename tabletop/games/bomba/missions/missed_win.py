"""Finds the win that a player overlooked in a duel, and keeps it as a puzzle of their own."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bomba import Cards
from bomba.goal import Goal
from bomba.position import left_by
from bomba.solver import Solver, TooManyWaysError
from bomba.view import View
from tabletop.base.errors import BadFileError
from tabletop.base.files import write_whole
from tabletop.base.sliced import Sliced, run_to_end
from tabletop.content.deck_file import Words, on_one_line
from tabletop.content.picture_bytes import PNG
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.kit import SIDES, DuelKit, DuelMatch
from tabletop.games.bomba.missions.goal_form import HELD_OUT
from tabletop.games.bomba.missions.kinds import PUZZLES
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.proof import opening_view
from tabletop.games.bomba.missions.puzzle_text import puzzle_text
from tabletop.i18n.translate import tr
from tabletop.storage import library

TRIES_FOR_A_TURN = 2000  # Less than a tenth of a second.


def missed_win(match: DuelMatch, seat: int) -> Sliced[int | None]:
    """The moves made before the first turn in which that seat had a sure win, and let it go."""
    kit, turn = match.setup.kit, 0
    if match.to_act is not None or (kit.mission and kit.mission.is_puzzle):
        return None
    won_in = match.view_after(match.length, None).turns if match.winner == seat else None
    for moves in range(match.length + 1):
        yield
        view = match.view_after(moves, seat)
        begins, turn = view.turns != turn, view.turns
        if not begins or view.active != seat or view.ending or turn == won_in:
            continue
        if _can_be_written(kit.rules.cards, view) and (yield from _wins_now(kit.rules.cards, view)):
            return moves
    return None


def keep_as_puzzle(match: DuelMatch, seat: int, moves: int, title: Words) -> Path:
    """For the I/O thread. A seat has one file for a duel, and one that is there is left alone.

    Raises BadFileError, and writes nothing, unless the file gives that position and is proved.
    """
    setup = match.setup
    stem = f"missed-{setup.stem.removeprefix(f'{setup.game.name}-')}-{list(SIDES)[seat]}"
    path = library.folder_of(PUZZLES) / f"{stem}{PUZZLES.suffix}"
    view = match.view_after(moves, seat)
    deck, files = _with_picture_files(setup.kit, stem)
    # The puzzle goes last, so that it is never there without its pictures.
    files[path.name] = puzzle_text(view, _this_turn(view), on_one_line(title), deck).encode()
    try:
        if path.is_file():
            return path
        if not _reads_back(files, path.name, view):
            raise BadFileError(path, tr("this position can't be kept as a puzzle"))
        _write_all(path.parent, files)
    except OSError as error:
        raise BadFileError(path, error) from error
    return path


def _this_turn(view: View) -> Goal:
    return replace(view.goal, last_turn=view.turns, out_of_time=HELD_OUT[1 - view.active])


def _wins_now(cards: Cards, view: View, most_tries: int = TRIES_FOR_A_TURN) -> Sliced[bool]:
    solver = Solver(cards.played_for(_this_turn(view)), view.active, most_tries=most_tries)
    with suppress(TooManyWaysError):
        return (yield from solver.wins(solver.start(view)))
    return False


def _can_be_written(cards: Cards, view: View) -> bool:
    """A file names a marker or a trap by its card, and a home-made one may leave several kinds."""
    return all(
        sign in left_by(cards, site.planet, sign.card)
        for site in view.sites
        for signs in (site.markers, site.traps)
        for sign in signs
    )


def _with_picture_files(kit: DuelKit, stem: str) -> tuple[BombaDeck, dict[str, bytes]]:
    """A copy of its deck that names the user's pictures as files, and those files."""
    deck = msgspec.convert(msgspec.to_builtins(kit.deck), BombaDeck)
    names: dict[str, str] = {}
    for face in (*deck.cards, *deck.planet):
        if face.picture is not None and (data := kit.pictures.get(face.picture)):
            suffix = ".png" if data.startswith(PNG) else ".jpg"
            face.picture = names.setdefault(face.picture, f"{stem}-{len(names) + 1}{suffix}")
    return deck, {name: kit.pictures[picture] for picture, name in names.items()}


def _reads_back(files: dict[str, bytes], name: str, view: View) -> bool:
    with TemporaryDirectory() as folder:
        for each, data in files.items():
            Path(folder, each).write_bytes(data)
        try:
            kit = load_mission(Path(folder, name)).kit
        except BadFileError:
            return False
    read = opening_view(kit)
    if view.active != view.seat or _comparable(read) != _comparable(view):
        return False
    # The planets may now come in another order, and so the solver's tries.
    return run_to_end(_wins_now(kit.rules.cards, read, 20 * TRIES_FOR_A_TURN))


def _comparable(view: View) -> View:
    """A puzzle counts its turns afresh, and has the player's own cards face down."""
    theirs = tuple(sorted(view.shown[1 - view.active]))
    sites = tuple(sorted(view.sites, key=lambda site: site.slot))
    goal = replace(_this_turn(view), last_turn=1)
    return replace(view, turns=1, goal=goal, sites=sites, shown=(theirs, theirs))


def _write_all(folder: Path, files: dict[str, bytes]) -> None:
    try:
        for name, data in files.items():
            write_whole(folder / name, data)
    except OSError:
        for name in files:
            with suppress(OSError):
                (folder / name).unlink()
        raise
