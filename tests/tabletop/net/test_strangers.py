"""A host may be anyone. What it sends is checked as a stranger's file, and harms nothing."""

import hashlib
import json
import struct
import zlib
from copy import deepcopy

import msgspec
import pygame
import pytest
from PIL import Image

from bomba import CAPTAIN
from tabletop.base.paths import home, shipped
from tabletop.content import pictures
from tabletop.content.picture_bytes import JPEG_END, MOST_SCANS, PNG, png_chunks
from tabletop.content.pictures import add_copy
from tabletop.games.kingkobold.board.model import LARGEST_BOARD
from tabletop.net import step_decoder, visit, whole_game
from tabletop.net.messages import LARGEST_FROM_HOST
from tabletop.play.game import game_named
from tabletop.session.session import new_session, resume_session
from tabletop.storage import save_folder
from tabletop.storage.finds import read_unfinished
from tabletop.storage.results import read_results, unfinished_folder
from tests.support.paths import FIXTURES
from tests.support.photos import exif, quarters, saved
from tests.support.samples import COURSE, ENDS, play_for_all, png, sit, tmx, write
from tests.support.told_games import Hearer, Recording, heard, said, under_other_rules


def unsaved(game, kit, kinds=("normal", "normal")):
    return new_session(game, kit, game.seats(kinds), 1, later=lambda job: None)


def told_game(name="bomba", moves=2, resigns=False):
    game = game_named(name)
    kit = game.load_kit(shipped("maps/little-meadow.tmx") if name == "kingkobold" else None)
    recording = Recording(session := unsaved(game, kit), 1)
    play_for_all(session, moves)
    if resigns:
        session.resign(0)
    return recording.so_far()


def files():
    return {path: path.read_bytes() for path in home().rglob("*") if path.is_file()}


def is_refused_whole(told):
    before = files()
    guest = heard(told)
    return (guest.refused, guest.match, files()) == ("rubbish", None, before)


def chunk(kind, body=b""):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png_of(width, height, rows, *more, depth=8, colours=2):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colours, 0, 0, 0))
    return b"".join([PNG, header, *more, chunk(b"IDAT", rows), chunk(b"IEND")])


def name_of(data):
    return f"own/{hashlib.sha256(data).hexdigest()[:20]}"


def with_pictures(album):
    game = game_named("bomba")
    kit = game.load_kit()
    kit.pictures.update(album)
    for card, name in zip(kit.deck.alien, album, strict=False):
        card.picture = name
    return Recording(unsaved(game, kit), CAPTAIN).so_far()


def with_scans(count):
    whole = saved(quarters((16, 16)), "JPEG", progressive=True)
    last = whole[whole.rindex(b"\xff\xda") : -2]
    return whole[:-2] + last * count + JPEG_END


PHOTO, DOT = saved(quarters((64, 64)), "JPEG"), zlib.compress(bytes(4))
BAD_PICTURES = {
    "nothing": b"",
    "an SVG": b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    **{form: saved(quarters((8, 8)), form) for form in ("GIF", "BMP", "WEBP", "TIFF")},
    "a PNG that is cut off": png(64, 64)[:-20],
    "a JPEG that is cut off": PHOTO[:-40],
    "a JPEG with no pixels": PHOTO[: PHOTO.index(b"\xff\xda")] + JPEG_END,
    "too few rows": png_of(1, 9, DOT),
    "too few rows of one bit": png_of(1, 9, DOT, depth=1, colours=0),
    "far more rows than it says": png_of(1, 1, zlib.compress(bytes(10**7))),
    "rows that are no stream": png_of(1, 1, b"junk"),
    "a filter that there is not": png_of(1, 1, zlib.compress(b"\x09abc")),
    "a vast PNG": png_of(60_000, 60_000, DOT),
    "a vast JPEG": PHOTO.replace(b"\x08\0\x40\0\x40", b"\x08\x30\0\x30\0"),
    "a palette that is cut off": png_of(1, 1, DOT, chunk(b"PLTE", b"ab"), colours=3),
    "two sizes": png_of(9, 9, DOT, bytes(next(png_chunks(png(1, 1)))[1])),
    "a note": png_of(1, 1, DOT, chunk(b"zTXt", b"a\0\0" + DOT)),
    "metadata": saved(quarters((8, 8)), "JPEG", exif=exif()),
    "something after a PNG": png(1, 1) + b"more",
    "something after a JPEG": PHOTO + b"more",
    "inks": saved(quarters((8, 8)).convert("CMYK"), "JPEG"),
    "endless scans": with_scans(MOST_SCANS),
}


@pytest.fixture
def no_sdl(monkeypatch):
    monkeypatch.setattr(pygame.image, "load", lambda *_: pytest.fail("SDL has been handed it"))


@pytest.mark.parametrize("fault", BAD_PICTURES)
def test_a_picture_that_the_game_would_not_write_never_reaches_sdl(no_sdl, fault):
    data = BAD_PICTURES[fault]
    assert is_refused_whole(with_pictures({name_of(data): data}))


def test_nor_does_one_that_lies_among_the_last_pictures(no_sdl):
    album = {name_of(data := BAD_PICTURES["too few rows"]): data}
    write(home() / "network/last.pictures", msgspec.msgpack.encode(album))
    roster, story, _ = with_pictures(album)
    story["album"]["size"] = len(data)
    (guest := Hearer()).reader.download.recall()
    assert guest.reader.download.album == album
    assert guest.hear([roster, story]) == 1


@pytest.mark.parametrize("name", ["bomba/alien_kurvinox", name_of(PHOTO), "own/a~b", "../a.png"])
def test_a_picture_cannot_take_the_name_of_another(name):
    assert is_refused_whole(with_pictures({name: png(1, 1)}))


@pytest.mark.parametrize(("limit", "most"), [("MOST_MEGAPIXELS", 0.01), ("MOST_PICTURES", 1)])
def test_a_deck_and_a_host_have_the_same_limits_on_pictures(
    monkeypatch, command, tmp_path, limit, most
):
    album = {name_of(data): data for data in (png(80, 80), png(80, 81))}
    for number, data in enumerate(album.values()):
        write(tmp_path / f"{number}.png", data)
    cards = (f'[[card]]\nid = "{n}"\ntitle = "a"\npicture = "{n}.png"\n' for n in range(2))
    deck = write(tmp_path / "deck.toml", "".join(cards))
    assert command("check", deck)[0] == 0
    monkeypatch.setattr(pictures, limit, most)
    assert command("check", deck)[0] != 0
    assert is_refused_whole(with_pictures(album))


def test_a_board_that_one_message_could_not_carry_is_refused_as_a_file(command, tmp_path):
    write(tmp_path / "dot.png", png(1, 1))
    layer = '<imagelayer repeatx="1" repeaty="1"><image source="dot.png"/></imagelayer>'
    board = write(tmp_path / "dots.tmx", tmx(COURSE, layer * 300))
    assert f"over {LARGEST_BOARD // 2**20} MB in a save" in "".join(command("check", board)[1:])
    assert LARGEST_BOARD + step_decoder.LARGEST_DECK < LARGEST_FROM_HOST


def test_so_is_one_that_could_not_be_painted(command, tmp_path):
    bends = " ".join(f"{(-1) ** n * 45_000},0" for n in range(40))
    board = write(
        tmp_path / "long.tmx", tmx(ends=ENDS.replace("0,0 1000,0", f"0,0 {bends} 1000,0"))
    )
    assert "1,000 times as long as the map" in "".join(command("check", board)[1:])


def test_every_copy_that_the_game_makes_is_taken():
    image = quarters((40, 30))
    originals = [
        *(saved(image.convert(mode), "PNG") for mode in ("1", "L", "LA", "P", "RGBA", "I;16")),
        *(saved(image.convert(mode), "JPEG", exif=exif(6)) for mode in ("L", "RGB", "CMYK")),
        saved(image.convert("P"), "PNG", transparency=0),
        saved(image, "JPEG", progressive=True),
        *(BAD_PICTURES[fault] for fault in ("GIF", "a JPEG that is cut off", "endless scans")),
        *(BAD_PICTURES[fault] for fault in ("far more rows than it says", "a note", "inks")),
    ]
    for data in originals:
        add_copy(data, album := {}, pictures.read_header(data).size, upright=True)
        assert heard(with_pictures(album)).match.setup.kit.pictures == album


def test_a_plain_png_is_taken_as_it_is_however_it_inflates():
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 5, 3, 8, 0, 0, 0, 1))
    interlaced = PNG + header + chunk(b"IDAT", zlib.compress(bytes(22))) + chunk(b"IEND")
    megabytes = saved(Image.new("L", (1023, 2048)), "PNG")
    pictures.verify_copies({name_of(data): data for data in (interlaced, megabytes)})
    assert add_copy(interlaced, {}, (5, 3)) == name_of(interlaced)


def test_a_cards_picture_is_kept_no_larger_than_a_decks_own():
    data = saved(Image.new("1", (4000, 4000)), "PNG")
    (kept,) = heard(with_pictures({name_of(data): data})).match.setup.kit.pictures.values()
    assert pictures.read_header(kept).size == (720, 720)


@pytest.mark.parametrize("name", ["bomba", "kingkobold"])
def test_no_name_reaches_a_file_on_the_guests_computer(name, tmp_path):
    own, true = write(tmp_path / "own.png", png(1, 1)), told_game(name)
    for picture in (str(own), f"map/{'../' * 20}{own.with_suffix('')}", "../sprites", "menu/.."):
        kit = said(told := deepcopy(true), "story")[0]["kit"]
        if name == "bomba":
            kit["deck"]["planet"][0]["picture"] = picture
        else:
            kit["board"]["land"]["tiles"][0][0] = picture
        assert is_refused_whole(told)


def alien(story):
    return story["kit"]["deck"]["alien"][0]


def land(story):
    return story["kit"]["board"]["land"]


def planets(story, count):
    more = ({"id": f"p{n}", "title": "x" * 500, "strength": 1} for n in range(count))
    story["kit"]["deck"]["planet"] += more
    story["opening"]["planet_deck_size"] += count


def change_tiles(story, size):
    for tile in land(story)["tiles"]:
        tile[5] = size


def add_props(story, sizes, **more):
    prop = next(layer for layer in land(story)["layers"] if layer["kind"] == "prop")
    land(story)["layers"] += ({**prop, "size": size, **more} for size in sizes)


def zigzag(story):
    story["kit"]["board"]["path"] = [[(-1) ** n * 99_000, n] for n in range(2000)]


BAD_BEGINNINGS = {
    "an endless road": ("kingkobold", zigzag),
    "tiles that each cover the map": ("kingkobold", lambda m: change_tiles(m, [2000, 2000])),
    "many large objects": (
        "kingkobold",
        lambda m: add_props(m, [[3000, 3000 + n] for n in range(99)]),
    ),
    "endless dice": (
        "kingkobold",
        lambda m: m["opening"].update(rollers=[0] * 999, rolls=[1] * 99),
    ),
    "too many copies": ("bomba", lambda m: alien(m).update(copies=1001)),
    "too long a title": ("bomba", lambda m: alien(m).update(title="x" * 501)),
    "more planets than a file holds": ("bomba", lambda m: planets(m, 9000)),
    "too many pictures": ("bomba", lambda m: m.update(pictures=dict.fromkeys(range(20_001), 1))),
    "too many bytes of them": ("bomba", lambda m: m.update(pictures={"a": 65 * 2**20})),
    "an id that is a path": ("bomba", lambda m: m.update(id="../settings")),
    "a date that is a path": ("bomba", lambda m: m.update(started="../../2026-01-01")),
    "an endless date": ("bomba", lambda m: m.update(started="2026-01-01T00:00:00." + "1" * 999)),
    "the other seat's view": ("bomba", lambda m: m.update(seat=0)),
    "a vast hand": ("bomba", lambda m: m["opening"].update(hand_sizes=[10**9, 5])),
    "a vast Strength": ("bomba", lambda m: m["opening"]["sites"][0].update(strength=10**30)),
    "a vast map": ("kingkobold", lambda m: land(m).update(columns=10**4, rows=10**4)),
    "too many squares": (
        "kingkobold",
        lambda m: (s := m["kit"]["board"]["squares"]).extend(s * 300),
    ),
    "a vast deck": ("kingkobold", lambda m: m["opening"].update(deck_size=10**9)),
    "a leader who is nobody": ("kingkobold", lambda m: m["opening"].update(leader=9)),
    "an end before the start": (
        "kingkobold",
        lambda m: m["opening"].update(phase="over", to_act=None),
    ),
}


@pytest.mark.parametrize("fault", BAD_BEGINNINGS)
def test_a_game_that_no_file_could_hold_is_refused(fault):
    name, change = BAD_BEGINNINGS[fault]
    change(said(told := told_game(name, 0), "story")[0])
    assert is_refused_whole(told)


@pytest.mark.parametrize(
    "change",
    [
        lambda m: change_tiles(m, [40_000, 1]),
        lambda m: add_props(m, [[99_000, 99_000]]),
        lambda m: add_props(m, [[99_000, 9]]),
        lambda m: add_props(m, [[99_000, 9]], angle=45),
        lambda m: add_props(m, [[20_000, 9]], angle=45),
    ],
    ids=["tiles", "vast", "long", "long and turned", "turned"],
)
def test_a_board_with_one_vast_piece_still_plays_as_an_earlier_releases_must(window, change):
    change(said(told := told_game("kingkobold", 0), "story")[0])
    player = window(size=(1920, 1080))
    player.app.navigate.to_match(heard(told).match)
    player.wait(0.3)
    assert player.offers("pause")


def test_a_host_cannot_hand_its_guest_a_mission():
    game = game_named("bomba")
    kit = game.mission_kinds[0].read(FIXTURES / "mission-1.toml", {})
    assert is_refused_whole(Recording(unsaved(game, kit), CAPTAIN).so_far())


def test_names_are_tidied_and_no_seat_is_a_player_of_the_guests():
    told = told_game()
    for message in told[:2]:
        message["seats"][0].update(name="A\x1b[2J\n" + "b" * 500, hat="../x", player="ola")
    alien(told[1])["title"] = "A\0b"
    guest = heard(told)
    for seat in (guest.roster.seats[0], guest.match.setup.seats[0]):
        assert (seat.name.isprintable(), len(seat.name), seat.hat, seat.player) == (1, 100, "", "")
    assert guest.match.setup.kit.deck.alien[0].title == "A b"


def test_a_move_that_the_rules_forbid_is_refused_if_new_and_never_animated():
    told = told_game("kingkobold", 8)
    step = next(m["step"] for m in said(told, "moved") if len(m["step"]["events"]) > 2)
    step["events"].append({"kind": "crowned", "seat": 0})
    assert heard(told).refused == "rubbish"
    said(told, "story")[0]["moves"] = 8
    match = heard(told).match
    assert [bool(match.unfold(number, 1)) for number in range(8)].count(False) == 1


def test_a_deal_cannot_come_while_the_window_has_another_game():
    first, second = told_game(), told_game(moves=1000)
    said(second, "story")[0]["moves"] = 1000
    guest = heard(first + second)
    assert (guest.refused, guest.match.length) == ("rubbish", 2)
    assert not guest.match.knows_all_hands


@pytest.mark.parametrize("say", ["dealt", "shown", "resigned"])
def test_the_end_is_told_only_once(say):
    told = told_game(resigns=True)
    assert Hearer().hear(told + said(told, say)[-1:]) == len(told)


def test_more_lists_than_any_board_has_are_not_decoded():
    story = json.dumps(told_game()[1]).replace('"kit": {', f'"kit": {{"a": [{"[]," * 3_000_000}0],')
    assert is_refused_whole([story.encode()])


def test_an_empty_piece_is_refused():
    told = with_pictures({name_of(PHOTO): PHOTO})
    assert Hearer().hear([*told[:2], b"\0"]) == 2


@pytest.mark.parametrize("retold", [list, under_other_rules])
def test_moves_cannot_fill_the_memory(monkeypatch, retold):
    monkeypatch.setattr(step_decoder, "MOST_KEPT", 100_000)
    assert 5 < Hearer().hear(retold(told_game("kingkobold", 40))) < 40


def test_a_game_that_is_too_large_for_a_save_counts_but_is_not_kept(monkeypatch):
    monkeypatch.setattr(whole_game, "LARGEST_SAVE", 50_000)
    guest = heard(told_game(moves=1000))
    assert (guest.refused, guest.match.to_act, save_folder.entries()) == (None, None, [])
    assert len(read_results()[0]) == 1


@pytest.mark.parametrize(("limit", "most"), [("MOST_GAMES", 3), ("MOST_SAVED", None)])
def test_new_games_cannot_fill_the_disk_and_a_return_to_one_costs_nothing(monkeypatch, limit, most):
    guest, true = Hearer(), told_game(resigns=True)
    for number in (1, 1, 1, 1, 2, 3, 4):
        said(told := deepcopy(true), "story")[0]["id"] = str(number)
        guest.hear(told)
        guest.poll()
        size = save_folder.entries()[0].path.stat().st_size
        monkeypatch.setattr(visit, limit, most or 2.5 * size)
        assert guest.refused == ("rubbish" if number == 4 else None)
    assert len(save_folder.entries()) == len(read_results()[0]) == 3


def test_nor_can_new_seats():
    admitted = {"say": "admitted", "secret": "ab", "host": "Ala"}
    assert Hearer().hear([admitted] * 100) == visit.MOST_ADMISSIONS


def test_a_flood_of_rosters_is_left_waiting(monkeypatch):
    async def sleep(seconds):
        clock[0] += seconds

    clock, roster = [0.0], told_game()[0]
    monkeypatch.setattr("tabletop.net.visit.asyncio.sleep", sleep)
    monkeypatch.setattr("tabletop.net.allowance.time.monotonic", lambda: clock[0])
    assert Hearer().hear([roster] * (visit.AT_ONCE + 10 * visit.A_SECOND))
    assert clock[0] == pytest.approx(10, abs=0.1)


def test_a_game_under_the_name_of_the_guests_own_changes_none_of_its_files():
    setup = play_for_all(sit("bomba", "human,normal")).setup
    before, told = files(), told_game(resigns=True)
    said(told, "story")[0].update(id=setup.id, started=setup.started)
    assert heard(told).match.knows_all_hands
    assert files().items() > before.items()


def test_a_game_that_is_told_again_with_another_ending_changes_no_file():
    first, second = told_game(moves=2, resigns=True), told_game(moves=4, resigns=True)
    said(second, "story")[0].update({key: first[1][key] for key in ("id", "started")})
    said(second, "resigned")[0]["seat"] = CAPTAIN
    heard(first)
    before = files()
    assert heard(second).match.winner != CAPTAIN
    assert files() == before


@pytest.mark.parametrize("moves", [20, 1000])
def test_a_race_that_is_told_again_takes_no_find_away(moves):
    told = told_game("kingkobold", moves)
    heard(told[:22])
    (path,) = unfinished_folder().iterdir()
    record = json.loads(path.read_bytes())
    record["finds"][1]["earlier"] = 3
    write(path, json.dumps(record))
    heard(told)
    (kept,) = read_results()[0] or read_unfinished()[0]
    assert kept.finds[1]["earlier"] == 3


def test_a_game_cannot_take_the_place_of_a_race_in_the_guests_cup():
    told = told_game("kingkobold", 1000)
    said(told, "story")[0].update(id="ab2", started="2026-01-02T03:04:05")
    cup = write(save_folder.saves_folder() / "kingkobold-20260102-030405-ab.kbcup", "{}")
    assert heard(told).match.knows_all_hands
    assert [entry.path for entry in save_folder.entries()] == [cup]
    assert [(result.cup, result.mission) for result in read_results()[0]] == [(None, None)]


@pytest.mark.parametrize("save", sorted(FIXTURES.rglob("*.kbsave")), ids=lambda path: path.name)
def test_every_save_of_an_earlier_release_can_be_hosted_to_its_end(save, tmp_path):
    session = resume_session(write(tmp_path / save.name, save.read_bytes()))
    recordings = [Recording(session, seat) for seat in range(2)]
    session.match.players = session.setup.game.make_players(
        session.setup.kit, ["random"] * len(session.setup.seats)
    )
    for recording in recordings:
        recording.so_far()
    play_for_all(session)
    for recording in recordings:
        guest = heard(recording.so_far())
        assert (guest.refused, guest.match.knows_all_hands) == (None, True)
        assert guest.match.setup.kit.pictures == session.setup.kit.pictures
