"""Drawing a picture."""

from unittest.mock import patch

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor, ImageDraw

from tabletop.base.paths import home
from tabletop.base.sliced import run_to_end
from tabletop.content.imaging import sheet as sheets
from tabletop.content.imaging.finish import Wanted
from tabletop.content.imaging.regions import flood, mask_of
from tabletop.content.imaging.sheet import Sheet
from tabletop.screens.workshop.pictures.paints import POTS
from tabletop.screens.workshop.pictures.unfinished import MOST_KEPT, Unfinished
from tabletop.ui.paint.render_cache import Generations
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.own_photos import CARD, on_sheet, open_chooser
from tests.support.photos import opened, quarters, saved
from tests.support.samples import write

RED, BLUE, YELLOW = (ImageColor.getrgb(POTS[pot].paint) for pot in ("red", "blue", "yellow"))
WHITE = 255, 255, 255
ACROSS = (0.1, 0.5), (0.5, 0.5), (0.9, 0.5)
RING = (0.5, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8), (0.2, 0.2), (0.6, 0.2)
SMALL = Wanted(largest=(240, 180))


class Pad:
    def __init__(self, player, **options):
        self.player, self.chosen = player, open_chooser(player, **options)
        player.clicks(("way", "draw"))
        player.wait(0.6)

    def draw(self, *shares):
        self.player.drag(on_sheet(self.player, *shares))

    def seen(self, x, y):
        """In the window, with the pointer out of the way."""
        self.player.point("close")
        at = self.player.app.lay_out().to_pixel(on_sheet(self.player, (x, y))[0])
        return tuple(self.player.app.display.surface.get_at(at))[:3]

    def result(self):
        self.player.clicks("use it")
        (self.picture,) = self.chosen
        return opened(self.picture.data)


def at(image, x, y):
    return image.getpixel((int(x * image.width), int(y * image.height)))


def test_a_stroke_shows_as_it_is_drawn_and_is_smooth_and_round(window):
    pad = Pad(window(), shape=CARD)
    pad.player.clicks(("paint", "red"), ("brush", 64))
    pad.draw(*ACROSS)
    assert (pad.seen(0.3, 0.5), pad.seen(0.3, 0.3)) == (RED, WHITE)
    image = pad.result()
    assert (image.size, image.format) == ((976, 720), "PNG")
    assert at(image, 0.08, 0.5) == at(image, 0.92, 0.5) == at(image, 0.5, 0.53) == RED
    assert at(image, 0.075, 0.53) == WHITE
    assert len(image.getcolors()) > 10


def test_the_three_brushes_differ_and_a_click_leaves_a_dot(window):
    pad = Pad(window())
    for row, width in enumerate((10, 26, 64), 1):
        pad.player.clicks(("brush", width))
        pad.draw((0.5, row / 4))
    image = pad.result()
    rows = (image.crop((0, y, 960, y + 1)).getcolors() for y in (180, 360, 540))
    thin, middle, thick = (next(n for n, colour in row if colour == BLUE) for row in rows)
    assert 0 < 2 * thin < middle < thick / 2


def test_the_bucket_fills_up_to_a_line_and_leaves_no_pale_edge(window):
    pad = Pad(window())
    pad.draw(*RING)
    pad.player.clicks(("tool", "bucket"), ("paint", "red"))
    pad.draw((0.5, 0.5))
    assert (pad.seen(0.5, 0.5), pad.seen(0.05, 0.05)) == (RED, WHITE)
    pad.draw((0.05, 0.05))
    _, (_, greenest), _ = pad.result().getextrema()
    assert greenest < BLUE[1] + 12


def test_the_eraser_brings_back_the_paper_and_a_paint_brings_back_the_brush(window):
    pad = Pad(window())
    pad.draw(*ACROSS)
    pad.player.clicks(("tool", "eraser"))
    pad.draw((0.5, 0.3), (0.5, 0.7))
    pad.player.clicks(("paint", "yellow"))
    pad.draw((0.5, 0.2))
    assert [pad.seen(*at) for at in ((0.3, 0.5), (0.5, 0.5), (0.5, 0.2))] == [BLUE, WHITE, YELLOW]


def test_the_rainbow_changes_its_colour_on_the_way(window):
    pad = Pad(window())
    pad.player.clicks(("paint", "rainbow"))
    pad.draw((0.5, 0.1), (0.5, 0.9))
    assert len({pad.seen(0.5, y / 10) for y in range(2, 6)} - {WHITE}) == 4


def test_strokes_and_clearing_are_undone_and_redone(window):
    pad = Pad(window())
    player, seen = pad.player, []
    pad.draw(*ACROSS)
    for step in (
        lambda: player.clicks("bin"),
        lambda: player.clicks("bin", "undo"),  # The second changed nothing, so it is no step.
        lambda: player.press(pygame.K_z, pygame.KMOD_CTRL),
        lambda: player.clicks("undo", "redo"),
        lambda: player.press(pygame.K_y, pygame.KMOD_CTRL),
    ):
        step()
        seen.append(pad.seen(0.3, 0.5))
    assert seen == [WHITE, BLUE, WHITE, BLUE, WHITE]


def test_an_empty_sheet_is_not_used(window):
    pad = Pad(window())
    pad.player.clicks("use it")
    assert "Draw something first." in pad.player.words()
    assert not pad.chosen


def test_with_no_paper_only_the_drawing_is_kept_in_its_own_colour(window):
    pad = Pad(window(), clear=True)
    pad.draw(*RING)
    image = pad.result()
    assert image.width < 0.7 * 960
    assert at(image, 0, 0)[3] == at(image, 0.5, 0.5)[3] == 0
    edge = [colour for _, colour in image.getcolors() if 60 < colour[3] < 200]
    assert edge
    assert all(colour[:3] == pytest.approx(BLUE, abs=6) for colour in edge)


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_she_draws_without_a_mouse_and_esc_takes_back_the_line(window, press):
    pad = Pad(window())
    without_a_mouse(pad.player, press)
    pad.player.clicks(("paint", "red"), "sheet")
    enter, esc = pygame.K_RETURN, pygame.K_ESCAPE
    for key in (enter, *[pygame.K_RIGHT] * 6, enter, enter, *[pygame.K_UP] * 6, esc, esc):
        press(pad.player, key)
    image = pad.result()
    assert (at(image, 0.55, 0.5), at(image, 0.61, 0.42)) == (RED, WHITE)


def test_a_picture_can_be_gone_on_with(window):
    pad = Pad(window(), shape=CARD, begin_from=saved(quarters((328, 242)), "PNG"))
    pad.draw(*ACROSS)
    image = pad.result()
    assert (at(image, 0.2, 0.2), at(image, 0.3, 0.5)) == ((255, 0, 0), BLUE)


def test_a_drawing_that_is_closed_comes_back_until_it_is_used(window):
    pad = Pad(player := window(), shape=CARD)
    pad.draw(*ACROSS)
    player.press(pygame.K_ESCAPE)
    assert len(player.app.scenes) == 1
    pad.chosen = open_chooser(player, shape=CARD)
    assert at(pad.result(), 0.3, 0.5) == BLUE
    assert Pad(player, shape=CARD).seen(0.3, 0.5) == WHITE


def test_a_drawing_outlasts_another_choice_and_the_game_but_keeps_to_its_own_pad(window):
    pad = Pad(window(), ours=["menu/gear"])
    pad.draw(*ACROSS)
    pad.player.clicks(("way", "ours"), ("ours", "menu/gear"))
    assert Pad(window(), shape=CARD).seen(0.3, 0.5) == WHITE
    assert Pad(window()).seen(0.3, 0.5) == BLUE


def test_a_drawing_that_cant_be_kept_is_told_of(window):
    write(home() / "drawings", "a file in the folder's place")
    pad = Pad(window())
    pad.draw(*ACROSS)
    pad.player.clicks("close")
    pad.player.wait(0.5)
    assert "drawings" in pad.player.words()


def test_a_damaged_picture_gives_an_empty_sheet():
    unfinished = Unfinished(SMALL, b"no picture")
    write(unfinished.file, b"nor is this")
    sheet, kept = unfinished.sheet()
    assert (sheet.blank, kept) == (True, False)


def test_only_the_latest_unfinished_drawings_are_kept_and_no_other_file_goes():
    write(hers := home() / "drawings/mine.png", b"")
    for number in range(MOST_KEPT + 2):
        Unfinished(SMALL, bytes(number)).keep(quarters((2, 2)))
    assert hers.exists()
    assert len(list(hers.parent.iterdir())) == MOST_KEPT + 1


def test_a_stroke_remakes_only_what_it_crosses_and_adds_nothing_to_the_cache(window):
    pad = Pad(window(size=(1280, 720)))
    app = pad.player.app
    pad.draw((0.1, 0.1), (0.12, 0.1))
    before = set(app.lay_out().strokes)
    with patch.object(Generations, "keep", autospec=True, side_effect=Generations.keep) as keep:
        pad.draw((0.1, 0.12), (0.12, 0.12))
    assert len(set(app.lay_out().strokes) - before) <= 6
    assert not keep.called


points = st.tuples(st.floats(-40, 280), st.floats(-40, 220))
paints = st.sampled_from([pot.paint for pot in POTS.values()])


@settings(deadline=None, max_examples=25)
@given(st.booleans(), st.lists(st.tuples(st.booleans(), paints, points, points), max_size=5))
def test_all_that_is_drawn_is_undone_and_redone_to_the_pixel(clear, actions):
    sheet = Sheet(Wanted(clear=clear, largest=SMALL.largest))
    for fills, paint, start, end in actions:
        if fills:
            run_to_end(sheet.fill(start, paint))
        else:
            sheet.begin_stroke(start, paint, 12)
            sheet.stroke_to(end)
            sheet.end_stroke()
    drawn = sheet.image.tobytes()
    while sheet.can_undo:
        run_to_end(sheet.undo())
    assert sheet.blank
    while sheet.can_redo:
        run_to_end(sheet.redo())
    assert sheet.image.tobytes() == drawn


def test_the_oldest_steps_are_forgotten(monkeypatch):
    monkeypatch.setattr(sheets, "MOST_STEPS", 2)
    sheet = Sheet(SMALL)
    for pot in ("red", "blue", "yellow"):
        run_to_end(sheet.fill((0, 0), POTS[pot].paint))
    for _ in range(3):
        run_to_end(sheet.undo())
    assert sheet.image.getpixel((0, 0)) == RED


@given(st.lists(st.sampled_from([0, 255, 255]), min_size=42, max_size=42), st.integers(0, 41))
def test_a_flood_reaches_what_pillows_does(pixels, seed):
    pixels[seed] = 255
    theirs = Image.frombytes("L", (7, 6), bytes(pixels))
    ImageDraw.floodfill(theirs, (seed % 7, seed // 7), 1)
    ours = mask_of(flood(bytearray(pixels), 7, seed), (7, 6))
    assert ours.tobytes() == theirs.point(lambda n: 255 * (n == 1)).tobytes()
