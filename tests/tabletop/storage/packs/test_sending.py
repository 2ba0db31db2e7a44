"""What a pack holds, where Share puts it, and that another home folder gets the same."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from tabletop.base.paths import home, shipped
from tabletop.games.bomba.missions.kinds import MISSIONS, PUZZLES
from tabletop.games.kingkobold.files import BOARDS, DECKS
from tabletop.storage import library
from tabletop.storage.library import Item
from tabletop.storage.packs.sending import share
from tabletop.ui.system import desktop
from tests.support.packs import (
    CAMERA,
    as_tiled_draws,
    board_with,
    deck_with,
    files_in,
    mission_with_own_deck,
    needs_tiled,
    photo,
    scattered_board,
)
from tests.support.paths import FIXTURES
from tests.support.photos import SECRET, exif, opened, quarters, saved, unlikeness
from tests.support.samples import CARD, tmx, write


@pytest.fixture
def sent(command, tmp_path):
    """Packs a file, and gives the pack and the path at which it is then added."""

    def send(file):
        pack = tmp_path / "out.kbpack"
        assert command("pack", file, pack)[0] == 0
        assert command("check", pack)[0] == 0
        status, said, _ = command("add", pack)
        assert status == 0
        return pack, Path(said.splitlines()[-1])

    return send


def test_a_board_arrives_the_same_after_its_originals_have_gone(sent, tmp_path):
    board = BOARDS.read(file := scattered_board(tmp_path / "mine"), {}).board
    pack, added = sent(file)
    shutil.rmtree(tmp_path / "mine")
    assert added == home() / "boards/Far & wide/Far & wide.tmx"
    assert BOARDS.read(added, {}).board == board
    assert json.loads(files_in(pack)["kbpack.json"]) == {
        "format": "kobold-bomba-pack",
        "version": 1,
        "game": "kingkobold",
        "kind": "board",
        "file": "Far & wide.tmx",
    }


@needs_tiled
def test_tiled_draws_what_arrives_as_it_drew_what_was_sent(sent):
    meadow = shipped("maps/little-meadow.tmx")
    assert unlikeness(as_tiled_draws(sent(meadow)[1]), as_tiled_draws(meadow)) == 0


def test_a_mission_arrives_with_its_deck_and_is_played(sent, command, tmp_path):
    added = sent(mission_with_own_deck(tmp_path))[1]
    assert Item(MISSIONS, added) in library.items(MISSIONS)
    assert command("simulate", "bomba", "--mission", added, "--games", 1, "--seats", "easy")[0] == 0


def test_a_puzzle_arrives_as_a_puzzle(sent):
    assert sent(PUZZLES.usual)[1].parent.parent == library.folder_of(PUZZLES)


def test_a_pack_tells_nothing_of_this_computer(sent, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    write(tmp_path / "me/secret.txt", "not needed")
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", SECRET)
    forms = {"JPEG": {"comment": SECRET}, "PNG": {"pnginfo": notes}, "WEBP": {}, "TIFF": {}}
    layers = f'<editorsettings><export target="{tmp_path}/me/out.lua"/></editorsettings>'
    layers += '<properties><property name="a" type="file" value="../me/secret.txt"/></properties>'
    layers += f"<!-- Drawn from {tmp_path}/me/sketch.png -->"
    for turns, (form, options) in enumerate(forms.items()):
        data = saved(quarters((40, 20)).rotate(90 * turns), form, exif=exif(), **options)
        assert SECRET.encode() in data
        layers += (
            f'<imagelayer><image source="{write(tmp_path / f"me/a.{form}", data)}"/></imagelayer>'
        )
    pack = sent(write(tmp_path / "map/a.tmx", board_with(layers, "")))[0]
    files = files_in(pack)
    assert len(files) == 2 + len(forms)
    for private in (SECRET, tmp_path.name, "../me", "not needed"):
        assert private.encode() not in b"".join(files.values())
    assert {opened(data).size for name, data in files.items() if "pictures" in name} == {(40, 20)}
    with zipfile.ZipFile(pack) as archive:
        assert {(e.date_time[0], e.extra, e.comment) for e in archive.infolist()} == {
            (1980, b"", b"")
        }


def test_a_cards_photo_goes_small_and_upright_and_looks_the_same(sent, tmp_path):
    write(tmp_path / "dog.jpg", photo((2400, 1600), turned=True))
    deck = write(tmp_path / "a.toml", deck_with("dog.jpg", "kobold/robot"))
    pack, added = sent(deck)
    assert CAMERA not in (data := files_in(pack)["dog.jpg"])
    assert opened(data).size == (720, 1080)
    assert DECKS.read(added, {}) == DECKS.read(deck, {})


def test_a_photo_in_a_map_is_not_turned(sent, tmp_path):
    write(tmp_path / "sky.jpg", photo((60, 40), turned=True))
    board = write(
        tmp_path / "a.tmx", tmx(layers='<imagelayer><image source="sky.jpg"/></imagelayer>')
    )
    with Image.open(sent(board)[1].with_name("sky.jpg")) as image:
        assert (image.size, dict(image.getexif())) == ((60, 40), {})


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.toml", deck_with("lost.png"), 'no picture "lost.png"'),
        ("a.tmx", tmx(ends=""), "a board needs one object"),
        ("a.kbsave", "{}", "only a board"),
        ("a.jpg", photo(), "only a board"),
    ],
    ids=["picture", "course", "save", "photo"],
)
def test_what_cannot_be_played_is_not_packed(command, tmp_path, name, content, cause):
    status, _, said = command("pack", write(tmp_path / name, content), tmp_path / "a.kbpack")
    assert (status, cause in said, (tmp_path / "a.kbpack").exists()) == (1, True, False)


def test_pack_never_writes_over_a_file_that_is_no_pack(command, tmp_path):
    deck = write(tmp_path / "a.toml", CARD)
    assert command("pack", deck, deck)[0] == 1
    assert deck.read_text(encoding="utf-8") == CARD


def test_share_replaces_nothing_and_makes_no_second_file_of_the_same(tmp_path):
    item, other = (
        Item(DECKS, write(tmp_path / "Ola.toml", CARD)),
        write(tmp_path / "d/Ola.kbpack", "x"),
    )
    first = share(item, [other.parent])
    assert (first.name, share(item, [other.parent])) == ("Ola 2.kbpack", first)
    write(item.path, CARD.replace("4", "5"))
    assert share(item, [other.parent]).name == "Ola 3.kbpack"
    assert other.read_bytes() == b"x"


def test_share_goes_on_to_the_next_folder_and_at_last_to_the_home_folder(tmp_path):
    item, barred = library.shipped_items(DECKS)[0], write(tmp_path / "file", "") / "Desktop"
    assert share(item, [barred, tmp_path]) == tmp_path / "The usual cards.kbpack"
    assert share(item, [barred]).parent == home() / "packs"


def test_the_handy_folders_are_those_that_exist(tmp_path, monkeypatch):
    for name in ("desktop", "documents", "downloads"):
        monkeypatch.setattr(f"platformdirs.user_{name}_path", lambda name=name: tmp_path / name)
    for name in ("desktop", "downloads"):
        (tmp_path / name).mkdir()
    assert not desktop.handy_folders()
    monkeypatch.delenv("KOBOLD_BOMBA_HOME")
    assert [folder.name for folder in desktop.handy_folders()] == ["desktop", "downloads"]


def test_her_own_pack_is_known_as_hers(sent):
    mine = library.begin_new(DECKS).path
    write(mine.with_name("dog.jpg"), photo((2400, 1600)))
    assert sent(write(mine, deck_with("dog.jpg")))[1] == mine


@pytest.mark.parametrize(
    ("name", "summary"),
    [("board-1", "squares: 30, Stars: 20"), ("deck-1", "cards: 8"), ("mission-1", '"Raid"')],
)
def test_a_pack_of_version_1_is_added_whole(command, name, summary):
    added = command("add", FIXTURES / f"packs/{name}.kbpack")[1].strip()
    assert summary in command("check", added)[1]
