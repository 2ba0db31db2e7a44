"""Tours of the screens for playing a friend, near and far."""

from tabletop.base.address import Address
from tabletop.net import friends
from tabletop.net.codes import Code
from tabletop.net.discovery import OpenTable
from tabletop.net.game_reader import Arriving
from tabletop.net.identity import Identity
from tabletop.net.seat_keys import KeptSeat, SeatKey
from tabletop.screens.network.guest_words import REFUSALS, TROUBLES
from tabletop.screens.network.host_or_join import NAMING
from tabletop.screens.network.joining import join, return_to
from tabletop.storage import save_folder
from tests.support.guests import race_of
from tests.support.network import LOOPBACK, eventually, free_port
from tests.support.tables import hosted, together

CODE = "48213-hipopotam-marchewka-truskawka"


def network(window):
    host, guest = window(), window()
    host.clicks("play a friend")
    yield host
    host.scene.finder.tables = {
        port: OpenTable("Marysia", "kingkobold", Address(LOOPBACK, port)) for port in range(1, 9)
    }
    yield host
    host.clicks(("host", "bomba"))
    yield host
    host.app.navigate.to_setup("kingkobold", hosting=True)
    host.clicks(("join", "yellow"), ("join", "green"))
    yield host
    host.clicks("start")
    guest.app.players.change(guest.app.players.current.id, name="Marysia")
    join(guest.app, Address.of(host.app.link.addresses[0]))

    def until(condition):
        eventually(lambda: host.tick(()) or guest.tick(()) or condition())

    until(lambda: host.offers("let in"))
    yield from (host, guest)
    host.clicks("let in")
    until(lambda: guest.app.link.guest.roster)
    yield from (host, guest)
    guest.app.link.guest.arriving = Arriving("pictures", 12_000_000, 38_000_000)
    yield guest
    host.clicks("start")
    until(lambda: guest.app.link.match)
    guest.app.navigate.to_title()
    until(lambda: host.app.link.banner())
    yield host
    host.app.navigate.to_title()
    host.app.navigate.to_save(save_folder.entries()[0])
    host.tick(())
    yield host
    return_to(guest.app, KeptSeat(0, SeatKey("a", "a", f"{LOOPBACK}:{free_port()}")))
    until(lambda: guest.app.link.guest.trouble)
    for trouble in TROUBLES:
        guest.app.link.guest.trouble = trouble
        yield guest
    host.app.navigate.to_session(race_of("Ala", "Marysia", "Max", "Ola").session)
    host.clicks("host it")
    join(guest.app, Address.of(host.app.link.addresses[0]))
    until(lambda: host.offers("choose a seat"))
    yield host
    host.clicks("choose a seat")
    yield host


def befriend(*names):
    keys = [Identity(bytes([number]) * 32).public for number in range(len(names))]
    for key, name in zip(keys, names, strict=True):
        friends.remember(key, name)
    return keys


def inviting(window):
    """No relay answers here."""
    host = window()
    host.clicks("play a friend", ("host", "bomba"), "start")
    yield host
    host.clicks("get a code")
    yield host
    host.clicks("relays")
    yield host
    host.clicks("change")
    host.type("far/away")
    host.clicks("done")
    yield host
    host.app.scene.editor.text = "relay.example.org:4001 192.0.2.1"
    host.clicks("done")
    yield host
    host.clicks("done", "only near")
    yield host
    host.clicks("use internet")
    yield host
    together(lambda: host.offers("relays"), [host])
    yield host
    keys = befriend("Marysia", "", "Włodzimierza", "Max", "Ola")
    host.app.navigate.to_setup("kingkobold", hosting=True)
    host.clicks(("join", "yellow"), ("join", "green"), "start", ("invite", keys[-1]))
    yield host
    host.clicks("get a code")
    invitation = host.app.link.host.invitation
    invitation.code = Code.of(CODE)
    together(lambda: host.offers("relays"), [host])
    for invitation.password.guesses in (2, 0):
        yield host
    host, guest = hosted(window, "bomba")
    guest.app.navigate.to_title()
    together(lambda: host.offers("invite"), [host])
    host.clicks("invite")
    yield host
    host.clicks("get a code")
    host.clicks(*(["use internet"] if host.offers("use internet") else []), "back")
    together(lambda: host.offers("relays"), [host])
    yield host


def calling(window):
    guest = window()
    keys = befriend("Marysia", "", "Włodzimierza", "Max", "Ola", "Ala")
    guest.clicks("play a friend")
    yield guest
    guest.clicks(("forget", keys[-1]))
    yield guest
    guest.clicks("back", ("rename", keys[-1]))
    yield guest
    guest.app.settings.tutorials_offered.remove(NAMING)
    guest.clicks("back", "type a code")
    yield guest
    guest.clicks("done")
    yield guest
    guest.type("48213 otter lamp ponny")
    guest.clicks("done")
    yield guest
    guest.app.scene.editor.text = CODE
    guest.clicks("done", "only near")
    together(lambda: guest.offers("use internet"), [guest])
    yield guest
    guest.clicks("use internet", "use internet")
    together(lambda: guest.offers("relays"), [guest])
    yield guest
    for guest.app.link.guest.refused in REFUSALS:
        yield guest
    guest.clicks("back", ("friend", keys[-1]))
    for guest.app.link.guest.trouble in ("absent", "other table", "idle"):
        yield guest
