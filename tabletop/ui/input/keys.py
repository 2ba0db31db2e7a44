"""Where keyboards and systems differ."""

import sys

import pygame

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -1),
}
_NO_LETTER = 1 << 30  # SDL sets this bit in the code of a key that types nothing.


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def understood(event: pygame.Event) -> pygame.Event:
    """A key press as the game knows it, whatever the layout and the system."""
    key, mod, place = event.key, event.dict.get("mod", 0), event.dict.get("scancode", 0)
    foreign = not key or (key > 127 and not key & _NO_LETTER)
    if foreign and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        key = pygame.K_a + place - pygame.KSCAN_A  # The Latin letter that is printed on it too.
    both = mod & pygame.KMOD_CTRL and mod & pygame.KMOD_META
    if (key == pygame.K_f and both) or (key in ENTER and mod & pygame.KMOD_LALT):
        key, mod = pygame.K_F11, 0
    return pygame.Event(event.type, event.dict | {"key": key, "mod": mod})
