"""No frame of a live window paints a land or reads a board, and none shows half a picture."""

import gc
import sys
import threading
from functools import partial

import pygame
import pytest

from kingkobold.state import Phase
from tabletop.base.paths import shipped
from tabletop.games.kingkobold import game
from tabletop.games.kingkobold.files import BOARDS
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.games.kingkobold.ui.thumbnail import board_picture
from tabletop.screens import late_imports
from tabletop.session import tutorial_run
from tabletop.storage import catalogues, library
from tabletop.ui.paint import bands, deadline
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.paintings import Paintings
from tabletop.ui.widgets.slow_picture import SlowPicture
from tabletop.ui.window.net_link import Banner, NetLink
from tabletop.ui.window.scene import Scene

PAINT = LandPicture.render  # The windows of tests share what it has painted.
CALM = {"reduced_motion": True}
WILD_WAY = shipped("maps/wild-way.tmx")


class Work:
    """Notes the slow jobs, and which of them a frame did. Painting can be made to stop."""

    def __init__(self):
        self.done, self.in_a_frame = [], []
        self.may_paint = threading.Event()
        self.may_paint.set()

    def watching(self, name, job):
        def watched(*arguments):
            self.done.append(name)
            if threading.current_thread() is threading.main_thread():
                self.in_a_frame.append(name)
            elif name == "paint":
                assert self.may_paint.wait(30), "a frame waited for the land"
            return job(*arguments)

        return watched


@pytest.fixture
def work(window, monkeypatch):
    work = Work()
    for name, owner, job in (
        ("paint", LandPicture, "render"),
        ("read", game, "load_board"),
        ("read", type(BOARDS), "read"),
        ("language", catalogues, "read_po"),
    ):
        monkeypatch.setattr(owner, job, work.watching(name, getattr(owner, job)))
    yield work
    work.may_paint.set()


@pytest.fixture
def live(window, work):
    def open_one(*arguments, racing=False, **options):
        player = window(*arguments, **{"settings": CALM, **options})
        if racing:  # Past the roll-off, whose arena is painted after the land.
            player.until(lambda: player.scene.playback.view.phase is Phase.MOVE)
            player.until(lambda: not player.scene.busy, play=False)
        player.app.live = True
        work.done.clear()
        work.in_a_frame.clear()
        return player

    return open_one


class News(NetLink):
    match, has_news = None, False

    def poll(self):
        pass

    def close(self):
        pass

    def banner(self):
        return Banner("Waiting")


def look(player):
    return pygame.image.tobytes(
        pygame.transform.smoothscale(player.app.display.surface, (64, 36)), "RGB"
    )


def apart(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


def tick_until_shown(player):
    """A frame that is held leaves the clock as it is."""
    for _ in range(3):
        player.wait(0.1)


@pytest.mark.long
def test_no_frame_paints_a_land_or_reads_a_board_or_a_language(live, work):
    player = live()
    app, navigate = player.app, player.app.navigate
    tutorial_run.read_ahead("bomba", "captain")  # Only the latest is kept.

    def press(key):
        return partial(player.clicks, key)

    def finish():
        app.speed = "instant"
        player.play_to_the_end()
        app.speed = "normal"

    def open_the_save():
        player.clicks(next(s.key for s in app.pointer.hotspots if s.key[0] == "save"))

    steps = (
        (press("kingkobold"), None),
        (press(("file", "board")), "paint"),
        (press("back"), None),
        (partial(navigate.to_tutorial, "kingkobold", "kingkobold"), "read"),
        (press("skip"), None),
        (press("start"), "read"),
        (press("die"), None),
        (partial(player.resize, (800, 450)), "paint"),
        (partial(player.resize, (640, 480)), "paint"),
        (partial(app.set_link, News()), "paint"),
        (partial(app.set_link, None), None),
        (partial(app.change, language="pl"), "language"),
        (partial(app.change, large_text=True), None),
        (navigate.to_title, None),
        (press("saved games"), "paint"),
        (open_the_save, "paint"),
        (navigate.to_title, None),
        (press("continue"), "paint"),
        (finish, None),
        (press("watch it again"), "paint"),
        (press("result"), None),
        (press("rematch"), "paint"),
        (press("pause"), None),
        (partial(navigate.to_workshop, BOARDS), "paint"),
        (press(("item", library.items(BOARDS)[0].name)), "paint"),
    )
    for number, (step, expected) in enumerate(steps):
        work.done.clear()
        step()
        for _ in range(3):  # Each may wait for the I/O thread, and then asks for more.
            player.catch_up()
        assert not work.in_a_frame, number
        assert expected in (None, *work.done), number
        app.cache.paintings.sweep(0)
        gc.collect()  # So that no land is left over for the next step.


def test_the_last_screen_stays_until_the_land_is_painted_and_input_waits(live, work):
    player = live()
    player.clicks("kingkobold")
    player.catch_up()
    work.may_paint.clear()
    player.clicks("start")
    assert isinstance(player.scene, RaceScene)
    before = player.pixels()
    player.app.frame(0.01)
    now = player.app.now
    player.app.frame(0.01, [pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)])
    assert (player.pixels(), player.app.now, player.app.scene) == (before, now, player.scene)
    assert not player.app.resting
    for _ in range(6):
        player.tick(())
    assert 0 < apart(player.pixels()[::50], before[::50]) < 3  # The three dots.
    work.may_paint.set()
    player.catch_up()
    assert player.offers("resume")


def test_the_window_can_be_closed_while_a_land_is_painted(live, work):
    player = live()
    player.clicks("kingkobold")
    player.catch_up()
    work.may_paint.clear()
    player.clicks("start")
    player.tick(())
    player.tick([pygame.Event(pygame.QUIT)])
    assert not player.app.running


@pytest.mark.parametrize("size", [(800, 450), (640, 480)])
def test_after_a_resize_the_last_land_stands_in_and_play_goes_on(live, work, size):
    player = live("kingkobold", "human,human", racing=True)
    work.may_paint.clear()
    player.resize(size)
    tick_until_shown(player)
    meanwhile = look(player)
    work.may_paint.set()
    player.catch_up()
    assert work.done == ["paint"]
    assert 0 < apart(meanwhile, look(player)) < 3


def test_zooming_shows_the_same_place_before_and_after_it_is_painted(live, work):
    player = live("kingkobold", "human,human", board=WILD_WAY, racing=True)
    for key, size in ((pygame.K_MINUS, None), (None, (800, 450)), (pygame.K_PLUS, None)):
        work.may_paint.clear()
        player.resize(size) if size else player.press(key)
        player.until(lambda: not player.scene.camera.moving, play=False)
        tick_until_shown(player)
        meanwhile = look(player)
        work.may_paint.set()
        player.catch_up()
        assert 0 < apart(meanwhile, look(player)) < 4
    work.done.clear()
    for key in (pygame.K_MINUS, pygame.K_PLUS):
        player.press(key)
        player.catch_up()
    assert not work.done


def test_a_rematch_uses_the_land_of_the_race_before(live, work):
    player = live("kingkobold", "normal,normal", speed="instant")
    player.play_to_the_end()
    player.app.speed = "normal"
    player.clicks("rematch")
    player.catch_up()
    assert isinstance(player.scene, RaceScene)
    assert "paint" not in work.done


@pytest.mark.parametrize("name", ["kingkobold", "bomba"])
def test_a_frame_made_a_piece_at_a_time_is_the_same_picture(live, monkeypatch, name):
    player = live(name, "human,human")
    player.until(lambda: not player.scene.busy, play=False)
    whole, frames = player.pixels(), 0
    monkeypatch.setattr("tabletop.ui.window.presenter.MAKING_SECONDS", -1)
    monkeypatch.setattr("tabletop.ui.window.presenter.LONGEST_HOLD", 1e9)
    player.app.change(large_text=False)
    while player.app.behind:
        player.app.frame(0)
        frames += 1
        assert player.pixels() == whole
    assert frames > 5


def test_a_frame_that_the_cache_cannot_hold_is_shown_in_the_end(live, monkeypatch):
    player = live()
    monkeypatch.setattr("tabletop.ui.window.presenter.MAKING_SECONDS", -1)
    player.app.change(large_text=True)
    while player.app.behind:
        player.app.cache.clear()
        player.tick(())
    assert player.offers("kingkobold")


class Gallery(Scene):
    def __init__(self, app, art):
        super().__init__(app)
        self.art = art

    def draw(self, stage):
        stage.wash("#ffffff")
        SlowPicture(self.art).draw(stage, Box.around(STAGE.centre, 768, 540))


def test_a_small_picture_comes_whole_and_nothing_waits_for_it(live, work):
    player = live()
    art = board_picture(game.GAME.load_kit().board)
    work.may_paint.clear()
    player.app.go(Gallery(player.app, art))
    tick_until_shown(player)
    assert set(player.pixels()) == {255}
    work.may_paint.set()
    player.catch_up()
    painted = look(player)
    assert apart(painted, b"\xff" * len(painted)) > 10
    work.may_paint.clear()
    player.resize((800, 450))
    tick_until_shown(player)
    assert apart(look(player), painted) < 2


def test_a_painting_that_nobody_asks_for_is_stopped():
    paintings, begun, ended = Paintings(), threading.Event(), []

    def endless():
        begun.set()
        try:
            while True:
                deadline.check()
        finally:
            ended.append(True)

    with deadline.ending_by(0):
        assert paintings.get("key", None, endless) is None
    begun.wait()
    paintings.sweep(0)
    assert paintings.busy
    paintings.sweep(0)
    assert not paintings.busy
    paintings.close()
    assert ended


def test_only_the_latest_paintings_are_kept_off_the_screen():
    paintings, made = Paintings(), []

    def ask(key):
        paintings.get(key, None, lambda: made.append(key) or pygame.Surface((10, 10)))
        paintings.sweep(2 * 400)

    for key in "abcdcba":
        ask(key)
    assert "".join(made) == "abcda"


def test_a_land_painted_in_bands_is_the_same_picture(window, monkeypatch):
    cache, land = window().app.cache, board_picture(game.GAME.load_kit().board)

    def painted():
        return pygame.image.tobytes(PAINT(land, cache, (768, 540), 1), "RGB")

    whole = painted()
    monkeypatch.setattr(bands, "MOST_CLEARED", 0)
    monkeypatch.setattr(bands, "BAND_PIXELS", 20_000)
    assert max(abs(a - b) for a, b in zip(whole, painted(), strict=True)) <= 3


def test_the_games_are_imported_between_frames(live, monkeypatch):
    player, threads = live(), []
    monkeypatch.delitem(sys.modules, "tabletop.games.bomba.ui.game_ui", raising=False)
    monkeypatch.setattr(
        late_imports, "import_for_good", lambda _: threads.append(threading.get_ident())
    )
    player.clicks("kingkobold")
    player.catch_up()
    assert player.offers("start")
    assert threads
    assert threading.get_ident() not in threads
