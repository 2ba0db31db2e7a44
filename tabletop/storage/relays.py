"""The relays that play across the internet may go through, as the settings list them."""

import re
from collections.abc import Sequence

from tabletop.base.address import Address
from tabletop.base.errors import UserError
from tabletop.base.spelling import shortened
from tabletop.i18n.translate import listed, tr

USUAL_PORT = 4001
PUBLIC_RELAY = Address("transit.magic-wormhole.io", USUAL_PORT)


def relay_at(text: str) -> Address:
    try:
        return Address.of(re.sub("(?i)^tcp:(//)?", "", text.strip()), USUAL_PORT)
    except ValueError:
        words = tr('"{text}" is not a relay such as example.org:4001', text=shortened(text))
        raise UserError(words) from None


def each_in(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def relays_in(setting: Sequence[str] | None) -> list[Address]:
    return [PUBLIC_RELAY] if setting is None else list(dict.fromkeys(map(relay_at, setting)))


def about(relays: Sequence[Address]) -> str:
    """Whose they are, and what they can see."""
    names = listed([relay.host for relay in relays])
    if list(relays) == [PUBLIC_RELAY]:
        whose = tr(
            "Play across the internet goes through {relays}, a relay that the Magic Wormhole "
            "project runs for anyone to use.",
            relays=names,
        )
    else:
        whose = tr("Play across the internet goes through {relays}, as you chose.", relays=names)
    sees = tr(
        "Whoever runs a relay can see your internet address, when you play and how much is sent, "
        "but no name, card or move."
    )
    return f"{whose} {sees}"
