"""The small things that gags throw about."""

from tabletop.games.kingkobold.ui.scenery.gag import Bits

PUFFS = Bits("kobold/puff", (0.5, 0.6), (0.25, 0.5), 7, 44, fan=360, reach=64, stream=0)
SPARKLES = Bits("kobold/sparkle", many=8, size=36, fan=330, reach=100, stream=0.5, behind=True)
HEARTS = Bits("poked/bit-heart", (0.4, 0.25), many=5, size=34, fan=100, stream=0.6, behind=True)
NOTES = Bits(
    "poked/bit-note", (0.3, 0.4), many=5, size=38, aim=30, fan=80, spin=30, stream=0.6, behind=True
)
BUBBLES = Bits("poked/bit-bubble", many=8, size=36, fan=130, reach=130, stream=0.6, behind=True)
DROPS = Bits("poked/bit-drop", (0.5, 0.8), many=10, size=22, reach=210, drop=190, stream=0.15)
COINS = Bits(
    "poked/bit-coin",
    many=10,
    size=26,
    fan=70,
    reach=280,
    drop=270,
    spin=300,
    stream=0.5,
    behind=True,
)
SNOW = Bits("poked/bit-snow", many=9, size=22, fan=240, reach=120, drop=110, spin=120)
FLAMES = Bits("poked/bit-flame", many=12, size=50, aim=90, fan=26, reach=170, stream=0.6)
BUTTERFLIES = Bits("poked/bit-butterfly", many=3, size=36, fan=130, reach=110, spin=24)
BATS = Bits(
    "poked/bit-bat", (0.5, 0.6), (0.25, 0.95), 5, 48, fan=170, reach=170, stream=0.5, behind=True
)
FEATHERS = Bits(
    "poked/bit-feather", many=7, size=30, fan=260, reach=100, drop=70, spin=200, behind=True
)
BIRD = Bits("poked/bit-bird", (0.5, 0.3), many=1, size=46, aim=40, reach=150, spin=12)
FISH = Bits("poked/bit-fish", (0.5, 0.8), many=3, size=42, fan=80, reach=300, drop=270, spin=240)
SPLASH = DROPS._replace(when=(0.3, 0.65), behind=True)
EMBERS = FLAMES._replace(aim=0, fan=90, many=5, size=28, reach=90, behind=True)
BEES = Bits("poked/bit-bee", many=5, size=30, fan=280, reach=120, spin=24, stream=0.4)


def leaves(colour: str) -> Bits:
    return Bits(
        "poked/bit-leaf", many=8, size=22, fan=250, reach=150, drop=130, spin=260, tint=colour
    )


def fruit(name: str) -> Bits:
    return Bits(f"poked/bit-{name}", many=3, size=26, fan=160, reach=130, drop=160, spin=200)


def pops_up(name: str, at: tuple[float, float], size: float, reach: float = 24) -> Bits:
    return Bits(f"poked/bit-{name}", at, many=1, size=size, reach=reach)
