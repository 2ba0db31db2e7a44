"""The animations of the cards in After Hours that fill a hand, or look into one."""

from bomba import events
from tabletop.games.bomba.ui.scripts.keys import (
    END,
    MIDDLE,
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

NEWSPAPER_DELIVERED = Script(
    events.Drew,
    0.9,
    [
        SHADE,
        Track(
            SUBJECT,
            170,
            Key(0.4, MIDDLE, zoom=0),
            Key(0.44, zoom=0.8),
            Key(0.64, y=170, zoom=1, angle=-12, ease=out),
            Key(0.97, END, angle=0),
        ),
        Track(
            "bomba/prop_newspaper",
            300,
            Key(0, MIDDLE, y=-20, zoom=0),
            Key(0.36, zoom=1, spin=2, ease=out),
            Key(0.62, shake=8),
            Key(0.84),
            Key(1, zoom=0),
        ),
    ],
    [(0, "fly"), (0.38, "page"), (0.66, "card-draw")],
)
NEWSPAPER_WITH_HOLES = Script(
    events.Revealed,
    1.9,
    [
        SHADE,
        Track(
            "bomba/prop_newspaper",
            280,
            Key(0, MIDDLE, y=-40, zoom=0),
            Key(0.12, y=-180, zoom=1, ease=pop),
            Key(0.84),
            Key(0.96, y=-40, zoom=0),
        ),
        Track(
            "bomba/prop_peeking_eyes",
            116,
            Key(0.22, MIDDLE, y=-172, zoom=0.8),
            Key(0.3, y=-160, zoom=1.6, ease=pop),
            Key(0.44, x=-40, angle=-14),
            Key(0.62, x=40, angle=14),
            Key(0.76, x=0, angle=0),
            Key(0.82, y=-172, zoom=0.8),
        ),
        Track(
            SUBJECT,
            224,
            Key(0.04, START),
            Key(0.22, MIDDLE, y=100, ease=out),
            Key(0.84),
            Key(0.98, END),
        ),
    ],
    [(0.04, "card-flip"), (0.24, "alien-move")],
)
CAR_BOOT_SALE = Script(
    events.Recovered,
    1.2,
    [
        SHADE,
        Track(
            "bomba/prop_flea",
            220,
            Key(0, MIDDLE, -100, 110, zoom=0),
            Key(0.12, y=10, zoom=1, ease=pop),
            Key(0.28),
            Key(0.56, x=-130, hop=190, spin=1, ease=steady),
            Key(0.7, hop=50, ease=steady),
            Key(0.84, hop=30, ease=steady),
            Key(0.96, y=110, zoom=0),
        ),
        Track(
            "bomba/prop_stall",
            480,
            Key(0, MIDDLE, y=110, zoom=0),
            Key(0.1, zoom=1, ease=pop),
            Key(0.86),
            Key(0.98, zoom=0),
        ),
        Track(
            "bomba/prop_coin",
            70,
            Key(0.06, END, zoom=0.6),
            Key(0.28, MIDDLE, -10, -10, zoom=1, hop=150, spin=2, ease=steady),
            Key(0.32, zoom=0),
        ),
        Track(
            SUBJECT,
            210,
            Key(0, START),
            Key(0.26, MIDDLE, 110, -20, zoom=0.7),
            Key(0.38, zoom=1, ease=pop),
            Key(0.8),
            Key(0.97, END),
        ),
        Track(
            "bomba/prop_price_tag",
            100,
            Key(0.34, MIDDLE, 212, -120, zoom=0),
            Key(0.44, zoom=1, angle=50, ease=pop),
            Key(0.58, angle=5),
            Key(0.72, angle=30),
            Key(0.82, angle=10, alpha=0),
            pivot=(0, -44),
        ),
    ],
    [(0.04, "card-place"), (0.28, "star"), (0.56, "hop-5"), (0.8, "recover")],
)
COOKIES_ACCEPTED = Script(
    events.Drew,
    1,
    [
        SHADE,
        Burst("bomba/prop_cookie", 96, 0.36, MIDDLE, y=20, bits=8, reach=330, lasts=0.5),
        Track(
            SUBJECT,
            170,
            Key(0.38, MIDDLE, y=60, zoom=0),
            Key(0.54, y=-100, zoom=1, ease=pop),
            Key(0.7),
            Key(0.97, END),
        ),
        Track(
            "bomba/prop_accept_button",
            320,
            Key(0, MIDDLE, y=80, zoom=0),
            Key(0.14, zoom=1, ease=pop),
            Key(0.3),
            Key(0.36, y=94, wide=1.08, tall=0.7),
            Key(0.48, y=80, wide=1, tall=1, ease=pop),
            Key(0.8),
            Key(0.96, zoom=0),
        ),
        Track(
            "bomba/prop_cursor",
            90,
            Key(0.04, MIDDLE, 300, 240, alpha=0),
            Key(0.28, x=90, y=120, alpha=1, ease=out),
            Key(0.36, zoom=0.75),
            Key(0.46, zoom=1),
            Key(0.7, x=170, y=190, alpha=0),
        ),
    ],
    [(0.32, "click"), (0.38, "good-card"), (0.72, "card-draw")],
)
COOKIES_SPYING = Script(
    events.Revealed,
    1.9,
    [
        SHADE,
        Track(
            "bomba/prop_cookie_spy",
            250,
            Key(0, MIDDLE, y=0, zoom=0),
            Key(0.16, y=-170, zoom=1, ease=pop),
            Key(0.34, x=50, angle=-22),
            Key(0.44),
            Key(0.56, x=-50, angle=22, wide=-1),
            Key(0.7),
            Key(0.82, x=0, angle=0, wide=1),
            Key(0.96, y=0, zoom=0),
        ),
        *(
            Track(
                "bomba/prop_cookie",
                120,
                Key(time, MIDDLE, x, -20, zoom=0),
                Key(time + 0.1, y=-112, zoom=1, angle=x / 12, ease=pop),
                Key(0.6, hop=24),
                Key(0.8, hop=24),
                Key(0.9, y=-20, zoom=0),
            )
            for time, x in ((0.2, -210), (0.28, 210))
        ),
        Track(
            SUBJECT,
            224,
            Key(0.04, START),
            Key(0.22, MIDDLE, y=100, ease=out),
            Key(0.84),
            Key(0.98, END),
        ),
    ],
    [(0.04, "card-flip"), (0.22, "hop-2"), (0.3, "hop-4"), (0.46, "swap")],
)
PYRAMID_SCHEME = Script(
    events.Drew,
    1.5,
    [
        SHADE,
        *(
            Track(
                row,
                size,
                Key(time, MIDDLE, y=y - 200, alpha=0),
                Key(time + 0.1, y=y, alpha=1, ease=fall),
                Key(0.44, x=sway, angle=-sway / 4),
                Key(0.58, x=-sway, angle=sway / 4),
                Key(0.68, x=sway, angle=-sway / 4),
                Key(0.92, x=x, y=end, angle=-x / 4, alpha=0, ease=fall),
            )
            # The two rows collapse, and he gets away.
            for row, size, time, y, sway, x, end in (
                ("bomba/prop_investors", 320, 0, 170, 4, -120, 290),
                ("bomba/prop_recruiters", 230, 0.08, 92, 16, 200, 260),
                ("bomba/prop_rich_sultan", 230, 0.16, -14, 32, 0, -330),
            )
        ),
        *(
            Track(
                "bomba/prop_coin",
                56,
                Key(0.26 + 0.05 * n, MIDDLE, side * 170, 160, zoom=0.5),
                Key(0.42 + 0.05 * n, x=side * 80, y=0, zoom=1, hop=110, ease=steady),
            )
            for n, side in enumerate((-1, 1, -1, 1, -1, 1))
        ),
        Burst("bomba/prop_puff", 100, 0.72, MIDDLE, y=160, reach=190),
        Track(
            SUBJECT,
            150,
            Key(0.46, MIDDLE, y=-60, zoom=0),
            Key(0.6, y=-200, zoom=1, ease=pop),
            Key(0.74),
            Key(0.97, END),
        ),
    ],
    [(0.1, "hop-1"), (0.18, "hop-3"), (0.26, "hop-5"), (0.4, "star"), (0.7, "scuffle")],
)

SCRIPTS = {
    "bomba/patrol_newspaper": [NEWSPAPER_DELIVERED, NEWSPAPER_WITH_HOLES],
    "bomba/patrol_car_boot_sale": [CAR_BOOT_SALE],
    "bomba/sultan_cookie_consent": [COOKIES_ACCEPTED, COOKIES_SPYING],
    "bomba/sultan_pyramid_scheme": [PYRAMID_SCHEME],
}
