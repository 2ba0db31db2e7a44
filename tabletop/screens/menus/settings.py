"""The settings screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from tabletop import __version__
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import current_locale, mark, tr
from tabletop.play.registry import GAMES
from tabletop.screens.common.player_tiles import spoken_name
from tabletop.screens.common.relays import RelayList
from tabletop.screens.game_ui import Switch, ui_named
from tabletop.storage.catalogues import language_names
from tabletop.storage.player import Player
from tabletop.storage.settings import Speed
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import (
    Button,
    choice,
)
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Custom, Panel, Row, Widget, bar
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import GOLD, INK, Skin
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

T = TypeVar("T")

SPEEDS: dict[Speed, str] = {
    "slow": mark("Slow"),
    "normal": mark("Medium"),
    "fast": mark("Fast"),
    "instant": mark("Instant"),
}
TABS = {"game": mark("Game"), "sound": mark("Sound"), "reading": mark("Reading")}
LANGUAGES_SHOWN = 4
LOUDEST = 10


class SettingsScene(Scene):
    overlay = True

    def __init__(self, app: App, skin: Skin) -> None:
        super().__init__(app)
        self.skin = skin
        self.tab = "game"
        self.languages = language_names()
        self._scroll = Scroll()
        self._games = [ui_named(game) for game in GAMES]

    def draw(self, stage: Stage) -> None:
        if self.app.scene is not self:
            return
        skin, tabs = self.skin, {tab: tr(label) for tab, label in TABS.items()}
        rows = {"game": self._game, "sound": self._sound, "reading": self._reading}[self.tab]()
        switches = (switch for game in self._games for switch in game.switches(self.app))
        rows += [row for each in switches if each.tab == self.tab for row in self._switch(each)]
        draw_dialog(
            stage,
            skin,
            tr("Settings"),
            choice(skin, "tab", tabs, self.tab, self._show).sized(1100),
            Panel(skin.well, ScrollList("rows", self._scroll, rows, gap=16), 28).grow(),
            bar(
                Label(tr("Version {version}", version=__version__), skin.body.but(24), "left"),
                Button(skin, "done", tr("Done"), self.back, primary=True).sized(320, 96),
                Row(
                    Button(skin, "relays", tr("Relays"), self._show_relays),
                    Button(skin, "shortcuts", tr("Shortcuts"), self.app.navigate.to_shortcuts),
                ),
            ),
            width=1620,
            height=980,
        )

    def _show(self, tab: str) -> None:
        self.tab, self._scroll = tab, Scroll()

    def _game(self) -> list[Widget]:
        settings = self.app.settings
        speeds = {speed: tr(label) for speed, label in SPEEDS.items()}
        motions = {False: tr("Lively"), True: tr("Reduced")}
        screens = {False: tr("Window"), True: tr("Full screen")}
        return [
            self._choice(tr("Speed"), "speed", speeds, self.app.speed, self._set_speed),
            self._choice(tr("Motion"), "reduced_motion", motions, settings.reduced_motion),
            self._choice(tr("Screen"), "screen", screens, settings.full_screen, self._set_screen),
        ]

    def _show_relays(self) -> None:
        self.app.push(RelayList(self.app))

    def _sound(self) -> list[Widget]:
        settings = self.app.settings
        on_or_off = {True: tr("On"), False: tr("Off")}
        rows = [
            self._choice(tr("Sound"), "mute", {False: tr("On"), True: tr("Mute")}, settings.mute),
            self._volume(tr("Effects"), "effects_volume", settings.effects_volume),
            self._volume(tr("Music"), "music_volume", settings.music_volume),
            self._choice(tr("Storyteller"), "storyteller", on_or_off, settings.storyteller),
        ]
        if settings.storyteller and settings.read_aloud:
            words = tr("The storyteller is silent while the screen is read aloud.")
            rows.append(Paragraph(words, self.skin.body))
        elif settings.storyteller:
            rows.append(
                self._volume(tr("Voice"), "storyteller_volume", settings.storyteller_volume)
            )
        return rows

    def _reading(self) -> list[Widget]:
        settings, codes, code = self.app.settings, list(self.languages), current_locale().code
        # With many languages, those round the chosen one: choosing the last brings on the next.
        before = codes.index(code) - 1 if code in codes else 0
        first = max(0, min(before, len(codes) - LANGUAGES_SHOWN))
        shown = {each: self.languages[each] for each in codes[first:][:LANGUAGES_SHOWN]}
        sizes, speech = {False: tr("Usual"), True: tr("Large")}, {False: tr("Off"), True: tr("On")}
        rows = [
            self._choice(tr("Language"), "language", shown, code),
            self._choice(tr("Text"), "large_text", sizes, settings.large_text),
            self._choice(tr("Read aloud"), "read_aloud", speech, settings.read_aloud),
        ]
        if (voice := self.app.announcer.voice) and voice.absent:
            words = tr("No screen reader or voice was found on this computer.")
            rows.append(Paragraph(words, self.skin.body))
        return rows

    def _row(self, label: str, control: Widget) -> Widget:
        return Row(Label(label, self.skin.label, "left").sized(390), control.grow())

    def _choice(
        self,
        label: str,
        setting: str,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], None] | None = None,
    ) -> Widget:
        choose = choose or partial(self._set, setting)
        return self._row(label, choice(self.skin, setting, options, chosen, choose, label))

    def _switch(self, switch: Switch) -> list[Widget]:
        if isinstance(is_on := switch.is_on, bool):
            return [self._choice(switch.label, switch.setting, switch.options, is_on)]
        people = self._people()
        return [self._own_switch(switch, each, is_on(each.id), len(people) > 1) for each in people]

    def _people(self) -> list[Player]:
        """Those at the table beneath, or else the current player."""
        players, match = self.app.players, self.app.main_scene.match
        seats = [match.setup.seats[seat] for seat in match.setup.people] if match else []
        return list({p.id: p for p in map(players.at, seats)}.values()) or [players.current]

    def _own_switch(
        self, switch: Switch, player: Player, is_on: bool, one_of_several: bool
    ) -> Widget:
        def choose(on: bool) -> None:
            self.app.players.change(player.id, **{switch.setting: on})

        key = (switch.setting, player.id) if one_of_several else switch.setting
        about = f"{switch.label}, {spoken_name(player)}"
        whose = Row(
            Picture(player.picture, 76), Label(player.title, self.skin.body, "left").grow(), gap=10
        )
        buttons = choice(self.skin, key, switch.options, is_on, choose, about)
        return self._row(switch.label, Row(whose.sized(330), buttons.grow()))

    def _volume(self, label: str, setting: str, level: int) -> Widget:
        def step_button(sign: str, by: int, words: str) -> Widget:
            action = partial(self._set, setting, max(0, min(LOUDEST, level + by)))
            says = tr(words, what=label, level=level)
            return Button(self.skin, (setting, sign), sign, action, says=says).sized(96)

        def draw_step(step: int, stage: Stage, cell: Box) -> None:
            action = partial(self._set, setting, step)
            hover = stage.hot((setting, step), cell, action, focusable=False)
            # A bar that is off is flat, so that the level shows without its colour.
            height = (26 + 5 * step if step <= level else 14) + 6 * (hover > 0)
            coat = Pill(GOLD if step <= level else "#8a7f9a", 12, INK, 3)
            stage.image(coat, (cell.centre[0], cell.bottom - 4 - height / 2), (62, height))

        steps = (Custom(partial(draw_step, step)).grow() for step in range(1, LOUDEST + 1))
        quieter = step_button("−", -1, mark("Quieter {what}, now {level}"))
        louder = step_button("+", 1, mark("Louder {what}, now {level}"))
        return self._row(label, Row(quieter, Row(*steps, gap=0).grow(), louder))

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})
        if name == "effects_volume":
            self.app.sound.play("turn")
        elif name in ("storyteller", "storyteller_volume"):
            self.app.sound.tell(tr(spoken("Once upon a time...")))

    def _set_speed(self, speed: Speed) -> None:
        self.app.speed = speed
        self._set("speed", speed)

    def _set_screen(self, full: bool) -> None:
        if full != self.app.settings.full_screen:
            self.app.toggle_full_screen()
