"""What a host tells its guests, and what it takes from them."""

import asyncio
import json
import socket
from contextlib import ExitStack
from functools import partial
from random import Random

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from bomba import CAPTAIN, SULTAN, events
from tabletop.base.address import Address
from tabletop.base.errors import UserError
from tabletop.net import host_connections, messages
from tabletop.net.guest import Guest
from tabletop.net.handshake import OPENING
from tabletop.net.host import Host
from tabletop.net.net_thread import NetThread
from tabletop.net.search import TableSearch
from tabletop.net.seat_keys import read_host_keys
from tabletop.net.transport import LARGEST_FRAME, TransportError
from tabletop.net.websocket import WebSocketListener
from tabletop.play.codec import tagged
from tabletop.play.game import game_named
from tabletop.session.driver import Driver
from tabletop.session.session import new_session, rematch, resume_session
from tests.support.network import LOOPBACK, RawGuest, eventually, free_port

SEED = 918273645546372


class Table:
    def __init__(self, stack, name="bomba", seats="normal,remote"):
        self.stack, self.game = stack, game_named(name)
        self.host = self.kept(
            Host(self.game, self.game.seats(seats.split(",")), WebSocketListener(LOOPBACK, 0))
        )

    def kept(self, closable):
        self.stack.callback(closable.close)
        return closable

    def call(self, **options):
        return self.kept(RawGuest(self.host, **options))

    def admit(self):
        self.host.admit(eventually(lambda: self.host.asking, self.host)[0])

    def start(self):
        self.session = new_session(self.game, self.game.load_kit(), self.host.seats, SEED)
        self.match = self.session.match
        self.host.play(Driver(self.session))

    def seat_one(self):
        """Returns the guest and its secret, with the guest to move."""
        guest = self.call()
        self.admit()
        secret = guest.hear("admitted")["secret"]
        self.start()
        while self.match.advance():
            pass
        return guest, secret

    def play(self, guest, move=None, **changes):
        move = tagged(move or self.match.rules.moves(self.match.state)[0])
        fields = {"game": self.session.setup.id, "number": len(self.match.steps), "move": move}
        guest.say("play", **{**fields, "seat": self.match.to_act, **changes})


@pytest.fixture
def table():
    with ExitStack() as stack:
        yield lambda *arguments: Table(stack, *arguments)


def test_nobody_is_seated_or_told_anything_until_the_host_lets_them_in(table):
    table = table()
    guest = table.call(name="<b>{0}</b>\n" + "x" * 80)
    eventually(lambda: table.host.asking, table.host)
    assert table.host.away == [CAPTAIN]
    table.admit()
    assert guest.hear("roster")["seats"][CAPTAIN]["name"] == "<b>{0}</b> xxxxxxxxxxxxx"
    assert [message["say"] for message in guest.heard] == ["greeting", "admitted", "roster"]
    assert table.call().hear("refused")["reason"] == "full"


def test_a_caller_who_is_turned_away_is_told_so(table):
    table = table()
    guest = table.call()
    table.host.turn_away(eventually(lambda: table.host.asking, table.host)[0])
    assert guest.hear("refused")["reason"] == "unwanted"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"number": 0}, "stale"),
        ({"number": 99}, "stale"),
        ({"game": "abc"}, "stale"),
        ({"seat": SULTAN}, "not yours"),
        ({"move": {"kind": "take", "planet": "galwax"}}, "illegal"),
        ({"move": {"kind": "fight", "aliens": ["x"], "weapons": ["y"]}}, "illegal"),
        ({"move": {"kind": "fly", "planet": 7}}, "illegal"),
        ({"move": {"kind": "resign"}}, "illegal"),
        ({"move": {"kind": ["fly"]}}, "illegal"),
        ({"move": {"kind": "fly"}}, "illegal"),
        ({"move": {"kind": "fight", "aliens": [[]], "weapons": {}}}, "illegal"),
        ({"move": {"kind": "choose", "target": {"card": [10**30]}}}, "illegal"),
    ],
)
def test_a_wrong_move_is_rejected_and_changes_nothing(table, changes, reason):
    table = table()
    guest, _ = table.seat_one()
    before = len(table.match.steps)
    guest.say(
        "play",
        **{
            "game": table.session.setup.id,
            "number": before,
            "seat": CAPTAIN,
            "move": tagged(table.match.rules.moves(table.match.state)[0]),
            **changes,
        },
    )
    assert guest.hear("rejected")["reason"] == reason
    assert len(table.match.steps) == before


def test_a_repeated_move_counts_once_and_none_is_taken_out_of_turn(table):
    table = table()
    guest, _ = table.seat_one()
    before = len(table.match.steps)
    table.play(guest)
    table.play(guest)
    assert guest.hear("rejected")["reason"] == "stale"
    table.play(guest)
    assert guest.hear("rejected")["reason"] == "not yours"
    assert len(table.match.steps) == before + 1


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("rubbish", "rubbish"),
        (b"\xff\x00", "rubbish"),
        ("[" * 9000, "rubbish"),
        (json.dumps({"say": "hello", "version": messages.VERSION, "name": 5}), "rubbish"),
        ('{"say": "play", "game": "a", "number": 0, "seat": 0, "move": {}}', "rubbish"),
        (json.dumps({"say": "howdy", "version": messages.VERSION + 1}), "version"),
        (None, "silent"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_stranger_is_refused_with_a_reason_and_the_game_goes_on(table, said, reason, monkeypatch):
    table = table()
    guest, _ = table.seat_one()
    monkeypatch.setattr(host_connections, "PATIENCE", 5 if said else 0.1)
    stranger = table.call(hello=False)
    if said:
        stranger.send(said)
    assert stranger.hear("refused")["reason"] == reason
    table.play(guest)
    eventually(lambda: table.match.to_act == SULTAN, table.host)


def test_what_is_too_large_too_fast_or_from_a_web_page_is_cut_off(table, monkeypatch):
    table = table()
    giant = table.call(hello=False)
    giant.say("hello", name="x" * messages.LARGEST_FROM_GUEST)
    assert giant.hear("refused")["reason"] == "rubbish"
    with connect(f"ws://{LOOPBACK}:{table.host.listener.port}", proxy=None) as unsealed:
        assert unsealed.recv(20) == OPENING
        unsealed.send(b"o" * (LARGEST_FRAME + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            unsealed.recv(20)
    with pytest.raises(InvalidStatus):
        connect(
            f"ws://{LOOPBACK}:{table.host.listener.port}", origin="http://localhost", proxy=None
        ).__enter__()
    with socket.create_connection((LOOPBACK, table.host.listener.port)) as plain:
        plain.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
        assert plain.recv(100).startswith(b"HTTP/1.1 4")
    monkeypatch.setattr(host_connections, "RATE", 3)
    guest, _ = table.seat_one()
    for _ in range(30):
        table.play(guest, number=0)
    assert guest.hear("refused")["reason"] == "hasty"


def test_calls_beyond_a_number_are_dropped_until_others_have_gone(table, monkeypatch):
    monkeypatch.setattr("tabletop.net.websocket.MOST_CALLS", 2)
    table = table()
    guest, _ = table.seat_one()
    idle = table.call()
    with pytest.raises(TransportError):
        table.call()
    idle.close()
    guest.close()
    eventually(lambda: table.host.away, table.host)
    assert table.call().heard


def test_only_the_secret_brings_a_guest_back_and_no_save_holds_it(table):
    table = table()
    guest, secret = table.seat_one()
    guest.close()
    eventually(lambda: table.host.away, table.host)
    table.call(secret="0" * 64)
    eventually(lambda: table.host.asking, table.host)
    assert table.host.away == [CAPTAIN]
    story = table.call(secret=secret).hear("story")
    assert (story["seat"], story["moves"]) == (CAPTAIN, len(table.match.steps))
    assert len(secret) == 64
    assert secret.encode() not in table.session.writer.path.read_bytes()


def test_the_computer_stands_in_until_the_guest_is_back(table):
    table = table()
    guest, secret = table.seat_one()
    guest.close()
    eventually(lambda: table.host.away, table.host)
    assert not table.match.advance()
    table.host.stand_in(CAPTAIN)
    assert table.match.advance()
    table.call(secret=secret).hear("story")
    while table.match.advance():
        pass
    assert table.match.to_act == CAPTAIN


def test_a_saved_game_is_hosted_again_with_the_same_secrets(table):
    table = table()
    _, secret = table.seat_one()
    table.host.close()
    saved, keys = resume_session(table.session.writer.path), read_host_keys(table.session.setup.id)
    listener = WebSocketListener(keys.bind, keys.port)
    table.host = table.kept(Host(table.game, saved.setup.seats, listener, keys=keys))
    table.host.play(Driver(saved))
    assert table.call(secret=secret).hear("story")["id"] == table.session.setup.id


def test_a_port_that_is_taken_is_named(table):
    table = table()
    with pytest.raises(UserError, match=f"port {table.host.listener.port}: address already in use"):
        WebSocketListener(LOOPBACK, table.host.listener.port)


def test_the_network_has_a_selector_loop_whatever_the_systems_own_is(monkeypatch):
    monkeypatch.setattr(asyncio, "new_event_loop", None)
    thread = NetThread(partial(asyncio.sleep, 0))
    thread.close(wait=5)
    assert isinstance(thread.loop, asyncio.SelectorEventLoop)


def search_at(port):
    return TableSearch([Address(LOOPBACK, port)])


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize(
    ("game", "seats"),
    [("bomba", "normal,remote"), ("bomba", "remote,normal"), ("kingkobold", "normal,remote")],
)
def test_until_the_last_move_a_guest_is_sent_no_hidden_card_deck_order_or_seed(table, game, seats):
    table, seat = table(game, seats), seats.split(",").index("remote")
    guest, secret = table.seat_one()
    match, rules, chance = table.match, table.match.rules, Random(1)
    while match.to_act is not None:
        if match.to_act == seat:
            match.play(chance.choice(rules.moves(match.state)))
        else:
            assert match.advance()
    assert guest.hear("dealt")["seed"] == SEED
    returned = table.call(secret=secret)
    returned.hear("dealt")
    everything = guest.heard[:-1] + returned.heard[:-1]
    assert str(SEED) not in json.dumps(everything)
    shown = [{k: v for k, v in message.items() if k != "kit"} for message in everything]
    assert not keys_in(shown) & {"seed", "state", "hands", "decks", "deck", "planet_deck"}
    moved = [message["step"] for message in guest.heard if message["say"] == "moved"]
    assert moved == [message["step"] for message in returned.heard if message["say"] == "moved"]
    assert len(moved) == len(match.steps)
    for number, told in enumerate(moved):
        # What is told is the same whatever the hidden cards were.
        twin = rules.imagine(match.view_after(number + 1, seat), chance)
        assert told["view"] == json.loads(msgspec.json.encode(rules.view(twin, seat)))
        assert told["move"] is None or told["seat"] == seat
        if game == "bomba":
            own = rules.cards.copies[seat].keys()
            assert told["view"]["seat"] == seat and own >= set(told["view"]["hand"])
            draws = [event for event in told["events"] if event["kind"] == "drew"]
            assert all(event["seat"] == seat or event["cards"] == [] for event in draws)
    if game == "bomba":
        draws = (e for step in match.steps for e in step.events if isinstance(e, events.Drew))
        assert any(event.seat != seat and event.cards for event in draws)


def test_a_rematch_with_swapped_sides_keeps_the_table_together(table):
    table = table()
    guest = table.kept(Guest(search_at(table.host.listener.port), "Ola", "human"))
    table.admit()
    table.start()
    first = eventually(lambda: guest.match, table.host, guest)
    table.host.play(Driver(rematch(table.session.setup, swap_sides=True)), swapped=True)
    eventually(lambda: guest.match is not first, table.host, guest)
    assert (guest.match.setup.people, guest.match.setup.names) == ([SULTAN], ["Ola", "Captain"])


def test_two_guests_at_one_computer_get_a_seat_each(table):
    table = table("kingkobold", "remote,remote")
    guests = []
    for name in ("Ala", "Ola"):
        guests.append(table.kept(Guest(search_at(table.host.listener.port), name, "human")))
        table.admit()
        eventually(lambda: guests[-1].roster, table.host, *guests)
    table.start()
    eventually(lambda: all(guest.match for guest in guests), table.host, *guests)
    assert [guest.match.setup.people for guest in guests] == [[0], [1]]


def test_a_call_to_a_closed_port_says_so(table):
    guest = table().kept(Guest(search_at(free_port()), "", "human"))
    assert eventually(lambda: guest.trouble, guest) == "refused"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" 192.168.1.20 ", ("192.168.1.20", 47615)),
        ("Attic.local:5000", ("attic.local", 5000)),
        ("fd00::1", ("fd00::1", 47615)),
        ("[fd00::1]:9", ("fd00::1", 9)),
        *((text, None) for text in ("", "a:b", "a:70000", "a b", "ws://a", "a/b", "a@b", "a..b")),
    ],
)
def test_an_address_is_a_name_or_a_number_with_or_without_a_port(text, address):
    if address:
        assert Address.of(text) == Address.of(str(Address(*address))) == address
    else:
        with pytest.raises(ValueError):
            Address.of(text)
