"""The animations of the Sultan's cards in After Hours that bear on a planet."""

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
    steady,
)
from tabletop.ui.paint.easing import out, pop

DINNER_TIME = Script(
    events.SentBack,
    1.5,
    [
        PLANET_SHADE,
        Track(
            SUBJECT,
            116,
            Key(0.16, START),
            Key(0.42, y=-14, zoom=1.25, angle=-12, shake=6),
            Key(0.5, angle=0),
            # It clings to the planet before it gives way.
            Key(0.66, y=-40, wide=0.7, tall=1.7, shake=3),
            Key(0.9, END, zoom=1, wide=1, tall=1, angle=-20),
            Key(0.98, angle=0),
        ),
        Track(
            "bomba/prop_mum",
            300,
            Key(0, PLANET, -200, -280, alpha=0),
            Key(0.14, x=-100, y=-60, alpha=1, angle=-10, ease=out),
            Key(0.4, zoom=1.1, shake=5),
            Key(0.5, START, -122, -164, zoom=1, angle=0, ease=fall),
            Key(0.66, y=-246, shake=3),
            Key(0.9, END, -110, -146),
            Key(1, x=-200, y=-260, alpha=0),
        ),
        *(
            Track(
                "bomba/prop_shout",
                120,
                Key(time, PLANET, 10, -100, zoom=0.5, angle=-20),
                Key(time + 0.12, x=100, y=-60, zoom=1.2, ease=steady),
                Key(time + 0.16, x=130, y=-46, alpha=0, ease=steady),
            )
            for time in (0.14, 0.26)
        ),
        Burst("bomba/prop_puff", 64, 0.66, START, y=44, bits=4, reach=90),
    ],
    [(0, "tow"), (0.16, "refuse"), (0.28, "refuse"), (0.52, "yelp"), (0.7, "recover")],
)
TROJAN_HAMSTER = Script(
    events.Placed,
    1.4,
    [
        PLANET_SHADE,
        Burst("bomba/prop_puff", 60, 0.24, PLANET, -90, 110, bits=3, reach=60),
        Track(
            "bomba/prop_hamster",
            250,
            Key(0, PLANET, -400, alpha=0, angle=8),
            Key(0.06, x=-290, alpha=1, ease=steady),
            Key(0.26, x=0, angle=-12, ease=out),
            Key(0.32, angle=0),
            Key(0.52, y=8, wide=1.4, tall=0.94, shake=5),
            Key(0.57, y=-14, wide=0.8, tall=1.12, ease=out),
            Key(0.68, y=0, wide=1, tall=1, ease=pop),
            Key(0.8, x=-20, angle=8),
            Key(1, x=380, alpha=0, ease=fall),
        ),
        Burst("bomba/prop_puff", 56, 0.52, PLANET, bits=4, reach=150),
        Track(
            SUBJECT,
            116,
            Key(0.52, PLANET, zoom=0),
            Key(0.62, x=150, y=-110, zoom=1.4, ease=out),
            Key(0.8, END, zoom=1, spin=-1, ease=fall),
            Key(0.9, hop=24, ease=steady),
        ),
    ],
    [(0, "tow"), (0.52, "alien-move"), (0.72, "alien-drop")],
)
COWBOY_BUILDERS = Script(
    events.Marked,
    1.5,
    [
        Track(
            "bomba/prop_mallet",
            200,
            Key(0.02, PLANET, -66, -52, zoom=0),
            Key(0.12, zoom=1, angle=10, ease=pop),
            Key(0.19, angle=-44, ease=fall),
            Key(0.34, angle=50, ease=out),
            Key(0.42, angle=-56, ease=fall),
            Key(0.5, shake=6),
            Key(0.66, x=-200, y=-60, alpha=0, hop=70, spin=1, ease=steady),
            pivot=(0, 76),
        ),
        *(
            Track(
                builder,
                190,
                Key(0, PLANET, x, 110, zoom=0),
                Key(0.1, y=60, zoom=1, ease=pop),
                Key(0.42),
                Key(0.54, hop=36, ease=steady),
                Key(0.66, y=48, tall=1.12, angle=x / 10),
                Key(0.76, y=60, tall=1),
                Key(0.84),
                Key(1, x=x * 2.6, alpha=0, ease=fall),
            )
            for builder, x in (("bomba/prop_foreman", -126), ("bomba/prop_builder", 110))
        ),
        Burst("bomba/fx_spark", 36, 0.19, PLANET, 40, -60, bits=3, reach=60),
        Burst("bomba/prop_puff", 60, 0.41, PLANET, 60, -60, bits=4, reach=130),
        Track(
            "bomba/prop_rubble",
            130,
            Key(0.42, PLANET, 70, -84, zoom=0.6, angle=-20),
            Key(0.72, x=220, y=130, zoom=1, hop=150, spin=-1, ease=steady),
            Key(0.8, x=240, y=220, angle=-70, alpha=0, ease=steady),
        ),
        Track(
            SUBJECT,
            164,
            Key(0.54, START, y=-66, zoom=0),
            Key(0.66, zoom=0.8, ease=pop),
            Key(0.8),
            Key(0.96, END, zoom=1),
        ),
    ],
    [(0.18, "click"), (0.4, "crunch"), (0.58, "marker-down")],
)
LYING_SATNAV = Script(
    events.EagleMoved,
    1.6,
    [
        SHADE,
        Track(
            "bomba/prop_satnav",
            230,
            Key(0, MIDDLE, -120, -60, zoom=0),
            Key(0.1, y=-130, zoom=1, ease=pop),
            Key(0.86),
            Key(0.98, zoom=0),
        ),
        # It grows from its root, so its middle moves half as far as its tip.
        Track(
            "bomba/prop_long_nose",
            182,
            Key(0.08, MIDDLE, -106, -128, wide=0.2),
            Key(0.16),
            Key(0.22, x=-74, wide=0.6, ease=pop),
            Key(0.42),
            Key(0.48, x=-34, wide=1.1, ease=pop),
            Key(0.68),
            Key(0.74, x=14, wide=1.7, ease=pop),
            Key(0.86),
            Key(0.9, x=-106, wide=0.2),
        ),
        Track(
            SUBJECT,
            176,
            Key(0, START),
            Key(0.18),
            Key(0.36, MIDDLE, 190, 170, zoom=1.2, hop=-60, ease=steady),
            Key(0.48, x=130, y=10, angle=70, ease=steady),
            Key(0.6, x=-130, y=160, angle=-20, hop=70, spin=1, ease=steady),
            Key(0.82, END, zoom=1, angle=0, hop=-70, ease=out),
            Key(0.97, shake=4),
        ),
        Track(
            "bomba/prop_question",
            80,
            Key(0.74, END, 30, -60, zoom=0),
            Key(0.84, y=-100, zoom=1, ease=pop),
            Key(0.95, angle=-14),
            Key(1, alpha=0),
        ),
    ],
    [
        (0.04, "select"),
        (0.17, "hop-2"),
        (0.2, "fly"),
        (0.43, "hop-4"),
        (0.69, "hop-6"),
        (0.82, "tie"),
    ],
    mirrors=True,
)

SCRIPTS = {
    "bomba/sultan_dinner_time": [DINNER_TIME],
    "bomba/sultan_trojan_hamster": [TROJAN_HAMSTER],
    "bomba/sultan_cowboy_builders": [COWBOY_BUILDERS],
    "bomba/sultan_lying_satnav": [LYING_SATNAV],
}
