"""A small picture of a saved duel."""

from bomba.view import View
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.skin import PATROL, PINK
from tabletop.screens.game_ui import THUMBNAIL
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Cropped, Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE


class DuelPicture(Collage, frozen=True):
    sites: tuple[tuple[str, ...], ...]  # A planet's picture, and then its aliens'.
    planets: str  # Such as "2/5".
    trophies: str

    @property
    def size(self) -> Point:
        return THUMBNAIL

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Cropped("bomba/background_space"), Box(0, 0, *THUMBNAIL))
        for x, (planet, *aliens) in zip(spread(153, 100, len(self.sites)), self.sites, strict=True):
            canvas.image(Fitted(planet), (x, 64), 104)
            for at, alien in zip(spread(x, 26, len(aliens[:3])), aliens, strict=False):
                canvas.image(Fitted(alien), (at, 124), 46)
        for x, side, score, colour in (
            (32, "sultan", self.planets, PINK),
            (176, "captain", self.trophies, PATROL),
        ):
            canvas.image(f"bomba/portrait_{side}", (x, 184), 52)
            canvas.text(
                ((score, colour),), Style("chakra", 30, WHITE, NIGHT), (x + 30, 184), 96, "left"
            )


def duel_thumbnail(kit: DuelKit, view: View) -> DuelPicture:
    pieces = Pieces(kit)
    sites = tuple(
        (
            pieces.planet_picture(site.planet),
            *(pieces.faces[alien].picture for alien in site.aliens),
        )
        for site in sorted(view.sites, key=lambda site: site.slot)
    )
    planets = f"{len(view.taken)}/{view.goal.planets}"
    return DuelPicture(sites, planets, f"{len(view.trophies)}/{view.goal.aliens}")
