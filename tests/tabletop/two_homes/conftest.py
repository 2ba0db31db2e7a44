import os
import sys

import pytest

from tests.support.towns import Towns
from tests.support.two_homes import lacking, two_homes


@pytest.fixture
def homes():
    if sys.platform != "linux" or os.geteuid():
        pytest.skip("network namespaces need Linux and root")
    if needs := lacking():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"it needs {', '.join(needs)}")
    with two_homes() as homes:
        yield homes


@pytest.fixture
def towns(homes, tmp_path):
    with Towns(homes, tmp_path) as towns:
        yield towns
    assert homes.strays() == []
