"""Poking the scenery by mouse, finger or button. It never reaches the match."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from tabletop.games.kingkobold.ui.camera import Camera
from tabletop.games.kingkobold.ui.decor import Act, Decor
from tabletop.games.kingkobold.ui.gags import gags_of, is_character
from tabletop.games.kingkobold.ui.scenery import Thing
from tabletop.i18n.translate import tr
from tabletop.ui.input.pointer import DRAG_DISTANCE, Hotspot
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

LEAST_SIDE = 56  # Of what can be pressed of a character, for a small finger.
LEAST_SECONDS = 0.9  # A hammering child still gets to see how each joke begins.


class Poking:
    def __init__(self, app: App) -> None:
        self.app = app
        self._camera: Camera | None = None
        self._offered_for: tuple[Decor, Point] | None = None
        self._spots: dict[Hashable, tuple[Thing, Hotspot]] = {}
        self._sounds: list[tuple[float, str, Act]] = []
        self._pressed_at: Point | None = None
        self._dragged = False
        self._until = -math.inf
        self._turn = 0

    @property
    def busy(self) -> bool:
        return self.app.now < self._until

    def update(self) -> None:
        for when, name, _ in self._sounds:
            if when <= self.app.now:
                self.app.sound.play(name)
        self._sounds = [cue for cue in self._sounds if cue[0] > self.app.now]

    def offer(self, stage: Stage, camera: Camera) -> None:
        """Just after the land is drawn, so that all that is meant for play lies over it."""
        decor, shift = camera.shot.decor, camera.on_stage((0, 0))
        if self._offered_for != (decor, shift):
            self._camera, self._offered_for = camera, (decor, shift)
            self._find_spots(camera)
        stage.hotspots += [spot for _, spot in self._spots.values()]
        if not stage.pointer.held:
            self._pressed_at, self._dragged = None, False
        pointed = self._spots.get(stage.pointer.hovered)
        decor.pointed_at = pointed[0] if pointed and not self._dragged else None

    def offer_beside(self, stage: Stage, card: Box) -> None:
        """A click anywhere puts a card away, but one on a character is meant for the character."""
        stage.hotspots += [
            spot
            for thing, spot in self._spots.values()
            if is_character(thing.picture) and not spot.box.touches(card)
        ]

    def button(self, stage: Stage, at: Point) -> None:
        """For the keyboard, a gamepad and a listener."""
        if self._spots:
            round_button(stage, "poke", "poked/button", at, 64, self._poke_next, tr("Poke someone"))

    def _find_spots(self, camera: Camera) -> None:
        decor, area, (dx, dy) = camera.shot.decor, camera.area, camera.on_stage((0, 0))
        self._spots = {}
        # A character is easier to hit than the bush beside it.
        for thing in sorted(decor.pokeable, key=lambda thing: is_character(thing.picture)):
            (x, y), (w, h) = thing.body.centre, thing.body.size
            least = LEAST_SIDE * decor.unit * is_character(thing.picture)
            box = Box.around((x + dx, y + dy), max(w, least), max(h, least))
            if area.holds(box.centre):
                key, poke = ("scenery", thing.number), partial(self._press, decor, thing)
                slide = self._slide if camera.scrolls else None
                spot = Hotspot(key, _inside(box, area), poke, slide=slide, says="", focusable=False)
                self._spots[key] = thing, spot
        decor.in_sight = [it for it in decor.characters if ("scenery", it.number) in self._spots]

    def _slide(self, at: Point) -> None:
        assert self._camera is not None
        self._pressed_at = self._pressed_at or at
        self._dragged |= math.dist(at, self._pressed_at) > DRAG_DISTANCE
        self._camera.drag(at)

    def _press(self, decor: Decor, thing: Thing) -> None:
        act = decor.acts.get(thing.number)
        if not (self._dragged or (act and self.app.now - act.began < LEAST_SECONDS)):
            self._poke(decor, thing)

    def _poke_next(self) -> None:
        assert self._camera is not None
        decor = self._camera.shot.decor
        things = decor.in_sight or [thing for thing, _ in self._spots.values()]
        kinds = _one_of_each(things, self._turn)
        self._poke(decor, kinds[self._turn % len(kinds)])
        self._turn += 1

    def _poke(self, decor: Decor, thing: Thing) -> None:
        act = decor.poke(thing, self.app.now)
        gag = act.gag
        self._sounds = [cue for cue in self._sounds if cue[2] in decor.acts.values()]
        self._sounds += [(act.began + gag.seconds * at, name, act) for at, name in gag.sounds]
        self._until = max(self._until, act.began + gag.seconds)
        self.app.announcer.say(tr(gag.says))


def _one_of_each(things: Sequence[Thing], turn: int) -> list[Thing]:
    """Those with the most jokes come first."""
    kinds: dict[str, list[Thing]] = {}
    for thing in sorted(things, key=lambda thing: -len(gags_of(thing.picture))):
        kinds.setdefault(thing.picture, []).append(thing)
    return [alike[turn // len(kinds) % len(alike)] for alike in kinds.values()]


def _inside(box: Box, area: Box) -> Box:
    left, top = max(box.x, area.x), max(box.y, area.y)
    return Box(left, top, min(box.right, area.right) - left, min(box.bottom, area.bottom) - top)
