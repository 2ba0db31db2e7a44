"""The duel itself."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from bomba import CAPTAIN, SULTAN, Rules, events
from bomba.legal import Refusal
from bomba.moves import Move
from bomba.tactics.hard import best_line
from bomba.tactics.lookahead import Line
from bomba.view import View
from tabletop.games.duel_reasons import reason
from tabletop.language import plain, tr
from tabletop.sitting import Sitting
from tabletop.thinking import Thinking
from tabletop.ui.game_scene import GameScene
from tabletop.ui.menus.gallery import Exhibit, Gallery
from tabletop.ui.note import draw_note
from tabletop.ui.paint.sources import shipped_in
from tabletop.ui.playback import Timing
from tabletop.ui.scene import Scene
from tabletop.ui.skin import BOMBA, round_button
from tabletop.ui.stage import Stage
from tabletop.ui.table import aloud, hand, layout, planets, prompt, sides
from tabletop.ui.table.actors import Actor
from tabletop.ui.table.advice import advise
from tabletop.ui.table.aliens import draw_aliens
from tabletop.ui.table.commentary import commentary, entry_for, log_entries
from tabletop.ui.table.curtain import draw_curtain
from tabletop.ui.table.effects import draw_effects, figures_in, in_the_air
from tabletop.ui.table.log import SHOWN, Recent, WholeLog, draw_log
from tabletop.ui.table.picking import Choices, Foe, Picks
from tabletop.ui.table.spelling import picked
from tabletop.ui.table.table import Table
from tabletop.ui.table.timing import timing
from tabletop.ui.table.verdict import Verdict

if TYPE_CHECKING:
    from tabletop.ui.app import App

LINGER_SECONDS = 1.8  # To read the cards just drawn, before the curtain falls.


class Duel(GameScene[events.Event, View]):
    skin = BOMBA
    music = "music-bomba"
    thinking_seconds = 0.7

    def __init__(self, app: "App", sitting: Sitting) -> None:
        rules = sitting.match.rules
        assert isinstance(rules, Rules)
        self.rules = rules
        self.table = Table(sitting.setup.kit.deck)
        self.picks: Picks | None = None
        self._headphones = False  # The player at a shared screen is the only one who can hear.
        self.hint: Thinking[Line] | None = None
        self.note = ""  # Why the picked move is a good one.
        self.open_hands = False  # In a replay.
        self._far_hand: tuple[str, ...] | None = None
        self._dragged: Hashable | None = None
        self._dealt_to: set[int | None] = set()  # An undo or a replay does not deal again.
        self._recent = Recent(())
        self._logged: tuple[int, int] | None = None
        super().__init__(app, sitting)

    def pictures(self) -> Iterable[str]:
        return ["bomba/background_space", *shipped_in("bomba"), "kobold/ui-close"]

    def reword(self) -> None:
        self.table.reword()
        self._logged, self.note = None, ""

    @property
    def private(self) -> bool:
        """Whether the hand may be read aloud."""
        return len(self.people) < 2 or self.watching or (self._headphones and not self.curtained)

    def narrate(self, event: events.Event, after: View) -> str | None:
        told = entry_for(self, event)
        return aloud.news(self.table, event, after, self.names, self.private, told and told.words)

    def aloud(self, stage: Stage) -> list[str]:
        if self.curtained:
            return stage.reading()
        if not (picks := self.picks):
            return []
        return aloud.prompt(self.table, picks, self.private, self.remarked, self.note)

    def survey(self, stage: Stage) -> list[str]:
        table = aloud.survey(self.table, self.playback.view, self.names, self.private)
        return [*table, *self.aloud(stage)[-1:]]

    def timing(self, event: events.Event, after: View) -> Timing:
        return timing(event, after.seat, self.table.faces)

    def result(self) -> Scene:
        return Verdict(self.app, self.sitting, self.table)

    def first_viewer(self) -> int | None:
        return self.people[0] if len(self.people) == 1 else None

    def seek(self, moves: int, seat: int | None) -> None:
        super().seek(moves, seat)
        self.picks = self._logged = self.hint = None
        self.note = ""
        self._linger = 0.0
        deal = moves == 0 and self.playback.view.turns == 1 and seat not in self._dealt_to
        self._dealt_to.add(seat)
        self.table.reset(seat, deal and not self.watching)
        self.idle_for = -1 if deal else 0  # Let the deal finish.

    @property
    def curtained(self) -> bool:
        return self.handing_over and self._linger <= 0

    @property
    def handing_over(self) -> bool:
        return self.awaited not in (None, self.playback.seat)

    def nudge(self) -> None:
        super().nudge()
        if self.handing_over:
            self._linger = 0

    @property
    def can_show_last_turn(self) -> bool:
        return super().can_show_last_turn and not self.handing_over

    @property
    def busy(self) -> bool:
        moving = not self.curtained and (self.table.moving or self.handing_over)
        return super().busy or moving or self.hint is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.handing_over:
            self._linger -= seconds
        if self.curtained:
            self.app.announcer.forget()  # Or the last player's cards could be heard again.
            return
        table, view = self.table, self.playback.view
        if self.awaited is not None and not self.handing_over and self.picks is None:
            self._pick(self.fresh_picks())
            if (
                view.active == CAPTAIN
                and not view.played
                and any(s.can_be_taken for s in view.sites)
            ):
                self.app.sound.play("danger")
        if self.hint and (line := self.hint.go_on()):
            self.suggest(line.moves)
            self.app.sound.play("select")
        self._pick_up()
        table.update(seconds * self.pace)

    def fresh_picks(self) -> Picks:
        table, view = self.table, self.playback.view
        aliens = {site.planet: table.in_order(site.aliens) for site in view.sites}
        return Picks(Choices(self.rules, view, table.in_order(view.hand), aliens))

    def suggest(self, line: Sequence[Move]) -> None:
        assert self.picks is not None
        self._pick(picked(self.picks, line[0]))
        self.note = reason(self.rules, self.table.wording, self.playback.view, line)

    def help(self) -> None:
        if self.picks and not self.hint:
            chance = self.match.chance_to_choose(len(self.match.steps))
            self.hint = Thinking(best_line(self.rules, self.playback.view, chance))

    def _arrange(self) -> None:
        """Part of drawing, since a click may have begun a new beat after the last update."""
        table, view = self.table, self.playback.view
        if (point := (self.playback.moves, len(self.playback.beats))) != self._logged:
            self._logged, self._recent = point, Recent(tuple(log_entries(self, SHOWN)))
            self._far_hand = (
                self.playback.view_from(1 - table.near).hand if self.open_hands else None
            )
        table.arrange(view, self.playback.beat, self._lifts(view), self._far_hand)
        if self.app.speed == "instant":
            table.update(math.inf)

    def _pick_up(self) -> None:
        """A card is picked as its drag begins, so that its own targets light up."""
        pointer, before = self.app.pointer, self._dragged
        self._dragged = pointer.held.key if pointer.held and pointer.dragging else None
        match self._dragged:
            case ("hand", int(index)) if (
                not before and self.picks and index not in self.picks.cards
            ):
                self._click_card(index)

    def _lifts(self, view: View) -> dict[Actor, float]:
        """Mark what is picked, and say how far each picked thing rises."""
        picks, table = self.picks, self.table
        lifts: dict[Actor, float] = {}
        if picks is None:
            return lifts
        for index, actor in enumerate(table.hands[table.near].actors):
            actor.picked = index in picks.cards
            lifts[actor] = 22 * actor.picked
        for site in view.sites:
            for index, actor in enumerate(table.aliens[site.slot].actors):
                actor.picked = (site.planet, index) in picks.foes
                lifts[actor] = 44 * (actor.picked and len(site.aliens) > layout.CROWD)
        return lifts

    def _pick(self, outcome: Picks | Refusal, sound: str | None = None) -> None:
        if isinstance(outcome, Refusal):
            self.refuse(tr(outcome))
            return
        self.picks, self.hint, self.note = outcome, None, ""
        self.remark("")
        if sound:
            self.app.sound.play(sound)
        if self._recovering and not outcome.recovered:
            self._browse(self.table.near)

    @property
    def _recovering(self) -> bool:
        return bool(self.picks and self.picks.effect and self.picks.effect.kind == "recover")

    def _click_card(self, index: int) -> None:
        if picks := self.picks:
            self._pick(picks.click_card(index), "deselect" if index in picks.cards else "select")

    def _click_planet(self, planet: str) -> None:
        if self.picks:
            self._pick(self.picks.click_planet(planet), "select")

    def _click_alien(self, foe: Foe) -> None:
        if self.picks:
            self._pick(self.picks.click_alien(foe), "select")

    def _click_discard(self, card: str) -> None:
        if self.picks:
            self._pick(self.picks.click_discard(card), "select")

    def _drop_card(self, index: int, onto: Hashable | None) -> None:
        """Dragging a card to a target picks both."""
        if self.picks and index not in self.picks.cards:
            self._click_card(index)
        if not (picks := self.picks) or index not in picks.cards or picks.flying:
            return
        match onto:
            case ("alien", str(planet), int(place)) if (planet, place) not in picks.foes:
                outcome = picks.click_alien((planet, place))
            case ("planet", str(planet)) if planet != picks.planet and picks.intent != "fight":
                outcome = picks.click_planet(planet)
            case _:
                return
        if isinstance(outcome, Refusal) or index in outcome.cards:
            self._pick(outcome)

    def _confirm(self) -> None:
        if not (picks := self.picks):
            return
        if move := picks.ready:
            self.picks, self._linger = None, 0 if self.app.speed == "instant" else LINGER_SECONDS
            self.hint, self.note = None, ""
            self.commit(move)
        elif self._recovering:
            self._browse(self.table.near)
        else:
            self.refuse(plain(advise(picks, self.table.wording).words))

    def _cancel(self) -> None:
        if self.picks and not self.picks.empty:
            self._pick(self.picks.cleared(), "deselect")

    def _browse(self, seat: int) -> None:
        cards, choose = self.playback.view.discards[seat], None
        if self.picks and self._recovering and seat == self.table.near:
            offered = {target.card for target in replace(self.picks, recovered=None).options}
            heading, choose = tr("Take back a card"), self._click_discard
            cards = tuple(card for card in cards if card in offered)
        elif seat == self.playback.seat:
            heading = tr("Your discard pile")
        else:
            heading = tr("{name}'s discard pile", name=self.names[seat])
        counts = Counter(self.table.in_order(cards)).items()
        exhibits = [Exhibit(card, self.table.faces[card], count) for card, count in counts]
        self.app.push(Gallery(self.app, BOMBA, heading, exhibits, choose))

    def _lift_curtain(self, headphones: bool) -> None:
        if not self.app.pointer.calm and self.app.speed != "instant":
            return  # Whoever is tapping Space to hurry their own turn must not see this hand.
        self._headphones = headphones
        self.seek(len(self.match.steps), self.awaited)
        self.app.guard()
        # This player was looking away while the other moved.
        if self.can_show_last_turn:
            self.show_last_turn()

    def takes(self, event: pygame.Event) -> bool:
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if (right_click or escape) and self.picks and not self.picks.empty:
            self._cancel()
            return True
        return super().takes(event)

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        if self.curtained:
            assert self.awaited is not None
            draw_curtain(stage, self.awaited, self.names, self._lift_curtain)
        else:
            self._draw_table(stage)
            self._draw_corner(stage)
        round_button(stage, "pause", "bomba/ui_pause", (1866, 52), 62, self.back, tr("Pause"))
        if self.transport:
            label = tr("Hide hands") if self.open_hands else tr("Show hands")
            # A guest was never told the other hand.
            self.transport.draw(stage, {label: self._toggle_hands} if self.sitting.saved else {})

    def _draw_corner(self, stage: Stage) -> None:
        if self.picks:
            label = tr("Thinking…") if self.hint else tr("Hint")
            BOMBA.button(stage, label, layout.HINT, self.help, key="hint", icon="menu/bulb")

    def _toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        seat = self.table.near if self.open_hands else self.first_viewer()
        self.seek(self.playback.moves, seat)

    def _draw_table(self, stage: Stage) -> None:
        self._arrange()
        table, picks, view, beat = self.table, self.picks, self.playback.view, self.playback.beat
        figures = figures_in(view, beat)
        planets.draw_sites(stage, table, figures, picks, self._click_planet)
        for seat in (SULTAN, CAPTAIN):
            sides.draw_side(stage, table, figures, seat, self.names[seat], self._browse)
        sides.draw_planet_deck(stage, figures)
        again = self.show_last_turn if picks and self.can_show_last_turn else None
        draw_log(
            stage, self._recent, lambda: self.app.push(WholeLog(self.app, log_entries(self))), again
        )
        studied = hand.draw_far_hand(stage, table)
        studied = hand.draw_played(stage, table, view, len(in_the_air(beat))) or studied
        self._draw_prompt(stage)
        planets.draw_eagle(stage, view, beat)
        draw_aliens(stage, table, view, picks, self._click_alien)
        hand.draw_near_hand(stage, table, picks, self._click_card, self._drop_card, self.private)
        if beat:
            draw_effects(stage, table, beat)
        if self.note:
            draw_note(stage, layout.note(stage.large), self.note)
        if studied and not stage.pointer.dragging:
            hand.draw_studied(stage, table.faces[studied])

    def _draw_prompt(self, stage: Stage) -> None:
        if not (picks := self.picks):
            return prompt.draw_words(stage, commentary(self))
        way_back: tuple[str, Callable[[], None]] | None = None
        if not picks.empty:
            way_back = "cancel", self._cancel
        elif self.can_undo:
            way_back = "undo", self.undo
        advice = advise(picks, self.table.wording)
        ends_turn = picks.ends_turn if picks.ready else None
        return prompt.draw_advice(stage, advice, self.remarked, self._confirm, way_back, ends_turn)
