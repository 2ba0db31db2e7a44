"""The animations of the Space Patrol cards in the usual deck."""

from bomba import events
from tabletop.games.bomba.ui.scripts.keys import (
    END,
    MIDDLE,
    PLANET,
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
from tabletop.ui.paint.easing import out, pop

MKBEWE = Script(
    events.Played,
    1.2,
    [
        SHADE,
        Track(
            "bomba/prop_mkbewe",
            340,
            Key(0, MIDDLE, y=120, zoom=0.2),
            Key(0.2, y=30, zoom=1, ease=pop),
            Key(0.3),
            Key(0.8, shake=7),
            Key(0.86),
            Key(1, y=120, zoom=0),
        ),
        *(
            flash("bomba/fx_blast_rifle", 150, 0.3 + 0.1 * shot, MIDDLE, side * 140, -100)
            for shot, side in enumerate((-1, 1, -1, 1))
        ),
        *(
            Track(
                "bomba/fx_spark",
                70,
                Key(0.3 + 0.1 * shot, MIDDLE, side * 130, -90),
                Key(0.5 + 0.1 * shot, x=side * 290, y=-300, alpha=0.4, ease=steady),
            )
            for shot, side in enumerate((-1, 1, -1, 1))
        ),
    ],
    [(0.05, "power-up"), (0.3, "rifle"), (0.5, "rifle")],
)
KAPITAN_DUPA = Script(
    events.Played,
    1.2,
    [
        SHADE,
        Track(
            "bomba/prop_dupa_twin",
            270,
            Key(0.28, MIDDLE, y=20),
            Key(0.48, x=85, hop=60),
            Key(0.6, angle=-9),
            Key(0.72, angle=9),
            Key(0.86, angle=0),
            Key(1, y=110, zoom=0),
        ),
        Track(
            "bomba/prop_dupa",
            290,
            Key(0, MIDDLE, y=110, zoom=0.2),
            Key(0.18, y=20, zoom=1, ease=pop),
            Key(0.28, wide=1.3, tall=0.85),
            Key(0.48, x=-85, wide=1, tall=1, hop=60),
            Key(0.6, angle=9),
            Key(0.72, angle=-9),
            Key(0.86, angle=0),
            Key(1, y=110, zoom=0),
        ),
        Burst("bomba/badge_star", 50, 0.3, MIDDLE, reach=230, lasts=0.35),
    ],
    [(0.05, "hop-1"), (0.3, "hop-5"), (0.48, "star")],
)
DUBIOUS_SHORTCUT = Script(
    events.EagleMoved,
    1.3,
    [
        Track(
            "bomba/prop_wormhole",
            250,
            Key(0, START, 130, zoom=0),
            Key(0.16, zoom=1, ease=pop),
            Key(0.42, shake=3),
            Key(0.54, zoom=0),
        ),
        Track(
            "bomba/prop_wormhole",
            250,
            Key(0.36, END, 170, -30, zoom=0, wide=-1),
            Key(0.52, zoom=1, ease=pop),
            Key(0.76, shake=3),
            Key(0.9, zoom=0),
        ),
        Track(
            SUBJECT,
            176,
            Key(0, START),
            Key(0.16, x=-30, angle=16),
            Key(0.42, x=135, zoom=0, ease=fall, spin=-1),
            Key(0.54, END, 170, -30),
            Key(0.8, END, zoom=1, angle=0, ease=out, spin=1),
            Key(0.97, shake=4),
        ),
        Track(
            "bomba/prop_question",
            80,
            Key(0.7, END, 30, -60, zoom=0),
            Key(0.82, y=-100, zoom=1, ease=pop),
            Key(0.94, angle=-14),
            Key(1, alpha=0),
        ),
    ],
    [(0.1, "shortcut")],
)
PARCEL_FROM_GRANDMA = Script(
    events.Drew,
    1.3,
    [
        SHADE,
        Track(
            "bomba/prop_parcel",
            250,
            Key(0, MIDDLE, y=-520, angle=20),
            Key(0.2, y=40, angle=0, ease=fall),
            Key(0.26, y=70, wide=1.25, tall=0.72),
            Key(0.32, y=40, wide=1, tall=1),
            Key(0.44, zoom=1.2, shake=8),
        ),
        Burst("bomba/prop_puff", 130, 0.42, MIDDLE, y=40, reach=190),
        Track(
            "bomba/prop_wool",
            90,
            Key(0.44, MIDDLE),
            Key(0.85, x=-330, y=160, hop=190, spin=1, ease=steady),
            Key(0.95, x=-400, alpha=0, ease=steady),
        ),
        Burst("bomba/prop_biscuit", 54, 0.44, MIDDLE, reach=330, lasts=0.4),
        Track(
            SUBJECT,
            170,
            Key(0.43, MIDDLE, y=40, zoom=0),
            Key(0.58, y=-10, zoom=1, ease=pop),
            Key(0.72),
            Key(0.97, END),
        ),
    ],
    [(0.2, "alien-drop"), (0.44, "good-card"), (0.74, "card-draw")],
)
BOTTOMLESS_GLOVEBOX = Script(
    events.Recovered,
    1.5,
    [
        SHADE,
        Track(
            "bomba/prop_glovebox",
            360,
            Key(0, MIDDLE, y=110, zoom=0),
            Key(0.12, zoom=1, ease=pop),
            Key(0.2),
            Key(0.46, shake=7),
            Key(0.8),
            Key(0.92, zoom=0),
        ),
        *(
            Track(
                junk,
                84,
                Key(0.2 + 0.07 * n, MIDDLE, y=90, zoom=0.4),
                Key(0.5 + 0.07 * n, x=x, y=60, zoom=1, hop=230, spin=1, ease=steady),
                Key(0.56 + 0.07 * n, x=x * 1.15, y=170, alpha=0, ease=steady),
            )
            for n, (junk, x) in enumerate(
                (("bomba/prop_cone", -290), ("bomba/prop_biscuit", 270), ("bomba/prop_snail", -220))
            )
        ),
        Track(
            SUBJECT,
            200,
            Key(0.45, MIDDLE, y=100, zoom=0),
            Key(0.58, y=-50, zoom=1, ease=out),
            Key(0.8),
            Key(0.97, END),
        ),
        Track(
            "bomba/prop_glove",
            130,
            Key(0.04, MIDDLE, y=-120, angle=180, alpha=0),
            Key(0.12, y=-60, alpha=1),
            Key(0.22, y=80, zoom=0.6),
            Key(0.45, shake=26),
            Key(0.58, y=-250, zoom=1, ease=out),
            Key(0.76),
            Key(0.86, y=-310, alpha=0),
        ),
    ],
    [(0.16, "shuffle"), (0.48, "recover")],
)
COMPULSORY_KARAOKE = Script(
    events.Discarded,
    1.7,
    [
        SHADE,
        Track(
            SUBJECT,
            224,
            Key(0, START),
            Key(0.2, START, shake=8),
            Key(0.36, MIDDLE, 130, ease=out),
            Key(0.8, angle=-6, shake=3),
            Key(0.97, END, angle=0),
        ),
        Track(
            "bomba/prop_singer",
            290,
            Key(0, MIDDLE, -190, 40, zoom=0),
            Key(0.1, zoom=1, ease=pop),
            Key(0.24, angle=12, tall=1.1),
            Key(0.38, angle=-8, tall=0.94),
            Key(0.52, angle=12, tall=1.1),
            Key(0.66, angle=-8, tall=0.94),
            Key(0.82, angle=14, tall=1.15, shake=5),
            Key(0.94, zoom=0),
        ),
        *(
            Track(
                "bomba/prop_note",
                70,
                Key(0.08 + 0.13 * n, MIDDLE, -150, 30, zoom=0.3),
                Key(
                    0.28 + 0.13 * n,
                    x=-80 + 30 * (n % 2),
                    y=-170,
                    zoom=1,
                    angle=20 - 40 * (n % 2),
                    ease=out,
                ),
                Key(0.38 + 0.13 * n, y=-210, alpha=0),
            )
            for n in range(5)
        ),
    ],
    [(0.08, "hop-2"), (0.21, "hop-6"), (0.34, "hop-1"), (0.47, "sulk"), (0.82, "discard")],
)
SWIVELLED_SIGNPOST = Script(
    events.AlienMoved,
    1.3,
    [
        Track(
            "bomba/prop_signpost",
            230,
            Key(0, START, 110, -300, alpha=0, wide=-1),
            Key(0.12, y=-60, alpha=1, ease=fall),
            Key(0.2),
            Key(0.28, wide=1, ease=steady),
            Key(0.36, wide=-1, ease=steady),
            Key(0.46, wide=1, ease=out),
            Key(0.84),
            Key(1, alpha=0),
        ),
        Track(
            "bomba/prop_question",
            74,
            Key(0.2, START, -10, -70, zoom=0),
            Key(0.32, y=-110, zoom=1, ease=pop),
            Key(0.48),
            Key(0.54, zoom=0),
        ),
        Track(
            SUBJECT,
            116,
            Key(0.2, START),
            Key(0.34, angle=14),
            Key(0.48, angle=-10),
            Key(0.8, END, -70, hop=150, ease=steady),
            Key(0.94, END, angle=0, hop=40, ease=steady),
        ),
    ],
    [(0.12, "card-place"), (0.22, "swap"), (0.5, "alien-move")],
    mirrors=True,
)
ORBITAL_PIANO = Script(
    events.Eliminated,
    1.6,
    [
        Track(
            "bomba/fx_target",
            160,
            Key(0, START, zoom=1.5, alpha=0),
            Key(0.12, zoom=1, alpha=1),
            Key(0.32),
        ),
        Track(
            SUBJECT,
            116,
            Key(0.1, START),
            Key(0.3, shake=5),
            Key(0.34, y=42, wide=1.5, tall=0.2),
            Key(0.66),
            Key(0.74, y=0, wide=1, tall=1, ease=pop),
            Key(0.95, END, hop=110, spin=1),
        ),
        Track(
            "bomba/fx_piano",
            230,
            Key(0, START, y=-760, angle=-25),
            Key(0.33, y=-60, angle=0, ease=fall),
            Key(0.45, hop=36, ease=steady),
            Key(0.54),
            Key(0.68, x=150, y=10, angle=-70, alpha=0, hop=50),
        ),
        Burst("bomba/prop_puff", 84, 0.33, START, y=30, reach=140),
        Burst("bomba/prop_note", 60, 0.33, START, y=-50, reach=230, lasts=0.36),
    ],
    [(0.28, "piano"), (0.94, "trophy")],
)
ETERNAL_ROADWORKS = Script(
    events.Marked,
    1.3,
    [
        Track(
            "bomba/prop_roadblock",
            220,
            Key(0, PLANET, y=-330, alpha=0),
            Key(0.16, y=30, alpha=1, ease=fall),
            Key(0.26, hop=26, ease=steady),
            Key(0.86),
            Key(1, alpha=0),
        ),
        *(
            Track(
                "bomba/prop_cone",
                100,
                Key(time, PLANET, x, -250, alpha=0),
                Key(time + 0.16, y=90, alpha=1, ease=fall),
                Key(time + 0.26, hop=22, ease=steady),
                Key(0.86),
                Key(1, alpha=0),
            )
            for time, x in ((0.1, -145), (0.2, 145))
        ),
        Track(
            "bomba/prop_snail",
            120,
            Key(0.2, PLANET, 40, 120, alpha=0),
            Key(0.3, x=34, alpha=1, ease=steady),
            Key(0.86, x=-6, ease=steady),
            Key(1, x=-14, alpha=0, ease=steady),
        ),
        Track(
            SUBJECT,
            164,
            Key(0.42, START, y=-70, zoom=0),
            Key(0.56, zoom=0.8, ease=pop),
            Key(0.74),
            Key(0.92, END, zoom=1),
        ),
    ],
    [(0.16, "card-place"), (0.26, "hop-2"), (0.36, "hop-3"), (0.46, "marker-up")],
)

SCRIPTS = {
    "bomba/patrol_mkbewe": [MKBEWE],
    "bomba/patrol_kapitan_dupa": [KAPITAN_DUPA],
    "bomba/patrol_dubious_shortcut": [DUBIOUS_SHORTCUT],
    "bomba/patrol_parcel_from_grandma": [PARCEL_FROM_GRANDMA],
    "bomba/patrol_bottomless_glovebox": [BOTTOMLESS_GLOVEBOX],
    "bomba/patrol_compulsory_karaoke": [COMPULSORY_KARAOKE],
    "bomba/patrol_swivelled_signpost": [SWIVELLED_SIGNPOST],
    "bomba/patrol_orbital_piano": [ORBITAL_PIANO],
    "bomba/patrol_eternal_roadworks": [ETERNAL_ROADWORKS],
}
