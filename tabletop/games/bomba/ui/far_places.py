"""Where the far hand's cards lie: those that are face up in a row, and then a fan of the rest."""

from bomba import SULTAN
from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.layout import FAR_HAND, FAR_HAND_ROOM, FAR_TRACK, TALL
from tabletop.ui.paint.box import Box, spread

FACE_UP_HEIGHT = FAR_HAND_ROOM.h - 4
WIDEST, GAP = 132, 2


def _room(seat: int) -> Box:
    """The Sultan's also has the place where the Eagle would wait beside the Captain."""
    left = FAR_TRACK.right + 10 if seat == SULTAN else FAR_HAND_ROOM.x
    return Box(left, FAR_HAND_ROOM.y, FAR_HAND_ROOM.right - left, FAR_HAND_ROOM.h)


def _fan_step(up: int, down: int) -> float:
    return min(20 if up else 66, (60 if up else 280) / max(1, down - 1))


def _fan_width(up: int, down: int) -> float:
    return down and FAR_HAND.size + 12 + _fan_step(up, down) * (down - 1)


def face_up_width(seat: int, up: int, down: int) -> float:
    return min(WIDEST, (_room(seat).w - _fan_width(up, down)) // max(1, up) - GAP)


def far_places(seat: int, up: int, down: int) -> list[Pose]:
    (x, y), size = FAR_HAND
    step, fan = face_up_width(seat, up, down) + GAP, _fan_width(up, down)
    x = min(x, FAR_HAND_ROOM.right - (step * up + fan) / 2)
    row = spread(x - fan / 2, step, up)
    places = [Pose((at, FAR_HAND_ROOM.centre[1]), FACE_UP_HEIGHT / TALL) for at in row]
    x += step * up / 2
    offsets = spread(0, _fan_step(up, down), down)
    return places + [Pose((x + dx, y - dx * dx / 1500), size) for dx in offsets]
