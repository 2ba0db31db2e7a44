"""Each kobold's own way to win a fight. Nobody is hurt."""

import math

from tabletop.games.kingkobold.ui.fights.bout import APART, Act, Fighter
from tabletop.games.kingkobold.ui.figure import COLOURS
from tabletop.games.kingkobold.ui.scenery.gag import Bits
from tabletop.ui.paint.easing import arch, bounce, mix, out, pop, smooth, span
from tabletop.ui.paint.shapes import Tinted

SPELL = Bits("fights/star", many=9, size=50, aim=92, fan=14, reach=380, spin=200, stream=0.6)
POOF = Bits("kobold/puff", many=9, size=110, fan=360, reach=110, stream=0)
NUGGETS = Bits("poked/bit-coin", many=7, size=40, fan=80, reach=420, drop=400, spin=300)
SPORES = Bits("kobold/sparkle", many=8, size=44, aim=105, fan=24, reach=360, stream=0.6)


def _shown(share: float, start: float, end: float) -> float:
    return pop(span(share, start, start + 0.12)) * span(end - share, 0, 0.1)


def _shield(winner: Fighter, loser: Fighter, share: float) -> None:
    """The other runs into it, and bounces off."""
    run, flight = span(share, 0.05, 0.32) ** 2, span(share, 0.38, 0.8)
    ring = math.sin(span(share, 0.32, 0.7) * math.tau * 3) * (1 - span(share, 0.32, 0.7))
    winner.draw("cheer" if flight else "idle", APART, 0, 8 * arch(span(share, 0, 0.5)))
    winner.prop(
        "fights/shield", 76 + 10 * ring, 112, 230, _shown(share, 0, 1), 0, -0.1 - 0.1 * ring
    )
    flat = arch(span(share, 0.28, 0.42))
    place, up = mix(APART, 40, run - out(flight)), 130 * arch(flight)
    loser.draw("sulk" if share > 0.32 else "hop", place, up, -360 * smooth(flight), -0.25 * flat)
    winner.bump(10, 150, span(share, 0.32, 0.55))
    loser.see_stars(APART, 200, span(share, 0.72, 1))


def _wand(winner: Fighter, loser: Fighter, share: float) -> None:
    """The other is a frog for a moment."""
    cast = arch(span(share, 0, 0.35))
    winner.draw("cheer", APART - 20 * cast, 24 * cast, 14 * cast)
    if 0.3 < share < 0.92:
        jump = abs(math.sin(span(share, 0.42, 0.88) * math.tau))
        loser.prop("kobold/shadow", APART, 4, (134, 48))
        for art in (Tinted("fights/frog", COLOURS[loser.seat.figure]), "fights/frog-face"):
            loser.prop(art, APART, 88 + 60 * jump, 210, 1, 0, 0.08 - 0.16 * jump)
    else:
        loser.draw("sulk" if share > 0.5 else "idle")
    winner.throw(SPELL, APART - 80, 160, span(share, 0, 0.36))
    loser.throw(POOF, APART, 100, span(share, 0.22, 0.46))
    loser.throw(POOF, APART, 100, span(share, 0.85, 1))


def _pick(winner: Fighter, loser: Fighter, share: float) -> None:
    """The ground opens under the other, and a mole throws it out again."""
    raised, struck = arch(span(share, 0, 0.14)), arch(span(share, 0.1, 0.3))
    if 0.16 < share < 0.9:
        cracked = span(share, 0.16, 0.28)
        size, at = (260, 50), winner.at(mix(130, 0, cracked), 4)
        winner.stage.image("fights/crack", at, size, stretch=(max(0.05, cracked), 1))
    loser.prop("fights/hole", APART, 6, (260, 100), _shown(share, 0.24, 1))
    winner.draw("hop" if share < 0.3 else "cheer", APART, 50 * raised, 44 * struck - 16 * raised)
    winner.bump(110, 24, span(share, 0.16, 0.34))
    winner.throw(NUGGETS, 110, 20, span(share, 0.16, 0.8))
    sunk, flight = span(share, 0.32, 0.44) ** 2, span(share, 0.54, 1)
    if mole := _shown(share, 0.52, 0.95):
        loser.prop("fights/mole", APART, 68 * mole - 6, 150, mole)
    if flight:
        zoom = span(flight, 0, 0.2)
        loser.draw("sulk", APART, 170 * arch(flight), -360 * smooth(flight), zoom=zoom)
    elif sunk < 1:
        loser.draw("hop" if share > 0.24 else "idle", squash=-0.2 * sunk, zoom=1 - sunk)


def _mushroom(winner: Fighter, loser: Fighter, share: float) -> None:
    """One sprouts under the other, and is a trampoline."""
    winner.draw("cheer", APART, 22 * bounce(share, 3), 12 * arch(span(share, 0, 0.3)))
    grown, jumping = _shown(share, 0.2, 0.98), span(share, 0.3, 0.88)
    jump = abs(math.sin(jumping * math.tau))
    squash = 0.22 * (1 - span(jump, 0, 0.4)) * (0 < jumping < 1)
    height = 170 * grown * (1 - squash)
    loser.prop("fights/mushroom", APART, height / 2 - 6, (234, 180), grown, 0, squash)
    spin = -360 * smooth(span(jumping, 0.5, 1))
    mood = "idle" if share < 0.22 else "hop" if jumping < 0.5 else "sulk"
    loser.draw(mood, APART, max(0, height - 24) + 70 * jump, spin, squash * 0.6, 1 - 0.15 * grown)
    winner.throw(SPORES, APART - 80, 150, span(share, 0, 0.32))


TRICKS = {
    "red": Act(_shield, [(0.32, "clang"), (0.38, "boing")], 0.36),
    "blue": Act(_wand, [(0, "zap"), (0.45, "croak"), (0.88, "pop")], 0.65),
    "yellow": Act(_pick, [(0.16, "clang"), (0.24, "crunch"), (0.54, "whistle")], 0.7),
    "green": Act(_mushroom, [(0.2, "pop"), (0.3, "boing"), (0.59, "boing")], 0.45),
}
