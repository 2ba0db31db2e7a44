"""What happens when a file is dropped on the window, and no screen has a use of its own for it."""

from functools import partial
from pathlib import Path

from tabletop.content.new_picture import is_picture
from tabletop.screens.workshop.photo_offer import PhotoOffer, read_photo
from tabletop.screens.workshop.save_offer import SaveOffer, read_gifts
from tabletop.screens.workshop.welcome import Present, Welcome, read_presents
from tabletop.session.opening import Added, AddedSave, add_dropped
from tabletop.session.session import resume_session
from tabletop.storage.save_folder import SaveEntry
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


def take_dropped(app: App, path: Path) -> None:
    if is_picture(path):
        app.in_background(partial(read_photo, path), lambda it: _offer(app, PhotoOffer(app, it)))
    else:
        app.in_background(partial(add_dropped, path), partial(show_added, app))


def show_added(app: App, added: Added | AddedSave | SaveEntry) -> None:
    navigate = app.navigate
    if isinstance(added, SaveEntry):
        navigate.leave(partial(navigate.to_save, added))
    elif isinstance(added, AddedSave):
        _show_save(app, added)
    elif not added.arrivals:  # A bare file is likely to be one that is being worked on.
        app.sound.play("star")
        navigate.leave(partial(navigate.to_preview, added.items[0]))
    else:
        app.in_background(partial(read_presents, added), partial(_welcome, app, added))


def _welcome(app: App, added: Added, presents: list[Present]) -> None:
    app.sound.play("star")
    _offer(app, Welcome(app, presents, added.left_out))


def _show_save(app: App, save: AddedSave) -> None:
    def play() -> None:
        app.in_background(
            partial(resume_session, save.path),
            lambda session: app.navigate.leave(partial(app.navigate.to_session, session)),
        )

    app.in_background(
        partial(read_gifts, save),
        lambda gifts: _offer(app, SaveOffer(app, gifts, play)) if gifts else play(),
    )


def _offer(app: App, dialog: Scene) -> None:
    """Of several that are dropped together, only the last stays open."""
    if isinstance(app.scene, PhotoOffer | SaveOffer | Welcome):
        app.pop()
    app.push(dialog)
