"""The boards and decks to choose from: the shipped ones, and the user's own in the home folder."""

import os
import shutil
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from tabletop.base.errors import BadFileError
from tabletop.base.paths import home, shipped
from tabletop.i18n.translate import mark, tr

Kind = Literal["board", "kingkobold", "bomba"]  # The last two are each game's decks.

SHIPPED: dict[Kind, dict[str, str]] = {
    "board": {
        "maps/indaria.tmx": mark("Indaria"),
        "maps/little-meadow.tmx": mark("Little Meadow"),
        "maps/wild-way.tmx": mark("The Wild Way"),
    },
    "kingkobold": {"assets/decks/kingkobold.toml": mark("The usual cards")},
    "bomba": {"assets/decks/bomba.toml": mark("The usual cards")},
}
TILESETS = ("terrain.tsx", "squares.tsx", "scenery.tsx")
TILED_FILES = ("boards.tiled-project", "objecttypes.xml")


class Item(NamedTuple):
    kind: Kind
    path: Path
    shipped_as: str | None = None

    @property
    def title(self) -> str:
        return tr(SHIPPED[self.kind][self.shipped_as]) if self.shipped_as else self.path.stem

    @property
    def name(self) -> str:
        """What the settings remember it by. A shipped file's path changes with each install."""
        return self.shipped_as or str(self.path)


def folder_of(kind: Kind) -> Path:
    return home() / ("boards" if kind == "board" else f"decks/{kind}")


def items(kind: Kind) -> list[Item]:
    suffix = ".tmx" if kind == "board" else ".toml"
    own = (Path(place, name) for place, _, names in os.walk(folder_of(kind)) for name in names)
    files = sorted(file for file in own if file.suffix.lower() == suffix and file.name[0] != ".")
    return [
        *(Item(kind, shipped(name), name) for name in SHIPPED[kind]),
        *(Item(kind, f) for f in files),
    ]


def item_named(kind: Kind, name: str | None) -> Item:
    """The usual one, if that has gone."""
    every = items(kind)
    return next((item for item in every if item.name == name), every[0])


def _fresh_folder(kind: Kind, name: str) -> Path:
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(folder for each in names if not (folder := folder_of(kind) / each).exists())


def begin_new(kind: Kind) -> Item:
    """Copy the starter into a folder of its own."""
    folder = _fresh_folder(kind, tr("My board") if kind == "board" else tr("My deck"))
    file = folder / f"{folder.name}{'.tmx' if kind == 'board' else '.toml'}"
    copies = {file: shipped(f"assets/decks/starter-{kind}.toml")}
    if kind == "board":
        pictures = shipped("maps/images").glob("*.png")
        used = (p for p in pictures if "@" not in p.stem and p.stem != "land")
        copies = {folder / "images" / picture.name: picture for picture in used}
        copies |= {folder / name: shipped(f"maps/{name}") for name in (*TILESETS, *TILED_FILES)}
        copies[file] = shipped("maps/starter.tmx")
    _copy(copies)
    return Item(kind, file)


def take_in(kind: Kind, path: Path, needs: list[Path]) -> Item:
    """Copy a file with all that it needs, each where it lay from the others."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 (resolve would follow links)
    if known := next((item for item in items(kind) if item.path == path), None):
        return known
    files = {path, *(Path(os.path.abspath(need)) for need in needs if need.is_file())}  # noqa: PTH100
    files = {file for file in files if file.drive == path.drive}
    root = Path(os.path.commonpath([file.parent for file in files]))
    folder = _fresh_folder(kind, path.stem)
    _copy({folder / file.relative_to(root): file for file in files})
    return Item(kind, folder / path.relative_to(root))


def _copy(copies: dict[Path, Path]) -> None:
    for target, source in copies.items():
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)  # Not its permissions: an install may be read-only.
        except OSError as error:
            raise BadFileError(target, error) from error
