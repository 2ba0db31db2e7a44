"""What the relay gets to see, and who gets in through it."""

import json
import re
import time
import zlib
from typing import get_args

import pytest

from tabletop.net import messages
from tabletop.net.code_words import WORDS
from tabletop.net.handshake import NO
from tabletop.net.passwords import GUESSES
from tests.support.capture import Capture
from tests.support.two_homes import COMPUTERS
from tests.support.two_homes import RELAY as RELAY_ADDRESS

pytestmark = pytest.mark.long

MOST_BYTES = 100_000  # For a whole game.


def texts_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return {text for item in value for text in texts_in(item)}
    return {value} if isinstance(value, str) else set()


@pytest.mark.parametrize(("game", "card"), [("kingkobold", "Tailwind"), ("bomba", "Dynamite")])
def test_a_capture_at_the_relay_holds_no_name_card_or_word_of_a_message(towns, game, card):
    towns.start_relay()
    capture = Capture(towns.homes, towns)
    towns.join("guest", code := towns.invite(game), name="Bartholomew")
    session = towns.finish("guest")

    host, guest = (
        max(
            (call for call in capture.calls if side in call.sent[:100]), key=lambda it: len(it.sent)
        )
        for side in (b"side host", b"side guest")
    )
    assert len(host.frames) > len(session.match.steps)
    assert len(guest.frames) > towns.moves_of(1)
    assert host.sent.partition(b"\n")[2][:5000] == guest.received.removeprefix(b"ok\n")[:5000]
    print(f"{len(session.match.steps)} moves: {len(host.sent)} + {len(guest.sent)} bytes")
    assert len(host.sent) + len(guest.sent) < MOST_BYTES

    said = {kind.__struct_config__.tag for kind in get_args(messages.FromGuest | messages.FromHost)}
    secrets = texts_in([json.loads(line) for line in towns.save.read_bytes().splitlines()])
    secrets |= {*said, "say", code, code.partition("-")[2], *texts_in(towns.tickets("guest"))}
    assert secrets >= {"Bartholomew", card, card.lower(), "hello"}
    # A short word would turn up by chance. The first frame gives the version, and nothing more.
    sought = {text if len(text) > 5 else f'"{text}"' for text in secrets if len(text) > 3}
    seen = b"".join(call.sent + call.received for call in capture.calls)
    assert {text for text in sought if text.encode() in seen} <= {"version"}

    for call in (host, guest):  # Compression alone would hide the words too.
        sealed = b"".join(call.frames[3:])
        assert len(zlib.compress(sealed)) > len(sealed)
        assert sealed.count(b"\x00\x00\xff\xff") < 2  # Deflate ends each message so.


def wrong(code, attempt):
    number, *words = code.split("-")
    words[attempt] = next(word for word in WORDS["en"] if word not in words)
    return "-".join((number, *words))


def guess_wrongly(towns, capture, code, times):
    def refusals():
        return sum(call.frames[-1:] == [NO] for call in capture.calls)

    for attempt in range(times):
        towns.join(side := f"stranger-{attempt}", wrong(code, attempt))
        towns.until(lambda before=attempt: refusals() > before)
        assert (towns.tickets(side), towns.save.exists()) == ([], False)
    assert refusals() == times


def test_wrong_codes_are_refused_and_the_right_one_still_gets_in(towns):
    towns.start_relay()
    capture = Capture(towns.homes, towns)
    guess_wrongly(towns, capture, code := towns.invite("bomba"), GUESSES - 1)
    towns.join("guest", code)
    towns.play_on(1)


def test_three_wrong_codes_spend_the_right_one_both_near_and_far(towns):
    def calls(side):
        return [call for call in capture.calls if re.match(rb".* side %s" % side, call.sent)]

    towns.start_relay()
    capture = Capture(towns.homes, towns)
    guess_wrongly(towns, capture, code := towns.invite("bomba"), GUESSES)
    towns.join("near", code, "near")
    towns.join("far", code)
    towns.until(lambda: len(calls(b"guest")) > GUESSES)
    time.sleep(8)  # In which either would have got in.
    assert sum(call.received.startswith(b"ok\n") for call in calls(b"guest")) == GUESSES
    assert (towns.tickets("near"), towns.tickets("far"), towns.save.exists()) == ([], [], False)


def test_nothing_calls_a_relay_until_the_internet_is_chosen(towns):
    """The host's settings name the relay. The guest's have the usual one, which is a look-up."""
    homes = towns.homes
    towns.start_relay()
    (towns.folder / "host").mkdir()
    settings = {"window": [640, 360], "relays": [RELAY_ADDRESS]}
    (towns.folder / "host/settings.json").write_text(json.dumps(settings))
    towns.host("kingkobold")
    join = "join", COMPUTERS["host"][1], "--seat", "normal"
    towns.run("guest", *join, within=homes.at("near"))
    towns.finish("guest")
    towns.kill("host")
    time.sleep(3)  # The guest looks for its friend's table, but only at home.
    assert (homes.packets_to_the_relay("a"), "Code" in towns.said("host")) == (0, False)
