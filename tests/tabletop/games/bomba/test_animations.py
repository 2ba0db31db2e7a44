"""What moves on the duel's table: cards' scripts, abilities, traps, the Eagle and the hands."""

import pytest

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Fight, Fly, Place, Play, Take, Target
from bomba.state import Trap
from tabletop.games.bomba.ui.scripts import any_card
from tabletop.games.bomba.ui.scripts.choice import BY_PICTURE, EVENT_OF
from tabletop.games.bomba.ui.scripts.keys import END, START, SUBJECT, Key, Track
from tabletop.games.bomba.words import EAGLE_PICTURE
from tabletop.ui.paint.image_loader import shipped_in
from tests.support.ability_duel import ALIENS, ability_duel, reach, watch
from tests.support.paths import ROOT

GUNS = ["gun"] * 3
TRUCK, PIANO = "bomba/sultan_cosmic_tow_truck", "bomba/patrol_orbital_piano"
SCRIPTS = [script for scripts in (*BY_PICTURE.values(), any_card.SCRIPTS) for script in scripts]
# A card for each kind of event that a script can show, and what it is aimed at.
PLAYS = {
    events.Played: ("twice", Target()),
    events.EagleMoved: ("jump", Target(planet="padded")),
    events.Drew: ("draw", Target()),
    events.Recovered: ("recover", Target("gun")),
    events.Discarded: ("discard", Target()),
    events.AlienMoved: ("move", Target("plain", "quiet", "padded")),
    events.Eliminated: ("crush", Target("plain", "quiet")),
    events.Marked: ("fortify", Target(planet="quiet")),
    events.Placed: ("deploy", Target("plain", "quiet")),
    events.Revealed: ("reveal", Target()),
    events.TrapSet: ("trap", Target(planet="quiet")),
    events.SentBack: ("repel", Target("plain", "quiet")),
}


def playing(window, kind, picture=None, **options):
    card, target = PLAYS[kind]
    hands = [["plain"], [*GUNS]]
    seat = SULTAN if card == "deploy" else CAPTAIN
    hands[seat].append(card)
    duel = ability_duel(seat, *hands, ["plain"], pictures={card: picture})
    return watch(window, duel, Play(card, target), **options)


def log_of(player):
    player.until(lambda: player.scene.playback.caught_up, play=False)
    player.clicks("log")
    return player.words().splitlines()


def drawn(player, kind, share):
    reach(player, kind, share)
    return player.pictures()


def test_every_script_is_short_and_has_its_sprites_and_sounds():
    sprites = set(shipped_in("bomba"))
    assert set(BY_PICTURE) <= sprites
    for script in SCRIPTS:
        assert script.seconds < 2
        assert {part.art for part in script.parts if isinstance(part.art, str)} <= sprites
        for share, sound in script.sounds:
            assert 0 <= share < 1
            assert (ROOT / f"assets/sounds/{sound}.ogg").exists()


def test_every_script_leaves_its_subject_where_the_table_draws_it():
    for script in SCRIPTS:
        subjects = [part for part in script.parts if part.art is SUBJECT]
        assert len(subjects) == (script.event is not events.Played)
        for subject in subjects:
            last = subject.between(1)[1]
            assert last.place is END or script.event is events.Revealed
            assert (last.x, last.y) == (0, 0)


def test_a_key_keeps_what_it_leaves_out_but_a_place_resets_the_offset():
    track = Track("prop", 10, Key(0, START, 5, zoom=2), Key(0.5, y=7), Key(1, END))
    before, after, _, share = track.between(0.75)
    assert (before.x, before.y, before.zoom) == (5, 7, 2)
    assert (after.x, after.y, after.zoom, share) == (0, 0, 2, 0.5)


@pytest.mark.parametrize("kind", dict.fromkeys(EVENT_OF.values()), ids=lambda kind: kind.__name__)
def test_a_card_with_no_picture_acts_out_its_effect_itself(window, kind):
    player = playing(window, kind)
    assert "bomba/fx_shockwave" in drawn(player, kind, 0.4)
    player.until(lambda: player.scene.playback.caught_up, play=False)
    assert not any(actor.delay for row in player.scene.pieces.rows for actor in row.actors)


def test_a_home_made_card_that_borrows_a_picture_borrows_its_animation(window):
    player = playing(window, events.EagleMoved, TRUCK)
    pictures = drawn(player, events.EagleMoved, 0.6)
    assert "bomba/prop_tow_truck" in pictures
    assert pictures.count(EAGLE_PICTURE) == 1
    assert drawn(player, events.EagleMoved, 0.99).count(EAGLE_PICTURE) == 1


@pytest.mark.parametrize("picture", [PIANO, TRUCK, None])
def test_the_piano_is_only_the_pianos(window, picture):
    pictures = drawn(playing(window, events.Eliminated, picture), events.Eliminated, 0.3)
    assert ("bomba/fx_piano" in pictures) == (picture == PIANO)


def test_an_ordinary_flight_after_a_card_is_not_that_cards(window):
    player = playing(window, events.EagleMoved, TRUCK)
    player.until(lambda: player.scene.playback.caught_up, play=False)
    player.scene.commit(Fly("quiet", ()))
    assert "bomba/prop_tow_truck" not in drawn(player, events.EagleMoved, 0.6)


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_leaves_out_the_flying_bits(window, reduced):
    player = playing(window, events.Eliminated, PIANO, settings={"reduced_motion": reduced})
    pictures = drawn(player, events.Eliminated, 0.4)
    assert "bomba/fx_piano" in pictures
    assert ("bomba/prop_note" in pictures) != reduced


def test_seeking_out_of_an_animation_leaves_no_piece_hidden(window):
    player = playing(window, events.AlienMoved)
    reach(player, events.AlienMoved, 0.5)
    assert player.scene.pieces.moving
    player.scene.seek(1, CAPTAIN)
    player.tick(())
    assert not player.scene.pieces.moving


def test_a_defeated_aliens_ability_is_announced_where_it_stood(window):
    duel = ability_duel(CAPTAIN, [], GUNS, ["plain", "smelly"])
    player = watch(window, duel, Fight(("smelly",), ("gun",)))
    beat = reach(player, events.Triggered, 0.5)
    assert beat.timing.seconds > 1.5
    assert beat.after.eagle == "quiet"
    assert "bomba/ability_eagle_to_space" in player.pictures()
    pieces = player.scene.pieces
    (survivor,) = pieces.aliens[1].actors
    assert pieces.last_stood("smelly", 1).at[0] - survivor.pose.at[0] >= survivor.pose.size


def test_armour_flashes_in_a_fight(window):
    duel = ability_duel(CAPTAIN, [], GUNS, ["armoured"])
    player = watch(window, duel, Fight(("armoured",), ("gun",)))
    during, after = (drawn(player, events.Fought, share) for share in (0.25, 0.6))
    assert during.count("bomba/ability_armour") == after.count("bomba/ability_armour") + 1


@pytest.mark.parametrize(
    ("alien", "entry"),
    [
        ("termite", "Termite gave Quiet −1 Strength."),
        ("uncle", "Uncle brought back Plain."),
        ("thief", "Thief: You had to discard Gun."),
    ],
)
def test_the_log_credits_the_alien_once(window, alien, entry):
    duel = ability_duel(SULTAN, [alien], GUNS)
    log = log_of(watch(window, duel, Place("quiet", (alien,))))
    assert [line for line in log if line.startswith(alien.title())] == [entry]


def test_the_log_credits_a_draw_to_the_alien_that_gave_it(window):
    duel = ability_duel(CAPTAIN, [], GUNS, ["giver"])
    log = log_of(watch(window, duel, Fight(("giver",), ("gun",))))
    assert "Giver: the Captain draws 2 cards." in log


def test_a_trap_springs_with_its_own_cards_animation_and_is_logged_once(window):
    duel = ability_duel(SULTAN, ["plain"], GUNS, pictures={"trap": PIANO})
    duel["state"].sites["quiet"].traps = (Trap("trap", 3),)
    player = watch(window, duel, Place("quiet", ("plain",)))
    assert "bomba/fx_piano" in drawn(player, events.Eliminated, 0.3)
    assert "You caught Plain with Trap." in player.words()
    assert "You defeated" not in player.words()
    assert [line for line in log_of(player) if line.startswith("You ")] == [
        "You caught Plain with Trap."
    ]


def test_the_conquest_comes_first_and_then_the_eagle_flees(window):
    player = watch(window, ability_duel(SULTAN, on=["plain"] * 3), Take("quiet"))
    seen = []
    for share in (0.3, 0.9):
        assert drawn(player, events.Took, share).count(EAGLE_PICTURE) == 1
        seen.append({"CONQUERED!", "The Eagle flees!"} & set(player.words().splitlines()))
    assert seen == [{"CONQUERED!"}, {"The Eagle flees!"}]
    assert "tow" not in [sound for _, sound in player.scene.playback.beat.timing.sounds]


def test_a_card_taken_back_is_face_up_to_the_other_side_and_marked_for_its_owner(window):
    for seat in (SULTAN, CAPTAIN):
        player = playing(window, events.Recovered, seat=seat)
        reach(player, events.Recovered, 1)
        pieces = player.scene.pieces
        if seat == SULTAN:
            assert [actor.name for actor in pieces.hands[CAPTAIN].actors] == ["gun", "", "", ""]
            assert ("far", 0) in [spot.key for spot in player.app.lay_out().hotspots]
        else:
            assert player.pictures().count("bomba/ability_reveal") == 1


def test_hundreds_of_abilities_in_one_move_take_no_longer_than_a_few(window):
    duel = ability_duel(SULTAN, on=["boomerang"] * 4)
    duel["deck"].write_text(duel["deck"].read_text().replace("copies = 4", "copies = 200"))
    state = duel["state"]
    state.sites["quiet"].aliens += ["boomerang"] * 196
    state.decks[SULTAN] += [alien for alien in ALIENS if alien != "boomerang"] * 196
    player = watch(window, duel, Take("quiet"))
    playback = player.scene.playback
    beats = list(playback.beats)
    assert len(beats) > 400
    assert sum(beat.timing.seconds for beat in beats) < 45
    assert next(b for b in beats if isinstance(b.event, events.Took)).timing.seconds > 2
    while playback.beat.number < 100:
        shown = playback.beat
        playback.update(10)
    assert shown.number < 100
    assert isinstance(playback.beat.event, events.Took)
