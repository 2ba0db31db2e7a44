"""A duel with little ink. Each deck keeps a line of its colour, and the small icons keep theirs."""

from bomba import CAPTAIN, SULTAN
from tabletop.games.bomba.ui.cards import ACCENTS, BACKS
from tabletop.games.bomba.ui.layout import CARD
from tabletop.games.bomba.ui.portraits import PORTRAITS
from tabletop.games.bomba.ui.printed.piles import GROUND, PLANET_BACK, Emblem, Tint
from tabletop.screens.printing.line_art import LineArt
from tabletop.screens.printing.low_ink import CLEAR
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Cropped, Fitted, NineSlice, Pill
from tabletop.ui.widgets.skin import WHITE

BLUE, PINK, VIOLET = ACCENTS[CAPTAIN], ACCENTS[SULTAN], "#6a4bc4"
IN_COLOUR = "bomba/ability_", "bomba/when_", "bomba/badge_star"
_FRAMES = {"weapon": BLUE, "patrol": BLUE, "alien": PINK, "sultan": PINK, "planet": VIOLET}
# A number is written on each of these.
_BADGES = {
    "bomba/badge_strength": PINK,
    "bomba/badge_strength_patrol": BLUE,
    "bomba/marker_plus": BLUE,
    "bomba/marker_minus": PINK,
}


class _Frame(Collage, frozen=True):
    colour: str

    @property
    def size(self) -> Point:
        return CARD.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Pill(f"{WHITE}00", 14, self.colour, 2), CARD.grown(-5))
        canvas.fill(Pill(self.colour), Box(6, 51, CARD.w - 12, 1.5))


class _Back(Collage, frozen=True):
    picture: str
    colour: str

    @property
    def size(self) -> Point:
        return CARD.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Pill(WHITE, 14, self.colour, 2), CARD.grown(-5))
        canvas.image(LineArt(Fitted(self.picture)), CARD.centre, 150)


_BACKS = {
    **{name: _Back(PORTRAITS[seat], ACCENTS[seat]) for seat, name in BACKS.items()},
    PLANET_BACK: _Back("bomba/planet_galwax", VIOLET),
}


def restyle(art: Art) -> Art | None:
    match art:
        case Emblem() | Tint():
            return art
        case Pill() if art is GROUND:
            return CLEAR
        case NineSlice(name) if colour := _FRAMES.get(name.removeprefix("bomba/card_frame_")):
            return _Frame(colour)
        case Cropped():  # The ground behind an alien or a planet.
            return CLEAR
        case Pill(_, radius, None) if radius in (4, 12):  # They only fill the frame's windows.
            return CLEAR
        case str() if art in _BACKS:
            return _BACKS[art]
        case (str() as name) | Fitted(name) if name in _BADGES:
            return Pill(WHITE, edge=_BADGES[name], line=3)
        case (str() as name) | Fitted(name) if name.startswith(IN_COLOUR):
            return art
    return None
