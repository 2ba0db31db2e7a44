"""What lies on a planet besides aliens: markers, traps and the Eagle's bonus."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bomba.state import OWN_ABILITY
from bomba.strength import eagle_bonus
from bomba.view import SiteView, View
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.ability_icons import TRAP, marker_icon
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.words import EAGLE_PICTURE, signed
from tabletop.i18n.translate import tr, trn
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Illustration, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE

GROUND = "#2c2076"
LOWEST = 500  # Where the aliens' heads begin.


class Sign(NamedTuple):
    picture: str | None  # Of what put it there.
    badge: str
    figure: str
    words: str


def _marker(picture: str | None, name: str, strength: int) -> Sign:
    words = tr("{source}: {change} to its Strength.", source=name, change=signed(strength))
    return Sign(picture, marker_icon(strength), signed(strength), words)


def _markers(pieces: Pieces, site: SiteView, most: int) -> list[Sign]:
    totals: Counter[str] = Counter()
    for marker in site.markers:
        totals[marker.card] += marker.strength
    if len(totals) > most:
        return [_marker(None, tr("Cards"), totals.total())]
    own = pieces.planet_picture(site.planet), pieces.wording.planets[site.planet].name
    return [
        _marker(*own, total)
        if card == OWN_ABILITY
        else _marker(pieces.faces[card].picture, pieces.faces[card].title, total)
        for card, total in totals.items()
    ]


def _traps(pieces: Pieces, site: SiteView, most: int) -> list[Sign]:
    if len(site.traps) > most:
        count, strength = len(site.traps), max(trap.strength for trap in site.traps)
        words = trn(
            "{count} trap, for aliens of Strength up to {strength}.",
            "{count} traps, for aliens of Strength up to {strength}.",
            count,
            strength=strength,
        )
        return [Sign(None, TRAP, f"×{count}", words)]
    signs = []
    for trap in site.traps:
        face = pieces.faces[trap.card]
        words = tr(
            "{card}: defeats the next alien of Strength {strength} or less to land.",
            card=face.title,
            strength=trap.strength,
        )
        signs.append(Sign(face.picture, TRAP, str(trap.strength), words))
    return signs


def signs_of(pieces: Pieces, view: View, site: SiteView, room: int = 6) -> list[Sign]:
    """Beyond `room`, the markers are added up, and then the traps are only counted."""
    eagle = []
    if view.eagle == site.planet:
        bonus = eagle_bonus(pieces.cards, site.planet)
        eagle.append(_marker(EAGLE_PICTURE, pieces.eagle_name, bonus))
    markers = _markers(pieces, site, max(1, room - len(eagle) - len(site.traps)))
    return [*markers, *_traps(pieces, site, max(1, room - len(eagle) - len(markers))), *eagle]


def _step(canvas: Canvas) -> float:
    return 56 if canvas.large else 50


def rows_below(canvas: Canvas, top: float) -> int:
    return max(1, int((LOWEST - top) // _step(canvas)))


def draw_signs(canvas: Canvas, slot: int, top: float, signs: Sequence[Sign]) -> float:
    """Down the planet's right side, or else in columns with no pictures. Returns where they end."""
    step, rows = _step(canvas), rows_below(canvas, top)
    for index, sign in enumerate(signs):
        column, row = divmod(index, rows)
        x, y = layout.sign(slot).at[0] - column * (step + 4), top + step * (row + 0.5)
        if sign.picture and len(signs) <= rows:
            frame = Box.around((x - step / 2 - 24, y), 64, 44)
            canvas.fill(Pill(NIGHT, 10, "#8f82ea", 2), frame)
            canvas.fill(Illustration(sign.picture, GROUND, 7), frame.grown(-3))
        canvas.image(sign.badge, (x, y), step)
        at = x, y - 2
        if sign.badge == TRAP:  # Its teeth would be lost under a number.
            at = x + step * 0.36, y + step * 0.2
            canvas.image("bomba/badge_strength", at, step * 0.66)
        canvas.text(sign.figure, Style("chakra", 22, WHITE, NIGHT), at, step * 0.74)
    return top + step * min(rows, len(signs))
