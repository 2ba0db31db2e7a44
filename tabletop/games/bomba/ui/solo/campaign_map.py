"""A campaign's map of the galaxy: its missions along a route, and the cards that they offer."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from bomba import CAPTAIN
from tabletop.games.bomba.kit import NAME, SIDES, mission_of
from tabletop.games.bomba.missions.campaign import Campaign
from tabletop.games.bomba.missions.deal import Deal
from tabletop.games.bomba.missions.kinds import CAMPAIGN_SIDES
from tabletop.games.bomba.missions.shipped import campaign_files
from tabletop.games.bomba.ui.fallback_art import picture_of
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.games.bomba.ui.skin import MUTED, SKIN
from tabletop.games.bomba.ui.solo.briefing import opponent_name, shelf_of
from tabletop.games.bomba.ui.solo.page import SoloPage
from tabletop.games.bomba.ui.solo.prize import PrizeChoice
from tabletop.games.bomba.ui.solo.stars import WON, draw_stars, stars_aloud
from tabletop.games.bomba.ui.spoken_words import sentences
from tabletop.i18n.translate import tr
from tabletop.play.seats import titled
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Fitted, Pill, Tinted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, choice
from tabletop.ui.widgets.labels import Label, Picture, Spoken
from tabletop.ui.widgets.layout import Row, space
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

# Where each map's picture leaves room for a stop.
STOPS: dict[str, tuple[Point, ...]] = {
    "captain": (
        *((200, 770), (490, 800), (750, 650), (470, 520), (220, 350), (560, 240)),
        *((880, 320), (1060, 580), (1290, 790), (1610, 710), (1520, 340)),
    ),
    "sultan": (
        *((230, 290), (210, 610), (470, 800), (660, 540), (620, 240), (950, 260)),
        *((1010, 530), (1090, 800), (1420, 780), (1360, 470), (1660, 320)),
    ),
}
LAST_SIDE = f"{NAME}/side"  # Among a player's choices.
PLANET, DOT_STEP = 156, 30


class CampaignMap(SoloPage):
    def __init__(self, app: App, side: str | None = None, after_a_win: bool = False) -> None:
        side = side or app.players.current.choices.get(LAST_SIDE)
        side = side if side and side in CAMPAIGN_SIDES else CAMPAIGN_SIDES[0]
        self.side, self._after_a_win = side, after_a_win
        self.backdrop = f"galaxy/background_{side}"
        super().__init__(app)

    def pictures(self) -> Iterable[str]:
        return [self.backdrop]

    def read_files(self) -> None:
        campaign_files(self.side)

    def opened(self) -> None:
        if self._after_a_win and (number := self.campaign.unchosen) is not None:
            self._offer_cards(number)

    @property
    def campaign(self) -> Campaign:
        return Campaign(self.side, self.progress, self.app.players.current.choices)

    def _offer_cards(self, number: int) -> None:
        campaign, app = self.campaign, self.app
        keep = partial(app.players.remember, app.players.current.id, campaign.choice_key(number))
        app.push(PrizeChoice(app, campaign.files[number], keep))

    def _change_card(self, number: int) -> None:
        self.app.pop()
        self._offer_cards(number)

    def _brief(self, number: int) -> None:
        campaign = self.campaign
        if not campaign.is_open(number):
            self.app.sound.play("refuse")
            return self.app.toasts.post(tr("Win the mission before it first."))
        kit = campaign.kit(number)
        shelves = (
            shelf_of("news", tr("New here"), kit, *campaign.news(number)),
            shelf_of("prizes", tr("Your prizes"), kit, [*dict.fromkeys(mission_of(kit).added)]),
        )
        change = Button(SKIN, "prize", tr("Change the prize"), partial(self._change_card, number))
        more = change if campaign.reward(number) else None
        return self.brief(Deal(kit, None), shelves, more)

    def _show(self, side: str) -> None:
        if side != self.side:
            self.app.players.remember(self.app.players.current.id, LAST_SIDE, side)
            self.app.go(CampaignMap(self.app, side))
            self.app.controls.put_focus(("side", side))

    def draw_page(self, stage: Stage) -> None:
        campaign, stops = self.campaign, STOPS[self.side]
        for number, (start, end) in enumerate(pairwise(stops[: len(campaign.files)])):
            _draw_route(stage, start, end, campaign.is_open(number + 1))
        for number in range(len(campaign.files)):
            self._draw_stop(stage, campaign, number, stops[number])
        earned, every = campaign.stars
        count = Row(
            Picture(WON, 60), Label(f"{earned} / {every}", Style("chakra", 40, GOLD, NIGHT))
        )
        sides = {side: titled(SIDES[side]) for side in CAMPAIGN_SIDES}
        self.draw_top(
            stage,
            tr("The Captain's campaign") if self.side == "captain" else tr("The Sultan's campaign"),
            Spoken("stars", stars_aloud(earned, every), count),
        )
        learn = partial(self.app.navigate.to_tutorial, NAME, self.side)
        self.draw_foot(
            stage,
            Button(SKIN, "tutorial", tr("Tutorial"), learn),
            space(),
            choice(SKIN, "side", sides, self.side, self._show, tr("Campaign")).sized(560),
            space(),
            self._onward(campaign),
        )

    def _onward(self, campaign: Campaign) -> Button | Label:
        if (number := campaign.unchosen) is not None:
            label, action = tr("Choose your prize"), partial(self._offer_cards, number)
        elif (number := campaign.next) is not None:
            label, action = tr("Mission {number}", number=number + 1), partial(self._brief, number)
        else:
            return Label(tr("Campaign complete!"), Style("chakra", 44, GOLD, NIGHT)).sized(496)
        return Button(SKIN, "onward", label, action, primary=True, icon="menu/go").sized(496)

    def _draw_stop(self, stage: Stage, campaign: Campaign, number: int, at: Point) -> None:
        file, best, is_open = (
            campaign.files[number],
            campaign.best(number),
            campaign.is_open(number),
        )
        mission, (x, y) = file.mission, at
        title = tr("Mission {number}", number=number + 1)
        earned = best.stars if best else frozenset()
        says = sentences(title, tr("Locked"))
        if is_open:
            standing = sentences(tr("Won"), stars_aloud(len(earned), len(mission.stars)))
            says = sentences(title, mission.name, opponent_name(file.kit), best and standing)
        press = stage.with_sound("select", partial(self._brief, number))
        hover = stage.hot(("mission", number), Box(x - 115, y - 85, 230, 225), press, says=says)
        planet = file.kit.wording.planets[mission.position.planets[0].planet]
        picture = Fitted(picture_of(planet, "planet", number))
        if not is_open:
            stage.image(Tinted(picture, "#a49cd8"), at, PLANET * 0.9)
            stage.image("bomba/ui_lock", (x + 48, y + 44), 58, 1 + 0.1 * hover)
            return
        if number == campaign.next:
            stage.image("bomba/fx_glow_choice", at, 300)
            ship = "bomba/ship_eagle7" if mission.seat == CAPTAIN else "bomba/prop_saucer"
            stage.image(Fitted(ship), (x - 92, y - 62 + 5 * stage.wave(2)), 104)
        stage.image(picture, at, PLANET, 1 + 0.06 * hover)
        face = portrait(file.kit, 1 - mission.seat, "beaten" if best else None)
        stage.image(face, (x + 66, y + 14), 96)
        # The stops are too close for every name in large text.
        named = not stage.large or hover or number == campaign.next
        words = f"{number + 1}. {mission.name}" if named else str(number + 1)
        _draw_plate(stage, (x, y + 84), words, number == campaign.next)
        stars = x, y + 112 + 12 * stage.growth
        stage.image(Pill(f"{NIGHT}c0"), stars, (140, 40))
        draw_stars(stage, stars, 38, earned, len(mission.stars))


def _draw_plate(stage: Stage, at: Point, words: str, is_next: bool) -> None:
    style = Style("chakra", 20 if stage.large else 22, NIGHT if is_next else WHITE)
    wide = min(370 if stage.large else 280, stage.width_of(words, style))
    box = Box.around(at, wide + 30, 26 + 10 * stage.growth)
    stage.fill(Pill(GOLD if is_next else NIGHT, 99, NIGHT if is_next else "#8f82ea", 2), box)
    stage.text(words, style, at, box.w - 26)


def _draw_route(stage: Stage, start: Point, end: Point, is_open: bool) -> None:
    dots = int(math.dist(start, end) // DOT_STEP)
    dot = Pill(GOLD, 99, NIGHT, 2) if is_open else Pill(f"{MUTED}70")
    for share in (index / dots for index in range(2, dots - 1)):
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        stage.image(dot, (x, y), 16 if is_open else 10)
