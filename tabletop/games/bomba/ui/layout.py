"""Where everything lies on the table. The viewer's side is near, at the bottom."""

from collections.abc import Sequence

from tabletop.games.bomba.ui.actors import Pose
from tabletop.ui.paint.box import Box, Point, spread

CARD = Box(0, 0, 224, 320)
TALL = CARD.h / CARD.w

SLOTS = (270, 790, 1310)
PLANET_Y, PLANET_SIZE, PLATFORM_Y = 402, 270, 590
CROWD = 12  # Beyond this many aliens, each species stands in one stack.

FAR_TRACK = Box(20, 20, 690, 104)
FAR_PILES = Box(1402, 20, 410, 104)
NEAR_TRACK = Box(20, 722, 368, 338)
NEAR_PILES = Box(1608, 738, 290, 230)
HINT = Box(1608, 976, 290, 84)
HAND = Box(410, 748, 1176, 320)
FAR_HAND = Pose((1120, 56), 104)
FAR_HAND_ROOM = Box(860, 4, 534, 136)  # Between the Eagle's place in space and the far piles.
ROUND = Box(1592, 132, 306, 42)
PLANET_DECK = Box(1592, 180, 306, 76)
LOG = Box(1592, 262, 306, 366)
ROW_Y = 680  # Of the prompt, and of the cards played this turn.
TIP = Box(1562, 256, 346, 374)  # Over the log, which no move needs.


def deck(near: bool) -> Pose:
    return Pose(NEAR_PILES.at(62, 62), 66) if near else Pose(FAR_PILES.at(54, 52), 56)


def discards(near: bool) -> Pose:
    return Pose(NEAR_PILES.at(62, 168), 66) if near else Pose(FAR_PILES.at(240, 52), 56)


def planet_deck() -> Pose:
    return Pose(PLANET_DECK.at(44, 36), 38)


def planet(slot: int, under_trait: bool = False) -> Pose:
    if under_trait:
        return Pose((SLOTS[slot], PLANET_Y + 22), PLANET_SIZE - 12)
    return Pose((SLOTS[slot], PLANET_Y), PLANET_SIZE)


def gauge(slot: int, large: bool) -> Box:
    x = SLOTS[slot]
    return Box(x - 250, 138, 500, 128) if large else Box(x - 234, 146, 468, 92)


def trait(slot: int, large: bool) -> Pose:
    """The icon of a planet's trait, on the strip under its gauge."""
    box = gauge(slot, large)
    return Pose((box.x + 38, box.bottom + 24), 44)


def under_gauge(slot: int, large: bool) -> Box:
    """A planet and its platform, without its trait and its signs."""
    top = gauge(slot, large).bottom + 52
    return Box(SLOTS[slot] - 240, top, 360, PLATFORM_Y + 40 - top)


def sign(slot: int) -> Pose:
    """The first of a planet's markers and traps. A trait's strip pushes them down a little."""
    return Pose((SLOTS[slot] + 206, 290), 50)


def ability(alien: Pose, index: int) -> Pose:
    """The icon of an alien's ability: down from its top right corner."""
    (x, y), size = alien
    icon = 42 if size > 100 else 32
    return Pose((x + size * 0.32, y - size * 0.36 + index * size * 0.2), icon)


def eagle(slot: int | None, captain_is_near: bool = True) -> Pose:
    """In space, it waits beside the Captain."""
    if slot is not None:
        return Pose((SLOTS[slot] - 172, 432), 176)
    return Pose((216, ROW_Y), 120) if captain_is_near else Pose((786, 72), 140)


def portrait(near: bool) -> Pose:
    return Pose(NEAR_TRACK.at(66, 10) if near else FAR_TRACK.at(66, 52), 130)


def trophy(near: bool) -> Pose:
    return Pose(NEAR_TRACK.at(184, 142), 50) if near else Pose(FAR_TRACK.at(250, 72), 40)


def species_slot(near: bool, index: int) -> Pose:
    if near:
        return Pose(NEAR_TRACK.at(58 + 84 * (index % 4), 232 + 64 * (index // 4)), 60)
    return Pose(FAR_TRACK.at(378 + 40 * index, 72), 38)


def planet_slot(near: bool, index: int) -> Pose:
    if near:
        row, column = divmod(index, 3)
        return Pose(NEAR_TRACK.at(74 + 110 * column + 55 * row, 194 + 86 * row), 84)
    return Pose(FAR_TRACK.at(180 + 110 * index, 70), 56)


def aliens(slot: int, names: Sequence[str]) -> list[Pose]:
    x = SLOTS[slot]
    if len(names) <= 6:
        size = min(116, 480 // max(1, len(names)))
        return [Pose((at, 602 - size / 2), size) for at in spread(x, size, len(names))]
    front = (len(names) + 1) // 2
    step = min(104, 456 / front)
    places: list[Point] = [(at, 494) for at in spread(x, step, len(names) - front)]
    places += [(at, 568) for at in spread(x, step, front)]
    return [Pose(at, 76) for at in places]


def giant(slot: int) -> Pose:
    """It looms behind the others, and leaves half of its planet to be seen."""
    return Pose((SLOTS[slot] + 128, 424), 196)


def hand_width(cards: int) -> float:
    """The cards of a large hand are slimmer, so that none hides another's title."""
    return max(100, min(CARD.w, HAND.w // max(1, cards) - 6))


def hand(cards: int) -> list[Pose]:
    width = hand_width(cards)
    step = min(width + 12, (HAND.w - width) / max(1, cards - 1))
    return [Pose((x, HAND.centre[1]), CARD.w) for x in spread(HAND.centre[0], step, cards)]


def played(cards: int) -> list[Pose]:
    step = min(52, 120 / max(1, cards - 1))
    return [Pose((310 + step * index, ROW_Y - 1), 47) for index in range(cards)]
