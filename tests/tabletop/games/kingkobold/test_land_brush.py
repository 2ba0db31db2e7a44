"""Painting land and water in the game."""

import math
from random import Random

import pytest
from PIL import ImageColor

from tabletop.base.errors import UserError
from tabletop.base.geometry import Track, evenly
from tabletop.content.new_picture import NewPicture
from tabletop.content.pictures import shipped_picture
from tabletop.games.kingkobold.board.editing.background import set_background
from tabletop.games.kingkobold.board.editing.land import BRUSHES, paint_land
from tabletop.games.kingkobold.board.load import read_board_draft
from tabletop.games.kingkobold.board.terrain.kinds import KINDS
from tabletop.games.kingkobold.files import SHORTEST_FIRST
from tests.support.land_edits import Maps, cells_by_layer, edit, levels_of, opened, terrain
from tests.support.terrain import breaks
from tools.terrain.looks import LOOKS

GRASS, POND, OPEN_SEA = (1650, 1650), (1270, 1520), (200, 200)  # On the starter.
SCENERY = ' <objectgroup id="1" name="scenery">'


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    return Maps(tmp_path_factory.mktemp("land"))


def shows(level, kind):
    return level in KINDS[kind].levels[KINDS[kind].outlined :] or (kind, level) == (
        "water",
        "shallows",
    )


def joins_up(file):
    doc = opened(file)
    return not any(breaks((doc.columns, doc.rows), pieces) for _, pieces in terrain(file))


def their_layer(name, gid, more=""):
    cells = ",".join([str(gid)] * 64 * 45)
    head = f'<layer id="90" name="{name}" width="64" height="45" {more}>'
    return SCENERY, f' {head}<data encoding="csv">{cells}</data></layer>\n{SCENERY}'


def test_each_solid_kind_has_a_brush_of_its_colour():
    assert {brush.kind for brush in BRUSHES} == {name for name in KINDS if KINDS[name].solid}
    for brush in BRUSHES:
        assert brush.colour == LOOKS[brush.kind].fill
        assert ImageColor.getrgb(brush.rim) != ImageColor.getrgb(brush.colour)
        assert shipped_picture(brush.emblem)


def test_land_painted_on_the_sea_is_an_island_with_a_beach(maps):
    level = levels_of(edit(maps.copy(), paint_land, "forest", [OPEN_SEA], 160))
    outward = [level((200, y)) for y in (200, 140, 85, 20)]
    assert outward == ["forest", "forest", "beach", "shallows"]


def test_grass_fills_in_a_pond(maps):
    file = maps.copy()
    assert levels_of(file)(POND) in KINDS["water"].levels
    edit(file, paint_land, "grass", [(1000, 1520), (1550, 1520)], 400)
    assert len(set(cells_by_layer(file)["water", "18"].values())) == 1


def test_a_river_crosses_the_beach_and_goes_on_as_shallows(maps):
    level = levels_of(edit(maps.copy(), paint_land, "water", [POND, (1300, 2160)], 120))
    course = [level((1290, y)) for y in range(1660, 2160, 20)]
    assert (set(course), course[-1]) == ({"water", "shallows"}, "shallows")


def test_a_loop_is_filled_and_an_open_curve_is_not(maps):
    circle = [(1500 + 400 * math.cos(n / 5), 1100 + 400 * math.sin(n / 5)) for n in range(32)]
    assert levels_of(edit(maps.copy(), paint_land, "ice", circle, 120))((1500, 1100)) == "ice"
    assert (
        levels_of(edit(maps.copy(), paint_land, "ice", circle[:24], 120))((1500, 1100)) == "grass"
    )


def test_a_scribble_leaves_no_specks(maps):
    scribble = [(1000 + 900 * (n % 2), 1000 + 55 * n) for n in range(8)]
    level = levels_of(edit(maps.copy(), paint_land, "lava", scribble, 110))
    assert {level((x, y)) for x in range(1050, 1850, 24) for y in range(1070, 1320, 24)} == {"lava"}


@pytest.mark.parametrize(
    "stroke", [[], [(-900, -900)], [(9000, 500), (9500, 600)], [GRASS], [GRASS, GRASS]]
)
def test_a_stroke_that_changes_nothing_changes_no_byte(maps, stroke):
    before = (file := maps.copy()).read_bytes()
    assert edit(file, paint_land, "grass", stroke, 100).read_bytes() == before


def test_the_same_stroke_again_and_again_wears_no_coast_away(maps):
    file, cape = maps.copy(), [(700, 800), (350, 400)]
    saved = [edit(file, paint_land, "field", cape, 200).read_bytes() for _ in range(4)]
    assert saved[1] == saved[2] == saved[3]


@pytest.mark.long
@pytest.mark.parametrize("name", ["starter", *SHORTEST_FIRST])
def test_what_is_painted_shows_and_all_else_keeps_its_tiles(maps, name):
    chance, file = Random(name), maps.copy(name)
    (width, height), cell = opened(file).size, opened(file).cell[0]
    for brush in (BRUSHES[2], *chance.sample(BRUSHES, 3)):
        x, y = chance.uniform(0.1, 0.7) * width, chance.uniform(0.2, 0.8) * height
        stroke = [(x + 4 * n * cell, y + chance.uniform(-3, 3) * cell) for n in range(4)]
        before = cells_by_layer(file)
        edit(file, paint_land, brush.kind, stroke, 3 * cell)
        level, after, track = levels_of(file), cells_by_layer(file), Track(stroke)
        assert all(shows(level(at), brush.kind) for at, _ in evenly(stroke, cell)), brush.kind
        for layer, old in before.items():
            changed = {place for place, _ in old.items() ^ after[layer].items()}
            assert all(track.nearest((a * cell, b * cell)).off < 9 * cell for a, b in changed)
    draft = read_board_draft(file, {})
    assert joins_up(file)
    assert (draft.course.mistakes, draft.doubts()) == ([], [])


def test_indaria_keeps_its_own_tiles_and_gets_a_cape_with_a_beach(maps):
    before = cells_by_layer(file := maps.copy("indaria"))
    level = levels_of(edit(file, paint_land, "grass", [(250, 300), (100, 100)], 80))
    layers = [each.node for each in opened(file).layers("layer")]
    assert [opened(file).cells(node) for node in layers[: len(before)]] == list(before.values())
    assert [level(at) for at in ((100, 100), (100, 42), (100, 10))] == [
        "grass",
        "beach",
        "shallows",
    ]


def test_a_missing_layer_is_added_under_the_sea_and_the_scenery(maps):
    file = edit(maps.copy("pirate-cove"), paint_land, "snow", [(1500, 1100)], 200)
    names = [layer.node.get("name") for layer in opened(file).layers()]
    assert names.index("desert") < names.index("snow") < names.index("sea") < names.index("scenery")


@pytest.mark.parametrize(
    "theirs",
    [their_layer("Mine", 647), their_layer("ice", 5575, 'locked="1"'), their_layer("ice", 647)],
)
def test_paint_goes_over_an_experts_layer_and_leaves_it_alone(maps, theirs):
    file = edit(maps.copy("starter", theirs), paint_land, "ice", [GRASS], 200)
    assert theirs[1].removesuffix(SCENERY) in file.read_text("utf-8")
    *_, below, top = (layer.node for layer in opened(file).layers("layer"))
    assert (below.get("id"), top.get("name"), levels_of(file)(GRASS)) == ("90", "ice", "ice")


def test_it_says_so_under_a_background_drawing(maps):
    drawing = NewPicture(shipped_picture("map/bush").read_bytes(), (110, 90))
    file = edit(maps.copy(), set_background, drawing)
    with pytest.raises(UserError, match="A picture covers the land"):
        edit(file, paint_land, "water", [GRASS], 200)


def test_it_says_so_where_the_cells_are_huge(maps):
    file = maps.copy("starter", ('tilewidth="48"', 'tilewidth="500"'))
    with pytest.raises(UserError, match="too large or too small"):
        edit(file, paint_land, "water", [GRASS], 200)
