"""The keys 1 to 9 and 0, which click the cards of the hand that are on show."""

import pygame

from tabletop.games.bomba.ui.skin import MUTED
from tabletop.ui.input.keys import COMMAND
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

DIGITS = "1234567890"
_KEYS = {
    key: place
    for place, digit in enumerate(DIGITS)
    for key in (ord(digit), getattr(pygame, f"K_KP_{digit}"))
}
# On some keyboards, such as the French, the top row types its digits only with Shift.
_TOP_ROW = {pygame.KSCAN_1 + place: place for place in range(len(DIGITS))}


def place_pressed(event: pygame.Event) -> int | None:
    """Which card on show that key stands for, from 0."""
    if event.type != pygame.KEYDOWN or event.dict.get("mod", 0) & COMMAND:
        return None
    return _KEYS.get(event.key, _TOP_ROW.get(event.dict.get("scancode", 0)))


def draw_number(stage: Stage, card: Box, place: int) -> None:
    """A small key on the card's corner, well away from an alien's Strength."""
    side = 26 * stage.growth
    at = card.at(22 - side / 2, card.h + 10 - side / 2)
    stage.image(Pill(NIGHT, 7, MUTED, 2), at, side)
    stage.text(DIGITS[place], Style("label", 20, WHITE), at)
