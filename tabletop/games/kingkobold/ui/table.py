"""The race's table: what is on it, and what can be pressed."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

import pygame

from kingkobold import Draw, Pick, Roll, events
from kingkobold.model import Move
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.forecast import landings
from tabletop.games.kingkobold.kit import RaceKit, RaceMatch
from tabletop.games.kingkobold.ui import panel
from tabletop.games.kingkobold.ui.arena import Arena, roll_off_in
from tabletop.games.kingkobold.ui.camera import Camera
from tabletop.games.kingkobold.ui.cards import CARD, CardFace, is_welcome, pictogram
from tabletop.games.kingkobold.ui.ending import result_scene
from tabletop.games.kingkobold.ui.kobolds import Kobolds, RaceBeat
from tabletop.games.kingkobold.ui.layout import AREA
from tabletop.games.kingkobold.ui.odds import draw_odds
from tabletop.games.kingkobold.ui.panel import Prompt, SidePanel, draw_surround
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.timing import CARD_SHOWN, card_timing, timing
from tabletop.games.kingkobold.words import narrate, place, stride
from tabletop.i18n.translate import mark, tr
from tabletop.play.chance import chance_for
from tabletop.screens.match.playback import Timing
from tabletop.screens.match.scene import MatchScene
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.easing import mix, out, smooth, span, toss
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import point_at, round_button
from tabletop.ui.widgets.skin import CREAM, GOLD, INK
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene

MOST_COUNTED = 12  # A longer walk is not clicked along.


class RaceTable(MatchScene[RaceKit, Move, events.Event, View]):
    skin = SKIN
    music = "music-kobold"

    def __init__(self, app: App, match: RaceMatch) -> None:
        self.kit = kit = match.setup.kit
        self.seats = match.setup.seats
        self.settings_changed()
        self.camera = Camera(kit.board)
        self.panel = SidePanel(self.seats, len(kit.board.squares) - 1)
        self.arena = Arena(kit.board, self.seats)
        self.rules = kit.rules(len(self.seats))
        self.showing_odds = False
        self._odds: tuple[View | None, dict[int, int]] = None, {}
        self.enlarged: str | None = None  # The last card, when the player has asked to see it.
        super().__init__(app, match)

    @property
    def kobolds(self) -> Kobolds:
        return Kobolds(self.camera.layout, self.seats)

    @property
    def busy(self) -> bool:
        return super().busy or self.camera.moving

    def update(self, seconds: float) -> None:
        super().update(seconds)
        beat = self.playback.beat
        at = self.kobolds.action(self.playback.view, beat)
        calm = self.app.settings.reduced_motion and not beat
        self.camera.follow(at, math.inf if calm else seconds * self.pace, eventful=beat is not None)

    def handle_event(self, event: pygame.Event) -> bool:
        return super().handle_event(event) or self.camera.handle_event(event, self.app.pointer.at)

    def _way(self) -> Sequence[int]:
        """The squares that the card on show will lead over."""
        beats = self.playback.beats
        match (
            beats[1].event if len(beats) > 1 and isinstance(beats[0].event, events.Drew) else None
        ):
            case events.Moved(_, start, end):
                step = 1 if end >= start else -1
                return range(start + step, end + step, step) or [end]
            case events.Swapped(seat):
                return [beats[1].after.positions[seat]]
        return []

    def settings_changed(self) -> None:
        cards = self.kit.deck.card
        self.faces = {card.id: CardFace.of(card) for card in cards}
        self.small_faces = {card.id: CardFace.of(card, small=True) for card in cards}

    def pictures(self) -> Iterable[str]:
        figures = tuple(f"kobold/kobold-{seat.figure}" for seat in self.seats)
        sprites = [
            name
            for name in shipped_in("kobold")
            if name.startswith(figures) or not name.startswith(("kobold/kobold", "kobold/backdrop"))
        ]
        cards = [face.picture for face in self.faces.values() if face.picture]
        return [*sprites, *cards[:64]]

    def timing(self, event: events.Event, after: View) -> Timing:
        latest = self.playback.moves + 1 == self.match.length and not self.watching
        if isinstance(event, events.Drew):
            return card_timing(is_welcome(after.effects[0]), latest and event.seat in self.people)
        if isinstance(event, events.Moved) and latest and self._counts(event.seat):
            counted = event.cause != "shortcut" and abs(event.end - event.start) <= MOST_COUNTED
            return timing(event, counted)
        return timing(event)

    def _counts(self, seat: int) -> bool:
        players = self.app.players
        return seat in self.people and players.counts(players.at(self.seats[seat]).id)

    def narrate(self, event: events.Event, after: View) -> str | None:
        news = narrate(event, self.names, self.kit.board, self.kit.card)
        if isinstance(event, events.Drew):
            return f"{news} {self.faces[event.card].story}"
        if isinstance(event, events.Swapped):
            return " ".join(
                [f"{news}", *(self._where(s, after) for s in (event.seat, event.other))]
            )
        return news

    def _where(self, seat: int, view: View) -> str:
        square = place(self.kit.board, view.positions[seat])
        return tr("{name} is on {place}.", name=self.names[seat], place=square)

    def aloud(self, stage: Stage) -> list[str]:
        view, beat = self.playback.view, self.playback.beat
        if beat and beat.waiting:
            counting = isinstance(beat.event, events.Moved)
            return [
                tr("Hop to square number {count} of this move.", count=beat.passed + 1)
                if counting
                else tr("Press Space to go on.")
            ]
        if self.awaited is None:
            return []
        calls = {
            Phase.OPENING: mark("{name}, roll to see who goes first."),
            Phase.FIGHT: mark("{name}, roll to fight!"),
            Phase.FALL_BACK: mark("{name}, roll to fall back."),
            Phase.DRAW: mark("{name}, take a card."),
            Phase.PICK: mark("{name}, choose a die."),
        }
        call = tr(
            calls.get(view.phase, mark("{name}, roll the die.")), name=self.names[self.awaited]
        )
        shown = self.showing_odds or view.phase is Phase.PICK
        odds = [self._leads(*landing) for landing in self._landings(view).items() if shown]
        card = self.faces[self.enlarged].aloud if self.enlarged else ""
        return [call, self.remarked, card, *odds]

    def describe_table(self, stage: Stage) -> list[str]:
        view, ruby = self.playback.view, len(self.kit.board.squares) - 1
        places = [self._where(seat, view) for seat in range(len(self.seats))]
        return [*places, tr("The Ruby is square {number}.", number=ruby), *self.aloud(stage)]

    def _leads(self, pips: int, square: int) -> str:
        return tr("A {pips} leads to {place}.", pips=pips, place=place(self.kit.board, square))

    def _landings(self, view: View) -> dict[int, int]:
        if self._odds[0] != view:
            self._odds = view, landings(self.rules, view)
        return self._odds[1]

    def result(self) -> Scene:
        return result_scene(self.app, self.match)

    def attempt(self, move: Move) -> None:
        guess = self.rules.imagine(self.playback.view, chance_for(0, "guess"))
        self.enlarged = None
        if why_not := self.rules.refusal(guess, move):
            self.refuse(tr(why_not))
        else:
            self.remark("")
            self.commit(move)

    def draw(self, stage: Stage) -> None:
        view, beat = self.playback.view, self.playback.beat
        ready = self.awaited is not None
        drawing = ready and view.phase is Phase.DRAW
        roll = partial(self.attempt, Roll()) if ready else None
        take = partial(self.attempt, Draw()) if ready else None
        with self.camera.view(stage):
            self.kobolds.draw(stage, view, beat)
            if ready and (self.showing_odds or view.phase is Phase.PICK):
                draw_odds(stage, self.camera.layout, self._landings(view))
            if way := self._way():
                self.kobolds.light_the_way(stage, way)
        draw_surround(stage)
        self.panel.standings(stage, view, beat)
        flying = beat is not None and isinstance(beat.event, events.Drew)
        reading = flying and beat is not None and beat.waiting
        press = self.playback.dismiss if reading else take if drawing else roll
        rolling = beat and isinstance(beat.event, events.RolledTwo)
        if rolling or (view.phase is Phase.PICK and not beat):
            choose = (lambda pips: self.attempt(Pick(pips))) if ready else None
            says = {pips: self._leads(pips, end) for pips, end in self._landings(view).items()}
            self.panel.dice(stage, view, beat, choose, says)
        else:
            self.panel.die(stage, self.prompt(view, beat), beat, press)
        self.panel.deck(stage, view.deck_size, drawing, take)
        last = (beat.before if beat and flying else view).discards[-1:]
        self.panel.last_card(stage, self.small_faces[last[0]] if last else None, self._enlarge)
        if roll_off := roll_off_in(view, beat):
            self.arena.draw(stage, self.camera.area, roll_off, beat, roll)
        if beat and isinstance(beat.event, events.Drew):
            self._drawn_card(stage, beat, beat.event.card)
        elif beat and beat.waiting and isinstance(beat.event, events.Moved):
            self._count(stage, beat.event, beat.passed + 1)
        elif self.enlarged:
            stage.hot("enlarged", stage.bleed, self._shrink, primary=True, focusable=False)
            stage.image(self.faces[self.enlarged], AREA.centre, CARD.size)
        if news := self._news(beat):
            stage.fill(Pill(CREAM, 99, INK, 5), Box.around((AREA.centre[0], 62), 1200, 84))
            stage.text(news, Style("titan", 40, INK), (AREA.centre[0], 62), 1130)
        round_button(stage, "pause", "kobold/ui-pause", (44, 44), 64, self.back, tr("Pause"))
        if self.people and not self.watching:
            if self.showing_odds:
                stage.image(Pill(GOLD, 99, INK, 3), (44, 124), 76)
            round_button(stage, "odds", "menu/odds", (44, 124), 64, self.help, tr("Odds"))
        self.camera.button(stage, (44, 204))
        if self.match.can_undo:
            round_button(
                stage,
                "undo",
                "menu/undo",
                (44, 204 + 80 * (len(self.camera.shots) > 1)),
                64,
                self.undo,
                tr("Undo"),
            )
        if self.replay_bar:
            self.replay_bar.draw(stage)

    def help(self) -> None:
        self.showing_odds = not self.showing_odds
        self.remark(tr("The little dice show where each roll would land.") * self.showing_odds)

    def _count(self, stage: Stage, walk: events.Moved, hop: int) -> None:
        """The child makes each hop, by pressing the next square."""
        layout = self.camera.layout
        at = self.camera.on_stage(
            layout.squares[walk.start + (hop if walk.end > walk.start else -hop)]
        )
        size = 96 * max(0.6, layout.unit)
        box = Box.around(at, size, size)
        stage.hot("next square", box, self.playback.dismiss, primary=True, says="")
        stage.image(Pill(GOLD, 99, INK, 5), at, size * 0.8, 1 + 0.06 * stage.wave(0.8))
        stage.text(str(hop), Style("titan", 48, INK), at, size * 0.6)
        point_at(stage, (at[0] + size * 0.2, at[1] + size * 0.2))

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

    def prompt(self, view: View, beat: RaceBeat | None) -> Prompt:
        match beat and beat.event:
            case events.Moved(seat, _, _, "shortcut"):
                return Prompt(seat, tr("A shortcut!"), "map/square-arrow-teal")
            case events.Moved(seat, start, end, cause):
                way = "forward" if end >= start else "back"
                picture = f"kobold/picto-{way}" if cause == "card" else None
                return Prompt(seat, stride(end - start), picture)
            case events.Drew(seat, card) if beat and beat.waiting:
                return Prompt(seat, tr("OK!"), pictogram(self.faces[card].effects[0]))
            case events.Drew(seat):
                return Prompt(seat, tr("A card!"), "map/square-star")
            case events.Swapped(seat):
                return Prompt(seat, tr("Swap places!"), "kobold/picto-swap")
            case events.TurnMissed(seat) | events.FellAsleep(seat):
                return Prompt(seat, tr("Zzz…"), "kobold/picto-miss-turn")
            case events.WentFirst(seat):
                return Prompt(
                    seat, tr("Off we go!"), f"kobold/kobold-{self.seats[seat].figure}-hop"
                )
            case events.FightBegan(seat) | events.FightWon(seat):
                return Prompt(seat, tr("Fight!"), "kobold/fight-cloud")
            case events.Overshot(seat):
                return Prompt(seat, tr("Too far!"), "kobold/ruby")
            case events.Rolled(seat) | events.Fizzled(seat):
                return Prompt(seat, "")
        if view.to_act is None:
            return Prompt(view.active if view.winner is None else view.winner, "", "kobold/crown")
        seat, name = view.to_act, self.names[view.to_act]
        if self.watching or seat not in self.people:
            return Prompt(
                seat,
                tr("{name} is next", name=name),
                f"kobold/kobold-{self.seats[seat].figure}-idle",
            )
        if view.phase is Phase.DRAW:
            return Prompt(seat, tr("Take a card!"), "map/square-star")
        calls = {Phase.FIGHT: tr("Roll to fight!"), Phase.FALL_BACK: tr("Roll to fall back")}
        return Prompt(seat, calls.get(view.phase, tr("Roll!")))

    def _news(self, beat: RaceBeat | None) -> str:
        match beat and beat.event:
            case events.TurnMissed(seat):
                return tr("{name} sleeps through this turn.", name=self.names[seat])
            case events.FellAsleep(seat):
                return tr("{name} will miss a turn.", name=self.names[seat])
            case events.Overshot():
                return tr("Only the exact number reaches the Ruby.")
            case events.Fizzled():
                return tr("There is nothing ahead, so nothing happens.")
            case events.Reshuffled():
                return tr("The cards are shuffled.")
            case events.CalledOff():
                return tr("Nobody can reach the Ruby. It's a draw!")
        return self.remarked

    def _drawn_card(self, stage: Stage, beat: RaceBeat, card: str) -> None:
        """It rises from the deck, turns over, waits, and goes to lie beside the deck."""
        arrived, leaves = (CARD_SHOWN, CARD_SHOWN) if beat.timing.stops else (0.17, 0.89)
        coming, going = span(beat.share, 0, arrived), smooth(span(beat.share, leaves, 1))
        middle = AREA.centre
        if way := self._way():
            # Keep clear of the square that the card leads to.
            x, y = self.camera.on_stage(self.camera.layout.squares[way[-1]])
            if Box.around(middle, *CARD.size).grown(50).holds((x, y)):
                middle = x + math.copysign(300, middle[0] - x), middle[1]
        at = toss(toss(panel.DECK.centre, middle, out(coming)), panel.LAST_CARD.centre, going)
        zoom = mix(mix(panel.DECK.w, CARD.w, out(coming)), panel.LAST_CARD.w, going) / CARD.w
        turn = math.cos(math.pi * smooth(span(coming, 0.25, 1)))
        art = "kobold/card-back" if turn > 0 else self.faces[card]
        stage.image(art, at, CARD.size, zoom, stretch=(max(0.02, abs(turn)), 1))
        if beat.waiting:
            stage.hot("card", AREA, self.playback.dismiss, primary=True, once=True, focusable=False)
