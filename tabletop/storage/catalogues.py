"""Finds and reads the gettext catalogues. They stay .po files, so a translator needs no tool."""

import gettext
import io
import os
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from string import Formatter

from tabletop.base.errors import BadFileError
from tabletop.base.files import MEGABYTE, read_text
from tabletop.base.paths import home, shipped
from tabletop.i18n.translate import ENGLISH, Locale, tr
from tabletop.storage.settings import Settings

RUDE_IN = "pl"


def catalogue_files() -> dict[str, Path]:
    """By language code. One in the home folder comes before a shipped one."""
    folders = shipped("assets/translations"), home() / "translations"
    return {file.stem: file for folder in folders for file in sorted(folder.glob("*.po"))}


def language_names() -> dict[str, str]:
    names = {ENGLISH: "English"}
    for code, file in catalogue_files().items():
        names[code] = names.get(code, code)
        with suppress(BadFileError):
            if found := re.search(r'"X-Language-Name: *([^\\"]+)', read_text(file, MEGABYTE)):
                names[code] = found[1]
    return names


def system_language(offered: Iterable[str]) -> str:
    # The variables first, and in gettext's order, which SDL doesn't follow.
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = [code.partition(".")[0] for code in next(filter(None, variables), "").split(":")]
    if not any(wanted):
        import pygame

        wanted = [f"{p['language']}_{p['country']}" for p in pygame.system.get_pref_locales()]
    codes = (code for whole in wanted for code in (whole, whole.partition("_")[0]))
    return next((code for code in codes if code in {ENGLISH, *offered}), ENGLISH)


def _has_family_names(settings: Settings, code: str) -> bool:
    unasked = settings.family_names is None
    return code.partition("_")[0] == RUDE_IN if unasked else bool(settings.family_names)


def _code_of(settings: Settings, offered: Collection[str]) -> str:
    codes = {code.lower(): code for code in (ENGLISH, *offered)}
    return codes.get((settings.language or "").strip().lower()) or system_language(offered)


def english_locale(settings: Settings) -> Locale:
    """The commands speak English, but with the family-friendly names if the window would."""
    return Locale(family_names=_has_family_names(settings, _code_of(settings, catalogue_files())))


def locale_for(settings: Settings, complain: Callable[[str], None]) -> Locale:
    files = catalogue_files()
    code = _code_of(settings, files)
    catalogue = gettext.NullTranslations()
    try:
        catalogue = read_catalogue(files[code], complain) if code in files else catalogue
    except BadFileError as error:
        complain(str(error))
    return Locale(code, catalogue, _has_family_names(settings, code))


def read_catalogue(path: Path, complain: Callable[[str], None]) -> gettext.GNUTranslations:
    """A sentence with a blank that the game can't fill stays English."""
    import polib

    try:
        entries = polib.pofile(f"\n{read_text(path, MEGABYTE)}", encoding="utf-8")
        entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        faulty = []
        for entry in entries.translated_entries():
            allowed = blanks_in(entry.msgid) | blanks_in(entry.msgid_plural)
            forms = entry.msgstr, *entry.msgstr_plural.values()
            if any(not blanks_in(form) <= allowed for form in forms):
                entry.obsolete = True
                faulty.append(entry.msgid)
        catalogue = gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
        for count in range(200):
            catalogue.ngettext("", "", count)
    except (OSError, ValueError, IndexError, ZeroDivisionError) as error:
        cause = tr("this is not a gettext catalogue: {detail}", detail=error)
        raise BadFileError(path, cause) from error
    if faulty:
        cause = tr('the translation of "{words}" has a blank that it lacks', words=faulty[0])
        complain(str(BadFileError(path, cause)))
    return catalogue


def blanks_in(sentence: str) -> set[str]:
    try:
        parts = list(Formatter().parse(sentence))
    except ValueError:
        return {sentence}
    return {f"{name}{spec}{cast or ''}" for _, name, spec, cast in parts if name is not None}
