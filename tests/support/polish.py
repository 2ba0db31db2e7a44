"""Tells whether a message is wholly in Polish."""

import re
from functools import cache

import polib

from tabletop.base.paths import home, shipped
from tabletop.i18n.translate import use_locale
from tabletop.storage.catalogues import locale_for
from tabletop.storage.settings import Settings
from tests.support.samples import write


def speak_polish():
    use_locale(_polish_locale())


def choose_polish():
    """For a command or a window, which reads the settings."""
    write(home() / "settings.json", '{"language": "pl"}')


@cache
def _polish_locale():
    return locale_for(Settings(language="pl"), print)


def _words(text):
    return set(re.findall(r"[^\W\d]{2,}", str(text).lower()))


@cache
def _polish_words():
    entries = polib.pofile(str(shipped("assets/translations/pl.po")))
    forms = (form for entry in entries for form in (entry.msgstr, *entry.msgstr_plural.values()))
    return _words(re.sub(r"\{\w+\}", " ", " ".join(forms)))


def foreign_words(message, *quoted):
    """Those that are neither the Polish catalogue's, nor from a text that the message may quote."""
    whole_words = re.sub(r"\w*…\w*", " ", message)
    return _words(whole_words) - _polish_words() - _words(" ".join(map(str, quoted)))
