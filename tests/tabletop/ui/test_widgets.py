"""Rows, columns and the scrolling list."""

from unittest.mock import patch

import pygame
import pytest

from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Column, Custom, Row, bar, grid
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

AREA = Box(0, 0, 1000, 100)


@pytest.fixture
def placed(window):
    """Gives the boxes of the cells that `build` arranges."""

    def place(build):
        boxes = []
        build(lambda: Custom(lambda stage, box: boxes.append(box))).draw(stage, AREA)
        return boxes

    stage = window().app.lay_out()
    return place


def test_those_that_grow_share_what_the_others_leave(placed):
    boxes = placed(
        lambda cell: Row(cell().sized(180, 40), None, cell().grow(3), cell().grow(), gap=10)
    )
    assert boxes == [(0, 30, 180, 40), (190, 0, 600, 100), (800, 0, 200, 100)]


def test_a_line_is_centred_and_shrinks_when_it_must(placed):
    assert placed(lambda cell: Column(cell().sized(200, 40))) == [(400, 30, 200, 40)]
    boxes = placed(lambda cell: Column(cell().sized(height=150), cell().sized(height=50), gap=0))
    assert boxes == [(0, 0, 1000, 75), (0, 75, 1000, 25)]


def test_the_middle_of_a_bar_stays_there_and_a_grid_keeps_its_empty_cells(placed):
    boxes = placed(lambda cell: bar(cell().sized(300), cell().sized(100), None))
    assert boxes == [(0, 0, 300, 100), (450, 0, 100, 100)]
    assert placed(lambda cell: grid([cell(), cell(), cell()], 2, 2, gap=0))[2] == (0, 50, 500, 50)


def test_words_ask_for_more_room_at_the_large_size(window):
    words = Paragraph("The quick brown fox jumps over the lazy dog. " * 3, MENU.body)
    button = Button(MENU, "key", "A long label for a button", print)
    usual, large = (window(settings={"large_text": on}).app.lay_out() for on in (False, True))
    assert words.height(large, 600) > 1.5 * words.height(usual, 600)
    assert button.width(large) > 1.2 * button.width(usual)


class LongList(Scene):
    overlay = True

    def __init__(self, app, rows):
        super().__init__(app)
        self.scroll, self.rows = Scroll(), rows

    def draw(self, stage):
        rows = [Button(MENU, number, str(number), print) for number in range(self.rows)]
        done = Button(MENU, "done", "Done", self.back)
        listed = ScrollList("list", self.scroll, rows).sized(height=400)
        draw_dialog(stage, MENU, "List", listed, done, width=900)


def shown(player):
    return [spot.key for spot in player.app.lay_out().hotspots if isinstance(spot.key, int)]


def test_a_list_that_fits_has_no_bar(window):
    player = window(speed="instant")
    player.app.push(LongList(player.app, 4))
    assert shown(player) == [0, 1, 2, 3]
    assert not player.offers(("list", 1))


def test_a_list_scrolls_by_wheel_button_and_bar_but_not_past_its_ends(window):
    player = window(speed="instant")
    player.app.push(LongList(player.app, 30))
    for turn, first in ((1, 0), (-2, 2), (-99, 26)):
        player.tick(())
        player.tick([pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn)])
        assert shown(player) == list(range(first, first + 4))
    player.clicks(("list", -1))
    assert shown(player)[0] == 23
    player.clicks(("list", "bar"))
    assert shown(player)[0] == 13


def test_the_arrows_visit_every_row_before_they_leave_a_list(window):
    player, visited = window(speed="instant"), []
    player.app.push(LongList(player.app, 9))
    for _ in range(10):
        player.press(pygame.K_DOWN)
        visited.append(player.app.controls.focused().key)
    assert visited == [*range(9), "done"]


@pytest.mark.parametrize("done", [0, 0.3, 1])
def test_a_progress_bar_keeps_its_height_however_much_is_done(window, done):
    stage = window().app.lay_out()
    with patch.object(Stage, "fill") as fill:
        Column(ProgressBar(done).sized(900, 30)).draw(stage, Box(0, 0, 1000, 500))
    assert [call.args[1].h for call in fill.call_args_list] == [30, 30]
