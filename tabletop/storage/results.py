"""How each finished game ended, in a small file of its own.

One file for each game means that two copies of the program never write the same one, and that
statistics outlive the saves.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.base.files import MEGABYTE, read_bytes, write_whole
from tabletop.i18n.translate import tr, trn
from tabletop.play.achievement import AnyFinishedMatch, achieved
from tabletop.play.cup import CupRace
from tabletop.play.mission import MissionScore
from tabletop.play.protocols import Kit
from tabletop.play.seats import HUMAN, Seat
from tabletop.play.setup import MatchSetup
from tabletop.storage.save_folder import results_folder

VERSION = 1  # A key with a default needs no new one: earlier releases skip what they don't know.
FACES = range(1, 7)
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)]


class Stamp(msgspec.Struct):
    version: int


S = TypeVar("S", bound=Stamp)


class GameResult(Stamp):
    game: str
    finished: Annotated[datetime, msgspec.Meta(tz=True)]
    practice: bool
    seats: list[Seat]
    winner: int | None
    dice: list[Annotated[list[Count], msgspec.Meta(min_length=6, max_length=6)]]  # For each seat.
    hinted: list[int] = []  # The seats that were shown a hint.
    mission: MissionScore | None = None
    achievements: list[list[str]] = []  # For each seat, those that were judged from the match.
    cup: CupRace | None = None
    places: list[Annotated[int, msgspec.Meta(ge=1)]] = []  # For each seat, in a cup's race.
    finds: list[dict[str, Count]] = []  # For each seat, how many of each of `Game.finds`.

    def __post_init__(self) -> None:
        named = {self.winner, *self.hinted}
        if len(self.dice) != len(self.seats) or not named <= {None, *range(len(self.seats))}:
            raise ValueError("it names a seat that nobody has")
        if len(self.achievements) not in (0, len(self.seats)):
            raise ValueError("its achievements are not one list for each seat")
        if self.cup and not max(self.places, default=0) <= len(self.places) == len(self.seats):
            raise ValueError("its places are not one for each seat")
        if len(self.finds) not in (0, len(self.seats)):
            raise ValueError("its finds are not one table for each seat")


def result_of(
    setup: MatchSetup[Kit],
    winner: int | None,
    events: Iterable[object],
    hinted: Iterable[int] = (),
    mission: MissionScore | None = None,
) -> GameResult:
    rolls = Counter(setup.game.rolls(events))
    dice = [[rolls[seat, pips] for pips in FACES] for seat in range(len(setup.seats))]
    now = datetime.now().astimezone()
    facts = setup.game.name, now, setup.practice, setup.seats
    return GameResult(VERSION, *facts, winner, dice, sorted(hinted), mission)


def with_achievements(result: GameResult, match: AnyFinishedMatch) -> GameResult:
    """Practice can be taken back, and a puzzle is handed its position, so neither earns any."""
    if result.practice or (result.mission and result.mission.series == "puzzle"):
        return result
    earned = [
        achieved(result.game, match, number) if seat.kind == HUMAN else []
        for number, seat in enumerate(result.seats)
    ]
    return msgspec.structs.replace(result, achievements=earned)


def count_finds(setup: MatchSetup[Kit], events: Iterable[object]) -> list[dict[str, int]]:
    """For each seat, or an empty list if no person at this screen found anything."""
    finds = [Counter[str]() for _ in setup.seats]
    for seat, name in () if setup.practice else setup.game.finds(setup.kit, events):
        if setup.seats[seat].kind == HUMAN:
            finds[seat][name] += 1
    return [*map(dict, finds)] if any(finds) else []


def with_finds(result: GameResult, setup: MatchSetup[Kit], events: Iterable[object]) -> GameResult:
    return msgspec.structs.replace(result, finds=count_finds(setup, events))


def unfinished_folder() -> Path:
    return results_folder() / "unfinished"


def guests_stem(stem: str, seat: int) -> str:
    """A guest's result has a name of its own, as the host may share its home folder."""
    return f"{stem}.seat{seat}"


def write_result(stem: str, result: GameResult, complain: Callable[[str], None]) -> None:
    path = results_folder() / f"{stem}.json"
    if result.mission and path.exists():
        result = _with_earlier_stars(result, result.mission, path)
    with suppress(BadFileError):
        if result.cup and read_result(path).cup:
            return  # After a crash, or in a copy, the race may end again. Its first ending stands.
    try:
        write_whole(path, msgspec.json.encode(result) + b"\n")
    except OSError as error:
        named = BadFileError(path, error)
        complain(tr("This game can't be added to the statistics. {error}", error=named))
    else:
        with suppress(OSError):
            (unfinished_folder() / path.name).unlink()


def _with_earlier_stars(result: GameResult, score: MissionScore, path: Path) -> GameResult:
    """A crash between a result and its save's last line lets the game end again, and otherwise."""
    with suppress(BadFileError):
        earlier = read_result(path)
        if earlier.mission and earlier.winner is not None:
            won = earlier.seats[earlier.winner].kind == HUMAN
            stars = sorted({*earlier.mission.stars, *score.stars})
            if won and earlier.winner != result.winner:
                return earlier
            return msgspec.structs.replace(result, mission=replace(score, stars=stars))
    return result


def read_result(path: Path) -> GameResult:
    return read_stamped(path, GameResult)


def read_stamped(path: Path, kind: type[S]) -> S:
    data = read_bytes(path, MEGABYTE).removeprefix(b"\xef\xbb\xbf")
    try:
        if msgspec.json.decode(data, type=Stamp).version > VERSION:
            raise NewerFileError(path, tr("a newer version of the game wrote this file"))
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise BadFileError(path, tr("the file is damaged")) from error


def read_result_of(setup: MatchSetup[Kit]) -> GameResult | None:
    """That of the people at this screen, if it has been written."""
    for stem in (*(guests_stem(setup.stem, seat) for seat in setup.people), setup.stem):
        with suppress(BadFileError):
            return read_result(results_folder() / f"{stem}.json")
    return None


def read_results() -> tuple[list[GameResult], list[BadFileError]]:
    """Oldest first, and the files that could not be read."""
    results, errors = [], []
    for path in sorted(results_folder().glob("*.json")):
        try:
            results.append(read_result(path))
        except BadFileError as error:
            errors.append(error)
    return sorted(results, key=lambda result: result.finished), errors


def last_result(game: str, results: Sequence[GameResult]) -> GameResult | None:
    return next((result for result in reversed(results) if result.game == game), None)


def left_out(errors: Sequence[BadFileError]) -> str:
    """What to tell of the results that could not be read."""
    games = trn("That game is left out.", "{count} games are left out.", len(errors))
    return f"{errors[0]}. {games}"
