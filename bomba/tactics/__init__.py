"""The computer players. Each knows only its view, and reads effects, never card ids."""
