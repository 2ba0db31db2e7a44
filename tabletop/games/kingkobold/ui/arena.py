"""The little stage on which kobolds fight, and roll for who goes first."""

from collections.abc import Callable, Sequence

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.board.model import Board
from tabletop.games.kingkobold.ui.dice import draw_die
from tabletop.games.kingkobold.ui.figure import DARK_COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import Seat
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.easing import arch, around, bounce, mix, out, pop, smooth, span
from tabletop.ui.paint.shapes import Cropped, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage

SIZE = 1060, 590
GROUND = 470
SCUFFLE = 0.42  # The share of a fight's ending that passes inside the cloud.
HEADING = Style("titan", 68, WHITE, INK)


def roll_off_in(view: View, beat: RaceBeat | None) -> View | None:
    """The view that holds the dice to show, if the arena is open."""
    if beat and isinstance(beat.event, events.Tied | events.WentFirst | events.FightWon):
        return beat.before
    return view if view.phase in (Phase.OPENING, Phase.FIGHT) else None


class Arena:
    def __init__(self, board: Board, seats: Sequence[Seat]) -> None:
        self.board, self.seats = board, seats

    def draw(
        self,
        stage: Stage,
        area: Box,
        view: View,
        beat: RaceBeat | None,
        roll: Callable[[], None] | None,
    ) -> None:
        seats = self.seats
        event, share = (beat.event, beat.share) if beat else (None, 0)
        place = Box.around(area.centre, *SIZE)
        if isinstance(event, events.FightBegan):
            place = place.part(0, -900 * (1 - pop(span(share, 0, 0.7))), *place.size)
        elif isinstance(event, events.FightWon | events.WentFirst):
            place = place.part(0, -900 * span(share, 0.9, 1) ** 2, *place.size)
        stage.fill(Pill(CREAM, 44, INK, 7), place)
        stage.fill(Cropped("kobold/arena", 30), place.grown(-16))
        winner, outcome = _winner(event, share)
        heading = tr("Who goes first?") if view.phase is Phase.OPENING else tr("Fight!")
        if isinstance(event, events.Tied):
            heading = tr("A tie! Roll again.")
        elif winner is not None:
            opening = view.phase is Phase.OPENING
            heading = tr(
                mark("{name} goes first!") if opening else mark("{name} wins!"),
                name=seats[winner].title,
            )
        middle = place.centre[0]
        stage.text(heading, HEADING, (middle, place.y + 2), place.w - 60)
        step = 400 if len(view.rollers) == 2 else 240
        rush = arch(span(share, 0, SCUFFLE)) if isinstance(event, events.FightWon) else 0
        for index, x in enumerate(spread(middle, step, len(view.rollers))):
            seat = view.rollers[index]
            pose = Pose(
                (mix(x, middle, min(1, rush * 1.6)), place.y + GROUND), 240, leftward=x > middle
            )
            if winner == seat:
                pose = pose._replace(mood="cheer", lift=46 * bounce(outcome, 3))
            elif winner is not None and view.phase is Phase.FIGHT:
                pose = pose._replace(mood="sulk", squash=0.1 * arch(span(outcome, 0, 0.4)))
            elif rush:
                pose = pose._replace(mood="hop")
            elif index == len(view.rolls):
                pose = pose._replace(squash=0.025 * stage.wave(1.2))
            if rush < 0.6:
                draw_kobold(stage, seats[seat], pose)
            stage.image(
                Pill(CREAM, 99, INK, 4),
                (x, place.y + 522),
                (216 + 14 * stage.large, 56 + 8 * stage.large),
            )
            name = Style("titan", 32, DARK_COLOURS[seats[seat].figure])
            stage.text(seats[seat].title, name, (x, place.y + 522), 186 + 14 * stage.large)
            die = Box.around((x, place.y + 150), 150, 150)
            if winner == seat:
                stage.image(Pill(GOLD, 36, INK, 4), die.centre, 158, out(span(outcome, 0, 0.2)))
            if index < len(view.rolls):
                rolling = isinstance(event, events.Rolled) and index == len(view.rolls) - 1
                draw_die(stage, die.centre, 126, view.rolls[index], share if rolling else 1)
            else:
                _awaited_die(stage, die, roll if index == len(view.rolls) else None)
        if rush:
            _scuffle(stage, (middle, place.y + GROUND - 110), share, rush)


def _winner(event: events.Event | None, share: float) -> tuple[int | None, float]:
    """Who has been seen to win, and how far the cheering has come."""
    if isinstance(event, events.WentFirst):
        return event.seat, share
    if isinstance(event, events.FightWon) and share > SCUFFLE:
        return event.winner, span(share, SCUFFLE, 1)
    return None, 0


def _awaited_die(stage: Stage, box: Box, roll: Callable[[], None] | None) -> None:
    hover = stage.hot("arena die", box.grown(16), roll, once=True, focusable=False) if roll else 0
    zoom = 1 + 0.08 * hover + (0.04 * stage.wave(1.2) if roll else 0)
    blank = Pill(WHITE, 28, INK, 6) if roll else Pill("#ffffff70", 28)
    stage.image(blank, box.centre, 122, zoom)
    stage.text("?", Style("titan", 72, INK if roll else "#3d6290"), box.centre)
    if roll:
        at = box.at(150 + 5 * stage.wave(1.2), 134 + 5 * stage.wave(1.2))
        stage.image("kobold/ui-hand", at, (78, 90), angle=40)


def _scuffle(stage: Stage, at: tuple[float, float], share: float, rush: float) -> None:
    shaken = around(at, 12 * stage.life, share * 14)
    flip = bool(stage.life) and int(share * 24) % 2 == 1
    stage.image("kobold/fight-cloud", shaken, (442, 338), smooth(min(1, rush * 1.7)), flip=flip)
    for spark in range(5 if stage.life else 0):
        flight = (share * 5 + spark / 5) % 1
        where = around(at, 130 + 130 * flight, 0.52 + spark * 0.115)
        stage.image("kobold/sparkle", where, 56, arch(flight) * rush)
