"""Where the far hand's cards lie: those that are face up in a row, and then a fan of the rest."""

from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.layout import FAR_HAND, FAR_HAND_ROOM, TALL
from tabletop.ui.paint.box import spread

FACE_UP_HEIGHT = FAR_HAND_ROOM.h - 4
WIDEST, GAP = 132, 2


def _fan_step(up: int, down: int) -> float:
    return min(20 if up else 66, (60 if up else 280) / max(1, down - 1))


def _fan_width(up: int, down: int) -> float:
    return down and FAR_HAND.size + 12 + _fan_step(up, down) * (down - 1)


def face_up_width(up: int, down: int) -> float:
    return min(WIDEST, (FAR_HAND_ROOM.w - _fan_width(up, down)) // max(1, up) - GAP)


def far_places(up: int, down: int) -> list[Pose]:
    (x, y), size = FAR_HAND
    step, fan = face_up_width(up, down) + GAP, _fan_width(up, down)
    x = FAR_HAND_ROOM.centre[0] if up else x
    row = spread(x - fan / 2, step, up)
    places = [Pose((at, FAR_HAND_ROOM.centre[1]), FACE_UP_HEIGHT / TALL) for at in row]
    x += step * up / 2
    offsets = spread(0, _fan_step(up, down), down)
    return places + [Pose((x + dx, y - dx * dx / 1500), size) for dx in offsets]
