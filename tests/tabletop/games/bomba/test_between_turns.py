"""What the table says and shows as one turn gives way to the next."""

from tabletop.games.bomba.ui.cards import CardFace
from tests.support.duel_positions import CYBORG, GALWAX, NOWHERE, SKURWOL, TOW_TRUCK, sultan
from tests.support.tables import hosted_duel, together


def test_your_turn_is_not_said_as_the_played_cards_are_cleared(at_table):
    player = at_table(sultan(CYBORG, TOW_TRUCK, eagle=GALWAX))
    player.clicks(player.card(TOW_TRUCK), "confirm")
    player.wait_to_move()
    player.clicks(player.card(CYBORG), ("planet", NOWHERE), "confirm")
    while player.moves_made < 3:
        assert "Your turn" not in player.words()
        player.tick(())


def test_at_a_shared_screen_the_hand_is_hidden_before_the_next_player_is_called(window):
    player = window("bomba", "human,human", state=sultan(CYBORG, SKURWOL).state)
    player.clicks("lift")
    player.wait(2)
    player.clicks(("hand", 0), ("planet", GALWAX), "confirm")
    face_up = []
    while not player.scene.curtained:
        assert "Captain" not in player.words()
        face_up.append(any(isinstance(art, CardFace) for art in player.pictures()))
        player.tick(())
    assert (face_up[0], face_up[-1]) == (True, False)
    assert "Captain, it's your turn" in player.words()


def test_a_player_who_is_cut_off_is_not_said_to_be_playing(window):
    host, guest = hosted_duel(window)
    together(lambda: "is playing…" in host.words(), [host, guest])
    guest.app.navigate.to_title()
    together(host.app.link.banner, [host])
    assert "is playing…" not in host.words()
    assert f"Waiting for {host.scene.names[0]}…" in host.words()


def test_a_card_that_is_pointed_at_lies_over_the_tutorials_next_button(window):
    player = window(speed="instant")
    player.app.navigate.to_tutorial("bomba", "captain")
    player.until(lambda: player.scene.learnt)
    player.point(("hand", 4))
    player.wait(0.3)
    pictures = player.pictures()
    last_card = max(place for place, art in enumerate(pictures) if isinstance(art, CardFace))
    assert pictures.index("menu/go") < last_card
