"""What `list` says: the boards or decks that the workshop offers. It opens none of them."""

from collections.abc import Iterator, Sequence

from tabletop.play.game import every_file_kind
from tabletop.storage import library
from tabletop.storage.library import Item


def items_with_role(role: str) -> list[Item]:
    """Every game's shipped ones, and then the user's."""
    kinds = (kind for kind in every_file_kind() if kind.role == role)
    found = (item for kind in kinds for item in library.items(kind))
    return sorted(found, key=lambda item: not item.shipped_as)


def list_as_json(items: Sequence[Item]) -> dict[str, object]:
    facts = [
        {
            "title": item.title,
            "game": item.kind.game,
            "path": str(item.path),
            "shipped": bool(item.shipped_as),
        }
        for item in items
    ]
    return {"items": facts}


def list_as_lines(items: Sequence[Item]) -> Iterator[str]:
    games = max((len(item.kind.game) for item in items), default=0)
    titles = max((len(item.title) for item in items), default=0)
    for item in items:
        whose = "shipped" if item.shipped_as else "yours"
        yield f"{item.kind.game:{games}}  {item.title:{titles}}  {whose:7}  {item.path}"
