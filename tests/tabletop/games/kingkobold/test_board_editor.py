"""The board editor's tools, by mouse, keys and gamepad."""

import math

import pygame
import pytest

from tabletop.games.kingkobold.board.editing.background import has_background
from tests.support.board_editing import (
    drop_monster,
    hold,
    line,
    on_board,
    open_editor,
    saved,
    settle,
    square,
    use_the_photo,
    winding,
)
from tests.support.disks import hanging_disk
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse

SEA = 0.05, 0.3  # Nothing stands there on a new board.
COW = "map/meadow-cow"


@pytest.fixture
def player(window, monkeypatch):
    monkeypatch.setattr("tabletop.games.kingkobold.ui.editor.survey.RACES", 20)
    player = window(speed="instant")
    open_editor(player)
    return player


def kinds(player):
    return [each.kind for each in saved(player).board.squares]


def arrows(player):
    return saved(player).board.for_engine().arrows


def things(player, picture):
    """Each of that picture in the file, with its tile."""
    board, course, _ = saved(player)
    props = (each.prop for each in course.objects if each.prop)
    found = ((prop, board.land.tiles[prop.tile]) for prop in props)
    return [(prop, tile) for prop, tile in found if tile.picture.startswith(picture)]


def is_at(player, on_map, on_stage, within=6):
    return math.dist(player.scene.bench.viewport.place(on_map), on_stage) < within


def colour_at(player, at):
    return player.app.display.surface.get_at([round(n) for n in player.app.lay_out().to_pixel(at)])


def test_one_stroke_is_a_road_from_start_to_the_ruby(player):
    way = winding(player)
    player.drag(way)
    squares = saved(player).board.squares
    assert is_at(player, squares[0].at, way[0], 40)
    assert is_at(player, squares[-1].at, way[-1], 80)
    assert len(squares) > 30
    assert f"{len(squares) - 2} squares" in player.words()


def test_squares_come_while_she_draws_and_those_behind_lie_still(player):
    before, way, bench = saved(player).board, winding(player), player.scene.bench
    hold(player, way[:20])
    early = bench.on_show.squares[:-1]
    for at in way[20:40]:
        player.tick([pygame.Event(pygame.MOUSEMOTION, pos=player.app.lay_out().to_pixel(at))])
    assert 5 < len(early) < len(bench.on_show.squares) - 5
    assert bench.on_show.squares[: len(early)] == early
    player.press(pygame.K_ESCAPE)
    assert len(bench.on_show.squares) == len(before.squares)
    assert saved(player).board == before


def test_a_stroke_from_the_ruby_makes_the_road_longer(player):
    before, ruby = saved(player).board.squares, square(player, -1)
    hold(player, line(ruby, (ruby[0] + 340, ruby[1] - 30), 20))
    assert [each.at for each in player.scene.bench.on_show.squares[:30]] == [
        each.at for each in before[:30]
    ]
    player.drop(player.app.lay_out().to_pixel((ruby[0] + 340, ruby[1] - 30)))
    after = saved(player).board.squares
    assert after[:30] == before[:30]
    assert len(after) > len(before)


@pytest.mark.parametrize("number", [0, 4, -1], ids=["START", "the road", "the Ruby"])
def test_squares_follow_a_drag_at_once_and_the_view_stays(player, number):
    player.clicks(("road", True))
    (x, y), bench = square(player, number), player.scene.bench
    view, to = bench.viewport.place((0, 0)), (x + 20, y - 70)
    end = hold(player, line((x, y), to))
    assert any(is_at(player, each.at, to, 36) for each in bench.on_show.squares)
    player.drop(end)
    assert any(is_at(player, each.at, to, 40) for each in saved(player).board.squares)
    assert len(arrows(player)) == 1
    assert bench.viewport.place((0, 0)) == view


def test_a_click_with_the_road_tool_changes_nothing(player):
    player.drag(on_board(player, SEA))
    assert not player.scene.edited.can_undo


def test_the_road_gets_more_squares_and_fewer(player):
    count = len(kinds(player))
    player.clicks("more")
    assert len(kinds(player)) > count
    player.clicks("fewer", "fewer")
    assert len(kinds(player)) < count


def test_a_click_makes_a_star_and_another_takes_it_away(player):
    player.clicks(("tool", "squares"))
    for kind in ("star", "square"):
        player.drag([square(player, 2)])
        assert kinds(player)[2] == kind


def test_a_drag_either_way_makes_a_shortcut_and_a_click_removes_it(player):
    player.clicks(("tool", "squares"))
    end = hold(player, line(square(player, 24), square(player, 4)))
    assert player.scene.bench.on_show.loose_trail
    player.drop(end)
    assert arrows(player) == {4: 24, 9: 20}
    player.drag([square(player, 9)])
    assert arrows(player) == {4: 24}


@pytest.mark.parametrize(
    ("ends", "words"),
    [((0, 0), "can't be Stars"), ((0, 5), "can't begin at START"), ((4, 5), "at least one square")],
)
def test_what_a_square_cannot_do_is_explained(player, ends, words):
    player.clicks(("tool", "squares"))
    player.drag(line(*(square(player, number) for number in ends)))
    player.wait(0.2)
    assert words in player.words()
    assert not player.scene.edited.can_undo


def test_a_loop_of_land_is_filled_and_undo_takes_it_away(player):
    player.clicks(("tool", "land"), ("land", "lava"), ("brush", 0))
    player.drag(on_board(player, (0.3, 0.6), (0.3, 0.8), (0.42, 0.8), (0.42, 0.6), (0.3, 0.6)))
    settle(player)
    (middle,) = on_board(player, (0.34, 0.68))
    assert colour_at(player, middle).r > 220 > colour_at(player, middle).g
    assert not player.scene.bench.paints
    player.clicks("undo")
    settle(player)
    assert colour_at(player, middle).r < 200


def test_scenery_is_stamped_moved_flipped_resized_and_removed(player):
    player.clicks(("tool", "scenery"), ("stamp", COW))
    here, there = on_board(player, SEA, (0.1, 0.2))
    player.drag([here])
    ((cow, _),) = things(player, COW)
    assert is_at(player, cow.centre, here)
    player.drag(line(here, there))
    assert is_at(player, things(player, COW)[0][0].centre, there)
    player.clicks("flip", "larger", "larger", "smaller")
    ((changed, tile),) = things(player, COW)
    assert tile.flips == "h"
    assert changed.size[0] == pytest.approx(1.25 * cow.size[0], abs=1)
    player.clicks("remove")
    assert not things(player, COW)


def test_a_stamp_that_was_just_picked_goes_even_where_something_stands(player):
    ((windmill, _),) = things(player, "map/meadow-windmill")
    player.clicks(("tool", "scenery"), ("stamp", COW))
    for _ in range(2):  # The second click takes hold of what is there.
        player.drag([player.scene.bench.viewport.place(windmill.centre)])
    assert len(things(player, COW)) == 1
    assert player.offers("flip")


def test_one_rub_of_the_eraser_is_one_step_to_undo(player):
    before, place = things(player, "map/sheep"), player.scene.bench.viewport.place
    player.clicks(("tool", "scenery"), "eraser")
    player.drag([place(prop.centre) for prop, _ in before])
    assert len(before) > 1
    assert not things(player, "map/sheep")
    player.clicks("undo")
    assert things(player, "map/sheep") == before


def test_a_dropped_picture_stands_on_the_board_and_stays_in_the_palette(player):
    drop_monster(player)
    player.clicks("as scenery")
    use_the_photo(player)
    for _ in range(2):  # The first click only lets go of it.
        player.drag(on_board(player, SEA))
    (_, tile), _ = things(player, "own/")
    open_editor(player, player.scene.item)
    player.clicks(("tool", "scenery"), ("theme", "mine"), ("stamp", tile.picture))
    player.drag(on_board(player, (0.95, 0.9)))
    assert [each.picture for _, each in things(player, "own/")] == [tile.picture] * 3


def test_a_dropped_picture_is_the_background_until_it_is_taken_away(player):
    (sea,) = on_board(player, SEA)
    blue = colour_at(player, sea)
    drop_monster(player)
    player.clicks("as background")
    use_the_photo(player)
    assert has_background(saved(player))
    assert colour_at(player, sea) != blue
    player.clicks(("tool", "land"))
    player.drag([sea])
    assert "Take it away to paint" in player.words()
    player.clicks("no background")
    settle(player)
    assert colour_at(player, sea) == blue


def test_surprise_me_makes_another_board_and_undo_brings_hers_back(player):
    before = player.scene.item.path.read_bytes()
    player.clicks("surprise")
    settle(player)
    squares = saved(player).board.squares
    assert player.scene.item.path.read_bytes() != before
    assert [each.at for each in player.scene.bench.on_show.squares] == [s.at for s in squares]
    player.clicks("undo")
    assert player.scene.item.path.read_bytes() == before


def test_edits_show_at_once_and_build_on_each_other_while_the_disk_hangs(player):
    here, there = on_board(player, SEA, (0.1, 0.2))
    before, bench = saved(player).board, player.scene.bench
    with hanging_disk(player):
        player.drag(winding(player))
        player.clicks(("tool", "squares"))
        number = next(n for n, each in enumerate(bench.board.squares) if each.kind == "square")
        player.drag([square(player, number)])
        assert bench.on_show.squares[number].kind == "star"
        player.clicks(("tool", "scenery"), ("stamp", COW))
        player.drag([here])
        player.drag(line(here, there))
        player.clicks("flip")
        assert is_at(player, bench.find(player.scene.scenery.selected).centre, there)
        assert saved(player).board == before
    settle(player)
    ((cow, tile),) = things(player, COW)
    assert is_at(player, cow.centre, there)
    assert tile.flips == "h"
    assert kinds(player)[number] == "star"
    assert player.offers("flip")


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_every_tool_works_without_a_mouse(player, press):
    def keys(*presses):
        for key in presses:
            press(player, key)

    enter, on, esc = pygame.K_RETURN, pygame.K_PAGEDOWN, pygame.K_ESCAPE
    without_a_mouse(player, press)
    cursor, before = player.app.pointer.cursor, saved(player).board
    player.clicks("board")
    keys(*[pygame.K_UP] * 3, enter, *[pygame.K_RIGHT] * 24, *[pygame.K_DOWN] * 16, enter, esc)
    assert saved(player).board.path != before.path
    player.clicks("undo", ("tool", "squares"), "board")
    player.until(lambda: keys(on) or math.dist(cursor.at, square(player, 2)) < 1, play=False)
    keys(enter, on, on, pygame.K_SPACE, on, on, on, pygame.K_SPACE, esc)
    assert kinds(player)[2] == "star"
    assert arrows(player)[4] == 7
    player.clicks(("tool", "land"), ("land", "lava"), "board")
    keys(*[pygame.K_UP] * 4, enter, *[pygame.K_RIGHT] * 3, enter, esc)
    assert saved(player).board.land.layers[:17] != before.land.layers[:17]
    player.clicks(("tool", "scenery"), ("stamp", COW), "board")
    keys(enter, pygame.K_SPACE, *[pygame.K_UP] * 3, pygame.K_SPACE)
    assert is_at(player, things(player, COW)[0][0].centre, cursor.at)
    keys(esc)
    player.clicks("flip")
    assert things(player, COW)[0][1].flips == "h"


def test_number_keys_choose_tools_and_delete_removes_what_is_selected(player):
    ((windmill, _),) = things(player, "map/meadow-windmill")
    player.press(pygame.K_4)
    player.drag([player.scene.bench.viewport.place(windmill.centre)])
    player.press(pygame.K_DELETE)
    assert not things(player, "map/meadow-windmill")
    player.press(pygame.K_3)
    assert player.offers(("land", "snow"))


def test_a_listener_hears_the_squares_and_what_each_edit_did(window, ear):
    player = window(speed="instant", settings={"read_aloud": True})
    open_editor(player)
    without_a_mouse(player, by_keyboard)
    player.clicks(("tool", "squares"), "board")
    player.until(lambda: player.press(pygame.K_TAB) or "Square 2" in ear.heard, play=False)
    player.press(pygame.K_RETURN)
    player.press(pygame.K_TAB)
    assert {"Square 2 is a Star.", "Square 3: a Star", "START"} <= set(ear.heard)
    assert any(words.startswith("About ") for words in ear.heard)


def test_a_short_stroke_from_the_road_bends_it_and_a_long_one_replaces_the_rest(player):
    before, (x, y) = saved(player).board.squares, square(player, 4)
    player.drag(line((x, y), (x, y - 60)))
    assert saved(player).board.squares[-1] == before[-1]
    player.clicks("undo", ("road", False))
    player.drag(line((x, y), (x, y - 400), 20))
    assert is_at(player, saved(player).board.squares[-1].at, (x, y - 400), 120)


def test_her_picture_lands_clear_of_the_road_and_is_offered_after_it_has_left_the_board(player):
    drop_monster(player)
    player.clicks("as scenery")
    use_the_photo(player)
    ((prop, tile),), board = things(player, "own/"), saved(player).board
    assert min(math.dist(prop.centre, each.at) for each in board.squares) > 1.5 * board.gap
    player.clicks("remove")
    open_editor(player, player.scene.item)
    player.clicks(("tool", "scenery"), ("theme", "mine"), ("stamp", tile.picture))
    player.drag(on_board(player, SEA))
    assert len(things(player, "own/")) == 1


@pytest.mark.parametrize("key", [("road", False), ("road", True)])
def test_left_from_the_palette_leads_to_the_board(player, key):
    without_a_mouse(player, by_keyboard)
    player.clicks(key)
    player.press(pygame.K_LEFT)
    assert player.app.controls.focus.key == "board"
