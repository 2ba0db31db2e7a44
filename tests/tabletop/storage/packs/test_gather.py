"""A file is gathered with all that it needs, and only the names that must change do."""

import json
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tabletop.base.errors import BadFileError
from tabletop.base.paths import shipped
from tabletop.games.bomba.missions.kinds import MISSIONS
from tabletop.games.kingkobold.files import BOARDS, DECKS
from tabletop.play.game import every_file_kind, every_mission_kind
from tabletop.storage import library
from tabletop.storage.file_names import is_device, safe_file_name, safe_name
from tabletop.storage.packs.gather import gather
from tests.support.packs import (
    board_with,
    deck_with,
    mission_with_own_deck,
    photo,
    scattered_board,
    tileset,
)
from tests.support.samples import CARD, png, write

RED, BLUE = png(4, 4, b"\xff\0\0"), png(4, 4, b"\0\0\xff")


def copied(kind, path):
    return library.keep(kind, gather(kind, path), "Copy").path


def test_every_shipped_file_is_gathered_whole_and_unchanged():
    for kind in (*every_file_kind(), *every_mission_kind()):
        for item in library.shipped_items(kind)[:6]:
            gathered = gather(kind, item.path)
            assert not gathered.missing
            assert all(
                data == (item.path.parent / n).read_bytes() for n, data in gathered.files.items()
            )


def test_a_tilesets_pictures_come_though_the_map_uses_none_of_them(tmp_path):
    layers = f'<tileset firstgid="1" source="{shipped("maps/scenery.tsx")}"/>'
    files = gather(BOARDS, write(tmp_path / "a.tmx", board_with(layers, ""))).files
    assert files["scenery.tsx"] == shipped("maps/scenery.tsx").read_bytes()
    assert len(files) == 2 + files["scenery.tsx"].count(b"<image")


def test_parts_from_far_away_come_into_one_shallow_folder(tmp_path):
    board = scattered_board(tmp_path)
    gathered = gather(BOARDS, board)
    assert set(gathered.files) == {
        *("Far & wide.tmx", "own.tsx", "tree.tx"),
        *("pictures/sky.jpg", "pictures/tree.png"),
    }
    expected = (
        board.read_bytes()
        .replace(b"../../elsewhere/sets/", b"")
        .replace(b"../../elsewhere/stamps/", b"")
        .replace(bytes(tmp_path / "photos"), b"pictures")
    )
    assert gathered.files[gathered.main] == expected
    assert BOARDS.read(copied(BOARDS, board), {}).board == BOARDS.read(board, {}).board


def test_two_pictures_of_one_name_stay_apart(tmp_path):
    write(tmp_path / "a/dog.png", RED)
    write(tmp_path / "b/Dog.png", BLUE)
    write(tmp_path / "c/dog.png", RED)
    deck = write(tmp_path / "d/x.toml", deck_with("../a/dog.png", "../b/Dog.png", "../c/dog.png"))
    assert len(gather(DECKS, deck).files) == 3
    assert DECKS.read(copied(DECKS, deck), {}) == DECKS.read(deck, {})


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "line",
    [
        'picture = "../art/new.png"  # picture = "../art/new.png"',
        r"Picture='..\art\new.png'",
        r'picture = "..\\art\\NEW"',
        '"picture" = """../art/new.png"""',
        "picture = “../art/new.png”",
        r'picture = "..\art\new.png"',
    ],
)
def test_a_picture_is_renamed_however_its_name_was_typed(tmp_path, line, codec):
    write(tmp_path / "art/new.png", RED)
    head = f'# Żółw\r\n{CARD}text = "picture = 1"\r\n'
    deck = write(tmp_path / "deck/a.toml", f"{head}{line}\r\n".encode(codec))
    text = (copy := copied(DECKS, deck)).read_bytes().decode(codec)
    assert text.startswith(head)
    assert text.count('"pictures/new.png"') == 1
    assert DECKS.read(copy, {}) == DECKS.read(deck, {})


@pytest.mark.parametrize("codec", ["UTF-8", "UTF-16", "ISO-8859-1"])
def test_a_map_keeps_its_encoding_and_a_name_is_escaped(tmp_path, codec):
    write(tmp_path / "art/Żuk & 'Ola'.png", png(16, 16))
    text = board_with(tileset("../art/Żuk &amp; 'Ola'.png", 'firstgid="1"')).replace("UTF-8", codec)
    board = write(tmp_path / "map/a.tmx", text.encode(codec, "xmlcharrefreplace"))
    assert BOARDS.read(copied(BOARDS, board), {}).board == BOARDS.read(board, {}).board


def test_a_json_map_is_rewritten_in_place(tmp_path):
    write(tmp_path / "art/tree.png", RED)
    write(
        tmp_path / "art/own.tsj",
        '{"tilewidth": 4, "tileheight": 4,  "image":"..\\/art\\/tree.png"}',
    )
    table = {
        "editorsettings": {"export": {"target": "/home/ola/out.lua"}},
        "properties": [
            {"name": "song", "value": "C:/Users/Ola/song.mp3", "type": "file"},
            {"name": "note", "value": "../art/own.tsj", "type": "string"},
        ],
        "tilesets": [{"firstgid": 1, "source": "../art/own.tsj"}],
        "layers": [],
    }
    text = json.dumps(table, indent=3)
    board = write(tmp_path / "map/a.tmj", text)
    moved = text.replace('"source": "../art/', '"source": "')
    assert gather(BOARDS, board).files["a.tmj"].decode() == moved
    sent = gather(BOARDS, board, "send").files
    assert sent["a.tmj"].decode() == moved.replace("/home/ola/", "").replace("C:/Users/Ola/", "")
    assert sent["own.tsj"] == b'{"tilewidth": 4, "tileheight": 4,  "image":"pictures/tree.png"}'


def test_a_mission_brings_its_deck_and_the_pictures_of_both(tmp_path):
    mission = mission_with_own_deck(tmp_path)
    assert set(gather(MISSIONS, mission).files) == {
        *("Raid.toml", "own.toml", "faces/boss.png", "pictures/alien.jpg")
    }
    copy = copied(MISSIONS, mission)
    assert MISSIONS.read(copy, {}).deck == MISSIONS.read(mission, {}).deck
    assert [item.path for item in library.items(MISSIONS) if not item.shipped_as] == [copy]


def test_a_copy_keeps_a_photo_as_it_is_and_a_faulty_file_too(tmp_path):
    write(tmp_path / "dog.jpg", photo())
    deck = write(tmp_path / "a.toml", deck_with("dog.jpg", "../lost.png"))
    assert gather(DECKS, deck).files == {"a.toml": deck.read_bytes(), "dog.jpg": photo()}
    assert gather(DECKS, write(deck, "title = Dog")).files == {"a.toml": b"title = Dog"}


def test_a_name_that_hides_in_an_entity_is_refused_and_not_left_as_it_was(tmp_path):
    write(tmp_path / "tree.png", RED)
    doctype = '?>\n<!DOCTYPE map [<!ENTITY far "../tree.png">]>'
    text = board_with(tileset("&far;", 'firstgid="1"')).replace("?>", doctype)
    with pytest.raises(BadFileError, match="can't be moved"):
        gather(BOARDS, write(tmp_path / "map/a.tmx", text))


def test_each_copy_gets_a_folder_and_a_name_of_its_own():
    gathered = gather(DECKS, DECKS.usual)
    titles = [library.keep(DECKS, gathered, name).title for name in ("Ola", "OLA", "a/b?", "con")]
    assert titles == ["Ola", "OLA 2", "a-b", "con_"]


def test_nothing_in_a_hidden_folder_is_listed():
    write(library.folder_of(DECKS) / ".bin/old/a.toml", CARD)
    assert library.items(DECKS) == library.shipped_items(DECKS)


@given(
    st.text(st.sampled_from([*"conul1 ._<:/?\\e\u0301\u0338\n\ud800😀"]), max_size=90) | st.text()
)
@example("1 .1<")
def test_a_safe_name_is_one_plain_part_and_stays_as_it_is(text):
    for make in (safe_name, safe_file_name):
        name = make(text)
        assert Path(name).parts == (name,)
        assert not (
            is_device(name) or name[0] == "." or name[-1] in ". " or {*name} & {*'<>:"\\|?*'}
        )
        assert len(name.encode()) < 220
        assert make(name) == name
