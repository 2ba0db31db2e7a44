"""Whatever is done to a map in the editor, it can be played, and Tiled shows what the game does."""

import json
import os
import shutil
import subprocess
from contextlib import suppress
from functools import partial
from random import Random

import pytest
import pytmx
from PIL import Image

from tabletop.base.errors import UserError
from tabletop.games.kingkobold.board.editing import road, scenery, squares
from tabletop.games.kingkobold.board.editing.background import set_background
from tabletop.games.kingkobold.board.editing.document import map_edit
from tabletop.games.kingkobold.board.editing.land import BRUSHES, paint_land
from tabletop.games.kingkobold.board.editing.surprise import surprise
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.board.model import Road
from tabletop.games.kingkobold.files import BOARDS, SHORTEST_FIRST
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.storage.edited_file import EditedFile
from tabletop.storage.library import Item
from tabletop.ui.paint.render_cache import RenderCache
from tests.support.map_edits import (
    DRAWING,
    EXPERTS_OWN,
    PHOTO,
    EditedMap,
    bare_map,
    by_hand,
    experts_map,
    json_map,
    shipped_copy,
)
from tests.support.photos import as_image, unlikeness

needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
MAPS = {
    **{name: partial(shipped_copy, name) for name in ("starter", *SHORTEST_FIRST)},
    "expert's": experts_map,
    "infinite": partial(experts_map, infinite=True),
    "JSON": json_map,
    "bare": bare_map,
}
QUICK = "starter", "expert's", "infinite", "JSON", "bare"


def some_edit(board, chance):
    (width, height), gap = board.draft.board.land.size, board.draft.board.gap

    def anywhere():
        return chance.uniform(-0.05, 1.05) * width, chance.uniform(-0.05, 1.05) * height

    def near(at, gaps):
        return at[0] + chance.gauss(0, gaps * gap), at[1] + chance.gauss(0, gaps * gap)

    def stroke(first):
        corners = [first, *(anywhere() for _ in range(chance.randint(1, 6)))]
        return by_hand(corners, chance, gap / 10) if chance.random() < 0.7 else corners

    things = [each.id for each in board.draft.course.objects if scenery.is_movable(each)] or [0]
    thing, square = chance.choice(things), partial(chance.choice, board.ids)
    held = chance.choice([*board.places[:: len(board.places) - 1], *chance.sample(board.places, 3)])
    edits = [
        (road.draw_road, stroke(anywhere())),
        (road.draw_road, stroke(held)),
        (road.drag_road, held, near(held, 1.5)),
        (road.drag_road, held, anywhere()),
        (road.change_length, chance.choice((-1, 1))),
        (squares.toggle_star, square()),
        (squares.add_shortcut, square(), square()),
        (squares.remove_shortcut, square()),
        (scenery.stamp, chance.choice(("scenery", "scenery-wild")), 12, anywhere()),
        (scenery.stamp_picture, PHOTO, anywhere()),
        chance.choice(
            [
                (scenery.move, thing, anywhere()),
                (scenery.copy, thing, anywhere()),
                (scenery.resize, thing, chance.uniform(0.5, 2)),
                (scenery.flip, thing),
                (scenery.remove, thing),
            ]
        ),
        (set_background, chance.choice((DRAWING, None, None))),
        (paint_land, chance.choice(BRUSHES).kind, [held, near(held, 2)], 2 * gap),
    ]
    return (surprise, chance.randrange(99)) if chance.random() < 0.03 else chance.choice(edits)


def run_of_edits(board, seed, count):
    chance, done = Random(seed), 0
    for _ in range(count):
        function, *args = some_edit(board, chance)
        with suppress(UserError):
            board.edit(function, *args)
            done += 1
        assert board.faults() == [], function.__name__
    assert done > count / 2


every_map = pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.long) for name in MAPS]
)


@every_map
def test_undo_takes_any_run_of_edits_back_through_the_same_bytes(tmp_path, name):
    board, chance = MAPS[name](tmp_path), Random(name)
    file, saved = EditedFile(BOARDS, board.file), [board.data]
    while len(saved) < 7:
        with suppress(UserError):
            board.draft = file.apply(map_edit(*some_edit(board, chance))).content
        if board.data != saved[-1]:
            saved.append(board.data)
    for data in saved[-2::-1]:
        assert (file.undo().mistakes, board.data) == ([], data)
    for data in saved[1:]:
        assert (file.redo().mistakes, board.data) == ([], data)


@every_map
def test_opening_a_map_and_looking_at_every_tool_changes_no_file(window, tmp_path, name):
    def files():
        found = (path for path in board.file.parent.rglob("*") if path.is_file())
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in found}

    (folder := tmp_path / "map").mkdir()
    board, player = MAPS[name](folder), window(speed="instant")
    before = files()
    player.app.navigate.to_editor(Item(BOARDS, board.file))
    player.wait(0.3)
    player.clicks(*(("tool", tool) for tool in ("squares", "land", "scenery", "road")))
    player.clicks("heat", ("zoom", 1), "details", "back", "back")
    assert files() == before


@every_map
def test_any_run_of_edits_leaves_a_board_with_no_mistake_or_doubt(tmp_path, name):
    run_of_edits(MAPS[name](tmp_path), name, 16)


@pytest.mark.parametrize(("encoding", "infinite"), [("utf-8", False), ("utf-16", True)])
def test_nothing_of_an_experts_is_lost(tmp_path, encoding, infinite):
    run_of_edits(board := experts_map(tmp_path, encoding, infinite), encoding, 24)
    text = board.data.decode(encoding)
    assert [own for own in EXPERTS_OWN if own not in text] == []
    assert text.count("\n") == text.count("\r\n")
    assert "\n " not in text.replace("\n     infinite", "")


def test_a_json_map_keeps_the_keys_that_we_do_not_know(tmp_path):
    run_of_edits(board := json_map(tmp_path), 1, 24)
    table = json.loads(board.data)
    objects = {each["id"]: each for layer in table["layers"] for each in layer.get("objects", ())}
    assert table["plugin"] == {"keep": [1, 2.5, "me"]}
    assert objects[32]["mine"] == [None, {"deep": "żółw"}]
    assert {"name": "odds", "value": {"a": [1.5]}} in objects[1]["properties"]


def much_edited(board):
    (width, height), gap = board.draft.board.land.size, board.draft.board.gap
    corners = [(0.1, 0.85), (0.85, 0.85), (0.85, 0.55), (0.2, 0.55), (0.2, 0.3), (0.7, 0.3)]
    board.edit(
        road.draw_road, by_hand([(x * width, y * height) for x, y in corners], Random(1), gap / 9)
    )
    board.edit(squares.add_shortcut, board.ids[-4], board.ids[len(board.ids) // 2])
    board.edit(paint_land, "lava", [(0.4 * width, 0.7 * height), (0.6 * width, 0.7 * height)], gap)
    board.edit(scenery.stamp, "scenery-frost", 7, (0.5 * width, 0.4 * height), 1, True)
    board.edit(
        scenery.flip, board.edit(scenery.stamp_picture, PHOTO, (0.55 * width, 0.45 * height))
    )
    return board


def test_plain_pytmx_reads_what_was_written(tmp_path):
    board = much_edited(shipped_copy("starter", tmp_path))
    theirs = pytmx.TiledMap(str(board.file), load_all=False)
    for number, square in enumerate(board.draft.board.squares[1:-1], 1):
        item = theirs.get_object_by_id(board.ids[number])
        assert (item.x + item.width / 2, item.y + item.height / 2) == pytest.approx(square.at)
        assert item.properties["type"] == square.kind
        if square.shortcut:
            assert int(item.properties["to"]) == board.ids[square.shortcut.to]


def run_tiled(*command):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, check=True, capture_output=True, env=environment)


def as_json(folder):
    """tmxrasterizer reads no templates."""
    run_tiled(
        "tiled",
        "--detach-templates",
        "--export-map",
        "json",
        experts_map(folder).file,
        folder / "odd.tmj",
    )
    return EditedMap(folder / "odd.tmj")


@pytest.mark.long
@needs_tiled
@pytest.mark.parametrize(
    ("make", "background"),
    [
        (MAPS["starter"], None),
        (MAPS["indaria"], DRAWING),
        (partial(experts_map, templates=False), None),
        (as_json, DRAWING),
    ],
    ids=["starter", "indaria", "expert's", "JSON"],
)
def test_tiled_draws_what_was_written_as_the_game_does(window, tmp_path, make, background):
    (edited := much_edited(make(tmp_path))).edit(set_background, background)
    board = load_board(edited.file, (cache := RenderCache()).images.album)
    layout, land = BoardLayout(board), board.land
    picture = LandPicture(layout, frozenset({land.layers.index(Road())}))
    corners = [round(n) for corner in ((0, 0), land.size) for n in layout.place(corner)]
    ours = as_image(picture.render(cache, (1536, 1080), 1)).crop(corners)
    run_tiled("tmxrasterizer", "--hide-layer", "path", edited.file, tmp_path / "tiled.png")
    theirs = Image.open(tmp_path / "tiled.png").convert("RGBA")
    # Tiled makes room for the layers' offsets, which reach up and to the right.
    theirs = theirs.crop((0, theirs.height - land.size[1], land.size[0], theirs.height))
    theirs = Image.alpha_composite(Image.new("RGBA", theirs.size, land.colour), theirs)
    both = [each.resize((256, 180), Image.Resampling.BOX) for each in (ours, theirs)]
    assert unlikeness(*both) < 4
    parts = [(x, y, x + 8, y + 9) for x in range(0, 256, 8) for y in range(0, 180, 9)]
    assert max(unlikeness(*(each.crop(part) for each in both)) for part in parts) < 20
