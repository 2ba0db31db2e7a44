"""Finds and reads the gettext catalogues. They stay .po files, so a translator needs no tool."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path

from tabletop.base.errors import BadFileError
from tabletop.base.paths import home, shipped
from tabletop.base.spelling import at_line, first_few, folded, not_one_of
from tabletop.i18n.translate import ENGLISH, Locale, tr, use_locale
from tabletop.storage.po_file import Flaw, po_text, read_po
from tabletop.storage.settings import Settings

RUDE_IN = "pl"


def catalogue_files() -> dict[str, Path]:
    """By language code. One in the home folder comes before a shipped one."""
    return _files_in(shipped("assets/translations")) | _files_in(home() / "translations")


def _files_in(folder: Path) -> dict[str, Path]:
    """Notepad may have added `.txt`. A Mac leaves hidden files beside those that it copies."""
    files = sorted(folder.glob("[!.]*"), reverse=True)
    names = ((re.fullmatch(r"(?i)(.+)\.po(\.txt)?", file.name), file) for file in files)
    return dict(sorted({name[1]: file for name, file in names if name}.items()))


def language_names() -> dict[str, str]:
    names = {ENGLISH: "English"}
    for code, file in catalogue_files().items():
        names[code] = names.get(code, code)
        with suppress(BadFileError):
            if found := re.search(r'"X-Language-Name: *([^\\"]+)', po_text(file)):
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


def _chosen_code(settings: Settings, offered: Collection[str]) -> str | None:
    """As it may be typed: `PL`, `pl-PL` or `Polski`."""
    if not (typed := folded((settings.language or "").strip())):
        return None
    codes = {folded(code): code for code in (ENGLISH, *offered)}
    whole = typed.replace("-", "_").partition(".")[0]
    code = codes.get(typed) or codes.get(whole) or codes.get(whole.partition("_")[0])
    return code or {folded(name): code for code, name in language_names().items()}.get(typed)


def _code_of(settings: Settings, offered: Collection[str]) -> str:
    return _chosen_code(settings, offered) or system_language(offered)


def english_locale(settings: Settings) -> Locale:
    """Reports are in English, but with the family-friendly names if the window would."""
    return Locale(family_names=_has_family_names(settings, _code_of(settings, catalogue_files())))


def locale_for(settings: Settings, complain: Callable[[str], None]) -> Locale:
    """What a translator's own file lacks comes from the shipped one, and then is English."""
    files = catalogue_files()
    code = _code_of(settings, files)
    own_last = _files_in(shipped("assets/translations")).get(code), files.get(code)
    locale = Locale(code, family_names=_has_family_names(settings, code))
    context = copy_context()  # A complaint is in the new language, as far as that has been read.
    context.run(use_locale, locale)
    for file in filter(None, dict.fromkeys(own_last)):
        try:
            catalogue, flaws = context.run(read_po, file)
        except BadFileError as error:
            complain(str(error))
            continue
        catalogue.add_fallback(locale.catalogue)
        context.run(use_locale, locale := locale._replace(catalogue=catalogue))
        if flaws:
            complain(context.run(_told, file, flaws))
    if (settings.language or "").strip() and not _chosen_code(settings, files):
        complain(context.run(_no_such_language, settings, files))
    return locale


def _told(file: Path, flaws: list[Flaw]) -> str:
    error = BadFileError(file, first_few([at_line(line, words()) for line, words in flaws]))
    return tr("{error} The rest of the translation is used.", error=error)


def _no_such_language(settings: Settings, offered: Collection[str]) -> str:
    cause = not_one_of("language", settings.language or "", sorted({ENGLISH, *offered}))
    return str(BadFileError(home() / "settings.json", cause))
