"""A stranger's pack writes only in its own new folder, reads nothing else, and has limits."""

import json
import os
import stat
import struct
import subprocess
import sys
import tempfile
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from tabletop.base.errors import BadFileError
from tabletop.base.files import noting_reads
from tabletop.base.paths import home
from tabletop.games.kingkobold.files import BOARDS, DECKS
from tabletop.session.opening import add_dropped
from tabletop.storage import library
from tabletop.storage.draft_folder import draft_folder
from tabletop.storage.packs import archive, limits
from tabletop.storage.packs.receiving import read_bundle
from tests.support.packs import all_under, board_with, deck_with, tileset, zipped
from tests.support.paths import FIXTURES, ROOT
from tests.support.photos import saved
from tests.support.samples import CARD, png, write

DOG = png(16, 16)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))


@pytest.fixture
def refusal(command, tmp_path):
    """What both `check` and `add` say of a file, which must leave nothing anywhere."""

    def refuse(path):
        before = all_under(tmp_path)
        checked, added = command("check", path), command("add", path)
        assert (checked, added[0], all_under(tmp_path)) == (added, 1, before)
        assert added[2].startswith(f"kobold-bomba: {path}: ")
        assert added[2].count("\n") == 1
        return added[2]

    return refuse


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *[(name, "leads outside") for name in ("../a.png", "b/../../a.png", "..\\a.png", "b/../")],
        *[(name, "leads outside") for name in ("/a.png", "C:a.png", "c:\\a.png", "\\\\?\\a.png")],
        *[(name, "not a safe name") for name in ("dog.png:hidden", "NUL", "aux.png", "com1 .x/a")],
        ("x" * 2000, "not a safe name"),
        *[(name, "two files") for name in ("CAFÉ.png", "cafe\u0301.png", "./café.png")],
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_pack_with_a_dangerous_name_is_refused(refusal, tmp_path, name, cause):
    files = {"a.toml": CARD, "café.png": DOG, name: DOG}
    assert cause in refusal(zipped(tmp_path / "a.kbpack", files))


def test_a_link_in_a_pack_is_refused(refusal, tmp_path):
    link = zipfile.ZipInfo("dog.png")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = {"a.toml": deck_with("dog.png"), link: str(write(tmp_path / "secret.png", DOG))}
    assert "is a link" in refusal(zipped(tmp_path / "a.kbpack", files))


@pytest.mark.skipif(sys.platform == "win32", reason="a link takes an administrator")
def test_a_link_in_a_folder_is_not_followed(refusal, tmp_path):
    secret = write(tmp_path / "secret/dog.png", DOG)
    write(tmp_path / "gift/a.toml", deck_with("cat.png", "art/dog.png"))
    (tmp_path / "gift/cat.png").symlink_to(secret)
    (tmp_path / "gift/art").symlink_to(secret.parent)
    assert 'without "cat.png" and "dog.png"' in refusal(tmp_path / "gift")


def naming(secret):
    """Each way in which a file can name one outside."""
    own = '<tileset firstgid="1" source="own.tsx"/>'
    model = f'<template><tileset firstgid="1" source="{secret}.tsx"/><object gid="1"/></template>'
    return [
        {"a.toml": deck_with(f"{secret}.png")},
        {"a.toml": deck_with(f" {secret}")},
        {"a.toml": f'title = "A"\nside = "sultan"\n[deck]\nfile = \'{secret}.toml\''},
        {"a.toml": f'title = "A"\nside = "sultan"\n[opponent]\npicture = \'{secret}.png\''},
        {"a.tmx": board_with(f'<imagelayer><image source="{secret}.png"/></imagelayer>', "")},
        {"a.tmx": board_with(f'<tileset firstgid="1" source="{secret}.tsx"/>')},
        {"a.tmx": board_with(own), "own.tsx": tileset(f"{secret}.png")},
        {"a.tmx": board_with("", f'<object id="90" template="{secret}.tx"/>')},
        {"a.tmx": board_with("", '<object id="90" template="own.tx"/>'), "own.tx": model},
        {
            "a.tmx": board_with(own.replace("tsx", "tsj")),
            "own.tsj": json.dumps({"tilewidth": 16, "tileheight": 16, "image": f"{secret}.png"}),
        },
    ]


@pytest.mark.parametrize("way", range(len(naming(""))))
def test_no_file_in_a_pack_can_make_the_game_read_outside(tmp_path, way):
    write(tmp_path / "secret.png", DOG)
    write(tmp_path / "secret.tsx", tileset("secret.png"))
    write(tmp_path / "secret.tx", "<template><object/></template>")
    write(tmp_path / "secret.toml", (FIXTURES / "bomba-usual-deck-1.toml").read_bytes())
    ups = ("../" * levels + "secret" for levels in range(1, 5))
    for secret in (tmp_path / "secret", *ups, "..\\..\\..\\secret", "x/../../../../secret"):
        pack = zipped(tmp_path / "a.kbpack", naming(secret)[way])
        with noting_reads() as read, pytest.raises(BadFileError, match="came without"):
            add_dropped(pack)
        assert not [file for file in read if file.resolve().parent == tmp_path and file != pack]


@pytest.mark.parametrize(
    "doctype", ['<!ENTITY far "{}">', '<!ENTITY far ""><!ATTLIST object template CDATA "{}">']
)
def test_nor_can_a_name_that_the_parser_supplies(refusal, tmp_path, doctype):
    doctype = f"?><!DOCTYPE map [{doctype.format(write(tmp_path / 'secret.png', DOG))}]>"
    text = board_with(tileset("&far;", 'firstgid="1"')).replace("?>", doctype)
    assert "can't be moved" in refusal(zipped(tmp_path / "a.kbpack", {"a.tmx": text}))


def test_a_name_that_the_game_never_follows_leads_nowhere_outside_for_tiled_either(tmp_path):
    layers = (
        f'<editorsettings><export target="{tmp_path}/.bashrc" format="lua"/></editorsettings>'
        f'<tileset firstgid="1" source="{tmp_path}/unused.tsx"/>'
        '<imagelayer visible="0"><image source="../../../secret.png"/></imagelayer>'
    )
    pack = zipped(tmp_path / "a.kbpack", {"a.tmx": board_with(layers, "")})
    path = add_dropped(pack).items[0].path
    named = [each.typed for each in BOARDS.references(path, path.read_bytes())]
    assert named == ["bashrc", "unused.tsx", "secret.png"]


def test_only_pictures_and_parts_are_kept_and_none_can_be_run(tmp_path):
    runnable = zipfile.ZipInfo("dog.bat")
    runnable.external_attr = (stat.S_IFREG | stat.S_ISUID | 0o777) << 16
    hidden = '<imagelayer visible="0"><image source="{}"/></imagelayer>'
    layers = "".join(map(hidden.format, ("dog.bat", "virus.exe", "boards.tiled-project")))
    files = {
        "a.tmx": board_with(layers, ""),
        runnable: DOG,
        "virus.exe": "MZ",
        "boards.tiled-project": '{"commands": [{"command": "virus.exe"}]}',
        "extensions/run.js": "run()",
    }
    folder = add_dropped(zipped(tmp_path / "a.kbpack", files)).items[0].path.parent
    assert all_under(folder) == ["a.tmx", "boards.tiled-project", "dog.bat.png", "objecttypes.xml"]
    assert "commands" not in (folder / "boards.tiled-project").read_text(encoding="utf-8")
    assert not any(file.stat().st_mode & 0o7111 for file in folder.iterdir())


def with_field(path, offset, form, value):
    """Changes the first entry's header in the zip's list."""
    data = bytearray(path.read_bytes())
    struct.pack_into(form, data, data.index(b"PK\x01\x02") + offset, value)
    return write(path, bytes(data))


@pytest.mark.parametrize(
    ("offset", "form", "value", "cause"),
    [
        (8, "<H", 1, "has a password"),
        (10, "<H", zipfile.ZIP_BZIP2, "a rare way"),
        (16, "<I", 0, "damaged"),
        (20, "<I", 1 << 30, "damaged"),
        (24, "<I", 1 << 30, "more than 200 MB"),
        (24, "<I", 2 << 20, "larger than 1 MB"),
    ],
    ids=["encrypted", "bzip2", "checksum", "overlapping", "bomb", "large"],
)
def test_a_zip_is_refused_by_what_it_says_of_itself(refusal, tmp_path, offset, form, value, cause):
    pack = zipped(tmp_path / "a.kbpack", {"a.toml": CARD})
    assert cause in refusal(with_field(pack, offset, form, value))


def test_a_bomb_that_says_it_is_small_is_never_unpacked(refusal, tmp_path):
    pack = zipped(
        tmp_path / "a.kbpack", {"dog.png": bytes(30 << 20), "a.toml": deck_with("dog.png")}
    )
    with_field(pack, 24, "<I", 100)
    tracemalloc.start()
    try:
        assert "damaged" in refusal(pack)
        assert tracemalloc.get_traced_memory()[1] < 10 << 20
    finally:
        tracemalloc.stop()


def test_a_zip_in_a_zip_is_not_opened(refusal, tmp_path):
    inner = zipped(path := tmp_path / "inner.zip", {"a.toml": CARD}).read_bytes()
    assert 'holds "inner.zip"' in refusal(zipped(path, {"in/inner.zip": inner}))


def test_too_many_files_are_refused(refusal, tmp_path):
    files = dict.fromkeys(map(str, range(limits.MOST_FILES + 1)), "")
    assert "more than 5,000 files" in refusal(zipped(tmp_path / "a.zip", files, zipfile.ZIP_STORED))
    decks = {f"{number}.toml": CARD for number in range(limits.MOST_ITEMS + 1)}
    assert "more than 50 boards" in refusal(zipped(tmp_path / "a.zip", decks))


def test_a_list_of_very_many_files_is_not_even_read(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(archive.zipfile, "ZipFile", None)
    assert "more than 5,000" in refusal(write(tmp_path / "a.zip", b"PK\x01\x02" * 20_000))


def test_too_large_a_file_is_refused_unread(refusal, tmp_path):
    os.truncate(write(tmp_path / "a.kbpack", b"PK\x03\x04"), limits.LARGEST_PACK + 1)
    assert "larger than 100 MB" in refusal(tmp_path / "a.kbpack")


def test_a_picture_counts_for_each_deck_that_would_get_a_copy(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNPACKED", 1 << 20)
    files = {f"{number}.toml": deck_with("dog.png") for number in range(4)}
    assert "add up to" in refusal(
        zipped(tmp_path / "a.zip", {**files, "dog.png": DOG + bytes(1 << 18)})
    )


def test_small_files_of_huge_pictures_are_refused_undecoded(refusal, tmp_path):
    huge, names = saved(Image.new("1", (8000, 8000)), "PNG"), [f"{n}.png" for n in range(16)]
    files = {"a.toml": deck_with(*names), **dict.fromkeys(names, huge)}
    assert "1000 megapixels" in refusal(zipped(tmp_path / "a.zip", files))


@pytest.mark.parametrize(
    "about",
    ["", "[]", '{"format": "other", "version": 1}', *({"file": f} for f in ("../a.toml", "x"))],
)
def test_a_manifest_that_is_wrong_is_damage(refusal, tmp_path, about):
    write(tmp_path / "a.toml", CARD)
    if isinstance(about, dict):
        about = json.dumps(
            {"format": "kobold-bomba-pack", "version": 1, "game": "", "kind": "", **about}
        )
    files = {"kbpack.json": about, "b.toml": CARD, "x": CARD}
    assert '"kbpack.json" is damaged' in refusal(zipped(tmp_path / "a.kbpack", files))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(st.lists(st.tuples(st.floats(0, 1), st.binary(max_size=4), st.integers(0, 4)), max_size=4))
def test_a_damaged_pack_is_read_or_refused_and_never_a_crash(tmp_path, changes):
    data = bytearray((FIXTURES / "packs/board-1.kbpack").read_bytes())
    for share, new, length in changes:
        data[(at := int(share * len(data))) : at + length] = new
    with suppress(BadFileError):
        read_bundle(write(tmp_path / "a.kbpack", bytes(data)))
    assert all_under(tmp_path) == ["a.kbpack", "scratch"]


def test_a_kill_half_way_adds_nothing_and_the_next_add_clears_up(tmp_path):
    pack = FIXTURES / "packs/deck-1.kbpack"
    script = (
        "import os, sys, tabletop.cli; os.fsync = lambda file: os._exit(9); tabletop.cli.main()"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", script, "add", pack], cwd=ROOT, check=False
        ).returncode
        == 9
    )
    assert library.items(DECKS) == library.shipped_items(DECKS)
    folder = add_dropped(pack).items[0].path.parent
    assert list(library.folder_of(DECKS).iterdir()) == [folder]


def test_a_draft_that_is_still_being_written_is_left_alone():
    with draft_folder(home()) as first, draft_folder(home()) as second:
        assert (first.is_dir(), second.is_dir()) == (True, True)
    assert all_under(home()) == []
