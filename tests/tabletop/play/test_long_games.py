"""A long game with a large deck forgets most of its states, and plays them again when asked."""

import tracemalloc
from dataclasses import replace

from tabletop.play.match import Match, Step
from tabletop.session.session import new_session, resume_session
from tests.support.duel_positions import GAME
from tests.support.hordes import BROUGHT


def loop_session(moves):
    kit = GAME.load_kit(deck=BROUGHT / "loop.toml")
    session = new_session(GAME, kit, GAME.seats(["normal", "normal"]), seed=1)
    states = []
    while len(states) < moves and session.match.advance():
        states.append(session.match.state)
    return session, states


def test_every_state_can_be_had_again_though_few_are_kept():
    session, states = loop_session(60)
    match = session.match
    assert sum(step.forgotten for step in match.steps) > 40
    assert [step.state for step in match.steps] == states
    assert all(match.unfold(number, None) for number in range(60))
    del match.steps[21:]
    assert match.state is match.state
    assert match.advance()
    assert match.state == states[21]


def test_a_step_that_would_now_play_otherwise_keeps_its_state():
    session, states = loop_session(20)
    played = session.match
    match = Match(played.rules, played.seed, [], played.opening)
    states[2] = replace(states[2], turns=77)
    for step, state in zip(played.steps, states, strict=True):
        match.restore(Step(step.seat, step.move, step.events, state))
    assert [step.state for step in match.steps] == states
    assert any(step.forgotten for step in match.steps)


def test_a_loaded_save_takes_less_memory_than_three_times_its_file():
    session, states = loop_session(100)
    tracemalloc.start()
    resumed = resume_session(session.writer.path)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert resumed.match.state_after(50) == states[49]
    assert held < 3 * session.writer.path.stat().st_size
