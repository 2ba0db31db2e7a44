"""What the game remembers from one start to the next."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from tabletop.errors import BadFileError
from tabletop.files import MEGABYTE, read_bytes, set_aside, write_whole
from tabletop.seats import Seat

VERSION = 1
Speed = Literal["slow", "normal", "fast", "instant"]
Volume = Annotated[int, Meta(ge=0, le=10)]
Pixels = Annotated[int, Meta(ge=1, le=100_000)]


class Settings(msgspec.Struct):
    version: int = VERSION
    window: tuple[Pixels, Pixels] | None = None
    full_screen: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    effects_volume: Volume = 8
    music_volume: Volume = 6
    mute: bool = False
    seats: dict[str, list[Seat]] = msgspec.field(default_factory=dict)  # Each game's last set-up.
    unfinished: str | None = None  # The save that Continue opens.


class _Stamp(msgspec.Struct):
    version: int = VERSION


class SettingsFile:
    """A damaged file is set aside, and a newer version's is left alone. `notice` says which."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = Settings()
        self.notice: str | None = None
        self._ours = True
        try:
            if path.exists():
                self._read()
        except (BadFileError, OSError) as error:
            self._ours = False
            self.notice = f"The settings can't be read. {error}"
        self._written = msgspec.json.encode(self.values)

    def _read(self) -> None:
        data = read_bytes(self.path, MEGABYTE)
        try:
            # Notepad may have added a byte-order mark, or saved it as UTF-16.
            text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
            if msgspec.json.decode(text, type=_Stamp).version > VERSION:
                raise BadFileError(self.path, "a newer version of the game wrote this file")
            self.values = msgspec.json.decode(text, type=Settings, strict=False)
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            kept = set_aside(self.path)
            self.notice = f"{self.path} is damaged ({error}). It is kept as {kept.name}."

    def save(self) -> str | None:
        """Write what has changed. Returns the trouble, if there is any."""
        data = msgspec.json.encode(self.values)
        if self._ours and data != self._written:
            self._written = data
            try:
                write_whole(self.path, msgspec.json.format(data) + b"\n")
            except OSError as error:
                return f"The settings can't be saved. {BadFileError(self.path, error)}"
        return None
