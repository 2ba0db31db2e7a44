"""Playing without a mouse, without reading, and without looking."""

import re
from itertools import pairwise
from random import Random

import pygame
import pytest

from bomba import CAPTAIN, SULTAN
from bomba.tactics import normal as normal_player
from kingkobold import events
from tabletop.games.bomba.ui.autoplay import pick
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.kingkobold.ui import road_signs
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.screens.match.result import ResultScene
from tabletop.screens.match.tutorial import TutorialScene
from tabletop.ui.input import gamepads
from tabletop.ui.input.focus import reachable
from tabletop.ui.system import speech
from tests.support.duel_positions import GALWAX, RIFLE, captain
from tests.support.network import eventually
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.samples import seats_for

KEYED_NAME = ("key", "a"), ("key", "l"), "done"


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
@pytest.mark.parametrize("game", ["kingkobold", "bomba"])
def test_a_game_is_played_from_the_title_to_a_rematch_without_a_mouse(window, game, press):
    player = window(speed="instant", offers=True)
    without_a_mouse(player, press)
    player.clicks(game, "start", "skip")
    player.play_to_the_end()
    player.clicks("rematch")
    assert isinstance(player.scene, RaceScene | DuelScene)
    assert player.app.pointer.at == (-1e6, -1e6)


def test_a_name_is_typed_with_a_gamepad(window):
    player = window(speed="instant")
    without_a_mouse(player, by_gamepad)
    player.clicks("kingkobold", ("name", "red"), ("key", "o"), ("key", "l"), ("key", "a"), "done")
    assert player.scene.seats["red"].name == "Ola"


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_a_player_is_made_named_and_merged_without_a_mouse(window, press):
    player = window(speed="instant")
    players, first = player.app.players, player.app.players.current.id
    without_a_mouse(player, press)
    player.clicks("bomba", ("captain", "new player"))
    player.type("Al") if press is by_keyboard else player.clicks("name", *KEYED_NAME)
    for _ in range(2):  # In the name, Left and Right move the caret.
        press(player, pygame.K_DOWN)
    player.clicks(("picture", "alien"), "done")
    made = players.current
    assert (made.name, made.picture) == ("Al", "players/alien")
    player.clicks(("name", "captain"))
    press(player, pygame.K_DOWN)
    player.clicks("merge", ("with", first), ("keep", made.id))
    assert [each.id for each in players.all] == [made.id]


def test_a_held_stick_repeats_until_the_pad_is_unplugged():
    pad, lean = gamepads.Gamepads(), {"axis": pygame.CONTROLLER_AXIS_LEFTX, "value": 30_000}
    leant = pygame.Event(pygame.CONTROLLERAXISMOTION, **lean)
    assert [*pad.keys(leant, 0), *pad.keys(leant, 0.1), *pad.repeats(0.2)] == [pygame.K_RIGHT]
    assert [*pad.repeats(0.5)] == [pygame.K_RIGHT]
    assert [*pad.keys(pygame.Event(pygame.CONTROLLERDEVICEREMOVED), 0.6), *pad.repeats(2)] == []


def test_the_focus_shows_until_the_mouse_moves(window):
    player = window(settings={"reduced_motion": True})
    before = player.pixels()
    player.press(pygame.K_TAB)
    assert player.pixels() != before
    player.tick([pygame.Event(pygame.MOUSEMOTION, pos=(2, 2))])
    assert player.pixels() == before


def test_a_tutorial_is_offered_once_and_leads_on_to_the_game(window):
    player = window(speed="instant", offers=True)
    player.clicks("kingkobold", "start", ("learn", "kingkobold"), "skip")
    assert type(player.scene) is RaceScene
    again = window(speed="instant", offers=True)
    again.clicks("kingkobold", "start")
    assert type(again.scene) is RaceScene


@pytest.mark.parametrize("side", ["sultan", "captain"])
def test_stray_clicks_never_leave_a_pupil_stuck(window, side):
    player, chance = window(speed="instant"), Random(1)
    player.app.navigate.to_tutorial("bomba", side)
    for turn in range(3000):
        if not isinstance(player.scene, TutorialScene):
            break
        kinds = "hand", "planet", "alien", "confirm"
        spots = [
            s
            for s in player.app.lay_out().hotspots
            if s.action and (s.key[0] if isinstance(s.key, tuple) else s.key) in kinds
        ]
        if spots and turn % 9 < 2:
            chance.choice(spots).action()
            player.tick(())
        else:
            player.step()
    assert not isinstance(player.scene, TutorialScene)


def test_a_child_who_follows_the_pointing_hand_starts_and_finishes_a_race(window):
    player = window(speed="instant", offers=True)
    player.clicks("kingkobold")
    for _ in range(3000):
        if isinstance(player.app.scene, ResultScene):
            return
        if primary := player.app.lay_out() and player.app.pointer.primary:
            assert "menu/hand" in player.pictures()
            player.click(primary.key)
        player.tick(())
    raise AssertionError("the race never ended")


def test_in_counting_mode_each_hop_waits_for_a_press_on_the_next_square(window):
    player = window("kingkobold", "human,human", settings={"counting": True})
    player.until(lambda: player.offers("next square"))
    beat, squares = player.scene.playback.beat, player.scene.kobolds.layout.squares
    for square in range(beat.event.start + 1, beat.event.end + 1):
        player.wait(2)
        assert player.app.pointer.primary.box.holds(squares[square])
        player.clicks("next square")
    player.wait(1)
    assert player.scene.playback.beat is not beat


def test_a_card_lights_the_square_that_it_leads_to(window, monkeypatch):
    player, lit = window("kingkobold", "human,human"), []
    monkeypatch.setattr(road_signs, "ring_square", lambda _, __, square, colour: lit.append(square))
    beats = player.scene.playback.beats
    player.until(lambda: player.offers("card") and isinstance(beats[1].event, events.Moved))
    lit.clear()
    player.tick(())
    assert lit == [beats[1].event.end]


def test_a_race_is_followed_and_played_by_ear(window, ear):
    player = window("kingkobold", "human,normal", speed="instant", settings={"read_aloud": True})
    race, places = player.scene, {}
    while isinstance(player.scene, RaceScene):
        heard = ear.lately()
        for name, place in re.findall(
            r"(\w+) (?:moved to|went back to|took the shortcut to|is on) ([^.,]+)", heard
        ):
            places[name] = int(place.split()[-1]) if "square" in place else 0
        if re.search("Ember, (roll|take)", heard):
            assert [
                places.get(name, 0) for name in race.names
            ] == race.match.session.match.state.positions
            player.press(pygame.K_SPACE)
        else:
            assert race.awaited is None
            player.tick(())
    assert "wins the crown!" in ear.lately()


def seek(player, ear, wanted):
    """Tab until something is heard, and press it."""
    for _ in range(60):
        player.press(pygame.K_TAB)
        heard = ear.heard[-1]
        if re.match(wanted, heard) and "Picked" not in heard:
            return player.press(pygame.K_RETURN)
    raise LookupError(wanted)


@pytest.mark.parametrize("seat", [SULTAN, CAPTAIN])
def test_a_duel_is_followed_and_played_by_ear(window, ear, seat):
    """The listener finds each thing by its spoken name, and is told all that the table shows."""
    player = window("bomba", seats_for(seat), speed="instant", settings={"read_aloud": True})
    duel = player.scene
    cards, planets = duel.pieces.wording.cards, duel.pieces.wording.planets

    def click(key):
        match key:
            case ("hand", index):
                seek(
                    player,
                    ear,
                    re.escape(cards[duel.draft.choices.hand[index]].name)
                    + r"(\. |, Strength \d+\.(?!.* On ))",
                )
            case ("alien", planet, index):
                name = cards[duel.draft.choices.aliens[planet][index]].name
                seek(player, ear, f"{re.escape(name)},.* On {re.escape(planets[planet].name)}")
            case ("planet", planet):
                seek(player, ear, f"Planet {re.escape(planets[planet].name)},")
            case ("pile", card):
                seek(player, ear, re.escape(cards[card].name))

    player.click = click
    while player.scene is duel:
        if draft := duel.draft:
            view = draft.choices.view
            assert all(cards[card].name in "".join(ear.heard) for card in view.hand)
            ear.lately()
            player.press(pygame.K_t)
            table = ear.lately()
            for site in view.sites:
                assert f"{planets[site.planet].name}, Strength {site.strength}." in table
                assert all(cards[alien].name in table for alien in site.aliens)
            assert f"Planets taken: {len(view.taken)} of 5." in table
            pick(
                player, duel, normal_player.choose(duel.rules, view, draft.choices.moves, Random(0))
            )
            assert re.search("Press|press|discard|exchange|no alien", "".join([table, *ear.heard]))
            player.press(pygame.K_SPACE)
        player.tick(())
    assert re.search("won with.*You (lost|beat Normal)", ear.lately(), re.DOTALL)


@pytest.mark.parametrize("headphones", [False, True])
def test_at_a_shared_screen_a_hand_is_spoken_only_into_headphones(window, ear, headphones):
    state = captain(RIFLE, RIFLE, eagle=GALWAX).state
    settings = {"read_aloud": True}
    player = window("bomba", "human,human", speed="instant", state=state, settings=settings)
    player.clicks("headphones" if headphones else "lift", ("hand", 0), "hint")
    player.until(lambda: player.scene.tip, play=False)
    for key in (*[pygame.K_TAB] * 20, pygame.K_t, pygame.K_r):
        player.press(key)
    assert ("Rifle" in ear.lately()) == headphones
    player.press(pygame.K_SPACE)
    player.until(lambda: player.scene.curtained, play=False)
    ear.lately()
    for key in (pygame.K_t, pygame.K_r):
        player.press(key)
    assert not re.search("Your hand|You drew", ear.lately())


def test_every_item_of_the_menus_has_something_to_say(window, ear):
    player = window(speed="instant", settings={"read_aloud": True})
    for keys in ((), ("settings", ("tab", "sound")), ("done", "kingkobold"), ("back", "bomba")):
        player.clicks(*keys)
        stage = player.app.lay_out()
        said = [stage.words_for(spot) for spot in reachable(stage.hotspots)]
        assert all(re.search("[a-z]", words) for words in said)
        assert all(one != other for one, other in pairwise(said))


def test_without_a_voice_the_setting_says_so(window, monkeypatch):
    def absent(language):
        raise ValueError("no backend")

    monkeypatch.setattr(speech, "open_speaker", absent)
    player = window(speed="instant")
    player.clicks("settings", ("tab", "reading"), ("read_aloud", True))
    eventually(lambda: player.app.announcer.voice.absent)
    assert "No screen reader or voice was found on this computer." in player.words()


def test_the_language_changes_in_the_middle_of_a_duel(window):
    player = window("bomba", "normal,human", state=captain("kapitan-dupa").state)
    player.clicks("pause", "settings", ("tab", "reading"), ("language", "pl"), "done", "resume")
    assert "Twoja tura:" in player.words()
    assert player.scene.pieces.faces["kapitan-dupa"].title == "Kapitan Gapa"
