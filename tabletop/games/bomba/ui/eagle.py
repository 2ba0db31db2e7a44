"""The Eagle, at rest and in flight."""

from bomba import CAPTAIN, events
from bomba.view import View
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.pieces import DuelBeat
from tabletop.games.bomba.words import EAGLE_PICTURE
from tabletop.ui.paint.easing import arch, mix, smooth, span
from tabletop.ui.widgets.stage import Stage

EAGLE_TALL = 204 / 320


def berth(view: View, near: int) -> Pose:
    return layout.eagle(view.site(view.eagle).slot if view.eagle else None, near == CAPTAIN)


def resting_angle(view: View) -> float:
    return -16 if view.eagle else 0


def draw_eagle(stage: Stage, view: View, beat: DuelBeat | None, near: int) -> None:
    """While an event moves it, that event's animation draws it instead."""
    if not (beat and _moves_it(beat)):
        (x, y), size = berth(view, near)
        at = x, y + 4 * stage.wave(2.4)
        stage.image(EAGLE_PICTURE, at, (size, size * EAGLE_TALL), angle=resting_angle(view))


def _moves_it(beat: DuelBeat) -> bool:
    until = 1 if isinstance(beat.event, events.Took) else beat.timing.lands
    return beat.before.eagle != beat.after.eagle and beat.share < until


def draw_flight(stage: Stage, beat: DuelBeat, near: int, flight: float) -> None:
    """It tumbles if it is driven off."""
    start, home, way = berth(beat.before, near), berth(beat.after, near), smooth(flight)
    pose = start.towards(home, way, 70)
    leftward = home.at[0] < start.at[0] and 0 < flight < 0.95
    angle = mix(resting_angle(beat.before), resting_angle(beat.after), way)
    angle += 30 * arch(flight) * (1 - flight)
    if beat.after.eagle is None and stage.life:
        angle += 720 * way
    for spark in range(1, 6 if stage.life else 0):
        behind = span(flight - 0.05 * spark, 0, 1)
        at = start.towards(home, smooth(behind), 70).at
        stage.image("bomba/fx_spark", at, 54, arch(behind) * (1 - spark / 7))
    size, zoom = (start.size, start.size * EAGLE_TALL), pose.size / start.size
    angle = -angle if leftward else angle
    stage.image(EAGLE_PICTURE, pose.at, size, zoom, angle=angle, flip=leftward)
