"""The aliens on the planets."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bomba.view import View
from tabletop.games.bomba.move_builder import Foe, MoveDraft
from tabletop.games.bomba.ui.actors import Actor
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.skin import MUTED, PATROL
from tabletop.games.bomba.ui.spoken_words import alien, pick_state, sentences
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage


def draw_aliens(
    stage: Stage, pieces: Pieces, view: View, draft: MoveDraft | None, click: Callable[[Foe], None]
) -> None:
    studied = None
    for site in view.sites:
        actors = pieces.aliens[site.slot].actors
        for index, actor in enumerate(actors):
            foe, (at, size) = (site.planet, index), actor.pose
            action = partial(click, foe) if draft else None
            says = partial(_aloud, pieces, view, actor.name, foe, draft)
            hover = stage.hot(("alien", *foe), Box.around(at, size, size), action, says=says)
            studied = actor if hover else studied
            if not actor.delay:
                _alien(stage, pieces.faces[actor.name].picture, actor, foe, draft, hover)
        _badges(stage, pieces, [actor for actor in actors if not actor.arriving], draft)
    if studied:
        _name_tag(stage, pieces, studied, new=studied.name not in view.trophies)


def _aloud(pieces: Pieces, view: View, name: str, foe: Foe, draft: MoveDraft | None) -> str:
    where = tr("On {planet}", planet=pieces.wording.planets[foe[0]].name)
    state = pick_state(foe in draft.foes, foe in draft.lit_foes) if draft else ""
    return sentences(alien(pieces, view, name), where, state)


def _name_tag(stage: Stage, pieces: Pieces, actor: Actor, new: bool) -> None:
    (x, y), size = actor.pose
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
    if draft and foe in draft.foes:
        stage.image("bomba/fx_target", (x, y), actor.home.size * 1.36)
    elif draft and lit and not draft.foes:
        stage.image("bomba/fx_glow_choice", (x, y), actor.home.size * 1.5)
        if draft.intent:
            at = x, y - size / 2 - 8 + 4 * stage.wave(1.2)
            stage.image("bomba/fx_arrowhead", at, 32, angle=180)
    zoom = size / actor.home.size * (1 + 0.1 * hover * lit)
    bob = 3 * stage.wave(1.2, foe[1] / 5) * lit
    stage.image(Fitted(picture), (x, y + bob), actor.home.size, zoom)


def _badges(stage: Stage, pieces: Pieces, actors: list[Actor], draft: MoveDraft | None) -> None:
    """Drawn after the whole crowd, so that no alien hides another's Strength."""
    stacked = Counter(actor.home for actor in actors)
    for actor in {actor.home: actor for actor in actors}.values():
        at, size = actor.pose
        box, large = Box.around(at, size, size), actor.home.size > 100
        corner = box.at(size * 0.8, size * 0.86)
        stage.image("bomba/badge_strength", corner, (46 if large else 38) + 12 * stage.large)
        strength = str(pieces.faces[actor.name].strength)
        stage.text(
            strength, Style("chakra", 26 if large else 22, WHITE, NIGHT), corner, 26 * stage.growth
        )
        corner = box.at(size * 0.24, size * 0.1)
        if (count := stacked[actor.home]) > 1:
            stage.image(Pill(NIGHT, 99, GOLD, 2), corner, (46 * stage.growth, 30 * stage.growth))
            stage.text(f"×{count}", Style("chakra", 22, GOLD), corner, 38 * stage.growth)
        elif draft and actor.picked:
            stage.image("bomba/badge_tick", corner, 40)
