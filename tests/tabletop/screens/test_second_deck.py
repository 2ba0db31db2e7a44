"""A game that ships more than one deck."""

import pytest

from tabletop.base.paths import shipped
from tabletop.play.game import game_named
from tabletop.screens.menus.save_summary import summarise
from tabletop.session.session import new_session
from tests.support.paths import FIXTURES

AFTER_HOURS = "assets/decks/bomba-after-hours.toml"


@pytest.mark.parametrize(
    ("deck", "title"),
    [
        (None, "Kapitan Bomba"),
        (shipped(AFTER_HOURS), "After Hours"),
        (FIXTURES / "bomba-deck-1.toml", "Kapitan Bomba"),
    ],
)
def test_the_list_of_saves_names_the_second_set(deck, title):
    game = game_named("bomba")
    session = new_session(game, game.load_kit(deck=deck), game.seats(["normal", "human"]))
    assert summarise(session.writer.path).title == title


def test_the_second_set_is_remembered_and_a_restart_keeps_it(window, brief):
    first = window(speed="instant")
    first.clicks("bomba", ("file", "bomba"))
    first.wait(0.3)
    first.clicks(("item", AFTER_HOURS))
    player = window(speed="instant")
    player.clicks("bomba", "start")
    old = player.session
    player.clicks("pause", "restart", ("resign", 1))
    player.until(lambda: player.session is not old, play=False)
    assert player.session.setup.kit == game_named("bomba").load_kit(deck=shipped(AFTER_HOURS))
