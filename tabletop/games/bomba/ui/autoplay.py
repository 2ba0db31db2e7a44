"""Plays a duel by its cards and buttons."""

from collections.abc import Hashable

from bomba.moves import Move
from bomba.tactics.normal import choose
from tabletop.games.bomba.move_builder import MoveDraft
from tabletop.games.bomba.move_clicks import clicks_for
from tabletop.games.bomba.ui.scene import DuelScene
from tabletop.games.bomba.ui.tutorial import DuelTutorial
from tabletop.screens.common.gallery import Gallery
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
        clicker.click_calmly(_bring_into_sight(clicker, duel, key))
    if draft().ready is None:
        raise LookupError(f"the clicks for {move} make {draft().move}: {draft().refusal}")


def _bring_into_sight(clicker: Clicker, duel: DuelScene, key: Hashable) -> Hashable:
    """Turn to the page of that card or alien. Returns the key of its stack."""
    match key:
        case ("hand", int(place)):
            row, stacks = "hand", duel.pieces.hand_stacks
        case ("alien", str(row), int(place)):
            stacks = duel.pieces.crowd_stacks[duel.playback.view.site(row).slot]
        case ("pile", _):
            while not clicker.offers(key) and _turn_gallery(clicker):
                pass
            return key
        case _:
            return key
    while ahead := (stacks.page_of(place) - stacks.page) % stacks.pages:
        clicker.click_calmly(("page", row, 1 if ahead <= stacks.pages / 2 else -1))
    return *key[:-1], stacks.stack_of(place).places[0]


def _turn_gallery(clicker: Clicker) -> bool:
    gallery = clicker.app.scene
    if more := isinstance(gallery, Gallery) and gallery.page + 1 < gallery.pages:
        clicker.click_calmly(("page", 1))
    return more
