"""The parts of a build that can be tried without making one."""

import importlib
import plistlib

import pytest
from PIL import Image

from tabletop.net.discovery import SERVICE
from tabletop.play.game import game_named
from tests.support.paths import ROOT


@pytest.fixture
def module(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


def test_the_macs_app_declares_the_service_that_the_game_announces(module):
    plist = plistlib.loads(plistlib.dumps(module("contents").info_plist()))
    assert [f"{service}.local." for service in plist["NSBonjourServices"]] == [SERVICE]
    assert "network" in plist["NSLocalNetworkUsageDescription"]


def test_the_macs_note_gives_its_own_key_and_the_network_setting(module):
    note = module("note").note
    assert "F11" not in note("macos", None)
    assert "Ctrl+Cmd+F" in note("macos", None)
    assert "Local Network" in note("macos", None)
    assert "F11" in note("windows", None)


def test_every_dependency_is_pinned_to_its_lower_bound(module):
    lower_bounds = module("check_dependencies").lower_bounds
    project = "[project]\ndependencies = {}\noptional-dependencies.test = ['pytest>=8']"
    asked = ["a.b>=1.0; python_version < '3.14'", "c<4,>=3.32", "d[more] >= 2, <3"]
    assert list(lower_bounds(project.format(asked))) == [
        "a.b==1.0; python_version < '3.14'",
        "c==3.32",
        "d[more]==2",
        "pytest==8",
    ]
    with pytest.raises(ValueError, match="no lower bound for e<2"):
        list(lower_bounds(project.format(["e<2; python_version >= '3'"])))


@pytest.mark.parametrize("fault", ["on its side", "wrong colours", "where it was taken"])
def test_the_self_check_notices_a_photo_that_is_mishandled(module, monkeypatch, tmp_path, fault):
    own_deck, selfcheck = module("own_deck"), module("selfcheck")
    deck, game = own_deck.write(tmp_path), game_named(own_deck.GAME)
    kit = game.load_kit(None, deck)
    monkeypatch.setattr(type(game), "load_kit", lambda *_: kit)
    selfcheck.read_pictures(deck)

    with (
        Image.open(tmp_path / own_deck.PHOTO) as photo,
        Image.open(tmp_path / "drawing.png") as fine,
    ):
        mishandled = {"on its side": photo, "wrong colours": photo.rotate(-90, expand=True)}
        mishandled.get(fault, fine).save(tmp_path / "kept.jpg", exif=photo.info["exif"])
    kit.pictures[kit.deck.card[0].picture] = (tmp_path / "kept.jpg").read_bytes()
    with pytest.raises(selfcheck.CheckError, match=fault):
        selfcheck.read_pictures(deck)
