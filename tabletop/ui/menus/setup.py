"""What both set-up screens do alike: keep the seats, edit a name, and start the game."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from tabletop.errors import UserError, printable
from tabletop.games import game_named
from tabletop.seats import HUMAN, Seat
from tabletop.sitting import Sitting
from tabletop.ui import routes
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.scene import Scene
from tabletop.ui.skin import GOLD, INK, WHITE, Skin
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App

LONGEST_NAME = 12


class Setup(Scene):
    game_name: str
    skin: Skin

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.game = game = game_named(self.game_name)
        last = app.settings.seats.get(game.name, [])
        known = {
            s.figure: s
            for s in last
            if s.figure in game.figures and s.kind in (HUMAN, *game.tactics)
        }
        usual = {seat.figure: seat for seat in game.seats(game.usual_seats)}
        self.seats: dict[str, Seat] = known if len(known) in game.players else usual
        self.practice = False
        self.editing: str | None = None  # The figure whose name is being typed.
        self._untouched = False  # The first letter typed replaces the whole name.

    @property
    def alone(self) -> bool:
        return sum(seat.kind == HUMAN for seat in self.seats.values()) == 1

    def _toggle_practice(self) -> None:
        self.practice = not self.practice

    def change(self, figure: str, **changes: Any) -> None:
        self.seats[figure] = replace(self.seats[figure], **changes)

    def set_kind(self, figure: str, kind: str) -> None:
        self.nudge()
        self.change(figure, kind=kind)

    def nudge(self) -> None:
        """Finish typing."""
        if (figure := self.editing) in self.seats:
            self.change(figure, name=self.seats[figure].name.strip() or self.game.figures[figure])
        self.editing = None

    def back(self) -> None:
        if self.editing:
            self.nudge()
        else:
            routes.to_title(self.app)

    def takes(self, event: pygame.Event) -> bool:
        if self.editing is None:
            return False
        name = "" if self._untouched else self.seats[self.editing].name
        if event.type == pygame.TEXTINPUT:
            name = (name + printable(event.text))[:LONGEST_NAME]
        elif event.type != pygame.KEYDOWN or event.key in (pygame.K_ESCAPE, pygame.K_F11):
            return False
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            name = name[:-1]
        else:
            if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB):
                self.nudge()
            return True
        self._untouched = False
        self.change(self.editing, name=name)
        return True

    def _edit(self, figure: str) -> None:
        self.nudge()
        self.editing, self._untouched = figure, True
        pygame.key.start_text_input()

    def name_field(self, stage: Stage, figure: str, box: Box) -> None:
        hover = stage.hot(("name", figure), box, partial(self._edit, figure))
        editing = self.editing == figure
        stage.fill(Pill(WHITE, 18, GOLD if editing or hover else INK, 5 if editing else 3), box)
        at, style = (box.centre[0] - 14, box.centre[1]), Style("bold", 34, INK)
        name = self.seats[figure].name
        if editing and self._untouched:
            stage.fill(Pill("#bfe0ff", 10), box.grown(-10))
        wide = stage.text(name, style, at, box.w - 84)
        if editing and stage.wave(1) >= 0:
            stage.image(Pill(INK, 2), (at[0] + wide / 2 + 5, at[1]), (3, 38))
        stage.image("menu/pencil", (box.right - 32, at[1]), 36)

    def footer(self, stage: Stage, start: str) -> None:
        skin = self.skin
        skin.button(stage, "Back", Box(190, 946, 200, 88), partial(routes.to_title, self.app))
        rules = partial(routes.to_rules, self.app, self.game_name)
        skin.button(stage, "How to play", Box(406, 946, 310, 88), rules)
        skin.button(stage, start, Box(760, 928, 400, 124), self.start, primary=True, key="start")
        if self.alone:
            box = Box(1204, 946, 526, 88)
            skin.button(stage, "", box, self._toggle_practice, key="practice")
            stage.image(Pill(WHITE, 99, INK, 3), box.at(50, 41), 44)
            if self.practice:
                stage.image("bomba/badge_tick", box.at(50, 41), 54)
            stage.text(
                "Practice: undo any move", skin.on_quiet.but(32), box.at(88, 40), 414, "left"
            )

    def start(self) -> None:
        self.nudge()
        app, game = self.app, self.game
        seats = [self.seats[figure] for figure in game.figures if figure in self.seats]
        app.settings.seats[game.name] = seats
        app.remember()
        try:
            routes.to_table(
                app,
                Sitting.begin(
                    game,
                    game.load_kit(),
                    seats,
                    practice=self.practice and self.alone,
                    later=app.errands.later,
                ),
            )
        except UserError as error:
            app.notices.post(str(error))
