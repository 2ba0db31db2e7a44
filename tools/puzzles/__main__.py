"""Finds puzzles in seeded duels, and checks the shipped ones.

    python -m tools.puzzles search finds.json --seed 1 --climbs 2000
    python -m tools.puzzles draft finds.json drafts/
    python -m tools.puzzles check [FILE ...]

`search` takes positions from duels between `easy` players on both sets, gives each a goal, and
varies it for as long as the solver proves it and it gets harder to guess. It keeps the best of each
idea, and goes on from the finds that the file already holds.

`draft` clears each find of clutter, stacks its deck against luck, and writes it as a puzzle with
its solution in a comment. Choose among those, or compose one, and give it its words.

`check` lists each file's idea, figures and faults, and then the figures of each 22 together. With
no file, it checks assets/puzzles/. `judge.py` says what a tempting move and an idea are.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import msgspec

from bomba import SULTAN
from tabletop.base.files import write_whole
from tabletop.base.paths import shipped
from tabletop.games.bomba.missions.load import PUZZLE_FOLDER
from tools.puzzles.check import Figures, figures
from tools.puzzles.describe import described
from tools.puzzles.files import text_of
from tools.puzzles.search import Find, Search
from tools.puzzles.tidy import tidied, without_luck

CHAPTER, CLIMBS_BETWEEN_SAVES = 22, 50
HEADINGS = (
    "Puzzles", "Sultan's", "After Hours", "Win now", "Target now", "Survive", "Two turns",
    "Moves", "Stump `normal`", "`normal` solves", "`random` solves", "Most tries",
)  # fmt: skip


def read_finds(file: Path) -> list[Find]:
    return msgspec.json.decode(file.read_bytes(), type=list[Find])


def search(file: Path, seed: int, climbs: int) -> None:
    searching = Search(seed, read_finds(file) if file.exists() else [])
    for number in range(1, climbs + 1):
        searching.climb()
        if number == climbs or number % CLIMBS_BETWEEN_SAVES == 0:
            write_whole(file, msgspec.json.encode(searching.finds))
            print(f"{number} climbs, {len(searching.finds)} finds", flush=True)


def draft(file: Path, folder: Path) -> None:
    for number, find in enumerate(read_finds(file), 1):
        if tidy := without_luck(tidied(find.draft)):
            comment = "".join(f"# {line}\n" for line in described(tidy).splitlines())
            path = folder / f"{tidy.set}-{tidy.kind}-{number}.toml"
            write_whole(path, (comment + text_of(tidy, " ".join(find.idea))).encode())


def check(files: Sequence[Path]) -> bool:
    every = []
    for file in files:
        every.append(each := figures(file))
        rates = f"normal {each.by_normal:.0%}, random {each.by_random:.1%}"
        work = f"{each.moves} moves, {each.first_moves} first, {each.tries} tries"
        faults = "".join(f"\n  FAULT: {fault}" for fault in each.faults)
        print(f"{file.stem}: {' '.join(each.idea)}; {work}; {rates}{faults}", flush=True)
    rows = [HEADINGS, ("---",) * len(HEADINGS)]
    for start in range(0, len(every), CHAPTER):
        chapter = every[start : start + CHAPTER]
        rows.append(_row(f"{start + 1} to {start + len(chapter)}", chapter))
    for row in (*rows, _row("All", every)):
        print(f"| {' | '.join(row)} |")
    return not any(each.faults for each in every)


def _row(name: str, some: Sequence[Figures]) -> tuple[str, ...]:
    drafts, moves = [each.draft for each in some], [each.moves for each in some]
    kinds = Counter("target" if d.kind == "now" and d.target else d.kind for d in drafts)
    return (
        name,
        str(sum(d.seat == SULTAN for d in drafts)),
        str(sum(d.set != "usual" for d in drafts)),
        *(str(kinds[kind]) for kind in ("now", "target", "survive", "two")),
        f"{min(moves)} to {max(moves)}, mean {mean(moves):.1f}",
        str(sum(each.stumps for each in some)),
        f"{mean(each.by_normal for each in some):.0%}",
        f"{mean(each.by_random for each in some):.1%}, at most "
        f"{max(each.by_random for each in some):.1%}",
        f"{max(each.tries for each in some):,}",
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.puzzles",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True)
    searching, drafting = commands.add_parser("search"), commands.add_parser("draft")
    for command in (searching, drafting):
        command.add_argument("finds", type=Path)
    searching.add_argument("--seed", type=int, default=1)
    searching.add_argument("--climbs", type=int, default=2000)
    drafting.add_argument("folder", type=Path)
    commands.add_parser("check").add_argument("files", type=Path, nargs="*")
    asked = parser.parse_args(arguments)
    if asked.command == "search":
        search(asked.finds, asked.seed, asked.climbs)
    elif asked.command == "draft":
        draft(asked.finds, asked.folder)
    elif not check(asked.files or sorted(shipped(PUZZLE_FOLDER).glob("*.toml"))):
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
