"""Each special card and weapon of the shipped sets looks like itself when it is used."""

from itertools import product
from random import Random

import pytest

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Play
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.arms import ARMS
from tabletop.games.bomba.ui.cards import BACKS, faces_of
from tabletop.games.bomba.ui.scripts.choice import BY_PICTURE, EVENT_OF, CardScript
from tabletop.games.bomba.ui.scripts.drawing import draw_script
from tabletop.games.bomba.ui.scripts.keys import Place, Track
from tabletop.games.bomba.ui.scripts.subjects import Subject
from tabletop.play.game import game_named
from tabletop.ui.paint.image_loader import shipped_in
from tests.support.ability_duel import reach, watch
from tests.support.paths import ROOT

GAME = game_named("bomba")
KITS = {ROOT / file: GAME.load_kit(deck=ROOT / file) for file in GAME.file_kind("deck").shipped}
FACES = {deck: faces_of(kit.deck) for deck, kit in KITS.items()}
SPECIALS = {
    FACES[deck][name].picture: (deck, trick)
    for deck, kit in KITS.items()
    for name, trick in kit.rules.cards.tricks.items()
}


def sprites(*scripts):
    return {part.art for script in scripts for part in script.parts if isinstance(part.art, str)}


def own_sprites(picture):
    others = [script for other in BY_PICTURE if other != picture for script in BY_PICTURE[other]]
    return sprites(*BY_PICTURE[picture]) - sprites(*others)


def test_every_special_card_has_a_script_for_all_that_it_does():
    assert len(KITS) > 1
    for deck, kit in KITS.items():
        for name, trick in kit.rules.cards.tricks.items():
            shown = {EVENT_OF[effect.kind] for effect in trick.effects}
            if events.TrapSet in shown:
                shown.add(events.Eliminated)
            if len(shown) > 1:  # Being played needs no script if something else follows.
                shown.discard(events.Played)
            scripts = BY_PICTURE.get(FACES[deck][name].picture, [])
            assert shown <= {script.event for script in scripts}, name


def test_every_special_card_has_a_picture_and_a_prop_that_no_other_has():
    names = {name for kit in KITS.values() for name in kit.rules.cards.tricks}
    assert len(SPECIALS) == len(names)
    assert [picture for picture in SPECIALS if not own_sprites(picture)] == []


def test_every_weapon_has_a_missile_a_blast_and_a_sound_of_its_own():
    pictures = {
        FACES[deck][name].picture for deck in KITS for name in KITS[deck].rules.cards.weapons
    }
    arms = [ARMS[picture] for picture in pictures]
    for part in ("missile", "blast", "sound"):
        assert len({getattr(arm, part) for arm in arms}) == len(arms)
    for arm in arms:
        assert {arm.missile, arm.blast} <= set(shipped_in("bomba"))
        assert (ROOT / f"assets/sounds/{arm.sound}.ogg").exists()


def test_every_script_can_be_drawn_at_any_moment(window):
    player = window(size=(320, 180))
    places = dict.fromkeys(Place, layout.planet(1).at)
    left, right = layout.planet(0), Pose(layout.planet(2).at, 50)
    ways = Subject(BACKS[SULTAN], left, right), Subject(BACKS[SULTAN], right, left)
    for picture, (deck, trick) in SPECIALS.items():
        for script, (life, subject) in product(BY_PICTURE[picture], enumerate(ways)):
            chosen = CardScript(FACES[deck][trick.id], script)
            tracks = [part for part in script.parts if isinstance(part, Track)]
            moments = {key.time for track in tracks for key in track.keys}
            assert 0 <= min(moments) <= max(moments) <= 1, picture
            stage = player.app.lay_out()
            stage.life = life
            for moment in moments | {step / 25 for step in range(26)}:
                draw_script(stage, chosen, [subject], places, moment)
    assert not player.app.cache.images.missing


def ready_for(rules, trick):
    """A duel in which any card has something to act on."""
    cards, state = rules.cards, rules.start(Random(0))
    alien = min(cards.aliens, key=lambda name: cards.aliens[name].strength)
    weapon = next(iter(cards.weapons))
    state.active = SULTAN if trick.id in cards.copies[SULTAN] else CAPTAIN
    state.turns, state.eagle = 3 + state.active, next(iter(state.sites))
    state.hands, state.discards = [[alien], [weapon]], [[alien], [weapon]]
    state.hands[state.active].append(trick.id)
    for site in state.sites.values():
        site.aliens.append(alien)
    return state


@pytest.mark.long
@pytest.mark.parametrize("picture", SPECIALS)
def test_playing_a_special_card_brings_its_prop_to_the_table(window, picture):
    deck, trick = SPECIALS[picture]
    rules = KITS[deck].rules
    state = ready_for(rules, trick)
    move = next(m for m in rules.moves(state) if isinstance(m, Play) and m.card == trick.id)
    player = watch(window, {"deck": deck, "state": state}, move)
    seen = set()
    for share in (0.2, 0.4, 0.6):
        reach(player, BY_PICTURE[picture][0].event, share)
        seen.update(player.pictures())
    assert seen & own_sprites(picture)
