"""Emotes, phrases and the question of a rematch, between a host and its guests."""

from types import SimpleNamespace

import pytest

from tabletop.net import messages
from tabletop.net.company.side import IN_A_ROW, PER_SECOND
from tabletop.net.messages import Question, RefusalError, Said
from tabletop.play.game import game_named
from tabletop.session.driver import Driver
from tabletop.session.session import new_session, rematch
from tests.support.guests import race_of
from tests.support.network import RawGuest, Relay, free_port

HOST = None


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("tabletop.net.allowance.time", clock)
    return clock


@pytest.fixture
def race(room, clock):
    host = room.host(race_of("Ala", "Ola", "Max"))
    return host, *(room.seat(host, seat) for seat in range(3))


def hosted_duel(room):
    game = game_named("bomba")
    return room.host(Driver(new_session(game, game.load_kit(), game.seats(["human", "remote"]), 1)))


@pytest.fixture
def line(room):
    """To a hosted duel."""
    return room.kept(Relay(hosted_duel(room).listener.port, delay=0))


@pytest.fixture
def ended(room, line):
    (host,) = room.sides
    guest = room.seat(host, port=line.port)
    host.driver.resign(0)
    room.until(lambda: guest.match.knows_all_hands)
    return host, guest


def drop(room, line, host, guest):
    """The guest then calls again by itself."""
    port, line.to = line.to, free_port()
    line.cut()
    room.until(lambda: not guest.company.connected and host.away)
    line.to = port


def unchecked(room, host, seat):
    """A guest that says whatever it is told to."""
    guest = room.kept(RawGuest(host))
    host.admit(room.until(lambda: host.asking)[0], seat)
    return guest


def heard(guest):
    """Waits until the host has dealt with all that this guest has sent."""
    guest.say("play", game="0", number=0, seat=0, move={})
    guest.hear("rejected")


def test_a_saying_shows_at_once_for_its_sender_and_reaches_everyone_else_once(room, race):
    host, ala, ola, max_ = race
    assert ola.company.say("wave")
    assert list(ola.company.said) == [Said(1, "wave")]
    room.until(lambda: ala.company.said)
    ala.company.say("thanks")
    room.until(lambda: len(ola.company.said) == len(max_.company.said) == 2)
    for side in race:
        assert list(side.company.said) == [Said(1, "wave"), Said(0, "thanks")]
    assert not host.company.say("hello")  # It has no seat.


@pytest.mark.parametrize(
    "data",
    [
        b'{"say": "say", "what": "meet me at the park"}',
        b'{"say": "say", "what": "wave", "words": "hi"}',
        b'{"say": "say", "what": "wave", "seat": 0}',
        b'{"say": "said", "what": "../icon", "seat": 0}',
        b'{"say": "said", "what": "wave", "seat": -1}',
    ],
)
def test_only_known_names_cross_and_never_words(data):
    for decode in (messages.from_guest, messages.from_host):
        with pytest.raises(RefusalError, match="rubbish"):
            decode(data)


def test_a_player_can_say_a_few_things_in_a_row_and_must_then_wait(race, clock):
    say = race[1].company.say
    assert [say("smile") for _ in range(IN_A_ROW + 1)] == [*[True] * IN_A_ROW, False]
    clock.now += 1 / PER_SECOND
    assert [say("smile"), say("smile")] == [True, False]


def test_the_host_limits_each_seat_by_itself(room, clock):
    host = room.host(race_of("Ala", "Ola", "Max"))
    ola, max_, ala = room.seat(host, 1), room.seat(host, 2), unchecked(room, host, 0)
    for _ in range(20):
        ala.say("say", what="laugh")
    heard(ala)
    ola.company.say("oops")
    room.until(lambda: Said(1, "oops") in max_.company.said)
    assert list(max_.company.said) == [*[Said(0, "laugh")] * (IN_A_ROW + 1), Said(1, "oops")]


def test_a_guest_limits_what_its_host_passes_on(race):
    company = race[1].company
    for _ in range(20):
        company.take(Said(1, "laugh"))
    assert len(company.said) == IN_A_ROW + 2


def test_a_guest_passes_over_seats_that_are_not_at_the_table_or_are_its_own(ended):
    host, guest = ended
    for seat in (1, 2):
        guest.company.take(Said(seat, "wave"))
    assert not guest.company.said
    for question in (
        Question(host.driver.setup.id, False, [2], [], [1]),
        Question("abc", False, [HOST], [], [1]),
    ):
        guest.company.take(question)
        assert guest.company.question is None


def test_a_rematch_is_agreed_only_once_both_have_said_yes(room, ended):
    host, guest = ended
    guest.company.wish(True, True)
    assert guest.company.question.agreed == [1]
    question = room.until(lambda: host.company.question)
    assert (question.swap, question.awaited, host.company.all_agree) == (True, [HOST], False)
    host.company.wish(True, True)
    assert host.company.all_agree


def test_requests_that_cross_agree_if_they_are_alike(room, ended):
    for side in ended:
        side.company.wish(True, False)
    room.until(lambda: ended[0].company.all_agree)


def test_requests_that_cross_and_differ_leave_one_question_for_both(room, ended):
    host, guest = ended
    guest.company.wish(True, False)
    host.company.wish(True, True)
    room.until(lambda: host.company.question == guest.company.question)
    assert host.company.question == Question(host.driver.setup.id, False, [1], [], [HOST])
    assert not host.company.all_agree


def test_who_has_declined_can_be_asked_again_and_a_question_can_be_taken_back(room, ended):
    host, guest = ended
    host.company.wish(True, False)
    room.until(lambda: guest.company.question)
    guest.company.wish(False, False)
    room.until(lambda: host.company.question.declined == [1])
    host.company.wish(True, False)
    room.until(lambda: guest.company.question.awaited == [1])
    host.company.wish(False, False)
    room.until(lambda: guest.company.question is None)


def test_a_wish_counts_only_for_the_game_that_has_just_ended(room):
    host = hosted_duel(room)
    guest, first = unchecked(room, host, 1), host.driver.setup
    guest.say("wish", game=first.id, yes=True, swap=False)
    heard(guest)
    assert host.company.question is None
    host.play(Driver(rematch(first)))
    host.driver.resign(0)
    guest.say("wish", game=first.id, yes=True, swap=False)
    heard(guest)
    assert host.company.question is None


def test_a_guest_who_drops_out_is_asked_on_return_and_nothing_starts_meanwhile(room, line, ended):
    host, guest = ended
    drop(room, line, host, guest)
    host.company.wish(True, False)
    assert not host.company.all_agree
    assert room.until(lambda: guest.company.question).awaited == [1]


@pytest.mark.parametrize("asked", ["before", "meanwhile"])
def test_a_guests_question_outlasts_a_cut_line(room, line, ended, asked):
    host, guest = ended
    if asked == "before":
        guest.company.wish(True, True)
        room.until(lambda: guest.company.question.awaited)
    drop(room, line, host, guest)
    if asked == "meanwhile":
        guest.company.wish(True, True)
    assert host.company.question is None
    question = room.until(lambda: host.company.question)
    assert (question.agreed, question.swap) == ([1], True)
