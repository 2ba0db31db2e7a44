"""The command line, and the start of the window."""

from tabletop.cli.commands import main

__all__ = ["main"]
