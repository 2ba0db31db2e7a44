"""What `pack` and `add` do, and how the window opens on a pack."""

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.base.errors import BadFileError
from tabletop.content.new_picture import is_picture
from tabletop.session.opening import Added, add_dropped
from tabletop.storage.library import kind_of
from tabletop.storage.packs.manifest import SUFFIX
from tabletop.storage.packs.receiving import is_bundle
from tabletop.storage.packs.sending import pack_of, write_pack

if TYPE_CHECKING:
    from tabletop.storage.settings import Speed
    from tabletop.ui.window.app import App


def pack(file: Path, out: Path) -> str:
    if out.is_dir() or (out.exists() and out.suffix.lower() != SUFFIX):
        raise BadFileError(out, f"this is no pack to replace; name a file that ends in {SUFFIX}")
    if is_bundle(file) or is_picture(file) or not (kind := kind_of(file)):
        raise BadFileError(file, "only a board, a deck, a mission or a puzzle can be packed")
    write_pack(data := pack_of(kind, file), out)
    return f"{out}: a pack of {len(data):,} bytes."


def add(file: Path) -> list[str]:
    """Any remarks, and then the path of each file that was added."""
    if is_picture(file):
        raise BadFileError(file, "this is a picture; drop it on the window to make a card of it")
    if not isinstance(added := add_dropped(file), Added):
        return [str(added.path)]
    remarks = [f"Left out: {cause}" for cause in added.left_out]
    remarks += [f"It can't be played yet: {words}" for words in added.mistakes]
    return [*remarks, *(str(item.path) for item in added.items)]


def open_pack(file: Path, speed: "Speed | None") -> None:
    """One that is refused opens no window."""
    added = add_dropped(file)
    from tabletop.cli.launch import launch
    from tabletop.screens.workshop.dropped import show_added

    def show(app: "App") -> None:
        app.navigate.to_title()
        show_added(app, added)

    launch(show, speed)


def launch_and_drop(file: Path) -> None:
    from tabletop.cli.launch import launch

    def drop(app: "App") -> None:
        app.navigate.to_title()
        app.open_dropped(file.absolute())

    launch(drop)
