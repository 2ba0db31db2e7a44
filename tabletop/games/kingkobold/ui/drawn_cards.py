"""Cards on their way from the deck, over the board, to their place beside it."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product

from tabletop.games.kingkobold.ui.cards import CARD, CardFace, is_welcome
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.table_shape import TableShape
from tabletop.games.kingkobold.ui.timing import CARD_SHOWN
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.easing import mix, out, smooth, span, toss
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import point_at
from tabletop.ui.widgets.skin import GOLD, INK
from tabletop.ui.widgets.stage import Stage

CLEARANCES = 0, 30, 70  # The nearer a place is to a card, the more of these it is within.
SMALLER = 0.82  # Two cards are, to leave the road in sight.
LIFT_SECONDS = 0.4  # In which a guest's card leaves the deck, before it has a face.
PAIR = 2 * CARD.w * SMALLER + 50, CARD.h * SMALLER


@lru_cache(8)
def clear_of(area: Box, places: tuple[Point, ...], size: Point = CARD.size) -> Point:
    """The spot nearest to the middle at which cards of that size cover the fewest such places."""
    (x, y), across, down = area.centre, int(area.w - size[0]) // 2, int(area.h - size[1]) // 2
    spots = product((*range(100 - across, across - 30, 40), across - 30), (0, 30 - down, down - 70))

    def cost(spot: Point) -> tuple[int, float]:
        box = Box.around((x + spot[0], y + spot[1]), *size)
        return sum(box.grown(by).holds(at) for by in CLEARANCES for at in places), math.hypot(*spot)

    dx, dy = min([(0, 0), *spots], key=cost)
    return x + dx, y + dy


def side_by_side(middle: Point) -> list[Point]:
    return [(x, middle[1]) for x in spread(middle[0], CARD.w * SMALLER + 50, 2)]


def draw_card(stage: Stage, shape: TableShape, beat: RaceBeat, face: CardFace, at: Point) -> None:
    """It rises from the deck, turns over, waits, and goes to lie beside the deck."""
    arrived, leaves = (CARD_SHOWN, CARD_SHOWN) if beat.timing.stops else (0.17, 0.89)
    coming, going = span(beat.share, 0, arrived), span(beat.share, leaves, 1)
    _flying(stage, shape, face, at, coming, going, start=_lifted(shape, beat.lead, 0))


def draw_lifted(stage: Stage, shape: TableShape, cards: int, seconds: float) -> None:
    """Face down, until the host says what they are."""
    for index in range(cards):
        at, width = _lifted(shape, seconds, index)
        stage.image("kobold/card-back", at, CARD.size, width / CARD.w)


def _lifted(shape: TableShape, seconds: float, index: int) -> tuple[Point, float]:
    """Its place and width, so long after it was taken. It hovers at the edge of the board."""
    deck, board, risen = shape.deck, shape.board, out(span(seconds, 0, LIFT_SECONDS))
    x, y = min(deck.centre[0], board.right - 150), min(deck.centre[1], board.bottom - 190)
    hover = x - 70 * index, y + 8 * math.sin(seconds * 3 + index)
    return toss(deck.centre, hover, risen), mix(deck.w, CARD.w * 0.5, risen)


def draw_kept_card(
    stage: Stage, shape: TableShape, share: float, face: CardFace, start: Point, at: Point
) -> None:
    taken, going = out(span(share, 0, 0.25)), span(share, 0.75, 1)
    _flying(stage, shape, face, toss(start, at, taken), 1, going, mix(SMALLER, 1, taken))


def draw_two_cards(
    stage: Stage,
    shape: TableShape,
    cards: Sequence[tuple[str, CardFace]],
    middle: Point,
    beat: RaceBeat | None,
    keep: Callable[[str], None] | None,
) -> None:
    """Space keeps the second only if the first is unwelcome and that one is not."""
    share, lead = (beat.share, beat.lead) if beat else (1, 0)
    welcome = [is_welcome(face.effects) for _, face in cards]
    for index, ((card, face), at) in enumerate(zip(cards, side_by_side(middle), strict=True)):
        if keep:
            box, usual = (
                Box.around(at, CARD.w * SMALLER, PAIR[1]),
                index == welcome.index(max(welcome)),
            )
            press = partial(keep, card)
            hover = stage.hot(("keep", card), box, press, primary=usual, once=True, says=face.aloud)
            at = at[0], at[1] - 14 * hover
            stage.image(Pill(GOLD, 44, INK, 4), at, box.grown(16).size)
        coming = span(share, 0.15 * index, 0.55 + 0.15 * index)
        _flying(stage, shape, face, at, coming, 0, SMALLER, _lifted(shape, lead, index))
        if keep:
            point_at(stage, (at[0] + CARD.w * 0.31, at[1] + CARD.h * 0.37))


def _flying(
    stage: Stage,
    shape: TableShape,
    face: CardFace,
    middle: Point,
    coming: float,
    going: float,
    shown: float = 1,
    start: tuple[Point, float] | None = None,  # Its place and width, if not the deck's.
) -> None:
    origin, width = start or (shape.deck.centre, shape.deck.w)
    pile, going = shape.last_card, smooth(going)
    at = toss(toss(origin, middle, out(coming)), pile.centre, going)
    zoom = mix(mix(width, CARD.w * shown, out(coming)), pile.w, going) / CARD.w
    turn = math.cos(math.pi * smooth(span(coming, 0.25, 1)))
    art = "kobold/card-back" if turn > 0 else face
    stage.image(art, at, CARD.size, zoom, stretch=(max(0.02, abs(turn)), 1))
