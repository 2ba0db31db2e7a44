"""Hands a folder or a file to the desktop, to open as it sees fit."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tabletop.i18n.translate import mark


def show(path: Path) -> None:
    """Raises OSError where there is no desktop to ask."""
    if sys.platform == "win32":
        with _as_before_the_game():
            os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        # In a session of its own, so that Ctrl+C in the game's terminal leaves the viewer open.
        subprocess.Popen([opener, path], env=_users_environment(), start_new_session=True)


def show_in_folder(file: Path) -> None:
    """With the file marked, where the system can do that. Raises OSError."""
    if sys.platform == "win32":
        with _as_before_the_game():
            os.startfile(
                Path(os.environ["SYSTEMROOT"], "explorer.exe"), "open", f'/select,"{file}"'
            )
    elif sys.platform == "darwin":
        subprocess.Popen(["open", "-R", file], env=_users_environment(), start_new_session=True)
    else:
        show(file.parent)


def handy_folders() -> dict[Path, str]:
    """Those that a child can find a file in, the handiest first, each with words to translate.

    A game that was given a home folder of its own keeps within that.
    """
    if os.environ.get("KOBOLD_BOMBA_HOME"):
        return {}
    import platformdirs

    named = {
        platformdirs.user_desktop_path(): mark("It is on your Desktop."),
        platformdirs.user_documents_path(): mark("It is in your Documents."),
        platformdirs.user_downloads_path(): mark("It is in your Downloads."),
    }
    return {path: words for path, words in named.items() if path.is_dir() and path != Path.home()}


def _bundle() -> str | None:
    """The folder of a frozen build's libraries. A viewer that loaded those would break."""
    return getattr(sys, "_MEIPASS", None)


def _users_environment() -> dict[str, str]:
    if (bundle := _bundle()) is None:
        return dict(os.environ)
    # With PyInstaller's own variables, a game started from the viewer would act as our worker.
    environment = {name: value for name, value in os.environ.items() if name[:5] != "_PYI_"}
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    if path := environment.get("PATH"):  # On Windows, pygame adds its DLLs to it.
        kept = (part for part in path.split(os.pathsep) if not Path(part).is_relative_to(bundle))
        environment["PATH"] = os.pathsep.join(kept)
    return environment


@contextmanager
def _as_before_the_game() -> Iterator[None]:
    """What `startfile` starts inherits our variables and our DLL folder, and it takes no others."""
    if sys.platform == "win32" and (bundle := _bundle()):
        import ctypes

        users = _users_environment()
        ours = {name: value for name, value in os.environ.items() if users.get(name) != value}
        # This folder is not inherited, and serves an import on another thread meanwhile.
        with os.add_dll_directory(bundle):
            try:
                for name in ours.keys() - users.keys():
                    del os.environ[name]
                os.environ.update({name: users[name] for name in ours.keys() & users.keys()})
                ctypes.windll.kernel32.SetDllDirectoryW(None)
                yield
            finally:
                ctypes.windll.kernel32.SetDllDirectoryW(bundle)
                os.environ.update(ours)
    else:
        yield
