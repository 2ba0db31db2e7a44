"""The board as the tools see it: the file's, with a guess at each edit that is not yet saved."""

from collections.abc import Callable, Hashable
from itertools import count
from typing import NamedTuple, Protocol

from tabletop.base.change import Edit
from tabletop.games.kingkobold.board.editing.document import MapDocument, map_edit
from tabletop.games.kingkobold.ui.editor.effects import Effects
from tabletop.games.kingkobold.ui.editor.ground import Ground
from tabletop.games.kingkobold.ui.editor.shown import Piece, ShownBoard
from tabletop.games.kingkobold.ui.editor.survey import Survey
from tabletop.games.kingkobold.ui.editor.viewport import Viewport
from tabletop.games.kingkobold.ui.editor.wet_paint import WetPaint
from tabletop.screens.workshop.editor import Then
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

Guess = Callable[[ShownBoard], ShownBoard]


class Saver(Protocol):
    def __call__(self, edit: Edit, merge: Hashable = None, then: Then | None = None) -> None: ...


class _Pending(NamedTuple):
    guess: Guess | None
    moves_squares: bool


class Workbench:
    def __init__(self, app: App, save: Saver, room: Box, survey: Survey) -> None:
        self.app, self._save = app, save
        self.viewport = self._next_viewport = Viewport(room, survey.draft.board)
        self.ground, self.effects = Ground(), Effects()
        self.paints: list[WetPaint] = []
        self.board = survey.parts.board
        self.live: ShownBoard | None = None  # As the tool that is held down would leave it.
        self._held_back: ShownBoard | None = None  # On show until the new one's ground is.
        self._pending: list[_Pending] = []
        self._new_ids = count(-1, -1)
        self._saved_ids: dict[int, int] = {}
        self.study(survey)

    def study(self, survey: Survey) -> None:
        board, wanted = survey.draft.board, self.ground.wanted
        self.survey = survey
        if not self._next_viewport.suits(board):
            self._next_viewport = Viewport(self.viewport.room, board)
        self.ground.follow(board.land, *survey.parts[1:], self._next_viewport.bounds)
        if self.ground.wanted != wanted and not self.paints and not self._has_guesses():
            self._held_back = self._held_back or self.board
        self.effects.settle()
        self._guess()

    def _has_guesses(self) -> bool:
        return any(each.guess for each in self._pending)

    def _guess(self) -> None:
        self.board = self.survey.parts.board
        for each in self._pending:
            self.board = each.guess(self.board) if each.guess else self.board

    def catch_up(self, stage: Stage) -> None:
        """Before drawing: once the ground is painted, what stood in for it goes."""
        self.ground.ask(stage, self._next_viewport.pixels(stage.scale))
        shown = self.ground.shown
        self.paints = [each for each in self.paints if (each.dry_at or shown + 1) > shown]
        if shown == self.ground.wanted:
            self._held_back, self.viewport = None, self._next_viewport

    @property
    def on_show(self) -> ShownBoard:
        return self.live or self._held_back or self.board

    @property
    def squares_are_saved(self) -> bool:
        """Whether they are numbered and placed as in the survey."""
        return not any(each.moves_squares for each in self._pending)

    def edit(
        self,
        change: Callable[[MapDocument], object],
        guess: Guess | None = None,
        *,
        sound: str | None = None,
        says: str | Callable[[], str] = "",
        then: Then | None = None,
        moves_squares: bool = False,
    ) -> None:
        """`change` runs on the I/O thread. What it did is said once it is saved."""
        self._pending.append(_Pending(guess, moves_squares))
        if guess:
            self._held_back, self.board = None, guess(self.board)
        if sound:
            self.app.sound.play(sound)

        def finish(done: bool) -> None:
            del self._pending[0]  # They are saved in their order.
            self._guess()
            if done:
                self.app.announcer.say(says if isinstance(says, str) else says())
            if then:
                then(done)

        self._save(map_edit(change), then=finish)

    def add(self, piece: Piece, stamp: Callable[[MapDocument], int], says: str) -> Piece:
        """Returns it with an id by which it can be changed before it is saved."""
        piece = piece._replace(id=next(self._new_ids))

        def change(doc: MapDocument) -> None:
            self._saved_ids[piece.id] = stamp(doc)

        self.edit(change, lambda board: board.with_piece(piece), sound="pop", says=says)
        return piece

    def saved_id(self, id: int) -> int:
        return self._saved_ids.get(id, id)

    def find(self, id: int, board: ShownBoard | None = None) -> Piece | None:
        ids = id, self.saved_id(id)
        return next((each for each in (board or self.board).scenery if each.id in ids), None)

    def refuse(self, why: str) -> None:
        self.app.sound.play("refuse")
        self.app.toasts.post(why)
