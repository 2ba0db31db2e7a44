"""What a guest is told while it waits."""

import math

from tabletop.base.files import MEGABYTE
from tabletop.i18n.translate import mark, tr
from tabletop.net.game_reader import Arriving
from tabletop.net.guest import Guest
from tabletop.screens.network.internet_choice import IDLE, NO_RELAY
from tabletop.screens.network.lobby import with_mac_advice

TROUBLES = {
    "unknown": mark(
        "No computer is called {address}. Check its spelling, or type the numbers that the host's "
        "screen shows."
    ),
    "refused": mark(
        "{address} is not hosting. Check that your friend has opened a table, and check the "
        "address and port."
    ),
    "unreachable": mark(
        "{address} doesn't answer. Check that you are both on the same network, and that the "
        "host's firewall lets the game in."
    ),
    "stranger": mark("Something else answers at {address}. Check the address and port."),
    "other table": mark("Another table is open at {address} now."),
    "lost": mark("The connection to {address} was lost."),
    "no relay": NO_RELAY,
    "idle": IDLE,
}
# For a table that is sought by its code or its host, wherever it is.
NO_SUCH_CODE = mark(
    "No table has this code yet. Check its number, and that the code is still on your friend's "
    "screen."
)
FRIEND_AWAY = mark(
    "Waiting for your friend. They need to host a table, and press your name under Invite with no "
    "code."
)
HOST_AWAY = mark("The game goes on as soon as its host opens it again.")
GONE = "lost", "refused"
ONLY_NEAR = mark("Only this network is searched.")
OTHER_TABLE = mark("Your friend has another table open now.")
REFUSALS = {
    "version": mark(
        "You and the host have different versions of the game. Both of you need the same one."
    ),
    "rubbish": mark("The two programs could not understand each other."),
    "full": mark("There is no free seat at that table."),
    "unwanted": mark("The host did not let you in."),
    "replaced": mark("Your seat is now played from another window."),
    "wrong code": mark(
        "That code didn't work. Check its words with your friend. After three wrong tries, they "
        "need a new one."
    ),
}


def advised(words: str, guest: Guest) -> str:
    return with_mac_advice(words) if guest.trouble in ("unreachable", "unknown") else words


def trouble_words(guest: Guest) -> str:
    assert guest.trouble
    sought = guest.sought
    if guest.trouble in ("no relay", "idle"):
        return tr(TROUBLES[guest.trouble])
    # A known host who has merely left needs no advice about addresses.
    left = sought and sought.friend and (guest.internet.relays or guest.trouble in GONE)
    if guest.address and (guest.trouble == "other table" or not left):
        words = advised(tr(TROUBLES[guest.trouble], address=guest.address), guest)
        return f"{words} {tr('Trying again…')}"
    if guest.trouble == "other table":
        return tr(OTHER_TABLE)
    away = FRIEND_AWAY
    if sought and sought.code:
        away = NO_SUCH_CODE
    elif sought and sought.only:
        away = HOST_AWAY
    words = tr(away) if guest.internet.relays else f"{tr(away)} {tr(ONLY_NEAR)}"
    return advised(words, guest)


def arrival(arriving: Arriving) -> str:
    if arriving.what == "moves":
        return tr("Catching up with the game…")
    return tr(
        "Receiving the game's pictures: {done} of {total} MB",
        done=arriving.done // MEGABYTE,
        total=math.ceil(arriving.total / MEGABYTE),
    )
