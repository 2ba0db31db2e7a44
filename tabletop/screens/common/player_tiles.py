"""Players as pictures to press."""

from collections.abc import Hashable, Sequence

from tabletop.i18n.translate import tr
from tabletop.screens.common.paged import PagedScene, pages_for
from tabletop.storage.player import PICTURES, Player, picture_title
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, Skin
from tabletop.ui.widgets.stage import Stage

TILE = 290, 270
COLUMNS, ROWS = 5, 2


def spoken_name(player: Player) -> str:
    """With the picture, as two players may have one name."""
    picture = picture_title(player.picture_name)
    plain = player.picture_name not in PICTURES or picture == player.title
    return player.title if plain else f"{player.title} ({picture})"


class Medallion(Widget):
    """A round picture to press. The chosen one has a gold rim and a tick."""

    def __init__(
        self, key: Hashable, art: str, size: float, press: Action, says: str, chosen: bool = False
    ) -> None:
        self.key, self.art, self.press, self.says, self.chosen = key, art, press, says, chosen
        self.fixed_width = self.fixed_height = size

    def draw(self, stage: Stage, box: Box) -> None:
        says = tr("{choice}, chosen", choice=self.says) if self.chosen else self.says
        hover = stage.hot(self.key, box, stage.with_sound("select", self.press), says=says)
        draw_medallion(stage, self.art, box, hover, self.chosen)


def draw_medallion(stage: Stage, art: str, box: Box, hover: float, chosen: bool) -> None:
    size, (x, y) = min(box.w, box.h), box.centre
    if chosen:
        stage.image(Pill(GOLD, 999, INK, 3), box.centre, size * 1.04 + 8)
    stage.image(art, box.centre, size * 0.96, 1 + 0.08 * hover)
    if chosen:
        stage.image("menu/tick", (x + size * 0.38, y - size * 0.38), 18 + size * 0.2)


class Tile(Widget):
    """A picture over a name."""

    fixed_width, fixed_height = TILE

    def __init__(
        self,
        skin: Skin,
        key: Hashable,
        art: str,
        title: str,
        press: Action,
        says: str | None = None,
        chosen: bool = False,
    ) -> None:
        self.skin, self.key, self.art, self.title = skin, key, art, title
        self.press, self.says, self.chosen = press, says or title, chosen

    def draw(self, stage: Stage, box: Box) -> None:
        says = tr("{choice}, chosen", choice=self.says) if self.chosen else self.says
        hover = stage.hot(self.key, box, stage.with_sound("select", self.press), says=says)
        stage.fill(self.skin.well, box)
        draw_medallion(stage, self.art, box.part(0, 20, box.w, box.h - 96), hover, self.chosen)
        name = Label(self.title, self.skin.label.but(30))
        name.draw(stage, box.part(10, box.h - 68, box.w - 20, 60))


class TiledScene(PagedScene):
    """A dialog with pages of tiles."""

    overlay = True

    def tiles(self) -> Sequence[Widget]:
        raise NotImplementedError

    @property
    def pages(self) -> int:
        return pages_for(len(self.tiles()), COLUMNS * ROWS)

    @property
    def dialog_width(self) -> float:
        return max(1300, 104 + (TILE[0] + 16) * min(COLUMNS, len(self.tiles())))

    def tile_rows(self) -> Widget:
        self.page = min(self.page, self.pages - 1)
        tiles = self.on_this_page(self.tiles(), COLUMNS * ROWS)
        rows = ROWS if self.pages > 1 else pages_for(len(tiles), COLUMNS)
        lines = (Row(*tiles[row * COLUMNS :][:COLUMNS]) for row in range(rows))
        return Column(*(line.sized(height=TILE[1]) for line in lines))
