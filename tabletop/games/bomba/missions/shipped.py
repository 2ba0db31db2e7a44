"""The shipped missions, each read once."""

from functools import cache
from pathlib import Path

from tabletop.base.paths import shipped
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.missions.load import CAMPAIGN_FOLDER, MissionFile, load_mission


@cache
def _folder(name: str) -> tuple[MissionFile, ...]:
    return tuple(map(load_mission, sorted(shipped(name).glob("*.toml"))))


def campaign_files(side: str) -> tuple[MissionFile, ...]:
    """In the order of play."""
    return _folder(f"{CAMPAIGN_FOLDER}/{side}")


def daily_twists() -> tuple[MissionFile, ...]:
    return _folder("assets/daily")


@cache
def shipped_puzzle(path: Path) -> DuelKit:
    return load_mission(path).kit
