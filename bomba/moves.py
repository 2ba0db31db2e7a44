"""The moves. Each is one commitment; cards and planets are named by their ids."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Target:
    """What an effect acts on. It fills in only the fields that it needs."""

    card: str | None = None
    planet: str | None = None
    to: str | None = None


NOTHING = Target()


@dataclass(frozen=True, slots=True)
class Place:
    planet: str
    aliens: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Take:
    planet: str


@dataclass(frozen=True, slots=True)
class Exchange:
    pass


@dataclass(frozen=True, slots=True)
class Fly:
    planet: str
    discards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Fight:
    aliens: tuple[str, ...]
    weapons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Play:
    """Play a trick, with the target of its first effect."""

    card: str
    target: Target = NOTHING


@dataclass(frozen=True, slots=True)
class Choose:
    """Answer the prompt of a later effect. NOTHING ends a `deploy`."""

    target: Target = NOTHING


Move = Place | Take | Exchange | Fly | Fight | Play | Choose
