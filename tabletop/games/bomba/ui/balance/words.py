"""A deck's balance, in figures and words."""

from typing import NamedTuple

from bomba import CAPTAIN, SULTAN
from tabletop.base.confidence import interval
from tabletop.games.bomba.balance.card_verdicts import Dead, TooStrong, Verdict
from tabletop.games.bomba.balance.evening import HIGH, MANY_DRAWS, is_even
from tabletop.games.bomba.forecast import DuelForecast
from tabletop.games.bomba.ui.skin import DANGER, MUTED
from tabletop.i18n.translate import mark, tr

FEWEST_SHOWN = 10  # Duels.
WIDE_MARGIN = 0.08  # Where duels are very long, few are played.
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


class CardVerdict(NamedTuple):
    """Its words are translated."""

    label: str
    icon: str
    colour: str  # Light, for a dark ground.
    why: str


def worded(verdict: Verdict) -> CardVerdict:
    label, icon, colour = LOOKS[type(verdict)]
    if isinstance(verdict, Dead):
        why = tr("Played {share} of the times that it is drawn.", share=percent(verdict.played))
    else:
        why = tr(
            "In trials, its side wins {present} with it, and {absent} when it is left out.",
            present=percent(verdict.present),
            absent=percent(verdict.absent),
        )
    return CardVerdict(tr(label), icon, colour, why)
