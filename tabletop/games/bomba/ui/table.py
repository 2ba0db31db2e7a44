"""The table of a duel: what it shows and says, and whose hand that is."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Move
from bomba.view import View
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.preview import Previews
from tabletop.games.bomba.ui import hand, layout, piles, planets, prompt, sides, spoken_words
from tabletop.games.bomba.ui.aliens import draw_aliens
from tabletop.games.bomba.ui.animations import draw_animations, in_the_air, view_to_show
from tabletop.games.bomba.ui.curtain import draw_curtain
from tabletop.games.bomba.ui.eagle import draw_eagle
from tabletop.games.bomba.ui.far_hand import draw_far_hand
from tabletop.games.bomba.ui.hand_over import HandOver
from tabletop.games.bomba.ui.log import SHOWN, Recent, WholeLog, draw_log
from tabletop.games.bomba.ui.log_words import Commentator
from tabletop.games.bomba.ui.picking import PickingScene
from tabletop.games.bomba.ui.portraits import portrait_files
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.games.bomba.ui.standing import draw_standing, standing_aloud
from tabletop.games.bomba.ui.timing import beat_timing
from tabletop.games.bomba.ui.turn_words import between_moves
from tabletop.i18n.translate import tr
from tabletop.screens.match.playback import Timing
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.buttons import Button, round_button
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.widgets.tip import draw_tall_tip
from tabletop.ui.window.app import App


def _without_hand(view: View) -> View:
    return replace(view, seat=None, hand=())


class DuelTable(PickingScene):
    skin = SKIN
    music = "music-bomba"
    turn_sound = "bomba-turn"
    thinking_seconds = 0.7

    def __init__(self, app: App, match: DuelMatch) -> None:
        self.open_hands = False  # In a replay.
        self._hand_over = HandOver()
        self._previews = Previews()
        self._far_hand: tuple[str, ...] | None = None
        self._dealt_to: set[int | None] = set()  # An undo or a replay does not deal again.
        self._recent = Recent(())
        self._logged: tuple[int, int] | None = None
        super().__init__(app, match)

    def pictures(self) -> Iterable[str]:
        kit = self.match.setup.kit
        own = [*portrait_files(kit), *list(kit.pictures)[:64]]
        # A page of a horde shows ten new aliens at once. Those with no picture share some tints.
        faces = self.pieces.faces.values()
        tinted = [face.picture for face in faces if face.kind == "alien" and "~" in face.picture]
        return ["bomba/background_space", *shipped_in("bomba"), "menu/close", *own, *tinted]

    def settings_changed(self) -> None:
        self.pieces.settings_changed()
        self._logged, self.hints.tip = None, ""

    @property
    def private(self) -> bool:
        """Whether the hand may be read aloud."""
        alone = self._hand_over.headphones and not self.curtained
        return len(self.people) < 2 or self.watching or alone

    def narrate(self, event: events.Event, after: View) -> str | None:
        told = self._commentator.entry_for(event)
        return spoken_words.news(
            self.pieces, event, after, self.names, self.private, told and told.words
        )

    def aloud(self, stage: Stage) -> list[str]:
        if self.curtained:
            return stage.reading()
        if not (draft := self.draft):
            return [words] if (words := self.waiting_words) else []
        return spoken_words.prompt(self.pieces, draft, self.private, self.remarked, self.tip)

    def describe_table(self, stage: Stage) -> list[str]:
        lines = spoken_words.describe_table(
            self.pieces, self.playback.view, self.names, self.private
        )
        standing = standing_aloud(self.playback.view, self.match.setup)
        return [*lines, standing, *self.aloud(stage)[-1:]]

    @property
    def _commentator(self) -> Commentator:
        return Commentator(self.pieces.wording, self.playback, self.names, self.watching)

    def _show_log(self) -> None:
        self.app.push(WholeLog(self.app, self._commentator.log_entries()))

    def _browse_deck(self, seat: int) -> None:
        view = self.playback.view
        if self.app.announcer and not self.private:  # Or the hand could be worked out by ear.
            view = _without_hand(view)
        cards, name = self.rules.cards, self.names[seat]
        self.app.push(piles.deck(self.app, self.pieces, cards, view, seat, name))

    def _browse_planets(self) -> None:
        cards, view = self.rules.cards, self.playback.view
        self.app.push(piles.planet_deck(self.app, self.pieces, cards, view))

    def timing(self, event: events.Event, after: View) -> Timing:
        return beat_timing(self.playback.being_timed, self.pieces.faces)

    def first_viewer(self) -> int | None:
        return self.people[0] if len(self.people) == 1 else None

    def seek(self, moves: int, seat: int | None) -> None:
        super().seek(moves, seat)
        self._logged = None
        self._hand_over.skip()
        deal = moves == 0 and self.playback.view.turns == 1 and seat not in self._dealt_to
        self._dealt_to.add(seat)
        self.pieces.reset(seat, deal and not self.watching)
        self.idle_for = -1 if deal else 0  # Let the deal finish.

    def commit(self, move: Move) -> None:
        if not self.app.instant:
            self._hand_over.begin()
        super().commit(move)

    @property
    def curtained(self) -> bool:
        return self.handing_over and self._hand_over.done

    @property
    def handing_over(self) -> bool:
        return self.awaited not in (None, self.playback.seat)

    @property
    def _turn_is_over(self) -> bool:
        """At a shared screen: from the beat that begins the other's turn, until the curtain."""
        beat = self.playback.beat
        if beat and isinstance(beat.event, events.TurnBegan) and not self.watching:
            return beat.event.seat in self.people and beat.event.seat != self.playback.seat
        return self.handing_over

    def _lift_curtain(self, headphones: bool) -> None:
        if not self.app.pointer.calm and not self.app.instant:
            return  # Whoever is tapping Space to hurry their own turn must not see this hand.
        self._hand_over.headphones = headphones
        self.seek(self.match.length, self.awaited)
        self.app.ignore_double_click()
        # This player was looking away while the other moved.
        if self.can_show_last_turn:
            self.show_last_turn()

    def on_blank_click(self) -> None:
        super().on_blank_click()
        if self.handing_over:
            self._hand_over.skip()

    @property
    def can_show_last_turn(self) -> bool:
        return super().can_show_last_turn and not self.handing_over

    @property
    def busy(self) -> bool:
        moving = not self.curtained and (self.pieces.moving or self.handing_over)
        return super().busy or moving or self.hints.searching

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.handing_over:
            self._hand_over.update(seconds)
        if self.curtained:
            self.app.announcer.forget()  # Or the last player's cards could be heard again.
            return
        view = self.playback.view
        if self.match.resigning:
            self.drop_picks()
        if self.awaited is not None and not self.handing_over and self.draft is None:
            self._pick(self.fresh_draft())
            if (
                view.active == CAPTAIN
                and not view.played
                and any(s.can_be_taken for s in view.sites)
            ):
                self.app.sound.play("danger")
        self._update_picks()
        self.pieces.update(seconds * self.pace)

    def _arrange(self) -> None:
        """Part of drawing, since a click may have begun a new beat after the last update."""
        pieces, view = self.pieces, self.playback.view
        if (point := self.playback.moment) != self._logged:
            self._logged, self._recent = point, Recent(tuple(self._commentator.log_entries(SHOWN)))
            self._far_hand = (
                self.playback.view_from(1 - pieces.near).hand if self.open_hands else None
            )
        if self.handing_over and self._hand_over.face_down:
            view = _without_hand(view)
        pieces.lay_out(view, self.playback.beat, self.draft, self._far_hand)
        if self.app.instant:
            pieces.update(math.inf)

    def draw(self, stage: Stage) -> None:
        stage.backdrop("bomba/background_space")
        if self.curtained:
            assert self.awaited is not None
            draw_curtain(stage, self.awaited, self.names, self._lift_curtain)
        else:
            self._draw_table(stage, self._draw_corner)
        round_button(stage, "pause", "bomba/ui_pause", (1866, 52), 62, self.back, tr("Pause"))
        if self.replay_bar:
            label = tr("Hide hands") if self.open_hands else tr("Show hands")
            hands = Button(SKIN, "hands", label, self._toggle_hands)
            self.replay_bar.draw(stage, *([hands] if self.match.knows_all_hands else []))

    def _draw_corner(self, stage: Stage) -> None:
        if self.draft:
            self.hints.draw_button(stage, self.help)

    def _toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        seat = self.pieces.near if self.open_hands else self.first_viewer()
        self.seek(self.playback.moves, seat)

    def _draw_table(self, stage: Stage, corner: Callable[[Stage], None] | None = None) -> None:
        """`corner` draws buttons, which a card that is pointed at may cover."""
        self._arrange()
        pieces, draft, view, beat = self.pieces, self.draft, self.playback.view, self.playback.beat
        shown_view = view_to_show(view, beat)
        if self._turn_is_over:  # Nothing marks the next player before the curtain does.
            shown_view = replace(shown_view, active=pieces.near)
        preview = self._previews.of(draft, stage.pointer.hovered)
        planets.draw_sites(stage, pieces, shown_view, draft, self._click_planet, preview)
        for seat in (SULTAN, CAPTAIN):
            self._draw_side(stage, shown_view, seat)
        draw_standing(stage, shown_view, self.match.setup, pieces.near)
        sides.draw_planet_deck(stage, shown_view, self._browse_planets)
        again = self.show_last_turn if draft and self.can_show_last_turn else None
        if self.tip:
            draw_tall_tip(stage, layout.TIP, self.tip)
        else:
            draw_log(stage, self._recent, self._show_log, again)
        studied = draw_far_hand(stage, pieces)
        studied = hand.draw_played(stage, pieces, view, len(in_the_air(beat))) or studied
        self._draw_prompt(stage)
        draw_eagle(stage, view, beat, pieces.near)
        draw_aliens(stage, pieces, view, draft, self._click_alien)
        if corner:
            corner(stage)
        hand.draw_near_hand(
            stage,
            pieces,
            draft,
            self._click_card,
            self._drop_card,
            self.private,
            bool(self.remarked),
        )
        if beat:
            draw_animations(stage, pieces, beat)
        if studied and not stage.pointer.dragging:
            hand.draw_studied(stage, pieces.faces[studied])

    def _draw_side(self, stage: Stage, view: View, seat: int, face: Art | None = None) -> None:
        browse = self._browse_discards, self._browse_deck
        preview = self._previews.of(self.draft, stage.pointer.hovered)
        sides.draw_side(stage, self.pieces, view, seat, self.names[seat], *browse, preview, face)

    def _draw_prompt(self, stage: Stage) -> None:
        if self.draft:
            return self._draw_advice(stage, self.draft)
        words = self.waiting_words or between_moves(
            self._commentator,
            handing_over=self._turn_is_over,
            thinking=self.match.thinking,
            absent=self.held_up_by_the_line,
            now=self.app.now,
        )
        return prompt.draw_words(stage, words)
