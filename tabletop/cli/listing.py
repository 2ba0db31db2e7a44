"""What `list` says: the files of one kind that the window offers. It checks none of them."""

from collections.abc import Iterator, Sequence

from tabletop.play.file_kind import MissionKind
from tabletop.play.game import every_file_kind, every_mission_kind
from tabletop.storage import library
from tabletop.storage.library import Item


def items_with_role(role: str) -> list[Item]:
    """Every game's shipped ones, and then the user's."""
    kinds = (kind for kind in (*every_file_kind(), *every_mission_kind()) if kind.role == role)
    found = (item for kind in kinds for item in library.items(kind))
    return sorted(found, key=lambda item: not item.shipped_as)


def list_as_json(items: Sequence[Item]) -> dict[str, object]:
    facts = [
        {
            "title": item.title,
            "game": item.kind.game,
            "path": str(item.path),
            "shipped": bool(item.shipped_as),
            **_side(item),
        }
        for item in items
    ]
    return {"items": facts}


def _side(item: Item) -> dict[str, object]:
    return {"side": item.kind.heading(item.path).side} if isinstance(item.kind, MissionKind) else {}


def list_as_lines(items: Sequence[Item]) -> Iterator[str]:
    games = max((len(item.kind.game) for item in items), default=0)
    titles = max((len(item.title) for item in items), default=0)
    for item in items:
        whose = "shipped" if item.shipped_as else "yours"
        yield f"{item.kind.game:{games}}  {item.title:{titles}}  {whose:7}  {item.path}"
