"""The effects of cards and the abilities of aliens and planets, as a deck's file spells them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

import bomba
from bomba.abilities import Trigger
from tabletop.content.deck_file import Strict

Strength = Annotated[int, Meta(ge=0, le=99)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Bonus = Annotated[int, Meta(ge=1, le=99)]
Few = Annotated[int, Meta(ge=1, le=10)]
Side = Literal["sultan", "captain"]


class _Effect(Strict, tag_field="kind"):
    def for_engine(self) -> bomba.Effect:
        kind: Any = self.__struct_config__.tag
        return bomba.Effect(kind, *msgspec.structs.astuple(self))


class MultiFight(_Effect, tag="multi_fight"):
    pass


class Double(_Effect, tag="double"):
    pass


class Recover(_Effect, tag="recover"):
    pass


class MoveAlien(_Effect, tag="move_alien"):
    pass


class MoveEagle(_Effect, tag="move_eagle"):
    to: Literal["planet", "space"]

    def for_engine(self) -> bomba.Effect:
        return bomba.Effect("eagle_to_planet" if self.to == "planet" else "eagle_to_space")


class Draw(_Effect, tag="draw"):
    cards: Few


class Discard(_Effect, tag="discard"):
    cards: Few = 1


class Eliminate(_Effect, tag="eliminate"):
    strength: Strength


class ModifyPlanet(_Effect, tag="modify_planet"):
    strength: Change


class Deploy(_Effect, tag="deploy"):
    aliens: Few


class Reveal(_Effect, tag="reveal"):
    cards: Few


class Power(_Effect, tag="power"):
    strength: Bonus


class Trap(_Effect, tag="trap"):
    strength: Strength


class SendBack(_Effect, tag="send_back"):
    pass


Effect = (
    MultiFight
    | Double
    | Recover
    | MoveAlien
    | MoveEagle
    | Draw
    | Discard
    | Eliminate
    | ModifyPlanet
    | Deploy
    | Reveal
    | Power
    | Trap
    | SendBack
)


class _Ability(Strict, tag_field="kind", kw_only=True):
    when: Trigger

    @property
    def spelt(self) -> str:
        return str(self.__struct_config__.tag)

    def for_engine(self) -> bomba.Ability:
        values = msgspec.structs.asdict(self)
        amount = next((value for value in values.values() if isinstance(value, int)), 0)
        seat = bomba.CAPTAIN if values.get("who") == "captain" else bomba.SULTAN
        kind: Any = "eagle_to_space" if self.spelt == "move_eagle" else self.spelt
        return bomba.Ability(self.when, kind, amount, seat)


class _Constant(_Ability, kw_only=True):
    when: Trigger = "there"


class Armour(_Constant, tag="armour", kw_only=True):
    strength: Change


class Guard(_Constant, tag="guard", kw_only=True):
    pass


class Boost(_Constant, tag="boost", kw_only=True):
    strength: Bonus


class LandingLimit(_Constant, tag="landing_limit", kw_only=True):
    aliens: Annotated[int, Meta(ge=1, le=2)]


class EagleBonus(_Constant, tag="eagle_bonus", kw_only=True):
    strength: Bonus


class FightsSeveral(_Constant, tag="multi_fight", kw_only=True):
    pass


class Draws(_Ability, tag="draw", kw_only=True):
    who: Side
    cards: Few


class Discards(_Ability, tag="discard", kw_only=True):
    who: Side
    cards: Few = 1


class Reveals(_Ability, tag="reveal", kw_only=True):
    who: Side
    cards: Few


class Recovers(_Ability, tag="recover", kw_only=True):
    who: Side


class ModifiesPlanet(_Ability, tag="modify_planet", kw_only=True):
    strength: Change


class MovesEagle(_Ability, tag="move_eagle", kw_only=True):
    to: Literal["space"]


class Eliminates(_Ability, tag="eliminate", kw_only=True):
    strength: Strength


class Summons(_Ability, tag="summon", kw_only=True):
    strength: Strength


class SendsBack(_Ability, tag="send_back", kw_only=True):
    pass


Ability = (
    Armour
    | Guard
    | Boost
    | LandingLimit
    | EagleBonus
    | FightsSeveral
    | Draws
    | Discards
    | Reveals
    | Recovers
    | ModifiesPlanet
    | MovesEagle
    | Eliminates
    | Summons
    | SendsBack
)
