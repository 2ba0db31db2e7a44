"""The pieces that only a printed set needs."""

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.ui.setup import AIMS
from tabletop.games.bomba.ui.sides import PORTRAITS, SIDE, full_title
from tabletop.games.bomba.words import EAGLE_PICTURE, signed
from tabletop.games.kingkobold.ui.kobolds import COLOURS
from tabletop.i18n.translate import tr
from tabletop.play.seats import CHAMPIONS, SIDES, titled
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Cropped, Fitted, NineSlice, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import INK, NIGHT, WHITE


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

    @property
    def size(self) -> Point:
        return 100, 100

    def compose(self, canvas: Canvas) -> None:
        canvas.image(f"bomba/marker_{'plus' if self.strength >= 0 else 'minus'}", (50, 50), 92)
        canvas.text(signed(self.strength), Style("chakra", 40, WHITE, NIGHT), (50, 47), 62)


class Standee(Collage, frozen=True):
    """Folded in the middle it stands like a tent, with its two feet turned in and glued."""

    figure: str

    @property
    def size(self) -> Point:
        return 200, 720

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Wash(COLOURS[self.figure]), Box(0, 0, *self.size))
        canvas.fill(Wash("#ffffffb0"), Box(0, 120, 200, 480))
        name = f"kobold/kobold-{self.figure}"
        canvas.image(f"{name}-cheer", (100, 232), 210, angle=180)
        canvas.image(f"{name}-idle", (100, 488), 210)
        canvas.text(titled(CHAMPIONS[self.figure]), Style("titan", 38, WHITE, INK), (100, 660), 176)
