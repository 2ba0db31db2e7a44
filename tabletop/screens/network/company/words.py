"""Each saying in the reader's language."""

from typing import get_args

from tabletop.i18n.translate import mark, tr
from tabletop.net.company.sayings import Emote, Phrase, Saying

EMOTES: tuple[Emote, ...] = get_args(Emote)
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
# An emote's words are only read aloud.
_WORDS: dict[Saying, str] = {
    "wave": mark("A wave"),
    "smile": mark("A smile"),
    "laugh": mark("A big laugh"),
    "love": mark("Heart eyes"),
    "wow": mark("An amazed face"),
    "think": mark("A thinking face"),
    "phew": mark("A sigh of relief"),
    "cry": mark("Tears"),
    "cool": mark("Sunglasses"),
    "thumb": mark("A thumb up"),
    "clap": mark("Applause"),
    "party": mark("A party face"),
    "hello": mark("Hello!"),
    "good luck": mark("Good luck!"),
    "well played": mark("Well played!"),
    "good game": mark("Good game!"),
    "thanks": mark("Thanks!"),
    "oops": mark("Oops!"),
    "so close": mark("So close!"),
    "sorry": mark("Sorry!"),
    "your turn": mark("Your turn!"),
    "one moment": mark("One moment…"),
    "i am back": mark("I'm back!"),
    "i have to go": mark("I have to go."),
}


def words_for(what: Saying) -> str:
    return tr(_WORDS[what])


def picture_of(what: Saying) -> str | None:
    return f"emotes/{what}" if what in EMOTES else None


def aloud(name: str, what: Saying) -> str:
    if what in EMOTES:
        return tr("{name} sends a picture: {picture}", name=name, picture=words_for(what))
    return tr("{name} says: {words}", name=name, words=words_for(what))
