"""One side's campaign as it stands for one player: what is open, and the cards that were won."""

from collections.abc import Mapping
from dataclasses import dataclass

from tabletop.games.bomba.kit import NAME, DuelKit
from tabletop.games.bomba.missions.card_pool import beyond, shipped_set
from tabletop.games.bomba.missions.load import MissionFile
from tabletop.games.bomba.missions.shipped import campaign_files
from tabletop.storage.progress import Best, Progress


@dataclass(frozen=True)
class Campaign:
    side: str
    progress: Progress
    choices: Mapping[str, str]  # The player's.

    @property
    def files(self) -> tuple[MissionFile, ...]:
        return campaign_files(self.side)

    def best(self, number: int) -> Best | None:
        return self.progress.get(("campaign", self.files[number].mission.id))

    def is_open(self, number: int) -> bool:
        return number == 0 or bool(self.best(number) or self.best(number - 1))

    @property
    def next(self) -> int | None:
        """The first mission that has not been won."""
        return next((n for n in range(len(self.files)) if not self.best(n)), None)

    @property
    def stars(self) -> tuple[int, int]:
        """Those earned, and all."""
        earned = sum(len(best.stars) for n in range(len(self.files)) if (best := self.best(n)))
        return earned, sum(len(file.mission.stars) for file in self.files)

    def choice_key(self, number: int) -> str:
        return f"{NAME}/{self.files[number].mission.id}"

    def reward(self, number: int) -> str | None:
        card = self.choices.get(self.choice_key(number))
        return card if self.best(number) and card in self.files[number].rewards else None

    @property
    def unchosen(self) -> int | None:
        """A mission that was won, and whose card has yet to be chosen."""
        won = (n for n, file in enumerate(self.files) if file.rewards and self.best(n))
        return next((number for number in won if not self.reward(number)), None)

    def kit(self, number: int) -> DuelKit:
        """Only earlier missions' cards join in, so that going back for a star is no walkover."""
        return self.files[number].with_rewards([*filter(None, map(self.reward, range(number)))])

    def news(self, number: int) -> tuple[list[str], list[str]]:
        """The cards and the planets that neither the usual set nor an earlier mission has."""
        known = [shipped_set("usual"), *(file.kit.deck for file in self.files[:number])]
        return beyond(self.files[number].kit.deck, known)
