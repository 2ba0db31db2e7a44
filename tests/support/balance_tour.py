"""A duel deck's balance, Even it out, and a list of cards being typed."""

from unittest.mock import patch

import pygame

from tabletop.base.paths import shipped
from tabletop.games.bomba import forecast
from tabletop.games.bomba.balance import evening
from tabletop.games.bomba.balance.card_verdicts import Dead, TooStrong
from tabletop.games.bomba.balance.evening import Outcome
from tabletop.games.bomba.deck import SETS
from tabletop.storage import library
from tests.support.samples import kind_named

FAULTY_LIST = """12 Rifle 0 1 3 5 7 +2
2 Mousetrap
3 Kurvinox 4
2 Cosmic Mousetrap
Galwax 7
1 Eagle 7
4 Zorg
weapon Spoon 1 300
planet 2 Home 5
0 Blob 2
1 Blub 100
2 Mkbewe 3
3 Kurvinox 4
weapon Fork
patrol 2 Tea Break
"""


def in_editor(player, text=None):
    """Opens a deck of her own, which is the starter unless it is given. Gives its path."""
    item = library.begin_new(kind_named("bomba"))
    if text:
        item.path.write_text(text, encoding="utf-8")
    player.app.navigate.to_editor(item)
    player.until(lambda: player.offers("even it out"), play=False)
    return item.path


def settle(player):
    player.until(lambda: not player.app.scene.busy, play=False)


def paste(player, text):
    with patch("pygame.scrap.get_text", return_value=text):
        player.press(pygame.K_v, pygame.KMOD_CTRL)


def balance(window):
    player = window()
    verdicts = {"mkbewe": Dead(0.03), "grand-snorer": TooStrong(0.91, 0.42)}
    with patch.object(forecast, "DUELS", 4), patch.object(evening, "TRIES", 2):
        in_editor(player, shipped(SETS["usual"]).read_text(encoding="utf-8"))
        yield player
        player.clicks("flagged cards")
        yield player
        with patch.object(forecast.DuelForecast, "verdicts", return_value=verdicts):
            player.clicks("close")
            settle(player)
        yield player
        player.clicks("flagged cards")
        yield player
        player.clicks("close", "even it out")
        yield player
        settle(player)
    for outcome in Outcome:
        player.app.scene.evening.outcome = outcome
        yield player


def typed_list(window):
    player = window()
    in_editor(player)
    player.clicks("type a list")
    yield player
    paste(player, FAULTY_LIST)
    for first in (0, 7, 14):
        player.app.scene.sheet.scroll.first = first
        yield player
    player.clicks("clear")
    yield player
    paste(player, "Planets\nHome 5\nGalwax 7")
    player.clicks(("replaces", True))
    yield player
    paste(player, "A 1\nB 2\nC 3\nD 4\nE 5")
    yield player
    paste(player, "Aliens\n3 Zorg 2")
    yield player
    player.clicks("which")
    yield player
