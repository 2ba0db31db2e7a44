"""Every screen and card, in both languages and at both sizes of text."""

import shutil
from collections import Counter
from functools import partial

import pytest

from tabletop.base.paths import home
from tabletop.screens.common.keypad import LETTERS
from tabletop.ui.input.focus import neighbour, reachable
from tabletop.ui.input.gamepads import ARROWS
from tabletop.ui.paint.canvas import Collage
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.paint.shapes import Tinted
from tabletop.ui.paint.typesetting import Style
from tests.support.samples import write
from tests.support.text_faults import faults_in, watching_text
from tests.support.tour import TOURS, menus, network
from tools.catalogues import template

pytestmark = pytest.mark.usefixtures("brief")


@pytest.fixture
def forget_collages(monkeypatch):
    """Gives a function after which cards and panels are made again, with their text watched."""
    made, picture = {}, RenderCache.picture

    def remade(cache, art, width, height, scale):
        if not isinstance(art, Collage | Tinted):
            return picture(cache, art, width, height, scale)
        key = art, width, height, cache
        if key not in made:
            made[key] = art.render(cache, (max(1, width), max(1, height)), scale)
        return made[key]

    monkeypatch.setattr(RenderCache, "picture", remade)
    return made.clear


@pytest.fixture(autouse=True)
def same_games(monkeypatch):
    """A game begun from a menu has a seed too, so that a tour meets the same cards each time."""
    monkeypatch.setattr("tabletop.session.session.fresh_seed", lambda: 1)


def least_scale(large):
    """How far text may shrink to fit."""
    return 0.92 if large else 0.84


def out_of_reach(hotspots):
    """The items to which no presses of the arrows lead from the first."""
    spots = reachable(hotspots)
    found = spots[:1]
    for spot in found:
        for way in ARROWS.values():
            if (to := neighbour(spots, spot, way)) and to not in found:
                found.append(to)
    return [spot.key for spot in spots if spot not in found]


@pytest.mark.parametrize(
    ("language", "large"),
    [
        pytest.param("pl", True, id="pl-large"),  # The tightest fit.
        pytest.param("pl", False, id="pl-usual", marks=pytest.mark.long),
        pytest.param("en", True, id="en-large", marks=pytest.mark.long),
        pytest.param("en", False, id="en-usual", marks=pytest.mark.long),
    ],
)
@pytest.mark.parametrize("tour", TOURS)
def test_all_text_fits_has_its_glyphs_and_stands_out(
    window, forget_collages, tour, language, large
):
    assert_sound_layout(window, forget_collages, tour, language, large)


@pytest.mark.parametrize("large", [False, True], ids=["usual", "large"])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_card_fits_beside_the_race(window, forget_collages, language, large):
    settings = {"language": language, "large_text": large}
    player = window("kingkobold", "human,human", size=(960, 540), settings=settings)
    faults = set()
    for face in player.scene.small_faces.values():
        stage = player.app.lay_out()
        forget_collages()
        with watching_text() as texts:
            stage.fill(face, player.scene.panel.shape.last_card)
        title, *rest = texts
        # A title is a heading at either size of text, so it may shrink as usual.
        faults |= {*faults_in([title], least_scale(False)), *faults_in(rest, least_scale(large))}
    assert not faults


def test_the_menus_have_room_for_a_third_game(window, forget_collages, with_sticks):
    assert_sound_layout(window, forget_collages, menus, "en", large=False)


def assert_sound_layout(window, forget_collages, tour, language, large):
    settings = {"language": language, "large_text": large, "reduced_motion": True}
    faults, measured = set(), 0
    for player in tour(partial(window, speed="instant", size=(960, 540), settings=settings)):
        player.app.pointer.hovered = None
        forget_collages()
        with watching_text() as texts:
            stage = player.app.lay_out()
        measured += len(texts)
        keys = Counter(spot.key for spot in stage.hotspots if spot.focusable)
        faults |= {("a key that is used twice", key) for key, count in keys.items() if count > 1}
        faults |= set(faults_in(texts, least_scale(large)))
        faults |= {("out of the arrows' reach", key) for key in out_of_reach(stage.hotspots)}
    assert not faults
    assert measured > 100


@pytest.mark.parametrize(
    ("words", "colour", "at", "fault"),
    [
        ("Far too many words " * 9, "#000000", (500, 500), "cut short"),
        ("No letter \u0378", "#000000", (500, 500), "a missing glyph"),
        ("Pale", "#aaaaaa", (500, 500), "too faint, or off its panel"),
        ("Outside", "#000000", (0, 500), "over the edge"),
        ("On top", "#000000", (900, 900), "overlapping"),
    ],
)
def test_the_measure_finds_each_kind_of_fault(window, words, colour, at, fault):
    stage = window().app.lay_out()
    stage.wash("#ffffff")
    with watching_text() as texts:
        stage.text("Beneath", Style("bold", 30, "#000000"), (900, 900))
        stage.text(words, Style("bold", 30, colour), at, 300)
    assert fault in [kind for kind, _ in faults_in(texts, 1)]


def test_large_text_is_half_as_large_again_until_it_is_a_heading():
    sizes = [Style("bold", size, "#000000").enlarged().size for size in (20, 32, 40, 64)]
    assert sizes == [30, 48, 48, 64]


@pytest.mark.parametrize("tour", [menus, network])
def test_no_button_is_lost_when_all_labels_translate_alike(window, tour):
    def keys(language):
        settings = {"language": language, "reduced_motion": True}
        seen = set()
        for player in tour(partial(window, speed="instant", settings=settings)):
            spots = player.app.lay_out().hotspots
            seen |= {spot.key for spot in spots if spot.action and "table" not in str(spot.key)}
        shutil.rmtree(home())
        return seen

    english = keys("en")
    alike = template()
    for entry in alike:
        entry.msgstr = "" if entry.msgid == LETTERS or entry.msgid_plural else "x"
    write(home() / "translations/xx.po", str(alike))
    assert keys("xx") - {("language", "xx")} == english
    assert len(english) > 30
