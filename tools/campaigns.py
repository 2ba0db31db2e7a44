"""Measures the shipped missions, and records the won games that the tests play again.

Usage: python -m tools.campaigns curve|record [--games N] [PART_OF_A_PATH ...]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from bomba.events import Event
from bomba.moves import Move
from bomba.stars import Star, counted
from bomba.state import State
from bomba.tactics import normal
from bomba.tactics.heuristic_search import HeuristicSearch
from bomba.tactics.manners import MANNERS, Manner
from bomba.view import View
from tabletop.base.paths import shipped
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.score import score_of
from tabletop.play.codec import tagged
from tabletop.play.match import Match
from tabletop.play.mission import MissionScore
from tabletop.play.players import Bot

RECORDINGS = Path(__file__).resolve().parent.parent / "tests/recorded"
FOLDERS = "assets/missions/captain", "assets/missions/sultan", "assets/daily"
Duel = Match[State, Move, Event, View]


def files(parts: Sequence[str]) -> Iterator[Path]:
    every = (file for folder in FOLDERS for file in sorted(shipped(folder).glob("*.toml")))
    return (file for file in every if not parts or any(p in file.as_posix() for p in parts))


def recording_of(file: Path) -> Path:
    return RECORDINGS / file.parent.name / f"{file.stem}.json"


def begin(kit: DuelKit, seed: int) -> Duel:
    kinds = [seat.kind for seat in GAME.mission_seats(kit, "normal")]
    return Match.begin(kit.rules, seed, GAME.make_players(kit, kinds))


def finish(kit: DuelKit, match: Duel) -> MissionScore | None:
    """None if the player loses."""
    while match.advance():
        pass
    mission, told = mission_of(kit), (e for step in match.steps for e in step.events)
    return score_of(mission, told, match.winner) if match.winner == mission.seat else None


def curve(file: Path, games: int) -> str:
    """`normal`'s wins, and its stars among them. Then its wins with a random card of each offer."""
    loaded = load_mission(file)
    earlier = (each for each in sorted(file.parent.glob("*.toml")) if each < file)
    offers = [rewards for each in earlier if (rewards := load_mission(each).rewards)]
    scores = [finish(loaded.kit, begin(loaded.kit, seed)) for seed in range(games)]
    wins = [score for score in scores if score]
    stars = Counter(star for score in wins for star in score.stars)
    shares = " ".join(f"{stars[n] / games:4.0%}" for n in range(len(loaded.mission.stars)))
    rounds = sum(score.rounds for score in wins) / max(1, len(wins))
    helped = len(wins)
    if offers and loaded.takes_rewards:
        kits = (loaded.with_rewards(list(map(Random(n).choice, offers))) for n in range(games))
        helped = sum(bool(finish(kit, begin(kit, seed))) for seed, kit in enumerate(kits))
    return (
        f"{file.parent.name + '/' + file.stem:36} wins {len(wins) / games:4.0%}, "
        f"with cards {helped / games:4.0%}, in {rounds:4.1f} rounds; stars {shares}"
    )


def _keeping(
    kit: DuelKit,
    match: Duel,
    star: Star,
    manner: Manner,
    view: View,
    moves: Sequence[Move],
    chance: Random,
) -> Move:
    """As `normal` in that manner, but it avoids a move that would lose the star."""
    told = [event for step in match.steps for event in step.events]

    def keeps(move: Move) -> bool:
        after = told[:]
        kit.rules.play(kit.rules.imagine(view, Random(0)), move, Random(0), after.append)
        return star.is_met_by(counted(star, after, mission_of(kit).position.first_turn))

    usual = normal.choose(kit.rules, view, moves, chance, manner)
    if not star.at_most or keeps(usual):
        return usual
    rated = HeuristicSearch(kit.rules.cards, view, chance, manner).rated_actions()
    ranked = (move for _, move in sorted(rated, key=lambda trial: -trial[0]))
    return next(filter(keeps, ranked), usual)


def record(file: Path, games: int) -> str:
    """Won games that earn every star between them, against the mission's own opponent."""
    kit = load_mission(file).kit
    mission, kept = mission_of(kit), list[dict[str, Any]]()
    missing = set(range(len(mission.stars)))
    for seed, manner in product(range(games), MANNERS.values()):
        if kept and not missing:
            break
        match = begin(kit, seed)
        if missing:
            star = mission.stars[sorted(missing)[seed % len(missing)]]
            match.players[mission.seat] = Bot(partial(_keeping, kit, match, star, manner))
        if (score := finish(kit, match)) and (missing & set(score.stars) or not kept):
            missing -= set(score.stars)
            moves = [tagged(step.move) for step in match.steps if step.seat == mission.seat]
            kept.append({"seed": seed, "stars": score.stars, "moves": moves})
    for game in kept[:]:
        others = [star for other in kept if other is not game for star in other["stars"]]
        if len(kept) > 1 and set(game["stars"]) <= set(others):
            kept.remove(game)
    recording_of(file).parent.mkdir(parents=True, exist_ok=True)
    lines = ",\n".join(json.dumps(game, separators=(",", ":")) for game in kept)
    recording_of(file).write_text(f"[\n{lines}\n]\n")
    return f"{file.stem}: games {len(kept)}, stars never earned {sorted(missing) or 'none'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("curve", "record"))
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_intermixed_args()
    for file in files(options.parts):
        print((curve if options.job == "curve" else record)(file, options.games), flush=True)


if __name__ == "__main__":
    main()
