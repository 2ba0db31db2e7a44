"""Drawing and bending a road, and the Stars and shortcuts on it."""

import math
import re
from itertools import pairwise
from random import Random

import pytest

from tabletop.base.errors import UserError
from tabletop.base.geometry import Track
from tabletop.games.kingkobold.board.editing import road, scenery, squares
from tabletop.games.kingkobold.board.editing.sketch import RoadShape, sketch_drag, sketch_stroke
from tabletop.games.kingkobold.board.terrain.ground import Ground
from tabletop.games.kingkobold.board.terrain.tracing import traced as traced_sheet
from tests.support.map_edits import (
    PHOTO,
    EditedMap,
    bare_map,
    by_hand,
    experts_map,
    shipped_copy,
    traced,
)
from tests.support.samples import write
from tests.support.terrain import terrain_layers

SNAKE = [(300, 1950), (2700, 1950), (2750, 1450), (400, 1400), (400, 850), (2500, 850)]
_chance = Random(3)
FOLLOWED = {
    "snake": SNAKE,
    "spiral": traced(
        lambda t: (
            1536 + (1400 - 170 * t) * math.cos(2.2 * t),
            1080 + (950 - 115 * t) * math.sin(2.2 * t),
        )
    ),
    "figure of eight": traced(lambda t: (1536 + 1200 * math.cos(t), 1080 + 700 * math.sin(2 * t))),
    "ring": traced(lambda t: (1536 + 1100 * math.cos(t + 3), 1080 + 800 * math.sin(t + 3))),
    "loops": traced(
        lambda t: (400 + 360 * t - 420 * math.sin(3 * t), 1100 + 520 * math.cos(3 * t))
    ),
    "star": [
        (1536 + 1000 * math.sin(n * 2.513), 1150 - 950 * math.cos(n * 2.513)) for n in range(6)
    ],
}
AWKWARD = {
    "there and back": [(300, 1000), (2700, 1000), (900, 1000)],
    "twice round": traced(lambda t: (1536 + 900 * math.cos(2 * t), 1080 + 700 * math.sin(2 * t))),
    "down to the Ruby": [(1200, 200), (1200, 1900)],
    "off the map": [(-200, 2400), (3300, 2300), (3200, -100), (100, -50)],
    "colouring in": [(400 + n * 70, 700 + 800 * (n % 2)) for n in range(20)],
    "scribble": [(_chance.uniform(300, 2800), _chance.uniform(300, 1900)) for _ in range(16)],
}


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    return shipped_copy("starter", tmp_path_factory.mktemp("maps")).file.parent


@pytest.fixture
def copy_of(maps):
    return lambda name: EditedMap(write(maps / "copy.tmx", (maps / f"{name}.tmx").read_bytes()))


@pytest.fixture
def board(copy_of):
    return copy_of("starter")


def gaps(board):
    return [math.dist(a, b) for a, b in pairwise(board.places[1:-1])]


def star_ids(board):
    return {board.ids[number] for number in board.rules.stars}


def shortcut_ids(board):
    return {board.ids[a]: board.ids[b] for a, b in board.rules.arrows.items()}


def refusal(board, *edit):
    before = board.data
    with pytest.raises(UserError) as caught:
        board.edit(*edit)
    assert board.data == before
    return str(caught.value)


@pytest.mark.parametrize(("name", "scale"), [("starter", 1), ("indaria", 0.5)])
def test_a_wobbly_stroke_becomes_a_smooth_road_of_evenly_spaced_squares(copy_of, name, scale):
    board, corners = copy_of(name), [(x * scale, y * scale) for x, y in SNAKE]
    gap = board.draft.board.gap
    board.edit(road.draw_road, by_hand(corners, Random(1), 14 * scale))
    assert board.faults() == []
    assert 0.88 * gap < min(gaps(board)) < max(gaps(board)) < 1.05 * gap
    assert math.dist(board.places[0], corners[0]) < gap / 2
    assert math.dist(board.places[-1], corners[-1]) < gap / 2
    assert max(abs(y - corners[0][1]) for _, y in board.places[1:12]) < gap / 6


@pytest.mark.parametrize("name", FOLLOWED)
def test_the_squares_follow_the_stroke_in_the_order_in_which_it_was_drawn(board, name):
    board.edit(road.draw_road, stroke := by_hand(FOLLOWED[name], Random(name)))
    assert board.faults() == []
    reached, gap = 0, board.draft.board.gap
    for place in board.places[1:-4]:
        ahead = [math.dist(point, place) for point in stroke[reached : reached + 90]]
        assert min(ahead) < 1.3 * gap
        reached += ahead.index(min(ahead))
    assert reached > 0.75 * len(stroke)


@pytest.mark.parametrize("by_mouse", [True, False])
@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_stroke_still_gives_a_fair_board(board, name, by_mouse):
    board.edit(road.draw_road, by_hand(AWKWARD[name], Random(name)) if by_mouse else AWKWARD[name])
    assert board.faults() == []
    assert board.rules.squares >= 8
    for end in (board.draft.course.ordered[n].prop for n in (0, -1)):
        (x, y), (width, height) = end.centre, end.size
        assert width / 2 - 1 < x < 3073 - width / 2
        assert height / 2 - 1 < y < 2161 - height / 2
        hidden = (abs(a - x) < width / 3 and abs(b - y) < height / 3 for a, b in board.places[1:-1])
        assert not any(hidden)


@pytest.mark.parametrize("stroke", [[], [(99, 99)], [(99, 99)] * 5, [(99, 99), (400, 120)]])
def test_a_dot_or_a_dash_is_too_short(board, stroke):
    assert "too short" in refusal(board, road.draw_road, stroke)


def test_a_new_road_gets_stars_even_if_the_old_one_had_none(tmp_path):
    board = bare_map(tmp_path)
    board.edit(road.draw_road, [(70, 330), (570, 330), (570, 230), (70, 230)])
    stars = [0, *sorted(board.rules.stars), board.rules.ruby]
    assert {b - a for a, b in pairwise(stars)} <= {3, 4, 5}


@pytest.mark.parametrize(("name", "shortcuts"), [("glimmer-caves", 3), ("starter", 1)])
def test_a_new_road_keeps_the_share_of_stars_and_finds_room_for_shortcuts(copy_of, name, shortcuts):
    old = (board := copy_of(name)).rules
    board.edit(road.draw_road, SNAKE)
    assert len(board.rules.stars) == pytest.approx(
        len(old.stars) * board.rules.squares / old.squares, abs=1
    )
    assert len(board.rules.arrows) == shortcuts
    for a, b in board.rules.arrows.items():
        assert math.dist(board.places[a], board.places[b]) < (b - a - 1) * board.draft.board.gap


def test_a_stroke_from_the_ruby_extends_the_road(board):
    places, ids, shortcuts = board.places, board.ids, shortcut_ids(board)
    board.edit(road.draw_road, [(1750, 450), (2300, 600), (2700, 900)])
    assert (board.places[:34], board.ids[:34]) == (places[:34], ids[:34])
    assert board.rules.squares >= 43
    assert max(board.rules.stars) > 37
    assert math.dist(board.places[-1], (2700, 900)) < 30
    assert shortcut_ids(board) == shortcuts


def test_a_stroke_from_the_road_redraws_it_from_there(board):
    places = board.places
    board.edit(road.draw_road, [places[22], (1400, 800), (2600, 700)])
    assert board.places[:20] == places[:20]
    assert min(x for x, _ in board.places[22:]) > 1300


def test_the_old_road_gives_way_to_the_shrine_and_keeps_its_shortcut(board):
    shortcuts = shortcut_ids(board)
    board.edit(road.draw_road, [(1750, 450), (2400, 400), (2800, 900), (2800, 1900)])
    assert (board.faults(), shortcut_ids(board)) == ([], shortcuts)


def test_dragging_the_road_bends_only_its_neighbourhood(board):
    places, stars, shortcuts = board.places, star_ids(board), shortcut_ids(board)
    board.edit(road.drag_road, places[6], to := (places[6][0], places[6][1] - 330))
    assert board.draft.course.track.nearest(to).off < 40
    assert (board.places[0], board.places[-24:]) == (places[0], places[-24:])
    assert board.rules.squares > 36
    assert (star_ids(board) >= stars, shortcut_ids(board)) == (True, shortcuts)


def test_a_press_that_does_not_move_changes_nothing(board):
    before = board.data
    board.edit(road.drag_road, board.places[6], board.places[6])
    assert board.data == before


def test_start_and_the_shrine_go_where_they_are_dragged(board):
    shrine = board.draft.course.ordered[-1].centre
    board.edit(road.drag_road, shrine, (2400, 500))
    board.edit(road.drag_road, board.places[0], (250, 1700))
    assert board.draft.course.ordered[-1].centre == pytest.approx((2400, 500), abs=1)
    assert board.places[0] == pytest.approx((250, 1700), abs=1)
    assert board.faults() == []


def test_the_ruby_dragged_back_along_the_road_shortens_it_and_plain_squares_go_first(tmp_path):
    board = experts_map(tmp_path)
    board.edit(road.drag_road, board.places[-1], board.places[10])
    assert board.rules.squares < 10
    assert 12 in board.ids  # It has a property of its maker's.
    assert shortcut_ids(board) == {3: 9}


def test_a_drawn_trail_follows_its_squares(tmp_path):
    board = experts_map(tmp_path)
    board.edit(road.drag_road, board.places[9], (board.places[9][0], 150))
    arrow = board.draft.board.squares[board.ids.index(3)]
    assert len(arrow.shortcut.trail) == 5
    assert math.dist(*arrow.shortcut.trail[-2:]) < 100


@pytest.mark.parametrize("steps", [1, -1])
def test_the_same_road_takes_more_or_fewer_squares(board, steps):
    track, shortcuts = board.draft.course.track, shortcut_ids(board)
    board.edit(road.change_length, steps)
    assert 3 < (board.rules.squares - 36) * steps < 8
    assert max(track.nearest(place).off for place in board.places) < 30
    assert len(board.rules.stars) / board.rules.squares == pytest.approx(0.25, abs=0.02)
    assert board.draft.course.ordered[1].prop.size[0] == pytest.approx(min(gaps(board)), rel=0.1)
    assert (board.faults(), shortcut_ids(board)) == ([], shortcuts)


def test_squares_grow_only_so_far(board):
    for _ in range(3):
        board.edit(road.change_length, -1)
    assert "can't be any bigger" in refusal(board, road.change_length, -1)


def test_a_locked_road_is_left_alone(board):
    write(board.file, board.data.replace(b'name="squares"', b'name="squares" locked="1"'))
    assert "fixed in place" in refusal(board, road.draw_road, SNAKE)
    assert "fixed in place" in refusal(board, squares.toggle_star, 1)


@pytest.mark.parametrize("lost", [rb'<object id="3[78]".*?/>', rb'(?s)<object id="39".*?</object>'])
def test_drawing_a_road_mends_a_board_that_has_lost_its_ends_or_its_path(board, lost):
    write(board.file, re.sub(lost, b"", board.data))
    board.edit(road.draw_road, SNAKE)
    assert board.faults() == []
    assert not any(square.bare for square in board.draft.board.squares)


def test_the_games_small_scenery_gets_out_of_a_new_roads_way(board):
    tree = board.edit(scenery.stamp, "scenery", 1, (1500, 1050))
    bridge = board.edit(scenery.stamp, "scenery-meadow", 4, (2000, 1050))
    own = board.edit(scenery.stamp_picture, PHOTO, (1000, 1050))
    assert board.object(bridge).picture == "map/meadow-bridge"
    board.edit(road.draw_road, [(300, 1050), (2700, 1050)])
    assert board.draft.course.track.nearest(board.object(tree).centre).off > 100
    assert board.object(bridge).centre == pytest.approx((2000, 1050), abs=0.1)
    assert board.object(own).centre == pytest.approx((1000, 1050), abs=0.1)


def test_what_floats_is_never_pushed_on_to_a_beach(copy_of):
    (board := copy_of("pirate-cove")).edit(road.draw_road, SNAKE)
    ground = Ground(64, 45)
    for kind, size, pieces in terrain_layers(board.file):
        ground.sheets[kind.name] = traced_sheet(kind, *size, pieces)
    afloat = "boat|ship|wave|shark|octopus|coral|fish"
    props = [each.prop for each in board.draft.course.objects if re.search(afloat, each.picture)]
    feet = [(prop.centre[0], prop.centre[1] + 0.4 * prop.size[1]) for prop in props]
    assert set(map(ground.level_at, feet)) <= {"sea", "shallows"}


def test_no_small_scenery_is_left_under_a_new_road(board):
    board.edit(road.draw_road, FOLLOWED["spiral"])
    track = Track(board.draft.board.path)
    left = [each.prop for each in board.draft.course.objects if scenery.is_movable(each)]
    assert len(left) > 40
    assert min(track.nearest(prop.centre).off for prop in left if max(prop.size) < 300) > 60


@pytest.mark.parametrize("gesture", ["stroke", "road", "ruby"])
def test_the_live_picture_is_what_the_edit_leaves(board, gesture):
    shape, held = RoadShape.of(board.draft), board.places[6 if gesture == "road" else -1]
    if gesture == "stroke":
        sketch = sketch_stroke(shape, stroke := SNAKE[:4])
        board.edit(road.draw_road, stroke)
    else:
        sketch = sketch_drag(shape, held, to := (held[0] + 60, held[1] - 200))
        board.edit(road.drag_road, held, to)
        assert sketch.shortcuts == board.rules.arrows
    assert max(math.dist(*pair) for pair in zip(sketch.places, board.places, strict=True)) < 25
    assert {n for n, kind in enumerate(sketch.kinds) if kind == "star"} == board.rules.stars


def test_a_star_comes_and_goes_with_its_tile(board):
    board.edit(squares.toggle_star, squares.square_at(board.draft, (790, 1840)).id)
    board.edit(squares.toggle_star, 3)
    assert [board.object(id).picture for id in (1, 3)] == ["map/square-star", "map/square-plain"]
    assert (1 in board.rules.stars, 3 in board.rules.stars) == (True, False)
    assert "START and the Ruby" in refusal(board, squares.toggle_star, board.ids[0])
    assert "A shortcut begins there" in refusal(board, squares.toggle_star, 9)
    assert "no longer on the board" in refusal(board, squares.toggle_star, 999)


@pytest.mark.parametrize(("ends", "heading"), [((26, 2), 12), ((3, 8), 0), ((18, 24), 8)])
def test_a_shortcut_leads_forward_in_a_new_colour_and_its_arrow_points_along_it(
    board, ends, heading
):
    board.edit(squares.add_shortcut, *ends)
    assert board.rules.arrows == {9: 20, min(ends): max(ends)}
    assert board.draft.board.squares[min(ends)].shortcut.colour == "#ff6fb5"
    x, y, *_ = board.draft.board.land.tiles[board.object(min(ends)).prop.tile].area
    assert y // 136 == 1
    assert (x // 136 - heading) % 16 in (0, 15)  # The trail bows to the left.


@pytest.mark.parametrize(
    ("ends", "why"),
    [((5, 5), "to another"), ((37, 5), "at START"), ((38, 5), "the Ruby"), ((6, 5), "jump over")],
)
def test_a_shortcut_that_cannot_be_is_refused_in_plain_words(board, ends, why):
    assert why in refusal(board, squares.add_shortcut, *ends)


@pytest.mark.parametrize("end", [0, 1])
def test_a_shortcut_is_removed_by_either_end_with_its_trail(copy_of, end):
    board = copy_of("pirate-cove")
    board.edit(squares.remove_shortcut, board.ids[(5, 11)[end]])
    assert 5 not in board.rules.arrows
    assert board.object(board.ids[5]).picture == "map/square-plain"
    assert b"orange trail" not in board.data


def test_a_shortcut_joins_squares_that_had_no_ids(tmp_path):
    board = bare_map(tmp_path)
    board.edit(squares.add_shortcut, board.ids[2], board.ids[7])
    assert (board.rules.arrows, board.faults()) == ({2: 7}, [])
