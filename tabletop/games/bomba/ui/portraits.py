"""The two faces at a table: the heroes', or that of a mission's opponent."""

from functools import cache

from bomba import CAPTAIN, SULTAN
from tabletop.content.pictures import shipped_picture
from tabletop.games.bomba.hero_lines import Face
from tabletop.games.bomba.kit import DuelKit
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Illustration
from tabletop.ui.widgets.skin import NIGHT

PORTRAITS = {SULTAN: "bomba/portrait_sultan", CAPTAIN: "bomba/portrait_captain"}


def portrait(kit: DuelKit, seat: int, face: Face | None = None) -> Art:
    mission = kit.mission
    if mission and seat != mission.seat and mission.opponent.picture:
        return _opponents(mission.opponent.picture, face)
    return f"{PORTRAITS[seat]}_{face}" if face else PORTRAITS[seat]


@cache
def _opponents(picture: str, face: Face | None) -> Art:
    """A picture with no other faces keeps its one, and is made round."""
    if not shipped_picture(f"{picture}_shocked"):
        return Illustration(picture, NIGHT, 999)
    return f"{picture}_{'shocked' if face == 'cross' else face}" if face else picture


def portrait_files(kit: DuelKit) -> list[str]:
    """Those of an opponent that are worth decoding ahead."""
    faces: tuple[Face | None, ...] = None, "gleeful", "shocked", "beaten"
    every = (portrait(kit, 1 - kit.mission.seat, face) for face in faces if kit.mission)
    return [art for art in every if isinstance(art, str)]
