"""What hides the table while two people change places."""

from collections.abc import Callable
from functools import partial

from tabletop.games.bomba.ui.cards import BACKS
from tabletop.games.bomba.ui.portraits import PORTRAITS
from tabletop.games.bomba.ui.sides import COLOURS, SIDE
from tabletop.games.bomba.ui.skin import MUTED, SKIN, bomba_frame
from tabletop.i18n.translate import coloured, tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.skin import WHITE
from tabletop.ui.widgets.stage import Stage

PANEL = Box(410, 130, 1100, 820)


def draw_curtain(stage: Stage, seat: int, names: list[str], lift: Callable[[bool], None]) -> None:
    stage.fill(bomba_frame(f"panel_{SIDE[seat]}"), PANEL)
    for place in (-2, 2, -1, 1):
        at = 960 + 138 * place, 350 + 16 * place**2
        stage.image(BACKS[seat], at, (182, 260), angle=-10 * place)
    stage.image(PORTRAITS[seat], (960, 350 + 4 * stage.wave(2.4)), 320)
    words = coloured(tr("{name}, it's your turn"), name=(names[seat], COLOURS[seat]))
    stage.text(words, Style("chakra", 72, WHITE), (960, 622), 1000)
    away = tr("{name}, please look away.", name=names[1 - seat])
    stage.text(away, SKIN.body.but(36, MUTED), (960, 700), 1000)
    show = Box(440 if stage.speaking else 720, 774, 480, 116)
    action = partial(lift, False)
    Button(SKIN, "lift", tr("Show my cards"), action, primary=True, once=True).draw(stage, show)
    if stage.speaking:
        says = tr("Show my cards and read them aloud. Put on headphones first.")
        box, action = Box(940, 774, 540, 116), partial(lift, True)
        label = tr("I have headphones on")
        Button(SKIN, "headphones", label, action, once=True, says=says).draw(stage, box)
