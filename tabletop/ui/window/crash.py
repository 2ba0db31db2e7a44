"""The last resort: write an unexpected error to the log, and say so in a plain window."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tabletop import COMMAND, PRODUCT, __version__
from tabletop.base.paths import home
from tabletop.i18n.translate import tr
from tabletop.ui import INVISIBLE_DRIVERS
from tabletop.ui.input.keys import ENTER

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

SIZE = (760, 300)
LONGEST_MESSAGE = 1000  # More would push the button off a small screen.
CLOSING_KEYS = (pygame.K_ESCAPE, *ENTER)

told: list[str] = []  # So that the frozen program doesn't tell of one failure twice.


def apologise(error: BaseException, app: "App | None") -> str:
    """Returns the message for the terminal, once the player has closed the window."""
    path = _write_log(error)
    where = (
        tr("The details are in {path}", path=path)
        if path
        else tr("No log could be written: {error}", error=repr(error))
    )
    if app:
        app.save_again()
        app.io.finish()  # So that what is said of the save is true.
    saved = _of_the_save(app)
    if app:
        with suppress(pygame.error):
            app.display.window.hide()
            pygame.mixer.music.stop()
    tell(
        tr(
            "Sorry, something went wrong and the game has to close.\n\n{saved}\n\n{where}",
            saved=saved,
            where=where,
        )
    )
    return f"an unexpected error stopped the game. {where}"


def _of_the_save(app: "App | None") -> str:
    shown = (scene.match for scene in app.scenes) if app else ()
    match = next((match for match in shown if match and match.is_saved), None)
    if match and match.save_trouble:
        return tr("The last moves could not be saved ({trouble}).", trouble=match.save_trouble)
    if match and match.to_act is not None:
        return tr("Your game is saved: start again and choose Continue.")
    return tr("Your saved games are safe.")


def _write_log(error: BaseException) -> Path | None:
    facts = (
        f"{datetime.now():%F %T} {__version__} {platform.platform()} pygame {pygame.version.ver}"
    )
    for folder in (home(), Path(tempfile.gettempdir())):
        path = folder / f"{COMMAND}.log"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{facts}\n{''.join(traceback.format_exception(error))}\n")
            return path
    return None


def tell(message: str) -> None:
    """Show a message until it is closed. It uses none of the game's own drawing, or its files."""
    told.append(message)
    try:
        _show(message)
    except (pygame.error, OSError):
        with suppress(pygame.error):
            pygame.display.message_box(PRODUCT, message, "error")


def _show(message: str) -> None:
    pygame.display.init()
    if pygame.display.get_driver() in INVISIBLE_DRIVERS:
        return None  # Nobody could see it, or close it.
    pygame.font.init()
    font = pygame.font.Font(None, 30)
    words = font.render(message[:LONGEST_MESSAGE], True, "#2e1a2b", wraplength=SIZE[0] - 80)
    label = font.render(tr("Close"), True, "#2e1a2b")
    height = max(SIZE[1], words.height + 150)
    button = pygame.Rect(SIZE[0] - 200, height - 84, 160, 52)
    pygame.event.clear()  # A key or a click that was meant for the game must not close it unread.
    title = tr("{product}: something went wrong", product=PRODUCT)
    window = pygame.Window(title, (SIZE[0], height), pygame.WINDOWPOS_CENTERED)
    while True:
        sheet = window.get_surface()
        sheet.fill("#fff4d6")
        sheet.blit(words, (40, 40))
        pygame.draw.rect(sheet, "#ffc933", button, border_radius=12)
        sheet.blit(label, label.get_rect(center=button.center))
        window.flip()
        event = pygame.event.wait()
        clicked = event.type == pygame.MOUSEBUTTONDOWN and button.collidepoint(event.pos)
        pressed = event.type == pygame.KEYDOWN and event.key in CLOSING_KEYS
        if clicked or pressed or event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            return window.destroy()
