"""The column beside the board: whose turn it is, the standings, the die and the deck."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.ui.cards import CardFace
from tabletop.games.kingkobold.ui.dice import TUMBLE, draw_die
from tabletop.games.kingkobold.ui.figure import COLOURS, DARK_COLOURS
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.skin import SKIN, kobold_frame
from tabletop.i18n.translate import mark, tr, trn
from tabletop.play.seats import HUMAN, REMOTE, Seat
from tabletop.ui.paint.box import STAGE, Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Fitted, Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import point_at
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, PLUM
from tabletop.ui.widgets.stage import Stage

COLUMN = Box(1536, 0, 384, 1080)
HEADER = Box(1562, 26, 332, 108)
WELL = Box(1562, 772, 332, 282)
DECK = Box.around((1630, 896), 100, 140)
LAST_CARD = Box.around((1790, 913), 180, 252)
PLATE = kobold_frame("plate", 24), kobold_frame("plate-active", 24)


class Prompt(NamedTuple):
    """What the big button says, and to whom."""

    seat: int
    words: str
    picture: str | None = None  # In place of the die.


class Plate(Collage, frozen=True):
    seat: Seat
    square: int
    ruby: int
    active: bool
    leading: bool

    @property
    def size(self) -> Point:
        return 332, 68

    def compose(self, canvas: Canvas) -> None:
        seat = self.seat
        canvas.fill(PLATE[self.active], Box(0, 0, *self.size))
        canvas.image(f"kobold/portrait-{seat.figure}", (40, 34), 56)
        if seat.kind != HUMAN:
            canvas.image("kobold/screens" if seat.kind == REMOTE else "kobold/robot", (62, 48), 30)
        room = 156 if canvas.large else 126
        wide = canvas.text(seat.title, Style("bold", 25, INK), (82, 23), room, "left")
        if self.leading:
            canvas.image("kobold/crown", (82 + wide + 19, 21), (34, 26))
        canvas.text(
            str(self.square), Style("bold", 22, INK), (284 + 36 * canvas.large, 23), 48, "right"
        )
        canvas.fill(Pill(PLUM, 99, INK, 2), Box(80, 39 + 4 * canvas.large, 204, 18))
        bar = Box(80, 39 + 4 * canvas.large, 18 + 186 * self.square / self.ruby, 18)
        canvas.fill(Pill(COLOURS[seat.figure], 99, INK, 2), bar)
        canvas.image("kobold/ruby", (304, 44 + 8 * canvas.large), (30, 28))


class SidePanel:
    def __init__(self, seats: Sequence[Seat], ruby: int) -> None:
        self.seats = seats
        self.ruby = ruby
        top = 152 + 72 * len(seats)
        self.button = Box(1562, top, 332, 762 - top)
        self.pips = 5  # The die keeps showing the last roll.

    def standings(self, stage: Stage, view: View, beat: RaceBeat | None) -> None:
        stage.fill(Wash(INK), COLUMN)
        stage.fill(kobold_frame("panel", 34), COLUMN)
        stage.fill(PLATE[1], HEADER)
        if view.phase is Phase.OPENING:
            stage.paragraph(
                tr("Who goes first?"), Style("titan", 38, PLUM, leading=1), HEADER.grown(-6)
            )
        else:
            number, name, words = view.active, mark("{name}'s"), tr("turn!")
            event = beat and beat.event
            if view.winner is not None:
                number, name, words = view.winner, "{name}", tr("wins!")
            elif view.phase is Phase.FALL_BACK and not isinstance(event, events.FightWon):
                number, name, words = view.rollers[0], "{name}", tr("falls back")
            elif isinstance(event, events.Moved) and event.cause == "fall_back":
                number, name, words = event.seat, "{name}", tr("falls back")
            seat = self.seats[number]
            stage.image(f"kobold/portrait-{seat.figure}", HEADER.at(60, 54), 86)
            style = Style("titan", 40, DARK_COLOURS[seat.figure])
            stage.text(tr(name, name=seat.title), style, HEADER.at(214, 36 - 4 * stage.large), 204)
            stage.text(words, Style("titan", 32, INK), HEADER.at(214, 76), 204)
        hopping = beat and isinstance(beat.event, events.Moved) and beat.share < 1
        shown = beat.before if beat and hopping else view
        for number, seat in enumerate(self.seats):
            active = number == (view.to_act if view.phase is Phase.OPENING else view.active)
            plate = Plate(seat, shown.positions[number], self.ruby, active, number == shown.leader)
            stage.fill(plate, Box(1562, 144 + 72 * number, *plate.size))

    def die(
        self, stage: Stage, prompt: Prompt, beat: RaceBeat | None, press: Callable[[], None] | None
    ) -> None:
        """The big button. It is gold only while it waits for a click."""
        box, seat = self.button, self.seats[prompt.seat]
        hover = stage.hot("die", box, press, primary=True, once=True, says="") if press else 0
        stage.fill(SKIN.gold[hover > 0] if press else SKIN.quiet[0], box)
        size = min(200, box.h - 150)
        at = box.at(box.w / 2, (box.h - 96) / 2 + 8)
        if press:
            stage.image("kobold/rays", at, min(box.h - 110, box.w - 30))
        words = prompt.words
        if beat and isinstance(beat.event, events.Rolled):
            self.pips = beat.event.pips
            draw_die(stage, at, size, self.pips, beat.share)
            words = f"{self.pips}!" if beat.share > TUMBLE else ""
        elif prompt.picture:
            stage.image(
                Fitted(prompt.picture), at, size, 1 + (0.04 * stage.wave(1.2) if press else 0)
            )
        else:
            draw_die(stage, at, size, self.pips, tilt=10 + 3 * stage.wave(1.2) if press else 0)
        stage.image(f"kobold/portrait-{seat.figure}", box.at(46, 46), 62)
        style = Style("titan", 58 if len(words) < 6 else 36, INK if press else PLUM, leading=1)
        stage.paragraph(words, style, Box(box.x + 20, box.bottom - 118, box.w - 40, 98))
        if press and (beat or not prompt.picture):
            point_at(stage, (at[0] + size * 0.42, at[1] + size * 0.2))

    def dice(
        self,
        stage: Stage,
        view: View,
        beat: RaceBeat | None,
        choose: Callable[[int], None] | None,
        says: Mapping[int, str],
    ) -> None:
        """Two dice in the big button's place. Space takes the larger."""
        box = self.button
        stage.fill(SKIN.quiet[0], box)
        for index, pips in enumerate(view.rolls):
            half = Box.around(box.at(88 + 156 * index, (box.h - 96) / 2 + 8), 150, 170)
            if choose:
                larger = pips == max(view.rolls)
                hover = stage.hot(
                    ("pick", pips),
                    half,
                    partial(choose, pips),
                    primary=larger,
                    once=True,
                    says=says[pips],
                )
                stage.fill(SKIN.gold[hover > 0], half)
            draw_die(stage, half.at(75, 80), 112, pips, beat.share if beat else 1)
        words = tr("Choose one!") if choose else ""
        room = Box(box.x + 20, box.bottom - 118, box.w - 40, 98)
        stage.paragraph(words, Style("titan", 36, INK, leading=1), room)
        self.pips = max(view.rolls)

    def deck(
        self, stage: Stage, cards: int, wanted: bool, press: Callable[[], None] | None
    ) -> None:
        stage.fill(kobold_frame("well", 30), WELL)
        hover = stage.hot("deck", DECK.grown(18), press, once=True, focusable=False) if press else 0
        if wanted:
            stage.image(Pill(GOLD, 22), DECK.centre, (124, 164), 1 + 0.04 * stage.wave(1.2))
        if not cards:
            stage.fill(Pill(PLUM, 10, "#8d668a", 3), DECK)
        for depth in reversed(range(min(3, cards))):
            at = DECK.at(
                50 + 3 * depth, 70 + 3 * depth - (6 * hover if wanted and not depth else 0)
            )
            stage.image("kobold/card-back", at, DECK.size)
        count = trn("{count} card", "{count} cards", cards)
        stage.text(count, Style("bold", 23, CREAM), (DECK.centre[0], 1010), 116)
        if wanted:
            point_at(stage, DECK.at(66, 86))

    def last_card(self, stage: Stage, face: CardFace | None, enlarge: Callable[[], None]) -> None:
        if face:
            hover = stage.hot(
                "last card", LAST_CARD, enlarge, says=tr("Last card: {card}", card=face.aloud)
            )
            stage.image(face, LAST_CARD.at(90, 126 - 6 * hover), LAST_CARD.size)
        else:
            stage.fill(Pill("#3d2139", 16, PLUM, 3), LAST_CARD)
            lift = 40 * stage.large
            stage.image("map/square-star", LAST_CARD.at(90, 84 - lift), 84 - lift / 2)
            hint = tr("Land on a Star to take a card.")
            stage.paragraph(
                hint,
                Style("bold", 22, CREAM),
                LAST_CARD.part(10, 136 - 1.3 * lift, 160, 90 + 1.7 * lift),
            )


def draw_surround(stage: Stage) -> None:
    """In a window of another shape, this hides what a big board has beyond the stage."""
    window = stage.bleed
    for strip in (
        Box(window.x, window.y, window.w, -window.y),
        Box(window.x, STAGE.h, window.w, window.bottom - STAGE.h),
        Box(window.x, window.y, -window.x, window.h),
        Box(STAGE.w, window.y, window.right - STAGE.w, window.h),
    ):
        if min(strip.size) > 1:
            stage.fill(Wash("#35203a"), strip.grown(1))
    if window.w > STAGE.w + 1 or window.h > STAGE.h + 1:
        for x, y, w, h in (
            (-16, -16, 1952, 17),
            (-16, 1079, 1952, 17),
            (-16, 0, 17, 1080),
            (1919, 0, 17, 1080),
        ):
            stage.fill(Wash("#c98f52"), Box(x, y, w, h))
