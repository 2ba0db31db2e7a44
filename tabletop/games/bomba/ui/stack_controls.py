"""What stacks need besides their cards: a count, a way to put one back, and page buttons."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from tabletop.games.bomba.ui.stacks import Stack, Stacks
from tabletop.i18n.translate import tr, trn
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage


def draw_count(stage: Stage, at: Point, count: int, picked: int = 0, size: int = 22) -> None:
    words = f"{picked}/{count}" if picked else f"×{count}"
    width, height = size * (0.9 + 0.58 * len(words)) * stage.growth, size * 1.36 * stage.growth
    stage.image(
        Pill(GOLD if picked else NIGHT, 99, NIGHT if picked else GOLD, 2), at, (width, height)
    )
    stage.text(words, Style("chakra", size, NIGHT if picked else GOLD), at, width - 8)


def count_aloud(stacks: Stacks, stack: Stack) -> str:
    count, picked = len(stack.places), len(stacks.picked_in(stack))
    if count > 1 and picked:
        return tr("{picked} of {count} picked.", picked=picked, count=count)
    return trn("{count} copy.", "{count} copies.", count) if count > 1 else ""


def draw_put_back(stage: Stage, key: Hashable, at: Point, put_back: Callable[[], None]) -> None:
    round_button(stage, ("put back", key), "menu/close", at, 36, put_back, tr("Put one back"))


def draw_page_buttons(
    stage: Stage,
    row: Hashable,
    stacks: Stacks,
    places: Sequence[Point],
    size: float,
    aside: float = 0,
) -> None:
    """A tick shows that something is picked on a page that way.

    The page's number is under the last button, and so far `aside`.
    """
    if stacks.pages == 1:
        return
    page = tr("Page {page} of {pages}", page=stacks.page + 1, pages=stacks.pages)
    buttons = (-1, "menu/step-back", tr("Page back")), (1, "menu/step", tr("Next page"))
    for (by, art, says), (x, y) in zip(buttons, places, strict=True):
        turn = partial(stacks.turn, by)
        round_button(stage, ("page", row, by), art, (x, y), size, turn, f"{says}. {page}")
        if stacks.has_picks(by):
            stage.image("bomba/badge_tick", (x + size * 0.36, y - size * 0.36), size * 0.5)
    style = Style("chakra", 22, WHITE, NIGHT)
    at = x + aside, y + size / 2 + 14 * stage.growth
    stage.text(f"{stacks.page + 1}/{stacks.pages}", style, at, size * 1.4 * stage.growth)
