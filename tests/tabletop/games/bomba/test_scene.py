from collections import Counter

import pygame
import pytest

from bomba import CAPTAIN, SULTAN
from bomba.legal import Refusal
from bomba.moves import Fight, Fly
from tabletop.games.bomba.ui.autoplay import pick
from tabletop.games.bomba.ui.cards import CardFace
from tabletop.screens.match.result import ResultScene
from tabletop.session.session import resume_session
from tests.support.duel_positions import (
    CYBORG,
    DUPA,
    GALWAX,
    GRENADE,
    KURVINOX,
    MKBEWE,
    NOWHERE,
    PIANO,
    RIFLE,
    SKURWOL,
    TOW_TRUCK,
    captain,
    facing,
    sultan,
)
from tests.support.paths import ROOT


def test_a_duel_is_played_by_mouse_from_the_menu_to_a_change_of_sides(window):
    player = window(speed="fast")
    player.clicks("bomba", ("side", "sultan"), "start")
    session = player.session
    assert [seat.kind for seat in session.setup.seats] == ["human", "normal"]
    result = player.play_to_the_end()
    player.wait(2)
    assert ("You beat Normal" if result.winner == SULTAN else "You lost") in player.words()
    assert resume_session(session.writer.path).match.winner == result.winner
    player.clicks("swap sides")
    seats = player.session.setup.seats
    assert [(seat.name, seat.kind) for seat in seats] == [
        ("Sultan", "normal"),
        ("Captain", "human"),
    ]


@pytest.mark.parametrize("deck", ["bomba", "bomba-after-hours"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2))])
def test_whatever_move_the_engine_offers_can_be_clicked(window, deck, seed, monkeypatch):
    player = window(
        "bomba", "human,human", seed, "instant", deck=ROOT / f"assets/decks/{deck}.toml"
    )
    player.wildness = 0.6
    duel, wanted = player.scene, []

    def noting(clicker, scene, move):
        wanted.append(move)
        pick(clicker, scene, move)

    monkeypatch.setattr("tabletop.games.bomba.ui.autoplay.pick", noting)
    player.play_to_the_end()

    def sorted_cards(move):
        fields = (getattr(move, name) for name in move.__slots__)
        return type(move), [sorted(f) if isinstance(f, tuple) else f for f in fields]

    made = [step.move for step in duel.match.session.match.steps]
    assert list(map(sorted_cards, made)) == list(map(sorted_cards, wanted))


def test_weapons_show_their_total_against_the_target_and_are_kept_until_confirmed(at_table):
    player = at_table(captain(RIFLE, RIFLE, RIFLE, **facing(SKURWOL, CYBORG)))
    player.clicks(("hand", 0), ("hand", 1), ("alien", GALWAX, 0), "confirm")
    assert "Strength 1 against 2" in player.words()
    assert Refusal.WEAPONS_TOO_WEAK in player.words()
    player.clicks(("hand", 2))
    assert "Strength 3 against 2" in player.words()
    assert "ends your turn" in player.words()
    assert player.moves_made == 0
    player.clicks("confirm")
    assert player.session.match.steps[0].move == Fight((SKURWOL,), (RIFLE,) * 3)


def test_the_button_says_that_a_star_card_does_not_end_the_turn(at_table):
    player = at_table(captain(MKBEWE, **facing(SKURWOL)))
    player.clicks(("hand", 0))
    assert "your turn goes on" in player.words()


def test_only_what_can_be_played_is_lit(at_table):
    player = at_table(captain(RIFLE, GRENADE, GRENADE, PIANO, **facing(KURVINOX, CYBORG)))
    draft = player.scene.draft
    assert draft.lit_foes == {(GALWAX, 0)}
    assert GALWAX not in draft.lit_planets
    assert NOWHERE in draft.lit_planets
    player = at_table(sultan(CYBORG, TOW_TRUCK))
    assert [player.scene.draft.is_lit(index) for index in (0, 1)] == [True, False]


@pytest.mark.parametrize(
    ("duel", "clicks", "reason"),
    [
        (captain(RIFLE), [("hand", 0)], Refusal.IN_SPACE),
        (captain(RIFLE, eagle=GALWAX), [("hand", 0)], Refusal.NOBODY_TO_FIGHT),
        (captain(RIFLE, eagle=GALWAX), [("planet", GALWAX)], Refusal.ALREADY_THERE),
        (sultan(CYBORG, TOW_TRUCK), [("hand", 1)], Refusal.EAGLE_IN_SPACE),
        (sultan(*[KURVINOX] * 4), [("hand", n) for n in range(4)], Refusal.TOO_MANY_ALIENS),
        (sultan(TOW_TRUCK), [("planet", GALWAX)], Refusal.ALIENS_TOO_WEAK),
    ],
)
def test_a_refused_click_gives_the_engines_reason(at_table, duel, clicks, reason):
    player = at_table(duel)
    player.clicks(*clicks)
    assert reason in player.words()
    assert player.moves_made == 0


def test_escape_puts_the_picks_back_before_it_pauses(at_table):
    player = at_table(captain(RIFLE))
    player.clicks(("planet", GALWAX), ("hand", 0))
    assert player.scene.draft.ready == Fly(GALWAX, (RIFLE,))
    player.press(pygame.K_ESCAPE)
    assert player.scene.draft.empty
    assert "Paused" not in player.words()
    player.press(pygame.K_ESCAPE)
    assert "Paused" in player.words()


def test_each_of_a_dozen_aliens_and_of_nine_cards_has_its_own_place(at_table):
    hand = [RIFLE] * 9
    player = at_table(captain(*hand, **facing(*[KURVINOX] * 5, *[SKURWOL] * 5, CYBORG, CYBORG)))
    spots = [s for s in player.app.pointer.hotspots if s.key[0] in ("hand", "alien")]
    assert len(spots) == 21
    assert not any(a.box.grown(-2).touches(b.box) for a in spots for b in spots if a is not b)


def test_no_frame_at_a_shared_screen_depends_on_the_hand_of_whoever_looks_away(window):
    """Two duels differ only in the Captain's hand, and look alike until he lifts the curtain."""

    def frames(captains_hand):
        duel = sultan(CYBORG, SKURWOL, other=captains_hand)
        player = window("bomba", "human,human", state=duel.state)
        seen = []
        player.tick = lambda events: (
            player.app.frame(0.1, events),
            seen.append(hash(player.pixels())),
        )
        player.clicks("lift")
        player.wait(2)
        player.clicks(("hand", 0), ("planet", GALWAX), "confirm")
        player.wait(4)
        hidden = list(seen)
        player.clicks("lift")
        player.wait(2)
        return hidden, seen[-1]

    rifles, grenades = frames([RIFLE] * 3), frames([GRENADE, MKBEWE, PIANO])
    assert rifles[0] == grenades[0]
    assert rifles[1] != grenades[1]


def test_the_table_only_ever_holds_the_viewers_own_hand(window):
    player = window("bomba", "human,human", speed="fast")
    duel, curtains = player.scene, 0

    def watch(events):
        nonlocal curtains
        player.app.frame(0.1, events)
        if player.app.scene is duel and duel.curtained:
            curtains += 1
            assert not any(isinstance(art, CardFace) for art in player.pictures())
        elif player.app.scene is duel:
            other = CAPTAIN if duel.playback.seat == SULTAN else SULTAN
            faces = Counter(actor.name for actor in duel.pieces.hands[other].actors if actor.name)
            assert faces <= Counter(duel.playback.view.shown[other])

    player.tick = watch
    player.until(lambda: player.moves_made > 20 or isinstance(player.app.scene, ResultScene))
    assert curtains > 10


@pytest.mark.parametrize("gap", [0, 0.3, 0.6])
def test_tapping_space_never_lifts_the_curtain(window, gap):
    player = window("bomba", "human,human", speed="fast", state=sultan(CYBORG).state)
    player.clicks("lift")
    player.wait(2)
    player.clicks(("hand", 0), ("planet", GALWAX))
    for _ in range(40):
        player.press(pygame.K_SPACE)
        player.wait(gap)
    assert player.scene.curtained
    player.wait(1)
    player.press(pygame.K_SPACE)
    assert not player.scene.curtained


def test_a_doubled_weapon_is_marked_and_its_ladder_agrees_with_the_total(at_table):
    player = at_table(captain(RIFLE, RIFLE, DUPA, **facing(CYBORG)))
    player.clicks(player.card(DUPA), "confirm")
    player.wait(2)
    player.clicks(("hand", 0), ("hand", 1))
    assert "Strength 3 against 3" in player.words()
    assert "×2" in player.words()
    assert {art.laid for art in player.pictures() if isinstance(art, CardFace)} == {3}


def test_a_move_and_the_pause_key_in_one_frame_are_both_shown(at_table):
    player = at_table(captain(MKBEWE))
    player.clicks(("hand", 0))
    player.tick([pygame.Event(pygame.KEYDOWN, key=k) for k in (pygame.K_SPACE, pygame.K_ESCAPE)])
    assert "You played Mkbewe." in player.words()
    assert "Paused" in player.words()


def test_weapons_that_can_beat_nobody_say_so(at_table):
    player = at_table(captain(GRENADE, GRENADE, **facing(SKURWOL, CYBORG)))
    player.clicks(("hand", 0))
    assert "You can make at most 1" in player.words()


def test_up_and_down_scroll_the_whole_log(window):
    player = window("bomba", "normal,human", speed="instant")
    player.until(lambda: player.moves_made > 14 and player.scene.draft)
    player.clicks("log")
    latest = player.words()
    player.press(pygame.K_UP)
    assert player.words() != latest
    player.press(pygame.K_DOWN)
    assert player.words() == latest
