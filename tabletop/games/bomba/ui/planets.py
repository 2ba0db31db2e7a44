"""The three planets, with their meters and markers."""

from collections.abc import Callable
from functools import partial

from bomba import CAPTAIN
from bomba.view import SiteView, View
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.preview import Preview
from tabletop.games.bomba.ui import layout, signs, site_news, spoken_words
from tabletop.games.bomba.ui.gauge import Gauge, draw_traits
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.spoken_words import pick_state, sentences
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT
from tabletop.ui.widgets.stage import Stage

INVITATION_Y = 456


def draw_sites(
    stage: Stage,
    pieces: Pieces,
    view: View,
    draft: MoveDraft | None,
    click: Callable[[str], None],
    preview: Preview | None = None,
) -> None:
    """`view` gives the figures, which may lag behind the pieces until an animation lands."""
    sites = {site.slot: site for site in view.sites}
    for slot, x in enumerate(layout.SLOTS):
        site = sites.get(slot)
        mood = _mood(view, site) if site else ""
        stage.image(f"bomba/ui_platform{mood}", (x, layout.PLATFORM_Y), (480, 90))
        for actor in pieces.planets[slot].actors:
            planet, (at, size) = actor.name, actor.pose
            key, box = ("planet", planet), Box(x - 240, 146, 480, 484)
            stage.outlines[key] = Box.around(at, 290, 270)
            says = partial(_aloud, pieces, view, site, draft) if site else ""
            action = partial(click, planet) if draft else None
            hover = stage.hot(key, box, action, says=says, focusable=bool(draft) or stage.speaking)
            chosen = draft is not None and draft.planet == planet
            lit = draft is not None and planet in draft.lit_planets
            if chosen or (lit and hover):
                stage.image("bomba/fx_glow_choice", at, 440)
            elif mood and not actor.arriving:
                stage.image(f"bomba/fx_glow{mood}", at, 440)
            if chosen:
                stage.image("bomba/fx_target", at, 290)
            if not actor.delay:
                zoom = size / layout.PLANET_SIZE * (1 + 0.04 * hover * lit)
                stage.image(Fitted(pieces.planet_picture(planet)), at, layout.PLANET_SIZE, zoom)
        if site:
            bottom = _figures(stage, pieces, view, site, draft, preview)
            if draft and site.planet in draft.lit_planets:
                at = _invitation_place(stage, pieces, slot, bottom)
                _invite(stage, at, _invitation(draft), stage.hover(("planet", site.planet)))


def _mood(view: View, site: SiteView) -> str:
    return "_danger" if site.can_be_taken else "_patrol" if view.eagle == site.planet else ""


def _figures(
    stage: Stage,
    pieces: Pieces,
    view: View,
    site: SiteView,
    draft: MoveDraft | None,
    preview: Preview | None,
) -> float:
    """The gauge and all that hangs under it. Returns where the signs end."""
    traits = draw_traits(stage, site.slot, pieces.cards.planets[site.planet].abilities)
    then = preview.sites.get(site.planet, site) if preview else site
    gauge = Gauge(
        pieces.wording.planets[site.planet].name,
        site.alien_strength,
        site.strength,
        site.alien_strength - pieces.cards.alien_strength(site.aliens),
        (then.alien_strength, then.strength),
        _mood(view, site),
        stage.large,
    )
    stage.fill(gauge, layout.gauge(site.slot, stage.large))
    strip = Box(traits.x, traits.bottom + 2, traits.w, site_news.strip_height(stage.large))
    if not pieces.planets[site.slot].actors:
        return strip.y
    if outlook := site_news.outlook_for(site, preview, view.active):
        site_news.draw_outlook(stage, strip, outlook)
    elif site.can_be_taken:
        site_news.draw_alarm(stage, strip, site_news.alarm_for(view, site, pieces.near, draft))
    if ring := stage.outlines.get(("planet", site.planet)):  # It must cross none of these words.
        y = max(ring.y, (strip.bottom if outlook or site.can_be_taken else strip.y) + 12)
        stage.outlines["planet", site.planet] = Box(ring.x, y, ring.w, max(60, ring.bottom - y))
    top = strip.bottom + 2
    shown = signs.signs_of(pieces, view, site, signs.rows_below(stage, top))
    return signs.draw_signs(stage, site.slot, top, shown)


def _aloud(pieces: Pieces, view: View, at: SiteView, draft: MoveDraft | None) -> str:
    picked = draft is not None and draft.planet == at.planet
    story = spoken_words.story(pieces.wording.planets[at.planet])
    return sentences(spoken_words.site(pieces, view, at), pick_state(picked, False), story)


def _invitation(draft: MoveDraft) -> str:
    effect = draft.effect
    if draft.intent == "place" or (effect and effect.kind == "deploy"):
        return tr("Land here")
    if effect:
        return tr("Choose")
    return tr("Fly here") if draft.choices.view.active == CAPTAIN else tr("Take it")


def _invitation_place(stage: Stage, pieces: Pieces, slot: int, signs_end: float) -> Point:
    """Beside the planet if there is room, or on its empty platform, or else on it."""
    x = layout.SLOTS[slot]
    if pieces.giant_on(slot) is not None:
        return x - 30 - 26 * stage.growth, INVITATION_Y - 30
    if len(pieces.aliens[slot].actors) > 6 or pieces.crowd_stacks[slot].pages > 1:
        return x, INVITATION_Y - 30  # Above a second row.
    crowded = stage.large or signs_end > INVITATION_Y - 22
    if crowded and not pieces.aliens[slot].actors:
        return x, layout.PLATFORM_Y
    return x if crowded else x + 166, INVITATION_Y


def _invite(stage: Stage, at: Point, words: str, hover: float) -> None:
    at = at[0], at[1] + 3 * stage.wave(1.2)
    stage.image(
        Pill(GOLD if hover else "#1b1150", 99, GOLD, 3), at, (140 * stage.growth, 42 * stage.growth)
    )
    stage.text(words, Style("chakra", 23, NIGHT if hover else GOLD), at, 120 * stage.growth)
