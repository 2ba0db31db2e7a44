"""The host's and a guest's `Company`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.net.company.side import Side
from tabletop.net.guest import Guest
from tabletop.net.host import AnyHost
from tabletop.play.seats import Seat
from tabletop.screens.common.company_places import CompanyPlaces
from tabletop.screens.game_ui import AnyGameUI, ui_named
from tabletop.screens.network.company.bubbles import Bubbles
from tabletop.screens.network.company.calls import Calls, table_in_play
from tabletop.screens.network.company.picker import KEY, Picker
from tabletop.screens.network.company.rematch import Asked
from tabletop.screens.network.company.words import aloud
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.net_link import Answer, Banner, Company


class TableCompany(Company, ABC):
    def __init__(self, app: App, side: Side) -> None:
        self.app, self.side = app, side
        self.bubbles = Bubbles()
        self._calls = Calls(app, side)
        self._game: str | None = None

    @property
    @abstractmethod
    def seats(self) -> Sequence[Seat]:
        """As the host has them."""

    @property
    @abstractmethod
    def away(self) -> Sequence[int]: ...

    @property
    def busy(self) -> bool:
        return bool(self.bubbles.shown or self.side.said)

    @property
    def swap_is_asked(self) -> bool:
        return bool((question := self.side.question) and question.swap)

    @property
    def _ui(self) -> AnyGameUI:
        assert self.side.match is not None
        return ui_named(self.side.match.setup.game.name)

    def _portrait(self, seat: int) -> str:
        assert self.side.match is not None
        return self._ui.portrait(self.side.match.setup.seats[seat].figure)

    def update(self) -> None:
        app, side = self.app, self.side
        if not (match := side.match):
            return
        if match.setup.id != self._game:  # Sides may have been swapped.
            self._game, self.bubbles = match.setup.id, Bubbles()
        self.bubbles.update(app.now)
        while side.said:
            said = side.said.popleft()
            if said.seat == side.speaker or not app.settings.mute_emotes:
                self.bubbles.add(said.seat, said.what, app.now)
                app.sound.play("bubble")
                app.announcer.say(aloud(match.setup.names[said.seat], said.what))
        self._calls.update()

    def _places(self) -> CompanyPlaces | None:
        scene, match = self.app.scene, self.side.match
        return self._ui.company_places(scene) if match and scene.match is match else None

    def draw(self, stage: Stage) -> None:
        settings = self.app.settings
        still = settings.reduced_motion or self.app.instant
        if not (places := self._places()):
            self.bubbles.draw_in_the_corner(stage, self._portrait, still)
            return
        self.bubbles.draw(stage, places.seats, still)
        if self.side.speaker is not None:
            box, label = places.button, tr("Say something")
            round_button(stage, KEY, "emotes/button", box.centre, box.w, self.toggle_picker, label)
            if settings.mute_emotes:
                stage.image("emotes/muted", box.at(box.w - 10, box.h - 10), 32)

    def toggle_picker(self) -> None:
        app = self.app
        if isinstance(app.scene, Picker):
            app.pop()
        elif self.side.speaker is not None and app.main_scene.match is self.side.match:
            app.push(Picker(app, self._ui.skin, self.side))

    def ask_for_rematch(self, swap_sides: bool) -> None:
        self._wish(True, swap_sides)

    def _wish(self, yes: bool, swap: bool) -> None:
        """After a yes the next game may begin at any moment, so this one's save comes first."""
        wish = partial(self.side.wish, yes, swap)
        self.app.navigate.leave(wish, keeps_link=True) if yes else wish()

    def banner(self) -> Banner | None:
        if not (question := self.side.question) or table_in_play(self.app):
            return None
        asked = Asked(question, self.side.party, self.seats, self.away, self._portrait)
        return asked.banner(self._wish)


class HostCompany(TableCompany):
    def __init__(self, app: App, host: AnyHost, play_again: Callable[[bool], None]) -> None:
        """`play_again` is told whether to swap sides."""
        super().__init__(app, host.company)
        self.host, self._play_again = host, play_again

    @property
    def seats(self) -> Sequence[Seat]:
        return self.host.seats

    @property
    def away(self) -> Sequence[int]:
        return self.host.away

    def update(self) -> None:
        super().update()
        # Each guest is first sent the whole of the game that has ended.
        if self.host.company.all_agree and not self.host.has_news:
            self._begin()

    def _begin(self) -> None:
        """The computer plays for whoever has said no and gone. Others may only have dropped out."""
        host, question = self.host, self.side.question
        assert question is not None
        for seat in host.away:
            if seat in question.declined or not host.present:
                host.stand_in(seat)
        self._play_again(question.swap)

    def banner(self) -> Banner | None:
        banner = super().banner()
        if not banner or self.host.present:
            return banner
        alone = Answer("computer plays", tr("Computer plays"), self._begin)
        return banner._replace(answers=[alone, *banner.answers])


class GuestCompany(TableCompany):
    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app, guest.company)
        self.guest = guest

    @property
    def seats(self) -> Sequence[Seat]:
        match, roster = self.guest.match, self.guest.roster
        seats = match.setup.seats if match else []
        return roster.seats if roster and len(roster.seats) == len(seats) else seats

    @property
    def away(self) -> Sequence[int]:
        roster = self.guest.roster
        return [seat for seat in roster.away if seat < len(self.seats)] if roster else []

    def banner(self) -> Banner | None:
        banner = super().banner()
        if not banner or self.side.connected:
            return banner
        words = tr("The host has left, or can't be reached. If they come back, they are asked.")
        return banner._replace(words=words)
