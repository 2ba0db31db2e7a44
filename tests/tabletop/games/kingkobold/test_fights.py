from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from kingkobold import events
from kingkobold.state import Phase
from tabletop.content.pictures import shipped_picture
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.ui.fights.ground import COLOURS, Ground
from tabletop.games.kingkobold.ui.fights.land import ArenaLand, onlookers
from tabletop.games.kingkobold.ui.fights.routines import ROUTINES, routine_for
from tabletop.games.kingkobold.ui.fights.tricks import TRICKS
from tabletop.games.kingkobold.ui.timing import ROUTINE_ENDS, TRICK_ENDS
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.image_loader import ImageLoader
from tests.support.alive_tour import race_at, to_the_ending
from tests.support.paths import ROOT
from tests.support.samples import COURSE, png, tmx, write

pytestmark = pytest.mark.usefixtures("window")


def ground_of(file):
    kit, images = GAME.load_kit(board=file), ImageLoader()
    images.add(kit.pictures)
    return Ground(kit.board, images.whole)


def places_of(player, art):
    with patch.object(Canvas, "image", autospec=True) as image:
        player.app.lay_out()
    return [call.args[2] for call in image.call_args_list if call.args[1] == art]


def lit_side(player):
    """-1 for the left, 1 for the right, and 0 for neither."""
    middle = player.scene.camera.area.centre[0]
    sides = [1 if x > middle else -1 for x, _ in places_of(player, "fights/beam")]
    assert len(sides) <= 1
    return sum(sides)


def test_indaria_s_lands_are_told_by_their_colours_and_have_their_own_onlookers():
    ground = ground_of(ROOT / "maps/indaria.tmx")
    lands = {square: ground.of_square(square) for square in (2, 8, 18, 29, 40, 62, 72)}
    assert list(lands.values()) == ["meadow", "bridge", "forest", "desert", "magic", "ash", "snow"]
    seen = {land: dict(onlookers(ground, square, land)) for square, land in lands.items()}
    assert "poked/troll" in seen["bridge"]
    assert [land for land in seen if "map/wizard" in seen[land]] == ["magic"]
    assert [land for land in seen if "map/dragon" in seen[land]] == ["ash"]


@pytest.mark.parametrize(
    ("name", "lands"),
    [
        ("little-meadow", "meadow bridge"),
        ("pirate-cove", "meadow bridge beach forest"),
        ("frostpeak", "forest ice snow"),
        ("glimmer-caves", "cave lava-cave"),
        ("wild-way", "meadow forest swamp bridge savannah desert"),
    ],
)
def test_each_board_s_fights_are_in_its_own_lands(name, lands):
    ground = ground_of(ROOT / f"maps/{name}.tmx")
    found = {ground.of_square(square) for square in range(1, len(ground.board.squares) - 1)}
    assert set(lands.split()) <= found <= {*lands.split(), "beach", "field"}


@pytest.mark.parametrize(
    ("colour", "land"), [(b"\xff\xff\xff", "snow"), (b"\x10\x70\x20", "forest")]
)
def test_a_home_made_picture_is_ground_too(tmp_path, colour, land):
    write(tmp_path / "drawing.png", png(1000, 100, colour))
    layer = '<imagelayer name="drawing"><image source="drawing.png"/></imagelayer>'
    ground = ground_of(write(tmp_path / "board.tmx", tmx(COURSE, layer)))
    assert (ground.of_square(15), onlookers(ground, 15, land)) == (land, [])


def test_a_board_with_no_land_fights_in_a_meadow(window, tmp_path):
    file = write(tmp_path / "board.tmx", tmx(COURSE))
    player = race_at(window, (9, 9), Phase.FIGHT, (0, 1), board=file)
    assert ground_of(file).of_square(9) == "meadow"
    assert [art.square for art in player.pictures() if isinstance(art, ArenaLand)] == [9]


def test_every_land_has_a_backdrop_and_every_act_its_sounds():
    assert all(shipped_picture(f"fights/land-{land}") for land in [*COLOURS, "lava-cave"])
    sounds = {name for act in (*ROUTINES, *TRICKS.values()) for _, name in act.sounds}
    assert sounds <= {file.stem for file in (ROOT / "assets/sounds").glob("*.ogg")}


def test_the_light_and_the_hand_go_to_who_rolls_and_then_the_loser_is_sent_back(window):
    player = race_at(window, (24, 24), Phase.FIGHT, (1, 0))
    assert lit_side(player) == -1
    player.clicks("arena die")
    assert (lit_side(player), player.offers("arena die")) == (-1, False)
    player.until(lambda: player.offers("arena die"), play=False)
    assert lit_side(player) == 1
    assert player.find("arena die")[0] > 256
    beat = to_the_ending(player)
    assert lit_side(player) == 0
    beat.share = 0.85
    side = 1 if beat.event.winner == 0 else -1
    assert lit_side(player) == side
    ((x, _),) = places_of(player, "fights/go-back")
    assert x == player.scene.camera.area.centre[0] - 200 * side


def test_the_routine_stays_all_through_a_fight_and_changes_with_the_turn(window):
    player = race_at(window, (24, 24), Phase.FIGHT, (0, 1))
    first = player.scene.playback.view
    beat = to_the_ending(player)
    routine = routine_for(first)
    assert routine_for(beat.before) == routine_for(beat.after) == routine
    assert {name for _, name in routine.sounds} <= {name for _, name in beat.timing.sounds}
    later = [routine_for(replace(first, turns=turn)).draw for turn in range(6)]
    assert len(set(later)) == 6


def test_every_routine_and_trick_is_drawn_from_end_to_end_with_pictures_decoded_ahead(window):
    player = race_at(window, (24, 24, 0, 0), Phase.FIGHT, (0, 1))
    beat, ahead = to_the_ending(player), set(player.scene.pictures())
    props = {"red": "shield", "blue": "frog-face", "yellow": "mole", "green": "mushroom"}
    for turn in range(len(ROUTINES)):
        winner, loser, shown = turn % 4, (turn + 1) % 4, set()
        beat.before = replace(beat.before, turns=turn, rollers=(winner, loser), positions=(24,) * 4)
        beat.event = events.FightWon(winner, loser)
        for step in range(30):
            beat.share = TRICK_ENDS * step / 29
            shown |= {art for art in player.pictures() if isinstance(art, str)}
        own = {art for art in shown if art.startswith(("fights/", "poked/"))}
        assert own <= ahead
        figure = player.scene.seats[winner].figure
        assert [name for name in props if f"fights/{props[name]}" in own] == [figure]


def test_with_reduced_motion_a_routine_is_a_still(window):
    player = race_at(window, (24, 24), Phase.FIGHT, (0, 1), settings={"reduced_motion": True})
    beat, frames = to_the_ending(player), set()
    for share in (0.1, 0.2, ROUTINE_ENDS - 0.01):
        beat.share = share
        frames.add(pygame.image.tobytes(player.app.lay_out().flattened(), "RGB"))
    assert len(frames) == 1
