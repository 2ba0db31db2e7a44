"""Cards are made by clicks and keys, and the deck always plays."""

import re
import threading
from random import Random
from unittest.mock import patch

import pygame
import pytest

from tabletop.base.paths import shipped
from tabletop.cli.inspect import check
from tabletop.content.deck_file import read_toml
from tabletop.content.pictures import OWN
from tabletop.games.bomba.balance.card_verdicts import Dead
from tabletop.games.bomba.ui.card_editor.sections import SECTIONS
from tabletop.games.kingkobold.ui.card_editor import RaceCardEditor
from tabletop.games.kingkobold.ui.cards import WINDOW, CardFace
from tabletop.play.game import game_named
from tabletop.screens.common.keypad import Keypad
from tabletop.screens.workshop.cards.scene import CardEditor
from tests.support.card_editor_tour import a_photo, judging, open_editor, shipped_deck
from tests.support.hand_written_decks import BOMBA, KOBOLD, LENIENT
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.samples import CARD, COURSE, begin, tmx, write
from tests.support.work import counted

pytestmark = pytest.mark.usefixtures("brief")
MORE_COPIES = ("copies",), 1


@pytest.fixture
def player(window):
    return window(speed="instant")


def last(path, section="card"):
    return read_toml(path)[section][-1]


def undo(player):
    player.press(pygame.K_z, pygame.KMOD_CTRL)


def hold_the_disk(player):
    """Until the event that it gives is set, nothing is saved."""
    going_on = threading.Event()
    player.app.io.later(lambda: going_on.wait(60))
    player.tick = lambda events: player.app.frame(0.1, events)
    return going_on


def test_a_card_is_made_by_clicks_alone(player):
    path = open_editor(player, "kingkobold")
    player.clicks("new card", ("offer", "move minus"), (("effects", 0, "squares"), 1), MORE_COPIES)
    player.clicks(("offer", "swap"), ("offer", "miss_turn"), ("take off", 1))
    player.clicks("picture", ("ours", "kobold-cards/tailwind"))
    player.wait(0.2)
    assert last(path) == {
        "id": "card-4",
        "title": "Surprise!",
        "copies": 4,
        "effects": [{"kind": "move", "squares": -3}, {"kind": "miss_turn"}],
        "picture": "kobold-cards/tailwind",
    }
    assert "card-4" not in player.words()


def test_looking_at_every_card_and_text_changes_no_byte(player):
    path = open_editor(player, "kingkobold", KOBOLD)
    for card in ("mud", "7", "gust"):
        player.clicks(("card", card), ("type", "title"), ("type", "text"))
    player.clicks("back")
    assert not isinstance(player.scene, CardEditor)
    assert path.read_text(encoding="utf-8") == KOBOLD


def test_each_letter_shows_on_the_card_and_is_saved_and_all_undo_as_one(player):
    path = open_editor(player, "kingkobold", KOBOLD)
    player.clicks(("type", "title"))
    for count, letter in enumerate('A "b{', 1):
        player.type(letter)
        player.tick(())
        assert read_toml(path)["card"][0]["title"] == {"en": 'A "b{'[:count], "pl": "Podmuch"}
    assert 'A "b{' in [getattr(art, "title", None) for art in player.pictures()]
    undo(player)
    assert path.read_text(encoding="utf-8") == KOBOLD
    assert player.scene.editor is None


def test_esc_leaves_the_text_before_the_editor(player):
    open_editor(player, "kingkobold")
    player.clicks(("type", "title"))
    player.press(pygame.K_ESCAPE)
    assert isinstance(player.scene, CardEditor)
    assert player.scene.editor is None


def test_on_a_slow_disk_every_click_and_letter_shows_at_once_and_counts(player):
    path = open_editor(player, "kingkobold", CARD)
    going_on = hold_the_disk(player)
    try:
        for _ in range(5):
            player.click(MORE_COPIES)
        player.click(("type", "title"))
        for letter in "Gale":
            player.type(letter)
        assert {"9", "Gale"} <= set(player.words().splitlines())
        player.click(("offer", "swap"))
    finally:
        going_on.set()
    player.app.io.collect(wait=True)
    assert (last(path)["copies"], last(path)["title"], len(last(path)["effects"])) == (9, "Gale", 2)


def test_undo_opens_the_card_that_it_changes(player):
    open_editor(player, "bomba")
    player.clicks(
        ("section", "planet"), ("card", "gamma"), (("strength",), 1), ("section", "alien")
    )
    undo(player)
    assert (player.scene.deck.card.id, player.scene.deck.card.strength) == ("gamma", 7)


def test_a_change_from_outside_is_shown_and_built_on(player):
    path = open_editor(player, "kingkobold", CARD)
    write(path, "# Mine.\n" + CARD.replace("4", "20"))
    player.clicks(MORE_COPIES)
    assert path.read_text() == "# Mine.\n" + CARD.replace("4", "21")
    assert player.scene.deck.card.copies == 21


@pytest.mark.parametrize("noticed_after", [0, 1])
def test_a_save_from_outside_leaves_her_typing_on_her_card(player, noticed_after):
    path = open_editor(player, "bomba", BOMBA)
    player.clicks(("section", "alien"), ("type", "story"))
    player.type("Half")
    player.tick(())
    write(path, path.read_text().replace("copies = 20", "copies = 25"))
    player.wait(noticed_after)
    for letter in " done":
        player.type(letter)
        player.tick(())
    write(path, BOMBA.replace("copies = 20", "copies = 26"))
    player.wait(1)
    player.press(pygame.K_RETURN)
    player.wait(0.2)
    assert player.scene.deck.card.id == "blip"
    assert last(path, "alien")["story"] == "Half done"
    assert read_toml(path)["weapon"][0]["copies"] == 26


def test_an_open_text_that_she_has_not_typed_in_follows_the_file(player):
    path = open_editor(player, "bomba", BOMBA)
    player.clicks(("type", "title"))
    write(path, BOMBA.replace('"Rifle"', '"Musket"'))
    player.wait(1)
    assert player.scene.editor.text == "Musket"


def test_when_her_card_goes_as_she_types_it_says_so_and_enter_starts_no_game(player):
    path = open_editor(player, "bomba", BOMBA)
    editor = player.scene
    player.clicks(("type", "title"))
    write(path, BOMBA.replace('"rifle"', '"other"'))
    player.wait(1)
    assert "no longer in the deck" in player.app.toasts.shown
    player.press(pygame.K_RETURN)
    player.wait(1)
    assert player.scene is editor


def test_a_cards_own_rules_are_told_of_and_give_way_to_the_games_words(player):
    path = open_editor(player, "bomba", BOMBA.replace('"Blip"', '"Blip"\ntext = "Mine."'))
    player.clicks(("section", "alien"))
    assert "your own Rules" in player.words()
    player.clicks("game's words")
    assert "text" not in last(path, "alien")
    assert "your own Rules" not in player.words()


def test_a_duels_copies_and_new_cards_get_titles_of_their_own(player):
    path = open_editor(player, "bomba", BOMBA)
    player.clicks(("section", "alien"), "copy card", "copy card", "new card", "new card")
    titles = [card["title"] for card in read_toml(path)["alien"]]
    assert titles == ["Blip", "Blip (2)", "Blip (3)", "New alien", "New alien (2)"]
    player.clicks(("section", "planet"), ("card", "c"), "copy card")
    assert last(path, "planet")["title"] == {"en": "C (2)", "pl": "Ce (2)"}


def test_a_copy_has_all_but_the_id_and_a_removed_cards_neighbour_opens(player):
    path = open_editor(player, "kingkobold", KOBOLD)
    player.clicks(("card", "mud"), "copy card")
    assert last(path) == read_toml(path)["card"][1] | {"id": "card-4"}
    player.clicks("remove card")
    assert player.scene.deck.card.id == "7"


@pytest.mark.parametrize(
    ("game", "clicks", "why"),
    [
        ("kingkobold", ["remove card"] * 3, "at least one card"),
        ("bomba", ["remove card"] * 2, "at least one weapon"),
        ("bomba", [("section", "alien"), *["remove card"] * 3], "at least one alien"),
        ("bomba", [("section", "planet"), "remove card"], "at least 7 planets"),
        ("bomba", [("section", "patrol"), ("take off", 0)], "must do something"),
    ],
)
def test_what_a_deck_needs_stays_and_it_says_why(player, game, clicks, why):
    path = open_editor(player, game)
    player.clicks(*clicks[:-1])
    before = path.read_bytes()
    player.clicks(clicks[-1])
    assert why in player.app.toasts.shown
    assert path.read_bytes() == before


def test_an_ability_offers_only_the_moments_at_which_it_can_happen(player):
    path = open_editor(player, "bomba")
    player.clicks(("section", "alien"), "new card", "add", ("offer", "summon"))
    when = "abilities", 0, "when"
    offered = [
        each for each in ("landing", "defeated", "taken", "eagle") if player.offers((when, each))
    ]
    assert offered == ["landing", "defeated"]
    player.clicks(("change", 0), ("offer", "draw"), (when, "taken"))
    player.clicks((("abilities", 0, "who"), "captain"), (("abilities", 0, "cards"), -1))
    ability = {"kind": "draw", "when": "taken", "who": "captain", "cards": 1}
    assert last(path, "alien")["abilities"] == [ability]


def test_a_weapon_gets_its_strengths_and_a_special_card_its_star(player):
    path = open_editor(player, "bomba")
    player.clicks(
        "new card", (("strengths", 0), -1), (("strengths", 0), -1), "add", (("further",), 1)
    )
    assert (last(path, "weapon")["strengths"], last(path, "weapon")["further"]) == ([0, 3, 5, 7], 3)
    player.clicks(("section", "sultan"), "new card", "star")
    assert last(path, "sultan")["star"] is True


def test_a_number_that_the_file_leaves_out_counts_from_its_default(player):
    text = BOMBA.replace('"draw"', '"discard"').replace("cards = 1\n", "")
    path = open_editor(player, "bomba", text)
    player.clicks(("section", "alien"), (("abilities", 0, "cards"), -1))
    assert (path.read_text(), player.app.toasts.shown) == (text, None)
    player.clicks((("abilities", 0, "cards"), 1))
    assert last(path, "alien")["abilities"][0]["cards"] == 2


def test_the_open_card_is_found_again_after_a_trial(player):
    open_editor(player, "bomba")
    item = player.scene.item
    player.clicks(("section", "alien"), ("card", "zork"), ("icon", "guard"), "play")
    player.until(lambda: player.scene.match, play=False)
    player.app.navigate.to_editor(item)
    player.wait(0.2)
    assert "Must be defeated before the others." in player.words()


@pytest.mark.parametrize(
    ("game", "clicks"), [("kingkobold", []), ("bomba", [("section", "patrol")])]
)
def test_play_deals_the_open_card_soon(player, game, clicks):
    open_editor(player, game, shipped_deck(game))
    player.clicks(*clicks, "new card", (("copies",), -1))
    card, game = player.scene.deck.card.id, game_named(game)
    with patch.object(
        type(game), "comes_soon", autospec=True, side_effect=type(game).comes_soon
    ) as asked:
        player.clicks("play")
        player.until(lambda: player.scene.match, play=False)
    _, opening, wanted = asked.call_args.args
    assert wanted == card
    assert game.comes_soon(opening, card)


def test_a_numbered_effect_that_is_chosen_again_adds_up(player):
    path = open_editor(player, "kingkobold")
    offers = "move", "move", "move minus", "move minus", "swap", "move"
    player.clicks("new card", *(("offer", name) for name in offers))
    assert [effect.get("squares") for effect in last(path)["effects"]] == [4, -4, None, 2]


def test_a_long_story_gets_room_and_a_note_tells_when_it_must_shrink(player):
    open_editor(player, "kingkobold")
    player.clicks(("type", "text"))
    player.type("A giant unicorn comes down. " * 4)
    assert "small letters" not in player.words()
    player.type("A giant unicorn comes down. " * 2)
    assert "small letters" in player.words()


def test_her_own_picture_keeps_its_shape_when_it_gives_way_to_large_text(window):
    stage = window(settings={"large_text": True}).app.lay_out()
    frame = CardFace("Mine", "A story that needs two lines.", f"{OWN}mine.png", ()).window(stage)
    assert frame.h < WINDOW.h
    assert frame.w / frame.h == pytest.approx(WINDOW.w / WINDOW.h)


def test_a_card_that_is_hardly_played_is_marked_and_told_why(player):
    open_editor(player, "bomba")
    with judging("rifle", Dead(0.03)):
        assert "Hardly played. Of use 3% of the times" in player.words()
        player.clicks(("card", "stink-bomb"))
        assert "Of use 3% of the times" not in player.words()
        says = {spot.key: spot.says for spot in player.app.lay_out().hotspots}
    assert "Hardly played" in says["card", "rifle"]


def test_it_warns_when_the_captain_has_too_few_aliens_to_win(player):
    open_editor(player, "bomba")
    player.clicks(("section", "alien"), "remove card")
    assert "can't win" not in player.words()
    player.clicks("remove card")
    assert "The Captain can't win" in player.words()


def test_every_documented_effect_and_ability_is_offered_with_an_icon():
    page = shipped("docs/formats.md").read_text(encoding="utf-8")
    tables = re.findall(r"^\| `kind` \| Other key.*?\n\n", page, re.DOTALL | re.MULTILINE)
    race, effects, constant, fired = (set(re.findall(r"\n\| `(\w+)`", table)) for table in tables)
    offered = {}
    for section in (*RaceCardEditor.sections, *SECTIONS[1:]):
        offered[section.key] = {name.split()[0] for name in section.effects.offers}
        for effect in section.effects.offers.values():
            assert shipped(f"assets/sprites/{section.effects.shown(effect).icon}.webp").is_file()
    assert offered["card"] == race
    assert offered["patrol"] | offered["sultan"] == effects
    assert offered["alien"] | offered["planet"] == constant | fired


def test_words_that_do_not_fit_are_flagged(player):
    open_editor(player, "kingkobold")
    player.clicks(("type", "title"))
    player.type("Far too many words " * 5)
    assert "Too many words" in player.words()
    player.press(pygame.K_a, pygame.KMOD_CTRL)
    player.type("Few")
    assert "Too many words" not in player.words()


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_a_card_is_made_and_named_without_a_mouse(player, press):
    path = open_editor(player, "kingkobold")
    without_a_mouse(player, press)
    player.clicks("new card", ("type", "title"))
    if press is by_gamepad:
        assert isinstance(player.app.scene, Keypad)
        player.clicks(("key", "h"), ("key", "i"), ("key", "!"), "done")
    else:
        player.type("Hi!")
        player.press(pygame.K_RETURN)
    player.clicks(("offer", "roll_again"))
    assert (last(path)["title"], last(path)["effects"]) == ("Hi!", [{"kind": "roll_again"}])


def test_a_listener_hears_the_card_as_it_changes(window, ear):
    player = window(speed="instant", settings={"read_aloud": True})
    open_editor(player, "kingkobold", CARD)
    player.clicks((("effects", 0, "squares"), 1))
    player.wait(0.3)
    assert "Forward 4" in ear.lately()
    player.clicks(MORE_COPIES)
    player.wait(0.3)
    assert "5 copies" in ear.lately()


def use_the_photo(player):
    player.until(lambda: player.offers("use it"), play=False)
    player.clicks("use it")
    player.until(lambda: "own/" in str(player.scene.deck.card.picture), play=False)


@pytest.mark.parametrize(("answer", "cards", "number"), [("this card", 3, 0), ("a new card", 4, 3)])
def test_a_dropped_photo_is_for_the_open_card_or_a_new_one(player, answer, cards, number):
    path = open_editor(player, "kingkobold")
    player.app.open_dropped(a_photo())
    player.clicks(answer)
    use_the_photo(player)
    written = read_toml(path)["card"]
    assert len(written) == cards
    assert (path.parent / written[number]["picture"]).is_file()


def test_it_can_be_opened_with_a_photo_for_a_new_card(player):
    path = open_editor(player, "bomba", photo=a_photo())
    use_the_photo(player)
    assert (path.parent / last(path, "alien")["picture"]).is_file()


def test_a_frame_does_no_more_work_for_thousands_of_cards(player):
    def work(cards):
        one = CARD.replace("4", "1")
        open_editor(
            player, "kingkobold", "".join(one.replace("tailwind", str(n)) for n in range(cards))
        )
        with counted() as frame:
            player.app.lay_out()
        return frame.calls

    assert work(3000) < 1.2 * work(30)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 6))]
)
@pytest.mark.parametrize(
    ("game", "text"),
    [("kingkobold", KOBOLD), ("kingkobold", LENIENT), ("bomba", BOMBA)],
    ids=["kobold", "lenient", "bomba"],
)
def test_any_run_of_edits_plays_keeps_the_comments_and_undoes(player, tmp_path, game, text, seed):
    chance, path = Random(seed), open_editor(player, game, text)
    editor = player.scene
    for _ in range(60):
        if editor.editor and player.app.scene is editor and chance.random() < 0.7:
            player.type(chance.choice(['"', "\\", "{x}", "ż🐉", "# a", "“", "] "]))
        else:
            spots = [spot for spot in player.app.lay_out().hotspots if is_an_edit(spot)]
            chance.choice(spots).action()
        player.tick(())
        assert not any("can't be done" in toast for toast in player.app.toasts.waiting)
    assert path.read_text(encoding="utf-8").count("KEEP") == text.count("KEEP")
    assert path.read_text(encoding="utf-8") != text
    check(path)
    board = write(tmp_path / "small.tmx", tmx(COURSE)) if game == "kingkobold" else None
    kit = game_named(game).load_kit(board, path)
    assert begin(game, tmp_path / "trial.kbsave", seed, 100_000, kit).match.to_act is None
    while editor.edited.can_undo:
        editor.undo()
        player.tick(())
    assert path.read_text(encoding="utf-8") == text


def is_an_edit(spot):
    named = "new card", "copy card", "remove card", "add", "star"
    return spot.action and (isinstance(spot.key, tuple) or spot.key in named)
