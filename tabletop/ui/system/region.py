"""The country that the computer is set to, and its usual paper."""

import os
import re
import subprocess
import sys
from contextlib import suppress

LETTER_COUNTRIES = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)


def usual_paper() -> str:
    return "letter" if _country() in LETTER_COUNTRIES else "a4"


def _country() -> str | None:
    """A program that is started by a click has no LANG on Windows or a Mac."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    return _country_in(next(filter(None, variables), "")) or _systems_country()


def _country_in(locale: str) -> str | None:
    """A Mac with American English and Polish formats has `en_US@rg=plzzzz`."""
    found = re.search(r"\brg=([a-z]{2})", locale) or re.search(r"_([A-Z]{2})\b", locale)
    return found[1].upper() if found else None


def _systems_country() -> str | None:
    # Not the language's: many people outside America use their computer in American English.
    with suppress(OSError, AttributeError, subprocess.SubprocessError):
        if sys.platform == "win32":
            import ctypes

            name = ctypes.create_unicode_buffer(16)
            ctypes.windll.kernel32.GetUserDefaultGeoName(name, len(name))
            return name.value
        if sys.platform == "darwin":
            command = ["defaults", "read", "-g", "AppleLocale"]
            asked = subprocess.run(command, capture_output=True, timeout=2)
            return _country_in(asked.stdout.decode(errors="replace"))
    return None
