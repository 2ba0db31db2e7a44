"""Errors, files and background work. It knows no game and no window."""
