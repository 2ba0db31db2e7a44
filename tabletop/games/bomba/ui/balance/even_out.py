"""The dialog that looks for planets' Strengths that make a deck even, and offers them."""

from collections.abc import Callable
from functools import partial

from tabletop.base.graphemes import cut_to
from tabletop.base.sliced import SlicedTask
from tabletop.games.bomba.balance.evening import Evening, Outcome
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.forecast import DuelForecast
from tabletop.games.bomba.ui.balance.rope import Knot, Rope
from tabletop.games.bomba.ui.balance.words import FEWEST_SHOWN, Figures
from tabletop.games.bomba.ui.fallback_art import picture_of
from tabletop.games.bomba.ui.skin import MUTED, PATROL, PINK, SKIN
from tabletop.i18n.translate import mark, tr
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

SLICE_SECONDS = 0.013  # More than usual, as little else moves and the player is waiting.
COLUMNS, TILE = 5, (316, 216)
LONGEST_NAME = 26
ENDINGS = {
    Outcome.EVEN: mark("With these planets it is an even match, in duels played afresh."),
    Outcome.NEARLY: mark("This is as near as planets come. The cards must do the rest."),
    Outcome.SULTAN_TOO_STRONG: mark(
        "Planets alone can't do it: the Sultan wins even with the strongest. "
        "Make his aliens weaker, or the Captain's weapons stronger."
    ),
    Outcome.CAPTAIN_TOO_STRONG: mark(
        "Planets alone can't do it: the Captain wins even with the weakest. "
        "Give the Sultan more or stronger aliens, or make the weapons weaker."
    ),
    Outcome.DRAWS: mark(
        "Planets alone can't do it: too often nobody wins. "
        "Give the Captain stronger weapons, or more aliens that he can defeat."
    ),
}


class EvenOut(Scene):
    overlay = True

    def __init__(
        self, app: App, deck: BombaDeck, measured: DuelForecast, use: Callable[[Evening], None]
    ) -> None:
        super().__init__(app)
        self.planets, self.use = deck.planet, use
        self.evening = Evening(deck)
        self.work = SlicedTask(self.evening.work(measured))
        self.figures: Figures | None = None
        self.knot, self.scroll = Knot(), Scroll()

    @property
    def busy(self) -> bool:
        return not self.work.done or self.knot.moving

    @property
    def buttons_may_change(self) -> bool:
        return False  # Or the focus would not rest on Cancel.

    @property
    def _can_be_used(self) -> bool:
        changed = self.evening.deck.planet != self.planets
        return changed and self.evening.outcome in (Outcome.EVEN, Outcome.NEARLY)

    def update(self, seconds: float) -> None:
        if not self.work.done:
            self.work.run(SLICE_SECONDS)
            standing = self.evening.standing
            if self.work.done or (standing.duels and self.evening.trial.duels % FEWEST_SHOWN == 0):
                self.figures = Figures.of(standing)
            if self.work.done:
                self.app.sound.play("trophy" if self.evening.outcome is Outcome.EVEN else "refuse")
                self.app.controls.focus.reset()
                self.app.ignore_double_click()
        self.knot.follow(self.figures, self.app.settings.reduced_motion)

    def _use(self) -> None:
        self.back()
        self.use(self.evening)

    def _planet(self, number: int, stage: Stage, box: Box) -> None:
        planet, new = self.planets[number], self.evening.deck.planet[number].strength
        name, old = planet.name, planet.strength
        stage.fill(SKIN.well, box)
        bob = 3 * stage.wave(2.4, number / 7)
        stage.image(Fitted(picture_of(planet, "planet", number)), box.at(74, 72 + bob), 132)
        y, (was, arrow, now) = box.y + 72, (box.right - dx for dx in (150, 106, 48))
        if new != old:
            stage.text(str(old), Style("chakra", 32, MUTED), (was, y))
            stage.image("bomba/badge_arrow", (arrow, y), 32)
        else:
            now = arrow
        stage.image("bomba/badge_strength_patrol", (now, y), 80)
        stage.text(str(new), Style("chakra", 40, WHITE, NIGHT), (now, y - 1))
        if new != old:
            change = f"+{new - old}" if new > old else f"−{old - new}"
            stage.text(change, Style("bold", 22, PATROL if new > old else PINK), (now, y + 54))
        shown = name if len(name) <= LONGEST_NAME else f"{cut_to(name, LONGEST_NAME - 1)}…"
        stage.paragraph(
            shown, Style("bold", 24, WHITE, leading=1), box.part(8, 140, box.w - 16, 74)
        )
        if self.work.done and new != old:
            name = tr("{planet}: from {old} to {new}", planet=name, old=old, new=new)
        stage.aloud(("planet", number), box, name)

    def _line(self, first: int, stage: Stage, box: Box) -> None:
        numbers = range(first, min(first + COLUMNS, len(self.planets)))
        tiles = (Custom(partial(self._planet, number)).sized(*TILE) for number in numbers)
        Row(*tiles, gap=12).draw(stage, box)

    def _planets(self) -> Widget:
        firsts = range(0, len(self.planets), COLUMNS)
        lines = [Custom(partial(self._line, first)).sized(height=TILE[1]) for first in firsts]
        return ScrollList("planets", self.scroll, lines).sized(height=2 * TILE[1] + 12)

    def _rope(self) -> Widget:
        figures, done = self.figures, self.work.done
        if done and figures:
            caption, says = figures.caption(final=True), figures.aloud
        else:
            checking = self.evening.checking
            says = caption = tr("Checking these…") if checking else tr("Trying Strengths…")
        return Rope(figures, self.knot, caption, says, not done).sized(1400)

    def _news(self) -> Widget:
        if not (outcome := self.evening.outcome):
            bar = ProgressBar(self.evening.progress).sized(900, 30)
            words = tr("Stronger planets help the Captain, and weaker ones the Sultan.")
            return Column(Paragraph(words, SKIN.body), bar, gap=14)
        good = outcome is Outcome.EVEN
        same = good and not self._can_be_used
        words = tr("Your planets are right as they are.") if same else tr(ENDINGS[outcome])
        text = Paragraph(words, SKIN.body, "left")
        icon = Picture("menu/tick" if good else "menu/bulb", 64)
        return Row(icon, text if good else text.grow())

    def draw(self, stage: Stage) -> None:
        if self._can_be_used:
            buttons = [
                Button(SKIN, "cancel", tr("Cancel"), self.back),
                Button(SKIN, "use these", tr("Use these"), self._use, primary=True, once=True),
            ]
        elif self.work.done:
            buttons = [Button(SKIN, "close", tr("Close"), self.back, primary=True)]
        else:
            buttons = [Button(SKIN, "cancel", tr("Cancel"), self.back)]
        draw_dialog(
            stage,
            SKIN,
            tr("Even it out"),
            self._planets(),
            self._rope(),
            Panel(None, self._news(), (20, 0)).sized(height=104),
            Row(*buttons, gap=24),
            width=1820,
        )
