"""A guest keeps the finished game, its review and its rewards, in a home folder of its own."""

import pytest

from tabletop.games.kingkobold.collection import read_history
from tabletop.screens.match.chart import Chart
from tabletop.screens.match.result import ResultScene
from tabletop.storage import save_folder
from tabletop.storage.results import read_results
from tests.support.own_homes import with_own_homes
from tests.support.samples import play_for_all, write
from tests.support.tables import hosted, together

pytestmark = pytest.mark.usefixtures("brief")
GAMES = ["bomba", "kingkobold"]


@pytest.fixture
def computer(window, monkeypatch):
    monkeypatch.setattr("tabletop.session.session.fresh_seed", lambda: 2)
    monkeypatch.setattr("tabletop.session.review.MOST_POINTS", 4)
    return with_own_homes(window, monkeypatch)


def play_out(host):
    host.tick(())
    play_for_all(host.session)
    host.tick(())


def at_the_result(*players):
    return all(isinstance(player.scene, ResultScene) for player in players)


def finished(computer, game):
    host, guest = hosted(computer, game)
    play_out(host)
    match = guest.app.link.match
    together(lambda: match.knows_all_hands and at_the_result(host, guest), [host, guest])
    guest.tick(())
    return host, guest


def results_of(player):
    player.tick(())
    return read_results()[0]


def saves_of(player):
    player.tick(())
    return save_folder.entries()


def review_and_try_it(player):
    player.clicks("chart")
    player.until(lambda: not player.app.scene.busy, play=False)
    chances = player.app.scene.review.chances
    player.clicks("watch")
    assert player.scene.watching
    player.clicks("chart", "try it")
    assert player.scene.match.setup.practice and not player.scene.match.setup.guests
    player.clicks("pause", "chart")
    assert isinstance(player.app.scene, Chart)
    return chances


@pytest.mark.parametrize("game", GAMES)
def test_the_review_outlasts_the_host_and_a_restart(computer, game):
    host, guest = finished(computer, game)
    winner, (save,) = host.scene.winner, saves_of(guest)
    hosts_chart = review_and_try_it(host)
    assert host.app.link is None
    assert review_and_try_it(guest) == hosts_chart
    later = computer(beside=guest, speed="instant")
    later.clicks("saved games", ("tab", True), ("save", save.file))
    later.until(lambda: later.scene.match, play=False)
    assert later.scene.watching and later.scene.people == guest.scene.match.setup.people
    later.scene.end()
    later.tick(())
    assert later.scene.winner == winner
    assert review_and_try_it(later) == hosts_chart
    assert len(results_of(later)) == 1


@pytest.mark.parametrize("game", GAMES)
def test_each_computer_counts_the_game_for_its_own_player_alone(computer, game):
    for player in finished(computer, game):
        (result,), (seat,) = results_of(player), player.scene.match.setup.people
        owners = [player.app.players.owner(each) for each in result.seats]
        assert owners[seat] == player.app.players.current.id
        assert owners.count(None) == len(owners) - 1
        assert [bool(earned) for earned in result.achievements].count(True) <= 1
        player.clicks("main menu", "statistics")
        player.tick(())
        assert "\n1\nGames\n" in player.words()


def test_a_guest_who_wins_a_race_gets_its_present_and_wears_the_crown_at_home(computer):
    _, guest = finished(computer, "kingkobold")
    (seat,) = guest.scene.match.setup.people
    assert guest.scene.winner == seat
    present = guest.scene.presents.wrapped[seat]
    assert present.hats and present.cards and present.haul
    players, history = guest.app.players, read_history()
    collection = history.collections(players.owner)[players.current.id]
    assert (collection.hats, history.unfinished) == (present.hats, [])
    guest.clicks("main menu", "kingkobold", "start")
    guest.until(lambda: guest.scene.match, play=False)
    assert [each.kind for each in guest.scene.match.setup.seats if each.crowned] == ["human"]


def test_what_a_guests_disk_has_refused_is_asked_about_and_written_later(computer):
    host, guest = hosted(computer, "bomba")
    obstacles = [write(guest.home / folder, "") for folder in ("saves", "results")]
    play_out(host)
    match = guest.app.link.match
    together(lambda: match.knows_all_hands and at_the_result(guest), [host, guest])
    guest.clicks("main menu")
    assert "This game is not saved" in guest.words()
    for obstacle in obstacles:
        obstacle.unlink()
    guest.clicks("again")
    guest.until(lambda: guest.offers("saved games"), play=False)
    assert len(saves_of(guest)) == len(results_of(guest)) == 1
