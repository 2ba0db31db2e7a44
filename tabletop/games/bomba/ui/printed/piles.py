"""A printed card names its pile at its foot, as it may have no back and hardly any colour."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.ui.cards import ACCENTS, BACKS, CardFace
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.ui.portraits import PORTRAITS
from tabletop.i18n.translate import mark, tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Fitted, NineSlice, Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE

PLANET_BACK = "bomba/card_back_planet"
GROUND = Pill(NIGHT, 15)
FACE = Box(8, 2, 208, 208 * CARD.h / CARD.w)


class Pile(NamedTuple):
    name: str
    colour: str
    pale: str
    emblem: str
    back: str | None  # With none, a card is the same on both sides.


PILES = {
    seat: Pile(name, ACCENTS[seat], pale, PORTRAITS[seat], BACKS[seat])
    for seat, name, pale in (
        (CAPTAIN, mark("Captain's deck"), "#bfe0ff"),
        (SULTAN, mark("Sultan's deck"), "#ffc9e4"),
    )
}
PLANETS = Pile(mark("Planets"), "#5639ad", "#ddd2ff", "bomba/planet_galwax", PLANET_BACK)
TABLE = Pile(mark("Stays on the table"), "#6b4a00", "#ffe9a8", "bomba/badge_finish", None)


class Emblem(Fitted, frozen=True):
    """It keeps its colour, however little ink is used."""


class Tint(Pill, frozen=True):
    """Likewise."""


class PiledCard(Collage, frozen=True):
    face: Art
    pile: Pile

    @property
    def size(self) -> Point:
        return CARD.size

    @property
    def sides(self) -> tuple[Art, Art]:
        return self, self.pile.back or self

    def compose(self, canvas: Canvas) -> None:
        pile, label = self.pile, Box(30, 294, 164, 21)
        canvas.fill(GROUND, CARD)
        canvas.fill(self.face, FACE)
        canvas.fill(Tint(pile.pale, edge=pile.colour, line=1), label)
        canvas.image(Emblem(pile.emblem), (label.x + 8, label.centre[1]), 25)
        at = label.centre[0] + 7, label.centre[1]
        canvas.text(tr(pile.name), Style("chakra", 15, pile.colour), at, label.w - 36)


class BlankFace(Collage, frozen=True):
    kind: str

    @property
    def size(self) -> Point:
        return CARD.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Wash(WHITE), CARD.grown(-11))
        canvas.fill(NineSlice(f"bomba/card_frame_{self.kind}", 0.1, 32), CARD)
        canvas.fill(Tint(WHITE, 9), Box(18, 15, CARD.w - 36, 31))


def piled(face: CardFace) -> PiledCard:
    return PiledCard(face.enlarged, PLANETS if face.kind == "planet" else PILES[face.seat])


def blank_cards() -> Iterator[PiledCard]:
    """Without end."""
    piles = {"alien": PILES[SULTAN], "patrol": PILES[CAPTAIN], "planet": PLANETS}
    piles |= {"sultan": PILES[SULTAN], "weapon": PILES[CAPTAIN]}
    return cycle(PiledCard(BlankFace(kind), pile) for kind, pile in piles.items())
