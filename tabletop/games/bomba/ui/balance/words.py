"""A deck's balance, in figures and words."""

from collections.abc import Mapping
from typing import NamedTuple

from bomba import CAPTAIN, SULTAN, Cards
from tabletop.base.confidence import interval
from tabletop.games.bomba.balance.card_verdicts import (
    FEWEST_DUELS,
    Dead,
    TooStrong,
    Verdict,
    too_many_kinds,
)
from tabletop.games.bomba.balance.evening import HIGH, MANY_DRAWS, is_even
from tabletop.games.bomba.forecast import DuelForecast
from tabletop.games.bomba.ui.skin import DANGER, MUTED
from tabletop.i18n.translate import mark, tr

FEWEST_SHOWN = 10  # Duels.
WIDE_MARGIN = 0.08  # Where duels are very long, few are played.
LOPSIDED = 0.85
_TOO_OFTEN = {
    SULTAN: mark("The Sultan wins too often"),
    CAPTAIN: mark("The Captain wins too often"),
}
# Each kind of verdict's label, icon and colour.
LOOKS = {
    TooStrong: (mark("Too strong"), "bomba/prop_lightning", DANGER),
    Dead: (mark("Hardly played"), "bomba/prop_snail", MUTED),
}


def percent(share: float) -> str:
    return f"{share:.0%}"


class Figures(NamedTuple):
    duels: int
    shares: tuple[float, ...]  # Of the wins, by seat.
    bounds: tuple[tuple[float, float], ...]
    draws: float
    even: bool

    @classmethod
    def of(cls, forecast: DuelForecast) -> "Figures | None":
        if not (duels := forecast.duels):
            return None
        shares = tuple(forecast.share(seat) for seat in (SULTAN, CAPTAIN))
        bounds = tuple(interval(forecast.wins[seat], duels) for seat in (SULTAN, CAPTAIN))
        return cls(duels, shares, bounds, forecast.share(None), is_even(forecast))

    def margin(self, seat: int) -> float:
        return max(abs(bound - self.shares[seat]) for bound in self.bounds[seat])

    @property
    def ahead(self) -> int | None:
        """The side that wins too often, beyond its margin."""
        return next((seat for seat, (low, _) in enumerate(self.bounds) if low > HIGH), None)

    def caption(self, final: bool) -> str:
        if self.ahead is not None:
            return tr(_TOO_OFTEN[self.ahead])
        if not final:
            return tr("Computers are playing it…")
        if self.draws > MANY_DRAWS:
            return tr("Too many duels are drawn")
        if self.margin(SULTAN) > WIDE_MARGIN:
            return tr("Too few duels to tell")
        return tr("An even match!") if self.even else tr("Nearly even")

    @property
    def aloud(self) -> str:
        return tr(
            "The Sultan wins {sultan} and the Captain {captain}, give or take {margin}.",
            sultan=percent(self.shares[SULTAN]),
            captain=percent(self.shares[CAPTAIN]),
            margin=percent(max(self.margin(SULTAN), self.margin(CAPTAIN))),
        )


class Findings(NamedTuple):
    """How far the cards have been judged."""

    verdicts: Mapping[str, Verdict]
    progress: float = 0
    why_unsure: str = ""  # Why it can't tell which cards are too strong. Not yet translated.


def why_unsure(forecast: DuelForecast, cards: Cards, done: bool) -> str:
    if too_many_kinds(cards):
        return mark("It can't tell which are too strong among so many different cards.")
    if forecast.trials.too_strong or not forecast.trials.in_doubt(cards):
        return ""
    if forecast.duels >= FEWEST_DUELS and max(map(forecast.share, (SULTAN, CAPTAIN))) > LOPSIDED:
        return mark("One side wins so often that it is hard to blame one card. Even it out first.")
    if done and forecast.duels < FEWEST_DUELS:
        return mark("Its duels are so long that too few can be played to tell.")
    return ""


class CardVerdict(NamedTuple):
    """Its words are translated."""

    label: str
    icon: str
    colour: str  # Light, for a dark ground.
    why: str


def worded(verdict: Verdict) -> CardVerdict:
    label, icon, colour = LOOKS[type(verdict)]
    if isinstance(verdict, Dead):
        why = tr("Of use {share} of the times that it is drawn.", share=percent(verdict.played))
    else:
        why = tr(
            "In trials, its side wins {present} with it, and {absent} when it is left out.",
            present=percent(verdict.present),
            absent=percent(verdict.absent),
        )
    return CardVerdict(tr(label), icon, colour, why)
