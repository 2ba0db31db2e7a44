import pytest

from tabletop.i18n.translate import Locale, use_locale


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the system's language is, and whatever the test before has chosen."""
    monkeypatch.setenv("LANGUAGE", "en")
    use_locale(Locale())
