"""Visits the coronation's awards and presents, the album and the hats."""

from dataclasses import replace
from datetime import datetime, timedelta

from tabletop.games.kingkobold.awards import KINDS, Award
from tabletop.games.kingkobold.finds import shipped_cards, sticker_name
from tabletop.games.kingkobold.hats import HATS
from tabletop.games.kingkobold.ui.collection.book import CollectionBook
from tabletop.play.achievement import achievements_of
from tabletop.play.seats import Seat
from tabletop.screens.match.new_badges import Haul
from tabletop.storage.results import VERSION, GameResult, write_result
from tests.support.badge_tour import finished

WIZZLE = Seat("normal", "Wizzle", "blue")


def raced(player_id, number=0, winner=1, stickers=(), rival=WIZZLE, **finds):
    """Writes the result of yesterday's race between that player and a rival."""
    seats = [Seat("human", "Ember", "red", player_id), rival]
    when = datetime.now().astimezone() - timedelta(days=1, seconds=-number)
    result = GameResult(VERSION, "kingkobold", when, False, seats, winner, [[0] * 6] * 2)
    result.finds = [finds | {sticker_name(card): 1 for card in stickers}, {}]
    write_result(f"kingkobold-{player_id}-{number}", result, print)


def book(player, page):
    player.app.go(CollectionBook(player.app, page))
    player.wait(0.2)
    return player.scene


def _awards(player):
    finished(player, "kingkobold", 4)
    yield player
    scene = player.scene
    every = [Award(kind, 124, best) for kind in KINDS for best in (False, True)]
    for start in range(0, len(every), 4):
        scene.awards[:] = (every * 2)[start : start + 4]
        yield player
    for seat, award in enumerate(every[1:8:2]):
        scene.awards[seat] = award
        player.clicks(("award", seat))
        yield player
        player.clicks("next award")


def _presents(player):
    for seat, count in enumerate((1, 5, 29)):
        presents = player.scene.presents
        present = presents.wrapped[seat]
        haul = Haul(present.player, present.seat, achievements_of("kingkobold")[-count:])
        hats, cards = [*HATS.values()][12 : 12 + count % 29], [*shipped_cards().values()][:count]
        presents.wrapped[seat] = replace(present, hats=hats, cards=cards, haul=haul)
        player.clicks(("album", present.seat.figure))
        yield player
        player.clicks("put on" if hats else "back")
    yield player
    player.clicks(("album", "red"))
    yield player


def collections(window):
    player = window()
    yield from _awards(player)
    yield from _presents(player)
    me, cards = player.app.players.current.id, list(shipped_cards())
    for number in range(3):
        raced(me, number, 0, cards[number::5], cards=9, fights=3, sixes=7, shortcuts=2)
    book(player, "album")
    yield player
    player.clicks(("sticker", cards[0]))
    yield player
    player.clicks("back", ("tab", "hats"))
    yield player
    for hat in HATS:
        player.clicks(("hat", hat))
        yield player
    raced(me, 3, 0, cards)
    book(player, "album")
    yield player
    player.app.navigate.to_setup("kingkobold")
    player.wait(0.3)
    yield player
