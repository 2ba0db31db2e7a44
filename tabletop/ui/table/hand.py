"""Both hands, and the cards that have been played this turn."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from bomba.view import View
from tabletop.language import tr
from tabletop.ui.motion import mix, out, span
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill, Tinted
from tabletop.ui.paint.studio import Art
from tabletop.ui.skin import CARD_GLOW, GOLD, NIGHT, WHITE, bomba_frame
from tabletop.ui.stage import Stage
from tabletop.ui.table import layout
from tabletop.ui.table.actors import Actor
from tabletop.ui.table.aloud import pick_state, sentences
from tabletop.ui.table.cards import BACKS, CardFace, Mini
from tabletop.ui.table.layout import CARD, TALL
from tabletop.ui.table.picking import Picks
from tabletop.ui.table.sides import COLOURS, PORTRAITS, SIDE
from tabletop.ui.table.table import FACE_DOWN, Table

ZOOM = 1.42
ZOOM_WHILE_PICKING = 1.08  # Any larger would cover the total that the player is adding up.


def draw_far_hand(stage: Stage, table: Table) -> str | None:
    """Returns the card under the pointer, if the hand lies face up."""
    seat, studied = 1 - table.near, None
    for index, actor in enumerate(table.hands[seat].actors):
        (at, width), size = actor.pose, (actor.home.size, actor.home.size * TALL)
        if actor.name != FACE_DOWN and not actor.delay:
            studied = (
                actor.name
                if stage.hot(
                    ("far", index), Box.around(at, *size), says=table.faces[actor.name].aloud
                )
                else studied
            )
            stage.image(Mini(table.faces[actor.name]), at, size, width / size[0])
        elif not actor.delay:
            angle = (actor.home.at[0] - layout.FAR_HAND.at[0]) / 14
            stage.image(BACKS[seat], at, size, width / size[0], angle=angle)
    return studied


def draw_played(stage: Stage, table: Table, view: View, hidden: int) -> str | None:
    """The last `hidden` are still in the air. Returns the card under the pointer."""
    actors, studied = table.played.actors, None
    if actors:
        right = actors[-1].home.at[0] + 38
        stage.fill(
            bomba_frame(f"panel_{SIDE[view.active]}"), Box(164, layout.ROW_Y - 42, right - 164, 82)
        )
        stage.image(PORTRAITS[view.active], (212, layout.ROW_Y - 16), 40)
        style = Style("label", 20, COLOURS[view.active])
        stage.text(tr("played"), style, (212, layout.ROW_Y + 19), 80)
    for index, actor in enumerate(actors[: len(actors) - hidden]):
        (at, width), face = actor.pose, table.faces[actor.name]
        box = Box.around(at, width, width * TALL)
        studied = (
            actor.name
            if stage.hot(("played", index), box, says=tr("Played: {card}", card=face.aloud))
            else studied
        )
        stage.fill(Mini(face), box)
    return studied


def draw_near_hand(
    stage: Stage,
    table: Table,
    picks: Picks | None,
    click: Callable[[int], None],
    drop: Callable[[int, Hashable | None], None],
    private: bool,
) -> None:
    actors = table.hands[table.near].actors
    width = layout.hand_width(len(actors))
    shown: list[tuple[int, Actor, CardFace]] = []
    for index, actor in enumerate(actors):
        if actor.name == FACE_DOWN:
            _arriving(stage, actor, BACKS[table.near], BACKS[table.near], CARD.w)
        elif actor.arriving:
            face = replace(table.faces[actor.name], width=width)
            _arriving(stage, actor, BACKS[table.near], face, width)
        else:
            laid = picks.names.count(actor.name) if picks and picks.intent == "fight" else 0
            laid += picks is not None and actor.name == picks.doubled
            shown.append((index, actor, replace(table.faces[actor.name], laid=laid * actor.picked)))
    for index, actor, _ in shown:
        if picks and (actor.picked or index in picks.lit_cards):
            stage.image(CARD_GLOW[not actor.picked], actor.pose.at, (width + 48, CARD.h + 48))
    front = None
    doubled = next((a for a in actors if picks and a.picked and a.name == picks.doubled), None)
    for index, actor, face in shown:
        box, key = Box.around(actor.pose.at, width, CARD.h), ("hand", index)
        reach = Box(box.x, box.y, box.w, layout.HAND.bottom - box.y + 12)
        says = partial(_aloud, face if private else None, index, picks)
        if picks:
            hover = stage.hot(
                key, reach, partial(click, index), drop=partial(drop, index), says=says
            )
        else:
            hover = stage.hot(key, reach, says=says)
        dragged = stage.pointer.dragging and stage.held(key)
        if dragged or (hover and not stage.pointer.dragging):
            front = key, actor, face, hover, dragged
        dim = dragged or (picks and not actor.picked and index not in picks.lit_cards)
        slim = replace(face, width=width)
        stage.fill(Tinted(slim, "#a8a4c4") if dim else slim, box)
        if picks and picks.flying and actor.picked:
            _stamp(stage, box.at(width / 2, 122), width)
        elif picks and actor is doubled:
            _twice(stage, box.at(width / 2, 122))
    if front:
        _in_front(stage, *front, picks)


def _aloud(face: CardFace | None, index: int, picks: Picks | None) -> str:
    picked = picks is not None and index in picks.cards
    if face is None:
        return sentences(tr("Card {number}", number=index + 1), pick_state(picked, False))
    return sentences(face.aloud, pick_state(picked, picks is not None and index in picks.lit_cards))


def _arriving(stage: Stage, actor: Actor, back: Art, face: Art, width: float) -> None:
    if not actor.delay:
        at, size = actor.pose
        turn = math.cos(math.pi * span(actor.share, 0.3, 0.9)) if face != back else 1
        art, wide = (back, CARD.w) if turn > 0 else (face, width)
        stage.image(art, at, (wide, CARD.h), size / CARD.w, stretch=(max(0.03, abs(turn)), 1))


def _stamp(stage: Stage, at: Point, width: float) -> None:
    stage.image(Pill("#d42a1c", 10, WHITE, 3), at, (min(200, width - 8), 46 + 8 * stage.large))
    stage.text(tr("DISCARD"), Style("chakra", 28, WHITE), at, min(184, width - 24))


def _twice(stage: Stage, at: Point) -> None:
    stage.image(Pill(GOLD, 99, NIGHT, 4), at, 84)
    stage.text("×2", Style("chakra", 44, NIGHT), at)


def _in_front(
    stage: Stage,
    key: Hashable,
    actor: Actor,
    face: CardFace,
    hover: float,
    dragged: bool,
    picks: Picks | None,
) -> None:
    if dragged:
        x, y = stage.pointer.at
        return stage.image(face, (x, y + 96), (CARD.w * 0.7, CARD.h * 0.7))
    most = ZOOM_WHILE_PICKING if picks and not picks.empty else ZOOM
    zoom = mix(1, most, out(hover))
    x, y = actor.pose.at
    at = x, min(y + CARD.h * (most - 1) / 4, 1074 - CARD.h * zoom / 2)
    size = CARD.w * most, CARD.h * most
    stage.outlines[key] = Box.around(at, *size)
    if actor.picked:
        stage.image(CARD_GLOW[0], at, (size[0] + 48, size[1] + 48), zoom / most)
    stage.image(face, at, size, zoom / most)
    if picks and picks.flying and actor.picked:
        _stamp(stage, (at[0], at[1] - 40), CARD.w)
    return None


def draw_studied(stage: Stage, face: CardFace) -> None:
    """A card from the table, enlarged beside itself."""
    x, y = next(s.box.centre for s in stage.hotspots if s.key == stage.pointer.hovered)
    size = CARD.w * 1.2, CARD.h * 1.2
    stage.image(face, (x + 200 if x < 1200 else x - 200, max(210, min(y - 120, 430))), size)
