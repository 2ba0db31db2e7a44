"""The animations of After Hours' Space Patrol cards that bear on a planet or a fight."""

from bomba import events
from tabletop.games.bomba.ui.scripts.keys import (
    END,
    MIDDLE,
    PLANET,
    PLANET_SHADE,
    SHADE,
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
from tabletop.ui.paint.easing import around, out, pop

TRIPLE_ESPRESSO = Script(
    events.Played,
    1.4,
    [
        SHADE,
        Track(
            "bomba/prop_captain_asleep",
            300,
            Key(0, MIDDLE, y=40, zoom=0),
            Key(0.1, zoom=1, ease=pop),
            Key(0.5),
        ),
        Track(
            "bomba/prop_captain_awake",
            300,
            Key(0.5, MIDDLE, y=40),
            Key(0.56, zoom=1.2, ease=pop),
            Key(0.9, shake=9),
            Key(1, zoom=0),
        ),
        Track(
            "bomba/prop_cap",
            230,
            Key(0, MIDDLE, y=40, zoom=0),
            Key(0.1, y=-56, zoom=1, angle=8, ease=pop),
            Key(0.5),
            Key(0.62, y=-190, angle=-14, ease=out),
            Key(0.9, angle=10, shake=4),
            Key(1, y=40, zoom=0),
        ),
        *(
            Track(
                "bomba/prop_cup",
                110,
                Key(0.02, MIDDLE, x, 210, zoom=0),
                Key(0.1, zoom=1, ease=pop),
                Key(time),
                Key(time + 0.07, x=50, y=120, angle=60),
                Key(time + 0.12, angle=100),
                Key(time + 0.3, x=280, y=40, alpha=0, hop=90, spin=-1, ease=steady),
            )
            for time, x in ((0.12, 115), (0.24, 0), (0.36, -115))
        ),
        *(
            Burst("bomba/prop_lightning", 90, time, MIDDLE, y=30, bits=bits, reach=290)
            for time, bits in ((0.5, 6), (0.68, 5))
        ),
    ],
    [(0.18, "hop-1"), (0.3, "hop-3"), (0.42, "hop-5"), (0.5, "power-up")],
)
RETURN_TO_SENDER = Script(
    events.SentBack,
    1.5,
    [
        PLANET_SHADE,
        Track(
            "bomba/prop_u_turn",
            100,
            Key(0.44, START, 250, -130, zoom=0),
            Key(0.54, zoom=1, ease=pop),
            Key(0.64),
            Key(0.78, shake=7),
            Key(0.9, zoom=0),
        ),
        Track(
            SUBJECT,
            116,
            Key(0, START),
            Key(0.14, y=-58, zoom=1.25, ease=pop),
            Key(0.28, shake=5),
            Key(0.33, y=-28, tall=0.6),
            Key(0.48, y=-58, tall=1, ease=pop),
            Key(0.64, x=140, y=-188, ease=fall),
            Key(0.7, x=80, ease=out),
            Key(0.94, END, y=-58),
            Key(0.99, END, zoom=1),
        ),
        Track(
            "bomba/prop_packing_box",
            160,
            Key(0, START, y=60, zoom=0),
            Key(0.14, y=22, zoom=1, ease=pop),
            Key(0.28),
            Key(0.33, y=32, wide=1.15, tall=0.8),
            Key(0.48, y=22, wide=1, tall=1, ease=pop),
            Key(0.64, x=140, y=-108, ease=fall),
            Key(0.7, x=80, ease=out),
            Key(0.94, END, y=22),
            Key(1, zoom=1.3, alpha=0),
        ),
        Track(
            "bomba/prop_rubber_stamp",
            140,
            Key(0.1, START, 40, -230, alpha=0, angle=-20),
            Key(0.22, y=-270, alpha=1),
            Key(0.32, x=0, y=-124, angle=0, ease=fall),
            Key(0.38),
            Key(0.52, x=-40, y=-270, alpha=0),
        ),
        Burst("bomba/fx_spark", 44, 0.32, START, y=-40, reach=120),
    ],
    [(0.04, "page"), (0.3, "slap"), (0.63, "refuse"), (0.72, "recover")],
)


def _on_lap(turns: float) -> tuple[float, float]:
    """Round the planet, anticlockwise from below it."""
    return around((0, 0), 165, 0.25 - turns)


HANDBRAKE_TURN = Script(
    events.EagleMoved,
    1.4,
    [
        *(
            Track(
                "bomba/prop_skid",
                100,
                Key(0.24 + 0.04 * n, PLANET, *_on_lap(n / 12), angle=30 * n),
                Key(0.84),
                Key(1, alpha=0),
            )
            for n in range(12)
        ),
        *(
            Burst("bomba/prop_puff", 84, 0.26 + 0.12 * n, PLANET, *_on_lap(n / 4), bits=3, reach=60)
            for n in range(5)
        ),
        Track(
            SUBJECT,
            176,
            Key(0, START),
            Key(0.02),
            Key(0.22, PLANET, *_on_lap(0), zoom=1.3, ease=fall),
            # The nose leads the bend by 40 degrees, which makes it a drift.
            *(
                Key(0.22 + 0.04 * n, PLANET, *_on_lap(n / 12), angle=30 * n + 40, ease=steady)
                for n in range(1, 13)
            ),
            Key(0.86, END, zoom=1, angle=360, ease=out),
            Key(0.98, shake=5),
        ),
    ],
    [(0, "fly"), (0.22, "skid"), (0.84, "card-place")],
    mirrors=True,
)
ORBITAL_FLYSWATTER = Script(
    events.Eliminated,
    1.6,
    [
        PLANET_SHADE,
        Track(
            SUBJECT,
            116,
            Key(0.18, START),
            Key(0.27, y=-190, zoom=1.3, ease=out),
            Key(0.36, angle=14),
            Key(0.5, y=-16, angle=0, ease=fall),
            Key(0.54),
            Key(0.57, y=42, wide=1.6, tall=0.2),
            Key(0.72),
            Key(0.78, y=-16, wide=1, tall=1, ease=pop),
            Key(0.97, END, zoom=1, hop=110, spin=1),
        ),
        Track(
            "bomba/prop_satellite",
            200,
            Key(0, START, 420, -260, alpha=0),
            Key(0.12, x=230, y=-76, alpha=1, ease=out),
            Key(0.28, angle=14),
            Key(0.46, angle=-14, shake=6),
            Key(0.57, angle=18),
            Key(0.78, angle=0, hop=20),
            Key(1, x=420, y=-260, alpha=0, ease=fall),
        ),
        Track(
            "bomba/prop_swatter",
            260,
            Key(0, START, 270, -190, angle=-50, alpha=0),
            Key(0.12, x=80, y=-6, alpha=1, ease=out),
            Key(0.2, angle=-80),
            Key(0.27, angle=10, tall=0.85, ease=fall),
            Key(0.33),
            Key(0.5, angle=-96, tall=1, ease=out),
            Key(0.57, angle=2, tall=0.85, ease=fall),
            Key(0.68),
            Key(0.78, angle=-50, tall=1),
            Key(1, x=270, y=-190, alpha=0, ease=fall),
            pivot=(100, 0),
        ),
        Burst("bomba/prop_puff", 50, 0.26, START, y=50, bits=4, reach=130),
        Burst("bomba/badge_star", 42, 0.57, START, y=20, reach=160),
    ],
    [(0.18, "alien-move"), (0.26, "card-place"), (0.55, "slap"), (0.95, "trophy")],
)
DUCT_TAPE = Script(
    events.Marked,
    1.4,
    [
        # Each strip grows from where the roll set out, so its middle goes half as far.
        *(
            Track(
                "bomba/prop_tape",
                290,
                Key(time, PLANET, x, -62, angle=angle, wide=0.1),
                Key(time + 0.16, PLANET, wide=1),
                Key(0.88),
                Key(1, alpha=0),
            )
            for time, x, angle in ((0.1, -108, -30), (0.34, 108, 30))
        ),
        Track(
            "bomba/prop_tape_roll",
            160,
            Key(0, PLANET, -116, -68, zoom=0),
            Key(0.1, zoom=1, ease=pop),
            Key(0.26, x=140, y=76, spin=-1),
            Key(0.34, y=-76),
            Key(0.5, x=-140, y=76, spin=1),
            Key(0.62, x=-110, y=50, zoom=1.25, hop=40),
            Key(0.88, angle=8),
            Key(1, zoom=0),
        ),
        flash("bomba/fx_spark", 100, 0.6, PLANET, -20, 10),
        Track(
            SUBJECT,
            164,
            Key(0.54, START, 50, -60, zoom=0),
            Key(0.66, zoom=0.8, ease=pop),
            Key(0.8),
            Key(0.96, END, zoom=1),
        ),
    ],
    [(0.1, "rip"), (0.34, "rip"), (0.58, "marker-up")],
)

SCRIPTS = {
    "bomba/patrol_triple_espresso": [TRIPLE_ESPRESSO],
    "bomba/patrol_return_to_sender": [RETURN_TO_SENDER],
    "bomba/patrol_handbrake_turn": [HANDBRAKE_TURN],
    "bomba/patrol_flyswatter": [ORBITAL_FLYSWATTER],
    "bomba/patrol_duct_tape": [DUCT_TAPE],
}
