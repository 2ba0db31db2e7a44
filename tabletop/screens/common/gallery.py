"""Cards spread out with their counts, to be looked through or chosen from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from tabletop.i18n.translate import tr, trn
from tabletop.screens.common.paged import PagedScene
from tabletop.ui.paint.box import STAGE, Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CARD_GLOW, GOLD, NIGHT, Skin
from tabletop.ui.widgets.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

ROOM = 1740, 760
GAP = 22, 52


class CardStack(NamedTuple):
    card: str
    face: Any  # Either game's CardFace.
    copies: int


class Gallery(PagedScene):
    overlay = True

    def __init__(
        self,
        app: "App",
        skin: Skin,
        heading: str,
        stacks: Sequence[CardStack],
        choose: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.skin, self.heading, self.stacks, self.choose = skin, heading, stacks, choose
        self.card: tuple[float, float] = stacks[0].face.size if stacks else (224, 320)
        self.columns, self.rows = (int(ROOM[n] // (self.card[n] + GAP[n])) for n in (0, 1))

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.stacks) // (self.columns * self.rows)))

    def on_blank_click(self) -> None:
        self.back()

    def draw(self, stage: Stage) -> None:
        columns, (across, down) = self.columns, (self.card[n] + GAP[n] for n in (0, 1))
        shown = self.stacks[self.page * columns * self.rows :][: columns * self.rows]
        rows = min(self.rows, max(1, -(-len(self.stacks) // columns)))
        width = 100 + max(1000, across * min(columns, len(self.stacks)))
        panel = Box.around(STAGE.centre, width, 280 + down * rows)
        self.skin.dialog(stage, panel, self.heading)
        if not shown:
            stage.text(tr("Nothing has been discarded yet."), self.skin.body, panel.centre)
        for number in range(rows):
            row = shown[number * columns :][:columns]
            y = panel.y + 146 + down * number + self.card[1] / 2
            for x, exhibit in zip(spread(960, across, len(row)), row, strict=True):
                action = partial(self._choose, exhibit.card) if self.choose else None
                draw_stack(stage, exhibit, Box.around((x, y), *self.card), action)
        close = Box.around((960, panel.bottom - 76), 300, 88)
        label = tr("Not yet") if self.choose else tr("Close")
        self.skin.button(stage, label, close, self.back, primary=not self.choose)
        self.turners(stage, self.skin, (panel.right - 250, close.centre[1]))

    def _choose(self, card: str) -> None:
        assert self.choose is not None
        self.back()
        self.choose(card)


def draw_stack(
    stage: Stage, exhibit: CardStack, box: Box, action: Callable[[], None] | None = None
) -> None:
    copies = trn("{count} copy.", "{count} copies.", exhibit.copies)
    says = f"{exhibit.face.aloud} {copies}"
    hover = stage.hot(("pile", exhibit.card), box._replace(h=box.h + 40), action, says=says)
    if action:
        stage.fill(CARD_GLOW[not hover], box.grown(24))
    stage.fill(exhibit.face, box)
    at = box.at(box.w / 2, box.h + 19)
    stage.image(Pill(GOLD, 99, NIGHT, 3), at, (84 * stage.growth, 40 + 8 * stage.large))
    stage.text(f"×{exhibit.copies}", Style("chakra", 28, NIGHT), at, 66 * stage.growth)
