"""How the game went: its story, each side's chances, and the way back to any move."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

import pygame

from tabletop.base.sliced import SlicedTask
from tabletop.i18n.translate import tr
from tabletop.play.protocols import Event, Kit, Move, View
from tabletop.screens.game_ui import ui_named
from tabletop.screens.match import review_words
from tabletop.screens.match.plot import ChartSeat as ChartSeat
from tabletop.screens.match.plot import Plot
from tabletop.screens.match.scene import MatchScene, play_on_from
from tabletop.session.review import Moment, Review
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, IconButton
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, space
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.skin import INK, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

SLICE_SECONDS = 0.012  # Nothing moves here, so most of a frame can be spared.
STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class Chart(Scene, Generic[Kit, Move, Event, View]):
    """A move is chosen by a click. One that is only pointed at is shown in its place meanwhile."""

    overlay = True

    def __init__(
        self,
        app: App,
        skin: Skin,
        review: Review[Kit, Move, Event, View],
        work: SlicedTask[None],
        seats: Sequence[ChartSeat],
        better_move: Callable[[Moment[Move]], Scene] | None = None,
    ) -> None:
        super().__init__(app)
        self.skin, self.review, self.work, self.seats = skin, review, work, seats
        self._better_move = better_move
        self._plot = Plot(skin, review, seats, self._choose)
        self._chosen: int | None = None
        self._told: tuple[object, review_words.Account] | None = None

    @property
    def busy(self) -> bool:
        return not self.work.done

    @property
    def chosen(self) -> int:
        """A move, counted from 1. Until the player picks one, it is that which mattered most."""
        if self._chosen is not None or not (moments := self.review.moments):
            return self._chosen or 0
        return max(moments, key=lambda moment: abs(moment.gain)).number + 1

    @property
    def shown(self) -> int:
        match self.app.pointer.hovered:
            case "plot":
                return self._plot.moves_at(self.app.pointer.at)
            case ("moment", int(moves)):
                return moves
        return self.chosen

    @property
    def _account(self) -> review_words.Account:
        key = self.shown, self.review.moments
        if self._told is None or self._told[0] != key:
            self._told = key, review_words.account(self.review, self.shown)
        return self._told[1]

    @property
    def _story(self) -> str:
        return f"{review_words.story(self.review)} {review_words.praise(self.review)}".strip()

    def settings_changed(self) -> None:
        self._told = None

    def update(self, seconds: float) -> None:
        self.work.run(SLICE_SECONDS)
        if self.app.controls.focus.shown and self.shown != self.chosen:
            self._choose(self.shown)  # Or it would be lost on the way to the buttons.

    def aloud(self, stage: Stage) -> list[str]:
        heading, words = self._account
        state = tr("Working it out…") if self.busy else self._story
        return [tr("Who was winning?"), state, f"{heading}. {words}"]

    def handle_event(self, event: pygame.Event) -> bool:
        if by := event.type == pygame.KEYDOWN and STEPS.get(event.key):
            self._step(by)
        return bool(by)

    def _choose(self, moves: int) -> None:
        self._chosen = max(0, min(self.review.match.length, moves))

    def _step(self, by: int) -> None:
        self._choose(self.chosen + by)
        self.app.pointer.asleep = True  # A mouse that rests on the plot would hide the step.

    def _watch(self) -> None:
        match = self.review.match
        table = ui_named(match.setup.game.name).match_scene(self.app, match)
        assert isinstance(table, MatchScene)
        marked = [moment.number + 1 for moment in self.review.moments]
        table.show_move(max(0, self.chosen - 1), marked)
        self.app.push(table)

    def _show_better(self, moment: Moment[Move]) -> None:
        if self._better_move:
            self.app.push(self._better_move(moment))

    def draw(self, stage: Stage) -> None:
        chances = self.review.chances_after(self.shown) if self.review.chances else ()
        draw_dialog(
            stage,
            self.skin,
            self._top().sized(height=92),
            Row(*(self._readout(*seat) for seat in enumerate(chances)), gap=20).sized(height=60),
            Custom(partial(self._plot.draw, chosen=self.chosen, shown=self.shown)).grow(),
            self._move_panel().sized(height=212 if stage.large else 160),
            self._buttons(),
            width=1840,
            height=1048,
        )

    def _top(self) -> Widget:
        skin = self.skin
        beside: Widget
        if self.busy:
            working = Label(tr("Working it out…"), skin.body.but(26), "right")
            progress = Column(working, ProgressBar(self.review.progress).sized(height=22), gap=4)
            beside = Row(space(), progress.sized(460))
        else:
            beside = Paragraph(self._story, skin.body.but(26), "right")
        return Row(Label(tr("Who was winning?"), skin.heading.but(52)), beside.grow(), gap=30)

    def _readout(self, number: int, chance: float) -> Widget:
        seat = self.seats[number]
        row = Row(
            Picture(seat.portrait, 60),
            Label(seat.name, Style("bold", 28, INK), "left").grow(),
            Label(f"{chance:.0%}", Style("bold", 28, INK), "right").sized(108),
            Widget().sized(10),
            gap=10,
        )
        pill = Panel(Pill(seat.colour, 99, INK, 4), row, 0)
        return Spoken(("chance", number), f"{seat.name}: {chance:.0%}", pill).sized(540)

    def _move_panel(self) -> Widget:
        skin, (heading, words) = self.skin, self._account
        column = Column(
            Label(heading, skin.label.but(32), "left"),
            Paragraph(words, skin.body.but(28), "left").grow(),
            gap=4,
        )
        return Panel(skin.well, column, (28, 12))

    def _buttons(self) -> Widget:
        skin, match, number = self.skin, self.review.match, max(0, self.chosen - 1)
        back, on = partial(self._step, -1), partial(self._step, 1)
        try_it = partial(play_on_from, self.app, match, number)
        moment = next((m for m in self.review.moments if m.number + 1 == self.chosen), None)
        better = None
        if moment and moment.better and self._better_move:
            show = partial(self._show_better, moment)
            better = Button(skin, "better move", tr("The better move"), show)
        return Row(
            IconButton(("move", -1), "menu/step-back", 72, back, tr("One move back")),
            IconButton(("move", 1), "menu/step", 72, on, tr("One move on")),
            Button(skin, "watch", tr("Watch it"), self._watch),
            Button(skin, "try it", tr("Try it"), try_it, says=tr("Try it: play on as Practice")),
            better,
            space(),
            Button(skin, "done", tr("Done"), self.back, primary=True),
        )
