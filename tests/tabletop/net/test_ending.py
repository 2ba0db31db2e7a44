"""What a guest has once the game is over."""

import pytest

from tabletop.session.driver import Driver
from tabletop.session.review import Review
from tabletop.session.session import resume_session
from tabletop.storage import save_folder
from tabletop.storage.results import read_result_of, read_results
from tests.support.players import careers_by_name
from tests.support.samples import play_for_all, sit


def finished(room, game, kinds):
    host = room.host(driver := Driver(sit(game, kinds)))
    guest = room.seat(host)
    play_for_all(driver.session)
    return driver, guest


def test_a_guests_chart_is_the_hosts(room, brief, monkeypatch):
    def chances(match):
        review = Review(match)
        return next(review.chances for _ in review.work() if review.chances)

    monkeypatch.setattr("tabletop.session.review.MOST_POINTS", 6)
    driver, guest = finished(room, "bomba", "normal,remote")
    room.until(lambda: guest.match.knows_all_hands)
    assert chances(guest.match) == chances(driver)
    assert guest.match.view_after(5, 0) == driver.view_after(5, 0)
    assert not guest.match.play_on_from(5, lambda job: job()).notices


@pytest.mark.parametrize("game", ["bomba", "kingkobold"])
def test_a_guest_keeps_the_game_among_its_saves(room, game):
    driver, guest = finished(room, game, "normal,remote")
    driver.session.writer.path.unlink()  # The two share a home folder here.
    room.until(lambda: guest.match.knows_all_hands)
    (entry,) = save_folder.entries()
    saved = resume_session(entry.path)
    assert (saved.match.steps, saved.setup.people) == (driver.session.match.steps, [1])
    assert save_folder.progress_of(entry.path) == "over"


def test_two_copies_with_one_home_folder_each_count_once_and_keep_the_hosts_save(room):
    driver, guest = finished(room, "bomba", "human,remote")
    save = driver.session.writer.path.read_bytes()
    room.until(lambda: guest.match.knows_all_hands)
    guest.close()
    room.until(lambda: room.sides[0].away)
    again = room.call(room.sides[0].listener.port)
    room.until(lambda: again.match and again.match.knows_all_hands)
    played = {
        name: games["bomba"].games.played
        for name, games in careers_by_name(read_results()[0]).items()
    }
    assert played == {"Sultan": 1, "Captain": 1}
    assert [entry.path.read_bytes() for entry in save_folder.entries()] == [save]


@pytest.mark.parametrize("game", ["bomba", "kingkobold"])
def test_a_guest_earns_what_it_would_at_the_hosts_screen(room, game):
    play_for_all(sit(game, "human,human"))
    _, guest = finished(room, game, "human,remote")
    room.until(lambda: guest.match.knows_all_hands)
    (first, second), at_host, at_guest = (each.achievements for each in read_results()[0])
    assert (at_host, at_guest) == ([first, []], [[], second])
    assert first or second
    assert read_result_of(guest.match.setup).achievements == at_guest
