"""Visits every screen, and measures each text that is drawn on the way."""

from contextlib import contextmanager
from functools import cache
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame

from bomba.moves import Fight, Fly, Place, Play, Take, Target
from kingkobold.state import Phase
from tabletop.games.bomba.move_clicks import picked
from tabletop.games.bomba.ui.cards import SLIM
from tabletop.i18n.translate import plain, tr
from tabletop.net.discovery import OpenTable
from tabletop.net.ws_client import Address
from tabletop.screens import routes
from tabletop.screens.network.joining import TROUBLES, join
from tabletop.storage import library, save_folder
from tabletop.ui.paint import typesetting
from tabletop.ui.paint.canvas import Canvas, paint
from tabletop.ui.widgets.stage import Stage
from tests.support import duel_positions as the
from tests.support.network import LOOPBACK, eventually, free_port


class Written(NamedTuple):
    words: str
    text: object
    style: typesetting.Style
    fit: typesetting.Fit
    ink: pygame.Rect
    canvas: Canvas
    stroke: int


@contextmanager
def watching_text():
    """Gives a list of the texts on the topmost scene, and on the cards and panels that it makes."""
    found, draw, cover = [], Canvas.text, Stage.cover

    def text(canvas, text, style, at, width=None, align="centre", **options):
        before = len(canvas.strokes)
        wide = draw(canvas, text, style, at, width, align, **options)
        if len(canvas.strokes) > before and plain(text).strip():
            style = style.enlarged() if canvas.large else style
            fit = typesetting.fit(text, style, canvas.scale, width, options.get("height"))
            surface, x, y, _ = canvas.strokes[-1]
            ink = surface.get_bounding_rect(200).move(x, y)
            found.append(Written(plain(text), text, style, fit, ink, canvas, before))
        return wide

    def covered(stage):
        found[:] = [written for written in found if written.canvas is not stage]
        cover(stage)

    with patch.object(Canvas, "text", text), patch.object(Stage, "cover", covered):
        yield found


def _luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(_luminance(pygame.Color(colour)) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def _ground(written):
    """Points beneath the text. The stage's first stroke, its backdrop, is put in last."""
    canvas, ink = written.canvas, written.ink
    upto = written.stroke + bool(getattr(canvas, "_backdrop", None))
    sheet = pygame.Surface(ink.size, pygame.SRCALPHA)
    paint(sheet, [(s, x - ink.x, y - ink.y, alpha) for s, x, y, alpha in canvas.strokes[:upto]])
    xs, ys = range(0, ink.w, max(1, ink.w // 12)), range(0, ink.h, max(1, ink.h // 4))
    return [colour for x in xs for y in ys if (colour := sheet.get_at((x, y))).a == 255]


@cache
def _is_a_box(face, letter):
    drawn = (face.render(each, True, "black") for each in (letter, "\U000ffffd"))
    return len({pygame.image.tobytes(picture, "RGBA") for picture in drawn}) == 1


def _slim(canvas):
    """In a hand of seven or more, a card shows its full face only when it is pointed at."""
    return canvas.bleed.w < SLIM and canvas.bleed.h > 300


def faults_in(texts, least_share):
    for written in texts:
        words, text, style, fit, ink, canvas, _ = written
        if not fit.whole:
            yield "cut short", words
        elif (
            fit.share < least_share
            and not _slim(canvas)
            and style.size * fit.share < typesetting.LARGE_ENOUGH
        ):
            yield f"shrunk to {fit.share}", words
        if not pygame.Rect((0, 0), canvas.pixels).contains(ink):
            yield "over the edge", words
        if any(_is_a_box(fit.face, letter) for letter in set(words) - {" "}):
            yield "a missing glyph", words
        colours = {style.colour} if isinstance(text, str) else {c or style.colour for _, c in text}
        ground = [style.outline] if style.outline else _ground(written)
        # WCAG's large text begins at 24 px, which is 36 on the stage in a 1280×720 window.
        needed = 3 if style.size * fit.share >= 36 else 4.5
        for colour in colours:
            faint = sum(contrast(colour, point) < needed for point in ground)
            if faint > len(ground) * 0.06:
                yield "too faint, or off its panel", words
    for one, other in combinations(texts, 2):
        shared = one.ink.clip(other.ink)
        if one.canvas is other.canvas and min(shared.size) > 2 and not _hidden(one, other):
            yield "overlapping", f"{one.words} / {other.words}"


def _hidden(under, over):
    """Whether something opaque lies between the two, as a dialog's panel or a card does."""
    shift = bool(getattr(under.canvas, "_backdrop", None))
    x, y = under.ink.clip(over.ink).center
    between = under.canvas.strokes[under.stroke + shift + 1 : over.stroke + shift]
    return any(
        surface.get_rect(topleft=(left, top)).collidepoint(x, y)
        and surface.get_at((x - left, y - top)).a == 255
        and surface.get_rect(topleft=(left, top)).contains(under.ink.clip(over.ink))
        for surface, left, top, _ in between
    )


def _pages(player, key):
    yield
    while player.app.scene.page + 1 < player.app.scene.pages:
        player.clicks(key)
        yield


def menus(window):
    player = window(offers=True)
    yield player
    player.clicks("Settings")
    for tab in ("game", "sound", "reading"):
        player.clicks(("tab", tab))
        yield player
    player.clicks(tr("Shortcuts"))
    yield player
    for game in ("kingkobold", "bomba"):
        routes.to_setup(player.app, game)
        yield player
        player.app.controls.keyless = True
        player.scene._edit(next(iter(player.scene.seats)))
        yield player
        player.clicks(tr("Done"), "start")
        yield player
        player.app.pop()
        player.clicks(tr("How to play"))
        yield from (player for _ in _pages(player, tr("Next")))
        player.clicks(tr("Tutorial"))
        yield player
        player.clicks("skip", tr("Cards"))
        yield from (player for _ in _pages(player, ("page", 1)))
    routes.to_title(player.app)
    player.app.toasts.post(
        tr(
            "This game can't be saved just now, but you can play on. {trouble}",
            trouble="C:/Users/Someone/AppData/Local/kobold-bomba/saves/kingkobold-20260101-120000.kbsave",
        )
    )
    yield player


def tutorials(window):
    player = window()
    for name in ("kingkobold", "sultan", "captain"):
        routes.to_tutorial(player.app, name, lambda: routes.to_title(player.app))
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
    player.clicks(tr("Chart"))
    yield player
    player.until(lambda: not player.app.scene.busy, play=False)
    yield player
    if player.offers(("slip", 1)):
        player.clicks(("slip", 1))
        yield player
        player.clicks(tr("Back"))
    player.clicks(tr("Done"), tr("Watch it again"))
    yield player
    routes.to_statistics(player.app)
    yield player
    routes.to_saved_games(player.app)
    player.wait(0.2)
    player.clicks(("tab", True))
    player.wait(0.3)
    yield player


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
                Play(the.PIANO, Target(the.SQUID, "perpetual-monday")),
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
        seats = "human,normal" if duel.to_act == 0 else "normal,human"
        player = window("bomba", seats, state=duel.state)
        yield player
        for move in moves:
            player.scene.draft = picked(player.scene.draft, move)
            player.scene.suggest([move])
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
        player.clicks(tr("Close"))
    yield from _ending(player)


def workshop(window):
    player = window()
    player.app.change(house_rules={"two_dice": True})
    player.clicks("kingkobold", "house")
    yield player
    player.clicks(tr("Done"), ("file", "board"))
    player.wait(0.3)
    yield player
    for kind in ("board", "kingkobold", "bomba"):
        routes.to_workshop(player.app, kind)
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
        yield player
    routes.to_preview(player.app, library.items("bomba")[0])
    player.clicks(tr("Print"))
    yield player
    routes.to_setup(player.app, "kingkobold")
    player.clicks("start")
    player.until(
        lambda: player.scene.awaited == 0 and player.scene.playback.view.phase is Phase.PICK
    )
    yield player


def network(window):
    host, guest = window(), window()
    host.clicks(tr("Play a friend"))
    yield host
    host.scene.finder.tables = {"a": OpenTable("Marysia", "kingkobold", Address(LOOPBACK))}
    yield host
    host.clicks(("host", "bomba"))
    yield host
    routes.to_setup(host.app, "kingkobold", hosting=True)
    host.clicks(("join", "yellow"), ("join", "green"))
    yield host
    host.clicks("start")
    guest.app.settings.name = "Marysia"
    join(guest.app, Address.of(host.app.link.addresses[0]))

    def until(condition):
        eventually(lambda: host.tick(()) or guest.tick(()) or condition())

    until(lambda: host.offers(tr("Let in")))
    yield from (host, guest)
    host.clicks(tr("Let in"))
    until(lambda: guest.app.link.guest.roster)
    yield from (host, guest)
    host.clicks("start")
    until(lambda: guest.app.link.session)
    routes.to_title(guest.app)
    until(lambda: host.app.link.banner())
    yield host
    routes.to_title(host.app)
    routes.to_save(host.app, save_folder.entries()[0])
    yield host
    join(guest.app, Address(LOOPBACK, free_port()))
    until(lambda: guest.app.link.guest.trouble)
    for trouble in TROUBLES:
        guest.app.link.guest.trouble = trouble
        yield guest


TOURS = [menus, network, workshop, tutorials, races, duels]
