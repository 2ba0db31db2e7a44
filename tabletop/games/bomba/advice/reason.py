"""Puts a hint's main sentence together, from the difference that weighs the most."""

from dataclasses import replace
from typing import Literal

from bomba import CAPTAIN, SULTAN
from bomba.moves import Play
from tabletop.games.bomba.advice import captain, either_side, sultan_gains, sultan_safety
from tabletop.games.bomba.advice.comparison import SAFE_MARGIN, Comparison, Difference
from tabletop.games.bomba.advice.outlook import lack, outlook
from tabletop.games.bomba.threats import is_last_needed
from tabletop.i18n.translate import tr, trn

Lead = Literal["none", "slight", "clear"]  # Of the advised line over the other, in the trials.

LEAST_WEIGHT = 0.4
TEMPTING = 6  # The weight of a merit that a player would not miss.
NO_DIFFERENCE = Difference(0, "")


def main_sentence(both: Comparison, lead: Lead) -> str:
    """Why this line and not the other. With no other line, what this one is for."""
    mine, other, rival = both.mine, both.other, both.rival
    if drawing := _draw_first(both):
        return drawing
    aim = _purpose(both)
    if not other.moves:
        return _sentence(aim.point, "")
    # A line that stops at a draw may yet do all that this one does.
    found = [] if other.is_open and not mine.is_open else _ranked(both)
    if lead == "none" or (lead == "slight" and not found):
        of_the_card = found[0].point if found and _only_spares_a_card(both) else ""
        return _sentence(of_the_card or aim.point, tr("{other} is about as good", other=rival))
    weight, point, contrast, aside = found[0] if found else NO_DIFFERENCE
    merits = [] if mine.is_open else _ranked(replace(both, mine=other, other=mine))
    if merits and merits[0].weight >= max(TEMPTING, 3 * weight) and (point or not found):
        contrast = tr("{other} is tempting, but wins fewer trial games", other=rival)
        return _sentence(point if weight > aim.weight else aim.point, contrast)
    if not found:
        return _sentence(aim.point, tr("{other} wins fewer trial games", other=rival))
    if aside and aim.point != point and aim.weight > weight:
        return _sentence(aim.point, aside)
    if point and not contrast and not _only_spares_a_card(both):
        faults = (each for each in found if not each.point and each.weight >= weight / 3)
        contrast = next((fault.contrast for fault in faults), "")
        contrast = contrast or tr("{other} offers no such gain", other=rival)
    return _sentence(point or aim.point, contrast)


def _ranked(both: Comparison) -> list[Difference]:
    if both.view.active == SULTAN:
        found = [*sultan_gains.differences(both), *sultan_safety.differences(both)]
    else:
        found = [*captain.differences(both)]
    found += either_side.differences(both)
    return sorted((d for d in found if d.weight >= LEAST_WEIGHT), key=lambda d: -d.weight)


def _purpose(both: Comparison) -> Difference:
    """What the line achieves, set against the table as it stands."""
    standing = replace(both, other=outlook(both.cards, both.view, ()))
    return next((each for each in _ranked(standing) if each.point), NO_DIFFERENCE)


def _only_spares_a_card(both: Comparison) -> bool:
    """Whether it goes without saying that the other line lacks what that card does."""
    mine, other = both.mine, both.other
    return other.moves == mine.moves[1:]


def _sentence(point: str, contrast: str) -> str:
    if point and contrast:
        return tr("{point}; {contrast}.", point=point, contrast=contrast)
    words = point or contrast
    return words and f"{words[0].upper()}{words[1:]}."


def _draw_first(both: Comparison) -> str:
    """A free draw needs no comparing, as every other move can still follow it."""
    mine, first = both.mine, both.mine.moves[0]
    trick = both.cards.tricks[first.card] if isinstance(first, Play) else None
    if not (trick and trick.star and mine.drawn and len(mine.moves) == 1):
        return ""
    if trick.effects[0].kind != "draw":
        return ""
    if both.view.active == CAPTAIN and mine.full:
        name = both.planet(mine.full[0])
        if is_last_needed(both.view, mine.full[0]):
            return tr(
                "Draw first: you need a way to stop the Sultan winning on {planet}.", planet=name
            )
        if -lack(mine.sites[mine.full[0]]) < SAFE_MARGIN:
            return tr("Draw first: it takes no action, and may help save {planet}.", planet=name)
    return trn(
        "Draw first: it takes no action, and you choose your move with {count} new card in hand.",
        "Draw first: it takes no action, and you choose your move with {count} new cards in hand.",
        mine.drawn,
    )
