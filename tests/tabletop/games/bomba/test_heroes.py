"""The heroes' faces and bubbles, at the table and at the result."""

import pygame
import pytest

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba import hero_lines
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.missions.model import shown
from tabletop.games.bomba.missions.shipped import campaign_files
from tabletop.games.bomba.reactions import Reaction, Reactions
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.bubbles import AT_RESULT, FAR, NEAR, draw_bubble
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.games.bomba.ui.result import DuelResult
from tabletop.ui.paint.box import Box
from tests.support.heroes_tour import conquest, take
from tests.support.tables import hosted_duel, together
from tests.support.text_faults import faults_in, watching_text

MOMENTS = [each for each in vars(hero_lines).values() if isinstance(each, hero_lines.Moment)]
REACTIONS = [Reaction(moment, line) for moment in MOMENTS for line in moment.lines]
WORDS = {words for each in REACTIONS for words in (each.line.words, each.line.answer) if words}
GLEE = "bomba/portrait_sultan_gleeful"


def bubbles(player):
    return WORDS & set(player.words().splitlines())


def after_a_fall(window, **options):
    player = window("bomba", "human,normal", state=conquest(), **options)
    take(player)
    player.until(lambda: bubbles(player), play=False)
    return player


def test_both_pull_a_face_once_the_planet_is_seen_to_fall_and_then_it_passes(window):
    player = window("bomba", "human,normal", state=conquest())
    take(player)
    assert not bubbles(player)
    player.until(lambda: bubbles(player), play=False)
    faces = set(player.pictures())
    assert GLEE in faces
    assert faces & {"bomba/portrait_captain_shocked", "bomba/portrait_captain_cross"}
    player.wait(4)
    assert not bubbles(player)
    assert GLEE not in player.pictures()


def test_play_goes_on_under_a_bubble_which_covers_nothing_to_click(window):
    player = after_a_fall(window, speed="instant", settings={"reduced_motion": True})
    player.wait_to_move()
    assert bubbles(player)
    assert not player.scene.busy
    assert player.scene.poll_idle()  # Or a window at rest would leave it up.
    needed = [spot.box for spot in player.app.lay_out().hotspots if spot.action]
    for near in (True, False):
        slots = [layout.species_slot(near, 0), layout.planet_slot(near, 0)]
        needed += [Box.around(at, size, size) for at, size in slots]
    needed += [layout.HAND, layout.FAR_HAND_ROOM]
    assert pygame.FRect(NEAR).collidelist(needed) == pygame.FRect(FAR).collidelist(needed) == -1


def test_a_replay_shows_the_same_line_and_a_jump_clears_it(window):
    player = after_a_fall(window)
    said = bubbles(player)
    player.clicks("pause", "resign", ("resign", SULTAN))
    player.until(lambda: player.offers("watch it again"), play=False)
    player.clicks("watch it again")
    player.until(lambda: bubbles(player), play=False)
    assert bubbles(player) == said
    player.scene.seek(0, SULTAN)
    assert not bubbles(player)


@pytest.mark.long
def test_a_guest_gets_the_same_lines_as_the_host(window):
    players = host, guest = hosted_duel(window)

    def cues(player, moves):
        return list(map(Reactions(player.scene.match).cue, range(moves)))

    together(lambda: any(cues(guest, guest.moves_made)), playing=players)
    assert guest.scene.match.to_act is not None  # So it has only what the host has sent it.
    moves = min(host.moves_made, guest.moves_made)
    assert cues(guest, moves) == cues(host, moves)
    together(lambda: all(isinstance(each.scene, DuelResult) for each in players), playing=players)
    assert bubbles(guest) == bubbles(host) != set()


def test_they_are_silenced_from_the_pause_menu(window):
    player = after_a_fall(window)
    player.clicks("pause", "settings", ("reactions", False), "done")
    player.press(pygame.K_ESCAPE)
    assert player.app.scene is player.scene
    assert not player.app.settings.reactions
    assert not bubbles(player)
    assert GLEE not in player.pictures()


@pytest.mark.parametrize("on", [True, False])
def test_both_have_a_parting_word_unless_silenced(window, on):
    options = {"speed": "instant", "settings": {"reactions": on}}
    player = window("bomba", "human,normal", state=conquest(taken=4), **options)
    take(player)
    player.until(lambda: isinstance(player.scene, DuelResult), play=False)
    assert len(bubbles(player)) == 2 * on
    assert (GLEE in player.pictures()) == on
    assert "bomba/portrait_captain_beaten" in player.pictures()


@pytest.mark.parametrize(("taken", "lines"), [(0, 1), (4, 2)])
def test_each_line_is_read_aloud_once_with_its_speaker(window, ear, taken, lines):
    options = {"speed": "instant", "settings": {"read_aloud": True}}
    player = window("bomba", "human,normal", state=conquest(taken=taken), **options)
    take(player)
    player.wait(1.5)
    assert len(bubbles(player)) >= lines
    for words in bubbles(player):
        (said,) = [each for each in ear.heard if words in each]
        assert said in (f"Sultan says: {words}", f"Captain says: {words}")


@pytest.mark.parametrize("large", [False, True], ids=["usual", "large"])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_line_fits_its_bubbles_and_has_its_faces(window, language, large):
    player = window(size=(960, 540), settings={"language": language, "large_text": large})
    stage, faults, kit = player.app.lay_out(), set(), GAME.load_kit()
    for reaction in REACTIONS:
        at_the_end = reaction.line.upset == "beaten" or reaction.moment is hero_lines.DRAW
        for seat in (SULTAN, CAPTAIN):
            stage.image(portrait(kit, seat, reaction.face(seat)), (0, 0), 130)
        for seat in reaction.speakers:
            for box in [AT_RESULT[seat]] if at_the_end else [NEAR, FAR]:
                stage.strokes.clear()
                with watching_text() as texts:
                    draw_bubble(stage, seat, box, reaction.words(seat), 1)
                faults |= set(faults_in(texts, 0.84))
    assert not faults
    assert not player.app.cache.images.missing


@pytest.mark.parametrize("large", [False, True], ids=["usual", "large"])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_opponents_line_fits_its_bubble(window, language, large):
    player = window(size=(960, 540), settings={"language": language, "large_text": large})
    stage, faults = player.app.lay_out(), set()
    for file in (*campaign_files("captain"), *campaign_files("sultan")):
        for words in (*file.mission.opponent.boasts, *file.mission.opponent.complaints):
            stage.strokes.clear()
            with watching_text() as texts:
                draw_bubble(stage, SULTAN, FAR, shown(words), 1)
            faults |= set(faults_in(texts, 0.84))
    assert not faults
