import gc
import sys

import pytest
from hypothesis import settings

from tabletop.i18n.translate import Locale, use_locale

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the collector would go through every test and module, again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True, scope="session")
def compiled_once(tmp_path_factory):
    """Where bytecode may not be kept beside the source, child processes share a folder of it."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the system's language is, and whatever the test before has chosen."""
    monkeypatch.setenv("LANGUAGE", "en")
    use_locale(Locale())
