"""The panel beside or under the board: who acts, the standings, the die and the deck."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.ui.cards import CardFace
from tabletop.games.kingkobold.ui.dice import TUMBLE, draw_die, draw_unrolled_die
from tabletop.games.kingkobold.ui.figure import COLOURS, DARK_COLOURS
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.pictograms import BACK, FORWARD, draw_pictogram
from tabletop.games.kingkobold.ui.prompts import Prompt, header_lines
from tabletop.games.kingkobold.ui.road_signs import BACKWARD
from tabletop.games.kingkobold.ui.skin import SKIN, kobold_frame
from tabletop.games.kingkobold.ui.table_shape import TableShape
from tabletop.i18n.translate import tr, trn
from tabletop.play.seats import HUMAN, REMOTE, Seat
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.shapes import Fitted, Pill, Wash
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import point_at
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, PLUM
from tabletop.ui.widgets.stage import Stage

PLATE = kobold_frame("plate", 24)


def _lit(seat: Seat, edge: float) -> Pill:
    return Pill("#fffbee", 22, COLOURS[seat.figure], edge)


class Plate(Collage, frozen=True):
    seat: Seat
    square: int
    ruby: int
    active: bool
    leading: bool
    won: bool

    @property
    def size(self) -> Point:
        return 332, 68

    def compose(self, canvas: Canvas) -> None:
        seat = self.seat
        canvas.fill(_lit(seat, 6) if self.active else PLATE, Box(0, 0, *self.size))
        canvas.image(f"kobold/portrait-{seat.figure}", (40, 34), 56)
        if seat.kind != HUMAN:
            canvas.image("kobold/screens" if seat.kind == REMOTE else "kobold/robot", (62, 48), 30)
        room = 156 if canvas.large else 126
        wide = canvas.text(seat.title, Style("bold", 25, INK), (82, 23), room, "left")
        if self.won:
            canvas.image("kobold/crown", (82 + wide + 19, 21), (34, 26))
        elif self.leading:  # Not by a crown, as the last race's King wears one.
            canvas.image("kobold/leader-flag", (82 + wide + 19, 22), 30)
        canvas.text(
            str(self.square), Style("bold", 22, INK), (284 + 36 * canvas.large, 23), 48, "right"
        )
        canvas.fill(Pill(PLUM, 99, INK, 2), Box(80, 39 + 4 * canvas.large, 204, 18))
        bar = Box(80, 39 + 4 * canvas.large, 18 + 186 * self.square / self.ruby, 18)
        canvas.fill(Pill(COLOURS[seat.figure], 99, INK, 2), bar)
        canvas.image("kobold/ruby", (304, 44 + 8 * canvas.large), (30, 28))


class SidePanel:
    def __init__(self, seats: Sequence[Seat], ruby: int, shape: TableShape) -> None:
        self.seats, self.ruby, self.shape = seats, ruby, shape

    def standings(self, stage: Stage, view: View, beat: RaceBeat | None, acting: int) -> None:
        shape, header, seat = self.shape, self.shape.header, self.seats[acting]
        stage.fill(Wash(INK), shape.panel)
        stage.fill(kobold_frame("panel", 34), shape.panel)
        stage.fill(_lit(seat, 6), header.grown(3))
        is_you = seat.kind == HUMAN and any(other.kind == REMOTE for other in self.seats)
        name, words = header_lines(view, beat, seat.title, is_you)
        stage.image(f"kobold/portrait-{seat.figure}", header.at(60, 54), 86)
        style = Style("titan", 40, DARK_COLOURS[seat.figure])
        stage.text(name, style, header.at(214, 36 - 4 * stage.large), 204)
        stage.text(words, Style("titan", 32, INK), header.at(214, 76), 204)
        hopping = beat and isinstance(beat.event, events.Moved) and beat.share < 1
        shown = beat.before if beat and hopping else view
        leader = None if view.phase is Phase.OVER else shown.leader
        for number, (seat, box) in enumerate(zip(self.seats, shape.plates, strict=True)):
            marks = (number == each for each in (acting, leader, shown.winner))
            stage.fill(Plate(seat, shown.positions[number], self.ruby, *marks), box)

    @property
    def _button_parts(self) -> tuple[Point, Box, Box]:
        """Where the big button has its portrait, its picture and its words."""
        box = self.shape.button
        if self.shape.is_tall:
            left = max(0, box.w - 640) / 2
            picture = box.part(left + 100, 0, 250, box.h - 10)
            return (
                box.at(left + 62, 70),
                picture,
                box.part(left + 350, 14, box.w - 2 * left - 366, 112),
            )
        words = Box(box.x + 20, box.bottom - 118, box.w - 40, 98)
        return box.at(48, 48), box.part(0, 8, box.w, box.h - 96), words

    @property
    def words_box(self) -> Box:
        """Where a button may stand in place of the big one's words."""
        room = self._button_parts[2]
        return Box.around(room.centre, min(300, room.w + 8), 104)

    def _owner(self, stage: Stage, seat: int) -> None:
        stage.image(f"kobold/portrait-{self.seats[seat].figure}", self._button_parts[0], 84)

    def die(
        self, stage: Stage, prompt: Prompt, beat: RaceBeat | None, press: Callable[[], None] | None
    ) -> None:
        """The big button. It is gold only while it waits for a click."""
        box, (_, picture, room) = self.shape.button, self._button_parts
        hover = stage.hot("die", box, press, primary=True, once=True, says="") if press else 0
        stage.fill(SKIN.gold[hover > 0] if press else SKIN.quiet[0], box)
        size, at = min(200, picture.h - (26 if self.shape.is_tall else 54)), picture.centre
        if press:
            stage.image("kobold/rays", at, min(picture.h - 14, picture.w - 30))
        if prompt.heading is not None and not prompt.picture:
            size, y = min(size, 122), at[1] + 10 * (not self.shape.is_tall)
            aside, at = ((x, y) for x in spread(at[0], size, 2))
            arrow = BACK if prompt.backward else FORWARD
            draw_pictogram(stage, arrow, aside, size, prompt.heading, 1 + 0.08 * stage.wave(0.9))
        words, tint = prompt.words, BACKWARD if prompt.backward else None
        if beat and isinstance(beat.event, events.Rolled):
            draw_die(stage, at, size, beat.event.pips, beat.share, tint, beat.lead)
            words = f"{beat.event.pips}!" if beat.share > TUMBLE else ""
        elif prompt.tumbling is not None:
            draw_die(stage, at, size, 0, 0, tint, prompt.tumbling)
        elif prompt.pips:
            draw_die(stage, at, size, prompt.pips, tint=tint)
        elif prompt.picture and prompt.heading is not None:
            draw_pictogram(stage, prompt.picture, at, size, prompt.heading)
        elif prompt.picture:
            zoom = 1 + (0.04 * stage.wave(1.2) if press else 0)
            stage.image(Fitted(prompt.picture), at, size, zoom)
        else:
            draw_unrolled_die(stage, at, size, tint)
        self._owner(stage, prompt.seat)
        style = Style("titan", 58 if len(words) < 6 else 36, INK if press else PLUM, leading=1)
        stage.paragraph(words, style, room)
        if press and (beat or not prompt.picture):
            point_at(
                stage,
                (
                    min(at[0] + size * 0.42, box.right - 72),
                    min(at[1] + size * 0.2, box.bottom - 84),
                ),
            )

    @property
    def _halves(self) -> list[Box]:
        """Of the big button, for two dice."""
        x, y = self._button_parts[1].centre
        side, apart, x, y = (126, 220, x + 90, y) if self.shape.is_tall else (150, 156, x, y + 34)
        return [Box.around((across, y), side, side) for across in spread(x, apart, 2)]

    def _one_of_two(self, stage: Stage, index: int, pips: int, share: float, lead: float) -> None:
        half = self._halves[index]
        at, lead = half.at(half.w / 2, half.w * 0.47), lead and lead + 0.3 * index  # Out of step.
        if pips or lead:
            draw_die(stage, at, half.w * 0.72, pips, share, lead=lead)
        else:
            draw_unrolled_die(stage, at, half.w * 0.72, None)

    def tumbling_dice(self, stage: Stage, seat: int, seconds: float | None) -> None:
        """A guest's two, before they have numbers."""
        stage.fill(SKIN.quiet[0], self.shape.button)
        for index in range(2):
            self._one_of_two(stage, index, 0, 0, seconds or 0)
        self._owner(stage, seat)

    def dice(
        self,
        stage: Stage,
        view: View,
        beat: RaceBeat | None,
        choose: Callable[[int], None] | None,
        squares: Mapping[int, int],
        says: Callable[[int, int], str],
    ) -> None:
        """Two dice in the big button's place. Space takes the one that leads further."""
        too_far = {pips for pips, end in squares.items() if end == view.positions[view.active]}
        usual = max(view.rolls, key=squares.__getitem__)
        room, tall, halves = self._button_parts[2], self.shape.is_tall, self._halves
        side, rolling = halves[0].w, (beat.share, beat.lead) if beat else (1, 0)
        stage.fill(SKIN.quiet[0], self.shape.button)
        offered = [not (pips in too_far and pips != usual) for pips in view.rolls]
        for index, (half, pips, is_gold) in enumerate(
            zip(halves, view.rolls, offered, strict=True)
        ):
            if choose:
                key, press, words = ("pick", pips), partial(choose, pips), says(pips, squares[pips])
                hover = stage.hot(key, half, press, primary=pips == usual, once=True, says=words)
                stage.fill((SKIN.gold if is_gold else SKIN.quiet)[hover > 0], half)
            self._one_of_two(stage, index, pips, *rolling)
        self._owner(stage, view.active)
        if not choose:
            return
        if not tall:
            style = Style("titan", 36, INK, leading=1)
            stage.paragraph(tr("Choose one!"), style, room.part(0, 30, room.w, 68))
        for half, pips, is_gold in zip(halves, view.rolls, offered, strict=True):
            if pips in too_far:
                stage.image("kobold/picto-too-far", half.at(side * 0.86, side * 0.06), side * 0.52)
            if is_gold:
                point_at(stage, half.at(side * 0.84, side * 0.4) if tall else half.at(108, 78))

    def deck(
        self, stage: Stage, cards: int, wanted: bool, press: Callable[[], None] | None
    ) -> None:
        deck = self.shape.deck
        stage.fill(kobold_frame("well", 30), self.shape.well)
        hover = stage.hot("deck", deck.grown(18), press, once=True, focusable=False) if press else 0
        if wanted:
            stage.image(
                Pill(GOLD, 22), deck.centre, deck.grown(12).size, 1 + 0.04 * stage.wave(1.2)
            )
        if not cards:
            stage.fill(Pill(PLUM, 10, "#8d668a", 3), deck)
        for depth in reversed(range(min(3, cards))):
            lift = 6 * hover if wanted and not depth else 0
            stage.fill("kobold/card-back", deck.part(3 * depth, 3 * depth - lift, *deck.size))
        if not self.shape.is_tall:
            count = trn("{count} card", "{count} cards", cards)
            stage.text(count, Style("bold", 23, CREAM), deck.at(deck.w / 2, deck.h + 44), 116)
        if wanted:
            point_at(stage, deck.at(deck.w * 0.66, deck.h * 0.5))

    def last_card(self, stage: Stage, face: CardFace, enlarge: Callable[[], None]) -> None:
        box = self.shape.last_card
        hover = stage.hot("last card", box, enlarge, says=tr("Last card: {card}", card=face.aloud))
        stage.fill(
            face.wordless if self.shape.is_tall else face, box.part(0, -6 * hover, *box.size)
        )

    def room_for_a_card(self, stage: Stage, hint: bool) -> None:
        box = self.shape.last_card
        stage.fill(Pill("#3d2139", 16, PLUM, 3), box)
        if not hint:
            stage.image("map/square-star", box.centre, box.w * 0.6)
            return
        lift = 40 * stage.large
        stage.image("map/square-star", box.at(90, 84 - lift), 84 - lift / 2)
        room = box.part(10, 136 - 1.3 * lift, 160, 90 + 1.7 * lift)
        stage.paragraph(tr("Land on a Star to take a card."), Style("bold", 22, CREAM), room)


def draw_surround(stage: Stage, size: Point) -> None:
    """In a window of another shape, this hides what a big board has beyond the table."""
    window, (width, height) = stage.bleed, size
    for strip in (
        Box(window.x, window.y, window.w, -window.y),
        Box(window.x, height, window.w, window.bottom - height),
        Box(window.x, window.y, -window.x, window.h),
        Box(width, window.y, window.right - width, window.h),
    ):
        if min(strip.size) > 1:
            stage.fill(Wash("#35203a"), strip.grown(1))
    if window.w > width + 2 or window.h > height + 2:
        for x, y, w, h in (
            (-16, -16, width + 32, 17),
            (-16, height - 1, width + 32, 17),
            (-16, 0, 17, height),
            (width - 1, 0, 17, height),
        ):
            stage.fill(Wash("#c98f52"), Box(x, y, w, h))
