"""Packs, zips, folders and lone files, as friends send them."""

import json
import shutil
import unicodedata
from pathlib import Path

import pytest

from tabletop.base.errors import BadFileError
from tabletop.base.paths import home, shipped
from tabletop.games.kingkobold.board.editing.document import map_edit
from tabletop.games.kingkobold.board.editing.land_tilesets import tileset_for
from tabletop.games.kingkobold.board.terrain.kinds import KINDS
from tabletop.games.kingkobold.files import BOARDS, DECKS
from tabletop.session.opening import add_dropped
from tabletop.storage import library
from tabletop.storage.packs.gather import gather
from tests.support.disks import full_disk
from tests.support.packs import (
    all_under,
    as_tiled_draws,
    board_with,
    deck_with,
    mission_with_own_deck,
    needs_tiled,
    scattered_board,
    tileset,
    zipped,
)
from tests.support.paths import FIXTURES
from tests.support.photos import BROUGHT, unlikeness
from tests.support.samples import CARD, COURSE, begin, png, tmx, write

DOG = png(4, 4)


def added(path):
    return [item.path.relative_to(home()).as_posix() for item in add_dropped(path).items]


def test_a_zip_from_a_mac_is_added_without_its_clutter(tmp_path):
    name = unicodedata.normalize("NFD", "żółw")
    files = {
        "Gift/": "",
        "Gift/.DS_Store": "x",
        f"Gift/{name}.toml": deck_with("żółw.png"),
        f"Gift/{name}.png": DOG,
        f"__MACOSX/Gift/._{name}.toml": "\0\5\26\7",
        "Gift/notes.txt": "Have fun",
    }
    assert added(zipped(tmp_path / "a.zip", files)) == ["decks/kingkobold/żółw/żółw.toml"]
    assert all_under(library.folder_of(DECKS)) == ["żółw", "żółw/żółw.png", "żółw/żółw.toml"]


@pytest.mark.parametrize(
    ("codec", "name"), [("utf-8", "żółw"), ("cp852", "żółw"), ("cp850", "niño"), ("cp866", "Оля")]
)
def test_a_zip_from_windows_may_have_backslashes_and_names_in_a_code_page(tmp_path, codec, name):
    stand_in = "x" * len(name.encode(codec))
    files = {"Gift\\cards.toml": deck_with(f"art\\{name}.png"), f"Gift\\art\\{stand_in}.png": DOG}
    data = zipped(tmp_path / "a.zip", files).read_bytes()
    data = data.replace(f"{stand_in}.png".encode(), f"{name}.png".encode(codec))
    DECKS.read(add_dropped(write(tmp_path / "a.zip", data)).items[0].path, album := {})
    assert list(album.values()) == [DOG]


@pytest.mark.parametrize("zip_it", [False, True], ids=["folder", "zip"])
def test_each_board_deck_and_mission_of_several_is_added_once(tmp_path, zip_it):
    mission_with_own_deck(gift := tmp_path / "gift")
    for name in ("One.tmx", "more/Two.tmx"):
        write(gift / name, tmx(COURSE))
    write(gift / "Cards.toml", CARD)
    write(gift / "pyproject.toml", '[project]\nname = "other"')
    path = Path(shutil.make_archive(gift, "zip", tmp_path, "gift")) if zip_it else gift
    expected = [
        "decks/kingkobold/Cards/Cards.toml",
        "boards/One/One.tmx",
        "missions/bomba/Raid/Raid.toml",
        "boards/Two/Two.tmx",
    ]
    assert added(path) == expected
    before = all_under(home())
    assert (added(path), all_under(home())) == (expected, before)


def test_one_that_cannot_be_played_is_left_out_and_named(command, tmp_path):
    gift = zipped(tmp_path / "a.zip", {"bad.tmx": tmx(ends=""), "good.toml": CARD})
    status, said, _ = command("add", gift)
    assert status == 0
    assert said.splitlines()[0].startswith("Left out: bad.tmx: a board needs one object")
    assert said.splitlines()[1:] == [str(home() / "decks/kingkobold/good/good.toml")]
    assert "Left out: bad.tmx" in command("check", gift)[1]


def test_of_a_copy_of_our_maps_only_her_board_is_added(tmp_path):
    shutil.copytree(shipped("maps"), tmp_path / "maps")
    shutil.copy(shipped("maps/little-meadow.tmx"), tmp_path / "maps/Mine.tmx")
    assert added(tmp_path / "maps") == ["boards/Mine/Mine.tmx"]


def test_a_changed_one_is_added_beside_the_first_and_a_second_download_is_not(tmp_path):
    first = added(write(tmp_path / "Ola.toml", CARD))
    assert added(write(tmp_path / "Ola (1).toml", CARD)) == first
    changed = write(tmp_path / "Ola.toml", CARD.replace("4", "5"))
    assert added(changed) == added(changed) == ["decks/kingkobold/Ola 2/Ola 2.toml"]


@pytest.mark.parametrize(
    "board",
    [shipped("maps/pirate-cove.tmx"), FIXTURES / "first-boards/starter.tmx"],
    ids=["new", "old"],
)
def test_a_map_that_comes_alone_gets_our_tilesets_and_pictures(tmp_path, board):
    lone = write(tmp_path / "Lone.tmx", board.read_bytes())
    for part in board.parent.glob("terrain.tsx"):
        shutil.copy(part, tmp_path)
    path = add_dropped(lone).items[0].path
    assert path.read_bytes() == board.read_bytes()
    assert not gather(BOARDS, path).missing


def test_a_deck_that_comes_alone_gets_our_picture_but_never_ours_for_the_senders(tmp_path):
    deck = write(tmp_path / "a.toml", deck_with(r"C:\Games\kobold\maps\images\boat.png"))
    assert DECKS.read(add_dropped(deck).items[0].path, {}).card[0].picture == "map/boat"
    with pytest.raises(BadFileError, match=r'without "boat\.png"'):
        add_dropped(write(deck, deck_with("boat.png")))


@pytest.mark.parametrize(
    ("name", "content", "lacking"),
    [
        ("a.toml", deck_with("art/dog.png", "Cat.jpg", "kobold/robot"), '"dog.png" and "Cat.jpg"'),
        ("a.toml", deck_with(*"abcdef"), '"a", "b", "c", "d" and 2 more files'),
        ("a.tmx", board_with('<tileset firstgid="1" source="own.tsx"/>'), '"own.tsx"'),
        ("a.tmx", board_with(tileset("tree.png", 'firstgid="1"')), '"tree.png"'),
        ("a.toml", 'title = "A"\nside = "sultan"\n[deck]\nfile = "own.toml"', '"own.toml"'),
    ],
    ids=["pictures", "many", "tileset", "tile", "deck"],
)
def test_she_is_told_what_to_ask_the_sender_for(command, tmp_path, name, content, lacking):
    for path in (write(tmp_path / name, content), zipped(tmp_path / "a.zip", {name: content})):
        status, _, said = command("add", path)
        assert status == 1
        assert f"it came without {lacking}. Ask the sender to press Share" in said
    assert not home().exists()


def test_a_picture_that_came_but_cannot_be_read_is_not_asked_for(tmp_path):
    files = {"a.toml": deck_with("dog.jpg"), "dog.jpg": b"\0\0\0\x18ftypheic" + bytes(40)}
    with pytest.raises(BadFileError, match=r"a\.toml: dog\.jpg: this is a HEIC photo"):
        add_dropped(zipped(tmp_path / "a.zip", files))


def test_a_map_from_a_copied_folder_lies_one_folder_deep(tmp_path):
    assert added(scattered_board(tmp_path)) == ["boards/Far & wide/Far & wide.tmx"]
    assert all_under(home() / "boards/Far & wide") == [
        *("Far & wide.tmx", "boards.tiled-project", "objecttypes.xml", "own.tsx"),
        *("pictures", "pictures/sky.jpg", "pictures/tree.png", "tree.tx"),
    ]


@needs_tiled
def test_a_map_from_a_copied_folder_opens_whole_in_tiled(tmp_path):
    shutil.copytree(shipped("maps"), tmp_path / "a/b/maps")
    text = shipped("maps/little-meadow.tmx").read_text(encoding="utf-8")
    board = write(tmp_path / "c/Mine.tmx", text.replace('source="', 'source="../a/b/maps/'))
    theirs, path = as_tiled_draws(board), add_dropped(board).items[0].path
    shutil.rmtree(tmp_path / "a")
    assert not gather(BOARDS, path).missing
    assert unlikeness(as_tiled_draws(path), theirs) == 0


@pytest.mark.parametrize(
    "file", [*BROUGHT.glob("*.tmx"), *BROUGHT.glob("*.toml*")], ids=lambda f: f.name
)
def test_what_check_accepts_is_packed_and_added_as_the_same(command, tmp_path, file):
    accepted, pack = command("check", file)[0] == 0, tmp_path / "a.kbpack"
    assert (command("pack", file, pack)[0] == 0) == accepted
    for path in (file, pack) if accepted else ():
        item = add_dropped(path).items[0]
        assert item.kind.for_kit(item.kind.read(item.path, {})) == item.kind.for_kit(
            item.kind.read(file, {})
        )


def test_a_lone_board_with_a_mistake_is_added_to_be_mended(command, tmp_path):
    remark, path = command("add", write(tmp_path / "a.tmx", tmx(ends="")))[1].splitlines()[-2:]
    assert (remark.startswith("It can't be played yet"), Path(path).is_file()) == (True, True)


def test_add_prints_where_a_save_went(command, tmp_path):
    save = begin("bomba", tmp_path / "a.kbsave", moves=2).writer.path
    path = Path(command("add", save)[1].strip())
    assert (path.parent, path.read_bytes()) == (home() / "saves", save.read_bytes())


def test_a_pack_is_known_by_its_content_and_a_newer_one_is_said_to_be(command, tmp_path):
    pack = (FIXTURES / "packs/deck-1.kbpack").read_bytes()
    assert command("check", write(tmp_path / "attachment.bin", pack))[0] == 0
    about = json.dumps({"format": "kobold-bomba-pack", "version": 2, "files": []})
    newer = zipped(tmp_path / "a.kbpack", {"kbpack.json": about, "a.toml": CARD})
    assert "a newer version of the game" in command("add", newer)[2]


def test_letters_that_this_computers_file_names_cannot_hold_are_replaced(tmp_path, monkeypatch):
    gift = zipped(tmp_path / "a.zip", {"Żuk.toml": deck_with("łoś.png"), "łoś.png": DOG})
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    DECKS.read(add_dropped(gift).items[0].path, album := {})
    assert list(album.values()) == [DOG]
    assert "".join(all_under(home())).isascii()


def test_a_full_disk_leaves_nothing(tmp_path):
    gift = zipped(tmp_path / "a.zip", {"a.toml": deck_with("dog.png"), "dog.png": DOG})
    with full_disk(), pytest.raises(BadFileError, match="no space"):
        add_dropped(gift)
    assert all_under(library.folder_of(DECKS)) == []


def test_if_one_of_several_cannot_be_written_none_stays(tmp_path):
    write(library.folder_of(DECKS), "a file where the folder should be")
    with pytest.raises(BadFileError):
        add_dropped(zipped(tmp_path / "a.zip", {"a.tmx": tmx(COURSE), "b.toml": CARD}))
    assert all_under(library.folder_of(BOARDS)) == []


def mailed(folder):
    """A map whose files are all named under `art/`."""
    layers = '<tileset firstgid="1" source="art/own.tsx"/>'
    layers += '<imagelayer><image source="art/Sky.png"/></imagelayer>'
    write(folder / "own.tsx", tileset("sheets/tree.png"))
    write(folder / "tree.png", png(16, 16))
    write(folder / "sky.png", DOG)
    return write(folder / "Mine.tmx", board_with(layers))


@pytest.mark.parametrize("dropped", ["file", "folder", "zip", "other folders"])
def test_files_that_lost_their_folders_on_the_way_are_found_by_name(tmp_path, dropped):
    board = mailed(gift := tmp_path / "gift")
    if dropped == "other folders":
        write(gift / "more/sky.png", DOG)
        (gift / "sky.png").unlink()
    paths = {"file": board, "zip": Path(shutil.make_archive(gift, "zip", gift))}
    gathered = gather(BOARDS, add_dropped(paths.get(dropped, gift)).items[0].path)
    assert set(gathered.files) == {"Mine.tmx", "art/own.tsx", "art/sheets/tree.png", "art/sky.png"}
    assert not gathered.missing


@pytest.mark.parametrize(
    ("named", "came"),
    [(["art/dog.png"], ["a/dog.png", "b/dog.png"]), (["a/dog.png", "b/dog.png"], ["dog.png"])],
)
def test_a_file_is_not_guessed_among_namesakes(tmp_path, named, came):
    files = {"a.toml": deck_with(*named), **dict.fromkeys(came, DOG)}
    with pytest.raises(BadFileError, match=r'without "dog\.png"'):
        add_dropped(zipped(tmp_path / "a.zip", files))


def test_a_stray_namesake_does_not_take_the_place_of_our_picture(tmp_path):
    write(tmp_path / "boat.png", DOG)
    deck = write(tmp_path / "a.toml", deck_with("maps/images/boat.png"))
    assert DECKS.read(add_dropped(deck).items[0].path, {}).card[0].picture == "map/boat"


def test_a_missions_deck_that_lost_its_folder_is_added_only_as_its_deck(tmp_path):
    mission_with_own_deck(gift := tmp_path / "gift")
    flat = {file.name: file.read_bytes() for file in gift.rglob("*") if file.is_file()}
    assert len(added(zipped(tmp_path / "a.zip", flat))) == 1


def test_check_fails_for_what_a_lone_file_lacks_and_says_if_add_supplies_it(command, tmp_path):
    ours = write(tmp_path / "Ours.tmx", shipped("maps/indaria.tmx").read_bytes())
    hers = write(tmp_path / "Hers.tmx", board_with('<tileset firstgid="1" source="lost.tsx"/>'))
    for path, supplied in ((ours, True), (mailed(tmp_path / "mail"), True), (hers, False)):
        status, _, said = command("check", path)
        assert (status, "supplies our files" in said) == (1, supplied)
    assert not home().exists()


def test_one_with_a_mistake_in_a_folder_or_a_zip_is_said_to_be_mended_alone(tmp_path):
    board = write(tmp_path / "gift/a.tmx", tmx(COURSE, ends=""))
    with pytest.raises(BadFileError, match=r"a\.tmx: .*To mend it, drop that file alone"):
        add_dropped(board.parent)
    with pytest.raises(BadFileError, match="To mend it, unzip it"):
        add_dropped(zipped(tmp_path / "a.zip", {"a.tmx": board.read_bytes()}))
    assert add_dropped(board).mistakes


def test_each_of_several_packs_in_a_folder_is_named(tmp_path):
    for name in "ab":
        write(tmp_path / f"gift/{name}.kbpack", "PK")
    with pytest.raises(BadFileError, match=r'"a\.kbpack" and "b\.kbpack"; take them out'):
        add_dropped(tmp_path / "gift")


@pytest.mark.parametrize("with_tileset", [False, True])
def test_terrain_that_the_editor_cut_to_fit_a_map_is_made_again(tmp_path, with_tileset):
    board = write(tmp_path / "hers/a.tmx", tmx(COURSE))
    painted = map_edit(tileset_for, KINDS["water"])(board, board.read_bytes())
    if with_tileset:
        write(tmp_path / "water-16x16.tsx", painted.files["terrain/water-16x16.tsx"])
    path = add_dropped(write(tmp_path / "a.tmx", painted.data)).items[0].path
    assert gather(BOARDS, path).files == {"a.tmx": painted.data, **painted.files}
