"""Finding a photo in the game's own browser."""

import os
import sys
import threading
import time

import pygame
import pytest

from tabletop.screens.workshop.pictures import folder_reader, listing, places
from tests.support.own_photos import HEIC, as_users_home, dated, open_chooser
from tests.support.photos import quarters, saved

PNG = saved(quarters((8, 8)), "PNG")
with_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")


@pytest.fixture
def user(tmp_path):
    (stick := tmp_path / "STICK").mkdir()
    with as_users_home(tmp_path / "user", [stick]) as folder:
        (folder / "Pictures").mkdir(parents=True)
        yield folder


def shown(player, kind="photo"):
    keys = (spot.key for spot in player.app.lay_out().hotspots)
    return [key[1].rpartition(os.sep)[2] for key in keys if key[0] == kind]


def until(player, condition):
    for _ in range(5000):
        if condition():
            return
        time.sleep(0.002)
        player.tick(())
    raise AssertionError("it never happened")


def test_it_opens_on_the_newest_pictures_of_the_usual_places(window, user):
    for day, name in enumerate(
        (
            *("Pictures/first.png", "Downloads/second.PNG", "Pictures/2026/May/third.jpg"),
            *("Desktop/fourth.png", "Downloads/a program/icon.png", "Desktop/notes.txt"),
            *("Pictures/.hidden.png", "Pictures/Photos.photoslibrary/a.png", "elsewhere.png"),
        ),
        1,
    ):
        dated(user / name, PNG, day)
    player = window()
    open_chooser(player)
    assert shown(player) == ["fourth.png", "third.jpg", "second.PNG", "first.png"]
    assert shown(player, "place") == ["newest", "pictures", "desktop", "downloads", "home", "STICK"]


def test_a_place_that_is_missing_or_is_the_home_folder_has_no_button(user, monkeypatch):
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: user)
    assert [place.kind for place in places.places()] == ["pictures", "home", "drive"]


def test_only_what_is_mounted_counts_as_a_drive(tmp_path, monkeypatch):
    for name in ("STICK", "left behind"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(os.path, "ismount", lambda path: path.name == "STICK")
    assert places.mounted_in(tmp_path) == [tmp_path / "STICK"]
    assert places.mounted_in(tmp_path / "none") == []


def test_she_goes_into_a_drive_and_its_folders_and_up_again(window, user, tmp_path):
    photo = dated(tmp_path / "STICK/DCIM/cat.png", PNG)
    player = window()
    open_chooser(player)
    player.clicks(("place", str(tmp_path / "STICK")), ("folder", "DCIM"), ("photo", str(photo)))
    assert player.offers("use it")
    player.press(pygame.K_ESCAPE)
    assert shown(player) == ["cat.png"]
    player.clicks("up")
    assert (shown(player, "folder"), shown(player)) == (["DCIM"], [])


def test_only_the_page_on_show_is_read_and_pages_run_on_from_folders(window, user, monkeypatch):
    for number in range(40):
        dated(user / f"Pictures/{number}.png", PNG, 100 - number)
    for number in range(17):
        (user / f"Pictures/folder {number:02}").mkdir()
    read, thumbnail = [], folder_reader.thumbnail
    monkeypatch.setattr(
        folder_reader, "thumbnail", lambda path, side: read.append(path) or thumbnail(path, side)
    )
    player = window()
    open_chooser(player)
    assert len(read) == 15
    player.clicks(("place", "pictures"), ("page", 1))
    assert shown(player, "folder") == ["folder 15", "folder 16"]
    assert shown(player) == [f"{number}.png" for number in range(13)]
    player.clicks(("page", 1))
    assert shown(player)[0] == "13.png"
    assert len(read) == 15 + 13 + 15


def test_a_huge_folder_shows_its_newest_and_its_listing_can_be_stopped(user, monkeypatch):
    monkeypatch.setattr(listing, "MOST_SHOWN", 3)
    for day in range(1, 9):
        dated(user / f"Pictures/{day}.png", PNG, day)
    found = listing.listing(user / "Pictures", lambda: True)
    assert [path.stem for path in found.pictures] == ["8", "7", "6"]
    assert listing.listing(user / "Pictures", lambda: False).pictures == []


@with_links
def test_links_that_go_round_and_things_that_are_no_files_do_no_harm(window, user):
    pictures = dated(user / "Pictures/cat.png", PNG).parent
    (pictures / "again").symlink_to(pictures)
    (pictures / "itself.png").symlink_to(pictures / "itself.png")
    (pictures / "gone.png").symlink_to(pictures / "nothing")
    os.mkfifo(pictures / "pipe.png")
    player = window()
    open_chooser(player)
    assert shown(player) == ["cat.png"]
    player.clicks(("place", "pictures"), ("folder", "again"), ("folder", "again"), "up")
    assert shown(player, "folder") == ["Pictures"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_no_text_is_shown_and_spoken(window, user, ear):
    photo = dated(user / os.fsdecode(b"Pictures/\xff\xfe\n<b>.png"), b"no picture")
    player = window(settings={"read_aloud": True})
    open_chooser(player)
    player.clicks(("photo", str(photo)))
    assert "<b>.png: this is not a PNG" in player.words()
    assert ear.lately().encode()


def test_a_folder_that_cant_be_read_is_named_with_the_cause(window, user, monkeypatch):
    dated(user / "Pictures/Private/cat.png", PNG)
    scandir = os.scandir

    def refusing(folder):
        if folder.name == "Private":
            raise PermissionError(13, "Permission denied")
        return scandir(folder)

    player = window()
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        open_chooser(player)
        player.clicks(("place", "pictures"), ("folder", "Private"))
    assert "This folder can't be opened\nPrivate: " in player.words()
    assert player.offers("up")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (HEIC, "this is a HEIC photo, as iPhones take; to make it a JPEG"),
        (PNG[:-20], "the picture is damaged"),
        (b"", "this is not a PNG, JPEG"),
    ],
)
def test_a_picture_that_cant_be_read_says_why(window, user, data, cause):
    photo = dated(user / "Pictures/IMG_1.jpg", data)
    player = window()
    chosen = open_chooser(player)
    assert "IMG_1.jpg" in player.words()
    player.clicks(("photo", str(photo)))
    assert f"IMG_1.jpg: {cause}" in player.words()
    player.clicks("another")
    assert (shown(player), chosen) == (["IMG_1.jpg"], [])


@with_links
def test_a_variable_keeps_the_browser_to_one_folder(window, user, tmp_path, monkeypatch):
    dated(user / "Pictures/private.png", PNG)
    only = dated(tmp_path / "allowed/cat.png", PNG).parent
    (only / "out").symlink_to(user / "Pictures")
    monkeypatch.setenv("KOBOLD_BOMBA_PHOTOS", str(only))
    player = window()
    open_chooser(player)
    assert (shown(player), shown(player, "place")) == (["cat.png"], ["newest", "pictures"])
    player.clicks(("place", "pictures"), ("folder", "out"))
    assert (shown(player), player.offers("up")) == (["cat.png"], False)


def test_a_drive_that_never_answers_holds_no_frame_and_no_other_folder(window, user, monkeypatch):
    stuck, cat = dated(user / "Desktop/stuck.png", PNG, 2), dated(user / "Pictures/cat.png", PNG)
    answer, thumbnail, threads = threading.Event(), folder_reader.thumbnail, []

    def slow(path, side):
        threads.append(threading.current_thread())
        if path == stuck:
            answer.wait(30)
        return thumbnail(path, side)

    monkeypatch.setattr(folder_reader, "thumbnail", slow)
    player = window()
    player.app.live = True
    open_chooser(player)
    until(
        player, lambda: threads and player.offers(("place", "pictures")) and not player.app.behind
    )
    assert player.app.scene.busy
    player.clicks(("place", "pictures"))
    until(player, lambda: len(threads) == 2 and not player.app.scene.busy)
    assert player.app.scene.browser.reader.thumbnails[cat]
    player.app.pop()
    answer.set()
    for thread in threads:
        thread.join(30)
    assert not any(thread.is_alive() for thread in threads)
