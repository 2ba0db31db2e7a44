"""The six boards and the starter, and what was made with the boards that they replaced."""

import os
import re
import shutil
import subprocess

import pytest
from PIL import Image

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.board.model import Prop, Road
from tabletop.games.kingkobold.board.terrain.ground import Ground
from tabletop.games.kingkobold.board.terrain.kinds import KINDS
from tabletop.games.kingkobold.board.terrain.tracing import traced
from tabletop.games.kingkobold.files import BOARDS, SHORTEST_FIRST
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.session.session import resume_session
from tabletop.storage import library
from tabletop.ui.paint.render_cache import RenderCache
from tests.support.paths import FIXTURES
from tests.support.photos import as_image, unlikeness
from tests.support.terrain import breaks, terrain_layers

NAMES = [*SHORTEST_FIRST, "starter"]
FIRST_BOARDS = FIXTURES / "first-boards"
AFLOAT = r"boat|ship|canoe|whale|wave|lily|ducks|fish|shark|octopus|coral|hippo|crocodile"
ROOTED = (
    r"tree|palm|willow|acacia|baobab|bush|hedge|flowers|tulips|cactus|mushroom|sheep|campfire"
    r"|house|tower|cottage|barn|windmill|lodge|tavern"
)
WET = "shallows", "sea", "water", "deep"
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")


def painted(board, without=frozenset()):
    return as_image(LandPicture(BoardLayout(board), without).render(RenderCache(), (1536, 1080), 1))


def rasterized(file, picture):
    command = ["tmxrasterizer", "--hide-layer", "path", "--scale", "0.5", file, picture]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, check=True, capture_output=True, env=environment)
    return Image.open(picture).convert("RGBA")


def test_every_board_in_the_folder_is_offered_and_indaria_is_the_usual_one():
    assert {file.stem for file in shipped("maps").glob("*.tmx")} == set(NAMES)
    assert set(BOARDS.shipped) == {f"maps/{name}.tmx" for name in SHORTEST_FIRST}
    assert BOARDS.usual.stem == "indaria"


@pytest.mark.parametrize("name", NAMES)
def test_it_has_no_warning_and_needs_only_shipped_pictures(name):
    draft = BOARDS.read(shipped(f"maps/{name}.tmx"), album := {})
    assert (BOARDS.mistakes(draft), BOARDS.warnings(draft), album) == ([], [], {})


@needs_tiled
@pytest.mark.parametrize("name", NAMES)
def test_tiled_draws_it_as_the_game_does(window, tmp_path, name):
    board = load_board(file := shipped(f"maps/{name}.tmx"), {})
    layout, land = BoardLayout(board), board.land
    corners = layout.place((0, 0)), layout.place(land.size)
    ours = painted(board, frozenset({land.layers.index(Road())}))
    ours = ours.crop([round(n) for corner in corners for n in corner])
    theirs = rasterized(file, tmp_path / "tiled.png")
    theirs = Image.alpha_composite(Image.new("RGBA", theirs.size, land.colour), theirs)
    both = [each.resize((256, 180), Image.Resampling.BOX) for each in (ours, theirs)]
    assert unlikeness(*both) < 4
    # One sprite that is missing or out of place would hardly change the whole.
    parts = [(x, y, x + 8, y + 9) for x in range(0, 256, 8) for y in range(0, 180, 9)]
    assert max(unlikeness(*(each.crop(part) for each in both)) for part in parts) < 14


@pytest.mark.parametrize("name", [name for name in NAMES if name != "indaria"])
def test_its_terrain_joins_up_and_nothing_stands_where_it_could_not(name):
    land = load_board(file := shipped(f"maps/{name}.tmx"), {}).land
    ground = Ground(land.columns, land.rows)
    for kind, size, pieces in terrain_layers(file):
        assert not breaks(size, pieces), kind.name
        ground.sheets[kind.name] = traced(kind, *size, pieces)
    misplaced = []
    for prop in (layer for layer in land.layers if isinstance(layer, Prop)):
        picture, (x, y) = land.tiles[prop.tile].picture, prop.centre
        under = ground.level_at((x, y + 0.4 * prop.size[1]))
        if re.search(ROOTED if under in (*WET, "lava") else AFLOAT, picture):
            misplaced.append((picture, x, y, under))
    assert ground.sheets
    assert not misplaced


def test_a_new_board_has_every_terrain_and_all_scenery(window):
    file = library.begin_new(BOARDS).path
    text = file.read_text("utf-8")
    named = re.findall(r'<tileset .*source="(.*)"', text)
    scenery = (each.name for each in shipped("maps").glob("scenery*.tsx"))
    assert set(named) == {"squares.tsx", *scenery, *(f"terrain/{name}.tsx" for name in KINDS)}
    assert re.findall(r'<layer .*name="(\w+)"', text) == list(KINDS)
    for tileset in (file.parent / name for name in named):
        for picture in re.findall(r'source="(.*?)"', tileset.read_text("utf-8")):
            assert (tileset.parent / picture).is_file()
    assert load_board(file, {}) == load_board(shipped("maps/starter.tmx"), {})


def looks_as_it_did(board, name):
    small = painted(board).resize((128, 90), Image.Resampling.BOX)
    return unlikeness(small, Image.open(FIRST_BOARDS / f"{name}.png")) < 1.5


@pytest.mark.parametrize("name", ["little-meadow", "wild-way"])
def test_a_race_saved_on_a_board_that_has_since_been_redrawn_shows_its_old_land(
    window, tmp_path, name
):
    session = resume_session(tmp_path / shutil.copy(FIRST_BOARDS / f"{name}.kbsave", tmp_path))
    assert looks_as_it_did(session.setup.kit.board, name)
    assert not looks_as_it_did(load_board(shipped(f"maps/{name}.tmx"), {}), name)


def test_a_board_begun_from_the_first_starter_looks_as_it_did(window, tmp_path):
    folder = shutil.copytree(FIRST_BOARDS, tmp_path / "My board")
    shutil.copytree(shipped("maps/images"), folder / "images")
    for name in ("squares.tsx", "scenery.tsx"):
        shutil.copy(shipped(f"maps/{name}"), folder)
    assert looks_as_it_did(load_board(folder / "starter.tmx", {}), "starter")
