"""A user's pictures as tiles. Each has a tileset to itself, as no edit changes another file."""

from pathlib import PurePosixPath

from tabletop.content.new_picture import FOLDER, NewPicture
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.tilesets import MapTile

_TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="{name}" tilewidth="{0}" tileheight="{1}" tilecount="1" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="{0}" height="{1}" source="{file}"/>
 </tile>
</tileset>
"""


def own_gid(doc: MapDocument, picture: NewPicture) -> int:
    file = PurePosixPath(picture.name)
    text = _TILESET.format(*picture.size, name=file.stem, file=file.name)
    tileset = str(file.with_suffix(".tsx"))
    place = doc.folder.add({picture.name: picture.data, tileset: text.encode()})
    return doc.tilesets.listed(place + tileset)


def is_own(tile: MapTile | None) -> bool:
    """Whether it was added in the game."""
    if tile is None or len(tile.tileset.tiles) != 1:
        return False
    picture, tileset = PurePosixPath(tile.file), PurePosixPath(tile.tileset.file)
    return picture.parent.name == FOLDER and picture.stem == tileset.stem


def forget_if_unused(doc: MapDocument, tile: MapTile | None) -> None:
    """Or a picture that was taken off the board would still be shared with it."""
    if tile and is_own(tile) and doc.tilesets.gid(tile) not in doc.used_gids():
        doc.tilesets.unlist(tile.tileset)
