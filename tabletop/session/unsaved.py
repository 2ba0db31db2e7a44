"""A match that is neither saved nor counted, such as one try at a puzzle."""

from collections.abc import Sequence

from tabletop.play.game import Game
from tabletop.play.match import Match
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.seats import Seat
from tabletop.play.setup import MatchSetup
from tabletop.session.session import Session


def unsaved_session(
    game: Game[Kit, State, Move, Event, View], kit: Kit, seats: Sequence[Seat], seed: int
) -> Session[Kit, State, Move, Event, View]:
    setup = MatchSetup.fresh(game, kit, seats, seed, practice=False)
    players = game.make_players(kit, setup.kinds)
    return Session(setup, Match.begin(game.rules(kit, len(seats)), seed, players))
