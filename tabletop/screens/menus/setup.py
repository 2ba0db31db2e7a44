"""What both set-up screens do alike: keep the seats, edit a name, and start the game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from tabletop.base.errors import UserError, printable
from tabletop.i18n.translate import mark, tr
from tabletop.play.registry import game_named
from tabletop.play.seats import HUMAN, REMOTE, Seat, titled
from tabletop.screens import routes
from tabletop.screens.common.keypad import Keypad
from tabletop.session.session import Session
from tabletop.storage import library
from tabletop.storage.library import Item, Kind
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, INK, WHITE, Skin, point_at
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

LONGEST_NAME = 12
BACKS = {"kingkobold": "kobold/card-back", "bomba": "bomba/card_back_captain"}


class SetupScene(Scene):
    game_name: str
    skin: Skin
    guided = False  # A hand points to the start, for those who can't read.

    def __init__(self, app: "App", hosting: bool = False) -> None:
        super().__init__(app)
        self.hosting = hosting
        self.game = game = game_named(self.game_name)
        last = app.settings.seats.get(game.name, [])
        known = {
            s.figure: s
            for s in last
            if s.figure in game.figures and s.kind in (HUMAN, *game.tactics)
        }
        usual = {seat.figure: seat for seat in game.seats(game.usual_seats)}
        self.seats: dict[str, Seat] = known if len(known) in game.players else usual
        if hosting:
            bots = (seat for seat in self.seats.values() if seat.kind != HUMAN)
            self.change(next(bots, [*self.seats.values()][-1]).figure, kind=REMOTE)
        self.practice = False
        self.settings_changed()
        self.editing: str | None = None  # The figure whose name is being typed.
        self._untouched = False  # The first letter typed replaces the whole name.

    def settings_changed(self) -> None:
        kinds: list[Kind] = ["board", "kingkobold"] if self.game.has_board else ["bomba"]
        self.items = [library.item_named(kind, self.app.settings.files.get(kind)) for kind in kinds]

    def file_button(self, stage: Stage, item: Item, box: Box) -> None:
        says = tr(
            mark("Board: {name}") if item.kind == "board" else mark("Cards: {name}"),
            name=item.title,
        )
        icon = "map/square-star" if item.kind == "board" else Fitted(BACKS[item.kind])
        pick = partial(routes.to_picker, self.app, item)
        self.skin.button(
            stage, item.title, box, pick, key=("file", item.kind), icon=icon, says=says
        )

    def kit(self) -> Any:
        *board, deck = (item.path for item in self.items)
        kit = self.game.load_kit(board[0] if board else None, deck)
        return self.game.with_house_rules(kit, self.app.settings.house_rules)

    def _rules(self) -> None:
        deck = None
        with suppress(UserError):  # Starting will say what is wrong with it.
            deck = self.game.load_deck(self.items[-1].path, self.app.cache.images.album)
        routes.to_rules(self.app, self.game_name, deck)

    @property
    def alone(self) -> bool:
        kinds = [seat.kind for seat in self.seats.values()]
        return kinds.count(HUMAN) == 1 and REMOTE not in kinds

    def kinds(self, figure: str) -> list[tuple[str, str, str]]:
        """Who can take that seat: each kind, with its label and its picture."""
        kind = self.seats[figure].kind
        kinds = [
            (HUMAN, mark("Person"), "kobold/person"),
            ("normal" if kind in (HUMAN, REMOTE) else kind, mark("Computer"), "kobold/robot"),
        ]
        return [*kinds, (REMOTE, mark("Guest"), "kobold/screens")] if self.hosting else kinds

    def _toggle_practice(self) -> None:
        self.practice = not self.practice

    def change(self, figure: str, **changes: Any) -> None:
        self.seats[figure] = replace(self.seats[figure], **changes)

    def set_kind(self, figure: str, kind: str) -> None:
        self.on_blank_click()
        self.change(figure, kind=kind)

    def on_blank_click(self) -> None:
        """Finish typing."""
        if (figure := self.editing) in self.seats:
            self._name(figure, self.seats[figure].name.strip())
        self.editing = None

    def back(self) -> None:
        if self.editing:
            self.on_blank_click()
        else:
            routes.to_title(self.app)

    def handle_event(self, event: pygame.Event) -> bool:
        if self.editing is None:
            return False
        name = "" if self._untouched else self.seats[self.editing].name
        if event.type == pygame.TEXTINPUT:
            name = (name + printable(event.text))[:LONGEST_NAME]
        elif (
            event.type != pygame.KEYDOWN
            or event.key in (pygame.K_ESCAPE, pygame.K_F11)
            or hasattr(event, "pad")
        ):
            if hasattr(event, "pad"):
                self.on_blank_click()
            return False
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            name = name[:-1]
        else:
            if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB):
                self.on_blank_click()
            return True
        self._untouched = False
        self.change(self.editing, name=name)
        return True

    def _edit(self, figure: str) -> None:
        self.on_blank_click()
        app, title = self.app, self.seats[figure].title
        if app.controls.keyless:
            done = partial(self._name, figure)
            return app.push(Keypad(app, self.skin, tr("Your name"), title, LONGEST_NAME, done))
        self.editing, self._untouched = figure, True
        app.controls.focus.key = "name", figure
        return pygame.key.start_text_input()

    def _name(self, figure: str, name: str) -> None:
        usual = self.game.figures[figure]
        self.change(figure, name=usual if name in ("", titled(usual)) else name)

    def name_field(self, stage: Stage, figure: str, box: Box) -> None:
        editing, name = self.editing == figure, self.seats[figure].title
        says = tr(mark("Typing: {name}") if editing else mark("Name: {name}"), name=name)
        hover = stage.hot(("name", figure), box, partial(self._edit, figure), says=says)
        stage.fill(Pill(WHITE, 18, GOLD if editing or hover else INK, 5 if editing else 3), box)
        at, style = (box.centre[0] - 14, box.centre[1]), Style("bold", 34, INK)
        if editing and self._untouched:
            stage.fill(Pill("#bfe0ff", 10), box.grown(-10))
        wide = stage.text(name, style, at, box.w - 84)
        if editing and stage.wave(1) >= 0:
            stage.image(Pill(INK, 2), (at[0] + wide / 2 + 5, at[1]), (3, 38))
        stage.image("menu/pencil", (box.right - 32, at[1]), 36)

    def footer(self, stage: Stage, start: str, extras: Sequence[Callable[[Box], None]]) -> None:
        """Each of `extras` draws one button, in the row above."""
        skin = self.skin
        extras = [*(partial(self.file_button, stage, item) for item in self.items), *extras]
        step = min(604, 1816 / len(extras))
        for x, draw in zip(spread(960, step, len(extras)), extras, strict=True):
            draw(Box.around((x, 868), step - 16, 80))
        skin.button(stage, tr("Back"), Box(60, 950, 240, 88), partial(routes.to_title, self.app))
        skin.button(stage, tr("How to play"), Box(316, 950, 400, 88), self._rules)
        box = Box(740, 932, 440, 124)
        skin.button(stage, start, box, self.start, primary=True, key="start", icon="menu/go")
        if self.guided:
            point_at(stage, box.at(box.w - 70, 30))
        if self.alone:
            label, box = tr("Practice: undo any move"), Box(1272, 950, 588, 88)
            skin.toggle(stage, "practice", label, box, self.practice, self._toggle_practice)

    def tutorials(self) -> list[str]:
        """Those that suit the people at this table."""
        raise NotImplementedError

    def start(self) -> None:
        self.on_blank_click()
        app = self.app
        offered = app.settings.tutorials_offered
        if new := [name for name in self.tutorials() if name not in offered]:
            app.change(tutorials_offered=[*offered, *new])
            routes.to_tutorial_offer(app, self.game_name, new, self._begin)
        else:
            self._begin()

    def _begin(self) -> None:
        app, game = self.app, self.game
        seats = [self.seats[figure] for figure in game.figures if figure in self.seats]
        try:
            practice = self.practice and self.alone
            begin = partial(Session.begin, game, self.kit(), practice=practice, later=app.io.later)
            if any(seat.kind == REMOTE for seat in seats):
                from tabletop.screens.network.hosting import host_anew

                host_anew(app, game, seats, begin)
            else:
                app.change(seats={**app.settings.seats, game.name: seats})
                routes.to_table(app, begin(seats))
        except UserError as error:
            app.toasts.post(str(error))
