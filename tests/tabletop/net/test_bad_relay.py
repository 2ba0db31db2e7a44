"""Whatever a relay does, both ends hang up cleanly, and play on once it behaves."""

import gc
import logging
import time

import pytest

from tabletop.net import relay as relay_calls
from tabletop.net.codes import Code
from tabletop.net.guest import Guest
from tabletop.net.internet import Internet
from tabletop.net.passwords import GUESSES, Invitation
from tabletop.net.search import TableSearch
from tabletop.net.transport import Sought
from tabletop.play.game import game_named
from tabletop.session.driver import Driver
from tabletop.session.session import new_session, resume_session
from tests.support.bad_relay import FAULTS, NOISE, WHOLE_FLOOD, BadRelay, Fault, framed
from tests.support.real_relay import hurry

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")

PAUSES = [pause / 25 for pause in relay_calls.PAUSES]
HANDSHAKE = range(3)  # Each end's first frames. The guest's third is its hello.
EACH_FAULT = pytest.mark.parametrize(
    ("kind", "sender"),
    [
        pytest.param(kind, sender, marks=() if kind == "flip" else pytest.mark.long)
        for kind in FAULTS
        for sender in ("host", "guest")
    ],
)


class Table:
    """A duel between two computer players, which moves only when it is told to."""

    def __init__(self, room, save):
        self.room, self.save, self.relay = room, save, room.kept(BadRelay())
        game = game_named("bomba")
        session = new_session(game, game.load_kit(), game.seats(["easy", "remote"]), 1, save=save)
        self.host = room.host(Driver(session))
        self.host.internet.relays = [self.relay.address]
        self.guest = None

    def invite(self):
        self.host.invitation, self.host.inviting = Invitation(Code.new()), True
        return self.host.invitation

    def call(self):
        if self.guest:
            self.guest.close()
        internet, code = Internet([self.relay.address]), str(self.host.invitation.code)
        search, sought = TableSearch(internet=internet), Sought(only=False, code=code)
        self.guest = self.room.kept(Guest(search, "Ola", "easy", sought=sought, internet=internet))
        self.room.sides.append(self.guest)

    def play_until(self, condition):
        def turn():
            assert self.guest.refused is None
            if condition():
                return True
            for match in (self.host.driver, self.guest.match):
                if match:
                    match.advance(time.monotonic())
            return False

        self.room.until(turn)

    def play(self, moves):
        goal = self.host.driver.length + moves
        self.play_until(lambda: self.guest.match and self.guest.match.length >= goal)

    def finish(self):
        self.play_until(lambda: self.guest.match and self.guest.match.knows_all_hands)
        saved = resume_session(self.save).match
        assert (saved.to_act, saved.steps) == (None, self.host.driver.session.match.steps)
        assert (self.guest.match.length, self.guest.match.winner) == (
            len(saved.steps),
            saved.winner,
        )


@pytest.fixture
def table(room, tmp_path, monkeypatch, caplog):
    hurry(monkeypatch)
    for name, value in {
        "relay.PAUSES": PAUSES,
        "relay.LONGEST_WAIT": 2,
        "caller.HEAD_START": 0,
        "handshake.PATIENCE": 0.5,
        "host_connections.PATIENCE": 1,
        "sealed.LONGEST_SILENCE": 1,
    }.items():
        monkeypatch.setattr(f"tabletop.net.{name}", value)
    yield (table := Table(room, tmp_path / "game.kbsave"))
    room.close()
    gc.collect()  # Only then does asyncio tell of a task that failed unheard.
    records = caplog.get_records("call") + caplog.records
    assert [it.getMessage() for it in records if it.levelno >= logging.WARNING] == []
    assert table.relay.most_taken < WHOLE_FLOOD / 8  # No more than the system's buffers hold.


@EACH_FAULT
def test_a_spoiled_frame_ends_the_call_and_the_game_goes_on(table, room, kind, sender):
    table.invite()
    table.call()
    table.play(4)

    table.relay.faults.append(fault := Fault(kind, sender))
    table.play_until(lambda: fault.done)
    room.until(lambda: fault.hung_up)
    table.play(4)

    saved = table.save.read_bytes()
    faults = [Fault(kind, sender, frame) for frame in (*HANDSHAKE, len(HANDSHAKE))]
    table.relay.hang_up()
    table.relay.faults.extend(faults)
    room.until(lambda: all(fault.hung_up for fault in faults))
    assert table.host.driver.to_act is not None
    table.finish()
    assert table.save.read_bytes().startswith(saved)


@EACH_FAULT
@pytest.mark.parametrize("frame", HANDSHAKE)
@pytest.mark.long
def test_a_spoiled_first_meeting_costs_the_code_one_guess_at_most(table, room, kind, sender, frame):
    """Neither end can tell it from a wrong code, so the guest may have to type the code again."""
    invitation = table.invite()
    table.relay.faults.append(fault := Fault(kind, sender, frame))
    table.call()
    room.until(lambda: fault.hung_up and (table.guest.match or table.guest.refused))
    assert invitation.password.guesses >= GUESSES - 1
    if table.guest.refused:
        assert table.guest.refused == "wrong code"
        table.call()
    table.play(4)


@pytest.mark.long
@pytest.mark.parametrize(
    ("answer", "floods"),
    [
        (b"", False),
        (b"o", False),
        (b"impatient\n", False),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", False),
        (b"", True),
        (b"ok\n", False),
        (b"ok\n", True),
        (b"ok\n\xff\xff", False),
        (b"ok\n" + framed(b'{"version":1}'), False),
        (b"ok\n" + framed(b"[" * 9000), False),
        (b"ok\n" + framed(b"f" + NOISE[:33]) + framed(NOISE[:41]), False),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_relay_that_answers_wrongly_is_called_less_and_less(
    table, room, monkeypatch, answer, floods
):
    relay = table.relay
    table.invite()
    table.call()
    table.play(4)
    table.host.invitation, saved = None, table.save.read_bytes()
    with monkeypatch.context() as brief:
        brief.setattr(relay_calls, "LONGEST_WAIT", 0.05)
        brief.setattr("tabletop.net.handshake.PATIENCE", 0.05)
        relay.answer, relay.floods, began = answer, floods, time.monotonic()
        relay.hang_up()

        def since(side):
            return [when - began for when in list(relay.calls[side]) if when > began]

        room.until(lambda: min(len(since("host")), len(since("guest"))) >= 6)
    for side in ("host", "guest"):  # A slow computer makes the calls later, never sooner.
        assert since(side)[5] > 0.8 * sum(PAUSES[:5])
        assert relay.open_calls(side) <= 2
    assert not table.guest.connected and table.guest.trouble
    assert (table.host.away, table.save.read_bytes()[: len(saved)]) == ([1], saved)
    relay.answer = None
    relay.hang_up()
    table.finish()
