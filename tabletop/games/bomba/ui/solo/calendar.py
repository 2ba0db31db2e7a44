"""The daily duel: today's, any day's before it, and a friend's deal by its code."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from bomba import SULTAN
from tabletop.games.bomba.kit import mission_of
from tabletop.games.bomba.missions.card_pool import shipped_set
from tabletop.games.bomba.missions.daily import FIRST_DAY, daily_deal, today
from tabletop.games.bomba.missions.deal import Deal
from tabletop.games.bomba.missions.deal_code import LONGEST_CODE, deal_of
from tabletop.games.bomba.missions.shipped import daily_twists
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.games.bomba.ui.sides import COLOURS
from tabletop.games.bomba.ui.skin import MUTED, SKIN
from tabletop.games.bomba.ui.solo.briefing import opponent_name
from tabletop.games.bomba.ui.solo.page import MIDDLE, SoloPage
from tabletop.games.bomba.ui.solo.stars import draw_stars, stars_aloud
from tabletop.games.bomba.ui.spoken_words import sentences
from tabletop.i18n.dates import day_words, month_words, weekday_initials
from tabletop.i18n.translate import tr
from tabletop.screens.common.keypad import Keypad
from tabletop.storage.progress import Best
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, IconButton
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Panel, Row, Widget, grid, space
from tabletop.ui.widgets.skin import GOLD, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

WEEK = 7


class DailyCalendar(SoloPage):
    def __init__(self, app: App, day: date | None = None) -> None:
        self.month = (day or today()).replace(day=1)
        self._deals: dict[date, Deal] = {}
        super().__init__(app)

    def read_files(self) -> None:
        daily_twists()

    def _deal(self, day: date) -> Deal:
        if day not in self._deals:
            self._deals[day] = daily_deal(day)
        return self._deals[day]

    def _best(self, deal: Deal) -> Best | None:
        mission = mission_of(deal.kit)
        return self.progress.get((mission.series, mission.id))

    def _ask_for_code(self, wrong: str = "") -> None:
        heading = tr("The code that your friend sent")
        if wrong:
            heading = tr("No such code in this version. Check it.")
        self.app.push(Keypad(self.app, SKIN, heading, wrong, LONGEST_CODE, self._look_up))

    def _look_up(self, code: str) -> None:
        def found(deal: Deal | None) -> None:
            self.brief(deal) if deal else self._ask_for_code(code)

        if code:
            self.app.in_background(partial(deal_of, code), found)

    def _turn(self, by: int) -> None:
        month = (self.month + timedelta(days=31 if by > 0 else -1)).replace(day=1)
        self.month = max(FIRST_DAY, min(month, today().replace(day=1)))

    def draw_page(self, stage: Stage) -> None:
        self.draw_top(stage, tr("The daily duel"))
        Row(self._today().sized(620), self._month().grow(), gap=24).draw(stage, MIDDLE)
        code = Button(SKIN, "code", tr("Enter a friend's code"), self._ask_for_code)
        words = Label(tr("Past days stay open."), SKIN.body.but(28))
        self.draw_foot(stage, space(), words, space(), code)

    def _today(self) -> Widget:
        deal = self._deal(today())
        kit, mission, best = deal.kit, mission_of(deal.kit), self._best(deal)
        usual = {alien.id for alien in shipped_set("usual").alien}
        mostly_usual = 2 * sum(a.id in usual for a in kit.deck.alien) > len(kit.deck.alien)
        side = tr("You play the Sultan") if mission.seat == SULTAN else tr("You play the Captain")
        earned = best.stars if best else ()
        stars = Custom(lambda stage, box: draw_stars(stage, box.centre, 56, earned, 3))
        play = partial(self.brief, deal)
        column = Column(
            Label(day_words(today()), SKIN.label.but(32)),
            Picture(portrait(kit, 1 - mission.seat, "beaten" if best else None), 270).grow(),
            Label(mission.name, SKIN.heading.but(50)),
            Label(side, SKIN.body.but(28, COLOURS[mission.seat])),
            Label(tr("The usual cards") if mostly_usual else tr("After Hours"), SKIN.body.but(28)),
            stars.sized(height=60),
            Button(SKIN, "today", tr("Today's duel"), play, primary=True, icon="menu/go").sized(
                height=104
            ),
            gap=10,
        )
        return Panel(SKIN.panel, column, (40, 32))

    def _month(self) -> Widget:
        first, days = monthrange(self.month.year, self.month.month)
        cells = [Widget() for _ in range(first)]
        cells += [
            Custom(partial(self._draw_day, self.month.replace(day=n + 1))) for n in range(days)
        ]
        arrows = (
            IconButton(("month", by), art, 76, partial(self._turn, by), says) if shown else Widget()
            for by, art, says, shown in (
                (-1, "menu/step-back", tr("The month before"), self.month > FIRST_DAY),
                (1, "menu/step", tr("The next month"), self.month < today().replace(day=1)),
            )
        )
        before, after = (arrow.sized(76, 76) for arrow in arrows)
        names = (Paragraph(name, SKIN.body.but(22, MUTED)).grow() for name in weekday_initials())
        column = Column(
            Row(before, Label(month_words(self.month), SKIN.heading.but(48)).grow(), after),
            Row(*names, gap=8),
            grid(cells, WEEK, max(5, -(-len(cells) // WEEK)), 8).grow(),
            gap=8,
        )
        return Panel(SKIN.panel, column, (32, 26))

    def _draw_day(self, day: date, stage: Stage, box: Box) -> None:
        number, at = str(day.day), box.at(12, 14 + 10 * stage.growth)
        if day > today():
            stage.fill(Pill("#120b2e60", 16), box)
            stage.text(number, Style("chakra", 26, "#a79fdc"), at, align="left")
            return
        deal = self._deal(day)
        mission, best = mission_of(deal.kit), self._best(deal)
        standing = best and sentences(tr("Won"), stars_aloud(len(best.stars), len(mission.stars)))
        says = sentences(day_words(day), mission.name, opponent_name(deal.kit), standing)
        press = stage.with_sound("select", partial(self.brief, deal))
        hover = stage.hot(("day", day.isoformat()), box, press, says=says)
        rim = GOLD if hover or day == today() else "#5a4fb0"
        stage.fill(Pill("#3a2c96" if best else "#251a66", 16, rim, 3), box)
        stage.text(number, Style("chakra", 26, WHITE), at, align="left")
        face = portrait(deal.kit, 1 - mission.seat, "beaten" if best else None)
        stage.image(face, box.at(box.w - 46, box.h / 2 - 6 * bool(best)), 78, 1 + 0.08 * hover)
        if best:
            draw_stars(stage, box.at(box.w / 2, box.h - 18), 32, best.stars, len(mission.stars))
