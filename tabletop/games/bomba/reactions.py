"""Which moves the heroes react to, and with which line.

It reads only what an onlooker sees, so it betrays no card, and a guest or a replay gets the same.
"""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from bomba import CAPTAIN, SULTAN, Cards, events
from bomba.view import View
from tabletop.games.bomba import hero_lines as lines
from tabletop.games.bomba.hero_lines import Face, Line, Moment
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.missions.model import shown
from tabletop.i18n.translate import tr

QUIET_TURNS = 4  # After a fight or a trap has had a reaction, the next gets none for so long.
GIANT_OVER_USUAL = 1.5  # A giant is more than so many times as strong as the deck's mean alien.

_SCORING = (events.Fought, events.Eliminated, events.Took)
_ALWAYS = (lines.FALL, lines.EVICTION, lines.SULTAN_CLOSE, lines.CAPTAIN_CLOSE)


class Reaction(NamedTuple):
    moment: Moment
    line: Line
    rival: tuple[int, str] | None = None  # A mission's opponent: its seat, and its own words.

    @property
    def speakers(self) -> tuple[int, ...]:
        first = self.line.speaker
        return tuple(seat for seat in (first, 1 - first) if self.words(seat))

    def face(self, seat: int) -> Face:
        return "gleeful" if seat == self.moment.pleases else self.line.upset

    def words(self, seat: int) -> str:
        """Empty if he only pulls a face."""
        if self.rival and seat == self.rival[0]:
            return self.rival[1]
        if seat == self.line.speaker:
            return tr(self.line.words)
        return "" if self.rival else tr(self.line.answer)  # It would answer what was not said.


class Cue(NamedTuple):
    reaction: Reaction
    event: int  # Which of the move's events sets it off.
    turn: int


class Reactions:
    """A moment's lines come in turn, so the choice for one move depends on those before it."""

    def __init__(self, match: DuelMatch) -> None:
        self._match = match
        self._cues: dict[int, Cue] = {}
        self._read = 0

    def forget_from(self, move: int) -> None:
        """That move and the later ones may have been taken back."""
        self._cues = {number: cue for number, cue in self._cues.items() if number < move}
        self._read = min(self._read, move)

    def cue(self, move: int) -> Cue | None:
        if self._scoring(move):
            while self._read <= move:
                self._choose(self._read)
                self._read += 1
        return self._cues.get(move)

    def _scoring(self, move: int) -> list[int]:
        told = self._match.step(move).events
        return [index for index, event in enumerate(told) if isinstance(event, _SCORING)]

    def _choose(self, move: int) -> None:
        if not (scoring := self._scoring(move)):
            return
        match, past = self._match, list(self._cues.values())
        before, after = match.view_after(move, None), match.view_after(move + 1, None)
        moment = _moment(match.setup.kit.rules.cards, match.step(move).events, before, after)
        too_soon = any(
            before.turns - cue.turn < QUIET_TURNS and cue.reaction.moment not in _ALWAYS
            for cue in past
        )
        if moment and (moment in _ALWAYS or not too_soon):
            earlier = sum(cue.reaction.moment is moment for cue in past)
            self._cues[move] = Cue(_reaction(match, moment, earlier), scoring[-1], before.turns)


def parting(match: DuelMatch) -> Reaction:
    """For a duel that is over."""
    if match.resigned is not None:
        moment = lines.SULTAN_RESIGNED if match.resigned == SULTAN else lines.CAPTAIN_RESIGNED
    elif match.winner is not None:
        moment = lines.SULTAN_WON if match.winner == SULTAN else lines.CAPTAIN_WON
    else:
        moment = lines.DRAW
    return _reaction(match, moment, match.length)


def _reaction(match: DuelMatch, moment: Moment, later: int) -> Reaction:
    """The opening planets say where in its lines a moment begins, so that duels differ."""
    planets = [site.planet for site in match.view_after(0, None).sites]
    first = crc32(" ".join([*planets, moment.lines[0].words]).encode())
    line, mission = moment.lines[(first + later) % len(moment.lines)], match.setup.kit.mission
    if not (mission and mission.opponent.name):
        return Reaction(moment, line)
    seat, opponent = 1 - mission.seat, mission.opponent
    said = opponent.boasts if moment.pleases == seat else opponent.complaints
    return Reaction(moment, line, (seat, shown(said[(first + later) % len(said)]) if said else ""))


def _moment(cards: Cards, told: Sequence[events.Event], before: View, after: View) -> Moment | None:
    if after.ending:
        return None  # They have their say with the result.
    if took := next((event for event in told if isinstance(event, events.Took)), None):
        if len(after.taken) == after.goal.planets - 1:
            return lines.SULTAN_CLOSE
        return lines.EVICTION if took.eagle else lines.FALL
    if _captain_is_close(after) and not _captain_is_close(before):
        return lines.CAPTAIN_CLOSE
    if any(isinstance(event, events.TrapSprung) for event in told):
        return lines.TRAP
    return _big_fight(cards, before, after) if before.active == CAPTAIN else None


def _captain_is_close(view: View) -> bool:
    return len(view.trophies) == view.goal.aliens - 1 or len(view.species) == view.goal.species - 1


def _big_fight(cards: Cards, before: View, after: View) -> Moment | None:
    defeated = after.trophies[len(before.trophies) :]
    if len(defeated) > 1:
        return lines.CROWD
    if any(site.can_be_taken and not after.site(site.planet).can_be_taken for site in before.sites):
        return lines.RESCUE
    aliens = cards.aliens.values()
    usual = sum(a.strength * a.copies for a in aliens) / sum(a.copies for a in aliens)
    giant = any(cards.aliens[alien].strength > GIANT_OVER_USUAL * usual for alien in defeated)
    return lines.GIANT if giant else None
