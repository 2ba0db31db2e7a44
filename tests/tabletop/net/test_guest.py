"""What a guest makes of its host's messages, sound or not."""

import json
from contextlib import ExitStack, closing
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN
from tabletop.base.sliced import run_to_end
from tabletop.net.guest import Guest
from tabletop.net.host import Host
from tabletop.session.driver import Driver
from tests.support.network import MemoryTransport, eventually
from tests.support.samples import play_for_all, sit


@pytest.fixture
def join():
    """A duel whose guest is the Captain. `change` edits each message of that kind."""

    def join(say=None, change=None, moves=0):
        def tamper(data):
            message = json.loads(data)
            changed = change(message) if message["say"] == say else None
            return changed if isinstance(changed, bytes) else json.dumps(message)

        transport, session = MemoryTransport(tamper), sit("bomba", "normal,remote")
        setup = play_for_all(session, moves).setup
        host = stack.enter_context(closing(Host(setup.game, setup.seats, transport)))
        host.play(Driver(session))
        guest = stack.enter_context(closing(Guest(transport, "Ola", "human")))
        eventually(lambda: host.asking or guest.refused, host, guest)
        for peer in host.asking[:]:
            host.admit(peer)
        return host, guest

    with ExitStack() as stack:
        yield join


BAD_MESSAGES = {
    "not JSON": ("story", lambda m: b"\xff{"),
    "an unknown kind": ("roster", lambda m: m.update(say="shout")),
    "an unknown game": ("story", lambda m: m.update(game="chess")),
    "a seat that nobody has": ("story", lambda m: m.update(seat=2)),
    "an absent seat that nobody has": ("roster", lambda m: m.update(away=[7])),
    "an unknown figure": ("roster", lambda m: m["seats"][0].update(figure="red")),
    "no kit": ("story", lambda m: m.update(kit=None)),
    "a picture that is missing": (
        "story",
        lambda m: m["kit"]["deck"]["alien"][0].update(picture="a"),
    ),
    "pictures that never come": ("story", lambda m: m["album"].update(size=5)),
    "pictures beyond all measure": ("story", lambda m: m.update(pictures={"a": 10**9})),
    "pictures that aren't the ones named": ("story", lambda m: m["album"].update(id="0")),
    "a piece of no picture": ("moved", lambda m: b"\0abc"),
    "a deal before the end": ("moved", lambda m: b'{"say":"dealt","seed":1,"state":{}}'),
    "no view": ("story", lambda m: m.update(opening=None)),
    "a card that isn't in the deck": ("story", lambda m: m["opening"]["hand"].append("x")),
    "a move that is missing": ("moved", lambda m: m.update(number=5)),
    "an unknown event": ("moved", lambda m: m["step"]["events"][0].update(kind="won")),
    "an event on an unknown planet": ("moved", lambda m: m["step"]["events"][0].update(planet="x")),
    "an event that is missing": ("moved", lambda m: m["step"]["events"].pop() and None),
    "a move out of turn": ("moved", lambda m: m["step"].update(seat=CAPTAIN)),
    "a move that leads elsewhere": ("moved", lambda m: m["step"]["view"].update(turns=7)),
}


@pytest.mark.parametrize("fault", BAD_MESSAGES)
def test_a_guest_hangs_up_on_a_bad_message_and_shows_none_of_it(join, fault):
    host, guest = join(*BAD_MESSAGES[fault])
    host.driver.advance(0)
    assert eventually(lambda: guest.refused, host, guest) == "rubbish"
    assert guest.match is None or guest.match.length == 0
    assert not guest.connected


def test_a_guest_tells_another_version_from_rubbish(join):
    _, guest = join("greeting", lambda message: message.update(version=99))
    assert guest.refused == "version"


def test_a_guest_shows_no_hand_but_its_own(join):
    host, guest = join(moves=6)
    match = eventually(lambda: guest.match, host, guest)
    for moves in range(7):
        assert match.view_after(moves, CAPTAIN) == host.driver.view_after(moves, CAPTAIN)
        assert match.view_after(moves, SULTAN) == host.driver.view_after(moves, None)
    assert [match.unfold(n, SULTAN) for n in range(6)] == [
        host.driver.unfold(n, None) for n in range(6)
    ]
    assert not match.knows_all_hands


def test_a_guests_chart_imagines_other_cards_for_each_guess(join, monkeypatch):
    def hand_of_the_sultan(rules, state, chance):
        hands.add(tuple(sorted(state.hands[SULTAN])))
        yield
        return 0.5

    hands = set()
    monkeypatch.setattr("bomba.tactics.hindsight.sultans_chance", hand_of_the_sultan)
    host, guest = join(moves=4)
    match = eventually(lambda: guest.match, host, guest)
    for seed in range(5):
        run_to_end(match.guess(4, Random(seed)))
    assert len(hands) == 5


def test_a_guest_who_plays_on_from_a_replay_is_told_that_the_cards_are_new(join):
    host, guest = join(moves=4)
    match = eventually(lambda: guest.match, host, guest)
    session = match.play_on_from(3, lambda job: job())
    assert session.match.view_after(0, CAPTAIN) == match.view_after(3, CAPTAIN)
    assert "dealt anew" in session.notices[0]


def test_a_guest_who_is_let_back_into_another_seat_plays_that_one():
    transport, driver = MemoryTransport(), Driver(sit("kingkobold", "remote,remote"))
    with closing(Guest(transport, "Ola", "human")) as guest:
        for seat in (1, 0):
            with closing(Host(driver.setup.game, driver.setup.seats, transport)) as host:
                host.play(driver)
                host.admit(eventually(lambda host=host: host.asking, host, guest)[0], seat)
                eventually(lambda s=seat: guest.match and guest.match.seat == s, host, guest)
    assert guest.match.setup.people == [0]


def change_a_hidden_card(message):
    deck = message["state"]["decks"][SULTAN]
    deck.sort(reverse=deck == sorted(deck))


BAD_ENDINGS = {
    "no deal": ("dealt", lambda m: m.update(state=None)),
    "a deal that is no state": ("dealt", lambda m: m["state"].update(hands=3)),
    "another order of the deck": ("dealt", change_a_hidden_card),
    "a move before the deal": (
        "dealt",
        lambda m: b'{"say":"shown","move":{},"events":[],"state":0}',
    ),
    "another move": ("shown", lambda m: m.update(move={"kind": "exchange"})),
    "other events": ("shown", lambda m: m.update(events=[])),
}


@pytest.mark.parametrize("fault", BAD_ENDINGS)
def test_a_guest_keeps_no_whole_game_but_the_one_that_it_saw(join, fault):
    host, guest = join(*BAD_ENDINGS[fault], moves=1000)
    assert eventually(lambda: guest.refused, host, guest) == "rubbish"
    assert guest.match.winner == host.driver.winner
    assert not guest.match.knows_all_hands
