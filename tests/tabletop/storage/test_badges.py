"""Badges are worked out from results."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tabletop.content.pictures import picture_size
from tabletop.play.achievement import achievements_of
from tabletop.play.mission import MissionScore
from tabletop.play.registry import GAMES
from tabletop.play.seats import Seat
from tabletop.storage.badges import badges, first_earned_in
from tabletop.storage.results import GameResult, read_result, read_results
from tests.support.paths import FIXTURES
from tests.support.samples import play, refusal, sit, write

START = datetime(2030, 1, 1, tzinfo=UTC)


def is_olas(seat):
    return seat.name == "Ola"


def result(game, figure, rival="normal", winner=0, day=0, practice=False, **rest):
    seats = [Seat("human", "Ola", figure, "ola"), Seat(rival, "Max", "other", rest.pop("id", ""))]
    when, dice = START + timedelta(day), [[0] * 6] * 2
    return GameResult(1, game, when, practice, seats, winner, dice, **rest)


def race(figure="red", **rest):
    return result("kingkobold", figure, **rest)


def duel(figure="captain", **rest):
    return result("bomba", figure, **rest)


def mission(series, name, stars=(), **rest):
    return duel(mission=MissionScore(series, name, list(stars), 5), **rest)


def earned(results, is_theirs=is_olas):
    every = (badge for game in GAMES for badge in badges(game, results, is_theirs))
    return {each.name: outcome.finished for each, outcome in every if outcome}


def played_out(game, kinds, moves=100_000, **options):
    session = sit(game, kinds, **options)
    session.match.players = session.setup.game.make_players(session.setup.kit, ["random"] * 2)
    return play(session, moves)


CASES = {
    "first-race": ([race(winner=1)], [race(practice=True), duel()]),
    "crown": ([race()], [race(winner=1), race(winner=None)]),
    "together": ([race(rival="remote")], [race(), race(rival="human", id="ola")]),
    "every-kobold": (
        [race(figure) for figure in ("red", "blue", "yellow", "green")],
        [race(figure) for figure in ("red", "blue", "yellow", "red")],
    ),
    "both-sides": (
        [duel(), duel("sultan", rival="easy")],
        [duel(), duel("sultan", rival="human"), mission("daily", "", figure="sultan")],
    ),
    "beat-hard": (
        [duel(rival="hard")],
        [duel(), duel(rival="hard", hinted=[0]), duel(rival="hard", winner=1)],
    ),
    "captains-campaign": (
        [mission("campaign", "captain/11-end")],
        [mission("campaign", "captain/10-near"), mission("campaign", "captain/11-end", winner=1)],
    ),
    "sultans-campaign": (
        [mission("campaign", "sultan/11-end")],
        [mission("campaign", "captain/11-end"), mission("own", "sultan/11-end")],
    ),
    "three-stars": (
        [mission("campaign", "sultan/01-a", (0, 1, 2))],
        [mission("campaign", "sultan/01-a", (0, 1)), mission("campaign", "sultan/01-a", (2,))],
    ),
    "hard-puzzle": (
        [mission("puzzle", "090-a")],
        [mission("puzzle", "089-a"), mission("puzzle", "own/099-a")],
    ),
    "missed-win": ([mission("puzzle", "own/missed-1")], [mission("puzzle", "own/mine")]),
    "daily": ([mission("daily", "2030-01-01")], [mission("daily", "2030-01-01", winner=1)]),
    "friends-deal": (
        [mission("code", "A")],
        [mission("code", "A", winner=1), mission("daily", "")],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_earned_by_its_own_player_and_not_by_a_near_miss(name):
    hit, miss = CASES[name]
    assert name in earned(hit)
    assert name not in earned(hit, lambda seat: seat.name == "Max")
    assert name not in earned(miss)


def test_each_has_its_own_name_and_picture_and_one_rule():
    every = [each for game in GAMES for each in achievements_of(game)]
    assert len({each.name for each in every}) == len(every)
    assert {each.name for each in every if not each.in_match} == set(CASES)
    assert not [each for each in every if each.in_match and each.in_results]
    assert all(min(picture_size(each.badge, {})) > 0 for each in every)


def test_a_badge_has_the_date_on_which_it_was_first_earned():
    naps = [race(day=day, winner=1, achievements=[["nap", "unknown"], []]) for day in (2, 3)]
    assert earned([race(winner=1), *naps]) == {"first-race": START, "nap": START + timedelta(2)}


def test_only_what_no_other_result_has_brought_is_new():
    old, new = race(winner=1, day=9), race()  # The clock has been put back.
    assert [each.name for each in first_earned_in(new, [new, old], is_olas)] == ["crown"]


def test_a_result_of_the_first_release_earns_what_it_proves(tmp_path):
    text = (FIXTURES / "result-1.json").read_text("utf-8")
    path = write(tmp_path / "old.json", text.replace('"practice":true', '"practice":false'))
    assert set(earned([read_result(path)], lambda seat: True)) == {"first-race"}


def test_achievements_for_too_few_seats_are_damage(tmp_path):
    held = json.loads((FIXTURES / "result-1.json").read_bytes()) | {"achievements": [["nap"]]}
    assert "damaged" in refusal(read_result, write(tmp_path / "bad.json", json.dumps(held)))


def test_a_finished_game_stores_the_peoples_achievements_and_no_computers():
    played_out("kingkobold", "human,human")
    played_out("kingkobold", "human,normal")
    both, one = (each.achievements for each in read_results()[0])
    assert all(both)
    assert one == [both[0], []]


def test_practice_earns_none():
    played_out("kingkobold", "human,human", practice=True)
    (stored,), _ = read_results()
    assert (stored.achievements, earned([stored], lambda seat: True)) == ([], {})


def test_a_puzzle_earns_none_from_its_moves(monkeypatch):
    score = MissionScore("puzzle", "001-a", [], 1)
    monkeypatch.setattr("tabletop.games.bomba.game.GAME.mission_score", lambda *_: score)
    played_out("bomba", "human,human")
    assert read_results()[0][0].achievements == []


def test_what_was_done_counts_after_a_resignation_but_not_the_win():
    moves = len(played_out("bomba", "human,human").match.steps)
    played_out("bomba", "human,human", moves - 1).resign(0)  # One move from his fifth planet.
    whole, resigned = read_results()[0]
    assert (whole.winner, resigned.winner) == (0, 1)
    assert "crowd" in resigned.achievements[0]
    assert "narrow-win" not in resigned.achievements[1]


def test_a_game_may_have_none(with_sticks):
    assert achievements_of("sticks") == ()
