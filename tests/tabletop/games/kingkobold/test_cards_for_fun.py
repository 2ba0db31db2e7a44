"""A card with no effect, such as "Do a silly dance!"."""

import pytest

from kingkobold import events
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.telling import card_lines
from tabletop.games.kingkobold.ui.cards import FUN
from tabletop.games.kingkobold.words import narrate
from tabletop.play.match import Match
from tabletop.session.driver import Driver
from tabletop.session.session import new_session, resume_session
from tests.support.guests import Room
from tests.support.samples import COURSE, begin, play, tmx, write

DECK = """
[[card]]
id = "dance"
title = "Dance!"
text = "Do a silly dance!"
copies = 3

[[card]]
id = "wave"
title = "Wave"
picture = "kobold-cards/tailwind"
copies = 3
effects = []
"""


@pytest.fixture
def files(tmp_path):
    return {
        "board": write(tmp_path / "small.tmx", tmx(COURSE)),
        "deck": write(tmp_path / "fun.toml", DECK),
    }


@pytest.fixture
def kit(files):
    return GAME.load_kit(**files)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_computer_races_with_them_and_no_card_moves_anybody(kit, level):
    kit = GAME.with_house_rules(kit, {"two_cards": True, "two_dice": True})
    match = Match.begin(kit.rules(2), 1, GAME.make_players(kit, [level] * 2))
    while match.advance():
        pass
    told = [event for step in match.steps for event in step.events]
    assert any(isinstance(event, events.Drew) for event in told)
    assert not any(isinstance(event, events.Moved) and event.cause == "card" for event in told)
    assert not any(isinstance(event, events.Fizzled) for event in told)


def test_a_save_keeps_them(kit, tmp_path):
    begin("kingkobold", save := tmp_path / "race.kbsave", moves=12, kit=kit)
    resumed = resume_session(save)
    assert resumed.setup.kit.deck == kit.deck
    assert play(resumed).match.to_act is None


def test_a_guest_is_sent_them(kit):
    with Room() as room:
        host = room.host(Driver(new_session(GAME, kit, GAME.seats(["normal", "remote"]), 1)))
        assert room.seat(host).match.setup.kit.deck == kit.deck


def test_the_story_is_told_whoever_draws_one(kit):
    assert card_lines(kit.card("dance"), story=False) == ["Dance!", "Do a silly dance!"]
    news = narrate(events.Drew(0, "wave"), ["Ola"], kit.board, kit.card)
    assert news == "Ola drew Wave (Just for fun)."


@pytest.mark.parametrize("two_cards", [False, True])
def test_the_table_shows_them(window, kit, two_cards):
    player = window(speed="fast")
    kit = GAME.with_house_rules(kit, {"two_cards": two_cards})
    player.app.navigate.to_session(new_session(GAME, kit, GAME.seats(["human", "human"]), 1))
    if two_cards:
        player.until(lambda: player.offers(("keep", "dance")))
        player.clicks(("keep", "dance"))
    player.until(
        lambda: isinstance(getattr(player.scene.playback.beat, "event", None), events.Drew)
    )
    assert (
        player.scene.prompt(player.scene.playback.view, player.scene.playback.beat).picture == FUN
    )
    moves = player.moves_made
    player.until(lambda: player.moves_made > moves)


@pytest.mark.long
def test_they_are_printed(command, files, tmp_path):
    status, *_ = command(
        "print", "kingkobold", pdf := tmp_path / "set.pdf", "--deck", files["deck"]
    )
    assert status == 0
    assert pdf.read_bytes().startswith(b"%PDF")
