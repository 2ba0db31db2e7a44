"""The aliens on the planets."""

from collections.abc import Callable
from functools import partial

from bomba.view import View
from tabletop.games.bomba.move_builder import Foe, MoveDraft
from tabletop.games.bomba.ui.actors import Actor
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.skin import MUTED, PATROL
from tabletop.games.bomba.ui.spoken_words import alien, pick_state, sentences
from tabletop.games.bomba.ui.stack_controls import (
    count_aloud,
    draw_count,
    draw_page_buttons,
    draw_put_back,
)
from tabletop.games.bomba.ui.stacks import Stack, Stacks
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage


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
            studied = (actor, top - 44 * two_rows) if hover else studied
            if not actor.delay:
                _alien(stage, pieces.faces[actor.name].picture, actor, foe, draft, hover)
        # After the whole crowd, so that no alien hides another's Strength.
        for stack, actor in crowd:
            if not actor.arriving:
                _badges(stage, pieces, actor, len(stack.places), len(stacks.picked_in(stack)))
        for stack, actor in crowd:
            if len(stack.places) > 1 and (picked := stacks.picked_in(stack)):
                (x, y), size = actor.pose
                key, last = ("alien", site.planet, stack.places[0]), (site.planet, picked[-1])
                # Away from the other row, whose badges it would cover.
                down = -0.86 if two_rows and actor.home.at[1] == top else 0.42
                draw_put_back(stage, key, (x - size * 0.28, y + size * down), partial(click, last))
        buttons = [(x, y - 10) for (x, y), _ in pieces.crowd_places(site.slot)[1]]
        draw_page_buttons(stage, site.planet, stacks, buttons, 52, aside=38)
    if studied:
        _name_tag(stage, pieces, *studied, new=studied[0].name not in view.trophies)


def _click(
    click: Callable[[Foe], None], draft: MoveDraft, planet: str, stacks: Stacks, stack: Stack
) -> None:
    click((planet, stacks.to_click(stack, lambda place: (planet, place) in draft.lit_foes)))


def _aloud(
    pieces: Pieces, view: View, stacks: Stacks, stack: Stack, foe: Foe, draft: MoveDraft | None
) -> str:
    where = tr("On {planet}", planet=pieces.wording.planets[foe[0]].name)
    state = pick_state(bool(stacks.picked_in(stack)), foe in draft.lit_foes) if draft else ""
    return sentences(alien(pieces, view, stack.name), where, count_aloud(stacks, stack), state)


def _name_tag(stage: Stage, pieces: Pieces, actor: Actor, y: float, new: bool) -> None:
    (x, _), size = actor.pose
    width, height = 260 * stage.growth, 68 * stage.growth
    tag = Box.around((max(x, width / 2 + 10), y - size / 2 - 10 - height / 2), width, height)
    stage.fill(Pill(NIGHT, 14, MUTED, 2), tag)
    title = pieces.faces[actor.name].title
    stage.text(title, Style("chakra", 25, WHITE), tag.at(width / 2, height * 0.31), width - 24)
    note = (tr("New species"), PATROL) if new else (tr("Defeated before"), MUTED)
    stage.text((note,), Style("label", 21, WHITE), tag.at(width / 2, height * 0.71), width - 24)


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


def _badges(stage: Stage, pieces: Pieces, actor: Actor, count: int, picked: int) -> None:
    at, size = actor.pose
    box, large = Box.around(at, size, size), actor.home.size > 100
    corner = box.at(size * 0.8, size * 0.86)
    stage.image("bomba/badge_strength", corner, (46 if large else 38) + 12 * stage.large)
    strength = str(pieces.faces[actor.name].strength)
    stage.text(
        strength, Style("chakra", 26 if large else 22, WHITE, NIGHT), corner, 26 * stage.growth
    )
    corner = box.at(size * 0.24, size * 0.1)
    if count > 1:
        draw_count(stage, corner, count, picked)
    elif picked:
        stage.image("bomba/badge_tick", corner, 40)
