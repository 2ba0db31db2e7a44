"""A guest's window whose host answers only when it is told to, at any kind of move."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

from bomba.moves import NOTHING, Choose, Play
from kingkobold import Keep, Pick
from tabletop.games.bomba.ui.autoplay import pick
from tabletop.play.game import game_named
from tabletop.session.driver import Driver
from tabletop.session.session import new_session
from tests.support.guests import Room
from tests.support.paths import ROOT

KITS = {
    "race": ("kingkobold", {}),
    "two of each": ("kingkobold", {"two_dice": True, "two_cards": True}),
    "duel": ("bomba", None),
    "after hours": ("bomba", "bomba-after-hours.toml"),
}


@cache
def game_and_kit(name):
    game, how = game_named(KITS[name][0]), KITS[name][1]
    if game.name == "bomba":
        return game, game.load_kit(deck=how and ROOT / "assets/decks" / how)
    kit = game.load_kit(ROOT / "maps/little-meadow.tmx")
    return game, game.with_house_rules(kit, how)


def random_moves(name):
    """Without end: each state of seeded games, with the move that is made in it."""
    game, kit = game_and_kit(name)
    rules = game.rules(kit, 2)
    for chance in map(Random, count()):
        state = rules.start(chance)
        while moves := rules.some_moves(state):
            kind = chance.choice(sorted({type(move).__name__ for move in moves}))
            move = chance.choice([move for move in moves if type(move).__name__ == kind])
            yield rules.copy(state), move
            rules.play(state, move, chance)


def kind_of(name, state, move):
    game, kit = game_and_kit(name)
    kind = type(move).__name__.lower()
    if game.name == "kingkobold":
        return f"{kind} {state.phase}"
    if isinstance(move, Play):
        return f"play {kit.rules.cards.tricks[move.card].effects[0].kind}"
    return "stop choosing" if move == Choose(NOTHING) else kind


@cache
def first_of(name, kind):
    if kind == "reshuffle":
        state, move = first_of(name, "draw draw")
        return replace(state, deck=[], discards=state.discards + state.deck), move
    moves = zip(range(20_000), random_moves(name), strict=False)
    return next(found for _, found in moves if kind_of(name, *found) == kind)


def session_at(name, kind, player):
    """`player` is the kind of the seat that is to make such a move. The computer has the other."""
    (game, kit), (state, _) = game_and_kit(name), first_of(name, kind)
    rules = game.rules(kit, 2)
    kinds = [player if seat == rules.to_act(state) else "normal" for seat in range(2)]
    return new_session(game, kit, game.seats(kinds), 1, opening=rules.copy(state))


def make_ready(user, move):
    """Picks all but the last click of the move, and returns what that one presses."""
    user.wait(3)
    if isinstance(move, Pick | Keep):
        return ("pick", move.pips) if isinstance(move, Pick) else ("keep", move.card)
    if user.scene.match.setup.game.name == "kingkobold":
        return "die"
    pick(user, user.scene, move)
    user.wait(1)
    return "confirm"


class SlowHost:
    def __init__(self, room, user, name, kind):
        self.room, self.user, self.move = room, user, first_of(name, kind)[1]
        self.driver = Driver(session_at(name, kind, "remote"))
        self.host = room.host(self.driver)
        self.guest = room.seat(self.host)
        user.app.navigate.to_match(self.guest.match)
        self.last_click = make_ready(user, self.move)

    def click(self):
        self.user.click(self.last_click)

    def answer(self):
        self.room.until(lambda: not self.guest.match.submitted)


def slow_host(window):
    """A tour of the tables while they wait."""
    for name, kind in (
        ("race", "roll opening"),
        ("race", "draw draw"),
        ("two of each", "roll move"),
        ("duel", "place"),
        ("duel", "stop choosing"),
    ):
        with Room() as room:
            table = SlowHost(room, user := window(), name, kind)
            table.click()
            yield user
            user.wait(2)
            yield user
            if (match := table.guest.match).may_resign:
                match.resign(match.seat)
                user.tick(())
                yield user
