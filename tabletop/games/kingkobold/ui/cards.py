"""The face of a King Kobold card."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from kingkobold import Effect
from tabletop.content.deck_file import in_language
from tabletop.content.pictures import OWN
from tabletop.games.kingkobold.deck import KoboldCard, KoboldDeck
from tabletop.games.kingkobold.ui.pictograms import draw_pictogram, pictogram
from tabletop.games.kingkobold.words import caption, captions
from tabletop.i18n.translate import tr
from tabletop.screens.common.gallery import CardArt, CountedCard
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas
from tabletop.ui.paint.shapes import Illustration, Pill, Wash
from tabletop.ui.paint.typesetting import Style, fit
from tabletop.ui.widgets.skin import CREAM, INK, WHITE

CARD = Box(0, 0, 400, 560)
WINDOW = Box(36, 116, 328, 236)
GOOD, BAD = "#1a7431", "#c22f20"
SKY = "#bfe8f5"
FUN = "kobold/picto-fun"  # For a card with no effect.
NUMBERED = ("move", "leader_back")
NUMBER = Style("titan", 96, WHITE, INK)
STORY = Style("bold", 27, INK, leading=1.12)


def is_welcome(effects: Sequence[Effect]) -> bool:
    """A card is judged by what it does first."""
    return all(effect.kind != "miss_turn" and effect.squares >= 0 for effect in effects[:1])


def first_pictogram(effects: Sequence[Effect]) -> str:
    return pictogram(effects[0]) if effects else FUN


def _colour(effect: Effect) -> str:
    return GOOD if is_welcome([effect]) and effect.kind != "leader_back" else BAD


class CardFace(CardArt, frozen=True):
    title: str
    story: str
    picture: str | None
    effects: tuple[Effect, ...]
    heading: int | None = None  # In a race, the way that its first arrow leads.

    @classmethod
    def of(cls, card: KoboldCard, small: bool = False) -> "CardFace":
        """A small card leaves out its story, which would be too small to read."""
        story = "" if small else in_language(card.text)
        return cls(card.name, story, card.picture, card.for_engine().effects)

    def towards(self, heading: int | None) -> "CardFace":
        return self if heading is None else replace(self, heading=heading)

    @property
    def has_own_picture(self) -> bool:
        return (self.picture or "").startswith(OWN)

    @property
    def wordless(self) -> "CardFace":
        return replace(self, title="", story="")

    @property
    def aloud(self) -> str:
        return " ".join([f"{self.title}.", self.story, captions(self.effects)])

    @property
    def size(self) -> Point:
        return CARD.size

    def window(self, canvas: Canvas) -> Box:
        """A player's own picture keeps its shape, so that none of it is lost."""
        height = self._window_height(canvas.large)
        width = WINDOW.w * height / WINDOW.h if self.has_own_picture else WINDOW.w
        return Box((CARD.w - width) / 2, WINDOW.y, width, height)

    def _window_height(self, large: bool) -> float:
        """It gives way to a story with more letters than there is room for."""
        usual, enlarged = (70, 0) if self.effects else (140, 24)
        return 170 if len(self.story) > (enlarged if large else usual) else WINDOW.h

    def story_place(self, large: bool) -> tuple[Style, Box]:
        top, letters = WINDOW.y + self._window_height(large), len(self.story)
        if self.effects:
            return STORY, Box(32, top + 10, 336, 422 - top)
        size = 38 if letters < 40 else 30 if letters < 90 else STORY.size
        return STORY.but(size), Box(36, top + 12, 328, 520 - top)

    def compose(self, canvas: Canvas) -> None:
        canvas.fill("kobold/card-front", CARD)
        heading = Style("titan", 40 if self.story else 44, WHITE, INK, 1)
        canvas.text(self.title, heading, (200, 66), 336, height=68 if canvas.large else 62)
        window = self.window(canvas)
        if not self.title:
            window = Box(22, 22, CARD.w - 44, WINDOW.bottom - 18)
            canvas.fill(Pill(SKY, 20, INK, 5), window.grown(2))
        elif window != WINDOW:
            canvas.fill(Wash(CREAM), WINDOW.grown(5))
            canvas.fill(Pill(SKY, 20, INK, 5), window.grown(2))
        if self.picture:
            canvas.fill(Pill(INK, 22), window.grown(3))
            canvas.fill(Illustration(self.picture, SKY, 17), window.grown(-3))
        elif self.effects:
            self._pictogram(canvas, self.effects[0], window.centre, window.h * 0.8)
        else:
            canvas.image("kobold/kobold-green-cheer", window.centre, window.h * 0.92)
        if self.story:
            canvas.paragraph(self.story, *self.story_place(canvas.large))
        if not self.effects:
            return None if self.story else self._just_for_fun(canvas)
        if len(self.effects) > 1:
            self._several(canvas, 480 if self.story else 444)
        elif self.story:
            self._effect_in_a_row(canvas, self.effects[0])
        else:
            self._effect_in_a_stack(canvas, self.effects[0])
        return None

    def _just_for_fun(self, canvas: Canvas) -> None:
        if self.title:
            canvas.image(FUN, (200, 420), 116)
            canvas.text(captions(()), Style("titan", 44, GOOD), (200, 504), 330)
        else:
            canvas.image(FUN, (200, 450), 150)

    def _effect_in_a_row(self, canvas: Canvas, effect: Effect) -> None:
        style = Style("titan", 42, _colour(effect), leading=1)
        self._pictogram(canvas, effect, (72, 482), 88)
        if effect.kind == "move":
            canvas.text(str(abs(effect.squares)), NUMBER.but(80), (148, 482), 62)
            words = tr("forward") if effect.squares >= 0 else tr("back")
            canvas.paragraph(
                words, style.but(26 if canvas.large else 33), Box(184, 434, 182, 96), "left"
            )
        else:
            canvas.paragraph(caption(effect), style, Box(142, 434, 228, 96))

    def _effect_in_a_stack(self, canvas: Canvas, effect: Effect) -> None:
        numbered = effect.kind in NUMBERED
        y, size = (420, 116) if self.title else (450, 150)
        self._pictogram(canvas, effect, (146 if numbered else 200, y), size)
        if numbered:
            canvas.text(str(abs(effect.squares)), NUMBER.but(size * 0.83), (276, y), 120)
        if self.title:
            canvas.text(caption(effect), Style("titan", 44, _colour(effect)), (200, 504), 330)

    def _pictogram(self, canvas: Canvas, effect: Effect, at: Point, size: float) -> None:
        moving = (each for each in self.effects if each.kind not in ("roll_again", "miss_turn"))
        heading = self.heading if effect == next(moving, None) else None
        draw_pictogram(canvas, pictogram(effect), at, size, heading)

    def _several(self, canvas: Canvas, y: float) -> None:
        step = min(110 if self.story else 160, 330 / len(self.effects))
        for x, effect in zip(spread(200, step, len(self.effects)), self.effects, strict=True):
            self._pictogram(canvas, effect, (x, y - 8), step * 0.8)
            if effect.squares:
                number = NUMBER.but(step * 0.46)
                canvas.text(str(abs(effect.squares)), number, (x + step * 0.2, y + step * 0.28))


@lru_cache(maxsize=8)
def is_squeezed(face: CardFace) -> bool:
    """Whether its story must shrink to fit, at the usual size of text."""
    style, room = face.story_place(large=False)
    return fit(face.story, style, 1, room.w, room.h).share < 1


def counted_cards(deck: KoboldDeck) -> list[CountedCard]:
    return [CountedCard(card.id, CardFace.of(card), card.copies) for card in deck.card]
