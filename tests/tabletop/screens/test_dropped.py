"""Sharing from the window, and dropping packs, photos and friends' saves on it."""

import os

import pygame
import pytest

from tabletop.base.paths import home
from tabletop.games.bomba.missions.kinds import MISSIONS
from tabletop.games.kingkobold.files import BOARDS, DECKS
from tabletop.screens.workshop.editor import EditorScene
from tabletop.screens.workshop.pictures.chooser import PictureChooser
from tabletop.screens.workshop.share_dialog import ShareDialog
from tabletop.storage import library
from tabletop.ui.system import desktop
from tests.support.disks import hanging_disk
from tests.support.packs import deck_with, drop, friends_save, photo, zipped
from tests.support.paths import FIXTURES
from tests.support.samples import CARD, COURSE, begin, kind_named, tmx, write

PACK = FIXTURES / "packs/deck-1.kbpack"


def own(kind):
    return [item for item in library.items(kind) if not item.shipped_as]


def test_one_click_shares_and_shows_where(window, tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "handy_folders", lambda: {tmp_path: "It is on your Desktop."})
    monkeypatch.setattr(desktop, "show_in_folder", shown.append)
    player, deck = window(), library.begin_new(DECKS)
    player.app.push(ShareDialog(player.app, deck))
    player.wait(0.3)
    player.clicks("open folder")
    assert shown == [tmp_path / "My deck.kbpack"]
    assert shown[0].is_file()
    assert all(words in player.words() for words in (str(shown[0]), "Desktop", "drops it"))


def test_a_name_that_has_room_is_shown_whole(window, tmp_path):
    player, file = window(), write(tmp_path / "The Great Meadow of Doom.toml", CARD)
    player.app.push(ShareDialog(player.app, library.Item(DECKS, file)))
    player.wait(0.3)
    assert f'"{file.stem}" is now one file' in player.words()


def test_her_own_mission_can_be_shared(window):
    player, mission = window(), library.begin_new(MISSIONS)
    player.app.navigate.to_mode("bomba", "puzzles")
    player.wait(0.3)
    player.clicks(("own", True), ("share", str(mission.path)))
    player.wait(0.3)
    assert [file.stem for file in (home() / "packs").iterdir()] == [mission.title]


def test_no_frame_waits_for_the_pack(window):
    player, deck = window(), library.begin_new(DECKS)
    with hanging_disk(player):
        player.app.push(ShareDialog(player.app, deck))
        player.wait(0.3)
        assert "Packing…" in player.words()
    player.wait(0.3)
    assert "Ready to send!" in player.words()


def test_a_dropped_pack_is_welcomed_and_one_click_sets_up_a_game_with_it(window):
    drop(player := window(), PACK)
    (deck,) = own(DECKS)
    assert all(words in player.words() for words in ("It's yours now!", deck.title))
    player.clicks(("play", deck.name))
    player.wait(0.3)
    assert player.app.settings.files[DECKS.name] == deck.name
    assert "Setup" in type(player.app.scene).__name__


def test_a_pack_that_she_has_is_said_to_be_there_already(window):
    title = (player := window()).scene
    for _ in range(2):
        drop(player, PACK)
    assert "You have this already" in player.words()
    player.clicks("back")
    assert (player.app.scene, len(own(DECKS))) == (title, 1)


def test_several_are_listed_and_each_can_be_opened(window, tmp_path):
    files = {"Island.tmx": tmx(COURSE), "Cards.toml": CARD, "Bad.toml": deck_with("dog.png")}
    drop(player := window(), zipped(tmp_path / "a.zip", files))
    assert all(words in player.words() for words in ("Island", "Cards", "Left out: Bad.toml"))
    player.clicks(("edit", own(BOARDS)[0].name))
    player.wait(0.3)
    assert isinstance(player.scene, EditorScene)
    assert player.scene.item == own(BOARDS)[0]


def test_a_refusal_is_told_and_the_screen_stays(window, tmp_path):
    title = (player := window()).scene
    drop(player, write(tmp_path / "a.toml", deck_with("dog.png")))
    assert 'without "dog.png"' in player.app.toasts.shown
    assert player.app.scene is title


def test_a_friends_board_and_deck_can_be_kept_and_the_game_played(window, tmp_path):
    drop(player := window(), save := friends_save(tmp_path))
    assert not own(BOARDS) + own(DECKS)
    for role in ("board", "deck"):
        player.clicks(("keep", role))
        player.wait(0.2)
    assert [item.title for item in own(BOARDS) + own(DECKS)] == [
        "A friend's board",
        "A friend's deck",
    ]
    player.clicks("play")
    player.wait(0.3)
    assert player.moves_made >= 4
    player.app.navigate.to_title()
    drop(player, save)
    assert player.app.scene.match


def test_only_what_she_lacks_is_offered(window, tmp_path):
    save = begin("kingkobold", tmp_path / "a.kbsave").writer.path
    drop(player := window(), save)
    assert (player.offers(("keep", "board")), player.offers(("keep", "deck"))) == (True, False)


@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_dropped_photo_begins_a_card_in_a_new_deck(window, tmp_path, game):
    drop(player := window(), write(tmp_path / "dog.JPG", photo((1600, 1200)) + bytes(2 << 20)))
    assert not player.offers(("latest", game))
    player.clicks(("new", game))
    player.wait(1)
    assert isinstance(player.scene, EditorScene)
    assert isinstance(player.app.scene, PictureChooser)
    assert [player.scene.item] == own(kind_named(game))


def test_or_in_her_latest_deck_that_can_be_read(window, tmp_path):
    decks = [library.begin_new(DECKS) for _ in range(3)]
    for age, deck in zip((30, 20, 10), decks, strict=True):
        os.utime(deck.path, (0, deck.path.stat().st_mtime - age))
    write(decks[2].path, "title = Dog")
    drop(player := window(), write(tmp_path / "dog.jpg", photo()))
    player.clicks(("latest", "kingkobold"))
    assert player.scene.item == decks[1]


def test_of_many_photos_dropped_together_one_is_offered(window, tmp_path):
    files = [write(tmp_path / f"{number}.jpg", photo()) for number in range(3)]
    title = (player := window()).scene
    player.tick([pygame.Event(pygame.DROPFILE, file=str(file)) for file in files])
    player.wait(0.3)
    player.clicks("back")
    assert player.app.scene is title
    assert not (home() / "decks").exists()


def test_an_iphones_photo_is_explained(window, tmp_path):
    drop(player := window(), write(tmp_path / "a.heic", b"\0\0\0\x18ftypheic" + bytes(40)))
    assert "to make it a JPEG" in player.app.toasts.shown


@pytest.mark.parametrize("arguments", [("open", PACK), (PACK,)], ids=["open", "alone"])
def test_the_program_can_be_started_on_a_pack(window, command, monkeypatch, arguments):
    player = window()
    monkeypatch.setattr("tabletop.cli.launch.launch", lambda opening, *_: opening(player.app))
    assert command(*arguments)[0] == 0
    player.wait(0.3)
    assert player.offers(("play", own(DECKS)[0].name))


def test_a_pack_that_is_refused_opens_no_window(command, monkeypatch, tmp_path):
    monkeypatch.setattr("tabletop.cli.launch.launch", None)
    assert "damaged or cut off" in command("open", write(tmp_path / "a.kbpack", "PK"))[2]
