"""What the game remembers from one start to the next."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.base.files import MEGABYTE, read_bytes, set_aside, write_whole
from tabletop.base.paths import home
from tabletop.i18n.library_errors import translate_error
from tabletop.i18n.translate import tr
from tabletop.play.seats import Seat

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
    language: str | None = None  # None follows the system.
    family_names: bool | None = None  # None follows the language.
    large_text: bool = False
    read_aloud: bool = False
    counting: bool = False
    house_rules: dict[str, bool] = msgspec.field(default_factory=dict)
    files: dict[str, str] = msgspec.field(default_factory=dict)  # The board and decks last chosen.
    name: str = ""  # As a guest at another computer's table.
    address: str = ""  # The last one typed.
    tutorials_offered: list[str] = msgspec.field(default_factory=list)
    seats: dict[str, list[Seat]] = msgspec.field(default_factory=dict)  # Each game's last set-up.


class _Stamp(msgspec.Struct):
    version: int = VERSION


class SettingsFile:
    """A damaged file is set aside, and a newer version's is left alone. `notice` says which."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = Settings()
        self._trouble: BadFileError | None = None
        self._kept_as: Path | None = None
        self._ours = True
        try:
            try:
                self.values = _read(path) if path.exists() else self.values
            except _DamagedError:
                self._kept_as = set_aside(path)
        except (BadFileError, OSError) as error:
            self._ours = False
            self._trouble = error if isinstance(error, BadFileError) else BadFileError(path, error)
        self._noted: dict[str, object] = msgspec.to_builtins(self.values)

    def notice(self) -> str | None:
        """Worded only now, as the language depends on the settings."""
        if self._kept_as:
            damage = BadFileError(self.path, tr("the file is damaged"))
            return tr("{error}. It is kept as {name}.", error=damage, name=self._kept_as.name)
        if not (trouble := self._trouble):
            return None
        named = BadFileError(self.path, tr(translate_error(trouble.cause)))
        return tr("The settings can't be read. {error}", error=named)

    def changes(self) -> dict[str, object]:
        """What has changed since the last call."""
        before, self._noted = self._noted, msgspec.to_builtins(self.values)
        return {key: value for key, value in self._noted.items() if value != before[key]}

    def save(self, changes: dict[str, object]) -> str | None:
        """Write only these, as a second window may have changed others. Returns any trouble."""
        if not changes or not self._ours:
            return None
        try:
            stored = _read(self.path) if self.path.exists() else Settings()
            data = msgspec.json.encode(msgspec.to_builtins(stored) | changes)
            write_whole(self.path, msgspec.json.format(data) + b"\n")
        except (BadFileError, OSError) as error:
            named = error if isinstance(error, BadFileError) else BadFileError(self.path, error)
            return tr("The settings can't be saved. {error}", error=named)
        return None


def stored_settings() -> Settings:
    """For a command, which leaves a damaged file as it is."""
    try:
        return _read(home() / "settings.json")
    except BadFileError:
        return Settings()


class _DamagedError(BadFileError):
    pass


def _read(path: Path) -> Settings:
    data = read_bytes(path, MEGABYTE)
    try:
        # Notepad may have added a byte-order mark, or saved it as UTF-16.
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        if msgspec.json.decode(text, type=_Stamp, strict=False).version > VERSION:
            raise NewerFileError(path, tr("a newer version of the game wrote this file"))
        return msgspec.json.decode(text, type=Settings, strict=False)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise _DamagedError(path, tr("the file is damaged")) from error
