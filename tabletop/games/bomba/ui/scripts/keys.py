"""The vocabulary in which a card's animation is written.

A script replaces the usual animation of one kind of event. Its subject is what the event moves:
the Eagle, an alien, some cards or a marker. Times are shares of the script, from 0 to 1.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from bomba import events
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.easing import smooth, span


class Place(Enum):
    START = auto()  # Where the subject was.
    END = auto()  # Where it is once the event is over.
    MIDDLE = auto()  # Of the table, where a card can be read.
    PLANET = auto()  # The one on which the event happens.
    EAGLE = auto()


class Role(Enum):
    SUBJECT = auto()
    CARD = auto()  # The card that was played, in small.


START, END, MIDDLE, PLANET, EAGLE = Place
SUBJECT, CARD = Role


def fall(share: float) -> float:
    return share * share


def steady(share: float) -> float:
    return share


class Key(NamedTuple):
    """A thing at one moment. What is left out stays as it was, but a place resets `x` and `y`."""

    time: float
    place: Place | None = None
    x: float | None = None
    y: float | None = None
    zoom: float | None = None
    angle: float | None = None  # Degrees, anticlockwise.
    alpha: float | None = None
    wide: float | None = None  # Below 0, it faces the other way.
    tall: float | None = None
    # These tell of the way from the key before. Reduced motion leaves out the last two.
    ease: Callable[[float], float] = smooth
    hop: float = 0
    spin: int = 0  # Whole turns.
    shake: float = 0


class Look(NamedTuple):
    """A key with nothing left out."""

    place: Place = START
    x: float = 0
    y: float = 0
    zoom: float = 1
    angle: float = 0
    alpha: float = 1
    wide: float = 1
    tall: float = 1


class Track:
    """One thing's keys. A prop is drawn from its first to its last, and the subject from 0."""

    def __init__(self, art: str | Role, size: float, *keys: Key, pivot: Point = (0, 0)) -> None:
        """A sprite is square, and turns about `pivot`, which is measured from its middle.

        The subject's `size` counts away from START and END, where it has its own.
        """
        self.art, self.size, self.keys, self.pivot = art, size, keys, pivot
        assert all(a.time < b.time for a, b in pairwise(keys)), art
        self._looks: list[Look] = []
        look = Look()
        for key in keys:
            look = look._replace(x=0, y=0) if key.place else look
            given = {name: getattr(key, name) for name in Look._fields}
            look = look._replace(**{name: to for name, to in given.items() if to is not None})
            self._looks.append(look)

    def shows_at(self, time: float) -> bool:
        return self.art is SUBJECT or self.keys[0].time <= time < self.keys[-1].time

    def between(self, time: float) -> tuple[Look, Look, Key, float]:
        """The looks on either side of the moment, the later one's key, and the share of the way."""
        keys = self.keys
        later = next((n for n in range(1, len(keys)) if time < keys[n].time), len(keys) - 1)
        share = span(time, keys[later - 1].time, keys[later].time)
        return self._looks[later - 1], self._looks[later], keys[later], share


class Burst(NamedTuple):
    """Bits that fly apart and fade. Reduced motion leaves them out."""

    art: str
    size: float
    time: float
    place: Place
    x: float = 0
    y: float = 0
    bits: int = 6
    reach: float = 150
    lasts: float = 0.25


@dataclass(frozen=True)
class Script:
    event: type[events.Event]
    seconds: float
    parts: Sequence[Track | Burst]  # From back to front.
    sounds: Sequence[tuple[float, str]]
    mirrors: bool = False  # It is written going right, and turns round if END is to the left.

    @property
    def lands(self) -> float:
        """When the subject is at its END. From then on the table draws it, and counts it."""
        tracks = (part for part in self.parts if isinstance(part, Track))
        return next((track.keys[-1].time for track in tracks if track.art is SUBJECT), 1)


# Goes first in a script that is set in the MIDDLE, to keep it apart from the planet there.
SHADE = Track(
    "bomba/fx_glow_shade",
    680,
    Key(0, MIDDLE, y=20, alpha=0),
    Key(0.12, alpha=1),
    Key(0.8),
    Key(1, alpha=0),
)
# The same, for props that would be lost against a busy planet. It spares most of the crowd.
PLANET_SHADE = Track(SHADE.art, 470, Key(0, PLANET, y=-20, alpha=0), *SHADE.keys[1:])


def flash(art: str, size: float, time: float, place: Place, x: float = 0, y: float = 0) -> Track:
    """A blast or a wave, which swells and fades."""
    return Track(
        art,
        size,
        Key(time, place, x, y, zoom=0.3),
        Key(time + 0.1, zoom=0.9, ease=steady),
        Key(time + 0.22, zoom=1, alpha=0, ease=steady),
    )
