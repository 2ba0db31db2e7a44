"""The King's Cup, by its screens."""

import shutil
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from tabletop.base.paths import home, shipped
from tabletop.base.sliced import run_to_end
from tabletop.games.kingkobold.cup import lines
from tabletop.games.kingkobold.cup.boards import SHORTEST_FIRST
from tabletop.games.kingkobold.files import BOARDS
from tabletop.games.kingkobold.forecast import race_forecast
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.ui.collection.book import CollectionBook
from tabletop.games.kingkobold.ui.cup.coronation import CupRaceResult
from tabletop.games.kingkobold.ui.cup.journey import Journey
from tabletop.games.kingkobold.ui.cup.podium import Podium
from tabletop.games.kingkobold.ui.cup.setup import CupSetup
from tabletop.games.kingkobold.ui.game_ui import UI
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.games.kingkobold.ui.setup import RaceSetup
from tabletop.games.kingkobold.ui.timing import seconds_at_the_table
from tabletop.screens.menus.save_summary import summarise
from tabletop.storage import save_folder
from tabletop.storage.cup_file import read_cup
from tests.support.cup_tour import CUP, show, to_the_plan
from tests.support.cups import (
    again,
    begin_cup,
    cup_files,
    next_race,
    play_moves,
    run_races,
    shipped_kits,
)
from tests.support.disks import full_disk, hanging_disk
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.players import make
from tests.support.samples import CARD, COURSE, tmx, write

pytestmark = pytest.mark.usefixtures("brief")


def reach(player, kind):
    player.until(lambda: isinstance(player.scene, kind), play=False)
    player.tick(())
    return player.scene


def end_the_race(player):
    play_moves(reach(player, RaceScene).match.session)
    player.scene.end()
    reach(player, CupRaceResult)
    player.until(lambda: player.offers("onward"), play=False)


def titles():
    (entry,) = cup_files()
    return [race.title for race in read_cup(entry.path).races]


def swap(player, race, name):
    player.clicks(("board", race))
    player.tick(())
    while not player.offers(("item", name)):
        player.clicks(("page", 1))
        player.tick(())
    player.clicks(("item", name))
    player.wait(0.3)


@pytest.mark.long
def test_the_autoplayer_plays_a_whole_cup_by_its_buttons(window):
    player = window(speed="instant", offers=True)
    player.clicks(CUP)
    for _ in range(20_000):
        if isinstance(player.scene, Podium):
            break
        if not UI.autoplay_step(player, player.scene):
            player.tick(())
    standing = reach(player, Podium).standing
    assert (standing.next_race, sum(standing.points)) == (None, 9)
    player.clicks("main menu")
    player.wait(0.5)
    assert not player.offers("continue")


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_a_cup_needs_no_mouse(window, press):
    player = window(speed="instant")
    without_a_mouse(player, press)
    to_the_plan(player)
    player.clicks("start")
    for _ in range(3):
        end_the_race(player)
        player.clicks("onward")
        reach(player, Journey)
        player.clicks("onward")
    reach(player, Podium)
    player.clicks("new cup")
    assert isinstance(player.scene, CupSetup)


@pytest.mark.long
def test_the_usual_boards_are_all_the_shipped_ones_from_the_shortest():
    assert {f"maps/{name}.tmx" for name in SHORTEST_FIRST} == BOARDS.shipped.keys()
    kits = (GAME.load_kit(shipped(f"maps/{name}.tmx")) for name in SHORTEST_FIRST)
    seconds = [run_to_end(race_forecast(kit, seconds_at_the_table, 40)).seconds for kit in kits]
    assert all(one < 1.2 * following for one, following in pairwise(seconds))


def test_the_set_up_offers_all_that_a_plain_races_does_but_a_board_and_practice(window):
    def offered(key):
        player.app.navigate.to_title()
        player.tick(())
        player.clicks(key)
        return {spot.key for spot in reach(player, RaceSetup).app.lay_out().hotspots}

    player = window(speed="instant")
    assert offered("kingkobold") - offered(CUP) == {("file", "board"), "practice"}


def test_five_races_are_on_five_boards_and_picking_one_of_them_changes_their_places(window):
    player = window(speed="instant")
    to_the_plan(player)
    player.clicks(("races", 5))
    swap(player, 0, "maps/indaria.tmx")
    assert "minutes in all" in player.words()
    player.clicks("start")
    reach(player, RaceScene)
    usual = [title for title, _ in shipped_kits()]
    assert titles() == [usual[2], usual[1], usual[0], *usual[3:]]
    assert "board" not in player.app.settings.files


def test_a_cup_keeps_its_own_board_deck_and_house_rules_whatever_changes_later(window):
    board = write(home() / "boards/Mine/Mine.tmx", tmx(COURSE))
    deck = write(home() / "decks/kingkobold/mine.toml", CARD)
    settings = {"files": {"kingkobold": str(deck)}, "house_rules": {"head_start": True}}
    player = window(speed="instant", settings=settings)
    to_the_plan(player)
    swap(player, 1, str(board))
    player.clicks("start")
    end_the_race(player)
    shutil.rmtree(board.parent)
    deck.write_text("no longer a deck")
    player.app.change(house_rules={})
    player.clicks("onward")
    reach(player, Journey)
    player.clicks("onward")
    kit = reach(player, RaceScene).match.setup.kit
    assert (len(kit.board.squares), kit.house.head_start) == (32, 0)
    assert [card.id for card in kit.deck.card] == ["tailwind"]
    assert titles()[1] == "Mine"


def test_a_cup_that_cannot_be_saved_does_not_begin_until_it_can(window):
    player = window(speed="instant")
    to_the_plan(player)
    plan = player.scene
    with full_disk():
        player.clicks("start")
        player.wait(0.3)
    assert (player.scene, save_folder.entries()) == (plan, [])
    assert any("can't begin" in words for words in player.app.toasts.waiting)
    player.app.toasts.waiting.clear()
    player.clicks("start")
    assert reach(player, RaceScene).match.setup.cup.number == 1


def test_a_race_that_is_not_saved_asks_before_it_goes_on_to_the_gems(window):
    player = window(speed="instant")
    player.app.navigate.to_session(next_race(begin_cup()))
    with full_disk():
        end_the_race(player)
        player.app.toasts.waiting.clear()
        player.clicks("onward")
        player.wait(0.6)
    player.app.toasts.waiting.clear()
    player.clicks("again")
    assert reach(player, Journey).standing.next_race == 1


def test_no_frame_waits_for_the_disk_and_eager_clicks_begin_one_race(window):
    player = window(speed="instant")
    journey = show(player, Journey, run_races(begin_cup())).scene
    with hanging_disk(player):
        for _ in range(3):
            player.wait(0.6)
            player.click("onward")
        assert player.scene is journey
    assert reach(player, RaceScene).match.setup.cup.number == 2
    assert len(save_folder.entries()) == 3


def test_continue_and_saved_games_lead_into_the_race_or_between_two(window):
    standing = run_races(begin_cup())
    player = window(speed="instant")
    player.clicks("continue")
    assert reach(player, Journey).standing.points == standing.points
    play_moves(next_race(standing), 5)
    player.clicks("main menu")
    player.wait(0.4)
    player.clicks("saved games")
    player.wait(0.3)
    assert player.words().count("Race 2 of 3") == 1
    player.clicks(("save", str(standing.path)))
    assert reach(player, RaceScene).match.length == 5
    player.clicks("pause", "cup")
    assert reach(player, Journey).standing.under_way


def test_the_coronation_shows_the_races_gems_and_offers_no_rematch(window):
    player = window(speed="instant")
    standing = begin_cup("human,human,human")
    player.app.navigate.to_session(next_race(standing))
    end_the_race(player)
    assert [player.scene.points(seat) for seat in range(3)] == again(standing).points
    assert not player.offers("rematch")


@pytest.mark.parametrize("page", ["album", "hats"])
def test_the_titles_other_buttons_open_the_book(window, page):
    player = window(speed="instant")
    player.clicks(("kingkobold", page))
    assert isinstance(player.scene, CollectionBook)


def test_a_races_save_says_that_it_is_the_cups():
    summary = summarise(play_moves(next_race(run_races(begin_cup()))).writer.path)
    assert (summary.title, summary.tags) == ("King's Cup", ["Race 2 of 3"])


def test_removing_a_cup_takes_its_unfinished_race_and_deletes_nothing(window):
    standing = run_races(begin_cup())
    play_moves(next_race(standing), 5)
    player = window(speed="instant")
    player.clicks("saved games")
    player.wait(0.3)
    player.clicks(("remove", str(standing.path)), "remove")
    assert save_folder.latest_unfinished(pytest.fail) is None
    assert len(list((save_folder.saves_folder() / "removed").iterdir())) == 2


def test_a_new_cup_asks_first_and_leaves_the_old_one_as_it_was(window):
    standing = run_races(begin_cup())
    player = window(speed="instant")
    player.clicks(CUP)
    reach(player, Journey)
    player.clicks("new cup")
    assert "Saved games" in player.words()
    player.clicks("new cup", "start")
    player.wait(0.5)
    player.clicks("start")
    reach(player, RaceScene)
    assert (len(cup_files()), again(standing).outcomes) == (2, standing.outcomes)


def test_a_dropped_cup_opens(window):
    standing = run_races(begin_cup())
    kept = save_folder.remove(cup_files()[0])
    player = window(speed="instant")
    player.tick([pygame.Event(pygame.DROPFILE, file=str(kept))])
    assert reach(player, Journey).standing.points == standing.points


def test_the_next_race_has_todays_names_and_the_last_king_in_the_crown(window):
    player = window(speed="instant")
    players = player.app.players
    ids = [make(players, name) for name in ("Fox", "Owl", "Cat")]
    seats = GAME.seats(["human"] * 2)
    seats = [
        replace(s, name=players.get(i).name, player=i) for s, i in zip(seats, ids, strict=False)
    ]
    standing = run_races(begin_cup(seats))
    players.change(ids[0], name="Vixen")
    players.merge(ids[1], ids[2])
    show(player, Journey, standing).clicks("onward")
    seats = reach(player, RaceScene).match.setup.seats
    assert [seat.name for seat in seats] == ["Vixen", "Cat"]
    assert [seat.crowned for seat in seats] == [n == standing.last_winner for n in range(2)]


def test_gems_land_one_by_one_and_then_a_hand_points_to_the_next_race(window):
    player = window()
    show(player, Journey, begin_cup("human,human,human"), [1, 2, 3], [3, 1, 2])
    piles = []
    while not player.offers("onward"):
        assert "menu/hand" not in player.pictures()
        piles.append([int(word) for word in player.words().split("\n") if word.isdigit()])
        player.tick(())
    assert (piles[0], piles[-1]) == ([3, 2, 1], [4, 5, 3])
    assert {sum(pile) for pile in piles} == set(range(6, 13))
    assert (player.pictures().count("cup/gem"), player.pictures().count("menu/hand")) == (12, 1)


def test_a_click_skips_the_gems_and_does_not_begin_the_race(window):
    player = window()
    journey = show(player, Journey, run_races(begin_cup())).scene
    player.wait(0.6)
    player.press(pygame.K_SPACE)
    assert (player.scene, player.offers("onward")) == (journey, True)


@pytest.mark.parametrize("places", [[1, 2, 3, 4], [1, 1, 3, 4]])
def test_every_place_on_the_podium_has_a_prize(window, places):
    player = show(window(speed="instant"), Podium, begin_cup("human," * 3 + "human"), *[places] * 3)
    prizes = [art for art in player.pictures() if str(art).startswith("cup/trophy")]
    assert sorted(prizes) == [f"cup/trophy-{place}" for place in places]
    assert ("is shared" in player.words()) == (places[1] == 1)


def test_a_listener_hears_the_winners_the_gems_and_the_cups_won(window, ear):
    standing = run_races(begin_cup(), 3)
    champion = standing.cup.seats[standing.places.index(1)].title
    player = window(speed="instant", settings={"read_aloud": True})
    show(player, Journey, standing).wait(0.3)
    heard = ear.lately()
    assert f"{champion}: {max(standing.points)} gems" in heard
    assert f"{champion} has won 1 cup" in heard
    assert "Little Meadow: " in heard


@pytest.mark.parametrize(
    ("places", "said"),
    [
        ([[2, 1]], "Blue Kobold! You have the most gems! On to the next race!"),
        ([[2, 1], [1, 2]], "It's neck and neck! Just one race to go!"),
    ],
)
def test_the_storyteller_says_who_leads(window, places, said):
    journey = show(window(speed="instant"), Journey, begin_cup(), *places).scene
    assert " ".join(lines.between_races(journey.standing)) == said
