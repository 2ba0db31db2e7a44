"""Draws one moment of a script."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.cards import Mini
from tabletop.games.bomba.ui.layout import TALL
from tabletop.games.bomba.ui.scripts.choice import CardScript
from tabletop.games.bomba.ui.scripts.keys import END, START, Burst, Look, Place, Role, Track
from tabletop.games.bomba.ui.scripts.subjects import Subject
from tabletop.ui.paint.box import Point, spread
from tabletop.ui.paint.easing import around, mix, out, scatter, span, toss
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.stage import Stage

WIDEST = 1170  # Of a row of subjects. More of them overlap.
LEFTWARD = 100  # How far END must be to the left of START for a script to turn round.


class Spot(NamedTuple):
    pose: Pose
    angle: float = 0


def draw_script(
    stage: Stage,
    chosen: CardScript,
    subjects: Sequence[Subject],
    places: dict[Place, Point],
    time: float,
) -> None:
    """`places` need not give START and END, if there are subjects."""
    if subjects:
        places = places | {
            START: _middle([subject.start for subject in subjects]),
            END: _middle([subject.end for subject in subjects]),
        }
    way = -1 if chosen.script.mirrors and places[END][0] < places[START][0] - LEFTWARD else 1
    for part in chosen.script.parts:
        if isinstance(part, Burst):
            _burst(stage, part, places[part.place], way, time)
        elif part.art is Role.SUBJECT:
            _subjects(stage, part, subjects, places, way, time)
        elif part.shows_at(time):
            spots = {place: Spot(Pose(at, part.size)) for place, at in places.items()}
            if isinstance(part.art, str):
                _thing(stage, part, part.art, (part.size, part.size), spots, way, time, way < 0)
            else:
                _thing(
                    stage, part, Mini(chosen.card), (part.size, part.size * TALL), spots, way, time
                )


def _middle(poses: Sequence[Pose]) -> Point:
    return fmean(pose.at[0] for pose in poses), fmean(pose.at[1] for pose in poses)


def _subjects(
    stage: Stage,
    track: Track,
    subjects: Sequence[Subject],
    places: dict[Place, Point],
    way: int,
    time: float,
) -> None:
    step = min(track.size + 10, WIDEST / max(1, len(subjects)))
    turned = way < 0 and track.keys[1].time <= time < track.keys[-2].time
    for subject, aside in zip(subjects, spread(0, step, len(subjects)), strict=True):
        spots = {place: Spot(Pose(at, track.size)) for place, at in places.items()}
        spots[START] = Spot(subject.start, subject.angles[0])
        spots[END] = Spot(subject.end, subject.angles[1])
        if time < track.keys[-1].time:
            flip = turned and subject.faces_right
            _thing(stage, track, subject.art, subject.size, spots, way, time, flip, aside)


def _thing(
    stage: Stage,
    track: Track,
    art: Art,
    size: Point,
    spots: dict[Place, Spot],
    way: int,
    time: float,
    flip: bool = False,
    aside: float = 0,
) -> None:
    def placed(look: Look) -> Spot:
        ((x, y), width), angle = spots[look.place]
        x += way * look.x + (0 if look.place in (START, END) else aside * look.zoom)
        return Spot(Pose((x, y + look.y), width * look.zoom), angle + way * look.angle)

    first, second, key, share = track.between(time)
    start, end, eased = placed(first), placed(second), key.ease(share)
    (x, y), width = start.pose.towards(end.pose, eased, key.hop)
    angle = mix(start.angle, end.angle, eased)
    if stage.life:
        angle += 360 * way * key.spin * eased
        x += key.shake * math.sin(time * 150) * math.sin(share * math.pi)
        y += key.shake * math.sin(time * 110) * math.sin(share * math.pi) / 2
    zoom, turn = width / size[0], math.radians(angle)
    across, down = way * track.pivot[0] * zoom, track.pivot[1] * zoom
    x += across - across * math.cos(turn) - down * math.sin(turn)
    y += down + across * math.sin(turn) - down * math.cos(turn)
    wide, tall = mix(first.wide, second.wide, eased), mix(first.tall, second.tall, eased)
    stage.image(
        art,
        (x, y),
        size,
        zoom,
        stretch=(max(0.03, abs(wide)), max(0.03, tall)),
        angle=angle,
        alpha=mix(first.alpha, second.alpha, share),
        flip=flip != (wide < 0),
    )


def _burst(stage: Stage, burst: Burst, at: Point, way: int, time: float) -> None:
    age = span(time, burst.time, burst.time + burst.lasts)
    if stage.life and 0 < age < 1:
        centre = at[0] + way * burst.x, at[1] + burst.y
        for bit in range(burst.bits):
            reach = burst.reach * mix(0.7, 1, scatter(bit))
            end = around(centre, reach, (bit + 0.3) / burst.bits)
            where = toss(centre, end, out(age), reach / 6)
            stage.image(burst.art, where, burst.size, alpha=1 - span(age, 0.55, 1))
