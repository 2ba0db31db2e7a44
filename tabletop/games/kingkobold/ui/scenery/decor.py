"""The land's own life: things afloat, smoke, the glint of the Ruby, and scenery that is poked."""

from collections import Counter
from typing import NamedTuple

from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.painted_land import PaintedLand
from tabletop.games.kingkobold.ui.scenery.gag import (
    FOOT,
    Gag,
    Move,
    draw_bits,
    draw_moved,
    growth,
    hop,
    wobble,
)
from tabletop.games.kingkobold.ui.scenery.gags import COVERS, PARTS, gags_of, is_character
from tabletop.games.kingkobold.ui.scenery.objects import Thing, drawn_apart, things_on
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import arch, mix, pop, scatter, smooth, span
from tabletop.ui.widgets.stage import Stage

# How far each kind of scenery sways, across and up.
AFLOAT = {
    "map/wave": (7, 0),
    "map/boat": (0, 3),
    "map/whale": (2, 4),
    "map/lily": (2, 0),
    "map/cove-ship": (0, 3),
    "map/cove-rowboat": (2, 3),
    "map/cove-bottle": (3, 3),
    "map/cove-shark": (3, 2),
    "map/cove-octopus": (0, 3),
    "map/cove-fish": (9, 0),
    "map/meadow-ducks": (6, 1),
    "map/meadow-frog": (2, 1),
    "map/meadow-butterfly": (4, 6),
    "map/wild-canoe": (2, 3),
    "map/wild-hippo": (0, 2),
    "map/wild-crocodile": (5, 1),
    "map/cave-axolotl": (0, 3),
    "map/cave-bat": (2, 5),
    "map/cave-fireflies": (4, 4),
    "map/wild-bog-monster": (0, 2),
}
MOST_AFLOAT = 24
# Where smoke rises from, as shares of the picture, and how large its puffs are.
SMOKING: dict[str, tuple[float, float, float]] = {
    "map/volcano": (0.5, 0.36, 40),
    "map/campfire": (0.5, 0.15, 20),
    "map/meadow-cottage": (0.72, 0.01, 24),
    "map/frost-lodge": (0.71, 0.01, 22),
    "map/frost-hot-spring": (0.5, 0.4, 18),
    "map/cave-mushroom-inn": (0.71, 0.01, 16),
    "map/cave-vent": (0.49, 0.12, 20),
    "map/wild-hut": (0.76, 0.09, 20),
    "map/meadow-tractor": (0.7, 0.3, 12),
}
GLINTS = ((0.3, 0.2), (0.72, 0.3), (0.56, 0.12))
FIDGET_EVERY, FIDGET_SECONDS = 4.5, 0.9
MOST_ACTS = 6
LEAST_SIDE = 56  # Of what can be pressed of a character, for a small finger.
LARGEST_SHAKEN = 130  # A mountain stands still.


class Act(NamedTuple):
    thing: Thing
    gag: Gag
    began: float

    def share(self, now: float) -> float:
        return (now - self.began) / self.gag.seconds


class Decor:
    def __init__(self, layout: BoardLayout) -> None:
        things = things_on(layout)
        self.unit = max(0.6, layout.unit)
        self.pokeable = [_acting_part(it) for it in things if it.plain and gags_of(it.picture)]
        self.characters = [thing for thing in self.pokeable if is_character(thing.picture)]
        # What to press for each. A character comes last, so it is hit before the bush beside it.
        self.targets = [(it, it.body) for it in self.pokeable if not is_character(it.picture)]
        for thing in self.characters:
            sides = (max(side, LEAST_SIDE * self.unit) for side in thing.body.size)
            self.targets.append((thing, Box.around(thing.box.centre, *sides)))
        self.acts: dict[int, Act] = {}
        self.pointed_at: Thing | None = None
        self.in_sight = self.characters
        self._pokes = Counter[str]()
        afloat = [thing for thing in things if thing.picture in AFLOAT][:MOST_AFLOAT]
        whole = [thing for thing in self.characters if thing.picture not in COVERS]
        self._apart = {it.number: it for it in drawn_apart(layout, things, [*whole, *afloat])}
        self._smoking = [thing for thing in things if thing.picture in SMOKING][:6]
        self._rubies = [thing.box for thing in things if "ruby" in thing.name][:1]
        self.land = PaintedLand(layout, frozenset(self._apart))

    def poke(self, thing: Thing, now: float) -> Act:
        """Begins the next gag of its kind."""
        gags = gags_of(thing.picture)
        self.acts.pop(thing.number, None)
        self.acts = dict(list(self.acts.items())[1 - MOST_ACTS :])
        act = self.acts[thing.number] = Act(
            thing, gags[self._pokes[thing.picture] % len(gags)], now
        )
        self._pokes[thing.picture] += 1
        return act

    def draw(self, stage: Stage) -> None:
        self.land.draw(stage)
        if self.acts:
            self.acts = {n: act for n, act in self.acts.items() if act.share(stage.time) < 1}
        stirring = self._stirring(stage)
        for number, thing in self._apart.items():
            if number not in self.acts:
                self._draw_apart(stage, thing, stirring.pop(number, None))
        for number, (thing, move, zoom) in stirring.items():
            if number not in self.acts:
                self._draw_over_the_land(stage, thing, thing.picture, move, zoom)
        if stage.life:
            self._draw_smoke_and_glints(stage)
        for act in self.acts.values():
            self._draw_act(stage, act)

    def _stirring(self, stage: Stage) -> dict[int, tuple[Thing, Move, float]]:
        """What shows that it can be poked: the thing pointed at, and one character now and then."""
        stirring = {}
        turn, since = divmod(stage.time, FIDGET_EVERY)
        if stage.life and since < FIDGET_SECONDS and self.in_sight:
            thing = self.in_sight[int(scatter(int(turn)) * len(self.in_sight))]
            share = since / FIDGET_SECONDS
            move = hop(share) if max(thing.box.size) < 120 * self.unit else wobble(share)
            move = Move(*(part * 0.6 * stage.life for part in move))
            stirring[thing.number] = thing, move, 1 + 0.05 * arch(share) * stage.life
        if pointed := self.pointed_at:
            zoom = 1 + min(0.16, 14 * self.unit / max(pointed.box.size))
            stirring[pointed.number] = pointed, Move(lean=3 * stage.wave(0.7)), zoom
        return stirring

    def _afloat(self, stage: Stage, thing: Thing) -> Box:
        if thing.picture not in AFLOAT:
            return thing.box
        (drift, bob), sway = AFLOAT[thing.picture], stage.wave(3.6, scatter(thing.number))
        return thing.box.part(drift * sway, -bob * sway, *thing.box.size)

    def _draw_apart(
        self, stage: Stage, thing: Thing, stirring: tuple[Thing, Move, float] | None
    ) -> None:
        box = self._afloat(stage, thing)
        if stirring:
            draw_moved(stage, thing.picture, box, thing.flipped, *stirring[1:])
        else:
            stage.image(thing.picture, box.centre, box.size, flip=thing.flipped)

    def _draw_over_the_land(
        self, stage: Stage, thing: Thing, art: str, move: Move, zoom: float, most: float = 1
    ) -> None:
        """Its likeness stays painted in the land, so it must be covered."""
        if cover := COVERS.get(thing.picture):
            stage.image(cover, thing.box.centre, thing.box.size, flip=thing.flipped)
        else:
            move = Move(lean=max(-5, min(5, move.lean)), squash=max(-0.1, min(0.06, move.squash)))
        draw_moved(stage, art, thing.box, thing.flipped, move, zoom, most)

    def _draw_act(self, stage: Stage, act: Act) -> None:
        thing, gag = act.thing, act.gag
        share = act.share(stage.time) if stage.life else gag.best
        move = gag.motion(share) if stage.life else Move()
        most = growth(thing.box, self.unit) if is_character(thing.picture) else 1.2
        seconds = share * gag.seconds
        size = pop(span(seconds, 0, 0.2)) * smooth(span(gag.seconds - seconds, 0, 0.25))
        art, zoom = gag.face(share) or thing.picture, mix(1, most, size)
        apart = thing.number in self._apart
        acts = apart or gag.faces or max(thing.box.size) < LARGEST_SHAKEN * self.unit
        (x, y), (w, h), most = thing.box.centre, thing.box.size, most if acts else 1
        down = self._room_above(thing, most)
        grown = Box.around((x, y - FOOT * h * (most - 1) + down), w * most, h * most)
        move = move._replace(up=move.up - down * size / (h * zoom))
        for bits in (bits for bits in gag.bits if bits.behind):
            draw_bits(stage, bits, grown, thing.flipped, share, self.unit)
        if apart:
            draw_moved(stage, art, self._afloat(stage, thing), thing.flipped, move, zoom, most)
        elif acts:
            self._draw_over_the_land(stage, thing, art, move, zoom, most)
        for bits in (bits for bits in gag.bits if not bits.behind):
            draw_bits(stage, bits, grown, thing.flipped, share, self.unit)

    def _room_above(self, thing: Thing, most: float) -> float:
        """How far it comes down, so as not to grow over the road or off the top of the land."""
        rise = thing.box.h * (most - 1) * (0.5 + FOOT)
        if thing.picture in COVERS:
            return rise * 0.7
        return max(0, min(rise + 20, rise + 60 - thing.box.y)) * (thing.number in self._apart)

    def _draw_smoke_and_glints(self, stage: Stage) -> None:
        for thing in self._smoking:
            box, (across, down, size) = thing.box, SMOKING[thing.picture]
            size *= min(1, self.unit)
            across = 1 - across if thing.flipped else across
            for puff in range(2 * (thing.number not in self.acts)):
                age = (stage.time / 3 + puff / 2) % 1
                at = box.at(box.w * across + size * 0.7 * age, box.h * down - size * 1.4 * age)
                alpha = 0.85 * arch(age) * stage.life
                stage.image("kobold/puff", at, size, 0.4 + 0.6 * age, alpha=alpha)
        for box in self._rubies:
            for index, (across, down) in enumerate(GLINTS):
                glint = stage.wave(2.2, index / len(GLINTS))
                stage.image("kobold/sparkle", box.at(box.w * across, box.h * down), 34, glint)


def _acting_part(thing: Thing) -> Thing:
    if thing.picture not in PARTS:
        return thing
    (picture, (x, y, w, h)), box = PARTS[thing.picture], thing.box
    x = 1 - x - w if thing.flipped else x
    return thing._replace(picture=picture, box=box.part(x * box.w, y * box.h, w * box.w, h * box.h))
