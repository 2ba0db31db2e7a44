"""A player's name and picture."""

from collections.abc import Callable
from functools import partial

import pygame

from tabletop.i18n.translate import tr
from tabletop.play.seats import titled
from tabletop.screens.common.keypad import LONGEST_TYPED_NAME, Keypad
from tabletop.screens.common.player_merge import MergeChoice
from tabletop.screens.common.player_tiles import Medallion
from tabletop.storage.player import PICTURES, Player, picture_title, sprite
from tabletop.ui.input.keys import ENTER
from tabletop.ui.input.text_editor import TextEditor
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget, space
from tabletop.ui.widgets.skin import Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

COLUMNS = 6


class PlayerEditor(Scene):
    """With `made`, the player is a new one, and exists only once this is done."""

    overlay = True

    def __init__(
        self, app: App, skin: Skin, player: Player, made: Callable[[str], None] | None = None
    ) -> None:
        super().__init__(app)
        self.skin, self.player, self.made = skin, player, made
        self.picture = player.picture_name
        self._take_name(titled(player.name))

    def _take_name(self, name: str) -> None:
        longest = max(LONGEST_TYPED_NAME, len(self.player.name))
        self.editor = self._name = TextEditor(name, longest)

    def update(self, seconds: float) -> None:
        """Once the focus has left the name, Left and Right move among the pictures."""
        focus = self.app.controls.focus
        if focus.key is None or not focus.shown:
            focus.key = "name"
        self.editor = self._name if focus.key == "name" else None

    def handle_event(self, event: pygame.Event) -> bool:
        typing = self.editor is not None and not self.app.controls.keyless
        if finishing := typing and event.dict.get("key") in ENTER:
            self._finish()
        return finishing

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin, text = self.skin, self._name.text
        says, content = tr("Typing: {name}", name=text), self.editor or text
        name = Column(
            Label(tr("Name"), skin.label, "left"),
            TextField("name", content, says, self._open_keypad, size=52, fixed_height=96),
            gap=8,
        )
        choices = [self._choice(picture) for picture in PICTURES]
        rows = (Row(*choices[at:][:COLUMNS], gap=30) for at in range(0, len(choices), COLUMNS))
        others = any(other.id != self.player.id for other in self.app.players.all)
        merge = Button(skin, "merge", tr("Merge…"), self._merge)
        draw_dialog(
            stage,
            skin,
            tr("New player") if self.made else tr("Name and picture"),
            Row(Picture(sprite(self.picture), 200), name.sized(700), gap=40),
            self._note(),
            Panel(skin.well, Column(*rows, gap=24), 28),
            Row(
                Button(skin, "back", tr("Back"), self.back),
                merge if others and not self.made else None,
                space(),
                Button(skin, "done", tr("Done"), self._finish, primary=True, icon="menu/go").sized(
                    340, 104
                ),
            ),
            width=1300,
        )

    def _note(self) -> Widget | None:
        """Typing over a name at set-up is easily taken for giving the seat to somebody else."""
        if not self.player.has_own_name:
            return None
        words = tr("Games and progress stay with this player. For somebody else, make a new one.")
        return Paragraph(words, self.skin.body.but(26))

    def _choice(self, picture: str) -> Widget:
        choose, says = partial(self._choose, picture), picture_title(picture)
        chosen = picture == self.picture
        return Medallion(("picture", picture), sprite(picture), 156, choose, says, chosen)

    def _choose(self, picture: str) -> None:
        self.picture = picture

    def _open_keypad(self) -> None:
        app, text = self.app, self._name.text
        if app.controls.keyless:
            app.push(
                Keypad(app, self.skin, tr("Your name"), text, LONGEST_TYPED_NAME, self._take_name)
            )

    def _merge(self) -> None:
        self.app.push(MergeChoice(self.app, self.skin, self.player, self.back))

    def _finish(self) -> None:
        player, name = self.player, self._name.text.strip()
        if name == titled(player.name):
            name = player.name
        if not name and self.picture in PICTURES:  # For a child who can't write.
            name = picture_title(self.picture)
        self.app.players.change(player.id, name=name, picture_name=self.picture)
        self.back()
        if self.made:
            self.app.players.put_first(player.id)
            self.made(player.id)
