"""Bridges follow the road and the water, and no scenery is stranded by the brush."""

import math

import pytest

from tabletop.base.geometry import Track, evenly, rotated
from tabletop.games.kingkobold.board.editing import road, scenery
from tabletop.games.kingkobold.board.editing.background import set_background
from tabletop.games.kingkobold.board.editing.catalogue import SCENERY
from tabletop.games.kingkobold.board.editing.footing import Ground
from tabletop.games.kingkobold.board.editing.land import paint_land
from tabletop.games.kingkobold.board.editing.objects import objects_of
from tests.support.land_edits import Maps, levels_of, opened
from tests.support.map_edits import DRAWING, PHOTO, EditedMap

WET = "water", "deep", "shallows", "sea", "lava"
BROOK = [(1150, 1650), (1150, 1950)]  # Across the starter's first stretch.
LAWN = 1750, 1500  # On the starter.
NOTE = "note", "string", "mine"


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    return Maps(tmp_path_factory.mktemp("bridges"))


@pytest.fixture
def board(maps):
    return EditedMap(maps.copy())


def pictures(board, part=""):
    found = (each for each in board.draft.course.objects if scenery.is_movable(each))
    return {
        each.id: (each.picture[4:], each.prop.centre, each.prop.size, each.prop.angle)
        for each in found
        if part in each.picture
    }


def bridges(board):
    return pictures(board, "bridge")


def styles(board):
    return [name for name, *_ in bridges(board).values()]


def stamp(board, name, at):
    return board.edit(scenery.stamp, SCENERY[name].tileset, SCENERY[name].tile, at)


def give_note(doc, id):
    next(each for each in objects_of(doc) if each.id == id).set_property(*NOTE)


def lock_scenery(doc):
    doc.layer("objectgroup", "scenery").node.set("locked", "1")


def faults(board):
    """Wet road with no bridge, and bridges with no wet road."""
    level, spans = levels_of(board.file), bridges(board)
    path = [at for at, _ in evenly(board.draft.board.path, 10)]
    wet = {at for at in path if level(at) in WET}
    bare = {b for a, b, c in zip(path, path[3:], path[6:], strict=False) if {a, b, c} <= wet}
    for name, centre, (length, breadth), angle in spans.values():
        turned = {at: rotated(at, centre, -angle) for at in wet}
        carried = {
            at
            for at, (x, y) in turned.items()
            if abs(x - centre[0]) < length / 2 and abs(y - centre[1]) < breadth / 3
        }
        bare -= carried
        if not carried:
            yield name, centre
    yield from bare


@pytest.mark.parametrize(
    ("kind", "style"), [("water", "meadow-bridge"), ("lava", "cave-bridge"), ("sea", "cove-bridge")]
)
def test_water_painted_under_the_road_gets_a_bridge_until_it_is_filled_in(board, kind, style):
    board.edit(paint_land, kind, BROOK, 150)
    assert (styles(board), list(faults(board))) == ([style], [])
    board.edit(paint_land, "grass", BROOK, 400)
    assert not bridges(board)


def test_a_road_dragged_over_the_pond_gets_planks_and_leaves_none_behind(board):
    held = min(board.places, key=lambda at: math.dist(at, (1290, 1830)))
    board.edit(road.drag_road, held, (1250, 1520))
    assert len(bridges(board)) > 1
    assert (set(styles(board)), list(faults(board))) == ({"cove-bridge"}, [])
    board.edit(road.drag_road, (1250, 1520), held)
    assert not bridges(board)


@pytest.mark.parametrize("name", ["little-meadow", "pirate-cove", "glimmer-caves"])
def test_a_new_road_has_bridges_just_where_it_is_wet(maps, name):
    board = EditedMap(maps.copy(name))
    board.edit(road.draw_road, [(150, 1500), (2700, 1650), (2700, 1100), (500, 1000), (1900, 500)])
    assert bridges(board)
    assert list(faults(board)) == []
    assert all(abs(angle) <= 90 for *_, angle in bridges(board).values())


def test_a_bridge_is_in_the_style_of_a_surprises_theme(maps):
    theme = '<properties><property name="surprise" value="jungle"/></properties>'
    board = EditedMap(maps.copy("starter", ("<tileset ", f"{theme}<tileset ")))
    board.edit(paint_land, "water", BROOK, 150)
    assert styles(board) == ["wild-bridge"]


@pytest.mark.parametrize("name", ["little-meadow", "pirate-cove", "glimmer-caves", "indaria"])
def test_crossings_that_an_edit_does_not_touch_keep_their_bridges(maps, name):
    board = EditedMap(maps.copy(name))
    before, (x, y), gap = bridges(board), board.places[0], board.draft.board.gap
    board.edit(road.drag_road, (x, y), (x, y + gap / 3))
    board.edit(paint_land, "water", [(0, 0), (gap, gap)], gap)
    far = {id: each for id, each in before.items() if math.dist(each[1], (x, y)) > 4 * gap}
    assert far
    assert far.items() <= bridges(board).items()


def test_a_bridge_that_she_removed_stays_away(board):
    board.edit(paint_land, "water", BROOK, 150)
    board.edit(scenery.remove, *bridges(board))
    board.edit(paint_land, "snow", [LAWN], 150)
    board.edit(road.drag_road, board.places[-4], (board.places[-4][0], board.places[-4][1] + 90))
    assert not bridges(board)


def test_a_bridge_that_she_stamped_off_the_road_is_left_alone(board):
    stamp(board, "wild-bridge", (1250, 1500))
    before = bridges(board)
    board.edit(paint_land, "grass", [(1000, 1500), (1500, 1500)], 400)
    board.edit(road.draw_road, [(500, 1050), (2500, 1050)])
    assert bridges(board) == before


@pytest.mark.parametrize("locked", [False, True])
def test_an_experts_bridge_stays_and_gets_no_second_one(board, locked):
    board.edit(paint_land, "water", BROOK, 110)
    (id,) = bridges(board)
    board.edit(*([lock_scenery] if locked else [give_note, id]))
    before = board.object(id).prop.centre
    for kind, width in (("grass", 400), ("water", 110)):
        board.edit(paint_land, kind, BROOK, width)
        assert board.object(id).prop.centre == before
        assert set(bridges(board)) <= {id}


def test_the_troll_follows_the_road_along_his_inlet(maps):
    board = EditedMap(maps.copy("indaria"))
    board.edit(road.draw_road, [(300, 935), (1300, 935)])
    ((name, centre, *_),) = bridges(board).values()
    assert name == "troll-bridge"
    assert Track(board.draft.board.path).nearest(centre).off < 35


def test_bridges_follow_unseen_under_a_background(maps):
    board = EditedMap(maps.copy("little-meadow"))
    board.edit(set_background, DRAWING)
    board.edit(road.draw_road, [(900, 850), (2900, 850)])
    assert not bridges(board)
    board.edit(set_background, None)
    assert (len(bridges(board)), list(faults(board))) == (1, [])


@pytest.mark.parametrize("name", ["pirate-cove", "glimmer-caves"])
def test_the_ground_is_read_as_it_was_painted(maps, name):
    ground, level = Ground(opened(file := maps.copy(name))), levels_of(file)
    spots = [(x, y) for x in range(7, 3072, 61) for y in range(7, 2160, 59)]
    differing = [
        at for at in spots if (ground.footing(complex(*at)) != "land") != (level(at) in WET)
    ]
    assert len(differing) < len(spots) / 200


def stands_on(board, id):
    _, (x, y), (_, height), _ = pictures(board)[id]
    return levels_of(board.file)((x, y + 0.4 * height))


def test_a_tree_steps_out_of_a_new_lake_and_a_boat_off_new_land(board):
    tree, (boat,) = stamp(board, "tree-oak", LAWN), pictures(board, "boat")
    before = pictures(board)
    board.edit(paint_land, "water", [(LAWN[0], LAWN[1] + 60)], 200)
    board.edit(paint_land, "grass", [before[boat][1]], 300)
    assert stands_on(board, tree) not in WET
    assert stands_on(board, boat) in WET
    assert 0 < math.dist(pictures(board)[tree][1], LAWN) < 300
    far = {id: each for id, each in before.items() if each[1][0] > 2300}
    assert far.items() <= pictures(board).items()


def test_with_no_ground_left_the_small_go_and_the_large_stay(board):
    bush, (mill,) = stamp(board, "bush", LAWN), pictures(board, "windmill")
    board.edit(paint_land, "sea", [(0, 1080), (3072, 1080)], 2600)
    assert bush not in pictures(board)
    assert mill in pictures(board)
    assert list(faults(board)) == []


def test_her_pictures_an_experts_and_the_already_misplaced_stay(board):
    own, noted = board.edit(scenery.stamp_picture, PHOTO, LAWN), stamp(board, "tree-oak", LAWN)
    board.edit(give_note, noted)
    beached, wading = stamp(board, "boat", LAWN), stamp(board, "sheep", (1250, 1480))
    before = pictures(board)
    board.edit(paint_land, "desert", [LAWN], 300)
    board.edit(paint_land, "water", [(1250, 1500), LAWN], 330)
    assert all(pictures(board)[id] == before[id] for id in (own, noted, beached, wading))
