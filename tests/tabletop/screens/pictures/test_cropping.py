"""Cropping a photo, and cutting a drawing out of its paper."""

import threading

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from tabletop.base.paths import home
from tabletop.content.imaging.crop import Crop
from tabletop.content.picture_copy import Original
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.own_photos import CARD, monster_on_paper, open_chooser
from tests.support.photos import BROUGHT, SECRET, display_p3, exif, opened, quarters, saved
from tests.support.samples import write

RED, LIME, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


class Cropping:
    def __init__(self, player, photo, **options):
        self.player, self.chosen = player, open_chooser(player, photo=photo, **options)
        player.wait(0.6)

    @property
    def tool(self):
        return self.player.app.scene.cropper.tool

    def drag(self, *shares):
        box = self.tool.box
        self.player.drag([box.at(x * box.w, y * box.h) for x, y in shares])

    def result(self):
        self.player.clicks("use it")
        (self.picture,) = self.chosen
        image = opened(self.picture.data)
        assert image.size == self.picture.size
        return image


@pytest.fixture
def crop(window, tmp_path):
    def begin(photo, **options):
        if isinstance(photo, Image.Image):
            photo = saved(photo, "PNG", compress_level=1)
        if isinstance(photo, bytes):
            write(tmp_path / "photo.jpg", photo)
            photo = tmp_path / "photo.jpg"
        return Cropping(window(), photo, **options)

    return begin


def at(image, x, y):
    return image.getpixel((int(x * image.width), int(y * image.height)))


def corners(image):
    """Each to the nearest pure colour."""
    places = (0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)
    return [tuple(255 * (n > 127) for n in at(image.convert("RGB"), *place)) for place in places]


def test_one_click_makes_a_phones_photo_upright_small_and_private(crop, tmp_path, monkeypatch):
    data = saved(quarters((4000, 3000)), "JPEG", exif=exif(6), icc_profile=display_p3())
    threads, pixels = set(), Original.pixels
    monkeypatch.setattr(
        Original, "pixels", lambda *args: threads.add(threading.current_thread()) or pixels(*args)
    )
    cropping = crop(data, shape=CARD)
    image = cropping.result()
    assert image.size == (976, 720)
    assert corners(image) == [BLUE, RED, WHITE, LIME]
    assert SECRET.encode() not in cropping.picture.data
    assert not image.getexif()
    assert "icc_profile" not in image.info
    assert (tmp_path / "photo.jpg").read_bytes() == data
    assert not [file for file in home().rglob("*") if file.suffix in (".jpg", ".png")]
    assert threads
    assert threading.main_thread() not in threads


def test_the_arrow_of_a_phones_photo_points_up(crop):
    image = crop(BROUGHT / "phone-photo.jpg").result().convert("RGB")
    red, green, blue = at(image, 0.5, 0.95)
    assert green > 2 * max(red, blue) - 40  # The grass.


def test_a_printers_colours_become_a_screens(crop):
    image = crop(BROUGHT / "cmyk.jpg").result()
    red, green, blue = at(image, 0.5, 0.5)
    assert (image.mode, red > 200, green > 150, blue < 80) == ("RGB", True, True, True)


@pytest.mark.parametrize(("largest", "size"), [((3072, 2160), (1422, 1000)), ((640, 450),) * 2])
def test_the_caller_says_how_large_and_nothing_is_enlarged(crop, largest, size):
    cropping = crop(BROUGHT / "drawing.png", shape=(3072, 2160), largest=largest)
    assert cropping.result().size == size
    assert cropping.picture.name.endswith(".png")


def test_the_first_frame_is_over_what_there_is_to_see(crop):
    photo = Image.new("RGB", (900, 300), "#88bbee")
    ImageDraw.Draw(photo).ellipse((640, 80, 780, 220), RED)
    assert at(crop(photo, shape=(1, 1)).result(), 0.5, 0.5) == RED


def test_a_corner_resizes_the_frame_in_its_shape_and_its_inside_moves_it(crop):
    cropping = crop(quarters((400, 400)), shape=(1, 1))
    cropping.drag((1, 1), (0.6, 0.6), (0.5, 0.3))
    cropping.drag((0.2, 0.2), (0.6, 0.2), (1.4, -0.3))
    image = cropping.result()
    assert image.width == image.height == pytest.approx(160, abs=3)
    assert corners(image) == [LIME] * 4


def test_a_free_frame_takes_any_shape(crop):
    cropping = crop(quarters((400, 400)))
    cropping.drag((0, 0), (0.1, 0.6))
    image = cropping.result()
    assert image.size == pytest.approx((360, 160), abs=3)
    assert corners(image) == [BLUE, WHITE] * 2


def test_buttons_keys_and_every_notch_of_the_wheel_zoom(crop):
    cropping = crop(quarters((400, 400)), shape=(1, 1))
    player, widths = cropping.player, [400]
    wheel = pygame.Event(pygame.MOUSEWHEEL, x=0, y=1)
    for zoom in (
        lambda: player.clicks("zoom in"),
        lambda: player.press(pygame.K_EQUALS),
        lambda: player.tick([wheel]),
        lambda: player.tick([wheel]),
    ):
        zoom()
        widths.append(cropping.tool.crop.size[0])
    assert widths == sorted(set(widths), reverse=True)
    for _ in range(4):
        player.press(pygame.K_MINUS)
    assert cropping.result().size == (400, 400)


def test_it_turns_by_a_quarter(crop):
    cropping = crop(quarters((300, 200)))
    cropping.player.clicks("turn")
    image = cropping.result()
    assert (image.size, corners(image)) == ((200, 300), [BLUE, RED, WHITE, LIME])


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_the_frame_moves_without_a_mouse_and_esc_puts_it_back(crop, press):
    cropping = crop(quarters((400, 400)), shape=(1, 1))
    player = cropping.player
    without_a_mouse(player, press)
    player.clicks(*["zoom in"] * 6, "frame")
    before = cropping.tool.crop
    for key in (pygame.K_PAGEDOWN, pygame.K_RETURN, pygame.K_UP, pygame.K_ESCAPE):
        press(player, key)
    assert cropping.tool.crop == before
    way = [pygame.K_LEFT, pygame.K_DOWN] * 12
    for key in (pygame.K_RETURN, *way, pygame.K_RETURN, pygame.K_ESCAPE):
        press(player, key)
    assert corners(cropping.result()) == [BLUE] * 4


def test_the_photo_may_go_while_it_is_cropped(crop, tmp_path):
    cropping = crop(quarters((40, 40)))
    (tmp_path / "photo.jpg").unlink()
    assert cropping.result().size == (40, 40)


def test_a_crop_that_is_closed_before_it_is_ready_is_not_used(crop):
    cropping = crop(quarters((40, 40)))
    keys = pygame.K_SPACE, pygame.K_ESCAPE
    cropping.player.tick([pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in keys])
    assert (len(cropping.player.app.scenes), cropping.chosen) == (1, [])


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (2, 900)])
@pytest.mark.parametrize("clear", [False, True])
def test_a_picture_of_any_proportions_can_be_cropped(crop, size, clear):
    cropping = crop(Image.new("RGB", size, WHITE), shape=CARD, clear=clear)
    cropping.player.clicks("zoom in", "turn", *["cut"] * clear)
    cropping.drag((0, 0), (0.9, 0.9))
    assert min(cropping.result().size) >= 1


@pytest.mark.parametrize("table", [True, False])
def test_a_drawing_loses_its_paper_its_shadow_and_the_table_but_not_its_eye(crop, table):
    image = crop(saved(monster_on_paper(table=table), "JPEG"), clear=True).result()
    assert image.size == pytest.approx((256, 350), abs=14)
    assert at(image, 0.9, 0.1)[3] == at(image, 0.55, 0.95)[3] == 0
    assert min(at(image, 0.5, 0.47)) > 245
    red, green, blue, alpha = at(image, 0.2, 0.47)
    assert (green > 170, red < 110, blue < 110, alpha) == (True, True, True, 255)


def test_a_cut_out_is_whole_in_the_callers_shape(crop):
    image = crop(monster_on_paper(), clear=True, shape=(1, 1)).result()
    assert image.width == image.height == pytest.approx(350, abs=14)


def test_the_paper_can_be_kept(crop):
    cropping = crop(monster_on_paper(), clear=True, shape=(1, 1))
    cropping.player.clicks("cut")
    image = cropping.result()
    assert (image.mode, image.size) == ("RGB", (600, 600))


def test_cutting_is_offered_only_where_it_is_of_use_and_is_on_only_for_paper(crop):
    assert not crop(monster_on_paper()).player.offers("cut")
    cropping = crop(Image.new("RGB", (90, 60), "#3a7d2c"), clear=True)
    assert cropping.player.offers("cut")
    assert not cropping.tool.framing.cut


@pytest.mark.parametrize(("clear", "corner"), [(True, (0, 0, 0, 0)), (False, WHITE)])
def test_a_pictures_own_clear_ground_stays_clear_or_becomes_paper(crop, clear, corner):
    sticker = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(sticker).ellipse((20, 20, 80, 80), RED)
    cropping = crop(sticker, clear=clear)
    assert not cropping.player.offers("cut")
    assert cropping.result().getpixel((0, 0)) == corner


sides, places = st.integers(1, 1600), st.floats(-3000, 3000)
moves = st.tuples(st.integers(0, 5), places, places)


@given(st.tuples(sides, sides), st.sampled_from([None, CARD, (1, 1)]), st.lists(moves, max_size=9))
def test_a_frame_never_leaves_its_photo_or_loses_its_shape(photo, shape, moves):
    frame = Crop.largest(photo, shape)
    for kind, x, y in moves:
        if kind < 4:
            frame = frame.with_corner(kind, (x, y), keep_shape=bool(shape))
        else:
            frame = frame.moved_to((x, y)) if kind == 4 else frame.scaled(2 ** (x / 1000))
        left, top, right, bottom = frame.area_in(photo)
        assert 0 <= left < right <= photo[0]
        assert 0 <= top < bottom <= photo[1]
        assert not shape or frame.size[0] / frame.size[1] == pytest.approx(shape[0] / shape[1])
