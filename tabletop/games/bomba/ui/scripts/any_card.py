"""For a card whose picture has no script for an effect: the card itself goes and does it."""

from bomba import events
from tabletop.games.bomba.ui.scripts.keys import (
    CARD,
    EAGLE,
    END,
    MIDDLE,
    PLANET,
    SHADE,
    START,
    SUBJECT,
    Burst,
    Key,
    Place,
    Script,
    Track,
    fall,
    flash,
)
from tabletop.ui.paint.easing import out, pop


def _tap(place: Place, x: float = 110, y: float = -110) -> list[Track | Burst]:
    """The card appears beside the place, and strikes it at 0.3."""
    return [
        flash("bomba/fx_shockwave", 300, 0.28, place),
        Track(
            CARD,
            100,
            Key(0, place, x, y, zoom=0),
            Key(0.12, zoom=1, angle=-10, ease=pop),
            Key(0.22, x=x * 1.2, angle=-28),
            Key(0.3, x=x * 0.6, y=y * 0.6, angle=24, ease=fall),
            Key(0.46, x=x, y=y, angle=0, ease=out),
            Key(0.6, zoom=0),
        ),
        Burst("bomba/fx_spark", 48, 0.3, place),
    ]


def _flight(event: type[events.Event], sound: str, spin: int = 0) -> Script:
    subject = Track(
        SUBJECT,
        116,
        Key(0, START),
        Key(0.3),
        Key(0.42, shake=6),
        Key(0.92, END, hop=130, spin=spin),
    )
    return Script(event, 1.1, [subject, *_tap(START)], [(0.3, sound)], mirrors=True)


def _shown(event: type[events.Event], sound: str) -> Script:
    """The cards are held up to be read on their way."""
    subject = Track(
        SUBJECT,
        224,
        Key(0, START),
        Key(0.2, MIDDLE, ease=out),
        Key(0.3),
        Key(0.42, shake=6),
        Key(0.8),
        Key(0.97, END),
    )
    return Script(event, 1.6, [SHADE, *_tap(MIDDLE, 300, -170), subject], [(0.3, sound)])


def _marker(event: type[events.Event]) -> Script:
    keys = Key(0.3, START, zoom=0), Key(0.48, zoom=1, ease=pop), Key(0.7), Key(0.92, END)
    return Script(event, 1.1, [*_tap(PLANET), Track(SUBJECT, 164, *keys)], [(0.3, "star")])


SCRIPTS = [
    Script(events.Played, 1, _tap(EAGLE), [(0.3, "power-up")]),
    _flight(events.EagleMoved, "fly"),
    _flight(events.AlienMoved, "alien-move"),
    _flight(events.SentBack, "recover", spin=1),
    _marker(events.Marked),
    _marker(events.TrapSet),
    _shown(events.Revealed, "card-flip"),
    _shown(events.Discarded, "discard"),
    _shown(events.Recovered, "recover"),
    Script(
        events.Drew,
        1,
        [
            Track(SUBJECT, 170, Key(0.3, START, zoom=0), Key(0.34, zoom=1), Key(0.95, END, hop=90)),
            *_tap(START, -110, -10),
        ],
        [(0.3, "card-draw"), (0.45, "card-draw")],
    ),
    Script(
        events.Placed,
        1,
        [
            Track(SUBJECT, 116, Key(0.28, END, zoom=0), Key(0.6, zoom=1, hop=70, ease=pop)),
            *_tap(END),
        ],
        [(0.3, "alien-drop")],
    ),
    Script(
        events.Eliminated,
        1.4,
        [
            Track(
                SUBJECT, 116, Key(0.3, START), Key(0.6, shake=7), Key(0.94, END, hop=110, spin=1)
            ),
            *_tap(START),
            flash("bomba/fx_blast", 230, 0.3, START),
        ],
        [(0.28, "dynamite"), (0.94, "trophy")],
    ),
]
