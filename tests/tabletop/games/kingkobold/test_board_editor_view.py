"""What the board editor shows, and what it paints again."""

from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from tabletop.content.remark import Remark
from tabletop.games.kingkobold.files import BOARDS
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.marks import place_marks
from tabletop.screens.workshop.file_scene import MISTAKE
from tabletop.storage import library
from tabletop.ui.paint.box import Box
from tests.support.board_editing import (
    hold,
    line,
    on_board,
    open_editor,
    saved,
    settle,
    square,
    with_faults,
)
from tests.support.no_mouse import by_keyboard, without_a_mouse


@pytest.fixture
def player(window, monkeypatch):
    monkeypatch.setattr("tabletop.games.kingkobold.ui.editor.survey.RACES", 20)
    return window(speed="instant", size=(960, 540))


def board_on_show(player):
    stage, box = player.app.lay_out(), player.scene.bench.viewport.box
    area = pygame.Rect(stage.to_pixel((box.x, box.y)), (box.w * stage.scale, box.h * stage.scale))
    return player.app.display.surface.subsurface(area).copy()


def unlikeness(one, other):
    """The share of their pixels that differ much, once both are small."""
    small = [pygame.transform.smoothscale(each, (128, 90)) for each in (one, other)]
    alike = pygame.mask.from_threshold(small[0], 0, (48, 48, 48, 255), small[1]).count()
    return 1 - alike / (128 * 90)


@pytest.mark.parametrize(
    "name",
    ["glimmer-caves", *(pytest.param(n, marks=pytest.mark.long) for n in ("indaria", "wild-way"))],
)
def test_a_board_looks_as_it_does_in_the_race(player, name):
    open_editor(player, name).tool.used = True
    player.tick(())
    shown = board_on_show(player)
    layout = BoardLayout(saved(player).board, area=Box(0, 0, 1280, 900))
    raced = LandPicture(layout).render(player.app.cache, shown.size, 1)
    assert unlikeness(shown, raced) < 0.01


def test_after_many_edits_it_looks_as_if_it_were_opened_afresh(player):
    scene = open_editor(player)
    player.clicks(("road", True))
    (x, y), (sea,) = square(player, 4), on_board(player, (0.05, 0.3))
    player.drag(line((x, y), (x, y - 90)))
    player.clicks(("tool", "squares"))
    player.drag(line(square(player, 2), square(player, 30)))
    player.clicks(("tool", "land"))
    player.drag(on_board(player, (0.3, 0.3), (0.6, 0.4)))
    player.clicks(("tool", "scenery"))
    player.drag([sea])
    player.clicks(("tool", "road"))
    settle(player)
    edited = board_on_show(player)
    open_editor(player, scene.item)
    assert pygame.image.tobytes(board_on_show(player), "RGB") == pygame.image.tobytes(edited, "RGB")


def test_only_painting_land_paints_the_ground_again(player):
    open_editor(player)
    with patch.object(LandPicture, "render", autospec=True, side_effect=LandPicture.render) as spy:
        player.clicks("more", ("tool", "squares"))
        player.drag([square(player, 2)])
        player.clicks(("tool", "scenery"), ("theme", "snow"), ("stamp", "map/frost-yeti"))
        player.drag(on_board(player, (0.05, 0.3)))
        assert spy.call_count == 0
        player.clicks(("tool", "land"))
        player.drag(on_board(player, (0.5, 0.7)))
        assert spy.call_count == 1


def test_a_stroke_of_land_is_on_show_in_every_frame_until_its_tiles_are(window):
    player = window()
    player.app.live = True
    open_editor(player)
    player.clicks(("tool", "land"), ("land", "lava"), ("brush", 2))
    player.catch_up()
    way, surface = on_board(player, (0.08, 0.3), (0.12, 0.3)), player.app.display.surface
    pixel = [round(n) for n in player.app.lay_out().to_pixel(way[0])]
    end = hold(player, line(*way))
    player.catch_up()
    seen = [surface.get_at(pixel)]
    player.drop(end)
    player.until(
        lambda: seen.append(surface.get_at(pixel)) or not player.scene.bench.paints, play=False
    )
    settle(player)
    assert all(colour.r > 200 > colour.b for colour in [*seen, surface.get_at(pixel)])
    assert not player.app.presenter.held


def test_the_wheel_zooms_to_the_pointer_and_a_right_drag_pans(player, monkeypatch):
    viewport = open_editor(player).bench.viewport
    at, stage = square(player, 20), player.app.lay_out()
    player.tick([pygame.Event(pygame.MOUSEMOTION, pos=stage.to_pixel(at))])
    player.tick([pygame.Event(pygame.MOUSEWHEEL, x=0, y=1, precise_x=0, precise_y=1)])
    assert viewport.closeness == 2
    assert square(player, 20) == pytest.approx(at, abs=1)
    monkeypatch.setattr(pygame.mouse, "get_pressed", lambda: (False, False, True))
    to = at[0] - 100, at[1] + 60
    player.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=stage.to_pixel(at), button=3)])
    player.tick([pygame.Event(pygame.MOUSEMOTION, pos=stage.to_pixel(to))])
    assert square(player, 20) == pytest.approx(to, abs=1)


def test_the_cursor_pushes_the_view_at_the_edge(player):
    viewport = open_editor(player).bench.viewport
    without_a_mouse(player, by_keyboard)
    player.clicks(("zoom", 1), "board")
    for _ in range(24):
        player.press(pygame.K_DOWN)
    player.wait(1)
    assert viewport.on_map((0, viewport.box.bottom))[1] == pytest.approx(viewport.bounds.bottom)


def test_the_minutes_the_counts_and_the_heat_follow_her_edits(player):
    scene = open_editor(player)
    player.clicks("heat", ("tool", "squares"))
    minutes = scene.outlook.minutes
    assert {"Seldom", "Often", f"{minutes} min"} <= set(player.words().splitlines())
    for first in (1, 2, 4, 5):
        player.drag(line(square(player, first), square(player, 35)))
    settle(player)
    assert scene.outlook.minutes < minutes
    assert scene.outlook.heat[35 - 1] == max(scene.outlook.heat)
    assert "5" in player.words().splitlines()


def test_the_previews_heat_map_has_a_key(player):
    player.app.navigate.to_preview(library.begin_new(BOARDS))
    settle(player)
    assert "Seldom" not in player.words()
    player.clicks("heat")
    assert {"Seldom", "Often"} <= set(player.words().splitlines())


def test_a_hand_shows_each_tool_on_a_new_board_until_she_has_used_it(player):
    open_editor(player)
    player.clicks(("tool", "squares"))
    assert "menu/hand" in player.pictures()
    player.drag([square(player, 2)])
    assert "menu/hand" not in player.pictures()


def test_mistakes_are_marked_no_ruby_is_drawn_and_a_new_road_mends_them(player):
    scene = open_editor(player, with_faults(library.begin_new(BOARDS)))
    pins = [s.box for s in player.app.lay_out().hotspots if s.key[:1] == ("remark",)]
    assert len(pins) == len(scene.remarks) >= 3
    assert not any(one.touches(other) for one, other in combinations(pins, 2))
    assert scene.bench.on_show.squares[-1].pieces == ()
    player.point(("remark", 3))
    player.tick(())
    assert scene.remarks[2][0].words[1:] in player.words()
    player.drag(on_board(player, (0.1, 0.9), (0.8, 0.9), (0.8, 0.4)))
    assert not scene.remarks
    assert player.offers("play")


@pytest.mark.parametrize("at", [(500, 500), (3, 3), None])
def test_no_mark_hides_another_on_the_same_spot(at):
    room = Box(0, 0, 1600, 900)
    marks = place_marks([(Remark("wrong", at), MISTAKE)] * 26, lambda at: at, room)
    assert not any(one.pin.touches(other.pin) for one, other in combinations(marks, 2))
    assert all(room.grown(-20).holds(each.pin.centre) for each in marks)
    assert at is None or len({each.ring for each in marks}) == 26


def test_a_change_from_outside_shows_with_the_same_view(player):
    scene = open_editor(player)
    player.clicks(("zoom", 1))
    corner, text = scene.bench.viewport.place((0, 0)), scene.item.path.read_text(encoding="utf-8")
    scene.item.path.write_text(text.replace('id="2" gid="1"', 'id="2"  gid="2"'), encoding="utf-8")
    settle(player)
    assert scene.bench.on_show.squares[2].kind == "star"
    assert scene.bench.viewport.place((0, 0)) == corner


def test_a_copy_opens_ready_to_be_bent_and_a_surprise_of_another_size_fills_the_view(player):
    bench = open_editor(player, "indaria").bench
    assert "Drag the road" in player.words()
    player.clicks("surprise")
    settle(player)
    assert bench.viewport.bounds.size == saved(player).board.land.size
