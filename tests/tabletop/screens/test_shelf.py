"""Her own boards and decks: copied, renamed, removed, put back, and tried from the editor."""

import re

import pygame
import pytest

from benchmarks.monkey import Monkey
from tabletop.base.change import Change
from tabletop.base.paths import home
from tabletop.play.game import every_mission_kind
from tabletop.screens.workshop.editor import EditorScene
from tabletop.storage import library, save_folder
from tabletop.storage.bin import binned, restore, throw_away
from tabletop.storage.file_names import safe_name
from tabletop.storage.library import Item
from tabletop.storage.shelf import copy, rename
from tabletop.storage.watched_file import WatchedFile
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.samples import CARD, kind_named, png, write

KINDS = ["board", "kingkobold", "bomba"]
DECKS = kind_named("kingkobold")


def own(kind):
    return [item for item in library.items(kind) if not item.shipped_as]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("name", KINDS)
def test_a_copy_of_a_shipped_one_plays_the_same_under_another_name(name):
    first = library.items(kind := kind_named(name))[0]
    made = copy(first)
    assert [made.title, copy(made).title] == [f"{first.title} 2", f"{first.title} 3"]
    ours, hers = (kind.for_kit(WatchedFile(kind, item.path).content) for item in (first, made))
    assert hers == ours


@pytest.mark.parametrize("typed", ["Dragon Land", "../../up", "CON", "Оля's 😀", "a.b", "what?"])
def test_any_name_leaves_a_deck_that_is_listed_and_plays(typed):
    renamed = rename(library.begin_new(DECKS), typed)
    assert own(DECKS) == [renamed]
    assert renamed.path.parent.parent == library.folder_of(DECKS)
    assert renamed.title == renamed.path.parent.name == safe_name(typed)
    assert not WatchedFile(DECKS, renamed.path).mistakes


def test_a_name_that_is_taken_replaces_nothing():
    first, second = (write(library.folder_of(DECKS) / f"{n}.toml", f"# {n}\n{CARD}") for n in "ab")
    assert rename(Item(DECKS, second), "A").title == "A 2"
    assert first.read_text(encoding="utf-8").startswith("# a")


def test_a_mission_follows_the_deck_that_it_names():
    deck, missions = library.begin_new(kind_named("bomba")), every_mission_kind()[0]
    mission = library.begin_new(missions).path
    named = 'file = "../../../decks/bomba/{0}/{0}.toml"'
    text = re.sub(r"(?m)^set = .*", named.format("My deck"), mission.read_text(encoding="utf-8"))
    write(mission, text)
    rename(deck, "Ours")
    assert named.format("Ours") in mission.read_text(encoding="utf-8")
    assert mission.read_text(encoding="utf-8") == text.replace("My deck", "Ours")


def test_the_bin_takes_a_folder_whole_and_gives_it_back_beside_a_newer_one():
    item = library.begin_new(DECKS)
    write(item.path.with_name("photo.png"), png(2, 2))
    before = contents(item.path.parent)
    throw_away(item)
    assert own(DECKS) == []
    newer = library.begin_new(DECKS)
    back = restore(*binned(DECKS))
    assert (contents(back.path.parent), binned(DECKS)) == (before, [])
    assert set(own(DECKS)) == {back, newer}


def test_the_bin_leaves_the_pictures_that_another_deck_may_need():
    folder = library.folder_of(DECKS) / "both"
    write(folder / "photo.png", png(2, 2))
    first, second = (write(folder / f"{n}.toml", f'{CARD}picture = "photo.png"\n') for n in "ab")
    throw_away(Item(DECKS, first))
    assert own(DECKS) == [Item(DECKS, second)]
    assert not WatchedFile(DECKS, second).mistakes
    assert restore(*binned(DECKS)).path == first


@pytest.mark.parametrize("press", [None, by_keyboard, by_gamepad])
def test_the_shelf_copies_renames_removes_and_puts_back(window, press):
    player = window(speed="instant")
    if press:
        without_a_mouse(player, press)
    player.clicks("make your own", ("tab", "kingkobold"), ("copy", library.items(DECKS)[0].name))
    player.app.change(files={DECKS.name: own(DECKS)[0].name})
    player.clicks(("rename", own(DECKS)[0].name))
    player.type("Silly")
    player.clicks("done")
    [item] = own(DECKS)
    assert (item.title, player.app.settings.files) == ("Silly", {DECKS.name: item.name})
    player.clicks(("remove", item.name))
    assert own(DECKS) == []
    player.clicks("bin", ("restore", binned(DECKS)[0].item.name))
    assert own(DECKS) == [item]
    assert player.offers(("item", item.name))
    assert not player.offers("bin")


def test_deleting_for_good_is_asked_first(window):
    throw_away(library.begin_new(DECKS))
    player, delete = window(speed="instant"), ("delete", binned(DECKS)[0].item.name)
    player.clicks("make your own", ("tab", "kingkobold"), "bin", delete, "keep")
    assert binned(DECKS)
    player.clicks(delete, "for good")
    assert not contents(home() / "bin")


def open_new(window, name):
    player = window(speed="instant")
    player.clicks("make your own", ("tab", name), "new")
    player.wait(0.2)
    return player, player.scene.item


def comment(path, data):
    return Change(data + (b"<!-- mine -->" if path.suffix == ".tmx" else b"# mine") + b"\n")


@pytest.mark.parametrize("name", KINDS)
def test_play_begins_at_once_and_comes_back_with_undo_and_no_save_left(window, name):
    player, item = open_new(window, name)
    before = item.path.read_bytes()
    player.scene.edit(comment)
    player.clicks("play")
    setup = player.scene.match.setup
    tried = item.kind.for_kit(WatchedFile(item.kind, item.path).content)
    assert (getattr(setup.kit, item.kind.role), setup.practice) == (tried, True)
    player.clicks("pause", "editor")
    player.wait(0.2)
    assert (player.scene.item, save_folder.entries()) == (item, [])
    player.clicks("undo")
    assert item.path.read_bytes() == before
    player.press(pygame.K_y, pygame.KMOD_LCTRL)
    assert item.path.read_bytes() == comment(item.path, before).data


def test_a_trial_has_her_last_board_and_deck_and_its_result_leads_back(window):
    player, board = open_new(window, "board")
    player.clicks("back", ("tab", "kingkobold"), "new", "play")
    assert player.app.settings.files == {"board": board.name, "kingkobold": own(DECKS)[0].name}
    player.play_to_the_end()
    player.until(lambda: player.offers("editor"), play=False)
    player.clicks("editor")
    assert isinstance(player.scene, EditorScene)
    assert len(save_folder.entries()) == 1


def test_an_ordinary_game_after_a_trial_has_no_way_to_the_editor(window):
    player, _ = open_new(window, "board")
    player.clicks("play", "pause", "main menu", "kingkobold", "start", "pause")
    assert not player.offers("editor")


def test_a_rename_in_the_editor_keeps_its_undo(window):
    player, item = open_new(window, "kingkobold")
    before = item.path.read_bytes()
    player.scene.edit(comment)
    player.clicks("name")
    player.type("Jokes")
    player.clicks("done", "undo")
    assert (home() / "decks/kingkobold/Jokes/Jokes.toml").read_bytes() == before


@pytest.mark.parametrize("name", KINDS)
def test_the_editor_tells_of_a_file_broken_outside_and_goes_on_when_it_is_mended(window, name):
    player, item = open_new(window, name)
    good = item.path.read_bytes()
    item.path.write_bytes(b"<map <" if name == "board" else b"title = Dog\n")
    player.wait(0.8)
    assert "Mend it and save" in player.words()
    assert not player.offers("play")
    item.path.write_bytes(good)
    player.wait(0.8)
    assert player.offers("play")


@pytest.mark.parametrize(
    ("name", "card"), [("kingkobold", "sticky-mud"), ("bomba", "cosmic-tow-truck")]
)
def test_a_trial_deals_the_card_that_she_was_editing_first(window, name, card):
    player = window(speed="instant")
    player.app.navigate.to_editor(item := copy(library.items(kind_named(name))[0]))
    for _ in range(3):
        player.app.navigate.to_trial(item, card)
        opening = player.session.match.opening
        assert card in (
            opening.deck[-1:] if name == "kingkobold" else opening.hands[0] + opening.hands[1]
        )


def test_a_newcomers_trial_shows_her_board_and_not_the_story(window):
    player = window(offers=True)
    player.clicks("make your own", "new")
    player.app.live = True
    player.until(lambda: player.offers("play"), play=False)
    player.clicks("play")
    player.until(lambda: player.scene.match, play=False)
    player.wait(1)
    assert player.app.scenes == [player.scene]
    assert player.scene.match.setup.practice


@pytest.mark.long
def test_the_monkey_leaves_every_editors_file_playable(window):
    monkey = Monkey(window().app, seed=1, in_editors=True)
    monkey.run(700)
    assert {"BoardEditor", "RaceCardEditor", "DuelCardEditor"} <= monkey.visits.keys()
    assert list((home() / "undo").glob("*/*"))
