"""Record the storyteller's new lines, and delete stale clips: `python -m tools.voice`."""

import argparse
import json
from typing import TypedDict

from tools.voice.lines import CLIPS, RECORD, every_line
from tools.voice.script import LONGEST_NUMBER, VOICE, scored_words, script_for, word_errors
from tools.voice.studio import Listener, Reader, seconds

LISTENER = "openai/whisper-base"


class Entry(TypedDict):
    words: str
    script: list[object]
    first_heard: str  # Of the first take, which nothing has picked.
    heard: str


def record(words: str, reader: Reader, listener: Listener, takes: int) -> tuple[bytes, Entry]:
    """The first take that is heard rightly, or else the nearest."""
    script, tried = script_for(words), []
    for _ in range(takes):
        clip = reader.take(script)
        heard = listener.hear(clip)
        overrun = max(0, seconds(clip) - LONGEST_NUMBER) if words.isdigit() else 0
        tried.append((word_errors(words, heard) + 5 * overrun, clip, heard))
        if not tried[-1][0]:
            break
    _, clip, heard = min(tried, key=lambda take: take[0])
    return clip, Entry(words=words, script=list(script), first_heard=tried[0][2], heard=heard)


def error_rate(pairs: list[tuple[str, str]]) -> str:
    """Of lines and their transcripts."""
    errors = sum(word_errors(words, heard) for words, heard in pairs)
    total = sum(len(scored_words(words)) for words, _ in pairs)
    return f"{errors} errors in {total} words, {errors / max(1, total):.1%}"


def update(again: list[str], takes: int) -> None:
    lines = every_line()
    before: dict[str, Entry] = json.loads(RECORD.read_bytes()) if RECORD.exists() else {}
    entries = {
        name: before[name]
        for name, words in lines.items()
        if name in before
        and before[name]["script"] == list(script_for(words))
        and (CLIPS / name).exists()
        and not any(part in words for part in again)
    }

    def save() -> None:
        rows = (f"{json.dumps(name)}: {json.dumps(entries[name])}" for name in sorted(entries))
        RECORD.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8", newline="\n")

    CLIPS.mkdir(exist_ok=True)
    for file in CLIPS.glob("*.opus"):
        if file.name not in lines:
            file.unlink()
            print(f"deleted {file.name}")
    save()
    if new := [name for name in lines if name not in entries]:
        reader, listener = Reader(VOICE), Listener(LISTENER)
        for number, name in enumerate(new, 1):
            clip, entries[name] = record(lines[name], reader, listener, takes)
            if name in before and before[name]["script"] == entries[name]["script"]:
                # Or recording the worst lines again would flatter the first takes' figure.
                entries[name]["first_heard"] = before[name]["first_heard"]
            (CLIPS / name).write_bytes(clip)
            save()  # So that a run that is stopped loses nothing.
            print(f"{number}/{len(new)} {name}", flush=True)
    kept = [(entry["words"], entry["heard"]) for entry in entries.values()]
    for words, heard in kept:
        if word_errors(words, heard):
            print(f"  {words}  ->  {heard}")
    print("First takes:", error_rate([(e["words"], e["first_heard"]) for e in entries.values()]))
    print("Kept takes:", error_rate(kept))
    clips = [(CLIPS / name).read_bytes() for name in lines]
    print(f"{len(clips)} clips, {sum(map(seconds, clips)):.0f} s, {sum(map(len, clips)):,} bytes")


def try_voice(voice: str) -> None:
    reader, listener = Reader(voice), Listener(LISTENER)
    sample = sorted(every_line().values())[::5]
    print(f"{voice}:", error_rate([(w, listener.hear(reader.take(script_for(w)))) for w in sample]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice", description=__doc__)
    parser.add_argument("again", nargs="*", help="also record the lines that contain these words")
    parser.add_argument("--takes", type=int, default=4, help="at most, for each line")
    parser.add_argument(
        "--try-voice", metavar="PATH", help="only score it, on a fifth of the lines"
    )
    given = parser.parse_args()
    if given.try_voice:
        try_voice(given.try_voice)
    else:
        update(given.again, max(1, given.takes))


if __name__ == "__main__":
    main()
