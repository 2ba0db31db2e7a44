import pytest

from tabletop.cli import main


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("KOBOLD_BOMBA_HOME", str(tmp_path / "home"))


@pytest.fixture
def command(capsys):
    """Runs the command line in this process, and returns its status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
