"""Missions and puzzles as files that users write, list and check."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from bomba import CAPTAIN
from bomba.solver import TooManyWaysError
from bomba.stars import Star
from tabletop.base.errors import BadFileError
from tabletop.base.files import found_from
from tabletop.base.paths import shipped
from tabletop.base.sliced import run_to_end
from tabletop.content.deck_file import read_toml
from tabletop.content.letters.warnings import no_font_for, with_undrawable
from tabletop.content.pictures import Album
from tabletop.content.remark import Remark
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.kit import NAME, SIDES, DuelKit, mission_of
from tabletop.games.bomba.missions.form import MissionForm
from tabletop.games.bomba.missions.load import CAMPAIGN_FOLDER, PUZZLE_FOLDER, load_mission
from tabletop.games.bomba.missions.model import shown
from tabletop.games.bomba.missions.proof import next_move, opening_view
from tabletop.games.bomba.missions.words import goal_lines, star_words
from tabletop.i18n.translate import mark, tr
from tabletop.play.file_kind import MissionHeading, MissionKind
from tabletop.storage.packs.gather import DEEPEST

CAMPAIGN_SIDES = "captain", "sultan"  # In the order of play.


def _is_beyond_the_cards(star: Star, kit: DuelKit) -> bool:
    """Only where counting shows it. `simulate` tells how often the others are earned."""
    mission, aliens = mission_of(kit), kit.rules.cards.aliens
    most = {
        "planets": mission.goal.planets - len(mission.position.taken),
        "aliens": sum(each.copies for each in aliens.values() if star.of in (None, each.id)),
        "species": len(aliens),
    }
    return not star.at_most and star.number > most.get(star.count, star.number)


def _is_a_missions_deck(path: Path) -> bool:
    """Whether it is no mission, and one in its folder or just above takes its cards from it."""
    with suppress(BadFileError):
        if "side" in read_toml(path):
            return False
    near = (file for folder in path.parents[: DEEPEST + 1] for file in folder.glob("*.toml"))
    return any(_deck_of(file) == path for file in near)


def _deck_of(mission: Path) -> Path | None:
    with suppress(BadFileError):
        deck = read_toml(mission).get("deck")
        if isinstance(deck, dict) and isinstance(name := deck.get("file"), str):
            return found_from(mission.parent, name, (".toml",))
    return None


class DuelMissions(MissionKind[DuelKit]):
    def __init__(self, role: Literal["mission", "puzzle"]) -> None:
        super().__init__(NAME, role)

    @property
    def shipped_files(self) -> list[str]:
        folders = [f"{CAMPAIGN_FOLDER}/{side}" for side in CAMPAIGN_SIDES]
        return [
            f"{folder}/{file.name}"
            for folder in (folders if self.role == "mission" else [PUZZLE_FOLDER])
            for file in sorted(shipped(folder).glob("*.toml"))
        ]

    def holds(self, table: Mapping[str, object]) -> bool:
        keys: Collection[str] = MissionForm.__struct_fields__
        own = (table.keys() & keys) - {*BombaDeck.__struct_fields__, "title", "story", "version"}
        role = "puzzle" if table.get("kind") == "puzzle" else "mission"
        return bool(own) and role == self.role

    def lists(self, path: Path, folder: str) -> bool:
        return super().lists(path, folder) and not _is_a_missions_deck(path)

    def heading(self, path: Path) -> MissionHeading:
        try:
            table = read_toml(path)
        except BadFileError:
            table = {}
        title, side = table.get("title"), table.get("side")
        texts = title.values() if isinstance(title, dict) else [title]
        is_words = title and all(isinstance(text, str) for text in texts)
        name = shown(title) if title and is_words else self.title_of(path) or path.stem
        return MissionHeading(name, side if side in list(SIDES) else None)

    def read(self, path: Path, album: Album) -> DuelKit:
        return load_mission(path, album).kit

    def summary(self, content: DuelKit) -> str:
        mission = mission_of(content)
        blanks = {"title": mission.name, "goal": " ".join(goal_lines(content)).removesuffix(".")}
        if mission.is_puzzle:
            return tr('a Kapitan Bomba puzzle, "{title}", with a solution. {goal}', **blanks)
        return tr('a Kapitan Bomba mission, "{title}". {goal}', **blanks)

    def mistakes(self, content: DuelKit) -> list[Remark]:
        mission = mission_of(content)
        if not mission.is_puzzle:
            return []
        try:
            if run_to_end(next_move(content.rules.cards, opening_view(content))):
                return []
        except TooManyWaysError:
            words = tr(
                "this puzzle has too many possibilities to be proved; "
                'name the cards of "opponent_hand", or use fewer cards'
            )
            return [Remark(words)]
        words = tr(
            "this puzzle has no solution: no line reaches the goal "
            "whatever the opponent does, and whatever the hidden cards are"
        )
        return [Remark(words)]

    def warnings(self, content: DuelKit) -> list[str]:
        mission = mission_of(content)
        texts = {"title": mission.title, "story": mission.story, "name": mission.opponent.name}
        lacking = with_undrawable((key, shown(words)) for key, words in texts.items())
        found = [f'"{key}": {no_font_for(letters)}' for key, letters in lacking]
        has_a_way = mission.goal.defeat or mission.goal.out_of_time == "captain_held_out"
        if mission.seat == CAPTAIN and not has_a_way:
            found += content.deck.warnings(mission.goal)
        impossible = (star for star in mission.stars if _is_beyond_the_cards(star, content))
        words = mark('the star "{star}" can\'t be earned with this goal and these cards')
        return found + [tr(words, star=star_words(content, star)) for star in impossible]


MISSIONS, PUZZLES = DuelMissions("mission"), DuelMissions("puzzle")
