"""The system's clipboard. Some video drivers have none."""

from contextlib import suppress

import pygame


def copy(text: str) -> bool:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False


def pasted() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""
