"""The storyteller's lines. Each English one is a recorded clip, which is found by its words."""

import re
from zlib import crc32


def spoken(sentence: str) -> str:
    """As `mark`, and `python -m tools.voice` records it."""
    return sentence


def clip_name(words: str) -> str:
    """Its first words are for whoever looks in the folder."""
    start = "-".join(re.findall("[a-z0-9]+", words.lower().replace("'", ""))[:4])[:40]
    return f"{start}-{crc32(words.encode(errors='replace')):08x}.opus"
