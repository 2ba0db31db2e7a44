"""The land's own small life: things afloat, smoke, and the glint of the Ruby."""

from tabletop.games.kingkobold.board.model import Prop, TileLayer
from tabletop.games.kingkobold.ui.layout import BoardLayout
from tabletop.games.kingkobold.ui.painted_land import PaintedLand
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import arch, scatter
from tabletop.ui.widgets.stage import Stage

# How far each kind of scenery sways, across and up.
AFLOAT = {"map/wave": (7, 0), "map/boat": (0, 3), "map/whale": (2, 4), "map/lily": (2, 0)}
# Where smoke rises from, as shares of the picture, and how large its puffs are.
SMOKING = {"map/volcano": (0.5, 0.36, 40), "map/campfire": (0.5, 0.15, 20)}
GLINTS = ((0.3, 0.2), (0.72, 0.3), (0.56, 0.12))


class Decor:
    def __init__(self, layout: BoardLayout) -> None:
        land = layout.board.land
        props = [
            (number, land.tiles[layer.tile], layer, layout.box_of(layer))
            for number, layer in enumerate(land.layers)
            if isinstance(layer, Prop)
        ]
        ground = max(
            (n for n, layer in enumerate(land.layers) if isinstance(layer, TileLayer)), default=0
        )
        self._afloat: dict[int, tuple[str, Box]] = {}
        for index, (number, tile, prop, box) in enumerate(props):
            plain = not (tile.flips or prop.angle) and prop.opacity == 1 and number > ground
            if tile.picture in AFLOAT and plain and len(self._afloat) < 24:
                # It will be drawn last, so nothing may have been lying on top of it.
                covered = any(box.touches(later[3]) for later in props[index + 1 :])
                if not (covered or any(map(box.grown(30).holds, layout.squares))):
                    self._afloat[number] = tile.picture, box
        self._smoking = [(t.picture, box) for _, t, _, box in props if t.picture in SMOKING][:6]
        self._rubies = [box for _, tile, _, box in props if tile.picture == "map/ruby-shrine"][:1]
        self.land = PaintedLand(layout, frozenset(self._afloat))

    def draw(self, stage: Stage) -> None:
        self.land.draw(stage)
        for number, (name, box) in self._afloat.items():
            (x, y), (drift, bob) = box.centre, AFLOAT[name]
            sway = stage.wave(3.6, scatter(number))
            stage.image(name, (x + drift * sway, y - bob * sway), box.size)
        if not stage.life:
            return
        for name, box in self._smoking:
            across, down, size = SMOKING[name]
            for puff in range(2):
                age = (stage.time / 3 + puff / 2) % 1
                at = box.at(box.w * across + size * 0.7 * age, box.h * down - size * 1.4 * age)
                alpha = 0.85 * arch(age) * stage.life
                stage.image("kobold/puff", at, size, 0.4 + 0.6 * age, alpha=alpha)
        for box in self._rubies:
            for index, (across, down) in enumerate(GLINTS):
                glint = stage.wave(2.2, index / len(GLINTS))
                stage.image("kobold/sparkle", box.at(box.w * across, box.h * down), 34, glint)
