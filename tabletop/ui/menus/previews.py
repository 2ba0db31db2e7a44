"""A small picture of a saved game. It is made from the onlooker's view, so it hides both hands."""

from typing import NamedTuple

import msgspec

from bomba.cards import ALIENS_TO_WIN, PLANETS_TO_WIN
from bomba.view import View as DuelView
from tabletop.content.pictures import Album
from tabletop.games.duel import DuelKit
from tabletop.games.race import RaceKit
from tabletop.language import tr
from tabletop.sitting import Sitting
from tabletop.ui.indaria.course import AREA, Course
from tabletop.ui.indaria.land import LandPicture
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Cropped, Fitted
from tabletop.ui.skin import NIGHT, PATROL, PINK, WHITE
from tabletop.ui.table.table import Table

SIZE = (307, 216)


class RacePicture(Collage, frozen=True):
    course: Course
    kobolds: tuple[tuple[str, int], ...]

    @property
    def size(self) -> Point:
        return AREA.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(LandPicture(self.course), AREA)
        for seat, (figure, square) in enumerate(self.kobolds):
            x, y = self.course.squares[square]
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
        self._courses: dict[bytes, Course] = {}  # One for each board, so its land is painted once.

    def of(self, sitting: Sitting) -> Preview:
        setup, match = sitting.setup, sitting.match
        view, kit = match.view_after(len(match.steps), None), setup.kit
        picture: Collage
        if isinstance(kit, RaceKit):
            course = self._courses.setdefault(msgspec.json.encode(kit.board), Course(kit.board))
            figures = (seat.figure for seat in setup.seats)
            picture = RacePicture(course, tuple(zip(figures, view.positions, strict=True)))
        else:
            picture = _duel_picture(kit, view)
        if match.to_act is not None:
            standing = tr("{name} to move", name=sitting.names[match.to_act])
        elif match.winner is None:
            standing = tr("A draw")
        else:
            standing = tr("{name} won", name=sitting.names[match.winner])
        title = tr(setup.game.title)
        title = tr("{game} (practice)", game=title) if setup.practice else title
        return Preview(title, ", ".join(sitting.names), standing, picture, kit.pictures)


def _duel_picture(kit: DuelKit, view: DuelView) -> DuelPicture:
    table = Table(kit.deck)
    sites = tuple(
        (table.planet_picture(site.planet), *(table.faces[alien].picture for alien in site.aliens))
        for site in sorted(view.sites, key=lambda site: site.slot)
    )
    return DuelPicture(sites, len(view.taken), len(view.trophies))
