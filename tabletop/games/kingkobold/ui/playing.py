"""Playing at a race's table: its moves, their timing, the camera and what is read aloud."""

import math

import pygame

from kingkobold import Keep, events
from kingkobold.model import Move
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.forecast import landings
from tabletop.games.kingkobold.kit import RaceKit, RaceMatch
from tabletop.games.kingkobold.telling import MOST_COUNTED
from tabletop.games.kingkobold.ui import prompts
from tabletop.games.kingkobold.ui.camera import Camera
from tabletop.games.kingkobold.ui.cards import CardFace, is_welcome
from tabletop.games.kingkobold.ui.fights.arena import Arena
from tabletop.games.kingkobold.ui.kobolds import Kobolds
from tabletop.games.kingkobold.ui.panel import SidePanel
from tabletop.games.kingkobold.ui.scenery.poking import Poking
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.spoken_words import SpokenWords, how_to_go_on
from tabletop.games.kingkobold.ui.table_shape import TableShape, table_shape
from tabletop.games.kingkobold.ui.timing import (
    ONLOOKERS_SHARE,
    card_timing,
    fight_timing,
    kept_card_timing,
    timing,
)
from tabletop.i18n.translate import tr
from tabletop.play.chance import chance_for
from tabletop.play.seats import with_crown
from tabletop.screens.match.playback import Timing
from tabletop.screens.match.scene import MatchScene
from tabletop.session.foresight import Foresight, foresee
from tabletop.ui.paint.box import STAGE, Point
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

CALM_SECONDS = 1  # With reduced motion, a die or a card that waits for the host then rests.


class PlayingScene(MatchScene[RaceKit, Move, events.Event, View]):
    """`RaceTable` draws it."""

    skin = SKIN
    music = "music-kobold"
    turn_sound = "turn"

    def __init__(self, app: App, match: RaceMatch) -> None:
        self.kit = kit = match.setup.kit
        self.seats = match.setup.seats
        self.settings_changed()
        self.arena = Arena(kit.board, self.seats)
        self.poking = Poking(app)
        self.rules = kit.rules(len(self.seats))
        self.showing_odds = False
        self._odds: tuple[View | None, dict[int, int]] = None, {}
        self.enlarged: str | None = None  # The last card, when the player has asked to see it.
        super().__init__(app, match)
        shape = self._shape_for(app.display.surface.size)
        self.camera = Camera(kit.board, area=shape.board)
        self.panel = SidePanel(self.seats, len(kit.board.squares) - 1, shape)

    def _shape_for(self, window: Point) -> TableShape:
        below = self.stage_size[1] - STAGE.h
        return table_shape(round(STAGE.w * window[1] / window[0] - below), len(self.seats))

    def fit(self, window: Point) -> Point:
        self.panel.shape = shape = self._shape_for(window)
        self.table_size = shape.size
        if shape.board != self.camera.area:
            self.camera = self.camera.refitted(shape.board)
        return STAGE.w, shape.size[1] + self.stage_size[1] - STAGE.h

    @property
    def acting(self) -> int:
        return prompts.acting_seat(self.playback.view, self.playback.beat)

    @property
    def crowns_at_once(self) -> bool:
        """Whether the winner is crowned on the board, as no coronation follows just yet."""
        return self.rules.everyone_finishes

    @property
    def kobolds(self) -> Kobolds:
        winner = self.playback.view.winner if self.crowns_at_once else None
        seats = self.seats if winner is None else with_crown(self.seats, winner)
        return Kobolds(self.camera.layout, seats)

    @property
    def busy(self) -> bool:
        return super().busy or self.camera.moving or self.poking.busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.poking.update()
        beat = self.playback.beat
        at = self.kobolds.action(self.playback.view, beat, self.acting)
        calm = self.app.settings.reduced_motion and not beat
        self.camera.follow(at, math.inf if calm else seconds * self.pace, eventful=beat is not None)

    def handle_event(self, event: pygame.Event) -> bool:
        return super().handle_event(event) or self.camera.handle_event(event, self.app.pointer.at)

    def settings_changed(self) -> None:
        cards = self.kit.deck.card
        self.faces = {card.id: CardFace.of(card) for card in cards}
        self.small_faces = {card.id: CardFace.of(card, small=True) for card in cards}

    def timing(self, event: events.Event, after: View) -> Timing:
        latest = self.playback.moves + 1 >= self.match.length and not self.watching
        if isinstance(event, events.Drew):
            card = kept_card_timing if self.rules.two_cards else card_timing
            return card(is_welcome(after.effects), latest and event.seat in self.people)
        if isinstance(event, events.FightWon):
            fight = fight_timing(event, after, self.seats[event.winner].figure)
            return self._brisk_unless_in(fight, event.winner, event.loser)
        if isinstance(event, events.Rolled) and event.phase in (Phase.FIGHT, Phase.FALL_BACK):
            return self._brisk_unless_in(timing(event), *after.rollers)
        if isinstance(event, events.Moved) and latest and self._counts(event.seat):
            counted = event.cause != "shortcut" and abs(event.end - event.start) <= MOST_COUNTED
            return timing(event, counted)
        return timing(event)

    def _brisk_unless_in(self, usual: Timing, *seats: int) -> Timing:
        looking_on = self.people and not set(seats) & set(self.people)
        return usual._replace(seconds=usual.seconds * ONLOOKERS_SHARE) if looking_on else usual

    def _counts(self, seat: int) -> bool:
        players = self.app.players
        return seat in self.people and players.counts(players.at(self.seats[seat]).id)

    @property
    def _words(self) -> SpokenWords:
        return SpokenWords(self.kit, self.names)

    def narrate(self, event: events.Event, after: View) -> str | None:
        return self._words.news(event, after)

    def aloud(self, stage: Stage) -> list[str]:
        view, beat, words = self.playback.view, self.playback.beat, self._words
        if beat and beat.waiting:
            return [how_to_go_on(beat)]
        if self.awaited is None:
            return [self.waiting_words] if self.waiting_words else []
        shown = self.showing_odds or view.phase is Phase.PICK
        odds = [words.leads(*landing) for landing in self._landings(view).items() if shown]
        cards = view.discards[-2:] if view.phase is Phase.KEEP else filter(None, [self.enlarged])
        faces = (self.faces[card].aloud for card in cards)
        return [words.call(self.awaited, view), self.remarked, *faces, *odds]

    def describe_table(self, stage: Stage) -> list[str]:
        return [*self._words.standings(self.playback.view), *self.aloud(stage)]

    def _landings(self, view: View) -> dict[int, int]:
        if self._odds[0] != view:
            self._odds = view, landings(self.rules, view)
        return self._odds[1]

    def attempt(self, move: Move) -> None:
        guess = self.rules.imagine(self.playback.view, chance_for(0, "guess"))
        self.enlarged = None
        if why_not := self.rules.refusal(guess, move):
            self.refuse(tr(why_not))
        else:
            self.remark("")
            self.commit(move)

    def foresee(self, move: Move) -> Foresight[events.Event, View]:
        view = self.playback.view
        kept = events.Drew(view.active, move.card) if isinstance(move, Keep) else None
        return foresee(self.rules, view, self.playback.seat, move, kept)

    def sound_before(self, kind: type | None) -> str:
        return "dice" if kind in (events.Rolled, events.RolledTwo) else "card-draw"

    @property
    def expected(self) -> type | None:
        """The kind of event that a guest's table is waiting for its host to tell."""
        sent = self.playback.unanswered
        return sent.foresight.next_kind if sent else None

    @property
    def in_motion(self) -> float | None:
        """For how many seconds the die or the card of that event has been, unless it rests."""
        sent = self.playback.unanswered
        if sent is None or (self.app.settings.reduced_motion and sent.waited > CALM_SECONDS):
            return None
        return sent.waited

    def poll_idle(self) -> bool:
        """Not `busy`, as the wait may have no end. But the die needs frames."""
        moves = self.expected in (events.Rolled, events.RolledTwo, events.Drew, events.DrewTwo)
        return moves and self.in_motion is not None and not self.app.minimised

    def help(self) -> None:
        self.showing_odds = not self.showing_odds
        self.remark(tr("The little dice show where each roll would land.") * self.showing_odds)

    def _enlarge(self) -> None:
        if self.awaited is None:
            self.on_blank_click()
        elif self.enlarged:
            self._shrink()
        else:
            self.enlarged = self.playback.view.discards[-1]
            self.app.sound.play("card-flip")

    def _shrink(self) -> None:
        self.enlarged = None
