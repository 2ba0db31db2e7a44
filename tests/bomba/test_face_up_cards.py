"""Cards in a hand that both sides have seen."""

from random import Random

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Fly, Place
from bomba.view import unseen_cards
from tests.support.duel_positions import (
    CYBORG,
    DYNAMITE,
    GALWAX,
    GLOVEBOX,
    MOTH,
    RIFLE,
    SNORER,
    captain,
    sultan,
    trick,
)


def shown(game, seat):
    return sorted(game.rules.view(game.state, None).shown[seat])


def test_ruling_12_a_card_taken_back_stays_face_up_and_is_in_every_imagined_hand():
    game = captain(GLOVEBOX, RIFLE, used=[DYNAMITE])
    game.play(GLOVEBOX, DYNAMITE)
    game.make(Fly(GALWAX))
    view = game.rules.view(game.state, SULTAN)
    assert view.known(CAPTAIN) == (DYNAMITE,)
    assert unseen_cards(game.rules.cards, view, CAPTAIN)[DYNAMITE] == 6 - 1
    assert all(DYNAMITE in game.rules.imagine(view, Random(n)).hands[CAPTAIN] for n in range(9))


def test_ruling_12_of_two_alike_the_face_up_one_leaves_so_that_the_other_stays_secret():
    game = sultan("home-made", CYBORG, on={GALWAX: [CYBORG]}, card=trick(("send_back",), star=True))
    game.play("home-made", CYBORG, GALWAX)
    assert (game.hand(SULTAN), shown(game, SULTAN)) == ([CYBORG, CYBORG], [CYBORG])
    game.make(Place(GALWAX, (CYBORG,)))
    assert shown(game, SULTAN) == []


def test_a_look_turns_up_only_cards_that_are_face_down_and_cannot_be_undone():
    look = trick(("reveal", 2), ("reveal", 2), star=True)
    game = captain("home-made", other=[MOTH, CYBORG, SNORER], card=look)
    game.play("home-made")
    assert [len(event.cards) for event in game.told(events.Revealed)] == [2, 1]
    assert shown(game, SULTAN) == game.hand(SULTAN)
    assert game.rules.is_final(game.told(events.Revealed)[0])


def test_a_look_picks_at_random_and_not_by_the_order_of_the_hand():
    def looked(hand, seed):
        game = captain("home-made", other=hand, card=trick(("reveal", 1)))
        game.chance.seed(seed)
        game.play("home-made")
        return shown(game, SULTAN)[0]

    seen = [looked([MOTH, CYBORG], seed) for seed in range(12)]
    assert seen == [looked([CYBORG, MOTH], seed) for seed in range(12)]
    assert set(seen) == {MOTH, CYBORG}
