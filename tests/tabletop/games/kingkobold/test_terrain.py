"""From painted areas to tiles, and back."""

import cmath
import math
import shutil
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.terrain.areas import Outside, Polygon, Stroke, curve_through
from tabletop.games.kingkobold.board.terrain.ground import Ground
from tabletop.games.kingkobold.board.terrain.kinds import CELL, KIND_OF, KINDS
from tabletop.games.kingkobold.board.terrain.layers import smooth_borders
from tabletop.games.kingkobold.board.terrain.pieces import BLOCK, Piece, arc_of, is_rough
from tabletop.games.kingkobold.board.terrain.tracing import traced
from tests.support.samples import refusal, write
from tests.support.terrain import BRUSHED, breaks, terrain_layers
from tools import lay_land
from tools.terrain.tilesets import write_tileset

SIZE = 24, 20
MIDDLE = 570, 490


def disc(radius):
    return Stroke([MIDDLE], 2 * radius)


def arcs(pieces):
    """Each with its cell's corner, in pixels."""
    found = ((complex(*cell) * CELL, arc_of(piece)) for cell, piece in pieces.items())
    return [(corner, arc) for corner, arc in found if arc]


def kinks(pieces):
    """In degrees, wherever one arc meets the next."""

    def spot(at):
        return round(at.real), round(at.imag)

    leaving = {spot(corner + arc.at(0)): arc.heading(0) for corner, arc in arcs(pieces)}
    return [
        abs(math.degrees(cmath.phase(leaving[end] / arc.heading(1))))
        for corner, arc in arcs(pieces)
        if (end := spot(corner + arc.at(1))) in leaving
    ]


@pytest.mark.parametrize("radius", [150, 233, 400])
def test_a_disc_is_laid_round(radius):
    ground = Ground(*SIZE)
    ground.paint("snow", disc(radius))
    pieces = ground.sheets["snow"].pieces()
    reaches = [abs(corner + arc.at(0.5) - complex(*MIDDLE)) for corner, arc in arcs(pieces)]
    assert reaches == [pytest.approx(radius, abs=9)] * len(reaches)
    assert len(kinks(pieces)) == len(reaches) > 20
    assert sum(kinks(pieces)) / len(reaches) < 7


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_painted_each_tile_joins_the_next(seed):
    chance, ground = Random(seed), Ground(*SIZE)
    for _ in range(25):
        points = [(chance.uniform(-99, 1250), chance.uniform(-99, 1050)) for _ in range(3)]
        area = chance.choice([Stroke(points, chance.uniform(1, 300)), Polygon(points)])
        name = chance.choice(["sea", "shallows", "beach", "water", "deep", "ash"])
        chance.choice([ground.paint, ground.paint, ground.erase])(name, area)
    for sheet in ground.sheets.values():
        assert not breaks(SIZE, sheet.pieces())


@pytest.mark.parametrize("erased", [False, True])
def test_an_island_gets_its_beach_and_its_shallows(erased):
    ground = Ground(*SIZE)
    ground.paint("grass", disc(9999))
    ground.paint("sunlight", disc(9999))
    ground.paint("sea", disc(9999) if erased else Outside(disc(250)))
    if erased:
        ground.erase("sea", disc(250))
    found = [ground.level_at((MIDDLE[0] + off, MIDDLE[1])) for off in (0, 170, 240, 260, 400)]
    assert found == ["grass", "grass", "beach", "shallows", "sea"]


def test_a_stroke_leaves_distant_tiles_as_they_were():
    ground = Ground(*SIZE)
    ground.paint("forest", disc(200))
    before = ground.sheets["forest"].pieces()
    ground.paint("forest", Stroke([(60, 60), (1100, 80)], 90))
    assert before.items() < ground.sheets["forest"].pieces().items()


@pytest.mark.parametrize("closed", [False, True])
def test_a_curve_passes_through_its_points_even_if_one_is_repeated(closed):
    points = [(0, 0), (300, 0), (300, 0), (310, 400), (20, 300)]
    line = curve_through(points, closed)
    assert set(points) <= set(line)
    assert line[-1] == points[0 if closed else -1]


def test_tiles_are_read_back_as_the_land_that_they_show():
    ground = Ground(*SIZE)
    ground.paint("sea", Outside(disc(300)))
    sheet = ground.sheets["sea"]
    again = traced(sheet.kind, *SIZE, sheet.pieces())
    chance = Random(1)
    spots = [(chance.uniform(0, 1152), chance.uniform(0, 960)) for _ in range(500)]
    assert sum(sheet.level_at(spot) != again.level_at(spot) for spot in spots) < 15


def test_tiles_stamped_anyhow_are_read_back_as_land_that_joins():
    chance = Random(1)
    pieces = {
        (chance.randrange(24), chance.randrange(20)): Piece(chance.randrange(3 * BLOCK), "dv")
        for _ in range(600)
    }
    assert not breaks(SIZE, traced(KINDS["sea"], *SIZE, pieces).pieces())


def test_what_tileds_brush_paints_joins_up_and_can_be_smoothed(tmp_path):
    file = write(tmp_path / "a.tmx", BRUSHED.read_bytes())
    ((_, size, rough),) = terrain_layers(file)
    assert any(map(is_rough, rough.values()))
    assert not breaks(size, rough)
    smooth_borders(file)
    ((_, _, smooth),) = terrain_layers(file)
    assert not breaks(size, smooth)
    assert not any(map(is_rough, smooth.values()))
    assert sum(kinks(smooth)) < sum(kinks(rough)) / 2
    assert 'value="Żółw"' in file.read_text("utf-8")
    assert (tmp_path / "a.tmx.bak").read_bytes() == BRUSHED.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('infinite="0"', 'infinite="1"', "not infinite"),
        ('width="64"', 'width="63"', 'the layer "sea" is damaged'),
        ("</map>", "", "damaged or cut off"),
    ],
)
def test_a_map_that_cannot_be_smoothed_is_left_alone(tmp_path, old, new, cause):
    file = write(tmp_path / "a.tmx", text := BRUSHED.read_text("utf-8").replace(old, new))
    assert cause in refusal(smooth_borders, file)
    assert file.read_text("utf-8") == text


OUTLINES = """<map width="24" height="20" tilewidth="48" tileheight="48">
<tileset firstgid="1" source="squares.tsx"/><layer id="1" name="ash" tintcolor="#808080"/>
<objectgroup id="2" name="outlines"><object name="ash" x="-99" y="-99" width="2000" height="2000"/>
<object name="ash" x="100" y="100" width="300" height="200"><ellipse/>
<properties><property name="erase" value="true"/></properties></object>
<object id="7" name="lava" x="600" y="0"><polyline points="0,0 99,400 0,900"/></object>
</objectgroup></map>"""


def test_the_tool_lays_a_maps_outlines_and_keeps_a_layers_tint(tmp_path):
    shutil.copy(shipped("maps/squares.tsx"), tmp_path)
    lay_land.main([file := write(tmp_path / "a.tmx", OUTLINES)])
    (ash, _, ground), (lava, _, flow) = terrain_layers(file)
    assert (ash.name, lava.name) == ("ash", "lava")
    assert ((5, 4) in ground, (15, 15) in ground, (14, 8) in flow) == (False, True, True)
    assert ElementTree.parse(file).find("layer").get("tintcolor") == "#808080"
    assert lay_land.laid(file) == file.read_bytes()
    with pytest.raises(SystemExit, match=f"a.tmx: object 7 must be named .*{list(KIND_OF)[-1]}"):
        lay_land.main([write(file, OUTLINES.replace("lava", "larva"))])


@pytest.mark.parametrize("name", KINDS)
def test_a_shipped_tileset_is_what_the_tool_writes(tmp_path, name):
    write_tileset(KINDS[name], file := tmp_path / "a.tsx")
    assert file.read_text("utf-8") == shipped(f"maps/terrain/{name}.tsx").read_text("utf-8")


def test_a_shipped_picture_has_each_tile_where_the_game_takes_it_to_be(tmp_path):
    pytest.importorskip("numpy"), pytest.importorskip("resvg_py")
    from tools.terrain.sheets import write_sheet

    write_sheet(KINDS["shade"], file := tmp_path / "a.png")
    both = (Image.open(each) for each in (file, shipped("maps/images/terrain-shade.png")))
    unlike = ImageChops.difference(*(each.convert("RGBA").getchannel("A") for each in both))
    assert unlike.getextrema()[1] < 15
