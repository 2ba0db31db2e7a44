"""A card's sticker, and the card that pressing it shows."""

from functools import partial

from tabletop.games.kingkobold.deck import KoboldCard
from tabletop.games.kingkobold.telling import card_lines
from tabletop.games.kingkobold.ui.cards import SKY, CardFace
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.easing import mix, pop, span
from tabletop.ui.paint.shapes import Illustration, Pill
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.dialog import dim
from tabletop.ui.widgets.skin import INK, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

STICKER = Box(0, 0, 192, 150)
SHOWN = Box.around(STAGE.centre, 660, 924)
OPENING_SECONDS = 0.3


class Sticker(Collage, frozen=True):
    picture: str

    @property
    def size(self) -> Point:
        return STICKER.size

    def compose(self, canvas: Canvas) -> None:
        paper = STICKER.part(1, 1, 186, 143)
        canvas.fill(Pill(f"{INK}48", 24), paper._replace(x=4, y=6))
        canvas.fill(Pill(WHITE, 24, "#d9c8c0", 1.5), paper)
        canvas.fill(Illustration(self.picture, SKY, 16), paper.grown(-9))


def draw_new_mark(stage: Stage, at: Point, size: float = 56) -> None:
    stage.image("album/new", at, size, 1 + 0.1 * stage.wave(1.1))


def draw_sticker(
    app: App, stage: Stage, card: KoboldCard, box: Box, zoom: float = 1, is_new: bool = False
) -> None:
    """Each lies a little askew, as a child would stick it."""
    says = tr("{thing}, new", thing=card.name) if is_new else card.name
    hover = stage.hot(("sticker", card.id), box, partial(_show, app, card, box), says=says)
    tilt = (sum(card.id.encode()) % 9 - 4) * (1 - hover)
    art = Sticker(card.picture or "kobold/card-back")
    stage.image(art, box.centre, box.size, zoom * (1 + 0.1 * hover), angle=tilt)
    if is_new and zoom:
        draw_new_mark(stage, box.at(box.w - 12, 12))


def _show(app: App, card: KoboldCard, sticker: Box) -> None:
    app.push(CardShown(app, card, sticker.centre))
    app.sound.play("card-flip")
    app.sound.tell(*card_lines(card))


class CardShown(Scene):
    overlay = True

    def __init__(self, app: App, card: KoboldCard, start: Point) -> None:
        super().__init__(app)
        self.card, self._start = card, start
        self._opened = 1.0 if app.instant or app.settings.reduced_motion else 0.0

    @property
    def busy(self) -> bool:
        return self._opened < 1

    def update(self, seconds: float) -> None:
        self._opened = min(1, self._opened + seconds / OPENING_SECONDS)

    def on_blank_click(self) -> None:
        self.back()

    def draw(self, stage: Stage) -> None:
        face, share = CardFace.of(self.card), span(self._opened, 0, 0.7)
        (x, y), (to_x, to_y) = self._start, SHOWN.centre
        at = mix(x, to_x, share), mix(y, to_y, share)
        dim(stage)
        stage.hot("card", SHOWN, self.back, primary=True, says=face.aloud)
        stage.image(face, at, SHOWN.size, mix(0.25, 1, pop(self._opened)))
        if not self.busy:
            round_button(
                stage, "back", "menu/close", SHOWN.at(SHOWN.w, 8), 100, self.back, tr("Back")
            )
