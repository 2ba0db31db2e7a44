import gettext

import pytest

from tabletop.i18n import translate


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the system's language is, and whatever the test before has chosen."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    translate.choose("en", gettext.NullTranslations(), family_names=False)
