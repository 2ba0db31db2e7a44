"""Stand-ins for the printed game's rude names."""

import re

from tabletop.i18n.translate import current_locale, mark, tr

_FAMILY_NAMES = {
    "kapitan dupa": mark("Captain Blunder"),
    "kurvinox": mark("Grumpinox"),
    "skurwol": mark("Scoundrox"),
    "dodupyzaur": mark("Dudosaur"),
    "w d.u.p./ie": mark("N.O.W./here"),
    "kurvix": mark("Quirkix"),
}
_RUDE = re.compile("|".join(map(re.escape, _FAMILY_NAMES)), re.IGNORECASE | re.ASCII)


def polite(words: str) -> str:
    """By the words and not by the card, so that old saves and home-made decks are polite too."""
    if not current_locale().family_names:
        return words
    return _RUDE.sub(lambda rude: tr(_FAMILY_NAMES[rude[0].lower()]), words)
