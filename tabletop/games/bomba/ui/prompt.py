"""The row across the table that says what is happening, and holds the one confirm button."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop.games.bomba.ui.layout import ROW_Y
from tabletop.games.bomba.ui.prompt_words import Advice
from tabletop.games.bomba.ui.skin import MUTED, bomba_frame
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style, Text
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

WORDS = Style("bold", 28, WHITE, leading=1)


class PromptPlaces(NamedTuple):
    summary: Box
    button: Box
    beside: Box

    @property
    def whole(self) -> Box:
        return self.summary._replace(w=self.beside.right - self.summary.x)


USUAL = PromptPlaces(
    Box(574, ROW_Y - 34, 430, 68), Box(1016, ROW_Y - 42, 228, 84), Box(1256, ROW_Y - 34, 642, 68)
)
TALL = PromptPlaces(
    Box(476, ROW_Y - 47, 400, 92), Box(884, ROW_Y - 49, 276, 96), Box(1168, ROW_Y - 47, 730, 92)
)


def draw_words(stage: Stage, words: Text, alarm: bool = False, clear: float = 75) -> None:
    """So much is kept `clear` at the right, for a button."""
    box = (TALL if stage.large else USUAL).whole
    stage.fill(bomba_frame("panel_danger" if alarm else "panel"), box)
    stage.paragraph(words, WORDS, box.part(75, 4, box.w - 75 - clear, box.h - 8))


def draw_advice(
    stage: Stage,
    advice: Advice,
    refused: str,
    confirm: Callable[[], None],
    way_back: tuple[str, Callable[[], None]] | None,
    ends_turn: bool | None,
) -> None:
    """`ends_turn` is None while the move is not ready. `way_back` is "cancel" or "undo"."""
    clear = _undo_box(stage).w + 22 if way_back and way_back[0] == "undo" else 68
    if not advice.button:
        draw_words(stage, refused or advice.words, bool(refused), max(75, clear))
        return _way_back(stage, way_back)
    summary, button, beside = TALL if stage.large else USUAL
    stage.fill(bomba_frame("panel_prompt"), summary)
    style = Style("chakra", 30 if stage.large else 36, WHITE, leading=0.9)
    stage.paragraph(advice.summary, style, summary.part(22, 4, summary.w - 44, summary.h - 8))
    cost = tr("ends your turn") if ends_turn else tr("your turn goes on")
    says = tr("Confirm")  # Not the button's own word, which could give a hand away.
    hover = stage.hot("confirm", button, confirm, primary=True, once=True, says=says)
    middle, room = button.w / 2, button.w - 32
    if ends_turn is None:
        stage.fill(bomba_frame("button_disabled"), button)
        stage.text(
            advice.button, Style("chakra", 40, MUTED), button.at(middle, button.h * 0.48), room
        )
    else:
        stage.fill(bomba_frame("button_hover" if hover else "button"), button)
        stage.text(
            advice.button,
            Style("chakra", 30 if stage.large else 36, NIGHT),
            button.at(middle, button.h * 0.34),
            room,
        )
        stage.text(cost, Style("bold", 21, NIGHT), button.at(middle, button.h * 0.7), room)
    stage.fill(bomba_frame("panel_danger" if refused else "panel"), beside)
    space = beside.part(24, 5, beside.w - 24 - (clear if way_back else 24), beside.h - 10)
    stage.paragraph(refused or advice.words, Style("bold", 25, WHITE, leading=1), space, "left")
    return _way_back(stage, way_back)


def _way_back(stage: Stage, way_back: tuple[str, Callable[[], None]] | None) -> None:
    match way_back:
        case "undo", action:
            _undo_button(stage, action)
        case key, action:
            at = USUAL.beside.right - 40, ROW_Y
            round_button(stage, key, "menu/close", at, 52, action, tr("Put back"))


def _undo_box(stage: Stage) -> Box:
    width, height = (190, 64) if stage.large else (156, 50)
    return Box(USUAL.beside.right - 14 - width, ROW_Y - height / 2, width, height)


def _undo_button(stage: Stage, undo: Callable[[], None]) -> None:
    """It has a word, as a card that is dropped is played without asking."""
    box, label = _undo_box(stage), tr("Undo")
    hover = stage.hot("undo", box.grown(6), stage.with_sound("click", undo), once=True, says=label)
    stage.fill(Pill("#4b3bb8" if hover else "#3a2c96", 99, GOLD, 2), box)
    stage.image("menu/undo", box.at(box.h / 2, box.h / 2), box.h - 8)
    room = box.w - box.h - 12
    style = Style("chakra", 26, GOLD if hover else WHITE)
    stage.text(label, style, box.at(box.h - 2 + room / 2, box.h / 2), room)
