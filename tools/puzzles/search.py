"""Keeps the best draft of each idea, and goes on from real positions and from those it keeps."""

import math
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from bomba import CAPTAIN, SULTAN
from bomba.solver import TooManyWaysError
from tabletop.games.bomba.deck import SETS
from tools.puzzles.draft import KINDS, Draft, Kind
from tools.puzzles.judge import MOST_FIRST_MOVES, Judge
from tools.puzzles.vary import drafted, positions, spiced, varied

Group = tuple[str, int, Kind]  # A set, a seat and a kind.
GROUPS: list[Group] = list(product(SETS, (SULTAN, CAPTAIN), KINDS))
TRIES_TO_PROVE, TRIES_TO_JUDGE = 1500, 8000
COST_OF_A_DRAFT = 25  # As much as so many tries.
FRESH_SHARE, STEPS = 0.4, 40
HOPELESS = -99.0


@dataclass(frozen=True)
class Find:
    draft: Draft
    idea: tuple[str, ...]
    stumps: bool
    score: float

    @property
    def group(self) -> Group:
        return self.draft.set, self.draft.seat, self.draft.kind


def rough_score(judge: Judge) -> float:
    """High where a guess seldom wins, and the table is small. It is quick, and guides the climb."""
    draft, solver = judge.draft, judge.solver
    if draft.kind == "survive" and judge.wins_by(judge.root, judge.obvious_move()):
        return HOPELESS
    if not judge.is_proved() or solver.tries > TRIES_TO_PROVE:
        return HOPELESS
    if draft.kind == "two" and Judge(replace(draft, kind="now"), TRIES_TO_PROVE).is_proved():
        return HOPELESS
    turns, hand = judge.turns(), len(draft.position.hands[draft.seat])
    pieces = sum(len(each.aliens) + len(each.cards) for each in draft.position.planets)
    score = min(4.5, -math.log(turns.by_guessing)) - 2 * math.log2(len(turns.lines))
    score -= 0.2 * max(0, pieces - 6) + 0.7 * (hand > 5) + 0.2 * len(judge.first_moves())
    return score - 2 * len(faults(judge))


def faults(judge: Judge) -> list[str]:
    """What the solver alone can hold against a draft that it has proved."""
    draft, turns = judge.draft, judge.turns()
    found = {
        "one move wins": draft.kind == "now" and len(turns.lines[0]) < 2,
        "too many first moves win": len(judge.first_moves()) > MOST_FIRST_MOVES,
        "too many solutions": len(turns.lines) > 2,
        "a guess may win": turns.at_random > (0.5 if draft.kind == "two" else 0.08),
        "the hand is too small": len(draft.position.hands[draft.seat]) < 3,
    }
    return [fault for fault, holds in found.items() if holds]


class Search:
    def __init__(self, seed: int, finds: list[Find]) -> None:
        self.chance = Random(seed)
        self.best: dict[Group, dict[object, Find]] = {group: {} for group in GROUPS}
        self.spent: Counter[Group] = Counter()
        self._real = {group: positions(*group[:2], self.chance) for group in GROUPS}
        for find in finds:
            self._keep(find)

    @property
    def finds(self) -> list[Find]:
        return [find for group in self.best.values() for find in group.values()]

    def climb(self) -> None:
        """From one draft, by small changes that do no great harm, in the group that is behind."""
        group = min(GROUPS, key=lambda group: self.spent[group] / (1 + (group[2] == "two")))
        draft, score = self._first_draft(group), HOPELESS
        for step in range(STEPS):
            tried = varied(draft, self.chance) if step else draft
            if tried.is_possible and (not step or tried != draft):
                judge = Judge(tried, TRIES_TO_JUDGE)
                with suppress(TooManyWaysError):
                    if (new := rough_score(judge)) > score - 0.5:
                        draft, score = tried, new
                        if new > HOPELESS and not faults(judge) and judge.tempting:
                            self._keep(_find(judge, new))
                self.spent[group] += judge.solver.tries + COST_OF_A_DRAFT

    def _first_draft(self, group: Group) -> Draft:
        name, seat, kind = group
        chance, kept = self.chance, list(self.best[group].values())
        if len(kept) > 5 and chance.random() > FRESH_SHARE:
            # Of two, the simpler idea, or the intricate ones would crowd out the rest.
            return min(chance.sample(kept, 2), key=lambda find: len(find.idea)).draft
        position = next(self._real[group])
        threats = list(self.best[name, 1 - seat, "now"].values())
        if kind == "survive" and threats and chance.random() < 0.5:
            # The other side's win in one turn is the threat to stop.
            threat = chance.choice(threats).draft
            own = threat.with_hand(seat, list(position.hands[seat])).changed(first=seat)
            return replace(drafted(name, kind, own.position), target=threat.target)
        return spiced(drafted(name, kind, position), chance)

    def _keep(self, find: Find) -> None:
        best, key = self.best[find.group], (tuple(sorted(find.idea)), find.stumps)
        if key not in best or find.score > best[key].score:
            best[key] = find


def _find(judge: Judge, score: float) -> Find:
    stumps = all(judge.normals_mistake(seed) for seed in range(3))
    return Find(judge.draft, judge.idea(), stumps, score + bool(judge.wrong_prize()))
