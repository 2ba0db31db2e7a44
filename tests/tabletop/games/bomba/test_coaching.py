"""The hard player at the table, and hints."""

from itertools import islice
from random import Random

import pygame
import pytest

from bomba import CAPTAIN
from bomba.moves import Fight
from tabletop.games.bomba.move_builder import Choices, MoveDraft
from tabletop.games.bomba.move_clicks import picked
from tabletop.play.match import Match
from tests.support.duel_positions import CYBORG, GAME, KIT, RIFLE, RULES, SNORER, captain, facing
from tests.support.duels import normal, positions_in, rearranged, shipped
from tests.support.paths import FIRST_DECK

pytestmark = pytest.mark.usefixtures("brief")


def hinted(player):
    player.clicks("hint")
    player.until(lambda: player.scene.tip, play=False)
    return player.scene.draft.ready


def test_hard_shows_that_it_thinks_and_an_undo_stops_it(window, monkeypatch):
    def endless(*arguments):
        while True:
            yield

    monkeypatch.setattr("tabletop.games.bomba.game.ponder", endless)
    player = window(speed="instant")
    player.clicks("bomba", ("side", "sultan"), ("captain", "hard"), "practice", "start")
    player.until(lambda: player.scene.match.thinking)
    player.wait(0.5)
    assert "Captain is thinking" in player.words()
    player.tick([pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_CTRL)])
    assert not player.scene.match.thinking
    assert player.scene.awaited == 0


def test_thinking_in_slices_gives_the_move_of_thinking_at_once(window):
    player = window("bomba", "hard,hard", seed=4, speed="instant", deck=FIRST_DECK)
    player.until(lambda: player.moves_made >= 4, play=False)
    match = Match.begin(RULES, 4, GAME.make_players(KIT, ["hard", "hard"]))
    assert all(match.advance() for _ in range(4))
    assert match.steps == player.session.match.steps[:4]


def test_a_hint_picks_a_move_gives_its_reason_and_spends_nothing(window):
    duel = captain(*[RIFLE] * 3, **facing(SNORER, CYBORG), taken=4)
    player = window("bomba", "normal,human", state=duel.state, deck=FIRST_DECK)
    assert hinted(player) == Fight((CYBORG,), (RIFLE,) * 3)
    assert "This saves Galwax" in player.words()
    assert player.moves_made == 0
    player.clicks("cancel")
    assert "This saves" not in player.words()


@pytest.mark.parametrize("moves", [4, 9])
def test_the_hint_is_the_same_whatever_the_seed_and_the_hidden_cards(window, moves):
    _, state, _ = next(islice(positions_in(shipped, [3], normal), moves, None))
    seats = "normal,human" if state.active == CAPTAIN else "human,normal"
    hints = set()
    for seed, world in enumerate((state, rearranged(state, Random(1)))):
        player = window("bomba", seats, seed, speed="instant", state=world)
        hints.add((hinted(player), player.scene.tip))
    assert len(hints) == 1


def test_every_legal_move_can_be_lit():
    for rules, state, moves in positions_in(shipped, range(3)):
        view = rules.view(state, state.active)
        aliens = {site.planet: sorted(site.aliens) for site in view.sites}
        draft = MoveDraft(Choices(rules, view, view.hand, aliens))
        for move in moves[::3]:
            assert picked(draft, move).ready == move
