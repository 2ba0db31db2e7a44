"""Who races, as which champion."""

from collections.abc import Iterable
from functools import partial

from tabletop.seats import CHAMPIONS, HUMAN, Seat
from tabletop.ui.indaria.kobolds import COLOURS, Pose, draw_kobold
from tabletop.ui.menus.setup import Setup
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.skin import CREAM, INK, KOBOLD, PLUM, WHITE, round_button
from tabletop.ui.stage import Stage

PLAYERS = {HUMAN: ("Person", "kobold/person"), "normal": ("Computer", "kobold/robot")}


class RaceSetup(Setup):
    game_name = "kingkobold"
    skin = KOBOLD
    music = "music-kobold"

    def pictures(self) -> Iterable[str]:
        return ["kobold/backdrop", *(f"kobold/kobold-{figure}-idle" for figure in CHAMPIONS)]

    def draw(self, stage: Stage) -> None:
        stage.backdrop("kobold/backdrop")
        stage.text("Who is racing?", Style("titan", 96, WHITE, INK), (960, 92))
        for x, figure in zip(spread(960, 394, len(CHAMPIONS)), CHAMPIONS, strict=True):
            box = Box(x - 182, 186, 364, 710)
            (self._racer if figure in self.seats else self._bystander)(stage, figure, box)
        self.footer(stage, "Race!")

    def _racer(self, stage: Stage, figure: str, box: Box) -> None:
        stage.fill(KOBOLD.panel, box)
        stage.image(Pill(f"{COLOURS[figure]}60"), box.at(182, 190), 286)
        pleased = stage.hot(("champion", figure), box.part(30, 30, 304, 320))
        squash = 0.02 * stage.wave(1.6, box.x / 900) if pleased else 0
        draw_kobold(
            stage, figure, Pose(box.at(182, 328), 300, "cheer" if pleased else "idle", 0, squash)
        )
        self.name_field(stage, figure, box.part(34, 372, 296, 76))
        person = self.seats[figure].kind == HUMAN
        for index, (kind, (label, icon)) in enumerate(PLAYERS.items()):
            KOBOLD.button(
                stage,
                label,
                box.part(34, 470 + 104 * index, 296, 92),
                partial(self.set_kind, figure, kind),
                chosen=person == (kind == HUMAN),
                key=(figure, kind),
                icon=icon,
            )
        if len(self.seats) > self.game.players[0]:
            leave = partial(self._leave, figure)
            round_button(stage, ("leave", figure), "kobold/ui-close", box.at(338, 26), 68, leave)

    def _bystander(self, stage: Stage, figure: str, box: Box) -> None:
        hover = stage.hot(("join", figure), box, partial(self._join, figure), once=True)
        stage.fill(Pill(f"{CREAM}{'e0' if hover else 'b0'}", 40, PLUM, 4), box.grown(-4))
        name = f"kobold/kobold-{figure}-{'cheer' if hover else 'idle'}"
        stage.image(name, box.at(182, 210), 250, alpha=0.55 + 0.45 * hover)
        stage.image("kobold/ui-plus", box.at(182, 460), 130, 1 + 0.1 * hover)
        stage.text(f"Add {CHAMPIONS[figure]}", KOBOLD.label.but(40), box.at(182, 584), 310)

    def _join(self, figure: str) -> None:
        self.nudge()
        self.seats[figure] = Seat("normal", CHAMPIONS[figure], figure)
        self.app.sound.play("select")
        self.app.guard()

    def _leave(self, figure: str) -> None:
        self.nudge()
        del self.seats[figure]
        self.app.guard()
