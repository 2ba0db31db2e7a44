"""What all set-up screens do alike: keep the seats and their players, and start the game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import pygame

from tabletop.base.errors import UserError
from tabletop.content.pictures import Album
from tabletop.i18n.translate import mark, tr
from tabletop.play.game import AnyGame
from tabletop.play.protocols import BaseKit
from tabletop.play.seats import HUMAN, LEVEL_NAMES, LEVELS, REMOTE, Seat
from tabletop.screens.common.keypad import LONGEST_TYPED_NAME, Keypad
from tabletop.screens.common.player_editor import PlayerEditor
from tabletop.screens.common.player_list import PlayerList
from tabletop.screens.common.player_row import PlayerRow
from tabletop.screens.common.player_tiles import Medallion, spoken_name
from tabletop.screens.game_ui import file_ui, ui_named
from tabletop.session.session import new_session
from tabletop.storage import library
from tabletop.storage.seating import Seating, last_seats
from tabletop.ui.input.keys import ENTER
from tabletop.ui.input.text_editor import TextEditor
from tabletop.ui.paint.box import STAGE
from tabletop.ui.widgets.buttons import (
    Button,
    Toggle,
    choice,
)
from tabletop.ui.widgets.layout import Column, Row, Widget, bar
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

T = TypeVar("T")

FINISHING_KEYS = *ENTER, pygame.K_TAB
OPTION = 588, 80


class SetupScene(Scene):
    """A game's own draws its seats, with the widgets here, and passes them to `draw_setup`."""

    game: AnyGame
    skin: Skin
    guided = False  # A hand points to the start, for those who can't read.

    def __init__(self, app: App, hosting: bool = False) -> None:
        super().__init__(app)
        self.hosting, game = hosting, self.game
        seats = last_seats(game, app.settings)
        self.editing: str | None = None  # The figure whose name is being typed.
        if hosting:
            bots = (seat for seat in seats.values() if seat.kind != HUMAN)
            figure = next(bots, [*seats.values()][-1]).figure
            seats[figure] = Seat(REMOTE, game.figures[figure], figure)
        app.players.refresh()
        self.seating = Seating(app.players, game.figures, seats.values())
        self.seats = self.seating.seats
        self.practice = False
        self._reading = False
        self.settings_changed()

    def settings_changed(self) -> None:
        self.items = library.chosen_items(self.game, self.app.settings.files)

    def update(self, seconds: float) -> None:
        self.seating.follow_players()

    @property
    def alone(self) -> bool:
        kinds = [seat.kind for seat in self.seats.values()]
        return kinds.count(HUMAN) == 1 and REMOTE not in kinds

    def set_kind(self, figure: str, kind: str) -> None:
        self.finish_typing()
        self.seating.set_kind(figure, kind)

    def finish_typing(self) -> None:
        if self.editor and self.editing in self.seats:
            self.seating.give_name(self.editing, self.editor.text.strip())
        self.editing = self.editor = None

    def on_blank_click(self) -> None:
        self.finish_typing()

    def back(self) -> None:
        if self.editing:
            self.finish_typing()
        else:
            self._leave_setup()

    def _leave_setup(self) -> None:
        navigate = self.app.navigate
        (navigate.to_network if self.hosting else navigate.to_title)()

    def handle_event(self, event: pygame.Event) -> bool:
        finishing = bool(self.editing) and event.dict.get("key") in FINISHING_KEYS
        if finishing:
            self.finish_typing()
        return finishing

    def _edit(self, figure: str) -> None:
        if self.editing == figure and not self.app.controls.keyless:
            return  # The click has placed the cursor.
        self.finish_typing()
        app, title = self.app, self.seats[figure].title
        if self.seating.is_named(figure):
            app.push(PlayerEditor(app, self.skin, self.seating.player(figure)))
        elif app.controls.keyless:
            done = partial(self.seating.give_name, figure)
            app.push(Keypad(app, self.skin, tr("Your name"), title, LONGEST_TYPED_NAME, done))
        else:
            self.editing, self.editor = figure, TextEditor(title, LONGEST_TYPED_NAME)
            app.controls.focus.key = "name", figure

    def _pick(self, figure: str, player_id: str) -> None:
        self.finish_typing()
        self.seating.pick(figure, player_id)

    def _list_players(self, figure: str) -> None:
        self.finish_typing()
        chosen, pick = self.seats[figure].player, partial(self._pick, figure)
        self.app.push(PlayerList(self.app, self.skin, chosen, pick))

    def player_picture(self, figure: str, size: float) -> Widget | None:
        """Of whoever has that seat, if it is a person's."""
        if self.seats[figure].kind != HUMAN:
            return None
        player, press = self.seating.player(figure), partial(self._list_players, figure)
        says = tr("Playing as {name}. Change player", name=spoken_name(player))
        return Medallion(("player", figure), player.picture, size, press, says)

    def player_row(self, figure: str, about: str) -> Widget:
        player, pick = self.seating.player(figure), partial(self._pick, figure)
        return PlayerRow(self.app, self.skin, figure, player, pick, about, self.finish_typing)

    def name_field(self, figure: str) -> Widget:
        key, edit, name = ("name", figure), partial(self._edit, figure), self.seats[figure].title
        if self.editor and self.editing == figure:
            return TextField(key, self.editor, tr("Typing: {name}", name=self.editor.text), edit)
        return TextField(key, name, tr("Name: {name}", name=name), edit)

    def kind_buttons(self, figure: str, about: str, icons: bool = True) -> list[Button]:
        """Who can take that seat."""
        now = self.seats[figure].kind
        kinds = [
            ("person", HUMAN, tr("Person")),
            ("computer", now if now in LEVELS else "normal", tr("Computer")),
            *([("guest", REMOTE, tr("Guest"))] if self.hosting else []),
        ]
        return [
            Button(
                self.skin,
                (figure, key),
                label,
                partial(self.set_kind, figure, kind),
                chosen=kind == now,
                icon=f"menu/{key}" if icons else None,
                says=f"{about}: {label}",
            ).grow()
            for key, kind, label in kinds
        ]

    def level_choice(self, figure: str, about: str, height: float) -> Widget:
        levels = {level: tr(label) for level, label in LEVEL_NAMES.items()}
        choose = partial(self.set_kind, figure)
        return choice(self.skin, figure, levels, self.seats[figure].kind, choose, about, height)

    def draw_setup(
        self, stage: Stage, heading: Widget, seats: Widget, start: str, *options: Widget
    ) -> None:
        skin = self.skin
        choices = [*map(self.file_choice, self.items), *(each.sized(*OPTION) for each in options)]
        ways_out = Row(
            Button(skin, "back", tr("Back"), self._leave_setup, narrowest=240),
            Button(skin, "how to play", tr("How to play"), self._how_to_play, narrowest=400),
        )
        if any(seat.kind == REMOTE for seat in self.seats.values()):
            start = tr("Invite")
        start = tr("Reading…") if self._reading else start
        go = Button(
            skin, "start", start, self.start, primary=True, icon="menu/go", pointed_at=self.guided
        )
        label = tr("Practice: undo any move")
        practice = Toggle(skin, "practice", label, self.practice, self._toggle_practice)
        Column(
            heading.sized(height=heading.fixed_height or 128),
            seats.grow(),
            Row(*choices),
            bar(ways_out, go.sized(440, 124), practice.sized(630) if self.alone else None),
            gap=20,
        ).draw(stage, STAGE.inset(60, 20))

    def file_choice(self, item: library.Item) -> Widget:
        """Shows the chosen board or deck, and leads to the others."""
        kind, pick = item.kind, partial(self.app.navigate.to_picker, item)
        words = mark("Board: {name}") if kind.role == "board" else mark("Cards: {name}")
        says = tr(words, name=item.title)
        return Button(
            self.skin, ("file", kind.name), item.title, pick, icon=file_ui(kind).icon, says=says
        ).sized(*OPTION)

    def choose_file(self, item: library.Item) -> None:
        self.finish_typing()
        self.app.change(files={**self.app.settings.files, item.kind.name: item.name})
        self.settings_changed()

    def _toggle_practice(self) -> None:
        self.practice = not self.practice

    def _read(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """A shipped board takes a few frames, and users' photos may take seconds."""
        app = self.app
        if all(item.shipped_as for item in self.items):
            app.when_read(job, then)
        elif not self._reading:
            self._reading = True
            app.in_background(job, then)
            app.io.later(lambda: None, self._done_reading)

    def _done_reading(self, _: None) -> None:
        self._reading = False

    def _how_to_play(self) -> None:
        self.finish_typing()
        album: Album = {}

        def read() -> object:
            for kind, path, _ in self.items:
                with suppress(UserError):  # Starting will say what is wrong with it.
                    if kind.role == "deck":
                        return kind.read(path, album)
            return None

        def show(deck: object) -> None:
            self.app.cache.images.add(album)
            self.app.navigate.to_how_to_play(self.game.name, deck)

        self._read(read, show)

    def start(self) -> None:
        self.finish_typing()
        app = self.app
        new = {
            name: None
            for figure in self.game.figures
            if (seat := self.seats.get(figure)) and seat.kind == HUMAN
            for name in ui_named(self.game.name).tutorials_for(figure)
            if app.players.first_offer(seat.player, name)
        }
        if new:
            app.navigate.to_tutorial_offer(self.game.name, list(new), self._begin)
        else:
            self._begin()

    def _begin(self) -> None:
        self._read(partial(library.load_kit, self.game, self.items), self.sit_down)

    def with_house_rules(self, kit: Any, seats: Sequence[Seat]) -> Any:
        return self.game.with_house_rules(kit, self.app.settings.house_rules)

    def sit_down(self, kit: BaseKit) -> None:
        app, game = self.app, self.game
        seats = self.seating.begin()
        try:
            kit = self.with_house_rules(kit, seats)
            practice = self.practice and self.alone
            begin = partial(new_session, game, kit, practice=practice, later=app.io.later)
            if any(seat.kind == REMOTE for seat in seats):
                app.navigate.to_own_table(game, seats, begin)
            else:
                app.change(seats={**app.settings.seats, game.name: seats})
                app.navigate.to_session(begin(seats))
        except UserError as error:
            app.toasts.post(str(error))
