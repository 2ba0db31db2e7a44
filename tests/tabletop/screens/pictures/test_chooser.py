"""The picture dialog as a whole, and its page of shipped pictures."""

import pygame
import pytest

from tabletop.content.new_picture import NewPicture, is_picture
from tabletop.screens.workshop.pictures.chooser import PictureChooser
from tabletop.ui.paint.image_loader import shipped_in
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.own_photos import drop_file, fill_with_photos, open_chooser
from tests.support.photos import BROUGHT, quarters, saved

OURS = shipped_in("kobold-cards")[:20]


def test_one_click_chooses_one_of_ours_once_the_dialog_has_closed(window):
    player, seen = window(), []
    player.app.push(
        PictureChooser(player.app, lambda it: seen.append((it, player.app.scene)), ours=OURS)
    )
    player.clicks(("page", 1), ("ours", OURS[19]))
    assert seen == [(OURS[19], player.scene)]


def test_with_none_of_ours_it_opens_on_the_photos(window):
    player = window()
    open_chooser(player)
    assert not player.offers(("way", "ours"))
    assert "Drop a photo on this window" in player.words()


def test_no_folder_is_read_until_a_photo_is_asked_for(window, monkeypatch):
    player, listed = window(), []
    monkeypatch.setattr(
        "tabletop.screens.workshop.pictures.listing.places", lambda: listed.append(1) or []
    )
    open_chooser(player, ours=OURS)
    player.clicks(("way", "draw"))
    assert not listed
    player.clicks(("way", "photo"))
    assert listed


def test_speech_names_each_picture(window, ear):
    player = window(settings={"read_aloud": True})
    open_chooser(player, ours={"kobold/robot": "A friendly robot", "menu/zoom-in": ""})
    for _ in range(8):
        player.press(pygame.K_TAB)
    heard = ear.lately()
    assert "A friendly robot" in heard
    assert "zoom in" in heard


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_a_photo_is_found_and_cropped_without_a_mouse(window, press, tmp_path, monkeypatch):
    photos = fill_with_photos(tmp_path / "photos")
    monkeypatch.setenv("KOBOLD_BOMBA_PHOTOS", str(photos))
    player = window()
    chosen = open_chooser(player, ours=OURS[:3], shape=(1, 1))
    without_a_mouse(player, press)
    folder = photos / "Holidays by the sea with Grandma"
    player.clicks(("way", "photo"), ("place", "pictures"), ("folder", folder.name))
    player.clicks(("photo", str(folder / "beach.png")), "turn", "zoom in", "use it")
    assert [picture.size for picture in chosen] == [(51, 51)]


def test_the_focus_goes_from_a_photo_to_using_it(window, tmp_path):
    photos = fill_with_photos(tmp_path / "photos")
    player = window()
    chosen = open_chooser(player)
    without_a_mouse(player, by_gamepad)
    player.clicks(("photo", str(photos / "cmyk.jpg")))
    player.wait(0.6)
    by_gamepad(player, pygame.K_RETURN)
    assert [picture.size for picture in chosen] == [(64, 64)]


def test_a_photo_that_is_dropped_on_any_page_is_cropped(window):
    player = window()
    chosen = open_chooser(player, ours=OURS)
    drop_file(player, BROUGHT / "cmyk.jpg")
    player.clicks("use it")
    assert [picture.size for picture in chosen] == [(64, 64)]


def test_a_picture_that_is_ready_under_another_dialog_waits_for_it_to_close(window):
    player = window()
    chosen = open_chooser(player, photo=BROUGHT / "cmyk.jpg")
    player.wait(0.6)
    keys = pygame.K_SPACE, pygame.K_F1
    player.tick([pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in keys])
    assert (len(player.app.scenes), chosen) == (3, [])
    player.press(pygame.K_ESCAPE)
    assert (len(player.app.scenes), len(chosen)) == (1, 1)


def test_a_new_picture_is_named_by_its_content_and_its_form():
    png, jpeg, other = (
        NewPicture(saved(quarters((side, side)), form), (side, side))
        for side, form in ((4, "PNG"), (4, "JPEG"), (6, "PNG"))
    )
    assert png.name == NewPicture(*png).name != other.name
    assert (png.name[:9], png.name[-4:], jpeg.name[-4:]) == ("pictures/", ".png", ".jpg")


def test_a_picture_is_told_by_its_name_in_any_case(tmp_path):
    names = "a.JPG", "b.heic", "c.webp", "d.tmx", "jpg", "e.png.txt"
    assert [name for name in names if is_picture(tmp_path / name)] == list(names[:3])
