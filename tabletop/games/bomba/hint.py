"""The move to make, and why. It is given the player's view, and so knows no hidden card."""

from collections.abc import Sequence
from typing import NamedTuple

from bomba.moves import Fight, Fly, Move
from bomba.tactics import hindsight
from bomba.tactics.hard import thorough_search
from bomba.tactics.net import CERTAIN
from bomba.tactics.net_search import Line
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.advice import details, verdict
from tabletop.games.bomba.advice.comparison import Comparison
from tabletop.games.bomba.advice.outlook import Outlook, outlook, without
from tabletop.games.bomba.advice.reason import Lead, main_sentence
from tabletop.games.bomba.kit import DuelKit
from tabletop.i18n.translate import tr

MOST_LINES = 24  # That are looked through for another plan.
MOST_LETTERS = 230
# Two lines are about equal if their chances differ by less than this, in an even duel.
EQUAL = 0.015
NEVER_EQUAL = 0.03  # In either set of trials. The review repeats the second, and faults only more.


class Hint(NamedTuple):
    move: Move
    reason: str


class _Option(NamedTuple):
    line: Line
    outlook: Outlook


def hint_for(kit: DuelKit, view: View) -> Sliced[Hint]:
    lines = yield from hindsight.advice(kit.rules, view)
    best, move = _option(kit, view, lines[0]), lines[0].moves[0]
    standing = Comparison(kit.wording, best.outlook, outlook(kit.rules.cards, view, ()))
    if words := verdict.winning_now(standing) or (yield from verdict.certain_end(standing)):
        return Hint(move, words)
    variant, rival = yield from _runners_up(kit, best, lines[1:MOST_LINES])
    yield from _weigh(kit, [best, *filter(None, (variant, rival))])
    end, is_all = verdict.likely_end(standing, best.line.chance / CERTAIN)
    if is_all:
        return Hint(move, end)
    both = Comparison(kit.wording, best.outlook, rival.outlook) if rival else standing
    lead = _lead(best, rival) if rival else "clear"
    main = main_sentence(both, lead)
    detail = details.about_the_move(both) or details.draw_kept(both)
    if variant:
        close = Comparison(kit.wording, best.outlook, variant.outlook)
        equal = _lead(best, variant) == "none"
        if not detail or (without(best.outlook.kept, variant.outlook.kept) and not equal):
            detail = details.cards_kept(close, equal)
    first = f"{end} {verdict.next_step(standing)}".strip()
    first = first or (yield from verdict.planet_left(standing))
    if lead == "none" and len(f"{first} {main} {detail}") > MOST_LETTERS:
        main = main_sentence(standing, "clear") or main  # The detail says more than a tie does.
    return Hint(move, _fitted(first, main, detail))


def hint_against(kit: DuelKit, view: View, better: Sequence[Move], made: Move) -> Sliced[Hint]:
    """Why a line is better than the move that was made."""
    best = _option(kit, view, Line(0, tuple(better)))
    other = _option(kit, view, thorough_search(kit.rules, view).line_from(made))
    both = Comparison(kit.wording, best.outlook, other.outlook)
    if words := verdict.winning_now(both):
        return Hint(better[0], words)
    if _is_variant(best, other):
        return Hint(better[0], details.cards_kept(both, equal=False))
    yield from _weigh(kit, [best, other])
    main = main_sentence(both, "clear")
    return Hint(better[0], _fitted(verdict.next_step(both), main, details.about_the_move(both)))


def _option(kit: DuelKit, view: View, line: Line) -> _Option:
    return _Option(line, outlook(kit.rules.cards, view, line.moves))


def _is_variant(one: _Option, other: _Option) -> bool:
    """Whether they differ only in the cards discarded or spent."""
    paid = isinstance(one.line.moves[0], Fly | Fight) and one.outlook.kept != other.outlook.kept
    return paid and one.outlook.table == other.outlook.table


def _runners_up(
    kit: DuelKit, best: _Option, lines: Sequence[Line]
) -> Sliced[tuple[_Option | None, _Option | None]]:
    """The next best if it is a variant, and the best line that leaves another table."""
    variant = unfinished = None
    for line in lines:
        yield
        option = _option(kit, best.outlook.before, line)
        if option.outlook.table == best.outlook.table:
            variant = variant or (option if _is_variant(best, option) else None)
        elif best.line.moves[0] in line.moves:
            continue  # It makes the same move later on, so it is no alternative to it.
        elif option.outlook.is_open and not option.outlook.action and not best.outlook.is_open:
            unfinished = unfinished or option  # A free draw, which might lead to the same move.
        else:
            return variant, option
    return variant, unfinished


def _weigh(kit: DuelKit, options: Sequence[_Option]) -> Sliced[None]:
    view = options[0].outlook.before
    prospects = yield from hindsight.weigh(kit.rules, view, [option.line for option in options])
    for option, prospect in zip(options, prospects or (), strict=False):
        option.outlook.prospect = prospect


def _lead(best: _Option, other: _Option) -> Lead:
    """By both the trials that ranked them and those that came after."""
    ranked = max(0, best.line.chance - other.line.chance) / CERTAIN
    own, theirs = best.outlook.prospect, other.outlook.prospect
    again, chance = ranked, best.line.chance / CERTAIN
    if own and theirs:
        again, chance = own.chance - theirs.chance, own.chance
    # In a lopsided duel every difference is small, so the bar is lower.
    lead, bar = (ranked + again) / 2, EQUAL * 4 * chance * (1 - chance)
    if max(ranked, again) >= NEVER_EQUAL or lead > max(2 * bar, EQUAL):
        return "clear"
    return "slight" if lead > bar else "none"


def _fitted(first: str, main: str, detail: str) -> str:
    whole = " ".join(filter(None, (first, main, detail)))
    if len(whole) > MOST_LETTERS and main:
        whole = " ".join(filter(None, (first, main)))
    return whole or tr("There is nothing better to do.")
