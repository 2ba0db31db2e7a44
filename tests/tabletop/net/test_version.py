"""Both ends must agree on every message, view, move and event, or else on having two versions."""

import json

import pytest
from msgspec import inspect

from tabletop.net import messages
from tabletop.play.game import game_named
from tabletop.play.registry import GAMES
from tests.support.paths import FIXTURES


def shape(kind):
    """All that decides how a type looks as JSON."""
    match kind:
        case inspect.StructType() | inspect.DataclassType():
            tag = getattr(kind, "tag", None)
            return {"tag": tag, **{field.encode_name: shape(field.type) for field in kind.fields}}
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            return [shape(part) for part in parts]
        case inspect.LiteralType():
            return " | ".join(sorted(map(str, kind.values)))
        case inspect.EnumType():
            return " | ".join(member.value for member in kind.cls)
        case inspect.DictType():
            return {"*": shape(kind.value_type)}
        case inspect.CollectionType():
            return {"[]": shape(kind.item_type)}
        case inspect.CustomType():
            return "any"
    return type(kind).__name__.removesuffix("Type").lower()


def shapes(name):
    if name == "messages":
        return shape(inspect.type_info(messages.FromGuest | messages.FromHost))
    game = game_named(name)
    types = game.kit_type, game.view_type, *game.move_types, *game.event_types
    return {kind.__name__: shape(inspect.type_info(kind)) for kind in types}


@pytest.mark.parametrize("name", ["messages", *GAMES])
def test_what_crosses_the_network_changes_only_with_its_version(name):
    record = FIXTURES / f"network-{messages.VERSION}/{name}.json"
    if not record.exists():
        record.parent.mkdir(exist_ok=True)
        record.write_text(json.dumps(shapes(name), indent=1) + "\n")
        pytest.fail(f"{record} is new: commit it")
    assert shapes(name) == json.loads(record.read_text()), "raise messages.VERSION"
