"""What the game remembers from one start to the next."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from tabletop.base.errors import BadFileError, NewerFileError, UserError
from tabletop.base.files import (
    MEGABYTE,
    as_text,
    free_name,
    not_utf8,
    read_bytes,
    set_aside,
    write_whole,
)
from tabletop.base.paths import home
from tabletop.base.spelling import (
    at_line,
    choices_for,
    first_few,
    no_such_key,
    not_one_of,
    shortened,
)
from tabletop.i18n.translate import tr
from tabletop.play.registry import GAMES
from tabletop.play.seats import HUMAN, LEVELS, REMOTE, Seat, is_player_id
from tabletop.storage.typed_json import members

VERSION = 1
Speed = Literal["slow", "normal", "fast", "instant"]
Volume = Annotated[int, Meta(ge=0, le=10)]
Pixels = Annotated[int, Meta(ge=1, le=100_000)]
_MOST_KEYS = 1000  # A file with more is something else, and wording each would delay the start.
_SYNONYMS = {"yes": True, "on": True, "no": False, "off": False, "medium": "normal"}


class Settings(msgspec.Struct):
    version: int = VERSION
    window: tuple[Pixels, Pixels] | None = None
    full_screen: bool = False
    speed: Speed = "normal"
    reduced_motion: bool = False
    effects_volume: Volume = 8
    music_volume: Volume = 6
    storyteller: bool = True
    storyteller_volume: Volume = 8
    mute: bool = False
    language: str | None = None  # None follows the system.
    family_names: bool | None = None  # None follows the language.
    large_text: bool = False
    read_aloud: bool = False
    counting: bool = False  # For each player who has not chosen.
    reactions: bool = True
    mute_emotes: bool = False  # And set phrases, from the others at a table between computers.
    house_rules: dict[str, bool] = msgspec.field(default_factory=dict)
    head_start: str = ""  # The figure that gets it, under that house rule.
    files: dict[str, str] = msgspec.field(default_factory=dict)  # The board and decks last chosen.
    player: str = ""  # The current one's id.
    name: str = ""  # As a guest, in a release with no players. It becomes a player.
    address: str = ""  # The last one typed.
    relays: list[str] | None = None  # None is the public one.
    relays_told: list[str] = msgspec.field(default_factory=list)  # Whose line the player has read.
    tutorials_offered: list[str] = msgspec.field(default_factory=list)  # To every player.
    seats: dict[str, list[Seat]] = msgspec.field(default_factory=dict)  # Each game's last set-up.


class SettingsFile:
    """A bad value costs only itself, and stays in the file to be mended.

    A file with no setting in it is set aside, and a newer version's is left alone.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = Settings()
        self._kept_as: Path | None = None
        self._ours = self._clean = True
        try:
            try:
                stored = _read(path)
                self.values, self._clean = stored.values, not stored.mistakes
            except _DamagedError:
                self._kept_as = set_aside(path)
        except (BadFileError, OSError):
            self._ours = self._clean = False
        self._noted: dict[str, object] = msgspec.to_builtins(self.values)

    def notice(self) -> str | None:
        """Read again and worded only now, as the language depends on the settings."""
        if self._kept_as:
            damage = BadFileError(self.path, tr("the file is damaged"))
            return tr("{error}. It is kept as {name}.", error=damage, name=self._kept_as.name)
        try:
            mistakes = [] if self._clean else _read(self.path).mistakes
        except BadFileError as error:
            return tr("The settings can't be read. {error}", error=error)
        if not mistakes:
            return None
        error_words = BadFileError(self.path, first_few(mistakes))
        return tr("{error} The other settings are kept.", error=error_words)

    def changes(self) -> dict[str, object]:
        """What has changed since the last call."""
        before, self._noted = self._noted, msgspec.to_builtins(self.values)
        return {key: value for key, value in self._noted.items() if value != before[key]}

    def save(self, changes: dict[str, object]) -> str | None:
        """Write only these, as a second window may have changed others. Returns any trouble."""
        if not changes or not self._ours:
            return None
        try:
            stored = _read(self.path)
            if not stored.whole:
                write_whole(free_name(self.path, "old"), read_bytes(self.path, MEGABYTE))
            data = msgspec.json.encode(msgspec.to_builtins(Settings()) | stored.typed | changes)
            write_whole(self.path, msgspec.json.format(data) + b"\n")
        except (BadFileError, OSError) as error:
            named = error if isinstance(error, BadFileError) else BadFileError(self.path, error)
            return tr("The settings can't be saved. {error}", error=named)
        return None


def stored_settings() -> Settings:
    """For a command, which leaves a damaged file as it is."""
    try:
        return _read(home() / "settings.json").values
    except BadFileError:
        return Settings()


class _DamagedError(BadFileError):
    pass


class _Stored(NamedTuple):
    values: Settings
    typed: dict[str, object]  # With the keys and values that the game can't use.
    mistakes: list[str]
    whole: bool  # Whether `typed` has all that the file has.


def _read(path: Path) -> _Stored:
    data = read_bytes(path, MEGABYTE) if path.exists() else b"{}"
    try:
        text, is_unicode = as_text(path, data), True
    except BadFileError:
        text, is_unicode = as_text(path, data, "replace"), False
    typed: dict[str, object] = {}
    good: dict[str, object] = {}
    mistakes: list[str] = []
    found = list(members(text))
    for line, name, value in found[:_MOST_KEYS]:
        key = re.sub("[ -]", "_", (name or "").strip().lower())
        if name is None:
            causes = [tr('write each setting as "key": value')]
        elif value is msgspec.UNSET:
            causes = [
                tr(
                    'the value of "{key}" can\'t be read; check its quotes and brackets',
                    key=shortened(key),
                )
            ]
        elif not is_unicode and "\ufffd" in str(value):
            causes = [not_utf8()]
        else:
            twice = key in typed and typed[key] != value
            typed[key] = value
            causes = _take(
                key, [value] if key == "relays" and isinstance(value, str) else value, good
            )
            causes += _drop_unknown_names(key, good)
            if key == "seats":
                causes += _drop_unknown_seats(good)
            if key == "player":
                causes += _drop_unknown_player(good)
            if key == "head_start":
                causes += _drop_unknown_figure(key, good)
            if twice:
                causes.append(tr('"{key}" is there twice; keep only one', key=shortened(key)))
        if key == "relays":
            causes = _take_relays(value, good) or causes
        mistakes += [at_line(line, cause) for cause in causes[:1]]
    if not typed and "".join(text.split()) != "{}":
        raise _DamagedError(path, tr("the file is damaged"))
    values = msgspec.convert(good, Settings, strict=False)
    if values.version > VERSION:
        raise NewerFileError(path, tr("a newer version of the game wrote this file"))
    return _Stored(values, typed, mistakes, len(typed) == len(found) and _is_json(text))


def _take(key: str, value: object, good: dict[str, object]) -> list[str]:
    """Adds as much of the value as the game can use, and says what is wrong with the rest."""
    word = value.strip().lower() if isinstance(value, str) else value
    for meant in (value, word, _SYNONYMS.get(str(word), word)):
        if key in Settings.__struct_fields__ and _fits(key, meant):
            good[key] = meant
            return []
    from tabletop.base.faults import faults_in  # Late, as few starts need it.

    faults = list(islice(faults_in({key: value}, Settings), _MOST_KEYS))
    if isinstance(value, dict):
        bad = {fault.place[1:2] for fault in faults}
        rest = {name: item for name, item in value.items() if (name,) not in bad}
        if rest and key in Settings.__struct_fields__ and _fits(key, rest):
            good[key] = rest
    return [fault.words for fault in faults]


def _drop_unknown_names(key: str, good: dict[str, object]) -> list[str]:
    """These tables' types take any text as a key."""
    known = {
        "seats": list(GAMES),
        "house_rules": [name for game in GAMES.values() for name in game.house_rules],
        "files": [name for game in GAMES.values() for name in game.file_kinds],
    }.get(key)
    if known is None or not isinstance(table := good.get(key), dict):
        return []
    good[key] = {name: item for name, item in table.items() if name in known}
    unknown = islice((name for name in table if name not in known), _MOST_KEYS)
    return [no_such_key(name, choices_for(name, known)) for name in unknown]


def _drop_unknown_seats(good: dict[str, object]) -> list[str]:
    """Their type takes any text as a kind or a figure."""
    causes = []
    set_ups = msgspec.convert(good.get("seats", {}), dict[str, list[Seat]])
    for game in list(set_ups):
        known = {"kind": (HUMAN, REMOTE, *LEVELS), "figure": tuple(GAMES[game].figures)}
        set_ups[game] = seats = [
            replace(seat, kind=seat.kind.strip().lower(), figure=seat.figure.strip().lower())
            for seat in set_ups[game]
        ]
        wrong = [
            not_one_of(key, getattr(seat, key), choices)
            for seat in seats
            for key, choices in known.items()
            if getattr(seat, key) not in choices
        ]
        if wrong:
            causes += wrong
            del set_ups[game]
    good["seats"] = msgspec.to_builtins(set_ups)
    return sorted(causes)


def _drop_unknown_figure(key: str, good: dict[str, object]) -> list[str]:
    figures = tuple(figure for game in GAMES.values() for figure in game.figures)
    given = str(good.pop(key, "")).strip().lower()
    if given and given not in figures:
        return [not_one_of(key, given, figures)]
    good[key] = given
    return []


def _take_relays(value: object, good: dict[str, object]) -> list[str]:
    """A mistake must not send someone who wanted their own relay to the public one."""
    if value is None:
        return []
    from tabletop.storage.relays import each_in, relay_at

    relays, causes = [], []
    for item in value if isinstance(value, list) else [value]:
        for text in each_in(item) if isinstance(item, str) else ():
            try:
                relays.append(relay_at(text).with_port)
            except UserError as error:
                causes.append(str(error))
    good["relays"] = relays
    return causes


def _drop_unknown_player(good: dict[str, object]) -> list[str]:
    given = str(good.get("player", ""))
    if not given or is_player_id(given):
        return []
    del good["player"]
    return [tr('"player" must be the name of a file in the folder "players", without ".json"')]


def _fits(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings, strict=False)
    except msgspec.ValidationError:
        return False
    return True


def _is_json(text: str) -> bool:
    try:
        return isinstance(msgspec.json.decode(text), dict)
    except (msgspec.MsgspecError, RecursionError):
        return False
