"""The hard player at the table, hints, and the chart after a game."""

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
    player = window("bomba", "hard,hard", seed=4, speed="instant")
    player.until(lambda: player.moves_made >= 4, play=False)
    match = Match.begin(RULES, 4, GAME.make_players(KIT, ["hard", "hard"]))
    assert all(match.advance() for _ in range(4))
    assert match.steps == player.session.match.steps[:4]


def test_a_hint_picks_a_move_gives_its_reason_and_spends_nothing(window):
    duel = captain(*[RIFLE] * 3, **facing(SNORER, CYBORG), taken=4)
    player = window("bomba", "normal,human", state=duel.state)
    assert hinted(player) == Fight((CYBORG,), (RIFLE,) * 3)
    assert "Galwax falls next turn unless you fight there." in player.words()
    assert player.moves_made == 0
    player.clicks("cancel")
    assert "falls next turn" not in player.words()


@pytest.mark.parametrize("moves", [4, 9])
def test_the_hint_is_hards_move_however_the_hidden_cards_lie(window, moves):
    _, state, _ = next(islice(positions_in(shipped, [3], normal), moves, None))
    seats = "normal,human" if state.active == CAPTAIN else "human,normal"
    match = Match(RULES, 1, GAME.make_players(KIT, ["hard", "hard"]), state)
    match.advance()
    for world in (state, rearranged(state, Random(1))):
        player = window("bomba", seats, speed="instant", state=world)
        hinted(player)
        assert player.scene.draft == picked(player.scene.draft, match.steps[0].move)


def test_every_legal_move_can_be_lit():
    for rules, state, moves in positions_in(shipped, range(3)):
        view = rules.view(state, state.active)
        aliens = {site.planet: sorted(site.aliens) for site in view.sites}
        draft = MoveDraft(Choices(rules, view, view.hand, aliens))
        for move in moves[::3]:
            assert picked(draft, move).ready == move


def test_a_races_chart_runs_from_even_chances_to_the_winner(window):
    player = window("kingkobold", "human,normal", speed="instant")
    result = player.play_to_the_end()
    player.tick(())
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    chances = result.review.chances
    assert len(chances) == len(result.match.session.match.steps) + 1
    assert 0.25 < chances[0][0] < 0.75
    assert chances[-1][result.winner] == 1
    player.clicks(("move", 1))
    assert "After move 1" in player.words()


def test_a_duels_chart_marks_the_players_three_costliest_moves_and_shows_the_better(window):
    player = window("bomba", "normal,human", speed="instant")
    player.wildness = 1
    result = player.play_to_the_end()
    player.tick(())
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    match, costly = result.match.session.match, result.review.costly
    assert [match.steps[move.number].seat for move in costly] == [CAPTAIN] * 3
    player.clicks(("costly", 2))
    table = player.app.scene
    assert table.playback.view == match.view_after(costly[1].number, CAPTAIN)
    assert table.draft.ready == costly[1].better[0] != match.steps[costly[1].number].move
    assert not player.offers("confirm")
    player.clicks("back", "done", "rematch")
