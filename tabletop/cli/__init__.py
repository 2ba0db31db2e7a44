"""The command line, and the start of the window."""

import io
import os
import sys
from collections.abc import Sequence

from tabletop import COMMAND
from tabletop.base.errors import UserError, printable


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A legacy code page lacks some names' letters.
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if arguments:
            from tabletop.cli.commands import run_command

            run_command(arguments)
        else:
            from tabletop.cli.launch import launch

            launch()
    except UserError as error:
        print(f"{COMMAND}: {printable(str(error))}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        return 1  # Whoever read our output has gone, as `head` does.
    except KeyboardInterrupt:
        return 130
    return 0
