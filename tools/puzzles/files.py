"""Between a draft and a puzzle's file."""

from pathlib import Path

from tabletop.content.deck_file import Words, read_toml
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.missions.card_pool import shipped_set
from tabletop.games.bomba.missions.load import load_mission
from tabletop.games.bomba.missions.model import Mission, Opponent
from tabletop.games.bomba.missions.puzzle_text import puzzle_text
from tools.puzzles.draft import KINDS, Draft


def read_draft(path: Path) -> Draft:
    mission = load_mission(path).mission
    goal, position = mission.goal, mission.position
    name = read_toml(path).get("deck", {}).get("set", "usual")
    kind = KINDS[goal.last_turn - position.first_turn]
    return Draft(name, kind, position, goal.take or goal.defeat)


def text_of(draft: Draft, title: Words, story: Words = "", ending: Words = "") -> str:
    rules, draws = draft.rules(), draft.position.draws
    view = rules.view(draft.opening(rules), draft.seat)
    return puzzle_text(view, draft.goal, title, draft.set, story=story, ending=ending, draws=draws)


def kit_of(draft: Draft) -> DuelKit:
    mission = Mission(
        series="puzzle",
        id="draft",
        is_puzzle=True,
        seat=1 if draft.seat else 0,
        title="",
        story="",
        ending="",
        opponent=Opponent(),
        goal=draft.goal,
        position=draft.position,
        stars=[],
    )
    return DuelKit(shipped_set(draft.set), {}, mission)
