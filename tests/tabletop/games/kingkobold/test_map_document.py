"""An edit changes in a map's file what it was asked to, and no other byte."""

import base64
import difflib
import gc
import gzip
import json
import math
import re
import struct
import zlib

import pytest

from tabletop.base.errors import BadFileError
from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.editing import scenery, squares
from tabletop.games.kingkobold.board.editing.document import MapDocument, map_edit
from tabletop.games.kingkobold.board.editing.objects import objects_of
from tabletop.games.kingkobold.board.tile_data import import_zstd
from tests.support.map_edits import EditedMap, bare_map, experts_map, json_map
from tests.support.samples import png, tmx, write

ODD = {
    "expert's": experts_map,
    "UTF-16": lambda folder: experts_map(folder, "utf-16"),
    "Latin-2": lambda folder: experts_map(folder, "iso-8859-2"),
    "infinite": lambda folder: experts_map(folder, infinite=True),
    "JSON": json_map,
    "bare": bare_map,
}
SHEET = '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/></tileset>'


def changed_lines(before, after):
    lines = (text.decode().splitlines(keepends=True) for text in (before, after))
    return [line for line in difflib.ndiff(*lines) if line[0] in "+-"]


def rewrite_all_cells(doc):
    for layer in doc.layers("layer"):
        doc.set_cells(layer.node, doc.cells(layer.node))


@pytest.mark.parametrize("form", ODD)
def test_an_edit_that_changes_nothing_gives_the_same_bytes(tmp_path, form):
    board = ODD[form](tmp_path)
    assert map_edit(rewrite_all_cells)(board.file, board.data) == (board.data, {})


@pytest.mark.parametrize("form", ["expert's", "UTF-16", "Latin-2", "infinite", "JSON"])
def test_a_star_put_on_and_taken_off_leaves_the_file_as_it_was(tmp_path, form):
    before = (board := ODD[form](tmp_path)).data
    board.edit(squares.toggle_star, 6)
    assert 6 in board.rules.stars
    board.edit(squares.toggle_star, 6)
    assert board.data == before


@pytest.mark.parametrize("form", ODD)
def test_it_finds_each_object_where_the_game_does(tmp_path, form):
    board = ODD[form](tmp_path)
    found = objects_of(MapDocument(board.file, board.data))
    assert len(found) == len(board.draft.course.objects)
    for placed in found:
        loaded = board.object(placed.id)
        assert placed.kind == loaded.kind
        assert math.dist(placed.centre, loaded.centre) < 1e-6


def test_only_the_attribute_that_changed_is_written_again(tmp_path):
    before = (board := experts_map(tmp_path)).data
    board.edit(squares.toggle_star, 1)
    assert changed_lines(before, board.data) == [
        '- \t\t\t<object id="1" gid="1"  x="162" y="348" width="56" height="56" />\r\n',
        '+ \t\t\t<object id="1" gid="2"  x="162" y="348" width="56" height="56" />\r\n',
    ]


def test_a_comment_outlasts_the_element_after_it(tmp_path):
    before = (board := experts_map(tmp_path)).data
    board.edit(lambda doc: next(each for each in objects_of(doc) if each.id == 12).remove())
    (line,) = changed_lines(before, board.data)
    assert line.startswith('- \t\t\t<object id="12"')


def test_what_is_added_is_escaped_and_indented_as_the_rest(tmp_path):
    board = experts_map(tmp_path, "iso-8859-2")
    board.edit(lambda doc: doc.add_layer("objectgroup", 'a <"b"> & ☃'))
    added = b'\r\n\t<objectgroup id="9" name="a &lt;&quot;b&quot;&gt; &amp; &#9731;"/>\r\n</map>'
    assert added in board.data


def test_json_keeps_its_own_layout(tmp_path):
    before = (board := json_map(tmp_path)).data
    board.edit(squares.toggle_star, 6)
    assert [line.split() for line in changed_lines(before, board.data)] == [
        ["-", '"type":', '"square",'],
        ["+", '"type":', '"star",'],
    ]


def encoded(gids, pack):
    return base64.b64encode(pack(struct.pack("<4I", *gids))).decode()


FORMS = {
    'encoding="csv"': "\n  1, 2,\n  0, 4\n",
    "": '<tile gid="1"/><tile gid="2"/><tile/><tile gid="4"/>',
    'encoding="base64"': encoded((1, 2, 0, 4), bytes),
    'encoding="base64" compression="zlib"': encoded((1, 2, 0, 4), zlib.compress),
    'encoding="base64" compression="gzip"': encoded((1, 2, 0, 4), gzip.compress),
    'encoding="base64" compression="zstd"': encoded((1, 2, 0, 4), import_zstd().compress),
}


def cells(board, layer=0):
    doc = MapDocument(board.file, board.data)
    return doc.cells(doc.layers("layer")[layer].node)


def paint(doc, gids):
    layer = doc.layers("layer")[0].node
    doc.set_cells(layer, doc.cells(layer) | gids)


@pytest.mark.parametrize("form", FORMS)
def test_a_layer_keeps_its_encoding(tmp_path, form):
    write(tmp_path / "a.png", png(32, 32))
    layer = f'<layer name="a"><data {form}>{FORMS[form]}</data></layer>'
    board = EditedMap(write(tmp_path / "a.tmx", tmx(layers=SHEET + layer)))
    board.edit(paint, {(0, 1): 3})
    assert cells(board) == {(0, 0): 1, (1, 0): 2, (0, 1): 3, (1, 1): 4}
    assert f"<data {form}>".encode() in board.data
    assert "csv" not in form or b"\n  1, 2,\n  3, 4\n" in board.data


def test_an_infinite_map_gets_a_chunk_where_it_had_none(tmp_path):
    board = experts_map(tmp_path, infinite=True)
    board.edit(paint, {(0, 0): 102, (64, 3): 103})
    assert board.data.count(b"<chunk ") == 13
    assert b'<chunk x="48" y="-16" width="16" height="16">' in board.data
    assert (cells(board)[0, 0], cells(board)[64, 3]) == (102, 103)


@pytest.mark.parametrize("infinite", [False, True])
def test_json_gets_a_new_layer_of_tiles(tmp_path, infinite):
    table = json.loads((board := json_map(tmp_path)).data) | {"infinite": infinite}
    write(board.file, json.dumps(table | {"layers": table["layers"][1:]}))
    board.edit(lambda doc: doc.add_layer("layer", "new"))
    board.edit(lambda doc: paint(doc, {(0, 0): doc.tileset("terrain/grass")}))
    assert cells(board) == {(0, 0): 1}
    assert ("chunks" in json.loads(board.data)["layers"][-1]) == infinite


def test_an_edit_leaves_no_heap_of_garbage_to_hold_a_later_frame(tmp_path):
    (board := experts_map(tmp_path)).edit(squares.add_shortcut, 4, 11)
    gc.collect()
    gc.disable()
    try:
        board.edit(squares.add_shortcut, 6, 14)
        assert gc.collect() < 100
    finally:
        gc.enable()


def named_files(file):
    for name in re.findall(r'source="(.*?)"', file.read_text("utf-8")):
        yield (found := file.parent / name)
        if found.suffix == ".tsx":
            yield from named_files(found)


def test_a_shipped_tileset_comes_once_and_with_all_its_pictures(tmp_path):
    board = bare_map(tmp_path)
    assert board.edit(lambda doc: [doc.tileset(n) for n in ("squares", "terrain/ice")]) == [1, 9]
    assert all(file.is_file() for file in named_files(board.file))
    assert map_edit(MapDocument.tileset, "squares")(board.file, board.data) == (board.data, {})


def test_a_file_of_the_same_name_that_is_not_ours_is_neither_used_nor_replaced(tmp_path):
    board, mine = bare_map(tmp_path), write(tmp_path / "images/bush.png", png(5, 5))
    stamped = board.edit(scenery.stamp, "scenery", 1, (300, 300))
    assert board.object(stamped).picture == "map/bush"
    assert mine.read_bytes() == png(5, 5)


def test_a_shipped_picture_that_was_lost_comes_back(tmp_path):
    (board := bare_map(tmp_path)).edit(MapDocument.tileset, "scenery")
    (tmp_path / "images/bush.png").unlink()
    board.edit(scenery.stamp, "scenery", 1, (300, 300))
    assert (tmp_path / "images/bush.png").read_bytes() == shipped(
        "maps/images/bush.png"
    ).read_bytes()


def test_a_tile_that_no_tileset_has_does_not_become_one_of_a_new_tileset(tmp_path):
    board = EditedMap(write(tmp_path / "a.tmx", tmx('<object id="9" gid="3" x="5" y="5"/>')))
    assert board.edit(MapDocument.tileset, "squares") == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tmx()[:-10], "is damaged or cut off"),
        (tmx('<object id="9" type="star" x="far"/>'), "'far'"),
    ],
)
def test_a_file_that_was_spoilt_meanwhile_is_refused_by_name(tmp_path, text, cause):
    with pytest.raises(BadFileError, match=rf"a\.tmx: .*{cause}"):
        map_edit(squares.toggle_star, 9)(tmp_path / "a.tmx", text.encode())
