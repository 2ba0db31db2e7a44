"""The settings screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from tabletop import __version__
from tabletop.i18n import translate
from tabletop.i18n.translate import mark, tr
from tabletop.screens import routes
from tabletop.storage.catalogues import has_family_names, language_names
from tabletop.storage.settings import Speed
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.skin import GOLD, INK, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

PANEL = Box(150, 50, 1620, 980)
SPEEDS = {
    "slow": mark("Slow"),
    "normal": mark("Medium"),
    "fast": mark("Fast"),
    "instant": mark("Instant"),
}
TABS = {"game": mark("Game"), "sound": mark("Sound"), "reading": mark("Reading")}
LANGUAGES_SHOWN = 4


class SettingsScene(Scene):
    overlay = True

    def __init__(self, app: "App", skin: Skin) -> None:
        super().__init__(app)
        self.skin = skin
        self.tab = "game"
        self.languages = language_names()

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin = self.skin
        skin.dialog(stage, PANEL, tr("Settings"))
        tabs = {tab: tr(label) for tab, label in TABS.items()}
        skin.choice(stage, "tab", PANEL.part(260, 146, 1100, 88), tabs, self.tab, self._show)
        stage.fill(skin.well, PANEL.part(50, 256, 1520, 560))
        {"game": self._game, "sound": self._sound, "reading": self._reading}[self.tab](stage)
        version = tr("Version {version}", version=__version__)
        stage.text(version, skin.body.but(24), PANEL.at(70, 888), align="left")
        skin.button(stage, tr("Done"), PANEL.part(650, 840, 320, 96), self.back, primary=True)
        keys = partial(routes.to_shortcuts, self.app)
        skin.button(stage, tr("Shortcuts"), PANEL.part(1190, 844, 380, 88), keys)

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _game(self, stage: Stage) -> None:
        app, settings = self.app, self.app.settings
        speeds = {speed: tr(label) for speed, label in SPEEDS.items()}
        self._choice(stage, 0, tr("Speed"), "speed", speeds, app.speed, self._set_speed)
        self._switch(stage, 1, tr("Motion"), "reduced_motion", tr("Lively"), tr("Reduced"))
        screens = {False: tr("Window"), True: tr("Full screen")}
        self._choice(
            stage, 2, tr("Screen"), "screen", screens, settings.full_screen, self._set_screen
        )
        self._switch(stage, 3, tr("Kobolds hop"), "counting", tr("By themselves"), tr("As I count"))

    def _sound(self, stage: Stage) -> None:
        self._switch(stage, 0, tr("Sound"), "mute", tr("On"), tr("Mute"))
        self._volume(stage, 1, tr("Effects"), "effects_volume")
        self._volume(stage, 2, tr("Music"), "music_volume")

    def _reading(self, stage: Stage) -> None:
        codes, code = list(self.languages), translate.chosen()
        # With many languages, those round the chosen one: choosing the last brings on the next.
        first = (
            max(0, min(codes.index(code) - 1, len(codes) - LANGUAGES_SHOWN)) if code in codes else 0
        )
        shown = {each: self.languages[each] for each in codes[first:][:LANGUAGES_SHOWN]}
        self._choice(stage, 0, tr("Language"), "language", shown, code)
        self._switch(stage, 1, tr("Text"), "large_text", tr("Usual"), tr("Large"))
        names = {False: tr("As printed"), True: tr("Family-friendly")}
        polite = has_family_names(self.app.settings, code)
        self._choice(stage, 2, tr("Names in Bomba"), "family_names", names, polite)
        self._switch(stage, 3, tr("Read aloud"), "read_aloud", tr("Off"), tr("On"))
        if (voice := self.app.announcer.voice) and voice.absent:
            words = tr("No screen reader or voice was found on this computer.")
            stage.text(words, self.skin.body, PANEL.at(PANEL.w / 2, 766), 1440)

    def _row(self, stage: Stage, index: int, label: str) -> Box:
        row = PANEL.part(490, 284 + 112 * index, 1050, 88)
        stage.text(label, self.skin.label, (PANEL.x + 84, row.centre[1]), 390, "left")
        return row

    def _choice(
        self,
        stage: Stage,
        index: int,
        label: str,
        name: str,
        options: Mapping[Any, str],
        chosen: object,
        choose: Callable[[Any], None] | None = None,
    ) -> None:
        row = self._row(stage, index, label)
        self.skin.choice(
            stage, name, row, options, chosen, choose or partial(self._set, name), label
        )

    def _switch(self, stage: Stage, index: int, label: str, name: str, off: str, on: str) -> None:
        chosen = getattr(self.app.settings, name)
        self._choice(stage, index, label, name, {False: off, True: on}, chosen)

    def _volume(self, stage: Stage, index: int, label: str, name: str) -> None:
        row, level = self._row(stage, index, label), getattr(self.app.settings, name)
        for sign, x, step, words in (
            ("−", 0, -1, mark("Quieter {what}, now {level}")),
            ("+", row.w - 96, 1, mark("Louder {what}, now {level}")),
        ):
            action = partial(self._set, name, max(0, min(10, level + step)))
            says = tr(words, what=label, level=level)
            self.skin.button(
                stage, sign, row.part(x, 0, 96, row.h), action, key=(name, sign), says=says
            )
        for step in range(1, 11):
            cell = row.part(34 + 81 * step, 0, 81, row.h)
            hover = stage.hot((name, step), cell, partial(self._set, name, step), focusable=False)
            # A bar that is off is flat, so that the level shows without its colour.
            height = (26 + 5 * step if step <= level else 14) + 6 * (hover > 0)
            bar = Pill(GOLD if step <= level else "#8a7f9a", 12, INK, 3)
            stage.image(bar, (cell.centre[0], cell.bottom - 4 - height / 2), (62, height))

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})
        if name == "effects_volume":
            self.app.sound.play("turn")

    def _set_speed(self, speed: Speed) -> None:
        self.app.speed = speed
        self._set("speed", speed)

    def _set_screen(self, full: bool) -> None:
        if full != self.app.settings.full_screen:
            self.app.toggle_full_screen()
