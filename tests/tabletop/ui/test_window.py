import gc
import shutil
import subprocess
import weakref
from unittest.mock import patch

import pygame
import pytest

from tabletop.base.paths import shipped
from tabletop.games.kingkobold.board.model import Road
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.scenery.gags_boards import BOARDS
from tabletop.play.game import game_named
from tabletop.ui.paint import typesetting
from tabletop.ui.paint.display import Display, first_size
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.paint.shapes import Cropped
from tabletop.ui.system import sound
from tests.support.paths import ROOT

GAMES = [("kingkobold", "human,normal,normal"), ("bomba", "normal,human")]
SOURCE = ROOT / "tabletop"


@pytest.mark.parametrize("remembered", [None, (3000, 2000)])
def test_the_first_window_fits_a_small_laptop(remembered):
    with patch("pygame.display.get_desktop_sizes", return_value=[(1366, 768)]):
        assert first_size(remembered) == (1152, 648)


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (1720, 720), (700, 1000)])
def test_clicks_land_on_what_is_drawn_at_any_shape(window, size):
    player = window("kingkobold", "human,human")
    player.resize(size)
    stage = player.app.lay_out()
    button = next(spot.box for spot in stage.hotspots if spot.key == "die")
    beside_the_die = [round(n) for n in stage.to_pixel(button.at(30, button.h * 0.65))]
    gold = pytest.approx((255, 201, 51), abs=15)
    assert player.app.display.surface.get_at(beside_the_die)[:3] == gold
    player.clicks("die")
    assert player.moves_made == 1


@pytest.mark.parametrize(("game", "seats"), GAMES)
def test_painting_only_the_changes_gives_the_same_picture_as_painting_all(window, game, seats):
    player = window(game, seats, size=(700, 420))

    def compare(events):
        player.app.frame(0.1, events)
        patched = player.pixels()
        player.app.display.surface.fill("magenta")
        player.app.display.forget()
        player.app.display.show(player.app.lay_out().strokes)
        assert patched == player.pixels()

    player.tick = compare
    player.until(lambda: player.app.now > 25)


@pytest.mark.parametrize(("game", "seats"), GAMES)
def test_a_waiting_game_comes_to_rest_within_ten_seconds(window, game, seats):
    player = window(game, seats)
    player.until(lambda: not player.scene.busy, play=False)
    player.wait(9.5)
    assert player.app.resting
    player.tick([pygame.Event(pygame.MOUSEMOTION, pos=(5, 5))])
    assert not player.app.resting


@pytest.mark.parametrize(("game", "seats"), GAMES)
@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stills_the_decoration(window, game, seats, reduced):
    player = window(game, seats)
    player.app.settings.reduced_motion = reduced
    player.until(lambda: not player.scene.busy, play=False)
    player.wait(0.2)
    before = player.pixels()
    player.wait(0.5)
    assert (player.pixels() == before) == reduced


@pytest.mark.parametrize(("game", "seats"), [*GAMES, (None, "")])
def test_a_frame_is_freed_without_waiting_for_the_garbage_collector(window, game, seats):
    app = window(game, seats).app
    gc.disable()
    try:
        frame = weakref.ref(app.lay_out())
        app.lay_out()
        assert frame() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("name", ["menu/cover-kobold", "kobold-cards/tailwind"])
def test_a_rounded_picture_has_clear_corners_whether_or_not_its_file_is_opaque(window, name):
    ground = pygame.Surface((100, 60))
    ground.fill("magenta")
    ground.blit(RenderCache().picture(Cropped(name, 20), 100, 60, 1))
    assert ground.get_at((0, 0)) == pygame.Color("magenta") != ground.get_at((50, 30))


def test_nothing_is_drawn_while_minimised(window):
    player = window("kingkobold", "normal,normal")
    with patch.object(Display, "show") as show:
        player.tick([pygame.Event(pygame.WINDOWMINIMIZED)])
        player.wait(1)
        assert player.app.resting
        assert not show.called
        player.tick([pygame.Event(pygame.WINDOWRESTORED)])
        assert show.called


def test_without_an_audio_device_the_game_is_silent(window, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = window("kingkobold", "human,human")
    player.app.sound.open()
    player.clicks("die")
    assert not pygame.mixer.get_init()
    assert player.moves_made == 1


def test_an_audio_device_that_goes_away_stops_nothing(window):
    player = window("kingkobold", "human,human")
    player.app.sound.open()
    with patch("pygame.mixer.music.load", side_effect=pygame.error("unplugged")) as load:
        player.clicks("pause", "main menu")
    assert load.called
    assert player.offers("bomba")


def test_every_sound_that_is_asked_for_exists_and_every_one_that_exists_is_used(window):
    heard = set()
    with patch.object(sound.Sound, "play", lambda self, name: heard.add(name)):
        for game, seats in GAMES:
            window(game, seats, speed="fast").play_to_the_end()
    files = {file.stem for file in sound.FOLDER.iterdir()}
    assert len(heard) > 30
    assert heard <= files
    source = "".join(file.read_text("utf-8") for file in SOURCE.rglob("*.py"))
    poked = {name for gags in BOARDS.values() for gag in gags for _, name in gag.sounds}
    assert {name for name in files - heard - poked if f'"{name}"' not in source} <= {"hop-6"}


@pytest.mark.parametrize("text", ["W" * 300, "word " * 200, "/a/long/path" * 30, "", "\0\n\u200b"])
@pytest.mark.parametrize("height", [None, 80])
def test_text_never_leaves_its_box(window, text, height):
    style = typesetting.Style("bold", 30, "white")
    picture = typesetting.typeset(text, style, 1, 200, height, "centre")
    assert picture.width - 2 * style.margin <= 200
    assert picture.height - 2 * style.margin <= (height or 36) + 2


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
def test_the_game_draws_the_same_land_as_tiled(window, tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    arguments = "--hide-layer", "path", shipped("maps/indaria.tmx"), tmp_path / "tiled.png"
    subprocess.run(["tmxrasterizer", *arguments], check=True, capture_output=True)
    theirs = pygame.image.load(tmp_path / "tiled.png")
    board = game_named("kingkobold").load_kit().board
    without_road = LandPicture(BoardLayout(board), frozenset({board.land.layers.index(Road())}))
    ours = without_road.render(RenderCache(), theirs.size, 1)
    # At a quarter of the size, which forgives different filters but no missing or shifted object.
    small = [
        pygame.transform.smoothscale_by(picture.convert(ours), 0.25) for picture in (ours, theirs)
    ]
    gaps = [
        abs(a - b) for a, b in zip(*(pygame.image.tobytes(s, "RGB") for s in small), strict=True)
    ]
    assert sum(gaps) / len(gaps) < 1.5
    assert max(gaps) < 70
