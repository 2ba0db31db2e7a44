"""The promises of docs/architecture.md that import-linter can't hold."""

import ast
import os
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter

import pytest

from tabletop import COMMAND, PRODUCT
from tabletop.play.game import game_named
from tabletop.play.registry import GAMES
from tests.support.paths import ROOT


def modules(folder):
    return {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
        for file in (ROOT / folder).rglob("*.py")
    }


def imports(file):
    """Wherever they stand: at the top, in a function, or for types only."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)


def test_no_module_is_in_a_circle_of_imports():
    known = modules("tabletop")
    graph = {
        name: {f"{m}.{part}" if f"{m}.{part}" in known else m for m, part in imports(file)}
        for name, file in known.items()
    }
    assert "tabletop.screens.menus.title" in graph["tabletop.screens.routes"]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" <- ".join(error.args[1]))


@pytest.mark.parametrize("game", GAMES)
def test_an_engine_uses_the_standard_library_only(game):
    engine = game_named(game).state_type.__module__.partition(".")[0]
    assert engine != "tabletop", "its rules need a top-level package of their own"
    used = {m.partition(".")[0] for file in modules(engine).values() for m, _ in imports(file)}
    assert used - sys.stdlib_module_names <= {engine}


def test_every_folder_is_a_package_so_that_import_linter_reads_it():
    folders = {file.parent for file in modules("tabletop").values()}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []


def test_no_shared_module_names_a_game():
    words = {word for name, game in GAMES.items() for word in (name, game.title)}
    words |= {"kobold", "kobolds", "indaria", "sultan", "captain", "ruby"}
    pattern = re.compile(rf"\b({'|'.join(words)})\b", re.IGNORECASE)
    found = {
        (name, word)
        for name, file in modules("tabletop").items()
        if not name.startswith(("tabletop.games.", "tabletop.play.registry"))
        for word in pattern.findall(
            file.read_text("utf-8").replace(PRODUCT, "").replace(COMMAND, "")
        )
    }
    assert not found


def test_the_main_menu_imports_no_engine_and_of_each_game_only_its_skin(tmp_path):
    script = """
import sys
from tabletop.cli import main
from tabletop.ui.window.app import App
App.run = lambda app: print(*sys.modules)
main([])
"""
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = {**os.environ, **drivers, "KOBOLD_BOMBA_HOME": str(tmp_path)}
    said = subprocess.check_output(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, text=True
    )
    loaded = set(said.split())
    assert not loaded & {game_named(game).state_type.__module__ for game in GAMES}
    assert not loaded & {"pytmx", "socket", "websockets", "tabletop.play.game"}
    assert {name for name in loaded if name.startswith("tabletop.games.")} == {
        game.package + part for game in GAMES.values() for part in ("", ".ui", ".ui.skin")
    }


def test_tests_share_code_only_through_their_support_and_use_no_private_name():
    for name, file in modules("tests").items():
        for module, part in imports(file):
            assert not module.startswith("tests") or module.startswith("tests.support"), name
            assert not re.match("_[^_]", part or ""), name
        reached = re.findall(r"""(?<!\bself)(?<!\bos)[."]_[a-z]\w+""", file.read_text("utf-8"))
        assert not reached, name
