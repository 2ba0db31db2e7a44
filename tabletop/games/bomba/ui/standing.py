"""The round, Practice, the computer's level, and the firepower that waits for a fight."""

from bomba import CAPTAIN
from bomba.view import View
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.ui import layout, spoken_words
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.games.bomba.ui.skin import MUTED, SAFE
from tabletop.games.bomba.words import signed
from tabletop.i18n.translate import tr
from tabletop.play.seats import LEVEL_NAMES, computer_title
from tabletop.play.setup import MatchSetup
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage


def _round(view: View) -> str:
    return tr("Round {number}", number=(view.turns + 1) // 2)


def standing_aloud(view: View, setup: MatchSetup[DuelKit]) -> str:
    levels = (
        f"{seat.title}: {computer_title(seat.kind)}"
        for seat in setup.seats
        if seat.kind in LEVEL_NAMES
    )
    return spoken_words.sentences(_round(view), setup.practice and tr("Practice"), *levels)


def draw_standing(stage: Stage, view: View, setup: MatchSetup[DuelKit], near: int) -> None:
    """After the sides, as it lies over their portraits."""
    box = layout.ROUND
    stage.aloud("round", box, lambda: standing_aloud(view, setup))
    stage.fill(Pill("#1b1150", 99, "#5a4fb0", 2), box)
    practice = (("  ·  ", MUTED), (tr("Practice"), SAFE)) if setup.practice else ()
    stage.text(((_round(view), None), *practice), Style("label", 22, WHITE), box.centre, box.w - 24)
    for seat, kind in enumerate(setup.kinds):
        if kind in LEVEL_NAMES and not (setup.kit.mission and setup.kit.mission.is_puzzle):
            (x, y), size = layout.portrait(seat == near)
            wide, tall = (140, 42) if stage.large else (112, 31)
            tag = Box.around((x, y + size / 2 - 10 * stage.growth), wide, tall)
            stage.fill(Pill(NIGHT, 99, COLOURS[seat], 2), tag)
            stage.text(tr(LEVEL_NAMES[kind]), Style("chakra", 20, WHITE), tag.centre, tag.w - 16)
    if view.power:
        (x, y), size = layout.portrait(near == CAPTAIN)
        tag = Box.around((x, y - size / 2 + 18), 96 * stage.growth**0.5, 38)
        stage.aloud("power", tag, lambda: spoken_words.waiting_power(view))
        stage.fill(Pill(NIGHT, 99, GOLD, 2), tag)
        stage.image("bomba/ability_power", tag.at(16, tag.h / 2), 48)
        at = tag.at(tag.w / 2 + 16, tag.h / 2)
        stage.text(signed(view.power), Style("chakra", 24, GOLD), at, tag.w - 48)
