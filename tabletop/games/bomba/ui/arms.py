"""What each weapon fires, and how that flies and lands."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from bomba import events
from tabletop.games.bomba.ui.cards import CardFace
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.easing import around, out, span, toss
from tabletop.ui.widgets.stage import Stage

# Shares of a fight: the weapons are laid, then fired, and then the trophies are carried off.
FIRING, CARRYING = 0.3, 0.76
BOLT = 104, 26


class Arm(NamedTuple):
    missile: str
    blast: str
    sound: str
    lob: float  # How high it is thrown. A bolt flies straight.
    size: Point = 72, 72


# Found by the card's picture, so that a home-made card that borrows one sounds like it too.
ARMS = {
    "bomba/weapon_rifle": Arm("bomba/fx_bolt", "bomba/fx_blast_rifle", "rifle", 0, BOLT),
    "bomba/weapon_grenade": Arm("bomba/fx_grenade", "bomba/fx_blast_grenade", "grenade", 130),
    "bomba/weapon_dynamite": Arm("bomba/fx_dynamite", "bomba/fx_blast_dynamite", "dynamite", 170),
    "bomba/weapon_slipper": Arm(
        "bomba/fx_slipper", "bomba/fx_blast_slipper", "slap", 110, (130, 130)
    ),
    "bomba/weapon_baguette": Arm(
        "bomba/fx_baguette", "bomba/fx_blast_baguette", "crunch", 70, (176, 44)
    ),
    "bomba/weapon_accordion": Arm(
        "bomba/fx_accordion", "bomba/fx_blast_accordion", "accordion", 150, (120, 120)
    ),
}
OTHER_ARM = Arm("bomba/fx_bolt", "bomba/fx_blast", "rifle", 0, BOLT)


def salvos(fought: events.Fought, faces: Mapping[str, CardFace]) -> list[tuple[Arm, float, float]]:
    """One for each kind of weapon: when it is fired, and when it hits."""
    arms = list(dict.fromkeys(ARMS.get(faces[card].picture, OTHER_ARM) for card in fought.weapons))
    step = 0.14 / max(1, len(arms) - 1)
    starts = [FIRING + step * index for index in range(len(arms))]
    return [(arm, start, start + 0.16) for arm, start in zip(arms, starts, strict=True)]


def draw_missile(stage: Stage, arm: Arm, start: Point, end: Point, flight: float) -> None:
    if arm.lob and 0 < flight < 1:
        stage.image(arm.missile, toss(start, end, flight, arm.lob), arm.size, angle=-400 * flight)
    elif not arm.lob:
        heading = -math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        for bolt in range(3):
            if 0 < (own := span(flight, 0.25 * bolt, 0.25 * bolt + 0.5)) < 1:
                stage.image(arm.missile, toss(start, end, own), arm.size, angle=heading)


def draw_blast(stage: Stage, art: str, at: Point, age: float) -> None:
    if 0 < age < 1:
        stage.image(art, at, 230, 0.3 + 0.7 * out(age), alpha=1 - span(age, 0.55, 1))
        for spark in range(6 if stage.life else 0):
            stage.image("bomba/fx_spark", around(at, 150 * out(age), spark / 6 + 0.07), 44, 1 - age)
