"""Duels set with cards of their own, for what the table shows: traits, marks and threats."""

from collections import Counter
from functools import cache
from pathlib import Path

import pygame

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fight, Fly, Place, Take
from bomba.state import Marker, Site, State, Trap
from tabletop.games.bomba.move_clicks import picked
from tabletop.play.game import game_named

DECK = Path(__file__).with_suffix(".toml")
SEVEN_SPECIES = ["grunt", "brute", "tortoise", "manager", "llama", "bouncer", "uncle"]


@cache
def busy_rules():
    return game_named("bomba").load_kit(deck=DECK).rules


def position(seat, hand, on, *, markers=None, traps=None, taken=0, used=(), other=(), **fields):
    """`on` gives the aliens on planets, `other` the opponent's hand, `used` the Sultan's pile."""
    rules = busy_rules()
    planets = list(dict.fromkeys([*on, *rules.cards.planets]))
    sites = {
        name: Site(
            slot,
            list(on.get(name, ())),
            tuple(Marker(*each) for each in (markers or {}).get(name, ())),
            (Trap("trap", 3),) * (traps or {}).get(name, 0),
        )
        for slot, name in enumerate(planets[:3])
    }
    hands = [list(hand if side == seat else other) for side in (SULTAN, CAPTAIN)]
    named = Counter([*hand, *other, *used, *fields.get("trophies", ())])
    named.update(alien for site in sites.values() for alien in site.aliens)
    decks = [list((copies - named).elements()) for copies in rules.cards.copies]
    to_come, won = planets[3 + taken :], planets[3 : 3 + taken]
    state = State(hands, decks, [list(used), []], sites, to_come, won, active=seat, **fields)
    rules.verify(state)
    return state


def seated(window, state, **options):
    """A person plays the side that is to move."""
    seats = "human,hard" if state.active == SULTAN else "normal,human"
    return window("bomba", seats, deck=DECK, state=state, **options)


def aim(player, move):
    player.scene.draft = picked(player.scene.draft, move)
    player.wait(0.3)


def point_at(player, at):
    """A point of the stage."""
    pixel = player.app.lay_out().to_pixel(at)
    player.tick([pygame.Event(pygame.MOUSEMOTION, pos=pixel, buttons=(0, 0, 0))])
    player.wait(1)


def busy_tables(window):
    """The stops of the layout test."""
    table = {
        "on": {
            "garden": ["brute", "manager", "llama", "tortoise"],
            "scrap": ["loner", "bouncer"],
            "plain": ["grunt", "brute", "moth"],
        },
        "markers": {"garden": [("gift", -2), ("tape", 2)], "plain": [("gift", -2)]},
        "traps": {"scrap": 1},
        "eagle": "garden",
        "turns": 24,
    }
    hand = ["gun", "gun", "gun", "coffee", "trap"]
    state = position(CAPTAIN, hand, trophies=["grunt", "tortoise"], taken=2, **table)
    player = seated(window, state)
    yield player
    for move in (Fight(("llama",), ("gun",)), Fly("plain")):
        aim(player, move)
        yield player
    crowd = ["grunt"] * 2 + ["tortoise", "bouncer", "uncle", "loner", "moth", "llama"]
    table["on"] = {"garden": ["brute"] * 2, "busy": crowd, "scrap": ["moth", "tortoise", "manager"]}
    table["eagle"] = None
    for seat, cards in ((SULTAN, ["grunt", "brute", "gift"]), (CAPTAIN, hand)):
        player = seated(window, position(seat, cards, trophies=SEVEN_SPECIES, taken=4, **table))
        yield player
        for move in (Place("scrap", ("grunt",)), Take("busy")) if seat == SULTAN else ():
            aim(player, move)
            yield player
    player.clicks(player.card("coffee"), "confirm")
    player.wait_to_move()
    yield player
