"""The Eagle, at rest and in flight."""

from bomba import events
from bomba.view import View
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.pieces import DuelBeat
from tabletop.games.bomba.words import EAGLE_PICTURE
from tabletop.ui.paint.easing import arch, smooth, span
from tabletop.ui.widgets.stage import Stage


def draw_eagle(stage: Stage, view: View, beat: DuelBeat | None) -> None:
    def berth(of: View) -> Pose:
        return layout.eagle(of.site(of.eagle).slot if of.eagle else None)

    pose = home = berth(view)
    angle, leftward = -16.0 if view.eagle else 0.0, False
    if beat and isinstance(beat.event, events.EagleMoved) and beat.share < 1:
        start = berth(beat.before)
        flight = span(beat.share, 0, 0.85)
        pose = start.towards(home, smooth(flight), 70)
        leftward = home.at[0] < start.at[0] and flight < 0.92
        angle = (
            720 * smooth(flight)
            if view.eagle is None
            else (-16 if leftward else 16) * (1 - 2 * flight)
        )
        for spark in range(1, 6 if stage.life else 0):
            behind = span(flight - 0.05 * spark, 0, 1)
            stage.image(
                "bomba/fx_spark",
                start.towards(home, smooth(behind), 70).at,
                54,
                arch(behind) * (1 - spark / 7),
            )
    at = pose.at[0], pose.at[1] + 4 * stage.wave(2.4)
    size = home.size, home.size * 204 / 320
    stage.image(EAGLE_PICTURE, at, size, pose.size / home.size, angle=angle, flip=leftward)
