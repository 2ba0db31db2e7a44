"""The fonts that can draw a text: the game's own, their fallbacks and the system's."""
