"""The ways in which two kobolds scuffle. None tells who will win."""

import math

from kingkobold.state import View
from tabletop.games.kingkobold.ui.fights.bout import APART, Act, Fighter
from tabletop.games.kingkobold.ui.scenery.gag import Bits
from tabletop.ui.paint.easing import arch, around, mix, out, pop, smooth, span

FEATHERS = Bits("poked/bit-feather", many=10, size=52, fan=300, reach=240, drop=150, spin=240)
DUST = Bits("kobold/puff", many=7, size=56, aim=-60, fan=50, reach=100, stream=0.7)
SPARKS = Bits("kobold/sparkle", many=12, size=56, fan=200, reach=290, stream=0.7)
TEARS = Bits("poked/bit-drop", many=8, size=24, fan=200, reach=190, drop=130, stream=0.7)
CREAM = Bits("kobold/puff", many=7, size=34, fan=300, reach=150, drop=110, stream=0)


def _there_and_back(share: float) -> float:
    return smooth(span(share, 0, 0.14)) * smooth(span(1 - share, 0, 0.12))


def _dust_cloud(left: Fighter, right: Fighter, share: float) -> None:
    rush, stage = _there_and_back(share), left.stage
    for fighter in (left, right) if rush < 0.9 else ():
        fighter.draw("hop", APART * (1 - rush))
    for turn, fighter in enumerate((left, right, left, right)):  # Each tumbles out for a moment.
        if peep := arch(span(share, 0.16 + 0.17 * turn, 0.36 + 0.17 * turn)):
            up = (150 if turn % 3 else 70) * peep
            fighter.draw("sulk" if turn % 2 else "cheer", 150 * peep, up, -100 * peep, zoom=0.8)
    at = around(left.at(0, 110), 12 * stage.life, share * 6)
    stage.image("kobold/fight-cloud", at, (442, 338), rush, flip=int(share * 10) % 2 == 1)
    left.throw(SPARKS, 0, 110, share)


def _tug_of_war(left: Fighter, right: Fighter, share: float) -> None:
    """They heave to and fro, until the rope snaps and both sit down."""
    snapped, grip = span(share, 0.72, 1), pop(span(share, 0, 0.12))
    pull = 70 * math.sin(span(share, 0.08, 0.72) * math.tau * 1.5)
    if not snapped:
        left.stage.image("fights/rope", left.at(pull, 64), (380, 100), stretch=(max(0.05, grip), 1))
    for fighter, gain in ((left, pull), (right, -pull)):
        if snapped:
            fighter.draw(
                "sulk", APART + 70 * arch(snapped), 60 * arch(snapped), -50 * arch(snapped)
            )
        else:
            fighter.draw("cheer" if gain > 0 else "hop", APART + gain, 0, -(12 + gain / 5) * grip)
        fighter.throw(DUST, APART + 30, 10, span(share, 0.05, 0.8))
    left.bump(0, 64, span(share, 0.72, 0.95))


def _pillow_fight(left: Fighter, right: Fighter, share: float) -> None:
    near = _there_and_back(share)
    place, turns = mix(APART, 118, near), span(share, 0.08, 0.92) * 4
    swing = turns % 1
    reach = span(swing, 0.1, 0.5) ** 2 * (1 - span(swing, 0.6, 1))
    hitter, hit = (left, right) if int(turns) % 2 == 0 else (right, left)
    struck = arch(span(swing, 0.45, 1))
    hit.draw("sulk" if struck else "idle", place + 20 * struck, 0, -12 * struck, 0.2 * struck)
    hitter.draw("cheer", place, 26 * reach, 20 * reach)
    for fighter, far in ((hit, 0.0), (hitter, reach)):
        at = mix(place - 84, -place + 20, far), mix(90, 200, far) + 110 * arch(far)
        fighter.prop("fights/pillow", *at, (150, 120), near, 100 * far - 70)
    for blow, fighter in enumerate((right, left, right, left)):
        start = 0.18 + 0.21 * blow
        fighter.throw(FEATHERS, 100, 190, span(share, start, min(1, start + 0.45)))


def _belly_bumps(left: Fighter, right: Fighter, share: float) -> None:
    """Three, each harder than the last."""
    count, part = divmod(min(share, 0.999) * 3, 1)
    run, rebound = span(part, 0, 0.4) ** 2, span(part, 0.5, 1)
    flat = arch(span(part, 0.3, 0.65))
    for fighter in (left, right):
        place = mix(APART, 62, run - out(rebound))
        up = (30 + 45 * count) * arch(span(part, 0.1, 1))
        spin = 360 * smooth(rebound) * (count == 2)
        fighter.draw("cheer" if rebound else "hop", place, up, -24 * flat - spin, -0.16 * flat)
    left.bump(0, 90 + 40 * count, span(part, 0.38, 0.85))


def _tickling(left: Fighter, right: Fighter, share: float) -> None:
    near = _there_and_back(share)
    place = mix(APART, 135, near)
    for fighter, phase in ((left, 0.0), (right, 0.4)):
        laugh = math.sin((share * 5 + phase) * math.tau) * near
        fighter.draw("cheer", place, 20 * abs(laugh), 9 * laugh - 14 * near, 0.07 * laugh)
        fighter.throw(TEARS, place, 150, share)
    for fighter, up in ((left, 62), (right, 112)):
        wiggle = math.sin(share * 8 * math.tau + up)
        fighter.prop("fights/plume", -8 + 10 * wiggle, up, (176, 84), near, 14 * wiggle)


def _custard_pies(left: Fighter, right: Fighter, share: float) -> None:
    for fighter, thrown, hit in ((left, 0.06, 0.58), (right, 0.34, 0.3)):
        throw, reel = arch(span(share, thrown, thrown + 0.2)), arch(span(share, hit, hit + 0.2))
        fighter.draw("cheer" if throw else "idle", APART + 24 * reel, 0, 16 * throw - 14 * reel)
        if share > hit:
            slid = span(share, 0.86, 1)
            place, up = APART + 44 * reel - 6, 132 - 110 * slid**2
            fighter.prop("fights/cream", place, up, (150, 138), 1 - slid**3, -14 * reel)
            fighter.throw(CREAM, APART, 140, span(share, hit, hit + 0.3))
    for fighter, thrown in ((left, 0.06), (right, 0.34)):
        if (flight := span(share, thrown, thrown + 0.24)) < 1:
            place, up = mix(APART - 90, 40 - APART, flight), 130 + 90 * arch(flight)
            fighter.prop("fights/pie", place, up, (120, 90), span(share, 0, 0.05), 90 * flight)


ROUTINES = (
    Act(_dust_cloud, [(0, "scuffle"), (0.55, "scuffle")], 0.44),
    Act(_tug_of_war, [(0.08, "skid"), (0.72, "snap")], 0.2),
    Act(_pillow_fight, [(0.18 + 0.21 * blow, "biff") for blow in range(4)], 0.41),
    Act(_belly_bumps, [(0.13, "biff"), (0.46, "biff"), (0.79, "boing")], 0.5),
    Act(_tickling, [(0.05, "giggle"), (0.55, "giggle")], 0.5),
    Act(_custard_pies, [(0.06, "fly"), (0.3, "splat"), (0.58, "splat")], 0.8),
)


def routine_for(view: View) -> Act:
    """The same all through one fight, and for all who watch it."""
    return ROUTINES[(view.turns + view.positions[view.rollers[0]]) % len(ROUTINES)]
