"""Making and choosing boards and decks."""

import os
import re
import shutil
import subprocess

import pygame
import pytest

from tabletop.base.paths import home, shipped
from tabletop.games.kingkobold.board.load import load_board
from tabletop.games.kingkobold.board.model import Road
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import AREA, BoardLayout
from tabletop.session.session import resume_session
from tabletop.storage import library
from tabletop.ui.paint.clock_face import ClockFace
from tabletop.ui.paint.render_cache import RenderCache
from tests.support.samples import COURSE, kind_named, png, tmx, write
from tests.support.terrain import BRUSHED


def save_again(player, path, old, new):
    write(path, path.read_text(encoding="utf-8").replace(old, new, 1))
    os.utime(path, ns=(0, path.stat().st_mtime_ns + 10**9))
    player.wait(0.6)


def settle(player):
    player.until(lambda: not player.scene.busy, play=False)
    return player.words()


def test_a_new_board_is_previewed_as_it_is_saved_and_then_raced_on(window):
    player = window(speed="instant")
    player.clicks("make your own", "new", "details")
    path = player.scene.item.path
    assert path == home() / "boards/My board/My board.tmx"
    assert re.search(r"My board.tmx.*Squares: 36.*About \d minutes", settle(player), re.DOTALL)
    save_again(player, path, 'type="object" value="20"', 'type="object" value="2"')
    assert "names a later square" in player.words()
    assert player.scene.file.mistakes[0].at == player.scene.file.content.board.squares[9].at
    assert not player.offers("play")
    save_again(player, path, "<map ", "<map <")
    assert "Line 2 is damaged or cut off" in player.words()
    save_again(player, path, "<map <", "<map ")
    save_again(player, path, 'type="object" value="2"', 'type="object" value="30"')
    player.clicks("play", "start")
    assert player.scene.rules.board.arrows == {9: 30}
    assert player.scene.kit.pictures == {}


@pytest.mark.parametrize("kind", ["kingkobold", "bomba"])
def test_a_new_deck_shows_its_cards_and_how_it_plays(window, kind, monkeypatch):
    monkeypatch.setattr("tabletop.games.bomba.forecast.DUELS", 10)
    player = window(speed="instant")
    player.clicks("make your own", ("tab", kind), "new", "details")
    assert ("The Sultan wins" if kind == "bomba" else "minutes for 3") in settle(player)
    save_again(player, player.scene.item.path, "\ncopies", "\ncopys")
    assert 'did you mean "copies"?' in player.words()


def test_a_dropped_board_is_copied_with_its_tileset_and_pictures(window, tmp_path):
    sheet = '<tileset tilewidth="16" tileheight="16"><image source="../art/a.png"/></tileset>'
    write(tmp_path / "gift/art/a.png", png(16, 16))
    write(tmp_path / "gift/sets/a.tsx", sheet)
    layers = (
        '<tileset firstgid="1" source="../sets/a.tsx"/><layer><data '
        'encoding="csv">1,1,1,1</data></layer>'
    )
    board = write(tmp_path / "gift/maps/isle.tmx", tmx(COURSE, layers))
    player = window(speed="instant")
    player.tick([pygame.Event(pygame.DROPFILE, file=str(board))])
    shutil.rmtree(tmp_path / "gift")
    player.app.navigate.to_setup("kingkobold")
    player.clicks(("file", "board"), ("page", 1))
    player.wait(0.3)
    player.clicks(("item", library.items(kind_named("board"))[-1].name), "start")
    player.step()
    save = shutil.move(player.session.writer.path, tmp_path / "theirs.kbsave")
    shutil.rmtree(home())
    kit = resume_session(save).setup.kit
    assert (len(kit.board.squares), list(kit.pictures.values())) == (32, [png(16, 16)])


def test_a_chosen_board_that_has_gone_gives_way_to_the_usual_one(window):
    player = window(settings={"files": {"board": "/gone.tmx"}})
    player.clicks("kingkobold")
    assert player.scene.items[0].title == "Indaria"


def test_house_rules_are_off_until_chosen_and_go_into_the_save(window):
    player = window(speed="instant")
    player.clicks("kingkobold")
    player.clicks("start")
    assert not player.scene.kit.house.two_dice
    player.clicks("pause", "main menu", "kingkobold")
    player.clicks("house", "two_dice", "exact_finish", ("blue", "hard"), "done", "start")
    session = player.play_to_the_end().match.session
    again = resume_session(session.writer.path)
    assert again.match.steps == session.match.steps
    assert (again.match.rules.exact_finish, again.setup.seats[1].kind) == (True, "hard")
    assert "Pick" in {type(step.move).__name__ for step in again.match.steps if step.seat == 0}


def test_a_big_board_follows_the_kobold_and_zooms_out_to_the_whole(window):
    player = window(
        "kingkobold", "human,normal", speed="instant", board=shipped("maps/wild-way.tmx")
    )
    race = player.scene

    def in_sight():
        return [AREA.holds(race.camera.on_stage(at)) for at in race.camera.layout.squares]

    for square in (30, 90):
        while race.awaited != 0 or race.playback.view.positions[0] < square:
            player.step()
        assert in_sight()[race.playback.view.positions[0]]
    assert not all(in_sight())
    race.camera.zoom(-1)
    assert all(in_sight())


def test_cards_without_pictures_look_unlike_each_other(window):
    deck = library.begin_new(kind_named("bomba")).path
    player = window("bomba", "human,normal", speed="instant", deck=deck)
    names = [face.picture for face in player.scene.pieces.faces.values() if face.kind == "alien"]
    images = player.app.cache.images
    assert len({pygame.image.tobytes(images.whole(name), "RGBA") for name in names}) == 3


TALL = '<tileset firstgid="1" tilewidth="24" tileheight="24"><image source="a.png"/></tileset>'
GRID = '<layer width="4" height="3" {}><data encoding="csv">1,2,3,4,4,0,2,1,2,1,4,3</data></layer>'
CHUNK = (
    '<layer><data encoding="csv"><chunk x="-16" y="-16" width="16" '
    'height="16">{}</chunk></data></layer>'
)
PICTURES = {
    "drawn from the bottom right": ('renderorder="left-up"', GRID.format("")),
    "tinted twice": (
        "",
        '<group tintcolor="#ff8080">' + GRID.format('tintcolor="#c0ffff"') + "</group>",
    ),
    "offset and faint": ("", GRID.format('offsetx="0" opacity="0.5"')),
    "repeated": ("", '<imagelayer repeatx="1" repeaty="1"><image source="a.png"/></imagelayer>'),
    "infinite": ('infinite="1"', CHUNK.format(",".join(["1", "2", "4", "3"] * 64))),
}


def difference(board, folder):
    """Between the game's land and Tiled's, at a quarter of the size to forgive their filters."""
    hidden = [word for layer in ("path", "course") for word in ("--hide-layer", layer)]
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    command = ["tmxrasterizer", *hidden, board, folder / "tiled.png"]
    subprocess.run(command, check=True, capture_output=True, env=environment)
    cache = RenderCache()
    loaded = load_board(board, cache.images.album)
    layout = BoardLayout(loaded)
    picture = LandPicture(layout, frozenset({loaded.land.layers.index(Road())}))
    area = pygame.Rect(layout.place((0, 0)), [side * layout.zoom for side in loaded.land.size])
    ours = picture.render(cache, (1536, 1080), 1).subsurface(area.clip(AREA))
    theirs = pygame.Surface(loaded.land.size, 0, 32)
    theirs.fill(loaded.land.colour)
    tiled = pygame.image.load(folder / "tiled.png")
    theirs.blit(tiled, (0, theirs.height - tiled.height))
    size = [min(ours.size[n], theirs.size[n]) // 4 for n in (0, 1)]
    small = [
        pygame.image.tobytes(pygame.transform.smoothscale(p, size), "RGB") for p in (ours, theirs)
    ]
    return sum(abs(a - b) for a, b in zip(*small, strict=True)) / len(small[0])


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
@pytest.mark.parametrize("form", PICTURES)
def test_each_way_of_drawing_a_layer_looks_as_in_tiled(window, tmp_path, form):
    sheet = pygame.Surface((48, 48))
    for index, colour in enumerate(("red", "yellow", "blue", "white")):
        sheet.fill(colour, (24 * (index % 2), 24 * (index // 2), 24, 24))
    pygame.image.save(sheet, tmp_path / "a.png")
    attributes, layers = PICTURES[form]
    ends = (
        '<object type="path" x="25" y="40"><polyline points="0,0 9,0"/></object><object '
        'type="start" x="25" y="40"/><object type="ruby" x="34" y="40"/>'
    )
    text = tmx(layers=TALL + layers, ends=ends).replace(
        'infinite="0"', f'backgroundcolor="#008000" {attributes}'
    )
    board = write(tmp_path / "a.tmx", text.replace('width="2" height="2"', 'width="4" height="3"'))
    assert difference(board, tmp_path) < 6


def test_the_picker_shows_all_six_boards_shortest_first_and_how_long_each_takes(window):
    player = window(speed="instant")
    library.begin_new(kind_named("board"))
    player.app.navigate.to_setup("kingkobold")
    player.clicks(("file", "board"))
    titles = "Little Meadow.*Pirate Cove.*Indaria.*Frostpeak.*Glimmer Caves.*The Wild Way"
    player.until(lambda: not player.app.scene.busy, play=False)
    assert re.search(titles, player.words(), re.DOTALL)
    minutes = [int(count) for count in re.findall(r"About (\d+) minutes", player.words())]
    assert minutes == sorted(minutes)
    assert (len(minutes), minutes[0], minutes[-1]) == (6, 3, pytest.approx(20, abs=1))
    player.clicks("make your own")
    assert re.search(r"My board\s+About \d minutes.*Little Meadow", settle(player), re.DOTALL)


def test_a_clock_is_filled_further_for_more_minutes_until_it_is_full():
    def filled(minutes):
        picture = ClockFace(minutes).render(None, (140, 160), 1)
        return pygame.mask.from_threshold(picture, "#ff5a3c", (9, 9, 9)).count()

    assert 0 == filled(0) < filled(3) < filled(4) < filled(20) < filled(30) == filled(900)


def test_the_preview_smooths_what_tileds_brush_painted(window):
    player = window(speed="instant")
    player.clicks("make your own", "new", "details")
    settle(player)
    assert not player.offers("smooth")
    path = player.scene.item.path
    save_again(player, path, path.read_text("utf-8"), BRUSHED.read_text("utf-8"))
    rough = player.scene.file.content.board
    player.clicks("smooth")
    player.wait(0.6)
    settle(player)
    smooth = player.scene.file.content.board
    assert (smooth.squares, smooth.land == rough.land) == (rough.squares, False)
    assert not player.offers("smooth")
    assert [item.path for item in library.items(kind_named("board"))[6:]] == [path]


@pytest.mark.parametrize("kind", ["kingkobold", "bomba"])
def test_the_preview_warns_of_words_that_are_too_long_for_their_card(window, kind):
    player = window(speed="instant")
    player.clicks("make your own", ("tab", kind), "new", "details")
    player.wait(0.2)
    assert not player.scene.remarks
    title = '"Hop!"' if kind == "kingkobold" else '"Stink Bomb"'
    for length, warnings in ((2, 0), (20, 1)):
        longer = f'"{"Dad forgot the car " * length}"'
        save_again(player, player.scene.item.path, title, longer)
        assert player.words().count("is too long for its card") == warnings
        title = longer
