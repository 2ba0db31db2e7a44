"""Sits the current player down to a mission or a puzzle."""

from functools import partial

from tabletop.base.errors import BadFileError
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import NAME, DuelKit, mission_of
from tabletop.games.bomba.missions.deal import Deal
from tabletop.session.session import new_session
from tabletop.session.unsaved import unsaved_session
from tabletop.storage.library import Item
from tabletop.ui.window.app import App


def start(app: App, deal: Deal) -> None:
    """Whoever is new to that side is first offered its tutorial."""
    side = mission_of(deal.kit).side
    if app.players.first_offer(app.players.current.id, side):
        app.navigate.to_tutorial_offer(NAME, [side], partial(_sit_down, app, deal))
    else:
        _sit_down(app, deal)


def _sit_down(app: App, deal: Deal) -> None:
    kit, seed = deal
    seats = app.players.with_lone_person(GAME.mission_seats(kit))
    if mission_of(kit).is_puzzle:
        app.navigate.to_session(unsaved_session(GAME, kit, seats, seed or 0))
    else:
        app.navigate.to_session(new_session(GAME, kit, seats, seed, later=app.io.later))


def read_item(item: Item) -> DuelKit:
    """For the I/O thread, as a user's puzzle is proved first. Raises BadFileError."""
    kit: DuelKit = item.kind.read(item.path, {})
    if not item.shipped_as and (mistakes := item.kind.mistakes(kit)):
        raise BadFileError(item.path, mistakes[0].words)
    return kit


def start_puzzle(app: App, item: Item) -> None:
    app.in_background(partial(read_item, item), lambda kit: start(app, Deal(kit, None)))
