"""With no words, the table must show who acts and what will happen."""

import math
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pygame
import pytest

from kingkobold import events
from kingkobold.state import Phase
from tabletop.base.paths import shipped
from tabletop.games.kingkobold.files import SHORTEST_FIRST
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.ui.camera import Camera
from tabletop.games.kingkobold.ui.cards import CardFace
from tabletop.games.kingkobold.ui.drawn_cards import PAIR, clear_of
from tabletop.games.kingkobold.ui.panel import Plate
from tabletop.games.kingkobold.ui.pictograms import BACK, FORWARD
from tabletop.games.kingkobold.ui.table import RaceTable
from tabletop.session.match_view import events_of
from tabletop.session.session import new_session, resume_session
from tabletop.session.tutorial_run import TutorialRun
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Fitted, Tinted

RUNS_LEFT = 28  # On Indaria.


@pytest.fixture
def table(window):
    def at(positions, phase=Phase.MOVE, rollers=(0,), top=(), house=(), seed=1, **fields):
        player = window(size=fields.pop("size", (640, 360)))
        kit = GAME.with_house_rules(GAME.load_kit(), dict.fromkeys(house, True))
        state = kit.rules(len(positions)).start(Random(0))
        for card in top:
            state.deck.append(state.deck.pop(state.deck.index(card)))
        state = replace(state, positions=positions, phase=phase, rollers=list(rollers), **fields)
        seats = GAME.seats(["human"] * len(positions))
        player.app.navigate.to_session(new_session(GAME, kit, seats, seed, opening=state))
        player.wait(1)
        return player

    return at


def drawn(player):
    with patch.object(Canvas, "image", autospec=True) as image:
        player.app.lay_out()
    return [(call.args[1], call.args[2], call.kwargs) for call in image.call_args_list]


def until_beat(player, kind, share=0.0):
    playback = player.scene.playback
    player.until(
        lambda: (beat := playback.beat) and isinstance(beat.event, kind) and beat.share >= share,
        play=False,
    )


def big_arrow(player):
    """Its picture, and how far to the right it points, from -1 to 1."""
    button = player.scene.panel.shape.button
    art, _, how = next(
        each for each in drawn(player) if each[0] in (FORWARD, BACK) and button.holds(each[1])
    )
    return art, math.cos(math.radians(how["angle"])) * (-1 if how["flip"] != (art == BACK) else 1)


@pytest.mark.parametrize(
    ("phase", "rollers", "rolls"), [(Phase.FIGHT, (0, 1), [3]), (Phase.FALL_BACK, (1,), [])]
)
def test_all_points_at_the_defender_who_must_roll_in_the_others_turn(table, phase, rollers, rolls):
    player = table([9, 9, 2], phase, rollers, rolls=rolls)
    race, pictures = player.scene, drawn(player)
    shape = race.panel.shape
    lit = [art.seat.figure for art, *_ in pictures if isinstance(art, Plate) and art.active]
    faces = {
        art
        for art, at, _ in pictures
        if "portrait" in str(art) and (shape.header.holds(at) or shape.button.holds(at))
    }
    assert (lit, faces) == (["blue"], {"kobold/portrait-blue"})
    markers = [at for art, at, _ in pictures if art == "kobold/ui-turn-marker"]
    assert markers[0][0] > race.camera.layout.squares[9][0]  # The second seat stands on the right.


def test_falling_back_has_a_red_die_and_arrows_that_lead_backward(table):
    assert not {BACK} & set(table([9, 2]).pictures())
    player = table([RUNS_LEFT] * 2, Phase.FALL_BACK, (1,))
    assert any(isinstance(art, Tinted) and "die" in art.art for art in player.pictures())
    assert player.pictures().count(BACK) > 2
    assert big_arrow(player) == (BACK, pytest.approx(1, abs=0.3))


@pytest.mark.parametrize(("square", "rightward"), [(3, 1), (RUNS_LEFT, -1)])
def test_forward_points_the_way_that_the_kobold_will_go(table, square, rightward):
    player = table([square, 0], Phase.DRAW, (), top=["tailwind"])
    player.clicks("deck")
    player.until(lambda: player.offers("card"), play=False)
    assert big_arrow(player) == (FORWARD, pytest.approx(rightward, abs=0.3))
    (card,) = (art for art in player.pictures() if isinstance(art, CardFace))
    assert math.cos(math.radians(card.heading)) == pytest.approx(rightward, abs=0.3)
    player.clicks("card")
    until_beat(player, events.Moved)
    assert big_arrow(player) == (FORWARD, pytest.approx(rightward, abs=0.3))
    player.until(lambda: player.scene.awaited is not None, play=False)
    (kept,) = (art for art in player.pictures() if isinstance(art, CardFace))
    assert kept.heading == card.heading


def test_overshooting_shows_too_far_and_no_big_ruby(table):
    player = table([72, 0], Phase.DRAW, (), top=["tailwind"], house=["exact_finish"])
    player.clicks("deck")
    player.until(lambda: player.offers("card"), play=False)
    player.clicks("card")
    until_beat(player, events.Overshot, 0.5)
    assert {"kobold/picto-too-far", Fitted("kobold/picto-too-far")} <= set(player.pictures())
    assert Fitted("kobold/ruby") not in player.pictures()


@pytest.mark.parametrize("key", ["pick", "square for"])
def test_each_of_two_dice_has_a_hand_and_is_chosen_by_it_or_by_its_square(table, key):
    player = table([0, 0], Phase.PICK, rolls=[2, 5], house=["two_dice"])
    assert player.pictures().count("menu/hand") == 2
    player.clicks((key, 2))
    assert player.session.match.state.positions == [2, 0]


def test_the_one_of_two_cards_that_is_pressed_is_followed_and_saved(table):
    top = ["tailwind", "sticky-mud"]
    player = table([3, 0], Phase.DRAW, (), top=top, house=["two_cards"])
    player.clicks("deck")
    player.until(lambda: player.offers(("keep", "tailwind")), play=False)
    assert player.pictures().count("menu/hand") == 2
    assert player.app.pointer.primary.key == ("keep", "tailwind")
    player.clicks(("keep", "sticky-mud"))
    player.until(lambda: player.scene.awaited == 1, play=False)
    assert resume_session(player.session.writer.path).match.state.positions == [2, 0]


@pytest.mark.parametrize("size", [(800, 600), (800, 640)])
def test_the_board_fills_a_window_of_four_to_three(table, size):
    player = table([3, 0], size=size)
    race, window = player.scene, player.app.lay_out().bleed
    land, area = race.camera.layout.land, race.camera.area
    assert (land.w, land.h) == pytest.approx(area.size, abs=2)
    assert area.w * area.h > 0.87 * window.w * window.h
    assert all(map(area.holds, race.camera.layout.squares))
    player.resize((800, 450))
    assert not race.panel.shape.is_tall
    player.clicks("die")
    assert player.moves_made == 1


def test_the_head_start_goes_to_the_chosen_kobold_and_else_to_a_person(window):
    for choice, positions in (([], [0, 12, 0]), ([("head start", "green")], [0, 0, 12])):
        player = window(speed="instant", settings={"house_rules": {}, "seats": {}})
        player.clicks("kingkobold", ("join", "green"), ("blue", "person"), ("red", "computer"))
        player.clicks("house", "head_start", *choice, "done", "start")
        player.until(lambda: isinstance(player.scene, RaceTable), play=False)  # noqa: B023
        assert player.session.match.opening.positions == positions


def test_the_tutorial_is_one_race_whose_lessons_show_what_they_say():
    run, lessons, view = TutorialRun(GAME, GAME.name), [], None
    while not lessons or run.next_lesson():
        match = run.match
        assert view in (None, match.view_after(0, None))
        while run.cue:
            if match.awaited is not None:
                match.submit(run.cue.move)
            match.advance(0)
        view = match.view_after(match.length, None)
        told = events_of(match, match.length)
        kinds = {type(event) for event in told} & {events.Drew, events.FightWon, events.Crowned}
        rode = any(getattr(event, "cause", "") == "shortcut" for event in told)
        lessons.append((view.positions, kinds, rode))
    assert lessons == [
        ((4, 0), set(), False),
        ((6, 3), {events.FightWon}, False),
        ((12, 8), {events.Drew}, False),
        ((20, 11), set(), True),
        ((25, 16), {events.Crowned}, False),
    ]


@pytest.mark.parametrize(("rolls", "crossed", "square"), [([1, 5], 1, 73), ([2, 6], 2, 72)])
def test_a_die_that_would_go_too_far_is_crossed_and_space_takes_the_other(
    table, rolls, crossed, square
):
    player = table([72, 0], Phase.PICK, rolls=rolls, house=["two_dice", "exact_finish"])
    pictures = player.pictures()
    assert (pictures.count("kobold/picto-too-far"), pictures.count("menu/hand")) == (crossed, 1)
    assert not player.offers(("square for", rolls[1]))
    player.press(pygame.K_SPACE)
    assert (player.moves_made, player.session.match.state.positions[0]) == (1, square)


def test_no_face_of_a_die_shows_before_it_is_rolled(table):
    dice = [art for art in table([3, 0]).pictures() if str(art).startswith("kobold/die")]
    assert dice == ["kobold/die-unrolled"]


@pytest.mark.parametrize("name", SHORTEST_FIRST)
def test_two_cards_never_cover_the_kobold_that_drew_them(name):
    board = GAME.load_kit(shipped(f"maps/{name}.tmx")).board
    camera = Camera(board)
    for star in board.for_engine().stars:
        camera.follow(camera.layout.squares[star], math.inf, eventful=True)
        at = camera.on_stage(camera.layout.squares[star])
        cards = Box.around(clear_of(camera.area, (at,), PAIR), *PAIR)
        assert not cards.grown(25).holds(at)


def test_the_die_stays_on_show_while_its_squares_are_counted(table):
    player = table([3, 0])
    player.app.settings.counting = True
    player.clicks("die")
    player.until(lambda: player.offers("next square"), play=False)
    rolled = player.scene.match.step(0).events[0]
    assert {f"kobold/die-{rolled.pips}", FORWARD} <= set(player.pictures())


def test_a_fight_is_shorter_for_a_player_who_only_looks_on(window):
    race = window("kingkobold", "human,normal,normal").scene
    own, others = (race.timing(events.FightWon(1, n), race.playback.view) for n in (0, 2))
    assert others.seconds < 0.7 * own.seconds
