"""The pieces that only a printed duel needs."""

import math
from collections.abc import Sequence

from bomba import CAPTAIN, SULTAN, Ability, Effect
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.kit import SIDES
from tabletop.games.bomba.ui.ability_icons import TRAP, marker_icon
from tabletop.games.bomba.ui.card_text import draw_strength
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.ui.portraits import PORTRAITS
from tabletop.games.bomba.ui.setup import AIMS
from tabletop.games.bomba.ui.sides import SIDE, full_title
from tabletop.games.bomba.words import EAGLE_PICTURE, signed
from tabletop.i18n.translate import tr
from tabletop.play.seats import titled
from tabletop.screens.printing.booklet import Booklet
from tabletop.screens.printing.page import Page
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Cropped, Fitted, NineSlice
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE

TOKEN, COLUMNS, ROWS = 24.0, 7, 10


class Poster(Collage, frozen=True):
    """A card that lies on the table all game: the Eagle, or a side with its goal."""

    seat: int
    title: str
    picture: str
    words: str

    @property
    def size(self) -> Point:
        return CARD.size

    def compose(self, canvas: Canvas) -> None:
        window = Box(11, 51, 202, 142)
        canvas.fill(Cropped("bomba/background_space"), window)
        canvas.fill(Fitted(self.picture), window.grown(-5))
        canvas.fill(NineSlice(f"bomba/card_frame_{SIDE[self.seat]}", 0.1, 32), CARD)
        canvas.text(self.title, Style("chakra", 26, WHITE), (112, 31), 194)
        canvas.paragraph(self.words, Style("plain", 19, NIGHT, leading=1.1), Box(20, 204, 184, 98))


def posters(eagle: str) -> list[Poster]:
    names = [full_title(titled(name)) for name in SIDES.values()]
    guard = tr("The planet that it guards has 1 more Strength.")
    sides = [Poster(s, names[s], PORTRAITS[s], tr(AIMS[s])) for s in (SULTAN, CAPTAIN)]
    return [*sides, Poster(CAPTAIN, eagle, EAGLE_PICTURE, guard)]


class Token(Collage, frozen=True):
    strength: int
    trap: bool = False

    @property
    def size(self) -> Point:
        return 100, 100

    def compose(self, canvas: Canvas) -> None:
        if self.trap:
            canvas.image(TRAP, (46, 46), 84)
            draw_strength(canvas, "bomba/badge_strength", self.strength, (72, 72), 52)
            return
        canvas.image(marker_icon(self.strength), (50, 50), 92)
        canvas.text(signed(self.strength), Style("chakra", 40, WHITE, NIGHT), (50, 47), 62)


def tokens_for(deck: BombaDeck) -> list[Token]:
    """A marker or a trap outlasts its card, which may be played again."""
    tricks = [card.for_engine() for card in (*deck.patrol, *deck.sultan)]
    causes: list[tuple[Effect | Ability, int]] = [
        *((effect, trick.copies) for trick in tricks for effect in trick.effects),
        *((each, alien.copies) for alien in deck.alien for each in alien.for_engine().abilities),
        *((trait, 2) for planet in deck.planet for trait in planet.for_engine().abilities),
    ]
    return [
        Token(cause.amount, cause.kind == "trap")
        for cause, copies in causes
        if cause.kind in ("modify_planet", "trap")
        for _ in range(min(12, 3 * copies))
    ]


def add_tokens(booklet: Booklet, tokens: Sequence[Token]) -> None:
    pages = []
    for first in range(0, len(tokens), COLUMNS * ROWS):
        pages.append(page := Page(booklet.paper))
        some, middle = tokens[first : first + COLUMNS * ROWS], page.box.w / 2
        words = tr(
            "Cut them out. One goes on a planet when a card changes its Strength or traps it."
        )
        booklet.caption(page, words, (middle, 16))
        rows = math.ceil(len(some) / COLUMNS)
        boxes = page.grid((middle - TOKEN * COLUMNS / 2, 27), (TOKEN, TOKEN), COLUMNS, rows)
        for box, token in zip(boxes, some, strict=False):
            booklet.put(page, token, box)
    booklet.add_flat(tr("Tokens"), pages)
