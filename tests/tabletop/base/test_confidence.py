import sys
from collections import Counter

import pytest

from tabletop.base.confidence import effect, interval, note
from tests.support.samples import COURSE, tmx, write


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.404, 0.596)), (0, 10, (0, 0.278)), (1, 1, (0.207, 1))],
)
def test_a_win_rate_has_wilsons_interval(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=0.001)


def test_an_effect_compares_the_games_with_a_card_to_those_without():
    tally = Counter()
    for game in range(100):
        note(tally, "dealt", won=game < 70)
    assert effect(tally, "dealt", trials=300, successes=170) == "+20.0 +/- 11.3"
    assert effect(tally, "never dealt", trials=300, successes=170) == "too few games"


def test_simulate_finds_the_card_that_wins_races(command, tmp_path):
    card = '[[card]]\nid = "{0}"\ntitle = "{0}"\neffects = [{{ kind = "move", squares = {1} }}]\n'
    deck = write(tmp_path / "deck.toml", card.format("Rocket", 99) + card.format("Mud", -1))
    board = write(tmp_path / "board.tmx", tmx(COURSE))
    _, out, _ = command(
        "simulate", "kingkobold", "--games", 60, "--seed", 1, "--map", board, "--deck", deck
    )
    (rocket,) = (line.split() for line in out.splitlines() if line.endswith("Rocket"))
    assert rocket[0] == "1.00"
    assert float(rocket[1]) > 0


@pytest.mark.parametrize("terminal", [True, False])
def test_a_progress_bar_is_shown_on_a_terminal_only(command, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal, raising=False)
    _, out, err = command("simulate", "bomba", "--games", 4, "--seats", "random,random", "--json")
    assert ("2 of 4" in err) == terminal
    assert out.startswith("{")
