"""What the list of saves shows of one."""

from pathlib import Path
from typing import NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.content.pictures import Album
from tabletop.i18n.translate import tr
from tabletop.screens.game_ui import ui_named
from tabletop.session.session import resume_session
from tabletop.ui.paint.render_cache import Art


class SaveSummary(NamedTuple):
    title: str
    players: str
    standing: str
    picture: Art
    album: Album


def summarise(path: Path) -> SaveSummary | BadFileError:
    try:
        session = resume_session(path)
    except BadFileError as error:
        return error
    setup, match = session.setup, session.match
    if match.to_act is not None:
        standing = tr("{name} to move", name=setup.names[match.to_act])
    elif match.winner is None:
        standing = tr("A draw")
    else:
        standing = tr("{name} won", name=setup.names[match.winner])
    title = tr(setup.game.title)
    title = tr("{game} (practice)", game=title) if setup.practice else title
    # The onlooker's view, so that the picture shows no hand.
    picture = ui_named(setup.game.name).thumbnail(setup, match.view_after(len(match.steps), None))
    return SaveSummary(title, ", ".join(setup.names), standing, picture, setup.kit.pictures)
