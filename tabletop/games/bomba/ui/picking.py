"""Picking a move at a duel's table, by clicks, drags and keys, and then making it."""

from collections.abc import Callable, Hashable

import pygame

from bomba import events
from bomba.legal import Refusal
from bomba.moves import Move
from bomba.view import View
from tabletop.games.bomba.hint import Hint
from tabletop.games.bomba.kit import DuelKit, DuelMatch
from tabletop.games.bomba.move_builder import Foe, MoveDraft
from tabletop.games.bomba.move_choices import Choices
from tabletop.games.bomba.move_clicks import picked
from tabletop.games.bomba.ui import layout, piles, prompt
from tabletop.games.bomba.ui.hints import Hints
from tabletop.games.bomba.ui.number_keys import place_pressed
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.prompt_words import advise
from tabletop.i18n.translate import plain, tr
from tabletop.screens.match.scene import MatchScene
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class PickingScene(MatchScene[DuelKit, Move, events.Event, View]):
    """`DuelTable` draws it, and gives it a `draft` whenever a person is to move."""

    def __init__(self, app: App, match: DuelMatch) -> None:
        self.rules = match.setup.kit.rules
        self.pieces = Pieces(match.setup.kit)
        self.draft: MoveDraft | None = None
        self.hints = Hints()
        self._dragged: Hashable | None = None
        super().__init__(app, match)

    def seek(self, moves: int, seat: int | None) -> None:
        super().seek(moves, seat)
        self.drop_picks()

    def commit(self, move: Move) -> None:
        self.drop_picks()
        super().commit(move)

    def drop_picks(self) -> None:
        self.draft = None
        self.hints.forget()

    def fresh_draft(self) -> MoveDraft:
        pieces, view = self.pieces, self.playback.view
        aliens = {site.planet: pieces.in_order(site.aliens) for site in view.sites}
        return MoveDraft(Choices(self.rules, view, pieces.in_order(view.hand), aliens))

    @property
    def tip(self) -> str:
        return self.hints.tip

    def help(self) -> None:
        if self.draft:
            self.hints.ask(self.match, self.playback.view)

    def suggest(self, hint: Hint) -> None:
        assert self.draft is not None
        self._pick(picked(self.draft, hint.move))
        self.hints.tip = hint.reason

    def _update_picks(self) -> None:
        if hint := self.hints.found():
            self.suggest(hint)
            self.match.note_hint()
            self.app.sound.play("select")
        self._pick_up()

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
        self.draft = outcome
        self.hints.forget()
        self.remark("")
        if sound:
            self.app.sound.play(sound)
        if self._recovering and not outcome.recovered:
            self._browse_discards(self.pieces.near)

    @property
    def _recovering(self) -> bool:
        return bool(self.draft and self.draft.effect and self.draft.effect.kind == "recover")

    def _browse_discards(self, seat: int) -> None:
        app, pieces = self.app, self.pieces
        if self.draft and self._recovering and seat == pieces.near:
            app.push(piles.cards_to_take_back(app, pieces, self.draft, self._click_discard))
        else:
            app.push(piles.discard_pile(app, pieces, self.playback.view, seat, self.names[seat]))

    def _click_card(self, index: int) -> None:
        if draft := self.draft:
            self._pick(draft.click_card(index), "deselect" if index in draft.cards else "select")

    def _press_number(self, draft: MoveDraft, place: int) -> None:
        self.app.catch_up()
        stacks = self.pieces.hand_stacks
        if place < len(stacks.shown):
            self._click_card(stacks.to_click(stacks.shown[place], draft.is_lit))
            self.app.pointer.calm_down()  # A digit, and then Space, is no burst.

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
        """Dragging a card to a target picks both. A move that can be undone is made at once."""
        if self.draft and index not in self.draft.cards:
            self._click_card(index)
        if not (draft := self.draft) or index not in draft.cards or draft.flying:
            return
        aimed = self._aimed(draft, onto)
        if aimed is None or (isinstance(aimed, MoveDraft) and index not in aimed.cards):
            return
        self._pick(aimed)
        if isinstance(aimed, MoveDraft) and self._could_be_undone(aimed):
            self._confirm()

    def _aimed(self, draft: MoveDraft, onto: Hashable | None) -> MoveDraft | Refusal | None:
        """The picks, with whatever a card was dropped on among them. None if that is no target."""
        pointer = self.app.pointer
        if draft.needs_no_target:
            return draft if pointer.at[1] < layout.ROW_Y else None
        # A planet may lie under something that only explains it.
        beneath = [spot.key for spot in pointer.hotspots if spot.box.holds(pointer.at)]
        at_aliens = draft.picks_an_alien or draft.intent == "fight"
        for key in (onto, *reversed(beneath)):
            match key:
                case ("alien", str(planet), int(place)) if at_aliens:
                    foe = planet, place
                    return draft if foe in draft.foes else draft.click_alien(foe)
                case ("planet", str(planet)) if draft.intent != "fight":
                    return draft if planet == draft.planet else draft.click_planet(planet)
        return None

    @property
    def has_undo(self) -> bool:
        """A lesson has none, and nor has a duel between computers."""
        return self.match.is_saved and not self.match.setup.guests

    def _could_be_undone(self, draft: MoveDraft) -> bool:
        return self.has_undo and draft.ready is not None and not draft.is_final

    def _confirm(self) -> None:
        if not (draft := self.draft):
            return
        if move := draft.ready:
            self.commit(move)
        elif self._recovering:
            self._browse_discards(self.pieces.near)
        else:
            self.refuse(plain(advise(draft, self.pieces.wording).words))

    def _cancel(self) -> None:
        if self.draft and not self.draft.empty:
            self._pick(self.draft.cleared(), "deselect")

    def handle_event(self, event: pygame.Event) -> bool:
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if (right_click or escape) and self.draft and not self.draft.empty:
            self._cancel()
            return True
        if self.draft and (place := place_pressed(event)) is not None:
            self._press_number(self.draft, place)
            return True
        return super().handle_event(event)

    def _draw_advice(self, stage: Stage, draft: MoveDraft) -> None:
        way_back: tuple[str, Callable[[], None]] | None = None
        if not draft.empty:
            way_back = "cancel", self._cancel
        elif self.match.can_undo:
            way_back = "undo", self.undo
        advice = advise(draft, self.pieces.wording)
        if self._dragged and draft.needs_no_target and self._could_be_undone(draft):
            advice = advice._replace(words=tr("Drop it on the table to play it."))
        ends_turn = draft.ends_turn if draft.ready else None
        prompt.draw_advice(stage, advice, self.remarked, self._confirm, way_back, ends_turn)
