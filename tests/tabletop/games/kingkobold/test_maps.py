"""Maps as Tiled saves and draws them: whole, with large pictures, with leftovers, and in JSON."""

import base64
import json
import os
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops

from tabletop.base.paths import home, shipped
from tabletop.games.kingkobold.board import own_pictures
from tabletop.games.kingkobold.board.load import load_board, read_board_draft
from tabletop.games.kingkobold.board.model import Road
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.session.opening import add_dropped
from tabletop.storage import library
from tabletop.storage.save_format import read_save
from tabletop.ui.paint.render_cache import RenderCache
from tests.support.paths import FIXTURES
from tests.support.photos import (
    BROUGHT,
    SECRET,
    as_image,
    exif,
    opened,
    quarters,
    saved,
    unlikeness,
)
from tests.support.samples import (
    CARD,
    COURSE,
    begin,
    edit_save,
    kind_named,
    png,
    refusal,
    tmx,
    write,
)

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
SHEET = '<tileset firstgid="1" tilewidth="{0}" tileheight="{0}"><image source="a.png"/></tileset>'
LAYER = '<layer name="grass" {}><data encoding="csv">{}</data></layer>'
PICTURE = '<imagelayer {}><image source="a.png"/></imagelayer>'


def run_tiled(*command):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, check=True, capture_output=True, env=environment)


def land_of(file):
    """All of it, with no road."""
    cache = RenderCache()
    board = load_board(file, cache.images.album)
    layout, land = BoardLayout(board), board.land
    picture = LandPicture(layout, frozenset({land.layers.index(Road())}))
    corners = layout.place(land.extent[:2]), layout.place(land.extent[2:])
    shown = as_image(picture.render(cache, (1536, 1080), 1))
    return shown.crop([round(n) for corner in corners for n in corner]), cache.images.album


def on_green(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "#9bd864"), image.convert("RGBA"))


def test_a_picture_larger_than_the_map_is_drawn_whole():
    ours = land_of(BROUGHT / "picture-larger-than-map.tmx")[0]
    assert ours.width / ours.height == pytest.approx(1.6, abs=0.01)
    drawing = on_green(Image.open(BROUGHT / "drawing.png"))
    assert unlikeness(ours.resize((80, 50)), drawing.resize((80, 50))) < 5


@needs_tiled
@pytest.mark.parametrize("name", ["offset-layer", "indexed-png"])
def test_all_that_tiled_draws_is_drawn(tmp_path, name):
    file = BROUGHT / f"{name}.tmx"
    run_tiled("tmxrasterizer", "--hide-layer", "course", file, tmp_path / "tiled.png")
    theirs = on_green(Image.open(tmp_path / "tiled.png"))
    small = theirs.crop((0, 0, 576, 256) if name == "offset-layer" else (0, 0, 384, 192)).reduce(8)
    assert unlikeness(land_of(file)[0].resize(small.size, Image.Resampling.BOX), small) < 4


@pytest.mark.parametrize(
    ("layers", "extent"),
    [
        (SHEET.format(16) + LAYER.format('offsetx="-5" offsety="7"', "1,0,0,1"), (-5, 0, 32, 39)),
        (SHEET.format(16) + LAYER.format('offsetx="16"', "1,0,1,0"), (0, 0, 32, 32)),
        (SHEET.format(24) + LAYER.format("", "0,1,0,0"), (0, -8, 40, 32)),
        (PICTURE.format('offsetx="-10"'), (-10, 0, 38, 48)),
        (PICTURE.format('offsetx="-10" repeatx="1"'), (0, 0, 32, 48)),
        (PICTURE.format('visible="0"'), (0, 0, 32, 32)),
        (SHEET.format(48) + '<objectgroup><object gid="1" y="40"/></objectgroup>', (0, -8, 48, 40)),
        (SHEET.format(16) + '<objectgroup><object gid="1" x="30"/></objectgroup>', (0, 0, 32, 32)),
    ],
    ids=["offset", "within", "tall", "picture", "repeated", "hidden", "backdrop", "scenery"],
)
def test_the_land_reaches_as_far_as_its_layers(tmp_path, layers, extent):
    write(tmp_path / "a.png", png(48, 48))
    assert load_board(write(tmp_path / "a.tmx", tmx(layers=layers)), {}).land.extent == extent


FAR = """<object type="path" x="900" y="2000"><polyline points="0,0 2000,0"/></object>
<object type="start" x="900" y="2000"/><object type="ruby" x="2900" y="2000"/>"""
FLIPPED = 1 << 29 | 1 << 31


@pytest.mark.parametrize("form", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    "layers",
    [
        PICTURE.format(""),
        SHEET.format(400) + LAYER.format("", f"5,{6 + FLIPPED},8,9"),
        SHEET.format(400) + '<objectgroup><object gid="5" y="900" rotation="9"/></objectgroup>',
    ],
    ids=["picture", "sheet", "object"],
)
def test_shrinking_a_boards_picture_changes_nothing_on_show(tmp_path, monkeypatch, layers, form):
    write(tmp_path / "a.png", saved(quarters((1200, 1200)), form, exif=exif()))
    text = tmx(layers=layers, ends=FAR).replace('="16"', '="400"')
    monkeypatch.setattr(own_pictures, "WHOLE_BOARD", (400, 400))
    shrunk, album = land_of(file := write(tmp_path / "a.tmx", text))
    (copy,) = album.values()
    assert max(opened(copy).size) <= 400
    assert SECRET.encode() not in copy
    monkeypatch.setattr(own_pictures, "SMALL", 1200 * 1200)
    whole, album = land_of(file)
    assert [opened(data).size for data in album.values()] == [(1200, 1200)]
    assert unlikeness(shrunk, whole) < 2.5


def test_no_tile_of_a_shrunk_sheet_runs_into_the_next(tmp_path, monkeypatch):
    write(tmp_path / "a.png", saved(quarters((1200, 1200)), "PNG"))
    monkeypatch.setattr(own_pictures, "WHOLE_BOARD", (140, 140))
    text, album = tmx(layers=SHEET.format(600) + LAYER.format("", "1,2,3,4"), ends=FAR), {}
    load_board(write(tmp_path / "a.tmx", text.replace('="16"', '="600"')), album)
    (copy,) = map(opened, album.values())
    assert copy.width < 200
    assert not ImageChops.difference(copy, quarters(copy.size)).getbbox()


def test_an_old_saves_board_gets_the_copies_that_its_map_would(tmp_path, monkeypatch):
    photo = write(tmp_path / "a.png", saved(quarters((1200, 1200)), "JPEG", exif=exif(6)))
    file = write(tmp_path / "a.tmx", tmx(COURSE, SHEET.format(400) + LAYER.format("", "5,6,8,9")))
    game = begin("kingkobold", tmp_path / "b.kbsave").setup.game
    fresh = game.load_kit(file)
    begin("kingkobold", tmp_path / "new.kbsave", kit=fresh)
    assert not read_save(tmp_path / "new.kbsave").upgraded

    def add_original(lines):
        pictures = lines[0]["kit"]["pictures"]
        pictures[next(iter(pictures))] = base64.b64encode(photo.read_bytes()).decode()

    with monkeypatch.context() as as_released:
        as_released.setattr(own_pictures, "SMALL", 1200 * 1200)
        begin("kingkobold", old := tmp_path / "old.kbsave", kit=game.load_kit(file))
    edit_save(old, add_original)
    assert read_save(old).setup.kit == fresh


def warnings_of(file):
    return [remark.words for remark in read_board_draft(file, {}).doubts()]


def test_a_photo_lies_as_tiled_shows_it_with_a_warning(tmp_path):
    write(tmp_path / "a.png", saved(quarters((40, 20)), "JPEG", exif=exif(6)))
    file, album = write(tmp_path / "a.tmx", tmx(layers=PICTURE.format(""))), {}
    load_board(file, album)
    assert [opened(data).size for data in album.values()] == [(40, 20)]
    assert "a.png is drawn as Tiled shows it" in warnings_of(file)[0]


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("stale-tile", 'the layer "ground" has 1 tile that no tileset has, in cell 4, 1'),
        ("unused-tileset", "gone.tsx: no such file"),
    ],
)
def test_leftovers_are_read_with_a_warning(command, name, warning):
    status, said, _ = command("check", BROUGHT / f"{name}.tmx")
    assert status == 0
    assert warning in said.splitlines()[1]


def test_a_stale_cell_of_an_infinite_map_is_named_as_tiled_numbers_it(tmp_path):
    write(tmp_path / "a.png", png(16, 16))
    chunk = '<chunk x="-2" y="4" width="2" height="2">1,7,7,0</chunk>'
    text = tmx(layers=SHEET.format(16) + LAYER.format("", chunk)).replace('ite="0"', 'ite="1"')
    (words,) = warnings_of(write(tmp_path / "a.tmx", text))
    assert "2 tiles that no tileset has, the first in cell -1, 4" in words


def test_a_square_whose_tile_is_stale_stays_where_it_is(tmp_path):
    star = '<object id="4" type="star" gid="9" x="90" y="60" width="20" height="20"/>'
    draft = read_board_draft(write(tmp_path / "a.tmx", tmx(star)), {})
    assert (draft.board.squares[1].at, draft.board.squares[1].bare) == ((100, 50), True)
    assert 'object 4 in the layer "course"' in draft.doubts()[0].words


@needs_tiled
@pytest.mark.parametrize(
    "file",
    [shipped("maps/little-meadow.tmx"), FIXTURES / "board-1.tmx", BROUGHT / "offset-layer.tmx"],
    ids=lambda file: file.stem,
)
def test_a_map_that_tiled_exports_as_json_is_the_same_board(tmp_path, file):
    if file.parent == BROUGHT:  # Tiled 1.8 knows a class only as a type.
        shutil.copy(BROUGHT / "turtle.png", tmp_path)
        file = write(tmp_path / "a.tmx", file.read_text().replace("class=", "type="))
    run_tiled("tiled", "--export-map", "json", file, tmp_path / "a.tmj")
    assert load_board(tmp_path / "a.tmj", {}) == load_board(file, {})


def json_board(folder):
    """With a group, a packed layer, a tileset and a template, as Tiled 1.10 writes them."""
    write(folder / "sets/a.png", png(32, 32))
    tileset = {"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "a.png"}
    tileset |= {"transparentcolor": "#ff00ff", "tileoffset": {"x": 0, "y": 1}}
    write(folder / "sets/a.tsj", json.dumps(tileset | {"tiles": [{"id": 1, "type": "star"}]}))
    template = {"type": "template", "object": {"gid": 2, "width": 16, "height": 16}}
    template["tileset"] = {"firstgid": 1, "source": "sets/a.tsj"}
    write(folder / "star.tj", json.dumps(template))
    line = [{"x": 0, "y": 0}, {"x": 1000, "y": 0}]
    to = [{"name": "to", "type": "object", "value": 5}]
    objects = [
        {"id": 1, "type": "path", "x": 0, "y": 50, "polyline": line},
        {"id": 2, "type": "start", "x": 0, "y": 50, "point": True},
        {"id": 3, "class": "ruby", "x": 1000, "y": 50, "point": True, "visible": False},
        {"id": 4, "type": "arrow", "x": 100, "y": 50, "properties": to},
        {"id": 5, "type": "", "x": 192, "y": 57, "template": "star.tj"},
    ]
    data = base64.b64encode(bytes([1, 0, 0, 0] * 4)).decode()
    grass = {"type": "tilelayer", "encoding": "base64", "compression": "", "data": data}
    layers = [
        {"type": "group", "opacity": 0.5, "layers": [grass]},
        {"type": "imagelayer", "image": "sets/a.png", "visible": False},
        {"type": "objectgroup", "name": "course", "objects": objects},
    ]
    table = {"type": "map", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
    table |= {"infinite": False, "tilesets": [template["tileset"]], "layers": layers}
    return write(folder / "a.tmj", json.dumps(table, indent=1))


def test_a_json_map_may_use_json_tilesets_and_templates(tmp_path):
    board = load_board(json_board(tmp_path), album := {})
    assert [(s.kind, s.at) for s in board.squares[1:-1]] == [
        ("arrow", (100, 50)),
        ("star", (200, 50)),
    ]
    assert board.squares[1].shortcut.to == 2
    assert [layer.opacity for layer in board.land.layers if layer != Road()] == [0.5, 1]
    assert [opened(data).getpixel((0, 0))[3] for data in album.values()] == [0]


def test_a_dropped_json_map_is_listed_checked_and_printed(window, tmp_path, command):
    item = add_dropped(json_board(tmp_path / "gift")).items[0]
    assert item.path.is_relative_to(home())
    assert item in library.items(kind_named("board"))
    assert "Stars: 1, Arrows: 1" in command("check", item.path)[1]
    deck = write(tmp_path / "a.toml", CARD)
    command("print", "kingkobold", pdf := tmp_path / "a.pdf", "--map", item.path, "--deck", deck)
    assert pdf.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"width": 2,', '"width": 2', "line 4 is damaged"),
        ('"tilesets": [', '"tilesets": [7,', "open it in Tiled"),
        ('"layers"', '"lairs"', "not a Tiled map"),
        ('"x": 100,', '"x": "far",', "'far' is not a number"),
    ],
)
def test_a_wrong_json_map_is_refused_with_its_cause(tmp_path, old, new, cause):
    file = json_board(tmp_path)
    assert cause in refusal(load_board, write(file, file.read_text().replace(old, new)), {})
