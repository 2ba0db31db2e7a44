"""Where the frozen program starts."""

import faulthandler
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from tabletop import COMMAND, cli
from tabletop.base.paths import home


def main() -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unheard = sys.stderr is None  # As on Windows, where the program has no console.
    if sys.stdout is None or sys.stderr is None:
        log = _open_log()
        sys.stdout, sys.stderr = sys.stdout or log, sys.stderr or log
        faulthandler.enable(log)
    # A worker has arguments, and the menu needn't wait for these imports.
    if len(sys.argv) > 1 and hasattr(sys, "frozen"):
        import multiprocessing

        __import__("pyi_rth_multiprocessing")  # PyInstaller's own hook: see frozen.spec.
        multiprocessing.freeze_support()
    if inventory := os.environ.get("KOBOLD_BOMBA_SELF_CHECK"):
        import selfcheck

        return selfcheck.main(Path(inventory))
    try:
        return _run_unheard() if unheard else cli.main()
    except Exception as error:
        if not unheard and len(sys.argv) > 1:
            raise  # A typed command: its terminal shows the traceback.
        from tabletop.ui.window.crash import apologise

        print(f"{COMMAND}: {apologise(error, None)}", file=sys.stderr)
        return 1


def _open_log() -> TextIO:
    for folder in (home, _temporary_folder):
        with suppress(OSError):
            folder().mkdir(parents=True, exist_ok=True)
            path = folder() / f"{COMMAND}.log"
            return path.open("a", buffering=1, encoding="utf-8", errors="replace")
    return Path(os.devnull).open("w", encoding="utf-8", errors="replace")


def _temporary_folder() -> Path:
    import tempfile

    return Path(tempfile.gettempdir())


class _Listener:
    """A stream that remembers the last thing said on it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.last = ""

    def write(self, text: str) -> int:
        self.last = text.strip() or self.last
        with suppress(OSError):  # A full disk must not keep the message from the window.
            self._stream.write(text)
        return len(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


def _run_unheard() -> int:
    """Show in a window what a terminal would have shown of a failure."""
    sys.stderr = listener = _Listener(sys.stderr)
    try:
        status = cli.main()
    except SystemExit as refusal:  # From argparse.
        status = refusal.code if isinstance(refusal.code, int) else 1
    if status and listener.last:
        from tabletop.ui.window import crash

        if not crash.told:
            crash.tell(listener.last.removeprefix(f"{COMMAND}: "))
    return status


if __name__ == "__main__":
    sys.exit(main())
