"""Cards and aliens that glide to wherever the view says they are."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.ui.paint.box import Point
from tabletop.ui.paint.easing import mix, out, smooth, toss

FACE_DOWN = ""
NEAR = 150  # A shorter move is a nudge. A longer one is a flight.
NUDGE_SECONDS, FLIGHT_SECONDS = 0.14, 0.45
STAGGER_SECONDS = 0.09


class Pose(NamedTuple):
    at: Point
    size: float

    def towards(self, other: "Pose", share: float, height: float = 0) -> "Pose":
        return Pose(toss(self.at, other.at, share, height), mix(self.size, other.size, share))


Origin = Pose | Callable[[str], Pose | None] | None


@dataclass(eq=False)
class Actor:
    name: str
    start: Pose | None = None
    home: Pose = Pose((0, 0), 1)  # noqa: RUF009 (immutable)
    share: float = 1
    delay: float = 0
    arriving: bool = False  # On its first flight.
    picked: bool = False  # Of identical actors, this is the one to go.

    @property
    def far(self) -> bool:
        return self.start is not None and math.dist(self.start.at, self.home.at) > NEAR

    @property
    def pose(self) -> Pose:
        if self.start is None or self.share >= 1:
            return self.home
        if self.arriving:
            return self.start.towards(self.home, smooth(self.share), 50)
        return self.start.towards(self.home, out(self.share))

    def send(self, home: Pose) -> None:
        if home != self.home:
            if not self.arriving:
                self.start, self.share = self.pose, 0
            self.home = home

    def hide(self) -> None:
        """While an animation is bringing it to its place."""
        self.start, self.share, self.delay, self.arriving = self.home, 0, math.inf, True

    def appear(self) -> None:
        self.share, self.delay, self.arriving = 1, 0, False

    def update(self, seconds: float) -> None:
        if self.delay == math.inf:
            return
        waited = min(self.delay, seconds)
        self.delay -= waited
        length = FLIGHT_SECONDS if self.far else NUDGE_SECONDS
        self.share = min(1, self.share + (seconds - waited) / length)
        self.arriving &= self.share < 1


class ActorRow:
    """The actors of one place, such as a hand, in the order in which they lie."""

    def __init__(self) -> None:
        self.actors: list[Actor] = []
        self.new: list[Actor] = []  # Cast, and not yet placed.

    def cast(self, names: Sequence[str]) -> list[Actor]:
        """Keep one actor for each name, and return those who leave."""
        if list(names) == [actor.name for actor in self.actors]:
            return []
        spare = Counter(actor.name for actor in self.actors) - Counter(names)
        staying, leaving = list(self.actors), []
        for actor in reversed(sorted(self.actors, key=lambda actor: actor.picked)):  # noqa: C413 (last first)
            if spare[actor.name]:
                spare[actor.name] -= 1
                leaving.append(actor)
                staying.remove(actor)
        self.actors = []
        for name in names:
            index = next((i for i, actor in enumerate(staying) if actor.name == name), None)
            self.actors.append(Actor(name) if index is None else staying.pop(index))
            if index is None:
                self.new.append(self.actors[-1])
        return leaving

    def place(self, homes: Sequence[Pose], origin: Origin, delay: float = 0) -> None:
        """Newcomers fly in from their origin, one after another. With none, they are just there."""
        for actor, home in zip(self.actors, homes, strict=True):
            if actor in self.new:
                actor.home, actor.start = home, origin(actor.name) if callable(origin) else origin
                if actor.start:
                    actor.share, actor.delay, actor.arriving = 0, delay, True
                    delay += STAGGER_SECONDS
            else:
                actor.send(home)
        self.new.clear()


def take(actors: list[Actor], name: str) -> Actor | None:
    """Removes one of that name. Failing that, a card that lies face down may be any."""
    for wanted in (name, FACE_DOWN):
        for actor in actors:
            if actor.name == wanted:
                actors.remove(actor)
                return actor
    return actors.pop(0) if actors and name == FACE_DOWN else None
