"""Write assets/sounds and print the levels of the decoded files."""

import argparse
from pathlib import Path

from tools.sounds import effects, master, music, ogg
from tools.sounds.comic import comic
from tools.sounds.synth import RATE, decibels, rms

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
COMPRESSION, JOKE_COMPRESSION = 0.4, 0.8  # The jokes are many, and rough by design.


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="sounds to write (default: all)")
    jokes = comic()
    dry = effects.shared() | effects.kobold() | effects.bomba() | jokes
    levels = master.LEVELS | dict.fromkeys(jokes, master.SOFT)
    known = [*dry, *music.PIECES]
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no sound is called {', '.join(unknown)}; choose from {', '.join(known)}")

    FOLDER.mkdir(parents=True, exist_ok=True)
    print(f"{'':14}seconds   peak  level    kB")
    for name in names:
        path = FOLDER / f"{name}.ogg"
        if name in dry:
            wave = master.effect(dry[name], levels.get(name, master.EFFECT))
        else:
            wave = master.music(music.PIECES[name]())
        ogg.write(path, wave, JOKE_COMPRESSION if name in jokes else COMPRESSION)
        decoded = ogg.read(path)
        level = master.loudest(decoded) if name in dry else decibels(rms(decoded))
        print(
            f"{name:14}{len(decoded) / RATE:7.2f}{master.peak(decoded):7.1f}{level:7.1f}"
            f"{path.stat().st_size / 1000:6.0f}"
        )


if __name__ == "__main__":
    main()
