"""A small picture that may take a while to paint, such as a board's."""

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import span
from tabletop.ui.paint.paintings import StillPaintingError
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import INK
from tabletop.ui.widgets.stage import Stage

FADE_SECONDS = 0.15
MOST_REMEMBERED = 16


class SlowPicture(Widget):
    """It fills its box, edge and all, once it is ready. The rest of the screen doesn't wait."""

    def __init__(self, art: Art, edge: float = 3, colour: str = INK) -> None:
        self.art, self.edge, self.colour = art, edge, colour

    def draw(self, stage: Stage, box: Box) -> None:
        inner, shown = box.grown(-self.edge), stage.cache.lately_shown
        size = round(inner.w * stage.scale), round(inner.h * stage.scale)
        last, since = shown.get(self.art, (None, -FADE_SECONDS))
        try:
            picture = last = stage.cache.picture(self.art, *size, stage.scale)
        except StillPaintingError:
            if last is None:
                picture, since = None, stage.time
            else:  # The window has changed its size.
                picture = stage.cache.posed(last, *size, 0, False)
        shown.pop(self.art, None)
        shown[self.art] = last, since
        if len(shown) > MOST_REMEMBERED:
            del shown[next(iter(shown))]
        if picture:
            alpha = span(stage.time - since, 0, FADE_SECONDS) if stage.life else 1
            if self.edge:
                stage.fill(Pill(self.colour, 2 * self.edge), box, alpha**3)
            stage.put(picture, inner.centre, alpha)
