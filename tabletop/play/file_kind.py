"""The kinds of file that a game's kit is read from, and that users can write."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from tabletop.base.errors import BadFileError, printable
from tabletop.base.files import read_text
from tabletop.base.paths import shipped
from tabletop.content.deck_file import LARGEST_DECK_FILE, read_toml
from tabletop.content.deck_text import deck_files
from tabletop.content.pictures import Album
from tabletop.content.references import Reference, toml_references, toml_with_references
from tabletop.content.remark import Remark
from tabletop.i18n.translate import mark, tr

Content = TypeVar("Content")
Role = Literal["board", "deck", "mission", "puzzle"]  # A game has at most one kind of each.
HELP = re.compile(r"(?<=# )[A-Z][^#\r\n]*")  # In a starter deck: a comment that is a sentence.


class FileKind(ABC, Generic[Content]):
    name: str  # What the settings remember the last choice under.
    game: str
    role: Role
    suffix: str
    other_suffixes: tuple[str, ...] = ()  # Files that end so are listed too.
    largest: int  # Bytes.
    folder: str  # Within the home folder.
    shipped: Mapping[str, str]  # Each file's title, with the usual file first.
    companions: Sequence[str] = ()  # Shipped files that are put beside each new one.

    @property
    def shipped_files(self) -> Iterable[str]:
        return self.shipped

    @property
    def usual(self) -> Path:
        return shipped(next(iter(self.shipped_files)))

    @property
    def folders(self) -> Sequence[str]:
        """Those in which its files are looked for."""
        return [self.folder]

    def lists(self, path: Path, folder: str) -> bool:
        return bool(self.title_of(path))

    def title_of(self, path: Path) -> str | None:
        """Its name without the ending, or None if that is not one of this kind's."""
        endings = self.suffix, *self.other_suffixes
        return next((path.name[: -len(e)] for e in endings if path.name.lower().endswith(e)), None)

    @abstractmethod
    def read(self, path: Path, album: Album) -> Content:
        """As much as can be made out. Raises BadFileError if that is nothing."""

    @abstractmethod
    def summary(self, content: Content) -> str: ...

    @abstractmethod
    def starter(self, file: Path) -> Mapping[Path, Path | str]:
        """The files that begin a new one at that path, each with its source or its text."""

    def recognises(self, path: Path, data: bytes) -> bool:
        return False

    def mistakes(self, content: Content) -> list[Remark]:
        """What keeps it from being played."""
        return []

    def warnings(self, content: Content) -> list[str]:
        """What its maker may still want to change."""
        return []

    def references(self, path: Path, data: bytes) -> list[Reference]:
        """The files that one of these, or a part of it, names. Raises BadFileError."""
        return []

    def with_references(self, data: bytes, names: Mapping[Reference, str]) -> bytes:
        """With those names in their place, and all else as it was."""
        return data

    def made_parts(self, path: Path, data: bytes) -> Mapping[str, bytes]:
        """Those of the files that it names which the editor made, made again."""
        return {}

    def for_kit(self, content: Content) -> object:
        """What a kit holds of it, in the field that is named as its role."""
        return content

    def from_kit(self, held: Any, album: Album, name: str) -> Mapping[str, bytes]:
        """That as a file of this name again, with its own pictures. Empty if it can't be one."""
        return {}


class TomlKind(FileKind[Content]):
    """These all end alike, so they are told apart by their top-level keys."""

    suffix = ".toml"
    # Editors add an ending of their own. A document is listed so that its preview can say why not.
    other_suffixes = tuple(f".toml.{added}" for added in ("txt", "rtf", "doc", "docx", "odt"))
    largest = LARGEST_DECK_FILE
    starter_file: str

    @property
    def starter_text(self) -> str:
        return read_text(shipped(self.starter_file), self.largest)

    def starter(self, file: Path) -> Mapping[Path, Path | str]:
        return {file: HELP.sub(lambda help: printable(tr(help[0])), self.starter_text)}

    def references(self, path: Path, data: bytes) -> list[Reference]:
        return toml_references(path, data)

    def with_references(self, data: bytes, names: Mapping[Reference, str]) -> bytes:
        return toml_with_references(data, names)


class DeckKind(TomlKind[Content]):
    role = "deck"
    keys: Collection[str]

    def __init__(self, game: str) -> None:
        self.name = self.game = game
        self.folder = f"decks/{game}"
        self.shipped = {f"assets/decks/{game}.toml": mark("The usual cards")}
        self.starter_file = f"assets/decks/starter-{game}.toml"

    def likeness(self, keys: Collection[str]) -> int:
        return sum(key in self.keys for key in keys)

    def from_kit(self, held: Any, album: Album, name: str) -> Mapping[str, bytes]:
        return deck_files(held, album, name)


class MissionHeading(NamedTuple):
    title: str
    side: str | None  # A figure, unless the file has a mistake.


class MissionKind(TomlKind[Content]):
    """Missions or puzzles. Each file is a whole kit, and holds its own title."""

    def __init__(self, game: str, role: Role) -> None:
        self.name, self.game, self.role = f"{game}-{role}", game, role
        self.folder = f"{role}s/{game}"
        self.starter_file = f"assets/missions/starter-{game}-{role}.toml"

    @property
    def folders(self) -> Sequence[str]:
        return [f"{role}s/{self.game}" for role in ("mission", "puzzle")]

    def lists(self, path: Path, folder: str) -> bool:
        """By its content, as one line makes a mission a puzzle. Failing that, by its folder."""
        with suppress(BadFileError):
            if self.title_of(path) and "side" in (table := read_toml(path)):
                return self.holds(table)
        return bool(self.title_of(path)) and folder == self.folder

    @abstractmethod
    def holds(self, table: Mapping[str, object]) -> bool:
        """Whether a file with those top-level keys is one of these."""

    @abstractmethod
    def heading(self, path: Path) -> MissionHeading:
        """As far as it can be made out. It never raises."""


AnyFileKind = FileKind[Any]
AnyMissionKind = MissionKind[Any]
