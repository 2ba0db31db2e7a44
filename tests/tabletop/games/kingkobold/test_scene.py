from dataclasses import replace

import pygame
import pytest

from kingkobold import events
from tabletop.games.kingkobold.forecast import landings
from tabletop.games.kingkobold.ui.coronation.result import RaceResult
from tabletop.play.seats import with_crown
from tabletop.session.session import resume_session
from tests.support.samples import COURSE, tmx, write

CLICK = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


def test_a_race_is_played_by_mouse_from_the_menu_to_a_rematch(window):
    player = window(speed="fast")
    player.clicks("kingkobold", ("join", "green"), ("green", "person"), ("name", "green"))
    player.type("Zażółć")
    player.clicks(("leave", "red"), "start")
    session = player.session
    seats = [(seat.figure, seat.kind, seat.name) for seat in session.setup.seats]
    assert seats == [("blue", "normal", "Wizzle"), ("green", "human", "Zażółć")]
    result = player.play_to_the_end()
    player.wait(2)
    assert f"{session.setup.names[result.winner]} wins the crown!" in player.words()
    assert resume_session(session.writer.path).match.winner == result.winner
    player.clicks("rematch")
    again = player.session
    assert again.setup.seats == with_crown(session.setup.seats, result.winner)
    assert again.setup.seed != session.setup.seed
    assert again.writer.path != session.writer.path


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_a_whole_race_can_be_played_with_space_alone(window, speed):
    player = window(speed=speed)
    for _ in range(5000):
        if isinstance(player.app.scene, RaceResult):
            break
        player.press(pygame.K_SPACE)
    assert player.app.scene.winner is not None


def test_people_make_every_one_of_their_own_rolls(window):
    player = window("kingkobold", "human,human,human,human", speed="instant")
    race, phases = player.scene, set()
    while race.match.to_act is not None:
        made = player.moves_made
        player.wait(0.3)
        assert player.moves_made == made
        phases.add(race.playback.view.phase)
        player.step()
    assert phases == {"opening", "move", "fight", "fall_back", "draw"}


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
@pytest.mark.parametrize("gap", [0.05, 0.3])
def test_five_quick_clicks_on_the_die_are_one_roll(window, speed, gap):
    player = window("kingkobold", "human,human", speed=speed)
    player.tick = lambda events: player.app.frame(0.025, events)
    player.wait(0.6)
    at = player.find("die")
    for _ in range(5):
        player.tick([pygame.Event(kind, pos=at, button=1) for kind in CLICK])
        player.wait(gap)
    player.wait(3)
    assert player.moves_made == 1


def test_a_click_hurries_an_animation_and_makes_no_move(window):
    def seconds_to_roll(hurry):
        player = window("kingkobold", "human,human")
        player.clicks("die")
        began = player.app.now
        player.tick([pygame.Event(kind, pos=(9, 300), button=1) for kind in CLICK if hurry])
        player.until(lambda: player.offers("die"), play=False)
        assert player.moves_made == 1
        return player.app.now - began

    assert seconds_to_roll(hurry=True) < seconds_to_roll(hurry=False) / 2


def test_a_stalled_frame_does_not_skip_the_animation(window):
    player = window("kingkobold", "human,human")
    player.clicks("die")
    player.app.frame(30)
    assert player.scene.playback.beat.share < 0.3


def test_the_deck_says_why_it_gives_no_card(window):
    player = window("kingkobold", "human,human")
    player.clicks("deck")
    assert "Roll the die" in player.words()
    assert player.moves_made == 0


def test_a_drawn_card_stays_up_until_it_is_dismissed(window):
    player = window("kingkobold", "human,human")
    player.until(lambda: player.offers("card"))
    player.wait(12)
    beat = player.scene.playback.beat
    assert isinstance(beat.event, events.Drew)
    assert player.scene.faces[beat.event.card].story in {
        getattr(art, "story", "") for art in player.pictures()
    }
    assert player.app.resting
    player.clicks("card")
    player.wait(1)
    assert player.scene.playback.beat is not beat


def test_the_die_settles_on_what_the_engine_rolled(window):
    player = window("kingkobold", "normal,normal", speed="fast")
    settled = 0
    for _ in range(300):
        player.tick(())
        beat = player.scene.playback.beat
        if beat and isinstance(beat.event, events.Rolled) and beat.share > 0.7:
            assert f"kobold/die-{beat.event.pips}" in player.pictures()
            settled += 1
    assert settled > 10


def test_the_last_turn_can_be_seen_again_without_changing_the_game(window):
    player = window("kingkobold", "human,normal", speed="fast")
    race = player.scene
    player.until(lambda: player.moves_made > 8 and player.offers("die"))
    made, view = player.moves_made, race.playback.view
    player.clicks("pause", "see last turn")
    assert race.playback.view.positions != view.positions
    player.until(lambda: player.offers("die"), play=False)
    assert (player.moves_made, race.playback.view) == (made, view)


def test_a_board_without_tiles_and_a_deck_without_pictures_play_to_the_end(window, tmp_path):
    arrow = (
        '<object id="90" type="arrow" x="45" y="50"><properties><property name="to" value="20"/>'
    )
    board = write(tmp_path / "bare.tmx", tmx(f"{COURSE}{arrow}</properties></object>"))
    deck = write(
        tmp_path / "deck.toml",
        '[[card]]\nid = "a"\ntitle = "<b>{0}</b>\\u0000"\n'
        'effects = [{ kind = "move", squares = 1 }, { kind = "miss_turn" }]',
    )
    player = window("kingkobold", "human,normal", speed="fast", board=board, deck=deck)
    player.clicks("zoom")
    stage, camera = player.app.lay_out(), player.scene.camera
    assert all(stage.bleed.holds(camera.on_stage(at)) for at in camera.layout.squares)
    assert player.play_to_the_end().winner is not None


def test_the_odds_show_where_each_face_lands_with_shortcuts_and_the_ruby(window):
    player = window("kingkobold", "human,human", speed="instant")
    race = player.scene
    player.until(lambda: race.playback.view.phase == "move")
    view = replace(race.playback.view, positions=(12, 70), active=0, rollers=(0,))
    assert landings(race.rules, view) == {1: 13, 2: 23, 3: 15, 4: 16, 5: 17, 6: 18}
    view = replace(view, active=1, rollers=(1,))
    assert landings(race.rules, view) == {1: 71, 2: 72, 3: 73, 4: 73, 5: 73, 6: 73}
    before = set(player.pictures())
    player.clicks("odds")
    assert {f"kobold/die-{pips}" for pips in range(1, 7)} <= set(player.pictures())
    assert len({art for art in before if str(art).startswith("kobold/die")}) == 1


def test_the_focus_stays_on_a_champion_who_is_added_or_sent_away(window):
    player = window(speed="instant")
    player.clicks("kingkobold")
    focus = player.app.controls.focus
    focus.shown, focus.key = True, ("join", "green")
    for seats in (3, 2, 3):
        player.press(pygame.K_RETURN)
        assert len(player.scene.seats) == seats
