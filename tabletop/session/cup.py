"""How a cup stands, and the way into its next race. It all belongs on the I/O thread."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from tabletop.base.errors import BadFileError, UserError
from tabletop.i18n.translate import tr
from tabletop.play.cup import Outcome, places_by, totals
from tabletop.play.protocols import Kit
from tabletop.play.seats import Seat
from tabletop.play.setup import MatchSetup
from tabletop.session.session import AnySession, begin_session, resume_session
from tabletop.storage import save_folder
from tabletop.storage.cup_file import Cup, mark_as_played, read_cup, write_cup
from tabletop.storage.results import read_result
from tabletop.storage.save_folder import CUP_SUFFIX, SaveEntry, is_damage

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Standing(Generic[Kit]):
    path: Path
    cup: Cup[Kit]
    outcomes: Sequence[Outcome | None]  # For each race.
    under_way: bool  # Whether the next race has a save.

    @property
    def next_race(self) -> int | None:
        return next((race for race, outcome in enumerate(self.outcomes) if not outcome), None)

    @property
    def last_race(self) -> int | None:
        """The one before the next."""
        run = len(self.outcomes) if self.next_race is None else self.next_race
        return run - 1 if run else None

    @property
    def last_winner(self) -> int | None:
        outcome = None if self.last_race is None else self.outcomes[self.last_race]
        return outcome.winner if outcome else None

    @property
    def points(self) -> list[int]:
        return totals(self.outcomes, len(self.cup.seats))

    @property
    def places(self) -> list[int]:
        return places_by(self.points)


AnyStanding = Standing[Any]


def standing_of(path: Path, cup: Cup[Kit]) -> Standing[Kit]:
    setups = [cup.setup(race) for race in range(len(cup.races))]
    outcomes = [_outcome(setup) for setup in setups]
    coming = [setup for setup, outcome in zip(setups, outcomes, strict=True) if not outcome]
    return Standing(path, cup, outcomes, bool(coming and save_folder.copies_of(coming[0].stem)))


def _outcome(setup: MatchSetup[Kit]) -> Outcome | None:
    """By the race's result, which is written first, or else by its save."""
    with suppress(BadFileError):
        result = read_result(save_folder.results_folder() / f"{setup.stem}.json")
        if result.cup == setup.cup and len(result.seats) == len(setup.seats):
            return Outcome(result.places, result.winner)
    for entry in reversed(save_folder.copies_of(setup.stem)):
        with suppress(BadFileError):  # Opening the race will say what is wrong.
            if save_folder.progress_of(entry.path) == "over":
                match = _resumed(entry, setup).match
                if match.to_act is None:
                    view = match.view_after(len(match.steps), None)
                    return Outcome(setup.game.places(view), match.winner)
    return None


def _resumed(entry: SaveEntry, setup: MatchSetup[Kit]) -> AnySession:
    session = resume_session(entry.path)
    found = session.setup
    if (found.stem, found.cup, len(found.seats)) != (setup.stem, setup.cup, len(setup.seats)):
        raise BadFileError(entry.path, tr("this is another game's save"))
    return session


def open_cup(entry: SaveEntry, tell: Tell) -> AnyStanding | None:
    """A damaged one is put aside."""
    try:
        cup = read_cup(entry.path)
    except BadFileError as error:
        tell(save_folder.put_aside(entry, error) if is_damage(error) else str(error))
        return None
    mark_as_played(entry.path)
    return standing_of(entry.path, cup)


def open_cup_of(setup: MatchSetup[Kit], tell: Tell) -> AnyStanding | None:
    """The cup that this is a race of, even if its file has been renamed."""
    name = setup.stem[:-1]
    cups = [entry for entry in save_folder.entries() if entry.is_cup]
    for entry in cups:
        if entry.path.name == f"{name}{CUP_SUFFIX}":
            return open_cup(entry, tell)
    for entry in cups:
        with suppress(BadFileError):
            if read_cup(entry.path).stem == name:
                return open_cup(entry, tell)
    tell(tr("This race's cup is no longer among the saved games."))
    return None


def open_unfinished(tell: Tell) -> AnyStanding | None:
    """The one that was played last."""
    cups = (entry for entry in save_folder.without_a_result() if entry.is_cup)
    unfinished = (entry for entry in cups if save_folder.progress_of(entry.path) != "over")
    return next(filter(None, (open_cup(entry, tell) for entry in unfinished)), None)


def resume_race(standing: Standing[Kit], tell: Tell) -> AnySession | None:
    """The next race, if it is under way. Raises UserError if its save must be left alone."""
    if standing.next_race is None:
        return None
    setup = standing.cup.setup(standing.next_race)
    for entry in save_folder.copies_of(setup.stem):
        try:
            return _resumed(entry, setup)
        except BadFileError as error:
            if not is_damage(error):
                raise
            words = save_folder.put_aside(entry, error)
            if entry.path.exists():
                raise UserError(words) from error
            tell(tr("{trouble} The race begins again, with the same dice.", trouble=words))
    return None


def enter_race(
    shown: Standing[Kit], seats: Sequence[Seat], tell: Tell
) -> AnySession | Standing[Kit]:
    """The next race; or how the cup stands now, if another copy of the program has run that."""
    standing = standing_of(shown.path, shown.cup)
    if standing.next_race is None or standing.next_race != shown.next_race:
        return standing
    return resume_race(standing, tell) or begin_session(shown.cup.setup(standing.next_race, seats))


def reopen(entry: SaveEntry, tell: Tell) -> AnySession | AnyStanding | None:
    """Where the players left a cup: in a race, or between two."""
    if not (standing := open_cup(entry, tell)):
        return None
    return resume_race(standing, tell) or standing_of(standing.path, standing.cup)


def import_cup(path: Path) -> SaveEntry:
    """Copy a dropped one into the folder, unless that cup is there already."""
    cup = read_cup(path)
    own = save_folder.saves_folder() / f"{cup.stem}{CUP_SUFFIX}"
    return SaveEntry(0, str(own if own.exists() else write_cup(cup)))
