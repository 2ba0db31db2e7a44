"""The storyteller in the real scenes, with the real clips, on the frames' own clock."""

from concurrent.futures import Future
from itertools import pairwise
from types import SimpleNamespace
from typing import NamedTuple

import pygame
import pytest

from kingkobold import events
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.lessons import SCRIPT
from tabletop.games.kingkobold.telling import RaceLines, card_lines
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.games.kingkobold.ui.story.book import StoryBook, open_book
from tabletop.games.kingkobold.ui.story.pages import PAGES
from tabletop.screens.menus.shortcuts import Shortcuts
from tabletop.session.session import new_session
from tabletop.ui.system import sound, storyteller
from tests.support.guests import Room, race_of

MEADOW = GAME.tutorials()["kingkobold"].board


class Said(NamedTuple):
    words: str
    at: float
    seconds: float
    event: object


@pytest.fixture
def listening(window, monkeypatch):
    """Opens a window whose player has `said`, and `unrecorded` for what went to the system."""
    load, words_of = storyteller.load_clip, {}

    def at_once(function, words):
        done = Future()
        done.set_result(clip := load(words))
        words_of[id(clip)] = words
        return done

    def open_one(seats=None, house=(), seed=3, **options):
        player = window(**options)
        app, player.said, player.unrecorded = player.app, [], []

        def play(clip):
            beat = isinstance(app.scene, RaceScene) and app.scene.playback.beat
            line = Said(words_of[id(clip)], app.now, clip.get_length(), beat and beat.event)
            player.said.append(line)

        def system_voice(language):
            say = lambda words, volume: player.unrecorded.append(words)  # noqa: E731
            return SimpleNamespace(language=language, absent=False, busy=False, say=say, **idle)

        idle = dict.fromkeys(("stop", "close", "set_volume"), lambda *given: None)
        parts = SimpleNamespace(play=play, **idle), SimpleNamespace(submit=at_once)
        monkeypatch.setattr(sound, "Storyteller", lambda *_: storyteller.Storyteller(*parts))
        monkeypatch.setattr(storyteller, "SystemVoice", system_voice)
        app.sound.open()
        if seats:
            kit = GAME.with_house_rules(GAME.load_kit(MEADOW), dict.fromkeys(house, True))
            app.navigate.to_session(new_session(GAME, kit, GAME.seats(seats.split(",")), seed))
        return player

    return open_one


def words(player):
    return [line.words for line in player.said]


def play_patiently(player, done):
    """As one who lets the storyteller finish."""
    for _ in range(20_000):
        if done():
            return
        player.wait(0.2)
        if not player.app.sound.telling:
            player.step()
    raise AssertionError("it never happened")


def cut_off(player):
    return [a.words for a, b in pairwise(player.said) if b.at + 0.11 < a.at + a.seconds]


def on_show(player, kind):
    beat = player.scene.playback.beat
    return beat and isinstance(beat.event, kind) and beat.event


@pytest.mark.parametrize(
    "house",
    [
        (),
        pytest.param(
            ("two_dice", "two_cards", "exact_finish", "everyone_finishes"), marks=pytest.mark.long
        ),
    ],
)
def test_a_whole_race_is_told_from_clips_and_no_line_cuts_off_another(listening, house):
    player = listening("human,normal", house)
    race = player.scene
    play_patiently(player, lambda: player.scene is not race)
    assert not player.unrecorded
    assert not cut_off(player)
    assert words(player)[:2] == ["Red Kobold!", "Roll to see who goes first."]
    assert "Hooray for the new King!" in words(player)
    for number in range(race.match.length):
        for event in race.match.step(number).events:
            told = [line.words for line in player.said if line.event == event]
            if isinstance(event, events.Drew):
                title, story, effect = card_lines(race.kit.card(event.card))
                wanted = [title, story, effect] if event.seat == 0 else [title, effect]
                assert told[: len(wanted)] == wanted
            elif isinstance(event, events.Moved) and event.cause == "die" and event.seat == 0:
                hops = event.end - event.start
                assert told[:hops] == [str(hop + 1) for hop in range(hops)]


def test_only_a_card_that_is_drawn_at_this_screen_has_its_story_told():
    lines = RaceLines(GAME.load_kit(), ["red", "blue"], people=[0])
    stories = [lines.news(events.Drew(seat, "tailwind"))[1] for seat in (1, 0)]
    assert stories == ["", "A friendly wizard sneezes."]


def test_a_guest_is_told_its_turn_but_not_behind_a_menu(listening):
    guest = listening()
    with Room() as room:
        host = room.host(race_of("Ola", "Jan"))
        room.seat(host, 1, "Jan")
        guest.app.navigate.to_match(room.seat(host, 0).match)
        guest.app.push(Shortcuts(guest.app))
        guest.app.scenes[0].update(1)
        assert not guest.app.sound.telling
        guest.app.pop()
        room.until(lambda: guest.tick(()) or len(guest.said) == 2)
    assert words(guest) == ["Red Kobold!", "Roll to see who goes first."]


def test_a_child_who_counts_hears_each_number_as_she_presses_its_square(listening):
    player = listening("human,human", settings={"counting": True})
    player.until(lambda: player.offers("next square"))
    walk = on_show(player, events.Moved)
    player.wait(1)
    assert words(player)[-1] == "Press each square, and count with me!"
    for hop in range(walk.end - walk.start):
        player.click("next square")
        player.wait(0.4)
        assert words(player)[-1] == str(hop + 1)


def test_at_fast_speed_only_cards_and_the_crown_are_told_and_a_card_waits(listening):
    player = listening("normal,normal", speed="fast")
    race = player.scene
    player.until(lambda: player.scene is not race, play=False)
    assert {type(line.event) for line in player.said} == {events.Drew, events.Crowned}
    assert not cut_off(player)


def test_at_instant_speed_nothing_waits(listening):
    def frames(**options):
        player = listening("normal,normal", speed="instant", **options)
        race = player.scene
        player.until(lambda: player.scene is not race, play=False)
        return player.app.now

    assert frames() == frames(settings={"storyteller": False})


@pytest.mark.parametrize(
    "settings",
    [{"storyteller": False}, {"storyteller_volume": 0}, {"mute": True}, {"read_aloud": True}],
)
def test_it_is_silent_when_off_and_under_the_screen_reader(listening, settings):
    player = listening("human,human")
    player.app.change(**settings)
    player.wait(1)
    assert player.said == player.unrecorded == []


def test_a_click_or_a_key_skips_a_line_and_a_pause_says_it_again_after(listening):
    player = listening("human,human")
    for interrupt in (lambda: player.press(pygame.K_x), lambda: player.click("odds")):
        player.wait(0.4)
        assert player.app.sound.telling
        interrupt()
        assert not player.app.sound.telling
        player.press(pygame.K_ESCAPE)
        player.said.clear()
        player.wait(2)
        assert not player.said
        player.press(pygame.K_ESCAPE)
    player.wait(0.4)
    player.app.navigate.to_title()
    assert not player.app.sound.telling


def test_the_music_ducks_under_it_and_comes_back(listening):
    player = listening()
    usual = pygame.mixer.music.get_volume()
    player.app.sound.tell("Hooray for the new King!")
    player.wait(0.5)
    assert 0 < pygame.mixer.music.get_volume() < usual / 2
    player.until(lambda: not player.app.sound.busy, play=False)
    assert pygame.mixer.music.get_volume() == usual


def test_other_words_and_other_languages_go_to_the_systems_voice(listening):
    player = listening()
    player.app.sound.tell("Grandpa's wellies", "Forward 2 squares!")
    player.wait(1)
    assert (player.unrecorded, words(player)) == (["Grandpa's wellies"], ["Forward 2 squares!"])
    player = listening("human,human", settings={"language": "pl"})
    player.wait(1)
    assert player.unrecorded[0] == "Czerwony Kobold!"
    assert not player.said


def test_a_damaged_clip_stops_nothing(listening, monkeypatch, tmp_path):
    (tmp_path / storyteller.clip_name("Well done!")).write_bytes(b"OggS")
    monkeypatch.setattr(storyteller, "FOLDER", tmp_path)
    player = listening()
    player.app.sound.tell("Well done!")
    player.wait(1)
    assert (player.unrecorded, player.app.sound.telling) == (["Well done!"], False)


@pytest.mark.long
def test_every_cue_and_moral_of_the_tutorial_is_said_whole_and_in_order(listening):
    player = listening()
    player.app.navigate.to_tutorial("kingkobold", "kingkobold")
    tutorial = player.scene
    play_patiently(player, lambda: player.scene is not tutorial)
    script = [line for cues, moral in SCRIPT for line in (*(cue.words for cue in cues), moral)]
    assert [line for line in words(player) if line in script] == script
    assert not cut_off(player)


def test_the_book_reads_itself_and_waits_on_its_last_page(listening):
    player = listening()
    open_book(player.app)
    player.until(lambda: not player.scene.busy, play=False)
    assert words(player) == [line for page in PAGES for line in page.lines]
    assert not cut_off(player)
    player.clicks("next page")
    assert not isinstance(player.scene, StoryBook)


def test_with_the_storyteller_off_the_book_waits_on_each_page_with_its_caption(listening):
    player = listening(settings={"storyteller": False})
    open_book(player.app)
    player.wait(5)
    assert " ".join(PAGES[0].lines) in player.words()
    player.press(pygame.K_SPACE)
    assert " ".join(PAGES[1].lines) in player.words()
    player.clicks("page back", "teller")
    player.wait(0.3)
    assert words(player) == [PAGES[0].lines[0]]


def test_the_book_opens_once_for_each_player(window):
    player = window(offers=True)
    app = player.app
    app.live = True

    def opens(go):
        go()
        for _ in range(3):  # The way to the table, the table, and the book over it.
            player.catch_up()
        return isinstance(app.scene, StoryBook)

    def race():
        seats = app.players.with_lone_person(GAME.seats(["human", "normal"]))
        app.navigate.to_session(new_session(GAME, GAME.load_kit(MEADOW), seats, 1))

    assert opens(lambda: app.navigate.to_tutorial("kingkobold", "kingkobold"))
    assert not opens(race)
    app.players.choose(app.players.draft().id)
    assert opens(race)
    player.press(pygame.K_ESCAPE)
    player.catch_up()
    assert isinstance(app.scene, RaceScene)
    assert not opens(race)
