"""What a game tells the card editor about its cards."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tabletop.content.deck_file import Face, in_language
from tabletop.screens.common.gallery import CardArt
from tabletop.screens.workshop.cards import fields
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art

E = TypeVar("E", bound=Struct)


class Option(NamedTuple):
    icon: Art
    words: str


class Effects(ABC, Generic[E]):
    """A card's list of effects or abilities. What can go in it comes from the card's type."""

    add: str  # Not yet translated, nor is `if_none`.
    if_none = ""
    adds_up = False  # Whether the last one, chosen again, grows and is not repeated.
    chosen_in_place: Collection[str] = ()  # Any other choice makes an offer for each of its words.

    def __init__(self, card: type[Struct], key: str) -> None:
        self.card, self.key = card, key

    @abstractmethod
    def shown(self, effect: E) -> Option: ...

    def offered(self, effect: E) -> Option:
        """Before its choices are made."""
        return self.shown(effect)

    def allows(self, effect: E) -> bool:
        return True

    def option(self, key: str, value: str) -> Option:
        """For each of `chosen_in_place`."""
        raise LookupError(key)

    @cached_property
    def lengths(self) -> fields.Limits:
        return fields.lengths(self.card, self.key)

    @cached_property
    def offers(self) -> Mapping[str, E]:
        """By names such as `move` and `move minus`."""
        found: dict[str, E] = {}
        effect: Any
        for effect in fields.every_effect(self.card, self.key):
            if self.allows(effect):
                kind: Any = type(effect)
                ways = [key for key in fields.choices(kind) if key not in self.chosen_in_place]
                name = [kind.__struct_config__.tag, *(getattr(effect, key) for key in ways)]
                name += ["minus" for key in fields.numbers(kind) if getattr(effect, key) < 0]
                found.setdefault(" ".join(name), effect)
        return found

    def growth(self, last: E, effect: E) -> tuple[str, int] | None:
        """The key of `last` that takes the place of adding `effect`, and by how much."""
        for key in (
            fields.numbers(type(effect)) if self.adds_up and type(last) is type(effect) else ()
        ):
            if getattr(last, key) * getattr(effect, key) > 0:
                return key, abs(getattr(effect, key))
        return None

    def options(self, effect: E) -> dict[str, list[str]]:
        """Only where there is a choice."""
        allowed = {
            key: [value for value in values if self.allows(replace(effect, **{key: value}))]
            for key, values in fields.choices(type(effect)).items()
            if key in self.chosen_in_place
        }
        return {key: values for key, values in allowed.items() if len(values) > 1}


class Section(ABC):
    """The cards of one kind: a `[[key]]` of the file."""

    key: str
    title: str  # Not yet translated, nor is `needed`.
    icon: Art
    fewest = 0
    needed = ""  # Why there can't be fewer.
    numbers_titles = False  # So that no two of its cards begin with the same one.
    effects: Effects[Any] | None = None
    picture_shape: Point
    picture_is_clear = False  # A figure, with no paper behind it.

    @abstractmethod
    def new_card(self) -> dict[str, Any]:
        """It must be playable as it is."""

    @abstractmethod
    def face(self, card: Any, number: int) -> CardArt: ...

    @abstractmethod
    def picture_on(self, face: Any, canvas: Canvas) -> Box:
        """Where the picture is on that face."""

    @abstractmethod
    def thumbnail(self, card: Any, number: int) -> Collage:
        """Too small for words."""

    @abstractmethod
    def pictures(self) -> Mapping[str, str]:
        """The shipped ones that suit it, each with what a listener is told. It may read files."""

    @abstractmethod
    def texts(self, card: Any, typed_in: str) -> Mapping[str, str]:
        """The keys that can be typed in, with their labels. `typed_in` is the one that is."""

    def words(self, card: Face, key: str) -> str:
        return in_language(getattr(card, key))

    def cards(self, deck: object) -> Sequence[Face]:
        cards: Sequence[Face] = getattr(deck, self.key)
        return cards
