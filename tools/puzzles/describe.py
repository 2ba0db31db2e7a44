"""A draft in a few lines, for whoever chooses the puzzles and writes their words."""

from collections.abc import Iterable

from bomba import SULTAN
from bomba.moves import Choose, Fight, Fly, Move, Place, Play, Take
from bomba.solver import MOST_TRIES
from bomba.view import SiteView
from tabletop.base.sliced import run_to_end
from tools.puzzles.draft import Draft
from tools.puzzles.files import kit_of
from tools.puzzles.judge import Judge, Line
from tools.puzzles.tries import RealDeal


def described(draft: Draft) -> str:
    judge, deal = Judge(draft, MOST_TRIES), RealDeal(kit_of(draft))
    view, position = judge.view, draft.position
    prizes = f"{len(view.taken)} taken, {len(view.trophies)} defeated of {_listed(view.species)}"
    lines = [
        f"{'Sultan' if draft.seat == SULTAN else 'Captain'}, {draft.kind}, "
        f"{draft.target or 'the duel'}; {prizes if view.taken or view.trophies else ''}",
        " | ".join(_site(site, view.eagle) for site in view.sites),
        f"hand {_listed(view.hand)}; theirs {_listed(view.shown[1 - draft.seat])}; "
        f"discards {_listed(position.discards)}",
        f"tempts: {_told(deal.with_reply(judge.tempting))}",
    ]
    for line in judge.solutions():
        lines.append(f"wins: {_told(line)}")
        if draft.kind == "two" and line == judge.solutions()[0]:
            lines += [f"  {each}" for each in _replies(judge, line)]
    return "\n".join(lines)


def _replies(judge: Judge, line: Line) -> list[str]:
    """For each different finish, one action of the opponent's that calls for it."""
    found: dict[str, str] = {}
    start = judge.end_of(line)
    assert start is not None
    for reply in [] if start.ending else judge.solver.moves(start):
        state, finish = judge.after(start, reply), []
        while state.active == judge.draft.seat and (
            best := run_to_end(judge.solver.best_move(state))
        ):
            finish.append(best[0])
            state = judge.after(state, best[0])
        if finish:
            found.setdefault(_told(finish), _told([reply]))
    return [f"if {reply}: {finish}" for finish, reply in found.items()][:4]


def _site(site: SiteView, eagle: str | None) -> str:
    traps = "".join(f" trap {trap.strength}" for trap in site.traps)
    meter = f"{site.alien_strength}/{site.strength}"
    return f"{site.planet}{' EAGLE' * (site.planet == eagle)} {meter} {_listed(site.aliens)}{traps}"


def _listed(cards: Iterable[str]) -> str:
    return f"[{' '.join(cards)}]"


def _told(line: Iterable[Move]) -> str:
    return ", ".join(map(_move, line))


def _move(move: Move) -> str:
    match move:
        case Play(target=target) | Choose(target=target):
            name = move.card if isinstance(move, Play) else "then"
            return " ".join(filter(None, (name, target.card, target.planet, target.to)))
        case Fight(aliens, weapons):
            return f"fight {_listed(aliens)} {_listed(weapons)}"
        case Place(planet, aliens):
            return f"land {_listed(aliens)} {planet}"
        case Take(planet) | Fly(planet):
            return f"{type(move).__name__.lower()} {planet}"
    return "exchange"
