"""What `replay` and `check` say about a file. Of a save, they tell only what is public."""

from collections.abc import Iterator
from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.content.letters.warnings import letter_warnings
from tabletop.i18n.translate import tr
from tabletop.play.file_kind import Content, FileKind
from tabletop.play.game import read_file
from tabletop.play.seats import HUMAN, LEVEL_NAMES, REMOTE
from tabletop.session.session import AnySession, resume_session
from tabletop.storage.library import kind_of
from tabletop.storage.packs.receiving import Bundle, is_bundle, read_alone, read_bundle


def replay_as_json(session: AnySession) -> dict[str, object]:
    match = session.match
    return {
        "game": session.setup.game.name,
        "moves": len(match.steps),
        "finished": match.to_act is None,
        "winner": match.winner,
    }


def replay_as_lines(session: AnySession) -> Iterator[str]:
    setup, match, names = session.setup, session.match, session.setup.names
    mission = setup.game.mission(setup.kit)
    yield f"{setup.game.title}{f', {mission.title}' if mission else ''}: {_players(session)}"
    for number, step in enumerate(match.steps, 1):
        public = (match.rules.seen(event, None) for event in step.events)
        sentences = filter(None, (setup.game.narrate(setup.kit, names, event) for event in public))
        yield f"{number:4}. {' '.join(sentences) or f'{names[step.seat]} chose to stop.'}"
    yield _standing(session)


def check(path: Path) -> list[str]:
    """What the file holds, and then what its maker may still want to change."""
    if is_bundle(path):
        return list(_bundle_lines(read_bundle(path)))
    if kind := kind_of(path):
        return _file_lines(kind, kind.title_of(path) or path.stem, _playable(kind, path))
    session = resume_session(path)
    summary = tr(
        "a {game} save (moves: {moves}) of {players}.",
        game=tr(session.setup.game.title),
        moves=len(session.match.steps),
        players=_players(session),
    )
    return [f"{summary} {_standing(session)}"]


def _playable(kind: FileKind[Content], path: Path) -> Content:
    try:
        content = read_file(kind, path, {})
    except BadFileError as error:
        if not _can_be_added(kind, path):
            raise
        words = tr(
            '{cause} ("add", or a drop on the window, supplies our files and any beside it)',
            cause=error.cause,
        )
        raise BadFileError(error.path, words) from error
    if mistakes := kind.mistakes(content):
        raise BadFileError(path, mistakes[0].words)
    return content


def _can_be_added(kind: FileKind[Content], path: Path) -> bool:
    try:
        read_alone(kind, path)
    except BadFileError:
        return False
    return True


def _file_lines(kind: FileKind[Content], title: str, content: Content) -> list[str]:
    doubts = *kind.warnings(content), *letter_warnings(title, content)
    return [f"{kind.summary(content)}.", *(tr("warning: {words}.", words=w) for w in doubts)]


def _bundle_lines(bundle: Bundle) -> Iterator[str]:
    for each in bundle.arrivals:
        for line in _file_lines(each.kind, each.title, each.content):
            yield f"{each.gathered.main}: {line}"
    yield from (tr("Left out: {cause}", cause=cause) for cause in bundle.left_out)


def _players(session: AnySession) -> str:
    return ", ".join(f"{seat.title} ({_kind(seat.kind)})" for seat in session.setup.seats)


def _kind(kind: str) -> str:
    people = {HUMAN: tr("human"), REMOTE: tr("remote")}
    return people.get(kind) or tr(LEVEL_NAMES.get(kind, kind)).lower()


def _standing(session: AnySession) -> str:
    match, names = session.match, session.setup.names
    if match.to_act is not None:
        return " ".join([tr("{name} is to move.", name=names[match.to_act]), *session.notices])
    if match.winner is None:
        return tr("It was a draw.")
    won = tr("{name} won.", name=names[match.winner])
    if match.winner in match.hinted:
        won = tr("{name} won, with hints.", name=names[match.winner])
    if match.resigned is None:
        return won
    return " ".join([tr("{name} resigned.", name=names[match.resigned]), won])
