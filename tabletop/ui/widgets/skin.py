"""Each game's colours, lettering and buttons, so that shared screens can dress as either."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import NineSlice, Pill, Tinted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.stage import Stage

INK, CREAM, GOLD, PLUM = "#2e1a2b", "#fff4d6", "#ffc933", "#5a3558"
NIGHT, WHITE, MUTED = "#120b2e", "#ffffff", "#c3bceb"
PATROL, PINK, DANGER = "#35d6f2", "#ff8cc8", "#ff8272"

T = TypeVar("T")


def kobold_frame(name: str, corner: float = 30) -> NineSlice:
    return NineSlice(
        f"kobold/ui-{name}", 48 / (128 if name.startswith(("button", "plate")) else 192), corner
    )


def bomba_frame(name: str) -> NineSlice:
    return NineSlice(f"bomba/ui_{name}", 24 / (80 if name.startswith("button") else 96), 24)


class Skin(NamedTuple):
    panel: Art
    gold: tuple[Art, Art]  # At rest, and under the pointer.
    quiet: tuple[Art, Art]
    well: Art
    heading: Style
    label: Style
    body: Style
    on_gold: Style
    on_quiet: Style

    def dialog(self, stage: Stage, box: Box, heading: str) -> None:
        stage.wash(f"{NIGHT}b0")
        stage.fill(self.panel, box)
        stage.text(heading, self.heading, box.at(box.w / 2, 84), box.w - 240)

    def button(
        self,
        stage: Stage,
        label: str,
        box: Box,
        action: Callable[[], None],
        *,
        primary: bool = False,
        chosen: bool = False,
        key: Hashable = None,
        icon: Art | None = None,
        once: bool = False,
        says: str | None = None,
    ) -> None:
        """The primary button is gold. So is the chosen one of a set, which also has a tick."""
        key, says = key or label, says or label
        says = tr("{choice}, chosen", choice=says) if chosen else says
        press = stage.with_sound("click", action)
        hover = stage.hot(key, box, press, primary=primary, once=once, says=says)
        gold = primary or chosen
        x, y = box.centre
        y += 3 if stage.held(key) else -3 * hover
        stage.image((self.gold if gold else self.quiet)[hover > 0], (x, y), box.size)
        style = (self.on_gold if gold else self.on_quiet).but(min(56, box.h * 0.42))
        room, y = box.w - 40, y - box.h * 0.045
        if icon:
            side = box.h * 0.62
            stage.image(icon, (box.x + 16 + side / 2, y), side)
            x, room, style = x + side / 2, room - side - 8, style.but(min(box.h * 0.38, 46))
        stage.text(label, style, (x, y), room)
        if chosen:
            stage.image("bomba/badge_tick", box.at(box.w - 12, 8), 36)

    def toggle(
        self, stage: Stage, key: Hashable, label: str, box: Box, on: bool, flip: Callable[[], None]
    ) -> None:
        says = tr("{setting}: on", setting=label) if on else tr("{setting}: off", setting=label)
        self.button(stage, "", box, flip, key=key, says=says)
        tick = box.at(48, box.h * 0.46)
        stage.image(Pill(WHITE, 10, INK, 3), tick, 44)
        if on:
            stage.image("bomba/badge_tick", tick, 54)
        stage.text(label, self.on_quiet.but(32), (box.x + 86, tick[1]), box.w - 106, "left")

    def choice(
        self,
        stage: Stage,
        key: Hashable,
        box: Box,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], None],
        about: str = "",
    ) -> None:
        step = (box.w + 12) / len(options)
        for index, (value, label) in enumerate(options.items()):
            place = box.part(index * step, 0, step - 12, box.h)
            action = partial(choose, value)
            says = f"{about}: {label}" if about else label
            self.button(
                stage, label, place, action, chosen=value == chosen, key=(key, value), says=says
            )


def round_button(
    stage: Stage,
    key: Hashable,
    art: Art,
    at: Point,
    size: float,
    action: Callable[[], None],
    says: str,
    *,
    once: bool = False,
) -> None:
    box = Box.around(at, size + 12, size + 12)
    hover = stage.hot(key, box, stage.with_sound("click", action), once=once, says=says)
    stage.image(art, at, size, 0.94 if stage.held(key) else 1 + 0.1 * hover)


def point_at(stage: Stage, tip: Point) -> None:
    """The hand that shows what to press."""
    reach = 36 + 5 * stage.wave(1.2)
    stage.image("kobold/ui-hand", (tip[0] + reach, tip[1] + reach), (87, 100), angle=42)


KOBOLD = Skin(
    panel=kobold_frame("panel-paper", 48),
    gold=(kobold_frame("button"), kobold_frame("button-hover")),
    quiet=(Tinted(kobold_frame("button-quiet"), "#f6efe6"), kobold_frame("button-quiet")),
    well=Pill("#f3e0b8", 26),
    heading=Style("titan", 64, PLUM),
    label=Style("titan", 36, INK),
    body=Style("bold", 30, INK, leading=1.25),
    on_gold=Style("titan", 40, INK),
    on_quiet=Style("titan", 40, PLUM),
)
BOMBA = Skin(
    panel=bomba_frame("panel"),
    gold=(bomba_frame("button"), bomba_frame("button_hover")),
    quiet=(Tinted(bomba_frame("button_secondary"), "#d0d0dc"), bomba_frame("button_secondary")),
    well=Pill("#120b2e90", 18),
    heading=Style("chakra", 64, WHITE),
    label=Style("chakra", 36, PATROL),
    body=Style("plain", 30, WHITE, leading=1.25),
    on_gold=Style("chakra", 40, NIGHT),
    on_quiet=Style("chakra", 40, WHITE),
)
CARD_GLOW = NineSlice("bomba/card_glow", 0.16, 59), NineSlice("bomba/card_glow_lit", 0.16, 59)
