"""Codes, friends and relays, from the menus and the command line."""

import json

import pygame
import pytest

from benchmarks.monkey import Monkey
from tabletop.base.address import Address
from tabletop.base.paths import home
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.net import friends, relay
from tabletop.net.codes import Code
from tabletop.storage import save_folder
from tabletop.storage.relays import PUBLIC_RELAY, relays_in
from tabletop.storage.settings import SettingsFile
from tabletop.ui.input import clipboard
from tests.support.network import dial_on_loopback
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.real_relay import hurry
from tests.support.samples import write
from tests.support.tables import together


@pytest.fixture
def dialled(monkeypatch):
    async def dial(address):
        addresses.append(address)
        return await dial_on_loopback(address)

    addresses = []
    hurry(monkeypatch)
    monkeypatch.setattr(relay, "dial", dial)
    return addresses


@pytest.fixture
def pair(window, real_relay, dialled, monkeypatch):
    """A host in its lobby, with its code on the clipboard, and a guest at the code's keypad."""
    copied = [""]
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    monkeypatch.setattr(clipboard, "pasted", lambda: copied[-1])
    settings = {"relays": [real_relay.with_port]}
    host, guest = (window(speed="instant", settings=settings) for _ in range(2))
    host.clicks("play a friend", ("host", "bomba"), "start", "get a code", "use internet", "copy")
    guest.clicks("play a friend", "type a code")
    return host, guest


def begin(host, guest):
    together(lambda: host.offers("let in"), [host, guest])
    host.clicks("let in", "start")
    together(lambda: isinstance(guest.scene, DuelScene), [host, guest])


def test_no_relay_is_called_until_the_player_has_read_whose_it_is_and_agreed(window, dialled):
    host = window(speed="instant")
    host.clicks("play a friend", ("host", "bomba"), "start", "get a code")
    assert all(words in host.words() for words in (PUBLIC_RELAY.host, "Magic Wormhole", "can see"))
    host.clicks("only near")
    assert "Only friends on this network" in host.words()
    host.clicks("use internet")
    assert not dialled
    host.clicks("use internet")
    together(lambda: "No relay answers" in host.words(), [host])
    assert set(dialled) == {PUBLIC_RELAY}
    host.clicks("back", "play a friend", ("host", "bomba"), "start")
    assert not host.app.link.host.internet.relays
    host.clicks("get a code")
    assert host.offers("copy")


def test_another_relay_can_be_typed_when_none_answers(window, dialled, real_relay):
    host = window(speed="instant")
    host.clicks("play a friend", ("host", "bomba"), "start", "get a code", "use internet")
    together(lambda: host.offers("relays"), [host])
    host.clicks("relays", "change")
    host.type(real_relay.with_port)
    host.clicks("done", "done")
    together(lambda: host.app.link.host.relay_answers, [host])
    assert json.loads((home() / "settings.json").read_text())["relays"] == [real_relay.with_port]


def test_a_code_is_copied_and_pasted_and_the_next_game_needs_none(pair):
    host, guest = pair
    guest.clicks("paste", "done", "use internet")
    begin(host, guest)
    for player in pair:
        player.app.navigate.to_title()
        player.tick(())
    ((_, friend),) = friends.all_friends()  # The two share a home folder here.
    guest.clicks("play a friend", ("friend", friend.key))
    host.clicks("play a friend", ("host", "bomba"), "start", ("invite", friend.key))
    begin(host, guest)
    assert host.app.link.host.invitation is None
    guest.app.navigate.to_network()
    guest.tick(())
    guest.clicks(("rename", friend.key))
    guest.type("Grandpa")
    guest.clicks("done")
    assert "Grandpa" in guest.words()
    assert friends.all_friends()[0][1].name == "Grandpa"
    guest.clicks(("forget", friend.key), "forget")
    assert not (friends.all_friends() or guest.offers(("friend", friend.key)))


def test_a_wrong_code_is_told_on_both_screens_and_can_be_mended(pair):
    host, guest = pair
    code = host.app.link.host.invitation.code
    guest.type(wrong := str(Code(code.number, code.words[::-1])))
    guest.clicks("done", "use internet")
    together(lambda: "That code didn't work" in guest.words(), pair)
    assert "Someone typed the code wrongly" in host.words()
    guest.clicks("retype")
    assert guest.app.scene.editor.text == wrong
    assert not guest.app.scene.editor.text[guest.app.scene.editor.selection]
    guest.press(pygame.K_a, pygame.KMOD_LCTRL)
    guest.type(" ".join([code.number, *code.words]).upper())
    guest.press(pygame.K_RETURN)
    begin(host, guest)


def test_a_newcomer_is_asked_for_a_name_shown_her_seat_and_offered_the_tutorial(window):
    host, guest = window(speed="instant"), window(speed="instant", offers=True)
    guest.app.settings.tutorials_offered.clear()  # The two share a home folder here.
    host.clicks("play a friend", ("host", "kingkobold"), "start")
    guest.clicks("play a friend", "type a code")
    guest.type("Ola")
    guest.clicks("done")
    guest.type(host.app.link.addresses[0])
    guest.clicks("done")
    together(lambda: "Ola (127.0.0.1) asks" in host.words(), [host, guest])
    host.clicks("let in")
    together(lambda: "Ola\nYour seat" in guest.words(), [host, guest])
    host.clicks("start")
    together(lambda: guest.offers("skip"), [host, guest])
    guest.clicks("skip")
    together(lambda: "Ola\nyour turn!" in guest.words(), [guest], [host])
    guest.app.navigate.to_network()
    together(lambda: host.app.link.host.away, [host, guest])
    assert "is playing" not in host.words()
    guest.clicks("type a code")
    assert guest.offers("paste")


def test_a_game_that_both_have_left_goes_on_by_continue(pair):
    host, guest = pair
    guest.clicks("paste", "done", "use internet")
    begin(host, guest)
    guest.clicks("pause", "main menu", "leave", "continue")
    host.app.navigate.to_title()
    host.app.navigate.to_save(save_folder.entries()[0])
    host.tick(())
    host.clicks("host it")
    together(lambda: isinstance(guest.scene, DuelScene) and not host.app.link.banner(), pair)
    assert guest.app.link.guest.address == ""


@pytest.mark.parametrize(
    ("stored", "relays", "said"),
    [
        (None, [PUBLIC_RELAY], None),
        ([], [], None),
        (
            ["Own.example", "tcp:own.example:4001", "[::1]:9"],
            [("own.example", 4001), ("::1", 9)],
            None,
        ),
        ("a.example:1, b.example:2", [("a.example", 1), ("b.example", 2)], None),
        (
            ["a.example:1", "b.example:99999"],
            [("a.example", 1)],
            '"b.example:99999" is not a relay',
        ),
        ({"host": "a.example"}, [], "relays"),
        ([7], [], "relays"),
    ],
)
def test_a_mistake_in_the_list_never_leads_to_the_public_relay(stored, relays, said):
    file = SettingsFile(write(home() / "settings.json", json.dumps({"relays": stored})))
    assert relays_in(file.values.relays) == relays
    assert said in file.notice() if said else file.notice() is None


def test_nor_does_a_list_that_cannot_be_read():
    file = SettingsFile(write(home() / "settings.json", '{"mute": true, "relays": ["a:1" "b}'))
    assert (PUBLIC_RELAY in relays_in(file.values.relays), file.values.mute) == (False, True)


@pytest.fixture
def launched(monkeypatch, window):
    """The windows that commands open."""

    def launch(opening, speed):
        windows.append(window(speed="instant"))
        opening(windows[-1].app)

    windows = []
    monkeypatch.setattr("tabletop.cli.launch.launch", launch)
    return windows


def test_the_commands_meet_at_the_named_relay_and_call_no_other(
    command, launched, dialled, real_relay
):
    only = "--relay", real_relay.with_port
    status, said, _ = command("host", "bomba", "--internet", "--seats", "human,remote", *only)
    code = Code.of(said)
    assert (status, said) == (0, f"Code: {code}\n")
    assert command("join", code.number, *code.words, *only)[0] == 0
    host, guest = launched
    assert "Whoever runs a relay can see" in host.app.toasts.shown
    together(lambda: isinstance(guest.scene, DuelScene), launched)
    for player in launched:
        player.app.navigate.to_title()
    command("open", save_folder.entries()[0].path)
    command("join", code, *only)
    together(lambda: isinstance(launched[3].scene, DuelScene), launched[2:])
    assert set(dialled) == {Address(*real_relay)}


def test_two_windows_of_one_computer_get_a_seat_each_by_one_code(
    command, launched, dialled, real_relay
):
    only = "--relay", real_relay.with_port
    said = command("host", "kingkobold", "--internet", "--seats", "remote,remote", *only)[1]
    for _ in range(2):
        command("join", Code.of(said), *only)
        together(lambda: launched[-1].app.link.guest.roster, launched)
    assert [guest.app.link.guest.roster.own for guest in launched[1:]] == [0, 1]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["host", "bomba", "--relay", "a:1"], "--relay needs --internet"),
        (["host", "bomba", "--internet", "--relay", "a:b"], "is not a relay"),
        (["join", "10.0.0.1", "--relay", "a:1"], "--relay needs a code"),
        (["join", "48213-otter-lamp-ponny"], 'Is it "pony"?'),
    ],
)
def test_bad_usage_is_named(command, arguments, said):
    status, output, errors = command(*arguments)
    assert (status, output) == (2, "")
    assert said in errors


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_a_code_is_got_and_given_with_no_mouse(window, real_relay, dialled, press):
    settings = {"relays": [real_relay.with_port]}
    host, guest = (window(speed="instant", settings=settings) for _ in range(2))
    for player in (host, guest):
        without_a_mouse(player, press)
    host.clicks("play a friend", ("host", "bomba"), "start", "get a code", "use internet")
    code = str(host.app.link.host.invitation.code).replace("-", "")
    guest.clicks("play a friend", "type a code")
    guest.type(code) if press is by_keyboard else guest.clicks(*(("key", sign) for sign in code))
    guest.clicks("done", "use internet")
    begin(host, guest)


def test_the_question_and_the_code_are_read_aloud(window, ear):
    host = window(speed="instant", settings={"read_aloud": True})
    host.clicks("play a friend", ("host", "bomba"), "start", "get a code")
    assert "Whoever runs a relay can see" in ear.lately()
    host.clicks("only near")
    code = host.app.link.host.invitation.code
    assert ", ".join([" ".join(code.number), *code.words]) in ear.lately()


@pytest.mark.long
def test_a_monkey_with_a_friend_finds_no_crash_and_no_dead_end(window):
    monkey = Monkey(window().app, seed=3, with_a_friend=True)
    monkey.run(700)
    assert {"HostLobby", "GuestLobby"} <= monkey.visits.keys()
