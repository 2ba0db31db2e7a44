"""The race itself."""

import math
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from kingkobold import Draw, Roll, Rules, events
from kingkobold.model import Move
from kingkobold.state import Phase, View
from tabletop.chance import chance_for
from tabletop.games.race import RaceKit
from tabletop.sitting import Sitting
from tabletop.ui.game_scene import GameScene
from tabletop.ui.indaria import panel
from tabletop.ui.indaria.arena import draw_arena, roll_off_in
from tabletop.ui.indaria.cards import CARD, CardFace, is_welcome, pictogram
from tabletop.ui.indaria.coronation import Coronation
from tabletop.ui.indaria.course import AREA, Course
from tabletop.ui.indaria.decor import Decor
from tabletop.ui.indaria.kobolds import Kobolds, RaceBeat
from tabletop.ui.indaria.odds import draw_odds, landings
from tabletop.ui.indaria.panel import Panel, Prompt
from tabletop.ui.indaria.timing import CARD_SHOWN, card_timing, timing
from tabletop.ui.motion import mix, out, smooth, span, toss
from tabletop.ui.paint.box import STAGE, Box
from tabletop.ui.paint.lettering import Style
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.sources import shipped_in
from tabletop.ui.playback import Timing
from tabletop.ui.scene import Scene
from tabletop.ui.skin import CREAM, GOLD, INK, KOBOLD, round_button
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App

REMARK_SECONDS = 2.5


class Race(GameScene[events.Event, View]):
    skin = KOBOLD
    music = "music-kobold"

    def __init__(self, app: "App", sitting: Sitting) -> None:
        kit: RaceKit = sitting.setup.kit
        self.seats = sitting.setup.seats
        self.faces = {card.id: CardFace.of(card) for card in kit.deck.card}
        self.small_faces = {card.id: CardFace.of(card, small=True) for card in kit.deck.card}
        course = Course(kit.board)
        self.decor = Decor(course)
        self.kobolds = Kobolds(course, [seat.figure for seat in self.seats])
        self.panel = Panel(self.seats, len(course.squares) - 1)
        rules = sitting.match.rules
        assert isinstance(rules, Rules)
        self.rules = rules
        self.showing_odds = False
        self._odds: tuple[View | None, dict[int, int]] = None, {}
        self.enlarged: str | None = None  # The last card, when the player has asked to see it.
        self.remark: tuple[str, float] = "", -math.inf
        super().__init__(app, sitting)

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
        if isinstance(event, events.Drew):
            by_person = event.seat in self.people and self.playback.moves + 1 == len(
                self.match.steps
            )
            return card_timing(is_welcome(after.effects[0]), by_person and not self.watching)
        return timing(event)

    def result(self) -> Scene:
        return Coronation(self.app, self.sitting)

    def attempt(self, move: Move) -> None:
        guess = self.rules.imagine(self.playback.view, chance_for(0, "guess"))
        self.enlarged = None
        if why_not := self.rules.refusal(guess, move):
            self._remark(why_not)
            self.app.sound.play("refuse")
        else:
            self._remark("")
            self.commit(move)

    def draw(self, stage: Stage) -> None:
        view, beat = self.playback.view, self.playback.beat
        ready = self.awaited is not None
        drawing = ready and view.phase is Phase.DRAW
        roll = partial(self.attempt, Roll()) if ready else None
        take = partial(self.attempt, Draw()) if ready else None
        if stage.bleed.w > STAGE.w + 1 or stage.bleed.h > STAGE.h + 1:
            stage.wash("#35203a")
            stage.fill(Pill("#c98f52", 18, INK, 5), STAGE.grown(16))
        self.decor.draw(stage)
        self.kobolds.draw(stage, view, beat)
        if self.showing_odds and ready:
            if self._odds[0] != view:
                self._odds = view, landings(self.rules, view)
            draw_odds(stage, self.kobolds.course, self._odds[1])
        self.panel.standings(stage, view, beat)
        press = self.playback.dismiss if beat and beat.waiting else take if drawing else roll
        self.panel.die(stage, self._prompt(view, beat), beat, press)
        self.panel.deck(stage, view.deck_size, drawing, take)
        flying = beat is not None and isinstance(beat.event, events.Drew)
        last = (beat.before if beat and flying else view).discards[-1:]
        self.panel.last_card(stage, self.small_faces[last[0]] if last else None, self._enlarge)
        if roll_off := roll_off_in(view, beat):
            draw_arena(stage, self.seats, roll_off, beat, roll)
        if beat and isinstance(beat.event, events.Drew):
            self._drawn_card(stage, beat, beat.event.card)
        elif self.enlarged:
            stage.hot("enlarged", stage.bleed, self._shrink, primary=True)
            stage.image(self.faces[self.enlarged], AREA.centre, CARD.size)
        if news := self._news(beat):
            stage.fill(Pill(CREAM, 99, INK, 5), Box.around((AREA.centre[0], 62), 1000, 84))
            stage.text(news, Style("titan", 40, INK), (AREA.centre[0], 62), 930)
        round_button(stage, "pause", "kobold/ui-pause", (44, 44), 64, self.back)
        if self.people and not self.watching:
            if self.showing_odds:
                stage.image(Pill(GOLD, 99, INK, 3), (44, 124), 76)
            round_button(stage, "odds", "menu/odds", (44, 124), 64, self._toggle_odds)
        if self.can_undo:
            round_button(stage, "undo", "menu/undo", (44, 204), 64, self.undo)
        if self.transport:
            self.transport.draw(stage, {})

    def _toggle_odds(self) -> None:
        self.showing_odds = not self.showing_odds
        self._remark("The little dice show where each roll would land." * self.showing_odds)

    def _remark(self, words: str) -> None:
        self.remark = words, self.app.now

    def _enlarge(self) -> None:
        if self.awaited is None:
            self.nudge()
        else:
            self.enlarged = self.playback.view.discards[-1]
            self.app.sound.play("card-flip")

    def _shrink(self) -> None:
        self.enlarged = None

    def _prompt(self, view: View, beat: RaceBeat | None) -> Prompt:
        match beat and beat.event:
            case events.Moved(seat, _, _, "shortcut"):
                return Prompt(seat, "A shortcut!", "map/square-arrow-teal")
            case events.Moved(seat, start, end, cause):
                way = "forward" if end >= start else "back"
                picture = f"kobold/picto-{way}" if cause == "card" else None
                return Prompt(seat, f"{way.title()} {abs(end - start)}", picture)
            case events.Drew(seat, card) if beat and beat.waiting:
                return Prompt(seat, "OK!", pictogram(self.faces[card].effects[0]))
            case events.Drew(seat):
                return Prompt(seat, "A card!", "map/square-star")
            case events.Swapped(seat):
                return Prompt(seat, "Swap places!", "kobold/picto-swap")
            case events.TurnMissed(seat) | events.FellAsleep(seat):
                return Prompt(seat, "Zzz…", "kobold/picto-miss-turn")
            case events.WentFirst(seat):
                return Prompt(seat, "Off we go!", f"kobold/kobold-{self.seats[seat].figure}-hop")
            case events.FightBegan(seat) | events.FightWon(seat):
                return Prompt(seat, "Fight!", "kobold/fight-cloud")
            case events.Rolled(seat) | events.Fizzled(seat):
                return Prompt(seat, "")
        if view.to_act is None:
            return Prompt(view.active if view.winner is None else view.winner, "", "kobold/crown")
        seat, name = view.to_act, self.names[view.to_act]
        if self.watching or seat not in self.people:
            return Prompt(seat, f"{name} is next", f"kobold/kobold-{self.seats[seat].figure}-idle")
        if view.phase is Phase.DRAW:
            return Prompt(seat, "Take a card!", "map/square-star")
        calls = {Phase.FIGHT: f"{name}, roll to fight!", Phase.FALL_BACK: "Roll to fall back"}
        return Prompt(seat, calls.get(view.phase, "Roll!"))

    def _news(self, beat: RaceBeat | None) -> str:
        match beat and beat.event:
            case events.TurnMissed(seat):
                return f"{self.names[seat]} sleeps through this turn."
            case events.FellAsleep(seat):
                return f"{self.names[seat]} will miss a turn."
            case events.Fizzled():
                return "There is nothing ahead, so nothing happens."
            case events.Reshuffled():
                return "The cards are shuffled."
            case events.CalledOff():
                return "Nobody can reach the Ruby. It's a draw!"
        words, when = self.remark
        return words if self.app.now - when < REMARK_SECONDS else ""

    def _drawn_card(self, stage: Stage, beat: RaceBeat, card: str) -> None:
        """It rises from the deck, turns over, waits, and goes to lie beside the deck."""
        arrived, leaves = (CARD_SHOWN, CARD_SHOWN) if beat.timing.wait_at else (0.17, 0.89)
        coming, going = span(beat.share, 0, arrived), smooth(span(beat.share, leaves, 1))
        then = self.playback.beats[1].event if len(self.playback.beats) > 1 else None
        middle = AREA.centre
        if isinstance(then, events.Moved):
            self.kobolds.light(stage, then.end)
            # Keep clear of the square that the card leads to.
            x, y = self.kobolds.course.squares[then.end]
            if Box.around(middle, *CARD.size).grown(50).holds((x, y)):
                middle = x + math.copysign(300, middle[0] - x), middle[1]
        at = toss(toss(panel.DECK.centre, middle, out(coming)), panel.LAST_CARD.centre, going)
        zoom = mix(mix(panel.DECK.w, CARD.w, out(coming)), panel.LAST_CARD.w, going) / CARD.w
        turn = math.cos(math.pi * smooth(span(coming, 0.25, 1)))
        art = "kobold/card-back" if turn > 0 else self.faces[card]
        stage.image(art, at, CARD.size, zoom, stretch=(max(0.02, abs(turn)), 1))
        if beat.waiting:
            stage.hot("card", AREA, self.playback.dismiss, primary=True, once=True)
