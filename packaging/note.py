"""The note that the friend finds beside the program."""

from tabletop import COMMAND, PRODUCT, __version__

STARTING = {
    "windows": f"""\
1. Right-click the zip file and choose "Extract All". The game won't start from inside the zip.
2. Open the new folder and double-click {COMMAND}.exe.

The program is not signed, so Windows may say "Windows protected your PC". If you trust whoever
sent it, click "More info" and then "Run anyway". It needs Windows 10 or later.""",
    "macos": f"""\
1. Double-click the zip file to unpack it.
2. Open the new folder and double-click {COMMAND}.

The program is not signed by a registered developer, so macOS refuses it the first time. If you
trust whoever sent it, close the warning, open System Settings > Privacy & Security, and click
"Open Anyway". On macOS 14 or earlier, right-click the program and choose "Open" instead.
It needs macOS 11 or later.

To play with another computer at home, click "Allow" when macOS asks about the local network. You
can change that later in System Settings > Privacy & Security > Local Network.""",
    "linux": f"""\
1. Unpack the archive.
2. Open the new folder and double-click {COMMAND}, or run ./{COMMAND} in a terminal.

The program is not signed. If your file manager won't start it, right-click it and choose "Run as
a Program", or allow that under Properties. It needs glibc {{glibc}} or later.""",
}
HOMES = {
    "windows": f"%LOCALAPPDATA%\\{COMMAND}",
    "macos": f"~/Library/Application Support/{COMMAND}",
    "linux": f"~/.local/share/{COMMAND}",
}


def note(system: str, glibc: str | None) -> str:
    full_screen = "Ctrl+Cmd+F" if system == "macos" else "F11"
    return f"""\
{PRODUCT} {__version__}
Two tabletop games: King Kobold, a dice race, and Kapitan Bomba, a card duel.

There is nothing to install.

{STARTING[system].format(glibc=glibc)}

Keep the folder's files together. {full_screen} switches to full screen, and Esc pauses.
The game saves after every move. Your saves, your settings and the log ({COMMAND}.log) are in
    {HOMES[system]}
If something goes wrong, send that log to whoever gave you the game.

To play someone on another computer, near or far, you both choose "Play a friend". One hosts and
reads out a short code, and the other types it. You need the same version of the game. There is no
account, and the game uses the internet only once you have said that it may.

The "licences" folder names the software and fonts that the game includes.
"""
