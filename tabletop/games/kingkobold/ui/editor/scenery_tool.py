"""Stamps scenery, and moves, flips, resizes and removes it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from tabletop.content.new_picture import NewPicture
from tabletop.content.pictures import Album
from tabletop.games.kingkobold.ui.editor import scenery_edits as edits
from tabletop.games.kingkobold.ui.editor.backgrounds import choose_background
from tabletop.games.kingkobold.ui.editor.bench import Workbench
from tabletop.games.kingkobold.ui.editor.effects import draw_piece
from tabletop.games.kingkobold.ui.editor.shown import Piece, ShownBoard, TileArt
from tabletop.games.kingkobold.ui.editor.stamps import Stamps, copy_for_the_window, name_of
from tabletop.games.kingkobold.ui.editor.tiles import BigTile
from tabletop.games.kingkobold.ui.editor.tool import DRAG, BoardTool
from tabletop.i18n.translate import mark, tr
from tabletop.screens.workshop.pictures.chooser import PictureChooser
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import round_button
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, PLUM, WHITE
from tabletop.ui.widgets.stage import Stage

GROWTH = 1.25
BODY = 0.78  # Of a picture's oval. A press there takes hold of it, and one further out stamps.
BUTTON = 60
SELECTED, POINTED_AT = Pill(f"{WHITE}30", 18, GOLD, 5), Pill(f"{WHITE}00", 18, WHITE, 3)


class SceneryTool(BoardTool):
    name, label = "scenery", mark("Scenery")

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.stamps = Stamps(bench, self._take_stamp)
        self.selected = 0  # Its id.
        self._fresh = False  # A stamp that has just been picked goes wherever she clicks.
        self._held = 0
        self._pressed_at: Point | None = None
        self._grip = self._to = (0.0, 0.0)  # On the map: where it was pressed, and where it is.
        self._dragged = False
        self._rubbed: list[Piece] = []
        self._live: tuple[ShownBoard, int, ShownBoard] | None = None

    @property
    def _erases(self) -> bool:
        return self.stamps.picture is None

    def hint(self) -> str:
        if self._erases:
            return tr("Click a thing, or rub over it, and it is gone.")
        if self.bench.find(self.selected):
            return tr("Drag it, or use its buttons. Click the land when you are done.")
        return tr("Pick a thing and click the board. Drag things to move them.")

    def gesture(self) -> Sequence[Point]:
        """The spot with the most room, of those away from the edge."""
        viewport, board = self.bench.viewport, self.bench.board
        trails = (at for each in board.squares if each.shortcut for at in each.shortcut.trail[::4])
        taken = [(at, board.gap / 2) for at in (*(each.at for each in board.squares), *trails)]
        pieces = *board.below, *board.above, *board.squares[0].pieces, *board.squares[-1].pieces
        taken += [(each.centre, min(each.size) / 2) for each in pieces if not _is_glow(each)]

        def room(at: Point) -> float:
            spot = viewport.on_map(at)
            return min(math.dist(spot, centre) - reach for centre, reach in taken)

        box, shares = viewport.box, [0.18 + 0.08 * step for step in range(9)]
        return [max((box.at(box.w * x, box.h * y) for x in shares for y in shares[::2]), key=room)]

    def palette(self, stage: Stage) -> Widget:
        small = partial(BigTile, size=21)
        background, says = (
            partial(choose_background, self.bench),
            tr("My drawing as the background"),
        )
        row = (
            small("my picture", "editor/picture", tr("My picture"), self.choose_picture).grow(1.3),
            small("background", "editor/background", tr("Backdrop"), background, says=says).grow(
                1.15
            ),
            small(
                "eraser", "editor/eraser", tr("Eraser"), self._take_eraser, chosen=self._erases
            ).grow(),
        )
        return Column(self.stamps.widget(stage).grow(), Row(*row, gap=2).sized(height=126), gap=10)

    def turn_page(self, by: int) -> None:
        self.stamps.turn(by)

    def _take_stamp(self) -> None:
        self.selected, self._fresh = 0, True

    def _take_eraser(self) -> None:
        self.stamps.picture, self.selected, self._fresh = None, 0, False

    def choose_picture(self, photo: Path | None = None) -> None:
        app = self.bench.app

        def take(picture: str | NewPicture) -> None:
            assert isinstance(picture, NewPicture)
            app.in_background(
                partial(copy_for_the_window, picture), partial(self._add_own, picture)
            )

        app.push(PictureChooser(app, take, clear=True, photo=photo))

    def _add_own(self, picture: NewPicture, copied: tuple[str, Album]) -> None:
        """It lands on the board at once, ready to be dragged."""
        self.bench.app.cache.images.add(copied[1])
        self.stamps.add_own(copied[0], picture)
        self.selected = self._stamp(self.bench.viewport.on_map(self.gesture()[0]))

    def _at(self, at: Point) -> Piece | None:
        """The foremost. A glow lies under much else, and only the eraser finds it."""
        x, y = at
        for piece in self.bench.board.scenery:
            near = abs(piece.centre[0] - x) + abs(piece.centre[1] - y) < sum(piece.size)
            hit = near and piece.distance(at) < BODY and piece not in self._rubbed
            if hit and (not _is_glow(piece) or (self._erases and not self._dragged)):
                return piece
        return None

    def stops(self) -> Sequence[tuple[Point, str]]:
        pieces = sorted(self.bench.board.scenery, key=lambda piece: piece.centre)
        stops = [(self.bench.viewport.place(piece.centre), name_of(piece)) for piece in pieces]
        return list(dict(stops).items())

    def press(self, at: Point) -> None:
        self._pressed_at, self._dragged = at, False
        self._grip = self._to = self.bench.viewport.on_map(at)
        if self._erases:
            self._rub()
        elif not self._fresh and (piece := self._at(self._grip)):
            self.used = True
            self._held = self.selected = piece.id
            self.bench.app.sound.play("marker-up")

    def move(self, at: Point) -> None:
        self._dragged |= math.dist(at, self._pressed_at or at) > DRAG
        self._to = self.bench.viewport.on_map(at)
        if self._erases and self._dragged:
            self._rub()

    def _rub(self) -> None:
        if piece := self._at(self._to):
            self._rubbed.append(piece)
            edits.puff(self.bench, piece)

    def cancel(self) -> None:
        self._pressed_at, self._held, self._rubbed, self._live = None, 0, [], None
        self._dragged = False

    def lift(self, at: Point) -> None:
        carried, held, rubbed = self._carried(), self._held, self._rubbed
        self.cancel()
        if rubbed:
            self.used = True
            edits.remove(self.bench, rubbed)
        elif carried:
            edits.move(self.bench, carried)
        elif not held and self.bench.find(self.selected):
            self.selected = 0
        elif not held and not self._erases:
            self._stamp(self._to)

    def _carried(self) -> Piece | None:
        piece = self.bench.find(self._held) if self._held and self._dragged else None
        return piece and piece.moved(self._to[0] - self._grip[0], self._to[1] - self._grip[1])

    def _stamp(self, at: Point) -> int:
        bench, stamp = self.bench, self.stamps.chosen
        self.used, self._fresh = True, False
        if stamp is None:
            return 0
        says = tr("Added: {thing}", thing=tr(stamp.label))
        piece = bench.add(stamp.piece(at), lambda doc: stamp.put(doc, at), says)
        bench.effects.bounce(bench.app.now, [piece])
        return piece.id

    def _bin(self, piece: Piece) -> None:
        edits.puff(self.bench, piece)
        edits.remove(self.bench, [piece])
        self.selected = 0
        self.bench.app.ignore_double_click()  # Or its second half would stamp.

    def live(self) -> ShownBoard | None:
        ids = [self._held] if self._held and self._dragged else [p.id for p in self._rubbed]
        board = self.bench.board
        if ids and not (self._live and self._live[0] is board and self._live[1] == len(ids)):
            self._live = board, len(ids), edits.without(self.bench, ids, board)
        return self._live[2] if self._live else None

    def _box(self, piece: Piece) -> Box:
        viewport = self.bench.viewport
        width, height = (max(36, side * viewport.zoom + 10) for side in piece.size)
        return Box.around(viewport.place(piece.centre), width, height)

    def draw_over(self, stage: Stage, at: Point | None) -> None:
        viewport, selected = self.bench.viewport, self.bench.find(self.selected)
        if carried := self._carried():
            draw_piece(stage, viewport, carried, 1.06)
            return
        if selected:
            stage.fill(SELECTED, self._box(selected))
        if at is None or self._held:
            return
        pointed_at = None if self._pressed_at or self._fresh else self._at(viewport.on_map(at))
        if pointed_at and pointed_at is not selected:
            stage.fill(POINTED_AT, self._box(pointed_at))
        if self._erases:
            stage.image("editor/eraser", (at[0] + 20, at[1] - 22), 72)
        elif not (pointed_at or selected) and (stamp := self.stamps.chosen):
            ghost = stamp.piece(viewport.on_map(at))
            draw_piece(stage, viewport, ghost, alpha=1 if self._pressed_at else 0.7)

    def _actions(self, piece: Piece) -> list[tuple[str, str, str, int, Callable[[], None]]]:
        """Each with its key, its picture, its name, and its key on the keyboard."""
        smaller, larger = (partial(edits.resize, self.bench, piece, GROWTH**n) for n in (-1, 1))
        return [
            ("flip", "editor/flip", tr("Flip"), pygame.K_f, partial(edits.flip, self.bench, piece)),
            ("smaller", "editor/minus", tr("Smaller"), pygame.K_s, smaller),
            ("larger", "editor/plus", tr("Larger"), pygame.K_l, larger),
            ("remove", "menu/bin", tr("Remove"), pygame.K_DELETE, partial(self._bin, piece)),
        ]

    def draw_buttons(self, stage: Stage) -> None:
        """Under its foot, which stays where it is as it grows."""
        piece, room = self.bench.find(self.selected), self.bench.viewport.box
        if piece is None or self._pressed_at or not room.touches(box := self._box(piece)):
            return
        step = BUTTON + 12
        x = max(room.x + 2 * step, min(room.right - 2 * step, box.centre[0]))
        y = box.bottom + step / 2 + 6
        y = y if y < room.bottom - step / 2 else max(room.y + step, box.y - step / 2 - 6)
        stage.image(Pill(PLUM, 99, INK, 4), (x, y), (4 * step + 8, step + 6))
        for number, (key, art, says, _, action) in enumerate(self._actions(piece)):
            round_button(stage, key, art, (x + (number - 1.5) * step, y), BUTTON, action, says)

    def take_key(self, key: int) -> bool:
        key = pygame.K_DELETE if key == pygame.K_BACKSPACE else key
        piece = None if self._pressed_at else self.bench.find(self.selected)
        if piece and key == pygame.K_ESCAPE:
            self.selected = 0
            return True
        for *_, shortcut, action in self._actions(piece) if piece else ():
            if key == shortcut:
                action()
                return True
        return False


def _is_glow(piece: Piece) -> bool:
    return isinstance(piece.art, TileArt) and piece.art.tint is not None
