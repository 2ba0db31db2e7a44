"""The strip under a gauge that warns of a full planet, or says what the aimed move would do."""

from typing import NamedTuple

from bomba import CAPTAIN, SULTAN
from bomba.view import SiteView, View
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.preview import Preview
from tabletop.games.bomba.threats import takes_this_turn, wins_if_taken
from tabletop.games.bomba.ui.meters import change_width, draw_change, draw_finish_banner
from tabletop.games.bomba.ui.skin import DANGER, PATROL, PINK, SAFE
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

HEADING = Style("chakra", 23, DANGER)
WORDS = Style("bold", 20, WHITE)
FIGURES = Style("chakra", 26, WHITE)


class Alarm(NamedTuple):
    heading: str
    words: str = ""
    icon: str = "bomba/fx_flag"
    wins: bool = False


class Outlook(NamedTuple):
    """How the aimed move would leave one planet."""

    aliens: tuple[int, int] | None  # Now and then, if they differ.
    planet: tuple[int, int] | None
    verdict: str
    colour: str


def strip_height(large: bool) -> float:
    return 48 if large else 38


def alarm_for(view: View, site: SiteView, near: int, draft: MoveDraft | None) -> Alarm:
    """For a full planet."""
    wins = wins_if_taken(view, site)
    if near == CAPTAIN:
        if wins:
            return Alarm(tr("SULTAN CAN WIN HERE!"), wins=True)
        return Alarm(tr("DANGER!"), tr("Sultan can take it"), "bomba/badge_danger")
    if not draft and view.active == SULTAN:  # A move is being shown, which may be his action.
        return Alarm(tr("FULL!"), wins=wins)
    if draft and takes_this_turn(draft.choices, site.planet):
        if wins:
            return Alarm(tr("TAKE IT TO WIN!"), wins=True)
        return Alarm(tr("READY!"), tr("You can take it"))
    if wins:
        return Alarm(tr("Next turn you can win!"), wins=True)
    return Alarm(tr("Next turn"), tr("you can take it"))


def outlook_for(now: SiteView, preview: Preview | None, seat: int) -> Outlook | None:
    """As the seat that is aiming sees it. None if the move leaves this planet as it is."""
    if preview is None:
        return None
    if (then := preview.sites.get(now.planet)) is None:
        return Outlook(None, None, tr("victory!") if preview.winner == seat else tr("taken"), SAFE)
    aliens, planet = (now.alien_strength, then.alien_strength), (now.strength, then.strength)
    trapped = now.planet in preview.trapped
    if now.aliens == then.aliens and planet[0] == planet[1] and not trapped:
        return None
    if preview.winner is not None:
        verdict = (tr("victory!"), SAFE) if preview.winner == seat else (tr("you lose!"), DANGER)
    elif trapped:
        verdict = tr("trapped!"), DANGER
    else:
        verdict = _verdict(now.can_be_taken, then.can_be_taken, seat)
    shows_aliens = aliens[0] != aliens[1] or planet[0] == planet[1]
    return Outlook(
        aliens if shows_aliens else None, planet if planet[0] != planet[1] else None, *verdict
    )


def _verdict(was_full: bool, full: bool, seat: int) -> tuple[str, str]:
    if not (was_full or full):
        return "", WHITE
    if seat == SULTAN:
        return (tr("full"), SAFE) if full else (tr("no longer full"), DANGER)
    if full:
        return tr("still in danger") if was_full else tr("in danger"), DANGER
    return tr("saved"), SAFE


def draw_alarm(stage: Stage, strip: Box, alarm: Alarm) -> None:
    if alarm.wins:
        size, ends = (21, 4) if stage.large else (24, 7)
        draw_finish_banner(stage, strip, alarm.heading, size, ends)
        return
    icon, gap = strip.h + 4, 10
    room = strip.w - icon - 28
    wide = min(room, stage.width_of(alarm.heading, HEADING))
    more = stage.width_of(alarm.words, WORDS) + gap if alarm.words else 0
    more = min(more, room - wide) if more * 0.8 <= room - wide else 0
    box = Box.around(strip.centre, icon + wide + more + 28, strip.h)
    stage.fill(Pill("#4a0f2c", 14, "#ce4f4a", 2), box)
    x, y = box.at(8, box.h / 2)
    stage.image(alarm.icon, (x + icon / 2, y), icon, 1 + 0.07 * stage.wave(1.2))
    x += icon + 6
    stage.text(alarm.heading, HEADING, (x, y), wide + 1, "left")
    if more:
        stage.text(alarm.words, WORDS, (x + wide + gap, y), more - gap + 1, "left")


def draw_outlook(stage: Stage, strip: Box, outlook: Outlook) -> None:
    """Each change bears the badge that its figure has on the gauge."""
    both = outlook.aliens and outlook.planet
    figures = FIGURES.but(20) if both and stage.large else FIGURES
    changes = [
        (badge, change, figures.but(colour=colour))
        for badge, change, colour in (
            ("bomba/badge_strength", outlook.aliens, PINK),
            ("bomba/badge_strength_patrol", outlook.planet, PATROL),
        )
        if change
    ]
    badge, gap = 24, 10
    wide = sum(badge + 4 + change_width(stage, *change, figures) + gap for _, change, _ in changes)
    verdict = f": {outlook.verdict}" if changes else outlook.verdict
    style = figures.but(min(21 if stage.large else 24, figures.size), outlook.colour)
    more = min(strip.w + 16 - wide, stage.width_of(verdict, style)) if outlook.verdict else 0
    box = Box.around(strip.centre, wide - gap * bool(changes) + more + 28, strip.h)
    stage.fill(Pill(NIGHT, 14, GOLD, 3), box)
    x, y = box.at(14, box.h / 2)
    for art, change, coloured in changes:
        stage.image(art, (x + badge / 2, y), badge)
        x += badge + 4
        x += draw_change(stage, *change, coloured, (x, y)) + gap
    if outlook.verdict:
        stage.text(verdict, style, (x - gap * bool(changes) + 1, y), more + 1, "left")
