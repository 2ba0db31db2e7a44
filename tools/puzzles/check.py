"""What every shipped puzzle must be, and the figures of one."""

from dataclasses import dataclass, replace
from pathlib import Path

from bomba.solver import MOST_TRIES as TRIES_TO_JUDGE
from tabletop.base.sliced import run_to_end
from tools.puzzles.draft import Draft
from tools.puzzles.files import kit_of, read_draft
from tools.puzzles.judge import MOST_TRIES, Judge
from tools.puzzles.search import faults
from tools.puzzles.tries import RealDeal, solved

RANDOM_TRIES, NORMAL_TRIES = 200, 20


@dataclass(frozen=True)
class Figures:
    draft: Draft
    idea: tuple[str, ...]
    moves: int  # The player's, in a shortest solution against the most stubborn reply.
    tries: int  # The solver's, to find that.
    first_moves: int  # Those that win.
    by_random: float
    by_normal: float
    faults: list[str]

    @property
    def stumps(self) -> bool:
        return self.by_normal <= 0.1


def figures(path: Path, random_tries: int = RANDOM_TRIES) -> Figures:
    """Raises ValueError if the solver's quick mode finds no solution."""
    draft = read_draft(path)
    judge, kit = Judge(draft, TRIES_TO_JUDGE), kit_of(draft)
    if not (best := run_to_end(judge.solver.best_move(judge.root))):
        raise ValueError(f"{path}: it has no solution")
    tries, by_random = judge.solver.tries, solved(kit, "random", random_tries) / random_tries
    more = {
        "its table is not tidy": not draft.is_possible,
        "the solver needs too many tries": tries > MOST_TRIES,
        "nothing tempts": not judge.tempting,
        "luck rescues a wrong try": bool(RealDeal(kit).lucky_try()),
        "`random` solves it too often": by_random >= 0.1,
        "one turn is enough": draft.kind == "two"
        and Judge(replace(draft, kind="now"), TRIES_TO_JUDGE).is_proved(),
    }
    return Figures(
        draft,
        judge.idea(),
        best[1],
        tries,
        len(judge.first_moves()),
        by_random,
        solved(kit, "normal", NORMAL_TRIES) / NORMAL_TRIES,
        faults(judge) + [fault for fault, holds in more.items() if holds],
    )
