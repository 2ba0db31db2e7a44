"""The little stage on which kobolds fight, and roll for who goes first."""

from collections.abc import Callable, Sequence
from functools import cached_property

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.ui.dice import draw_die
from tabletop.games.kingkobold.ui.fights.bout import APART, KOBOLD, Fighter
from tabletop.games.kingkobold.ui.fights.land import CORNER, ArenaLand
from tabletop.games.kingkobold.ui.fights.land import SIZE as INSIDE
from tabletop.games.kingkobold.ui.fights.routines import routine_for
from tabletop.games.kingkobold.ui.fights.tricks import TRICKS
from tabletop.games.kingkobold.ui.figure import DARK_COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.timing import ROUTINE_ENDS, TRICK_ENDS
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Box, Point, spread
from tabletop.ui.paint.easing import arch, bounce, pop, span
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.paint.shapes import Cropped, Pill, Ring
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

SIZE = 1060, 590
DICE, GROUND, NAMES = 140, 474, 526  # How far down the arena each row is.
DIE = 126
AT_THE_RING = {"map/dragon", "map/wizard"}  # They are drawn in the ring where a race opens.
HEADING = Style("titan", 68, WHITE, INK)


def roll_off_in(view: View, beat: RaceBeat | None) -> View | None:
    """The view that holds the dice to show, if the arena is open."""
    if beat and isinstance(beat.event, events.Tied | events.WentFirst | events.FightWon):
        return beat.before
    return view if view.phase in (Phase.OPENING, Phase.FIGHT) else None


def arena_pictures() -> list[str]:
    """The lands are large, so each is painted as its fight draws near."""
    props = [name for name in shipped_in("fights") if not name.startswith("fights/land-")]
    return [*props, *(f"poked/bit-{name}" for name in ("feather", "drop", "coin"))]


class Arena:
    def __init__(self, board: Board, seats: Sequence[Seat]) -> None:
        self.board, self.seats = board, seats
        self._in_indaria = {tile.picture for tile in board.land.tiles} >= AT_THE_RING

    @cached_property
    def layout(self) -> BoardLayout:
        return BoardLayout(self.board)

    def prepare(self, stage: Stage, beats: Sequence[RaceBeat]) -> None:
        """Begins to paint the land of a fight that the move on show will end in."""
        if beats and (view := beats[-1].after).phase is Phase.FIGHT:
            size = round(INSIDE[0] * stage.scale), round(INSIDE[1] * stage.scale)
            stage.cache.painted(self._land(view), size, stage.scale)

    def _land(self, view: View) -> ArenaLand:
        square = 0 if view.phase is Phase.OPENING else view.positions[view.rollers[0]]
        return ArenaLand(self.layout, square)

    def draw(
        self,
        stage: Stage,
        area: Box,
        view: View,
        beat: RaceBeat | None,
        roll: Callable[[], None] | None,
        tumbling: float | None = None,  # Seconds for which a guest's die has had no number.
    ) -> None:
        event, share = (beat.event, beat.share) if beat else (None, 0)
        place = Box.around(area.centre, *SIZE)
        if isinstance(event, events.FightBegan):
            place = place.part(0, -(place.bottom + 40) * (1 - pop(span(share, 0, 0.7))), *SIZE)
        elif beat and isinstance(event, events.FightWon | events.WentFirst):
            gone = span((share - 1) * beat.timing.seconds, -0.2, 0)
            place = place.part(0, -(place.bottom + 40) * gone**2, *SIZE)
        stage.hot("arena", place, says="")  # What it hides can't be poked.
        stage.fill(Pill(CREAM, 44, INK, 7), place)
        if view.phase is Phase.OPENING and self._in_indaria:
            stage.image(Cropped("kobold/arena", CORNER), place.centre, INSIDE)
        else:
            stage.image(self._land(view), place.centre, INSIDE)
        step = 2 * APART if len(view.rollers) == 2 else 240
        xs = spread(place.centre[0], step, len(view.rollers))
        lit = _lit(view, event, share)
        if lit is not None:
            _light(stage, (xs[view.rollers.index(lit)], place.y + GROUND))
        stage.text(
            self._heading(view, event, share), HEADING, place.at(SIZE[0] / 2, 2), SIZE[0] - 60
        )
        for index, (seat, x) in enumerate(zip(view.rollers, xs, strict=True)):
            self._name(stage, seat, (x, place.y + NAMES), seat == lit)
            if tumbling is not None and seat == lit:
                draw_die(stage, (x, place.y + DICE), DIE, 0, 0, lead=tumbling)
            else:
                self._die(stage, view, beat, index, (x, place.y + DICE), roll)
        if isinstance(event, events.FightWon):
            self._ending(stage, view, event, share, place.at(SIZE[0] / 2, GROUND))
            return
        for seat, x in zip(view.rollers, xs, strict=True):
            pose = Pose((x, place.y + GROUND), KOBOLD, leftward=x > place.centre[0])
            if seat == lit and isinstance(event, events.WentFirst):
                pose = pose._replace(mood="cheer", lift=46 * bounce(share, 3))
            elif seat == lit and (isinstance(event, events.Rolled) or tumbling is not None):
                pose = pose._replace(mood="hop", lift=20 * arch(span(share, 0, 0.4)))
            elif seat == lit:
                pose = pose._replace(squash=0.025 * stage.wave(1.2))
            draw_kobold(stage, self.seats[seat], pose)

    def _heading(self, view: View, event: events.Event | None, share: float) -> str:
        if isinstance(event, events.Tied):
            return tr("A tie! Roll again.")
        opening = view.phase is Phase.OPENING
        if (winner := _winner(event, share)) is None:
            return tr("Who goes first?") if opening else tr("Fight!")
        words = mark("{name} goes first!") if opening else mark("{name} wins!")
        return tr(words, name=self.seats[winner].title)

    def _name(self, stage: Stage, seat: int, at: Point, lit: bool) -> None:
        size = 216 + 14 * stage.large, 56 + 8 * stage.large
        if lit:
            stage.image(Pill(GOLD, 99, INK, 4), at, (size[0] + 16, size[1] + 16))
        stage.image(Pill(CREAM, 99, GOLD if lit else INK, 4), at, size)
        style = Style("titan", 32, DARK_COLOURS[self.seats[seat].figure])
        stage.text(self.seats[seat].title, style, at, size[0] - 30)

    def _die(
        self,
        stage: Stage,
        view: View,
        beat: RaceBeat | None,
        index: int,
        at: Point,
        roll: Callable[[], None] | None,
    ) -> None:
        event, share = (beat.event, beat.share) if beat else (None, 0)
        seat = view.rollers[index]
        lit = seat == _lit(view, event, share)
        if index >= len(view.rolls):
            _awaited_die(stage, at, lit, roll if lit else None)
            return
        zoom = 1.0
        if isinstance(event, events.FightWon) and seat == event.loser:
            zoom = 1 - span(share, ROUTINE_ENDS, ROUTINE_ENDS + 0.04)
        elif isinstance(event, events.Tied) and seat in event.seats:
            stage.image(Pill(WHITE, 36, INK, 4), at, 150, 1 + 0.08 * bounce(share, 3))
        elif seat == _winner(event, share):
            stage.image(Pill(GOLD, 36, INK, 4), at, 158)
        if beat and isinstance(event, events.Rolled) and lit:
            draw_die(stage, at, DIE, view.rolls[index], share, lead=beat.lead)
        elif zoom == 1:
            draw_die(stage, at, DIE, view.rolls[index])
        else:
            stage.image(f"kobold/die-{view.rolls[index]}", at, (DIE, DIE * 1.05), zoom)

    def _ending(
        self, stage: Stage, view: View, won: events.FightWon, share: float, middle: Point
    ) -> None:
        """A routine, the winner's trick, and then what comes of it."""
        fighters = {
            seat: Fighter(stage, self.seats[seat], middle, side)
            for seat, side in zip(view.rollers, (-1, 1), strict=True)
        }
        winner, loser = fighters[won.winner], fighters[won.loser]
        if share < ROUTINE_ENDS:
            act, (left, right) = routine_for(view), fighters.values()
            act.draw(left, right, share / ROUTINE_ENDS if stage.life else act.best)
        elif share < TRICK_ENDS:
            act = TRICKS[winner.seat.figure]
            act.draw(
                winner, loser, span(share, ROUTINE_ENDS, TRICK_ENDS) if stage.life else act.best
            )
        else:
            after = span(share, TRICK_ENDS, 1)
            winner.draw("cheer", up=46 * bounce(after, 3) * stage.life)
            loser.draw("sulk", squash=0.1 * arch(span(after, 0, 0.4)) * stage.life)
            # Its arrow turns round, to the side on which the road leads back.
            square, squares = view.positions[won.loser], self.board.squares
            rightward = squares[square - 1].at[0] > squares[square].at[0]
            zoom = pop(span(after, 0, 0.2)) * (1 + 0.05 * stage.wave(0.5))
            at = loser.at(APART, GROUND - DICE - 20)
            stage.image("fights/go-back", at, 180, zoom, flip=rightward)


def _winner(event: events.Event | None, share: float) -> int | None:
    """Who has been seen to win."""
    if isinstance(event, events.WentFirst):
        return event.seat
    return event.winner if isinstance(event, events.FightWon) and share > ROUTINE_ENDS else None


def _lit(view: View, event: events.Event | None, share: float) -> int | None:
    """The one kobold to look at: who is to roll, is rolling, or has won."""
    if isinstance(event, events.Rolled):
        return event.seat
    return _winner(event, share) if event else view.to_act


def _light(stage: Stage, feet: Point) -> None:
    x, y = feet
    stage.image("fights/beam", (x, y - 206), (280, 500))
    stage.image(Ring(GOLD, INK, 8), (x, y - 6), (220, 76))


def _awaited_die(stage: Stage, at: Point, next_up: bool, roll: Callable[[], None] | None) -> None:
    if not next_up:
        stage.image(Pill("#ffffff60", 24), at, 96)
        return
    box = Box.around(at, 182, 182)
    hover = stage.hot("arena die", box, roll, once=True, focusable=False) if roll else 0
    zoom = 1 + 0.08 * hover + 0.04 * stage.wave(1.2)
    if roll:
        stage.image(Pill(GOLD, 36, INK, 4), at, 148, zoom)
    stage.image(Pill(WHITE, 26, INK, 6), at, 118, zoom)
    stage.text("?", Style("titan", 72, INK), at)
    if roll:
        reach = 5 * stage.wave(1.2)
        stage.image("kobold/ui-hand", (at[0] + 78 + reach, at[1] + 59 + reach), (78, 90), angle=40)
