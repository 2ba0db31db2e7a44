"""Emotes, the rematch and being called, in windows that share a table."""

from unittest.mock import Mock

import pygame
import pytest

from tabletop.base.address import Address
from tabletop.base.paths import home
from tabletop.net.company.side import IN_A_ROW
from tabletop.screens.game_ui import ui_named
from tabletop.screens.match.result import ResultScene
from tabletop.screens.network.company.bubbles import SECONDS
from tabletop.screens.network.company.picker import Picker
from tabletop.screens.network.company.words import EMOTES, PHRASES, words_for
from tabletop.screens.network.joining import join
from tabletop.storage.settings import SettingsFile
from tabletop.ui.window.attention import QUIET_SECONDS
from tests.support.company_tour import table_of, to_the_end
from tests.support.guests import race_of
from tests.support.tables import together


@pytest.fixture
def duel(window):
    return table_of(window, "bomba", "human")


@pytest.fixture
def ended(duel):
    to_the_end(duel)
    return duel


def bubbles(player):
    return {seat: it.what for seat, it in player.app.link.company.bubbles.shown.items()}


def in_a_new_game(*players):
    return all(player.scene.match.to_act is not None for player in players)


class Watched:
    """A window's sounds and flashes."""

    def __init__(self, player, focused=False):
        player.wait(QUIET_SECONDS)
        self.sounds = []
        player.app.sound.play = self.sounds.append
        real = player.app.display.window
        self.window = Mock(wraps=real, size=real.size, focused=focused, flash=Mock())
        player.app.display.window = self.window

    @property
    def calls(self):
        return self.sounds.count("chime"), self.window.flash.call_count


def test_a_game_at_one_screen_has_no_emotes(window):
    player = window("bomba", "human,normal", speed="instant")
    player.press(pygame.K_e)
    assert not player.offers("say something")
    assert not player.app.scene.overlay


def test_there_are_a_dozen_of_each_and_all_have_words_of_their_own():
    assert len(EMOTES) == len(PHRASES) == 12
    assert len({words_for(what) for what in (*EMOTES, *PHRASES)}) == 24


def test_a_phrase_is_shown_and_read_in_the_readers_language_and_then_goes(duel, ear):
    host, guest = duel
    guest.app.change(language="pl", read_aloud=True)
    host.tick(())
    host.clicks("say something", ("say", "good luck"))
    assert "Good luck!" in host.words()
    together(lambda: bubbles(guest), duel)
    assert "Powodzenia!" in guest.words()
    assert "Zosia mówi: Powodzenia!" in ear.lately()
    assert not guest.app.resting
    guest.wait(SECONDS + 0.2)
    assert "Powodzenia!" not in guest.words()


def test_an_emote_is_sent_by_keys_alone_and_is_seen_over_a_menu(duel):
    host, guest = duel
    host.clicks("pause")
    guest.press(pygame.K_e)
    assert isinstance(guest.app.scene, Picker)
    guest.press(pygame.K_e)
    assert guest.app.scene is guest.scene
    for key in (pygame.K_e, pygame.K_TAB, pygame.K_RETURN):
        guest.press(key)
    together(lambda: bubbles(host) == {1: "wave"}, duel)
    assert "emotes/wave" in host.pictures()


def test_the_right_trigger_opens_the_picker_once_for_each_pull(duel):
    host, _ = duel
    axis = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
    for value, is_open in ((25_000, True), (32_000, True), (0, True), (30_000, False)):
        host.tick([pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)])
        assert isinstance(host.app.scene, Picker) == is_open


def test_too_many_in_a_row_are_refused_with_a_word(window, monkeypatch):
    monkeypatch.setattr("tabletop.net.allowance.time", Mock(monotonic=lambda: 0))
    host, _ = table_of(window, "bomba", "human")
    for _ in range(IN_A_ROW + 1):
        host.clicks("say something", ("say", "smile"))
    assert "Give the others a moment" in host.words()


def test_muting_hides_the_others_but_not_oneself_and_is_remembered(duel):
    host, guest = duel
    host.clicks("say something", "mute", ("say", "clap"))
    watched, side = Watched(host), host.app.link.host.company
    side.take = Mock(wraps=side.take)
    guest.clicks("say something", ("say", "cry"))
    together(lambda: side.take.called, duel)
    assert (bubbles(host), watched.sounds) == ({0: "clap"}, [])
    assert SettingsFile(home() / "settings.json").values.mute_emotes


@pytest.mark.parametrize("game", ["bomba", "kingkobold"])
def test_no_bubble_or_button_lies_on_what_is_pressed_in_play(window, game):
    host, _ = table_of(window, game, "human")
    places = ui_named(game).company_places(host.scene)
    boxes = [places.button, *(box for it in places.seats for box in (it.phrase.box, it.emote.box))]
    spots = [spot for spot in host.app.lay_out().hotspots if spot.action and spot.focusable]
    covered = {spot.key for spot in spots if any(map(spot.box.touches, boxes))}
    assert covered == {"say something"}


def test_a_guest_asks_to_swap_sides_and_the_host_agrees_from_its_chart(ended):
    host, guest = ended
    host.clicks("chart")
    watched = Watched(host)
    guest.clicks("swap sides")
    together(lambda: host.offers("agree") and "Yet to answer: Zosia" in guest.words(), ended)
    assert "Michał: “Shall we swap sides and play again?”" in host.words()
    assert watched.calls == (1, 1)
    host.clicks("agree")
    together(lambda: in_a_new_game(host, guest), ended)
    assert (host.scene.people, guest.scene.people) == ([1], [0])
    assert not host.offers("agree")


def test_space_agrees_to_a_swap_and_asks_no_other_question(ended):
    host, guest = ended
    guest.clicks("swap sides")
    together(lambda: host.offers("agree"), ended)
    host.press(pygame.K_SPACE)
    together(lambda: in_a_new_game(host, guest), ended)
    assert (host.scene.people, guest.scene.people) == ([1], [0])


def test_a_no_from_a_replay_is_shown_to_the_asker_and_starts_nothing(ended):
    host, guest = ended
    guest.clicks("watch it again")
    host.clicks("rematch")
    together(lambda: guest.offers("decline"), ended)
    guest.clicks("decline")
    assert not guest.offers("agree")
    together(lambda: "Michał: “Not now.”" in host.words(), ended)
    assert isinstance(host.scene, ResultScene)
    host.clicks("never mind")
    assert "rematch?" not in host.words()


def test_a_host_whose_guest_has_left_is_told_and_may_play_the_computer(ended):
    host, guest = ended
    host.clicks("rematch")
    guest.clicks("main menu")
    together(lambda: "No longer here: Michał" in host.words(), ended)
    assert isinstance(host.scene, ResultScene)
    host.clicks("computer plays")
    assert in_a_new_game(host)
    assert host.app.link.host.stood_in == [1]


def test_a_seat_that_a_computer_level_plays_just_agrees(window):
    host, guest = both = table_of(window, "bomba", "random")
    to_the_end(both)
    host.clicks("rematch")
    together(lambda: in_a_new_game(host) and not isinstance(guest.scene, ResultScene), both)
    assert guest.scene.match.setup.id == host.scene.match.setup.id


@pytest.mark.long
def test_a_race_starts_again_once_whoever_said_no_has_gone(window):
    host, ola, max_ = everyone = table_of(window, "kingkobold", "human", "human")
    to_the_end(everyone)
    ola.clicks("rematch")
    together(lambda: host.offers("agree") and max_.offers("decline"), everyone)
    host.clicks("agree")
    max_.clicks("decline")
    together(lambda: host.app.link.company.side.question.declined, everyone)
    assert isinstance(host.scene, ResultScene)
    max_.clicks("main menu")
    together(lambda: in_a_new_game(host, ola), everyone)
    assert host.app.link.host.stood_in == [2]


@pytest.mark.parametrize(("focused", "flashes"), [(True, 0), (False, 1)])
def test_a_turn_chimes_once_and_flashes_a_window_that_is_behind(duel, focused, flashes):
    host, guest = duel
    watched = Watched(guest, focused)
    together(lambda: guest.scene.awaited is not None, [guest], [host])
    guest.wait(3)
    assert watched.calls == (1, flashes)
    together(lambda: host.scene.awaited is not None, [host], [guest])
    assert watched.calls == (1, flashes)


@pytest.mark.parametrize("game", ["bomba", "kingkobold"])
def test_a_minimised_window_is_called_before_it_rests_and_by_the_chime_alone(window, game):
    host, guest = table_of(window, game, "human")
    watched = Watched(guest, focused=True)
    guest.app.speed = "fast"
    guest.scene.show(guest.scene.match)
    guest.tick([pygame.Event(pygame.WINDOWMINIMIZED)])

    def rests_on_its_turn():
        if not guest.app.resting:
            guest.tick(())
        return guest.app.resting and guest.scene.awaited is not None

    together(rests_on_its_turn, playing=[host])
    assert watched.calls == (1, 1)
    assert not {"turn", "bomba-turn"} & set(watched.sounds)


def test_a_host_is_called_when_someone_asks_to_be_let_in(window):
    host, guest = window(speed="instant"), window(speed="instant")
    host.app.navigate.to_session(race_of("Ala", "Ola").session)
    host.clicks("host it")
    watched = Watched(host)
    host.tick([pygame.Event(pygame.WINDOWMINIMIZED)])
    join(guest.app, Address.of(host.app.link.addresses[0]))
    together(lambda: host.app.link.host.asking, [host, guest])
    assert watched.calls == (1, 1)


def test_a_window_that_cannot_flash_still_chimes(window):
    player = window()
    watched = Watched(player)
    watched.window.flash.side_effect = pygame.error
    player.app.attention.call()
    assert watched.calls == (1, 1)


def test_the_link_is_told_of_the_player_and_not_of_the_windows_own_events(duel):
    host, _ = duel
    host.app.link.note_input = told = Mock()
    axis = pygame.CONTROLLER_AXIS_LEFTX
    host.tick([pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=900)])
    host.tick([pygame.Event(pygame.WINDOWEXPOSED), pygame.Event(pygame.WINDOWFOCUSLOST)])
    assert not told.called
    host.tick([pygame.Event(pygame.WINDOWFOCUSGAINED)])
    host.tick([pygame.Event(pygame.MOUSEMOTION, pos=(1, 1))])
    host.press(pygame.K_F5)
    assert told.call_count == 3
