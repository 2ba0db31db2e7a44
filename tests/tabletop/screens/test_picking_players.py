import pygame
import pytest

from kingkobold import events
from tabletop.base.address import Address
from tabletop.play.seats import Seat
from tabletop.screens.network.joining import join
from tabletop.storage.results import read_results
from tests.support.players import called, make, record
from tests.support.tables import together


@pytest.fixture
def family(window):
    user = window(speed="instant")
    return user, make(user.app.players, "Ola"), make(user.app.players, "Tata")


def seated(user):
    return [(seat.name, seat.player) for seat in user.scene.match.setup.seats]


def test_one_click_picks_a_player_who_then_sits_down_at_any_game(family, window):
    user, ola, _ = family
    user.clicks("kingkobold", ("red", "player", ola), "start")
    assert seated(user) == [("Ola", ola), ("Wizzle", "")]
    later = window()
    later.clicks("bomba", ("side", "sultan"), "start")
    assert seated(later) == [("Ola", ola), ("Captain", "")]


def test_a_table_is_remembered_and_follows_a_rename(family, window):
    user, ola, tata = family
    user.clicks("kingkobold", ("blue", "person"), ("blue", "player", ola), ("red", "player", tata))
    user.clicks("start")
    later = window()
    later.clicks("kingkobold", ("name", "blue"))
    later.type("Aleksandra")
    later.press(pygame.K_RETURN)
    later.clicks("start")
    assert seated(later) == [("Tata", tata), ("Aleksandra", ola)]


def test_a_seat_that_nobody_picked_is_never_a_named_players(family):
    user, ola, tata = family
    record(Seat("human", "Sultan", "sultan"), Seat("easy", "Captain", "captain"))
    players = user.app.players
    user.clicks("bomba", ("captain", "player", ola))
    players.merge(called(players, "Sultan").id, tata)
    user.clicks(("sultan", "person"), "start")
    visitor = user.scene.match.setup.seats[0]
    assert visitor.name == "Sultan"
    assert players.owner(visitor) not in (ola, tata)


def test_a_typed_name_is_a_known_players_or_else_names_whoever_sits_there(family):
    user, ola, _ = family
    first = user.app.players.current.id
    user.clicks("kingkobold", ("blue", "person"), ("name", "red"))
    user.type("Max")
    user.clicks(("name", "blue"))
    user.type("Ola")
    user.clicks("start")
    assert seated(user) == [("Max", first), ("Ola", ola)]
    assert len({player.picture for player in user.app.players.all} - {"players/nobody"}) == 3


def test_a_child_makes_a_player_with_no_typing_and_back_makes_none(window):
    user = window()
    user.clicks("kingkobold", ("red", "new player"), "back")
    assert len(user.app.players.all) == 1
    user.clicks(("red", "new player"), ("picture", "unicorn"), "done", "start")
    assert user.scene.names[0] == "Unicorn"
    assert user.app.players.current.picture == "players/unicorn"


def test_of_many_players_any_can_be_reached(window):
    user = window()
    last = [make(user.app.players, f"Pupil {number:02}") for number in range(25)][-1]
    user.clicks("kingkobold", ("red", "all players"), ("page", 1), ("page", 1), ("pick", last))
    assert user.scene.seats["red"].name == "Pupil 24"


def test_in_one_race_the_child_counts_and_the_parent_does_not(family):
    user, ola, tata = family
    user.app.speed = "fast"
    user.clicks("kingkobold", ("blue", "person"), ("red", "player", tata), ("blue", "player", ola))
    user.clicks("counting", ("counts", ola), "done", "start")
    moved, counted = set(), set()

    def watch():
        if (beat := user.scene.playback.beat) and isinstance(beat.event, events.Moved):
            moved.add(beat.event.seat)
            counted.update([beat.event.seat] if beat.waiting else [])
        return len(moved) == 2 and counted and user.moves_made > 6

    user.until(watch)
    assert counted == {1}
    user.clicks("pause", "settings", (("counting", ola), False))
    assert not user.app.players.counts(ola)


def test_each_player_is_offered_a_tutorial_once(window):
    user = window(offers=True)
    ola = make(user.app.players, "Ola")
    for clicks, offered in (([], True), ([], False), ([("red", "player", ola)], True)):
        user.app.navigate.to_setup("kingkobold")
        user.clicks(*clicks, "start")
        assert user.offers("skip") == offered


def test_a_merge_in_the_statistics_asks_first_and_adds_the_games_up(window):
    record(Seat("human", "Sultan", "sultan"), Seat("easy", "Captain", "captain"))
    record(Seat("easy", "Sultan", "sultan"), Seat("human", "Ola", "captain"), winner=1)
    user = window()
    user.app.navigate.to_statistics()
    user.tick(())
    sultan, ola = (called(user.app.players, name).id for name in ("Sultan", "Ola"))
    user.clicks(("name", sultan), "edit", "merge", ("with", ola), "back")
    assert called(user.app.players, "Sultan")
    user.clicks(("with", ola), ("keep", ola))
    user.tick(())
    assert not user.offers(("name", sultan))
    assert "2 of 2" in user.words()


def test_a_game_between_two_copies_counts_once_for_each_ones_own_player(family, window):
    host, ola, tata = family
    host.app.navigate.to_setup("bomba", hosting=True)
    host.clicks(("captain", "player", tata), "start")
    guest = window(speed="instant")
    guest.app.players.choose(ola)
    join(guest.app, Address.of(host.app.link.addresses[0]))
    together(lambda: host.offers("let in"), [host, guest])
    host.clicks("let in", "start")
    together(lambda: guest.app.link.match, [host, guest])
    guest.app.navigate.to_title()
    guest.app.players.choose(tata)
    together(lambda: host.app.link.host.away, [host, guest])
    guest.app.navigate.to_title()
    guest.tick(())
    guest.clicks("continue")
    together(lambda: guest.app.link.match, [host, guest])
    assert seated(host) == [("Ola", ""), ("Tata", tata)]
    assert seated(guest) == [("Ola", ola), ("Tata", "")]
    guest.scene.match.resign(0)
    together(lambda: len(read_results()[0]) == 2, [host, guest])
    owners = [host.app.players.owner(seat) for each in read_results()[0] for seat in each.seats]
    assert sorted(filter(None, owners)) == sorted([ola, tata])
