"""What each event moves, from where and to where."""

from collections.abc import Sequence
from typing import NamedTuple

from bomba import SULTAN, events
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.ability_icons import TRAP, marker_icon
from tabletop.games.bomba.ui.actors import FACE_DOWN, Pose
from tabletop.games.bomba.ui.cards import BACKS
from tabletop.games.bomba.ui.eagle import EAGLE_TALL, berth, resting_angle
from tabletop.games.bomba.ui.pieces import MOST_SHOWN, DuelBeat, Pieces
from tabletop.games.bomba.words import EAGLE_PICTURE, signed
from tabletop.ui.paint.box import Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Fitted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE


class Subject(NamedTuple):
    art: Art
    start: Pose
    end: Pose
    size: Point = 164, 164  # At which it is rendered.
    angles: tuple[float, float] = 0, 0  # At the start and at the end.
    faces_right: bool = False


class MarkerArt(Collage, frozen=True):
    strength: int

    @property
    def size(self) -> Point:
        return 164, 164

    def compose(self, canvas: Canvas) -> None:
        canvas.image(marker_icon(self.strength), (82, 82), 164)
        canvas.text(signed(self.strength), Style("chakra", 70, WHITE, NIGHT), (82, 80), 110)


def planet_of(pieces: Pieces, beat: DuelBeat) -> Pose:
    """The middle one, if the event names none."""
    match beat.event:
        case events.EagleMoved(start=start, end=end):
            planet = end or start
        case events.AlienMoved(start=start):
            planet = start
        case event:
            planet = getattr(event, "planet", None)
    return pieces.planet_home(beat.before.site(planet).slot if planet else 1)


def subjects_of(pieces: Pieces, beat: DuelBeat) -> list[Subject]:
    near = pieces.near

    def cards(
        names: Sequence[str], starts: list[Pose], ends: list[Pose], seat: int
    ) -> list[Subject]:
        arts = [BACKS[seat] if name == FACE_DOWN else pieces.faces[name] for name in names]
        return [Subject(*each, layout.CARD.size) for each in zip(arts, starts, ends, strict=True)]

    def alien(name: str, start: Pose, end: Pose) -> list[Subject]:
        return [Subject(Fitted(pieces.faces[name].picture), start, end)]

    match beat.event:
        case events.EagleMoved():
            before, after = beat.before, beat.after
            angles = resting_angle(before), resting_angle(after)
            ends = berth(before, near), berth(after, near)
            return [Subject(EAGLE_PICTURE, *ends, (220, 220 * EAGLE_TALL), angles, True)]
        case events.Drew(seat, count, drawn):
            names = drawn[:MOST_SHOWN] or (FACE_DOWN,) * min(count, MOST_SHOWN)
            starts = [layout.deck(seat == near)] * len(names)
            return cards(names, starts, pieces.in_hand(names, seat), seat)
        case events.Discarded(seat, lost):
            names = lost[:MOST_SHOWN]
            piles = [layout.discards(seat == near)] * len(names)
            return cards(names, pieces.left(names, pieces.hand_centre(seat)), piles, seat)
        case events.Recovered(seat, card):
            pile = layout.discards(seat == near)
            return cards([card], [pile], pieces.in_hand([card], seat), seat)
        case events.Placed(end, (name, *_)):
            (held,) = pieces.left([name], pieces.hand_centre(SULTAN))
            return alien(
                name, Pose(held.at, 110), pieces.on_planet(name, beat.after.site(end).slot)
            )
        case events.AlienMoved(_, name, start, end):
            return alien(
                name,
                pieces.stood(name, beat.before.site(start).slot),
                pieces.on_planet(name, beat.after.site(end).slot),
            )
        case events.Eliminated(start, name):
            return alien(
                name,
                pieces.stood(name, beat.before.site(start).slot),
                pieces.trophy_place(name, beat),
            )
        case events.Revealed(seat, shown):
            homes = pieces.in_hand(shown[:MOST_SHOWN], seat)
            return cards(shown[:MOST_SHOWN], homes, homes, seat)
        case events.SentBack(_, start, name):
            (held,) = pieces.in_hand([name], SULTAN)
            return alien(
                name,
                pieces.stood(name, beat.before.site(start).slot),
                Pose(held.at, min(held.size, 130)),
            )
        case events.TrapSet(end):
            sign = layout.sign(beat.after.site(end).slot)
            return [Subject(TRAP, Pose(planet_of(pieces, beat).at, 128), sign)]
        case events.Marked(_, end, strength):
            sign = layout.sign(beat.after.site(end).slot)
            return [Subject(MarkerArt(strength), Pose(planet_of(pieces, beat).at, 164), sign)]
    return []
