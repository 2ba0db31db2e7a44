"""What differs between systems, against stand-ins for their calls."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from tabletop.base.files import write_whole
from tabletop.base.paths import home
from tabletop.play.game import game_named
from tabletop.storage import library
from tabletop.ui.system import desktop
from tabletop.ui.system.region import usual_paper


def be_windows(monkeypatch, **calls):
    monkeypatch.setattr(sys, "platform", "win32")
    windll = SimpleNamespace(kernel32=SimpleNamespace(**calls))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)


@pytest.fixture
def without_lang(monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    "locale, paper",
    [
        ("en_US", "letter"),
        ("zh-Hans_CA", "letter"),
        ("pl_PL@rg=uszzzz", "letter"),
        ("en_US@rg=plzzzz", "a4"),
        ("", "a4"),
    ],
)
def test_paper_follows_a_macs_region(without_lang, monkeypatch, locale, paper):
    def run(command, **_):
        assert command == ["defaults", "read", "-g", "AppleLocale"]
        return SimpleNamespace(stdout=f"{locale}\n".encode())

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", run)
    assert usual_paper() == paper


@pytest.mark.parametrize(
    "lang, country, paper",
    [
        ("", "MX", "letter"),
        ("", "PL", "a4"),
        ("C.UTF-8", "US", "letter"),
        ("pl_PL.UTF-8", "US", "a4"),
        ("en_US.UTF-8", "PL", "letter"),
    ],
)
def test_paper_follows_lang_and_then_windows(without_lang, monkeypatch, lang, country, paper):
    monkeypatch.setenv("LANG", lang)
    be_windows(monkeypatch, GetUserDefaultGeoName=lambda name, _: setattr(name, "value", country))
    assert usual_paper() == paper


@pytest.mark.skipif(os.name == "nt", reason="a link stands for the redirection")
def test_the_stores_python_gives_the_real_home_folder_and_keeps_its_deck(monkeypatch, tmp_path):
    (real := tmp_path.resolve() / "LocalCache").mkdir()
    (seen := tmp_path / "Local").symlink_to(real)
    monkeypatch.delenv("KOBOLD_BOMBA_HOME", raising=False)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: seen / name)
    assert home() == seen / "kobold-bomba"
    game = game_named("bomba")
    deck = library.begin_new(game.file_kinds[0])
    store = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13"
    monkeypatch.setattr(sys, "base_prefix", store)
    assert home() == real / "kobold-bomba"
    chosen = library.chosen_items(game, {deck.kind.name: deck.name})
    assert chosen[0].path == deck.path.resolve()


@pytest.mark.parametrize("refusals, kept", [(3, b"new"), (10**6, b"old")])
def test_a_file_that_windows_holds_open_is_replaced_once_it_lets_go(
    monkeypatch, tmp_path, refusals, kept
):
    (file := tmp_path / "folder/settings.json").parent.mkdir()
    file.write_bytes(b"old")
    waits, replace = [], Path.replace

    def held(draft, target):
        if len(waits) < refusals:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(time, "sleep", waits.append)
        patch.setattr(Path, "replace", held)
        with pytest.raises(PermissionError) if kept == b"old" else nullcontext():
            write_whole(file, b"new")
    assert [each.read_bytes() for each in file.parent.iterdir()] == [kept]


@pytest.fixture
def bundle(monkeypatch, tmp_path):
    """As PyInstaller and pygame leave things."""
    folder = str(tmp_path / "libraries")
    for name, value in {"frozen": True, "_MEIPASS": folder}.items():
        monkeypatch.setattr(sys, name, value, raising=False)
    monkeypatch.setenv("PATH", os.pathsep.join(["programs", f"{folder}{os.sep}pygame"]))
    monkeypatch.setenv("LD_LIBRARY_PATH", folder)
    monkeypatch.setenv("_PYI_APPLICATION_HOME_DIR", folder)
    return folder


@pytest.mark.parametrize("users", [None, "/opt/lib"])
def test_a_viewer_gets_the_users_library_path(bundle, monkeypatch, tmp_path, users):
    given = {}
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(subprocess, "Popen", lambda command, env, **_: given.update(env))
    if users:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users)
    desktop.show(tmp_path)
    assert (given["PATH"], given.get("LD_LIBRARY_PATH")) == ("programs", users)
    assert not any(bundle in value for value in given.values())


def test_a_viewer_on_windows_inherits_no_dll_folder_and_the_game_keeps_it(
    bundle, monkeypatch, tmp_path
):
    folders, inherited, before = [bundle], [], dict(os.environ)

    def startfile(path):
        inherited.extend([folders[-1] or "", *os.environ.values()])
        raise OSError("no program opens such a file")

    be_windows(monkeypatch, SetDllDirectoryW=folders.append)
    monkeypatch.setattr(os, "startfile", startfile, raising=False)
    monkeypatch.setattr(os, "add_dll_directory", nullcontext, raising=False)
    with pytest.raises(OSError, match="no program"):
        desktop.show(tmp_path)
    assert "programs" in inherited
    assert not any(bundle in value for value in inherited)
    assert (folders[-1], dict(os.environ)) == (bundle, before)
