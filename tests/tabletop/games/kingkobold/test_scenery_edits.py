"""Stamping and changing a board's scenery, and giving it a background."""

import re

import pytest

from tabletop.base.errors import UserError
from tabletop.games.kingkobold.board.editing import scenery
from tabletop.games.kingkobold.board.editing.background import has_background, set_background
from tabletop.games.kingkobold.board.model import Prop, Road, TileLayer
from tests.support.map_edits import DRAWING, PHOTO, bare_map, experts_map, shipped_copy

BUSH = "scenery", 1  # Its picture is 110 by 90.


def shown(board):
    """The ids of the pictures, from the back to the front."""
    return [each.id for each in board.draft.course.objects if each.prop and not each.is_course]


def flips(board, id):
    return board.draft.board.land.tiles[board.object(id).prop.tile].flips


@pytest.mark.parametrize(("name", "scale"), [("starter", 1), ("indaria", 0.5), ("wild-way", 1)])
def test_a_stamp_suits_the_boards_scale(tmp_path, name, scale):
    board = shipped_copy(name, tmp_path)
    prop = board.object(board.edit(scenery.stamp, *BUSH, (700, 500), 2)).prop
    assert (prop.centre, prop.size) == ((700, 500), (220 * scale, 180 * scale))
    assert scenery.scenery_scale(board.draft.board) == scale


@pytest.mark.parametrize("name", ["starter", "little-meadow"], ids=["top down", "by index"])
def test_what_stands_lower_is_in_front_whichever_came_first(tmp_path, name):
    board = shipped_copy(name, tmp_path)
    low, high = (board.edit(scenery.stamp, *BUSH, (700, y)) for y in (520, 500))
    assert shown(board).index(high) < shown(board).index(low)
    board.edit(scenery.move, high, (700, 540))
    assert shown(board).index(low) < shown(board).index(high)


def test_a_picture_in_a_moved_group_is_moved_flipped_resized_copied_and_removed(tmp_path):
    board = experts_map(tmp_path, infinite=True)
    board.edit(scenery.move, 52, (900, 1000))
    assert board.object(52).centre == pytest.approx((900, 1000), abs=0.1)
    board.edit(scenery.flip, 52)
    board.edit(scenery.resize, 52, 2)
    twin = board.edit(scenery.copy, 52, (300, 300))
    board.edit(scenery.remove, 52)
    assert (board.object(52), board.object(twin).prop.size, flips(board, twin)) == (
        None,
        (180, 120),
        "h",
    )


def test_a_picture_stays_on_the_map_and_of_a_size_to_be_found(tmp_path):
    board = shipped_copy("starter", tmp_path)
    board.edit(scenery.move, 63, (-500, 9000))
    board.edit(scenery.resize, 63, 0.001)
    prop = board.object(63).prop
    assert (prop.centre, prop.size[0]) == (pytest.approx((0, 2160), abs=0.1), scenery.SMALLEST)


@pytest.mark.parametrize("id", [50, 51, 31], ids=["locked", "hidden", "START"])
def test_what_is_not_free_scenery_is_left_alone(tmp_path, id):
    board = experts_map(tmp_path)
    assert not scenery.is_movable(board.object(id))
    with pytest.raises(UserError, match="fixed in place"):
        board.edit(scenery.remove, id)


def test_a_users_picture_is_a_tileset_beside_the_map_until_its_last_stamp_goes(tmp_path):
    board = bare_map(tmp_path)
    stamps = [board.edit(scenery.stamp_picture, PHOTO, (x, 300)) for x in (100, 300)]
    (tileset,) = re.findall(r'source="(.*?)"', board.data.decode())
    assert (tmp_path / tileset).with_suffix(".png").read_bytes() == PHOTO.data
    size = scenery.stamped_size(board.draft.board, PHOTO.size)
    assert board.object(stamps[0]).prop.size == pytest.approx(size, abs=0.1)
    for id, left in zip(stamps, (True, False), strict=True):
        board.edit(scenery.remove, id)
        assert (tileset in board.data.decode()) == left


@pytest.mark.parametrize("name", ["starter", "glimmer-caves"])
def test_a_background_covers_the_land_and_hides_all_scenery_but_the_users(tmp_path, name):
    board = shipped_copy(name, tmp_path)
    own = board.edit(scenery.stamp_picture, PHOTO, (700, 500))
    board.edit(set_background, DRAWING)
    bush = board.edit(scenery.stamp, *BUSH, (900, 900))
    land = board.draft.board.land
    under = land.layers[: land.layers.index(Road())]
    assert [type(layer) for layer in under[-4:]] == [TileLayer, Prop, Prop, Prop]
    assert (under[-3].centre, under[-3].size) == ((1536, 1080), land.size)
    assert shown(board)[1:] == [own, bush]
    assert has_background(board.draft)


def test_a_background_is_changed_and_taken_away_and_the_board_is_as_it_was(tmp_path):
    before = (board := experts_map(tmp_path)).data
    for picture in (DRAWING, PHOTO):
        board.edit(set_background, picture)
        assert board.data.count(b"pictures/") == 1
    board.edit(set_background, None)
    assert not has_background(board.draft)
    counters = rb'next\w+id="\d+"'
    assert re.sub(counters, b"", board.data) == re.sub(counters, b"", before)
