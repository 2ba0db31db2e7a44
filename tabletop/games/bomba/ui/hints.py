"""A hint: the search for the best move, and then the reason for it."""

from collections.abc import Sequence

from bomba.moves import Move
from bomba.view import View
from tabletop.base.sliced import SlicedTask
from tabletop.games.bomba.hint import Hint, hint_against, hint_for
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.ui import layout
from tabletop.games.bomba.ui.skin import SKIN
from tabletop.i18n.translate import tr
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.stage import Stage


class Hints:
    def __init__(self) -> None:
        self._search: SlicedTask[Hint] | None = None
        self.tip = ""  # Why the picked move is a good one.

    @property
    def searching(self) -> bool:
        return self._search is not None

    def ask(self, match: DuelMatch, view: View) -> None:
        self._search = self._search or SlicedTask(hint_for(match.setup.kit, view))

    def compare(self, match: DuelMatch, view: View, better: Sequence[Move], made: Move) -> None:
        self._search = SlicedTask(hint_against(match.setup.kit, view, better, made))

    def found(self) -> Hint | None:
        """Search for a part of a frame. Returns the hint, once it is known."""
        return self._search.run() if self._search else None

    def forget(self) -> None:
        self._search, self.tip = None, ""

    def draw_button(self, stage: Stage, ask: Action) -> None:
        label = tr("Thinking…") if self.searching else tr("Hint")
        Button(SKIN, "hint", label, ask, icon="menu/bulb").draw(stage, layout.HINT)
