"""The table of a duel: its cards, and picking a move from them."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

import pygame

from bomba import CAPTAIN, SULTAN, events
from bomba.legal import Refusal
from bomba.moves import Move
from bomba.tactics.hard import best_line
from bomba.tactics.net_search import Line
from bomba.view import View
from tabletop.base.sliced import SlicedTask
from tabletop.games.bomba.hint_words import reason
from tabletop.games.bomba.kit import DuelKit, DuelMatch
from tabletop.games.bomba.move_builder import Foe, MoveDraft
from tabletop.games.bomba.move_choices import Choices
from tabletop.games.bomba.move_clicks import picked
from tabletop.games.bomba.ui import hand, layout, planets, prompt, sides, spoken_words
from tabletop.games.bomba.ui.aliens import draw_aliens
from tabletop.games.bomba.ui.animations import draw_animations, in_the_air, view_to_show
from tabletop.games.bomba.ui.curtain import draw_curtain
from tabletop.games.bomba.ui.eagle import draw_eagle
from tabletop.games.bomba.ui.log import SHOWN, Recent, WholeLog, draw_log
from tabletop.games.bomba.ui.log_words import Commentator
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.prompt_words import advise
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.timing import timing
from tabletop.i18n.translate import plain, tr
from tabletop.play.chance import chance_to_choose
from tabletop.screens.common.gallery import CountedCard, Gallery
from tabletop.screens.match.playback import Timing
from tabletop.screens.match.scene import MatchScene
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.widgets.buttons import Button, round_button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.tip import draw_tall_tip
from tabletop.ui.window.app import App

LINGER_SECONDS = 1.8  # To read the cards just drawn, before the curtain falls.


class DuelTable(MatchScene[DuelKit, Move, events.Event, View]):
    skin = SKIN
    music = "music-bomba"
    thinking_seconds = 0.7

    def __init__(self, app: App, match: DuelMatch) -> None:
        self.rules = match.setup.kit.rules
        self.pieces = Pieces(match.setup.kit)
        self.draft: MoveDraft | None = None
        self._headphones = False  # The player at a shared screen is the only one who can hear.
        self.hint: SlicedTask[Line] | None = None
        self.tip = ""  # Why the picked move is a good one.
        self.open_hands = False  # In a replay.
        self._far_hand: tuple[str, ...] | None = None
        self._dragged: Hashable | None = None
        self._dealt_to: set[int | None] = set()  # An undo or a replay does not deal again.
        self._recent = Recent(())
        self._logged: tuple[int, int] | None = None
        super().__init__(app, match)

    def pictures(self) -> Iterable[str]:
        own = list(self.match.setup.kit.pictures)[:64]
        # A page of a horde shows ten new aliens at once. Those with no picture share some tints.
        faces = self.pieces.faces.values()
        tinted = [face.picture for face in faces if face.kind == "alien" and "~" in face.picture]
        return ["bomba/background_space", *shipped_in("bomba"), "menu/close", *own, *tinted]

    def settings_changed(self) -> None:
        self.pieces.settings_changed()
        self._logged, self.tip = None, ""

    @property
    def private(self) -> bool:
        """Whether the hand may be read aloud."""
        return len(self.people) < 2 or self.watching or (self._headphones and not self.curtained)

    def narrate(self, event: events.Event, after: View) -> str | None:
        told = self._commentator.entry_for(event)
        return spoken_words.news(
            self.pieces, event, after, self.names, self.private, told and told.words
        )

    def aloud(self, stage: Stage) -> list[str]:
        if self.curtained:
            return stage.reading()
        if not (draft := self.draft):
            return []
        return spoken_words.prompt(self.pieces, draft, self.private, self.remarked, self.tip)

    def describe_table(self, stage: Stage) -> list[str]:
        lines = spoken_words.describe_table(
            self.pieces, self.playback.view, self.names, self.private
        )
        return [*lines, *self.aloud(stage)[-1:]]

    @property
    def _commentator(self) -> Commentator:
        return Commentator(self.pieces.wording, self.playback, self.names, self.watching)

    def _show_log(self) -> None:
        self.app.push(WholeLog(self.app, self._commentator.log_entries()))

    def timing(self, event: events.Event, after: View) -> Timing:
        return timing(event, after.seat, self.pieces.faces)

    def first_viewer(self) -> int | None:
        return self.people[0] if len(self.people) == 1 else None

    def seek(self, moves: int, seat: int | None) -> None:
        super().seek(moves, seat)
        self.draft = self._logged = self.hint = None
        self.tip = ""
        self._linger = 0.0
        deal = moves == 0 and self.playback.view.turns == 1 and seat not in self._dealt_to
        self._dealt_to.add(seat)
        self.pieces.reset(seat, deal and not self.watching)
        self.idle_for = -1 if deal else 0  # Let the deal finish.

    @property
    def curtained(self) -> bool:
        return self.handing_over and self._linger <= 0

    @property
    def handing_over(self) -> bool:
        return self.awaited not in (None, self.playback.seat)

    def on_blank_click(self) -> None:
        super().on_blank_click()
        if self.handing_over:
            self._linger = 0

    @property
    def can_show_last_turn(self) -> bool:
        return super().can_show_last_turn and not self.handing_over

    @property
    def busy(self) -> bool:
        moving = not self.curtained and (self.pieces.moving or self.handing_over)
        return super().busy or moving or self.hint is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.handing_over:
            self._linger -= seconds
        if self.curtained:
            self.app.announcer.forget()  # Or the last player's cards could be heard again.
            return
        pieces, view = self.pieces, self.playback.view
        if self.awaited is not None and not self.handing_over and self.draft is None:
            self._pick(self.fresh_draft())
            if (
                view.active == CAPTAIN
                and not view.played
                and any(s.can_be_taken for s in view.sites)
            ):
                self.app.sound.play("danger")
        if self.hint and (line := self.hint.run()):
            self.suggest(line.moves)
            self.app.sound.play("select")
        self._pick_up()
        pieces.update(seconds * self.pace)

    def fresh_draft(self) -> MoveDraft:
        pieces, view = self.pieces, self.playback.view
        aliens = {site.planet: pieces.in_order(site.aliens) for site in view.sites}
        return MoveDraft(Choices(self.rules, view, pieces.in_order(view.hand), aliens))

    def suggest(self, line: Sequence[Move]) -> None:
        assert self.draft is not None
        self._pick(picked(self.draft, line[0]))
        self.tip = reason(self.rules, self.pieces.wording, self.playback.view, line)

    def help(self) -> None:
        if self.draft and not self.hint:
            chance = chance_to_choose(self.match.setup.seed, self.match.length)
            self.hint = SlicedTask(best_line(self.rules, self.playback.view, chance))

    def _arrange(self) -> None:
        """Part of drawing, since a click may have begun a new beat after the last update."""
        pieces, view = self.pieces, self.playback.view
        if (point := (self.playback.moves, len(self.playback.beats))) != self._logged:
            self._logged, self._recent = point, Recent(tuple(self._commentator.log_entries(SHOWN)))
            self._far_hand = (
                self.playback.view_from(1 - pieces.near).hand if self.open_hands else None
            )
        pieces.lay_out(view, self.playback.beat, self.draft, self._far_hand)
        if self.app.instant:
            pieces.update(math.inf)

    def _pick_up(self) -> None:
        """A card is picked as its drag begins, so that its own targets light up."""
        pointer, before = self.app.pointer, self._dragged
        self._dragged = pointer.held.key if pointer.held and pointer.dragging else None
        match self._dragged:
            case ("hand", int(index)) if (
                not before and self.draft and index not in self.draft.cards
            ):
                self._click_card(index)

    def _pick(self, outcome: MoveDraft | Refusal, sound: str | None = None) -> None:
        if isinstance(outcome, Refusal):
            self.refuse(tr(outcome))
            return
        self.draft, self.hint, self.tip = outcome, None, ""
        self.remark("")
        if sound:
            self.app.sound.play(sound)
        if self._recovering and not outcome.recovered:
            self._browse(self.pieces.near)

    @property
    def _recovering(self) -> bool:
        return bool(self.draft and self.draft.effect and self.draft.effect.kind == "recover")

    def _click_card(self, index: int) -> None:
        if draft := self.draft:
            self._pick(draft.click_card(index), "deselect" if index in draft.cards else "select")

    def _click_planet(self, planet: str) -> None:
        if self.draft:
            self._pick(self.draft.click_planet(planet), "select")

    def _click_alien(self, foe: Foe) -> None:
        if self.draft:
            self._pick(self.draft.click_alien(foe), "select")

    def _click_discard(self, card: str) -> None:
        if self.draft:
            self._pick(self.draft.click_discard(card), "select")

    def _drop_card(self, index: int, onto: Hashable | None) -> None:
        """Dragging a card to a target picks both."""
        if self.draft and index not in self.draft.cards:
            self._click_card(index)
        if not (draft := self.draft) or index not in draft.cards or draft.flying:
            return
        match onto:
            case ("alien", str(planet), int(place)) if (planet, place) not in draft.foes:
                outcome = draft.click_alien((planet, place))
            case ("planet", str(planet)) if planet != draft.planet and draft.intent != "fight":
                outcome = draft.click_planet(planet)
            case _:
                return
        if isinstance(outcome, Refusal) or index in outcome.cards:
            self._pick(outcome)

    def _confirm(self) -> None:
        if not (draft := self.draft):
            return
        if move := draft.ready:
            self.draft, self._linger = None, 0 if self.app.instant else LINGER_SECONDS
            self.hint, self.tip = None, ""
            self.commit(move)
        elif self._recovering:
            self._browse(self.pieces.near)
        else:
            self.refuse(plain(advise(draft, self.pieces.wording).words))

    def _cancel(self) -> None:
        if self.draft and not self.draft.empty:
            self._pick(self.draft.cleared(), "deselect")

    def _browse(self, seat: int) -> None:
        cards, choose = self.playback.view.discards[seat], None
        if self.draft and self._recovering and seat == self.pieces.near:
            offered = {target.card for target in replace(self.draft, recovered=None).options}
            heading, choose = tr("Take back a card"), self._click_discard
            cards = tuple(card for card in cards if card in offered)
        elif seat == self.playback.seat:
            heading = tr("Your discard pile")
        else:
            heading = tr("{name}'s discard pile", name=self.names[seat])
        counts = Counter(self.pieces.in_order(cards)).items()
        cards_shown = [CountedCard(card, self.pieces.faces[card], count) for card, count in counts]
        self.app.push(Gallery(self.app, SKIN, heading, cards_shown, choose))

    def _lift_curtain(self, headphones: bool) -> None:
        if not self.app.pointer.calm and not self.app.instant:
            return  # Whoever is tapping Space to hurry their own turn must not see this hand.
        self._headphones = headphones
        self.seek(self.match.length, self.awaited)
        self.app.ignore_double_click()
        # This player was looking away while the other moved.
        if self.can_show_last_turn:
            self.show_last_turn()

    def handle_event(self, event: pygame.Event) -> bool:
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if (right_click or escape) and self.draft and not self.draft.empty:
            self._cancel()
            return True
        return super().handle_event(event)

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        if self.curtained:
            assert self.awaited is not None
            draw_curtain(stage, self.awaited, self.names, self._lift_curtain)
        else:
            self._draw_table(stage)
            self._draw_corner(stage)
        round_button(stage, "pause", "bomba/ui_pause", (1866, 52), 62, self.back, tr("Pause"))
        if self.replay_bar:
            label = tr("Hide hands") if self.open_hands else tr("Show hands")
            hands = Button(SKIN, "hands", label, self._toggle_hands)
            self.replay_bar.draw(stage, *([hands] if self.match.knows_all_hands else []))

    def _draw_corner(self, stage: Stage) -> None:
        if self.draft:
            label = tr("Thinking…") if self.hint else tr("Hint")
            Button(SKIN, "hint", label, self.help, icon="menu/bulb").draw(stage, layout.HINT)

    def _toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        seat = self.pieces.near if self.open_hands else self.first_viewer()
        self.seek(self.playback.moves, seat)

    def _draw_table(self, stage: Stage) -> None:
        self._arrange()
        pieces, draft, view, beat = self.pieces, self.draft, self.playback.view, self.playback.beat
        shown_view = view_to_show(view, beat)
        planets.draw_sites(stage, pieces, shown_view, draft, self._click_planet)
        for seat in (SULTAN, CAPTAIN):
            sides.draw_side(stage, pieces, shown_view, seat, self.names[seat], self._browse)
        sides.draw_planet_deck(stage, shown_view)
        again = self.show_last_turn if draft and self.can_show_last_turn else None
        if self.tip:
            draw_tall_tip(stage, layout.TIP, self.tip)
        else:
            draw_log(stage, self._recent, self._show_log, again)
        studied = hand.draw_far_hand(stage, pieces)
        studied = hand.draw_played(stage, pieces, view, len(in_the_air(beat))) or studied
        self._draw_prompt(stage)
        draw_eagle(stage, view, beat)
        draw_aliens(stage, pieces, view, draft, self._click_alien)
        hand.draw_near_hand(stage, pieces, draft, self._click_card, self._drop_card, self.private)
        if beat:
            draw_animations(stage, pieces, beat)
        if studied and not stage.pointer.dragging:
            hand.draw_studied(stage, pieces.faces[studied])

    def _draw_prompt(self, stage: Stage) -> None:
        if not (draft := self.draft):
            return prompt.draw_words(
                stage,
                self._commentator.between_turns(
                    self.handing_over, self.match.thinking, self.app.now
                ),
            )
        way_back: tuple[str, Callable[[], None]] | None = None
        if not draft.empty:
            way_back = "cancel", self._cancel
        elif self.match.can_undo:
            way_back = "undo", self.undo
        advice = advise(draft, self.pieces.wording)
        ends_turn = draft.ends_turn if draft.ready else None
        return prompt.draw_advice(stage, advice, self.remarked, self._confirm, way_back, ends_turn)
