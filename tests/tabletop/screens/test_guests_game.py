"""A guest keeps the finished game, its review and its rewards, in a home folder of its own."""

from contextlib import ExitStack, closing

import pytest

from tabletop.base.address import Address
from tabletop.games.kingkobold.collection import read_history
from tabletop.screens.match.chart import Chart
from tabletop.screens.match.result import ResultScene
from tabletop.screens.network.joining import join
from tabletop.storage import save_folder
from tabletop.storage.results import read_results
from tests.support.late_endings import LateEnding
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


@pytest.fixture
def late(computer):
    with ExitStack() as stack:
        yield lambda game: stack.enter_context(closing(LateEnding(computer, game)))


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
@pytest.mark.long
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


@pytest.mark.parametrize("game", GAMES)
def test_a_host_who_closes_the_instant_that_the_game_ends_first_sends_it_all(late, game):
    table = late(game)
    table.tell_the_last_move()
    table.host.app.ask_to_close()
    assert "still being sent" in table.host.words()
    together(lambda: not table.host.app.running, table.both)
    assert len(saves_of(table.guest)) == len(results_of(table.guest)) == 1


def test_a_guest_who_leaves_the_instant_that_the_game_ends_first_gets_it_all(late):
    table = late("bomba")
    table.tell_the_last_move()
    table.guest.clicks("main menu")
    assert "still arriving" in table.guest.words()
    together(lambda: table.guest.offers("saved games"), table.both)
    assert len(saves_of(table.guest)) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_line_that_is_cut_after_the_last_move_is_told_of_and_made_up_for(late, game):
    table = late(game)
    host, guest = table.both
    table.tell_the_last_move()
    table.cut()
    assert "Your result is kept." in guest.words()
    assert "The end of the game has not reached" in host.words()
    (result,) = results_of(guest)
    assert not saves_of(guest)
    table.mend()
    together(lambda: not host.app.link.host.owed_an_ending, table.both)
    assert (len(saves_of(guest)), results_of(guest)) == (1, [result])
    assert [player.app.link.banner() for player in table.both] == [None, None]


@pytest.mark.parametrize(("game", "way"), [("bomba", "swap sides"), ("kingkobold", "rematch")])
def test_a_guest_who_missed_the_end_and_the_rematch_gets_both_games(late, game, way):
    table = late(game)
    host, guest = table.both
    table.cut()
    table.play_out()
    winner = host.scene.winner
    host.clicks(way, "computer plays")
    together(lambda: not at_the_result(host), [host])
    table.mend()
    rematch = host.scene.match.setup.id
    together(lambda: guest.scene.match.setup.id == rematch, table.both)
    ((save,), (result,)) = saves_of(guest), results_of(guest)
    assert table.match.setup.id in save.file
    assert (result.winner, result.seats[table.match.seat].kind) == (winner, "human")
    assert any("ended while you were away" in words for words in guest.app.toasts.waiting)
    together(lambda: not host.app.link.host.owed_an_ending, table.both)


def test_a_rematch_at_once_waits_for_nothing_and_loses_nothing(late):
    table = late("bomba")
    host, guest = table.both
    table.tell_the_last_move()
    guest.clicks("rematch")
    together(lambda: host.offers("agree"), table.both)
    host.clicks("agree")
    together(lambda: guest.scene.match is not table.match, table.both)
    assert guest.scene.match.setup.id == host.scene.match.setup.id
    assert len(saves_of(guest)) == len(results_of(guest)) == 1


@pytest.mark.parametrize("game", GAMES)
def test_coming_back_to_a_finished_game_changes_nothing_even_as_another_player(computer, game):
    host, guest = finished(computer, game)
    before, address = results_of(guest), Address.of(host.app.link.addresses[0])
    guest.clicks("main menu")
    together(lambda: host.app.link.host.away, [host, guest])
    guest.app.players.choose(guest.app.players.draft().id)
    join(guest.app, address)
    together(lambda: guest.app.link.match or host.offers("let in"), [host, guest])
    if host.offers("let in"):
        host.clicks("let in")
    together(lambda: guest.scene.match and guest.scene.match.knows_all_hands, [host, guest])
    assert (results_of(guest), len(saves_of(guest))) == (before, 1)
    assert not read_history().unfinished


def test_a_host_that_has_lost_its_last_move_takes_the_guest_back_to_the_true_position(late):
    table = late("bomba")
    host, guest = table.both
    opening = guest.scene.playback.view
    together(lambda: guest.moves_made, [host], [guest])
    table.cut()
    host.session.match.steps.clear()
    host.scene.seek(0, host.scene.playback.seat)
    table.mend()
    together(lambda: guest.scene.match is not table.match and guest.scene.draft, table.both)
    assert guest.scene.playback.view == opening
    assert "The host has lost the last move" in guest.words()
