"""Plays a duel by its cards and buttons."""

from bomba.moves import Move
from bomba.tactics.normal import choose
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_clicks import clicks_for
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.bomba.ui.tutorial import DuelTutorial
from tabletop.ui.input.pointer import CALM_GAP
from tabletop.ui.window.clicker import Clicker


def duel_step(clicker: Clicker, duel: DuelScene) -> bool:
    if isinstance(duel, DuelTutorial) and duel.draft:
        clicker.click_calmly(duel.wanted)
    elif clicker.offers("lift"):
        clicker.wait(0 if clicker.app.instant else CALM_GAP)
        clicker.click("lift")
    elif duel.draft and not duel.pieces.moving:
        choices, chance = duel.draft.choices, clicker.chance
        move = choose(choices.rules, choices.view, choices.moves, chance)
        if chance.random() < clicker.wildness:
            move = chance.choice(choices.moves)
        pick(clicker, duel, move)
        clicker.click_calmly("confirm")
    else:
        return False
    return True


def pick(clicker: Clicker, duel: DuelScene, move: Move) -> None:
    def draft() -> MoveDraft:
        assert duel.draft is not None
        return duel.draft

    for key in clicks_for(draft, move):
        clicker.click_calmly(key)
    if draft().ready is None:
        raise LookupError(f"the clicks for {move} make {draft().move}: {draft().refusal}")
