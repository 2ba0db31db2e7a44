"""The awards, the presents, the book, and who wears what."""

import re
import xml.etree.ElementTree as ET
from dataclasses import replace

import pygame
import pytest

from tabletop.games.kingkobold.finds import shipped_cards
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.hats import HATS
from tabletop.games.kingkobold.kit import CHAMPIONS
from tabletop.games.kingkobold.ui.collection.book import CollectionBook
from tabletop.games.kingkobold.ui.collection.sticker import Sticker
from tabletop.games.kingkobold.ui.coronation.medal import Medal
from tabletop.games.kingkobold.ui.coronation.result import RaceResult
from tabletop.games.kingkobold.ui.headgear import DRESSED, HEADS, PERCHES, Dressed, turned
from tabletop.play.seats import Seat
from tabletop.session.driver import Driver
from tabletop.session.session import new_session
from tabletop.ui.system.sound import Sound
from tests.support.badge_tour import finished
from tests.support.collection_tour import book, raced
from tests.support.paths import ROOT
from tests.support.samples import play_for_all, sit
from tests.support.tables import hosted, together

pytestmark = pytest.mark.usefixtures("brief")


@pytest.fixture
def told(monkeypatch):
    lines = []
    monkeypatch.setattr(Sound, "tell", lambda sound, *said: lines.append([*filter(None, said)]))
    return lines


def worn(player):
    dressed = (art for art in player.pictures() if isinstance(art, Dressed))
    return {art.figure: (art.hat, art.crowned) for art in dressed}


def crowned(seats):
    return [seat.figure for seat in seats if seat.crowned]


def coronation(player, kinds):
    player.app.go(RaceResult(player.app, Driver(play_for_all(sit("kingkobold", kinds)))))
    return player.scene


def test_the_awards_are_spoken_one_by_one_from_the_last_place_to_the_king(window, told):
    player = window()
    scene, shown = coronation(player, "human,normal,easy"), []
    while scene.busy:
        player.tick(())
        shown.append(sum(isinstance(art, Medal) for art in player.pictures()))
    assert shown == sorted(shown)
    assert set(shown) == {0, 1, 2, 3}
    order = sorted(range(3), key=lambda seat: -scene.view.places[seat])
    calls = [f"{scene.seats[seat].figure.title()} Kobold!" for seat in order]
    assert told == [[call, scene.awards[s].title] for call, s in zip(calls, order, strict=True)]
    player.clicks(("award", order[0]))
    assert told[3:] == told[:1]


def test_an_award_waits_for_the_storyteller_and_space_goes_on_to_the_next(window, monkeypatch):
    player = window()
    scene = coronation(player, "human,normal")
    monkeypatch.setattr(Sound, "telling", True)
    player.wait(12)
    assert scene.ceremony.seat == 1 - scene.winner
    player.press(pygame.K_SPACE)
    player.wait(1)
    assert player.scene.ceremony.seat == scene.winner


def test_the_first_race_brings_a_hat_that_is_put_on_at_once_and_worn_in_the_next(window):
    player = window(speed="instant")
    player.app.navigate.to_setup("kingkobold")
    player.clicks("start")
    result = player.play_to_the_end()
    player.wait(0.3)
    assert not result.guided
    assert player.app.pointer.primary.key == ("album", "red")
    player.clicks(("album", "red"))
    assert "Party hat" in player.words() or player.offers(("hat", "party"))
    assert any(isinstance(art, Sticker) for art in player.pictures())
    player.clicks("put on")
    assert worn(player)["red"][0] == "party"
    assert result.guided
    player.clicks("rematch")
    seats = player.session.setup.seats
    assert [seat.hat for seat in seats] == ["party", ""]
    assert crowned(seats) == [seats[result.winner].figure]
    assert worn(player)["red"] == ("party", result.winner == 0)
    player.app.io.finish()
    assert window().app.players.current.hat == "party"


def test_the_last_king_wears_the_crown_tomorrow_as_any_kobold_and_only_if_seated(window):
    player = window(speed="instant")
    players = player.app.players
    ada, ben = players.current.id, players.draft().id
    raced(ada, 0, winner=1)
    raced(ada, 1, winner=0)
    player.app.change(
        seats={"kingkobold": [Seat("normal", "Ember", "red"), Seat("human", "Moss", "green", ada)]}
    )
    player.app.navigate.to_setup("kingkobold")
    player.wait(0.3)
    assert worn(player) == {"green": ("", True)}
    player.scene.seating.pick("green", ben)
    player.wait(0.2)
    assert worn(player) == {}
    player.scene.seating.pick("green", ada)
    player.clicks("start")
    assert crowned(player.session.setup.seats) == ["green"]


def test_a_computer_keeps_its_crown_and_a_draw_leaves_none(window):
    player = window(speed="instant")
    for number, (winner, king) in enumerate([(1, ["blue"]), (None, [])]):
        raced("ada", number, winner)
        player.app.navigate.to_setup("kingkobold")
        player.wait(0.3)
        player.clicks("start")
        assert crowned(player.session.setup.seats) == king


def test_a_duels_winner_is_not_crowned(window):
    player = window(speed="instant")
    finished(player, "bomba", 1)
    player.clicks("rematch")
    assert not crowned(player.session.setup.seats)


def test_a_hat_is_chosen_at_set_up_and_one_not_yet_earned_says_how(window, told):
    player = window(speed="instant")
    raced(player.app.players.current.id, fights=5)
    player.app.navigate.to_setup("kingkobold")
    player.wait(0.3)
    setup = player.scene
    assert not player.offers(("hats", "blue"))
    player.clicks(("hats", "red"), ("hat", "knight"))
    assert "5 of 12" in player.words()
    assert told[-1] == ["Knight's helmet", "Have more fights to get this hat!"]
    assert not player.app.players.current.hat
    player.clicks(("hat", "party"), "back")
    assert player.scene is setup
    assert worn(player)["red"] == ("party", False)
    player.clicks(("hats", "red"), "no hat", "back")
    assert "red" not in worn(player)


def test_a_new_sticker_is_marked_for_one_visit_and_tells_its_card(window, told):
    player = window(speed="instant")
    raced(player.app.players.current.id, stickers=["tailwind", "sheep-taxi"])
    book(player, "album")
    assert "2 of 29" in player.words()
    assert player.pictures().count("album/new") == 3  # One is on the tab of the hats.
    player.clicks(("sticker", "tailwind"))
    assert told[-1] == ["Tailwind", "A friendly wizard sneezes.", "Forward 3 squares!"]
    raced(player.app.players.current.id, 1, stickers=["tailwind", "kind-troll"])
    book(player, "album")
    assert player.pictures().count("album/new") == 2


def test_the_book_follows_the_current_player_and_a_merge(window):
    player = window(speed="instant")
    players = player.app.players
    me, other = players.current.id, players.draft().id
    raced(me, stickers=["tailwind"])
    raced(other, stickers=shipped_cards())
    players.wear(other, "party")
    assert isinstance(book(player, "album"), CollectionBook)
    assert "1 of 29" in player.words()
    players.merge(other, me)
    player.wait(0.2)
    assert "29 of 29" in player.words()
    assert players.current.hat == "party"


def test_a_hat_that_this_release_does_not_know_is_not_drawn(window):
    player = window()
    seats = [replace(seat, hat="of-next-year") for seat in GAME.seats(["human", "human"])]
    player.app.navigate.to_session(new_session(GAME, GAME.load_kit(), seats, 1))
    player.wait(0.3)
    assert "kobold/kobold-red-idle" in player.pictures()
    assert not worn(player)


def test_a_table_between_computers_sees_the_same_awards_hats_and_crown(window):
    host, guest = hosted(window, "kingkobold")
    both = [host, guest]
    together(lambda: all(isinstance(p.scene, RaceResult) for p in both), playing=both)
    assert host.scene.awards == guest.scene.awards
    winner = host.scene.winner
    guest.app.players.wear(guest.app.players.current.id, "top")
    together(lambda: host.app.link.host.seats[1].hat, both)
    host.clicks("rematch")
    guest.clicks("rematch")
    together(lambda: not isinstance(guest.scene, RaceResult), both)
    for player in both:
        seats = player.scene.match.setup.seats
        assert [seat.crowned for seat in seats] == [winner == 0, winner == 1]
        assert worn(player)["blue"] == ("top", winner == 1)


def test_a_guest_comes_to_a_new_table_in_their_hat_and_yesterdays_crown(window):
    app = window().app
    players = app.players
    players.change(players.current.id, name="Ola")
    players.wear(players.current.id, "frog")
    raced("ada", rival=Seat("remote", "Ola", "green"))
    app.io.finish()
    for player in hosted(window, "kingkobold"):
        seat = player.app.link.match.setup.seats[1]
        assert (seat.name, seat.hat, seat.crowned) == ("Ola", "frog", True)


@pytest.mark.parametrize("figure", CHAMPIONS)
@pytest.mark.parametrize("mood", HEADS)
def test_a_hat_goes_where_the_sprite_has_its_head(figure, mood):
    def head(group, at, lean):
        if place := re.match(
            r"translate\((\S+) (\S+)\) rotate\((\S+)\)", group.get("transform", "")
        ):
            dx, dy = turned((float(place[1]), float(place[2])), lean)
            at, lean = (at[0] + dx, at[1] + dy), lean + float(place[3])
        if any(part.get("d", "").startswith("M0-46C36") for part in group):
            return at, lean
        return next(filter(None, (head(part, at, lean) for part in group)), None)

    source = ROOT / f"art/{Dressed(figure, mood, 'party', False).body}.svg"
    at, lean = head(ET.parse(source).getroot(), (0, 0), 0)
    assert (pytest.approx(at, abs=0.1), lean) == HEADS[mood]


def test_no_hat_is_cut_off_even_under_the_crown(window):
    cache, size = window().app.cache, (140, 160)
    assert PERCHES.keys() == HATS.keys()
    for hat in ("", *HATS):
        for mood in HEADS:
            picture = Dressed("red", mood, hat, True).render(cache, size, size[0] / DRESSED.w)
            assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(64))
