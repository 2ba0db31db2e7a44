"""All that a player can say. Only these names cross the network, and never words."""

from typing import Literal

Emote = Literal[
    "wave",
    "smile",
    "laugh",
    "love",
    "wow",
    "think",
    "phew",
    "cry",
    "cool",
    "thumb",
    "clap",
    "party",
]
Phrase = Literal[
    "hello",
    "good luck",
    "well played",
    "good game",
    "thanks",
    "oops",
    "so close",
    "sorry",
    "your turn",
    "one moment",
    "i am back",
    "i have to go",
]
Saying = Literal[Emote, Phrase]
