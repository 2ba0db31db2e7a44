"""A save's board and deck, written as files again, play and look as they did."""

import msgspec
import pytest

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.editing import squares
from tabletop.games.kingkobold.board.editing.background import has_background
from tabletop.games.kingkobold.board.editing.document import MapDocument
from tabletop.games.kingkobold.board.editing.land_layers import LandLayers
from tabletop.games.kingkobold.files import BOARDS
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.play.game import every_file_kind
from tabletop.session.opening import add_dropped
from tabletop.storage import library
from tabletop.storage.packs.from_save import new_in_save
from tabletop.storage.packs.receiving import add
from tabletop.storage.save_format import read_save
from tabletop.ui.paint.render_cache import RenderCache
from tests.support.packs import as_tiled_draws, needs_tiled
from tests.support.paths import FIXTURES
from tests.support.photos import BROUGHT, as_image, quarters, saved, unlikeness
from tests.support.samples import COURSE, spot, tmx, write

SHEET = (
    '<tileset firstgid="1" name="s" tilewidth="16" tileheight="16" {}>{}'
    '<image source="a.png"/></tileset>'
)
CELLS = (
    '<layer width="2" height="2" {}><data encoding="csv">1,2147483650,1610612739,0</data></layer>'
)
THING = (
    '<objectgroup {}><object id="70" gid="1073741826" x="3" y="30" width="20" height="12" '
    'rotation="-30"/></objectgroup>'
)
PICTURE = '<imagelayer {}><image source="a.png"/></imagelayer>'
TRAIL = '<object id="80" x="0" y="0"><polyline points="100,0 150,-20 200,0"/></object>'


def rewritten(tmp_path, kind, file):
    held = kind.for_kit(kind.read(file, album := {}))
    for name, data in kind.from_kit(held, album, main := f"again{kind.suffix}").items():
        write(tmp_path / "again" / name, data)
    return add_dropped(tmp_path / "again" / main).items[0].path


def course(board):
    """To a thousandth of a pixel."""
    text = msgspec.json.encode([board.squares, board.path, board.land.extent])
    return msgspec.json.Decoder(float_hook=lambda number: round(float(number), 3)).decode(text)


def picture(board, album):
    (cache := RenderCache()).images.add(album)
    return as_image(LandPicture(BoardLayout(board), frozenset()).render(cache, (512, 360), 1 / 3))


def assert_same_board(tmp_path, file):
    again = BOARDS.read(path := rewritten(tmp_path, BOARDS, file), new := {})
    board = BOARDS.read(file, old := {}).board
    assert not again.course.mistakes
    assert course(again.board) == course(board)
    assert unlikeness(picture(again.board, new), picture(board, old)) < 0.5
    return path


@pytest.mark.parametrize(
    "file",
    [
        shipped("maps/little-meadow.tmx"),
        *(BROUGHT / f"{n}.tmx" for n in ("offset-layer", "picture-larger-than-map", "indexed-png")),
        *(
            pytest.param(shipped(name), marks=pytest.mark.long)
            for name in BOARDS.shipped
            if "meadow" not in name
        ),
    ],
    ids=lambda file: file.stem,
)
def test_a_board_plays_and_looks_the_same(window, tmp_path, file):
    assert_same_board(tmp_path, file)


@pytest.mark.parametrize(
    "layers",
    [
        SHEET.format("", "") + CELLS.format('opacity="0.5" tintcolor="#80ff80"'),
        SHEET.format('margin="3" spacing="2"', '<tileoffset x="4" y="-2"/>') + CELLS.format(""),
        SHEET.format('tilerendersize="grid"', "").replace('"16"', '"24"') + CELLS.format(""),
        SHEET.format("", "") + THING.format('opacity="0.7" offsetx="5"') + THING.format(""),
        PICTURE.format('offsetx="-10" repeaty="1"'),
        PICTURE.format('offsetx="-10" offsety="-20" repeatx="1" repeaty="1"'),
    ],
    ids=["tinted", "margins", "scaled", "objects", "strip", "repeated"],
)
def test_so_does_one_with_pictures_of_its_own(window, tmp_path, layers):
    write(tmp_path / "a.png", saved(quarters((48, 48)), "PNG"))
    arrow = spot(60, "arrow", 45, to=20, trail=80, colour="#123456") + spot(61, "arrow", 75, to=22)
    text = tmx(COURSE + arrow + TRAIL, layers)
    assert_same_board(tmp_path, write(tmp_path / "a.tmx", text))


def test_our_tiles_come_from_our_tilesets_and_the_editor_can_go_on(tmp_path):
    path = rewritten(tmp_path, BOARDS, shipped("maps/little-meadow.tmx"))
    doc, draft = MapDocument(path, path.read_bytes()), BOARDS.read(path, album := {})
    assert not album
    assert all(shipped(f"maps/{n.get('source')}").is_file() for n in doc.root.findall("tileset"))
    assert {"grass", "water"} <= {land.kind.name for land in LandLayers(doc, [(1, 1)]).ours}
    squares.toggle_star(doc, draft.course.ordered[1].id)
    assert BOARDS.read(write(path, doc.change().data), {}).board.squares[1].kind == "star"


def test_a_drawing_that_is_the_whole_ground_is_a_background_again(tmp_path):
    write(tmp_path / "a.png", saved(quarters((32, 32)), "PNG"))
    file = write(tmp_path / "a.tmx", tmx(COURSE, PICTURE.format("")))
    assert has_background(BOARDS.read(rewritten(tmp_path, BOARDS, file), {}))


@needs_tiled
def test_tiled_draws_it_the_same(tmp_path):
    meadow = shipped("maps/little-meadow.tmx")
    pictures = (
        as_tiled_draws(file, "--hide-layer", "path")
        for file in (meadow, rewritten(tmp_path, BOARDS, meadow))
    )
    assert unlikeness(*pictures) < 0.5


def test_every_deck_is_the_same_again(tmp_path):
    decks = [kind for kind in every_file_kind() if kind.role == "deck"]
    files = [item.path for kind in decks for item in library.shipped_items(kind)]
    for file in (*files, BROUGHT / "phone-photo.toml", BROUGHT / "other-scripts.toml"):
        kind = library.kind_of(file)
        assert kind.read(rewritten(tmp_path, kind, file), {}) == kind.read(file, {})


@pytest.mark.long
@pytest.mark.parametrize("save", sorted(FIXTURES.rglob("*.kbsave")), ids=lambda file: file.stem)
def test_what_an_earlier_releases_save_brings_is_offered_once(save):
    setup = read_save(save).setup
    for item in add(new_in_save(setup, save)):
        content, held = item.kind.read(item.path, {}), getattr(setup.kit, item.kind.role)
        assert course(content.board) == course(held) if item.kind is BOARDS else content == held
    assert not new_in_save(setup, save)
