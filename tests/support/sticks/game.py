from collections import Counter

import msgspec

from tabletop.content.pictures import Album
from tabletop.play.game import Game
from tabletop.play.players import at_random
from tabletop.play.seats import HUMAN, LEVELS
from tests.support.sticks.rules import Pile, Rules, Take, Took


class SticksKit(msgspec.Struct):
    pictures: Album
    deck: None = None


class Sticks(Game):
    name = "sticks"
    players = range(2, 3)
    usual_seats = (HUMAN, "normal")
    guesses = 8
    kit_type = SticksKit
    state_type = view_type = Pile
    move_types = (Take,)
    event_types = (Took,)

    def load_kit(self, board=None, deck=None):
        return SticksKit({})

    def rules(self, kit, players):
        return Rules()

    def tactics(self, kit, players):
        return dict.fromkeys(LEVELS, at_random)

    def whose_turn(self, view):
        return view.active

    def narrate(self, kit, names, event):
        return f"{names[event.seat]} took {event.count}."

    def guesser(self, kit, players):
        def guess(state, chance):
            yield
            winner = state.active if state.sticks % 4 else 1 - state.active
            return [seat == winner for seat in range(players)]

        return guess

    def allowed_values(self, kit, players):
        return {("seat",): range(players), ("count",): range(1, 4)}

    def tally(self, match):
        return Counter(turns=len(match.steps))


GAME = Sticks()
