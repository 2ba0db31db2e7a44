"""The boards that "Surprise me" makes, and the catalogue that they are made from."""

import math
from itertools import combinations

import pytest

from tabletop.base.errors import UserError
from tabletop.base.geometry import Track, evenly
from tabletop.base.sliced import run_to_end
from tabletop.content.new_picture import NewPicture
from tabletop.content.pictures import shipped_picture
from tabletop.games.kingkobold.board.editing import catalogue
from tabletop.games.kingkobold.board.editing.background import has_background, set_background
from tabletop.games.kingkobold.board.editing.catalogue import SCENERY, shipped_tiles
from tabletop.games.kingkobold.board.editing.land import paint_land
from tabletop.games.kingkobold.board.editing.surprise import habits, surprise, writing
from tabletop.games.kingkobold.board.editing.surprise.shapes import BOARD, Rect
from tabletop.games.kingkobold.board.editing.surprise.themes import THEMES
from tabletop.games.kingkobold.board.load import read_board_draft
from tabletop.games.kingkobold.files import with_usual_deck
from tabletop.games.kingkobold.forecast import race_forecast
from tabletop.games.kingkobold.ui.timing import seconds_at_the_table
from tests.support.land_edits import Maps, cells_by_layer, edit, levels_of, opened, terrain
from tests.support.terrain import breaks

FOOTINGS = {"shallows": "water", "sea": "water", "water": "water", "deep": "water", "lava": "lava"}
SCENERY_LAYER = ' <objectgroup id="1" name="scenery">'
NOTE = '<properties><property name="note" value="mine"/></properties>'


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    return Maps(tmp_path_factory.mktemp("surprise"))


def theme_of(file):
    return opened(file).root.find("properties/property[@name='surprise']").get("value")


def misplaced(file, draft):
    level, board = levels_of(file), draft.board
    trails = [square.shortcut.trail for square in board.squares if square.shortcut]
    ways = [at for line in (board.path, *trails) for at, _ in evenly(line, 24)]
    shown = [
        (SCENERY.get(each.picture[4:]), each.prop) for each in draft.course.objects if each.prop
    ]
    bridges = [prop for piece, prop in shown if piece and "bridge" in piece.name]
    standing = [
        (piece, Rect.around(prop.centre, prop.size))
        for piece, prop in shown
        if piece and piece.role != "special" and piece.name != "frost-peak"
    ]
    assert len(standing) > 25
    for piece, box in standing:
        if piece.footing not in ("anywhere", FOOTINGS.get(level(box.at(0.5, 0.9)), "land")):
            yield piece.name, "is on the wrong ground"
        if max(map(box.depth, ways)) > -10:
            yield piece.name, "is on the road"
        if min(BOARD.depth(box.at(0, 0)), BOARD.depth(box.at(1, 1))) < 0:
            yield piece.name, "is cut off"
    for (one, a), (other, b) in combinations(standing, 2):
        if max(a.depth(b.centre), b.depth(a.centre)) > 0:
            yield one.name, f"overlaps {other.name}"
    for at in (at for at in ways if level(at) in FOOTINGS):
        if not any(math.dist(at, bridge.centre) < bridge.size[0] / 2 for bridge in bridges):
            yield at, "has no bridge"


def crossing_trails(board):
    trails = [square.shortcut.trail for square in board.squares if square.shortcut]
    for trail in trails:
        others = [Track(line) for line in (board.path, *trails) if line is not trail]
        inner = (at for at in trail if min(math.dist(at, trail[0]), math.dist(at, trail[-1])) > 130)
        yield from (at for at in inner for track in others if track.nearest(at).off < 60)


def faults(file):
    draft = read_board_draft(file, album := {})
    yield from (*draft.course.mistakes, *draft.doubts(), *album)
    yield from (*misplaced(file, draft), *crossing_trails(draft.board))
    yield from (place for _, pieces in terrain(file) for place in breaks((64, 45), pieces))
    race = draft.board.for_engine()
    forecast = run_to_end(race_forecast(with_usual_deck(draft.board), seconds_at_the_table, 20))
    if not (4 <= forecast.minutes <= 10 and 2 <= len(race.arrows) <= 4 and len(race.stars) > 7):
        yield forecast.minutes, race


def test_the_catalogue_has_all_shipped_scenery_once():
    listed = [piece.name for theme in catalogue.THEMES for piece in theme.scenery]
    squares = ("square-", "-arrow-", "ruby")
    assert sorted(listed) == sorted(n for n in shipped_tiles() if not any(s in n for s in squares))
    assert len({piece.label for piece in SCENERY.values()}) == len(listed)
    assert all(shipped_picture(each.picture) for each in (*catalogue.THEMES, *SCENERY.values()))


def test_the_themes_name_only_scenery_that_can_stand_there():
    for theme in THEMES:
        places = [(each.kind, each.scenery) for each in (theme.ground, *theme.regions, theme.lake)]
        for kind, names in (*places, ("sea", theme.sea), ("grass", theme.home)):
            footings = {SCENERY[name].footing for name in names.split()}
            assert footings <= {"anywhere", FOOTINGS.get(kind, "land")}, (theme.name, kind)
    companions = " ".join(habits.COMPANIONS.values()).split()
    assert {*habits.COMPANIONS, *companions, *habits.MOST, *habits.TOGETHER} <= SCENERY.keys()


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_it_plays_well_and_nothing_is_out_of_place(maps, monkeypatch, theme):
    monkeypatch.setattr(writing, "THEMES", [theme])
    file = edit(maps.copy(), surprise, THEMES.index(theme))
    assert list(faults(file)) == []


def test_a_seed_gives_the_same_bytes_but_never_the_same_theme_twice_running(maps):
    one, other = (edit(maps.copy(), surprise, 7) for _ in range(2))
    assert one.read_bytes() == other.read_bytes()
    assert theme_of(edit(other, surprise, 7)) != theme_of(one)
    assert list(faults(other)) == []
    assert all(layer.placing.visible for layer in opened(other).layers())


@pytest.mark.long
@pytest.mark.parametrize("name", ["indaria", "wild-way", "glimmer-caves"])
def test_it_leaves_nothing_of_a_shipped_board_and_can_be_painted_on(maps, name):
    file = edit(edit(maps.copy(name), paint_land, "lava", [(300, 300)], 99), surprise, 3)
    assert list(faults(file)) == []
    assert 'visible="0"' not in file.read_text("utf-8")
    assert levels_of(edit(file, paint_land, "swamp", [(1500, 1000)], 200))((1500, 1000)) == "swamp"


def test_it_takes_a_background_drawing_away(maps):
    drawing = NewPicture(shipped_picture("map/bush").read_bytes(), (110, 90))
    file = edit(edit(maps.copy(), set_background, drawing), surprise, 1)
    assert not has_background(opened(file))
    assert 'visible="0"' not in file.read_text("utf-8")


def test_an_experts_work_is_hidden_and_kept(maps):
    theirs = f"""<!-- Why. -->
 <layer id="90" name="Mine" width="64" height="45">{NOTE}
  <data encoding="csv">{",".join(["647"] * 64 * 45)}</data></layer>
 <objectgroup id="91" name="Ideas"><object id="900" name="A moat?" x="9" y="9"><point/></object>
  <object id="901" gid="132" x="900" y="900"/></objectgroup>
{SCENERY_LAYER}<object id="902" gid="132" x="700" y="900">{NOTE}</object>"""
    file = maps.copy("starter", (SCENERY_LAYER, theirs), (" <tileset", f"{NOTE} <tileset"))
    before = cells_by_layer(file)["Mine", "90"]
    text, root = edit(file, surprise, 2).read_text("utf-8"), opened(file).root
    assert (text.count('value="mine"'), text.count("Why."), text.count("A moat?")) == (3, 1, 1)
    assert cells_by_layer(file)["Mine", "90"] == before
    assert {node.get("id") for node in root.iterfind(".//*[@visible='0']")} == {"90", "901", "902"}
    assert list(faults(file)) == []


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("starter", 'name="squares"', 'name="squares" locked="1"'),
        ("starter", '<property name="to"', '<property name="toll" value="2"/><property name="to"'),
        ("wild-way", 'name="swamp" width', 'name="My bog" width'),
    ],
)
def test_it_is_refused_where_hiding_would_not_save_their_work(maps, name, old, new):
    with pytest.raises(UserError, match="a surprise would spoil"):
        edit(maps.copy(name, (old, new)), surprise, 1)
