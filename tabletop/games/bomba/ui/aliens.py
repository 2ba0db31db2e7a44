"""The aliens on the planets."""

from collections.abc import Callable
from functools import partial

from bomba import SULTAN
from bomba.strength import toughness
from bomba.view import View
from tabletop.games.bomba.move_builder import Foe, MoveDraft
from tabletop.games.bomba.species import rarity
from tabletop.games.bomba.threats import wins_if_defeated
from tabletop.games.bomba.ui import layout, species_marks, spoken_words
from tabletop.games.bomba.ui.ability_icons import ability_icon
from tabletop.games.bomba.ui.actors import Actor
from tabletop.games.bomba.ui.details import alien_details, draw_details, planet_details
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.spoken_words import pick_state, sentences
from tabletop.games.bomba.ui.stack_controls import (
    count_aloud,
    draw_count,
    draw_page_buttons,
    draw_put_back,
)
from tabletop.games.bomba.ui.stacks import Stack, Stacks
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

PLANET_TAG_SECONDS = 0.4  # The pointer crosses planets on its way to everything else.
PLANET_TAG_FOOT = 484


def draw_aliens(
    stage: Stage, pieces: Pieces, view: View, draft: MoveDraft | None, click: Callable[[Foe], None]
) -> None:
    studied = None
    for site in view.sites:
        stacks = pieces.crowd_stacks[site.slot]
        crowd = list(zip(stacks.shown, pieces.aliens[site.slot].actors, strict=True))
        top = min((actor.home.at[1] for _, actor in crowd), default=0)
        two_rows = any(actor.home.at[1] > top for _, actor in crowd)
        for stack, actor in crowd:
            foe, (at, size) = (site.planet, stack.places[0]), actor.pose
            action = partial(_click, click, draft, site.planet, stacks, stack) if draft else None
            says = partial(_aloud, pieces, view, stacks, stack, foe, draft)
            hover = stage.hot(("alien", *foe), Box.around(at, size, size), action, says=says)
            if hover and not (draft and actor.picked):
                studied = site, actor.name, (at[0], top - size / 2 - 10 - 44 * two_rows)
            if wins_if_defeated(view, actor.name) and not (actor.arriving or two_rows):
                stage.image("bomba/fx_finish_ring", at, actor.home.size * 1.04)
            if not actor.delay:
                _alien(stage, pieces.faces[actor.name].picture, actor, foe, draft, hover)
        # After the whole crowd, so that no alien hides another's Strength.
        for stack, actor in crowd:
            if not actor.arriving:
                _mark(stage, pieces, view, actor, two_rows)
                _strength(stage, pieces, site.planet, actor)
                _abilities(stage, pieces, actor)
                _count(stage, actor, len(stack.places), len(stacks.picked_in(stack)))
        for stack, actor in crowd:
            if len(stack.places) > 1 and (picked := stacks.picked_in(stack)):
                (x, y), size = actor.pose
                key, last = ("alien", site.planet, stack.places[0]), (site.planet, picked[-1])
                # Away from the other row, whose badges it would cover.
                down = -0.86 if two_rows and actor.home.at[1] == top else 0.42
                draw_put_back(stage, key, (x - size * 0.28, y + size * down), partial(click, last))
        buttons = [(x, y - 10) for (x, y), _ in pieces.crowd_places(site.slot)[1]]
        draw_page_buttons(stage, site.planet, stacks, buttons, 52, aside=38)
    if studied and not stage.pointer.dragging:
        site, name, foot = studied
        if draft and not draft.empty:  # Over the next planet, or it would hide what the move does.
            foot = layout.SLOTS[site.slot - 1 if site.slot else 1], foot[1]
        draw_details(stage, alien_details(pieces, view, site.planet, name), foot)
    elif not draft or (draft.empty and not draft.effect):
        _planet_tag(stage, pieces, view)


def _planet_tag(stage: Stage, pieces: Pieces, view: View) -> None:
    """Over the aliens. Not for a mouse on the planet itself, where it rests after most moves."""
    pointer = stage.pointer
    for site in view.sites:
        if pointer.hovered == ("planet", site.planet) and pointer.hovered_for > PLANET_TAG_SECONDS:
            x = layout.SLOTS[site.slot]
            if not layout.under_gauge(site.slot, stage.large).holds(pointer.at):
                details = planet_details(pieces, view, site)
                if tag := draw_details(stage, details, (x, PLANET_TAG_FOOT)):
                    stage.outlines["planet", site.planet] = (
                        tag  # Or the ring would cross its words.
                    )


def _click(
    click: Callable[[Foe], None], draft: MoveDraft, planet: str, stacks: Stacks, stack: Stack
) -> None:
    click((planet, stacks.to_click(stack, lambda place: (planet, place) in draft.lit_foes)))


def _aloud(
    pieces: Pieces, view: View, stacks: Stacks, stack: Stack, foe: Foe, draft: MoveDraft | None
) -> str:
    where = tr("On {planet}", planet=pieces.wording.planets[foe[0]].name)
    state = pick_state(bool(stacks.picked_in(stack)), foe in draft.lit_foes) if draft else ""
    return sentences(
        spoken_words.alien(pieces, view, stack.name),
        where,
        spoken_words.firepower_needed(pieces, foe[0], stack.name),
        spoken_words.winning_alien(view, stack.name),
        count_aloud(stacks, stack),
        state,
        spoken_words.story(pieces.wording.cards[stack.name]),
    )


def _alien(
    stage: Stage, picture: str, actor: Actor, foe: Foe, draft: MoveDraft | None, hover: float
) -> None:
    (x, y), size = actor.pose
    lit = draft is not None and foe in draft.lit_foes
    if draft and actor.picked:
        stage.image("bomba/fx_target", (x, y), actor.home.size * 1.36)
    elif draft and lit and not draft.foes:
        stage.image("bomba/fx_glow_choice", (x, y), actor.home.size * 1.5)
        if draft.intent:
            at = x, y - size / 2 - 8 + 4 * stage.wave(1.2)
            stage.image("bomba/fx_arrowhead", at, 32, angle=180)
    zoom = size / actor.home.size * (1 + 0.1 * hover * lit)
    bob = 3 * stage.wave(1.2, foe[1] / 5) * lit
    stage.image(Fitted(picture), (x, y + bob), actor.home.size, zoom)


def _mark(stage: Stage, pieces: Pieces, view: View, actor: Actor, two_rows: bool) -> None:
    """Under its feet, unless another row or the prompt is there."""
    (x, y), size = actor.pose
    wins, kind = wins_if_defeated(view, actor.name), rarity(pieces.cards, view, actor.name)
    word = tr("RISK") if pieces.near == SULTAN else tr("WIN")
    if wins and actor.home.size == layout.giant(0).size:
        species_marks.draw_mark(stage, "bomba/badge_finish", word, WHITE, (x, y - size / 2), size)
    elif two_rows or stage.large:
        icon = "bomba/badge_finish" if wins else species_marks.ICONS.get(kind)
        if icon:
            stage.image(icon, (x - size * 0.36, y), 38 if actor.home.size > 100 else 28)
    elif wins:
        at = x, y + size / 2 + 22
        species_marks.draw_mark(stage, "bomba/badge_finish", word, WHITE, at, size - 4)
    else:
        species_marks.draw_species_mark(stage, kind, (x, y + size / 2 + 22), actor.home.size - 4)


def _strength(stage: Stage, pieces: Pieces, planet: str, actor: Actor) -> None:
    """The firepower that defeats it has a badge of its own, where that is another number."""
    (x, y), size = actor.pose
    roomy = actor.home.size > 100
    printed, needed = (
        pieces.faces[actor.name].strength,
        toughness(pieces.cards, planet, [actor.name]),
    )
    badge = (46 if roomy else 38) + 12 * stage.large
    style = Style("chakra", 26 if roomy else 22, WHITE, NIGHT)
    if needed != printed:
        at = x - size * 0.14 - 4 * stage.large, y + size * 0.36
        stage.image("bomba/badge_firepower", at, badge * 1.08)
        stage.text(str(needed), style, at, 26 * stage.growth)
    at = x + size * 0.3, y + size * 0.36
    stage.image("bomba/badge_strength", at, badge)
    stage.text(str(printed), style, at, 26 * stage.growth)


def _abilities(stage: Stage, pieces: Pieces, actor: Actor) -> None:
    for index, ability in enumerate(pieces.cards.aliens[actor.name].abilities):
        size = layout.ability(actor.home, index).size
        stage.image(ability_icon(ability), layout.ability(actor.pose, index).at, size)


def _count(stage: Stage, actor: Actor, count: int, picked: int) -> None:
    (x, y), size = actor.pose
    corner = x - size * 0.26, y - size * 0.4
    if count > 1:
        draw_count(stage, corner, count, picked)
    elif picked:
        stage.image("bomba/badge_tick", corner, 40)
