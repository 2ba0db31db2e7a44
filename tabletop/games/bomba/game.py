"""What the tabletop knows of Kapitan Bomba."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import get_args

import bomba
from bomba.events import EagleMoved, Ended, Event, Took
from bomba.legal import Refusal
from bomba.moves import Move
from bomba.state import State
from bomba.tactics import hindsight
from bomba.tactics import normal as normal_player
from bomba.tactics.easy import choose_easily
from bomba.tactics.hard import ponder
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.content.deck_file import Pictured, verify_faces
from tabletop.content.pictures import Album, copy_for_cards
from tabletop.games.bomba.coach import DuelCoach
from tabletop.games.bomba.deck import SETS, BombaDeck, load_bomba_deck
from tabletop.games.bomba.kit import NAME, DuelKit
from tabletop.games.bomba.known_luck import DuelLuck
from tabletop.games.bomba.lessons import captains_lessons, sultans_lessons
from tabletop.games.bomba.missions.kinds import MISSIONS, PUZZLES
from tabletop.games.bomba.missions.model import shown, verify_mission
from tabletop.games.bomba.missions.opponent import against
from tabletop.games.bomba.missions.score import score_of
from tabletop.games.bomba.tally import report_lines, statistics, tally_duel
from tabletop.i18n.translate import mark, plain, tr
from tabletop.play.field_check import AllowedValues
from tabletop.play.file_kind import DeckKind
from tabletop.play.game import Game, Guesser, read_file
from tabletop.play.lesson import Tutorial
from tabletop.play.match import Match
from tabletop.play.mission import MissionFacts, MissionScore
from tabletop.play.players import Tactics, at_random
from tabletop.play.protocols import Coach
from tabletop.play.seats import HUMAN


class _Decks(DeckKind[BombaDeck]):
    keys = BombaDeck.__struct_fields__

    def __init__(self) -> None:
        super().__init__(NAME)
        self.shipped = {**self.shipped, SETS["after_hours"]: mark("After Hours")}

    def read(self, path: Path, album: Album) -> BombaDeck:
        return load_bomba_deck(path, album)

    def summary(self, content: BombaDeck) -> str:
        return content.summary()

    def warnings(self, content: BombaDeck) -> list[str]:
        return content.warnings()


DECKS = _Decks()


def _pictured(kit: DuelKit) -> list[Pictured]:
    opponents = [kit.mission.opponent] if kit.mission else []
    return [*kit.deck.cards, *kit.deck.planet, *opponents]


class KapitanBomba(Game[DuelKit, State, Move, Event, View]):
    name = NAME
    players = range(2, 3)
    usual_seats = ("normal", HUMAN)
    guesses = 24
    slow_levels = ("hard",)
    file_kinds = (DECKS,)
    mission_kinds = MISSIONS, PUZZLES
    kit_type = DuelKit
    state_type = State
    view_type = View
    move_types = get_args(Move)
    event_types = get_args(Event)

    def load_kit(self, board: Path | None = None, deck: Path | None = None) -> DuelKit:
        album: Album = {}
        return DuelKit(read_file(DECKS, deck, album), album)

    def copy_pictures(self, kit: DuelKit) -> None:
        originals, kit.pictures = kit.pictures, {}
        copy_for_cards(_pictured(kit), originals, kit.pictures)

    def verify_kit(self, kit: DuelKit) -> None:
        verify_faces(_pictured(kit), kit.pictures)
        if kit.mission:
            verify_mission(kit.mission, kit.rules.cards)

    def rules(self, kit: DuelKit, players: int) -> bomba.Rules:
        return kit.rules

    def tactics(self, kit: DuelKit, players: int) -> Mapping[str, Tactics[View, Move]]:
        levels: dict[str, Tactics[View, Move]] = {
            "random": at_random,
            "easy": partial(choose_easily, kit.rules),
            "normal": partial(normal_player.choose, kit.rules),
            "hard": partial(ponder, kit.rules),
        }
        if mission := kit.mission:
            return {level: against(mission, kit.rules, level, own) for level, own in levels.items()}
        return levels

    def mission(self, kit: DuelKit) -> MissionFacts | None:
        if not (mission := kit.mission):
            return None
        level = "hard" if mission.is_puzzle else mission.opponent.level
        opponent, same = shown(mission.opponent.name), mission.series in ("daily", "code")
        return MissionFacts(mission.name, mission.seat, mission.is_puzzle, opponent, level, same)

    def mission_score(
        self, kit: DuelKit, match: Match[State, Move, Event, View]
    ) -> MissionScore | None:
        told = (event for step in match.steps for event in step.events)
        return score_of(kit.mission, told, match.winner) if kit.mission else None

    def comes_soon(self, opening: State, card: str) -> bool:
        return card in opening.sites or any(card in hand for hand in opening.hands)

    def whose_turn(self, view: View) -> int:
        return view.active

    def allowed_values(self, kit: DuelKit, players: int) -> AllowedValues:
        cards = kit.rules.cards
        return {
            ("seat", "winner", "who"): range(players),
            ("planet", "start", "end", "to"): cards.planets,
            ("alien", "aliens"): cards.aliens,
            ("weapons",): cards.weapons,
            ("card", "cards", "discards"): {*cards.aliens, *cards.weapons, *cards.tricks},
            ("count",): range(1, max(copies.total() for copies in cards.copies) + 1),
            ("strength",): range(-99, 1_000_000_000),
        }

    def known_luck(self, kit: DuelKit, events: Sequence[Event], seat: int) -> DuelLuck:
        return DuelLuck(events, seat, kit.rules.cards.aliens)

    def upgraded_events(self, events: list[Event]) -> list[Event]:
        """Saves of versions 1 and 2 have the Eagle leave a planet before it is taken."""
        match events:
            case [EagleMoved(), Took() as took, *rest]:
                return [replace(took, eagle=True), *rest]
        return events

    def refusals(self) -> Iterable[str]:
        return Refusal

    def tutorials(self) -> Mapping[str, Tutorial[DuelKit, State, Move]]:
        return {
            "sultan": Tutorial(bomba.SULTAN, lambda kit: sultans_lessons()),
            "captain": Tutorial(bomba.CAPTAIN, lambda kit: captains_lessons()),
        }

    def narrate(self, kit: DuelKit, names: Sequence[str], event: Event) -> str | None:
        if event == Ended(None, "draw"):
            return tr("The duel is a draw.")
        deed = kit.wording.deed(event)
        return None if deed is None else plain(deed.told(names[deed.seat]))

    def coach(self, kit: DuelKit) -> Coach[Move, View]:
        return DuelCoach(kit)

    def guesser(self, kit: DuelKit, players: int) -> Guesser[State]:
        def guess(state: State, chance: Random) -> Sliced[Sequence[float]]:
            sultans = yield from hindsight.sultans_chance(kit.rules, state, chance)
            return sultans, 1 - sultans

        return guess

    def tally(self, match: Match[State, Move, Event, View]) -> Counter[str]:
        return tally_duel(match)

    def statistics(self, tally: Counter[str], games: int) -> dict[str, object]:
        return statistics(tally)

    def report_lines(self, kit: DuelKit, tally: Counter[str], games: int) -> list[str]:
        return report_lines(kit, tally, games)


GAME = KapitanBomba()
