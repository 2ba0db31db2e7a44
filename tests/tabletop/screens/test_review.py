"""The chart after a game: its moments, its words, and the ways on from it."""

import pygame
import pytest

from bomba import CAPTAIN, SULTAN
from bomba.moves import Fly, Place, Take
from tabletop.base.sliced import run_to_end
from tabletop.games.bomba.coach import DuelCoach
from tabletop.games.bomba.hint import hint_for
from tabletop.screens.match import review_words
from tabletop.session.driver import Driver
from tabletop.session.review import Review
from tabletop.session.session import new_session
from tests.support.duel_positions import (
    DYNAMITE,
    GALWAX,
    GAME,
    KIT,
    MOTH,
    MUNCHER,
    NOWHERE,
    RIFLE,
    SNORER,
    TEN_ALIENS,
    captain,
    sultan,
)
from tests.support.paths import FIRST_DECK

pytestmark = pytest.mark.usefixtures("brief")


def charted(player):
    result = player.play_to_the_end()
    player.tick(())
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    return result.review


def reviewed(session):
    review = Review(Driver(session))
    for _ in review.work():
        pass
    return review


def with_a_win_on_the_table():
    aliens = {GALWAX: [SNORER, MUNCHER, MOTH]}
    return sultan(
        MOTH, on=aliens, eagle=GALWAX, other=[RIFLE] * 5, taken=4, trophies=TEN_ALIENS
    ).state


@pytest.fixture
def missed_win(window):
    """At the chart of a duel that the Sultan could have won at once, and gave up a move later."""
    state = with_a_win_on_the_table()
    player = window("bomba", "human,human", speed="instant", state=state, deck=FIRST_DECK)
    player.session.match.play(Place(NOWHERE, (MOTH,)))
    player.scene.match.resign(SULTAN)
    player.until(lambda: player.offers("chart"), play=False)
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    return player


def test_a_races_chart_runs_from_even_chances_to_the_winner_and_calls_its_swings_luck(window):
    player = window("kingkobold", "human,normal", speed="instant")
    review = charted(player)
    assert len(review.chances) == review.match.length + 1
    assert 0.25 < review.chances[0][0] < 0.75
    assert review.chances[-1][review.match.winner] == 1
    swings = [abs(b[0] - a[0]) for a, b in zip(review.chances, review.chances[1:], strict=False)]
    assert max(abs(moment.gain) for moment in review.moments) == pytest.approx(max(swings))
    assert {moment.cause for moment in review.moments} == {"luck"}


def test_the_move_under_the_cursor_is_named_and_spoken(window):
    player = window("kingkobold", "human,normal", speed="instant")
    review = charted(player)
    chart = player.app.scene
    player.point("plot")
    player.tick(())
    assert abs(chart.shown - review.match.length / 2) <= 1
    heading, words = review_words.account(review, chart.shown)
    assert heading.startswith(f"Move {chart.shown}") and "rolled" in words
    assert words in player.words()
    assert f"{heading}. {words}" in chart.aloud(player.app.lay_out())
    player.clicks("plot")
    clicked = chart.chosen
    player.press(pygame.K_RIGHT)
    player.tick(())
    assert chart.shown == clicked + 1


def test_a_long_games_swings_are_traced_to_single_moves(window, monkeypatch):
    monkeypatch.setattr("tabletop.session.review.MOST_POINTS", 8)
    review = charted(window("kingkobold", "human,normal", speed="instant"))
    assert review.moments
    for number, seat, _, gain, _ in review.moments:
        before, after = review.chances_after(number), review.chances_after(number + 1)
        assert after[seat] - before[seat] == pytest.approx(gain)


def test_a_missed_win_is_named_and_the_better_move_is_shown(missed_win):
    player = missed_win
    (error,) = player.app.scene.review.moments
    assert (error.cause, error.better) == ("missed win", (Take(GALWAX),))
    assert "This would have won: Take Galwax." in player.words()
    assert "point" not in player.words()
    player.clicks("better move")
    player.until(lambda: player.scene.tip, play=False)
    assert player.scene.draft.ready == Take(GALWAX)
    assert not player.offers("confirm")
    assert not player.scene.match.hinted


def test_watch_it_shows_that_move_and_comes_back_to_the_chart(missed_win):
    player, chart = missed_win, missed_win.app.scene
    player.clicks("watch")
    player.wait(0.3)
    assert player.scene.playback.moves == 1
    player.press(pygame.K_ESCAPE)
    assert player.app.scene is chart


@pytest.mark.parametrize("way", [["try it"], ["better move", "try it"]])
def test_try_it_plays_on_as_practice_and_leaves_the_finished_game_alone(missed_win, way):
    player, finished = missed_win, missed_win.session
    save = finished.writer.path.read_bytes()
    player.clicks(*way)
    assert player.scene.match.setup.practice
    assert player.session.match.state == with_a_win_on_the_table()
    player.session.match.play(Take(GALWAX))
    player.wait(0.3)
    assert finished.writer.path.read_bytes() == save
    assert finished.match.winner == CAPTAIN


def test_no_move_that_the_hint_advised_is_faulted(monkeypatch):
    monkeypatch.setattr("tabletop.session.review.LEAST_COST", 1e-9)
    session = new_session(GAME, KIT, GAME.seats(["normal", "human"]), seed=2)
    match = session.match
    while len(match.steps) < 8:
        if not match.advance():
            match.play(run_to_end(hint_for(KIT, match.view_after(len(match.steps), CAPTAIN))).move)
    session.resign(CAPTAIN)
    review = reviewed(session)
    assert not [m for m in review.moments if m.better and m.seat == CAPTAIN]
    assert review_words.praise(review)


def after_a_lucky_draw():
    duel = captain(on={GALWAX: [MOTH] * 2}, top=[DYNAMITE] * 3, trophies=TEN_ALIENS, taken=4)
    session = new_session(GAME, KIT, GAME.seats(["normal", "human"]), 1, opening=duel.state)
    session.match.play(Fly(GALWAX))
    session.resign(SULTAN)
    return reviewed(session)


def test_a_draw_that_decides_the_duel_is_luck():
    review = after_a_lucky_draw()
    (moment,) = review.moments
    assert moment.cause == "luck" and moment.gain > 0
    assert "The draw: Dynamite ×3." in review_words.account(review, 1).words


def test_a_duel_given_up_before_any_move_has_a_chart(window):
    player = window("bomba", "human,normal", speed="instant")
    player.scene.match.resign(SULTAN)
    player.until(lambda: player.offers("chart"), play=False)
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    assert "before the first move" in player.words()
    player.clicks("plot", "watch", "chart", "try it")
    assert player.scene.awaited == SULTAN


def test_an_error_that_luck_repaid_keeps_the_name_of_the_luck(monkeypatch):
    def regret(coach, view, move):
        yield
        return 0.1, (Fly(NOWHERE),)

    monkeypatch.setattr(DuelCoach, "doubt", lambda coach, view, move: 0.1)
    monkeypatch.setattr(DuelCoach, "regret", regret)
    (moment,) = after_a_lucky_draw().moments
    assert (moment.cause, moment.better) == ("luck", (Fly(NOWHERE),))


def test_a_missed_win_is_named_even_if_the_next_turn_wins():
    duel = sultan(MOTH, on={GALWAX: [SNORER, MUNCHER, MOTH]}, other=[RIFLE], taken=4)
    session = new_session(GAME, KIT, GAME.seats(["human", "human"]), 1, opening=duel.state)
    for move in (Place(GALWAX, (MOTH,)), Fly(NOWHERE), Take(GALWAX)):
        session.match.play(move)
    errors = [(m.number, m.cause) for m in reviewed(session).moments if m.is_error]
    assert errors == [(0, "missed win")]


def test_an_error_says_what_it_gave_away(monkeypatch):
    def regret(coach, view, move):
        yield
        return 0.25, (Fly(NOWHERE),)

    monkeypatch.setattr(DuelCoach, "doubt", lambda coach, view, move: 0.25)
    monkeypatch.setattr(DuelCoach, "regret", regret)
    duel = captain(*[RIFLE] * 5)
    session = new_session(GAME, KIT, GAME.seats(["normal", "human"]), 1, opening=duel.state)
    session.match.play(Fly(GALWAX))
    session.resign(CAPTAIN)
    review = reviewed(session)
    assert "Blunder, giving away about 25 wins in 100" in review_words.account(review, 1).heading
    assert "given up" in review_words.story(review)


def test_the_pause_menu_of_a_try_leads_back_to_the_chart(missed_win):
    player, chart = missed_win, missed_win.app.scene
    player.clicks("try it", "pause", "chart")
    player.until(lambda: player.app.scene is chart, play=False)
    player.clicks("done")
    assert player.offers("rematch")
