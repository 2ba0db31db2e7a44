"""The kobolds on the board: where each stands, and how it hops, rides, cheers and sulks."""

import math
from collections.abc import Sequence

from kingkobold import events
from kingkobold.state import Phase, View
from tabletop.base.geometry import along, length_of
from tabletop.games.kingkobold.ui.figure import COLOURS, Pose, draw_kobold
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.road_signs import BACKWARD, ring_square
from tabletop.play.seats import Seat
from tabletop.screens.match.playback import Beat
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.easing import arch, around, bounce, mix, out, smooth, span, toss
from tabletop.ui.paint.shapes import Pill, Ring
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, INK, WHITE
from tabletop.ui.widgets.stage import Stage

RaceBeat = Beat[events.Event, View]

AIRBORNE = 0.8  # The share of a hop that is spent in the air. The rest is the landing.


class Kobolds:
    def __init__(self, layout: BoardLayout, seats: Sequence[Seat]) -> None:
        self.layout = layout
        self.seats = seats

    def draw(self, stage: Stage, view: View, beat: RaceBeat | None, acting: int) -> None:
        poses = [self._pose(stage, seat, view, beat, acting) for seat in range(len(self.seats))]
        unit = max(self.layout.unit, 0.55)
        moving = beat is not None and isinstance(beat.event, events.Moved | events.Swapped)
        if beat and isinstance(walk := beat.event, events.Moved):
            ring_square(stage, self.layout, walk.end, BACKWARD if walk.end < walk.start else WHITE)
        marked = None if moving or view.phase is Phase.OVER else acting
        if marked is not None:
            x, y = poses[marked].feet
            stage.image(
                Ring(COLOURS[self.seats[marked].figure], INK, 6 * unit),
                (x, y - 6 * unit),
                (84 * unit, 58 * unit),
            )
        for seat in sorted(
            range(len(poses)), key=lambda s: (poses[s].lift > 0, poses[s].feet[1], s == acting)
        ):
            pose = poses[seat]
            draw_kobold(stage, self.seats[seat], pose)
            if view.turns_to_miss[seat]:
                x, y = pose.feet
                at = x + pose.size * 0.4, y - pose.size * 0.86 + 3 * stage.wave(2.4)
                stage.image("kobold/picto-miss-turn", at, 50 * unit)
        if marked is not None:
            (x, y), size = poses[marked].feet, poses[marked].size
            y = max(54 * unit, y - size - 12 * unit + 5 * stage.wave(1.2))
            stage.image("kobold/ui-turn-marker", (x, y), 56 * unit)
            # With its face, as on a crowded road it may hang over another kobold.
            stage.image(
                f"kobold/portrait-{self.seats[marked].figure}", (x, y - 28 * unit), 46 * unit
            )
        if beat:
            self._flourish(stage, beat, poses)

    def action(self, view: View, beat: RaceBeat | None, acting: int) -> Point:
        """Where a camera should look."""
        squares = self.layout.squares
        match beat and beat.event:
            case events.Moved(_, start, end, cause) if beat:
                if cause == "shortcut":
                    return toss(squares[start], squares[end], beat.share)
                return squares[round(mix(start, end, beat.share))]
        return squares[view.positions[acting]]

    def _standing(self, seat: int, square: int) -> Pose:
        layout = self.layout
        ahead = layout.squares[min(square + 1, len(layout.squares) - 1)]
        leftward = ahead[0] < layout.squares[square][0]
        feet = layout.feet(square, seat, len(self.seats))
        return Pose(feet, layout.kobold_size(square), leftward=leftward)

    def _resting(self, seat: int, view: View) -> Pose:
        """Those who share a square make room for each other, and face its middle."""
        square = view.positions[seat]
        pose = self._standing(seat, square)
        sharing = [each for each, at in enumerate(view.positions) if at == square]
        if square and len(sharing) > 1:
            side = sharing.index(seat) - (len(sharing) - 1) / 2
            feet = pose.feet[0] + side * pose.size * 0.52, pose.feet[1]
            return pose._replace(feet=feet, leftward=side > 0)
        return pose

    def _pose(
        self, stage: Stage, seat: int, view: View, beat: RaceBeat | None, acting: int
    ) -> Pose:
        pose = self._resting(seat, view)
        share = beat.share if beat else 0
        match beat and beat.event:
            case events.Moved(mover, start, end, cause) if beat and mover == seat and start != end:
                first = self._resting(seat, beat.before)
                if cause == "shortcut":
                    return self._ride(start, first, pose, share)
                return self._hop(seat, start, end, (first, pose), share)
            case events.Moved() if beat:
                first = self._resting(seat, beat.before)
                return pose._replace(feet=toss(first.feet, pose.feet, out(span(share, 0.75, 1))))
            case events.Swapped(one, other) if beat and seat in (one, other):
                height = 170 if seat == one else 60
                return _leap(self._resting(seat, beat.before), pose, smooth(share), height)
            case events.Crowned(one) | events.Finished(one):
                return _cheering(pose, share) if seat == one else pose._replace(mood="cheer")
            case events.RollsAgain(one) | events.TurnBegan(one) if seat == one:
                return pose._replace(mood="cheer", lift=18 * arch(share))
            case events.Overshot(one) if seat == one and share < 0.4:
                # It leaps for the Ruby, and comes down where it was.
                leap = arch(share / 0.4)
                feet = toss(pose.feet, self.layout.squares[-1], 0.3 * leap)
                return pose._replace(feet=feet, mood="hop", lift=70 * self.layout.unit * leap)
            case events.FellAsleep(one) | events.TurnMissed(one) | events.Overshot(one) if (
                seat == one
            ):
                return pose._replace(mood="sulk", squash=0.08 * arch(share))
        if view.positions[seat] == len(self.layout.squares) - 1:
            pose = pose._replace(mood="cheer")
        elif view.turns_to_miss[seat] or (view.phase is Phase.FALL_BACK and seat in view.rollers):
            pose = pose._replace(mood="sulk")
        return pose._replace(squash=0.025 * stage.wave(1.2)) if seat == acting else pose

    def _hop(self, seat: int, start: int, end: int, ends: tuple[Pose, Pose], share: float) -> Pose:
        hops, way = abs(end - start), 1 if end > start else -1
        done = min(hops - 1, int(share * hops))
        share = share * hops - done
        here = start + way * done
        first = ends[0] if done == 0 else self._standing(seat, here)
        last = ends[1] if done == hops - 1 else self._standing(seat, here + way)
        pose = _leap(first, last, span(share, 0, AIRBORNE), 36 * self.layout.unit)
        squash = 0.1 * arch(span(share, AIRBORNE, 1)) - 0.05 * arch(span(share, 0, AIRBORNE))
        mood = "sulk" if way < 0 else "hop" if 0.01 < share < AIRBORNE else "idle"
        # Backward looks backward: it goes on facing the Ruby.
        return pose._replace(squash=squash, mood=mood, leftward=pose.leftward != (way < 0))

    def _ride(self, arrow: int, first: Pose, last: Pose, share: float) -> Pose:
        trail = self.layout.trails[arrow]
        x, y = along(trail, smooth(share) * length_of(trail))
        pose = _leap(first, last, share, 0)
        return pose._replace(
            feet=(x, y + 14 * self.layout.unit), mood="cheer", lift=10 * arch(share)
        )

    def _flourish(self, stage: Stage, beat: RaceBeat, poses: list[Pose]) -> None:
        share, unit = beat.share, self.layout.unit
        match beat.event:
            case events.Moved(_, start, _, "shortcut") if stage.life:
                trail = self.layout.trails[start]
                for spark in range(1, 7):
                    if share > 0.05 * spark:
                        x, y = along(trail, smooth(share - 0.05 * spark) * length_of(trail))
                        at = x + 16 * math.sin(spark * 2.4), y + 10 * math.cos(spark * 3.1)
                        stage.image("kobold/sparkle", at, 44 * unit, 1 - spark / 8)
            case events.Moved(seat, start, end, cause) if cause != "shortcut" and start != end:
                # Counting the squares aloud is half the game, for a child.
                (x, y), hops = poses[seat].feet, abs(end - start)
                at = x, max(28, y - poses[seat].lift - poses[seat].size * poses[seat].zoom - 22)
                if not beat.timing.stops:
                    count, size = str(min(hops, int(share * hops) + 1)), 52 * stage.growth
                    stage.image(Pill(CREAM if end > start else BACKWARD, 99, INK, 4), at, size)
                    stage.text(count, Style("titan", 34, INK), at, size - 12)
            case events.Crowned(seat) | events.Finished(seat) if stage.life:
                x, y = poses[seat].feet
                for spark in range(10):
                    at = around((x, y - 60), 170 * out(share), spark / 10)
                    stage.image("kobold/sparkle", at, 60, arch(share))


def _leap(first: Pose, last: Pose, share: float, height: float) -> Pose:
    feet = toss(first.feet, last.feet, share)
    zoom = mix(first.size, last.size, share) / last.size
    leftward = last.feet[0] < first.feet[0]
    return Pose(feet, last.size, "hop", height * arch(share), 0, leftward, zoom)


def _cheering(pose: Pose, share: float) -> Pose:
    return pose._replace(mood="cheer", lift=50 * bounce(share, 3))
