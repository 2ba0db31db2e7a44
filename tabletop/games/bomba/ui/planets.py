"""The three planets, with their meters and markers."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bomba import CAPTAIN, SULTAN
from bomba.view import SiteView, View
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.ui import layout, spoken_words
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.skin import DANGER, PATROL, PINK, bomba_frame
from tabletop.games.bomba.ui.spoken_words import pick_state, sentences
from tabletop.games.bomba.words import signed
from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Fitted, NineSlice, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

LABEL = Style("label", 21, PATROL)
FIGURE = Style("chakra", 30, WHITE, NIGHT)
MOST_SEGMENTS = 26
WARNINGS = {
    CAPTAIN: ("bomba/badge_danger", mark("DANGER!"), mark("Sultan can take it")),
    SULTAN: ("bomba/fx_flag", mark("READY!"), mark("You can take it")),
}


def draw_meter(canvas: Canvas, box: Box, full: int, segments: int, colour: str) -> None:
    canvas.fill(NineSlice("bomba/ui_meter", 10 / 32, 10), box)
    if segments > MOST_SEGMENTS:
        full, segments = full * MOST_SEGMENTS // segments, MOST_SEGMENTS
    step = (box.w - 10) / segments
    for index in range(segments):
        art = NineSlice(f"bomba/ui_meter_{colour if index < full else 'empty'}", 7 / 24, 7)
        canvas.fill(art, box.part(6 + step * index, 5, step - 2, box.h - 10))


class Gauge(Collage, frozen=True):
    """The aliens' Strength against the planet's."""

    name: str
    aliens: int
    planet: int
    mood: str
    large: bool

    @property
    def size(self) -> Point:
        return (500, 128) if self.large else (468, 92)

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(bomba_frame(f"panel{self.mood}"), Box(0, 0, *self.size))
        width, large = self.size[0], self.large
        canvas.text(self.name, Style("chakra", 28, WHITE), (width / 2, 27), 460 if large else 280)
        for side, label, colour, badge, number in (
            (-1, tr("Aliens"), PINK, "bomba/badge_strength", self.aliens),
            (1, tr("Planet"), PATROL, "bomba/badge_strength_patrol", self.planet),
        ):
            at = width / 2 + side * (202 if large else 188), 86 if large else 61
            beside = (width / 2 + side * 104, 68) if large else (at[0], 23)
            canvas.text(label, LABEL.but(20, colour), beside, 110 if large else 76)
            canvas.image(badge, at, 76 if large else 54)
            canvas.text(str(number), FIGURE, at, 36 * canvas.growth)
        colour = "danger" if self.mood == "_danger" else "sultan"
        meter = Box(90, 87, 320, 30) if large else Box(76, 46, 316, 30)
        draw_meter(canvas, meter, self.aliens, self.planet, colour)


def draw_sites(
    stage: Stage,
    pieces: Pieces,
    view: View,
    draft: MoveDraft | None,
    click: Callable[[str], None],
) -> None:
    """`view` gives the figures, which may lag behind the pieces until an animation lands."""
    sites = {site.slot: site for site in view.sites}
    for slot, x in enumerate(layout.SLOTS):
        site = sites.get(slot)
        mood = ""
        if site:
            mood = (
                "_danger" if site.can_be_taken else "_patrol" if view.eagle == site.planet else ""
            )
        stage.image(f"bomba/ui_platform{mood}", (x, layout.PLATFORM_Y), (480, 90))
        for actor in pieces.planets[slot].actors:
            planet, (at, size) = actor.name, actor.pose
            key, box = ("planet", planet), Box(x - 240, 146, 480, 484)
            stage.outlines[key] = Box.around(at, 290, 270)
            says = partial(_aloud, pieces, view, site, draft) if site else ""
            hover = stage.hot(key, box, partial(click, planet), says=says) if draft else 0
            if not draft:
                stage.aloud(key, box, says)
            chosen = draft is not None and draft.planet == planet
            lit = draft is not None and planet in draft.lit_planets
            if chosen or (lit and hover):
                stage.image("bomba/fx_glow_choice", at, 440)
            elif mood and not actor.arriving:
                stage.image(f"bomba/fx_glow{mood}", at, 440)
            if chosen:
                stage.image("bomba/fx_target", at, 310)
            if not actor.delay:
                zoom = size / layout.PLANET_SIZE * (1 + 0.04 * hover * lit)
                stage.image(Fitted(pieces.planet_picture(planet)), at, layout.PLANET_SIZE, zoom)
            if draft and lit:
                signs = len(site.markers) + (view.eagle == planet) if site else 0
                crowded = signs > 2 or stage.large or pieces.crowd_stacks[slot].pages > 1
                y = 420 if len(pieces.aliens[slot].actors) > 6 else 452  # Above a second row.
                _invite(stage, (x, y) if crowded else (x + 166, 452), _invitation(draft), hover)
        if site:
            name = pieces.wording.planets[site.planet].name
            gauge = Gauge(name, site.alien_strength, site.strength, mood, stage.large)
            stage.image(gauge, (x, 202 if stage.large else 192), gauge.size)
            if pieces.planets[slot].actors:
                _signs(stage, pieces, view, site)


def _aloud(pieces: Pieces, view: View, at: SiteView, draft: MoveDraft | None) -> str:
    picked = draft is not None and draft.planet == at.planet
    return sentences(spoken_words.site(pieces, view, at), pick_state(picked, False))


def _invitation(draft: MoveDraft) -> str:
    effect = draft.effect
    if draft.intent == "place" or (effect and effect.kind == "deploy"):
        return tr("Land here")
    if effect:
        return tr("Choose")
    return tr("Fly here") if draft.choices.view.active == CAPTAIN else tr("Take it")


def _invite(stage: Stage, at: Point, words: str, hover: float) -> None:
    at = at[0], at[1] + 3 * stage.wave(1.2)
    stage.image(
        Pill(GOLD if hover else "#1b1150", 99, GOLD, 3), at, (140 * stage.growth, 42 * stage.growth)
    )
    stage.text(words, Style("chakra", 23, NIGHT if hover else GOLD), at, 120 * stage.growth)


def _signs(stage: Stage, pieces: Pieces, view: View, site: SiteView) -> None:
    x, eagle = layout.SLOTS[site.slot], view.eagle == site.planet
    totals: Counter[str] = Counter()
    for marker in site.markers:
        totals[pieces.faces[marker.card].title.split(" ")[-1]] += marker.strength
    grown = stage.growth
    apart = len(totals) <= (1 if stage.large else 2)
    signs = list(totals.items()) if apart else [(tr("Cards"), totals.total())]
    signs += [(pieces.eagle_name, 1)] if eagle else []
    for index, (name, strength) in enumerate(signs):
        at = x + 188, (304 + 108 * index) if stage.large else (274 + 84 * index)
        stage.image(
            f"bomba/marker_{'plus' if strength >= 0 else 'minus'}", at, 54 + 18 * stage.large
        )
        stage.text(signed(strength), FIGURE.but(24), (at[0], at[1] - 2), 38 * grown)
        style = Style("label", 21, PATROL if strength >= 0 else PINK, NIGHT)
        stage.text(name, style, (at[0], at[1] + 40 + 12 * stage.large), 116 + 30 * stage.large)
    if site.can_be_taken:
        art, heading, words = WARNINGS[pieces.near]
        top = 292 if stage.large else 272
        stage.image(art, (x - 188, top), 60, 1 + 0.07 * stage.wave(1.2))
        stage.text(tr(heading), Style("chakra", 26, DANGER, NIGHT), (x - 182, top + 46), 140)
        if not (eagle or stage.large):
            style = Style("bold", 20, WHITE, NIGHT, 1.1)
            stage.paragraph(tr(words), style, Box(x - 244, 336, 112, 48))
