"""What every game in the registry must do. Sticks is there to show that a row is all it takes."""

import json
from contextlib import closing
from dataclasses import fields
from itertools import count

import pygame
import pytest

from tabletop.base.address import Address
from tabletop.net.guest import Guest
from tabletop.net.host import Host
from tabletop.play.game import game_named, read_file
from tabletop.play.registry import GAMES
from tabletop.play.seats import LEVELS
from tabletop.screens.game_ui import ui_named
from tabletop.screens.match.result import ResultScene
from tabletop.screens.match.scene import MatchScene
from tabletop.screens.network.joining import join
from tabletop.session.driver import Driver
from tabletop.session.session import resume_session
from tabletop.session.tutorial_run import TutorialRun
from tabletop.storage import library, save_folder
from tabletop.storage.results import read_results
from tests.support.network import MemoryTransport, eventually
from tests.support.samples import play_for_all, refusal, sit

TUTORIALS = [(game, name) for game in GAMES for name in game_named(game).tutorials()]
KINDS = [kind for game in GAMES for kind in game_named(game).file_kinds]

pytestmark = pytest.mark.usefixtures("brief")


@pytest.fixture(params=[*GAMES, "sticks"])
def game(request, with_sticks):
    return request.param


def fewest_seats(game, *first):
    return ",".join([*first, *["random"] * (game_named(game).players[0] - len(first))])


def test_its_parts_agree_with_each_other(game):
    rules, ui = game_named(game), ui_named(game)
    assert rules.name == game
    assert len(rules.figures) == rules.players[-1]
    assert rules.tactics(rules.load_kit(), rules.players[0]).keys() == set(LEVELS)
    assert ui.tutorials().keys() == rules.tutorials().keys()
    for told in (*rules.move_types, *rules.event_types):
        assert "kind" not in {field.name for field in fields(told)}
    assert {kind.game for kind in rules.file_kinds} <= {game}
    assert [kind.name for kind in rules.file_kinds] == list(GAMES[game].file_kinds)


def test_no_two_games_share_a_name_that_the_settings_remember():
    for names in ([name for _, name in TUTORIALS], [kind.name for kind in KINDS]):
        assert len(set(names)) == len(names)


def test_it_is_chosen_played_saved_resumed_charted_and_replayed(window, game):
    player = window(speed="instant")
    player.clicks(game, "how to play", "close", "start")
    player.until(lambda: player.moves_made > 2 and player.scene.awaited is not None)
    view = player.scene.playback.view
    player.clicks("pause", "settings", "done", "main menu", "continue")
    assert player.scene.playback.view == view
    result = player.play_to_the_end()
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    assert result.winner is None or result.review.chances[-1][result.winner] == 1
    player.clicks("done", "main menu", "statistics")
    assert "1\nGames" in player.words()
    player.clicks("back", "saved games", ("tab", True))
    player.wait(0.3)
    verdict = "You beat Normal" if result.winner in result.match.setup.people else "You lost"
    assert ("A draw" if result.winner is None else verdict) in player.words()
    player.clicks(("save", save_folder.entries()[0].file))
    player.press(pygame.K_END)
    assert player.scene.playback.view == result.match.view_after(
        result.match.length, player.scene.playback.seat
    )
    player.clicks("result", "rematch")
    assert isinstance(player.scene, MatchScene)
    assert not player.scene.watching


@pytest.mark.parametrize("house", [False, True], ids=["printed rules", "house rules"])
@pytest.mark.long
def test_it_is_hosted_joined_and_played_out_from_the_menus(window, game, house):
    host, guest = players = window(speed="instant"), window(speed="instant")
    host.app.change(house_rules=dict.fromkeys(GAMES[game].house_rules, house))

    def both(condition):
        def turn():
            for player in players:
                player.step()
            return condition()

        eventually(turn)

    host.clicks("play a friend", ("host", game), "start")
    join(guest.app, Address.of(host.app.link.addresses[0]))
    both(lambda: host.offers("let in"))
    host.clicks("let in", "start")
    both(lambda: all(isinstance(player.scene, ResultScene) for player in players))
    assert (guest.scene.winner, guest.scene.view) == (host.scene.winner, host.scene.view)


def test_it_is_hosted_and_played_out_with_no_display_and_no_socket(game, monkeypatch):
    monkeypatch.setattr("tabletop.net.host_connections.RATE", 10_000)
    transport, driver, clock = (
        MemoryTransport(),
        Driver(sit(game, fewest_seats(game, "easy", "remote"))),
        count(),
    )
    with (
        closing(Host(driver.setup.game, driver.setup.seats, transport)) as host,
        closing(Guest(transport, "Ola", "normal")) as guest,
    ):
        host.play(driver)
        host.admit(eventually(lambda: host.asking, host)[0])
        joined = eventually(lambda: guest.match, host, guest)

        def turn():
            for match in (driver, joined):
                match.advance(next(clock))
            return joined.to_act is None

        eventually(turn, host, guest)
    assert not pygame.display.get_init()
    assert (joined.length, joined.winner) == (driver.length, driver.winner)
    assert joined.view_after(joined.length, 1) == driver.view_after(driver.length, 1)
    assert {step.seat for step in resume_session(driver.session.writer.path).match.steps} >= {0, 1}


def test_the_commands_simulate_replay_and_check_it(command, game):
    status, said, _ = command("simulate", game, "--games", 4, "--seed", 1, "--json")
    assert (status, json.loads(said)["games"]) == (0, 4)
    session = play_for_all(sit(game, fewest_seats(game, "human")))
    assert json.loads(command("replay", session.writer.path, "--json")[1])["finished"]
    assert f"a {GAMES[game].title} save" in command("check", session.writer.path)[1]
    assert [result.game for result in read_results()[0]] == [game]


@pytest.mark.parametrize(("game", "name"), TUTORIALS)
def test_a_tutorial_is_won_by_its_cues_with_no_display(game, name):
    run, more = TutorialRun(game_named(game), name), True
    while more:
        match = run.match
        match.session.match.rules.verify(match.session.match.opening)
        while cue := run.cue:
            if match.awaited is not None:
                match.submit(cue.move)
            assert match.advance(0)
        more = run.next_lesson()
    assert [match.winner] == match.setup.people
    assert (save_folder.entries(), read_results()) == ([], ([], []))


@pytest.mark.parametrize(("game", "name"), TUTORIALS)
def test_a_tutorial_is_finished_by_following_the_hand_and_leaves_no_save(window, game, name):
    player = window(speed="fast")
    title = player.scene
    player.app.navigate.to_tutorial(game, name)
    tutorial = player.scene
    player.until(lambda: player.scene is title)
    assert [tutorial.match.winner] == tutorial.people
    assert not save_folder.entries()


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_each_shipped_and_new_file_is_known_for_its_kind_and_has_no_mistake(kind):
    library.begin_new(kind)
    for item in library.items(kind):
        assert library.kind_of(item.path) is kind
        assert kind.mistakes(read_file(kind, item.path, {})) == []


def test_another_games_deck_is_said_to_be_so():
    decks = [kind for kind in KINDS if kind.role == "deck"]
    for kind, other in ((a, b) for a in decks for b in decks if a is not b):
        cause = refusal(lambda path, kind=kind: read_file(kind, path, {}), other.usual)
        assert (
            cause
            == f"this is a {GAMES[other.game].title} deck, not one for {GAMES[kind.game].title}"
        )
