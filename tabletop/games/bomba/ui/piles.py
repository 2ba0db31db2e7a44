"""Looking through a pile of cards."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from bomba.view import View
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import tr
from tabletop.screens.common.gallery import CountedCard, Gallery
from tabletop.ui.window.app import App


def _counted(pieces: Pieces, cards: Iterable[str]) -> list[CountedCard]:
    counts = Counter(cards)
    return [
        CountedCard(card, pieces.faces[card], counts[card])
        for card in pieces.in_order(list(counts))
    ]


def discard_pile(app: App, pieces: Pieces, view: View, seat: int, name: str) -> Gallery:
    own = seat == view.seat
    heading = tr("Your discard pile") if own else tr("{name}'s discard pile", name=name)
    return Gallery(app, SKIN, heading, _counted(pieces, view.discards[seat]))


def cards_to_take_back(
    app: App, pieces: Pieces, draft: MoveDraft, choose: Callable[[str], None]
) -> Gallery:
    view = draft.choices.view
    offered = {target.card for target in replace(draft, recovered=None).options}
    cards = (card for card in view.discards[view.active] if card in offered)
    return Gallery(app, SKIN, tr("Take back a card"), _counted(pieces, cards), choose)
