"""Tables that meet at the real relay, on loopback."""

import asyncio
import stat
import sys
from contextlib import suppress

import pytest

from tabletop.base.address import Address
from tabletop.net import friends, internet, private_files, relay, sealed, seat_keys
from tabletop.net.codes import Code
from tabletop.net.game_reader import GameReader
from tabletop.net.identity import own_identity
from tabletop.net.messages import Admitted
from tabletop.net.transport import Sought, TransportError
from tests.support.guests import duel_with_pictures, race_of
from tests.support.network import LOOPBACK, Relay, dial_on_loopback, free_port
from tests.support.real_relay import computer
from tests.support.samples import play_for_all


@pytest.fixture
def calls(monkeypatch):
    """The writer of each call that reaches a relay."""

    async def dial(address):
        reader, writer = await dial_on_loopback(address)
        made.append(writer)
        return reader, writer

    made = []
    monkeypatch.setattr(relay, "dial", dial)
    return made


def still_open(calls):
    return [call for call in calls if not call.is_closing()]


def key_of(name):
    with computer(name):
        return own_identity().public


def kept_seat(name="Ola"):
    with computer(name):
        return next(private_files.read_all("*.ticket", seat_keys.SeatKey))[2]


def test_the_code_only_lets_a_guest_ask_and_then_each_remembers_the_other(far):
    host = far.host_far(duel_with_pictures())
    host.name = "Ala"
    guest = far.call_far(host.invitation.code)
    (peer,) = far.until(lambda: guest.connected and host.asking)
    assert (peer.entry, peer.address, guest.roster, friends.all_friends()) == ("code", "", None, [])
    host.admit(peer)
    far.until(lambda: guest.match)
    assert [(f.key, f.name) for _, f in friends.all_friends()] == [(key_of("Ola"), "Ola")]
    with computer("Ola"):
        assert [(f.key, f.name) for _, f in friends.all_friends()] == [(key_of(""), "Ala")]


def test_three_guests_come_at_once_by_one_code_or_from_nearby(far):
    host = far.host_far(race_of("A", "B", "C"))
    guests = [far.call_far(host.invitation.code, name) for name in "AB"]
    guests.append(far.call(host.listener.port, name="C"))
    far.until(lambda: len(host.asking) == 3)
    for peer in host.asking[:]:
        host.admit(peer)
    play_for_all(host.driver.session, 6)
    far.until(lambda: all(guest.match and guest.match.length == 6 for guest in guests))
    assert [guest.match.seat for guest in guests] == [0, 1, 2]


def test_a_table_that_invites_by_code_seats_no_other_caller_unasked(far):
    host = far.host_far(race_of("Ala", "Ola"))
    host.inviting = True
    near, guest = far.call(host.listener.port, name="Ala"), far.call_far(host.invitation.code)
    far.until(lambda: guest.match and host.asking)
    assert ([peer.entry for peer in host.asking], near.roster) == (["open"], None)


def test_wrong_codes_are_refused_and_spend_the_code(far, calls):
    host = far.host_far(duel_with_pictures())
    code = host.invitation.code
    for number in (1, 2, 3):
        guest = far.call_far(Code(code.number, code.words[::-1]))
        assert far.until(lambda guest=guest: guest.refused) == "wrong code"
        assert host.invitation.wrong_guesses == number
    far.until(lambda: not still_open(calls))
    late = far.call_far(code)
    assert (far.until(lambda: late.trouble), host.asking) == ("absent", [])


def test_a_relay_is_called_only_once_chosen_and_only_while_a_seat_is_empty(far, calls):
    host = far.host(duel_with_pictures())
    far.seat(host).close()
    far.until(lambda: host.away)
    assert not calls
    host = far.host_far(duel_with_pictures())
    far.seat_far(host)
    far.until(lambda: len(still_open(calls)) == 2)


@pytest.mark.parametrize("who", ["guest", "host", "both"])
def test_a_game_goes_on_with_no_code_and_no_question_when_both_are_back(far, who):
    host = far.host_far(driver := duel_with_pictures())
    guest, host.invitation = far.seat_far(host), None
    if who != "host":
        guest.close()
    if who != "guest":
        host.close()
        host = far.host_far(driver, seat_keys.read_host_keys(driver.setup.id), code=False)
    driver.advance(0)
    if who != "host":
        guest = far.call_far(kept_seat().sought)
    far.until(lambda: guest.match and guest.match.length == 1 and not host.away)


def test_a_cut_just_before_the_secret_arrives_costs_nothing(far, monkeypatch):
    async def cut_once(reader, message):
        if isinstance(message, Admitted) and host.invitation:
            host.invitation = None
            raise TransportError
        return await read(reader, message)

    read, host = GameReader.read, far.host_far(duel_with_pictures())
    monkeypatch.setattr(GameReader, "read", cut_once)
    far.seat_far(host)
    assert kept_seat().secret == seat_keys.read_host_keys(host.driver.setup.id).secrets[1]


def test_friends_need_no_code_whichever_of_them_hosts_next(far):
    first = far.host_far(duel_with_pictures())
    far.seat_far(first).close()
    first.close()
    with computer("Ola"):
        host = far.host_far(duel_with_pictures(), code=False)
    guest = far.call_far(Sought(only=False, friend=key_of("Ola")), name="")
    assert far.until(lambda: guest.trouble) == "absent"
    host.invited.add(key_of(""))
    (peer,) = far.until(lambda: host.asking)
    assert (peer.entry, peer.key) == ("friend", key_of(""))


def test_only_an_invited_friend_gets_through(far):
    host = far.host_far(duel_with_pictures(), code=False)
    host.invited.add(key_of("Ola"))
    stranger = far.call_far(Sought(only=False, friend=key_of("")), name="Max")
    assert (far.until(lambda: stranger.trouble), host.asking) == ("absent", [])


def test_a_copy_of_the_table_on_another_computer_is_passed_over_and_spoils_no_seat(far):
    host = far.host(driver := duel_with_pictures())
    with computer("Ola"):
        guest = far.seat(host)
    kept, keys = kept_seat(), seat_keys.read_host_keys(driver.setup.id)
    guest.close()
    far.until(lambda: host.away)
    with computer("Max"):
        copy = far.host(driver, seat_keys.HostKeys(keys.table, "", 0, {}))
    with computer("Ola"):
        guest = far.call(copy.listener.port, sought=kept.sought)
        assert (far.until(lambda: guest.trouble), copy.asking) == ("other table", [])
        far.seat(copy).close()
        assert kept in [key for *_, key in private_files.read_all("*.ticket", seat_keys.SeatKey)]


def test_one_relay_in_common_is_enough(far, real_relay):
    dead = Address(LOOPBACK, free_port())
    far.relays = dead, real_relay
    host = far.host_far(duel_with_pictures())
    far.until(lambda: host.relay_answers)
    guest = far.call_far(host.invitation.code, relays=[Address(LOOPBACK, free_port()), real_relay])
    far.until(lambda: guest.connected)


def test_both_ends_say_so_when_no_relay_answers(far):
    far.relays = [Address(LOOPBACK, free_port())]
    host = far.host_far(duel_with_pictures())
    guest = far.call_far(host.invitation.code)
    far.until(lambda: host.relay_answers is False and guest.trouble == "no relay")


def test_calls_that_come_to_nothing_grow_rarer(monkeypatch):
    async def sleep(seconds):
        pauses.append(seconds)

    async def call():
        caller = relay.RelayCaller(Address("nowhere.invalid"), "0" * 64, "host")
        for _ in range(10):
            with suppress(TransportError):
                async with caller.meet():
                    pass

    pauses = []
    monkeypatch.setattr(relay.asyncio, "sleep", sleep)
    monkeypatch.setattr(relay, "time", type("Clock", (), {"monotonic": lambda: 0}))
    asyncio.run(call())
    for pause, longest in zip(pauses[1:], (0.5, 1, 2, 4, 8, 15, 30, 30, 30), strict=True):
        assert 0.8 * longest <= pause <= longest


@pytest.mark.parametrize("idler", ["host", "guest"])
def test_an_idle_end_hangs_up_and_calls_again_when_its_player_is_back(
    far, calls, monkeypatch, idler
):
    host = far.host_far(duel_with_pictures())
    guest = far.seat_far(host)
    idle, clock = (host if idler == "host" else guest).internet, internet.time.monotonic
    later = type("Clock", (), {"monotonic": lambda: clock() + internet.IDLE_SECONDS + 1})
    monkeypatch.setattr(internet, "time", later)
    far.until(lambda: guest.trouble == "idle" and host.away and not still_open(calls))
    (guest if idler == "host" else host).internet.stir()
    far.until(lambda: still_open(calls))
    assert not guest.connected
    idle.stir()
    far.until(lambda: guest.connected and not host.away)


def test_a_whole_duel_is_small(far, real_relay):
    line = far.kept(Relay(real_relay.port, delay=0))
    host = far.host_far(driver := duel_with_pictures())
    guest = far.call_far(host.invitation.code, relays=[Address(LOOPBACK, line.port)])
    host.admit(far.until(lambda: host.asking)[0])
    play_for_all(driver.session, 1000)
    far.until(lambda: guest.match and guest.match.knows_all_hands)
    assert 5_000 < line.carried < 60_000


@pytest.mark.skipif(sys.platform == "win32", reason="its permissions are of another kind")
def test_the_keys_are_the_users_alone(far):
    far.seat_far(far.host_far(duel_with_pictures()))
    files = [f for f in private_files.folder().iterdir() if f.suffix != ".lock"]
    assert {file.suffix for file in files} == {".key", ".host", ".friend"}
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}


def test_a_damaged_key_is_set_aside_and_a_damaged_friend_passed_over():
    before = own_identity().public
    friends.remember(before, "Ola\n" + "x" * 50)
    friends.remember(before, "Captain")
    (private_files.folder() / "identity.key").write_text("{")
    (private_files.folder() / "a.friend").write_text('{"key": "../a"}')
    assert before != own_identity().public == own_identity().public
    assert (private_files.folder() / "identity.old1.key").read_text() == "{"
    assert [friend.name for _, friend in friends.all_friends()] == ["Ola " + "x" * 20]


@pytest.mark.parametrize("near", [True, False])
@pytest.mark.parametrize("leaver", ["host", "guest"])
def test_whoever_leaves_hangs_up_so_that_no_heartbeat_need_be_missed(
    far, monkeypatch, near, leaver
):
    monkeypatch.setattr(sealed, "LONGEST_SILENCE", 1000)
    host = far.host_far(duel_with_pictures())
    guest = far.seat(host) if near else far.seat_far(host)
    (host if leaver == "host" else guest).close()
    far.until(lambda: not guest.connected if leaver == "host" else host.away)
