"""How a line is given to the voice, and how its transcript is scored. It needs no model."""

import re
from typing import NamedTuple

from tabletop.games.kingkobold.telling import NUMBERS

VOICE = "en/en_US/john/medium/en_US-john-medium"  # In rhasspy/piper-voices.
UNHURRIED, BRISK = 1.15, 0.72  # Piper's `length_scale`. A number must fit into a hop.
LONGEST_NUMBER = 0.55  # Seconds, with the silence at its end.
# What the voice would say wrongly, and how it should sound, in eSpeak's IPA.
RESPELT = {
    "kobold": "kˈəʊbɒld",
    "kobolds": "kˈəʊbɒldz",
    "Indaria": "ɪndˈɑːɹiə",
}
_DIGITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty"""
# A transcript can't tell these apart, so each is scored as the first of its kind.
_SAME_SOUND = """two/to/too four/for one/won eight/ate die/dye roll/role red/read blue/blew
    tail/tale whale/wail hooray/hurray/hurrah woolly/wooly okay/ok there/their night/knight
    plain/plane new/knew hic/hick"""
_SCORED_AS = {
    **{str(number): word for number, word in enumerate(_DIGITS.split())},
    **{word: same.split("/")[0] for same in _SAME_SOUND.split() for word in same.split("/")},
}


class Script(NamedTuple):
    """A clip is recorded again when any of this changes."""

    voice: str
    text: str
    length_scale: float
    respelt: dict[str, str]


def script_for(words: str) -> Script:
    text = words if words[-1] in ".!?:" else f"{words}."
    respelt = {w: sound for w, sound in RESPELT.items() if re.search(rf"(?i)\b{w}\b", text)}
    pace = BRISK if words in NUMBERS else UNHURRIED
    return Script(VOICE.rpartition("/")[2], text, pace, respelt)


def scored_words(text: str) -> list[str]:
    # Whisper hardly knows a kobold, and writes the nearest word that it does.
    text = re.sub(r"\b[ck]o[- ]?b[ao]l[dt]", "kobold", text.lower().replace("'", ""))
    return [_SCORED_AS.get(word, word) for word in re.findall("[a-z0-9]+", text)]


def word_errors(words: str, heard: str) -> int:
    """The fewest words to change, add and drop."""
    transcript = scored_words(heard)
    row = list(range(len(transcript) + 1))
    for word in scored_words(words):
        above, row = row, [row[0] + 1]
        for index, other in enumerate(transcript):
            row.append(min(above[index] + (word != other), above[index + 1] + 1, row[-1] + 1))
    return row[-1]
