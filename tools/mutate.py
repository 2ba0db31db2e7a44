"""Run mutmut over both engines' rules, and print each mutant that the tests let through.

    python -m tools.mutate [PATTERN ...]

A pattern such as "kingkobold.turn.*" limits the run. It works on a copy, in build/mutation.
"""

import argparse
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COPY = ROOT / "build/mutation"
ENGINES = "bomba", "kingkobold"
# The tests read the shipped cards and board through the tabletop.
NEEDED = "tabletop", "assets", "maps"

# Tests of whole games are left out: each survivor would have to sit through them all.
# A fork server, because a plain fork inherits caches that the unmutated code has filled.
SETTINGS = """
[mutmut]
source_paths =
    bomba
    kingkobold
do_not_mutate =
    bomba/tactics/*
    bomba/sample.py
    kingkobold/tactics.py
also_copy =
    tabletop
    assets
    maps
process_isolation = forkserver
use_git_change_detection = false
pytest_add_cli_args =
    -n0
    -p
    no:hypothesispytest
pytest_add_cli_args_test_selection =
    tests/bomba
    tests/kingkobold
    --ignore-glob=*/test_properties.py
    --ignore-glob=*/test_tactics.py
    --ignore=tests/bomba/test_easy.py
    --ignore=tests/bomba/test_hard.py
    -k
    not better_level and not callers_to_change and not anybody_listens
"""


def mutmut(*arguments: str) -> list[str]:
    return [sys.executable, "-m", "mutmut", *arguments]


def copy_project() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    for folder in (*ENGINES, *NEEDED, "tests"):
        shutil.copytree(ROOT / folder, COPY / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", COPY)
    (COPY / "setup.cfg").write_text(SETTINGS, encoding="utf-8")


def output_of(*arguments: str) -> str:
    return subprocess.check_output(mutmut(*arguments), cwd=COPY, encoding="utf-8")


def report() -> None:
    counts: dict[str, Counter[str]] = {engine: Counter() for engine in ENGINES}
    for line in output_of("results", "--all", "true").splitlines():
        name, status = line.strip().split(": ")
        counts[name.partition(".")[0]][status] += 1
        if status not in ("killed", "timeout", "not checked"):
            print(output_of("show", name))
    for engine, count in counts.items():
        parts = ", ".join(f"{number} {status}" for status, number in count.most_common())
        print(f"{engine}: {count.total()} mutants: {parts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*")
    parser.add_argument("--jobs", default="1")
    options = parser.parse_args()
    copy_project()
    run = mutmut("run", "--max-children", options.jobs, *options.patterns)
    subprocess.run(run, cwd=COPY, check=True)
    report()


if __name__ == "__main__":
    main()
