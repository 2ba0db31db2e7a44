import gettext

import pytest

from tabletop import language


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the system's language is, and whatever the test before has chosen."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    language.choose("en", gettext.NullTranslations(), family_names=False)
