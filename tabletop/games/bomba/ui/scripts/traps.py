"""The animations of the traps. Each has two: it is laid, and later it defeats an alien."""

from bomba import events
from tabletop.games.bomba.ui.scripts.keys import (
    END,
    PLANET,
    PLANET_SHADE,
    START,
    SUBJECT,
    Burst,
    Key,
    Script,
    Track,
    fall,
    flash,
    steady,
)
from tabletop.ui.paint.easing import out, pop

# The trap's sign rises from it, and goes to its place by the planet.
_SIGN = Track(
    SUBJECT,
    128,
    Key(0.6, START, y=-80, zoom=0),
    Key(0.72, zoom=0.8, ease=pop),
    Key(0.8),
    Key(0.96, END, zoom=1),
)
_HINGE = -51, 0  # The end of the mousetrap's bar that is at the spring.

MOUSETRAP_LAID = Script(
    events.TrapSet,
    1.3,
    [
        PLANET_SHADE,
        Track(
            "bomba/prop_mousetrap",
            250,
            Key(0, PLANET, y=-120, alpha=0),
            Key(0.12, y=70, alpha=1, ease=fall),
            Key(0.88),
            Key(1, alpha=0),
        ),
        Track(
            "bomba/prop_mousetrap_bar",
            130,
            Key(0, PLANET, 51, -120, angle=180, alpha=0),
            Key(0.12, y=70, alpha=1, ease=fall),
            Key(0.24, angle=100, ease=out),
            Key(0.34, angle=60, ease=out),
            Key(0.44, angle=8, ease=out),
            Key(0.88, shake=2),
            Key(1, alpha=0),
            pivot=_HINGE,
        ),
        Track(
            "bomba/prop_cheese",
            120,
            Key(0.36, PLANET, -64, -170, alpha=0, angle=30),
            Key(0.52, y=20, alpha=1, angle=0, ease=fall),
            Key(0.62, hop=18, ease=steady),
            Key(0.88),
            Key(1, alpha=0),
        ),
        _SIGN,
    ],
    [(0.1, "card-place"), (0.2, "hop-1"), (0.3, "hop-2"), (0.4, "hop-3"), (0.62, "marker-up")],
)
MOUSETRAP_SPRUNG = Script(
    events.Eliminated,
    1.5,
    [
        PLANET_SHADE,
        Track(
            "bomba/prop_mousetrap",
            250,
            Key(0, START, 60, 46, zoom=0),
            Key(0.1, zoom=1, ease=pop),
            Key(0.38),
            Key(0.5, hop=34, ease=steady),
            Key(0.8),
            Key(0.92, alpha=0),
        ),
        Track(
            SUBJECT,
            116,
            Key(0, START),
            Key(0.1, y=-26, zoom=1.3),
            Key(0.22, angle=-14, hop=20),
            Key(0.34, x=10, angle=-24),
            Key(0.38, x=0, y=30, angle=0, wide=1.5, tall=0.3, ease=fall),
            Key(0.5, hop=34, ease=steady),
            Key(0.68, shake=4),
            Key(0.75, y=-26, wide=1, tall=1, ease=pop),
            Key(0.96, END, zoom=1, hop=110, spin=1),
        ),
        Track(
            "bomba/prop_mousetrap_bar",
            130,
            Key(0.05, START, 111, 46, angle=8, alpha=0),
            Key(0.1, alpha=1),
            Key(0.3, shake=2),
            Key(0.38, angle=168, ease=fall),
            Key(0.5, hop=34, ease=steady),
            Key(0.68),
            Key(0.76, angle=70, ease=out),
            Key(0.9, alpha=0),
            pivot=_HINGE,
        ),
        Track(
            "bomba/prop_cheese",
            100,
            Key(0.02, START, 110, -10, zoom=0, wide=-1),
            Key(0.12, zoom=1, ease=pop),
            Key(0.34),
            Key(0.7, x=190, y=-30, hop=190, spin=-1, ease=steady),
            Key(0.78, x=210, y=50, alpha=0, ease=steady),
        ),
        Burst("bomba/badge_star", 42, 0.36, START, y=10, bits=5, reach=200),
    ],
    [(0.12, "hop-4"), (0.36, "snap"), (0.94, "trophy")],
)
BRICK_LAID = Script(
    events.TrapSet,
    1.3,
    [
        PLANET_SHADE,
        Track(
            "bomba/prop_rug",
            320,
            Key(0, PLANET, y=90, wide=0.1),
            Key(0.16, wide=1, ease=out),
            Key(0.88),
            Key(1, alpha=0),
        ),
        Track(
            "bomba/prop_brick",
            130,
            Key(0.06, PLANET, -250, -120, alpha=0),
            Key(0.24, x=-100, y=36, alpha=1, hop=50, spin=-1, ease=steady),
            Key(0.38, x=-30, angle=40, hop=60, ease=steady),
            Key(0.48, x=0, angle=0, hop=22, ease=steady),
            Key(0.88),
            Key(1, alpha=0),
        ),
        flash("bomba/fx_spark", 130, 0.48, PLANET, 56, -6),
        _SIGN,
    ],
    [(0, "page"), (0.24, "click"), (0.38, "click"), (0.5, "star")],
)
BRICK_SPRUNG = Script(
    events.Eliminated,
    1.5,
    [
        PLANET_SHADE,
        Track(
            "bomba/prop_brick",
            100,
            Key(0.04, START, y=24, zoom=0),
            Key(0.16, zoom=1, ease=pop),
            Key(0.5),
            Key(0.62, angle=10, hop=14),
            Key(0.74, angle=-10, hop=14),
            Key(0.86, angle=0, hop=14),
            Key(0.98, zoom=0),
        ),
        Track(
            SUBJECT,
            116,
            Key(0, START),
            Key(0.16, y=-160, zoom=1.4, ease=out),
            Key(0.26, y=-64, wide=1.25, tall=0.75, ease=fall),
            Key(0.32),
            Key(0.42, y=-220, wide=0.75, tall=1.5, ease=out),
            Key(0.7, wide=1.15, tall=1.15, shake=10),
            Key(0.96, END, zoom=1, wide=1, tall=1, hop=70, spin=2),
        ),
        flash("bomba/fx_blast", 150, 0.28, START, y=-16),
        Burst("bomba/prop_lightning", 80, 0.38, START, y=-220, reach=200, lasts=0.32),
    ],
    [(0.02, "hop-3"), (0.26, "click"), (0.32, "yelp"), (0.94, "trophy")],
)

SCRIPTS = {
    "bomba/patrol_mousetrap": [MOUSETRAP_LAID, MOUSETRAP_SPRUNG],
    "bomba/patrol_stray_brick": [BRICK_LAID, BRICK_SPRUNG],
}
