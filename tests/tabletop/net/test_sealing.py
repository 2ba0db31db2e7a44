"""The handshake and the sealed frames, over a pipe in memory whose frames can be changed."""

import asyncio
import os
from contextlib import AsyncExitStack
from random import Random

import pytest

from tabletop.net import handshake, messages, sealed
from tabletop.net.codes import Code
from tabletop.net.handshake import sealed_as_guest, sealed_as_host
from tabletop.net.identity import Identity, signer
from tabletop.net.messages import RefusalError
from tabletop.net.passwords import GUESSES, Invitation, Password
from tabletop.net.transport import LARGEST_FRAME, TransportError

RIGHT, WRONG = Code.of("48213 otter lamp pony"), Code.of("48213 otter pony lamp")


class Pipe:
    """`change` gives the frames that arrive for the nth that is sent. None hangs up."""

    address = ""

    def __init__(self, change=None):
        self.inbox, self.sent, self.other = asyncio.Queue(), [], None
        self.change = change or (lambda number, frame: [frame])

    async def send(self, frame):
        assert len(frame) <= LARGEST_FRAME
        self.sent.append(frame)
        for each in self.change(len(self.sent) - 1, frame):
            self.other.inbox.put_nowait(each)

    async def receive(self):
        if (frame := await self.inbox.get()) is None:
            raise TransportError
        return frame

    async def close(self):
        self.other.inbox.put_nowait(None)


async def meet(stack, host=None, guest=None, down=None, up=None):
    """Each end's connection or its error, and the host's pipe."""

    async def enter(pipe, sealing):
        try:
            return await stack.enter_async_context(sealing)
        except (TransportError, RefusalError) as error:
            await pipe.close()
            return error

    near, far = Pipe(down), Pipe(up)
    near.other, far.other = far, near
    ends = await asyncio.gather(
        enter(near, sealed_as_host(near, [host or Password("open")])),
        enter(far, sealed_as_guest(far, guest or Password("open"))),
    )
    return *ends, near


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        yield lambda test: runner.run(asyncio.wait_for(test(stack), 30))
        runner.run(stack.aclose())


def test_messages_of_any_size_cross_whole_and_show_nothing(run):
    async def test(stack):
        host, guest, pipe = await meet(stack)
        noise = Random(1).randbytes(100_000)
        for size in (0, 1, *range(sealed.PART - 20, sealed.PART + 1), 100_000):
            await host.send(noise[:size] + b"Marysia")
            assert await guest.receive() == noise[:size] + b"Marysia"
            noise = os.urandom(len(noise))
        assert not any(b"Marysia" in frame for frame in pipe.sent)
        assert host.binding == guest.binding != (await meet(stack))[0].binding

    run(test)


def test_short_messages_are_all_of_one_size(run):
    async def test(stack):
        host, _, pipe = await meet(stack)
        for message in (b"", b'{"say":"said","what":"wave"}', os.urandom(100)):
            await host.send(message)
        assert len({len(frame) for frame in pipe.sent[3:]}) == 1

    run(test)


def flipped(frame):
    return frame[:-1] + bytes([frame[-1] ^ 1])


@pytest.mark.parametrize(
    ("change", "heard"),
    [
        (lambda frame: [flipped(frame)], []),
        (lambda frame: [frame[:-1]], []),
        (lambda frame: [b""], []),
        (lambda frame: [], []),
        (lambda frame: [frame, frame], [b"1"]),
    ],
)
def test_nothing_is_heard_after_a_frame_that_was_changed_dropped_or_repeated(run, change, heard):
    async def test(stack):
        host, guest, _ = await meet(stack, down=lambda n, f: change(f) if n == 3 else [f])
        await host.send(b"1")
        await host.send(b"2")
        assert [await guest.receive() for _ in heard] == heard
        with pytest.raises(TransportError):
            await guest.receive()

    run(test)


def test_an_ends_own_frame_is_not_taken_for_the_others(run):
    async def test(stack):
        host, _, pipe = await meet(stack)
        await host.send(b"1")
        pipe.inbox.put_nowait(pipe.sent[-1])
        with pytest.raises(TransportError):
            await host.receive()

    run(test)


def test_a_quiet_line_lives_by_its_heartbeats_and_a_last_frame_held_back_is_missed(
    run, monkeypatch
):
    monkeypatch.setattr(sealed, "HEARTBEATS", 1000)

    async def test(stack):
        host, guest, pipe = await meet(stack, down=lambda n, f: [] if len(f) > 100 else [f])
        hearing = asyncio.create_task(guest.receive())
        while len(pipe.sent) < 10:
            await asyncio.sleep(0.01)
        assert not hearing.done()
        await host.send(b"the last move")
        with pytest.raises(TransportError):
            await hearing

    run(test)


def test_a_message_that_unpacks_beyond_the_limit_is_refused(run):
    async def test(stack):
        host, guest, _ = await meet(stack)
        await guest.send(bytes(messages.LARGEST_FROM_GUEST))
        assert len(await host.receive()) == messages.LARGEST_FROM_GUEST
        await guest.send(bytes(messages.LARGEST_FROM_GUEST + 1))
        with pytest.raises(RefusalError, match="rubbish"):
            await host.receive()

    run(test)


def test_three_wrong_codes_spend_a_code_and_right_ones_do_not(run):
    async def test(stack):
        invitation = Invitation(RIGHT)
        for code in (RIGHT, WRONG, RIGHT, RIGHT, WRONG, RIGHT, WRONG):
            _, guest, _ = await meet(stack, invitation.password, typed := Password.of_code(code))
            assert isinstance(guest, RefusalError) == (code == WRONG) != typed.usable
        assert invitation.wrong_guesses == GUESSES
        _, guest, _ = await meet(stack, invitation.password, Password.of_code(RIGHT))
        assert guest.reason == "wrong code"

    run(test)


def test_callers_at_one_moment_get_no_more_guesses_between_them(run):
    async def test(stack):
        invitation, codes = Invitation(RIGHT), [WRONG] * 8 + [RIGHT]
        calls = (meet(stack, invitation.password, Password.of_code(code)) for code in codes)
        assert all(isinstance(guest, RefusalError) for _, guest, _ in await asyncio.gather(*calls))
        assert invitation.wrong_guesses == GUESSES

    run(test)


def test_one_slip_is_one_guess_by_however_many_ways_it_is_tried(run):
    async def test(stack):
        invitation, typed = Invitation(RIGHT), Password.of_code(WRONG)
        await asyncio.gather(*(meet(stack, invitation.password, typed) for _ in range(3)))
        assert invitation.wrong_guesses == 1

    run(test)


def test_a_code_that_has_run_out_is_refused(run):
    async def test(stack):
        invitation = Invitation(RIGHT)
        invitation.password.expires -= 30 * 60
        _, guest, _ = await meet(stack, invitation.password, Password.of_code(RIGHT))
        assert (guest.reason, invitation.minutes_left) == ("wrong code", 0)

    run(test)


@pytest.mark.parametrize("cut_at", [0, 1])
def test_a_cut_before_the_guests_proof_has_arrived_is_no_guess(run, cut_at):
    async def test(stack):
        invitation, typed = Invitation(RIGHT), Password.of_code(RIGHT)
        await meet(stack, invitation.password, typed, up=lambda n, f: [None if n == cut_at else f])
        assert (invitation.wrong_guesses, typed.usable) == (0, True)

    run(test)


def test_a_false_host_that_hangs_up_gets_only_three_of_a_guests_proofs(run):
    async def test(stack):
        typed, proofs = Password.of_code(RIGHT), []

        def keep_the_proof(number, frame):
            proofs.extend([frame] * number)
            return [None if number else frame]

        for _ in range(6):
            await meet(stack, Password.of_code(WRONG), typed, up=keep_the_proof)
        assert len(proofs) == GUESSES

    run(test)


def test_a_place_that_wants_a_code_takes_no_open_call(run):
    async def test(stack):
        host, guest, _ = await meet(stack, Invitation(RIGHT).password, Password("open"))
        assert isinstance(host, TransportError)
        assert isinstance(guest, TransportError)

    run(test)


@pytest.mark.parametrize("point", [bytes(32), b"\x01" + bytes(31), b"\xff" * 32, b"", b"x" * 900])
def test_a_bad_point_ends_the_handshake_cleanly(run, point):
    async def test(stack):
        host, _, _ = await meet(stack, up=lambda n, f: [f if n else f[:2] + point])
        assert isinstance(host, TransportError)

    run(test)


def test_a_release_that_seals_nothing_and_this_one_each_see_that_the_versions_differ(run):
    async def test(stack):
        old = b'{"say":"greeting","version":1,"table":"a","challenge":"b"}'
        _, guest, _ = await meet(stack, down=lambda n, f: [f if n else old])
        assert guest.reason == "version"

    run(test)
    assert handshake.OPENING == b'{"version":7}'


def test_a_signature_is_good_for_one_role_on_one_connection():
    ola, max_ = Identity(b"o" * 32), Identity(b"m" * 32)
    signature = ola.sign(b"here", "guest")
    assert signer(signature, b"here", "guest") == ola.public
    borrowed = messages.Signature(max_.public, signature.signed)
    for forged in (
        (signature, b"there", "guest"),
        (signature, b"here", "host"),
        (borrowed, b"here", "guest"),
    ):
        with pytest.raises(RefusalError):
            signer(*forged)


def test_two_friends_alone_share_a_password_and_it_says_who_hosts():
    ola, ala, max_ = (Identity(letter * 32) for letter in (b"o", b"a", b"m"))
    hosting, calling = ola.password_with(ala.public, "host"), ala.password_with(ola.public, "guest")
    assert (hosting.secret, hosting.token) == (calling.secret, calling.token)
    others = ola.password_with(ala.public, "guest"), max_.password_with(ola.public, "guest")
    assert hosting.token not in {password.token for password in others}
    assert [ola.password_with(key, "host") for key in ("0" * 64, "zz", "")] == [None] * 3
