"""The race's table: what is on it, and what can be pressed."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count, takewhile

from kingkobold import Draw, Keep, Pick, Roll, events
from kingkobold.state import Phase, View
from tabletop.games.kingkobold.forecast import way_of, way_of_card
from tabletop.games.kingkobold.kit import RaceMatch
from tabletop.games.kingkobold.telling import MOST_COUNTED
from tabletop.games.kingkobold.ui import drawn_cards, prompts, road_signs
from tabletop.games.kingkobold.ui.cards import CARD, CardFace
from tabletop.games.kingkobold.ui.ending import result_scene
from tabletop.games.kingkobold.ui.fights.arena import arena_pictures, roll_off_in
from tabletop.games.kingkobold.ui.figure import kobold_pictures
from tabletop.games.kingkobold.ui.kobolds import RaceBeat
from tabletop.games.kingkobold.ui.panel import draw_surround
from tabletop.games.kingkobold.ui.playing import PlayingScene
from tabletop.games.kingkobold.ui.prompts import Prompt
from tabletop.games.kingkobold.ui.scenery.gags import pictures_for
from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.image_loader import shipped_in
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import point_at, round_button
from tabletop.ui.widgets.skin import CREAM, GOLD, INK
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class RaceTable(PlayingScene):
    def __init__(self, app: App, match: RaceMatch) -> None:
        self._two_ways: tuple[View | None, list[Sequence[int]]] = None, []
        self._last_way: tuple[object, Sequence[int]] = None, ()
        super().__init__(app, match)

    def _way_of_last_card(self) -> Sequence[int]:
        """The squares over which it leads, or led, from the one that is left."""
        playback, moment = self.playback, (self.playback.moves, self.playback.moment)
        if self._last_way[0] != moment:
            past = playback.past_events() if playback.view.discards else ()
            since = list(takewhile(lambda event: not isinstance(event, events.Drew), past))
            told = [*reversed(since), *(beat.event for beat in playback.beats)]
            self._last_way = moment, way_of(told, playback.view)
        return self._last_way[1]

    def _face(self, card: str, way: Sequence[int], small: bool = False) -> CardFace:
        face = (self.small_faces if small else self.faces)[card]
        return face.towards(self.camera.layout.heading_of(way))

    def pictures(self) -> Iterable[str]:
        sprites = [
            name
            for name in shipped_in("kobold")
            if not name.startswith(("kobold/kobold", "kobold/backdrop"))
        ]
        cards = [face.picture for face in self.faces.values() if face.picture]
        return [
            *kobold_pictures(self.seats),
            *sprites,
            *cards[:64],
            *arena_pictures(),
            *pictures_for(self.kit.board),
        ]

    def _squares_in_reach(self, view: View) -> dict[int, int]:
        """Without the rolls that would go too far."""
        here = view.positions[self.acting]
        return {pips: end for pips, end in self._landings(view).items() if end != here}

    def result(self) -> Scene:
        return result_scene(self.app, self.match)

    def draw(self, stage: Stage) -> None:
        view, beat, area = self.playback.view, self.playback.beat, self.camera.area
        with self.camera.view(stage):
            self._draw_on_the_road(stage, view, beat)
        self.poking.offer(stage, self.camera)
        self.arena.prepare(stage, self.playback.beats)
        if self.awaited is not None and view.phase is Phase.PICK:
            self._offer_squares(stage, view)
        draw_surround(stage, self.table_size)
        self._draw_panel(stage, view, beat)
        if roll_off := roll_off_in(view, beat):
            roll = partial(self.attempt, Roll()) if self.awaited is not None else None
            tumbling = self.in_motion if self.expected is events.Rolled else None
            self.arena.draw(stage, area, roll_off, beat, roll, tumbling)
        if beat and isinstance(beat.event, events.Drew):
            self._drawn_card(stage, beat, beat.event.card)
        elif self._cards_lifted:
            seconds = drawn_cards.LIFT_SECONDS if self.in_motion is None else self.in_motion
            drawn_cards.draw_lifted(stage, self.panel.shape, self._cards_lifted, seconds)
        elif view.phase is Phase.KEEP:
            self._two_cards(stage, view, beat)
        elif beat and beat.waiting and isinstance(beat.event, events.Moved):
            self._count(stage, beat.event, beat.passed + 1)
        elif self.enlarged:
            stage.hot("enlarged", stage.bleed, self._shrink, primary=True, focusable=False)
            self.poking.offer_beside(stage, Box.around(area.centre, *CARD.size))
            stage.image(self._face(self.enlarged, self._way_of_last_card()), area.centre, CARD.size)
            point_at(stage, (area.centre[0] + CARD.w * 0.36, area.centre[1] + CARD.h * 0.44))
        if news := prompts.news(beat, self.names) or self.remarked:
            self._draw_news(stage, news)
        elif self.waiting_words:
            self._draw_waiting(stage)
        self._draw_buttons(stage)
        if self.replay_bar:
            self.replay_bar.draw(stage, under=self.table_size[1])

    @property
    def _cards_lifted(self) -> int:
        return 1 if self.expected is events.Drew else 2 if self.expected is events.DrewTwo else 0

    def _draw_on_the_road(self, stage: Stage, view: View, beat: RaceBeat | None) -> None:
        layout, acting, event = self.camera.layout, self.acting, beat and beat.event
        here = view.positions[acting]
        if isinstance(event, events.Drew) and (way := self._way_of_last_card()):
            road_signs.draw_way(stage, layout, way)
        elif view.phase is Phase.KEEP:
            for way in filter(None, self._ways_of_two(view)):
                road_signs.draw_way(stage, layout, way)
        elif prompts.goes_back(view, beat) and not isinstance(event, events.Moved):
            road_signs.draw_arrows(stage, layout, range(here, max(-1, here - 5), -1))
        self.kobolds.draw(stage, view, beat, acting)
        if self.awaited is not None and (self.showing_odds or view.phase is Phase.PICK):
            choosing = view.phase is Phase.PICK
            road_signs.draw_odds(
                stage, layout, self._squares_in_reach(view), view.positions, choosing
            )
        if beat and isinstance(event, events.Overshot):
            road_signs.draw_too_far(stage, layout, beat.share)

    def _offer_squares(self, stage: Stage, view: View) -> None:
        """Each of two dice can also be chosen by the square to which it leads."""
        layout = self.camera.layout
        side = 76 * max(0.6, layout.unit)
        for pips, square in self._squares_in_reach(view).items():
            if self.camera.area.holds(at := self.camera.on_stage(layout.squares[square])):
                box = Box(at[0] - side / 2, at[1] - side * 1.1, side, side * 1.6)  # With its die.
                pick = partial(self.attempt, Pick(pips))
                stage.hot(("square for", pips), box, pick, once=True, focusable=False)

    def _draw_panel(self, stage: Stage, view: View, beat: RaceBeat | None) -> None:
        panel, ready = self.panel, self.awaited is not None
        drawing = ready and view.phase is Phase.DRAW
        take = partial(self.attempt, Draw()) if ready else None
        panel.standings(stage, view, beat, self.acting)
        flying = self._cards_lifted or (beat is not None and isinstance(beat.event, events.Drew))
        if self.expected is events.RolledTwo:
            panel.tumbling_dice(stage, self.acting, self.in_motion)
        elif view.phase is Phase.PICK:
            choose = (lambda pips: self.attempt(Pick(pips))) if ready else None
            panel.dice(stage, view, beat, choose, self._landings(view), self._words.leads)
        elif flying and beat and beat.waiting:
            panel.die(stage, self.prompt(view, beat), beat, self.playback.dismiss)
        else:
            rolls = ready and view.phase is not Phase.KEEP
            press = take if drawing else partial(self.attempt, Roll()) if rolls else None
            panel.die(stage, self.prompt(view, beat), beat, press)
        panel.deck(stage, view.deck_size, drawing, take)
        if flying or view.phase is Phase.KEEP:
            panel.room_for_a_card(stage, hint=False)
        elif view.discards:
            last = self._face(view.discards[-1], self._way_of_last_card(), small=True)
            panel.last_card(stage, last, self._enlarge)
        else:
            panel.room_for_a_card(stage, hint=not panel.shape.is_tall)

    @property
    def _place_for_news(self) -> Point:
        """At the top, unless the kobold that it is about stands there."""
        area, view = self.camera.area, self.playback.view
        _, y = self.camera.on_stage(self.camera.layout.squares[view.positions[self.acting]])
        return area.centre[0], 62 if y > area.h / 2 else area.h - 62

    def _draw_waiting(self, stage: Stage) -> None:
        box = Box.around(self._place_for_news, 520 + 100 * stage.large, 68)
        stage.fill(Pill(CREAM, 99, INK, 3), box)
        stage.image("kobold/screens", box.at(46, box.h / 2), 48)
        words, middle = self.waiting_words, box.at(box.w / 2 + 26, box.h / 2)
        stage.text(words, Style("bold", 30, INK), middle, box.w - 110)

    def _draw_news(self, stage: Stage, news: str) -> None:
        at = self._place_for_news
        stage.fill(Pill(CREAM, 99, INK, 5), Box.around(at, 1200, 84))
        stage.text(news, Style("titan", 40, INK), at, 1130)

    def _draw_buttons(self, stage: Stage) -> None:
        places = ((44, y) for y in count(44, 80))
        round_button(stage, "pause", "kobold/ui-pause", next(places), 64, self.back, tr("Pause"))
        if self.people and not self.watching:
            at = next(places)
            if self.showing_odds:
                stage.image(Pill(GOLD, 99, INK, 3), at, 76)
            round_button(stage, "odds", "menu/odds", at, 64, self.help, tr("Odds"))
        if len(self.camera.shots) > 1:
            self.camera.button(stage, next(places))
        self.poking.button(stage, next(places))
        if self.match.can_undo:
            round_button(stage, "undo", "menu/undo", next(places), 64, self.undo, tr("Undo"))

    def _count(self, stage: Stage, walk: events.Moved, hop: int) -> None:
        """The child makes each hop, by pressing the next square."""
        layout = self.camera.layout
        square = walk.start + (hop if walk.end > walk.start else -hop)
        at, size = self.camera.on_stage(layout.squares[square]), 96 * max(0.6, layout.unit)
        stage.hot(
            "next square", Box.around(at, size, size), self.playback.dismiss, primary=True, says=""
        )
        positions = enumerate(self.playback.view.positions)
        if any(there == square for seat, there in positions if seat != walk.seat):
            at, size = (at[0], at[1] + size * 0.34), size * 0.7  # At its feet.
        stage.image(Pill(GOLD, 99, INK, 5), at, size * 0.8, 1 + 0.06 * stage.wave(0.8))
        stage.text(str(hop), Style("titan", min(48, round(size * 0.55)), INK), at, size * 0.6)
        point_at(stage, (at[0] + size * 0.2, at[1] + size * 0.2))

    def prompt(self, view: View, beat: RaceBeat | None) -> Prompt:
        seat, layout = self.acting, self.camera.layout
        if beat:
            return prompts.during(beat, self.seats[seat], layout, self._way_of_last_card())
        if self.playback.unanswered:
            waiting = self.expected, self.in_motion
            return prompts.while_unanswered(view, self.seats[seat], *waiting, layout)
        if self.held_up_by_the_line:
            return prompts.held_up(view, self.seats[seat])
        is_here = seat in self.people and not self.watching
        return prompts.call_to_act(view, self.seats[seat], is_here, layout)

    def _clear_of(self, squares: Iterable[int], size: Point = CARD.size) -> Point:
        places = (self.camera.on_stage(self.camera.layout.squares[square]) for square in squares)
        return drawn_cards.clear_of(self.camera.area, tuple(places), size)

    def _ways_of_two(self, view: View) -> list[Sequence[int]]:
        if self._two_ways[0] != view:
            self._two_ways = view, [way_of_card(self.rules, view, c) for c in view.discards[-2:]]
        return self._two_ways[1]

    def _place_for_two(self, view: View) -> Point:
        """The kobold that drew them is the last thing to cover."""
        ends = [way[-1] for way in self._ways_of_two(view) if way]
        return self._clear_of([*ends, *[view.positions[view.active]] * 3], drawn_cards.PAIR)

    def _drawn_card(self, stage: Stage, beat: RaceBeat, card: str) -> None:
        way, shape = self._way_of_last_card(), self.panel.shape
        face, at = (
            self._face(card, way),
            self._clear_of([*way[-MOST_COUNTED:], beat.after.positions[self.acting]]),
        )
        if beat.before.phase is Phase.KEEP:
            places = drawn_cards.side_by_side(self._place_for_two(beat.before))
            start = places[beat.before.discards[-2:].index(card)]
            drawn_cards.draw_kept_card(stage, shape, beat.share, face, start, at)
        else:
            drawn_cards.draw_card(stage, shape, beat, face, at)
        if beat.waiting:
            area, dismiss = self.camera.area, self.playback.dismiss
            stage.hot("card", area, dismiss, primary=True, once=True, focusable=False)
            self.poking.offer_beside(stage, Box.around(at, *CARD.size))
        else:  # A click on it hurries it, and pokes nothing beneath.
            stage.hot("shown card", Box.around(at, *CARD.size), says="")

    def _two_cards(self, stage: Stage, view: View, beat: RaceBeat | None) -> None:
        ways = zip(view.discards[-2:], self._ways_of_two(view), strict=True)
        cards = [(card, self._face(card, way)) for card, way in ways]
        keep = (lambda card: self.attempt(Keep(card))) if self.awaited is not None else None
        middle = self._place_for_two(view)
        drawn_cards.draw_two_cards(stage, self.panel.shape, cards, middle, beat, keep)
