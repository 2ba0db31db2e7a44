"""Stickers and hats, as they follow from the races played."""

import json
import shutil
from dataclasses import replace

import msgspec
import pytest

from kingkobold import events
from tabletop.base.paths import home
from tabletop.games.kingkobold.collection import Collection, read_history
from tabletop.games.kingkobold.finds import shipped_cards
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.hats import HATS
from tabletop.games.kingkobold.kit import HouseRules
from tabletop.session.session import new_session, resume_session
from tabletop.storage.results import read_result_of, unfinished_folder
from tabletop.storage.save_folder import results_folder
from tests.support.collection_tour import raced
from tests.support.samples import CARD, edit_save, play_for_all, sit, write


def embers():
    return read_history().collections(lambda seat: seat.name).get("Ember") or Collection({})


def drawn(session, seat=0):
    told = (event for step in session.match.steps for event in step.events)
    return {e.card for e in told if isinstance(e, events.Drew) and e.seat == seat}


def race_with(kit, seed=1):
    return play_for_all(new_session(GAME, kit, GAME.seats(["human", "normal"]), seed))


def test_each_card_that_a_person_draws_is_a_sticker_and_one_passed_over_is_not():
    kit = msgspec.structs.replace(GAME.load_kit(), house=HouseRules(two_cards=True))
    session = race_with(kit)
    told = (event for step in session.match.steps for event in step.events)
    offered = {c for e in told if isinstance(e, events.DrewTwo) and e.seat == 0 for c in e.cards}
    assert offered > drawn(session) == set(embers().stickers) != set()
    assert read_result_of(session.setup).finds[1] == {}


def test_a_race_that_is_left_keeps_its_stickers_and_counts_once_when_it_is_finished():
    session = play_for_all(sit("kingkobold", "human,normal"), 30)
    assert set(embers().stickers) == drawn(session) != set()
    assert not embers().hats
    session = play_for_all(resume_session(session.writer.path), 8)
    assert set(embers().stickers) == drawn(session)
    (left,) = unfinished_folder().iterdir()
    kept = left.read_bytes()
    play_for_all(session)
    assert not left.exists()
    cards = read_result_of(session.setup).finds[0]["cards"]
    write(left, kept)  # As after a crash between the result and this file's removal.
    assert embers().towards(HATS["top"]) == cards


def test_stickers_outlive_the_save_of_a_race_that_was_left():
    session = play_for_all(sit("kingkobold", "human,normal"), 40)
    shutil.rmtree(session.writer.path.parent)
    assert set(embers().stickers) == drawn(session)


def test_practice_brings_nothing():
    session = play_for_all(sit("kingkobold", "human,normal", practice=True), 40)
    assert not embers().names
    play_for_all(session)
    assert not embers().names


def test_a_home_made_card_never_passes_for_a_shipped_one(tmp_path):
    deck = write(tmp_path / "own.toml", CARD + 'picture = "kobold-cards/tailwind"\n')
    session = race_with(GAME.load_kit(deck=deck))
    assert drawn(session) == {"tailwind"} <= set(shipped_cards())
    assert not embers().stickers
    assert embers().towards(HATS["top"]) > 0


def test_an_earlier_releases_result_counts_for_races_and_sixes():
    session = race_with(GAME.load_kit())
    (path,) = results_folder().glob("*.json")
    old = json.loads(path.read_bytes())
    sixes = old.pop("finds")[0]["sixes"]
    for seat in old["seats"]:
        del seat["hat"], seat["crowned"]
    write(path, json.dumps(old))
    assert (embers().hats, embers().stickers) == ([HATS["party"]], [])
    assert embers().towards(HATS["jester"]) == sixes == read_result_of(session.setup).dice[0][5]


@pytest.mark.parametrize(
    "text", ["{", '{"version": 1, "game": "kingkobold", "seats": [], "finds": [{}]}']
)
def test_a_damaged_file_is_named_and_costs_only_its_own_race(text):
    raced("ada", stickers=["tailwind", "a card of a later release"])
    write(unfinished_folder() / "bad.json", text)
    assert "bad.json" in str(read_history().errors[0])
    assert embers().stickers == ["tailwind"]


def test_a_race_goes_on_when_its_finds_cannot_be_written_and_they_are_written_later():
    blocker = write(home() / "results/unfinished", "")
    session = play_for_all(sit("kingkobold", "human,normal"), 40)
    blocker.unlink()
    play_for_all(session, 1)
    assert set(embers().stickers) == drawn(session)


def test_one_who_never_wins_gets_a_hat_at_once_and_in_time_all_but_one():
    raced("ada")
    assert embers().hats == [HATS["party"]]
    for number in range(1, 21):
        raced("ada", number, 1, shipped_cards(), cards=3, fights=3, sixes=4, shortcuts=1, naps=1)
    assert [hat.name for hat in HATS.values() if hat not in embers().hats] == ["winged"]


@pytest.mark.parametrize(("stored", "read"), [("top", "top"), ("later", "later"), ("../x", "")])
def test_a_save_keeps_the_hat_and_the_crown(stored, read):
    seats = [replace(seat, crowned=True) for seat in GAME.seats(["human", "normal"])]
    path = new_session(GAME, GAME.load_kit(), seats, 1).writer.path
    edit_save(path, lambda lines: lines[0]["seats"][0].update(hat=stored))
    assert resume_session(path).setup.seats[0] == replace(seats[0], hat=read)
