from unittest.mock import patch

import pygame
import pytest

from kingkobold.state import Phase
from tabletop.content.pictures import shipped_picture
from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.ui.land import LandPicture
from tabletop.games.kingkobold.ui.scenery.decor import AFLOAT, SMOKING
from tabletop.games.kingkobold.ui.scenery.gags import OWN_GAGS, gags_of, is_character, pictures_for
from tabletop.ui.input.focus import reachable
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.system.sound import Sound
from tests.support.alive_tour import race_at
from tests.support.no_mouse import by_gamepad, by_keyboard, without_a_mouse
from tests.support.paths import ROOT
from tests.support.samples import COURSE, tmx, write

BOARDS = ["indaria", "little-meadow", "pirate-cove", "frostpeak", "glimmer-caves", "wild-way"]
STILL = {"reduced_motion": True}


def board_file(name):
    return ROOT / "maps" / f"{name}.tmx"


def decor_of(player):
    return player.scene.camera.shot.decor


def spot_of(player, name):
    return "scenery", next(it.number for it in decor_of(player).pokeable if it.name == name)


def acting(player):
    return [act.thing.name for act in decor_of(player).acts.values()]


def test_a_poked_dragon_sneezes_aloud_makes_no_move_and_comes_to_rest(window):
    player = race_at(window, (0, 0))
    with patch.object(Sound, "play", autospec=True) as play:
        player.click(spot_of(player, "dragon"))
        player.wait(1)
    assert play.call_args_list[0].args[1] == "sneeze"
    assert "poked/dragon" in player.pictures()
    player.wait(12)
    assert (player.moves_made, acting(player), player.app.resting) == (0, [], True)


@pytest.mark.parametrize("name", ["dragon", "sheep", "wizard", "troll", "whale"])
def test_the_main_five_have_a_new_gag_for_each_of_three_pokes(window, name):
    player, told = race_at(window, (0, 0)), set()
    for _ in range(3):
        player.click(spot_of(player, name))
        told |= {act.gag.says for act in decor_of(player).acts.values()}
        player.wait(1)
    assert len(told) == 3


def test_hammering_lets_a_gag_begin(window):
    player = race_at(window, (0, 0))
    player.click(spot_of(player, "dragon"))
    first = dict(decor_of(player).acts)
    player.click(spot_of(player, "dragon"))
    assert decor_of(player).acts == first


def test_a_poke_leaves_a_card_up_and_a_click_on_the_land_puts_it_away(window):
    player = race_at(window, (3, 0), Phase.DRAW)
    player.until(lambda: player.offers("card"))
    player.clicks(spot_of(player, "whale"))
    assert (acting(player), player.offers("card")) == (["whale"], True)
    player.clicks("card")
    assert not player.offers("card")


def test_a_poke_does_not_hurry_a_move(window):
    player = race_at(window, (0, 0))
    player.click("die")
    player.click(spot_of(player, "wizard"))
    assert (acting(player), player.scene.playback.hurried) == (["wizard"], False)


def test_what_the_arena_hides_is_not_poked(window):
    player = race_at(window, (5, 5), Phase.FIGHT, (0, 1))
    with pytest.raises(LookupError):
        player.find(spot_of(player, "cave"))
    poked = set()
    for _ in range(16):
        player.click("poke")
        poked |= set(acting(player))
    assert "whale" in poked
    assert "cave" not in poked


def test_a_drag_that_begins_on_a_character_moves_the_land_and_a_click_pokes(window):
    player = race_at(window, (100, 0), board=board_file("wild-way"))
    player.wait(2)
    camera, thing = player.scene.camera, decor_of(player).in_sight[-1]
    before, (x, y) = camera.centre, player.find(("scenery", thing.number))
    player.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)])
    way = 1 if x < 250 else -1
    for step in (10, 20):
        player.tick([pygame.Event(pygame.MOUSEMOTION, pos=(x + way * step, y))])
    player.drop((x + way * 20, y))
    assert camera.centre[0] == pytest.approx(before[0] - way * 60, abs=2)
    assert acting(player) == []
    player.clicks(("scenery", thing.number))
    assert acting(player) == [thing.name]


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_one_button_pokes_each_character_in_turn_and_says_what_it_does(window, press):
    player = race_at(window, (0, 0))
    assert not [it for it in reachable(player.app.pointer.hotspots) if "scenery" in it.key]
    without_a_mouse(player, press)
    with patch.object(player.app.announcer, "say") as say:
        player.clicks("poke", "poke")
    assert len(set(acting(player))) == 2
    assert [call.args[0] for call in say.call_args_list] == [
        act.gag.says for act in decor_of(player).acts.values()
    ]
    assert player.moves_made == 0


def test_with_reduced_motion_a_gag_is_a_still_that_goes_away(window):
    player = race_at(window, (0, 0), settings=STILL)
    player.click(spot_of(player, "sheep"))
    still = player.pixels()
    player.wait(2)
    assert "poked/sheep-shorn" in player.pictures()
    assert (player.pixels() == still, player.app.resting) == (True, False)
    player.wait(1)
    assert "poked/sheep-shorn" not in player.pictures()


def test_scenery_swells_under_the_pointer(window):
    player = race_at(window, (0, 0), settings=STILL)
    before = player.pixels()
    player.point(spot_of(player, "tree-oak"))
    player.wait(0.2)
    assert player.pixels() != before


@pytest.mark.parametrize(
    "name", [BOARDS[0], *(pytest.param(name, marks=pytest.mark.long) for name in BOARDS[1:])]
)
def test_at_rest_a_board_looks_as_if_it_were_painted_whole(window, name):
    player = race_at(window, (0, 0), board=board_file(name), size=(960, 540), settings=STILL)
    shot, stage = player.scene.camera.shots[0], player.app.lay_out()
    stage.strokes.clear()
    shot.decor.draw(stage)
    whole = LandPicture(shot.layout).render(stage.cache, (768, 540), 0.5)
    apart = stage.flattened().subsurface(whole.get_rect()).convert(whole)
    # At half the size, as a sprite's edge may fall on the next pixel.
    whole, apart = (pygame.transform.smoothscale_by(each, 0.5) for each in (whole, apart))
    alike = pygame.mask.from_threshold(whole, 0, (70, 70, 70), apart).count()
    assert whole.width * whole.height - alike < 20


@pytest.mark.parametrize("name", BOARDS)
def test_each_board_has_characters_whose_pictures_are_all_decoded_ahead(name):
    board = GAME.load_kit(board=board_file(name)).board
    assert len({tile.picture for tile in board.land.tiles if is_character(tile.picture)}) >= 5
    assert all(map(shipped_picture, pictures_for(board)))


def test_every_gag_has_its_scenery_and_sounds_and_every_picture_a_gag():
    scenery = [f"map/{file.stem}" for file in (ROOT / "maps/images").glob("*.png")]
    gags = [gag for picture in scenery for gag in gags_of(picture)]
    assert {*AFLOAT, *SMOKING, *(f"map/{name}" for name in OWN_GAGS)} - {*scenery} == {"map/troll"}
    sounds = {name for gag in gags for _, name in gag.sounds}
    assert sounds <= {file.stem for file in (ROOT / "assets/sounds").glob("*.ogg")}
    unused = set(shipped_in("poked")) - {name for gag in gags for name in gag.pictures}
    assert unused == {"poked/button", "poked/troll", "poked/troll-gone"}


def test_scenery_with_only_a_poked_picture_shows_it(monkeypatch):
    monkeypatch.delitem(OWN_GAGS, "frost-yeti")
    (gag,) = gags_of.__wrapped__("map/frost-yeti")
    assert (gag.face(0.5), bool(gag.sounds)) == ("poked/frost-yeti", True)


def test_squares_bridges_and_users_pictures_are_not_poked():
    assert not any(map(gags_of, ["map/square-star", "map/cove-bridge", "map/wave", "own/tree"]))


def test_a_home_made_board_s_sheep_is_poked_unless_its_size_is_absurd(window, tmp_path):
    scenery = f'<tileset firstgid="1" source="{(ROOT / "maps/scenery.tsx").as_posix()}"/>'
    sheep = "".join(
        f'<object id="{90 + n}" gid="24" x="300" y="20" width="{side}" height="{side}"/>'
        for n, side in enumerate((0.01, 3000, 60))
    )
    layers = f'{scenery}<objectgroup name="scenery">{sheep}</objectgroup>'
    player = race_at(window, (0, 0), board=write(tmp_path / "board.tmx", tmx(COURSE, layers)))
    assert len(decor_of(player).pokeable) == 1
    player.click("poke")
    assert acting(player) == ["sheep"]


def test_scenery_is_poked_in_a_replay(window):
    player = window("kingkobold", "normal,normal", speed="instant")
    player.play_to_the_end()
    player.app.speed = "normal"
    player.until(lambda: player.offers("watch it again"))
    player.clicks("watch it again")
    player.clicks(spot_of(player, "whale"))
    assert (player.scene.watching, acting(player)) == (True, ["whale"])
