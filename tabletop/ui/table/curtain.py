"""What hides the table while two people change places."""

from collections.abc import Callable

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.lettering import Style
from tabletop.ui.skin import BOMBA, MUTED, WHITE, bomba_frame
from tabletop.ui.stage import Stage
from tabletop.ui.table.cards import BACKS
from tabletop.ui.table.sides import COLOURS, PORTRAITS, SIDE

PANEL = Box(410, 130, 1100, 820)


def draw_curtain(stage: Stage, seat: int, names: list[str], lift: Callable[[], None]) -> None:
    stage.fill(bomba_frame(f"panel_{SIDE[seat]}"), PANEL)
    for place in (-2, 2, -1, 1):
        at = 960 + 138 * place, 350 + 16 * place**2
        stage.image(BACKS[seat], at, (182, 260), angle=-10 * place)
    stage.image(PORTRAITS[seat], (960, 350 + 4 * stage.wave(2.4)), 320)
    words = (f"{names[seat]}", COLOURS[seat]), (", it's your turn", None)
    stage.text(words, Style("chakra", 72, WHITE), (960, 622), 1000)
    stage.text(f"{names[1 - seat]}, please look away.", BOMBA.body.but(36, MUTED), (960, 700), 1000)
    BOMBA.button(
        stage, "Show my cards", Box(700, 774, 520, 116), lift, primary=True, key="lift", once=True
    )
