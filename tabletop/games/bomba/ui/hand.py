"""The near hand, and the cards that have been played this turn."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from bomba import CAPTAIN
from bomba.view import View
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import FACE_DOWN, Actor
from tabletop.games.bomba.ui.cards import BACKS, CardFace, Mini
from tabletop.games.bomba.ui.layout import CARD, TALL
from tabletop.games.bomba.ui.number_keys import draw_number
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.games.bomba.ui.sides import COLOURS, SIDE
from tabletop.games.bomba.ui.skin import bomba_frame
from tabletop.games.bomba.ui.species_marks import draw_species_mark
from tabletop.games.bomba.ui.spoken_words import alien, pick_state, sentences
from tabletop.games.bomba.ui.stack_controls import (
    count_aloud,
    draw_count,
    draw_page_buttons,
    draw_put_back,
)
from tabletop.games.bomba.ui.stacks import Stack, Stacks
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.easing import mix, out, span
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill, Tinted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CARD_GLOW, GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

ZOOM = 1.42
ZOOM_WHILE_PICKING = 1.08  # Any larger would cover the total that the player is adding up.


def draw_played(stage: Stage, pieces: Pieces, view: View, hidden: int) -> str | None:
    """The last `hidden` are still in the air. Returns the card under the pointer."""
    actors, studied = pieces.played.actors, None
    if actors:
        right = actors[-1].home.at[0] + 38
        parked = view.eagle is None and pieces.near == CAPTAIN  # Where the heading would be.
        left = 276 if parked else 184
        panel = Box(left, layout.ROW_Y - 42, right - left, 82)
        stage.fill(bomba_frame(f"panel_{SIDE[view.active]}"), panel)
        if stage.large and not parked:  # There is no room for the word.
            stage.image(portrait(pieces.kit, view.active), (232, layout.ROW_Y - 1), 60)
        elif not parked:
            stage.image(portrait(pieces.kit, view.active), (232, layout.ROW_Y - 16), 40)
            style = Style("label", 20, COLOURS[view.active])
            stage.text(tr("played"), style, (232, layout.ROW_Y + 19), 80)
    for index, actor in enumerate(actors[: max(0, len(actors) - hidden)]):
        (at, width), face = actor.pose, pieces.faces[actor.name]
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
    pieces: Pieces,
    draft: MoveDraft | None,
    click: Callable[[int], None],
    drop: Callable[[int, Hashable | None], None],
    private: bool,
    remarking: bool,  # A card that is pointed at must not cover a remark.
) -> None:
    actors, stacks = pieces.hands[pieces.near].actors, pieces.hand_stacks
    places = pieces.hand_places()
    width = layout.hand_width(len(places))
    shown: list[tuple[Stack, Actor, CardFace, bool]] = []
    for stack, actor in zip(stacks.shown, actors, strict=True):
        if actor.name == FACE_DOWN:
            _arriving(stage, actor, BACKS[pieces.near], BACKS[pieces.near], CARD.w)
        elif actor.arriving:
            face = replace(pieces.faces[actor.name], width=width)
            _arriving(stage, actor, BACKS[pieces.near], face, width)
        else:
            laid = draft.names.count(actor.name) if draft and draft.intent == "fight" else 0
            laid += draft is not None and actor.name == draft.doubled
            face = replace(pieces.faces[actor.name], laid=laid * actor.picked)
            shown.append((stack, actor, face, bool(draft and draft.is_lit(stack.places[0]))))
    for _, actor, _, lit in shown:
        if draft and (actor.picked or lit):
            stage.image(CARD_GLOW[not actor.picked], actor.pose.at, (width + 48, CARD.h + 48))
    front = None
    doubled = next((a for a in actors if draft and a.picked and a.name == draft.doubled), None)
    for stack, actor, face, lit in shown:
        box, key = Box.around(actor.pose.at, width, CARD.h), ("hand", stack.places[0])
        reach = Box(box.x, box.y, box.w, layout.HAND.bottom - box.y + 12)
        says = partial(_aloud, pieces, stack, lit, private)
        if draft:
            index = stacks.to_click(stack, draft.is_lit)
            dropped = partial(drop, stack.places[0])
            hover = stage.hot(key, reach, partial(click, index), drop=dropped, says=says)
        else:
            hover = stage.hot(key, reach, says=says)
        dim = draft and not actor.picked and not lit
        dragged = stage.pointer.dragging and stage.held(key)
        slim = replace(face, width=width)
        stage.fill(Tinted(slim, "#a8a4c4") if dim or dragged else slim, box)
        _marks(stage, pieces, stack, slim, box)
        if draft:
            draw_number(stage, box, stacks.shown.index(stack))
        if draft and draft.flying and actor.picked:
            _stamp(stage, box.at(width / 2, 122), width)
        elif draft and actor is doubled:
            _twice(stage, box.at(width / 2, 122))
        controls = partial(_controls, stage, stacks, stack, box, click)
        if dragged or (hover and not stage.pointer.dragging):
            front = (stack, actor, face, hover, dragged), controls
        else:
            controls()
    ends = [pose.at for pose in (*places[:1], *places[-1:])]
    draw_page_buttons(stage, "hand", stacks, ends, 80)
    if front:
        most = ZOOM_WHILE_PICKING if remarking or (draft and not draft.empty) else ZOOM
        _in_front(stage, pieces, *front[0], draft, most)
        front[1]()


def _controls(
    stage: Stage, stacks: Stacks, stack: Stack, box: Box, click: Callable[[int], None]
) -> None:
    if len(stack.places) > 1:
        picked = stacks.picked_in(stack)
        # Large rules reach up into the picture, and a picked card may bear a stamp there.
        at = box.at(box.w / 2, (146 if picked else 112) if stage.large else 172)
        draw_count(stage, at, len(stack.places), len(picked), 26)
        if picked:
            key = "hand", stack.places[0]
            draw_put_back(stage, key, box.at(box.w - 26, 78), partial(click, picked[-1]))


def _marks(stage: Stage, pieces: Pieces, stack: Stack, face: CardFace, box: Box) -> None:
    """Whether it is a species that the Captain lacks, and whether the other side has seen it."""
    zoom = box.h / CARD.h
    if stack.name in pieces.cards.aliens:
        room = face.room_for_a_mark(stage)
        at = box.at(box.w / 2, room.centre[1] * zoom)
        draw_species_mark(stage, pieces.rarity(stack.name), at, room.w * zoom)
    if stack.places[0] in pieces.known:
        down = 124 if stage.large else 78  # A large title takes the top of the picture.
        stage.image("bomba/ability_reveal", box.at(box.w - 34 * zoom, down * zoom), 48)


def _aloud(pieces: Pieces, stack: Stack, lit: bool, private: bool) -> str:
    stacks, name = pieces.hand_stacks, stack.name
    picked = bool(stacks.picked_in(stack))
    if not private:
        return sentences(tr("Card {number}", number=stack.places[0] + 1), pick_state(picked, False))
    return sentences(
        alien(pieces, pieces.view, name)
        if name in pieces.cards.aliens
        else pieces.faces[name].aloud,
        stack.places[0] in pieces.known and tr("Both sides know this card"),
        count_aloud(stacks, stack),
        pick_state(picked, lit),
    )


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
    pieces: Pieces,
    stack: Stack,
    actor: Actor,
    face: CardFace,
    hover: float,
    dragged: bool,
    draft: MoveDraft | None,
    most: float,
) -> None:
    if dragged:
        x, y = stage.pointer.at
        return stage.image(face, (x, y + 96), (CARD.w * 0.7, CARD.h * 0.7))
    face, zoom = face.enlarged if most == ZOOM else face, mix(1, most, out(hover))
    x, y = actor.pose.at
    at = x, min(y + CARD.h * (most - 1) / 4, 1074 - CARD.h * zoom / 2)
    size = CARD.w * most, CARD.h * most
    stage.outlines["hand", stack.places[0]] = Box.around(at, *size)
    if actor.picked:
        stage.image(CARD_GLOW[0], at, (size[0] + 48, size[1] + 48), zoom / most)
    stage.image(face, at, size, zoom / most)
    box = Box.around(at, CARD.w * zoom, CARD.h * zoom)
    _marks(stage, pieces, stack, face, box)
    if stack.places[0] in pieces.known and most == ZOOM:
        note = Box.around((x, box.y - 20 * stage.growth), 320 * stage.growth, 36 * stage.growth)
        stage.fill(Pill(NIGHT, 99, GOLD, 2), note, hover)
        words, style = tr("Both sides know this card"), Style("label", 22, WHITE)
        stage.text(words, style, note.centre, note.w - 24, alpha=hover)
    if draft and draft.flying and actor.picked:
        _stamp(stage, (at[0], at[1] - 40), CARD.w)
    return None


def draw_studied(stage: Stage, face: CardFace) -> None:
    """A card from the table, enlarged beside itself."""
    x, y = next(s.box.centre for s in stage.hotspots if s.key == stage.pointer.hovered)
    size = CARD.w * 1.25, CARD.h * 1.25
    at = x + 200 if x < 1200 else x - 200, max(210, min(y - 120, 430))
    if y < layout.FAR_HAND_ROOM.bottom:  # Below the far hand, so that the rest stays in sight.
        at = x, layout.FAR_HAND_ROOM.bottom + size[1] / 2
    stage.image(face.enlarged, at, size)
