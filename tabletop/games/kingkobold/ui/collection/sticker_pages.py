"""The book's two pages of stickers."""

from collections.abc import Container

from tabletop.games.kingkobold.collection import Collection
from tabletop.games.kingkobold.finds import shipped_cards, sticker_name
from tabletop.games.kingkobold.ui.collection.pages import LEFT, RIGHT, cell, draw_bar, out_of
from tabletop.games.kingkobold.ui.collection.sticker import STICKER, draw_sticker
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import pop, span
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

TO_COME = spoken("Draw cards in a race to find more stickers!")
HEADING_CELLS = 3
PLACES = [cell(page, index) for page in (LEFT, RIGHT) for index in range(16)][HEADING_CELLS:]
NAME = Style("bold", 21, PLUM, leading=1)


def draw_sticker_pages(
    app: App, stage: Stage, collection: Collection, new: Container[str], entrance: float
) -> None:
    cards = shipped_cards()
    _draw_count(stage, len(collection.stickers), len(cards))
    for number, (card, place) in enumerate(zip(cards.values(), PLACES, strict=True), 1):
        box = Box.around(place.at(place.w / 2, 84), *STICKER.size)
        stage.fill("album/outline", box.grown(-8))
        if card.id not in collection.stickers:
            says = tr("Sticker {number}: not found yet", number=number)
            stage.hot(("outline", number), box, lambda: app.sound.tell(tr(TO_COME)), says=says)
            stage.text(str(number), Style("titan", 48, "#94705f"), box.at(box.w / 2, box.h / 2 + 4))
            continue
        is_new, start = sticker_name(card.id) in new, 0.7 * number / len(cards)
        zoom = pop(span(entrance, start, start + 0.3)) if is_new else 1
        draw_sticker(app, stage, card, box, zoom, is_new)
        if not stage.large:  # It would not fit, and pressing the sticker shows it.
            stage.paragraph(card.name, NAME, place.part(4, 164, place.w - 8, 44))


def _draw_count(stage: Stage, found: int, whole: int) -> None:
    room = LEFT.part(0, 0, HEADING_CELLS * LEFT.w / 4 - 24, LEFT.h / 4)
    stage.image("album/book", room.at(96, 100), 176)
    if found == whole:
        stage.image("kobold/crown", room.at(84, 24), (112, 84), angle=8)
    stage.text(out_of(found, whole), Style("titan", 72, PLUM), room.at(396, 62), 390)
    draw_bar(stage, room.part(200, 116, 392, 46), found, whole)
