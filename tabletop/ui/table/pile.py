"""A discard pile, spread out to be looked through or chosen from."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tabletop.ui.paint.box import STAGE, Box, spread
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.scene import Scene
from tabletop.ui.skin import BOMBA, GOLD, NIGHT
from tabletop.ui.stage import Stage
from tabletop.ui.table.hand import GLOW
from tabletop.ui.table.layout import CARD
from tabletop.ui.table.table import Table

if TYPE_CHECKING:
    from tabletop.ui.app import App

COLUMNS, PAGE = 7, 14


class Pile(Scene):
    overlay = True

    def __init__(
        self,
        app: "App",
        table: Table,
        heading: str,
        cards: Sequence[str],
        offered: Collection[str | None] = (),
        choose: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.faces = table.faces
        self.heading = heading
        counts = Counter(table.in_order(cards))
        self.kinds = [(card, n) for card, n in counts.items() if not choose or card in offered]
        self.choose = choose
        self.first = 0

    def nudge(self) -> None:
        self.back()

    def draw(self, stage: Stage) -> None:
        kinds = self.kinds[self.first : self.first + PAGE]
        rows = [kinds[start : start + COLUMNS] for start in range(0, len(kinds), COLUMNS)]
        columns = max(4, min(COLUMNS, len(self.kinds)))
        panel = Box.around(
            STAGE.centre, 100 + 246 * columns, 630 if len(self.kinds) <= COLUMNS else 990
        )
        BOMBA.dialog(stage, panel, self.heading)
        if not kinds:
            stage.text("Nothing has been discarded yet.", BOMBA.body, panel.centre)
        for number, row in enumerate(rows):
            for x, (card, count) in zip(spread(960, 246, len(row)), row, strict=True):
                box = Box.around((x, panel.y + 312 + 356 * number), *CARD.size)
                action = partial(self._choose, card) if self.choose else None
                hover = stage.hot(("pile", card), box, action)
                if action:
                    stage.fill(GLOW[not hover], box.grown(24))
                stage.fill(self.faces[card], box)
                if count > 1:
                    stage.image(Pill(GOLD, 99, NIGHT, 3), box.at(190, 170), (66, 44))
                    stage.text(f"×{count}", Style("chakra", 28, NIGHT), box.at(190, 170), 52)
        close = Box.around((960, panel.bottom - 76), 300, 88)
        BOMBA.button(
            stage, "Not yet" if self.choose else "Close", close, self.back, primary=not self.choose
        )
        if len(self.kinds) > PAGE:
            BOMBA.button(stage, "More", close.part(600, 0, 240, 88), self._turn)

    def _turn(self) -> None:
        self.first = self.first + PAGE if self.first + PAGE < len(self.kinds) else 0

    def _choose(self, card: str) -> None:
        assert self.choose is not None
        self.back()
        self.choose(card)
