"""What `simulate` counts in a duel, and how it reports it."""

from collections import Counter

import bomba
from bomba import events
from bomba.moves import Choose, Move, Play
from bomba.state import WINNER, State
from bomba.view import View
from tabletop.base.confidence import effect, note
from tabletop.games.bomba.kit import DuelKit
from tabletop.games.bomba.missions.words import star_words
from tabletop.play.codec import tag_of
from tabletop.play.match import Match

ENDINGS = ("planets", "aliens", "species")  # A mission's others are told only if they came.
ACTIONS = ("place", "take", "exchange", "fly", "fight", "card")


def tally_duel(match: Match[State, Move, events.Event, View]) -> Counter[str]:
    assert isinstance(match.rules, bomba.Rules)
    tally = Counter(turns=1)  # The first turn begins with the deal, and has no event.
    for seat, hand in enumerate(match.opening.hands):
        for card in set(hand):
            note(tally, f"dealt {card}", match.winner == seat)
    for planet in match.opening.sites:
        note(tally, f"laid out {planet}", match.winner == bomba.SULTAN)
    for step in match.steps:
        if action := _action(match.rules.cards, step.move):
            tally[f"{action} by {step.seat}"] += 1
        for event in step.events:
            match event:
                case events.TurnBegan():
                    tally["turns"] += 1
                case events.Ended(ending=ending):
                    tally[ending] += 1
                case events.Played(card=card):
                    tally[f"used {card}"] += 1
                case events.Placed(aliens=cards) | events.Fought(weapons=cards):
                    tally.update(f"used {card}" for card in cards)
                case events.Discarded(cards=cards, reason="flight" | "exchange"):
                    tally.update(f"dropped {card}" for card in cards)
    return tally


def _action(cards: bomba.Cards, move: Move) -> str | None:
    if isinstance(move, Play):
        return None if cards.tricks[move.card].star else "card"
    return None if isinstance(move, Choose) else tag_of(type(move))


def _actions(tally: Counter[str], seat: int) -> dict[str, int]:
    return {action: tally[f"{action} by {seat}"] for action in ACTIONS}


def _endings(tally: Counter[str]) -> dict[str, int]:
    return dict.fromkeys(ENDINGS, 0) | {end: tally[end] for end in WINNER if end and tally[end]}


def statistics(tally: Counter[str]) -> dict[str, object]:
    return {
        "endings": _endings(tally),
        "actions": [_actions(tally, seat) for seat in (bomba.SULTAN, bomba.CAPTAIN)],
    }


def report_lines(kit: DuelKit, tally: Counter[str], games: int) -> list[str]:
    lines = ["Endings: " + ", ".join(f"{end} {n}" for end, n in _endings(tally).items())]
    for seat, side in enumerate(("Sultan", "Captain")):
        made = +Counter(_actions(tally, seat))
        shares = ", ".join(f"{action} {n / made.total():.0%}" for action, n in made.items())
        lines.append(f"The {side}'s actions: {shares or 'none'}")
    for number, star in enumerate(kit.mission.stars if kit.mission else ()):
        lines.append(f"Star in {tally[f'star {number}'] / games:.1%}: {star_words(kit, star)}")
    lines += ["", f"{'Uses':>7}{'Drops':>7}  {'Effect':15}Card"]
    sultans = kit.rules.cards.copies[bomba.SULTAN]
    for card in kit.deck.cards:
        wins = tally[f"won by {bomba.SULTAN if card.id in sultans else bomba.CAPTAIN}"]
        worth = effect(tally, f"dealt {card.id}", games, wins)
        uses, drops = (tally[f"{verb} {card.id}"] / games for verb in ("used", "dropped"))
        lines.append(f"{uses:7.2f}{drops:7.2f}  {worth:15}{card.name}")
    for planet in kit.deck.planet:
        worth = effect(tally, f"laid out {planet.id}", games, tally[f"won by {bomba.SULTAN}"])
        lines.append(f"{'':14}  {worth:15}{planet.name} (planet)")
    return [
        *lines,
        "Uses: in a game. Drops: in a game, by choice, in a flight or an exchange.",
        "Effect: points added to a side's win rate by being dealt the card,",
        "or to the Sultan's by beginning with the planet, with its 95% interval.",
    ]
