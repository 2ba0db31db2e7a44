from datetime import UTC, datetime, timedelta

from tabletop.play.seats import Seat
from tabletop.storage import save_folder
from tabletop.storage.careers import Score
from tabletop.storage.results import GameResult, read_results
from tests.support.players import careers_by_name
from tests.support.samples import play_for_all, sit, write

OLA, MAX = Seat("human", "Ola", "red"), Seat("human", "Max", "blue")
ROBOTS = Seat("normal", "Nugget", "yellow"), Seat("normal", "Moss", "green")


def races(*winners, seats=(OLA, MAX), practice=False):
    start, dice = datetime(2030, 1, 1, tzinfo=UTC), [[1, 0, 0, 0, 0, 2] for _ in seats]
    return [
        GameResult(1, "kingkobold", start + timedelta(day), practice, list(seats), winner, dice)
        for day, winner in enumerate(winners)
    ]


def test_a_streak_ends_with_a_loss_or_a_draw():
    found = careers_by_name(races(0, 0, 0, 1, 0, None, 0, 0))
    ola, other = found["Ola"]["kingkobold"], found["Max"]["kingkobold"]
    assert (ola.games, ola.streak, ola.best_streak) == (Score(8, 6), 2, 3)
    assert (other.games, other.streak, other.best_streak) == (Score(8, 1), 0, 1)
    assert ola.dice == [8, 0, 0, 0, 0, 16]


def test_wins_are_counted_by_side_and_by_opponent_and_computers_have_no_record():
    found = careers_by_name(races(0, 1) + races(0, seats=(Seat("human", "Ola", "blue"), *ROBOTS)))
    assert list(found) == ["Ola", "Max"]
    ola = found["Ola"]["kingkobold"]
    assert ola.by_figure == {"red": Score(2, 1), "blue": Score(1, 1)}
    assert ola.by_opponent == {"Max": Score(2, 1), "Computer (normal)": Score(1, 1)}


def test_practice_is_counted_apart_and_breaks_no_streak():
    ola = careers_by_name(races(0) + races(1, 0, practice=True) + races(0))["Ola"]["kingkobold"]
    assert (ola.games, ola.practice, ola.streak) == (Score(2, 2), Score(2, 1), 2)


def test_a_finished_game_is_counted_once_with_its_dice_and_outlives_its_save():
    session = sit("kingkobold", "human,normal")
    while session.match.to_act is not None:
        assert read_results() == ([], [])
        play_for_all(session, 1)
    save_folder.remove(save_folder.entries()[0])
    (result,), errors = read_results()
    rolls = sum(
        step.seat == 0 and type(step.move).__name__ == "Roll" for step in session.match.steps
    )
    assert (result.winner, sum(result.dice[0]), errors) == (session.match.winner, rolls, [])


def test_a_damaged_or_newer_result_is_named_and_left_alone():
    bad = [
        write(save_folder.results_folder() / f"{n}.json", t)
        for n, t in enumerate(("{", '{"version":2}'))
    ]
    results, errors = read_results()
    assert (results, [error.path for error in errors]) == ([], bad)
    assert "newer" in errors[1].cause
    assert all(path.exists() for path in bad)
