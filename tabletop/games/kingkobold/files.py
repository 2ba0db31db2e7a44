"""King Kobold's boards and decks, as files to choose, check and make."""

from collections.abc import Mapping
from pathlib import Path

from tabletop.base.paths import shipped
from tabletop.base.sliced import run_to_end
from tabletop.content.pictures import Album
from tabletop.content.references import Reference
from tabletop.content.remark import Remark
from tabletop.games.kingkobold.board.load import BoardDraft, read_board_draft
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.board.tiled_file import (
    LARGEST_MAP_FILE,
    first_letter,
    parse_tiled_file,
)
from tabletop.games.kingkobold.board.tiled_references import (
    tiled_references,
    tiled_with_references,
)
from tabletop.games.kingkobold.deck import KoboldDeck, load_kobold_deck
from tabletop.games.kingkobold.forecast import race_forecast
from tabletop.games.kingkobold.kit import NAME, RaceKit
from tabletop.i18n.translate import mark
from tabletop.play.file_kind import DeckKind, FileKind

SHORTEST_FIRST = "little-meadow", "pirate-cove", "indaria", "frostpeak", "glimmer-caves", "wild-way"
# What a new board's folder gets from `maps/`.
FOR_TILED = "squares.tsx", "scenery*.tsx", "terrain/*.tsx", "images/*.png"
NO_LONGER_PAINTED = "land.png", "terrain.png"


class _Decks(DeckKind[KoboldDeck]):
    keys = KoboldDeck.__struct_fields__

    def read(self, path: Path, album: Album) -> KoboldDeck:
        return load_kobold_deck(path, album)

    def summary(self, content: KoboldDeck) -> str:
        return content.summary()


class _Boards(FileKind[BoardDraft]):
    name = role = "board"
    game = NAME
    suffix = ".tmx"
    other_suffixes = (".tmj",)
    largest = LARGEST_MAP_FILE
    folder = "boards"
    companions = "maps/boards.tiled-project", "maps/objecttypes.xml"

    def __init__(self) -> None:
        self.shipped = {
            "maps/indaria.tmx": mark("Indaria"),
            "maps/little-meadow.tmx": mark("Little Meadow"),
            "maps/pirate-cove.tmx": mark("Pirate Cove"),
            "maps/frostpeak.tmx": mark("Frostpeak"),
            "maps/glimmer-caves.tmx": mark("Glimmer Caves"),
            "maps/wild-way.tmx": mark("The Wild Way"),
        }

    def read(self, path: Path, album: Album) -> BoardDraft:
        return read_board_draft(path, album)

    def summary(self, content: BoardDraft) -> str:
        return content.board.summary()

    def starter(self, file: Path) -> dict[Path, Path]:
        maps = shipped("maps")
        found = (each for pattern in FOR_TILED for each in maps.glob(pattern))
        used = (each for each in found if each.name not in NO_LONGER_PAINTED)
        copies = {file.parent / each.relative_to(maps): each for each in used}
        return {**copies, file: maps / "starter.tmx"}

    def recognises(self, path: Path, data: bytes) -> bool:
        first = first_letter(data)
        is_map = first == b"<" or (first == b"{" and b'"tilewidth"' in data)
        return is_map or path.suffix.lower() in (self.suffix, *self.other_suffixes)

    def mistakes(self, content: BoardDraft) -> list[Remark]:
        return content.course.mistakes

    def warnings(self, content: BoardDraft) -> list[str]:
        forecast = run_to_end(race_forecast(with_usual_deck(content.board), races=3))
        return [*(remark.words for remark in content.doubts()), *forecast.warnings]

    def references(self, path: Path, data: bytes) -> list[Reference]:
        return tiled_references(path, data)

    def with_references(self, data: bytes, names: Mapping[Reference, str]) -> bytes:
        return tiled_with_references(data, names)

    def made_parts(self, path: Path, data: bytes) -> Mapping[str, bytes]:
        from tabletop.games.kingkobold.board.editing.land_tilesets import cut_tilesets

        return cut_tilesets(parse_tiled_file(path, data, "map"))

    def for_kit(self, content: BoardDraft) -> Board:
        return content.board

    def from_kit(self, held: Board, album: Album, name: str) -> Mapping[str, bytes]:
        # Late, as it needs the editor's modules, and a race needs none.
        from tabletop.games.kingkobold.board.written_map import map_files

        return map_files(held, album, name)


BOARDS, DECKS = _Boards(), _Decks(NAME)


def with_usual_deck(board: Board) -> RaceKit:
    """For a forecast, which needs no pictures."""
    return RaceKit(board, DECKS.read(DECKS.usual, {}), {})
