"""What the list of saves shows of one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.base.paths import shipped
from tabletop.content.pictures import Album
from tabletop.i18n.translate import tr, trn
from tabletop.play.cup import CupRace
from tabletop.play.file_kind import AnyFileKind
from tabletop.play.match import Match
from tabletop.play.protocols import Kit
from tabletop.play.registry import CUP, GAMES
from tabletop.play.seats import LEVEL_NAMES, Seat
from tabletop.play.setup import MatchSetup
from tabletop.screens.common.verdict import own_verdict, resignation
from tabletop.screens.game_ui import ui_named
from tabletop.session.cup import Standing, standing_of
from tabletop.session.session import AnySession, resume_session
from tabletop.storage.cup_file import read_cup
from tabletop.storage.save_folder import CUP_SUFFIX
from tabletop.ui.paint.render_cache import Art


class SaveSummary(NamedTuple):
    title: str
    players: str
    standing: str
    lost: bool
    tags: list[str]
    picture: Art
    album: Album
    badge: str | None = None  # Over the picture's corner.


def summarise(path: Path) -> SaveSummary | BadFileError:
    try:
        if path.suffix == CUP_SUFFIX:
            return _of_cup(standing_of(path, read_cup(path)))
        session = resume_session(path)
    except BadFileError as error:
        return error
    setup, match = session.setup, session.match
    lost = bool(setup.people) and match.winner not in (None, *setup.people)
    tags = [tr("Practice")] if setup.practice else []
    tags += [tr("With hints")] if match.winner in match.hinted and not lost else []
    tags += [_race_words(setup.cup)] if setup.cup else []
    players = _players(setup.seats)
    # The onlooker's view, so that the picture shows no hand.
    picture = ui_named(setup.game.name).thumbnail(setup, match.view_after(len(match.steps), None))
    return SaveSummary(
        _title(setup), players, _standing(session), lost, tags, picture, setup.kit.pictures
    )


def _of_cup(standing: Standing[Kit]) -> SaveSummary:
    """It shows the board of the next race, or else of the last."""
    cup, race = standing.cup, standing.next_race
    setup = cup.setup(len(cup.races) - 1 if race is None else race)
    assert setup.cup is not None
    first = [name for name, place in zip(setup.names, standing.places, strict=True) if place == 1]
    if race is not None:
        words = _race_words(setup.cup)
    else:
        words = tr("{name} won", name=first[0]) if len(first) == 1 else tr("The cup is shared")
    rules = cup.game.rules(setup.kit, len(cup.seats))
    match: Match[Any, Any, Any, Any] = Match.begin(rules, setup.seed, [])
    picture = ui_named(cup.game.name).thumbnail(setup, match.view_after(0, None))
    tags = [trn("{count} race", "{count} races", len(cup.races))]
    facts = _title(setup), _players(cup.seats), words, False, tags
    return SaveSummary(*facts, picture, setup.kit.pictures, GAMES[cup.game.name].modes[CUP].icon)


def _race_words(race: CupRace) -> str:
    return tr("Race {number} of {races}", number=race.number, races=race.races)


def _title(setup: MatchSetup[Kit]) -> str:
    """The game's, unless it is played with one of its other shipped decks."""
    if setup.cup and (mode := GAMES[setup.game.name].modes.get(CUP)):
        return tr(mode.title)
    if mission := setup.game.mission(setup.kit):
        return mission.title
    if kind := setup.game.file_kind("deck"):
        for name, title in list(kind.shipped.items())[1:]:
            with suppress(BadFileError):
                if _shipped_deck(kind, name) == setup.kit.deck:
                    return tr(title)
    return tr(setup.game.title)


@cache
def _shipped_deck(kind: AnyFileKind, name: str) -> object:
    return kind.read(shipped(name), {})


def _players(seats: Sequence[Seat]) -> str:
    return ", ".join(_player(seat, len(seats)) for seat in seats)


def _player(seat: Seat, players: int) -> str:
    """Among more than two, there is no room for the levels."""
    if players > 2 or seat.kind not in LEVEL_NAMES:
        return seat.title
    return f"{seat.title} ({tr(LEVEL_NAMES[seat.kind]).lower()})"


def _standing(session: AnySession) -> str:
    setup, match = session.setup, session.match
    if match.to_act is not None:
        return tr("{name} to move", name=setup.names[match.to_act])
    if match.winner is None:
        return tr("A draw")
    if match.resigned is not None:
        return resignation(setup, match.resigned)
    return own_verdict(setup, match.winner) or tr("{name} won", name=setup.names[match.winner])
