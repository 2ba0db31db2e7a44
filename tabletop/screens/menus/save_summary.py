"""A small picture of a saved game. It is made from the onlooker's view, so it hides both hands."""

from typing import NamedTuple

import msgspec

from bomba.cards import ALIENS_TO_WIN, PLANETS_TO_WIN
from bomba.view import View as DuelView
from tabletop.content.pictures import Album
from tabletop.games.bomba.game import DuelKit
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.kingkobold.game import RaceKit
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.layout import AREA, BoardLayout
from tabletop.i18n.translate import tr
from tabletop.session.session import Session
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Cropped, Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, PATROL, PINK, WHITE

SIZE = (307, 216)


class RacePicture(Collage, frozen=True):
    layout: BoardLayout
    kobolds: tuple[tuple[str, int], ...]

    @property
    def size(self) -> Point:
        return AREA.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(LandPicture(self.layout), AREA)
        for seat, (figure, square) in enumerate(self.kobolds):
            x, y = self.layout.squares[square]
            at = x + (0 if square else 110 * seat), max(120, y - 70)
            canvas.image(f"kobold/kobold-{figure}-idle", at, 290)


class DuelPicture(Collage, frozen=True):
    sites: tuple[tuple[str, ...], ...]  # A planet's picture, and then its aliens'.
    planets: int
    trophies: int

    @property
    def size(self) -> Point:
        return SIZE

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(Cropped("bomba/background_space"), Box(0, 0, *SIZE))
        for x, (planet, *aliens) in zip(spread(153, 100, len(self.sites)), self.sites, strict=True):
            canvas.image(Fitted(planet), (x, 64), 104)
            for at, alien in zip(spread(x, 26, len(aliens[:3])), aliens, strict=False):
                canvas.image(Fitted(alien), (at, 124), 46)
        for x, side, score, colour in (
            (32, "sultan", f"{self.planets}/{PLANETS_TO_WIN}", PINK),
            (176, "captain", f"{self.trophies}/{ALIENS_TO_WIN}", PATROL),
        ):
            canvas.image(f"bomba/portrait_{side}", (x, 184), 52)
            canvas.text(
                ((score, colour),), Style("chakra", 30, WHITE, NIGHT), (x + 30, 184), 96, "left"
            )


class Preview(NamedTuple):
    title: str
    players: str
    standing: str
    picture: Collage
    album: Album


class Previews:
    def __init__(self) -> None:
        self._courses: dict[
            bytes, BoardLayout
        ] = {}  # One for each board, so its land is painted once.

    def of(self, session: Session) -> Preview:
        setup, match = session.setup, session.match
        view, kit = match.view_after(len(match.steps), None), setup.kit
        picture: Collage
        if isinstance(kit, RaceKit):
            layout = self._courses.setdefault(
                msgspec.json.encode(kit.board), BoardLayout(kit.board)
            )
            figures = (seat.figure for seat in setup.seats)
            picture = RacePicture(layout, tuple(zip(figures, view.positions, strict=True)))
        else:
            picture = _duel_picture(kit, view)
        if match.to_act is not None:
            standing = tr("{name} to move", name=session.names[match.to_act])
        elif match.winner is None:
            standing = tr("A draw")
        else:
            standing = tr("{name} won", name=session.names[match.winner])
        title = tr(setup.game.title)
        title = tr("{game} (practice)", game=title) if setup.practice else title
        return Preview(title, ", ".join(session.names), standing, picture, kit.pictures)


def _duel_picture(kit: DuelKit, view: DuelView) -> DuelPicture:
    pieces = Pieces(kit.deck)
    sites = tuple(
        (
            pieces.planet_picture(site.planet),
            *(pieces.faces[alien].picture for alien in site.aliens),
        )
        for site in sorted(view.sites, key=lambda site: site.slot)
    )
    return DuelPicture(sites, len(view.taken), len(view.trophies))
