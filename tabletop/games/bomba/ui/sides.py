"""Each side's own corner: its victory track, its deck and its discard pile."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from bomba import CAPTAIN, SULTAN
from bomba.goal import USUAL_GOAL, Goal
from bomba.view import View
from tabletop.base.graphemes import in_capitals
from tabletop.games.bomba.preview import Preview
from tabletop.games.bomba.threats import threatens
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.actors import Pose
from tabletop.games.bomba.ui.cards import BACKS, Mini
from tabletop.games.bomba.ui.meters import change_width, draw_change, draw_finish_banner, draw_meter
from tabletop.games.bomba.ui.pieces import Pieces
from tabletop.games.bomba.ui.portraits import portrait
from tabletop.games.bomba.ui.skin import MUTED, PATROL, PINK, bomba_frame
from tabletop.games.bomba.ui.spoken_words import held, score, sentences
from tabletop.i18n.translate import tr, trn
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.canvas import Canvas, Collage
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Fitted, Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import GOLD, NIGHT, WHITE
from tabletop.ui.widgets.stage import Stage

COLOURS = {SULTAN: PINK, CAPTAIN: PATROL}
SIDE = {SULTAN: "sultan", CAPTAIN: "patrol"}
LABEL = Style("label", 22, WHITE)
PILE_LABEL = LABEL.but(colour=MUTED)
FIGURE = Style("chakra", 26, WHITE)


def full_title(name: str) -> str:
    titles = {tr("Sultan"): tr("Alien Sultan"), tr("Captain"): tr("Captain Bomba")}
    return titles.get(name, name)


class ScorePanel(Collage, frozen=True):
    seat: int
    near: bool
    name: str
    prizes: tuple[str, ...]  # Pictures of the planets taken, or of the species defeated.
    trophies: int
    over: bool
    threat: bool = False  # This side could win at one stroke.
    # What the move being aimed would add.
    more_prizes: tuple[str, ...] = ()
    more_trophies: int = 0
    goal: Goal = USUAL_GOAL

    @property
    def box(self) -> Box:
        return layout.NEAR_TRACK if self.near else layout.FAR_TRACK

    @property
    def size(self) -> Point:
        return self.box.size

    def compose(self, canvas: Canvas) -> None:
        canvas.fill(bomba_frame(f"panel_{SIDE[self.seat]}"), Box(0, 0, *self.size))
        name, style = in_capitals(full_title(self.name)), FIGURE.but(colour=COLOURS[self.seat])
        if self.near and self.threat:
            draw_finish_banner(
                canvas,
                Box(138, 11, 218, 74),
                tr("One step from victory!"),
                20 if canvas.large else 24,
                2 if canvas.large else 3,
            )
        elif self.near and canvas.large:
            canvas.paragraph(name, style, Box(142, 4, 216, 84), "left")
        elif self.near:
            canvas.text(name, style, (142, 30), 212, "left")
            hint = (
                tr("Fill either track to win")
                if self.seat == CAPTAIN
                else tr("Fill the track to win")
            )
            hint = tr("Final score") if self.over else hint
            canvas.text(hint, Style("label", 20, MUTED), (142, 60), 212, "left")
        else:
            self._far_name(canvas, in_capitals(self.name) if canvas.large else name, style)
        (self._captain if self.seat == CAPTAIN else self._sultan)(canvas)

    def _far_name(self, canvas: Canvas, name: str, style: Style) -> None:
        """One that is too long loses its rank, as in "General Drizzle", and then some size."""
        room = 190 if self.seat == CAPTAIN or canvas.large else 330
        if canvas.width_of(name, style.but(24)) > room * 1.1 and " " in name:
            name = name.split()[-1]
        size = 20 if canvas.large and canvas.width_of(name, style.but(24)) > room - 24 else 24
        canvas.text(name, style.but(size), (140, 26), room, "left")

    def _score(
        self, canvas: Canvas, label: str, score: int, more: int, goal: int, box: Box
    ) -> None:
        """Along the top of the box. While a move would add to it, that takes the goal's place."""
        style = (FIGURE if self.near else LABEL).but(colour=COLOURS[self.seat])
        if more:
            wide = change_width(canvas, score, score + more, style)
            draw_change(canvas, score, score + more, style, (box.right - wide, box.y))
        else:
            figures = f"{score} / {goal}" if self.near else f"{score}/{goal}"
            wide = canvas.text(figures, style, (box.right, box.y), 104, "right")
        if self.near:
            canvas.text(label, LABEL, (box.x, box.y), box.w - wide - 8, "left")
        else:
            canvas.text(label, LABEL, (box.right - wide - 6, box.y), box.w - wide - 6, "right")

    def _captain(self, canvas: Canvas) -> None:
        aliens = self.trophies, self.more_trophies, self.goal.aliens
        species = len(self.prizes), len(self.more_prizes), self.goal.species
        if self.near:
            self._score(canvas, tr("Aliens defeated"), *aliens, Box(18, 106, 332, 0))
            self._score(canvas, tr("Different species"), *species, Box(18, 182, 332, 0))
        else:
            self._score(canvas, tr("Aliens"), *aliens, Box(316, 26, 186, 0))
            self._score(canvas, tr("Species"), *species, Box(510, 26, 162, 0))
        meter = Box(18, 126, 332, 32) if self.near else Box(144, 57, 208, 30)
        then = self.trophies + self.more_trophies
        draw_meter(canvas, meter, self.trophies, self.goal.aliens, "patrol", then)
        self._slots(canvas, [layout.species_slot(self.near, i) for i in range(self.goal.species)])

    def _sultan(self, canvas: Canvas) -> None:
        planets = len(self.prizes), len(self.more_prizes), self.goal.planets
        box = Box(18, 116, 332, 0) if self.near else Box(350, 26, 322, 0)
        self._score(canvas, tr("Planets taken"), *planets, box)
        self._slots(canvas, [layout.planet_slot(self.near, i) for i in range(self.goal.planets)])

    def _slots(self, canvas: Canvas, poses: list[Pose]) -> None:
        prizes = *self.prizes, *self.more_prizes
        for index, ((x, y), size) in enumerate(poses):
            at = x - self.box.x, y - self.box.y
            if index >= len(prizes):
                canvas.image("bomba/ui_slot", at, size)
                if self.threat and index == len(self.prizes) == len(poses) - 1:
                    canvas.image("bomba/fx_finish_ring", at, size * 1.1)
                else:
                    canvas.text(str(index + 1), Style("label", 22, MUTED), at)
                continue
            won = index < len(self.prizes)
            slot = f"bomba/ui_slot_{SIDE[self.seat]}" if won else Pill(NIGHT, 99, WHITE, 3)
            canvas.image(slot, at, size)
            size *= 1.1 if self.seat == SULTAN else 0.9
            canvas.image(Fitted(prizes[index]), at, size, alpha=1 if won else 0.7)


def score_panel(
    pieces: Pieces,
    view: View,
    seat: int,
    name: str,
    near: bool,
    preview: Preview | None = None,
    over: bool = False,
) -> ScorePanel:
    """`over` is for a duel that ended otherwise than by its rules."""

    def prizes(taken: Sequence[str], trophies: Sequence[str]) -> tuple[str, ...]:
        if seat == SULTAN:
            return tuple(map(pieces.planet_picture, taken))
        return tuple(pieces.faces[alien].picture for alien in dict.fromkeys(trophies))

    then, won = preview or view, prizes(view.taken, view.trophies)
    return ScorePanel(
        seat,
        near,
        name,
        won,
        len(view.trophies) if seat == CAPTAIN else 0,
        over or view.ending is not None,
        not over and threatens(view, seat),
        prizes(then.taken, then.trophies)[len(won) :],
        len(then.trophies) - len(view.trophies) if seat == CAPTAIN else 0,
        view.goal,
    )


def draw_side(
    stage: Stage,
    pieces: Pieces,
    view: View,
    seat: int,
    name: str,
    browse: Callable[[int], None],
    browse_deck: Callable[[int], None],
    preview: Preview | None = None,
    face: Art | None = None,
) -> None:
    """`face` is a picture to show in place of the usual portrait."""
    near = seat == pieces.near
    panel = score_panel(pieces, view, seat, name, near, preview)
    stage.fill(panel, panel.box)
    if panel.threat and not near:  # The near panel has room to say so itself.
        banner = Box.around(
            (420, panel.box.bottom + 5), 340 * stage.growth, (42 if stage.large else 32)
        )
        draw_finish_banner(stage, banner, tr("One step from victory!"), 20, 5)
    stage.aloud(
        ("track", seat), panel.box, lambda: sentences(held(view, seat, name), score(view, seat))
    )
    at, size = layout.portrait(near)
    if view.active == seat and not view.ending:
        stage.image(Pill(GOLD), at, size + 8)
    stage.image(face or portrait(pieces.kit, seat), at, size)
    stage.fill(bomba_frame(f"panel_{SIDE[seat]}"), layout.NEAR_PILES if near else layout.FAR_PILES)
    left, pose = view.deck_sizes[seat], layout.deck(near)
    says = trn("{name}'s deck: {count} card", "{name}'s deck: {count} cards", left, name=name)
    box = _pile_box(pose, 262 if near else 176)
    _clickable(stage, ("deck", seat), box, partial(browse_deck, seat), says)
    _pile(stage, pose, tr("Deck"), left, BACKS[seat], 160 if near else 96)
    pile, pose = view.discards[seat], layout.discards(near)
    says = trn(
        "{name}'s discard pile: {count} card",
        "{name}'s discard pile: {count} cards",
        len(pile),
        name=name,
    )
    box = _pile_box(pose, 262 if near else 198)
    _clickable(stage, ("discards", seat), box, partial(browse, seat), says)
    top = Mini(pieces.faces[pile[-1]]) if pile else BACKS[seat]
    _pile(stage, pose, tr("Discard"), len(pile), top, 160 if near else 116)


def draw_planet_deck(stage: Stage, view: View, browse: Callable[[], None]) -> None:
    box, left = layout.PLANET_DECK, view.planet_deck_size
    stage.fill(bomba_frame("panel"), box)
    says = trn("Planet deck: {count} card", "Planet deck: {count} cards", left)
    _clickable(stage, "planet deck", box.grown(-6), browse, says)
    _cards(stage, layout.planet_deck(), left, "bomba/card_back_planet")
    wide = stage.text(str(left), FIGURE.but(34), box.at(box.w - 24, box.h / 2), 64, "right")
    stage.text(tr("Planet deck"), PILE_LABEL, box.at(80, box.h / 2), box.w - 112 - wide, "left")


def _pile_box(pose: Pose, width: float) -> Box:
    (x, y), size = pose
    return Box(x - size * 0.7, y - size * 0.8, width, size * 1.6)


def _clickable(
    stage: Stage, key: Hashable, box: Box, action: Callable[[], None], says: str
) -> None:
    if stage.hot(key, box, action, says=says):
        stage.fill(Pill("#ffffff20", 14), box)


def _cards(stage: Stage, pose: Pose, cards: int, top: Art) -> None:
    (x, y), width = pose
    size = width, width * layout.TALL
    if not cards:
        stage.image(Pill("#120b2e80", 8, "#5a4fb0", 2), (x, y), size)
    for depth in reversed(range(min(cards, 3 if isinstance(top, str) else 1))):
        stage.image(top, (x + 3 * depth, y + 2 * depth), size)


def _pile(stage: Stage, pose: Pose, label: str, cards: int, top: Art, room: float) -> None:
    _cards(stage, pose, cards, top)
    (x, y), width = pose
    left = x + width * 0.72 + 4
    stage.text(label, PILE_LABEL, (left, y - 20 - 3 * stage.large), room, "left")
    stage.text(str(cards), FIGURE.but(38), (left, y + 18 + 2 * stage.large), align="left")
