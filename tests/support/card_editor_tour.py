"""The stops of the tour for the card editor."""

from unittest.mock import patch

import pygame

from tabletop.base.paths import home, shipped
from tabletop.games.bomba.balance.card_verdicts import TooStrong
from tabletop.games.bomba.ui.balance.words import worded
from tabletop.games.bomba.ui.balance_panel import BalancePanel
from tabletop.storage import library
from tests.support.hand_written_decks import BOMBA
from tests.support.no_mouse import by_gamepad
from tests.support.photos import quarters, saved
from tests.support.samples import kind_named, write


def open_editor(player, game, text=None, photo=None):
    """On a new deck of that text, or the starter. Gives its path."""
    item = library.begin_new(kind_named(game))
    if text is not None:
        write(item.path, text)
    player.app.navigate.to_editor(item, photo)
    player.wait(0.2)
    return item.path


def shipped_deck(name):
    return shipped(f"assets/decks/{name}.toml").read_bytes()


def a_photo():
    return write(home().parent / "photo.jpg", saved(quarters((400, 300)), "JPEG"))


def judging(card, verdict):
    return patch.object(
        BalancePanel, "verdict", lambda _, name: worded(verdict) if name == card else None
    )


def card_editors(window):
    player = window()
    open_editor(player, "kingkobold", shipped_deck("kingkobold"))
    yield player
    player.clicks("new card", ("type", "text"))
    player.type("Hop, hop!")
    yield player
    player.clicks(*(("offer", name) for name in ("leader_back", "swap", "miss_turn")))
    yield player
    player.clicks(("change", 2))
    yield player
    player.clicks("back")
    player.app.open_dropped(a_photo())
    yield player
    player.clicks("back", ("type", "title"))
    by_gamepad(player, pygame.K_UP)
    player.app.controls.put_focus(("type", "title"))
    by_gamepad(player, pygame.K_RETURN)
    yield player

    open_editor(player, "bomba", shipped_deck("bomba-after-hours"))
    yield player
    for section, offer in (
        ("patrol", "trap"),
        ("sultan", "deploy"),
        ("alien", "discard"),
        ("planet", "recover"),
    ):
        player.clicks(("section", section))
        yield player
        player.clicks("new card", "add")
        yield player
        player.clicks(("offer", offer))
        yield player
    open_editor(player, "bomba", BOMBA.replace('"Blip"', '"Blip"\ntext = "Blip!"'))
    player.clicks(("section", "alien"))
    yield player
    open_editor(player, "bomba")
    with judging("rifle", TooStrong(present=0.72, absent=0.44)):
        yield player
    player.clicks(("section", "alien"), "remove card", "remove card")
    yield player
    player.clicks(("section", "planet"))
    yield player
    player.clicks(("section", "sultan"), "remove card")
    yield player
