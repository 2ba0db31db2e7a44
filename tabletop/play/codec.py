"""Engine values as JSON, for saves and for the network alike."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Generic, TypeVar

import msgspec

from tabletop.play.field_check import FieldChecker
from tabletop.play.game import Game
from tabletop.play.protocols import Event, Kit, Move, State, View

T = TypeVar("T")
JsonObject = dict[str, object]


def tag_of(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


def tagged(value: object) -> JsonObject:
    """A move or an event, with its class's name."""
    return {"kind": tag_of(type(value)), **msgspec.to_builtins(value)}


class Decoder(Generic[Kit, State, Move, Event, View]):
    """Raises ValueError for anything that the window could not show, or the engine play on."""

    def __init__(self, game: Game[Kit, State, Move, Event, View], kit: Kit, players: int) -> None:
        self.rules = game.rules(kit, players)
        self._game, self._kit, self._names = game, kit, [""] * players
        self._checker = FieldChecker(game.allowed_values(kit, players))
        self._moves = {tag_of(kind): kind for kind in game.move_types}
        self._events = {tag_of(kind): kind for kind in game.event_types}

    def move(self, saved: JsonObject) -> Move:
        return self._untagged(saved, self._moves)

    def event(self, saved: JsonObject) -> Event:
        event = self._untagged(saved, self._events)
        try:
            self._game.narrate(self._kit, self._names, event)
        except LookupError as error:
            raise ValueError(f'its "{tag_of(type(event))}" event is impossible') from error
        return event

    def state(self, saved: JsonObject) -> State:
        state = _converted(saved, self._game.state_type)
        self.rules.verify(state)
        return state

    def view(self, saved: object) -> View:
        if not isinstance(saved, dict):
            raise ValueError("a view is missing")
        return _converted(saved, self._game.view_type)

    def _untagged(self, saved: JsonObject, kinds: Mapping[str, type[T]]) -> T:
        if (kind := kinds.get(str(saved.get("kind")))) is None:
            raise ValueError(f'there is no move or event called "{saved.get("kind")}"')
        value = _converted({key: value for key, value in saved.items() if key != "kind"}, kind)
        self._checker.verify(value)
        return value


def _converted(saved: JsonObject, kind: type[T]) -> T:
    # msgspec would skip a damaged key, and quietly give its field the default.
    known = {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    if unknown := saved.keys() - known:
        raise ValueError(f'there is no such key as "{min(unknown)}"')
    try:
        return msgspec.convert(saved, kind)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from error
