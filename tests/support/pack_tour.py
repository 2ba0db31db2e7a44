"""Sharing, and all that a dropped file may bring."""

from tabletop.base.paths import home
from tabletop.games.bomba.missions.kinds import MISSIONS
from tabletop.screens.workshop.share_dialog import ShareDialog
from tabletop.storage import library
from tabletop.storage.library import Item
from tests.support.packs import deck_with, drop, friends_save, photo, zipped
from tests.support.samples import CARD, COURSE, kind_named, tmx, write


def packs(window):
    player, sent, kind = window(), home() / "sent", kind_named("kingkobold")
    drop(player, write(sent / "upright.jpg", photo((900, 600), turned=True)))
    yield player
    for each in (kind, kind_named("bomba")):
        library.begin_new(each)
    drop(player, write(sent / "wide.jpg", photo((900, 400))))
    yield player
    player.clicks("back")
    deck = Item(kind, write(sent / "Wielka talia na urodziny babci Małgosi i dziadka.toml", CARD))
    for item in (deck, Item(kind, write(sent / "Lacking.toml", deck_with("dog.png")))):
        player.app.push(ShareDialog(player.app, item))
        yield player
        player.wait(0.2)
        yield player
        player.clicks("back")
    mission = MISSIONS.starter_text
    files = {"Island.tmx": tmx(COURSE), "Cards.toml": CARD, "Siege.toml": mission}
    drop(player, zipped(sent / "all.zip", {**files, "Lacking.toml": deck_with("dog.png")}))
    yield player
    for name, text in files.items():  # She has them by now.
        drop(player, zipped(sent / "one.zip", {name: text}))
        yield player
    drop(player, zipped(sent / "one.zip", {"Duel.toml": kind_named("bomba").starter_text}))
    yield player
    drop(player, friends_save(sent))
    yield player
    for role in ("board", "deck"):
        player.clicks(("keep", role))
        player.wait(0.2)
        yield player
    drop(player, zipped(sent / "many.zip", {f"Talia {n}.toml": CARD for n in range(9)}))
    yield player
    drop(player, sent / "Lacking.toml")
    yield player
