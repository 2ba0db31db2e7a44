"""Looking through a pile of cards."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from bomba import Cards
from bomba.view import View, unseen_cards, unseen_planets
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.ui.cards import planet_faces
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import tr
from tabletop.screens.common.gallery import CountedCard, Gallery
from tabletop.ui.window.app import App


def _counted(pieces: Pieces, counts: Counter[str]) -> list[CountedCard]:
    return [
        CountedCard(card, pieces.faces[card], counts[card])
        for card in pieces.in_order(list(counts))
    ]


def discard_pile(app: App, pieces: Pieces, view: View, seat: int, name: str) -> Gallery:
    own = seat == view.seat
    heading = tr("Your discard pile") if own else tr("{name}'s discard pile", name=name)
    cards = _counted(pieces, Counter(view.discards[seat]))
    return Gallery(app, SKIN, heading, cards, if_empty=tr("Nothing has been discarded yet."))


def deck(app: App, pieces: Pieces, cards: Cards, view: View, seat: int, name: str) -> Gallery:
    """What can be worked out from the view, by counting the cards that have been seen."""
    if seat == view.seat:
        heading, note = (
            tr("Left in your deck"),
            tr("This is not the order in which they will come."),
        )
        empty = tr("None. Your discard pile will be shuffled when you next draw.")
    else:
        heading = tr("{name}'s hidden cards", name=name)
        note = tr("The deck and the hand together, less any face-up cards.")
        empty = tr("None. They all lie face up.")
    unseen = _counted(pieces, unseen_cards(cards, view, seat))
    return Gallery(app, SKIN, heading, unseen, note=note, if_empty=empty)


def planet_deck(app: App, pieces: Pieces, cards: Cards, view: View) -> Gallery:
    faces = planet_faces(pieces.deck)
    to_come = sorted(unseen_planets(cards, view), key=lambda planet: faces[planet].strength)
    return Gallery(
        app,
        SKIN,
        tr("Planets still to come"),
        [CountedCard(planet, faces[planet], 1) for planet in to_come],
        note=tr("This is not the order in which they will come."),
        if_empty=tr("None. They have all been drawn."),
    )


def cards_to_take_back(
    app: App, pieces: Pieces, draft: MoveDraft, choose: Callable[[str], None]
) -> Gallery:
    view = draft.choices.view
    offered = {target.card for target in replace(draft, recovered=None).options}
    cards = Counter(card for card in view.discards[view.active] if card in offered)
    return Gallery(app, SKIN, tr("Take back a card"), _counted(pieces, cards), choose)
