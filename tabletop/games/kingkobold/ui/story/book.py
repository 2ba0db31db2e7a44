"""The opening story, as a picture book. While the storyteller reads, its pages turn themselves."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame

from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.story import teller
from tabletop.games.kingkobold.ui.story.pages import PAGES, PICTURE, Page
from tabletop.games.kingkobold.ui.story.props import draw_prop
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.easing import span
from tabletop.ui.paint.shapes import NineSlice, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, point_at, round_button
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import CREAM, GOLD, INK
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

STORY = "kingkobold-story"  # Among the tutorials that a player has been offered.
BOOK = Box(40, 14, 1840, 952)
CAPTION = Box(350, 712, 1420, 186)
WORDS, BEING_READ = Style("bold", 46, INK, leading=1.16), "#b3263c"
TURNING_SECONDS = 0.3
RISING_SECONDS = 1.2  # By then all that stands on a page has popped up.
LINE_PAUSE, PAGE_PAUSE, TIME_TO_ANSWER = 0.45, 1.6, 6


def open_for_newcomers(app: App, player_ids: Sequence[str]) -> bool:
    """If any of these players has yet to see it. Returns whether it has opened."""
    if app.instant or not app.live:  # Somebody is in a hurry, or a program drives the window.
        return False
    if app.link:  # The others would wait, and not know why.
        return False
    new = [player for player in player_ids if app.players.first_offer(player, STORY)]
    if new:
        open_book(app)
    return bool(new)


def open_book(app: App) -> None:
    app.visit(StoryBook(app))


def story_button(app: App) -> Widget:
    return Button(SKIN, "story", tr("The story"), partial(open_book, app), icon="story/icon")


class StoryBook(Scene):
    music = "music-kobold"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.number = 0
        self._turn_to(0)

    @property
    def page(self) -> Page:
        return PAGES[self.number]

    @property
    def _is_last(self) -> bool:
        return self.number + 1 == len(PAGES)

    @property
    def _reading(self) -> bool:
        """Whether the storyteller has more to do on this page."""
        more = self._told < len(self.page.lines) or (self._turns_itself and not self._is_last)
        return self.app.sound.can_tell and (more or self.app.sound.telling)

    @property
    def busy(self) -> bool:
        return self._reading or self._age < RISING_SECONDS

    def pictures(self) -> Iterable[str]:
        pages = (art for page in PAGES for art in (page.ground, *(p.art for p in page.props)))
        return ["kobold/backdrop", "story/book", *teller.PICTURES, *pages]

    def _turn_to(self, number: int) -> None:
        self._under = self.page.ground
        self._turns_itself = number >= self.number and not self.app.instant
        self.number = number
        self._age = self._quiet_for = 0.0
        self._told = 0  # Lines that have been begun.

    def _turn(self, by: int) -> None:
        if self.number + by == len(PAGES):
            self.back()
        elif self.number + by >= 0:
            self._turn_to(self.number + by)
            self.app.sound.play("page")

    def _read_again(self) -> None:
        self._told, self._quiet_for = 0, LINE_PAUSE

    def update(self, seconds: float) -> None:
        sound, lines = self.app.sound, self.page.lines
        self._age += seconds
        self._quiet_for = 0 if sound.telling else self._quiet_for + seconds
        if not self._reading:
            return
        if self._told < len(lines) and self._quiet_for > LINE_PAUSE:
            sound.tell(tr(lines[self._told]))
            self._told, self._quiet_for = self._told + 1, 0
        elif self._quiet_for > (TIME_TO_ANSWER if lines[-1].endswith("?") else PAGE_PAUSE):
            self._turn(1)

    def handle_event(self, event: pygame.Event) -> bool:
        keys = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
        if turning := event.type == pygame.KEYDOWN and event.key in keys:
            self._turn(keys[event.key])
        return turning

    def aloud(self, stage: Stage) -> list[str]:
        return [" ".join(map(tr, self.page.lines))]

    def draw(self, stage: Stage) -> None:
        app, page = self.app, self.page
        age = RISING_SECONDS if app.settings.reduced_motion or app.instant else self._age
        line = self._told - 1 if app.sound.telling else None
        stage.backdrop("kobold/backdrop")
        stage.fill(NineSlice("story/book", 0.4, 96), BOOK)
        stage.image("story/fold", BOOK.centre, (120, BOOK.h))
        if age < TURNING_SECONDS:
            stage.fill(self._under, PICTURE)
        stage.fill(page.ground, PICTURE, span(age, 0, TURNING_SECONDS))
        for index, prop in enumerate(page.props):
            start = 0.15 + 0.6 * index / len(page.props)
            draw_prop(stage, prop, span(age, start, start + 0.4), line)
        spans = tuple(
            (f"{' ' * bool(index)}{tr(words)}", BEING_READ if index == line else None)
            for index, words in enumerate(page.lines)
        )
        stage.paragraph(spans, WORDS, CAPTION, "left")
        self._draw_teller(stage)
        self._draw_buttons(stage)

    def _draw_teller(self, stage: Stage) -> None:
        box, hover = Box(76, 664, 264, 264), 0.0
        if not self.app.settings.storyteller:
            hover = stage.hot("teller", box, self._wake, says=tr("Wake the storyteller"))
        elif self.app.sound.can_tell:
            hover = stage.hot("teller", box, self._read_again, says=tr("Say it again"))
        teller.draw_teller(stage, self.app, box.centre, box.w, 1 + 0.05 * hover)

    def _wake(self) -> None:
        self.app.change(storyteller=True)
        self._read_again()

    def _draw_buttons(self, stage: Stage) -> None:
        y, says = 1020, tr("Skip the story")
        Button(SKIN, "skip story", tr("Skip"), self.back, says=says).draw(
            stage, Box.around((190, y), 260, 88)
        )
        for number, x in enumerate(spread(960, 56, len(PAGES))):
            here = number == self.number
            stage.image(Pill(GOLD if here else CREAM, 99, INK, 4), (x, y), 42 if here else 28)
        if self.number:
            back = partial(self._turn, -1)
            round_button(stage, "page back", "story/back", (1350, y), 88, back, tr("Back"))
        label, box = tr("Done") if self._is_last else tr("Next"), Box.around((1630, y), 400, 104)
        onward = partial(self._turn, 1)
        Button(SKIN, "next page", label, onward, primary=True, icon="menu/go").draw(stage, box)
        if not self._reading:
            point_at(stage, box.at(box.w - 22, box.h * 0.15))
