"""A short code for a deal of shipped cards, with the round in which its sender won it.

It is one number in Crockford's base 32. From its low end: a check, the round, the setting (a set,
a daily twist or a mission), that setting's own choices, and the seed. The check also covers the
cards and the goal, so a version that has changed them refuses the code, and deals nothing wrong.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, get_args
from zlib import crc32

from bomba import CAPTAIN
from bomba.goal import USUAL_GOAL
from bomba.position import Position
from tabletop.games.bomba.deck import SETS, BombaDeck
from tabletop.games.bomba.kit import DuelKit, DuelMatch
from tabletop.games.bomba.missions.card_pool import shipped_set
from tabletop.games.bomba.missions.deal import Deal, filed_as
from tabletop.games.bomba.missions.kinds import CAMPAIGN_SIDES
from tabletop.games.bomba.missions.load import MissionFile
from tabletop.games.bomba.missions.model import Level, Mission, Opponent
from tabletop.games.bomba.missions.shipped import campaign_files, daily_twists
from tabletop.i18n.translate import tr
from tabletop.play.chance import chance_for

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
CHECKS, ROUNDS, SETTINGS, SEEDS = 1 << 10, 32, 64, 1 << 64
LONGEST_CODE = 40
LEVELS: tuple[Level, ...] = get_args(Level)
_SEATS: tuple[Literal[0, 1], ...] = 0, 1


class _Plain(NamedTuple):
    """A duel by the printed rules. Its choices are the player's seat and the computer's level."""

    deck: BombaDeck

    @property
    def sizes(self) -> Sequence[int]:
        return len(_SEATS), len(LEVELS)

    def kit(self, choices: Sequence[int]) -> DuelKit:
        mission = Mission(
            series="code",
            id="",
            is_puzzle=False,
            seat=_SEATS[choices[0]],
            title=tr("A friend's deal"),
            story="",
            ending="",
            opponent=Opponent(level=LEVELS[choices[1]]),
            goal=USUAL_GOAL,
            position=Position(),
            stars=[],
        )
        return DuelKit(self.deck, {}, mission)

    def choices_in(self, kit: DuelKit, seat: int, level: str) -> Sequence[int] | None:
        """Against a person, the friend meets `normal`."""
        return seat, next((n for n, each in enumerate(LEVELS) if each == level), 2)


class _OfMission(NamedTuple):
    """Its choices are the cards won before it: 0 for none, or a place in that mission's offer."""

    file: MissionFile
    earlier: Sequence[MissionFile] = ()

    @property
    def sizes(self) -> Sequence[int]:
        return [len(each.rewards) + 1 for each in self.earlier]

    def kit(self, choices: Sequence[int]) -> DuelKit:
        picks = zip(self.earlier, choices, strict=True)
        return self.file.with_rewards([each.rewards[pick - 1] for each, pick in picks if pick])

    def choices_in(self, kit: DuelKit, seat: int, level: str) -> Sequence[int] | None:
        if not kit.mission or kit.mission.title != self.file.mission.title:
            return None
        added, choices = kit.mission.added[::-1], []
        for each in self.earlier:
            is_next = added and added[-1] in each.rewards
            choices.append(each.rewards.index(added.pop()) + 1 if is_next else 0)
        return choices


def _settings() -> Iterator[_Plain | _OfMission]:
    yield from (_Plain(shipped_set(name)) for name in SETS)
    yield from map(_OfMission, daily_twists())
    for files in map(campaign_files, CAMPAIGN_SIDES):
        yield from (_OfMission(file, files[:number]) for number, file in enumerate(files))


def _rules_of(kit: DuelKit) -> str:
    """All that decides how it deals and plays."""
    cards, mission = kit.rules.cards, kit.mission
    piles = cards.weapons, cards.aliens, cards.tricks, cards.planets
    return repr((piles, cards.goal, mission.position if mission else Position()))


def _check(number: int, kit: DuelKit) -> int:
    return crc32(f"{number} {_rules_of(kit)}".encode()) % CHECKS


def code_of(match: DuelMatch) -> str | None:
    """Of a finished duel. None unless a friend's copy could deal it: a guest lacks the seed."""
    setup, kit = match.setup, match.setup.kit
    seat = kit.mission.seat if kit.mission else next(iter(setup.people[::-1]), CAPTAIN)
    if not 0 <= setup.seed < SEEDS or (kit.mission and kit.mission.is_puzzle):
        return None
    dealt = kit.rules.start(chance_for(setup.seed, "start"))
    if kit.rules.view(dealt, seat) != match.view_after(0, seat):
        return None
    level = setup.kinds[1 - seat]
    counts = match.winner == seat and setup.people == [seat] and level in LEVELS
    rounds = (match.view_after(match.length, None).turns + 1) // 2
    to_beat = rounds if counts and not setup.practice and rounds < ROUNDS else 0
    for place, setting in enumerate(_settings()):
        choices = setting.choices_in(kit, seat, level)
        if choices is not None and _rules_of(setting.kit(choices)) == _rules_of(kit):
            number = setup.seed
            fields = (to_beat, ROUNDS), (place, SETTINGS), *zip(choices, setting.sizes, strict=True)
            for value, size in reversed(fields):
                number = number * size + value
            return _spelt(number * CHECKS + _check(number, kit))
    return None


def _spelt(number: int) -> str:
    digits = ""
    while number or len(digits) < 6:
        number, digit = divmod(number, len(DIGITS))
        digits = DIGITS[digit] + digits
    groups = -(-len(digits) // 5)
    ends = [len(digits) * group // groups for group in range(groups + 1)]
    return "-".join(digits[start:end] for start, end in pairwise(ends))


def deal_of(code: str) -> Deal | None:
    """In any letter case, with or without its dashes. None if it is no code of this version."""
    digits = re.sub(r"[\s\-–—]", "", code).upper().translate(LOOK_ALIKES)
    if not 0 < len(digits) <= LONGEST_CODE or not set(digits) <= set(DIGITS):
        return None
    whole = sum(DIGITS.index(digit) * len(DIGITS) ** at for at, digit in enumerate(digits[::-1]))
    number, check = divmod(whole, CHECKS)
    rest, to_beat = divmod(number, ROUNDS)
    seed, place = divmod(rest, SETTINGS)
    if not (setting := dict(enumerate(_settings())).get(place)):
        return None
    choices = []
    for size in setting.sizes:
        seed, choice = divmod(seed, size)
        choices.append(choice)
    kit = setting.kit(choices)
    if check != _check(number, kit):
        return None
    return Deal(filed_as(kit, "code", f"{rest:x}", to_beat or None), seed)
