"""Visits every screen."""

import pygame

from bomba.moves import Fight, Fly, Place, Play, Take, Target
from kingkobold.state import Phase
from tabletop.games.bomba.hint import Hint
from tabletop.games.bomba.move_clicks import picked
from tabletop.i18n.translate import tr
from tabletop.play.game import game_named
from tabletop.play.registry import GAMES
from tabletop.storage import library
from tests.support import duel_positions as the
from tests.support import solo_tour
from tests.support.alive_tour import arena
from tests.support.animation_tour import animations
from tests.support.badge_tour import badges
from tests.support.balance_tour import balance, typed_list
from tests.support.board_editor_tour import board_editor
from tests.support.board_tour import boards
from tests.support.busy_table import busy_tables
from tests.support.card_editor_tour import card_editors
from tests.support.card_set_tour import card_sets
from tests.support.collection_tour import collections
from tests.support.company_tour import company_at_a_duel, company_at_a_race
from tests.support.cup_tour import kings_cup
from tests.support.disks import full_disk, hanging_disk
from tests.support.ending_tour import endings
from tests.support.heroes_tour import heroes
from tests.support.hordes import horde_in_reach
from tests.support.house_tour import house_rules
from tests.support.late_endings import late_endings
from tests.support.network_tour import calling, inviting, network
from tests.support.pack_tour import packs
from tests.support.picking_tour import picking
from tests.support.picture_tour import pictures
from tests.support.players_tour import players
from tests.support.print_tour import printing
from tests.support.review_tour import review_stops
from tests.support.samples import kind_named, seats_for
from tests.support.shelf_tour import shelf
from tests.support.slow_host import slow_host
from tests.support.story_tour import story
from tests.support.tables import hosted, together
from tests.support.tour_stops import pages, records

REASON = "Saves the planet, and keeps the best weapons."


def menus(window):
    player = window(offers=True)
    yield player
    player.clicks("settings")
    for tab in ("game", "sound", "reading"):
        player.clicks(("tab", tab))
        yield player
    player.clicks("shortcuts")
    yield player
    for game in GAMES:
        player.app.navigate.to_setup(game)
        yield player
        name = "name", next(iter(player.scene.seats))
        player.clicks(name)
        yield player
        at = player.find(name)
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        player.tick([pygame.Event(kind, pos=at, button=1, touch=True) for kind in kinds])
        yield player
        player.clicks("done", "how to play")
        yield from pages(player, "next")
        if player.offers("cards"):
            player.clicks("cards")
            yield from pages(player)
            player.clicks("close")
        if player.offers("tutorial"):
            player.clicks("tutorial")
            yield player
            player.clicks("skip", "close", "start")
            yield player
    player.app.navigate.to_title()
    player.app.toasts.post(
        tr(
            "This game can't be saved just now, but you can play on. {trouble}",
            trouble="C:/Users/Someone/AppData/Local/kobold-bomba/saves/kingkobold-20260101-120000.kbsave",
        )
    )
    yield player


def tutorials(window):
    player = window()
    for game, name in [(each, name) for each in GAMES for name in game_named(each).tutorials()]:
        player.app.navigate.to_tutorial(game, name)
        scene, seen = player.scene, None
        while player.scene is scene:
            if (scene.awaited is not None or scene.learnt) and scene.words != seen:
                seen = scene.words
                yield player
            player.step()


def races(window):
    player = window("kingkobold", "human,human,normal,normal", seed=4)
    race, seen = player.scene, set()
    player.app.speed = "fast"
    player.app.settings.counting = True
    while len(seen) < 14:
        beat, view = race.playback.beat, race.playback.view
        moment = type(beat and beat.event), beat and beat.waiting, view.phase is Phase.FIGHT
        if moment not in seen and (beat is None or beat.waiting or 0.7 < beat.share < 0.88):
            seen.add(moment)
            yield player
        player.step()
    player.until(lambda: race.awaited is not None)
    player.press(pygame.K_ESCAPE)
    yield player
    player.press(pygame.K_ESCAPE)
    player.app.speed = "instant"
    yield from _ending(player)


def _ending(player):
    player.play_to_the_end()
    player.tick(())
    yield player
    player.clicks("chart")
    yield player
    player.until(lambda: not player.app.scene.busy, play=False)
    yield player
    yield from review_stops(player)
    player.clicks("done", "watch it again")
    yield player
    yield from records(player)


def duels(window):
    crowd = {
        "perpetual-monday": [the.SQUID, the.MUNCHER, the.SNORER, the.MOTH],
        "lost-sock-prime": [the.KURVINOX] * 5 + [the.SKURWOL] * 3,
        "technically-a-moon": [],
    }
    score = {
        "taken": 3,
        "trophies": the.SEVEN_SPECIES[1:],
        "on": crowd,
        "eagle": "perpetual-monday",
    }
    long_hand = [the.MKBEWE, the.GLOVEBOX, the.SIGNPOST, the.PIANO, the.KARAOKE, *[the.RIFLE] * 3]
    positions = (
        (
            the.captain(*long_hand, **score),
            [
                Fight((the.SQUID,), (the.RIFLE,) * 3),
                Play(the.PIANO, Target(the.MOTH, "perpetual-monday")),
            ],
        ),
        (
            the.captain(the.ROADWORKS, the.DUPA, the.SHORTCUT, the.PARCEL, the.GRENADE, **score),
            [Fly("technically-a-moon", (the.DUPA, the.ROADWORKS))],
        ),
        (
            the.sultan(
                the.SQUID, the.BUS, the.BASKET, the.INVASION, the.CUSTOMS, the.REHEATED, **score
            ),
            [
                Place("technically-a-moon", (the.SQUID,)),
                Take("perpetual-monday"),
                Play(the.BUS, Target(the.SQUID, "perpetual-monday", "lost-sock-prime")),
            ],
        ),
    )
    for duel, moves in positions:
        player = window("bomba", seats_for(duel.to_act), state=duel.state)
        yield player
        for move in moves:
            player.scene.draft = picked(player.scene.draft, move)
            player.scene.suggest(Hint(move, REASON))
            player.wait(0.3)
            yield player
    player = window("bomba", "normal,human", **horde_in_reach())
    player.scene.suggest(Hint(Fight(("a0", "a1", "a1", "a7"), ("w0", "w0", "w0", "w1")), REASON))
    player.wait(0.3)
    yield player
    player = window("bomba", "human,human")
    yield player
    player = window("bomba", "normal,human")
    player.wildness = 0.5
    for moves in (8, 16):
        player.until(lambda moves=moves: player.moves_made > moves and player.scene.draft)
        yield player
    for key in ("log", ("discards", 0)):
        player.clicks(key)
        yield player
        player.clicks("close")
    yield from _ending(player)


def workshop(window):
    yield from boards(window)
    player = window()
    player.app.change(house_rules={"two_dice": True})
    player.clicks("kingkobold", "house")
    yield player
    player.clicks("done", ("file", "board"))
    player.wait(0.3)
    yield player
    for kind in ("board", "kingkobold", "bomba"):
        player.app.navigate.to_workshop(kind_named(kind))
        player.wait(0.3)
        yield player
        player.clicks("new")
        player.until(lambda: not player.scene.busy, play=False)
        yield player
        path = player.scene.item.path
        path.write_bytes(
            path.read_bytes().replace(b'value="20"', b"").replace(b"\ncopies", b"\ncopys")
        )
        player.scene.settings_changed()
        player.wait(0.2)
        yield player
    player.app.navigate.to_preview(library.items(kind_named("bomba"))[0])
    player.wait(0.2)
    player.clicks("print")
    yield player
    player.app.navigate.to_setup("kingkobold")
    player.clicks("start")
    player.until(
        lambda: player.scene.awaited == 0 and player.scene.playback.view.phase is Phase.PICK
    )
    yield player


def leaving(window):
    player = window("kingkobold", "human,human")
    with hanging_disk(player):
        player.clicks("die", "pause", "main menu")
        player.wait(0.6)
        yield player
        player.clicks("stay", "resume")
    host, guest = hosted(window, "bomba")
    guest.clicks("pause", "main menu")
    yield guest
    guest.clicks("leave")
    together(host.app.link.banner, [host])
    yield host
    host.clicks("pause", "main menu")
    yield host
    with full_disk():
        host.clicks("stay", "resume", "computer plays")
        host.until(lambda: host.scene.match.save_trouble)
        host.tick(())
        host.app.toasts.waiting.clear()
        host.clicks("pause", "main menu")
        host.wait(0.6)
        yield host
        host.clicks("again")
        yield host


TOURS = [
    badges,
    collections,
    solo_tour.campaigns,
    solo_tour.mission_tables,
    solo_tour.daily,
    solo_tour.puzzles,
    solo_tour.every_puzzle,
    menus,
    network,
    inviting,
    calling,
    leaving,
    slow_host,
    late_endings,
    company_at_a_duel,
    company_at_a_race,
    workshop,
    shelf,
    board_editor,
    balance,
    typed_list,
    card_editors,
    printing,
    pictures,
    packs,
    tutorials,
    races,
    arena,
    house_rules,
    kings_cup,
    duels,
    endings,
    busy_tables,
    animations,
    picking,
    heroes,
    card_sets,
    story,
    players,
]
