"""Poking the scenery by mouse, finger or button. It never reaches the match."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from tabletop.games.kingkobold.ui.camera import Camera
from tabletop.games.kingkobold.ui.scenery.decor import Act, Decor
from tabletop.games.kingkobold.ui.scenery.gags import gags_of, is_character
from tabletop.games.kingkobold.ui.scenery.objects import Thing
from tabletop.i18n.translate import tr
from tabletop.ui.input.pointer import DRAG_DISTANCE, Hotspot
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

LEAST_SECONDS = 0.9  # A hammering child still gets to see how each joke begins.
LATEST_SOUND = 0.3  # One that was due during a pause is dropped.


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
            if 0 <= self.app.now - when < LATEST_SOUND:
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
        """In each frame while the land scrolls, so it must be quick."""
        decor, area, (dx, dy) = camera.shot.decor, camera.area, camera.on_stage((0, 0))
        left, top, right, bottom = area.x - dx, area.y - dy, area.right - dx, area.bottom - dy
        slide = self._slide if camera.scrolls else None
        self._spots = {}
        for thing, (x, y, w, h) in decor.targets:
            if left <= x + w / 2 < right and top <= y + h / 2 < bottom:
                x, y, x2, y2 = max(x, left), max(y, top), min(x + w, right), min(y + h, bottom)
                key, box = ("scenery", thing.number), Box(x + dx, y + dy, x2 - x, y2 - y)
                poke = partial(self._press, decor, thing)
                self._spots[key] = (
                    thing,
                    Hotspot(key, box, poke, slide=slide, says="", focusable=False),
                )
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
        seen = [thing for thing, spot in self._spots.values() if self._uncovered(spot)]
        characters = [thing for thing in seen if is_character(thing.picture)]
        things = characters or seen or [thing for thing, _ in self._spots.values()]
        kinds = _one_of_each(things, self._turn)
        self._poke(decor, kinds[self._turn % len(kinds)])
        self._turn += 1

    def _uncovered(self, spot: Hotspot) -> bool:
        over = (it for it in reversed(self.app.pointer.hotspots) if it.box.holds(spot.box.centre))
        return next(over, spot).key in self._spots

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
