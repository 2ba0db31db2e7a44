"""The row across the table that says what is happening, and holds the one confirm button."""

from collections.abc import Callable

from tabletop.ui.paint.box import Box
from tabletop.ui.paint.lettering import Style, Text
from tabletop.ui.skin import MUTED, NIGHT, WHITE, bomba_frame, round_button
from tabletop.ui.stage import Stage
from tabletop.ui.table.advice import Advice
from tabletop.ui.table.layout import ROW_Y

SUMMARY = Box(574, ROW_Y - 34, 430, 68)
BUTTON = Box(1016, ROW_Y - 42, 228, 84)
BESIDE = Box(1256, ROW_Y - 34, 642, 68)
WHOLE = Box(574, ROW_Y - 34, 1324, 68)
WORDS = Style("bold", 28, WHITE, leading=1.1)


def draw_words(stage: Stage, words: Text, alarm: bool = False) -> None:
    stage.fill(bomba_frame("panel_danger" if alarm else "panel"), WHOLE)
    stage.text(words, WORDS, WHOLE.centre, WHOLE.w - 150)


def draw_advice(
    stage: Stage,
    advice: Advice,
    refused: str,
    confirm: Callable[[], None],
    way_back: tuple[str, Callable[[], None]] | None,
    ends_turn: bool | None,
) -> None:
    """`ends_turn` is None while the move is not ready. `way_back` is "cancel" or "undo"."""
    if not advice.button:
        draw_words(stage, refused or advice.words, bool(refused))
        return _way_back(stage, way_back)
    stage.fill(bomba_frame("panel_prompt"), SUMMARY)
    stage.text(advice.summary, Style("chakra", 36, WHITE), SUMMARY.centre, SUMMARY.w - 44)
    hover = stage.hot("confirm", BUTTON, confirm, primary=True, once=True)
    if ends_turn is None:
        stage.fill(bomba_frame("button_disabled"), BUTTON)
        stage.text(advice.button, Style("chakra", 40, MUTED), BUTTON.at(114, 40), 190)
    else:
        stage.fill(bomba_frame("button_hover" if hover else "button"), BUTTON)
        stage.text(advice.button, Style("chakra", 36, NIGHT), BUTTON.at(114, 28), 190)
        cost = "ends your turn" if ends_turn else "your turn goes on"
        stage.text(cost, Style("bold", 21, NIGHT), BUTTON.at(114, 56), 196)
    stage.fill(bomba_frame("panel_danger" if refused else "panel"), BESIDE)
    room = BESIDE.part(24, 5, BESIDE.w - (92 if way_back else 48), 58)
    stage.paragraph(refused or advice.words, Style("bold", 25, WHITE, leading=1), room, "left")
    return _way_back(stage, way_back)


def _way_back(stage: Stage, way_back: tuple[str, Callable[[], None]] | None) -> None:
    if way_back:
        key, action = way_back
        art = "menu/undo" if key == "undo" else "kobold/ui-close"
        round_button(stage, key, art, BESIDE.at(BESIDE.w - 40, 34), 52, action, once=key == "undo")
