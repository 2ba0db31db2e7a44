"""The tag that tells all about the alien or the planet that is pointed at."""

from collections.abc import Sequence
from typing import NamedTuple

from bomba.abilities import Ability
from bomba.view import SiteView, View
from tabletop.games.bomba.ability_words import ability_rule
from tabletop.games.bomba.species import rarity
from tabletop.games.bomba.ui import species_marks, spoken_words
from tabletop.games.bomba.ui.ability_icons import ability_icon
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.signs import signs_of
from tabletop.games.bomba.ui.skin import MUTED
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style, measure
from tabletop.ui.widgets.skin import NIGHT, WHITE

TITLE = Style("chakra", 25, WHITE, leading=1.1)
WORDS = Style("plain", 21, WHITE, leading=1.1)
WIDEST, MARGIN, GAP = 400, 14, 6
MOST_LINES = 4  # Of one row. A home-made story may be any length.


class Detail(NamedTuple):
    icon: str | None
    words: str
    style: Style = WORDS


def alien_details(pieces: Pieces, view: View, planet: str, name: str) -> list[Detail]:
    kind = rarity(pieces.cards, view, name)
    colour = species_marks.COLOURS.get(kind, MUTED)
    species = spoken_words.species(pieces, view, name)
    return [
        Detail(None, pieces.faces[name].title, TITLE),
        Detail(species_marks.ICONS.get(kind), species, Style("label", 21, colour, leading=1.1)),
        Detail("bomba/badge_finish", spoken_words.winning_alien(view, name)),
        *_abilities(pieces.cards.aliens[name].abilities, on_planet=False),
        Detail("bomba/badge_firepower", spoken_words.firepower_needed(pieces, planet, name)),
        Detail(None, spoken_words.story(pieces.wording.cards[name]), WORDS.but(colour=MUTED)),
    ]


def planet_details(pieces: Pieces, view: View, site: SiteView) -> list[Detail]:
    card = pieces.wording.planets[site.planet]
    return [
        Detail(None, card.name, TITLE),
        *_abilities(pieces.cards.planets[site.planet].abilities, on_planet=True),
        *(Detail(sign.badge, sign.words) for sign in signs_of(pieces, view, site, 4)),
        Detail("bomba/ability_boost", spoken_words.boost(pieces, site)),
        Detail(None, spoken_words.story(card), WORDS.but(colour=MUTED)),
    ]


def _abilities(abilities: Sequence[Ability], on_planet: bool) -> list[Detail]:
    return [Detail(ability_icon(each), ability_rule(each, on_planet)) for each in abilities]


def draw_details(canvas: Canvas, details: Sequence[Detail], foot: Point) -> Box | None:
    """It stands on `foot`, as nearly as the stage allows. A title alone is not worth showing."""
    rows = [detail for detail in details if detail.words]
    if len(rows) < 2:
        return None
    icon, sizes = 34 * canvas.growth, []
    for art, words, style in rows:
        indent, shown = icon + 8 if art else 0, canvas.shown(style)
        wide, tall = measure(words, shown, canvas.scale, WIDEST * canvas.growth - indent)
        tall = min(tall, MOST_LINES * shown.size * shown.leading)
        sizes.append((min(wide + indent, WIDEST * canvas.growth), max(tall, icon if art else 0)))
    width = max(wide for wide, _ in sizes) + 2 * MARGIN + 2
    height = sum(tall + GAP for _, tall in sizes) - GAP + 2 * MARGIN
    left = min(max(10, foot[0] - width / 2), STAGE.w - 10 - width)
    tag = Box(left, max(10, foot[1] - height), width, height)
    canvas.fill(Pill(NIGHT, 14, MUTED, 2), tag)
    y = MARGIN + 0.0
    for (art, words, style), (_, tall) in zip(rows, sizes, strict=True):
        indent = MARGIN + (icon + 8 if art else 0)
        if art:
            canvas.image(art, tag.at(MARGIN + icon / 2, y + tall / 2), icon)
        canvas.paragraph(words, style, tag.part(indent, y, width - indent - MARGIN, tall), "left")
        y += tall + GAP
    return tag
