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


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    """No test may listen, announce or look for tables on a real network."""
    monkeypatch.setattr("tabletop.lan.host.EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr("tabletop.lan.door.DEFAULT_PORT", 0)
    monkeypatch.setattr("ifaddr.get_adapters", list)
